//! The turtle. A program sees where it will end up at once; its picture takes time to get there.

use std::rc::Rc;
use std::time::Duration;

use paint::{Affine, Picture, Point, Rect, Vec2, rotation};

use super::pose::Period;
use super::scene::{GROWING_LINE, TURTLE};
use super::{Figure, Graphics, GraphicsError, Line, Shape, ShapeKind, ShapeName};

/// The side of the turtle's picture.
pub const TURTLE_SIZE: f64 = 16.0;
const TOP_SPEED: u8 = 10;
/// It is in front of every shape that is not put higher still.
const LEVEL: i32 = 1_000_000;

#[derive(Clone)]
pub struct Turtle {
    position: Point,
    angle: f64,
    speed: u8,
    pub is_pen_down: bool,
    /// Once it has been shown or hidden, moving it no longer makes it appear.
    has_appeared: bool,
    costume: Option<Costume>,
}

/// A picture that takes the place of the turtle's own.
#[derive(Clone)]
pub struct Costume {
    pub picture: Rc<Picture>,
    pub side: f64,
}

/// A turn followed by a walk in a straight line.
#[derive(Clone)]
pub struct Walk {
    pub costume: Option<Costume>,
    from_angle: f64,
    to_angle: f64,
    turning: Period,
    from: Point,
    to: Point,
    walking: Period,
}

impl Default for Turtle {
    fn default() -> Self {
        Self {
            position: Point::new(320.0, 240.0),
            angle: 0.0,
            speed: 5,
            is_pen_down: true,
            has_appeared: false,
            costume: None,
        }
    }
}

impl Turtle {
    pub fn position(&self) -> Point {
        self.position
    }

    pub fn angle(&self) -> f64 {
        self.angle
    }

    pub fn speed(&self) -> u8 {
        self.speed
    }

    pub fn set_speed(&mut self, speed: f64) {
        self.speed = (speed as u8).clamp(1, TOP_SPEED);
    }

    /// The time that a turn or walk takes, given its length in milliseconds at speed 1.
    fn period(&self, start: Duration, slowest: Option<f64>) -> Period {
        let milliseconds = match (slowest, self.speed) {
            (None, _) => 0.0,
            (_, TOP_SPEED) => 5.0,
            (Some(slowest), speed) => slowest.abs() / f64::from(speed * speed),
        };
        Period::new(start, milliseconds)
    }

    fn standing(&self) -> Walk {
        let (angle, position, never) = (self.angle, self.position, Period::default());
        Walk {
            costume: self.costume.clone(),
            from_angle: angle,
            to_angle: angle,
            turning: never,
            from: position,
            to: position,
            walking: never,
        }
    }
}

impl Walk {
    pub fn extent(&self) -> Rect {
        let side = self.costume.as_ref().map_or(TURTLE_SIZE, |costume| costume.side);
        Rect::new(0.0, 0.0, side, side)
    }

    /// From the picture's coordinates to the window's.
    pub(super) fn placement(&self, now: Duration) -> Affine {
        let middle = self.extent().center();
        let angle = self.to_angle - (self.to_angle - self.from_angle) * (1.0 - self.turning.progress(now));
        let position = self.to.lerp(self.from, 1.0 - self.walking.progress(now));
        rotation(angle, middle).then_translate(position - middle)
    }

    /// How far its legs are swung, from -1 to 1. They are level when it stands still.
    pub fn stride(&self, now: Duration) -> f64 {
        let time_left = self.end().saturating_sub(now).as_secs_f64();
        libm::sin(time_left * 20.0)
    }

    pub(super) fn end(&self) -> Duration {
        self.walking.end
    }
}

impl Graphics {
    pub fn show_turtle(&mut self) {
        self.turtle.has_appeared = true;
        match self.scene.get_mut(TURTLE) {
            Some(shape) => shape.pose_mut().hidden = false,
            None => {
                let figure = Figure::Turtle(Box::new(self.turtle.standing()));
                self.scene.put(TURTLE, Shape::new(ShapeName::TURTLE, TURTLE, figure));
                self.scene.set_level(TURTLE, LEVEL);
            }
        }
    }

    /// Says whether there is a turtle to dress. One that was never used appears.
    pub fn dress_turtle(&mut self, costume: Costume) -> bool {
        if !self.turtle.has_appeared {
            self.show_turtle();
        }
        let Some(Figure::Turtle(walk)) = self.figure_mut(Some(TURTLE)) else { return false };
        walk.costume = Some(costume.clone());
        self.turtle.costume = Some(costume);
        true
    }

    pub fn hide_turtle(&mut self) {
        self.turtle.has_appeared = true;
        self.scene.remove(TURTLE);
    }

    /// Puts the turtle somewhere at once, without drawing.
    pub fn place_turtle(&mut self, position: Point, angle: f64) {
        (self.turtle.position, self.turtle.angle) = (position, angle);
        self.set_walk(self.turtle.standing());
    }

    /// Starts the turtle on a turn, a walk or the one after the other, and says how long it takes.
    pub fn drive_turtle(
        &mut self,
        turn: Option<f64>,
        distance: Option<f64>,
        now: Duration,
    ) -> Result<Duration, GraphicsError> {
        if !self.turtle.has_appeared {
            self.show_turtle();
        }
        let turtle = &mut self.turtle;
        let (from_angle, from) = (turtle.angle, turtle.position);
        turtle.angle += turn.unwrap_or(0.0);
        if let Some(distance) = distance {
            let (sin, cos) = libm::sincos(turtle.angle / 180.0 * std::f64::consts::PI);
            turtle.position += Vec2::new(distance * sin, -distance * cos);
        }
        let turning = turtle.period(now, turn.map(|degrees| degrees * 200.0));
        let walking = turtle.period(turning.end, distance.map(|pixels| pixels * 320.0));
        let costume = turtle.costume.clone();
        let walk = Walk { costume, from_angle, to_angle: turtle.angle, turning, from, to: turtle.position, walking };

        if distance.is_some() && turtle.is_pen_down {
            let line = Line { from, to: walk.to, pen: self.style.pen };
            let name = self.scene.add(ShapeKind::TurtleLine, Figure::Line { line, shown_from: walking.end })?.name;
            self.scene
                .put(GROWING_LINE, Shape::new(name, GROWING_LINE, Figure::GrowingLine(Box::new((line, walking)))));
        }
        self.set_walk(walk);
        self.scene.animate_until(walking.end);
        Ok(walking.end - now)
    }

    /// Starts the turtle toward `target`, and says how long it takes.
    pub fn send_turtle(&mut self, target: Point, now: Duration) -> Result<Duration, GraphicsError> {
        let way = target - self.turtle.position;
        let distance = way.hypot2().sqrt();
        let bearing = (libm::atan2(way.x, -way.y) * 180.0 / std::f64::consts::PI).rem_euclid(360.0);
        // The original drops the fraction of its angle here, and so misses slightly.
        let turn = bearing - self.turtle.angle.trunc() % 360.0;
        self.drive_turtle(Some(if turn > 180.0 { turn - 360.0 } else { turn }), Some(distance), now)
    }

    fn set_walk(&mut self, new_walk: Walk) {
        if let Some(Shape { figure: Figure::Turtle(walk), .. }) = self.scene.get_mut(TURTLE) {
            **walk = new_walk;
        }
    }
}
