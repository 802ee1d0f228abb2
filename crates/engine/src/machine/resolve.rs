//! Turns the checker's symbols in expressions into slots and members' code.

use foldhash::HashMap;
use syntax::source::Span;
use syntax::tree::{self, ExpressionKind, MemberName, Name};

use super::code::{Call, Chain, Comparison, Element, Expression, Link, Operator, Slot};
use crate::check::Symbols;
use crate::library::{Member, MemberKind};
use crate::value::{Arithmetic, Value};

/// Its methods give `None` only for a tree that the checker would have refused.
pub struct Resolver<'a> {
    text: &'a str,
    symbols: &'a Symbols,
    /// By symbol. The main program's variables get theirs first, so that a debugger lists them first.
    slots: Vec<Option<Slot>>,
    /// Spellings by slot. A temporary's is empty.
    pub variables: Vec<String>,
    pub members: Vec<&'static Member>,
    /// Texts that are spelled alike are copies of one, which makes them quick to compare.
    literals: HashMap<&'a str, Value>,
}

impl<'a> Resolver<'a> {
    pub fn new(text: &'a str, symbols: &'a Symbols) -> Self {
        let slots = vec![None; symbols.variables.all().len()];
        Self { text, symbols, slots, variables: Vec::new(), members: Vec::new(), literals: HashMap::default() }
    }

    pub fn slot(&mut self, name: &Name) -> Option<Slot> {
        Some(*self.slots[self.symbols.variables.id(&name.key)?].get_or_insert_with(|| {
            self.variables.push(name.span.of(self.text).to_owned());
            self.variables.len() - 1
        }))
    }

    pub fn nameless_slot(&mut self) -> Slot {
        self.variables.push(String::new());
        self.variables.len() - 1
    }

    pub fn member(&mut self, name: &MemberName) -> Option<&'static Member> {
        let member = self.symbols.member(name)?;
        if !self.members.iter().any(|known| std::ptr::eq(*known, member)) {
            self.members.push(member);
        }
        Some(member)
    }

    pub fn call(&mut self, call: &'a tree::Call) -> Option<Call> {
        let member = self.member(&call.method)?;
        let MemberKind::Method { call: callable, parameters, .. } = member.kind else {
            return None;
        };
        let arguments = self.expressions(&call.arguments).filter(|arguments| arguments.len() == parameters.len())?;
        Some(Call { member, callable, arguments, span: call.span() })
    }

    pub fn element(&mut self, variable: &'a tree::Variable, span: Span) -> Option<Element> {
        Some(Element { array: self.slot(&variable.name)?, indices: self.expressions(&variable.indices)?, span })
    }

    pub fn expression(&mut self, expression: &'a tree::Expression) -> Option<Expression> {
        let span = expression.span;
        Some(match &expression.kind {
            ExpressionKind::Number(double) => {
                Value::from_double(*double).map_or(Expression::TooLarge(span), Expression::Constant)
            }
            ExpressionKind::Text(text) => {
                Expression::Constant(self.literals.entry(text).or_insert_with(|| Value::literal(text)).clone())
            }
            ExpressionKind::Variable(variable) if variable.indices.is_empty() => {
                Expression::Variable(self.slot(&variable.name)?)
            }
            ExpressionKind::Variable(variable) => Expression::Element(Box::new(self.element(variable, span)?)),
            ExpressionKind::Property(name) => {
                let member = self.member(name)?;
                let MemberKind::Property { get: callable, .. } = member.kind else {
                    return None;
                };
                Expression::Call(Box::new(Call { member, callable, arguments: Vec::new(), span }))
            }
            ExpressionKind::Call(call) => Expression::Call(Box::new(self.call(call)?)),
            ExpressionKind::Negate(operand) => negate(self.expression(operand)?, span),
            ExpressionKind::Chain(chain) => Expression::Chain(Box::new(self.chain(chain)?)),
            ExpressionKind::Missing => return None,
        })
    }

    fn expressions(&mut self, expressions: &'a [tree::Expression]) -> Option<Vec<Expression>> {
        expressions.iter().map(|expression| self.expression(expression)).collect()
    }

    fn chain(&mut self, chain: &'a tree::Chain) -> Option<Chain> {
        let first = self.expression(&chain.first)?;
        let links = chain.rest.iter().map(|link| {
            let span = chain.first.span.to(link.operand.span);
            Some(Link { operator: operator(link.operator), operand: self.expression(&link.operand)?, span })
        });
        Some(Chain { first, rest: links.collect::<Option<_>>()? })
    }
}

/// A negative literal becomes a constant.
fn negate(operand: Expression, span: Span) -> Expression {
    match &operand {
        Expression::Constant(value) if let Some(number) = value.as_number() => {
            Expression::Constant(number.negated().into())
        }
        _ => Expression::Negate(Box::new(operand), span),
    }
}

fn operator(operator: tree::Operator) -> Operator {
    match operator {
        tree::Operator::Or => Operator::Or,
        tree::Operator::And => Operator::And,
        tree::Operator::Equal => Operator::Equal,
        tree::Operator::NotEqual => Operator::NotEqual,
        tree::Operator::Less => Operator::Comparison(Comparison::Less),
        tree::Operator::LessOrEqual => Operator::Comparison(Comparison::LessOrEqual),
        tree::Operator::Greater => Operator::Comparison(Comparison::Greater),
        tree::Operator::GreaterOrEqual => Operator::Comparison(Comparison::GreaterOrEqual),
        tree::Operator::Add => Operator::ADD,
        tree::Operator::Subtract => Operator::Arithmetic(Arithmetic::Subtract),
        tree::Operator::Multiply => Operator::Arithmetic(Arithmetic::Multiply),
        tree::Operator::Divide => Operator::Arithmetic(Arithmetic::Divide),
    }
}
