//! The fast node for a member of `Math`, with any numbers as its arguments.

use std::cell::Cell;
use std::rc::Rc;

use super::int::AnyInt;
use super::number::Numeric;
use crate::library::math;
use crate::machine::code::Call;
use crate::value::{Number, Value};

pub struct Formula {
    /// The way that needs no doubles, if there is one.
    on_ints: Option<Rc<AnyInt>>,
    on_doubles: fn(f64, f64) -> f64,
    arguments: [Option<Numeric>; 2],
    /// The last arguments and their result. `For d = 2 To Math.SquareRoot(n)` asks again on every pass.
    last: Cell<Option<([u64; 2], Number)>>,
}

impl Formula {
    pub fn new(call: &Call) -> Option<Self> {
        let ("Math", name, expressions) = call.parts() else {
            return None;
        };
        let (on_doubles, mut arguments) = (math::formula(name)?, [None, None]);
        for (argument, expression) in arguments.iter_mut().zip(expressions) {
            *argument = Some(Numeric::new(expression)?);
        }
        Some(Self { on_ints: call.fast_int.clone(), on_doubles, arguments, last: Cell::new(None) })
    }

    #[inline(never)]
    pub fn get(&self, variables: &[Value]) -> Option<Number> {
        if let Some(whole) = self.on_ints.as_ref().and_then(|node| node.inline(variables)) {
            return Some(whole.into());
        }
        let (first, second) = (self.argument(0, variables)?, self.argument(1, variables)?);
        let asked = [first.to_bits(), second.to_bits()];
        if let Some((arguments, result)) = self.last.get()
            && arguments[0] == asked[0]
            && arguments[1] == asked[1]
        {
            return Some(result);
        }
        let double = Some((self.on_doubles)(first, second)).filter(|double| double.is_finite())?;
        let result = Number::from_double(double).ok()?;
        self.last.set(Some((asked, result)));
        Some(result)
    }

    #[inline(always)]
    fn argument(&self, place: usize, variables: &[Value]) -> Option<f64> {
        match &self.arguments[place] {
            Some(argument) => Some(argument.get(variables)?.to_double()),
            None => Some(0.0),
        }
    }
}
