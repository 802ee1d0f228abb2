//! The Stack object.

use syntax::message;

use super::{Context, Fault, object};
use crate::limits::Limit;
use crate::value::Value;

/// Keeps values in a pile, like plates: the last one you put on is the first one you take off. Each
/// pile has a name.
#[object]
impl Stack {
    /// Puts a value on top of the stack.
    ///
    /// ~~~smallbasic
    /// Stack.PushValue("plates", "red")
    /// Stack.PushValue("plates", "blue")
    /// TextWindow.WriteLine(Stack.GetCount("plates"))
    /// ~~~
    #[method(PushValue)]
    fn push_value(
        cx: &mut Context,
        /// A text that names the stack.
        stack_name: &Value,
        /// The value to put on top.
        value: &Value,
    ) -> Result<(), Limit> {
        cx.world.stacks.find_or_create(stack_name)?.push(value.clone())
    }

    /// Takes the top value off the stack and gives it to you. The stack must not be empty.
    ///
    /// ~~~smallbasic
    /// Stack.PushValue("plates", "red")
    /// Stack.PushValue("plates", "blue")
    /// TextWindow.WriteLine(Stack.PopValue("plates"))
    /// ~~~
    #[method(PopValue)]
    fn pop_value(
        cx: &mut Context,
        /// A text that names the stack.
        stack_name: &Value,
    ) -> Result<Value, Fault> {
        let Some(stack) = cx.world.stacks.find(stack_name)? else {
            cx.hint(|| message!("hint-no-stack", name = stack_name));
            return Ok(Value::EMPTY);
        };
        stack.pop().ok_or_else(|| message!("empty-stack", name = stack_name).into())
    }

    /// Counts the values on the stack.
    ///
    /// ~~~smallbasic
    /// Stack.PushValue("plates", "red")
    /// Stack.PushValue("plates", "blue")
    /// While Stack.GetCount("plates") > 0
    ///   TextWindow.WriteLine(Stack.PopValue("plates"))
    /// EndWhile
    /// ~~~
    #[method(GetCount)]
    fn count(
        cx: &mut Context,
        /// A text that names the stack.
        stack_name: &Value,
    ) -> Result<usize, Limit> {
        Ok(cx.world.stacks.find_or_create(stack_name)?.count())
    }
}
