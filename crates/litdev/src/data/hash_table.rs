//! `LDHashTable`: values under keys in which letter case counts.

use std::collections::HashMap;

use engine::limits::{Limit, MemoryCharge};
use engine::value::{ExactKey, Value};
use foldhash::fast::FixedState;
use syntax::message;

use super::items::OVERHEAD;
use super::names::{Named, kept_key};
use super::search::append;
use crate::arrays;
use crate::library::{Context, Fault, object};

const ENTRY_BYTES: usize = 96;

#[derive(Clone, Default)]
struct Tables(Named<Table>);

#[derive(Clone, Default)]
struct Table {
    places: HashMap<ExactKey, usize, FixedState>,
    entries: Vec<Option<(Value, Value)>>,
    /// A new entry takes the place that was freed last.
    free: Vec<usize>,
    charge: MemoryCharge,
}

impl Table {
    fn get(&self, key: &Value) -> Option<&Value> {
        self.entries[*self.places.get(&ExactKey::new(key).ok()?)?].as_ref().map(|(_, value)| value)
    }

    fn iter(&self) -> impl Iterator<Item = &(Value, Value)> {
        self.charge.add_traffic(size_of_val(&self.entries[..]));
        self.entries.iter().flatten()
    }
}

fn find<'a>(cx: &'a Context, name: &Value) -> Option<&'a Table> {
    cx.world.extension.get::<Tables>()?.0.get(name).map(|table| &**table)
}

/// Keeps values under keys, like words in a dictionary. Each table has a name. Capitals and small letters make
/// different keys.
#[object]
impl LDHashTable {
    /// Puts a value in a table, and tells you how many it holds. The key must not be there already.
    ///
    /// ~~~smallbasic
    /// LDHashTable.Add("ages", "Ann", 9)
    /// ~~~
    #[method(Add)]
    fn add(
        cx: &mut Context,
        /// A text that names the table.
        dictionary: &Value,
        /// The key that the value is kept under.
        key: &Value,
        /// The value to keep.
        value: &Value,
    ) -> Result<usize, Fault> {
        let meter = &cx.world.memory;
        let table = cx.world.extension.get_mut::<Tables>().0.get_or_insert(dictionary, meter, Table::default)?;
        if table.get(key).is_some() {
            return Err(message!("repeated-key", key).into());
        }
        let exact = kept_key(key, meter)?;
        let place = table.free.pop().unwrap_or(table.entries.len());
        table.entries.resize(table.entries.len().max(place + 1), None);
        table.entries[place] = Some((key.clone(), value.clone()));
        table.places.insert(exact, place);
        key.charge_to(meter);
        value.charge_to(meter);
        table.charge.attach(meter);
        table.charge.set(OVERHEAD + table.entries.capacity() * ENTRY_BYTES);
        Ok(table.places.len())
    }

    /// Gives you the value under a key, or an empty text if there is none.
    ///
    /// ~~~smallbasic
    /// LDHashTable.Add("ages", "Ann", 9)
    /// TextWindow.WriteLine(LDHashTable.GetValue("ages", "Ann"))
    /// ~~~
    #[method(GetValue)]
    fn value(
        cx: &mut Context,
        /// A text that names the table.
        dictionary: &Value,
        /// The key that the value is kept under.
        key: &Value,
    ) -> Option<Value> {
        find(cx, dictionary)?.get(key).cloned()
    }

    /// Tells you whether a table has a key.
    ///
    /// ~~~smallbasic
    /// LDHashTable.Add("ages", "Ann", 9)
    /// TextWindow.WriteLine(LDHashTable.ContainsKey("ages", "Ben"))
    /// ~~~
    #[method(ContainsKey)]
    fn contains_key(
        cx: &mut Context,
        /// A text that names the table.
        dictionary: &Value,
        /// The key that the value is kept under.
        key: &Value,
    ) -> bool {
        find(cx, dictionary).is_some_and(|table| table.get(key).is_some())
    }

    /// Tells you whether a table has a value.
    ///
    /// ~~~smallbasic
    /// LDHashTable.Add("ages", "Ann", 9)
    /// TextWindow.WriteLine(LDHashTable.ContainsValue("ages", 9))
    /// ~~~
    #[method(ContainsValue)]
    fn contains_value(
        cx: &mut Context,
        /// A text that names the table.
        dictionary: &Value,
        /// The value to look for.
        value: &Value,
    ) -> bool {
        find(cx, dictionary).is_some_and(|table| table.iter().any(|(_, kept)| kept.equals(value)))
    }

    /// Takes a key and its value out. It tells you how many are left, or -1 if there is no such table.
    ///
    /// ~~~smallbasic
    /// LDHashTable.Add("ages", "Ann", 9)
    /// LDHashTable.Remove("ages", "Ann")
    /// ~~~
    #[method(Remove)]
    fn remove(
        cx: &mut Context,
        /// A text that names the table.
        dictionary: &Value,
        /// The key that the value is kept under.
        key: &Value,
    ) -> Result<i32, Limit> {
        let Some(table) = cx.world.extension.get_mut::<Tables>().0.get_mut(dictionary) else { return Ok(-1) };
        if let Some(place) = table.places.remove(&ExactKey::new(key)?) {
            table.entries[place] = None;
            table.free.push(place);
        }
        Ok(table.places.len() as i32)
    }

    /// Gives you an ordinary array with the same keys and values.
    ///
    /// ~~~smallbasic
    /// LDHashTable.Add("ages", "Ann", 9)
    /// TextWindow.WriteLine(LDHashTable.ToArray("ages"))
    /// ~~~
    #[method(ToArray)]
    fn to_array(
        cx: &mut Context,
        /// A text that names the table.
        dictionary: &Value,
    ) -> Result<Value, Limit> {
        // Each is written apart, as one array would merge keys that differ only in case.
        let mut text: Vec<u16> = Vec::new();
        for entry in find(cx, dictionary).into_iter().flat_map(|table| table.iter()) {
            arrays::keyed([entry.clone()])?.with_units(|units| append(&mut text, units))??;
        }
        Ok(text.into())
    }
}
