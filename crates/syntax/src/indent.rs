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
    fn a_closer_lines_up_with_its_opener() {
        assert_eq!(for_last_line("Sub A\n  If x Then\n    y = 1\n    Else"), "  ");
        assert_eq!(for_last_line("Sub A\n  If x Then\n  EndIf\n  EndSub"), "");
        assert_eq!(for_last_line("  x = 1\n  EndIf"), "  ");
    }
}
