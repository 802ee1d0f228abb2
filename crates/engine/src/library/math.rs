//! The Math object. It works in doubles, so every result has at most 15 digits.

use std::cmp::Ordering;
use std::f64::consts::PI;

use super::{Context, Fault, IntoResult, object};
use crate::value::{Number, NumberError, Scalar, Value, is_exact_int};
use crate::world::random::ImpossibleRandom;

/// A result that may be undefined, which gives 0, or infinite, which gives the largest number.
struct Double(f64);

fn short_abs(number: Number) -> Option<Number> {
    let number = number.as_if_double()?;
    Some(if number.is_negative() { number.negated() } else { number })
}

/// The one of two that stands in this order to the other.
#[inline(always)]
fn pick(one: Number, order: Ordering, other: Number) -> Option<Number> {
    let (one, other) = (one.as_if_double()?, other.as_if_double()?);
    let (left, right) = Scalar::from(one).ratio_to(other.into())?;
    Some(if left.cmp(&right) == order { one } else { other })
}

fn int_remainder(dividend: Number, divisor: Number) -> Option<Number> {
    let (dividend, divisor) = (dividend.as_int()?, divisor.as_int()?);
    Some(Number::from(match (u32::try_from(dividend), u32::try_from(divisor)) {
        // Many processors divide 32 bits much sooner than 64.
        (Ok(dividend), Ok(divisor)) => dividend.checked_rem(divisor)?.into(),
        _ => dividend.checked_rem(divisor).filter(|_| is_exact_int(dividend) && is_exact_int(divisor))?,
    }))
}

/// `dividend % divisor`. A whole divisor takes one division, where the general way goes bit by bit.
fn modulo(dividend: f64, divisor: f64) -> f64 {
    let (whole, by) = (dividend as i64, divisor as i64);
    if is_exact_int(whole) && is_exact_int(by) && by > 0 && by as f64 == divisor {
        return (whole % by) as f64 + (dividend - whole as f64);
    }
    dividend % divisor
}

fn int_power(base: Number, exponent: Number) -> Option<Number> {
    let power = base.as_int()?.checked_pow(exponent.as_int()?.try_into().ok()?)?;
    is_exact_int(power).then(|| power.into())
}

fn round_to_even(dividend: i64, divisor: i64) -> i64 {
    let floor = dividend.div_euclid(divisor);
    floor + i64::from(2 * dividend.rem_euclid(divisor) + (floor & 1) > divisor)
}

impl IntoResult for Double {
    #[inline(always)]
    fn deliver(self, cx: &mut Context) -> Result<Value, Fault> {
        if self.0.is_finite() {
            return self.0.deliver(cx);
        }
        Ok(match self.0 {
            f64::INFINITY => Number::MAX.into(),
            f64::NEG_INFINITY => Number::MAX.negated().into(),
            _ => Value::int(0),
        })
    }
}

/// Rounding, powers, angles and random numbers.
#[object]
impl Math {
    /// The number pi, about 3.14: how many times a circle's width fits around it.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine("Around the circle: " + Math.Pi * 10)
    /// ~~~
    #[get(Pi)]
    fn pi() -> Double {
        Double(PI)
    }

    /// Gives the number without its minus sign.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Math.Abs(-7))
    /// ~~~
    #[method(Abs, shortcut = OnNumber(short_abs))]
    fn abs(
        /// The number to work on.
        number: f64,
    ) -> Double {
        Double(number.abs())
    }

    /// Rounds up to a whole number, so 2.1 becomes 3.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Math.Ceiling(2.1))
    /// ~~~
    #[method(Ceiling, shortcut = Rounds(|dividend, divisor| -(-dividend).div_euclid(divisor)))]
    fn ceiling(
        /// The number to work on.
        number: f64,
    ) -> Double {
        Double(number.ceil())
    }

    /// Rounds down to a whole number, so 2.9 becomes 2.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Math.Floor(2.9))
    /// ~~~
    #[method(Floor, shortcut = Rounds(i64::div_euclid))]
    fn floor(
        /// The number to work on.
        number: f64,
    ) -> Double {
        Double(number.floor())
    }

    /// Rounds to the nearest whole number. A half goes to the even neighbor, so 1.5 and 2.5 both
    /// become 2.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Math.Round(2.7))
    /// ~~~
    #[method(Round, shortcut = Rounds(round_to_even))]
    fn round(
        /// The number to work on.
        number: f64,
    ) -> Double {
        Double(number.round_ties_even())
    }

    /// Gives the larger of two numbers.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Math.Max(3, 8))
    /// ~~~
    #[method(Max, shortcut = OnNumbers(|one, other| pick(one, Ordering::Greater, other)))]
    fn max(
        /// One number.
        number1: f64,
        /// The other number.
        number2: f64,
    ) -> Double {
        Double(number1.max(number2))
    }

    /// Gives the smaller of two numbers.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Math.Min(3, 8))
    /// ~~~
    #[method(Min, shortcut = OnNumbers(|one, other| pick(one, Ordering::Less, other)))]
    fn min(
        /// One number.
        number1: f64,
        /// The other number.
        number2: f64,
    ) -> Double {
        Double(number1.min(number2))
    }

