//! `LDList`: rows that grow and shrink.

use engine::limits::{Limit, MAX_ARRAY_LENGTH};
use engine::value::{Number, Value};

use super::items::{index_of, place_of};
use super::list_store::{create, distinct, find, find_or_create, known_place, next_name, replace, sift};
use super::order::{LetterCase, places_by, places_in_text_order};
use super::search::{append, matching};
use crate::arrays;
use crate::errors::fail;
use crate::library::{Context, object, text_window};

/// What stands for a length when there is no such list or place.
const NO_LENGTH: i32 = -1;

fn rewrite(cx: &mut Context, name: &Value, values: impl IntoIterator<Item = Value>) -> Result<i32, Limit> {
    replace(cx, name, values).map(|length| length as i32)
}

fn position(cx: &Context, name: &Value, value: &Value) -> Option<usize> {
    let list = find(cx.world, name)?;
    list.iter().position(|item| item.equals(value))
}

/// Keeps lists that grow and shrink. Each has a name, and its places count from 1. A member that changes a list gives
/// its new length, or -1 if the name or the place is wrong.
#[object]
impl LDList {
    /// Puts a value at the end of a list. If there is no list of that name yet, this makes one.
    ///
    /// ~~~smallbasic
    /// LDList.Add("pets", "dog")
    /// LDList.Add("pets", "cat")
    /// LDList.Print("pets")
    /// ~~~
    #[method(Add)]
    fn add(
        cx: &mut Context,
        /// A text that names the list.
        list_name: &Value,
        /// The value to add.
        value: &Value,
    ) -> Result<usize, Limit> {
        find_or_create(cx, list_name)?.push(value.clone())
    }

    /// Counts the items in a list.
    ///
    /// ~~~smallbasic
    /// LDList.Add("pets", "dog")
    /// LDList.Add("pets", "cat")
    /// TextWindow.WriteLine(LDList.Count("pets"))
    /// ~~~
    #[method(Count)]
    fn count(
        cx: &mut Context,
        /// A text that names the list.
        list_name: &Value,
    ) -> Result<usize, Limit> {
        let length = find(cx.world, list_name).map(|list| list.count());
        length.map_or_else(|| replace(cx, list_name, []), Ok)
    }

    /// Gives you the item in one place.
    ///
    /// ~~~smallbasic
    /// LDList.Add("pets", "dog")
    /// LDList.Add("pets", "cat")
    /// TextWindow.WriteLine(LDList.GetAt("pets", 2))
    /// ~~~
    #[method(GetAt)]
    fn item_at(
        cx: &mut Context,
        /// A text that names the list.
        list_name: &Value,
        /// The number of the place, counting from 1.
        index: Number,
    ) -> Option<Value> {
        let place = known_place(cx, list_name, index, 0)?;
        find(cx.world, list_name)?.get(place).cloned()
    }

    /// Swaps the item in one place for another.
    ///
    /// ~~~smallbasic
    /// LDList.Add("pets", "dog")
    /// LDList.Add("pets", "cat")
    /// LDList.SetAt("pets", 1, "fish")
    /// ~~~
    #[method(SetAt)]
    fn set_at(
        cx: &mut Context,
        /// A text that names the list.
        list_name: &Value,
        /// The number of the place, counting from 1.
        index: Number,
        /// The new item.
        value: &Value,
    ) -> Result<i32, Limit> {
        let Some(place) = known_place(cx, list_name, index, 0) else { return Ok(NO_LENGTH) };
        let list = find_or_create(cx, list_name)?;
        list.set(place, value.clone());
        Ok(list.count() as i32)
    }

