//! `LDLogic`: conditions as values.

use std::cmp::Ordering;

use engine::limits::Limit;
use engine::value::{Case, Value};

use super::order::LetterCase;
use crate::library::{Context, object};

#[derive(Clone, Default)]
struct Comparing(LetterCase);

fn minds_case(cx: &Context) -> bool {
    cx.world.extension.get::<Comparing>().is_none_or(|comparing| comparing.0 == LetterCase::Counts)
}

/// Two numbers by size, and anything else by UTF-16 units.
fn compare(cx: &Context, one: &Value, other: &Value) -> Result<Ordering, Limit> {
    match (one.as_number(), other.as_number()) {
        (Some(one), Some(other)) => Ok(one.cmp(&other)),
        _ if minds_case(cx) => compare_units(one, other),
        _ => compare_units(&one.in_case(Case::Upper)?, &other.in_case(Case::Upper)?),
    }
}

fn compare_units(one: &Value, other: &Value) -> Result<Ordering, Limit> {
    one.with_units(|one| other.with_units(|other| Ord::cmp(one, other)))?
}

/// Works with `"True"` and `"False"`, so that you can keep the answer to a question in a variable.
#[object]
impl LDLogic {
    /// Gives the opposite: `False` for `True`, and `True` for anything else.
    ///
    /// ~~~smallbasic
    /// lightOn = "False"
    /// lightOn = LDLogic.Not(lightOn)
    /// TextWindow.WriteLine(lightOn)
    /// ~~~
    #[method(Not)]
    fn opposite(
        /// `"True"` or `"False"`.
        value: &Value,
    ) -> bool {
        !value.is_true()
    }

    /// Gives `True` if both values are true. If the first is not, you get that one back.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDLogic.And_("True", "False"))
    /// ~~~
    #[method(And_)]
    fn both(
        /// `"True"` or `"False"`.
        value1: &Value,
        /// `"True"` or `"False"`.
        value2: &Value,
    ) -> Value {
        if value1.is_true() { value2.is_true().into() } else { value1.clone() }
    }

    /// Gives `True` if at least one of the values is true.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDLogic.Or_("False", "True"))
    /// ~~~
    #[method(Or_)]
    fn either(
        /// `"True"` or `"False"`.
        value1: &Value,
        /// `"True"` or `"False"`.
        value2: &Value,
    ) -> Value {
        if value1.is_true() { value1.clone() } else { value2.is_true().into() }
    }

    /// Gives `True` if one of the values is true, but not both.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDLogic.XOr("True", "True"))
    /// ~~~
    #[method(XOr)]
    fn only_one(
        /// `"True"` or `"False"`.
        value1: &Value,
        /// `"True"` or `"False"`.
        value2: &Value,
    ) -> bool {
        value1.is_true() != value2.is_true()
    }

    /// Picks one of two values.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDLogic.Switch(LDLogic.GT(7, 5), "big", "small"))
    /// ~~~
    #[method(Switch)]
    fn switch(
        /// `"True"` or `"False"`.
        condition: &Value,
        /// What you get if it is true.
        value1: &Value,
        /// What you get if it is not.
        value2: &Value,
    ) -> Value {
        if condition.is_true() { value1.clone() } else { value2.clone() }
    }

    /// Tells you whether two values are equal.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDLogic.EQ(2 + 2, 4))
    /// ~~~
    #[method(EQ)]
    fn equal(
        cx: &mut Context,
        /// A number or a text.
        value1: &Value,
        /// What to compare it with.
        value2: &Value,
    ) -> Result<bool, Limit> {
        compare(cx, value1, value2).map(Ordering::is_eq)
    }

    /// Tells you whether two values are different.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDLogic.NE("cat", "dog"))
    /// ~~~
    #[method(NE)]
    fn not_equal(
        cx: &mut Context,
        /// A number or a text.
        value1: &Value,
        /// What to compare it with.
        value2: &Value,
    ) -> Result<bool, Limit> {
        compare(cx, value1, value2).map(Ordering::is_ne)
    }

    /// Tells you whether the first value is less than the second. Words go by their character codes.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDLogic.LT(9, 10))
    /// ~~~
    #[method(LT)]
    fn less(
        cx: &mut Context,
        /// A number or a text.
        value1: &Value,
        /// What to compare it with.
        value2: &Value,
    ) -> Result<bool, Limit> {
        compare(cx, value1, value2).map(Ordering::is_lt)
    }

    /// Tells you whether the first value is less than the second, or equal to it.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDLogic.LE(10, 10))
    /// ~~~
    #[method(LE)]
    fn less_or_equal(
        cx: &mut Context,
        /// A number or a text.
        value1: &Value,
        /// What to compare it with.
        value2: &Value,
    ) -> Result<bool, Limit> {
        compare(cx, value1, value2).map(Ordering::is_le)
    }

    /// Tells you whether the first value is greater than the second. Words go by their character codes.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDLogic.GT("b", "a"))
    /// ~~~
    #[method(GT)]
    fn greater(
        cx: &mut Context,
        /// A number or a text.
        value1: &Value,
        /// What to compare it with.
        value2: &Value,
    ) -> Result<bool, Limit> {
        compare(cx, value1, value2).map(Ordering::is_gt)
    }

    /// Tells you whether the first value is greater than the second, or equal to it.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDLogic.GE(10, 9))
    /// ~~~
    #[method(GE)]
    fn greater_or_equal(
        cx: &mut Context,
        /// A number or a text.
        value1: &Value,
        /// What to compare it with.
        value2: &Value,
    ) -> Result<bool, Limit> {
        compare(cx, value1, value2).map(Ordering::is_ge)
    }

    /// Whether these comparisons tell capitals from small letters. It starts as `True`.
    ///
    /// ~~~smallbasic
    /// LDLogic.CaseSensitive = "False"
    /// TextWindow.WriteLine(LDLogic.EQ("cat", "CAT"))
    /// ~~~
    #[get(CaseSensitive)]
    fn case_sensitive(cx: &mut Context) -> bool {
        minds_case(cx)
    }

    #[set(CaseSensitive)]
    fn set_case_sensitive(cx: &mut Context, counts: bool) {
        cx.world.extension.get_mut::<Comparing>().0 = LetterCase::counting_if(counts);
    }
}
