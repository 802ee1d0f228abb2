//! `LDUtilities`: the switches for errors, held keys, and old names for what the window has.

use engine::value::Value;
use engine::world::Event;

use super::graphics_window::LDGraphicsWindow;
use super::{closing, keys};
use crate::errors::{ErrorKind, Errors, fail, quoted};
use crate::input::Devices;
use crate::library::{Context, object};

#[derive(Clone, Default)]
struct NetworkUrl(Option<Value>);

/// Odds and ends: which keys are held, whether a text is a number, and which errors are shown.
#[object]
impl LDUtilities {
    /// Whether LitDev's errors are written in the TextWindow. Missing shapes and files have switches of their own.
    ///
    /// ~~~smallbasic
    /// LDUtilities.ShowErrors = "False"
    /// box = Shapes.AddRectangle(120, 60)
    /// LDShapes.SetSize(box, -1, -1)
    /// ~~~
    #[get(ShowErrors)]
    fn show_errors(cx: &mut Context) -> bool {
        !*is_silenced(cx, ErrorKind::General)
    }

    #[set(ShowErrors)]
    fn set_show_errors(cx: &mut Context, shows: bool) {
        *is_silenced(cx, ErrorKind::General) = !shows;
    }

    /// Whether an error is written in the TextWindow when a LitDev member can't find a shape.
    ///
    /// ~~~smallbasic
    /// LDUtilities.ShowNoShapeErrors = "False"
    /// box = Shapes.AddRectangle(120, 60)
    /// Shapes.Remove(box)
    /// LDShapes.ZIndex(box, 1)
    /// ~~~
    #[get(ShowNoShapeErrors)]
    fn show_no_shape_errors(cx: &mut Context) -> bool {
        !*is_silenced(cx, ErrorKind::NoShape)
    }

    #[set(ShowNoShapeErrors)]
    fn set_show_no_shape_errors(cx: &mut Context, shows: bool) {
        *is_silenced(cx, ErrorKind::NoShape) = !shows;
    }

    /// Whether an error is written in the TextWindow when a LitDev member can't find a file.
    ///
    /// ~~~smallbasic
    /// LDUtilities.ShowFileErrors = "False"
    /// ~~~
    #[get(ShowFileErrors)]
    fn show_file_errors(cx: &mut Context) -> bool {
        !*is_silenced(cx, ErrorKind::NoFile)
    }

    #[set(ShowFileErrors)]
    fn set_show_file_errors(cx: &mut Context, shows: bool) {
        *is_silenced(cx, ErrorKind::NoFile) = !shows;
    }

    /// Whether something is a number. A minus sign alone counts, since it is how one may start.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDUtilities.IsNumber("3.5"))
    /// TextWindow.WriteLine(LDUtilities.IsNumber("three"))
    /// ~~~
    #[method(IsNumber)]
    fn is_number(
        /// What to look at.
        input: &Value,
    ) -> bool {
        (!input.is_empty() && input.as_number().is_some())
            || input.with_units(|units| units == [u16::from(b'-')]).unwrap_or(false)
    }

    /// Writes a number in the plain way, with a dot before its decimals. Anything else stays as it is.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDUtilities.GetCultureInvariantNumber("007.5"))
    /// ~~~
    #[method(GetCultureInvariantNumber)]
    fn get_culture_invariant_number(
        /// A number, or a text that holds one.
        input: &Value,
    ) -> Value {
        input.as_number().filter(|_| !input.is_empty()).map_or_else(|| input.clone(), Value::from)
    }

    /// The same as `GetCultureInvariantNumber`, since numbers are written the same way on every computer here.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDUtilities.GetCurrentCultureNumber("1e3"))
    /// ~~~
    #[method(GetCurrentCultureNumber)]
    fn get_current_culture_number(
        /// A number, or a text that holds one.
        input: &Value,
    ) -> Value {
        Self::get_culture_invariant_number(input)
    }

    /// Whether a key is held down in the graphics window right now. You can ask about several keys at once.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(80, 80)
    /// While "True"
    ///   If LDUtilities.KeyDown("Right") Then
    ///     Shapes.Move(ball, Shapes.GetLeft(ball) + 5, 0)
    ///   EndIf
    ///   Program.Delay(20)
    /// EndWhile
    /// ~~~
    #[method(KeyDown, READS_INPUT, READS_KEYS)]
    fn key_down(
        cx: &mut Context,
        /// The name of the key, such as "Left", "Space" or "A".
        key: &Value,
    ) -> Value {
        let held = cx.world.extension.get::<Devices>().map_or(&[][..], |devices| &devices.keys);
        let is_held = key.to_text().ok().and_then(|name| keys::is_held(&name, held));
        let is_held = is_held.or_else(|| fail(cx, format_args!("\"{}\" is not a key.", quoted(key))));
        is_held.map_or_else(|| "FAILED".into(), Value::from)
    }

    /// The old name of `LDGraphicsWindow.PauseUpdates`.
    ///
    /// ~~~smallbasic
    /// LDUtilities.PauseUpdates()
    /// For x = 0 To 600 Step 10
    ///   GraphicsWindow.DrawLine(x, 0, 300, 400)
    /// EndFor
    /// LDUtilities.ResumeUpdates()
    /// ~~~
    #[method(PauseUpdates, hidden, GRAPHICS_WINDOW)]
    fn pause_updates(cx: &mut Context) {
        LDGraphicsWindow::pause_updates(cx);
    }

