//! The words for blocks that do not pair up.

use super::Entry;
use crate::MAX_NESTING;
use crate::line::{Block, Line, Role, try_out};
use crate::source::{self, Diagnostic, Explain, Fix, Span};

/// How far above a stray line its opener is looked for among the comments.
const COMMENT_SEARCH_BYTES: usize = 4096;

pub enum BlockMistake<'a> {
    Unclosed {
        block: Block,
        /// From the opener to the line at which it could no longer be closed.
        entries: &'a [Entry<'a>],
        at_file_end: bool,
    },
    WrongCloser {
        line: Line<'a>,
        wanted: Block,
        opener: Line<'a>,
    },
    Crossed {
        line: Line<'a>,
        outer: Block,
        inner: Block,
        opener: Line<'a>,
    },
    StrayCloser {
        line: Line<'a>,
        block: Block,
    },
    StrayElse(Line<'a>),
    AfterElse(Line<'a>),
    NestedSub {
        line: Line<'a>,
        inside: Block,
        opener: Line<'a>,
    },
    TooDeep(Line<'a>),
}

impl Explain for BlockMistake<'_> {
    fn explain(&self, _: &str) -> Diagnostic {
        let keyword = |line: &Line| line.token(0).span;
        let starts_here = |block: &Block| format!("the {} starts here", block.opener());
        match self {
            Self::Unclosed { block, entries, at_file_end } => {
                let (opener, closer) = (block.opener(), block.closer());
                let message = format!("This {opener} needs an {closer}.");
                let mistake = Diagnostic::error(keyword(&entries[0].line), message);
                match last_line_of_body(*block, entries, *at_file_end) {
                    Some(last) => mistake.with_fix(add_closer(closer, &entries[0].line, &last)),
                    None => mistake.with_note(format!(
                        "Put {closer} on a line of its own, after the last line that belongs to the {opener}."
                    )),
                }
            }
            Self::WrongCloser { line, wanted, opener } => {
                let message =
                    format!("{} ends with {}, not {}.", with_article(*wanted), wanted.closer(), line.spelling(0));
                Diagnostic::error(keyword(line), message)
                    .with_related(keyword(opener), starts_here(wanted))
                    .with_fix(Fix::replace(keyword(line), wanted.closer()))
            }
            Self::Crossed { line, outer, inner, opener } => {
                let message = format!("{} has to come before this {}.", inner.closer(), outer.closer());
                Diagnostic::error(keyword(line), message).with_related(
                    keyword(opener),
                    format!("this {} started last, so it must end first", inner.opener()),
                )
            }
            Self::StrayCloser { line, block } => {
                let (opener, closer) = (block.opener(), block.closer());
                let mistake = Diagnostic::error(keyword(line), format!("This {closer} has no {opener} to end."));
                let advice = format!("Is the {opener} line missing, or is there one {closer} too many?");
                lost_opener(mistake, line, *block, &advice)
            }
            Self::StrayElse(line) => {
                let mistake =
                    Diagnostic::error(keyword(line), format!("This {} has no If to belong to.", line.spelling(0)));
                lost_opener(mistake, line, Block::If, "It has to stand between an If and its EndIf.")
            }
            Self::AfterElse(line) => Diagnostic::error(keyword(line), "This If has already had its Else.")
                .with_note("An If can have many ElseIf parts, but only one Else, which comes last."),
            Self::NestedSub { line, inside, opener } => {
                let outer = match inside {
                    Block::Sub => "another Sub".to_owned(),
                    _ => with_article(*inside).replacen('A', "a", 1),
                };
                Diagnostic::error(keyword(line), format!("A Sub can't be inside {outer}."))
                    .with_related(keyword(opener), starts_here(inside))
                    .with_note(format!("Move the whole Sub down, below the {}.", inside.closer()))
            }
            Self::TooDeep(line) => Diagnostic::error(
                keyword(line),
                format!("Blocks are nested too deeply here. The limit is {MAX_NESTING}, one inside another."),
            ),
        }
    }
}

/// Points at the opener if it has been turned into a comment, and otherwise gives `advice`.
fn lost_opener(mistake: Diagnostic, line: &Line, block: Block, advice: &str) -> Diagnostic {
    match commented_opener(line, block) {
        Some(comment) => mistake
            .with_related(comment, format!("this {} doesn't count, because the ' makes it a comment", block.opener())),
        None => mistake.with_note(advice),
    }
}

/// The nearest comment above `line` that would open a block which no comment closes.
fn commented_opener(line: &Line, block: Block) -> Option<Span> {
    let end = line.span.start as usize;
    let start = line.text.floor_char_boundary(end.saturating_sub(COMMENT_SEARCH_BYTES));
    let above = &line.text[start..end];
    let mut closers = 0_usize;
    for span in source::lines(above).collect::<Vec<_>>().into_iter().rev() {
        let comment = span.of(above).trim_start();
        let meaning = comment.strip_prefix('\'').and_then(|code| try_out(code).ok()?);
        match meaning.and_then(|meaning| meaning.role()) {
            Some(Role::Close(closed)) if closed == block => closers += 1,
            Some(Role::Open(opened)) if opened == block && closers > 0 => closers -= 1,
            Some(Role::Open(opened)) if opened == block => {
                let end = start + span.end as usize;
                return Some((end - comment.len()..end).into());
            }
            _ => {}
        }
    }
    None
}

fn with_article(block: Block) -> String {
    let article = if block == Block::If { "An" } else { "A" };
    format!("{article} {}", block.opener())
}

fn add_closer(closer: &str, opener: &Line, last: &Line) -> Fix {
    let indentation = opener.indentation().of(opener.text);
    let new_line = format!("{}{indentation}{closer}", last.line_end());
    Fix::new(format!("Add {closer}"), Span::at(last.span.end), new_line)
}

/// Where the block ends, if its indentation leaves no doubt.
fn last_line_of_body<'a>(block: Block, entries: &[Entry<'a>], at_file_end: bool) -> Option<Line<'a>> {
    let (opener, later) = entries.split_first()?;
    let indent = opener.indent;
    let is_inside = |entry: &&Entry| match entry.role {
        Some(Role::Else | Role::ElseIf) if block == Block::If => entry.indent >= indent,
        _ => entry.indent > indent,
    };
    let body = &later[..later.iter().take_while(is_inside).count()];
    let mut depth = 0_usize;
    for entry in body {
        match entry.role {
            Some(Role::Open(_)) => depth += 1,
            Some(Role::Close(_) | Role::CloseAny) => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    let ends_in_time = at_file_end || body.len() < later.len();
    body.last().filter(|_| depth == 0 && ends_in_time).map(|last| last.line)
}
