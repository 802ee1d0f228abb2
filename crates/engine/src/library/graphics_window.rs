//! The GraphicsWindow object.

use std::task::Poll;

use paint::{Point, Rect, Size};

use super::graphics::{PictureResult, changing, find_picture, opened};
use super::{Context, object};
use crate::value::Value;
use crate::world::Event;
use crate::world::color::Color;
use crate::world::graphics::{Alert, GraphicsError, checked_size};

/// The window that you draw in. A place in it is two numbers: x counts pixels from the left edge,
/// and y counts pixels down from the top.
#[object(GRAPHICS_WINDOW)]
impl GraphicsWindow {
    /// How wide the inside of the window is, in pixels.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.Width = 400
    /// ~~~
    #[get(Width)]
    fn width(cx: &mut Context) -> u32 {
        opened(cx).region_size().0
    }

    #[set(Width)]
    fn set_width(cx: &mut Context, width: f64) -> Result<(), GraphicsError> {
        let graphics = changing(cx);
        graphics.set_region_size(width, graphics.region_size().1.into())
    }

    /// How tall the inside of the window is, in pixels.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.Height = 300
    /// ~~~
    #[get(Height)]
    fn height(cx: &mut Context) -> u32 {
        opened(cx).region_size().1
    }

    #[set(Height)]
    fn set_height(cx: &mut Context, height: f64) -> Result<(), GraphicsError> {
        let graphics = changing(cx);
        graphics.set_region_size(graphics.region_size().0.into(), height)
    }

    /// How far the window is from the left edge of the screen.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.Left = (Desktop.Width - GraphicsWindow.Width) / 2
    /// ~~~
    #[get(Left)]
    fn left(cx: &mut Context) -> i32 {
        opened(cx).window.position().0
    }

    #[set(Left)]
    fn set_left(cx: &mut Context, left: f64) {
        let graphics = changing(cx);
        graphics.set_position(left as i32, graphics.window.position().1);
    }

    /// How far the window is from the top of the screen.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.Top = 50
    /// ~~~
    #[get(Top)]
    fn top(cx: &mut Context) -> i32 {
        opened(cx).window.position().1
    }

    #[set(Top)]
    fn set_top(cx: &mut Context, top: f64) {
        let graphics = changing(cx);
        graphics.set_position(graphics.window.position().0, top as i32);
    }

    /// The words in the bar at the top of the window.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.Title = "My First Game"
    /// ~~~
    #[get(Title)]
    fn title(cx: &mut Context) -> Value {
        opened(cx).title().into()
    }

    #[set(Title)]
    fn set_title(cx: &mut Context, title: String) {
        changing(cx).window.title = title.into();
    }

    /// Whether the window can be made bigger or smaller by dragging its edge: "True" or "False".
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.CanResize = "False"
    /// ~~~
    #[get(CanResize)]
    fn can_resize(cx: &mut Context) -> bool {
        opened(cx).window.can_resize
    }

    #[set(CanResize)]
    fn set_can_resize(cx: &mut Context, can_resize: bool) {
        changing(cx).window.can_resize = can_resize;
    }

    /// The color behind everything. Use a name like "SkyBlue" or a code like "#87CEEB". Changing it
    /// does not rub anything out.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.BackgroundColor = "SkyBlue"
    /// ~~~
    #[get(BackgroundColor)]
    fn background_color(cx: &mut Context) -> Color {
        opened(cx).background
    }

    #[set(BackgroundColor)]
    fn set_background_color(cx: &mut Context, color: Color) {
        let graphics = changing(cx);
        (graphics.background, graphics.background_brush) = (color, None);
    }

    /// The color for filling things in and for writing text, from now on.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.BrushColor = "Orange"
    /// GraphicsWindow.FillEllipse(50, 50, 100, 100)
    /// ~~~
    #[get(BrushColor)]
    fn brush_color(cx: &mut Context) -> Color {
        opened(cx).style.brush
    }

