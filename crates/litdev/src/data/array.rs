//! `LDArray`: rows of a fixed size.

use std::collections::BTreeMap;
use std::iter::{repeat, repeat_n};
use std::rc::Rc;

use engine::host::{Answer, FileRequest, Request};
use engine::limits::{Limit, MAX_ARRAY_LENGTH, MemoryMeter};
use engine::value::{Number, Value};
use engine::world::World;

use super::items::{Items, index_of, place_of};
use super::names::number_in;
use super::order::{LetterCase, read_doubles, sorted_places};
use super::{FAILED, search};
use crate::arrays;
use crate::errors::fail;
use crate::library::{Context, object};
use crate::numbers::double_text;

const PREFIX: &str = "Array";

#[derive(Clone, Default)]
struct Arrays(BTreeMap<usize, Rc<Items>>);

pub fn find(world: &World, name: &Value) -> Option<Rc<Items>> {
    world.extension.get::<Arrays>()?.0.get(&number_in(name, PREFIX)?).cloned()
}

fn slot<'a>(cx: &'a mut Context, name: &Value) -> Option<&'a mut Rc<Items>> {
    cx.world.extension.get_mut::<Arrays>().0.get_mut(&number_in(name, PREFIX)?)
}

/// The first array, if the second exists and has the same size.
fn find_like(cx: &Context, name: &Value, other: &Value) -> Option<Rc<Items>> {
    let size = find(cx.world, other)?.count();
    find(cx.world, name).filter(|array| array.count() == size)
}

fn add(cx: &mut Context, values: impl IntoIterator<Item = Value>) -> String {
    let items = Rc::new(Items::new(values, &cx.world.memory));
    let all = &mut cx.world.extension.get_mut::<Arrays>().0;
    let number = all.last_key_value().map_or(1, |(highest, _)| highest + 1);
    all.insert(number, items);
    format!("{PREFIX}{number}")
}

/// Puts the values in the first places, and empties the rest.
fn fill(cx: &mut Context, name: &Value, values: impl Iterator<Item = Value>) -> Option<()> {
    let meter = cx.world.memory.clone();
    let array = slot(cx, name)?;
    let size = array.count();
    *array = Rc::new(Items::new(values.chain(repeat(Value::EMPTY)).take(size), &meter));
    Some(())
}

fn place_in(array: &Items, index: Number) -> Option<usize> {
    place_of(index).filter(|_| index <= Number::from(array.count() as i64))
}

/// The places and values of those that are not empty, in order.
fn sorted(array: &Items, meter: &MemoryMeter) -> Result<Vec<(usize, Value)>, Limit> {
    let (places, values): (Vec<usize>, Vec<Value>) =
        array.iter().cloned().enumerate().filter(|(_, value)| !value.is_empty()).unzip();
    let order = sorted_places(&values, LetterCase::Counts, meter)?;
    Ok(order.into_iter().map(|at| (places[at], values[at].clone())).collect())
}

fn outcome(done: Option<()>) -> &'static str {
    done.map_or(FAILED, |()| "")
}

/// Makes arrays with a fixed number of places, which you can sort and search. You keep only an array's name. Most
/// members give `FAILED` if a name or an index is wrong.
#[object]
impl LDArray {
    /// Makes an array of empty places, numbered from 1, and gives you its name.
    ///
    /// ~~~smallbasic
    /// scores = LDArray.Create(10)
    /// LDArray.SetValue(scores, 1, 50)
    /// ~~~
    #[method(Create)]
    fn create(
        cx: &mut Context,
        /// How many places it has.
        max_size: Number,
    ) -> String {
        let name = match max_size.to_int() {
            Ok(..=0) => None,
            Ok(size) if size as usize <= MAX_ARRAY_LENGTH => Some(add(cx, repeat_n(Value::EMPTY, size as usize))),
            _ => fail(cx, format_args!("The size must be from 1 to {MAX_ARRAY_LENGTH}.")),
        };
        name.unwrap_or_else(|| FAILED.to_owned())
    }

    /// Makes an array of the values in an ordinary array, and gives you its name.
    ///
    /// ~~~smallbasic
    /// pets = LDArray.CreateFromValues(LDText.Split("dog cat fish", " "))
    /// TextWindow.WriteLine(LDArray.GetValue(pets, 2))
    /// ~~~
    #[method(CreateFromValues)]
    fn create_from_values(
        cx: &mut Context,
        /// An ordinary array.
        #[takes(Array)]
        sb_array: &Value,
    ) -> String {
        add(cx, arrays::values(sb_array).cloned())
    }

