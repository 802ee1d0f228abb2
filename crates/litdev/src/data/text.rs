//! `LDText`: splitting, replacing, measuring and building texts.

use std::rc::Rc;

use engine::limits::Limit;
use engine::value::{Array, Value};
use engine::world::graphics::GraphicsError;

use super::items::Items;
use super::names::number_in;
use super::order::{LetterCase, sort_key};
use super::search;
use crate::errors::fail;
use crate::library::{Context, Fault, object};
use crate::numbers::double_text;

const FAST_STRING: &str = "FastString";
const NOTHING_TO_FIND: &str = "The text to find can't be empty.";

#[derive(Clone, Default)]
struct FastStrings(Option<Rc<Items>>);

fn fast_strings<'a>(cx: &'a mut Context) -> &'a mut Items {
    let meter = &cx.world.memory;
    Rc::make_mut(cx.world.extension.get_mut::<FastStrings>().0.get_or_insert_with(|| Rc::new(Items::new([], meter))))
}

/// The place and the text of the fast string with this name.
fn find_fast_string<'a>(cx: &'a Context, name: &Value) -> Option<(usize, &'a Value)> {
    let place = number_in(name, FAST_STRING)? - 1;
    Some((place, cx.world.extension.get::<FastStrings>()?.0.as_ref()?.get(place)?))
}

/// More ways to work with text: cut it into pieces, swap words, tidy it and measure it.
#[object]
impl LDText {
    /// Cuts a text wherever the separator is, and gives you an array of the pieces, numbered from 1. Empty pieces
    /// are left out.
    ///
    /// ~~~smallbasic
    /// words = LDText.Split("red green blue", " ")
    /// TextWindow.WriteLine(words[2])
    /// ~~~
    #[method(Split)]
    fn split(
        /// The text to cut up.
        text: &Value,
        /// What stands between the pieces, or an array of several such texts.
        separator: &Value,
    ) -> Result<Value, Fault> {
        text.with_units(|text| search::split(text, separator))?
    }

    /// Gives a copy of a text with one part swapped for another, everywhere. Capitals and small letters count as
    /// different.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDText.Replace("I like cats", "cats", "dogs"))
    /// ~~~
    #[method(Replace)]
    fn replace(
        cx: &mut Context,
        /// The text to start from.
        text: &Value,
        /// The part to take out. It can't be empty.
        find: &Value,
        /// What to put in its place.
        replace: &Value,
    ) -> Result<Option<Value>, Limit> {
        if find.is_empty() {
            return Ok(fail(cx, NOTHING_TO_FIND));
        }
        search::replace(&text.units()?, &find.units()?, &replace.units()?).map(Some)
    }

    /// Gives a text without the spaces, tabs and line breaks at its two ends.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine("[" + LDText.Trim("  hello  ") + "]")
    /// ~~~
    #[method(Trim)]
    fn trim(
        /// The text to tidy.
        text: &Value,
    ) -> Result<Value, Limit> {
        text.with_units(|text| Value::from_units(search::trim(text)))
    }

    /// Gives an array of every position where one text starts inside another, or 0 if it is not there.
    ///
    /// ~~~smallbasic
    /// places = LDText.FindAll("banana", "an")
    /// TextWindow.WriteLine(places[2])
    /// ~~~
    #[method(FindAll)]
    fn find_all(
        cx: &mut Context,
        /// The text to look in.
        text: &Value,
        /// The part to look for. It can't be empty.
        find: &Value,
    ) -> Result<Value, Fault> {
        if find.is_empty() {
            fail::<()>(cx, NOTHING_TO_FIND);
        }
        let positions = search::positions(&text.units()?, &find.units()?)?;
        Ok(if positions.is_empty() { Value::int(0) } else { Array::list(positions) })
    }

    /// Tells you which text comes first in a dictionary: -1 for the first, 1 for the second, and 0 if only capitals
    /// tell them apart.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDText.Compare("apple", "Banana"))
    /// ~~~
    #[method(Compare)]
    fn compare(
        /// The first text.
        text1: String,
        /// The second text.
        text2: String,
    ) -> i32 {
        sort_key(&text1, LetterCase::Ignored).cmp(&sort_key(&text2, LetterCase::Ignored)) as i32
    }

    /// Tells you how many pixels wide a text would be in the graphics window's present font.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.DrawText(300 - LDText.GetWidth("Middle") / 2, 50, "Middle")
    /// ~~~
    #[method(GetWidth, SHOWS_TEXT)]
    fn width(
        cx: &mut Context,
        /// The text to measure.
        text: String,
    ) -> Result<String, GraphicsError> {
        Ok(double_text(cx.world.graphics.lay_out(text)?.size().width))
    }