    /// Squeezes a value in at one place. The later items move along.
    ///
    /// ~~~smallbasic
    /// LDList.Add("pets", "dog")
    /// LDList.Add("pets", "cat")
    /// LDList.InsertAt("pets", 1, "fish")
    /// ~~~
    #[method(InsertAt)]
    fn insert_at(
        cx: &mut Context,
        /// A text that names the list.
        list_name: &Value,
        /// The number of the place, counting from 1.
        index: Number,
        /// The new item.
        value: &Value,
    ) -> Result<i32, Limit> {
        let Some(place) = known_place(cx, list_name, index, 1) else { return Ok(NO_LENGTH) };
        let list = find_or_create(cx, list_name)?;
        list.insert(place, value.clone())?;
        Ok(list.count() as i32)
    }

    /// Takes out the item in one place, and closes the gap.
    ///
    /// ~~~smallbasic
    /// LDList.Add("pets", "dog")
    /// LDList.Add("pets", "cat")
    /// LDList.RemoveAt("pets", 1)
    /// ~~~
    #[method(RemoveAt)]
    fn remove_at(
        cx: &mut Context,
        /// A text that names the list.
        list_name: &Value,
        /// The number of the place, counting from 1.
        index: Number,
    ) -> Result<i32, Limit> {
        let Some(place) = known_place(cx, list_name, index, 0) else { return Ok(NO_LENGTH) };
        let list = find_or_create(cx, list_name)?;
        list.remove(place);
        Ok(list.count() as i32)
    }

    /// Empties a list.
    ///
    /// ~~~smallbasic
    /// LDList.Add("pets", "dog")
    /// LDList.Add("pets", "cat")
    /// LDList.Clear("pets")
    /// ~~~
    #[method(Clear)]
    fn clear(
        cx: &mut Context,
        /// A text that names the list.
        list_name: &Value,
    ) -> Result<i32, Limit> {
        if find(cx.world, list_name).is_some() { rewrite(cx, list_name, []) } else { Ok(NO_LENGTH) }
    }

    /// Turns a list back to front.
    ///
    /// ~~~smallbasic
    /// LDList.Add("pets", "dog")
    /// LDList.Add("pets", "cat")
    /// LDList.Reverse("pets")
    /// ~~~
    #[method(Reverse)]
    fn reverse(
        cx: &mut Context,
        /// A text that names the list.
        list_name: &Value,
    ) -> Result<i32, Limit> {
        let Some(list) = find(cx.world, list_name) else { return Ok(NO_LENGTH) };
        rewrite(cx, list_name, list.iter().rev().cloned())
    }

    /// Puts the second list's items on the end of the first.
    ///
    /// ~~~smallbasic
    /// LDList.Add("pets", "dog")
    /// LDList.Add("pets", "cat")
    /// LDList.Add("farm", "cow")
    /// LDList.Add("farm", "dog")
    /// LDList.Append("pets", "farm")
    /// ~~~
    #[method(Append)]
    fn append(
        cx: &mut Context,
        /// The name of the first list.
        list_name1: &Value,
        /// The name of the second list.
        list_name2: &Value,
    ) -> Result<usize, Limit> {
        let more = find(cx.world, list_name2).unwrap_or_default();
        if find(cx.world, list_name1).is_none() {
            return Ok(more.count());
        }
        let list = find_or_create(cx, list_name1)?;
        for item in more.iter() {
            list.push(item.clone())?;
        }
        Ok(list.count())
    }

    /// Tells you whether a value is in a list.
    ///
    /// ~~~smallbasic
    /// LDList.Add("pets", "dog")
    /// LDList.Add("pets", "cat")
    /// TextWindow.WriteLine(LDList.Contains("pets", "cat"))
    /// ~~~
    #[method(Contains)]
    fn contains(
        cx: &mut Context,
        /// A text that names the list.
        list_name: &Value,
        /// The value to look for.
        value: &Value,
    ) -> bool {
        position(cx, list_name, value).is_some()
    }

    /// Tells you the first place that holds a value, or 0 if none does.
    ///
    /// ~~~smallbasic
    /// LDList.Add("pets", "dog")
    /// LDList.Add("pets", "cat")
    /// TextWindow.WriteLine(LDList.IndexOf("pets", "cat"))
    /// ~~~
    #[method(IndexOf)]
    fn first_index(
        cx: &mut Context,
        /// A text that names the list.
        list_name: &Value,
        /// The value to look for.
        value: &Value,
    ) -> usize {
        position(cx, list_name, value).map_or(0, |place| place + 1)
    }

