//! `LDSort`: sorted copies of ordinary arrays.

use engine::limits::Limit;
use engine::value::Value;

use super::order::{LetterCase, sorted_places};
use crate::arrays;
use crate::library::{Context, object};

#[derive(Clone, Default)]
struct Sorting(LetterCase);

enum By {
    Key,
    Value,
}

fn letter_case(cx: &Context) -> LetterCase {
    cx.world.extension.get::<Sorting>().map_or(LetterCase::Counts, |sorting| sorting.0)
}

fn sorted_entries(cx: &Context, array: &Value, by: By) -> Result<Vec<(Value, Value)>, Limit> {
    let (keys, values): (Vec<Value>, Vec<Value>) =
        arrays::entries(array).map(|(key, value)| (key, value.clone())).unzip();
    let compared = match by {
        By::Key => &keys,
        By::Value => &values,
    };
    let places = sorted_places(compared, letter_case(cx), &cx.world.memory)?;
    Ok(places.into_iter().map(|place| (keys[place].clone(), values[place].clone())).collect())
}

/// Puts an array in order: from small to large if it holds only numbers, and otherwise as in a dictionary.
#[object]
impl LDSort {
    /// Gives a new array of the values in order, numbered from 1.
    ///
    /// ~~~smallbasic
    /// score["Cy"] = 30
    /// score["Al"] = 45
    /// score["Bo"] = 12
    /// sorted = LDSort.ByValue(score)
    /// TextWindow.WriteLine("Lowest: " + sorted[1])
    /// ~~~
    #[method(ByValue)]
    fn by_value(
        cx: &mut Context,
        /// The array to sort. It stays as it is.
        #[takes(Array)]
        array: &Value,
    ) -> Result<Value, Limit> {
        arrays::numbered(sorted_entries(cx, array, By::Value)?.into_iter().map(|(_, value)| value))
    }

    /// Gives a new array of the values in order, where each keeps its index.
    ///
    /// ~~~smallbasic
    /// score["Cy"] = 30
    /// score["Al"] = 45
    /// score["Bo"] = 12
    /// names = Array.GetAllIndices(LDSort.ByValueWithIndex(score))
    /// TextWindow.WriteLine("Winner: " + names[3])
    /// ~~~
    #[method(ByValueWithIndex)]
    fn by_value_with_index(
        cx: &mut Context,
        /// The array to sort. It stays as it is.
        #[takes(Array)]
        array: &Value,
    ) -> Result<Value, Limit> {
        arrays::keyed(sorted_entries(cx, array, By::Value)?)
    }

    /// Gives a new array with the indexes in order, where each keeps its value.
    ///
    /// ~~~smallbasic
    /// score["Cy"] = 30
    /// score["Al"] = 45
    /// score["Bo"] = 12
    /// TextWindow.WriteLine(LDSort.ByIndex(score))
    /// ~~~
    #[method(ByIndex)]
    fn by_index(
        cx: &mut Context,
        /// The array to sort. It stays as it is.
        #[takes(Array)]
        array: &Value,
    ) -> Result<Value, Limit> {
        arrays::keyed(sorted_entries(cx, array, By::Key)?)
    }

    /// Whether a word in small letters comes before the same word in capitals. It starts as `True`. With `False`,
    /// such words stay in the order that they had.
    ///
    /// ~~~smallbasic
    /// LDSort.CaseSensitive = "False"
    /// TextWindow.WriteLine(LDSort.ByValue(LDText.Split("b A a", " ")))
    /// ~~~
    #[get(CaseSensitive)]
    fn case_sensitive(cx: &mut Context) -> bool {
        letter_case(cx) == LetterCase::Counts
    }

    #[set(CaseSensitive)]
    fn set_case_sensitive(cx: &mut Context, counts: bool) {
        cx.world.extension.get_mut::<Sorting>().0 = LetterCase::counting_if(counts);
    }
}
