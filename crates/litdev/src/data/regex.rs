//! `LDRegex`: finding and replacing by regular expressions.

use engine::value::Value;

use super::items::index_of;
use super::patterns;
use crate::library::{Context, Fault, object};

/// Finds parts of a text by a pattern, called a regular expression. In one, `.` is any character, `\d` is a digit, `\w`
/// is a letter or digit, and `+` means one or more.
#[object]
impl LDRegex {
    /// Gives an array of every part that fits the pattern. Each one's index is the position where it starts.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDRegex.Match("3 cats and 12 dogs", "\d+", "True"))
    /// ~~~
    #[method(Match)]
    fn find_matches(
        cx: &mut Context,
        /// The text to look in.
        input: String,
        /// The regular expression to look for.
        pattern: String,
        /// `"True"` if capitals and small letters count as different.
        case_sensitive: bool,
    ) -> Result<Value, Fault> {
        let regex = patterns::compile(cx, &pattern, case_sensitive, &input)?;
        let (mut found, mut bytes, mut units) = (Value::EMPTY, 0, 0);
        patterns::for_each_match(&regex, &input, |range, _| {
            units += input.get(bytes..range.start).unwrap_or_default().encode_utf16().count();
            bytes = range.start;
            found.store(&[index_of(units)], &[], Value::from(if range.is_empty() { " " } else { &input[range] }))
        })?;
        Ok(found)
    }

    /// Gives a copy of a text with every part that fits the pattern swapped for something else.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDRegex.Replace("Ada Lovelace", "(\w+) (\w+)", "$2, $1", "True"))
    /// ~~~
    #[method(Replace)]
    fn replace(
        cx: &mut Context,
        /// The text to look in.
        input: String,
        /// The regular expression to look for.
        pattern: String,
        /// What to put there. `$1` stands for what the pattern's first brackets found, and `$0` for all of it.
        replacement: String,
        /// `"True"` if capitals and small letters count as different.
        case_sensitive: bool,
    ) -> Result<String, Fault> {
        let regex = patterns::compile(cx, &pattern, case_sensitive, &input)?;
        patterns::replace(&regex, &input, &replacement)
    }
}
