//! `LDEvents`: the wheel, double clicks and errors.

use engine::world::Event;

use crate::errors::{self, Errors};
use crate::library::{Context, object};

/// More things that can start one of your subs: the mouse wheel, a double click, or an error.
#[object]
impl LDEvents {
    /// Starts your sub whenever a LitDev member reports an error.
    ///
    /// ~~~smallbasic
    /// LDEvents.Error = OnError
    /// Sub OnError
    ///   GraphicsWindow.Title = LDEvents.LastError
    /// EndSub
    /// ~~~
    #[event(Error)]
    const ERROR: Event = errors::ERROR;

    /// The words of the latest error.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine("Last error: " + LDEvents.LastError)
    /// ~~~
    #[get(LastError)]
    fn last_error(cx: &mut Context) -> String {
        cx.world.extension.get_mut::<Errors>().last.clone()
    }
}