    /// Makes a new list of the items that match a text, and gives you its name.
    ///
    /// ~~~smallbasic
    /// LDList.Add("pets", "dog")
    /// LDList.Add("pets", "cat")
    /// LDList.Print(LDList.Find("pets", "at", "False"))
    /// ~~~
    #[method(Find)]
    fn find_items(
        cx: &mut Context,
        /// A text that names the list.
        list_name: &Value,
        /// The text to look for, in capitals or small letters.
        wanted: &Value,
        /// `"True"` if it must be the whole item, or `"False"` if a part will do.
        exact: bool,
    ) -> Result<Value, Limit> {
        let Some(list) = find(cx.world, list_name) else { return Ok(Value::EMPTY) };
        create(cx, matching(list.iter(), wanted, exact)?.into_iter().filter_map(|place| list.get(place).cloned()))
    }

    /// Makes a new list of the places whose items match a text, and gives you its name.
    ///
    /// ~~~smallbasic
    /// LDList.Add("pets", "dog")
    /// LDList.Add("pets", "cat")
    /// LDList.Print(LDList.FindIndices("pets", "cat", "True"))
    /// ~~~
    #[method(FindIndices)]
    fn find_indices(
        cx: &mut Context,
        /// A text that names the list.
        list_name: &Value,
        /// The text to look for, in capitals or small letters.
        wanted: &Value,
        /// `"True"` if it must be the whole item, or `"False"` if a part will do.
        exact: bool,
    ) -> Result<Value, Limit> {
        let Some(list) = find(cx.world, list_name) else { return Ok(Value::EMPTY) };
        create(cx, matching(list.iter(), wanted, exact)?.into_iter().map(index_of))
    }

    /// Takes out every item that matches a text.
    ///
    /// ~~~smallbasic
    /// LDList.Add("pets", "dog")
    /// LDList.Add("pets", "cat")
    /// LDList.Remove("pets", "dog", "True")
    /// ~~~
    #[method(Remove)]
    fn remove(
        cx: &mut Context,
        /// A text that names the list.
        list_name: &Value,
        /// The text to look for, in capitals or small letters.
        wanted: &Value,
        /// `"True"` if it must be the whole item, or `"False"` if a part will do.
        exact: bool,
    ) -> Result<i32, Limit> {
        let Some(list) = find(cx.world, list_name) else { return Ok(NO_LENGTH) };
        let gone = matching(list.iter(), wanted, exact)?;
        let kept = list.iter().enumerate().filter(|(place, _)| gone.binary_search(place).is_err());
        rewrite(cx, list_name, kept.map(|(_, item)| item.clone()))
    }

    /// Puts a list in dictionary order.
    ///
    /// ~~~smallbasic
    /// LDList.Add("pets", "dog")
    /// LDList.Add("pets", "cat")
    /// LDList.SortByText("pets")
    /// LDList.Print("pets")
    /// ~~~
    #[method(SortByText)]
    fn sort_by_text(
        cx: &mut Context,
        /// A text that names the list.
        list_name: &Value,
    ) -> Result<i32, Limit> {
        let Some(list) = find(cx.world, list_name) else { return Ok(NO_LENGTH) };
        let items: Vec<Value> = list.iter().cloned().collect();
        let order = places_in_text_order(&items, LetterCase::Counts, &cx.world.memory)?;
        rewrite(cx, list_name, order.into_iter().map(|place| items[place].clone()))
    }

