//! The syntax tree.
//!
//! The parser limits how deep a tree can be, so walking one by recursion is safe. A run of
//! operators is one flat [`Chain`], and so adds no depth however long it is.

use super::typography::is_hidden;
use crate::source::Span;

/// A whole program. Subs stand among the main program's statements, never inside a block.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Tree {
    pub statements: Vec<Statement>,
}

/// A variable, sub, label, object or member. Its spelling is `span.of(text)`.
#[derive(Debug, Clone, PartialEq)]
pub struct Name {
    /// The same for all spellings of one name: see [`Name::key_of`].
    pub key: Box<str>,
    pub span: Span,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Statement {
    pub kind: StatementKind,
    /// The code on the statement's first line, without indentation or comment.
    pub span: Span,
}

#[derive(Debug, Clone, PartialEq)]
pub enum StatementKind {
    /// Also sets an event's handler, when `value` is a sub's bare name.
    Assign {
        target: Target,
        value: Expression,
    },
    CallMethod(Box<Call>),
    CallSub(Name),
    Goto(Name),
    Label(Name),
    If(If),
    While(Box<While>),
    For(Box<For>),
    Sub(Sub),
}

/// What stands left of an assignment's `=`.
#[derive(Debug, Clone, PartialEq)]
pub enum Target {
    Variable(Variable),
    /// A property or an event.
    Member(MemberName),
}

/// `name`, or an element of it: `name[i][j]`.
#[derive(Debug, Clone, PartialEq)]
pub struct Variable {
    pub name: Name,
    pub indices: Vec<Expression>,
}

/// `Object.Member`.
#[derive(Debug, Clone, PartialEq)]
pub struct MemberName {
    pub object: Name,
    pub member: Name,
}

/// `Object.Method(arguments)`.
#[derive(Debug, Clone, PartialEq)]
pub struct Call {
    pub method: MemberName,
    pub arguments: Vec<Expression>,
    /// From `(` to `)`.
    pub brackets: Span,
}

#[derive(Debug, Clone, PartialEq)]
pub struct If {
    /// The `If`, then each `ElseIf`.
    pub branches: Vec<Branch>,
    pub otherwise: Option<Else>,
    /// The `EndIf`.
    pub end: Span,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Branch {
    /// From `If` or `ElseIf` to `Then`.
    pub span: Span,
    pub condition: Expression,
    pub body: Vec<Statement>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Else {
    /// The word `Else`.
    pub span: Span,
    pub body: Vec<Statement>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct While {
    pub condition: Expression,
    pub body: Vec<Statement>,
    /// The `EndWhile`.
    pub end: Span,
}

#[derive(Debug, Clone, PartialEq)]
pub struct For {
    pub counter: Name,
    pub start: Expression,
    pub limit: Expression,
    pub step: Option<Expression>,
    pub body: Vec<Statement>,
    /// The `EndFor`.
    pub end: Span,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Sub {
    pub name: Name,
    pub body: Vec<Statement>,
    /// The `EndSub`.
    pub end: Span,
}

/// Round brackets leave no node of their own; they only widen the span.
#[derive(Debug, Clone, PartialEq)]
pub struct Expression {
    pub kind: ExpressionKind,
    pub span: Span,
}

#[derive(Debug, Clone, PartialEq)]
pub enum ExpressionKind {
    /// Literals pass through a double in Small Basic. Finite, unless there is a mistake.
    Number(f64),
    /// The value, with its quotes taken off.
    Text(Box<str>),
    Variable(Variable),
    Property(Box<MemberName>),
    Call(Box<Call>),
    Negate(Box<Expression>),
    Chain(Box<Chain>),
    /// Stands in for what could not be read. Only in a tree that has mistakes.
    Missing,
}

/// Operators of one precedence, applied from left to right: `a + b - c`.
#[derive(Debug, Clone, PartialEq)]
pub struct Chain {
    pub first: Expression,
    /// Never empty.
    pub rest: Vec<Link>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Link {
    pub operator: Operator,
    pub operator_span: Span,
    pub operand: Expression,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Name {
    /// `spelling` in lower case, one character for each visible character.
    pub fn key_of(spelling: &str) -> Box<str> {
        if spelling.is_ascii() {
            return spelling.to_ascii_lowercase().into();
        }
        let lower = |letter: char| letter.to_lowercase().next();
        let visible = spelling.chars().filter(|letter| !is_hidden(*letter));
        visible.filter_map(lower).collect()
    }
}

impl MemberName {
    pub fn span(&self) -> Span {
        self.object.span.to(self.member.span)
    }
}

impl Call {
    pub fn span(&self) -> Span {
        self.method.object.span.to(self.brackets)
    }
}

impl Expression {
    /// The name, if the expression is nothing else.
    pub fn bare_name(&self) -> Option<&Name> {
        match &self.kind {
            ExpressionKind::Variable(variable) if variable.indices.is_empty() => Some(&variable.name),
            _ => None,
        }
    }

    pub(super) fn missing(span: Span) -> Self {
        let kind = ExpressionKind::Missing;
        Self { kind, span }
    }
}
