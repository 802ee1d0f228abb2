//! Finds the mistakes that need the whole program or the library to be seen.
//!
//! The checker accepts what Small Basic 1.2 accepts. It goes on past syntax mistakes, and keeps
//! quiet about any name that a line it could not read might have defined.

mod colors;
mod commented_out;
mod extensions;
mod foreign_idioms;
mod intent;
mod labels;
mod landings;
mod members;
mod names;
mod needs;
mod repeated_indices;
mod subs;
mod symbols;
#[cfg(test)]
pub mod tests;
mod unparsed_lines;
mod unused;
mod variables;

use foldhash::HashMap;
pub(crate) use intent::intent;
pub use landings::Landing;
use names::Names;
pub use needs::Needs;
pub use subs::whole_subs;
pub use symbols::{Symbol, SymbolTable, Symbols};
use syntax::message;
use syntax::source::{Diagnostic, Explain, Source, Span};
use syntax::tree::{ExpressionKind, MemberName, Tree};
use syntax::{MAX_MISTAKES, ParsedProgram, visit};

use crate::library::{self, MemberKind};

/// A resolved program.
pub struct Checked {
    /// Fit to run only when there are no errors.
    pub tree: Tree,
    pub symbols: Symbols,
    /// Where each `Goto` across a sub's edge goes instead, by the place of the name in it.
    pub landings: HashMap<Span, Landing>,
    /// In source order.
    pub diagnostics: Vec<Diagnostic>,
}

impl Checked {
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }
}

pub fn check(source: &Source) -> Checked {
    let mut checked = check_as_written(source.text());
    commented_out::explain(source.text(), &mut checked);
    checked
}

fn check_as_written(text: &str) -> Checked {
    let tokens = syntax::tokenize(text);
    let ParsedProgram { tree, mut diagnostics, broken_lines, unparsed_lines, has_unclear_subs } =
        ParsedProgram::read(text, &tokens, has_result);
    let names = Names::collect(text, &tree, &unparsed_lines);
    diagnostics.extend(broken_lines.into_iter().map(|broken| unparsed_lines::reword(broken, &names)));

    let mut report = CheckReport { text, errors: Vec::new(), warnings: Vec::new() };
    subs::check(&tree, &names, &mut report);
    let landings = labels::check(&tree, &names, has_unclear_subs, &mut report);
    let words = members::check(&tree, &names, &mut report);
    variables::check(&names, &words, &mut report);
    check_numbers(&tree, &mut report);
    repeated_indices::check(&tree, &names.symbols, &mut report);
    colors::check(&tree, &names.symbols, &mut report);
    // What looks unused may only be waiting for a mistake to be mended.
    if report.errors.is_empty() && !diagnostics.iter().any(Diagnostic::is_error) {
        unused::check(&tree, &names, &mut report);
    }

    diagnostics.extend(report.errors.into_iter().chain(report.warnings));
    diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
    let symbols = names.into_symbols();
    Checked { tree, symbols, landings, diagnostics }
}

fn has_result(method: &MemberName) -> bool {
    let member = library::find_object(&method.object.key).and_then(|object| object.find_member(&method.member.key));
    member.is_some_and(|member| matches!(member.kind, MemberKind::Method { has_result: true, .. }))
}

/// Words mistakes until there are too many to be of use.
struct CheckReport<'a> {
    text: &'a str,
    errors: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

impl CheckReport<'_> {
    fn error(&mut self, mistake: &impl Explain) {
        if self.errors.len() < MAX_MISTAKES {
            self.errors.push(mistake.explain(self.text));
        }
    }

    fn warning(&mut self, mistake: &impl Explain) {
        if self.warnings.len() < MAX_MISTAKES {
            self.warnings.push(mistake.explain(self.text));
        }
    }
}

struct HugeNumber(Span);

impl Explain for HugeNumber {
    fn explain(&self, _: &str) -> Diagnostic {
        Diagnostic::error(self.0, message!("huge-number"))
    }
}

fn check_numbers(tree: &Tree, report: &mut CheckReport) {
    visit::statements(&tree.statements, &mut |statement| {
        visit::expressions(statement, &mut |expression| {
            if matches!(expression.kind, ExpressionKind::Number(number) if number.is_infinite()) {
                report.error(&HugeNumber(expression.span));
            }
        });
    });
}
