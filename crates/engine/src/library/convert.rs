//! The Rust types that members take and give, and their conversions from and to values.

use std::task::Poll;

use super::{CallSite, Context, Fault, ValueType};
use crate::value::{Number, Value};

/// A parameter's type. `i32` cuts off the fraction, and `bool` is true only for the text `true`.
pub trait Argument<'v>: Sized {
    const TYPE: ValueType;
    fn convert(value: &'v Value, cx: &mut Context, site: &CallSite) -> Result<Self, Fault>;
}

impl<'v> Argument<'v> for &'v Value {
    const TYPE: ValueType = ValueType::Any;

    #[inline(always)]
    fn convert(value: &'v Value, _: &mut Context, _: &CallSite) -> Result<Self, Fault> {
        Ok(value)
    }
}

impl Argument<'_> for String {
    const TYPE: ValueType = ValueType::Text;

    fn convert(value: &Value, _: &mut Context, _: &CallSite) -> Result<Self, Fault> {
        Ok(value.to_text()?)
    }
}

impl Argument<'_> for Number {
    const TYPE: ValueType = ValueType::Number;

    fn convert(value: &Value, cx: &mut Context, _: &CallSite) -> Result<Self, Fault> {
        Ok(cx.number(value))
    }
}

impl Argument<'_> for f64 {
    const TYPE: ValueType = ValueType::Number;

    #[inline(always)]
    fn convert(value: &Value, cx: &mut Context, _: &CallSite) -> Result<Self, Fault> {
        #[inline(never)]
        fn any(value: &Value, cx: &mut Context) -> f64 {
            cx.number(value).to_double()
        }
        Ok(if let Some(whole) = value.as_int() { whole as f64 } else { any(value, cx) })
    }
}

impl Argument<'_> for i32 {
    const TYPE: ValueType = ValueType::Number;

    #[inline(always)]
    fn convert(value: &Value, cx: &mut Context, _: &CallSite) -> Result<Self, Fault> {
        if let Some(whole) = value.as_int()
            && let Ok(int) = i32::try_from(whole)
        {
            return Ok(int);
        }
        Ok(cx.number(value).to_int()?)
    }
}

impl Argument<'_> for bool {
    const TYPE: ValueType = ValueType::Boolean;

    fn convert(value: &Value, cx: &mut Context, _: &CallSite) -> Result<Self, Fault> {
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

    #[inline(always)]
    fn deliver(self, _: &mut Context) -> Result<Value, Fault> {
        Ok(Value::UNSET)
    }
}

impl<Done: IntoResult, Failure: Into<Fault>> IntoResult for Result<Done, Failure> {
    const HAS_RESULT: bool = Done::HAS_RESULT;
    const MAY_WAIT: bool = Done::MAY_WAIT;

    #[inline(always)]
    fn deliver(self, cx: &mut Context) -> Result<Value, Fault> {
        self.map_err(Into::into)?.deliver(cx)
    }
}

/// `None` is the empty text.
impl<Done: IntoResult> IntoResult for Option<Done> {
    const HAS_RESULT: bool = Done::HAS_RESULT;
    const MAY_WAIT: bool = Done::MAY_WAIT;

    fn deliver(self, cx: &mut Context) -> Result<Value, Fault> {
        self.map_or(Ok(Value::EMPTY), |done| done.deliver(cx))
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
                Ok(Value::UNSET)
            }
        }
    }
}

/// A double keeps 15 digits, as in the original.
impl IntoResult for f64 {
    #[inline(always)]
    fn deliver(self, _: &mut Context) -> Result<Value, Fault> {
        Ok(Value::from_double(self)?)
    }
}

macro_rules! reply_with {
    ($convert:expr, $($source:ty),*) => {$(
        impl IntoResult for $source {
            #[inline(always)]
            fn deliver(self, _: &mut Context) -> Result<Value, Fault> {
                Ok($convert(self))
            }
        }
    )*};
}

reply_with!(std::convert::identity, Value);
reply_with!(Value::from, bool, String, &str);
reply_with!(|count| Value::int(count as i64), i32, u32, usize);
