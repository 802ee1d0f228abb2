//! Checks a script's expectations, and says what was there instead.

use std::io;

use engine::render::Frame;
use engine::world::color::{Color, NAMES};
use engine::world::graphics::{Intent, MAX_WINDOW_SIDE};
use image::buffer::ConvertBuffer;
use image::codecs::png::PngEncoder;
use image::{Rgb, RgbImage, RgbaImage};
use syntax::source::excerpt;
use syntax::{Message, MessageArg, message};

use super::loose::has_words;
use super::pictures::Pictures;
use super::player::{CommandError, Player};
use super::resemble::is_finished;
use super::script::Expectation;
use super::words::quoted;

const MOST_TEXTS_SHOWN: usize = 12;
const MOST_OUTPUT_SHOWN: usize = 300;

impl Player {
    pub(super) fn expect(&mut self, expectation: &Expectation) -> Result<(), CommandError> {
        let graphics = &self.machine.world().graphics;
        let problem = match expectation {
            Expectation::Text(text) if !graphics.visible_texts().contains(text) => {
                let shown = graphics.visible_texts();
                message!("expect-text", text = quoted(text), count = shown.len(), shown = listed(&shown))
            }
            Expectation::NoText(text) if graphics.visible_texts().contains(text) => {
                message!("expect-no-text", text = quoted(text))
            }
            Expectation::Title(title) if graphics.title() != title => {
                message!("expect-title", title = quoted(title), seen = quoted(graphics.title()))
            }
            Expectation::Pixel(x, y, color) if let Some(problem) = self.wrong_pixel(*x, *y, *color) => problem,
            Expectation::Screen(path) => return self.expect_screen(path),
            Expectation::Output(text) if !self.host.take_output(text) => {
                let (part, written) = self.what_was_written();
                message!("expect-output", text = quoted(text), part, written)
            }
            Expectation::NoOutput(text) if self.host.unmatched_output().contains(text) => {
                let (part, written) = self.what_was_written();
                message!("expect-no-output", text = quoted(text), part, written)
            }
            Expectation::Sound(name) if !self.host.take_sound(name) => {
                let heard = self.host.unmatched_sounds();
                message!("expect-sound", name = quoted(name), count = heard.len(), heard = listed(heard))
            }
            Expectation::Ended if self.machine.ending().is_none() => message!("expect-ended"),
            Expectation::Like(place, pattern) => return Ok(self.expect_like(*place, pattern, true)?),
            Expectation::NotLike(place, pattern) => return Ok(self.expect_like(*place, pattern, false)?),
            Expectation::PictureLike(layers, path) => return self.expect_picture_like(*layers, path),
            Expectation::Different(texts) => return Ok(self.expect_different(texts)?),
            Expectation::Size(width, height) if self.machine.world().graphics.size() != (*width, *height) => {
                let (seen_width, seen_height) = self.machine.world().graphics.size();
                message!("expect-size", width = *width, height = *height, seen_width, seen_height)
            }
            Expectation::Chance if !self.machine.world().random.is_used() => message!("expect-chance"),
            Expectation::Finished if !is_finished(&self.machine) => {
                let state = if self.machine.world().console.wanted().is_some() { "asking" } else { "running" };
                message!("expect-finished", state)
            }
            _ => return Ok(()),
        };
        Err(CommandError::Unmet(problem))
    }

    pub(super) fn no_such_button(&self, caption: &str) -> CommandError {
        let graphics = &self.machine.world().graphics;
        let (shown, button) = (graphics.visible_texts(), quoted(caption));
        CommandError::Unmet(if graphics.window.message().is_some() {
            message!("expect-button-behind-box", button)
        } else if shown.iter().any(|text| text == caption) {
            message!("expect-button-out-of-reach", button)
        } else {
            message!("expect-button", button, count = shown.len(), shown = listed(&shown))
        })
    }

    pub(super) fn no_taker(&self, intent: &Intent) -> CommandError {
        let window = &self.machine.world().graphics.window;
        CommandError::Unmet(match intent {
            Intent::Reply(reply) if window.modal.is_some() => message!("expect-fitting-reply", reply = quoted(reply)),
            Intent::Reply(_) => message!("expect-dialog"),
            _ if !window.takes_input() && window.modal.is_none() => message!("expect-no-box"),
            Intent::Choose(item) => message!("expect-choice", item = quoted(item)),
            Intent::Slide { slider, .. } => message!("expect-slider", slider = *slider),
        })
    }

