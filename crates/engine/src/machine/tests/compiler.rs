//! Random programs must do the same compiled as they do the plain way, however the run is sliced.

use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use syntax::source::Source;

use crate::check::check;
use crate::host::{Answer, Effect, Host, Request};
use crate::library::{Member, MemberKind, OBJECTS, find_object};
use crate::machine::{Code, Ending, Machine, OptLevel, Stop, compile};
use crate::testing::seeded;
use crate::world::graphics::{GraphicsInput, Key};
use crate::world::{Input, Setup};

const START: &str = r#"
    a = 3
    b = 2
    c = 7
    t = "tru"
    u = "a text that is too long to be a scalar"
    s = Shapes.AddRectangle(4, 4)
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
    let odd = r#"0\.5|"1\.0"|""|"x"|"true"|"False"|"007"|"1\.5"|"[eX-]"|"abcdefg"|"a longer text"|"a text of some twenty letters"|"é"|"1=5;x=6"|-2\.50|\(1 / 3\)|\(-200 / 7\)|\(0\.5 \* 2\)|0\.00000000000000000001|99999999999999|100000000000000|3037000500|4294967296|"-?922337203685477580[78]""#;
    let leaf = prop_oneof![8 => "[abcitu]", 6 => "-?[0-4]", 2 => odd, 1 => "[pqrsz]"];
    leaf.prop_recursive(3, 10, 2, |inner| {
        let forms = prop::sample::select(vec![
            "(X + Y)",
            "(X - Y)",
            "(X * Y)",
            "(X / Y)",
            "(X + Y - X)",
            "(X + Y + a + X)",
            "(X * Y / X)",
            "(X * Y * 0.01 / 3)",
            "(\"we have \" + X + \" of \" + Y)",
            "(X + \"/\" + Y + u + u + X)",
            "Math.Floor(X * 3 / Y)",
            "Math.GetRandomNumber(X)",
            "Shapes.GetLeft(X)",
            "Stack.GetCount(X)",
            "Clock.ElapsedMilliseconds",
            "GraphicsWindow.Width",
            "q[X][Y][1][X]",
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

/// Every member that could have a shortcut, from the table.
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
        let repeats = prop_oneof![20 => Just(1), 1 => Just(17)];
        (prop::collection::vec(inner, 2..4), prop_oneof![8 => " And | Or ", 1 => " = | <> | < "], repeats)
            .prop_map(|(parts, word, repeats)| format!("({})", vec![parts.join(&word); repeats].join(&word)))
    })
}

fn statements() -> impl Strategy<Value = String> {
    let target = prop_oneof![
        "[abcpqtu]",
        r"q\[a - 1\]\[b\]|q\[1\]\[2\]\[a\]\[b\]",
        r#"r\[[ab1]\]\["[xXy]"\]"#,
        r#"r\[[ab1]\]\["[kK]" \+ [abc]\]"#,
        r"q\[[ab1]\]\[[ab1]\]\[[abt]\]",
        term().prop_map(|index| format!("p[{index}]")),
        (term(), term()).prop_map(|(row, column)| format!("q[{row}][{column}]")),
    ];
    let assignment = (target, term()).prop_map(|(target, value)| format!("{target} = {value}\n"));
    let update = (
        r#"p\[[abt]\]|r\[[ab]\]\[(t|"[xX]")\]"#,
        "[+-]",
        prop_oneof![side(), r#"p\[b\]|q\[b\]\[1\]|r\[b\]\["[xy]"\]"#],
    )
        .prop_map(|(element, sign, by)| format!("{element} = {element} {sign} {by}\n"));
    let stack = prop_oneof![
        term().prop_map(|value| format!("Stack.PushValue(\"s\", {value})\n")),
        "[abc] = Stack\\.PopValue\\(\"s\"\\)\n",
    ];
    let append = ("[atu]", term(), 0..6).prop_map(|(text, tail, form)| match form {
        0 => format!("{text} = {text} + {tail}\n"),
        1 => format!("{text} = Text.Append({text}, {tail})\n"),
        2 => format!("{text} = {tail} + {text}\n"),
        3 => format!("{text} = Text.Append({tail}, {text})\n"),
        4 => format!("{text} = {text} + {tail} + \", \"\n"),
        _ => format!("c = {text}\n{text} = {text} + {tail}\n"),
    });
    let window = prop_oneof![
        (side(), side(), color()).prop_map(|(x, y, color)| format!("GraphicsWindow.SetPixel({x}, {y}, {color})\n")),
        ("Write|WriteLine", term()).prop_map(|(name, data)| format!("TextWindow.{name}({data})\n")),
    ];
    let record = ("[ab1]", "[ab2]", side())
        .prop_map(|(from, to, value)| format!("z = r[{from}]\nz[\"x\"] = {value}\nr[{to}] = z\n"));
    let field = (r#"\[("[xXy]"|[ab1t])\]"#, prop_oneof![3 => side(), 1 => Just("\"\"".to_owned())]);
    let rebuilt =
        (r"[zp]|[rq]\[[abc]\]|q\[1\]\[[ab]\]", prop::collection::vec(field, 1..4)).prop_map(|(array, fields)| {
            let stores: String = fields.iter().map(|(key, value)| format!("{array}{key} = {value}\n")).collect();
            format!("{array} = \"\"\n{stores}")
        });
    let call = prop_oneof![
        Just("Down()\n".to_owned()),
        term().prop_map(|x| format!("Shapes.Move(s, {x}, 1)\nGraphicsWindow.FillTriangle(0, 0, a, 9, 9, b)\n")),
        term().prop_map(|name| format!("GraphicsWindow.DrawImage({name}, a, 1)\n")),
    ];
    prop_oneof![12 => assignment, 3 => append, 2 => update, 2 => stack, 5 => window, 2 => record, 3 => rebuilt, 2 => call]
        .prop_recursive(3, 12, 4, |inner| {
            prop_oneof![
                prop::collection::vec(inner.clone(), 2..5).prop_map(|lines| lines.concat()),
                (condition(), inner.clone(), inner.clone())
                    .prop_map(|(test, yes, no)| format!("If {test} Then\n{yes}Else\n{no}EndIf\n")),
                (side(), prop_oneof![side(), r"Math\.SquareRoot\([abct]\)|[ai] \+ 1"], prop_oneof!["1", side()], inner)
                    .prop_map(|(from, to, by, body)| format!("For i = {from} To {to} Step {by}\n{body}EndFor\n")),
            ]
        })
}

/// Every effect in order, hints included.
#[derive(Default)]
struct Transcript(String);

impl Host for Transcript {
    fn ask(&mut self, _: &Request) -> Answer {
        Answer::Missing
    }

    fn emit(&mut self, effect: Effect<'_>) {
        self.0 += &format!("{effect:?}\n");
    }
}

/// All that a run with one key press leaves behind.
fn outcome(code: &Rc<Code>, budget: u64) -> String {
    let mut machine = Machine::new(code.clone(), Setup { max_steps: Some(120), ..Setup::default() });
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
    format!("{} steps, {:?}, {values:?}, {failure:?}, {}, {pixels:?}", machine.steps(), machine.now(), host.0)
}

/// The second run of the compiled code starts with all that the first has remembered.
fn check_alike(program: &str, budget: u64) {
    let source = Source::new("random.sb", program);
    let checked = check(&source);
    let [compiled, plain] =
        [OptLevel::Full, OptLevel::Plain].map(|level| Rc::new(Code::lower(&source, &checked, level).expect(program)));
    let expected = outcome(&plain, u64::MAX);
    assert_eq!(outcome(&compiled, budget), expected, "{program}");
    assert_eq!(outcome(&compiled, u64::MAX), expected, "{program}");
}

/// It fails unless every kind of shortcut has run.
#[test]
fn compiling_and_budgets_change_nothing() {
    cov_mark::check!(built_text);
    cov_mark::check!(compared_in_place);
    cov_mark::check!(grown_in_place);
    cov_mark::check!(inline_statement);
    cov_mark::check!(joined_scalars);
    cov_mark::check!(long_arithmetic);
    cov_mark::check!(member_shortcut);
    cov_mark::check!(plain_operator);
    cov_mark::check!(remembered_argument);
    cov_mark::check!(remembered_limit);
    cov_mark::check!(removed_in_place);
    cov_mark::check!(repeated_at_once);
    cov_mark::check!(reused_memory);
    cov_mark::check!(rounded_quotient);
    cov_mark::check!(shared_keys);
    cov_mark::check!(skipped_comparison);
    cov_mark::check!(started_array);
    cov_mark::check!(stored_in_place);
    cov_mark::check!(updated_in_place);
    let cases = (statements(), prop_oneof![1..20_u64, 90..400_u64]);
    let compare = |(body, budget)| {
        check_alike(&format!("{START}{body}GraphicsWindow.KeyDown = OnKey\nSub OnKey\n{body}EndSub"), budget);
        Ok(())
    };
    TestRunner::new(seeded(2500)).run(&cases, compare).unwrap();
}

#[test]
fn a_part_of_a_condition_that_cannot_matter_still_gets_its_hint() {
    for test in ["x = 2 And y > 3", "y > 3 And x = 2", "x = 1 Or (x = 2 And y * 2 = 4)"] {
        let source = Source::new("", &format!("y = \"abc\"\nx = 1\nIf {test} Then\nEndIf"));
        assert!(outcome(&compile(&source).code.unwrap(), 100).contains("hint-needs-number"), "{test}");
    }
}

#[test]
fn every_member_of_math_gives_the_same_with_its_shortcut() {
    for member in find_object("Math").unwrap().members {
        let call = match member.kind {
            MemberKind::Method { parameters, .. } => {
                format!("Math.{}({})", member.name, ["x", "y"][..parameters.len()].join(", "))
            }
            _ => format!("Math.{}", member.name),
        };
        for y in ["0", "-2", "0.7", "3", "29", "400"] {
            check_alike(&format!("y = {y}\nFor x = -2.5 To 3 Step 0.25\na[x + \":\"] = {call}\nEndFor"), u64::MAX);
            check_alike(&format!("y = {y}\nFor x = -12 To 12\na[x] = {call}\nEndFor"), u64::MAX);
        }
    }
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn a_quotient_of_whole_numbers_rounds_as_its_decimals_do(
        name in "Floor|Ceiling|Round",
        divisor in prop_oneof![-2..9_i64, 1..100_000_000_000_000_i64],
        halves in -9..9_i64,
        near in -1..=1_i64,
    ) {
        let start = format!("a = {}\nb = {divisor}", divisor * halves / 2 + near);
        check_alike(&format!("{start}\nd = Math.{name}(a * 0.01)\nc = Math.{name}(a / b)\nc = c + \" \" + Math.{name}(a * 0.1 / b)"), u64::MAX);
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
