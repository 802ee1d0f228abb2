//! Checks each use of the library against the member table.

mod handlers;
mod misuse;
mod unknown;

use foldhash::HashSet;
pub use misuse::Misuse;
use syntax::source::Span;
use syntax::tree::{Call, Expression, ExpressionKind, MemberName, Statement, StatementKind, Target, Tree};
use syntax::visit;
pub use unknown::Unknown;

use super::names::Names;
use super::{CheckReport, extensions};
use crate::library::{Member, MemberKind};

/// Gives the places of the names that turned out to be words of a text, not variables.
pub fn check(tree: &Tree, names: &Names, report: &mut CheckReport) -> HashSet<Span> {
    let mut checker = Checker { names, report, refused: HashSet::default(), words: HashSet::default() };
    visit::statements(&tree.statements, &mut |statement| checker.statement(statement));
    checker.words
}

/// Whether `name` is an event, or is unknown and so might have been meant as one.
pub fn may_be_event(name: &MemberName, names: &Names) -> bool {
    names.symbols.member(name).is_none_or(|member| matches!(member.kind, MemberKind::Event(_)))
}

struct Checker<'a, 'r> {
    names: &'a Names<'a>,
    report: &'a mut CheckReport<'r>,
    /// The extensions and their members that have been reported so far.
    refused: HashSet<String>,
    words: HashSet<Span>,
}

impl<'a> Checker<'a, '_> {
    fn statement(&mut self, statement: &'a Statement) {
        let mut target_end = 0;
        match &statement.kind {
            StatementKind::CallMethod(call) => self.call(call, false),
            StatementKind::Assign { target, value } => {
                target_end = value.span.start;
                if let Target::Member(name) = target {
                    self.assignment(name, value);
                }
            }
            _ => {}
        }
        visit::expressions(statement, &mut |expression| match &expression.kind {
            ExpressionKind::Call(call) => self.call(call, true),
            ExpressionKind::Property(name) => self.read(name, expression.span.start < target_end),
            _ => {}
        });
    }

    fn call(&mut self, call: &'a Call, needs_result: bool) {
        let Some(member) = self.resolve(&call.method) else {
            return;
        };
        self.report.error(&match member.kind {
            MemberKind::Method { has_result: false, .. } if needs_result => {
                Misuse::NoResult { member, span: call.method.span() }
            }
            MemberKind::Method { parameters: [_], .. }
                if call.arguments.len() > 1 && self.are_words(&call.arguments) =>
            {
                self.words.extend(call.arguments.iter().map(|word| word.span));
                Misuse::Unquoted(call.arguments[0].span.to(call.arguments[call.arguments.len() - 1].span))
            }
            MemberKind::Method { parameters, .. }
                if parameters.len() < call.arguments.len()
                    && let Some(pair) = self.side_by_side(call) =>
            {
                self.words.extend(pair.iter().filter(|value| value.bare_name().is_some()).map(|value| value.span));
                Misuse::SideBySide { first: pair[0].span, second: pair[1].span }
            }
            MemberKind::Method { parameters, .. } if parameters.len() != call.arguments.len() => {
                Misuse::ArgumentCount { member, parameters, call }
            }
            MemberKind::Method { .. } => return,
            MemberKind::Property { .. } => Misuse::CalledProperty { member, call, needs_result },
            MemberKind::Event(_) => Misuse::EventAsValue { member, span: call.span() },
        });
    }

    /// Commas are optional, so `(Hello there)` parses as two variables.
    fn are_words(&self, arguments: &[Expression]) -> bool {
        arguments.iter().all(|argument| {
            argument.bare_name().is_some_and(|name| self.names.symbols.variables.defined(&name.key).is_none())
        })
    }

    /// The first two arguments with no comma between them.
    fn side_by_side(&self, call: &'a Call) -> Option<&'a [Expression]> {
        let gap = |pair: &[Expression]| pair[0].span.after().to(pair[1].span.before()).of(self.names.text);
        call.arguments.windows(2).find(|pair| !gap(pair).contains(','))
    }

    fn read(&mut self, name: &'a MemberName, is_in_target: bool) {
        let Some(member) = self.resolve(name) else {
            return;
        };
        let span = name.span();
        match member.kind {
            MemberKind::Property { set: None, .. } if is_in_target => {
                self.report.warning(&Misuse::ReadOnlyInTarget { member, span })
            }
            MemberKind::Property { .. } => {}
            MemberKind::Method { has_result: false, .. } => self.report.error(&Misuse::NoResult { member, span }),
            MemberKind::Method { .. } => self.report.error(&Misuse::NoBrackets { member, span }),
            MemberKind::Event(_) => self.report.error(&Misuse::EventAsValue { member, span }),
        }
    }

    fn assignment(&mut self, name: &'a MemberName, value: &'a Expression) {
        let Some(member) = self.resolve(name) else {
            return;
        };
        let bare_name = value.bare_name();
        let names = self.names;
        let sub = bare_name.filter(|name| names.symbols.subs.defined(&name.key).is_some());
        self.report.error(&match (&member.kind, sub) {
            (MemberKind::Event(_), Some(_)) | (MemberKind::Property { set: Some(_), .. }, None) => return,
            (MemberKind::Event(_), None) if bare_name.is_some_and(|name| names.is_doubtful(&name.key)) => {
                return;
            }
            (MemberKind::Event(_), None) => Misuse::NotAHandler { member, name: name.span(), value, names },
            (MemberKind::Property { set: Some(_), .. }, Some(sub)) => Misuse::SubForProperty(sub.span),
            (MemberKind::Property { .. }, _) => Misuse::ReadOnly { member, span: name.span() },
            (MemberKind::Method { .. }, _) => Misuse::AssignedMethod { member, name: name.span(), value: value.span },
        });
    }

    fn resolve(&mut self, name: &'a MemberName) -> Option<&'static Member> {
        let member = self.names.symbols.member(name);
        if member.is_none() {
            // An extension that is lacking is named once, and so is each member that the installed one lacks.
            let text = self.names.text;
            let object = name.object.span.of(text);
            let whole = extensions::lacking(object).map(|extension| extension.name());
            let subject = whole.or(extensions::providing(object).map(|_| name.span().of(text)));
            if subject.is_none_or(|subject| self.refused.insert(subject.to_lowercase())) {
                self.report.error(&Unknown { object: name.object.span, member: name.member.span, names: self.names });
            }
        }
        member
    }
}
