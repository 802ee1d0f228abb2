//! Whatever was rendered before, a frame is the one that a fresh renderer gives.

use std::rc::Rc;
use std::time::Duration;

use paint::{Affine, Area, Dashes, Gradient, Pattern, Picture, Point, Ramp, Rect, Size, TextLayout, Vec2};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Renderer, capture};
use crate::world::color::Color;
use crate::world::graphics::{
    Brush, Cycle, DistortionKind, Effect, Figure, Geometry, Graphics, GraphicsInput, Images, Key, Line, Motion,
    MouseButton, ShapeKind, Style,
};

/// One call: which it is, and the numbers that it may use.
type Change = (u8, [f64; 6]);

const CALLS: u8 = 44;

fn ordinary() -> impl Strategy<Value = f64> + Clone {
    prop_oneof![-30.0..170.0, (0..150).prop_map(f64::from)]
}

/// The range of Small Basic's numbers, from end to end.
fn extreme() -> impl Strategy<Value = f64> + Clone {
    let power = (-28..=28_i32, -7.9..7.9_f64).prop_map(|(power, factor)| factor * libm::exp10(power.into()));
    prop_oneof![ordinary(), power, Just(0.0)]
}

fn steps(number: impl Strategy<Value = f64> + Clone) -> impl Strategy<Value = Vec<Change>> {
    prop::collection::vec((0..CALLS, prop::array::uniform6(number)), 1..80)
}

/// A faint copy of the shape, beside it or in its place.
struct Ghost(Vec2);

impl Effect for Ghost {
    fn spread(&self) -> f64 {
        2.5
    }

    fn offset(&self) -> Vec2 {
        self.0
    }

    fn is_behind(&self) -> bool {
        self.0.x > 0.0
    }

    fn apply(&self, picture: &Picture, _: f64) -> Picture {
        Picture::new(picture.size().width as usize, picture.pixels().iter().map(|pixel| pixel.faded(99)).collect())
    }
}

fn gradient(color: Color) -> Brush {
    let ramp = Ramp::new(&[color.pixel().channels(), [0, 200, 0, 255]]).unwrap();
    Brush::Pattern(Rc::new(Pattern::Gradient(Gradient::Radial, ramp)))
}

