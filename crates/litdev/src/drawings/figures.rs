//! The `LDFigures` object.

use engine::value::Value;
use engine::world::graphics::{GraphicsError, ShapeName};
use paint::Point;

use super::arrows::{Direction, LineArrow};
use super::callout::Bubble;
use super::figure::{self, Design};
use crate::arrays;
use crate::library::{Context, object};

/// More shapes: arcs, arrows and speech bubbles. They are made with the pen and brush, and `Shapes` can move them.
#[object(GRAPHICS_WINDOW)]
impl LDFigures {
    /// Makes part of a ring, or a slice of pie. It is stretched to fill its width and height.
    ///
    /// ~~~smallbasic
    /// rainbow = LDFigures.AddArc(200, 100, -90, 90, 30)
    /// Shapes.Move(rainbow, 100, 100)
    /// ~~~
    #[method(AddArc)]
    fn add_arc(
        cx: &mut Context,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
        /// Where it starts, in degrees clockwise from the top.
        start_angle: f64,
        /// Where it ends.
        end_angle: f64,
        /// How thick the ring is, in pixels. 0 gives a curve, and a large number a slice.
        thickness: f64,
    ) -> Result<Option<ShapeName>, GraphicsError> {
        figure::add(cx, width, height, Design::Arc { start: start_angle, end: end_angle, thickness }, None)
    }

    /// Makes a fat arrow.
    ///
    /// ~~~smallbasic
    /// arrow = LDFigures.AddBlockArrow(120, 60, 0.5, 90, "Right")
    /// Shapes.Move(arrow, 100, 100)
    /// ~~~
    #[method(AddBlockArrow)]
    fn add_block_arrow(
        cx: &mut Context,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
        /// How thick the shaft is beside the head, from 0 to 1.
        thickness: f64,
        /// The angle at the tip, in degrees.
        arrow_angle: f64,
        /// "Right", "Left", "Up" or "Down".
        direction: String,
    ) -> Result<Option<ShapeName>, GraphicsError> {
        let direction = Direction::named(&direction);
        figure::add(cx, width, height, Design::BlockArrow { thickness, tip_angle: arrow_angle, direction }, None)
    }

    /// Makes a speech bubble. Its words have the color of the pen.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.BrushColor = "LightYellow"
    /// bubble = LDFigures.AddCallout(140, 60, "Hello!", "Oval", "x=0;y=1.25")
    /// Shapes.Move(bubble, 100, 100)
    /// ~~~
    #[method(AddCallout, SHOWS_TEXT)]
    fn add_callout(
        cx: &mut Context,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
        /// The words in the bubble.
        text: String,
        /// "RoundedRectangle", "Rectangle", "Oval" or "Cloud".
        style: String,
        /// Where the tail points: an array of x and y, where 0, 0 is the top left and 1, 1 the bottom right.
        #[takes(Array)]
        anchor: &Value,
    ) -> Result<Option<ShapeName>, GraphicsError> {
        let numbers: Vec<f64> = arrays::values(anchor).take(3).map(arrays::to_double).collect();
        let anchor = if let [x, y] = numbers[..] { Point::new(x, y) } else { Point::new(0.0, 1.25) };
        figure::add(cx, width, height, Design::Callout { bubble: Bubble::named(&style), anchor }, Some(text))
    }

    /// Makes a thin arrow with the pen, from one corner of a box to the opposite one.
    ///
    /// ~~~smallbasic
    /// arrow = LDFigures.AddLineArrow(150, 80, 12, 0.5, "None", "Arrow", "TopLeft")
    /// Shapes.Move(arrow, 100, 100)
    /// ~~~
    #[allow(clippy::too_many_arguments, reason = "the member has these parameters")]
    #[method(AddLineArrow)]
    fn add_line_arrow(
        cx: &mut Context,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
        /// How long each head is, in pixels.
        size: f64,
        /// How much it curves, from -1 to 1. 0 is straight.
        bend: f64,
        /// The head at the start: "None", "Arrow", "Open", "Stealth" or "Oval".
        start_arrow: String,
        /// The head at the end.
        end_arrow: String,
        /// "TopLeft", "TopRight", "BottomLeft" or "BottomRight".
        start_corner: String,
    ) -> Result<Option<ShapeName>, GraphicsError> {
        let arrow = LineArrow::new(size, bend, [&start_arrow, &end_arrow], &start_corner);
        figure::add(cx, width, height, Design::LineArrow(arrow), None)
    }
}
