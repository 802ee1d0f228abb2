//! `LDCall`: subs with arguments and a result, and subs that run side by side.

use std::task::{Poll, ready};

use engine::host::Effect;
use engine::limits::{Limit, MAX_LANES};
use engine::value::Value;
use engine::world::Event;
use messages::Catalogue;
use syntax::message;

use crate::arrays::numbered;
use crate::errors::{ErrorKind, fail, report_as};
use crate::library::{Context, SubCall, SubOutcome, object};

/// Lets you hand values to a sub and get an answer back, or run several subs at once.
#[object]
impl LDCall {
    /// Runs a sub with a value, and gives you its answer. The sub finds the value in `args[1]`, and puts its answer in
    /// `return`. Both variables are emptied afterwards.
    ///
    /// ~~~smallbasic
    /// args = ""
    /// TextWindow.WriteLine(LDCall.Function("Double", 21))
    /// Sub Double
    ///   return = 2 * args[1]
    /// EndSub
    /// ~~~
    #[method(Function)]
    fn function(
        cx: &mut Context,
        /// The sub's name, in quotes.
        sub: String,
        /// The value for `args[1]`.
        first: &Value,
    ) -> Poll<Result<Value, Limit>> {
        call(cx, sub, &[first])
    }

    /// Like `Function`, with two values. The sub finds them in `args[1]` to `args[2]`.
    ///
    /// ~~~smallbasic
    /// args = ""
    /// TextWindow.WriteLine(LDCall.Function2("Add", 1, 2))
    /// Sub Add
    ///   return = args[1] + args[2]
    /// EndSub
    /// ~~~
    #[method(Function2)]
    fn function2(
        cx: &mut Context,
        /// The sub's name, in quotes.
        sub: String,
        /// The value for `args[1]`.
        first: &Value,
        /// The value for `args[2]`.
        second: &Value,
    ) -> Poll<Result<Value, Limit>> {
        call(cx, sub, &[first, second])
    }

    /// Like `Function`, with three values. The sub finds them in `args[1]` to `args[3]`.
    ///
    /// ~~~smallbasic
    /// args = ""
    /// TextWindow.WriteLine(LDCall.Function3("Add", 1, 2, 3))
    /// Sub Add
    ///   return = args[1] + args[2] + args[3]
    /// EndSub
    /// ~~~
    #[method(Function3)]
    fn function3(
        cx: &mut Context,
        /// The sub's name, in quotes.
        sub: String,
        /// The value for `args[1]`.
        first: &Value,
        /// The value for `args[2]`.
        second: &Value,
        /// The value for `args[3]`.
        third: &Value,
    ) -> Poll<Result<Value, Limit>> {
        call(cx, sub, &[first, second, third])
    }

    /// Like `Function`, with four values. The sub finds them in `args[1]` to `args[4]`.
    ///
    /// ~~~smallbasic
    /// args = ""
    /// TextWindow.WriteLine(LDCall.Function4("Add", 1, 2, 3, 4))
    /// Sub Add
    ///   return = args[1] + args[2] + args[3] + args[4]
    /// EndSub
    /// ~~~
    #[method(Function4)]
    fn function4(
        cx: &mut Context,
        /// The sub's name, in quotes.
        sub: String,
        /// The value for `args[1]`.
        first: &Value,
        /// The value for `args[2]`.
        second: &Value,
        /// The value for `args[3]`.
        third: &Value,
        /// The value for `args[4]`.
        fourth: &Value,
    ) -> Poll<Result<Value, Limit>> {
        call(cx, sub, &[first, second, third, fourth])
    }

    /// Like `Function`, with five values. The sub finds them in `args[1]` to `args[5]`.
    ///
    /// ~~~smallbasic
    /// args = ""
    /// TextWindow.WriteLine(LDCall.Function5("Add", 1, 2, 3, 4, 5))
    /// Sub Add
    ///   return = args[1] + args[2] + args[3] + args[4] + args[5]
    /// EndSub
    /// ~~~
    #[method(Function5)]
    fn function5(
        cx: &mut Context,
        /// The sub's name, in quotes.
        sub: String,
        /// The value for `args[1]`.
        first: &Value,
        /// The value for `args[2]`.
        second: &Value,
        /// The value for `args[3]`.
        third: &Value,
        /// The value for `args[4]`.
        fourth: &Value,
        /// The value for `args[5]`.
        fifth: &Value,
    ) -> Poll<Result<Value, Limit>> {
        call(cx, sub, &[first, second, third, fourth, fifth])
    }

