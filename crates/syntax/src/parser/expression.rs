//! The grammar of expressions.
//!
//! Both the parser's recursion and the height of the tree it builds stay within [`MAX_NESTING`].

use super::{Expected, Parsed, Parser};
use crate::MAX_NESTING;
use crate::token::{TokenKind, text_value};
use crate::tree::{Call, Chain, Expression, ExpressionKind, Link, MemberName, Name, Operator, Variable};
use crate::typography::is_hidden;

/// How tightly an operator binds, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Or,
    And,
    Equality,
    Order,
    Sum,
    Product,
}

impl Parser<'_> {
    pub(super) fn condition(&mut self) -> Parsed<Expression> {
        self.expression(Level::Or, None)
    }

    pub(super) fn sum(&mut self) -> Parsed<Expression> {
        self.expression(Level::Sum, None)
    }

    /// What can follow a name: `.Member`, `.Method(…)`, any number of `[index]`, or nothing.
    pub(super) fn reference(&mut self, name: Name) -> Parsed<ExpressionKind> {
        if self.accept(TokenKind::Dot) {
            return self.member(name);
        }
        let mut indices = Vec::new();
        let mut tallest = 0;
        while self.accept(TokenKind::OpenSquare) {
            let opener = self.at - 1;
            // `a[i][j]` is `(a[i])[j]`, and later stages follow it so.
            self.within(indices.len() + 1)?;
            indices.push(self.sum()?);
            tallest = tallest.max(self.height);
            self.expect(TokenKind::CloseSquare, Expected::Closer(opener))?;
        }
        self.rise_above(tallest)?;
        Ok(ExpressionKind::Variable(Variable { name, indices }))
    }

    /// Takes operators from `loosest` up, but only those that bind tighter than `left`.
    fn expression(&mut self, loosest: Level, left: Option<Level>) -> Parsed<Expression> {
        let mut expression = self.term(loosest)?;
        while let Some((_, level)) = operator(self.next())
            && level >= loosest
            && Some(level) > left
        {
            expression = self.chain(expression, level, loosest)?;
        }
        Ok(expression)
    }

    fn chain(&mut self, first: Expression, level: Level, loosest: Level) -> Parsed<Expression> {
        self.descend()?;
        let mut span = first.span;
        let mut tallest = self.height;
        let mut rest = Vec::with_capacity(1);
        while let Some((operator, _)) = operator(self.next()).filter(|(_, next)| *next == level) {
            let operator_span = self.take().span;
            let operand = self.expression(loosest, Some(level))?;
            tallest = tallest.max(self.height);
            span = span.to(operand.span);
            rest.push(Link { operator, operator_span, operand });
        }
        self.depth -= 1;
        self.rise_above(tallest)?;
        let kind = ExpressionKind::Chain(Box::new(Chain { first, rest }));
        Ok(Expression { kind, span })
    }

    fn term(&mut self, loosest: Level) -> Parsed<Expression> {
        self.descend()?;
        let first = self.at;
        let kind = match self.next() {
            TokenKind::Name => self.name().and_then(|name| self.reference(name)),
            TokenKind::Minus => self.negation(loosest),
            TokenKind::OpenRound => self.bracketed(loosest),
            _ => self.literal(),
        }?;
        self.depth -= 1;
        Ok(Expression { kind, span: self.span_since(first) })
    }

    fn literal(&mut self) -> Parsed<ExpressionKind> {
        let spelling = self.line.spelling(self.at);
        let kind = match self.next() {
            TokenKind::Number => {
                let number = spelling.parse().or_else(|_| spelling.replace(is_hidden, "").parse());
                ExpressionKind::Number(number.map_err(|_| self.error(Expected::Value))?)
            }
            TokenKind::Text => {
                let ends_line = self.at + 1 == self.line.code.len();
                ExpressionKind::Text(text_value(spelling, ends_line).into())
            }
            _ => return Err(self.error(Expected::Value)),
        };
        self.at += 1;
        self.height = 1;
        Ok(kind)
    }

    fn negation(&mut self, loosest: Level) -> Parsed<ExpressionKind> {
        self.at += 1;
        let operand = self.term(loosest)?;
        self.rise_above(self.height)?;
        Ok(ExpressionKind::Negate(Box::new(operand)))
    }

    fn bracketed(&mut self, loosest: Level) -> Parsed<ExpressionKind> {
        let opener = self.at;
        self.at += 1;
        let inner = self.expression(loosest, None)?;
        self.expect(TokenKind::CloseRound, Expected::Closer(opener))?;
        Ok(inner.kind)
    }

    fn member(&mut self, object: Name) -> Parsed<ExpressionKind> {
        let method = MemberName { object, member: self.name()? };
        let opener = self.at;
        if !self.accept(TokenKind::OpenRound) {
            self.height = 1;
            return Ok(ExpressionKind::Property(Box::new(method)));
        }
        let mut arguments = Vec::new();
        let mut tallest = 0;
        while !self.accept(TokenKind::CloseRound) {
            let next = self.next();
            let starts_value = next.is_value() || matches!(next, TokenKind::Minus | TokenKind::OpenRound);
            if !starts_value && (next == TokenKind::LineEnd || self.ended_value()) {
                return Err(self.error(Expected::Closer(opener)));
            }
            arguments.push(self.sum()?);
            tallest = tallest.max(self.height);
            // Commas are optional, and one may trail.
            self.accept(TokenKind::Comma);
        }
        self.rise_above(tallest)?;
        let brackets = self.span_since(opener);
        Ok(ExpressionKind::Call(Box::new(Call { method, arguments, brackets })))
    }

    fn ended_value(&self) -> bool {
        !matches!(self.line.kind(self.at - 1), TokenKind::Comma | TokenKind::OpenRound)
    }

    fn descend(&mut self) -> Parsed<()> {
        self.depth += 1;
        self.within(self.depth - 1)
    }

    /// Notes that a node was built over children as tall as `tallest`.
    fn rise_above(&mut self, tallest: usize) -> Parsed<()> {
        self.height = tallest + 1;
        self.within(tallest)
    }

    fn within(&self, nesting: usize) -> Parsed<()> {
        if nesting > MAX_NESTING { Err(self.error(Expected::LessNesting)) } else { Ok(()) }
    }
}

fn operator(kind: TokenKind) -> Option<(Operator, Level)> {
    Some(match kind {
        TokenKind::Or => (Operator::Or, Level::Or),
        TokenKind::And => (Operator::And, Level::And),
        TokenKind::Equal => (Operator::Equal, Level::Equality),
        TokenKind::NotEqual => (Operator::NotEqual, Level::Equality),
        TokenKind::Less => (Operator::Less, Level::Order),
        TokenKind::LessOrEqual => (Operator::LessOrEqual, Level::Order),
        TokenKind::Greater => (Operator::Greater, Level::Order),
        TokenKind::GreaterOrEqual => (Operator::GreaterOrEqual, Level::Order),
        TokenKind::Plus => (Operator::Add, Level::Sum),
        TokenKind::Minus => (Operator::Subtract, Level::Sum),
        TokenKind::Star => (Operator::Multiply, Level::Product),
        TokenKind::Slash => (Operator::Divide, Level::Product),
        _ => return None,
    })
}
