//! How far lines should be indented.

use super::MAX_NESTING;
use super::line::{self, BlockKeyword, LineRole, SourceLine};
use super::token::tokenize;

/// One level of indentation, as in Small Basic's own editor.
pub const INDENT: &str = "  ";

/// How many blocks are around each line, or `None` if the blocks do not pair up.
pub fn depths(lines: &[SourceLine]) -> Option<Vec<usize>> {
    let mut open: Vec<BlockKeyword> = Vec::new();
    let mut depths = Vec::with_capacity(lines.len());
    for line in lines {
        let depth = open.len();
        depths.push(match LineRole::of(line.kind(0)) {
            Some(LineRole::Open(block)) => {
                open.push(block);
                (depth < MAX_NESTING).then_some(depth)?
            }
            Some(LineRole::Else | LineRole::ElseIf) => (*open.last()? == BlockKeyword::If).then(|| depth - 1)?,
            Some(LineRole::Close(block)) => (open.pop()? == block).then(|| depth - 1)?,
            _ => depth,
        });
    }
    open.is_empty().then_some(depths)
}

/// The white space that the line holding `offset` should start with, going by the lines above.
///
/// An editor asks after Enter, and again when the line turns out to be an `Else` or a closer.
pub fn indentation_at(text: &str, offset: usize) -> String {
    let tokens = tokenize(text);
    let mut openers = Vec::new();
    let mut next = String::new();
    for line in line::split(text, &tokens) {
        let role = LineRole::of(line.kind(0));
        let own = line.indentation().of(text);
        if offset <= line.span.end as usize {
            let ends_body = role.is_some_and(|role| !matches!(role, LineRole::Open(_)));
            return openers.pop().filter(|_| ends_body).map_or(next, str::to_owned);
        }
        match role {
            Some(LineRole::Open(_)) => openers.push(own),
            Some(LineRole::Close(_)) => drop(openers.pop()),
            _ => {}
        }
        if !line.code.is_empty() || line.comment.is_some() {
            let deeper = if role.is_some_and(LineRole::starts_body) { INDENT } else { "" };
            next.replace_range(.., own);
            next.push_str(deeper);
        }
    }
    next
}

/// `code` with its lines indented by its own blocks, to go where a line starts with `start`.
///
/// It may be any part of a program, such as the second half of a sub.
pub fn indented(code: &str, start: &str) -> String {
    let tokens = tokenize(code);
    let (mut result, mut indentation, mut copied) = (String::new(), start.to_owned(), 0);
    for line in line::split(code, &tokens).filter(|line| !line.is_blank()) {
        let role = LineRole::of(line.kind(0));
        // `start` is right for the first line already.
        if role.is_some_and(|role| !matches!(role, LineRole::Open(_))) && copied > 0 {
            indentation.truncate(indentation.strip_suffix(INDENT).map_or(indentation.len(), str::len));
        }
        result.extend([&code[copied..line.span.start as usize], &indentation]);
        result.push_str(&code[line.indentation().end as usize..line.span.end as usize]);
        copied = line.span.end as usize;
        if role.is_some_and(LineRole::starts_body) && indentation.len() < MAX_NESTING * INDENT.len() {
            indentation.push_str(INDENT);
        }
    }
    result + &code[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn for_last_line(text: &str) -> String {
        indentation_at(text, text.len())
    }

    #[test]
    fn a_new_line_goes_deeper_after_an_opener() {
        assert_eq!(for_last_line(""), "");
        assert_eq!(for_last_line("Sub A\n  If x Then\n"), "    ");
        assert_eq!(for_last_line("Sub A\r\n\tx = 1\r\n\r\n"), "\t");
        assert_eq!(for_last_line("If x Then\n  y = 1\nElse\n"), "  ");
    }

    #[test]
    fn a_piece_of_a_program_is_indented_from_where_it_goes() {
        assert_eq!(
            indented("If a Then\n\nb = 1\nElse\n' no\nEndIf\n", ""),
            "If a Then\n\n  b = 1\nElse\n  ' no\nEndIf\n"
        );
        assert_eq!(indented("Else\nb = 1\nEndIf\nEndSub\nEndSub", "  "), "  Else\n    b = 1\n  EndIf\nEndSub\nEndSub");
    }

    #[test]
    fn a_closer_lines_up_with_its_opener() {
        assert_eq!(for_last_line("Sub A\n  If x Then\n    y = 1\n    Else"), "  ");
        assert_eq!(for_last_line("Sub A\n  If x Then\n  EndIf\n  EndSub"), "");
        assert_eq!(for_last_line("  x = 1\n  EndIf"), "  ");
    }
}
