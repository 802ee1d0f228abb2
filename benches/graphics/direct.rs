//! The first baseline: the calls to our own rasteriser that each program comes down to.
//!
//! There is no interpreter here, no values, no names, no scene and no search for what changed.

use std::hint::black_box;

use engine::host::NullHost;
use engine::render::{ConsoleRenderer, Frame, compose};
use engine::world::console::Console;
use paint::{Affine, Area, Canvas, Outline, Painter, Pixel, Point, Rect, TileSet, Vec2, rotation};

pub const WIDTH: u32 = 800;
pub const HEIGHT: u32 = 600;
pub const SHAPE: Rect = Rect::new(0.0, 0.0, 24.0, 16.0);
const BLACK: Pixel = Pixel::rgb(0);

pub fn blank_frame() -> Frame {
    Frame::new(WIDTH, HEIGHT).expect("the size is valid")
}

/// The color of each pixel of a row in `pixels.sb`.
pub fn row_color(y: i32) -> [u8; 4] {
    [y as u8, 80, 160, 255]
}

/// Whether each shape of `shapes.sb` is a rectangle, its color, and its place in a frame.
pub fn shapes_in(frame: usize) -> impl Iterator<Item = (bool, [u8; 4], Affine)> {
    (1..=1000_usize).map(move |i| {
        let corner = Vec2::new(((i * 37 + frame * 2) % 776) as f64, ((i * 53 + frame) % 584) as f64);
        let transform = rotation((i + frame * 3) as f64, SHAPE.center()).then_translate(corner);
        (i.is_multiple_of(2), [(i * 7) as u8, (i * 13) as u8, (i * 29) as u8, 255], transform)
    })
}

/// The ends and color of each line of `turtle.sb`.
pub fn turtle_lines() -> impl Iterator<Item = (Point, Point, [u8; 4])> {
    (0..100_u8).flat_map(|rosette| {
        let (row, column) = (rosette / 10, rosette % 10);
        let mut place = Point::new(20.0 + f64::from(column) * 78.0, 50.0 + f64::from(row) * 58.0);
        (0..1000).map(move |side| {
            let (sin, cos) = libm::sincos(f64::from(side * 121) / 180.0 * std::f64::consts::PI);
            let from = place;
            place += Vec2::new(40.0 * sin, -40.0 * cos);
            (from, place, [row * 25, column * 25, 128, 255])
        })
    })
}

pub fn pixels(_: usize) -> Frame {
    let mut canvas = Canvas::new(WIDTH, HEIGHT);
    let area = canvas.area();
    for y in area.rows() {
        area.columns().for_each(|x| canvas.blend_pixel(x, y, Pixel::from_rgba(row_color(y))));
    }
    for y in area.rows() {
        black_box(area.columns().filter(|&x| black_box(canvas.pixel(x, y)) == Pixel::from_rgba(row_color(y))).count());
    }
    let mut frame = blank_frame();
    show(&canvas, &mut frame);
    frame
}

pub fn shapes(_: usize) -> Frame {
    let (mut canvas, mut frame) = (Canvas::new(WIDTH, HEIGHT), blank_frame());
    let path = SHAPE.inset(-1.0);
    let rectangle = (Outline::rectangle(path), Outline::border(SHAPE, 2.0));
    let ellipse = (Outline::ellipse(path, 1.0), Outline::ellipse_stroke(path, 2.0, 1.0));
    for number in 1..=300 {
        canvas.clear();
        let mut painter = Painter::new(&mut canvas);
        for (is_rectangle, color, transform) in shapes_in(number) {
            let (inside, edge) = if is_rectangle { &rectangle } else { &ellipse };
            painter.fill(inside, transform, Pixel::from_rgba(color));
            painter.fill(edge, transform, BLACK);
        }
        show(&canvas, &mut frame);
    }
    frame
}

pub fn turtle(_: usize) -> Frame {
    let (mut canvas, mut frame) = (Canvas::new(WIDTH, HEIGHT), blank_frame());
    let mut painter = Painter::new(&mut canvas);
    for (from, to, color) in turtle_lines() {
        painter.fill(&Outline::line(from, to, 1.0), Affine::IDENTITY, Pixel::from_rgba(color));
    }
    show(&canvas, &mut frame);
    frame
}

/// Text has to be kept in a grid before it can be painted, so this uses the console's.
pub fn lines(frames: usize) -> Frame {
    const LINES: usize = 100_000;
    let (mut console, mut renderer) = (Console::default(), ConsoleRenderer::default());
    for i in 1..=LINES {
        console.write(&format!("Line {i}: the square of this number is {}\n", i * i), &mut NullHost);
        if i * frames % LINES < frames {
            renderer.render(&console, 0);
        }
    }
    renderer.frame().clone()
}

fn show(canvas: &Canvas, frame: &mut Frame) {
    let mut everything = TileSet::new(WIDTH, HEIGHT);
    everything.insert(Area::new(0, 0, WIDTH, HEIGHT));
    compose(frame, &everything, Pixel::rgb(0xFFFFFF), std::iter::once(canvas));
}