fn make_call(graphics: &mut Graphics, (call, [a, b, c, d, e, f]): Change, now: Duration) {
    let corners = [(a, b), (c, d), (e, f)].map(Point::from);
    let size = Size::new(c.abs(), d.abs());
    let rect = Rect::from_origin_size(corners[0], size);
    let color = Color { red: a as u8, green: b as u8, blue: c as u8, alpha: if d > 50.0 { 255 } else { 120 } };
    let Style { pen, brush, font, .. } = graphics.style;
    let text = TextLayout::wrapped("Åsa's\tquick\nfox jumps", font, &paint::Fonts::default(), size.width + 40.0);
    let ids: Vec<_> = graphics.scene.shapes_from(0).map(|(id, _)| id).collect();
    let id = ids.get(f.abs() as usize % ids.len().max(1)).copied().unwrap_or_default();
    let mut add = |kind, figure| graphics.scene.add(kind, figure).unwrap().pose_mut().move_to(corners[2]);
    let solid = |geometry| Figure::Solid { geometry, pen, brush: brush.into() };
    match call {
        0 => add(ShapeKind::Rectangle, solid(Geometry::Rectangle(size))),
        1 => add(ShapeKind::Ellipse, solid(Geometry::Ellipse(size))),
        2 => add(ShapeKind::Triangle, solid(Geometry::Polygon(corners.into()))),
        3 => add(
            ShapeKind::Line,
            Figure::Line { line: Line { from: corners[0], to: corners[1], pen }, shown_from: Duration::ZERO },
        ),
        4 => add(ShapeKind::Text, Figure::Text { text: Rc::new(text), color }),
        5 => add(
            ShapeKind::Image,
            Figure::Image { picture: Images::default().placeholder(), size: Size::new(48.0, 48.0) },
        ),
        6 => drop(graphics.add_button("Go".into(), corners[0])),
        7 => drop(graphics.add_text_box(e > 50.0, corners[0])),
        8 => graphics.scene.remove(id),
        9 => graphics.set_hidden(id, a > 70.0),
        10 => (graphics.style.pen.color, graphics.style.pen.width) = (color, e / 20.0),
        11 => (graphics.style.brush, graphics.style.font.size) = (color, e.abs().clamp(1e-28, 10_000.0)),
        12 => {
            graphics.fill_rectangle(rect);
            graphics.draw_ellipse(rect);
            graphics.draw_triangle(corners);
            graphics.draw_text(&text, corners[2]);
        }
        13 => {
            graphics.draw_picture(&Images::default().placeholder(), rect);
            graphics.draw_rectangle(rect);
            graphics.draw_line(corners[1], corners[2]);
        }
        14 => drop(graphics.drive_turtle(Some(a), Some(b), now)),
        15 => graphics.place_turtle(corners[0], c),
        16 if a > 120.0 => graphics.clear(),
        16 if a > 80.0 => graphics.accept(&GraphicsInput::Resize { width: 100 + b as u32 % 99, height: 140 }, now),
        16 => graphics.background = color,
        17 | 18 => {
            let (x, y) = graphics
                .placed(id, now)
                .map_or((a as i32, b as i32), |shape| (shape.area().left + 9, shape.area().top + 9));
            graphics.accept(&GraphicsInput::MouseMove { x, y }, now);
            let change = if call == 17 { GraphicsInput::MouseDown } else { GraphicsInput::MouseUp };
            graphics.accept(&change(MouseButton::Left), now);
        }
        19 => graphics.accept(&GraphicsInput::Paste("wörds\r\nand\nlines ".repeat(a as usize % 9)), now),
        20 | 21 => {
            use Key::*;
            let keys =
                [Tab, Tab, Left, Right, Up, Down, Home, End, Next, Back, Delete, Return, LeftShift, LeftCtrl, A, X];
            for number in [a, b, c, d] {
                graphics.accept(&GraphicsInput::KeyDown(keys[number.abs() as usize % keys.len()]), now);
            }
        }
        30 | 31 => graphics.scene.set_level(id, (a / 40.0 - 1.5) as i32),
        32 => graphics.view.transform = paint::rotation(a, corners[1]) * Affine::scale(b / 80.0),
        33 => {
            graphics.set_region(400, 300);
            graphics.view.scroll = (a.clamp(0.0, 200.0) as i32, b.clamp(0.0, 150.0) as i32);
        }
        34 if a > 100.0 => graphics.freeze(now),
        34 => graphics.unfreeze(),
        35 => graphics.background_brush = (a > 50.0).then(|| gradient(color)),
        _ => {
            let Some(shape) = graphics.scene.get_mut(id) else {
                return;
            };
            match call {
                22 => shape.rotate(a),
                23 => shape.zoom(a / 50.0, b / 50.0),
                24 => shape.pose_mut().opacity = a.clamp(0.0, 100.0),
                25 => shape.figure.set_size(size),
                26 | 27 => drop(shape.pose_mut().glide_to(corners[0], now, c * 5.0)),
                36 | 37 => shape.finish_mut().effect = Some(Rc::new(Ghost(Vec2::new(a, b) / 9.0))),
                38 => shape.finish_mut().dashes = Some(Dashes { dash: a.abs() / 40.0, gap: b.abs() / 40.0 }),
                39 => shape.distort(DistortionKind::Skew, Affine::skew(a / 99.0, b / 99.0)),
                40 if a > 70.0 => shape.animate(Motion::Spin(360.0), Cycle::new(now, b * 9.0, c / 50.0)),
                40 => shape.animate(Motion::Pulse(Vec2::new(d, e) / 50.0), Cycle::new(now, b * 9.0, c / 50.0)),
                41 => shape.pose_mut().blink = Cycle::new(now, b * 9.0, c / 50.0).map(Box::new),
                42 => shape.finish_mut().frame = Some(size),
                43 => match &mut shape.figure {
                    Figure::Solid { brush, .. } => *brush = gradient(color),
                    _ => shape.finish_mut().backdrop = Some(gradient(color)),
                },
                _ => shape.pose_mut().move_to(corners[0]),
            }
        }
    }
}

fn small_window() -> Graphics {
    let mut graphics = Graphics::default();
    graphics.window.show();
    graphics.set_size(150.0, 140.0).unwrap();
    graphics
}

fn always_late() -> impl Fn() -> Duration {
    let now = std::cell::Cell::new(Duration::ZERO);
    move || now.replace(now.get() + Duration::from_secs(1))
}

fn assert_as_fresh(renderer: &mut Renderer, graphics: &Graphics, now: Duration) {
    assert!(renderer.render(graphics, now) == Renderer::default().render(graphics, now));
}

