//! `LDEvents`: the wheel, double clicks and errors.

use engine::world::graphics::{GraphicsInput, MouseButton};
use engine::world::{Event, World};

use crate::errors::{self, Errors};
use crate::input::Devices;
use crate::library::{Context, object};

#[derive(Clone, Default)]
struct LastWheelTurn(i32);

/// More things that can start one of your subs: the mouse wheel, a double click, or an error.
#[object]
impl LDEvents {
    /// Starts your sub whenever the mouse wheel turns over the graphics window.
    ///
    /// ~~~smallbasic
    /// LDEvents.MouseWheel = OnWheel
    /// Sub OnWheel
    ///   Turtle.Turn(15 * LDEvents.LastMouseWheelDelta)
    /// EndSub
    /// ~~~
    #[event(MouseWheel, GRAPHICS_WINDOW, READS_INPUT)]
    const MOUSE_WHEEL: Event = Event::of_window("mouse wheel");

    /// How far the wheel last turned: 1 is a notch away from you, and -1 is a notch toward you.
    ///
    /// ~~~smallbasic
    /// LDEvents.MouseWheel = OnWheel
    /// Sub OnWheel
    ///   GraphicsWindow.Title = LDEvents.LastMouseWheelDelta
    /// EndSub
    /// ~~~
    #[get(LastMouseWheelDelta)]
    fn last_mouse_wheel_delta(cx: &mut Context) -> i32 {
        cx.world.extension.get::<LastWheelTurn>().map_or(0, |turn| turn.0)
    }

    /// Starts your sub whenever someone double-clicks in the graphics window.
    ///
    /// ~~~smallbasic
    /// LDEvents.MouseDoubleClick = OnDoubleClick
    /// Sub OnDoubleClick
    ///   GraphicsWindow.BackgroundColor = GraphicsWindow.GetRandomColor()
    /// EndSub
    /// ~~~
    #[event(MouseDoubleClick, GRAPHICS_WINDOW, READS_INPUT)]
    const MOUSE_DOUBLE_CLICK: Event = Event::of_window("mouse double click");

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

/// Raises the events that an input to the window causes.
pub fn observe(world: &mut World, input: &GraphicsInput) {
    match *input {
        GraphicsInput::Wheel(notches) if world.extension.is_subscribed(LDEvents::MOUSE_WHEEL) => {
            let note = move |world: &mut World| world.extension.get_mut::<LastWheelTurn>().0 = notches;
            world.graphics.raise(LDEvents::MOUSE_WHEEL.with(note));
        }
        GraphicsInput::MouseDown(MouseButton::Left | MouseButton::Right)
            if world.extension.get_mut::<Devices>().is_double_click =>
        {
            world.graphics.raise(LDEvents::MOUSE_DOUBLE_CLICK.into());
        }
        _ => {}
    }
}
