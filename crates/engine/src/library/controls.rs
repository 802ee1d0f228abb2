//! The Controls object.

use paint::Point;
use syntax::message;

use super::graphics::{NamedShape, change, changing, find_shape, remove, set_hidden};
use super::{Context, object};
use crate::value::Value;
use crate::world::Event;
use crate::world::graphics::{Figure, GraphicsError, ShapeId, ShapeKind, ShapeName, checked_size};

/// Buttons to click and boxes to type in, inside the graphics window. Their text has the font and
/// brush color that were set when they were made.
#[object(GRAPHICS_WINDOW, READS_INPUT, REACTS)]
impl Controls {
    /// Makes a button with these words on it, and gives back its name.
    ///
    /// ~~~smallbasic
    /// go = Controls.AddButton("Go", 20, 20)
    /// ~~~
    #[method(AddButton, SHOWS_TEXT)]
    fn add_button(
        cx: &mut Context,
        /// The words to show on the button.
        caption: String,
        /// How far from the left edge of the window, in pixels.
        left: f64,
        /// How far down from the top of the window, in pixels.
        top: f64,
    ) -> Result<ShapeName, GraphicsError> {
        changing(cx).add_button(caption, Point::new(left, top))
    }

    /// Gives the words on a button.
    ///
    /// ~~~smallbasic
    /// go = Controls.AddButton("Go", 20, 20)
    /// GraphicsWindow.Title = Controls.GetButtonCaption(go)
    /// ~~~
    #[method(GetButtonCaption)]
    fn get_button_caption(
        cx: &mut Context,
        /// The name that `Controls.AddButton` gave you.
        button_name: NamedShape,
    ) -> Value {
        text_of(cx, button_name, ShapeKind::Button)
    }

    /// Changes the words on a button.
    ///
    /// ~~~smallbasic
    /// go = Controls.AddButton("Go", 20, 20)
    /// Controls.SetButtonCaption(go, "Stop")
    /// ~~~
    #[method(SetButtonCaption)]
    fn set_button_caption(
        cx: &mut Context,
        /// The name that `Controls.AddButton` gave you.
        button_name: NamedShape,
        /// The words to show on the button.
        caption: String,
    ) {
        if find_control(cx, button_name, ShapeKind::Button).is_some() {
            change(cx, button_name, |shape| {
                if let Figure::Button(button) = &mut shape.figure {
                    button.set_caption(caption);
                }
            });
        }
    }

    /// Makes a box for typing one line of text, and gives back its name.
    ///
    /// ~~~smallbasic
    /// box = Controls.AddTextBox(20, 20)
    /// ~~~
    #[method(AddTextBox, SHOWS_TEXT)]
    fn add_text_box(
        cx: &mut Context,
        /// How far from the left edge of the window, in pixels.
        left: f64,
        /// How far down from the top of the window, in pixels.
        top: f64,
    ) -> Result<ShapeName, GraphicsError> {
        changing(cx).add_text_box(false, Point::new(left, top))
    }

    /// Makes a box for typing many lines of text, and gives back its name.
    ///
    /// ~~~smallbasic
    /// story = Controls.AddMultiLineTextBox(20, 20)
    /// Controls.SetSize(story, 400, 300)
    /// ~~~
    #[method(AddMultiLineTextBox, SHOWS_TEXT)]
    fn add_multi_line_text_box(
        cx: &mut Context,
        /// How far from the left edge of the window, in pixels.
        left: f64,
        /// How far down from the top of the window, in pixels.
        top: f64,
    ) -> Result<ShapeName, GraphicsError> {
        changing(cx).add_text_box(true, Point::new(left, top))
    }

    /// Gives the text that is in a text box.
    ///
    /// ~~~smallbasic
    /// box = Controls.AddTextBox(20, 20)
    /// Controls.TextTyped = Greet
    /// Sub Greet
    ///   GraphicsWindow.Title = "Hello, " + Controls.GetTextBoxText(box)
    /// EndSub
    /// ~~~
    #[method(GetTextBoxText)]
    fn get_text_box_text(
        cx: &mut Context,
        /// The name that you were given when you added the text box.
        text_box_name: NamedShape,
    ) -> Value {
        text_of(cx, text_box_name, ShapeKind::TextBox)
    }

    /// Puts text in a text box, in place of what was there.
    ///
    /// ~~~smallbasic
    /// box = Controls.AddTextBox(20, 20)
    /// Controls.SetTextBoxText(box, "Type here")
    /// ~~~
    #[method(SetTextBoxText)]
    fn set_text_box_text(
        cx: &mut Context,
        /// The name that you were given when you added the text box.
        text_box_name: NamedShape,
        /// The text for the box.
        text: String,
    ) -> Result<(), GraphicsError> {
        match find_control(cx, text_box_name, ShapeKind::TextBox) {
            Some(id) => changing(cx).set_text_box_text(id, text),
            None => Ok(()),
        }
    }

    /// Takes a button or text box out of the window for good.
    ///
    /// ~~~smallbasic
    /// go = Controls.AddButton("Go", 20, 20)
    /// Program.Delay(1000)
    /// Controls.Remove(go)
    /// ~~~
    #[method(Remove)]
    fn remove(
        cx: &mut Context,
        /// The name that you were given when you added it.
        control_name: NamedShape,
    ) {
        remove(cx, control_name);
    }

