//! What must pass, and the limits on size.

use syntax::source::{MAX_SOURCE_BYTES, Source};
use syntax::tree::{ExpressionKind, StatementKind};
use syntax::{MAX_NESTING, parse};

use super::{diagnostics, programs_in, shared};

fn value_of(expression: &str) -> ExpressionKind {
    let (mut tree, _) = parse(&format!("x = {expression}"));
    match tree.statements.remove(0).kind {
        StatementKind::Assign { value, .. } => value.kind,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_languages_oddities_get_no_message() {
    let programs = [
        "x = Math.Max(1 2,)",
        "x = \"runs to the end",
        "For i = 1To 3\nendfor",
        "True = 1\nNext = True\nEnd = Next\nText = End\nRem = Text",
        "If (1 < 2) = \"True\" And 3 > 2 > 1 Then\nEndIf",
        "x = 1\0 anything ) at all",
        "Sub Twin\nTwin = 1\nEndSub\nTwin:\nTwin()",
        "größe = .5 + 12. - --1\n\u{A0}\u{A0}GRÖßE = größe\x1A",
        "TextWindow.WriteLine(\"“Hi” – it’s\u{200B} me\") ' “so” – it’s",
        "Goto inside\nWhile 1 = 2\ninside:\nEndWhile",
    ];
    for program in programs {
        assert_eq!(diagnostics(program), [], "{program}");
    }
}

#[test]
fn a_text_loses_all_its_outer_quotes() {
    for (spelling, value) in [
        (r#""a""b""#, r#"a""b"#),
        (r#""""a""""#, "a"),
        (r#""""""#, ""),
        ("\"open ", "open "),
        ("\"a”", "a”"),
        ("“it’s”", "it’s"),
        ("“”", ""),
    ] {
        assert_eq!(value_of(spelling), ExpressionKind::Text(value.into()));
    }
}

#[test]
fn a_run_of_operators_is_flat_and_may_be_any_length() {
    let ExpressionKind::Chain(sum) = value_of(&("1".to_owned() + &" + 2 * 3 - 4".repeat(20_000))) else { panic!() };
    assert_eq!(sum.rest.len(), 40_000);
    assert!(matches!(&sum.rest[0].operand.kind, ExpressionKind::Chain(product) if product.rest.len() == 1));
}

/// Runs on a test thread, whose stack is 2 MB.
#[test]
fn nesting_works_up_to_the_limit_and_is_named_beyond_it() {
    let shapes = [("(", ")"), ("-", ""), ("Math.Abs(", ")"), ("a[", "]")];
    for (open, close) in shapes {
        let nested = |blocks: usize, brackets: usize| {
            let value = open.repeat(brackets) + "1" + &close.repeat(brackets);
            "If 1 = 1 Then\n".repeat(blocks) + &format!("a = {value}\n") + &"EndIf\n".repeat(blocks)
        };
        assert_eq!(diagnostics(&nested(MAX_NESTING, MAX_NESTING)), []);
        for too_deep in [nested(MAX_NESTING + 1, 0), nested(0, MAX_NESTING + 1), nested(0, 50_000)] {
            let found = diagnostics(&too_deep);
            assert!(
                matches!(&found[..], [only] if messages::Catalogue::english().word(&only.message).contains("limit is 256")),
                "{found:?}"
            );
        }
    }
}

#[test]
fn operators_that_make_a_tall_tree_count_as_nesting() {
    let tall = "(".repeat(100) + "1" + &" * 1 + 1 < 1 = 1 And 1 Or 1)".repeat(100);
    assert!(
        messages::Catalogue::english()
            .word(&diagnostics(&format!("While {tall}\nEndWhile"))[0].message)
            .contains("limit is 256")
    );
}

#[test]
fn a_huge_text_is_refused_by_its_size() {
    assert!(
        messages::Catalogue::english()
            .word(&diagnostics(&" ".repeat(MAX_SOURCE_BYTES + 1))[0].message)
            .contains("8 MB")
    );
}

#[test]
fn a_long_token_needs_no_stack() {
    let long = "aé".repeat(100_000);
    assert_eq!(diagnostics(&format!("{long} = \"{long}\" ' {long}")), []);
}

#[test]
fn a_flood_of_mistakes_on_huge_lines_prints_little() {
    let line = format!("x = {} \x1B {}\n", "1 + ".repeat(200), "y".repeat(500));
    let source = Source::new("game.sb", &line.repeat(150));
    let shown = messages::Catalogue::english().render_all(&crate::check::check(&source).diagnostics, &source, false);
    assert!(shown.contains("game.sb:1:806") && !shown.contains('\x1B'), "{shown}");
    assert!(shown.lines().count() < 200 && shown.lines().all(|line| line.len() < 300), "{shown}");
}

#[test]
fn the_example_programs_get_no_message() {
    for (path, program) in programs_in("programs") {
        assert_eq!(diagnostics(&program), [], "{path:?}");
    }
}

#[test]
#[ignore = "needs the book in ../shared"]
fn the_shared_books_listing_gets_no_message() {
    assert_eq!(diagnostics(&shared("book/TicTacToe.sb")), []);
}

#[test]
#[ignore = "needs the cases in ../shared"]
fn each_shared_rejection_is_one_error_on_its_line() {
    for (path, program) in programs_in("../shared/conformance/reject") {
        let source = Source::new("case.sb", &program);
        let line: usize = program.split([' ', ':']).find_map(|word| word.parse().ok()).unwrap();
        let lines: Vec<usize> =
            diagnostics(&program).iter().map(|found| source.line_number(found.span.start)).collect();
        assert_eq!(lines, [line], "{path:?}");
    }
}