    /// Puts a list of numbers in order, from small to large.
    ///
    /// ~~~smallbasic
    /// LDList.Add("scores", 10)
    /// LDList.Add("scores", 9)
    /// LDList.SortByNumber("scores")
    /// ~~~
    #[method(SortByNumber)]
    fn sort_by_number(
        cx: &mut Context,
        /// A text that names the list.
        list_name: &Value,
    ) -> Result<i32, Limit> {
        let Some(list) = find(cx.world, list_name) else { return Ok(NO_LENGTH) };
        let numbers: Vec<Number> = list.iter().map(Value::number_or_zero).collect();
        if numbers.len() > 1 && numbers.iter().any(|number| number.to_int().is_err()) {
            return Ok(fail(cx, "An item is too large to sort.").unwrap_or(NO_LENGTH));
        }
        let order = places_by(&numbers, Ord::cmp, &cx.world.memory);
        rewrite(cx, list_name, order.into_iter().filter_map(|place| list.get(place).cloned()))
    }

    /// Makes a copy of a list, and gives you the copy's name.
    ///
    /// ~~~smallbasic
    /// LDList.Add("pets", "dog")
    /// LDList.Add("pets", "cat")
    /// LDList.Print(LDList.Copy("pets"))
    /// ~~~
    #[method(Copy)]
    fn copy(
        cx: &mut Context,
        /// A text that names the list.
        list_name: &Value,
    ) -> Result<Value, Limit> {
        let Some(list) = find(cx.world, list_name) else { return Ok(Value::EMPTY) };
        create(cx, list.iter().cloned())
    }

    /// Makes a new list from part of a list, and gives you its name.
    ///
    /// ~~~smallbasic
    /// LDList.Add("pets", "dog")
    /// LDList.Add("pets", "cat")
    /// LDList.Print(LDList.SubList("pets", 2, 1))
    /// ~~~
    #[method(SubList)]
    fn sub_list(
        cx: &mut Context,
        /// A text that names the list.
        list_name: &Value,
        /// The place of the first item to take.
        start: Number,
        /// How many items to take.
        length: Number,
    ) -> Result<Value, Limit> {
        let Some(list) = find(cx.world, list_name) else { return Ok(Value::EMPTY) };
        let length = length.to_int().ok().and_then(|length| usize::try_from(length).ok());
        let range = place_of(start).zip(length).map(|(start, length)| start..start + length);
        let Some(range) = range.filter(|range| range.end <= list.count()) else {
            next_name(cx);
            return Ok(fail(cx, "That part does not fit in the list.").unwrap_or(Value::EMPTY));
        };
        create(cx, range.filter_map(|place| list.get(place).cloned()))
    }

    /// Makes a new list with the repeats left out, and gives you its name.
    ///
    /// ~~~smallbasic
    /// LDList.Add("pets", "dog")
    /// LDList.Add("pets", "cat")
    /// LDList.Add("pets", "dog")
    /// LDList.Print(LDList.Distinct("pets"))
    /// ~~~
    #[method(Distinct)]
    fn without_repeats(
        cx: &mut Context,
        /// A text that names the list.
        list_name: &Value,
    ) -> Result<Value, Limit> {
        let Some(list) = find(cx.world, list_name) else { return Ok(Value::EMPTY) };
        create(cx, distinct(list.iter())?)
    }

    /// Makes a new list of all that is in either list, with no repeats, and gives you its name.
    ///
    /// ~~~smallbasic
    /// LDList.Add("pets", "dog")
    /// LDList.Add("pets", "cat")
    /// LDList.Add("farm", "cow")
    /// LDList.Add("farm", "dog")
    /// LDList.Print(LDList.Union("pets", "farm"))
    /// ~~~
    #[method(Union)]
    fn unite(
        cx: &mut Context,
        /// The name of the first list.
        list_name1: &Value,
        /// The name of the second list.
        list_name2: &Value,
    ) -> Result<Value, Limit> {
        let Some((first, second)) = find(cx.world, list_name1).zip(find(cx.world, list_name2)) else {
            return Ok(Value::EMPTY);
        };
        let all = distinct(first.iter().chain(second.iter()))?;
        if all.len() > MAX_ARRAY_LENGTH { Err(Limit::ArrayLength) } else { create(cx, all) }
    }

