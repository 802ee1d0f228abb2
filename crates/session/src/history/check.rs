//! Turns a play-through into a script that can check other people's programs.
//!
//! The inputs become the commands that a person would write. The expectations come from playing
//! those commands, so the script always passes on the program that it was made from.

use std::path::Path;
use std::time::Duration;

use engine::library::Effects;
use engine::machine::Machine;
use engine::world::color::Color;
use engine::world::console::{ConsoleInput, ConsoleKey, ReadMode};
use engine::world::graphics::{GraphicsInput, MouseButton};
use engine::world::{Input, Setup};

use super::{History, Point};
use crate::replay::{Command, Expectation, Player, Script, to_image};
use crate::system::headless::Headless;
use crate::system::sandboxed_io::{Access, SandboxedIo};
use crate::system::sink::DiagnosticSink;

const MOST_TEXTS_EXPECTED: usize = 6;
const MOST_LINES_EXPECTED: usize = 10;
const PIXELS_EXPECTED: usize = 8;

impl History {
    pub fn to_check(&self, program: &str) -> Script {
        let code = self.present().code();
        let first = Setup::clone(&self.present().world().setup);
        let setup = Setup { seed: first.seed, start: first.start, ..Setup::default() };
        // No program can have this path, so a file that the journal does not answer for is not touched.
        let mut host =
            Headless::new(SandboxedIo::new(Path::new(""), &Access::default()), DiagnosticSink::keeping(code.source()));
        host.answers = self.journal().answers.iter().map(|(_, answer)| answer.clone()).collect();
        let machine =
            Machine::new(code.clone(), Setup { closing_pause: false, font_fallback: Default::default(), ..first });
        let title = machine.world().graphics.title().to_owned();
        let mut check =
            Check { player: Player::new(machine, host, Path::new("")), commands: Vec::new(), texts: Vec::new(), title };

        check.player.settle();
        for (time, command) in self.commands() {
            check.wait_until(time);
            if !matches!(command, Command::Input(Input::Graphics(GraphicsInput::MouseMove { .. }))) {
                check.expect_news();
            }
            check.add(command);
        }
        check.wait_until(self.present().now());
        check.expect_news();
        check.expect_ending();
        Script::new(Some(program.to_owned()), &setup, check.commands)
    }

    /// The inputs, as a person would have written them.
    fn commands(&self) -> Vec<(Duration, Command)> {
        let watches_mouse = self.present().code().has_any(Effects::TRACKS_MOUSE);
        let (mut commands, mut pointer, mut keys) = (Vec::new(), (0, 0), Vec::new());
        let mut cursor = self.cursor_before(0);
        for moment in &self.journal().moments {
            let Some(input) = &moment.input else { continue };
            let wanted = {
                cursor.go_after(self.journal(), moment.steps);
                cursor.machine.world().console.wanted()
            };
            cursor.go_to(self.journal(), Point { steps: moment.steps, time: moment.time });
            let mut add = |command| commands.push((moment.time, command));
            match input {
                Input::Graphics(GraphicsInput::MouseMove { x, y }) => {
                    pointer = (*x, *y);
                    if watches_mouse {
                        add(Command::Input(input.clone()));
                    }
                }
                Input::Graphics(GraphicsInput::MouseDown(MouseButton::Left)) if !watches_mouse => {
                    add(click(&cursor.machine, pointer));
                }
                Input::Graphics(GraphicsInput::MouseUp(MouseButton::Left)) if !watches_mouse => {}
                Input::Graphics(GraphicsInput::MouseDown(_) | GraphicsInput::MouseUp(_)) => {
                    add(Command::Input(Input::Graphics(GraphicsInput::MouseMove { x: pointer.0, y: pointer.1 })));
                    add(Command::Input(input.clone()));
                }
                // A script's key makes its character by itself.
                Input::Graphics(GraphicsInput::Text(character)) if character.is_ascii() => {}
                Input::Graphics(
                    GraphicsInput::Moved { .. } | GraphicsInput::Screen { .. } | GraphicsInput::Pointer { .. },
                ) => {}
                Input::Console(ConsoleInput::Key(key)) => {
                    keys.push(*key);
                    if *key == ConsoleKey::Enter || wanted == Some(ReadMode::Key) {
                        typed(std::mem::take(&mut keys))
                            .into_iter()
                            .for_each(|input| add(Command::Input(Input::Console(input))));
                    }
                }
                Input::Close => {}
                _ => add(Command::Input(input.clone())),
            }
        }
        commands
    }
}

