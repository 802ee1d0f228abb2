//! What the nodes for whole numbers and for conditions have in common.

use std::rc::Rc;

use super::scope::{Scope, Tier};
use crate::value::Value;

/// An expression that gives its result, or declines.
pub trait Node: 'static {
    type Output;
    fn get(&self, scope: Scope) -> Option<Self::Output>;
}

/// A [`Node`] of any type, with an entry for each tier.
pub trait AnyNode<Output> {
    fn inline(&self, variables: &[Value]) -> Option<Output>;
    fn general(&self, variables: &[Value]) -> Option<Output>;
}

impl<Known: Node> AnyNode<Known::Output> for Known {
    fn inline(&self, variables: &[Value]) -> Option<Known::Output> {
        self.get(Tier::Inline.on(variables))
    }

    fn general(&self, variables: &[Value]) -> Option<Known::Output> {
        self.get(Tier::General.on(variables))
    }
}

impl<Output> dyn AnyNode<Output> {
    #[inline(always)]
    fn enter(&self, scope: Scope) -> Option<Output> {
        match scope.tier {
            Tier::Inline => self.inline(scope.variables),
            Tier::General => self.general(scope.variables),
        }
    }
}

impl<Output: 'static> Node for Box<dyn AnyNode<Output>> {
    type Output = Output;

    #[inline(always)]
    fn get(&self, scope: Scope) -> Option<Output> {
        self.enter(scope)
    }
}

impl<Output: 'static> Node for Rc<dyn AnyNode<Output>> {
    type Output = Output;

    #[inline(always)]
    fn get(&self, scope: Scope) -> Option<Output> {
        self.enter(scope)
    }
}

struct Computed<Get>(Get);

impl<Output, Get: Fn(Scope) -> Option<Output> + 'static> Node for Computed<Get> {
    type Output = Output;

    #[inline(always)]
    fn get(&self, scope: Scope) -> Option<Output> {
        self.0(scope)
    }
}

pub fn node<Output>(get: impl Fn(Scope) -> Option<Output> + 'static) -> impl Node<Output = Output> {
    Computed(get)
}
