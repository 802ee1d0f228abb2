//! The parser by itself: the trees that it builds, and how it goes on after a mistake.

use expect_test::{Expect, expect};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::tree::{Expression, ExpressionKind, MemberName, Statement, StatementKind, Target, Variable};
use crate::{MAX_MISTAKES, MAX_NESTING, parse};

/// An expression with a bracket around every node.
fn expression(node: &Expression) -> String {
    match &node.kind {
        ExpressionKind::Number(number) => number.to_string(),
        ExpressionKind::Text(text) => format!("{text:?}"),
        ExpressionKind::Variable(name) => variable(name),
        ExpressionKind::Property(name) => member(name),
        ExpressionKind::Call(call) => format!("{}({})", member(&call.method), list(&call.arguments)),
        ExpressionKind::Negate(operand) => format!("(Negate {})", expression(operand)),
        ExpressionKind::Chain(chain) => {
            let rest = chain.rest.iter().map(|link| format!(" {:?} {}", link.operator, expression(&link.operand)));
            format!("({}{})", expression(&chain.first), rest.collect::<String>())
        }
        ExpressionKind::Missing => "?".to_owned(),
    }
}

fn list(nodes: &[Expression]) -> String {
    nodes.iter().map(expression).collect::<Vec<_>>().join(", ")
}

fn variable(variable: &Variable) -> String {
    let indices = variable.indices.iter().map(|index| format!("[{}]", expression(index)));
    format!("{}{}", variable.name.key, indices.collect::<String>())
}

fn member(name: &MemberName) -> String {
    format!("{}.{}", name.object.key, name.member.key)
}

fn block(head: &str, body: &[Statement]) -> String {
    let inside: String = statements(body).lines().map(|line| format!("  {line}\n")).collect();
    format!("{head}\n{inside}")
}

fn statements(body: &[Statement]) -> String {
    let show = |statement: &Statement| match &statement.kind {
        StatementKind::Assign { target: Target::Variable(name), value } => {
            format!("{} := {}\n", variable(name), expression(value))
        }
        StatementKind::Assign { target: Target::Member(name), value } => {
            format!("{} := {}\n", member(name), expression(value))
        }
        StatementKind::CallMethod(call) => format!("{}({})\n", member(&call.method), list(&call.arguments)),
        StatementKind::CallSub(name) => format!("call {}\n", name.key),
        StatementKind::Goto(name) => format!("goto {}\n", name.key),
        StatementKind::Label(name) => format!("label {}\n", name.key),
        StatementKind::If(choice) => {
            let heads = ["if"].into_iter().chain(std::iter::repeat("elseif"));
            let branches = heads
                .zip(&choice.branches)
                .map(|(head, branch)| block(&format!("{head} {}", expression(&branch.condition)), &branch.body));
            branches.chain(choice.otherwise.iter().map(|otherwise| block("else", &otherwise.body))).collect()
        }
        StatementKind::While(repeat) => block(&format!("while {}", expression(&repeat.condition)), &repeat.body),
        StatementKind::For(count) => {
            let bounds = [&count.start, &count.limit].into_iter().chain(&count.step).cloned().collect::<Vec<_>>();
            block(&format!("for {} in {}", count.counter.key, list(&bounds)), &count.body)
        }
        StatementKind::Sub(sub) => block(&format!("sub {}", sub.name.key), &sub.body),
    };
    body.iter().map(show).collect()
}

/// The tree, then each message's id and what it points at.
fn shown(text: &str) -> String {
    let (tree, diagnostics) = parse(text);
    let mistakes = diagnostics.iter().map(|found| format!("! {} at {:?}\n", found.message.id, found.span.of(text)));
    statements(&tree.statements) + &mistakes.collect::<String>()
}

#[track_caller]
fn check(text: &str, expected: Expect) {
    expected.assert_eq(&shown(text));
}

fn ids(text: &str) -> Vec<&'static str> {
    parse(text).1.iter().map(|found| found.message.id).collect()
}

#[test]
fn operators_bind_in_small_basics_order() {
    for (condition, tree) in [
        ("a + b * c", "(a Add (b Multiply c))"),
        ("a * b + c", "((a Multiply b) Add c)"),
        ("(a + b) * c", "((a Add b) Multiply c)"),
        ("a - b + c", "(a Subtract b Add c)"),
        ("a / b * c", "(a Divide b Multiply c)"),
        ("-a * b", "((Negate a) Multiply b)"),
        ("a - -b", "(a Subtract (Negate b))"),
        ("a + 1 < b", "((a Add 1) Less b)"),
        ("a = b >= c", "(a Equal (b GreaterOrEqual c))"),
        ("a <> b And c <= d", "((a NotEqual b) And (c LessOrEqual d))"),
        ("a Or b And c", "(a Or (b And c))"),
        ("(a Or b) And c > 1", "((a Or b) And (c Greater 1))"),
    ] {
        assert_eq!(shown(&format!("While {condition}\nEndWhile")), format!("while {tree}\n"));
    }
}

