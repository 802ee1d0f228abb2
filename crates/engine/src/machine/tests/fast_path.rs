//! Random programs must do the same with fast nodes as without, however the run is sliced.

use std::collections::BTreeMap;
use std::rc::Rc;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use syntax::Message;
use syntax::source::{Source, Span};

use crate::check::check;
use crate::host::{Answer, Effect, Host, NullHost, Request};
use crate::library::{Member, MemberKind, OBJECTS, find_object};
use crate::machine::code::{Action, Expression};
use crate::machine::fast_path::OptLevel;
use crate::machine::{Code, Ending, Machine, Stop};
use crate::testing::seeded;
use crate::world::graphics::{GraphicsInput, Key};
use crate::world::{Input, Setup};

const START: &str = r#"
    a = 3
    b = 2
    c = 7
    t = "tru"
    For i = 1 To 3
      p[i] = i
      q[i][1] = i
      q[i][2] = "x"
      r[i]["x"] = i
      Stack.PushValue("s", i)
    EndFor
    GraphicsWindow.SetPixel(1, 1, "Red")
    TextWindow.Write("")
    Sub Down
      a = a - 1
      If a > 0 And a < 5 Then
        Down()
      EndIf
    EndSub
"#;

fn term() -> impl Strategy<Value = String> {
    let odd = r#"0\.5|"1\.0"|""|"x"|"true"|"False"|"007"|"1\.5"|"[eX-]"|"abcdefg"|"a longer text"|99999999999999|100000000000000|3037000500|4294967296|"-?922337203685477580[78]""#;
    let leaf = prop_oneof![8 => "[abcit]", 6 => "-?[0-4]", 2 => odd, 1 => "[pqr]"];
    leaf.prop_recursive(3, 10, 2, |inner| {
        let forms = prop::sample::select(vec![
            "(X + Y)",
            "(X - Y)",
            "(X * Y)",
            "(X / Y)",
            "(X + Y - X)",
            "(X + Y + a + X)",
            "-X",
            "p[X]",
            "p[a]",
            "p[i - 1]",
            "q[X][Y]",
            "q[1][X][Y]",
            "r[X][\"x\"]",
            "Math.Remainder(X, Y)",
            "Math.Floor(X / Y)",
            "Math.Round(X)",
            "Math.Abs(X)",
            "Math.Max(X, Y)",
            "Math.Min(X, Y)",
            "Math.Round(X / Y)",
            "Math.Ceiling(X / Y)",
            "Math.SquareRoot(X)",
            "Math.Power(X, Y)",
            "Math.Log(X)",
            "(\"k\" + X)",
            "(X + \":\" + Y)",
            "(X + \"ue\")",
            "(X + \"e\" + Y)",
            "r[X][\"k\" + Y]",
            "GraphicsWindow.GetPixel(X, Y)",
            "Text.Append(X, Y)",
            "Text.GetSubText(X, a, Y)",
            "Text.GetSubText(\"true 12.5 and then a long tail\", X, Y)",
            "Text.GetSubTextToEnd(X, Y)",
            "Text.ConvertToUpperCase(Text.GetSubText(X, Y, 1))",
            "Text.ConvertToLowerCase(Text.GetCharacter(X + 88))",
            "Text.StartsWith(X, Y)",
            "Text.EndsWith(X, Y)",
            "Text.GetLength(X)",
            "Array.GetItemCount(X)",
            "Text.GetSubText(\"abc12\", X, Y)",
            "Text.GetSubText(X, Y, 1)",
            "Text.GetSubText(\"e1 x\", X, 1)",
            "Text.GetCharacter(X + 47)",
            "Text.GetCharacterCode(X)",
            "Text.GetIndexOf(\"x2e2\", X)",
            "Text.IsSubText(X, Y)",
            "Array.ContainsIndex(p, X)",
            "Array.ContainsIndex(X, Y)",
        ]);
        let forms = prop_oneof![4 => forms.prop_map(String::from), 1 => prop::sample::select(pure_calls())];
        (forms, inner.clone(), inner).prop_map(|(form, x, y)| form.replace('X', &x).replace('Y', &y))
    })
}

/// Every member that a fast node could stand in for, from the table.
fn pure_calls() -> Vec<String> {
    let form = |member: &Member| match member.kind {
        MemberKind::Method { parameters, has_result: true, call } if call.is_pure => {
            let arguments: Vec<_> = ["X", "Y"].into_iter().cycle().take(parameters.len()).collect();
            Some(format!("{}.{}({})", member.object, member.name, arguments.join(", ")))
        }
        _ => None,
    };
    OBJECTS.iter().flat_map(|object| object.members).filter_map(form).collect()
}

