//! What an operator or a member's shortcut does with two scalars.

use crate::machine::code::Operator;
use crate::value::{Arithmetic, Number, Scalar, is_exact_int};

/// Either way may decline.
pub trait Operation: 'static {
    /// For the commonest operands, in a few instructions.
    fn inline(&self, left: Scalar, right: Scalar) -> Option<Scalar>;

    /// The same as yes or no, if it is a comparison.
    #[inline(always)]
    fn test(&self, _left: Scalar, _right: Scalar) -> Option<bool> {
        None
    }

    /// The answer that it wants from `=`, if that is its test.
    #[inline(always)]
    fn wanted_equality(&self) -> Option<bool> {
        None
    }

    /// For those that [`Self::inline`] declined.
    #[inline(always)]
    fn outline(&self, _left: Scalar, _right: Scalar) -> Option<Scalar> {
        None
    }
}

/// For a long chain, whose operators may differ.
impl Operation for Operator {
    #[inline(always)]
    fn inline(&self, left: Scalar, right: Scalar) -> Option<Scalar> {
        if let Self::Arithmetic(operator) = self { operator.on_short(left, right) } else { None }
    }

    #[inline(always)]
    fn outline(&self, left: Scalar, right: Scalar) -> Option<Scalar> {
        let Self::Arithmetic(operator) = *self else {
            return None;
        };
        if operator == Arithmetic::Add && !(left.is_number() && right.is_number()) {
            return None;
        }
        cov_mark::hit!(long_arithmetic);
        operator.on_usual_numbers(left.as_operand()?, right.as_operand()?).map(Scalar::from)
    }
}

macro_rules! arithmetic {
    ($($name:ident),*) => {$(
        pub struct $name;

        impl Operation for $name {
            #[inline(always)]
            fn inline(&self, left: Scalar, right: Scalar) -> Option<Scalar> {
                Arithmetic::$name.on_short(left, right)
            }

            #[inline(always)]
            fn outline(&self, left: Scalar, right: Scalar) -> Option<Scalar> {
                Operator::Arithmetic(Arithmetic::$name).outline(left, right)
            }
        }
    )*};
}

arithmetic!(Add, Subtract, Multiply, Divide);

/// `<` or `>`, or with `wanted` false their opposites.
pub struct Order<const IS_LESS: bool> {
    pub wanted: bool,
}

impl<const IS_LESS: bool> Order<IS_LESS> {
    #[inline(always)]
    fn holds<Compared: Ord>(&self, left: Compared, right: Compared) -> bool {
        (if IS_LESS { left < right } else { left > right }) == self.wanted
    }
}

impl<const IS_LESS: bool> Operation for Order<IS_LESS> {
    #[inline(always)]
    fn inline(&self, left: Scalar, right: Scalar) -> Option<Scalar> {
        self.test(left, right).map(Scalar::from)
    }

    #[inline(always)]
    fn test(&self, left: Scalar, right: Scalar) -> Option<bool> {
        left.ratio_to(right).map(|(left, right)| self.holds(left, right))
    }

    #[inline(always)]
    fn outline(&self, left: Scalar, right: Scalar) -> Option<Scalar> {
        Some(self.holds(left.as_operand()?, right.as_operand()?).into())
    }
}

/// `=`, or with `wanted` false `<>`.
pub struct Equality {
    pub wanted: bool,
}

impl Operation for Equality {
    #[inline(always)]
    fn inline(&self, left: Scalar, right: Scalar) -> Option<Scalar> {
        self.test(left, right).map(Scalar::from)
    }

    #[inline(always)]
    fn test(&self, left: Scalar, right: Scalar) -> Option<bool> {
        left.equals_quickly(right).map(|is_equal| is_equal == self.wanted)
    }

    #[inline(always)]
    fn wanted_equality(&self) -> Option<bool> {
        Some(self.wanted)
    }

    #[inline(always)]
    fn outline(&self, left: Scalar, right: Scalar) -> Option<Scalar> {
        Some(Scalar::from((left.as_number()? == right.as_number()?) == self.wanted))
    }
}

pub struct Join;

impl Operation for Join {
    #[inline(always)]
    fn inline(&self, left: Scalar, right: Scalar) -> Option<Scalar> {
        left.join(right)
    }
}

pub struct OnNumbers(pub fn(Number, Number) -> Option<Number>);

impl Operation for OnNumbers {
    #[inline(always)]
    fn inline(&self, left: Scalar, right: Scalar) -> Option<Scalar> {
        cov_mark::hit!(member_shortcut);
        self.0(left.as_number()?, right.as_number()?).map(Scalar::from)
    }
}

/// Rounds a quotient without working out its decimals.
pub struct RoundedQuotient(pub fn(i64, i64) -> i64);

impl Operation for RoundedQuotient {
    #[inline(always)]
    fn inline(&self, dividend: Scalar, divisor: Scalar) -> Option<Scalar> {
        let (dividend, divisor) = dividend.ratio_to(divisor)?;
        cov_mark::hit!(rounded_quotient);
        // With operands this small, the quotient's fraction is too large for a double to lose.
        (is_exact_int(dividend) && is_exact_int(divisor) && divisor > 0).then(|| Scalar::int(self.0(dividend, divisor)))
    }
}