#[test]
fn simple_statements() {
    check(
        "Score[1][\"a\"] = .5 ' why\nTurtle.Speed = Clock.Hour\nTURTLE.MoveTo(1 2,)\nagain:\nGoto Again\nPlay()\nx = \"open",
        expect![[r#"
            score[1]["a"] := 0.5
            turtle.speed := clock.hour
            turtle.moveto(1, 2)
            label again
            goto again
            call play
            x := "open"
        "#]],
    );
}

#[test]
fn blocks_nest_whatever_their_indentation() {
    check(
        "Sub A\nFor i = 1 To 9 Step 2\n    If i Then\nx = 1\nElseIf x Then\nWhile y\nEndWhile\nElse\ny = 2\nEndIf\nEndFor\nEndSub\nA()",
        expect![[r#"
            sub a
              for i in 1, 9, 2
                if i
                  x := 1
                elseif x
                  while y
                else
                  y := 2
            call a
        "#]],
    );
}

#[test]
fn a_comparison_is_not_a_value() {
    assert_eq!(ids("x = a < b"), ["comparison-as-value"]);
    assert_eq!(ids("Turtle.Move(a And b)"), ["comparison-as-value"]);
}

#[test]
fn a_broken_line_spoils_no_other() {
    check(
        "a = 1\nb = (2\nc += 3\nd = 4",
        expect![[r#"
            a := 1
            d := 4
            ! unclosed-bracket at "("
            ! compound-assignment at "+="
        "#]],
    );
}

#[test]
fn a_broken_opener_keeps_its_block() {
    check(
        "If a > 1\n  x = 1\nElse\n  x = 2\nEndIf\ny = 3",
        expect![[r#"
            if ?
              x := 1
            else
              x := 2
            y := 3
            ! missing-then at ""
        "#]],
    );
}

#[test]
fn a_missing_closer_is_blamed_on_the_opener_that_indentation_suggests() {
    let text = "If a Then\n  If b Then\n    x = 1\nEndIf";
    let (_, found) = parse(text);
    assert_eq!(ids(text), ["unclosed-block"]);
    assert_eq!(found[0].span.start as usize, text.find("If b").unwrap());
    assert_eq!(found[0].fix.as_ref().unwrap().apply(text), "If a Then\n  If b Then\n    x = 1\n  EndIf\nEndIf");
}

#[test]
fn each_fault_of_blocks_gets_one_message() {
    for (text, id) in [
        ("x = 1\nEndIf", "stray-closer"),
        ("For i = 1 To 2\nEndWhile", "wrong-closer"),
        ("While a\nIf b Then\nEndWhile\nEndIf", "crossed-blocks"),
        ("If a Then\nElse\nElse\nEndIf", "second-else"),
        ("If a Then\nSub B\nEndSub\nEndIf", "nested-sub"),
        ("For i = 1 To 2\nNext", "foreign-keyword"),
    ] {
        assert_eq!(ids(text), [id], "{text}");
    }
}

#[test]
fn nesting_and_messages_are_limited_but_a_run_of_operators_is_not() {
    let brackets = |depth| format!("x = {}1{}", "(".repeat(depth), ")".repeat(depth));
    let blocks = |depth| "While x\n".repeat(depth) + &"EndWhile\n".repeat(depth);
    assert!(ids(&brackets(MAX_NESTING)).is_empty() && ids(&blocks(MAX_NESTING)).is_empty());
    assert_eq!(ids(&brackets(MAX_NESTING + 1)), ["expression-too-deep"]);
    assert_eq!(ids(&blocks(MAX_NESTING + 1)), ["blocks-too-deep"]);
    assert!(ids(&format!("x = 1{}", " + 1".repeat(10_000))).is_empty());
    assert_eq!(ids(&"x == 1\n".repeat(2 * MAX_MISTAKES)).len(), MAX_MISTAKES);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_line_above_any_text_survives(pieces in prop::collection::vec(select(&["If ", "Then", "EndIf", "For ", "Sub ", "x", "1", "\"", "(", ")", "[", "=", "+", ".", "é", " ", "\n"][..]), 0..20)) {
        let text = format!("first = 1\nsecond = 2\n{}", pieces.concat());
        let (tree, diagnostics) = parse(&text);
        prop_assert!(statements(&tree.statements).starts_with("first := 1\n"));
        prop_assert!(diagnostics.iter().all(|found| text.get(found.span.range()).is_some()));
    }
}