fn side() -> impl Strategy<Value = String> {
    prop_oneof!["[abc1-3]", term()]
}

fn color() -> impl Strategy<Value = String> {
    prop_oneof![5 => r##""(#FF0000|#ff0000|#000000|#0A0B0C|#8F00|Red|blue|LightBlue|Redd)""##, 1 => "[abct]"]
}

fn condition() -> impl Strategy<Value = String> {
    let comparison =
        (side(), "=|<>|<|<=|>|>=", side()).prop_map(|(left, sign, right)| format!("{left} {sign} {right}"));
    let pixel = (side(), side(), "=|<>", color())
        .prop_map(|(x, y, sign, color)| format!("GraphicsWindow.GetPixel({x}, {y}) {sign} {color}"));
    prop_oneof![5 => comparison, 1 => term(), 1 => pixel].prop_recursive(3, 8, 3, |inner| {
        (prop::collection::vec(inner, 2..4), " And | Or ").prop_map(|(parts, word)| format!("({})", parts.join(&word)))
    })
}

fn statements() -> impl Strategy<Value = String> {
    let target = prop_oneof![
        "[abcpqt]",
        r#"r\[[ab1]\]\["[xXy]"\]"#,
        r#"r\[[ab1]\]\["[kK]" \+ [abc]\]"#,
        r"q\[[ab1]\]\[[ab1]\]\[[abt]\]",
        term().prop_map(|index| format!("p[{index}]")),
        (term(), term()).prop_map(|(row, column)| format!("q[{row}][{column}]")),
    ];
    let assignment = (target, term()).prop_map(|(target, value)| format!("{target} = {value}\n"));
    let stack = prop_oneof![
        term().prop_map(|value| format!("Stack.PushValue(\"s\", {value})\n")),
        "[abc] = Stack\\.PopValue\\(\"s\"\\)\n",
    ];
    let append = ("[at]", term(), 0..3).prop_map(|(text, tail, form)| match form {
        0 => format!("{text} = {text} + {tail}\n"),
        1 => format!("{text} = Text.Append({text}, {tail})\n"),
        _ => format!("c = {text}\n{text} = {text} + {tail}\n"),
    });
    let window = prop_oneof![
        (side(), side(), color()).prop_map(|(x, y, color)| format!("GraphicsWindow.SetPixel({x}, {y}, {color})\n")),
        ("Write|WriteLine", term()).prop_map(|(name, data)| format!("TextWindow.{name}({data})\n")),
    ];
    let call = Just("Down()\n".to_owned());
    prop_oneof![12 => assignment, 3 => append, 2 => stack, 5 => window, 1 => call].prop_recursive(3, 12, 4, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 2..5).prop_map(|lines| lines.concat()),
            (condition(), inner.clone(), inner.clone())
                .prop_map(|(test, yes, no)| format!("If {test} Then\n{yes}Else\n{no}EndIf\n")),
            (term(), term(), prop_oneof!["1", term()], inner)
                .prop_map(|(from, to, by, body)| format!("For i = {from} To {to} Step {by}\n{body}EndFor\n")),
        ]
    })
}

#[derive(Default)]
struct Transcript {
    effects: String,
    hints: BTreeMap<Span, Message>,
}

impl Host for Transcript {
    fn ask(&mut self, _: &Request) -> Answer {
        Answer::Missing
    }

    fn emit(&mut self, effect: Effect<'_>) {
        match effect {
            Effect::Hint { place, message } => drop(self.hints.insert(place, message.clone())),
            _ => self.effects += &format!("{effect:?}"),
        }
    }
}

fn lower(source: &Source, level: OptLevel) -> Code {
    Code::lower(source, &check(source), level).unwrap()
}

/// The hints, and everything else that a run with one key press leaves behind.
fn outcome(code: Code, budget: u64) -> (BTreeMap<Span, Message>, String) {
    let mut machine = Machine::new(Rc::new(code), Setup { max_steps: Some(120), ..Setup::default() });
    let mut host = Transcript::default();
    while let Stop::BudgetSpent = machine.run(&mut host, budget) {}
    machine.accept(&Input::Graphics(GraphicsInput::KeyDown(Key::A)));
    while let Stop::BudgetSpent = machine.run(&mut host, budget) {}
    let values: Vec<_> = machine.variables().map(|(_, value)| (value.summary(), value.to_text())).collect();
    let failure = match machine.ending() {
        Some(Ending::Failed(failure)) => Some(&failure.diagnostic),
        _ => None,
    };
    let pixels: Vec<_> = (0..100).map(|at| machine.world().graphics.drawing().pixel(at % 10, at / 10)).collect();
    let (steps, now) = (machine.steps(), machine.now());
    (host.hints, format!("{steps} steps, {now:?}, {values:?}, {failure:?}, {}, {pixels:?}", host.effects))
}