/// Names the button if there is one, since a pupil's may stand somewhere else.
fn click(pressed: &Machine, (x, y): (i32, i32)) -> Command {
    let (graphics, now) = (&pressed.world().graphics, pressed.now());
    let clicked = graphics.probe(x, y, now);
    let is_clicked = |caption: &String| {
        graphics.find_button(caption, now).is_some_and(|(x, y)| graphics.probe(x, y, now) == clicked)
    };
    graphics.visible_texts().into_iter().find(is_clicked).map_or(Command::ClickAt(x, y), Command::ClickButton)
}

/// The keys as one line, unless the caret was moved about.
fn typed(keys: Vec<ConsoleKey>) -> Vec<ConsoleInput> {
    let mut line = String::new();
    for key in &keys {
        match key {
            ConsoleKey::Character(character) => line.push(*character),
            ConsoleKey::Backspace => drop(line.pop()),
            ConsoleKey::Enter => {}
            _ => return keys.into_iter().map(ConsoleInput::Key).collect(),
        }
    }
    vec![ConsoleInput::Line(line)]
}

struct Check {
    player: Player,
    commands: Vec<Command>,
    /// What the window showed at the last look.
    texts: Vec<String>,
    title: String,
}

impl Check {
    /// Keeps a command only if it works, as a click on a button that has not appeared would not.
    fn add(&mut self, command: Command) {
        if self.player.obeys(&command) {
            self.commands.push(command);
        }
    }

    fn wait_until(&mut self, time: Duration) {
        let machine = &self.player.machine;
        let milliseconds = time.saturating_sub(machine.now()).as_millis() as u64;
        if milliseconds > 0 && machine.ending().is_none() {
            self.add(Command::Wait(Duration::from_millis(milliseconds)));
        }
    }

    fn expect_news(&mut self) {
        let graphics = &self.player.machine.world().graphics;
        let (texts, title) = (graphics.visible_texts(), graphics.title().to_owned());
        let is_news = |text: &&String| !text.trim().is_empty() && !self.texts.contains(text);
        let mut news: Vec<_> =
            texts.iter().filter(is_news).take(MOST_TEXTS_EXPECTED).cloned().map(Expectation::Text).collect();
        news.dedup();
        news.extend((title != self.title).then(|| Expectation::Title(title.clone())));
        let lines: Vec<_> =
            self.player.host.unmatched_output().lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        news.extend(
            lines[lines.len().saturating_sub(MOST_LINES_EXPECTED)..]
                .iter()
                .map(|&line| Expectation::Output(line.to_owned())),
        );
        news.extend(self.player.host.unmatched_sounds().last().cloned().map(Expectation::Sound));
        (self.texts, self.title) = (texts, title);
        news.into_iter().for_each(|expectation| self.add(Command::Expect(expectation)));
    }

    fn expect_ending(&mut self) {
        if self.player.machine.ending().is_some() {
            self.add(Command::Expect(Expectation::Ended));
        } else if self.player.machine.world().graphics.is_visible() && self.texts.is_empty() {
            self.expect_pixels();
        }
    }

    /// A picture with no words in it is checked at a few solidly colored places.
    fn expect_pixels(&mut self) {
        let picture = to_image(self.player.frame());
        let corner = picture[(0, 0)];
        let is_solid = |&(x, y, color): &(u32, u32, _)| {
            color != &corner
                && [(x + 1, y), (x, y + 1), (x + 1, y + 1)]
                    .iter()
                    .all(|&(x, y)| picture.get_pixel_checked(x, y) == Some(color))
        };
        let solid: Vec<_> = picture.enumerate_pixels().filter(is_solid).collect();
        for part in solid.chunks(solid.len().div_ceil(PIXELS_EXPECTED).max(1)) {
            let (x, y, &image::Rgb([red, green, blue])) = part[part.len() / 2];
            self.add(Command::Expect(Expectation::Pixel(x as i32, y as i32, Color { red, green, blue, alpha: 255 })));
        }
    }
}