    /// Makes a new list of what is in both lists, with no repeats, and gives you its name.
    ///
    /// ~~~smallbasic
    /// LDList.Add("pets", "dog")
    /// LDList.Add("pets", "cat")
    /// LDList.Add("farm", "cow")
    /// LDList.Add("farm", "dog")
    /// LDList.Print(LDList.Intersect("pets", "farm"))
    /// ~~~
    #[method(Intersect)]
    fn intersect(
        cx: &mut Context,
        /// The name of the first list.
        list_name1: &Value,
        /// The name of the second list.
        list_name2: &Value,
    ) -> Result<Value, Limit> {
        sift(cx, list_name1, list_name2, true)
    }

    /// Makes a new list of what is in the first list but not the second, with no repeats, and gives you its name.
    ///
    /// ~~~smallbasic
    /// LDList.Add("pets", "dog")
    /// LDList.Add("pets", "cat")
    /// LDList.Add("farm", "cow")
    /// LDList.Add("farm", "dog")
    /// LDList.Print(LDList.Except("pets", "farm"))
    /// ~~~
    #[method(Except)]
    fn except(
        cx: &mut Context,
        /// The name of the first list.
        list_name1: &Value,
        /// The name of the second list.
        list_name2: &Value,
    ) -> Result<Value, Limit> {
        sift(cx, list_name1, list_name2, false)
    }

    /// Makes a list of the values in an ordinary array, and gives you its name.
    ///
    /// ~~~smallbasic
    /// LDList.Print(LDList.CreateFromValues(LDText.Split("red green blue", " ")))
    /// ~~~
    #[method(CreateFromValues, alias = FromArray)]
    fn create_from_values(
        cx: &mut Context,
        /// An ordinary array.
        #[takes(Array)]
        sb_array: &Value,
    ) -> Result<Value, Limit> {
        create(cx, arrays::values(sb_array).cloned())
    }

    /// Makes a list of the indexes in an ordinary array, and gives you its name.
    ///
    /// ~~~smallbasic
    /// age["Ann"] = 9
    /// LDList.Print(LDList.CreateFromIndices(age))
    /// ~~~
    #[method(CreateFromIndices, alias = FromArrayIndices)]
    fn create_from_indices(
        cx: &mut Context,
        /// An ordinary array.
        #[takes(Array)]
        sb_array: &Value,
    ) -> Result<Value, Limit> {
        create(cx, arrays::entries(sb_array).map(|(key, _)| key))
    }

    /// Gives you an ordinary array of a list's items, numbered from 1.
    ///
    /// ~~~smallbasic
    /// LDList.Add("pets", "dog")
    /// LDList.Add("pets", "cat")
    /// TextWindow.WriteLine(LDList.ToArray("pets"))
    /// ~~~
    #[method(ToArray)]
    fn to_array(
        cx: &mut Context,
        /// A text that names the list.
        list_name: &Value,
    ) -> Result<Value, Limit> {
        let Some(list) = find(cx.world, list_name) else { return Ok(Value::EMPTY) };
        arrays::numbered(list.iter().cloned())
    }

    /// Writes a list's name and all its items in the TextWindow.
    ///
    /// ~~~smallbasic
    /// LDList.Add("pets", "dog")
    /// LDList.Add("pets", "cat")
    /// LDList.Print("pets")
    /// ~~~
    #[method(Print)]
    fn print(
        cx: &mut Context,
        /// A text that names the list.
        list_name: &Value,
    ) -> Result<i32, Limit> {
        let Some(list) = find(cx.world, list_name) else { return Ok(NO_LENGTH) };
        let (mut text, width) = (list_name.units()?.to_vec(), list.count().to_string().len());
        for (index, item) in (1_usize..).zip(list.iter()) {
            text.extend(format!("\n{index:>width$} : ").encode_utf16());
            append(&mut text, &item.units()?)?;
        }
        text_window::write(cx, &(String::from_utf16_lossy(&text) + "\n"));
        Ok(list.count() as i32)
    }
}
