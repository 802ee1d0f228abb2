//! `LDFastShapes`: changes to many shapes that show together.

use engine::library::graphics::NamedShape;
use paint::{Point, Vec2};

use super::records;
use crate::library::{Context, object};

/// Notes changes to many shapes, and shows them all at once when you call `Update`.
#[object(GRAPHICS_WINDOW)]
impl LDFastShapes {
    /// Gives a number that stands for a shape in the other members. An unknown shape gives -1.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// number = LDFastShapes.ShapeIndex(box)
    /// LDFastShapes.Move(number, 100, 100)
    /// LDFastShapes.Update()
    /// ~~~
    #[method(ShapeIndex)]
    fn shape_index(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
    ) -> i32 {
        records::add(cx, shape_name).map_or(-1, |number| number as i32)
    }

    /// Notes a new place for the shape's top left corner.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// number = LDFastShapes.ShapeIndex(box)
    /// LDFastShapes.Move(number, 200, 50)
    /// LDFastShapes.Update()
    /// ~~~
    #[method(Move)]
    fn move_shape(
        cx: &mut Context,
        /// A number from `ShapeIndex`.
        index: f64,
        /// Pixels from the left.
        x: f64,
        /// Pixels from the top.
        y: f64,
    ) -> Option<()> {
        records::change(cx, index, |record| record.position = Point::new(x, y))
    }

    /// Notes a new angle for the shape.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// number = LDFastShapes.ShapeIndex(box)
    /// LDFastShapes.Rotate(number, 30)
    /// LDFastShapes.Update()
    /// ~~~
    #[method(Rotate)]
    fn rotate(
        cx: &mut Context,
        /// A number from `ShapeIndex`.
        index: f64,
        /// Degrees clockwise from how it was made.
        angle: f64,
    ) -> Option<()> {
        records::change(cx, index, |record| record.degrees = angle)
    }

    /// Notes a new zoom for the shape. A negative one mirrors it.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// number = LDFastShapes.ShapeIndex(box)
    /// LDFastShapes.Zoom(number, 2, 3)
    /// LDFastShapes.Update()
    /// ~~~
    #[method(Zoom)]
    fn zoom(
        cx: &mut Context,
        /// A number from `ShapeIndex`.
        index: f64,
        /// How many times as wide.
        scale_x: f64,
        /// How many times as tall.
        scale_y: f64,
    ) -> Option<()> {
        records::change(cx, index, |record| record.zoom = Vec2::new(scale_x, scale_y))
    }

    /// Notes how solid the shape is to be.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// number = LDFastShapes.ShapeIndex(box)
    /// LDFastShapes.SetOpacity(number, 40)
    /// LDFastShapes.Update()
    /// ~~~
    #[method(SetOpacity)]
    fn set_opacity(
        cx: &mut Context,
        /// A number from `ShapeIndex`.
        index: f64,
        /// From 0 for invisible to 100 for solid.
        level: f64,
    ) -> Option<()> {
        records::change(cx, index, |record| record.opacity = level)
    }

    /// Notes that the shape is to be hidden.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// number = LDFastShapes.ShapeIndex(box)
    /// LDFastShapes.HideShape(number)
    /// LDFastShapes.Update()
    /// ~~~
    #[method(HideShape)]
    fn hide_shape(
        cx: &mut Context,
        /// A number from `ShapeIndex`.
        index: f64,
    ) -> Option<()> {
        records::change(cx, index, |record| record.is_hidden = true)
    }

    /// Notes that the shape is to be seen.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// number = LDFastShapes.ShapeIndex(box)
    /// Shapes.HideShape(box)
    /// LDFastShapes.ShowShape(number)
    /// LDFastShapes.Update()
    /// ~~~
    #[method(ShowShape)]
    fn show_shape(
        cx: &mut Context,
        /// A number from `ShapeIndex`.
        index: f64,
    ) -> Option<()> {
        records::change(cx, index, |record| record.is_hidden = false)
    }

    /// The noted distance from the left, even before `Update`.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// number = LDFastShapes.ShapeIndex(box)
    /// LDFastShapes.Move(number, LDFastShapes.GetLeft(number) + 50, 0)
    /// LDFastShapes.Update()
    /// ~~~
    #[method(GetLeft)]
    fn get_left(
        cx: &mut Context,
        /// A number from `ShapeIndex`.
        index: f64,
    ) -> f64 {
        records::get(cx, index).map_or(0.0, |record| record.position.x)
    }

    /// The noted distance from the top, even before `Update`.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// number = LDFastShapes.ShapeIndex(box)
    /// LDFastShapes.Move(number, 0, LDFastShapes.GetTop(number) + 50)
    /// LDFastShapes.Update()
    /// ~~~
    #[method(GetTop)]
    fn get_top(
        cx: &mut Context,
        /// A number from `ShapeIndex`.
        index: f64,
    ) -> f64 {
        records::get(cx, index).map_or(0.0, |record| record.position.y)
    }

    /// The noted opacity, even before `Update`.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// number = LDFastShapes.ShapeIndex(box)
    /// LDFastShapes.SetOpacity(number, LDFastShapes.GetOpacity(number) / 2)
    /// LDFastShapes.Update()
    /// ~~~
    #[method(GetOpacity)]
    fn get_opacity(
        cx: &mut Context,
        /// A number from `ShapeIndex`.
        index: f64,
    ) -> f64 {
        records::get(cx, index).map_or(100.0, |record| record.opacity)
    }

    /// Shows all that you have noted. Each changed shape gets its noted place, angle, zoom and opacity, and is shown or
    /// hidden.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// number = LDFastShapes.ShapeIndex(box)
    /// For x = 1 To 300
    ///   LDFastShapes.Move(number, x, 100)
    ///   LDFastShapes.Update()
    ///   Program.Delay(10)
    /// EndFor
    /// ~~~
    #[method(Update)]
    fn update(cx: &mut Context) {
        records::update(cx);
    }
}
