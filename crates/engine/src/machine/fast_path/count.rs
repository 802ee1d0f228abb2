//! Fast nodes that start a `For` or go round it again.

use std::hint::cold_path;

use super::int::{self, IntNode, with_simple_int};
use super::number::Numeric;
use super::scope::Tier;
use super::step::{BoxedStatement, statement};
use crate::machine::code::{Expression, Loop, Slot};
use crate::value::Value;

pub fn build<const ADVANCES: bool>(head: &Loop) -> Option<BoxedStatement> {
    // The limit and the step are read before the counter moves, so they must not depend on it.
    if reads(&head.limit, head.counter) || reads(&head.step, head.counter) {
        return None;
    }
    let (limit, step) = (Numeric::new(&head.limit)?, Numeric::new(&head.step)?);
    let count = Count::<ADVANCES> { counter: head.counter, limit, step };
    if int::boxed(&head.limit).and(int::boxed(&head.step)).is_none() {
        return Some(inlined!(statement, |variables, tier| tier.if_general().and_then(|()| count.run(variables))));
    }
    with_simple_int!(&head.limit, |limit| match &head.step {
        Expression::Constant(Value::Int(1)) => count.in_wholes(limit, int::One),
        step => with_simple_int!(step, |step| count.in_wholes(limit, step))?,
    })
}

fn reads(expression: &Expression, slot: Slot) -> bool {
    match expression {
        Expression::Variable(read) => *read == slot,
        Expression::Element(element) if element.array == slot => true,
        _ => expression.parts().iter().any(|part| reads(part, slot)),
    }
}

/// The statement in the general tier, with any numbers.
struct Count<const ADVANCES: bool> {
    counter: Slot,
    limit: Numeric,
    step: Numeric,
}

impl<const ADVANCES: bool> Count<ADVANCES> {
    fn in_wholes(self, limit: impl IntNode, step: impl IntNode) -> BoxedStatement {
        inlined!(statement, |variables, tier| {
            if tier == Tier::General {
                return self.run(variables);
            }
            let (limit, step) = (limit.get(tier.on(variables))?, step.get(tier.on(variables))?);
            let Value::Int(count) = variables.get_mut(self.counter)? else {
                return None;
            };
            if ADVANCES {
                *count = count.checked_add(step)?;
            }
            if step < 0 {
                cold_path();
                return Some(*count >= limit);
            }
            Some(*count <= limit)
        })
    }

    #[inline(never)]
    fn run(&self, variables: &mut [Value]) -> Option<bool> {
        let (limit, step) = (self.limit.get(variables)?, self.step.get(variables)?);
        let counter = variables.get_mut(self.counter)?;
        let mut count = counter.as_number()?;
        if ADVANCES {
            count = count.plus(step)?;
            counter.set_number(count);
        }
        Some(if step.is_negative() { count >= limit } else { count <= limit })
    }
}
