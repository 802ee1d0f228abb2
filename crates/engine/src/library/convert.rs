//! The Rust types that members take and give, and their conversions from and to values.

use std::task::Poll;

use super::{Context, Fault, ValueType};
use crate::value::{Number, Utf16, Value};

/// A parameter's type. `i32` cuts off the fraction, and `bool` is true only for the text `true`.
pub trait Argument<'v>: Sized {
    const TYPE: ValueType;
    fn convert(value: &'v Value, cx: &mut Context) -> Result<Self, Fault>;
}

impl<'v> Argument<'v> for &'v Value {
    const TYPE: ValueType = ValueType::Any;

    #[inline]
    fn convert(value: &'v Value, _: &mut Context) -> Result<Self, Fault> {
        Ok(value)
    }
}

impl<'v> Argument<'v> for Utf16<'v> {
    const TYPE: ValueType = ValueType::Text;

    #[inline(always)]
    fn convert(value: &'v Value, _: &mut Context) -> Result<Self, Fault> {
        Ok(value.units()?)
    }
}

impl Argument<'_> for String {
    const TYPE: ValueType = ValueType::Text;

    fn convert(value: &Value, _: &mut Context) -> Result<Self, Fault> {
        Ok(value.to_text()?)
    }
}

impl Argument<'_> for Number {
    const TYPE: ValueType = ValueType::Number;

    fn convert(value: &Value, cx: &mut Context) -> Result<Self, Fault> {
        Ok(cx.number(value))
    }
}

impl Argument<'_> for f64 {
    const TYPE: ValueType = ValueType::Number;

    #[inline]
    fn convert(value: &Value, cx: &mut Context) -> Result<Self, Fault> {
        Ok(if let Value::Int(whole) = value { *whole as f64 } else { cx.number(value).to_double() })
    }
}

impl Argument<'_> for i32 {
    const TYPE: ValueType = ValueType::Number;

    #[inline]
    fn convert(value: &Value, cx: &mut Context) -> Result<Self, Fault> {
        if let Value::Int(whole) = value
            && let Ok(int) = i32::try_from(*whole)
        {
            return Ok(int);
        }
        Ok(cx.number(value).to_int()?)
    }
}

impl Argument<'_> for bool {
    const TYPE: ValueType = ValueType::Boolean;

    fn convert(value: &Value, cx: &mut Context) -> Result<Self, Fault> {
        Ok(cx.truth(value))
    }
}

/// A member's return type. `Result` may fail the program, and `Poll` may wait.
pub trait IntoResult {
    const HAS_RESULT: bool = true;
    const MAY_WAIT: bool = false;
    fn deliver(self, cx: &mut Context) -> Result<Value, Fault>;
}

impl IntoResult for () {
    const HAS_RESULT: bool = false;

    #[inline]
    fn deliver(self, _: &mut Context) -> Result<Value, Fault> {
        Ok(Value::Unset)
    }
}

impl<Done: IntoResult, Failure: Into<Fault>> IntoResult for Result<Done, Failure> {
    const HAS_RESULT: bool = Done::HAS_RESULT;
    const MAY_WAIT: bool = Done::MAY_WAIT;

    #[inline]
    fn deliver(self, cx: &mut Context) -> Result<Value, Fault> {
        self.map_err(Into::into)?.deliver(cx)
    }
}

impl<Done: IntoResult> IntoResult for Poll<Done> {
    const HAS_RESULT: bool = Done::HAS_RESULT;
    const MAY_WAIT: bool = true;

    fn deliver(self, cx: &mut Context) -> Result<Value, Fault> {
        match self {
            Poll::Ready(done) => done.deliver(cx),
            Poll::Pending => {
                cx.retry();
                Ok(Value::Unset)
            }
        }
    }
}

/// A double keeps 15 digits, as in the original.
impl IntoResult for f64 {
    #[inline]
    fn deliver(self, _: &mut Context) -> Result<Value, Fault> {
        Ok(Value::from_double(self)?)
    }
}

macro_rules! reply_with {
    ($convert:expr, $($source:ty),*) => {$(
        impl IntoResult for $source {
            #[inline]
            fn deliver(self, _: &mut Context) -> Result<Value, Fault> {
                Ok($convert(self))
            }
        }
    )*};
}

reply_with!(std::convert::identity, Value);
reply_with!(Value::from, bool, String, &str);
reply_with!(|count| Value::Int(count as i64), i32, u32, usize);