    #[set(BrushColor)]
    fn set_brush_color(cx: &mut Context, color: Color) {
        opened(cx).style.brush = color;
    }

    /// The color for lines and outlines, from now on. The turtle uses it too.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.PenColor = "Red"
    /// GraphicsWindow.DrawLine(20, 20, 200, 120)
    /// ~~~
    #[get(PenColor)]
    fn pen_color(cx: &mut Context) -> Color {
        opened(cx).style.pen.color
    }

    #[set(PenColor)]
    fn set_pen_color(cx: &mut Context, color: Color) {
        opened(cx).style.pen.color = color;
    }

    /// How thick lines and outlines are, in pixels. It starts at 2. With 0 there is no line at all.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.PenWidth = 10
    /// GraphicsWindow.DrawLine(20, 20, 200, 120)
    /// ~~~
    #[get(PenWidth)]
    fn pen_width(cx: &mut Context) -> f64 {
        opened(cx).style.pen.width
    }

    #[set(PenWidth)]
    fn set_pen_width(cx: &mut Context, width: f64) {
        opened(cx).style.pen.width = width;
    }

    /// The style of letters for new text, such as "Tahoma", "Times New Roman" or "Courier New".
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.FontName = "Times New Roman"
    /// GraphicsWindow.DrawText(20, 20, "Once upon a time")
    /// ~~~
    #[get(FontName)]
    fn font_name(cx: &mut Context) -> Value {
        cx.world.graphics.style.font_name().into()
    }

    #[set(FontName)]
    fn set_font_name(cx: &mut Context, #[takes(Font)] name: String) {
        cx.world.graphics.style.set_font_name(&name);
    }

    /// How big new text is, in pixels. It starts at 12.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.FontSize = 48
    /// GraphicsWindow.DrawText(20, 20, "Big!")
    /// ~~~
    #[get(FontSize)]
    fn font_size(cx: &mut Context) -> f64 {
        cx.world.graphics.style.font.size
    }

    #[set(FontSize)]
    fn set_font_size(cx: &mut Context, size: f64) {
        cx.world.graphics.style.font.size = size;
    }

    /// Whether new text has thick letters: "True" or "False". It starts as "True".
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.FontBold = "False"
    /// GraphicsWindow.DrawText(20, 20, "Thin letters")
    /// ~~~
    #[get(FontBold)]
    fn font_bold(cx: &mut Context) -> bool {
        cx.world.graphics.style.font.bold
    }

    #[set(FontBold)]
    fn set_font_bold(cx: &mut Context, bold: bool) {
        cx.world.graphics.style.font.bold = bold;
    }

    /// Whether new text leans to the right: "True" or "False".
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.FontItalic = "True"
    /// GraphicsWindow.DrawText(20, 20, "Leaning letters")
    /// ~~~
    #[get(FontItalic, SLANTS_TEXT)]
    fn font_italic(cx: &mut Context) -> bool {
        cx.world.graphics.style.font.italic
    }

    #[set(FontItalic)]
    fn set_font_italic(cx: &mut Context, italic: bool) {
        cx.world.graphics.style.font.italic = italic;
    }

    /// Puts the window on the screen. It also appears by itself the first time you use it.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.Show()
    /// ~~~
    #[method(Show)]
    fn show(cx: &mut Context) {
        changing(cx).window.show();
    }

    /// Takes the window off the screen until you use `GraphicsWindow.Show`. You can go on drawing
    /// while it is away.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.Hide()
    /// GraphicsWindow.DrawText(20, 20, "Surprise!")
    /// Program.Delay(1000)
    /// GraphicsWindow.Show()
    /// ~~~
    #[method(Hide)]
    fn hide(cx: &mut Context) {
        changing(cx).window.hide();
    }