/// Whether `program` ends alike with fast nodes and without.
fn check_alike(program: &str, budget: u64) {
    let source = Source::new("random.sb", program);
    let (mut fast_hints, fast) = outcome(lower(&source, OptLevel::Full), budget);
    let (mut plain_hints, plain) = outcome(lower(&source, OptLevel::Plain), u64::MAX);
    assert_eq!(fast, plain, "{program}");
    // A part of `And` or `Or` that fast nodes skip gets its hint later, or never.
    let may_be_skipped = |span: &Span| {
        let line = program.lines().nth(source.position(span.start).line - 1).unwrap();
        line.contains(" And ") || line.contains(" Or ")
    };
    assert!(fast_hints.keys().all(|span| plain_hints.contains_key(span)), "{program}");
    fast_hints.retain(|span, _| !may_be_skipped(span));
    plain_hints.retain(|span, _| !may_be_skipped(span));
    assert_eq!(fast_hints, plain_hints, "{program}");
}

/// Without this, fast nodes that always declined would pass every other test here.
#[test]
fn the_random_programs_reach_fast_nodes_that_do_not_decline() {
    let mut runner = TestRunner::deterministic();
    let (mut fast, mut all) = (0, 0);
    for _ in 0..100 {
        let source =
            Source::new("random.sb", &format!("{START}{}", statements().new_tree(&mut runner).unwrap().current()));
        // In this copy, a statement that has no fast node or declines it fails.
        let mut fast_only = lower(&source, OptLevel::Full);
        for step in &mut fast_only.steps {
            step.action = Action::Assign(0, Expression::TooLarge(step.span));
        }
        let fast_only = Rc::new(fast_only);
        let mut machine = Machine::new(Rc::new(lower(&source, OptLevel::Plain)), Setup::default());
        while let Some(next) = machine.position().filter(|_| machine.steps() < 120) {
            if next.span.start as usize >= START.len() && next.starts_statement {
                let mut trial = Machine { code: fast_only.clone(), ..machine.clone() };
                fast += usize::from(matches!(trial.run(&mut NullHost, 1), Stop::BudgetSpent));
                all += 1;
            }
            machine.run(&mut NullHost, 1);
        }
    }
    assert!(fast > 100, "{fast} of {all}");
}

#[test]
fn every_formula_gives_what_its_member_does() {
    for member in find_object("Math").unwrap().members {
        let call = match member.kind {
            MemberKind::Method { parameters, .. } => {
                format!("Math.{}({})", member.name, ["x", "y"][..parameters.len()].join(", "))
            }
            _ => format!("Math.{}", member.name),
        };
        for y in ["0", "-2", "0.7", "400"] {
            check_alike(&format!("y = {y}\nFor x = -2.5 To 3 Step 0.25\na[x + \":\"] = {call}\nEndFor"), u64::MAX);
        }
    }
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn fast_nodes_and_budgets_change_nothing(body in statements(), budget in prop_oneof![1..20_u64, 90..400_u64]) {
        check_alike(&format!("{START}{body}GraphicsWindow.KeyDown = OnKey\nSub OnKey\n{body}EndSub"), budget);
    }

    #[test]
    fn a_quotient_of_whole_numbers_rounds_as_its_decimals_do(
        name in "Floor|Ceiling|Round",
        divisor in prop_oneof![-2..9_i64, 1..100_000_000_000_000_i64],
        halves in -9..9_i64,
        near in -1..=1_i64,
    ) {
        check_alike(&format!("a = {}\nb = {divisor}\nc = Math.{name}(a / b)", divisor * halves / 2 + near), u64::MAX);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_goto_across_a_subs_edge_lands_alike(body in statements(), number in 0..8_usize, budget in 1..20_u64) {
        let labels: String = (0..=number).map(|number| format!("l{number}:\n")).collect();
        let blocks = "While a < 5\na = a + 1\nEndWhile\n".repeat(4);
        let program = format!("{START}{labels}Work()\nSub Work\nGoto l{number}\n{body}{blocks}EndSub");
        prop_assume!(!check(&Source::new("", &program)).has_errors());
        check_alike(&program, budget);
    }
}