    /// Multiplies a number by itself. The exponent says how many copies, so 2 to the power 3 is 2 *
    /// 2 * 2.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Math.Power(2, 10))
    /// ~~~
    #[method(Power, shortcut = OnNumbers(int_power))]
    fn power(
        /// The number to multiply.
        base_number: f64,
        /// How many copies of it to multiply together.
        exponent: f64,
    ) -> Double {
        Double(libm::pow(base_number, exponent))
    }

    /// Finds the number that gives this one when you multiply it by itself. For a negative number
    /// it gives 0.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Math.SquareRoot(81))
    /// ~~~
    #[method(SquareRoot)]
    fn square_root(
        /// The number to work on.
        number: f64,
    ) -> Double {
        Double(number.sqrt())
    }

    /// Tells how many tens must be multiplied together to make the number, so 1000 gives 3.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Math.Log(1000))
    /// ~~~
    #[method(Log)]
    fn log(
        /// The number to work on.
        number: f64,
    ) -> Double {
        Double(libm::log10(number))
    }

    /// Like `Math.Log`, but counts in the number e, about 2.718, instead of ten.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Math.NaturalLog(10))
    /// ~~~
    #[method(NaturalLog)]
    fn natural_log(
        /// The number to work on.
        number: f64,
    ) -> Double {
        Double(libm::log(number))
    }

    /// The sine of an angle in radians. It swings between -1 and 1, which is handy for waves and
    /// circles.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Math.Sin(Math.GetRadians(30)))
    /// ~~~
    #[method(Sin)]
    fn sin(
        /// The angle, in radians.
        angle: f64,
    ) -> Double {
        Double(libm::sin(angle))
    }

    /// The cosine of an angle in radians. It swings like the sine, but starts at 1.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Math.Cos(Math.GetRadians(60)))
    /// ~~~
    #[method(Cos)]
    fn cos(
        /// The angle, in radians.
        angle: f64,
    ) -> Double {
        Double(libm::cos(angle))
    }

    /// The tangent of an angle in radians: how far a slope rises for each step across.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Math.Tan(Math.GetRadians(45)))
    /// ~~~
    #[method(Tan)]
    fn tan(
        /// The angle, in radians.
        angle: f64,
    ) -> Double {
        Double(libm::tan(angle))
    }

    /// Finds the angle, in radians, that has this sine.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Math.GetDegrees(Math.ArcSin(0.5)))
    /// ~~~
    #[method(ArcSin)]
    fn arc_sin(
        /// A number from -1 to 1.
        sin_value: f64,
    ) -> Double {
        Double(libm::asin(sin_value))
    }

    /// Finds the angle, in radians, that has this cosine.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Math.GetDegrees(Math.ArcCos(0.5)))
    /// ~~~
    #[method(ArcCos)]
    fn arc_cos(
        /// A number from -1 to 1.
        cos_value: f64,
    ) -> Double {
        Double(libm::acos(cos_value))
    }

    /// Finds the angle, in radians, that has this tangent.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Math.GetDegrees(Math.ArcTan(1)))
    /// ~~~
    #[method(ArcTan)]
    fn arc_tan(
        /// How far the slope rises for each step across.
        tan_value: f64,
    ) -> Double {
        Double(libm::atan(tan_value))
    }

    /// Turns an angle in radians into degrees.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Math.GetDegrees(Math.Pi / 2))
    /// ~~~
    #[method(GetDegrees)]
    fn degrees(
        /// The angle, in radians.
        angle: f64,
    ) -> Double {
        Double(modulo(180.0 * angle / PI, 360.0))
    }

    /// Turns an angle in degrees into radians, which `Math.Sin` and `Math.Cos` need.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Math.GetRadians(180))
    /// ~~~
    #[method(GetRadians)]
    fn radians(
        /// The angle, in degrees.
        angle: f64,
    ) -> Double {
        Double(modulo(angle, 360.0) * PI / 180.0)
    }

    /// Tells what is left over after dividing. A remainder of 0 means that it divides exactly.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Math.Remainder(17, 5))
    /// ~~~
    #[method(Remainder, shortcut = OnNumbers(int_remainder))]
    fn remainder(
        /// The number to divide.
        dividend: f64,
        /// The number to divide it by.
        divisor: f64,
    ) -> Result<Double, NumberError> {
        if divisor == 0.0 {
            return Err(NumberError::DivisionByZero);
        }
        Ok(Double(modulo(Number::from_double(dividend)?.to_double(), divisor)))
    }

    /// Picks a surprise whole number from 1 up to the number you give, like rolling a die.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine("You rolled " + Math.GetRandomNumber(6))
    /// ~~~
    #[method(GetRandomNumber)]
    fn random_number(
        cx: &mut Context,
        /// The largest number that may come up.
        max_number: i32,
    ) -> Result<u32, ImpossibleRandom> {
        cx.world.random.roll(max_number.max(1).unsigned_abs())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::modulo;
    use crate::testing::seeded;

    fn double() -> impl Strategy<Value = f64> {
        prop_oneof![any::<f64>(), -1e3..1e3, -2e14..2e14, (-400..400).prop_map(f64::from)]
    }

    proptest! {
        #![proptest_config(seeded(20_000))]

        #[test]
        fn modulo_is_exactly_the_remainder(dividend in double(), divisor in double().prop_filter("zero", |&by| by != 0.0)) {
            prop_assert_eq!(modulo(dividend, divisor), dividend % divisor);
        }
    }
}
