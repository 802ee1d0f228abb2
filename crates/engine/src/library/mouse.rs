//! The Mouse object.

use super::graphics::changing;
use super::{Context, object};
use crate::world::graphics::Pointer;

/// The mouse and its pointer, anywhere on the screen.
#[object(SCREEN, READS_INPUT, TRACKS_MOUSE)]
impl Mouse {
    /// How far the pointer is from the left edge of the screen. Setting it moves the pointer. For
    /// its place in the window, use `GraphicsWindow.MouseX`.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.Title = Mouse.MouseX
    /// ~~~
    #[get(MouseX)]
    fn mouse_x(cx: &mut Context) -> i32 {
        watched(cx).on_screen.0
    }

    #[set(MouseX)]
    fn set_mouse_x(cx: &mut Context, x: f64) {
        let y = Self::mouse_y(cx);
        cx.world.graphics.warp_pointer(x as i32, y);
    }

    /// How far the pointer is from the top of the screen. Setting it moves the pointer. For its
    /// place in the window, use `GraphicsWindow.MouseY`.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.Title = Mouse.MouseY
    /// ~~~
    #[get(MouseY)]
    fn mouse_y(cx: &mut Context) -> i32 {
        watched(cx).on_screen.1
    }

    #[set(MouseY)]
    fn set_mouse_y(cx: &mut Context, y: f64) {
        let x = Self::mouse_x(cx);
        cx.world.graphics.warp_pointer(x, y as i32);
    }

    /// Whether the left mouse button is being held right now: "True" or "False".
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.MouseMove = Paint
    /// Sub Paint
    ///   If Mouse.IsLeftButtonDown Then
    ///     GraphicsWindow.FillEllipse(GraphicsWindow.MouseX, GraphicsWindow.MouseY, 8, 8)
    ///   EndIf
    /// EndSub
    /// ~~~
    #[get(IsLeftButtonDown)]
    fn is_left_button_down(cx: &mut Context) -> bool {
        watched(cx).is_left_down
    }

    /// Whether the right mouse button is being held right now: "True" or "False".
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.MouseDown = Clicked
    /// Sub Clicked
    ///   If Mouse.IsRightButtonDown Then
    ///     GraphicsWindow.BackgroundColor = "Pink"
    ///   EndIf
    /// EndSub
    /// ~~~
    #[get(IsRightButtonDown)]
    fn is_right_button_down(cx: &mut Context) -> bool {
        watched(cx).is_right_down
    }

    /// Makes the pointer invisible while it is over the graphics window.
    ///
    /// ~~~smallbasic
    /// Mouse.HideCursor()
    /// ~~~
    #[method(HideCursor)]
    fn hide_cursor(cx: &mut Context) {
        changing(cx).requests.hide_cursor = true;
    }

    /// Lets you see the pointer again after `Mouse.HideCursor`.
    ///
    /// ~~~smallbasic
    /// Mouse.HideCursor()
    /// Program.Delay(2000)
    /// Mouse.ShowCursor()
    /// ~~~
    #[method(ShowCursor)]
    fn show_cursor(cx: &mut Context) {
        changing(cx).requests.hide_cursor = false;
    }
}

fn watched<'a>(cx: &'a mut Context) -> &'a Pointer {
    cx.world.graphics.requests.watch_pointer = true;
    &cx.world.graphics.pointer
}
