//! `LDMath`: angles in degrees, rounding, other bases and formulas.

use engine::value::{Number, NumberError, Value};
use syntax::message;
use syntax::source::excerpt;

use super::angles::{self, degrees, radians};
use super::formula::{Term, evaluate};
use super::{FAILED, bases};
use crate::arrays;
use crate::errors::fail;
use crate::library::{Context, Fault, object};

const MAX_SIGNIFICANT_FIGURES: usize = 15;

/// More maths: angles in degrees, points on a circle, rounding, binary numbers and formulas.
#[object]
impl LDMath {
    /// Gives the sine of an angle in degrees.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDMath.Sin(30))
    /// ~~~
    #[method(Sin)]
    fn sin(
        /// The angle, in degrees.
        angle: Number,
    ) -> f64 {
        libm::sin(radians(angle))
    }

    /// Gives the cosine of an angle in degrees.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDMath.Cos(60))
    /// ~~~
    #[method(Cos)]
    fn cos(
        /// The angle, in degrees.
        angle: Number,
    ) -> f64 {
        libm::cos(radians(angle))
    }

    /// Gives the tangent of an angle in degrees.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDMath.Tan(45))
    /// ~~~
    #[method(Tan)]
    fn tan(
        /// The angle, in degrees.
        angle: Number,
    ) -> f64 {
        libm::tan(radians(angle))
    }

    /// Gives the angle, in degrees, that has this sine.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDMath.ArcSin(0.5))
    /// ~~~
    #[method(ArcSin)]
    fn arc_sin(
        /// The sine, from -1 to 1.
        sin: f64,
    ) -> f64 {
        degrees(libm::asin(sin.clamp(-1.0, 1.0)))
    }

    /// Gives the angle, in degrees, that has this cosine.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDMath.ArcCos(0.5))
    /// ~~~
    #[method(ArcCos)]
    fn arc_cos(
        /// The cosine, from -1 to 1.
        cos: f64,
    ) -> f64 {
        degrees(libm::acos(cos.clamp(-1.0, 1.0)))
    }

    /// Gives the angle, in degrees, that has this tangent.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDMath.ArcTan(1))
    /// ~~~
    #[method(ArcTan)]
    fn arc_tan(
        /// The tangent.
        tan: f64,
    ) -> f64 {
        degrees(libm::atan(tan))
    }

    /// Gives the hyperbolic sine of a number.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDMath.Sinh(1))
    /// ~~~
    #[method(Sinh)]
    fn sinh(
        /// Any number. It is not in degrees.
        angle: f64,
    ) -> f64 {
        libm::sinh(angle)
    }

    /// Gives the hyperbolic cosine of a number. Its curve is the shape of a hanging chain.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDMath.Cosh(1))
    /// ~~~
    #[method(Cosh)]
    fn cosh(
        /// Any number. It is not in degrees.
        angle: f64,
    ) -> f64 {
        libm::cosh(angle)
    }

    /// Gives the hyperbolic tangent of a number, which is between -1 and 1.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDMath.Tanh(1))
    /// ~~~
    #[method(Tanh)]
    fn tanh(
        /// Any number. It is not in degrees.
        angle: f64,
    ) -> f64 {
        libm::tanh(angle)
    }

    /// Raises the number e to a power.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDMath.Exp(2))
    /// ~~~
    #[method(Exp)]
    fn exp(
        /// The power.
        value: f64,
    ) -> f64 {
        libm::exp(value)
    }

    /// The number e, about 2.718, which turns up wherever things grow steadily.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDMath.E)
    /// ~~~
    #[get(E)]
    fn e() -> Option<Value> {
        Number::new(271_828_182_845_904, 14, false).map(Value::from)
    }

    /// The largest number that Small Basic can hold.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDMath.MaxNumber)
    /// ~~~
    #[get(MaxNumber)]
    fn max_number() -> Value {
        Number::MAX.into()
    }

    /// The lowest number that Small Basic can hold, far below zero.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDMath.MinNumber)
    /// ~~~
    #[get(MinNumber)]
    fn min_number() -> Value {
        Number::MAX.negated().into()
    }

    /// Cuts off everything after the decimal point, so 2.9 gives 2 and -2.9 gives -2.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDMath.Truncate(2.9))
    /// ~~~
    #[method(Truncate)]
    fn truncate(
        /// The number to cut.
        value: i32,
    ) -> i32 {
        value
    }

    /// Tells you where you end up if you go some way in one direction. The array that it gives has x at 1 and y at
    /// 2.
    ///
    /// ~~~smallbasic
    /// point = LDMath.Convert2Cartesian(100, 100, 80, 30)
    /// GraphicsWindow.DrawLine(100, 100, point[1], point[2])
    /// ~~~
    #[method(Convert2Cartesian)]
    fn to_cartesian(
        /// How far across the start is.
        x1: Number,
        /// How far down the start is.
        y1: Number,
        /// How far to go.
        dist: Number,
        /// The direction, in degrees: 0 is right and 90 is down.
        angle: Number,
    ) -> Result<Value, Fault> {
        angles::cartesian([x1, y1], dist, angle)
    }

    /// Tells you the way from one point to another. The array that it gives has the distance at 1 and the angle at
    /// 2, where 90 is down and 360 is right.
    ///
    /// ~~~smallbasic
    /// way = LDMath.Convert2Radial(0, 0, 3, 4)
    /// TextWindow.WriteLine("Distance " + way[1] + ", angle " + way[2])
    /// ~~~
    #[method(Convert2Radial)]
    fn to_radial(
        /// How far across the start is.
        x1: Number,
        /// How far down the start is.
        y1: Number,
        /// How far across the end is.
        x2: Number,
        /// How far down the end is.
        y2: Number,
    ) -> Result<Value, Fault> {
        Ok(arrays::of_doubles(angles::radial([x1, y1], [x2, y2])?)?)
    }

