//! Warns about a color in quotes that the window would not know.

use syntax::message;
use syntax::source::{Diagnostic, Explain, Fix, Span, excerpt};
use syntax::tree::{Expression, ExpressionKind, MemberName, StatementKind, Target, Tree};
use syntax::{spelling, visit};

use super::{CheckReport, Symbols};
use crate::library::{Member, ValueType};
use crate::world::color::{Color, NAMES};
use crate::world::console::ConsoleColor;

#[derive(Clone, Copy)]
enum ColorSet {
    Graphics,
    Console,
}

struct UnknownColor<'a> {
    colors: ColorSet,
    typed: &'a str,
    span: Span,
}

pub fn check(tree: &Tree, symbols: &Symbols, report: &mut CheckReport) {
    let mut check_values = |name: &MemberName, values: &[Expression]| {
        let types = symbols.member(name).map(Member::value_types).unwrap_or_default();
        for (takes, value) in types.into_iter().zip(values) {
            if let ExpressionKind::Text(typed) = &value.kind
                && let Some(colors) = ColorSet::of(takes)
                && !typed.is_empty()
                && !colors.has(typed)
            {
                report.warning(&UnknownColor { colors, typed, span: value.span });
            }
        }
    };
    visit::statements(&tree.statements, &mut |statement| {
        match &statement.kind {
            StatementKind::Assign { target: Target::Member(name), value } => {
                check_values(name, std::slice::from_ref(value))
            }
            StatementKind::CallMethod(call) => check_values(&call.method, &call.arguments),
            _ => {}
        }
        visit::expressions(statement, &mut |expression| {
            if let ExpressionKind::Call(call) = &expression.kind {
                check_values(&call.method, &call.arguments);
            }
        });
    });
}

pub fn is_name(word: &str) -> bool {
    ColorSet::Graphics.names().iter().any(|name| name.eq_ignore_ascii_case(word))
}

impl ColorSet {
    fn of(takes: ValueType) -> Option<Self> {
        match takes {
            ValueType::Color => Some(Self::Graphics),
            ValueType::ConsoleColor => Some(Self::Console),
            _ => None,
        }
    }

    fn has(self, color: &str) -> bool {
        match self {
            Self::Graphics => Color::parse(color).is_some(),
            Self::Console => ConsoleColor::parse(color).is_some(),
        }
    }

    fn names(self) -> Vec<&'static str> {
        match self {
            Self::Graphics => NAMES.iter().map(|(name, _)| *name).collect(),
            Self::Console => ConsoleColor::names().collect(),
        }
    }

    fn closest(self, typed: &str) -> Option<String> {
        let tidied = typed.to_lowercase().replace([' ', '-', '_'], "").replace("grey", "gray");
        let code = format!("#{typed}");
        let name = spelling::closest(&tidied, self.names()).map(str::to_owned);
        name.or_else(|| (typed.len() == 6 && self.has(&code)).then_some(code))
    }
}

impl Explain for UnknownColor<'_> {
    fn explain(&self, _: &str) -> Diagnostic {
        let typed = excerpt(self.typed);
        let Some(meant) = self.colors.closest(self.typed).map(|color| format!("\"{color}\"")) else {
            let (problem, advice) = match self.colors {
                ColorSet::Graphics => (message!("unknown-color", typed), message!("unknown-color-note")),
                ColorSet::Console => (
                    message!("unknown-console-color", typed),
                    message!("unknown-console-color-note", colors = self.colors.names()),
                ),
            };
            return Diagnostic::warning(self.span, problem).with_note(advice);
        };
        let problem = match self.colors {
            ColorSet::Graphics => message!("misspelled-color", typed, meant = &meant),
            ColorSet::Console => message!("misspelled-console-color", typed, meant = &meant),
        };
        Diagnostic::warning(self.span, problem).with_fix(Fix::replace(self.span, &meant))
    }
}
