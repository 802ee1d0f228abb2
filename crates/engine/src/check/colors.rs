//! Warns about a color in quotes that the window would not know.

use syntax::source::{Diagnostic, Explain, Fix, Span, excerpt};
use syntax::tree::{Expression, ExpressionKind, MemberName, StatementKind, Target, Tree};
use syntax::{spelling, visit};

use super::{Report, members};
use crate::world::color::{Color, NAMES};
use crate::world::console::ConsoleColor;

#[derive(Clone, Copy)]
enum Palette {
    Graphics,
    Console,
}

struct UnknownColor<'a> {
    palette: Palette,
    typed: &'a str,
    span: Span,
}

pub fn check(tree: &Tree, report: &mut Report) {
    visit::statements(&tree.statements, &mut |statement| {
        let (member, value) = match &statement.kind {
            StatementKind::Assign { target: Target::Member(member), value } => (member, Some(value)),
            StatementKind::CallMethod(call) => (&call.method, call.arguments.get(2)),
            _ => return,
        };
        if let Some(Expression { kind: ExpressionKind::Text(typed), span }) = value
            && let Some(palette) = palette_of(member)
            && !typed.is_empty()
            && !palette.has(typed)
        {
            report.warning(&UnknownColor { palette, typed, span: *span });
        }
    });
}

pub fn is_name(word: &str) -> bool {
    Palette::Graphics.names().iter().any(|name| name.eq_ignore_ascii_case(word))
}

fn palette_of(name: &MemberName) -> Option<Palette> {
    let member = members::find(name)?;
    match (member.object, member.name) {
        ("GraphicsWindow", "BackgroundColor" | "BrushColor" | "PenColor" | "SetPixel") => Some(Palette::Graphics),
        ("TextWindow", "BackgroundColor" | "ForegroundColor") => Some(Palette::Console),
        _ => None,
    }
}

impl Palette {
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
        let (problem, advice) = match self.palette {
            Palette::Graphics => (
                format!("I don't know the color \"{typed}\", so it will be black."),
                "Use a name such as \"SkyBlue\", or a code such as \"#FF8800\".".to_owned(),
            ),
            Palette::Console => (
                format!("The TextWindow has no color \"{typed}\", so this line will do nothing."),
                format!("Its colors are {}.", self.palette.names().join(", ")),
            ),
        };
        match self.palette.closest(self.typed).map(|color| format!("\"{color}\"")) {
            Some(meant) => Diagnostic::warning(self.span, format!("{problem} Did you mean {meant}?"))
                .with_fix(Fix::replace(self.span, &meant)),
            None => Diagnostic::warning(self.span, problem).with_note(advice),
        }
    }
}
