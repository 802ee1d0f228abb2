//! Pasting. Code from a book or a web page has often lost its indentation, and gets it back.

use ide::ReplacedSubs;
use syntax::source::LineEnding;

use super::TextBuffer;

impl TextBuffer {
    pub fn paste(&mut self, code: &str) {
        let (code, selection) = (LineEnding::Lf.apply(code), self.selection());
        let indentation = self.indentation(self.line_of(selection.start));
        if selection.start > indentation.end || !is_flat(&code) {
            return self.insert(&code);
        }
        let above = &self.text()[..indentation.start];
        let first_line = code.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        let start = syntax::indentation_at(&format!("{above}{first_line}"), above.len());
        let mut indented = syntax::indented(&code, &start);
        // The line that is pushed down keeps its own indentation.
        if code.ends_with('\n') {
            indented.push_str(&self.text()[indentation.start..selection.start]);
        }
        self.replace(indentation.start..selection.end, &indented);
    }

    /// Pastes newer subs over the old ones, and whatever came with them at the caret.
    pub fn paste_over_subs(&mut self, ReplacedSubs { edits, rest, .. }: &ReplacedSubs) {
        let mut selection = self.selection();
        self.as_one_step(|buffer| {
            for edit in edits.iter().rev() {
                let (old, code) = (edit.span.range(), &edit.replacement);
                let new = if is_flat(code) { syntax::indented(code, "") } else { code.clone() };
                buffer.replace(old.clone(), &new);
                let follow = |offset: usize| {
                    if offset > old.start { offset.max(old.end) - old.len() + new.len() } else { offset }
                };
                selection = follow(selection.start)..follow(selection.end);
            }
            if !rest.trim().is_empty() {
                buffer.select(selection);
                buffer.paste(rest);
            }
        });
    }
}

/// Whether it has several lines, and none is indented.
fn is_flat(code: &str) -> bool {
    code.contains('\n') && code.lines().all(|line| line.trim().is_empty() || !line.starts_with(char::is_whitespace))
}