    /// Makes an array of the indexes in an ordinary array, and gives you its name.
    ///
    /// ~~~smallbasic
    /// age["Ann"] = 9
    /// TextWindow.WriteLine(LDArray.GetValue(LDArray.CreateFromIndices(age), 1))
    /// ~~~
    #[method(CreateFromIndices)]
    fn create_from_indices(
        cx: &mut Context,
        /// An ordinary array.
        #[takes(Array)]
        sb_array: &Value,
    ) -> String {
        add(cx, arrays::entries(sb_array).map(|(key, _)| key))
    }

    /// Throws an array away.
    ///
    /// ~~~smallbasic
    /// pets = LDArray.CreateFromValues(LDText.Split("dog cat fish", " "))
    /// LDArray.Delete(pets)
    /// ~~~
    #[method(Delete)]
    fn delete(
        cx: &mut Context,
        /// The name that you were given when you made the array.
        array: &Value,
    ) -> &'static str {
        let all = &mut cx.world.extension.get_mut::<Arrays>().0;
        outcome(number_in(array, PREFIX).and_then(|number| all.remove(&number)).map(drop))
    }

    /// Puts a value in one place.
    ///
    /// ~~~smallbasic
    /// pets = LDArray.CreateFromValues(LDText.Split("dog cat fish", " "))
    /// LDArray.SetValue(pets, 2, "rabbit")
    /// ~~~
    #[method(SetValue)]
    fn set_value(
        cx: &mut Context,
        /// The name that you were given when you made the array.
        array: &Value,
        /// The number of the place, from 1 to the array's size.
        index: Number,
        /// What to put there.
        value: &Value,
    ) -> &'static str {
        let value = if value.is_empty() { Value::EMPTY } else { value.clone() };
        outcome(slot(cx, array).and_then(|items| {
            let place = place_in(items, index)?;
            Rc::make_mut(items).set(place, value)
        }))
    }

    /// Gives you the value in one place.
    ///
    /// ~~~smallbasic
    /// pets = LDArray.CreateFromValues(LDText.Split("dog cat fish", " "))
    /// TextWindow.WriteLine(LDArray.GetValue(pets, 3))
    /// ~~~
    #[method(GetValue)]
    fn value(
        cx: &mut Context,
        /// The name that you were given when you made the array.
        array: &Value,
        /// The number of the place, from 1 to the array's size.
        index: Number,
    ) -> Value {
        let value = find(cx.world, array).and_then(|items| items.get(place_in(&items, index)?).cloned());
        value.unwrap_or_else(|| FAILED.into())
    }

    /// Counts the places that are not empty.
    ///
    /// ~~~smallbasic
    /// pets = LDArray.CreateFromValues(LDText.Split("dog cat fish", " "))
    /// TextWindow.WriteLine(LDArray.Count(pets))
    /// ~~~
    #[method(Count)]
    fn count(
        cx: &mut Context,
        /// The name that you were given when you made the array.
        array: &Value,
    ) -> usize {
        find(cx.world, array).map_or(0, |items| items.filled())
    }

    /// Copies one array into another of the same size.
    ///
    /// ~~~smallbasic
    /// pets = LDArray.CreateFromValues(LDText.Split("dog cat fish", " "))
    /// LDArray.Copy(pets, LDArray.Create(3))
    /// ~~~
    #[method(Copy)]
    fn copy(
        cx: &mut Context,
        /// The name of the array to copy.
        array1: &Value,
        /// The name of the array to fill.
        array2: &Value,
    ) -> &'static str {
        outcome(find_like(cx, array1, array2).and_then(|items| fill(cx, array2, items.iter().cloned())))
    }

    /// Makes a copy of an array, and gives you the copy's name.
    ///
    /// ~~~smallbasic
    /// pets = LDArray.CreateFromValues(LDText.Split("dog cat fish", " "))
    /// TextWindow.WriteLine(LDArray.CopyNew(pets))
    /// ~~~
    #[method(CopyNew)]
    fn copy_new(
        cx: &mut Context,
        /// The name that you were given when you made the array.
        array: &Value,
    ) -> String {
        find(cx.world, array).map_or_else(|| FAILED.to_owned(), |items| add(cx, items.iter().cloned()))
    }

    /// Gives you an ordinary array with the same values. An empty place becomes one space.
    ///
    /// ~~~smallbasic
    /// pets = LDArray.CreateFromValues(LDText.Split("dog cat fish", " "))
    /// TextWindow.WriteLine(LDArray.CopyToSBArray(pets))
    /// ~~~
    #[method(CopyToSBArray)]
    fn to_array(
        cx: &mut Context,
        /// The name that you were given when you made the array.
        array: &Value,
    ) -> Result<Value, Limit> {
        let Some(items) = find(cx.world, array) else { return Ok(FAILED.into()) };
        arrays::numbered(items.iter().map(|item| if item.is_empty() { Value::from(" ") } else { item.clone() }))
    }

    /// Puts an array in order: from small to large if it holds only numbers, and otherwise as in a dictionary.
    /// Empty places go last.
    ///
    /// ~~~smallbasic
    /// pets = LDArray.CreateFromValues(LDText.Split("dog cat fish", " "))
    /// LDArray.Sort(pets)
    /// TextWindow.WriteLine(LDArray.GetValue(pets, 1))
    /// ~~~
    #[method(Sort)]
    fn sort(
        cx: &mut Context,
        /// The name that you were given when you made the array.
        array: &Value,
    ) -> Result<&'static str, Limit> {
        let Some(items) = find(cx.world, array) else { return Ok(FAILED) };
        let mut values: Vec<Value> = sorted(&items, &cx.world.memory)?.into_iter().map(|(_, value)| value).collect();
        if let Some(doubles) = read_doubles(&values) {
            values = doubles.into_iter().map(double_text).map(Value::from).collect();
        }
        Ok(outcome(fill(cx, array, values.into_iter())))
    }

    /// Leaves an array as it is, and fills a second one with the numbers of its places in sorted order.
    ///
    /// ~~~smallbasic
    /// pets = LDArray.CreateFromValues(LDText.Split("dog cat fish", " "))
    /// order = LDArray.Create(3)
    /// LDArray.SortIndex(pets, order)
    /// TextWindow.WriteLine(LDArray.GetValue(order, 1))
    /// ~~~
    #[method(SortIndex)]
    fn sort_index(
        cx: &mut Context,
        /// The name that you were given when you made the array.
        array: &Value,
        /// The name of an array of the same size, to fill.
        index: &Value,
    ) -> Result<&'static str, Limit> {
        let Some(items) = find_like(cx, array, index) else { return Ok(FAILED) };
        let filled = sorted(&items, &cx.world.memory)?;
        let empty = items.iter().enumerate().filter(|(_, item)| item.is_empty()).map(|(place, _)| place);
        Ok(outcome(fill(cx, index, filled.iter().map(|(place, _)| *place).chain(empty).map(index_of))))
    }

    /// Counts the places that contain some text, in capitals or small letters, and puts their numbers in a second
    /// array.
    ///
    /// ~~~smallbasic
    /// pets = LDArray.CreateFromValues(LDText.Split("dog cat fish", " "))
    /// found = LDArray.Create(3)
    /// TextWindow.WriteLine(LDArray.Search(pets, "at", found))
    /// ~~~
    #[method(Search)]
    fn search(
        cx: &mut Context,
        /// The name that you were given when you made the array.
        array: &Value,
        /// The text to look for.
        search_string: &Value,
        /// The name of an array of the same size, to fill.
        matches: &Value,
    ) -> Result<usize, Limit> {
        let Some(items) = find_like(cx, array, matches) else { return Ok(0) };
        let places = search::matching(items.iter(), search_string, false)?;
        fill(cx, matches, places.iter().copied().map(index_of));
        Ok(places.len())
    }

    /// Looks for a value in an ordinary array, and gives you the first index that has it, or an empty text.
    ///
    /// ~~~smallbasic
    /// age["Ann"] = 9
    /// TextWindow.WriteLine(LDArray.GetIndex(age, 9))
    /// ~~~
    #[method(GetIndex)]
    fn index(
        /// An ordinary array.
        #[takes(Array)]
        sb_array: &Value,
        /// The value to look for.
        value: &Value,
    ) -> Option<Value> {
        arrays::entries(sb_array).find(|(_, element)| element.equals(value)).map(|(key, _)| key)
    }

    /// Writes the values to a file, one on each line, and tells you how many there were.
    ///
    /// ~~~smallbasic
    /// pets = LDArray.CreateFromValues(LDText.Split("dog cat fish", " "))
    /// LDArray.Save(pets, "pets.txt")
    /// ~~~
    #[method(Save, WRITES_FILE)]
    fn save(
        cx: &mut Context,
        /// The name that you were given when you made the array.
        array: &Value,
        /// The file to write. What it held is lost.
        #[takes(Path)]
        file_name: String,
    ) -> Result<usize, Limit> {
        let Some(items) = find(cx.world, array) else { return Ok(0) };
        let mut lines = Vec::new();
        for item in items.iter().filter(|item| !item.is_empty()) {
            search::append(&mut lines, &item.units()?)?;
            lines.extend("\r\n".encode_utf16());
        }
        let text = String::from_utf16_lossy(&lines);
        let answer = cx.ask(&Request::File(FileRequest::WriteBytes(&file_name, text.as_bytes())));
        Ok(if answer == Answer::Done {
            items.filled()
        } else {
            fail(cx, "The file could not be written.").unwrap_or(0)
        })
    }
}
