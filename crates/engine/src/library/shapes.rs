//! The Shapes object.

use std::rc::Rc;
use std::task::{Poll, ready};
use std::time::Duration;

use paint::{self, Point};
use syntax::message;

use super::graphics::{NamedShape, PictureResult, change, changing, find_picture, find_shape, remove, set_hidden};
use super::{Context, object};
use crate::value::Value;
use crate::world::graphics::{Figure, Geometry, GraphicsError, Line, Shape, ShapeKind, ShapeName, Style, checked_size};

/// Things in the graphics window that you can move, turn and remove after you have made them. Each
/// `Add` method gives back a name: keep it in a variable.
#[object(GRAPHICS_WINDOW)]
impl Shapes {
    /// Makes a rectangle with the pen and brush, in the top left corner of the window.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// Shapes.Move(box, 100, 100)
    /// ~~~
    #[method(AddRectangle)]
    fn add_rectangle(
        cx: &mut Context,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
    ) -> Result<ShapeName, GraphicsError> {
        add_solid(cx, ShapeKind::Rectangle, Geometry::Rectangle(checked_size(width, height)?))
    }

    /// Makes an oval with the pen and brush, in the top left corner of the window. Make the width
    /// and height the same to get a ball.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 100, 100)
    /// ~~~
    #[method(AddEllipse)]
    fn add_ellipse(
        cx: &mut Context,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
    ) -> Result<ShapeName, GraphicsError> {
        add_solid(cx, ShapeKind::Ellipse, Geometry::Ellipse(checked_size(width, height)?))
    }

    /// Makes a triangle with the pen and brush. Give the x and y of each corner. Moving it later
    /// adds to those numbers.
    ///
    /// ~~~smallbasic
    /// ship = Shapes.AddTriangle(20, 0, 0, 40, 40, 40)
    /// Shapes.Move(ship, 300, 350)
    /// ~~~
    #[method(AddTriangle)]
    fn add_triangle(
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
    ) -> Result<ShapeName, GraphicsError> {
        let corners = [(x1, y1), (x2, y2), (x3, y3)].map(Point::from);
        add_solid(cx, ShapeKind::Triangle, Geometry::Polygon(corners.into()))
    }

    /// Makes a line with the pen, from x1, y1 to x2, y2. Moving it later adds to those numbers.
    ///
    /// ~~~smallbasic
    /// stick = Shapes.AddLine(0, 0, 100, 0)
    /// Shapes.Move(stick, 50, 200)
    /// ~~~
    #[method(AddLine)]
    fn add_line(
        cx: &mut Context,
        /// How far across the start is.
        x1: f64,
        /// How far down the start is.
        y1: f64,
        /// How far across the end is.
        x2: f64,
        /// How far down the end is.
        y2: f64,
    ) -> Result<ShapeName, GraphicsError> {
        let line = Line { from: Point::new(x1, y1), to: Point::new(x2, y2), pen: cx.world.graphics.style.pen };
        add(cx, ShapeKind::Line, Figure::Line { line, shown_from: Duration::ZERO })
    }

    /// Makes a shape from a picture. Give the name of a picture file, or a name from
    /// `ImageList.LoadImage`. The studio has pictures to choose from, under Pictures and sounds.
    ///
    /// ~~~smallbasic
    /// cat = Shapes.AddImage(Program.Directory + "\cat.png")
    /// Shapes.Move(cat, 100, 100)
    /// ~~~
    #[method(AddImage)]
    fn add_image(
        cx: &mut Context,
        /// The name of a picture file, or a name from `ImageList.LoadImage`.
        #[takes(Picture)]
        image_name: &Value,
    ) -> PictureResult<ShapeName> {
        Poll::Ready(Ok(match ready!(find_picture(cx, image_name))? {
            Some(picture) => add(cx, ShapeKind::Image, Figure::Image { size: picture.size(), picture })?,
            None => {
                let graphics = changing(cx);
                graphics.images.has_left_shape_unmade = true;
                graphics.scene.new_name(ShapeKind::Image)
            }
        }))
    }

