//! Makes a GIF of the last seconds of a run, by going through its history again a frame at a time.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;
use std::time::Duration;

use engine::machine::Machine;
use engine::render::{Frame, Renderer};
use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, ImageResult, RgbaImage, imageops};
use session::history::History;
use session::task::Stopwatch;

const LENGTH: Duration = Duration::from_secs(5);
/// A GIF counts in hundredths of a second.
const FRAME_TIME: Duration = Duration::from_millis(60);
/// How long the last frame stays before the film starts over.
const FINAL_REST: Duration = Duration::from_millis(600);
/// A larger window is made smaller.
const LONGEST_SIDE: u32 = 640;
/// The encoder's quickest way to choose a frame's 256 colors.
const ENCODER_SPEED: i32 = 30;

pub struct Film {
    last: Machine,
    /// The run last did something between these times. They are halved until the film can end there.
    last_change: (Duration, Duration),
    frames_taken: u32,
    renderer: Renderer,
    /// The moment whose frame is being painted.
    painting: Option<Machine>,
    /// The latest frame, and how long it has stayed the same.
    showing: Option<(Frame, Duration)>,
    /// Empty once the file is complete.
    encoder: Option<GifEncoder<Output>>,
    output: Output,
}

/// The encoder never gives its writer back.
#[derive(Clone, Default)]
struct Output(Rc<RefCell<Vec<u8>>>);

impl Film {
    /// `last` is the moment of `history` to end with.
    pub fn new(history: &History, last: Machine) -> ImageResult<Self> {
        let output = Output::default();
        let mut encoder = GifEncoder::new_with_speed(output.clone(), ENCODER_SPEED);
        encoder.set_repeat(Repeat::Infinite)?;
        let (graphics, now) = (&last.world().graphics, last.now());
        let still_from = if graphics.is_animating(now) { now } else { graphics.animating_until() };
        Ok(Self {
            last_change: (history.start().time.max(still_from).min(now), now),
            last,
            frames_taken: 0,
            renderer: Renderer::default(),
            painting: None,
            showing: None,
            encoder: Some(encoder),
            output,
        })
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        (FRAME_TIME * self.frames_taken).div_duration_f32(LENGTH).min(1.0)
    }

    /// Does one small piece of the work, and gives the file after the last.
    pub fn step(&mut self, history: &History, stopwatch: Stopwatch) -> ImageResult<Option<Vec<u8>>> {
        let (early, end) = self.last_change;
        if end - early > FRAME_TIME {
            // Nobody wants the seconds that it took to reach for the button.
            let middle = early + (end - early) / 2;
            let is_still = history.at_time(middle).steps() >= self.last.steps();
            self.last_change = if is_still { (early, middle) } else { (middle, end) };
            return Ok(None);
        }
        let time = end.saturating_sub(LENGTH).max(history.start().time) + FRAME_TIME * self.frames_taken;
        let Some(moment) = &self.painting else {
            self.painting = Some(if time < end { history.at_time(time) } else { self.last.clone() });
            return Ok(None);
        };
        let graphics = &moment.world().graphics;
        if graphics.is_visible() && graphics.size() == self.last.world().graphics.size() {
            self.renderer.render_briefly(graphics, moment.now(), stopwatch);
            if self.renderer.is_painting() {
                return Ok(None);
            }
            self.show_frame()?;
        }
        (self.painting, self.frames_taken) = (None, self.frames_taken + 1);
        if time < end {
            return Ok(None);
        }
        self.encode_shown(FINAL_REST)?;
        self.encoder = None;
        Ok(Some(self.output.0.take()))
    }

    fn show_frame(&mut self) -> ImageResult<()> {
        match &mut self.showing {
            Some((frame, time)) if frame == self.renderer.frame() => *time += FRAME_TIME,
            _ => {
                self.encode_shown(Duration::ZERO)?;
                self.showing = Some((self.renderer.frame().clone(), FRAME_TIME));
            }
        }
        Ok(())
    }

    fn encode_shown(&mut self, rest: Duration) -> ImageResult<()> {
        let (Some((frame, time)), Some(encoder)) = (self.showing.take(), &mut self.encoder) else { return Ok(()) };
        let (width, height) = (frame.width(), frame.height());
        let mut picture = RgbaImage::from_vec(width, height, frame.take()).unwrap_or_default();
        if width.max(height) > LONGEST_SIDE {
            let shrink = |side: u32| (side * LONGEST_SIDE / width.max(height)).max(1);
            picture = imageops::thumbnail(&picture, shrink(width), shrink(height));
        }
        encoder.encode_frame(image::Frame::from_parts(picture, 0, 0, Delay::from_saturating_duration(time + rest)))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
