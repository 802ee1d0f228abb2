//! What every compiled expression can do, and the simplest ones.

use std::hint::cold_path;

use super::expression::boxed;
use crate::machine::code::{Expression, Slot};
use crate::machine::runner::Runner;
use crate::value::{Scalar, Value};

pub trait Node: Sized + 'static {
    /// Whether it is a constant, a variable or an element.
    const IS_STORED: bool = false;

    /// The result, if it is a scalar that takes a few instructions and deserves no hint.
    #[inline(always)]
    fn peek(&self, _variables: &[Value]) -> Option<Scalar> {
        None
    }

    /// The result where it lies, if it is stored and deserves no hint. The next peek then knows where its keys are.
    #[inline(always)]
    fn locate<'a>(&'a self, _variables: &'a [Value]) -> Option<&'a Value> {
        None
    }

    /// The result, whatever it is, in the form of `Context::give`.
    fn eval(&self, runner: &mut Runner) -> Option<Scalar>;

    /// [`Self::eval`] as a function of its own.
    #[inline(always)]
    fn eval_alone(&self, runner: &mut Runner) -> Option<Scalar> {
        match self.peek(runner.variables) {
            None => eval_apart(self, runner),
            peeked => peeked,
        }
    }

    /// [`Self::peek`] as yes or no. A comparison has a way that makes no scalar.
    #[inline(always)]
    fn peek_truth(&self, variables: &[Value]) -> Option<bool> {
        self.peek(variables)?.as_truth()
    }

    /// The same for [`Self::eval`]. It may leave any result for the caller to judge.
    #[inline(always)]
    fn eval_truth(&self, runner: &mut Runner) -> Result<bool, Option<Scalar>> {
        Err(self.eval(runner))
    }

    /// Gives `None` after a fault.
    #[inline(always)]
    fn value(&self, runner: &mut Runner) -> Option<Value> {
        let result = self.eval(runner);
        runner.cx.take(result)
    }
}

/// A [`Node`] of any type.
pub trait AnyNode {
    fn call(&self, runner: &mut Runner) -> Option<Scalar>;
}

pub type BoxedNode = Box<dyn AnyNode>;

impl<Known: Node> AnyNode for Known {
    fn call(&self, runner: &mut Runner) -> Option<Scalar> {
        self.eval_alone(runner)
    }
}

/// Apart, so that peeking saves no registers.
#[inline(never)]
pub fn eval_apart(node: &impl Node, runner: &mut Runner) -> Option<Scalar> {
    node.eval(runner)
}

impl Node for BoxedNode {
    #[inline(always)]
    fn eval(&self, runner: &mut Runner) -> Option<Scalar> {
        (**self).call(runner)
    }
}

/// Receives a node whose type depends on the expression, and builds on it with no call between.
pub trait WithNode {
    type Output;
    fn with(self, node: impl Node) -> Self::Output;
}

pub struct Boxing;

impl WithNode for Boxing {
    type Output = BoxedNode;

    fn with(self, node: impl Node) -> BoxedNode {
        Box::new(node)
    }
}

impl Node for Scalar {
    const IS_STORED: bool = true;

    #[inline(always)]
    fn peek(&self, _: &[Value]) -> Option<Scalar> {
        Some(*self)
    }

    #[inline(always)]
    fn eval(&self, _: &mut Runner) -> Option<Scalar> {
        Some(*self)
    }
}

/// A variable or a constant. A constant's slot lies past all variables, so the check of bounds tells which.
pub struct Leaf {
    slot: Slot,
    constant: Value,
}

impl Leaf {
    pub fn new(expression: &Expression) -> Option<Self> {
        match expression {
            Expression::Constant(value) => Some(Self::constant(value)),
            Expression::Variable(slot) => Some(Self::variable(*slot)),
            _ => None,
        }
    }

    pub fn constant(value: &Value) -> Self {
        Self { slot: Slot::MAX, constant: value.clone() }
    }

    pub fn variable(slot: Slot) -> Self {
        Self { slot, constant: Value::UNSET }
    }

    #[inline(always)]
    pub fn find<'a>(&'a self, variables: &'a [Value]) -> &'a Value {
        variables.get(self.slot).unwrap_or_else(|| {
            // This keeps the choice a branch, which the load after it need not wait for.
            cold_path();
            &self.constant
        })
    }
}

impl Node for Leaf {
    const IS_STORED: bool = true;

    #[inline(always)]
    fn peek(&self, variables: &[Value]) -> Option<Scalar> {
        self.find(variables).as_scalar()
    }

    #[inline(always)]
    fn locate<'a>(&'a self, variables: &'a [Value]) -> Option<&'a Value> {
        Some(self.find(variables))
    }

    #[inline(always)]
    fn eval(&self, runner: &mut Runner) -> Option<Scalar> {
        #[inline(never)]
        fn copy(leaf: &Leaf, runner: &mut Runner) -> Option<Scalar> {
            runner.cx.give(leaf.find(runner.variables).clone())
        }
        self.peek(runner.variables).or_else(|| copy(self, runner))
    }

    #[inline(always)]
    fn value(&self, runner: &mut Runner) -> Option<Value> {
        Some(self.find(runner.variables).clone())
    }
}

/// One of several operands. A leaf is read where it lies, with no copy and no call.
pub enum Operand {
    Leaf(Leaf),
    Computed(BoxedNode),
}

impl Operand {
    pub fn new(expression: &Expression) -> Self {
        Leaf::new(expression).map_or_else(|| Self::Computed(boxed(expression)), Self::Leaf)
    }
}

impl Node for Operand {
    #[inline(always)]
    fn peek(&self, variables: &[Value]) -> Option<Scalar> {
        if let Self::Leaf(leaf) = self { leaf.peek(variables) } else { None }
    }

    #[inline(always)]
    fn eval(&self, runner: &mut Runner) -> Option<Scalar> {
        match self {
            Self::Leaf(leaf) => leaf.eval(runner),
            Self::Computed(node) => node.eval(runner),
        }
    }
}