    /// Makes a piece of text in the brush's color, which you can move and change later.
    ///
    /// ~~~smallbasic
    /// score = Shapes.AddText("Score: 0")
    /// Shapes.Move(score, 20, 20)
    /// ~~~
    #[method(AddText, SHOWS_TEXT)]
    fn add_text(
        cx: &mut Context,
        /// The words to show.
        text: String,
    ) -> Result<ShapeName, GraphicsError> {
        let graphics = &cx.world.graphics;
        let figure = Figure::Text { text: Rc::new(graphics.lay_out(text)?), color: graphics.style.brush };
        add(cx, ShapeKind::Text, figure)
    }

    /// Changes the words of a shape that was made with `Shapes.AddText`.
    ///
    /// ~~~smallbasic
    /// score = Shapes.AddText("Score: 0")
    /// Shapes.SetText(score, "Score: 10")
    /// ~~~
    #[method(SetText)]
    fn set_text(
        cx: &mut Context,
        /// The name that you were given when you added the shape.
        shape_name: NamedShape,
        /// The words to show.
        text: String,
    ) {
        let is_text = change(cx, shape_name, |shape| {
            let Figure::Text { text: shown, .. } = &mut shape.figure else {
                return false;
            };
            *shown = Rc::new(shown.with_content(text));
            true
        });
        if is_text == Some(false) {
            cx.hint(|| message!("hint-not-a-text", name = shape_name.value));
        }
    }

    /// Takes a shape out of the window for good.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Program.Delay(1000)
    /// Shapes.Remove(ball)
    /// ~~~
    #[method(Remove)]
    fn remove(
        cx: &mut Context,
        /// The name that you were given when you added the shape.
        shape_name: NamedShape,
    ) {
        remove(cx, shape_name);
    }

    /// Puts a shape's top left corner at x, y, straight away.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// For x = 0 To 300
    ///   Shapes.Move(ball, x, 100)
    ///   Program.Delay(5)
    /// EndFor
    /// ~~~
    #[method(Move)]
    fn move_shape(
        cx: &mut Context,
        /// The name that you were given when you added the shape.
        shape_name: NamedShape,
        /// How far from the left edge of the window, in pixels.
        x: f64,
        /// How far down from the top of the window, in pixels.
        y: f64,
    ) {
        cx.animates(shape_name.value, Some(Point::new(x, y)));
        change(cx, shape_name, |shape| {
            let pose = shape.pose_mut();
            pose.reported = Point::new(x, y);
            pose.move_to(pose.reported);
        });
    }

    /// Makes a shape glide to x, y. The duration is in milliseconds, so 1000 is one second. Your
    /// program does not wait for it to arrive.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Animate(ball, 400, 300, 2000)
    /// ~~~
    #[method(Animate)]
    fn animate(
        cx: &mut Context,
        /// The name that you were given when you added the shape.
        shape_name: NamedShape,
        /// How far from the left edge of the window, in pixels.
        x: f64,
        /// How far down from the top of the window, in pixels.
        y: f64,
        /// How long the glide takes. 1000 is one second.
        duration: f64,
    ) {
        let now = cx.now();
        let arrival = change(cx, shape_name, |shape| {
            let pose = shape.pose_mut();
            pose.reported = Point::new(x, y);
            pose.glide_to(pose.reported, now, duration)
        });
        cx.world.graphics.scene.animate_until(arrival.unwrap_or_default());
    }

    /// Turns a shape clockwise about its middle. The angle is in degrees and counts from how the
    /// shape was made, so 0 puts it straight again.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(100, 100)
    /// Shapes.Move(box, 100, 100)
    /// Shapes.Rotate(box, 45)
    /// ~~~
    #[method(Rotate)]
    fn rotate(
        cx: &mut Context,
        /// The name that you were given when you added the shape.
        shape_name: NamedShape,
        /// How far round, in degrees.
        angle: f64,
    ) {
        change(cx, shape_name, |shape| shape.rotate(angle));
    }

