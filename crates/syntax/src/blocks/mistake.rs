//! The words for blocks that do not pair up.

use super::CodeLine;
use crate::MAX_NESTING;
use crate::line::{BlockKeyword, LineRole, SourceLine, try_out};
use crate::source::{self, Diagnostic, Explain, Fix, Span};
use crate::{Message, message};

/// How far above a stray line its opener is looked for among the comments.
const COMMENT_SEARCH_BYTES: usize = 4096;

pub enum BlockMistake<'a> {
    Unclosed {
        block: BlockKeyword,
        /// From the opener to the line at which it could no longer be closed.
        entries: &'a [CodeLine<'a>],
        at_file_end: bool,
    },
    WrongCloser {
        line: SourceLine<'a>,
        wanted: BlockKeyword,
        opener: SourceLine<'a>,
    },
    Crossed {
        line: SourceLine<'a>,
        outer: BlockKeyword,
        inner: BlockKeyword,
        opener: SourceLine<'a>,
    },
    StrayCloser {
        line: SourceLine<'a>,
        block: BlockKeyword,
    },
    StrayElse(SourceLine<'a>),
    AfterElse(SourceLine<'a>),
    NestedSub {
        line: SourceLine<'a>,
        inside: BlockKeyword,
        opener: SourceLine<'a>,
    },
    TooDeep(SourceLine<'a>),
}

impl Explain for BlockMistake<'_> {
    fn explain(&self, _: &str) -> Diagnostic {
        let keyword = |line: &SourceLine| line.token(0).span;
        let starts_here = |block: &BlockKeyword| message!("block-starts-here", opener = block.opener());
        match self {
            Self::Unclosed { block, entries, at_file_end } => {
                let (opener, closer) = (block.opener(), block.closer());
                let message = message!("unclosed-block", opener, closer);
                let mistake = Diagnostic::error(keyword(&entries[0].line), message);
                match last_line_of_body(*block, entries, *at_file_end) {
                    Some(last) => mistake.with_fix(add_closer(closer, &entries[0].line, &last)),
                    None => mistake.with_note(message!("unclosed-block-note", closer, opener)),
                }
            }
            Self::WrongCloser { line, wanted, opener } => {
                let message = message!(
                    "wrong-closer",
                    opener = wanted.opener(),
                    closer = wanted.closer(),
                    typed = line.spelling(0)
                );
                Diagnostic::error(keyword(line), message)
                    .with_related(keyword(opener), starts_here(wanted))
                    .with_fix(Fix::replace(keyword(line), wanted.closer()))
            }
            Self::Crossed { line, outer, inner, opener } => {
                let message = message!("crossed-blocks", inner = inner.closer(), outer = outer.closer());
                Diagnostic::error(keyword(line), message)
                    .with_related(keyword(opener), message!("crossed-blocks-opener", opener = inner.opener()))
            }
            Self::StrayCloser { line, block } => {
                let (opener, closer) = (block.opener(), block.closer());
                let mistake = Diagnostic::error(keyword(line), message!("stray-closer", closer, opener));
                let advice = message!("stray-closer-note", opener, closer);
                lost_opener(mistake, line, *block, advice)
            }
            Self::StrayElse(line) => {
                let mistake = Diagnostic::error(keyword(line), message!("stray-else", typed = line.spelling(0)));
                lost_opener(mistake, line, BlockKeyword::If, message!("stray-else-note"))
            }
            Self::AfterElse(line) => {
                Diagnostic::error(keyword(line), message!("second-else")).with_note(message!("second-else-note"))
            }
            Self::NestedSub { line, inside, opener } => {
                Diagnostic::error(keyword(line), message!("nested-sub", opener = inside.opener()))
                    .with_related(keyword(opener), starts_here(inside))
                    .with_note(message!("nested-sub-note", closer = inside.closer()))
            }
            Self::TooDeep(line) => Diagnostic::error(keyword(line), message!("blocks-too-deep", limit = MAX_NESTING)),
        }
    }
}

/// Points at the opener if it has been turned into a comment, and otherwise gives `advice`.
fn lost_opener(mistake: Diagnostic, line: &SourceLine, block: BlockKeyword, advice: Message) -> Diagnostic {
    match commented_opener(line, block) {
        Some(comment) => mistake.with_related(comment, message!("commented-opener", opener = block.opener())),
        None => mistake.with_note(advice),
    }
}

/// The nearest comment above `line` that would open a block which no comment closes.
fn commented_opener(line: &SourceLine, block: BlockKeyword) -> Option<Span> {
    let end = line.span.start as usize;
    let start = line.text.floor_char_boundary(end.saturating_sub(COMMENT_SEARCH_BYTES));
    let above = &line.text[start..end];
    let mut closers = 0_usize;
    for span in source::lines(above).collect::<Vec<_>>().into_iter().rev() {
        let comment = span.of(above).trim_start();
        let parsed = comment.strip_prefix('\'').and_then(|code| try_out(code).ok()?);
        match parsed.and_then(|parsed| parsed.role()) {
            Some(LineRole::Close(closed)) if closed == block => closers += 1,
            Some(LineRole::Open(opened)) if opened == block && closers > 0 => closers -= 1,
            Some(LineRole::Open(opened)) if opened == block => {
                let end = start + span.end as usize;
                return Some((end - comment.len()..end).into());
            }
            _ => {}
        }
    }
    None
}

fn add_closer(closer: &str, opener: &SourceLine, last: &SourceLine) -> Fix {
    let indentation = opener.indentation().of(opener.text);
    let new_line = format!("{}{indentation}{closer}", last.line_end());
    Fix::new(message!("fix-add", code = closer), Span::at(last.span.end), new_line)
}

/// Where the block ends, if its indentation leaves no doubt.
fn last_line_of_body<'a>(block: BlockKeyword, entries: &[CodeLine<'a>], at_file_end: bool) -> Option<SourceLine<'a>> {
    let (opener, later) = entries.split_first()?;
    let indent = opener.indent;
    let is_inside = |entry: &&CodeLine| match entry.role {
        Some(LineRole::Else | LineRole::ElseIf) if block == BlockKeyword::If => entry.indent >= indent,
        _ => entry.indent > indent,
    };
    let body = &later[..later.iter().take_while(is_inside).count()];
    let mut depth = 0_usize;
    for entry in body {
        match entry.role {
            Some(LineRole::Open(_)) => depth += 1,
            Some(LineRole::Close(_) | LineRole::CloseAny) => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    let ends_in_time = at_file_end || body.len() < later.len();
    body.last().filter(|_| depth == 0 && ends_in_time).map(|last| last.line)
}
