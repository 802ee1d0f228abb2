//! `LDGraphicsWindow`: backgrounds, pictures of the window, flood fills, and moving all shapes at once.

use std::task::{Poll, ready};

use engine::library::graphics::{PictureResult, changing, opened};
use engine::limits::Limit;
use engine::value::Value;
use engine::world::Event;
use engine::world::color::Color;
use engine::world::graphics::{Brush, GraphicsError, WindowState};
use paint::{Pixel, Point, Vec2};

use super::closing::{self, Closing};
use super::flood_fill::flood_fill;
use super::{capture, reposition, scrolling};
use crate::arrays::of_doubles;
use crate::errors::{fail, known_color};
use crate::library::{Context, object};
use crate::shapes::{find_image, usable_brush};

/// By the numbers that programs know them by.
const STATES: [WindowState; 3] = [WindowState::Normal, WindowState::Minimized, WindowState::Maximized];

/// What a window only remembers.
#[derive(Clone, Default)]
struct Frame {
    style: Option<i32>,
    is_top_most: bool,
}

#[derive(Clone, Default)]
struct Tolerance(f64);

/// More for the graphics window: backgrounds, filling with color, taking pictures, and zooming everything at once.
#[object(GRAPHICS_WINDOW)]
impl LDGraphicsWindow {
    /// Fills the background with a gradient or a picture, until you set `GraphicsWindow.BackgroundColor`.
    ///
    /// ~~~smallbasic
    /// sunset = LDShapes.BrushGradient("1=Gold;2=Crimson", "V")
    /// LDGraphicsWindow.BackgroundBrush(sunset)
    /// ~~~
    #[method(BackgroundBrush, alias = BackgroundBrushGradient)]
    fn background_brush(
        cx: &mut Context,
        /// A name from `LDShapes.BrushGradient` or `LDShapes.BrushImage`.
        brush: &Value,
    ) {
        let brush = usable_brush(cx, brush);
        set_background(cx, brush);
    }

    /// Stretches a picture over the background, until you set `GraphicsWindow.BackgroundColor`.
    ///
    /// ~~~smallbasic
    /// LDGraphicsWindow.BackgroundImage(Program.Directory + "\beach.png")
    /// ~~~
    #[method(BackgroundImage)]
    fn background_image(
        cx: &mut Context,
        /// A picture file, its web address, or its name in the image list.
        #[takes(Picture)]
        image_name: &Value,
    ) -> PictureResult<()> {
        let brush = ready!(find_image(cx, image_name))?.map_or(Brush::CLEAR, Brush::picture);
        set_background(cx, (!image_name.is_empty()).then_some(brush));
        Poll::Ready(Ok(()))
    }

    /// Takes a picture of all that is in the window. It is saved, or with "" for the file you get its name in the image
    /// list.
    ///
    /// The window's frame is never in the picture.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.FillEllipse(100, 100, 300, 200)
    /// photo = LDGraphicsWindow.Capture("", "False")
    /// GraphicsWindow.DrawResizedImage(photo, 0, 0, 120, 90)
    /// ~~~
    #[method(Capture, stand_in, WRITES_FILE)]
    pub(super) fn capture(
        cx: &mut Context,
        /// A file that ends in .png, .jpg, .jpeg, .bmp, .gif, .tiff or .ico, or "".
        #[takes(Path)]
        file_name: String,
        /// It is ignored.
        _border: &Value,
    ) -> Option<String> {
        capture::save(cx, &file_name)
    }

    /// The color that is seen at a place. Unlike `GraphicsWindow.GetPixel`, it sees shapes and the background too.
    ///
    /// ~~~smallbasic
    /// Shapes.AddEllipse(80, 80)
    /// GraphicsWindow.Title = LDGraphicsWindow.GetPixel(40, 40)
    /// ~~~
    #[method(GetPixel)]
    fn get_pixel(
        cx: &mut Context,
        /// Pixels from the left.
        x: f64,
        /// Pixels from the top.
        y: f64,
    ) -> Color {
        capture::color_at(cx, x as i32, y as i32)
    }

