//! The Turtle object.

use paint::Point;
use syntax::{Message, message};

use super::graphics::changing;
use super::{Context, object};
use crate::world::graphics::GraphicsError;

/// A little turtle that walks about the graphics window and draws a line wherever it goes.
#[object(GRAPHICS_WINDOW)]
impl Turtle {
    /// Walks the turtle forward this many pixels. A negative number walks it backward.
    ///
    /// ~~~smallbasic
    /// Turtle.Move(100)
    /// ~~~
    #[method(Move)]
    fn move_forward(
        cx: &mut Context,
        /// How far to walk, in pixels.
        distance: f64,
    ) -> Result<(), GraphicsError> {
        drive(cx, None, Some(distance))
    }

    /// Turns the turtle to face x, y, and walks it there.
    ///
    /// ~~~smallbasic
    /// Turtle.MoveTo(100, 100)
    /// ~~~
    #[method(MoveTo)]
    fn move_to(
        cx: &mut Context,
        /// How far from the left edge of the window, in pixels.
        x: f64,
        /// How far down from the top of the window, in pixels.
        y: f64,
    ) -> Result<(), GraphicsError> {
        let (target, now) = (Point::new(x, y), cx.now());
        if target != cx.world.graphics.turtle.position() {
            let duration = changing(cx).send_turtle(target, now)?;
            cx.sleep(duration);
        }
        Ok(())
    }

    /// Turns the turtle to its right by this many degrees. A negative number turns it to its left.
    ///
    /// ~~~smallbasic
    /// For side = 1 To 5
    ///   Turtle.Move(100)
    ///   Turtle.Turn(144)
    /// EndFor
    /// ~~~
    #[method(Turn)]
    fn turn(
        cx: &mut Context,
        /// How far to turn, in degrees.
        angle: f64,
    ) -> Result<(), GraphicsError> {
        drive(cx, Some(angle), None)
    }

    /// Makes the turtle do a quarter turn to its left.
    ///
    /// ~~~smallbasic
    /// Turtle.TurnLeft()
    /// Turtle.Move(100)
    /// ~~~
    #[method(TurnLeft, advice = choose_angle)]
    fn turn_left(cx: &mut Context) -> Result<(), GraphicsError> {
        Self::turn(cx, -90.0)
    }

    /// Makes the turtle do a quarter turn to its right.
    ///
    /// ~~~smallbasic
    /// For side = 1 To 4
    ///   Turtle.Move(100)
    ///   Turtle.TurnRight()
    /// EndFor
    /// ~~~
    #[method(TurnRight, advice = choose_angle)]
    fn turn_right(cx: &mut Context) -> Result<(), GraphicsError> {
        Self::turn(cx, 90.0)
    }

    /// Lifts the turtle's pen, so that it can walk without drawing.
    ///
    /// ~~~smallbasic
    /// Turtle.PenUp()
    /// Turtle.Move(100)
    /// ~~~
    #[method(PenUp)]
    fn pen_up(cx: &mut Context) {
        cx.world.graphics.turtle.is_pen_down = false;
    }

    /// Puts the turtle's pen down, so that it draws again.
    ///
    /// ~~~smallbasic
    /// Turtle.PenUp()
    /// Turtle.Move(50)
    /// Turtle.PenDown()
    /// Turtle.Move(50)
    /// ~~~
    #[method(PenDown)]
    fn pen_down(cx: &mut Context) {
        cx.world.graphics.turtle.is_pen_down = true;
    }

    /// Lets you see the turtle. It also appears by itself the first time it moves or turns.
    ///
    /// ~~~smallbasic
    /// Turtle.Show()
    /// ~~~
    #[method(Show)]
    fn show(cx: &mut Context) {
        changing(cx).show_turtle();
    }

    /// Makes the turtle invisible. It can still walk and draw.
    ///
    /// ~~~smallbasic
    /// Turtle.Move(100)
    /// Turtle.Hide()
    /// ~~~
    #[method(Hide)]
    fn hide(cx: &mut Context) {
        changing(cx).hide_turtle();
    }

    /// How fast the turtle goes, from 1 (very slow) to 10 (in a flash). It starts at 5.
    ///
    /// ~~~smallbasic
    /// Turtle.Speed = 9
    /// Turtle.Move(200)
    /// ~~~
    #[get(Speed)]
    fn speed(cx: &mut Context) -> u32 {
        cx.world.graphics.turtle.speed().into()
    }

    #[set(Speed)]
    fn set_speed(cx: &mut Context, speed: f64) {
        cx.world.graphics.turtle.set_speed(speed);
    }

    /// Which way the turtle faces, in degrees: 0 is up, 90 is right, 180 is down and 270 is left.
    ///
    /// ~~~smallbasic
    /// Turtle.Angle = 45
    /// Turtle.Move(100)
    /// ~~~
    #[get(Angle)]
    fn angle(cx: &mut Context) -> f64 {
        cx.world.graphics.turtle.angle()
    }

    #[set(Angle)]
    fn set_angle(cx: &mut Context, angle: f64) {
        cx.changed_window();
        let graphics = &mut cx.world.graphics;
        graphics.place_turtle(graphics.turtle.position(), angle);
    }

    /// How far the turtle is from the left edge of the window. Setting it makes the turtle jump
    /// there without drawing.
    ///
    /// ~~~smallbasic
    /// Turtle.X = 50
    /// Turtle.Move(100)
    /// ~~~
    #[get(X)]
    fn x(cx: &mut Context) -> f64 {
        cx.world.graphics.turtle.position().x
    }

    #[set(X)]
    fn set_x(cx: &mut Context, x: f64) {
        cx.changed_window();
        let graphics = &mut cx.world.graphics;
        graphics.place_turtle(Point { x, ..graphics.turtle.position() }, graphics.turtle.angle());
    }

    /// How far the turtle is from the top of the window. Setting it makes the turtle jump there
    /// without drawing.
    ///
    /// ~~~smallbasic
    /// Turtle.Y = 400
    /// Turtle.Move(100)
    /// ~~~
    #[get(Y)]
    fn y(cx: &mut Context) -> f64 {
        cx.world.graphics.turtle.position().y
    }

    #[set(Y)]
    fn set_y(cx: &mut Context, y: f64) {
        cx.changed_window();
        let graphics = &mut cx.world.graphics;
        graphics.place_turtle(Point { y, ..graphics.turtle.position() }, graphics.turtle.angle());
    }
}

/// Sets the turtle going, and waits for it.
fn drive(cx: &mut Context, turn: Option<f64>, distance: Option<f64>) -> Result<(), GraphicsError> {
    let now = cx.now();
    let duration = changing(cx).drive_turtle(turn, distance, now)?;
    cx.sleep(duration);
    Ok(())
}

fn choose_angle(_: usize) -> Message {
    message!("advice-choose-angle")
}
