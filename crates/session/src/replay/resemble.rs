//! Carries out the commands of format 2, which leave room for a pupil's own way of doing things.

use engine::host::NullHost;
use engine::machine::{Machine, Stop};
use engine::world::Input;
use engine::world::console::{ConsoleInput, ConsoleKey};
use engine::world::graphics::Figure;
use image::buffer::ConvertBuffer;
use syntax::{Message, message};

use super::expect::listed;
use super::likeness::{Difference, Layers, compare, leave_out_turtle, sight};
use super::loose::{LooseMatch, Pattern};
use super::pictures::Pictures;
use super::player::{CommandError, Player};
use super::script::TextPlace;
use super::template::{Template, TemplatePart, is_name};
use super::words::quoted;

/// How much may follow a last `Pause`: this many sleeps, with this many statements after each.
const CLOSING_SLEEPS: usize = 100;
const CLOSING_STATEMENTS: u64 = 10_000;

pub(super) const ANY_KEY: Input = Input::Console(ConsoleInput::Key(ConsoleKey::Enter));

impl Player {
    /// The words in the graphics window, drawn ones too.
    pub(crate) fn window_texts(&self, has_buttons: bool) -> Vec<String> {
        let graphics = &self.machine.world().graphics;
        let mut texts = graphics.visible_texts();
        for (_, shape) in graphics.scene.shapes_from(0).filter(|_| !has_buttons) {
            if let Figure::Button(button) = &shape.figure
                && let Some(place) = texts.iter().position(|text| text == button.caption().content())
                && shape.pose().is_seen()
            {
                texts.remove(place);
            }
        }
        texts.extend(
            graphics
                .drawn_texts()
                .filter(|text| graphics.is_visible() && !text.is_garbled)
                .map(|text| text.content.to_string()),
        );
        texts
    }

    pub(super) fn expect_like(
        &mut self,
        place: TextPlace,
        template: &Template,
        is_wanted: bool,
    ) -> Result<(), Message> {
        let (pattern, text) = (Pattern::new(template, &self.numbers)?, self.shown(template));
        let ((output, start), texts) = (self.host.loose_output(), self.window_texts(true));
        let found = match place {
            TextPlace::Output => pattern.find(output, start),
            TextPlace::Line => output.lines(start).find_map(|line| pattern.matches(line)),
            TextPlace::Window => texts.iter().find_map(|text| pattern.matches(text)),
        };
        let (part, written) = self.what_was_written();
        match (found, is_wanted, place) {
            (None, false, _) => Ok(()),
            (Some(LooseMatch { end, captures }), true, _) => {
                captures.iter().for_each(|(name, number)| self.numbers.keep(name, number));
                if place == TextPlace::Output {
                    self.host.match_up_to(end);
                }
                Ok(())
            }
            (None, true, TextPlace::Window) => {
                Err(message!("expect-text", text, count = texts.len(), shown = listed(&texts)))
            }
            (Some(_), false, TextPlace::Window) => Err(message!("expect-no-text", text)),
            (None, true, _) => Err(message!("expect-output", text, part, written)),
            (Some(_), false, _) => Err(message!("expect-no-output", text, part, written)),
        }
    }

    /// The caption of the one button that matches, or else that is a part of `template`.
    pub(super) fn button_like(&self, template: &Template) -> Result<String, Message> {
        let (pattern, button) = (Pattern::new(template, &self.numbers)?, self.shown(template));
        let graphics = &self.machine.world().graphics;
        let captions: Vec<_> = graphics.buttons(self.machine.now()).map(|(caption, _)| caption.to_owned()).collect();
        let mut fitting: Vec<_> = captions.iter().filter(|caption| pattern.matches(caption).is_some()).collect();
        if fitting.is_empty() {
            let is_part = |caption: &&String| {
                let part = Template::of_text(&caption.replace('*', " "));
                let part = Pattern::check(&part).and_then(|()| Pattern::new(&part, &self.numbers));
                part.is_ok_and(|part| part.find((*button).into(), 0).is_some())
            };
            fitting.extend(captions.iter().filter(is_part));
        }
        match fitting[..] {
            [only] => Ok(only.clone()),
            [] => Err(message!("expect-button-like", button, count = captions.len(), shown = listed(&captions))),
            _ => Err(message!(
                "expect-one-button",
                button,
                shown = listed(&Vec::from_iter(fitting.into_iter().cloned()))
            )),
        }
    }

    pub(super) fn expect_picture_like(&mut self, layers: Layers, name: &str) -> Result<(), CommandError> {
        let (seen, picture) = (sight(&self.machine, layers), quoted(name));
        let difference = self.read_picture(name).map(|mut wanted| {
            if wanted != seen {
                leave_out_turtle(&mut wanted);
            }
            compare(&wanted, &seen)
        });
        let is_showing = self.machine.world().graphics.is_visible();
        Err(CommandError::Unmet(match difference {
            Some(None) => return Ok(()),
            _ if self.pictures == Pictures::Update && !self.own_pictures.contains_key(name) => {
                return self.save(&seen.convert(), &self.path(name));
            }
            None => message!("expect-screen-unreadable", picture),
            Some(_) if !is_showing => message!("expect-picture-without-window"),
            Some(Some(Difference::Missing(x, y))) => message!("expect-picture-missing", x, y),
            Some(Some(Difference::Extra(x, y))) => {
                self.stray_pixel = Some((x, y));
                message!("expect-picture-extra", x, y)
            }
        }))
    }

    pub(super) fn expect_different(&self, templates: &[Template]) -> Result<(), Message> {
        let texts = templates.iter().map(|template| template.fill(&self.numbers)).collect::<Result<Vec<_>, _>>()?;
        match &texts[..] {
            [first, rest @ ..] if rest.iter().all(|text| text == first) => {
                Err(message!("expect-different", text = quoted(first)))
            }
            _ => Ok(()),
        }
    }

    /// A pattern as a message shows it: with its sums worked out, and no stars at its ends.
    fn shown(&self, template: &Template) -> String {
        let show = |part: &TemplatePart| match part {
            TemplatePart::Text(text) => text.clone(),
            TemplatePart::Code(name) if is_name(name) => "…".to_owned(),
            TemplatePart::Code(code) => self.numbers.evaluate(code).unwrap_or_default(),
        };
        quoted(template.0.iter().map(show).collect::<String>().trim_matches(['*', ' ']))
    }
}

/// Whether the main program has reached its end, or would after one key.
pub(super) fn is_finished(machine: &Machine) -> bool {
    if machine.is_main_over() || !machine.world().console.is_paused() {
        return machine.is_main_over();
    }
    let mut copy = machine.clone();
    copy.accept(&ANY_KEY);
    for _ in 0..CLOSING_SLEEPS {
        if let (Stop::Idle, Some(time)) = (copy.run(&mut NullHost, CLOSING_STATEMENTS), copy.next_waking()) {
            copy.skip_to(time);
        }
    }
    copy.is_main_over()
}
