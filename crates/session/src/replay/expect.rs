//! Checks a script's expectations, and says what was there instead.

use std::path::Path;

use engine::render::Frame;
use engine::world::color::Color;
use image::{Rgb, RgbImage};
use syntax::source::excerpt;

use super::player::{CommandError, Pictures, Player};
use super::script::Expectation;
use super::words::quoted;

const MOST_TEXTS_SHOWN: usize = 12;
const MOST_OUTPUT_SHOWN: usize = 300;

impl Player {
    pub(super) fn expect(&mut self, expectation: &Expectation) -> Result<(), CommandError> {
        let graphics = &self.machine.world().graphics;
        let problem = match expectation {
            Expectation::Text(text) if !graphics.visible_texts().contains(text) => {
                format!("the text {}, but {}", quoted(text), self.what_is_shown())
            }
            Expectation::NoText(text) if graphics.visible_texts().contains(text) => {
                format!("not to see the text {}, but it is showing", quoted(text))
            }
            Expectation::Title(title) if graphics.title() != title => {
                format!("the title {}, but it is {}", quoted(title), quoted(graphics.title()))
            }
            Expectation::Pixel(x, y, color) if let Some(problem) = self.wrong_pixel(*x, *y, *color) => problem,
            Expectation::Screen(path) => return self.expect_screen(path),
            Expectation::Output(text) if !self.host.take_output(text) => {
                format!("the output {}, but {}", quoted(text), self.what_was_written())
            }
            Expectation::NoOutput(text) if self.host.unmatched_output().contains(text) => {
                format!("not to see the output {}, but {}", quoted(text), self.what_was_written())
            }
            Expectation::Sound(name) if !self.host.take_sound(name) => {
                format!("the sound {}, but it asked for {}", quoted(name), listed(self.host.unmatched_sounds(), "none"))
            }
            Expectation::Ended if self.machine.ending().is_none() => {
                "the program to have ended, but it is still running".to_owned()
            }
            _ => return Ok(()),
        };
        Err(CommandError::Unmet(format!("I expected {problem}.")))
    }

    pub(super) fn no_such_button(&self, caption: &str) -> CommandError {
        let graphics = &self.machine.world().graphics;
        let instead = if graphics.window.message().is_some() {
            "a message box is open. The command dismiss closes it".to_owned()
        } else if graphics.visible_texts().iter().any(|text| text == caption) {
            "that is not a button, or it is covered or outside the window".to_owned()
        } else {
            self.what_is_shown()
        };
        CommandError::Unmet(format!("I expected a button {} to click, but {instead}.", quoted(caption)))
    }

    fn what_is_shown(&self) -> String {
        format!("the window shows {}", listed(&self.machine.world().graphics.visible_texts(), "no text"))
    }

    fn what_was_written(&self) -> String {
        let output = self.host.unmatched_output();
        match output.ceil_char_boundary(output.len().saturating_sub(MOST_OUTPUT_SHOWN)) {
            _ if output.is_empty() => "it wrote nothing new".to_owned(),
            0 => format!("it wrote {}", quoted(output)),
            start => format!("what it wrote ends with {}", quoted(&output[start..])),
        }
    }

    fn wrong_pixel(&mut self, x: i32, y: i32, wanted: Color) -> Option<String> {
        let frame = self.frame();
        let inside = |at: i32, size: u32| u32::try_from(at).ok().filter(|&at| at < size);
        let seen = inside(x, frame.width()).zip(inside(y, frame.height())).and_then(|(x, y)| frame.pixel(x, y));
        let instead = match seen
            .map(|seen| Color { red: seen.red(), green: seen.green(), blue: seen.blue(), alpha: 255 }.to_string())
        {
            Some(seen) if seen == wanted.to_string() => return None,
            Some(seen) => format!("it is {seen}"),
            None => format!("the window is only {} by {}", frame.width(), frame.height()),
        };
        Some(format!("the pixel at {x}, {y} to be {wanted}, but {instead}"))
    }

    pub(super) fn save_screenshot(&mut self, name: &str) -> Result<(), CommandError> {
        match self.pictures {
            Pictures::SaveNone => Ok(()),
            Pictures::Save | Pictures::Update => save(&to_image(self.frame()), &self.path(name)),
        }
    }

    fn expect_screen(&mut self, name: &str) -> Result<(), CommandError> {
        let (seen, path) = (to_image(self.frame()), self.path(name));
        let wanted = image::open(&path).map(|wanted| wanted.into_rgb8());
        if wanted.as_ref().is_ok_and(|wanted| *wanted == seen) {
            return Ok(());
        }
        if self.pictures == Pictures::Update {
            return save(&seen, &path);
        }
        let mut problem = match &wanted {
            Err(_) => "that picture can't be read".to_owned(),
            Ok(wanted) if wanted.dimensions() != seen.dimensions() => {
                format!(
                    "the window is {} by {} and the picture {} by {}",
                    seen.width(),
                    seen.height(),
                    wanted.width(),
                    wanted.height()
                )
            }
            Ok(wanted) => format!(
                "{} pixels differ",
                wanted.pixels().zip(seen.pixels()).filter(|(one, other)| one != other).count()
            ),
        };
        if self.pictures == Pictures::Save {
            let actual = path.with_extension("actual.png");
            if save(&seen, &actual).is_ok() {
                problem += &format!(". What I saw is in {}", actual.display());
            }
            let marked = path.with_extension("difference.png");
            if wanted.is_ok_and(|wanted| save(&difference(&wanted, &seen), &marked).is_ok()) {
                problem += &format!(", and the difference in {}", marked.display());
            }
        }
        Err(CommandError::Unmet(format!("I expected the window to look like {}, but {problem}.", quoted(name))))
    }
}

pub fn to_image(frame: &Frame) -> RgbImage {
    let colors = frame.data().as_chunks::<4>().0.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]);
    RgbImage::from_vec(frame.width(), frame.height(), colors.collect()).unwrap_or_default()
}

fn save(picture: &RgbImage, path: &Path) -> Result<(), CommandError> {
    let folder_made = path.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(Into::into);
    let saved = folder_made.and_then(|()| picture.save_with_format(path, image::ImageFormat::Png));
    saved.map_err(|error| CommandError::File(format!("I can't save {}: {error}", path.display())))
}

/// What was seen, faded, with each wrong pixel in red.
fn difference(wanted: &RgbImage, seen: &RgbImage) -> RgbImage {
    RgbImage::from_fn(seen.width(), seen.height(), |x, y| match seen[(x, y)] {
        same if wanted.get_pixel_checked(x, y) == Some(&same) => Rgb(same.0.map(|channel| 192 + channel / 4)),
        _ => Rgb([255, 0, 0]),
    })
}

fn listed(texts: &[String], if_none: &str) -> String {
    let shown: Vec<_> = texts.iter().take(MOST_TEXTS_SHOWN).map(|text| quoted(&excerpt(text))).collect();
    match texts.len() - shown.len() {
        _ if texts.is_empty() => if_none.to_owned(),
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