/// Renders after every few steps, and then goes back to some earlier moments.
fn check(steps: Vec<Change>) {
    let (mut graphics, mut renderer) = (small_window(), Renderer::default());
    let mut moments = Vec::new();
    for (number, steps) in steps.chunks(3).enumerate() {
        let now = Duration::from_millis(100 * number as u64);
        steps.iter().for_each(|&step| make_call(&mut graphics, step, now));
        assert_as_fresh(&mut renderer, &graphics, now);
        moments.push((graphics.clone(), now));
    }
    for (graphics, now) in moments.iter().rev().step_by(4) {
        assert_as_fresh(&mut renderer, graphics, *now);
    }
}

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() })]

    #[test]
    fn repainting_equals_painting_afresh(steps in steps(ordinary())) {
        check(steps);
    }

    #[test]
    fn a_frame_that_is_painted_bit_by_bit_appears_whole(before in steps(ordinary()), after in steps(ordinary())) {
        let (mut graphics, mut renderer, now) = (small_window(), Renderer::default(), Duration::ZERO);
        before.into_iter().for_each(|step| make_call(&mut graphics, step, now));
        let (first, size) = (renderer.render(&graphics, now).clone(), graphics.size());
        after.into_iter().for_each(|step| make_call(&mut graphics, step, now));
        let stopwatch = always_late();
        renderer.render_briefly(&graphics, now, &stopwatch);
        while renderer.is_painting() {
            prop_assert!(*renderer.frame() == first || graphics.size() != size);
            renderer.render_briefly(&graphics, now, &stopwatch);
        }
        prop_assert!(renderer.frame() == Renderer::default().render(&graphics, now));
    }

    #[test]
    fn a_capture_shows_what_a_frame_does(steps in steps(ordinary())) {
        let (mut graphics, now) = (small_window(), Duration::from_millis(150));
        steps.into_iter().for_each(|step| make_call(&mut graphics, step, Duration::ZERO));
        graphics.unfreeze();
        graphics.background_brush = None;
        let ((width, height), (x, y)) = (graphics.size(), graphics.view.scroll);
        let picture = capture(&graphics, Area::new(x, y, width, height), now);
        let channels = picture.pixels().iter().flat_map(|pixel| pixel.channels());
        let frame = Renderer::default().render(&graphics, now).clone();
        // Layers round their blends in another order.
        prop_assert!(channels.zip(frame.data()).all(|(one, other)| one.abs_diff(*other) <= 4));
    }

    #[test]
    fn huge_and_tiny_numbers_are_painted_too(steps in steps(extreme())) {
        check(steps);
    }
}

#[test]
fn shapes_in_several_batches_are_repainted_in_order() {
    let (mut graphics, mut renderer) = (small_window(), Renderer::default());
    let late = Duration::from_secs(3600);
    let ball = (1, [0.0, 0.0, 30.0, 30.0, 50.0, 50.0]);
    make_call(&mut graphics, ball, Duration::ZERO);
    graphics.place_turtle(Point::new(60.0, 70.0), 0.0);
    for _ in 0..1400 {
        graphics.drive_turtle(Some(91.0), Some(15.0), Duration::ZERO).unwrap();
    }
    make_call(&mut graphics, ball, Duration::ZERO);
    let batches = [0, 1400, 1401].map(|id| graphics.scene.get(id).unwrap().batch);
    assert_eq!(batches, [0, 1024, 1401]);

    renderer.render(&graphics, late);
    graphics.scene.get_mut(0).unwrap().pose_mut().move_to(Point::new(60.0, 60.0));
    graphics.scene.remove(1300);
    graphics.scene.get_mut(1401).unwrap().rotate(30.0);
    assert_as_fresh(&mut renderer, &graphics, late);
}

#[test]
fn a_slow_frame_is_left_unfinished_whether_shapes_are_added_or_moved() {
    let (mut graphics, mut renderer, now) = (small_window(), Renderer::default(), Duration::ZERO);
    (0..100).for_each(|_| make_call(&mut graphics, (1, [0.0, 0.0, 140.0, 140.0, 0.0, 0.0]), now));
    for _ in 0..2 {
        renderer.render_briefly(&graphics, now, &always_late());
        assert!(renderer.is_painting());
        assert_as_fresh(&mut renderer, &graphics, now);
        graphics.scene.get_mut(0).unwrap().pose_mut().move_to(Point::new(5.0, 5.0));
    }
}

#[test]
fn removing_most_of_each_batch_does_not_make_batches_many() {
    let mut graphics = small_window();
    let dot = Figure::Solid {
        geometry: Geometry::Rectangle(Size::ZERO),
        pen: graphics.style.pen,
        brush: Color::BLACK.into(),
    };
    for first in (0..64).map(|wave| wave * 1100) {
        (0..1100).for_each(|_| drop(graphics.scene.add(ShapeKind::Rectangle, dot.clone())));
        (first + 1..first + 1100).for_each(|id| graphics.scene.remove(id));
    }
    let mut batches: Vec<_> = graphics.scene.shapes_from(0).map(|(_, shape)| shape.batch).collect();
    batches.dedup();
    assert!(batches.len() <= 17, "{batches:?}");
}

#[test]
fn an_unchanged_window_keeps_its_revision() {
    let (mut graphics, mut renderer) = (small_window(), Renderer::default());
    graphics.add_button("Go".into(), Point::ZERO).unwrap();
    renderer.render(&graphics, Duration::ZERO);
    let revision = renderer.revision();
    graphics.accept(&GraphicsInput::MouseMove { x: 100, y: 100 }, Duration::ZERO);
    renderer.render(&graphics.clone(), Duration::from_secs(5));
    assert_eq!(renderer.revision(), revision);
}
