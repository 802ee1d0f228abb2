//! The grammar of one line.
//!
//! The parser accepts exactly the language and stops at the first token that does not fit.
//! Working out what the writer meant is left to [`super::mistake`].

mod expression;

use super::line::{LineRole, ParsedLine, SourceLine};
use super::token::{Token, TokenKind};
use super::tree::{ExpressionKind, For, Name, StatementKind, Target};
use crate::source::Span;

/// Where the parser stopped, and why.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ParseError {
    /// An index into the line's tokens.
    pub at: usize,
    pub expected: Expected,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Expected {
    Statement,
    Value,
    Name,
    Equal,
    Then,
    To,
    LineEnd,
    /// The `)` of a sub's call.
    EmptyBrackets,
    /// The partner of the bracket at this index.
    Closer(usize),
    LessNesting,
}

/// Parses a line that has code on it.
pub fn parse(line: &SourceLine) -> Result<ParsedLine, ParseError> {
    let mut parser = Parser { line, at: 0, depth: 0, height: 0 };
    let parsed = parser.line()?;
    parser.expect(TokenKind::LineEnd, Expected::LineEnd)?;
    Ok(parsed)
}

type Parsed<T> = Result<T, ParseError>;

struct Parser<'a> {
    line: &'a SourceLine<'a>,
    /// The index of the next token.
    at: usize,
    /// How many expressions are being parsed, one inside another.
    depth: usize,
    /// The height of the tree of the expression that was parsed last.
    height: usize,
}

impl Parser<'_> {
    fn line(&mut self) -> Parsed<ParsedLine> {
        if self.next() == TokenKind::Name {
            return self.simple_statement().map(ParsedLine::Simple);
        }
        let keyword = self.take().kind;
        Ok(match (keyword, LineRole::of(keyword)) {
            (TokenKind::If | TokenKind::ElseIf, _) => {
                let condition = self.condition()?;
                self.expect(TokenKind::Then, Expected::Then)?;
                match keyword {
                    TokenKind::If => ParsedLine::If(condition),
                    _ => ParsedLine::ElseIf(condition),
                }
            }
            (TokenKind::Else, _) => ParsedLine::Else,
            (TokenKind::While, _) => ParsedLine::While(self.condition()?),
            (TokenKind::For, _) => ParsedLine::For(Box::new(self.for_header()?)),
            (TokenKind::Sub, _) => ParsedLine::Sub(self.name()?),
            (TokenKind::Goto, _) => ParsedLine::Simple(StatementKind::Goto(self.name()?)),
            (_, Some(LineRole::Close(block))) => ParsedLine::End(block),
            _ => {
                return Err(ParseError { at: 0, expected: Expected::Statement });
            }
        })
    }

    fn simple_statement(&mut self) -> Parsed<StatementKind> {
        let name = self.name()?;
        if self.accept(TokenKind::Colon) {
            return Ok(StatementKind::Label(name));
        }
        if self.accept(TokenKind::OpenRound) {
            self.expect(TokenKind::CloseRound, Expected::EmptyBrackets)?;
            return Ok(StatementKind::CallSub(name));
        }
        let target = match self.reference(name)? {
            ExpressionKind::Call(call) => return Ok(StatementKind::CallMethod(call)),
            ExpressionKind::Property(member) => Target::Member(*member),
            ExpressionKind::Variable(variable) => Target::Variable(variable),
            _ => return Err(self.error(Expected::Statement)),
        };
        self.expect(TokenKind::Equal, Expected::Equal)?;
        let value = self.sum()?;
        Ok(StatementKind::Assign { target, value })
    }

    fn for_header(&mut self) -> Parsed<For> {
        let counter = self.name()?;
        self.expect(TokenKind::Equal, Expected::Equal)?;
        let start = self.sum()?;
        self.expect(TokenKind::To, Expected::To)?;
        let limit = self.sum()?;
        let step = self.accept(TokenKind::Step).then(|| self.sum()).transpose()?;
        Ok(For { counter, start, limit, step, body: Vec::new(), end: Span::default() })
    }

    fn name(&mut self) -> Parsed<Name> {
        let span = self.expect(TokenKind::Name, Expected::Name)?;
        let key = Name::key_of(span.of(self.line.text));
        Ok(Name { key, span })
    }

    fn next(&self) -> TokenKind {
        self.line.kind(self.at)
    }

    fn take(&mut self) -> Token {
        self.at += 1;
        self.line.token(self.at - 1)
    }

    fn accept(&mut self, kind: TokenKind) -> bool {
        let found = self.next() == kind;
        self.at += usize::from(found);
        found
    }

    fn expect(&mut self, kind: TokenKind, expected: Expected) -> Parsed<Span> {
        if self.next() == kind { Ok(self.take().span) } else { Err(self.error(expected)) }
    }

    fn error(&self, expected: Expected) -> ParseError {
        ParseError { at: self.at, expected }
    }

    /// From the token at `first` to the one taken last.
    fn span_since(&self, first: usize) -> Span {
        self.line.token(first).span.to(self.line.token(self.at - 1).span)
    }
}