    /// Starts a sub and goes straight on, so that the sub runs beside the rest of your program.
    ///
    /// It runs only your own subs. Given a library's file, it answers that the file was not found.
    ///
    /// ~~~smallbasic
    /// LDCall.CallAsync("", "", "", "Tune", "")
    /// Turtle.Move(100)
    /// Sub Tune
    ///   Sound.PlayMusic("C E G")
    /// EndSub
    /// ~~~
    #[method(CallAsync, stand_in)]
    fn call_async(
        cx: &mut Context,
        /// Leave it as "".
        dll: String,
        /// Leave it as "".
        extension: String,
        /// Leave it as "".
        object: String,
        /// The sub's name, in quotes.
        sub: String,
        /// Leave it as "".
        arguments: String,
    ) -> Poll<Option<String>> {
        if [&dll, &extension, &object, &arguments].iter().any(|text| !text.is_empty()) {
            cx.host_here().emit(Effect::Notice(&message!("notice-no-libraries")));
            return Poll::Ready(Some(format!("{dll} dll not found")));
        }
        let outcome = ready!(cx.fork(sub.clone()));
        if let SubOutcome::Failed(fault) = &outcome {
            fail::<()>(cx, Catalogue::english().word(fault));
        }
        Poll::Ready(match outcome {
            SubOutcome::Forked => Some("PENDING".to_owned()),
            SubOutcome::NoSuchSub | SubOutcome::NoSuchInput => Some(format!("{sub} method not found")),
            SubOutcome::TooManyLanes => fail(cx, format_args!("No more than {MAX_LANES} subs can run at once.")),
            SubOutcome::Returned(_) | SubOutcome::Failed(_) => {
                cx.world.extension.raise_apart(Self::CALL_COMPLETE.into());
                None
            }
        })
    }

    /// Starts your sub whenever a sub that `CallAsync` started has ended.
    ///
    /// ~~~smallbasic
    /// LDCall.CallComplete = OnDone
    /// LDCall.CallAsync("", "", "", "Walk", "")
    /// GraphicsWindow.Title = "Walking"
    /// Sub Walk
    ///   Turtle.Move(100)
    /// EndSub
    /// Sub OnDone
    ///   GraphicsWindow.Title = "There!"
    /// EndSub
    /// ~~~
    #[event(CallComplete)]
    const CALL_COMPLETE: Event = Event::named("call complete");
}

fn call(cx: &mut Context, sub: String, arguments: &[&Value]) -> Poll<Result<Value, Limit>> {
    let given = arguments.iter().filter(|_| !cx.is_retry).map(|&argument| argument.clone());
    let argument = Some(numbered(given)?).filter(|array| !array.is_empty());
    Poll::Ready(Ok(
        match ready!(cx.call_sub(SubCall { name: sub.clone(), input: "args", argument, output: "return" })) {
            SubOutcome::Returned(result) => as_text(result)?,
            SubOutcome::NoSuchInput => "Variable 'args' not found".into(),
            SubOutcome::Failed(fault) => {
                let wording = Catalogue::english().word(&fault);
                report_as(cx, "LDCall.Func", ErrorKind::General, &wording);
                format!("LDCall.Func {wording}").into()
            }
            SubOutcome::NoSuchSub | SubOutcome::Forked | SubOutcome::TooManyLanes => {
                format!("Subroutine {sub} not found").into()
            }
        },
    ))
}

/// An array reads as its own text does, so it need not be written out.
fn as_text(result: Value) -> Result<Value, Limit> {
    Ok(if result.own_array().is_some() { result } else { Value::from_units(&result.units()?) })
}