    /// The old name of `LDGraphicsWindow.ResumeUpdates`.
    ///
    /// ~~~smallbasic
    /// LDUtilities.PauseUpdates()
    /// For x = 0 To 600 Step 10
    ///   GraphicsWindow.DrawLine(x, 0, 300, 400)
    /// EndFor
    /// LDUtilities.ResumeUpdates()
    /// ~~~
    #[method(ResumeUpdates, hidden, GRAPHICS_WINDOW)]
    fn resume_updates(cx: &mut Context) {
        LDGraphicsWindow::resume_updates(cx);
    }

    /// The old name of `LDGraphicsWindow.State`.
    ///
    /// ~~~smallbasic
    /// LDUtilities.GWState = 2
    /// ~~~
    #[get(GWState, hidden, GRAPHICS_WINDOW)]
    fn state(cx: &mut Context) -> usize {
        LDGraphicsWindow::state(cx)
    }

    #[set(GWState)]
    fn set_state(cx: &mut Context, state: i32) {
        LDGraphicsWindow::set_state(cx, state.into());
    }

    /// The old name of `LDGraphicsWindow.Style`.
    ///
    /// The number is only remembered.
    ///
    /// ~~~smallbasic
    /// LDUtilities.GWStyle = 3
    /// ~~~
    #[get(GWStyle, hidden, stand_in, GRAPHICS_WINDOW)]
    fn style(cx: &mut Context) -> i32 {
        LDGraphicsWindow::style(cx)
    }

    #[set(GWStyle)]
    fn set_style(cx: &mut Context, style: i32) {
        LDGraphicsWindow::set_style(cx, style.into());
    }

    /// The old name of `LDGraphicsWindow.Capture`.
    ///
    /// The window's frame is never in the picture.
    ///
    /// ~~~smallbasic
    /// LDUtilities.GWCapture(Program.Directory + "\window.png", "False")
    /// ~~~
    #[method(GWCapture, hidden, stand_in, WRITES_FILE, GRAPHICS_WINDOW)]
    fn capture(
        cx: &mut Context,
        /// A file that ends in .png, .jpg, .jpeg, .bmp, .gif, .tiff or .ico.
        #[takes(Path)]
        file_name: String,
        /// It is ignored.
        border: &Value,
    ) {
        LDGraphicsWindow::capture(cx, file_name, border);
    }

    /// The old name of `LDGraphicsWindow.ExitOnClose`.
    ///
    /// ~~~smallbasic
    /// LDUtilities.ExitOnClose = "False"
    /// LDUtilities.GWClosing = OnClosing
    /// Sub OnClosing
    ///   TextWindow.WriteLine("Goodbye!")
    /// EndSub
    /// ~~~
    #[get(ExitOnClose, hidden, GRAPHICS_WINDOW)]
    fn exit_on_close(cx: &mut Context) -> bool {
        LDGraphicsWindow::exit_on_close(cx)
    }

    #[set(ExitOnClose)]
    fn set_exit_on_close(cx: &mut Context, exits: bool) {
        LDGraphicsWindow::set_exit_on_close(cx, exits);
    }

    /// The old name of `LDGraphicsWindow.Closing`.
    ///
    /// ~~~smallbasic
    /// LDUtilities.ExitOnClose = "False"
    /// LDUtilities.GWClosing = OnClosing
    /// Sub OnClosing
    ///   TextWindow.WriteLine("Goodbye!")
    /// EndSub
    /// ~~~
    #[event(GWClosing, hidden, GRAPHICS_WINDOW)]
    const CLOSING: Event = closing::CLOSING;

    /// The old name of `LDGraphicsWindow.Icon`.
    ///
    /// Setting it changes nothing, and reading it gives "".
    ///
    /// ~~~smallbasic
    /// LDUtilities.Icon = "SB"
    /// ~~~
    #[get(Icon, hidden, stand_in, GRAPHICS_WINDOW)]
    fn icon() -> Value {
        Value::EMPTY
    }

    #[set(Icon)]
    fn set_icon(cx: &mut Context, icon: &Value) {
        LDGraphicsWindow::set_icon(cx, icon);
    }

    /// The old name of `LDGraphicsWindow.TransparentGW`.
    ///
    /// It shows the ordinary window.
    ///
    /// ~~~smallbasic
    /// LDUtilities.TransparentGW()
    /// ~~~
    #[method(TransparentGW, hidden, stand_in, GRAPHICS_WINDOW)]
    fn transparent_gw(cx: &mut Context) {
        LDGraphicsWindow::transparent_gw(cx);
    }

    /// Is meant to give the Flickr object newer web addresses.
    ///
    /// It does nothing, and gives "".
    ///
    /// ~~~smallbasic
    /// LDUtilities.FixFlickr()
    /// ~~~
    #[method(FixFlickr, stand_in)]
    fn fix_flickr() -> Value {
        Value::EMPTY
    }

    /// The address of LitDev's own web services.
    ///
    /// It is only remembered, and never visited.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDUtilities.NetworkURL)
    /// ~~~
    #[get(NetworkURL, stand_in)]
    fn network_url(cx: &mut Context) -> Value {
        cx.world.extension.get_mut::<NetworkUrl>().0.clone().unwrap_or_else(|| "http://litdev.uk".into())
    }

    #[set(NetworkURL)]
    fn set_network_url(cx: &mut Context, address: &Value) {
        address.charge_to(&cx.world.memory);
        cx.world.extension.get_mut::<NetworkUrl>().0 = Some(address.clone());
    }
}

fn is_silenced<'a>(cx: &'a mut Context, kind: ErrorKind) -> &'a mut bool {
    &mut cx.world.extension.get_mut::<Errors>().is_silenced[kind as usize]
}
