//! One line's tokens, and what a line can mean.
//!
//! A statement never spans lines, so each line is parsed alone and a mistake cannot spread.

use super::parser::{self, ParseError};
use super::token::{Token, TokenKind, tokenize};
use super::tree::{Expression, For, Name, StatementKind};
use crate::source::{Edit, Fix, Span};

const TAB_WIDTH: usize = 4;

#[derive(Debug, Clone, Copy)]
pub struct SourceLine<'a> {
    /// The whole program's text, which the spans point into.
    pub text: &'a str,
    /// The line without its line end.
    pub span: Span,
    /// The tokens before the comment.
    pub code: &'a [Token],
    pub comment: Option<Span>,
}

/// What a line says, before blocks are put together.
#[derive(Debug)]
pub enum ParsedLine {
    Simple(StatementKind),
    If(Expression),
    ElseIf(Expression),
    Else,
    While(Expression),
    /// With an empty body.
    For(Box<For>),
    Sub(Name),
    End(BlockKeyword),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BlockKeyword {
    If,
    For,
    While,
    Sub,
}

/// The part that a line plays in a block.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LineRole {
    Open(BlockKeyword),
    ElseIf,
    Else,
    Close(BlockKeyword),
    /// Another language's way to close any block, such as `}`.
    CloseAny,
}

/// Every line of `text`, the empty ones too.
pub fn split<'a>(text: &'a str, tokens: &'a [Token]) -> impl Iterator<Item = SourceLine<'a>> {
    let groups = tokens.split(|token| token.kind == TokenKind::LineEnd);
    groups.zip(crate::source::lines(text)).map(move |(tokens, span)| {
        let (code, comment) = match tokens {
            [code @ .., last] if last.kind == TokenKind::Comment => (code, Some(last.span)),
            code => (code, None),
        };
        SourceLine { text, span, code, comment }
    })
}

/// Parses each line of a small piece of text, to try out a repair. Gives the last line.
pub fn try_out(text: &str) -> Result<Option<ParsedLine>, Span> {
    let tokens = tokenize(text);
    let mut parsed = None;
    for line in split(text, &tokens).filter(|line| !line.code.is_empty()) {
        parsed = Some(line.parse().map_err(|error| line.token(error.at).span)?);
    }
    Ok(parsed)
}

impl<'a> SourceLine<'a> {
    pub fn parse(&self) -> Result<ParsedLine, ParseError> {
        parser::parse(self)
    }

    /// Past the last token comes an empty `LineEnd`.
    pub fn token(&self, index: usize) -> Token {
        self.code
            .get(index)
            .copied()
            .unwrap_or_else(|| Token { kind: TokenKind::LineEnd, span: self.code_span().after() })
    }

    pub fn kind(&self, index: usize) -> TokenKind {
        self.code.get(index).map_or(TokenKind::LineEnd, |token| token.kind)
    }

    pub fn spelling(&self, index: usize) -> &'a str {
        self.token(index).span.of(self.text)
    }

    /// Whether the token at `index` is spelled `word`, in any letter case.
    pub fn says(&self, index: usize, word: &str) -> bool {
        self.spelling(index).eq_ignore_ascii_case(word)
    }

    pub fn find(&self, kind: TokenKind) -> Option<usize> {
        self.code.iter().position(|token| token.kind == kind)
    }

    pub fn is_blank(&self) -> bool {
        self.code.is_empty() && self.comment.is_none()
    }

    /// From the first token to the last.
    pub fn code_span(&self) -> Span {
        match self.code {
            [] => self.span.before(),
            [only] => only.span,
            [first, .., last] => first.span.to(last.span),
        }
    }

    /// From the token at `index` to the last one.
    pub fn rest(&self, index: usize) -> Span {
        self.token(index).span.to(self.code_span())
    }

    /// The white space before the first token or comment.
    pub fn indentation(&self) -> Span {
        let first = self.code.first().map(|token| token.span).or(self.comment);
        Span::new(self.span.start, first.map_or(self.span.end, |first| first.start))
    }

    pub fn indentation_width(&self) -> usize {
        let characters = self.indentation().of(self.text).chars();
        characters.map(|space| if space == '\t' { TAB_WIDTH } else { 1 }).sum()
    }

    /// The line end that this line uses, or else the one before it.
    pub fn line_end(&self) -> &'static str {
        let (before, after) = self.text.split_at(self.span.end as usize);
        let nearest = if after.is_empty() { before } else { after };
        match nearest.find(['\r', '\n']).map(|offset| &nearest[offset..]) {
            Some(end) if end.starts_with("\r\n") => "\r\n",
            Some(end) if end.starts_with('\r') => "\r",
            _ => "\n",
        }
    }

    /// This line's text after `fix`, whose edits must all be on it.
    pub fn fixed(&self, fix: &Fix) -> String {
        let local = |edit: &Edit| Edit {
            span: Span::new(edit.span.start - self.span.start, edit.span.end - self.span.start),
            replacement: edit.replacement.clone(),
        };
        let fix = Fix { title: fix.title.clone(), edits: fix.edits.iter().map(local).collect() };
        fix.apply(self.span.of(self.text))
    }

    pub fn parses_after(&self, fix: &Fix) -> bool {
        try_out(&self.fixed(fix)).is_ok()
    }

    /// Whether the line would parse with `replacement` in place of `span`.
    pub fn parses_with(&self, span: Span, replacement: &str) -> bool {
        let around = [Span::new(self.span.start, span.start), Span::new(span.end, self.span.end)];
        try_out(&around.map(|part| part.of(self.text)).join(replacement)).is_ok()
    }
}

impl ParsedLine {
    pub fn role(&self) -> Option<LineRole> {
        Some(match self {
            Self::Simple(_) => return None,
            Self::If(_) => LineRole::Open(BlockKeyword::If),
            Self::ElseIf(_) => LineRole::ElseIf,
            Self::Else => LineRole::Else,
            Self::While(_) => LineRole::Open(BlockKeyword::While),
            Self::For(_) => LineRole::Open(BlockKeyword::For),
            Self::Sub(_) => LineRole::Open(BlockKeyword::Sub),
            Self::End(block) => LineRole::Close(*block),
        })
    }
}

impl LineRole {
    /// The role of a line that starts with this keyword.
    pub fn of(keyword: TokenKind) -> Option<Self> {
        Some(match keyword {
            TokenKind::If => Self::Open(BlockKeyword::If),
            TokenKind::For => Self::Open(BlockKeyword::For),
            TokenKind::While => Self::Open(BlockKeyword::While),
            TokenKind::Sub => Self::Open(BlockKeyword::Sub),
            TokenKind::ElseIf => Self::ElseIf,
            TokenKind::Else => Self::Else,
            TokenKind::EndIf => Self::Close(BlockKeyword::If),
            TokenKind::EndFor => Self::Close(BlockKeyword::For),
            TokenKind::EndWhile => Self::Close(BlockKeyword::While),
            TokenKind::EndSub => Self::Close(BlockKeyword::Sub),
            _ => return None,
        })
    }

    /// Whether the lines after one with this role are indented further.
    pub fn starts_body(self) -> bool {
        matches!(self, Self::Open(_) | Self::ElseIf | Self::Else)
    }
}

impl BlockKeyword {
    pub fn opener(self) -> &'static str {
        match self {
            Self::If => "If",
            Self::For => "For",
            Self::While => "While",
            Self::Sub => "Sub",
        }
    }

    pub fn closer(self) -> &'static str {
        match self {
            Self::If => "EndIf",
            Self::For => "EndFor",
            Self::While => "EndWhile",
            Self::Sub => "EndSub",
        }
    }
}