    /// Pours color onto the drawing at a place. It spreads until it meets another color. Shapes and turtle lines do not
    /// stop it.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.DrawTriangle(200, 50, 350, 300, 50, 300)
    /// LDGraphicsWindow.FloodFill(200, 200, "Gold")
    /// ~~~
    #[method(FloodFill)]
    fn flood_fill(
        cx: &mut Context,
        /// Pixels from the left.
        x: f64,
        /// Pixels from the top.
        y: f64,
        /// A name such as "Red", or a code such as "#FF8800".
        #[takes(Color)]
        colour: &Value,
    ) -> Option<()> {
        let pixel = if colour.is_empty() { Pixel::CLEAR } else { known_color(cx, colour)?.pixel() };
        let tolerance = Self::flood_fill_tolerance(cx);
        flood_fill(changing(cx).drawing_mut(), x as i32, y as i32, pixel, tolerance);
        Some(())
    }

    /// How different a color may be, from 0 to 100, for `FloodFill` still to spread over it. It starts at 0.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.DrawEllipse(100, 100, 200, 200)
    /// LDGraphicsWindow.FloodFillTolerance = 20
    /// LDGraphicsWindow.FloodFill(200, 200, "Gold")
    /// ~~~
    #[get(FloodFillTolerance)]
    fn flood_fill_tolerance(cx: &mut Context) -> f64 {
        cx.world.extension.get_mut::<Tolerance>().0
    }

    #[set(FloodFillTolerance)]
    fn set_flood_fill_tolerance(cx: &mut Context, tolerance: f64) {
        cx.world.extension.get_mut::<Tolerance>().0 = tolerance;
    }

    /// Slides, zooms and turns all shapes together, like a camera. The drawing and the background stay. Each call
    /// replaces the last, so 1, 1, 0, 0, 0 puts everything back.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(80, 80)
    /// Shapes.Move(ball, 100, 100)
    /// LDGraphicsWindow.Reposition(2, 2, 100, 100, 0)
    /// ~~~
    #[method(Reposition)]
    fn reposition(
        cx: &mut Context,
        /// How many times as wide.
        scale_x: f64,
        /// How many times as tall.
        scale_y: f64,
        /// How far to slide to the right, before the zoom.
        pan_x: f64,
        /// How far to slide down, before the zoom.
        pan_y: f64,
        /// Degrees clockwise.
        angle: f64,
    ) {
        reposition::reposition(changing(cx), Vec2::new(scale_x, scale_y), Vec2::new(pan_x, pan_y), angle);
    }

    /// Works out where `Reposition` has put a place, or where it came from. The array has x at 1 and y at 2.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(80, 80)
    /// Shapes.Move(ball, 100, 100)
    /// LDGraphicsWindow.Reposition(2, 2, 100, 100, 0)
    /// spot = LDGraphicsWindow.RepositionPoint(100, 100, "True")
    /// GraphicsWindow.FillRectangle(spot[1], spot[2], 10, 10)
    /// ~~~
    #[method(RepositionPoint)]
    fn reposition_point(
        cx: &mut Context,
        /// Pixels from the left.
        x: f64,
        /// Pixels from the top.
        y: f64,
        /// "True" to go from the shapes' place to the window's, or "False" for the other way.
        to_gw: bool,
    ) -> Option<Result<Value, Limit>> {
        let (view, point) = (&opened(cx).view, Point::new(x, y));
        let point = if to_gw { Some(view.transform * point) } else { view.in_view(point) };
        let point = point.or_else(|| fail(cx, "With a scale of 0, no place can be worked out."))?;
        Some(of_doubles([point.x, point.y]))
    }

    /// How far the mouse is from the window's left edge, whatever `Reposition` has done.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(80, 80)
    /// Shapes.Move(ball, 100, 100)
    /// LDGraphicsWindow.Reposition(2, 2, 100, 100, 0)
    /// GraphicsWindow.MouseMove = OnMove
    /// Sub OnMove
    ///   GraphicsWindow.Title = LDGraphicsWindow.RepositionedMouseX
    /// EndSub
    /// ~~~
    #[get(RepositionedMouseX, READS_INPUT, TRACKS_MOUSE)]
    fn repositioned_mouse_x(cx: &mut Context) -> i32 {
        reposition::pointer(opened(cx)).0
    }

    /// How far the mouse is from the window's top edge, whatever `Reposition` has done.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(80, 80)
    /// Shapes.Move(ball, 100, 100)
    /// LDGraphicsWindow.Reposition(2, 2, 100, 100, 0)
    /// GraphicsWindow.MouseMove = OnMove
    /// Sub OnMove
    ///   GraphicsWindow.Title = LDGraphicsWindow.RepositionedMouseY
    /// EndSub
    /// ~~~
    #[get(RepositionedMouseY, READS_INPUT, TRACKS_MOUSE)]
    fn repositioned_mouse_y(cx: &mut Context) -> i32 {
        reposition::pointer(opened(cx)).1
    }

