//! Bounds how often an assignment works out one index again.
//!
//! `a[i][j][k] = v` works out `i` once for each index. If `i` could change, as a random number does, each of
//! those times is compiled on its own, and the code would grow with the square of the line.

use syntax::source::{Diagnostic, Explain, Span};
use syntax::tree::{Expression, ExpressionKind, StatementKind, Target, Tree};
use syntax::{message, visit};

use super::{CheckReport, Symbols};
use crate::library::MemberKind;

const MOST_LATER_INDICES: usize = 8;

struct RepeatedTooOften(Span);

pub fn check(tree: &Tree, symbols: &Symbols, report: &mut CheckReport) {
    visit::statements(&tree.statements, &mut |statement| {
        if let StatementKind::Assign { target: Target::Variable(variable), .. } = &statement.kind {
            let early = &variable.indices[..variable.indices.len().saturating_sub(MOST_LATER_INDICES + 1)];
            if let Some(index) = early.iter().find(|index| may_change(index, symbols)) {
                report.error(&RepeatedTooOften(index.span));
            }
        }
    });
}

fn may_change(index: &Expression, symbols: &Symbols) -> bool {
    let mut may_change = false;
    visit::parts(index, &mut |part| {
        let member = match &part.kind {
            ExpressionKind::Call(call) => symbols.member(&call.method),
            ExpressionKind::Property(name) => symbols.member(name),
            _ => None,
        };
        if let Some(MemberKind::Method { call, .. } | MemberKind::Property { get: call, .. }) =
            member.map(|member| &member.kind)
        {
            may_change |= !call.is_pure;
        }
    });
    may_change
}

impl Explain for RepeatedTooOften {
    fn explain(&self, _: &str) -> Diagnostic {
        Diagnostic::error(self.0, message!("index-repeated-too-often", limit = MOST_LATER_INDICES))
            .with_note(message!("expression-too-deep-note"))
    }
}