    /// Tells you how many pixels tall a text would be in the graphics window's present font.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.DrawText(10, 0, "First")
    /// GraphicsWindow.DrawText(10, LDText.GetHeight("First"), "Second")
    /// ~~~
    #[method(GetHeight, SHOWS_TEXT)]
    fn height(
        cx: &mut Context,
        /// The text to measure.
        text: String,
    ) -> Result<String, GraphicsError> {
        Ok(double_text(cx.world.graphics.lay_out(text)?.size().height))
    }

    /// Makes an empty text that you can keep adding to, and gives you its name.
    ///
    /// ~~~smallbasic
    /// story = LDText.FastStringNew()
    /// LDText.FastStringAppend(story, "Once upon a time")
    /// TextWindow.WriteLine(LDText.FastStringGet(story))
    /// ~~~
    #[method(FastStringNew)]
    fn fast_string_new(cx: &mut Context) -> Result<String, Limit> {
        Ok(format!("{FAST_STRING}{}", fast_strings(cx).push(Value::EMPTY)?))
    }

    /// Puts more on the end of a fast string. Numbers are joined, not added up.
    ///
    /// ~~~smallbasic
    /// story = LDText.FastStringNew()
    /// LDText.FastStringAppend(story, "Once upon a time")
    /// LDText.FastStringAppend(story, " there was a frog.")
    /// TextWindow.WriteLine(LDText.FastStringGet(story))
    /// ~~~
    #[method(FastStringAppend)]
    fn fast_string_append(
        cx: &mut Context,
        /// The name that `LDText.FastStringNew` gave you.
        fast_string: &Value,
        /// What to put on the end.
        text: &Value,
    ) -> Result<(), Limit> {
        if let Some((place, start)) = find_fast_string(cx, fast_string) {
            let joined = start.join(text)?;
            fast_strings(cx).set(place, joined);
        }
        Ok(())
    }

    /// Gives you all the text in a fast string.
    ///
    /// ~~~smallbasic
    /// story = LDText.FastStringNew()
    /// LDText.FastStringAppend(story, "Once upon a time")
    /// TextWindow.WriteLine(LDText.FastStringGet(story))
    /// ~~~
    #[method(FastStringGet)]
    fn fast_string_get(
        cx: &mut Context,
        /// The name that `LDText.FastStringNew` gave you.
        fast_string: &Value,
    ) -> Option<Value> {
        find_fast_string(cx, fast_string).map(|(_, text)| text.clone())
    }

    /// Empties a fast string, so that you can start again.
    ///
    /// ~~~smallbasic
    /// story = LDText.FastStringNew()
    /// LDText.FastStringAppend(story, "Once upon a time")
    /// LDText.FastStringClear(story)
    /// TextWindow.WriteLine("[" + LDText.FastStringGet(story) + "]")
    /// ~~~
    #[method(FastStringClear)]
    fn fast_string_clear(
        cx: &mut Context,
        /// The name that `LDText.FastStringNew` gave you.
        fast_string: &Value,
    ) {
        if let Some((place, _)) = find_fast_string(cx, fast_string) {
            fast_strings(cx).set(place, Value::EMPTY);
        }
    }

    /// The line feed character, which starts a new line.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine("one" + LDText.LF + "two")
    /// ~~~
    #[get(LF)]
    fn line_feed() -> &'static str {
        "\n"
    }

    /// The carriage return character. In files from Windows it comes before each line feed.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine("one" + LDText.CR + LDText.LF + "two")
    /// ~~~
    #[get(CR)]
    fn carriage_return() -> &'static str {
        "\r"
    }

    /// The tab character, which jumps to the next column.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine("Name" + LDText.TAB + "Score")
    /// ~~~
    #[get(TAB)]
    fn tab() -> &'static str {
        "\t"
    }

    /// The backspace character, which steps back one place.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine("cap" + LDText.BS + "t")
    /// ~~~
    #[get(BS)]
    fn backspace() -> &'static str {
        "\u{8}"
    }

    /// A double quote mark, which you can't type inside a text.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine("She said " + LDText.DQ + "hello" + LDText.DQ)
    /// ~~~
    #[get(DQ)]
    fn double_quote() -> &'static str {
        "\""
    }

    /// A single quote mark.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine("It" + LDText.SQ + "s sunny")
    /// ~~~
    #[get(SQ)]
    fn single_quote() -> &'static str {
        "'"
    }
}