    /// The same as `GraphicsWindow.MouseX`. Setting it moves the mouse pointer, where the computer allows that.
    ///
    /// ~~~smallbasic
    /// LDGraphicsWindow.MouseX = 100
    /// ~~~
    #[get(MouseX, READS_INPUT, TRACKS_MOUSE)]
    fn mouse_x(cx: &mut Context) -> f64 {
        opened(cx).last.mouse.x
    }

    #[set(MouseX)]
    fn set_mouse_x(cx: &mut Context, x: f64) {
        reposition::move_pointer(cx, |point| point.x = x);
    }

    /// The same as `GraphicsWindow.MouseY`. Setting it moves the mouse pointer, where the computer allows that.
    ///
    /// ~~~smallbasic
    /// LDGraphicsWindow.MouseY = 100
    /// ~~~
    #[get(MouseY, READS_INPUT, TRACKS_MOUSE)]
    fn mouse_y(cx: &mut Context) -> f64 {
        opened(cx).last.mouse.y
    }

    #[set(MouseY)]
    fn set_mouse_y(cx: &mut Context, y: f64) {
        reposition::move_pointer(cx, |point| point.y = y);
    }

    /// How wide the inside of the window is, even after `LDScrollBars.Add`.
    ///
    /// ~~~smallbasic
    /// LDScrollBars.Add(2000, 0)
    /// LDGraphicsWindow.Width = 400
    /// ~~~
    #[get(Width)]
    fn width(cx: &mut Context) -> u32 {
        opened(cx).window.size().0
    }

    #[set(Width)]
    fn set_width(cx: &mut Context, width: f64) -> Result<(), GraphicsError> {
        let height = Self::height(cx);
        set_size(cx, width, height.into())
    }

    /// How tall the inside of the window is, even after `LDScrollBars.Add`.
    ///
    /// ~~~smallbasic
    /// LDScrollBars.Add(0, 2000)
    /// LDGraphicsWindow.Height = 300
    /// ~~~
    #[get(Height)]
    fn height(cx: &mut Context) -> u32 {
        opened(cx).window.size().1
    }

    #[set(Height)]
    fn set_height(cx: &mut Context, height: f64) -> Result<(), GraphicsError> {
        let width = Self::width(cx);
        set_size(cx, width.into(), height)
    }

    /// Freezes the picture, so that nobody sees you draw the next one. Your program goes on.
    ///
    /// ~~~smallbasic
    /// LDGraphicsWindow.PauseUpdates()
    /// For x = 0 To 600 Step 10
    ///   GraphicsWindow.DrawLine(x, 0, 300, 400)
    /// EndFor
    /// LDGraphicsWindow.ResumeUpdates()
    /// ~~~
    #[method(PauseUpdates)]
    pub(super) fn pause_updates(cx: &mut Context) {
        let now = cx.now();
        changing(cx).freeze(now);
    }

    /// Shows all that has happened since `PauseUpdates`.
    ///
    /// ~~~smallbasic
    /// LDGraphicsWindow.PauseUpdates()
    /// For x = 0 To 600 Step 10
    ///   GraphicsWindow.DrawLine(x, 0, 300, 400)
    /// EndFor
    /// LDGraphicsWindow.ResumeUpdates()
    /// ~~~
    #[method(ResumeUpdates)]
    pub(super) fn resume_updates(cx: &mut Context) {
        changing(cx).unfreeze();
    }

    /// 0 for an ordinary window, 1 for a minimized one, or 2 for one that fills the screen.
    ///
    /// ~~~smallbasic
    /// LDGraphicsWindow.State = 2
    /// GraphicsWindow.Title = GraphicsWindow.Width
    /// ~~~
    #[get(State)]
    pub(super) fn state(cx: &mut Context) -> usize {
        let window = &mut cx.world.graphics.window;
        window.show();
        STATES.iter().position(|&state| state == window.state()).unwrap_or(0)
    }

    #[set(State)]
    pub(super) fn set_state(cx: &mut Context, state: f64) {
        let graphics = changing(cx);
        graphics.window.show();
        graphics.set_state(STATES.get(state as usize).copied().unwrap_or(WindowState::Normal));
        scrolling::fit(graphics);
    }

    /// The window's frame: 0 for none, 1 for the usual one, 2 for a sunken one, or 3 for a small one.
    ///
    /// The number is only remembered. The window keeps its usual frame, so that it can always be closed.
    ///
    /// ~~~smallbasic
    /// LDGraphicsWindow.Style = 3
    /// ~~~
    #[get(Style, stand_in)]
    pub(super) fn style(cx: &mut Context) -> i32 {
        cx.world.graphics.window.show();
        cx.world.graphics.extension.get_mut::<Frame>().style.unwrap_or(1)
    }

