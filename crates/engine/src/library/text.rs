//! The Text object. Positions start at 1 and count UTF-16 units.

use std::hint::cold_path;

use syntax::message;

use super::{Fault, object};
use crate::limits::Limit;
use crate::value::{Case, End, Number, NumberError, Scalar, Value};

/// How many units come before `start`, unless that is outside a text of this length.
#[inline(always)]
fn units_before(start: &Value, length: usize) -> Result<Option<usize>, NumberError> {
    let first = match start.as_int() {
        _ if length == 0 => return Ok(None),
        Some(whole) if let Ok(int) = i32::try_from(whole) => int,
        _ => {
            cold_path();
            start.number_or_zero().to_int()?
        }
    };
    Ok(usize::try_from(first).ok().filter(|first| (1..=length).contains(first)).map(|first| first - 1))
}

/// How many units `GetSubText` takes, unless it takes all that are left.
#[inline(always)]
fn units_taken(start: &Value, count: &Value, length: usize) -> Result<Option<usize>, Fault> {
    if let (Some(start), Some(count @ 0..)) = (start.as_int(), count.as_int()) {
        return Ok((start.saturating_add(count) <= length as i64).then_some(count as usize));
    }
    cold_path();
    // The original uses the + operator here, which joins a word and so gives 0.
    let end = match count.as_number() {
        Some(count) => start.number_or_zero().plus(count).ok_or(NumberError::TooLarge)?,
        None => start.join(count)?.number_or_zero(),
    };
    if end > Number::from(length as i64) {
        return Ok(None);
    }
    let count = count.number_or_zero().to_int()?;
    Ok(Some(usize::try_from(count).map_err(|_| message!("negative-text-length", length = count))?))
}

#[inline(always)]
fn one_character(text: &Value, start: &Value, length: &Value) -> Option<Scalar> {
    let place = usize::try_from(start.as_int()?.wrapping_sub(1)).ok().filter(|_| length.as_int() == Some(1))?;
    Value::from_unit(text.unit_at(place)?).as_scalar()
}

#[inline(always)]
fn known_length(text: &Value) -> Option<Scalar> {
    Some(Scalar::int(text.known_length()? as i64))
}

#[inline(always)]
fn first_code(text: &Value) -> Option<Scalar> {
    Some(Scalar::int(text.unit_at(0)?.into()))
}

#[inline(always)]
fn is_in_short(text: &Value, part: &Value) -> Option<Scalar> {
    Some(text.find_in_short(part)?.is_some().into())
}

#[inline(always)]
fn index_in_short(text: &Value, part: &Value) -> Option<Scalar> {
    Some(Scalar::int(text.find_in_short(part)?.map_or(0, |before| before as i64 + 1)))
}

/// Measures, cuts, joins and searches text.
#[object]
impl Text {
    /// Joins two texts. Unlike `+`, it joins numbers too, so 1 and 2 make 12.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Text.Append(1, 2))
    /// ~~~
    #[method(Append, shortcut = Joins)]
    fn append(
        /// The text that comes first.
        #[takes(Text)]
        text1: &Value,
        /// The text that goes on its end.
        #[takes(Text)]
        text2: &Value,
    ) -> Result<Value, Limit> {
        text1.join(text2)
    }

    /// Counts the characters in a text. Spaces count too.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Text.GetLength("Hello"))
    /// ~~~
    #[method(GetLength, inline = known_length)]
    fn length(
        /// The text to look at.
        #[takes(Text)]
        text: &Value,
    ) -> Result<usize, Limit> {
        text.text_length()
    }

    /// Gives the text in small letters.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Text.ConvertToLowerCase("QUIET"))
    /// ~~~
    #[method(ConvertToLowerCase)]
    fn to_lower_case(
        /// The text to look at.
        #[takes(Text)]
        text: &Value,
    ) -> Result<Value, Limit> {
        text.in_case(Case::Lower)
    }

    /// Gives the text in capital letters.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Text.ConvertToUpperCase("loud"))
    /// ~~~
    #[method(ConvertToUpperCase)]
    fn to_upper_case(
        /// The text to look at.
        #[takes(Text)]
        text: &Value,
    ) -> Result<Value, Limit> {
        text.in_case(Case::Upper)
    }

