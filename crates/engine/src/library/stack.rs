//! The Stack object.

use thiserror::Error;

use super::{Context, Fault, object};
use crate::limits::Limit;
use crate::value::Value;

#[derive(Debug, Error)]
#[error("The stack {0} is empty, so there is nothing to pop. Stack.GetCount can tell you first.")]
struct EmptyStack(String);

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
            cx.hint(format_args!("There is no stack called {stack_name}, so this gives an empty text."));
            return Ok(Value::EMPTY);
        };
        stack.pop().ok_or_else(|| EmptyStack(stack_name.to_string()).into())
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
