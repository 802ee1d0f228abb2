//! A checked program in the form that runs: names resolved, and each statement linked to the next.
//!
//! Expressions stay trees. Blocks are gone, because a `Goto` may land in the middle of one and a
//! lane must be able to stop after any statement.

use std::ops::Range;
use std::rc::Rc;

use foldhash::HashMap;
use syntax::source::{Source, Span};

use super::compiler::CompiledStep;
use crate::library::{Callable, Effects, Extension, Member};
use crate::value::{Arithmetic, Value};
use crate::world::hints::Intent;
use crate::world::{Compat, Event};

/// A variable's place among the machine's values.
pub type Slot = usize;
/// A statement's place in [`Code::steps`].
pub type Address = usize;

pub struct Code {
    pub(super) source: Source,
    /// The version that a comment in it declares.
    pub(super) compat: Option<Compat>,
    pub(super) intent: Rc<Intent>,
    /// The main program starts at 0.
    pub(super) steps: Vec<Step>,
    /// The same steps by address, as they are run. After them come the parts that some of them have.
    pub(super) compiled_steps: Vec<CompiledStep>,
    /// Each variable as it is first spelled, by slot.
    pub(super) variables: Vec<String>,
    /// The slots that hold half-finished work. Each lane has its own values for them.
    pub(super) temporaries: Vec<Slot>,
    pub(super) subs: Vec<Sub>,
    /// Where each sub starts, and each variable's slot, by the key of its name. A member finds them so while running.
    pub(super) entries: HashMap<Box<str>, Address>,
    pub(super) slots: HashMap<Box<str>, Slot>,
    /// Every member that the program mentions.
    pub(super) members: Vec<&'static Member>,
    /// The extension that has any of them.
    pub(super) extension: Option<&'static Extension>,
}

pub struct Sub {
    pub name: String,
    pub steps: Range<Address>,
}

/// One statement, or one part of a statement that may have to wait in the middle.
pub struct Step {
    pub action: Action,
    pub next: Address,
    pub span: Span,
    /// Whether a debugger may stop here. Later parts of a statement are not places to stop.
    pub starts_statement: bool,
}

pub enum Action {
    Assign(Slot, Expression),
    Store(Element, Expression),
    /// A call on its own, the only kind that may wait. Its result can be kept in a slot.
    Call(Call, Option<Slot>),
    /// Goes on if the condition holds, and else to the address.
    Branch(Expression, Address),
    /// Tests a `For`'s counter before the first pass.
    EnterLoop(Loop),
    /// Steps the counter and tests it again.
    RepeatLoop(Loop),
    /// Only goes on: a `Goto`.
    Jump,
    CallSub(Address),
    Return,
    SetHandler(Event, Address),
    /// The end of the main program.
    Finish,
}

/// A `For`. The step's `next` is its body.
#[derive(Clone)]
pub struct Loop {
    pub counter: Slot,
    pub limit: Expression,
    pub step: Expression,
    pub exit: Address,
    /// It has no body, so it can only be there to waste time.
    pub is_empty: bool,
}

#[derive(Clone)]
pub enum Expression {
    Constant(Value),
    /// A literal of 2^96 or more, which fails only when it is reached.
    TooLarge(Span),
    Variable(Slot),
    Element(Box<Element>),
    Call(Box<Call>),
    Negate(Box<Expression>, Span),
    Chain(Box<Chain>),
}

#[derive(Clone)]
pub struct Element {
    pub array: Slot,
    /// Never empty.
    pub indices: Vec<Expression>,
    pub span: Span,
}

/// A method, or reading or setting a property.
#[derive(Clone)]
pub struct Call {
    pub member: &'static Member,
    pub callable: Callable,
    pub arguments: Vec<Expression>,
    pub span: Span,
}

/// Operators of one precedence, applied from left to right.
#[derive(Clone)]
pub struct Chain {
    pub first: Expression,
    pub rest: Vec<Link>,
}

#[derive(Clone)]
pub struct Link {
    pub operator: Operator,
    pub operand: Expression,
    /// From the chain's start to the end of this operand.
    pub span: Span,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Arithmetic(Arithmetic),
    Comparison(Comparison),
    Equal,
    NotEqual,
    And,
    Or,
}

impl Operator {
    pub const ADD: Self = Self::Arithmetic(Arithmetic::Add);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Comparison {
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl Comparison {
    #[inline(always)]
    pub fn holds<Compared: PartialOrd>(self, left: Compared, right: Compared) -> bool {
        match self {
            Self::Less => left < right,
            Self::LessOrEqual => left <= right,
            Self::Greater => left > right,
            Self::GreaterOrEqual => left >= right,
        }
    }
}

impl Code {
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Whether the program mentions a member with any of these effects.
    pub fn has_any(&self, effects: Effects) -> bool {
        self.members.iter().any(|member| member.effects.intersects(effects))
    }

    pub fn uses_graphics(&self) -> bool {
        self.has_any(Effects::GRAPHICS_WINDOW)
    }

    /// The sub that `address` lies in, unless it is in the main program.
    pub(super) fn sub_at(&self, address: Address) -> Option<&Sub> {
        self.subs
            .get(self.subs.partition_point(|sub| sub.steps.end <= address))
            .filter(|sub| sub.steps.contains(&address))
    }
}

impl Action {
    /// The expressions that this evaluates.
    pub fn expressions(&self) -> Vec<&Expression> {
        match self {
            Self::Assign(_, value) | Self::Branch(value, _) => vec![value],
            Self::Store(element, value) => element.indices.iter().chain([value]).collect(),
            Self::Call(call, _) => call.arguments.iter().collect(),
            Self::EnterLoop(head) | Self::RepeatLoop(head) => vec![&head.limit, &head.step],
            Self::Jump | Self::CallSub(_) | Self::Return | Self::SetHandler(..) | Self::Finish => Vec::new(),
        }
    }
}

impl Expression {
    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Constant(_) | Self::TooLarge(_) | Self::Variable(_) => Vec::new(),
            Self::Element(element) => element.indices.iter().collect(),
            Self::Call(call) => call.arguments.iter().collect(),
            Self::Negate(operand, _) => vec![operand],
            Self::Chain(chain) => {
                [&chain.first].into_iter().chain(chain.rest.iter().map(|link| &link.operand)).collect()
            }
        }
    }

    /// Whether it is a literal that is no number, so that `+` joins it.
    pub fn is_word(&self) -> bool {
        matches!(self, Self::Constant(text) if text.as_number().is_none())
    }

    /// Whether evaluating it changes nothing, and gives the same result twice running.
    pub fn is_pure(&self) -> bool {
        !self.has_call(|callable| !callable.is_pure)
    }

    pub fn may_wait(&self) -> bool {
        self.has_call(|callable| callable.may_wait)
    }

    fn has_call(&self, test: fn(Callable) -> bool) -> bool {
        matches!(self, Self::Call(call) if test(call.callable)) || self.parts().iter().any(|part| part.has_call(test))
    }
}
