//! Reads the ordinary arrays that members take, and builds those that they give.

use engine::limits::Limit;
use engine::value::Value;

use crate::numbers::double_text;

/// Its keys and values in stored order. Anything but an array has none.
pub fn entries(array: &Value) -> impl Iterator<Item = (Value, &Value)> {
    array.as_array().into_iter().flat_map(|array| array.iter())
}

pub fn values(array: &Value) -> impl Iterator<Item = &Value> {
    entries(array).map(|(_, value)| value)
}

/// An array of these entries. An empty value is left out, and with none the result is the empty text.
pub fn keyed(entries: impl IntoIterator<Item = (Value, Value)>) -> Result<Value, Limit> {
    let mut array = Value::EMPTY;
    for (key, value) in entries.into_iter().filter(|(_, value)| !value.is_empty()) {
        array.store(&[key], &[], value)?;
    }
    Ok(array)
}

/// The same under 1, 2, 3 and so on, where an empty value leaves a gap.
pub fn numbered(values: impl IntoIterator<Item = Value>) -> Result<Value, Limit> {
    keyed((1..).map(Value::int).zip(values))
}

pub fn of_doubles(doubles: impl IntoIterator<Item = f64>) -> Result<Value, Limit> {
    numbered(doubles.into_iter().map(|double| double_text(double).into()))
}

/// A word counts as 0.
pub fn to_double(value: &Value) -> f64 {
    value.number_or_zero().to_double()
}
