//! `LDBits`: the bits of 32-bit whole numbers.

use engine::value::Number;

use crate::errors::fail;
use crate::library::{Context, object};

fn whole(cx: &mut Context, number: Number) -> Option<i32> {
    number.to_int().ok().or_else(|| fail(cx, format_args!("{number} does not fit in 32 bits.")))
}

/// Bits count from 1, and wrap after 32.
fn mask(cx: &mut Context, bit: Number) -> Option<i32> {
    let place = whole(cx, bit.minus(Number::from(1_i64)).unwrap_or(bit))?;
    Some(1_i32 << place.rem_euclid(32))
}

/// Works with the 32 ones and zeros, called bits, that a whole number is made of.
#[object]
impl LDBits {
    /// Gives the number that has a 1 wherever both numbers have one.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDBits.AndBits(12, 10))
    /// ~~~
    #[method(AndBits)]
    fn and_bits(
        cx: &mut Context,
        /// A whole number.
        var1: Number,
        /// Another whole number.
        var2: Number,
    ) -> Option<i32> {
        Some(whole(cx, var1)? & whole(cx, var2)?)
    }

    /// Gives the number that has a 1 wherever either number has one.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDBits.OrBits(12, 10))
    /// ~~~
    #[method(OrBits)]
    fn or_bits(
        cx: &mut Context,
        /// A whole number.
        var1: Number,
        /// Another whole number.
        var2: Number,
    ) -> Option<i32> {
        Some(whole(cx, var1)? | whole(cx, var2)?)
    }

    /// Gives the number that has a 1 wherever the two numbers differ.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDBits.XOrBits(12, 10))
    /// ~~~
    #[method(XOrBits)]
    fn xor_bits(
        cx: &mut Context,
        /// A whole number.
        var1: Number,
        /// Another whole number.
        var2: Number,
    ) -> Option<i32> {
        Some(whole(cx, var1)? ^ whole(cx, var2)?)
    }

    /// Gives the number with every bit flipped.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDBits.Not(5))
    /// ~~~
    #[method(Not)]
    fn flipped(
        cx: &mut Context,
        /// A whole number.
        var: Number,
    ) -> Option<i32> {
        Some(!whole(cx, var)?)
    }

    /// Gives the number with one bit turned to 1.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDBits.SetBit(0, 4))
    /// ~~~
    #[method(SetBit)]
    fn set_bit(
        cx: &mut Context,
        /// A whole number.
        var: Number,
        /// Which bit, from 1 for the lowest to 32.
        bit: Number,
    ) -> Option<i32> {
        Some(whole(cx, var)? | mask(cx, bit)?)
    }

    /// Gives the number with one bit turned to 0.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDBits.UnsetBit(7, 2))
    /// ~~~
    #[method(UnsetBit)]
    fn unset_bit(
        cx: &mut Context,
        /// A whole number.
        var: Number,
        /// Which bit, from 1 for the lowest to 32.
        bit: Number,
    ) -> Option<i32> {
        Some(whole(cx, var)? & !mask(cx, bit)?)
    }

    /// Tells you whether one bit of a number is 1 or 0.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDBits.GetBit(5, 3))
    /// ~~~
    #[method(GetBit)]
    fn bit(
        cx: &mut Context,
        /// A whole number.
        var: Number,
        /// Which bit, from 1 for the lowest to 32.
        bit: Number,
    ) -> Option<i32> {
        Some(i32::from((whole(cx, var)? & mask(cx, bit)?) != 0))
    }
}
