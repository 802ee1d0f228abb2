//! Nodes with two operands: operators, and members that have a shortcut.

use syntax::source::Span;

use super::call::Callee;
use super::concat::Concat;
use super::expression::with_operand;
use super::node::{AnyNode, Boxing, Node, Operand, WithNode, eval_apart};
use super::operation::{Add, Divide, Equality, Join, Multiply, Operation, Order, Subtract};
use crate::library::{Context, Shortcut};
use crate::machine::code::{self, Call, Chain, Comparison, Expression, Operator};
use crate::machine::evaluate::{binary, plus_joins};
use crate::machine::runner::Runner;
use crate::value::{Arithmetic, End, Scalar, Value};

pub struct Binary<Left, Right, Op> {
    pub left: Left,
    pub right: Right,
    pub link: Link<Op>,
}

/// An operation, and what stands behind it.
pub struct Link<Op> {
    operation: Op,
    meaning: Box<Meaning>,
}

/// What an operation stands for.
pub enum Meaning {
    Operator(Operator, Span),
    /// The member, given both operands.
    Call(Callee),
    /// The member, given their quotient.
    CallOnQuotient(Callee, Span),
}

impl<Left: Node, Right: Node, Op: Operation> Node for Binary<Left, Right, Op> {
    #[inline(always)]
    fn peek(&self, variables: &[Value]) -> Option<Scalar> {
        self.link.operation.inline(self.left.peek(variables)?, self.right.peek(variables)?)
    }

    #[inline(always)]
    fn eval(&self, runner: &mut Runner) -> Option<Scalar> {
        self.link.apply(self.left.eval(runner), &self.right, runner)
    }

    /// Operands that could be peeked at are not read again.
    #[inline(always)]
    fn eval_alone(&self, runner: &mut Runner) -> Option<Scalar> {
        let Some((left, right)) =
            self.left.peek(runner.variables).and_then(|left| Some((left, self.right.peek(runner.variables)?)))
        else {
            return eval_apart(self, runner);
        };
        self.link.operation.inline(left, right).or_else(|| self.link.outline(left, right, runner))
    }

    #[inline(always)]
    fn peek_truth(&self, variables: &[Value]) -> Option<bool> {
        self.link.operation.test(self.left.peek(variables)?, self.right.peek(variables)?)
    }

    #[inline(always)]
    fn eval_truth(&self, runner: &mut Runner) -> Result<bool, Option<Scalar>> {
        if let Some(wanted) = self.link.operation.wanted_equality()
            && let Some(is_equal) = self.equals_in_place(runner.variables)
        {
            cov_mark::hit!(compared_in_place);
            runner.cx.watch_traffic();
            return Ok(is_equal == wanted);
        }
        self.link.try_with(Op::test, self.left.eval(runner), &self.right, runner)
    }
}

impl<Left: Node, Right: Node, Op> Binary<Left, Right, Op> {
    /// Any two stored values can be compared where they lie.
    #[inline(always)]
    fn equals_in_place(&self, variables: &[Value]) -> Option<bool> {
        let left = Right::IS_STORED.then(|| self.left.locate(variables))??;
        match self.right.locate(variables) {
            Some(right) => Some(left.equals(right)),
            None => Some(left.equals(&self.right.peek(variables)?.into())),
        }
    }
}

impl<Op: Operation> Link<Op> {
    pub fn new(operation: Op, meaning: Meaning) -> Self {
        Self { operation, meaning: Box::new(meaning) }
    }

    #[inline(always)]
    fn apply(&self, left: Option<Scalar>, right: &impl Node, runner: &mut Runner) -> Option<Scalar> {
        self.try_with(Op::inline, left, right, runner).map_or_else(|given| given, Some)
    }

    /// The result of the inline way, or else what a longer one gave.
    #[inline(always)]
    fn try_with<Inline>(
        &self,
        inline: impl FnOnce(&Op, Scalar, Scalar) -> Option<Inline>,
        left: Option<Scalar>,
        right: &impl Node,
        runner: &mut Runner,
    ) -> Result<Inline, Option<Scalar>> {
        let Some(left) = left else {
            return Err(self.meaning.after_left(right, runner));
        };
        let Some(right) = right.eval(runner) else {
            return Err(self.meaning.after_right(left, runner));
        };
        inline(&self.operation, left, right).ok_or_else(|| self.outline(left, right, runner))
    }

    #[inline(never)]
    fn outline(&self, left: Scalar, right: Scalar, runner: &mut Runner) -> Option<Scalar> {
        self.operation.outline(left, right).or_else(|| self.meaning.on_scalars(left, right, runner))
    }
}

impl Meaning {
    pub fn call(call: &Call) -> Self {
        Self::Call(Callee::new(call))
    }

    #[inline(never)]
    fn after_left(&self, right: &dyn AnyNode, runner: &mut Runner) -> Option<Scalar> {
        let mut left = Value::Heap(runner.cx.take_heap()?);
        let right = right.call(runner);
        let right = runner.cx.take(right)?;
        // What a row of `+` signs has put together so far is held by nothing else.
        if left.is_unshared()
            && self.joins(&left, &right)
            && !right.outgrows(&left)
            && left.grow(End::Back, &right).is_some()
        {
            return runner.cx.give_after_work(Ok(left));
        }
        self.apply(&left, &right, &mut runner.cx)
    }