    /// Which part of the new output is shown, as the catalogue selects by it, and that part.
    pub(super) fn what_was_written(&self) -> (&'static str, String) {
        let output = self.host.unmatched_output();
        let start = output.ceil_char_boundary(output.len().saturating_sub(MOST_OUTPUT_SHOWN));
        let part = match start {
            _ if output.is_empty() => "nothing",
            0 => "all",
            _ => "end",
        };
        if !self.speaks_plainly {
            return (part, quoted(&output[start..]));
        }
        let (text, unmatched) = self.host.loose_output();
        // The punctuation after the last match is not news.
        let lines: Vec<_> = text
            .lines(unmatched + start)
            .enumerate()
            .filter(|(place, line)| *place > 0 || unmatched == 0 || has_words(line))
            .map(|(_, line)| line)
            .collect();
        (
            if lines.is_empty() { "nothing" } else { part },
            format!("\"{}\"", lines.join(" / ").trim_start_matches([',', '.', '!', '?', ':', ' '])),
        )
    }

    fn wrong_pixel(&mut self, x: i32, y: i32, wanted: Color) -> Option<Message> {
        let speaks_plainly = self.speaks_plainly;
        let name = |color: Color| match NAMES.iter().find(|(_, named)| speaks_plainly && *named == color) {
            Some((name, _)) => (*name).to_owned(),
            None => color.to_string(),
        };
        let (frame, color) = (self.frame(), name(wanted));
        let (width, height) = (frame.width(), frame.height());
        let inside = |at: i32, size: u32| u32::try_from(at).ok().filter(|&at| at < size);
        let Some(seen) = inside(x, width).zip(inside(y, height)).and_then(|(x, y)| frame.pixel(x, y)) else {
            return Some(message!("expect-pixel-outside", x, y, color, width, height));
        };
        let seen = Color { red: seen.red(), green: seen.green(), blue: seen.blue(), alpha: 255 };
        (seen.to_string() != wanted.to_string()).then(|| message!("expect-pixel", x, y, color, seen = name(seen)))
    }

    pub(super) fn save_screenshot(&mut self, name: &str) -> Result<(), CommandError> {
        if self.pictures == Pictures::SaveNone {
            return Ok(());
        }
        let seen = to_image(self.frame());
        self.save(&seen, &self.path(name))
    }

    /// One that the script holds, or else a file.
    pub(super) fn read_picture(&self, name: &str) -> Option<RgbaImage> {
        let file =
            self.own_pictures.get(name).cloned().or_else(|| Some(self.files.read(&self.path(name)).ok()?.into()))?;
        paint::codec::decode(&file, u64::from(MAX_WINDOW_SIDE).pow(2)).ok()
    }

    fn expect_screen(&mut self, name: &str) -> Result<(), CommandError> {
        let (seen, path, picture) = (to_image(self.frame()), self.path(name), quoted(name));
        let wanted: Option<RgbImage> = self.read_picture(name).map(|picture| picture.convert());
        let problem = match &wanted {
            Some(wanted) if *wanted == seen => return Ok(()),
            _ if self.pictures == Pictures::Update => return self.save(&seen, &path),
            None => message!("expect-screen-unreadable", picture),
            Some(wanted) if wanted.dimensions() != seen.dimensions() => {
                let ((width, height), (picture_width, picture_height)) = (seen.dimensions(), wanted.dimensions());
                message!("expect-screen-size", picture, width, height, picture_width, picture_height)
            }
            Some(wanted) => {
                let count = wanted.pixels().zip(seen.pixels()).filter(|(one, other)| one != other).count();
                message!("expect-screen", picture, count)
            }
        };
        let (actual, marked) = (&*path.with_extension("actual.png"), &*path.with_extension("difference.png"));
        Err(CommandError::Unmet(if self.pictures != Pictures::Save || self.save(&seen, actual).is_err() {
            problem
        } else if wanted.is_some_and(|wanted| self.save(&difference(&wanted, &seen), marked).is_ok()) {
            message!("screen-and-difference-saved", problem, actual, marked)
        } else {
            message!("screen-saved", problem, actual)
        }))
    }
}

pub fn to_image(frame: &Frame) -> RgbImage {
    let colors = frame.data().as_chunks::<4>().0.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]);
    RgbImage::from_vec(frame.width(), frame.height(), colors.collect()).unwrap_or_default()
}

pub fn to_png(picture: &RgbImage) -> io::Result<Vec<u8>> {
    let mut png = Vec::new();
    picture.write_with_encoder(PngEncoder::new(&mut png)).map_err(io::Error::other)?;
    Ok(png)
}

/// What was seen, faded, with each wrong pixel in red.
fn difference(wanted: &RgbImage, seen: &RgbImage) -> RgbImage {
    RgbImage::from_fn(seen.width(), seen.height(), |x, y| match seen[(x, y)] {
        same if wanted.get_pixel_checked(x, y) == Some(&same) => Rgb(same.0.map(|channel| 192 + channel / 4)),
        _ => Rgb([255, 0, 0]),
    })
}

pub(super) fn listed(texts: &[String]) -> MessageArg {
    let items: Vec<_> = texts.iter().take(MOST_TEXTS_SHOWN).map(|text| quoted(&excerpt(text))).collect();
    match texts.len() - items.len() {
        0 => items.into(),
        more => message!("texts-and-more", items, more).into(),
    }
}