    /// Rubs out everything in the window: drawings, shapes, buttons and the turtle.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.FillRectangle(20, 20, 100, 100)
    /// Program.Delay(1000)
    /// GraphicsWindow.Clear()
    /// ~~~
    #[method(Clear)]
    fn clear(cx: &mut Context) {
        cx.animates(&Value::EMPTY, None);
        changing(cx).clear();
    }

    /// Pops up a box with a message, and waits until someone clicks OK.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.ShowMessage("You found the treasure!", "Well done")
    /// ~~~
    #[method(ShowMessage)]
    fn show_message(
        cx: &mut Context,
        /// The words to show.
        text: String,
        /// The words for the top of the box.
        title: String,
    ) -> Poll<()> {
        let caller = cx.span;
        if !cx.is_retry {
            changing(cx).window.add_message(Alert { text: text.into(), title: title.into(), caller });
        }
        if cx.world.graphics.window.has_message_from(caller) { Poll::Pending } else { Poll::Ready(()) }
    }

    /// Draws a straight line with the pen, from x1, y1 to x2, y2.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.DrawLine(20, 20, 200, 120)
    /// ~~~
    #[method(DrawLine)]
    fn draw_line(
        cx: &mut Context,
        /// How far across the start is.
        x1: f64,
        /// How far down the start is.
        y1: f64,
        /// How far across the end is.
        x2: f64,
        /// How far down the end is.
        y2: f64,
    ) {
        changing(cx).draw_line(whole(x1, y1), whole(x2, y2));
    }

    /// Draws the outline of a rectangle with the pen. Its top left corner is at x, y.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.DrawRectangle(20, 20, 200, 100)
    /// ~~~
    #[method(DrawRectangle)]
    fn draw_rectangle(
        cx: &mut Context,
        /// How far from the left edge of the window, in pixels.
        x: f64,
        /// How far down from the top of the window, in pixels.
        y: f64,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
    ) -> Result<(), GraphicsError> {
        changing(cx).draw_rectangle(rectangle(x, y, width, height)?);
        Ok(())
    }

    /// Paints a solid rectangle with the brush. Its top left corner is at x, y.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.FillRectangle(20, 20, 200, 100)
    /// ~~~
    #[method(FillRectangle)]
    fn fill_rectangle(
        cx: &mut Context,
        /// How far from the left edge of the window, in pixels.
        x: f64,
        /// How far down from the top of the window, in pixels.
        y: f64,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
    ) -> Result<(), GraphicsError> {
        changing(cx).fill_rectangle(rectangle(x, y, width, height)?);
        Ok(())
    }

    /// Draws the outline of an oval with the pen. It just fits in a box whose top left corner is at
    /// x, y. Make the width and height the same to get a circle.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.DrawEllipse(20, 20, 100, 100)
    /// ~~~
    #[method(DrawEllipse)]
    fn draw_ellipse(
        cx: &mut Context,
        /// How far from the left edge of the window, in pixels.
        x: f64,
        /// How far down from the top of the window, in pixels.
        y: f64,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
    ) {
        changing(cx).draw_ellipse(Rect::from_origin_size(whole(x, y), Size::new(width, height)));
    }

    /// Paints a solid oval or circle with the brush. It just fits in a box whose top left corner is at x, y.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.FillEllipse(20, 20, 200, 100)
    /// ~~~
    #[method(FillEllipse)]
    fn fill_ellipse(
        cx: &mut Context,
        /// How far from the left edge of the window, in pixels.
        x: f64,
        /// How far down from the top of the window, in pixels.
        y: f64,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
    ) {
        changing(cx).fill_ellipse(Rect::from_origin_size(whole(x, y), Size::new(width, height)));
    }

