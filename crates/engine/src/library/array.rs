//! The Array object.

use super::{Context, object};
use crate::limits::Limit;
use crate::value::{self, ExactKey, KeyCache, Scalar, Value};

#[inline(always)]
fn has_scalar_key(array: &Value, key: &Value) -> Option<Scalar> {
    let (array, key) = (array.known_array()?, key.as_scalar().filter(|key| key.is_key())?);
    Some(array.find(key, &KeyCache::default()).is_some_and(|found| !found.is_unset()).into())
}

#[inline(always)]
fn known_count(array: &Value) -> Option<Scalar> {
    Some(Scalar::int(array.known_array()?.len() as i64))
}

/// Asks questions about arrays: variables that hold many values, each under an index, like
/// `score[1]` or `age["Sam"]`.
#[object]
impl Array {
    /// Tells whether the array has something under this index.
    ///
    /// ~~~smallbasic
    /// pets["cat"] = "Tom"
    /// pets["dog"] = "Rex"
    /// If Array.ContainsIndex(pets, "cat") Then
    ///   TextWindow.WriteLine("There is a cat.")
    /// EndIf
    /// ~~~
    #[method(ContainsIndex, inline = has_scalar_key)]
    fn contains_index(
        /// The array to look at.
        #[takes(Array)]
        array: &Value,
        /// The name or number of an item.
        index: &Value,
    ) -> Result<bool, Limit> {
        array.as_array().map_or(Ok(false), |array| Ok(array.get(index, None)?.is_some()))
    }

    /// Tells whether this value is stored anywhere in the array.
    ///
    /// ~~~smallbasic
    /// pets["cat"] = "Tom"
    /// pets["dog"] = "Rex"
    /// If Array.ContainsValue(pets, "Rex") Then
    ///   TextWindow.WriteLine("Rex is here.")
    /// EndIf
    /// ~~~
    #[method(ContainsValue)]
    fn contains_value(
        /// The array to look at.
        #[takes(Array)]
        array: &Value,
        /// The value to look for.
        value: &Value,
    ) -> bool {
        array.as_array().is_some_and(|array| array.contains(value))
    }

    /// Makes a new array that lists the indices of this one, under 1, 2, 3 and so on. Use it to
    /// visit every item.
    ///
    /// ~~~smallbasic
    /// pets["cat"] = "Tom"
    /// pets["dog"] = "Rex"
    /// kinds = Array.GetAllIndices(pets)
    /// For i = 1 To Array.GetItemCount(kinds)
    ///   TextWindow.WriteLine(kinds[i] + ": " + pets[kinds[i]])
    /// EndFor
    /// ~~~
    #[method(GetAllIndices)]
    fn all_indices(
        /// The array to look at.
        #[takes(Array)]
        array: &Value,
    ) -> Value {
        array.as_array().map_or(Value::EMPTY, value::Array::all_keys)
    }

    /// Counts the items in the array.
    ///
    /// ~~~smallbasic
    /// pets["cat"] = "Tom"
    /// pets["dog"] = "Rex"
    /// TextWindow.WriteLine(Array.GetItemCount(pets))
    /// ~~~
    #[method(GetItemCount, inline = known_count)]
    fn item_count(
        /// The array to look at.
        #[takes(Array)]
        array: &Value,
    ) -> usize {
        array.as_array().map_or(0, |array| array.len())
    }

    /// Tells whether a value is an array with at least one item.
    ///
    /// ~~~smallbasic
    /// pets["cat"] = "Tom"
    /// pets["dog"] = "Rex"
    /// TextWindow.WriteLine(Array.IsArray(pets))
    /// ~~~
    #[method(IsArray)]
    fn is_array(
        /// The value to look at.
        array: &Value,
    ) -> bool {
        array.as_array().is_some()
    }

    /// Stores a value the way the very first Small Basic did, apart from your variables. In new
    /// programs, write `pets["cat"] = "Tom"`.
    ///
    /// ~~~smallbasic
    /// Array.SetValue("pets", "cat", "Tom")
    /// TextWindow.WriteLine(Array.GetValue("pets", "cat"))
    /// ~~~
    #[method(SetValue, hidden)]
    fn set_value(
        cx: &mut Context,
        /// A text that names the array.
        array_name: &Value,
        /// The name or number of an item.
        index: &Value,
        /// The value to store.
        value: &Value,
    ) -> Result<(), Limit> {
        if !array_name.is_empty() {
            cx.world.store.set((ExactKey::new(array_name)?, ExactKey::new(index)?), value.clone(), &cx.world.memory);
        }
        Ok(())
    }

    /// Gives back a value that `Array.SetValue` stored.
    ///
    /// ~~~smallbasic
    /// Array.SetValue("pets", "dog", "Rex")
    /// TextWindow.WriteLine(Array.GetValue("pets", "dog"))
    /// ~~~
    #[method(GetValue, hidden)]
    fn value(
        cx: &mut Context,
        /// A text that names the array.
        array_name: &Value,
        /// The name or number of an item.
        index: &Value,
    ) -> Result<Value, Limit> {
        let address = (ExactKey::new(array_name)?, ExactKey::new(index)?);
        Ok(cx.world.store.get(&address).cloned().unwrap_or(Value::EMPTY))
    }

    /// Forgets a value that `Array.SetValue` stored.
    ///
    /// ~~~smallbasic
    /// Array.SetValue("pets", "cat", "Tom")
    /// Array.RemoveValue("pets", "cat")
    /// TextWindow.WriteLine("Left: " + Array.GetValue("pets", "cat"))
    /// ~~~
    #[method(RemoveValue, hidden)]
    fn remove_value(
        cx: &mut Context,
        /// A text that names the array.
        array_name: &Value,
        /// The name or number of an item.
        index: &Value,
    ) -> Result<(), Limit> {
        cx.world.store.remove(&(ExactKey::new(array_name)?, ExactKey::new(index)?));
        Ok(())
    }
}
