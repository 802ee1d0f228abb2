//! `LDQueue`: first in, first out.

use engine::limits::Limit;
use engine::value::Value;
use syntax::message;

use super::items::Items;
use super::names::Named;
use crate::library::{Context, Fault, object};

#[derive(Clone, Default)]
struct Queues(Named<Items>);

fn find_or_create<'a>(cx: &'a mut Context, name: &Value) -> Result<&'a mut Items, Limit> {
    let meter = &cx.world.memory;
    cx.world.extension.get_mut::<Queues>().0.get_or_insert(name, meter, || Items::new([], meter))
}

/// Keeps values waiting in line, like people in a shop: the first one in is the first one out. Each queue has a name.
#[object]
impl LDQueue {
    /// Puts a value at the back of the queue.
    ///
    /// ~~~smallbasic
    /// LDQueue.Enqueue("line", "Ann")
    /// LDQueue.Enqueue("line", "Ben")
    /// TextWindow.WriteLine(LDQueue.GetCount("line"))
    /// ~~~
    #[method(Enqueue)]
    fn enqueue(
        cx: &mut Context,
        /// A text that names the queue.
        queue_name: &Value,
        /// The value to add.
        value: &Value,
    ) -> Result<(), Limit> {
        find_or_create(cx, queue_name)?.push(value.clone())?;
        Ok(())
    }

    /// Takes the value at the front of the queue and gives it to you. The queue must not be empty.
    ///
    /// ~~~smallbasic
    /// LDQueue.Enqueue("line", "Ann")
    /// LDQueue.Enqueue("line", "Ben")
    /// TextWindow.WriteLine(LDQueue.Dequeue("line"))
    /// ~~~
    #[method(Dequeue)]
    fn dequeue(
        cx: &mut Context,
        /// A text that names the queue.
        queue_name: &Value,
    ) -> Result<Value, Fault> {
        let Some(queue) = cx.world.extension.get_mut::<Queues>().0.get_mut(queue_name) else { return Ok(Value::EMPTY) };
        queue.remove(0).ok_or_else(|| message!("empty-queue", name = queue_name).into())
    }

    /// Counts the values that are waiting in the queue.
    ///
    /// ~~~smallbasic
    /// LDQueue.Enqueue("line", "Ann")
    /// LDQueue.Enqueue("line", "Ben")
    /// While LDQueue.GetCount("line") > 0
    ///   TextWindow.WriteLine(LDQueue.Dequeue("line"))
    /// EndWhile
    /// ~~~
    #[method(GetCount)]
    fn count(
        cx: &mut Context,
        /// A text that names the queue.
        queue_name: &Value,
    ) -> Result<usize, Limit> {
        Ok(find_or_create(cx, queue_name)?.count())
    }
}
