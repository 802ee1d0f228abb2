//! Image shapes that show one frame after another. The frame follows from the time, so nothing has to tick.

use std::io::Cursor;
use std::rc::Rc;
use std::task::{Poll, ready};
use std::time::Duration;

use engine::host::{Answer, Request};
use engine::library::graphics::{NamedShape, changing, look_up};
use engine::world::graphics::{CustomFigure, Figure, GraphicsError, MAX_IMAGE_PIXELS, ShapeId, ShapeKind, ShapeName};
use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, ImageDecoder};
use paint::{Affine, MemoryMeter, Painter, Picture, Pixel, Point, Size};

use super::placing::ids_where;
use crate::errors::fail;
use crate::library::Context;

const MAX_FRAMES: usize = 10_000;
/// The frames of this many sheets are kept for further sprites.
const SHEETS_KEPT: usize = 16;

type Frames = Rc<[Picture]>;

#[derive(Clone)]
pub struct Sprites {
    /// In milliseconds. All stand still unless it is above 0.
    pub interval: i32,
    /// Each with its columns and rows.
    sheets: Vec<(Rc<Picture>, [usize; 2], Frames)>,
}

#[derive(Clone)]
pub struct Sprite {
    frames: Frames,
    size: Size,
    repeats: bool,
    pub is_paused: bool,
    interval: i32,
    /// At `since` it showed the frame `shown`, and was to show `next` at the next tick.
    since: Duration,
    shown: usize,
    next: usize,
}

impl Default for Sprites {
    fn default() -> Self {
        Self { interval: 100, sheets: Vec::new() }
    }
}

/// The frames of a sheet, row by row.
pub fn cut_sheet(cx: &mut Context, sheet: Option<Rc<Picture>>, counts: [usize; 2]) -> Option<Frames> {
    let ([columns, rows], sheet) = (counts, sheet.or_else(|| fail(cx, "The picture could not be loaded."))?);
    let sheet_width = sheet.size().width as usize;
    let (width, height) = (sheet_width / columns, sheet.size().height as usize / rows);
    if width == 0 || height == 0 || columns * rows > MAX_FRAMES {
        return fail(cx, "The picture can't be cut into so many frames.");
    }
    let sheets = &mut cx.world.extension.get_mut::<Sprites>().sheets;
    if let Some((.., frames)) = sheets.iter().find(|(known, cut, _)| Rc::ptr_eq(known, &sheet) && *cut == counts) {
        return Some(frames.clone());
    }
    let frame = |number: usize| {
        let lines = sheet.pixels().chunks(sheet_width).skip(number / columns * height).take(height);
        let pixels = lines.flat_map(|line| &line[number % columns * width..][..width]);
        Picture::new(width, pixels.copied().collect()).charged_to(&cx.world.memory)
    };
    let frames: Frames = (0..columns * rows).map(frame).collect();
    sheets.insert(0, (sheet, counts, frames.clone()));
    sheets.truncate(SHEETS_KEPT);
    Some(frames)
}

pub fn load_gif(cx: &mut Context, address: &str) -> Poll<Option<Frames>> {
    let frames = match ready!(cx.ask_patiently(&Request::Picture(address))) {
        Answer::Bytes(bytes) => decode_gif(&bytes, &cx.world.memory),
        _ => None,
    };
    Poll::Ready(frames.or_else(|| fail(cx, "The GIF could not be loaded, or is too large.")))
}

/// It takes at least two frames.
pub fn add(cx: &mut Context, frames: Option<Frames>, repeats: bool) -> Result<Option<ShapeName>, GraphicsError> {
    let Some(frames) = frames.filter(|frames| frames.len() > 1) else { return Ok(None) };
    let (size, since, interval) = (frames[0].size(), cx.now(), cx.world.extension.get_mut::<Sprites>().interval);
    let sprite = Sprite { frames, size, repeats, is_paused: false, interval, since, shown: 0, next: 0 };
    let scene = &mut changing(cx).scene;
    scene.animate_until(sprite.settles_at());
    Ok(Some(scene.add(ShapeKind::Image, Figure::custom(sprite))?.name))
}

pub fn frame_count(cx: &Context, shape: NamedShape) -> Option<usize> {
    Some(cx.world.graphics.scene.get(look_up(cx, shape)?)?.figure.as_custom::<Sprite>()?.frames.len())
}