    /// Swings a point around a center. The array that it gives has the new x at 1 and y at 2.
    ///
    /// ~~~smallbasic
    /// point = LDMath.Rotate(100, 100, 180, 100, 45)
    /// GraphicsWindow.DrawLine(100, 100, point[1], point[2])
    /// ~~~
    #[method(Rotate)]
    fn rotate(
        /// How far across the center is.
        x1: Number,
        /// How far down the center is.
        y1: Number,
        /// How far across the point is.
        x2: Number,
        /// How far down the point is.
        y2: Number,
        /// How far to swing it clockwise, in degrees.
        angle: Number,
    ) -> Result<Value, Fault> {
        angles::rotate([x1, y1], [x2, y2], angle)
    }

    /// Rounds a number so that it shows just this many digits after the point. An exact half goes to the even
    /// digit.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDMath.FixDecimal(3.14159, 2))
    /// ~~~
    #[method(FixDecimal)]
    fn fix_decimal(
        /// The number to round.
        #[takes(Number)]
        number: &Value,
        /// How many digits to show after the point.
        digits: f64,
    ) -> Result<Value, NumberError> {
        let Some(exact) = number.as_number() else { return Ok(number.clone()) };
        let scale = libm::pow(10.0, digits);
        let steps = Number::from_double((exact.to_double() * scale).round_ties_even())?;
        steps.times(Number::from_double(1.0 / scale)?).map(Value::from).ok_or(NumberError::TooLarge)
    }

    /// Rounds a number to its first few digits, so 123456 with 2 gives 120000.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDMath.FixSigFig(123456, 2))
    /// ~~~
    #[method(FixSigFig)]
    fn fix_significant_figures(
        /// The number to round.
        #[takes(Number)]
        number: &Value,
        /// How many digits to keep, from 0 to 15.
        digits: Number,
    ) -> Result<Value, Fault> {
        let Some(exact) = number.as_number().filter(|exact| !exact.is_zero()) else { return Ok(number.clone()) };
        let Some(count) = usize::try_from(digits.to_int()?).ok().filter(|count| *count <= MAX_SIGNIFICANT_FIGURES)
        else {
            return Err(message!("impossible-figures", max = MAX_SIGNIFICANT_FIGURES).into());
        };
        let double = exact.to_double();
        let (size, scale) = (libm::pow(10.0, libm::log10(double.abs()).floor() + 1.0), libm::pow(10.0, count as f64));
        Ok(Value::from_double(size * ((double / size * scale).round_ties_even() / scale))?)
    }

    /// Writes a whole number in another base, such as 2 for binary. It gives `FAILED` if it can't.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDMath.Decimal2Base(10, 2))
    /// ~~~
    #[method(Decimal2Base)]
    fn to_base(
        cx: &mut Context,
        /// A whole number, 0 or more.
        number: Number,
        /// How many different digits there are, from 2 to 36.
        base: Number,
    ) -> String {
        let digits = match (number.to_int(), base.to_int()) {
            (Ok(number), Ok(base)) => bases::write(number, base),
            _ => fail(cx, "This number is too large."),
        };
        digits.unwrap_or_else(|| FAILED.to_owned())
    }

    /// Reads a number that is written in another base, such as 16 for hexadecimal. It gives `FAILED` if it can't.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDMath.Base2Decimal("FF", 16))
    /// ~~~
    #[method(Base2Decimal)]
    fn read_base(
        cx: &mut Context,
        /// The digits. After 9 come the letters.
        number: String,
        /// How many different digits there are, from 2 to 36.
        base: Number,
    ) -> Value {
        let Some(base) = base.to_int().ok().and_then(bases::known) else { return FAILED.into() };
        let read = bases::read(&number, base)
            .or_else(|| fail(cx, format_args!("\"{}\" can't be read in base {base}.", excerpt(&number))));
        read.map_or_else(|| Value::from(FAILED), Value::from)
    }

    /// Works out a sum that is written in a text. It can have `+`, `-`, `*`, `/`, `%`, brackets, and functions such
    /// as `Math.Sqrt(2)` or `Math.Pow(2, 3)`, but none of your variables.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDMath.Evaluate2("(1 + 2) * 4"))
    /// ~~~
    #[method(Evaluate2)]
    fn evaluate_number(
        cx: &mut Context,
        /// The sum to work out.
        expression: String,
    ) -> Option<Value> {
        let number = match evaluate(&expression) {
            Some(Term::Double(double)) => Value::from_double(double).ok(),
            _ => None,
        };
        number.or_else(|| fail(cx, format_args!("\"{}\" does not work out to a number.", excerpt(&expression))))
    }

    /// Tells you whether a comparison that is written in a text is `True` or `False`. It can have all that
    /// `LDMath.Evaluate2` can, and `=`, `<>`, `<`, `>`, `and`, `or` and `not`.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDMath.Evaluate3("2 + 2 = 4 and 3 < 5"))
    /// ~~~
    #[method(Evaluate3)]
    fn evaluate_condition(
        cx: &mut Context,
        /// The comparison to test.
        expression: String,
    ) -> Option<bool> {
        match evaluate(&expression) {
            Some(Term::Truth(truth)) => Some(truth),
            _ => fail(cx, format_args!("\"{}\" does not work out to True or False.", excerpt(&expression))),
        }
    }
}
