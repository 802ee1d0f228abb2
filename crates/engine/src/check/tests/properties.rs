//! What holds for any text.

use messages::{Catalogue, JsonReport};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use syntax::extract::extract;
use syntax::format::format;
use syntax::source::{self, Source, lines};
use syntax::{KEYWORDS, TokenKind};

use super::diagnostics;

const PIECES: &[&str] = &[
    "x",
    "é",
    "Next",
    "End",
    "def",
    "print",
    "rem",
    "in",
    "do",
    "not",
    "Turtle",
    "Move",
    "Turtle.Move",
    "Timer.Tick",
    "Math.Pi",
    "1",
    "2.",
    "1e3",
    "\"a\"",
    "\"",
    "“",
    "”",
    "'",
    "’",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    ".",
    ",",
    ":",
    ";",
    "=",
    "=",
    "<",
    ">",
    "!",
    "+",
    "-",
    "–",
    "*",
    "/",
    "&",
    "#",
    "$",
    " ",
    " ",
    " ",
    " ",
    "\t",
    "\u{A0}",
    "\u{200B}",
    "\0",
    "\u{1B}",
    "😀",
    "\n",
    "\n",
    "\n",
    "\r",
    "\r\n",
    "<pre>",
    "<br>",
];

const STATEMENTS: &[&str] = &[
    "x = 1",
    "x[1] = -(x + 2) * 3 ' why",
    "x = \"open  ",
    "Turtle.Move(x)",
    "Go()",
    "top:",
    "Goto top",
    "' note ",
    "",
];

/// Tokens in any order.
fn soup() -> impl Strategy<Value = String> {
    let keyword = select(&KEYWORDS[..]).prop_map(|(keyword, _)| format!("{keyword} "));
    let piece = prop_oneof![1 => keyword, 4 => select(PIECES).prop_map(str::to_owned)];
    prop::collection::vec(piece, 0..24).prop_map(|pieces| pieces.concat())
}

/// A program that parses, with untidy indentation.
fn program() -> impl Strategy<Value = String> {
    let line = (select(&["", " ", "\t", "\u{A0}   "][..]), select(STATEMENTS), select(&["\n", "\r\n", " \n"][..]));
    let line = line.prop_map(|(before, statement, after)| [before, statement, after].concat());
    line.prop_recursive(4, 24, 4, |inner| {
        let body = prop::collection::vec(inner, 0..4).prop_map(|lines| lines.concat());
        (0..4, body.clone(), body).prop_map(|(shape, first, second)| match shape {
            0 => format!("If x = 1 Then\n{first}  Else\n{second}EndIf\n"),
            1 => format!("  While x < 1\n{first}EndWhile\n{second}"),
            2 => format!("For i = 1 To 2\n{first}\tEndFor\n{second}"),
            _ => format!("If x Then\n{first}ElseIf x Then\n{second}EndIf\n"),
        })
    })
}

/// A program with one of its lines taken out or replaced.
fn damaged_program() -> impl Strategy<Value = String> {
    let replacement =
        select(&["", "EndIf", "EndFor", "Else", "Sub Go", "EndSub", "Next", "End If", "If x Then", "}"][..]);
    (program(), any::<prop::sample::Index>(), replacement).prop_map(|(program, index, replacement)| {
        let program = format(&program);
        let mut lines: Vec<&str> = program.lines().collect();
        *index.get_mut(&mut lines) = replacement;
        lines.join("\n")
    })
}

/// The tree, with the places left out.
fn shape(text: &str) -> String {
    let printed = format!("{:?}", syntax::parse(text).0);
    printed.split("Span {").map(|part| part.split_once('}').map_or(part, |(_, rest)| rest)).collect()
}

fn code(text: &str) -> Vec<&str> {
    let tokens = syntax::tokenize(text)
        .into_iter()
        .filter(|token| !matches!(token.kind, TokenKind::LineEnd | TokenKind::Comment));
    tokens.map(|token| token.span.of(text)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_checked_and_each_message_names_its_place(text in prop_oneof![4 => soup(), 1 => damaged_program(), 1 => any::<String>()]) {
        let source = Source::new("game.sb", &text);
        let found = diagnostics(&text);
        for diagnostic in &found {
            let place = source.position(diagnostic.span.start);
            let expected = format!("game.sb:{}:{}", place.line, place.column);
            prop_assert!(text.get(diagnostic.span.range()).is_some());
            prop_assert!(Catalogue::english().render(diagnostic, &source, false).contains(&expected));
        }
        JsonReport::default().add(Catalogue::english(), &source, &found);
        syntax::indentation_at(&text, text.len() / 2);
        extract(&text);
    }

    #[test]
    fn any_bytes_are_decoded_or_named(bytes in any::<Vec<u8>>()) {
        if let Ok(decoded) = source::decode(&bytes) {
            prop_assert_eq!(decoded.text, source::decode_text(&bytes));
        }
    }

    #[test]
    fn formatting_keeps_the_tree_and_is_stable(text in prop_oneof![program(), damaged_program(), soup()]) {
        let formatted = format(&text);
        prop_assert_eq!(&format(&formatted), &formatted);
        prop_assert_eq!(code(&formatted), code(&text));
        prop_assert_eq!(lines(&formatted).count(), lines(&text).count());
        if !syntax::parse(&text).1.iter().any(|found| found.is_error()) {
            prop_assert_eq!(shape(&formatted), shape(&text));
        }
    }

    #[test]
    fn typography_keeps_the_tree(text in program()) {
        let clean = text.replace("open  ", "closed\"");
        let typeset = clean
            .replace("\"closed\"", "“closed”")
            .replace('\'', "‘")
            .replace('-', "–")
            .replace(" = ", "\u{A0}=\u{200B} ")
            .replace("End", "En\u{AD}d");
        prop_assert!(!syntax::parse(&typeset).1.iter().any(|found| found.is_error()));
        prop_assert_eq!(shape(&typeset), shape(&clean));
    }

    #[test]
    fn a_fix_removes_its_mistake(text in prop_oneof![soup(), damaged_program()]) {
        for diagnostic in diagnostics(&text) {
            let Some(fix) = &diagnostic.fix else { continue };
            let fixed = fix.apply(&text);
            let is_same = |other: &source::Diagnostic| other.message == diagnostic.message && other.span == diagnostic.span;
            prop_assert!(!diagnostics(&fixed).iter().any(is_same), "{:?} is still in {:?}", diagnostic.message, fixed);
        }
    }
}