    /// Draws the outline of a triangle with the pen. Give the x and y of each of its three corners.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.DrawTriangle(100, 20, 20, 150, 180, 150)
    /// ~~~
    #[method(DrawTriangle)]
    fn draw_triangle(
        cx: &mut Context,
        /// How far across the first corner is.
        x1: f64,
        /// How far down the first corner is.
        y1: f64,
        /// How far across the second corner is.
        x2: f64,
        /// How far down the second corner is.
        y2: f64,
        /// How far across the third corner is.
        x3: f64,
        /// How far down the third corner is.
        y3: f64,
    ) {
        changing(cx).draw_triangle([(x1, y1), (x2, y2), (x3, y3)].map(Point::from));
    }

    /// Paints a solid triangle with the brush. Give the x and y of each of its three corners.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.FillTriangle(100, 20, 20, 150, 180, 150)
    /// ~~~
    #[method(FillTriangle)]
    fn fill_triangle(
        cx: &mut Context,
        /// How far across the first corner is.
        x1: f64,
        /// How far down the first corner is.
        y1: f64,
        /// How far across the second corner is.
        x2: f64,
        /// How far down the second corner is.
        y2: f64,
        /// How far across the third corner is.
        x3: f64,
        /// How far down the third corner is.
        y3: f64,
    ) {
        changing(cx).fill_triangle([(x1, y1), (x2, y2), (x3, y3)].map(Point::from));
    }

    /// Writes text in the brush's color, with its top left corner at x, y. For text that will
    /// change, use `Shapes.AddText`.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.DrawText(20, 20, "Hello!")
    /// ~~~
    #[method(DrawText, SHOWS_TEXT)]
    fn draw_text(
        cx: &mut Context,
        /// How far from the left edge of the window, in pixels.
        x: f64,
        /// How far down from the top of the window, in pixels.
        y: f64,
        /// The words to show.
        text: String,
    ) -> Result<(), GraphicsError> {
        Self::draw_bound_text(cx, x, y, 0.0, text)
    }

    /// Writes text like `GraphicsWindow.DrawText`, but starts a new line whenever the next word
    /// would make it wider than the width.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.DrawBoundText(20, 20, 100, "This story is too long for one line.")
    /// ~~~
    #[method(DrawBoundText, SHOWS_TEXT)]
    fn draw_bound_text(
        cx: &mut Context,
        /// How far from the left edge of the window, in pixels.
        x: f64,
        /// How far down from the top of the window, in pixels.
        y: f64,
        /// The widest that a line may be, in pixels.
        width: f64,
        /// The words to show.
        text: String,
    ) -> Result<(), GraphicsError> {
        if text.is_empty() {
            return Ok(());
        }
        checked_size(width, 0.0)?;
        let graphics = changing(cx);
        let text = if width == 0.0 { graphics.lay_out(text)? } else { graphics.lay_out_wrapped(&text, width)? };
        graphics.draw_text(&text, whole(x, y));
        Ok(())
    }

    /// Draws a picture with its top left corner at x, y. Give the name of a picture file, or a name
    /// from `ImageList.LoadImage`.
    ///
    /// ~~~smallbasic
    /// beach = Program.Directory + "\beach.png"
    /// GraphicsWindow.DrawImage(beach, 0, 0)
    /// ~~~
    #[method(DrawImage)]
    fn draw_image(
        cx: &mut Context,
        /// The name of a picture file, or a name from `ImageList.LoadImage`.
        #[takes(Picture)]
        image_name: &Value,
        /// How far from the left edge of the window, in pixels.
        x: f64,
        /// How far down from the top of the window, in pixels.
        y: f64,
    ) -> PictureResult<()> {
        draw_picture(cx, image_name, Point::new(x, y), None)
    }

    /// Draws a picture, stretched or squeezed to this width and height.
    ///
    /// ~~~smallbasic
    /// beach = Program.Directory + "\beach.png"
    /// GraphicsWindow.DrawResizedImage(beach, 20, 20, 160, 120)
    /// ~~~
    #[method(DrawResizedImage)]
    fn draw_resized_image(
        cx: &mut Context,
        /// The name of a picture file, or a name from `ImageList.LoadImage`.
        #[takes(Picture)]
        image_name: &Value,
        /// How far from the left edge of the window, in pixels.
        x: f64,
        /// How far down from the top of the window, in pixels.
        y: f64,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
    ) -> PictureResult<()> {
        draw_picture(cx, image_name, Point::new(x, y), Some(checked_size(width, height)?))
    }

