//! Fast nodes that write in the TextWindow, with no value made for the line on its way.

use std::cell::Cell;

use super::concat::{self, short_value};
use super::operand::Operand;
use super::step::{BoxedStatement, CompiledStatement, CompiledStep, Halt};
use crate::machine::code::{Call, Expression};
use crate::machine::execute::Runner;
use crate::value::Value;
use crate::world::clock::Fuel;

pub fn build(call: &Call) -> Option<BoxedStatement> {
    let ("TextWindow", name @ ("Write" | "WriteLine"), [data]) = call.parts() else {
        return None;
    };
    let parts = concat::parts(data).unwrap_or_else(|| vec![data]);
    let parts = parts.into_iter().map(Part::new).collect::<Option<_>>()?;
    Some(Box::new(Write { parts, ends_line: name == "WriteLine", draft: Cell::default() }))
}

struct Write {
    parts: Box<[Part]>,
    ends_line: bool,
    /// Kept between runs, so that it needs no new memory.
    draft: Cell<String>,
}

enum Part {
    Fixed(String),
    Varying(Operand),
}

impl Part {
    fn new(expression: &Expression) -> Option<Self> {
        Some(match expression {
            Expression::Constant(value) => Self::Fixed(String::from_utf16(&value.units().ok()?).ok()?),
            _ => Self::Varying(Operand::new(expression)?),
        })
    }

    /// Declines half of a surrogate pair, whose other half may be in the next part.
    fn append_to(&self, text: &mut String, variables: &[Value]) -> Option<()> {
        match self {
            Self::Fixed(fixed) => text.push_str(fixed),
            Self::Varying(operand) => match short_value(operand, variables, &mut Value::Unset)? {
                Value::Int(whole) => text.push_str(itoa::Buffer::new().format(*whole)),
                other => {
                    for character in char::decode_utf16(other.units().ok()?.iter().copied()) {
                        text.push(character.ok()?);
                    }
                }
            },
        }
        Some(())
    }
}

impl Write {
    /// Apart from `run`, whose last call would not become a jump with values of its own to drop.
    #[inline(never)]
    fn write(&self, runner: &mut Runner) -> Option<()> {
        let mut text = self.draft.take();
        text.clear();
        self.parts.iter().try_for_each(|part| part.append_to(&mut text, runner.variables))?;
        if self.ends_line {
            text.push('\n');
        }
        runner.cx.world.console.write(&text, runner.cx.host);
        self.draft.set(text);
        Some(())
    }
}

impl CompiledStatement for Write {
    fn run(&self, runner: &mut Runner, step: &CompiledStep, fuel: Fuel) -> Halt {
        if !runner.cx.world.console.visible || runner.cx.world.is_out_of_memory() || self.write(runner).is_none() {
            return step.decline(runner, fuel);
        }
        step.go_on_after_change(runner, fuel)
    }
}
