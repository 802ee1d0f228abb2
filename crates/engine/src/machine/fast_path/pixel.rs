//! Fast nodes for `SetPixel` and `GetPixel`, whose own work is far less than that of a plain call.

use std::cell::Cell;
use std::hint::cold_path;

use paint::Pixel;

use super::int::{self, IntNode};
use super::place::{Place, with_place};
use super::scope::{Scope, Tier};
use super::step::{BoxedStatement, CompiledStatement, CompiledStep, Halt};
use crate::machine::code::{Call, Expression, Link, Operator, Slot};
use crate::machine::execute::Runner;
use crate::value::Value;
use crate::world::clock::Fuel;
use crate::world::color::{Color, HexCode};

/// Evaluates `$body` with `$node` as the node for an x and a y: one copy for variables, one for all else.
macro_rules! with_point {
    ($x:expr, $y:expr, |$node:ident| $body:expr) => {
        if let (Expression::Variable(x), Expression::Variable(y)) = ($x, $y) {
            let $node = (int::Variable(*x), int::Variable(*y));
            $body
        } else {
            let $node = (int::boxed($x)?, int::boxed($y)?);
            $body
        }
    };
}

/// `GraphicsWindow.SetPixel(x, y, color)`
pub fn set(call: &Call) -> Option<BoxedStatement> {
    let ("GraphicsWindow", "SetPixel", [x, y, color]) = call.parts() else {
        return None;
    };
    let (last_word, last_pixel) = (Cell::new((7, Color::BLACK.code())), Cell::new(Color::BLACK.pixel()));
    with_point!(x, y, |point| with_place!(color, |color| Box::new(Set { point, color, last_word, last_pixel })
        as BoxedStatement))
}

/// `color = GraphicsWindow.GetPixel(x, y)`
pub fn assign(slot: Slot, value: &Expression) -> Option<BoxedStatement> {
    let (x, y) = point_read_by(value)?;
    let keep = move |color: Color, variables: &mut [Value]| {
        variables.get_mut(slot)?.overwrite(|| color.into()).and(Some(true))
    };
    with_point!(x, y, |point| Some(get(point, keep)))
}

/// `If GraphicsWindow.GetPixel(x, y) = color Then`
pub fn branch(condition: &Expression) -> Option<BoxedStatement> {
    let Expression::Chain(chain) = condition else {
        return None;
    };
    let [Link { operator: operator @ (Operator::Equal | Operator::NotEqual), operand, .. }] = &chain.rest[..] else {
        return None;
    };
    let ((x, y), wanted) = (point_read_by(&chain.first)?, *operator == Operator::Equal);
    with_point!(x, y, |point| with_place!(operand, |other| get(
        point,
        #[inline(always)]
        move |color, variables| {
            let other = other.find(Tier::General.on(variables))?;
            Some(matches!(other, Value::InlineText { length: 7, units } if color.has_code(units)) == wanted)
        }
    )))
}

fn point_read_by(expression: &Expression) -> Option<(&Expression, &Expression)> {
    match expression {
        Expression::Call(call) if let ("GraphicsWindow", "GetPixel", [x, y]) = call.parts() => Some((x, y)),
        _ => None,
    }
}

trait PixelCoordinates: 'static {
    fn get(&self, scope: Scope) -> Option<(i32, i32)>;
}

impl<Coordinate: IntNode> PixelCoordinates for (Coordinate, Coordinate) {
    #[inline(always)]
    fn get(&self, scope: Scope) -> Option<(i32, i32)> {
        Some((self.0.get(scope)?.try_into().ok()?, self.1.get(scope)?.try_into().ok()?))
    }
}

struct Set<At, Paint> {
    point: At,
    color: Paint,
    /// The color that was used last, as the program spelled it and ready for painting.
    last_word: Cell<(u8, HexCode)>,
    last_pixel: Cell<Pixel>,
}

impl<At: PixelCoordinates, Paint: Place> Set<At, Paint> {
    /// Declines unless the color is the last one.
    #[inline(always)]
    fn paint(&self, runner: &mut Runner) -> Option<()> {
        let (scope, graphics) = (Tier::General.on(runner.variables), &mut runner.cx.world.graphics);
        let (last_length, last_units) = self.last_word.get();
        match self.color.find(scope)? {
            Value::InlineText { length, units } if *length == last_length && *units == last_units => {}
            _ => return None,
        }
        let (x, y) = self.point.get(scope)?;
        graphics.window.open();
        graphics.set_pixel_in_place(x, y, self.last_pixel.get())
    }

    #[inline(never)]
    fn paint_in_new_color(&self, runner: &mut Runner) -> Option<()> {
        let scope = Tier::General.on(runner.variables);
        let Value::InlineText { length, units } = self.color.find(scope)? else {
            return None;
        };
        // If the color was not what stopped it, the plain way will have to read that anyway.
        if self.last_word.get() == (*length, *units) || self.point.get(scope).is_none() {
            return None;
        }
        self.last_pixel.set(Color::read(&units[..usize::from(*length)])?.pixel());
        self.last_word.set((*length, *units));
        self.paint(runner)
    }

    #[inline(never)]
    fn run_again(&self, runner: &mut Runner, step: &CompiledStep, fuel: Fuel) -> Halt {
        if self.paint_in_new_color(runner).is_some() {
            step.go_on_after_change(runner, fuel)
        } else {
            step.decline(runner, fuel)
        }
    }
}

impl<At: PixelCoordinates, Paint: Place> CompiledStatement for Set<At, Paint> {
    fn run(&self, runner: &mut Runner, step: &CompiledStep, fuel: Fuel) -> Halt {
        if self.paint(runner).is_none() {
            cold_path();
            return self.run_again(runner, step, fuel);
        }
        step.go_on_after_change(runner, fuel)
    }
}

/// A statement that reads a pixel, then uses its color and tells whether its test held.
fn get(point: impl PixelCoordinates, then: impl Fn(Color, &mut [Value]) -> Option<bool> + 'static) -> BoxedStatement {
    Box::new(Get { point, then })
}

struct Get<At, Then> {
    point: At,
    then: Then,
}

impl<At: PixelCoordinates, Then: Fn(Color, &mut [Value]) -> Option<bool>> CompiledStatement for Get<At, Then> {
    fn run(&self, runner: &mut Runner, step: &CompiledStep, fuel: Fuel) -> Halt {
        let Some((x, y)) = self.point.get(Tier::General.on(runner.variables)) else {
            return step.decline(runner, fuel);
        };
        let graphics = &mut runner.cx.world.graphics;
        graphics.window.open();
        step.go_on((self.then)(graphics.pixel(x, y), runner.variables), runner, fuel)
    }
}
