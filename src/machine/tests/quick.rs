//! Random programs must do the same with quick nodes as without, however the run is sliced.

use std::rc::Rc;

use proptest::prelude::*;

use crate::check::check;
use crate::host::Silent;
use crate::machine::quick::Style;
use crate::machine::{Code, Ending, Machine, Stop};
use crate::source::Source;
use crate::testing::{output, seeded};
use crate::world::Setup;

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
        (forms, inner.clone(), inner).prop_map(|(form, x, y)| form.replace('X', &x).replace('Y', &y))
    })
}

fn condition() -> impl Strategy<Value = String> {
    let side = || prop_oneof!["[abc1-3]", term()];
    let comparison =
        (side(), "=|<>|<|<=|>|>=", side()).prop_map(|(left, sign, right)| format!("{left} {sign} {right}"));
    prop_oneof![5 => comparison, 1 => term()].prop_recursive(3, 8, 3, |inner| {
        (prop::collection::vec(inner, 2..4), " And | Or ").prop_map(|(parts, word)| format!("({})", parts.join(&word)))
    })
}

fn statements() -> impl Strategy<Value = String> {
    let target = prop_oneof![
        "[abcpqt]",
        r#"r\[[ab1]\]\["[xXy]"\]"#,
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
    prop_oneof![12 => assignment, 3 => append, 2 => stack, 1 => Just("Down()\n".to_owned())].prop_recursive(
        3,
        12,
        4,
        |inner| {
            prop_oneof![
                prop::collection::vec(inner.clone(), 2..5).prop_map(|lines| lines.concat()),
                (condition(), inner.clone(), inner.clone())
                    .prop_map(|(test, yes, no)| format!("If {test} Then\n{yes}Else\n{no}EndIf\n")),
                (term(), term(), prop_oneof!["1", term()], inner)
                    .prop_map(|(from, to, by, body)| format!("For i = {from} To {to} Step {by}\n{body}EndFor\n")),
            ]
        },
    )
}

/// Everything that a run leaves behind.
fn outcome(code: Code, budget: u64) -> String {
    let mut machine = Machine::new(Rc::new(code), Setup { max_steps: Some(120), ..Setup::default() });
    while let Stop::BudgetSpent = machine.run(&mut Silent, budget) {}
    let values: Vec<_> = machine.variables().map(|(_, value)| (value.to_string(), value.to_text())).collect();
    let failure = match machine.ending() {
        Some(Ending::Failed(failure)) => Some(&failure.diagnostic),
        _ => None,
    };
    format!("{} steps, {values:?}, {failure:?}", machine.steps())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_row_of_plus_signs_means_one_after_another(parts in prop::collection::vec(r#""(a|tr|ue|e|1| |-|0\.50|é|a longer piece of text)?"|7|p|p\[9\]"#, 3..6)) {
        let bracketed = parts.iter().skip(1).fold(parts[0].clone(), |sum, part| format!("({sum} + {part})"));
        let written = |sum: &str| output(&format!("p[1] = 2\nTextWindow.Write({sum})"));
        prop_assert_eq!(written(&parts.join(" + ")), written(&bracketed));
    }

    #[test]
    fn quick_nodes_and_budgets_change_nothing(body in statements(), budget in 1..20_u64) {
        let source = Source::new("random.sb", &format!("{START}{body}"));
        let lower = |style| Code::lower(&source, &check(&source).tree, style).unwrap();
        prop_assert_eq!(outcome(lower(Style::Quick), budget), outcome(lower(Style::Plain), u64::MAX));
    }
}
