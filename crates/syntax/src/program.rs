//! Reads a whole program: first each line alone, then the blocks that the lines form.

use super::blocks::{self, CodeLine};
use super::line::{self, BlockKeyword, LineRole, ParsedLine, SourceLine};
use super::mistake::pasting::{self, HasResult};
use super::mistake::{self, LineError};
use super::token::Token;
use super::tree::Tree;
use super::{MAX_MISTAKES, typography};
use crate::source::{Diagnostic, MAX_SOURCE_BYTES, NotText, Span};

/// The tree of `text`, and its mistakes and warnings in source order.
pub fn parse(text: &str) -> (Tree, Vec<Diagnostic>) {
    let tokens = super::tokenize(text);
    let ParsedProgram { tree, mut diagnostics, broken_lines, .. } = ParsedProgram::read(text, &tokens, |_| false);
    diagnostics.extend(broken_lines.into_iter().map(|broken| broken.diagnostic));
    diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
    (tree, diagnostics)
}

/// All that parsing found out, for a checker that wants to go on in spite of mistakes.
#[derive(Default)]
pub struct ParsedProgram<'a> {
    pub tree: Tree,
    /// All but those of `broken_lines`.
    pub diagnostics: Vec<Diagnostic>,
    pub broken_lines: Vec<BrokenLine<'a>>,
    /// The lines that the tree leaves out. Any name on them may have been meant as a definition.
    pub unparsed_lines: Vec<SourceLine<'a>>,
    /// Whether a mistake makes it unclear which lines are inside which sub.
    pub has_unclear_subs: bool,
}

pub struct BrokenLine<'a> {
    pub error: LineError<'a>,
    pub diagnostic: Diagnostic,
    /// The message only says what the grammar wanted. Knowing the names may give a better one.
    pub is_vague: bool,
}

impl<'a> ParsedProgram<'a> {
    /// `tokens` are those of `text`.
    pub fn read(text: &'a str, tokens: &'a [Token], has_result: HasResult) -> Self {
        if text.len() > MAX_SOURCE_BYTES {
            return Self::hopeless(Diagnostic::error(Span::default(), NotText::TooBig));
        }
        let mut program = Self { diagnostics: typography::warnings(text, tokens), ..Self::default() };
        let mut lines: Vec<SourceLine> = line::split(text, tokens).collect();
        program.diagnostics.extend(pasting::take_stars(&mut lines));
        program.diagnostics.extend(pasting::take_line_numbers(&mut lines));
        let (entries, parsed_lines) = program.read_lines(&lines, has_result);
        let matching = match blocks::match_blocks(&entries) {
            Ok(matching) => matching,
            Err(too_deep) => return Self::hopeless(*too_deep),
        };
        let is_sub_line = |entry: &CodeLine| {
            matches!(
                entry.role,
                Some(LineRole::Open(BlockKeyword::Sub) | LineRole::Close(BlockKeyword::Sub) | LineRole::CloseAny)
            )
        };
        program.has_unclear_subs =
            !matching.mistakes.is_empty() || entries.iter().any(|entry| entry.is_guess && is_sub_line(entry));
        program.tree = blocks::build(&entries, parsed_lines, &matching.steps);
        program.diagnostics.extend(matching.mistakes);
        program
    }

    fn hopeless(mistake: Diagnostic) -> Self {
        Self { diagnostics: vec![mistake], ..Self::default() }
    }

    fn read_lines(
        &mut self,
        lines: &[SourceLine<'a>],
        has_result: HasResult,
    ) -> (Vec<CodeLine<'a>>, Vec<Option<ParsedLine>>) {
        let mut entries = Vec::with_capacity(lines.len());
        let mut parsed_lines = Vec::with_capacity(lines.len());
        let mut open_text = None;
        let mut index = 0;
        while let Some(&line) = lines.get(index) {
            if line.code.is_empty() {
                index += 1;
                continue;
            }
            let (role, parsed) = match line.parse() {
                Ok(parsed) => {
                    open_text = open_text.or_else(|| mistake::open_text_warning(&line));
                    index += 1;
                    (parsed.role(), Some(parsed))
                }
                Err(error) => {
                    let (role, next) = self.recover(LineError::new(line, error), lines, index, has_result);
                    self.unparsed_lines.extend(&lines[index..next]);
                    index = next;
                    (role, None)
                }
            };
            entries.push(CodeLine { line, indent: line.indentation_width(), role, is_guess: parsed.is_none() });
            parsed_lines.push(parsed);
        }
        // A text left open is often the first half of a mistake on the next line.
        self.diagnostics.extend(open_text.filter(|_| self.unparsed_lines.is_empty()));
        (entries, parsed_lines)
    }

    /// Reports the error in `lines[index]`. Gives its likely role, and the next line to read.
    fn recover(
        &mut self,
        error: LineError<'a>,
        lines: &[SourceLine<'a>],
        index: usize,
        has_result: HasResult,
    ) -> (Option<LineRole>, usize) {
        if self.broken_lines.len() >= MAX_MISTAKES {
            return (LineRole::of(error.line.kind(0)), index + 1);
        }
        if let Some(multi_line) = mistake::find_multi_line(&error, lines, index, has_result) {
            self.broken_lines.push(BrokenLine { error, diagnostic: multi_line.diagnostic, is_vague: false });
            return (multi_line.role, multi_line.next_line);
        }
        let specific = mistake::find_specific(&error);
        let is_vague = specific.is_none();
        let diagnostic = specific.unwrap_or_else(|| mistake::describe(&error));
        self.broken_lines.push(BrokenLine { error, diagnostic, is_vague });
        (mistake::guess_role(&error, lines, index), index + 1)
    }
}
