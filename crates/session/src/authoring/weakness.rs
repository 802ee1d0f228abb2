//! Tries a check on spoiled copies of the solution, none of which should get full marks.

use engine::library::{Effects, find_object};
use engine::machine::Machine;
use syntax::source::{Source, Span, decode_text};
use syntax::tree::{Call, ExpressionKind, StatementKind};
use syntax::{Message, message, visit};

use crate::marking::{Check, Scratch, Trial, Work};
use crate::replay::Layers;
use crate::replay::likeness::{compare, sight};
use crate::task::{Budget, Coroutine};

const SECONDS_ALLOWED: u64 = 60;

/// Gives a warning for each kind of fault that the check lets through.
pub type Probing = Coroutine<Vec<Message>, SECONDS_ALLOWED>;

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    NoDrawing,
    AlwaysTrue,
    AlwaysFalse,
}

/// The solution with one piece of its code replaced.
struct Mutant {
    fault: Fault,
    span: Span,
    replacement: &'static str,
}

pub fn find_weaknesses(check: Check, solution: Work) -> Probing {
    Probing::new(async move |budget| {
        let source = Source::new("", &decode_text(solution.files.get(&solution.program).unwrap_or_default()));
        let play = async |text: &str| {
            let work = solution.with_text(text).map_err(|error| crate::files::cause(&error))?;
            play_all(&check, work, &budget).await
        };
        let right = match play(source.text()).await {
            Ok(endings) => endings,
            Err(problem) => return vec![message!("weak-solution-fails", problem)],
        };
        if play("").await.is_ok() {
            return vec![message!("weak-empty")];
        }
        let mut unnoticed = Vec::new();
        for Mutant { fault, span, replacement } in
            mutants(source.text()).into_iter().take_while(|_| !budget.is_time_up())
        {
            let mut text = source.text().to_owned();
            text.replace_range(span.range(), replacement);
            let Ok(endings) = play(&text).await else { continue };
            let differs =
                |(one, other)| compare(&sight(one, Layers::Drawing), &sight(other, Layers::Drawing)).is_some();
            if fault != Fault::NoDrawing || right.iter().zip(&endings).any(differs) {
                unnoticed.push((fault, source.line_number(span.start)));
            }
        }
        let warning = |fault| {
            let lines: Vec<_> = unnoticed.iter().filter(|(own, _)| *own == fault).map(|(_, line)| *line).collect();
            let count = Some(lines.len()).filter(|&count| count > 0)?;
            Some(match fault {
                Fault::NoDrawing => message!("weak-drawing", count, lines),
                Fault::AlwaysTrue => message!("weak-always-true", count, lines),
                Fault::AlwaysFalse => message!("weak-always-false", count, lines),
            })
        };
        let warnings = [Fault::NoDrawing, Fault::AlwaysTrue, Fault::AlwaysFalse].into_iter().filter_map(warning);
        warnings.chain(budget.is_time_up().then(|| message!("weak-unfinished", seconds = SECONDS_ALLOWED))).collect()
    })
}

/// The machine at the end of each case, or the first failure.
async fn play_all(check: &Check, work: Work, budget: &Budget) -> Result<Vec<Machine>, Message> {
    let trial = Trial::new(check.clone(), work, Scratch::in_memory()).map_err(|error| error.summary())?;
    let mut endings = Vec::new();
    for run in check.script.runs() {
        let (name, mut replay) = (run.name.clone(), trial.replay(run)?);
        let played = budget.finish(&mut replay).await;
        played.map_err(|error| trial.explain(&name, error, &replay))?;
        endings.push(replay.player.machine);
    }
    Ok(endings)
}

fn mutants(text: &str) -> Vec<Mutant> {
    let may_draw = |call: &Call| {
        let member =
            find_object(&call.method.object.key).and_then(|object| object.find_member(&call.method.member.key));
        member.is_some_and(|member| member.effects.contains(Effects::GRAPHICS_WINDOW))
    };
    let mut mutants = Vec::new();
    let mut add = |fault, span, replacement| mutants.push(Mutant { fault, span, replacement });
    visit::statements(&syntax::parse(text).0.statements, &mut |statement| match &statement.kind {
        StatementKind::CallMethod(call) if may_draw(call) => add(Fault::NoDrawing, statement.span, ""),
        StatementKind::Assign { value, .. } if matches!(&value.kind, ExpressionKind::Call(call) if may_draw(call)) => {
            add(Fault::NoDrawing, value.span, "\"\"")
        }
        StatementKind::If(block) => {
            for branch in &block.branches {
                add(Fault::AlwaysTrue, branch.condition.span, " 1 = 1 ");
                add(Fault::AlwaysFalse, branch.condition.span, " 1 = 0 ");
            }
        }
        _ => {}
    });
    mutants
}