    /// Makes a shape bigger or smaller about its middle, across and down. 1 is the size it was made
    /// at, 2 is double and 0.5 is half. You can go from 0.1 to 20.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 100, 100)
    /// Shapes.Zoom(ball, 3, 1.5)
    /// ~~~
    #[method(Zoom)]
    fn zoom(
        cx: &mut Context,
        /// The name that you were given when you added the shape.
        shape_name: NamedShape,
        /// How many times as wide.
        scale_x: f64,
        /// How many times as tall.
        scale_y: f64,
    ) {
        change(cx, shape_name, |shape| shape.zoom(scale_x, scale_y));
    }

    /// Gives the x that a shape was last sent to with `Shapes.Move` or `Shapes.Animate`.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, Shapes.GetLeft(ball) + 50, 0)
    /// ~~~
    #[method(GetLeft)]
    fn get_left(
        cx: &mut Context,
        /// The name that you were given when you added the shape.
        shape_name: NamedShape,
    ) -> f64 {
        measure(cx, shape_name, |shape| shape.pose().reported.x)
    }

    /// Gives the y that a shape was last sent to with `Shapes.Move` or `Shapes.Animate`.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 0, Shapes.GetTop(ball) + 50)
    /// ~~~
    #[method(GetTop)]
    fn get_top(
        cx: &mut Context,
        /// The name that you were given when you added the shape.
        shape_name: NamedShape,
    ) -> f64 {
        measure(cx, shape_name, |shape| shape.pose().reported.y)
    }

    /// Makes a shape see-through. The level goes from 0 (invisible) to 100 (solid).
    ///
    /// ~~~smallbasic
    /// ghost = Shapes.AddEllipse(60, 80)
    /// Shapes.SetOpacity(ghost, 30)
    /// ~~~
    #[method(SetOpacity)]
    fn set_opacity(
        cx: &mut Context,
        /// The name that you were given when you added the shape.
        shape_name: NamedShape,
        /// From 0 (invisible) to 100 (solid).
        level: f64,
    ) {
        change(cx, shape_name, |shape| shape.pose_mut().opacity = level.clamp(0.0, 100.0));
    }

    /// Says how solid a shape is, from 0 (invisible) to 100.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// While Shapes.GetOpacity(ball) > 0
    ///   Shapes.SetOpacity(ball, Shapes.GetOpacity(ball) - 5)
    ///   Program.Delay(50)
    /// EndWhile
    /// ~~~
    #[method(GetOpacity)]
    fn get_opacity(
        cx: &mut Context,
        /// The name that you were given when you added the shape.
        shape_name: NamedShape,
    ) -> f64 {
        measure(cx, shape_name, |shape| shape.pose().opacity)
    }

    /// Hides a shape until you use `Shapes.ShowShape`.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Program.Delay(1000)
    /// Shapes.HideShape(ball)
    /// ~~~
    #[method(HideShape)]
    fn hide_shape(
        cx: &mut Context,
        /// The name that you were given when you added the shape.
        shape_name: NamedShape,
    ) {
        set_hidden(cx, shape_name, true);
    }

    /// Brings back a shape that was hidden.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.HideShape(ball)
    /// Program.Delay(1000)
    /// Shapes.ShowShape(ball)
    /// ~~~
    #[method(ShowShape)]
    fn show_shape(
        cx: &mut Context,
        /// The name that you were given when you added the shape.
        shape_name: NamedShape,
    ) {
        set_hidden(cx, shape_name, false);
    }
}

fn add(cx: &mut Context, kind: ShapeKind, figure: Figure) -> Result<ShapeName, GraphicsError> {
    Ok(changing(cx).scene.add(kind, figure)?.name)
}

fn add_solid(cx: &mut Context, kind: ShapeKind, geometry: Geometry) -> Result<ShapeName, GraphicsError> {
    let Style { pen, brush, .. } = cx.world.graphics.style;
    add(cx, kind, Figure::Solid { geometry, pen, brush: brush.into() })
}

/// A missing shape measures 0.
fn measure(cx: &mut Context, shape: NamedShape, read: impl FnOnce(&Shape) -> f64) -> f64 {
    find_shape(cx, shape).and_then(|id| cx.world.graphics.scene.get(id)).map_or(0.0, read)
}