    #[set(Style)]
    pub(super) fn set_style(cx: &mut Context, style: f64) {
        cx.world.graphics.window.show();
        cx.world.graphics.extension.get_mut::<Frame>().style =
            Some(style as i32).filter(|style| (0..=3).contains(style));
    }

    /// Whether closing the window ends your program at once. Set it to "False" to use `Closing`.
    ///
    /// ~~~smallbasic
    /// LDGraphicsWindow.ExitOnClose = "False"
    /// LDGraphicsWindow.Closing = OnClosing
    /// Sub OnClosing
    ///   TextWindow.WriteLine("Goodbye!")
    /// EndSub
    /// ~~~
    #[get(ExitOnClose)]
    pub(super) fn exit_on_close(cx: &mut Context) -> bool {
        !opened(cx).extension.get_mut::<Closing>().outlives_window
    }

    #[set(ExitOnClose)]
    pub(super) fn set_exit_on_close(cx: &mut Context, exits: bool) {
        opened(cx).extension.get_mut::<Closing>().outlives_window = !exits;
    }

    /// Starts your sub when someone tries to close the window, as long as `ExitOnClose` is "False".
    ///
    /// ~~~smallbasic
    /// LDGraphicsWindow.ExitOnClose = "False"
    /// LDGraphicsWindow.Closing = OnClosing
    /// Sub OnClosing
    ///   TextWindow.WriteLine("Goodbye!")
    /// EndSub
    /// ~~~
    #[event(Closing)]
    const CLOSING: Event = closing::CLOSING;

    /// Set it to "True" to keep the window open the next time that someone tries to close it. `ExitOnClose` must be
    /// "False".
    ///
    /// ~~~smallbasic
    /// LDGraphicsWindow.ExitOnClose = "False"
    /// LDGraphicsWindow.CancelClose = "True"
    /// GraphicsWindow.Title = "Close me twice"
    /// ~~~
    #[get(CancelClose)]
    fn cancel_close(cx: &mut Context) -> bool {
        opened(cx).extension.get_mut::<Closing>().is_cancelled
    }

    #[set(CancelClose)]
    fn set_cancel_close(cx: &mut Context, cancels: bool) {
        opened(cx).extension.get_mut::<Closing>().is_cancelled = cancels;
    }

    /// Whether the window is meant to stay in front of all others.
    ///
    /// This is only remembered, and other windows can still cover it.
    ///
    /// ~~~smallbasic
    /// LDGraphicsWindow.TopMost = "True"
    /// ~~~
    #[get(TopMost, stand_in)]
    fn top_most(cx: &mut Context) -> bool {
        opened(cx).extension.get_mut::<Frame>().is_top_most
    }

    #[set(TopMost)]
    fn set_top_most(cx: &mut Context, is_top_most: bool) {
        opened(cx).extension.get_mut::<Frame>().is_top_most = is_top_most;
    }

    /// The little picture that is meant for the window's title bar.
    ///
    /// Setting it changes nothing, and reading it gives "".
    ///
    /// ~~~smallbasic
    /// LDGraphicsWindow.Icon = "SB"
    /// ~~~
    #[get(Icon, stand_in)]
    fn icon() -> Value {
        Value::EMPTY
    }

    #[set(Icon)]
    pub(super) fn set_icon(cx: &mut Context, _icon: &Value) {
        opened(cx);
    }

    /// Is meant to open a window that you can see the desktop through.
    ///
    /// It shows the ordinary window.
    ///
    /// ~~~smallbasic
    /// LDGraphicsWindow.TransparentGW()
    /// GraphicsWindow.FillEllipse(100, 100, 200, 200)
    /// ~~~
    #[method(TransparentGW, stand_in)]
    pub(super) fn transparent_gw(cx: &mut Context) {
        changing(cx).window.show();
    }
}

/// With no brush, the background stays as it is.
pub fn set_background(cx: &mut Context, brush: Option<Brush>) {
    let graphics = changing(cx);
    graphics.background_brush = brush.or(graphics.background_brush.take());
}

fn set_size(cx: &mut Context, width: f64, height: f64) -> Result<(), GraphicsError> {
    let graphics = changing(cx);
    graphics.set_size(width, height)?;
    scrolling::fit(graphics);
    Ok(())
}