    /// Colors the one pixel at x, y.
    ///
    /// ~~~smallbasic
    /// For x = 20 To 200 Step 5
    ///   GraphicsWindow.SetPixel(x, 50, "Red")
    /// EndFor
    /// ~~~
    #[method(SetPixel)]
    fn set_pixel(
        cx: &mut Context,
        /// How far from the left edge of the window, in pixels.
        x: f64,
        /// How far down from the top of the window, in pixels.
        y: f64,
        /// A name like "Red", or a code like "#FF8800".
        color: Color,
    ) {
        changing(cx).set_pixel(x as i32, y as i32, color);
    }

    /// Gives the color that was drawn at x, y, as a code like "#FF0000". It can't see shapes,
    /// turtle lines or the background: where nothing was drawn it gives "#000000".
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.SetPixel(5, 5, "Red")
    /// GraphicsWindow.Title = GraphicsWindow.GetPixel(5, 5)
    /// ~~~
    #[method(GetPixel)]
    fn get_pixel(
        cx: &mut Context,
        /// How far from the left edge of the window, in pixels.
        x: f64,
        /// How far down from the top of the window, in pixels.
        y: f64,
    ) -> Color {
        opened(cx).pixel(x as i32, y as i32)
    }

    /// Mixes a color from red, green and blue light. Each amount goes from 0 to 255.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.BackgroundColor = GraphicsWindow.GetColorFromRGB(255, 200, 0)
    /// ~~~
    #[method(GetColorFromRGB)]
    fn get_color_from_rgb(
        /// How much red, from 0 to 255.
        red: f64,
        /// How much green, from 0 to 255.
        green: f64,
        /// How much blue, from 0 to 255.
        blue: f64,
    ) -> Color {
        let [red, green, blue] = [red, green, blue].map(|amount| (amount as i64).unsigned_abs() as u8);
        Color { red, green, blue, alpha: 255 }
    }

    /// Gives a surprise color.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.BackgroundColor = GraphicsWindow.GetRandomColor()
    /// ~~~
    #[method(GetRandomColor)]
    fn get_random_color(cx: &mut Context) -> Color {
        Color::rgb(cx.world.random.below(1 << 24))
    }

    /// How far the mouse is from the left edge of the window.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.MouseMove = ShowPlace
    /// Sub ShowPlace
    ///   GraphicsWindow.Title = GraphicsWindow.MouseX
    /// EndSub
    /// ~~~
    #[get(MouseX, READS_INPUT)]
    fn mouse_x(cx: &mut Context) -> f64 {
        cx.world.graphics.last.mouse.x
    }

    /// How far the mouse is from the top of the window.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.MouseMove = ShowPlace
    /// Sub ShowPlace
    ///   GraphicsWindow.Title = GraphicsWindow.MouseY
    /// EndSub
    /// ~~~
    #[get(MouseY, READS_INPUT)]
    fn mouse_y(cx: &mut Context) -> f64 {
        cx.world.graphics.last.mouse.y
    }