    /// Tells whether the second text is somewhere inside the first. Capitals and small letters are
    /// different.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Text.IsSubText("pineapple", "apple"))
    /// ~~~
    #[method(IsSubText, inline = is_in_short)]
    fn is_sub_text(
        /// The text to look at.
        #[takes(Text)]
        text: &Value,
        /// The text to look for.
        #[takes(Text)]
        sub_text: &Value,
    ) -> Result<bool, Limit> {
        Ok(text.find(sub_text)?.is_some())
    }

    /// Tells whether the first text begins with the second.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Text.StartsWith("pineapple", "pine"))
    /// ~~~
    #[method(StartsWith)]
    fn starts_with(
        /// The text to look at.
        #[takes(Text)]
        text: &Value,
        /// The text to look for.
        #[takes(Text)]
        sub_text: &Value,
    ) -> Result<bool, Limit> {
        text.has_at(End::Front, sub_text)
    }

    /// Tells whether the first text ends with the second.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Text.EndsWith("pineapple", "apple"))
    /// ~~~
    #[method(EndsWith)]
    fn ends_with(
        /// The text to look at.
        #[takes(Text)]
        text: &Value,
        /// The text to look for.
        #[takes(Text)]
        sub_text: &Value,
    ) -> Result<bool, Limit> {
        text.has_at(End::Back, sub_text)
    }

    /// Tells where the second text starts inside the first. The first character is number 1, and 0
    /// means that it is not there.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Text.GetIndexOf("pineapple", "apple"))
    /// ~~~
    #[method(GetIndexOf, inline = index_in_short)]
    fn index_of(
        /// The text to look at.
        #[takes(Text)]
        text: &Value,
        /// The text to look for.
        #[takes(Text)]
        sub_text: &Value,
    ) -> Result<usize, Limit> {
        Ok(text.find(sub_text)?.map_or(0, |before| before + 1))
    }

    /// Copies a piece out of a text. Say where the piece starts, counting from 1, and how long it
    /// is.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Text.GetSubText("pineapple", 1, 4))
    /// ~~~
    #[method(GetSubText, inline = one_character)]
    fn sub_text(
        /// The text to look at.
        #[takes(Text)]
        text: &Value,
        /// Where the piece starts. The first character is number 1.
        #[takes(Number)]
        start: &Value,
        /// How many characters to copy.
        #[takes(Number)]
        length: &Value,
    ) -> Result<Value, Fault> {
        let all = text.text_length()?;
        let Some(from) = units_before(start, all)?.filter(|_| !length.is_empty()) else {
            return Ok(Value::EMPTY);
        };
        let to = units_taken(start, length, all)?.map_or(all, |taken| all.min(from + taken));
        Ok(text.part(from..to)?)
    }

    /// Copies the end of a text, from the place that you name.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Text.GetSubTextToEnd("pineapple", 5))
    /// ~~~
    #[method(GetSubTextToEnd)]
    fn sub_text_to_end(
        /// The text to look at.
        #[takes(Text)]
        text: &Value,
        /// Where the piece starts. The first character is number 1.
        #[takes(Number)]
        start: &Value,
    ) -> Result<Value, Fault> {
        let all = text.text_length()?;
        Ok(units_before(start, all)?.map_or(Ok(Value::EMPTY), |from| text.part(from..all))?)
    }

    /// Every character has a code number. This gives the character for a code, so 65 gives A.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Text.GetCharacter(65))
    /// ~~~
    #[method(GetCharacter)]
    fn character(
        /// The code number of the character.
        #[takes(CharacterCode)]
        character_code: i32,
    ) -> Value {
        Value::from_unit(character_code as u16)
    }

    /// Gives the code number of a character, so A gives 65.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Text.GetCharacterCode("A"))
    /// ~~~
    #[method(GetCharacterCode, inline = first_code)]
    fn character_code(
        /// The character. Of a longer text, the first one counts.
        #[takes(Text)]
        character: &Value,
    ) -> Result<u32, Limit> {
        character.with_units(|units| units.first().map_or(0, |&unit| unit.into()))
    }
}
