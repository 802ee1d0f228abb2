//! Indents a program.
//!
//! Only white space outside tokens changes, so the meaning cannot.

use crate::{INDENT, SourceLine};

/// `text` with each line indented by the blocks around it, and no white space at its end.
///
/// A program whose blocks do not pair up is left alone, because its indentation is the best clue
/// to which block is missing its end.
pub fn format(text: &str) -> String {
    let tokens = crate::tokenize(text);
    let lines: Vec<SourceLine> = crate::split_lines(text, &tokens).collect();
    let Some(depths) = crate::depths(&lines) else {
        return text.to_owned();
    };
    let mut formatted = String::with_capacity(text.len());
    let mut line_end_start = 0;
    for (line, depth) in lines.iter().zip(depths) {
        let line_end = &text[line_end_start..line.span.start as usize];
        // Emptying the line between a CR and an LF would make one line end of the two.
        if formatted.ends_with('\r') && line_end == "\n" {
            formatted.push('\r');
        }
        formatted.push_str(line_end);
        let content = content(line);
        if !content.is_empty() {
            formatted.extend(std::iter::repeat_n(INDENT, depth));
            formatted.push_str(content);
        }
        line_end_start = line.span.end as usize;
    }
    formatted
}

/// A text with no closing quote owns the spaces at the end of its line, so those stay.
fn content<'a>(line: &SourceLine<'a>) -> &'a str {
    match line.comment {
        Some(comment) => line.indentation().after().to(comment).of(line.text).trim_end_matches([' ', '\t']),
        None => line.code_span().of(line.text),
    }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use super::*;

    #[test]
    fn each_block_goes_one_level_deeper() {
        let flat = "Sub Count\n' up\nFor i=1 To 3  \nIf i = 1 Then 'first\nx = 1\n \nElseIf i = 2 Then\n\t\tagain:\nElse\nWhile x < 2\nx = 2\nEndWhile\nEndIf\nEndFor\n   EndSub\n";
        expect![[r#"
            Sub Count
              ' up
              For i=1 To 3
                If i = 1 Then 'first
                  x = 1

                ElseIf i = 2 Then
                  again:
                Else
                  While x < 2
                    x = 2
                  EndWhile
                EndIf
              EndFor
            EndSub
        "#]]
        .assert_eq(&format(flat));
    }

    #[test]
    fn line_ends_stay_as_they_are() {
        assert_eq!(format("Sub A\r\nx = 1\ry = 2\nEndSub"), "Sub A\r\n  x = 1\r  y = 2\nEndSub");
        assert_eq!(format("x = 1\r \ny = 2"), "x = 1\r\r\ny = 2");
    }

    #[test]
    fn an_open_text_keeps_its_last_spaces() {
        assert_eq!(format("  x = \"a  \n"), "x = \"a  \n");
    }

    #[test]
    fn blocks_that_do_not_pair_up_keep_their_indentation() {
        let broken = "If a Then\n    If b Then\n        x = 1\nEndIf\n";
        assert_eq!(format(broken), broken);
    }
}