    #[inline(never)]
    fn after_right(&self, left: Scalar, runner: &mut Runner) -> Option<Scalar> {
        self.apply(&left.into(), &Value::Heap(runner.cx.take_heap()?), &mut runner.cx)
    }

    #[inline(never)]
    fn on_scalars(&self, left: Scalar, right: Scalar, runner: &mut Runner) -> Option<Scalar> {
        #[inline(never)]
        fn apply(meaning: &Meaning, left: Scalar, right: Scalar, runner: &mut Runner) -> Option<Scalar> {
            meaning.apply(&left.into(), &right.into(), &mut runner.cx)
        }
        if matches!(self, Self::Operator(Operator::ADD, _))
            && !(left.may_be_numeric() && right.may_be_numeric())
            && let Some(joined) = left.join(right)
        {
            cov_mark::hit!(joined_scalars);
            return Some(joined);
        }
        apply(self, left, right, runner)
    }

    #[inline(always)]
    pub fn joins(&self, one: &Value, other: &Value) -> bool {
        match self {
            Self::Operator(Operator::ADD, _) => plus_joins(one, other),
            Self::Call(callee) => matches!(callee.shortcut(), Some(Shortcut::Joins)),
            _ => false,
        }
    }

    #[inline(never)]
    pub fn apply(&self, left: &Value, right: &Value, cx: &mut Context) -> Option<Scalar> {
        cov_mark::hit!(plain_operator);
        match self {
            Self::Operator(operator, span) => {
                let result = binary(*operator, left, right, *span, cx);
                cx.give_after_work(result)
            }
            Self::Call(callee) => callee.call(&[left, right], cx),
            Self::CallOnQuotient(callee, span) => {
                match binary(Operator::Arithmetic(Arithmetic::Divide), left, right, *span, cx) {
                    Ok(quotient) => callee.call(&[&quotient], cx),
                    Err(fault) => cx.fail(fault),
                }
            }
        }
    }
}

/// A chain as a loop, so that no tree of nodes is much deeper than the source's.
struct Fold {
    first: Operand,
    rest: Box<[(Link<Operator>, Operand)]>,
}

impl Fold {
    fn new(chain: &Chain) -> Self {
        let link = |link: &code::Link| (operator(link.operator, link), Operand::new(&link.operand));
        Self { first: Operand::new(&chain.first), rest: chain.rest.iter().map(link).collect() }
    }
}

impl Node for Fold {
    #[inline(never)]
    fn eval(&self, runner: &mut Runner) -> Option<Scalar> {
        let first = self.first.eval(runner);
        self.rest.iter().fold(first, |left, (link, right)| link.apply(left, right, runner))
    }
}

fn operator<Op: Operation>(operation: Op, link: &code::Link) -> Link<Op> {
    Link::new(operation, Meaning::Operator(link.operator, link.span))
}

pub fn arithmetic<Then: WithNode>(chain: &Chain, then: Then) -> Then::Output {
    match &chain.rest[..] {
        [only] if only.operator == Operator::ADD && (chain.first.is_word() || only.operand.is_word()) => {
            with_operand!(&chain.first, [leaf], |left| pair(left, &only.operand, operator(Join, only), then))
        }
        [only] => with_operand!(&chain.first, [leaf, item, cell], |left| extend(left, only, then)),
        _ if let Some(concat) = Concat::new(chain) => then.with(concat),
        [second, last] => {
            let start = with_operand!(&chain.first, [leaf, item, cell], |left| extend(left, second, Boxing));
            extend(start, last, then)
        }
        _ => then.with(Fold::new(chain)),
    }
}

fn extend<Then: WithNode>(left: impl Node, link: &code::Link, then: Then) -> Then::Output {
    let right = &link.operand;
    match link.operator {
        Operator::ADD => pair(left, right, operator(Add, link), then),
        Operator::Arithmetic(Arithmetic::Subtract) => pair(left, right, operator(Subtract, link), then),
        Operator::Arithmetic(Arithmetic::Multiply) => pair(left, right, operator(Multiply, link), then),
        _ => pair(left, right, operator(Divide, link), then),
    }
}

pub fn comparison<Then: WithNode>(chain: &Chain, then: Then) -> Then::Output {
    let [link] = &chain.rest[..] else {
        return then.with(Fold::new(chain));
    };
    let right = &link.operand;
    with_operand!(&chain.first, [leaf, item, cell], |left| match link.operator {
        Operator::Comparison(order @ (Comparison::Less | Comparison::GreaterOrEqual)) => {
            pair(left, right, operator(Order::<true> { wanted: order == Comparison::Less }, link), then)
        }
        Operator::Comparison(order) => {
            pair(left, right, operator(Order::<false> { wanted: order == Comparison::Greater }, link), then)
        }
        equality => pair(left, right, operator(Equality { wanted: equality == Operator::Equal }, link), then),
    })
}

fn pair<Then: WithNode>(left: impl Node, right: &Expression, link: Link<impl Operation>, then: Then) -> Then::Output {
    with_operand!(right, [scalar, leaf, item], |right| then.with(Binary { left, right, link }))
}
