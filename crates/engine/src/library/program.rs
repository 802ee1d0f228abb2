//! The Program object.

use std::time::Duration;

use syntax::{Message, message};

use super::{Context, object};

const FOREVER: f64 = -1.0;

/// Pauses or ends your program, and tells it where it is.
#[object]
impl Program {
    /// How many words were typed after the program's name when it was started.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Program.ArgumentCount)
    /// ~~~
    #[get(ArgumentCount)]
    fn argument_count(cx: &mut Context) -> usize {
        cx.world.setup.arguments.len()
    }

    /// Gives one of the words that were typed after the program's name. The first is number 1.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine("Hello " + Program.GetArgument(1))
    /// ~~~
    #[method(GetArgument)]
    fn argument(
        cx: &mut Context,
        /// Which word. The first is 1.
        index: i32,
    ) -> String {
        let place = usize::try_from(index).ok().and_then(|index| index.checked_sub(1));
        place.and_then(|place| cx.world.setup.arguments.get(place)).cloned().unwrap_or_default()
    }

    /// The folder that your program is saved in. Use it to find pictures and sounds that are kept
    /// beside it.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Program.Directory)
    /// ~~~
    #[get(Directory)]
    fn directory(cx: &mut Context) -> String {
        cx.world.setup.folder.clone()
    }

    /// Waits for a while. 1000 milliseconds are one second.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine("Ready...")
    /// Program.Delay(1000)
    /// TextWindow.WriteLine("Go!")
    /// ~~~
    #[method(Delay)]
    fn delay(
        cx: &mut Context,
        /// How long to wait. 1000 is one second.
        milli_seconds: f64,
    ) -> Result<(), Message> {
        match milli_seconds.round_ties_even() {
            FOREVER => cx.sleep(Duration::MAX),
            whole if (0.0..=f64::from(i32::MAX)).contains(&whole) => cx.sleep(Duration::from_millis(whole as u64)),
            _ => return Err(message!("impossible-delay", wanted = milli_seconds.to_string(), max = i32::MAX)),
        }
        Ok(())
    }

    /// Stops the program at once and closes its windows.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine("Goodbye")
    /// Program.End()
    /// TextWindow.WriteLine("You will never see this.")
    /// ~~~
    #[method(End)]
    fn end(cx: &mut Context) {
        cx.end_program();
    }
}