    /// Puts the top left corner of a button or text box at x, y.
    ///
    /// ~~~smallbasic
    /// go = Controls.AddButton("Go", 20, 20)
    /// Controls.Move(go, 200, 150)
    /// ~~~
    #[method(Move)]
    fn move_control(
        cx: &mut Context,
        /// The name that you were given when you added it.
        control: NamedShape,
        /// How far from the left edge of the window, in pixels.
        x: f64,
        /// How far down from the top of the window, in pixels.
        y: f64,
    ) {
        change(cx, control, |shape| shape.pose_mut().move_to(Point::new(x, y)));
    }

    /// Changes the width and height of a button or text box. It works on rectangles and ellipses
    /// from `Shapes` too.
    ///
    /// ~~~smallbasic
    /// go = Controls.AddButton("Go", 20, 20)
    /// Controls.SetSize(go, 150, 50)
    /// ~~~
    #[method(SetSize)]
    fn set_size(
        cx: &mut Context,
        /// The name that you were given when you added it.
        control: NamedShape,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
    ) -> Result<(), GraphicsError> {
        let resized = change(cx, control, |shape| checked_size(width, height).map(|size| shape.figure.set_size(size)));
        resized.unwrap_or(Ok(()))
    }

    /// Hides a button or text box until you use `Controls.ShowControl`.
    ///
    /// ~~~smallbasic
    /// go = Controls.AddButton("Go", 20, 20)
    /// Program.Delay(1000)
    /// Controls.HideControl(go)
    /// ~~~
    #[method(HideControl)]
    fn hide_control(
        cx: &mut Context,
        /// The name that you were given when you added it.
        control_name: NamedShape,
    ) {
        set_hidden(cx, control_name, true);
    }

    /// Brings back a button or text box that was hidden.
    ///
    /// ~~~smallbasic
    /// go = Controls.AddButton("Go", 20, 20)
    /// Controls.HideControl(go)
    /// Program.Delay(1000)
    /// Controls.ShowControl(go)
    /// ~~~
    #[method(ShowControl)]
    fn show_control(
        cx: &mut Context,
        /// The name that you were given when you added it.
        control_name: NamedShape,
    ) {
        set_hidden(cx, control_name, false);
    }

    /// The name of the button that was clicked last.
    ///
    /// ~~~smallbasic
    /// go = Controls.AddButton("Go", 20, 20)
    /// Controls.ButtonClicked = Clicked
    /// Sub Clicked
    ///   If Controls.LastClickedButton = go Then
    ///     Turtle.Move(50)
    ///   EndIf
    /// EndSub
    /// ~~~
    #[get(LastClickedButton)]
    fn last_clicked_button(cx: &mut Context) -> Option<ShapeName> {
        cx.world.graphics.last.clicked_button
    }

    /// The name of the text box whose text changed last.
    ///
    /// ~~~smallbasic
    /// box = Controls.AddTextBox(20, 20)
    /// Controls.TextTyped = Typed
    /// Sub Typed
    ///   GraphicsWindow.Title = Controls.GetTextBoxText(Controls.LastTypedTextBox)
    /// EndSub
    /// ~~~
    #[get(LastTypedTextBox)]
    fn last_typed_text_box(cx: &mut Context) -> Option<ShapeName> {
        cx.world.graphics.last.typed_text_box
    }

    /// Happens when any button is clicked. Give it the name of a sub. `Controls.LastClickedButton`
    /// says which button.
    ///
    /// ~~~smallbasic
    /// go = Controls.AddButton("Go", 20, 20)
    /// Controls.ButtonClicked = Ring
    /// Sub Ring
    ///   Sound.PlayChime()
    /// EndSub
    /// ~~~
    #[event(ButtonClicked)]
    const BUTTON_CLICKED: Event = Event::ButtonClicked;

    /// Happens when the text in any text box changes. Give it the name of a sub.
    ///
    /// ~~~smallbasic
    /// box = Controls.AddTextBox(20, 20)
    /// Controls.TextTyped = Count
    /// Sub Count
    ///   GraphicsWindow.Title = Text.GetLength(Controls.GetTextBoxText(box))
    /// EndSub
    /// ~~~
    #[event(TextTyped)]
    const TEXT_TYPED: Event = Event::TextTyped;
}

/// The control with this name, if it is of this kind.
fn find_control(cx: &mut Context, shape: NamedShape, kind: ShapeKind) -> Option<ShapeId> {
    let id = find_shape(cx, shape)?;
    if cx.world.graphics.scene.get(id)?.name.kind != kind {
        cx.hint(|| match kind {
            ShapeKind::Button => message!("hint-not-a-button", name = shape.value),
            _ => message!("hint-not-a-text-box", name = shape.value),
        });
        return None;
    }
    Some(id)
}

fn text_of(cx: &mut Context, shape: NamedShape, kind: ShapeKind) -> Value {
    let text = find_control(cx, shape, kind).and_then(|id| cx.world.graphics.scene.get(id)?.figure.text());
    text.map_or(Value::EMPTY, |text| text.content().into())
}
