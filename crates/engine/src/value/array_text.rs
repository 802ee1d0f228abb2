//! The text form of an array, `key=value;key=value;`, in both directions.

use super::{Array, Value};
use crate::limits::{Limit, MAX_TEXT_LENGTH};

const EQUALS: u16 = b'=' as u16;
const SEMICOLON: u16 = b';' as u16;
const BACKSLASH: u16 = b'\\' as u16;

#[inline(always)]
pub const fn is_separator(unit: u16) -> bool {
    unit == EQUALS || unit == SEMICOLON
}

pub fn write(array: &Array) -> Result<Vec<u16>, Limit> {
    let mut text = Vec::new();
    write_array(array, 0, &mut text)?;
    Ok(text)
}

/// `escapes` is how many backslashes the enclosing arrays put before each special character.
fn write_array(array: &Array, escapes: usize, text: &mut Vec<u16>) -> Result<(), Limit> {
    let inner_escapes = escapes * 2 + 1;
    for (key, value) in array.iter() {
        write_escaped(&key.units()?, inner_escapes, text)?;
        write_escaped(&[EQUALS], escapes, text)?;
        match value.own_array() {
            Some(row) => write_array(row, inner_escapes, text)?,
            None => write_escaped(&value.units()?, inner_escapes, text)?,
        }
        write_escaped(&[SEMICOLON], escapes, text)?;
    }
    Ok(())
}

fn write_escaped(units: &[u16], escapes: usize, text: &mut Vec<u16>) -> Result<(), Limit> {
    for &unit in units {
        let escapes = if matches!(unit, EQUALS | SEMICOLON | BACKSLASH) { escapes } else { 0 };
        if text.len() + escapes >= MAX_TEXT_LENGTH {
            return Err(Limit::TextLength);
        }
        text.extend(std::iter::repeat_n(BACKSLASH, escapes));
        text.push(unit);
    }
    Ok(())
}

/// The elements that `text` spells, unless there are none.
pub fn read(text: &[u16]) -> Option<Array> {
    if !text.iter().copied().any(is_separator) {
        return None;
    }
    let mut units = text.iter().copied();
    let mut array = Array::new();
    while let Some((key, value)) = read_field(&mut units).and_then(|key| Some((key, read_field(&mut units)?))) {
        // No text is long enough to spell more items than the limit.
        if array.store(&key, &[], &[], value).is_err() {
            break;
        }
    }
    (array.len() > 0).then_some(array)
}

/// The next key or value. An empty one ends the array.
fn read_field(units: &mut impl Iterator<Item = u16>) -> Option<Value> {
    let mut field = Vec::new();
    while let Some(unit) = units.next() {
        match unit {
            EQUALS | SEMICOLON => break,
            BACKSLASH => field.extend(units.next()),
            _ => field.push(unit),
        }
    }
    // It may be part of a literal.
    (!field.is_empty()).then(|| Value::sealed(field))
}
