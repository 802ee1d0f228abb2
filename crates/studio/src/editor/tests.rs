//! Editing, with `|` standing for the caret.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn buffer(marked: &str) -> TextBuffer {
    let mut buffer = TextBuffer::new(&marked.replace('|', ""));
    buffer.place_caret(marked.find('|').unwrap(), false);
    buffer
}

fn typed(keys: &str) -> TextBuffer {
    let mut buffer = TextBuffer::new("");
    for key in keys.chars() {
        match key {
            '\n' => buffer.new_line(),
            _ => buffer.type_text(&key.to_string()),
        }
    }
    buffer
}

#[test]
fn blocks_are_indented_as_they_are_typed() {
    let buffer = typed("For i = 1 To 3\nIf i = 2 Then\nx = 1\nElse\nx = 2\nEndIf\nEndFor\n");
    assert_eq!(buffer.text(), "For i = 1 To 3\n  If i = 2 Then\n    x = 1\n  Else\n    x = 2\n  EndIf\nEndFor\n");
}

#[test]
fn the_caret_moves_and_erases_by_whole_graphemes() {
    for grapheme in ["e\u{301}", "น้ำ", "क्षि", "بَ", "👨‍👩‍👧", "🇯🇵"] {
        let mut buffer = buffer(&format!("|{grapheme}{grapheme}{grapheme}\nabc"));
        buffer.go(Motion::Right, false);
        buffer.go(Motion::Lines(1), false);
        assert_eq!(buffer.before_caret(), "a");
        buffer.go(Motion::Lines(-1), false);
        buffer.erase(Motion::Right);
        buffer.erase(Motion::Left);
        assert_eq!((buffer.line(0), buffer.caret()), (grapheme, 0));
    }
}

#[test]
fn a_word_includes_the_marks_on_its_letters() {
    let mut buffer = typed("x हिन्दी");
    assert_eq!(&buffer.text()[buffer.word_at(2)], "हिन्दी");
    buffer.undo();
    assert_eq!(buffer.text(), "x ");
}

#[test]
fn undo_takes_back_a_word_at_a_time() {
    let mut buffer = typed("score = 10");
    buffer.undo();
    assert_eq!(buffer.text(), "score = ");
    buffer.redo();
    assert_eq!(buffer.text(), "score = 10");
}

#[test]
fn the_caret_remembers_its_column_past_a_short_line() {
    let mut buffer = buffer("abcdé|f\nx\nabcdéf");
    buffer.go(Motion::Lines(1), false);
    buffer.go(Motion::Lines(1), false);
    assert_eq!(buffer.before_caret(), "abcdé");
}

#[test]
fn a_breakpoint_on_a_line_that_does_not_run_goes_to_the_next_that_does() {
    let mut buffer = buffer("|' why\n\nSub A\nagain:\n  b = 2\n  c = 3\nEndSub\n' end");
    buffer.toggle_breakpoint(0);
    buffer.toggle_breakpoint(7);
    assert_eq!(Vec::from_iter(buffer.breakpoints()), [4]);
    buffer.go_to_line(4);
    buffer.insert("' ");
    assert_eq!(Vec::from_iter(buffer.breakpoints()), [5]);
    buffer.toggle_breakpoint(5);
    assert!(buffer.breakpoints().is_empty());
}

#[test]
fn flat_lines_are_indented_as_they_are_pasted() {
    let pasted = |marked, code| {
        let mut buffer = buffer(marked);
        buffer.paste(code);
        buffer.text().to_owned()
    };
    assert_eq!(
        pasted("Sub A\n  |\nEndSub", "If a Then\r\nb = 1\r\nEndIf"),
        "Sub A\n  If a Then\n    b = 1\n  EndIf\nEndSub"
    );
    assert_eq!(pasted("Sub A\n  b = 1\n|", "EndSub\nSub B\nc = 1\n"), "Sub A\n  b = 1\nEndSub\nSub B\n  c = 1\n");
    assert_eq!(pasted("Sub A\n  |c = 1\nEndSub", "b = 1\n"), "Sub A\n  b = 1\n  c = 1\nEndSub");
    assert_eq!(pasted("|", "If a Then\n\tb = 1\nEndIf"), "If a Then\n\tb = 1\nEndIf");
    assert_eq!(pasted("a = |", "1\nb = 2"), "a = 1\nb = 2");
}

#[test]
fn a_breakpoint_stays_with_its_line() {
    let mut buffer = buffer("a = 1\n|b = 2\nc = 3");
    buffer.toggle_breakpoint(1);
    buffer.insert("x = 0\ny = 0\n");
    assert_eq!(Vec::from_iter(buffer.breakpoints()), [3]);
    buffer.go(Motion::LineEnd, false);
    buffer.new_line();
    assert_eq!(Vec::from_iter(buffer.breakpoints()), [3]);
    assert_eq!(buffer.line(buffer.follow_line(2, 0)), "c = 3");
}

#[test]
fn replacing_ignores_letter_case_and_is_undone_at_once() {
    let mut buffer = buffer("|Größe = größe + İ + GRÖßE");
    Search { wanted: "größe".into(), replacement: "size".into() }.replace_all(&mut buffer);
    assert_eq!(buffer.text(), "size = size + İ + size");
    buffer.undo();
    assert_eq!(buffer.text(), "Größe = größe + İ + GRÖßE");
}

const MOTIONS: [Motion; 10] = {
    use Motion::*;
    [Left, Right, WordLeft, WordRight, Lines(-1), Lines(2), LineStart, LineEnd, Start, End]
};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_editing_can_be_undone_and_redone(edits in prop::collection::vec((0..12_u8, 0..MOTIONS.len(), "(EndIf|If a Then|Turtle\\.|[aé😀 \t\u{A0}\r\n\"'(]){1,3}"), 1..40)) {
        const START: &str = "If é Then\n  x = 1\nEndIf";
        let mut buffer = TextBuffer::new(START);
        for (edit, motion, text) in edits {
            match edit {
                0 | 1 => buffer.go(MOTIONS[motion], edit == 1),
                2 => buffer.erase(MOTIONS[motion]),
                3 => buffer.new_line(),
                4 => buffer.indent(),
                5 => buffer.unindent(),
                6 => buffer.toggle_breakpoint(motion),
                7 => Completion::at_caret(&buffer, &[], &[], true).iter().for_each(|completion| completion.accept(&mut buffer)),
                8 if motion % 2 == 0 => {
                    let code = format!("{text}\nSub A\n{text}\nEndSub");
                    match ide::replace_subs(buffer.text(), buffer.selection().into(), &code) {
                        Some(subs) => buffer.paste_over_subs(&subs),
                        None => buffer.paste(&code),
                    }
                }
                9 => buffer.compose(&text, Some(motion..2)),
                10 => buffer.compose("", None),
                11 => buffer.erase_around(motion, 1),
                _ => buffer.type_text(&text),
            }
            prop_assert!(buffer.breakpoints().iter().all(|&line| line < buffer.line_count()));
        }
        let edited = buffer.text().to_owned();
        while buffer.can_undo() {
            buffer.undo();
        }
        prop_assert_eq!(buffer.text(), START);
        while buffer.can_redo() {
            buffer.redo();
        }
        prop_assert_eq!(buffer.text(), edited);
    }
}