/// Changes a sprite from this moment on. Other shapes are left alone.
pub fn change(cx: &mut Context, id: Option<ShapeId>, change: impl FnOnce(&mut Sprite)) -> Option<()> {
    cx.changed_window();
    let (now, scene) = (cx.now(), &mut cx.world.graphics.scene);
    let sprite = scene.get_mut(id?)?.figure.as_custom_mut::<Sprite>()?;
    sprite.catch_up(now);
    change(sprite);
    let end = sprite.settles_at();
    scene.animate_until(end);
    Some(())
}

pub fn set_interval(cx: &mut Context, interval: i32) {
    if std::mem::replace(&mut cx.world.extension.get_mut::<Sprites>().interval, interval) != interval {
        let now = cx.now();
        for id in ids_where(cx, |shape| shape.figure.as_custom::<Sprite>().is_some()) {
            change(cx, Some(id), |sprite| (sprite.interval, sprite.since) = (interval, now));
        }
    }
}

impl Sprite {
    /// Frames count from 1 here.
    pub fn show(&mut self, number: usize) {
        match number {
            0 => {}
            _ if number <= self.frames.len() => (self.shown, self.next) = (number - 1, number),
            _ if self.repeats => (self.shown, self.next) = (0, 1),
            _ => self.next = self.frames.len(),
        }
    }

    /// The time between frames, unless it stands still.
    fn tick(&self) -> Option<Duration> {
        let is_over = !self.repeats && self.next >= self.frames.len();
        (self.interval > 0 && !self.is_paused && !is_over).then(|| Duration::from_millis(self.interval as u64))
    }

    /// The frame that the last tick brought, unless there has been none.
    fn ticked_frame(&self, now: Duration) -> Option<usize> {
        let ticks = now.saturating_sub(self.since).as_nanos() / self.tick()?.as_nanos();
        let (frame, count) = (self.next as u128 + ticks.checked_sub(1)?, self.frames.len() as u128);
        Some(if self.repeats { frame % count } else { frame.min(count - 1) } as usize)
    }

    fn frame(&self, now: Duration) -> &Picture {
        &self.frames[self.ticked_frame(now).unwrap_or(self.shown)]
    }

    /// Counts from the last tick before `now`, so that a change does not put off the next.
    fn catch_up(&mut self, now: Duration) {
        let early = self.tick().map_or(0, |tick| now.saturating_sub(self.since).as_nanos() % tick.as_nanos());
        if let Some(frame) = self.ticked_frame(now) {
            (self.shown, self.next) = (frame, frame + 1);
        }
        self.since = now - Duration::from_nanos(early as u64);
    }
}

impl CustomFigure for Sprite {
    fn size(&self) -> Size {
        self.size
    }

    fn set_size(&mut self, size: Size) {
        self.size = size;
    }

    fn paint(&self, painter: &mut Painter, transform: Affine, now: Duration) {
        let frame = self.frame(now);
        painter.picture(frame, transform * frame.fitted_to(self.size.to_rect()));
    }

    fn part_at(&self, point: Point, now: Duration) -> Option<u64> {
        let frame = self.frame(now);
        let pixel = frame.sample(frame.fitted_to(self.size.to_rect()).inverse() * point);
        (self.covers(point, now) && pixel.alpha() > 0).then_some(0)
    }

    fn settles_at(&self) -> Duration {
        match self.tick() {
            None => Duration::ZERO,
            Some(_) if self.repeats => Duration::MAX,
            Some(tick) => self.since.saturating_add(tick * (self.frames.len() - self.next) as u32),
        }
    }
}

/// Its frames together may be as large as one picture.
fn decode_gif(bytes: &[u8], meter: &MemoryMeter) -> Option<Frames> {
    let decoder = GifDecoder::new(Cursor::new(bytes)).ok()?;
    let (width, height) = decoder.dimensions();
    let most = MAX_FRAMES.min(MAX_IMAGE_PIXELS.checked_div(u64::from(width) * u64::from(height))? as usize);
    let frames = (most > 0).then(|| decoder.into_frames())?.enumerate().map(|(number, frame)| {
        let frame = frame.ok().filter(|_| number < most)?;
        let pixels = frame.buffer().pixels().map(|pixel| Pixel::from_rgba(pixel.0));
        Some(Picture::new(width as usize, pixels.collect()).charged_to(meter))
    });
    frames.collect()
}
