//! Subs and variables that nothing uses. Finished programs often keep some, so only a likely slip is reported.

use syntax::source::{Diagnostic, Explain, Fix, Span, excerpt};
use syntax::tree::{ExpressionKind, StatementKind, Target, Tree};
use syntax::{MAX_MISTAKES, message, visit};

use super::CheckReport;
use super::names::Names;
use super::symbols::Symbol;

/// Shorter names, such as `row` and `rows`, are often alike on purpose.
const SHORTEST_NAME: usize = 5;

enum UnusedMistake {
    /// Nothing runs `sub`, nor any other. `call_at` is where the one right call would go.
    NothingRuns {
        sub: Span,
        call_at: Option<Span>,
    },
    NeverRead {
        assigned: Span,
        meant: Span,
    },
}

pub fn check(tree: &Tree, names: &Names, report: &mut CheckReport) {
    if let Some(mistake) = nothing_runs(tree, names) {
        report.warning(&mistake);
    }
    let variables = &names.symbols.variables;
    let unread = variables.all().iter().filter(|variable| variable.uses.is_empty());
    for variable in unread.filter(|variable| variable.key.len() >= SHORTEST_NAME).take(MAX_MISTAKES) {
        if let [assigned] = variable.definitions[..]
            && let Some(meant) = names.closest_read(&variable.key)
            && is_slip(variable, meant)
        {
            report.warning(&UnusedMistake::NeverRead { assigned, meant: meant.definitions[0] });
        }
    }
}

/// The subs that are neither called nor given to an event.
pub fn subs<'a>(names: &'a Names) -> impl Iterator<Item = &'a Symbol> {
    let subs = names.symbols.subs.all().iter().filter(|sub| sub.uses.is_empty());
    subs.filter(|sub| names.symbols.variables.get(&sub.key).is_none() && !names.is_doubtful(&sub.key))
}

fn nothing_runs(tree: &Tree, names: &Names) -> Option<UnusedMistake> {
    let (mut does_something, mut first_sub) = (false, None);
    for statement in &tree.statements {
        if let StatementKind::Sub(sub) = &statement.kind {
            first_sub = first_sub.or((!sub.body.is_empty()).then_some(statement.span));
            continue;
        }
        visit::statements(std::slice::from_ref(statement), &mut |statement| {
            does_something |= !matches!(statement.kind, StatementKind::Assign { target: Target::Variable(_), .. });
            visit::expressions(statement, &mut |expression| {
                does_something |= matches!(expression.kind, ExpressionKind::Call(_));
            });
        });
    }
    let first_sub = first_sub.filter(|_| !does_something)?;
    let mut unused = subs(names);
    let sub = unused.next()?.definitions[0];
    let ends_main = tree
        .statements
        .iter()
        .all(|statement| statement.span.start < first_sub.start || matches!(statement.kind, StatementKind::Sub(_)));
    let call_at = (ends_main && unused.next().is_none()).then_some(first_sub.before());
    Some(UnusedMistake::NothingRuns { sub, call_at })
}

/// One letter too many or too few, or two swapped. A changed letter more often makes another word, as `boxW` and `boxH`.
fn is_slip(variable: &Symbol, meant: &Symbol) -> bool {
    let [typed, wanted] = [variable, meant].map(|symbol| symbol.key.chars().collect::<Vec<_>>());
    let same = typed.iter().zip(&wanted).take_while(|(one, other)| one == other).count();
    let is_letter_more = |longer: &[char], shorter: &[char]| {
        longer.get(same).is_some_and(|letter| !matches!(letter, 'x' | 'y' | 'z' | '_'))
            && longer[same + 1..] == shorter[same..]
    };
    let is_swap = matches!((&typed[same..], &wanted[same..]), ([a, b, rest @ ..], [c, d, others @ ..]) if (a, b, rest) == (d, c, others));
    same > 0 && (is_swap || is_letter_more(&typed, &wanted) || is_letter_more(&wanted, &typed))
}

impl Explain for UnusedMistake {
    fn explain(&self, text: &str) -> Diagnostic {
        match *self {
            Self::NothingRuns { sub, call_at } => {
                let (name, call) = (&excerpt(sub.of(text)), format!("{}()", sub.of(text)));
                let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
                let title = message!("fix-add", code = excerpt(&call));
                Diagnostic::warning(sub, message!("nothing-runs", name))
                    .with_note(message!("nothing-runs-note", name))
                    .with_fix(call_at.map(|place| Fix::new(title, place, call + line_end)))
            }
            Self::NeverRead { assigned, meant } => {
                let (typed, spelling) = (excerpt(assigned.of(text)), meant.of(text));
                Diagnostic::warning(assigned, message!("misspelled-assignment", typed, meant = spelling))
                    .with_fix(Fix::replace(assigned, spelling))
            }
        }
    }
}