    /// The name of the key that was pressed or let go last, such as "A", "D1" (the 1 key), "Space",
    /// "Return", "Escape", "Left" or "Up".
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.KeyDown = ShowKey
    /// Sub ShowKey
    ///   GraphicsWindow.Title = GraphicsWindow.LastKey
    /// EndSub
    /// ~~~
    #[get(LastKey, READS_INPUT, READS_KEYS)]
    fn last_key(cx: &mut Context) -> &'static str {
        cx.world.graphics.last.key.name()
    }

    /// The character that was typed last, such as "a", "A" or "!".
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.TextInput = ShowLetter
    /// Sub ShowLetter
    ///   GraphicsWindow.Title = GraphicsWindow.LastText
    /// EndSub
    /// ~~~
    #[get(LastText)]
    fn last_text(cx: &mut Context) -> String {
        cx.world.graphics.last.text.into_iter().collect()
    }

    /// Happens when a mouse button is pressed in the window. Give it the name of a sub.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.MouseDown = Dot
    /// Sub Dot
    ///   GraphicsWindow.FillEllipse(GraphicsWindow.MouseX, GraphicsWindow.MouseY, 10, 10)
    /// EndSub
    /// ~~~
    #[event(MouseDown, READS_INPUT)]
    const MOUSE_DOWN: Event = Event::MouseDown;

    /// Happens when a mouse button is let go in the window. Give it the name of a sub.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.MouseUp = NewColor
    /// Sub NewColor
    ///   GraphicsWindow.BackgroundColor = GraphicsWindow.GetRandomColor()
    /// EndSub
    /// ~~~
    #[event(MouseUp, READS_INPUT)]
    const MOUSE_UP: Event = Event::MouseUp;

    /// Happens when the mouse moves over the window. Give it the name of a sub.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(20, 20)
    /// GraphicsWindow.MouseMove = Follow
    /// Sub Follow
    ///   Shapes.Move(ball, GraphicsWindow.MouseX, GraphicsWindow.MouseY)
    /// EndSub
    /// ~~~
    #[event(MouseMove, READS_INPUT, TRACKS_MOUSE)]
    const MOUSE_MOVE: Event = Event::MouseMove;

    /// Happens when a key is pressed, and again and again while it is held.
    /// `GraphicsWindow.LastKey` says which key.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.KeyDown = Steer
    /// Sub Steer
    ///   If GraphicsWindow.LastKey = "Up" Then
    ///     Turtle.Move(10)
    ///   EndIf
    /// EndSub
    /// ~~~
    #[event(KeyDown, READS_INPUT, READS_KEYS)]
    const KEY_DOWN: Event = Event::KeyDown;

    /// Happens when a key is let go. `GraphicsWindow.LastKey` says which key.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.KeyUp = Report
    /// Sub Report
    ///   GraphicsWindow.Title = "You let go of " + GraphicsWindow.LastKey
    /// EndSub
    /// ~~~
    #[event(KeyUp, READS_INPUT, READS_KEYS)]
    const KEY_UP: Event = Event::KeyUp;

    /// Happens when a character is typed. `GraphicsWindow.LastText` says which one.
    ///
    /// ~~~smallbasic
    /// word = ""
    /// GraphicsWindow.TextInput = AddLetter
    /// Sub AddLetter
    ///   word = Text.Append(word, GraphicsWindow.LastText)
    ///   GraphicsWindow.Title = word
    /// EndSub
    /// ~~~
    #[event(TextInput, READS_INPUT, READS_KEYS)]
    const TEXT_INPUT: Event = Event::TextInput;
}

/// The original drops the fractions of most places that it draws at.
fn whole(x: f64, y: f64) -> Point {
    Point::new(x.trunc(), y.trunc())
}

fn rectangle(x: f64, y: f64, width: f64, height: f64) -> Result<Rect, GraphicsError> {
    Ok(Rect::from_origin_size(whole(x, y), checked_size(width, height)?))
}

/// Without a `size`, the picture keeps its own.
fn draw_picture(cx: &mut Context, name: &Value, corner: Point, size: Option<Size>) -> PictureResult<()> {
    if name.is_empty() {
        return Poll::Ready(Ok(()));
    }
    find_picture(cx, name).map_ok(|picture| {
        let graphics = changing(cx);
        if let Some(picture) = picture {
            graphics.draw_picture(&picture, Rect::from_origin_size(corner, size.unwrap_or(picture.size())));
        }
    })
}
