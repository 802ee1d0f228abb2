//! The TextWindow in a terminal: colors, cursor moves, and keys as they are pressed.
//!
//! The terminal is in raw mode only while the program waits for a key, and colors are reset after
//! every write. So whenever the program stops, there is little to put back.

use std::io::{self, BufWriter, Stdout, Write};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::style::{Color, Print, ResetColor, SetColors};
use crossterm::{cursor, queue, style, terminal};
use engine::world::console::{Colors, ConsoleEffect, ConsoleInput, ConsoleKey, Palette};
use engine::world::graphics::Key;

use super::interrupt;

/// Given no time at all, crossterm does not look for a key.
const LEAST_PATIENCE: Duration = Duration::from_micros(100);

pub struct Terminal {
    output: BufWriter<Stdout>,
    is_raw: bool,
    palette: Palette,
}

impl Terminal {
    pub fn new() -> Self {
        Self { output: BufWriter::new(io::stdout()), is_raw: false, palette: Palette::default() }
    }

    pub fn show(&mut self, effect: ConsoleEffect) -> io::Result<()> {
        let (output, palette) = (&mut self.output, self.palette);
        let set = |colors| set(colors, &palette);
        let is_plain = |colors| colors == Colors::default() && palette == Palette::default();
        match effect {
            ConsoleEffect::Output(_) => Ok(()),
            // The terminal's own colors suit its background better than gray on black would.
            ConsoleEffect::Put(text, colors) if is_plain(colors) => output.write_all(text.as_bytes()),
            ConsoleEffect::Put(text, colors) => {
                queue!(output, set(colors), Print(text), ResetColor)
            }
            ConsoleEffect::NewLine => output.write_all(b"\r\n"),
            ConsoleEffect::Move { from, to } => {
                if to.row < from.row {
                    queue!(output, cursor::MoveUp((from.row - to.row) as u16))?;
                }
                // Unlike a cursor move, a line feed scrolls when it has to.
                let feeds = "\n".repeat(to.row.saturating_sub(from.row));
                queue!(output, Print(feeds), cursor::MoveToColumn(to.column as u16))
            }
            ConsoleEffect::Clear(colors) => {
                if !is_plain(colors) {
                    queue!(output, set(colors))?;
                }
                queue!(output, terminal::Clear(terminal::ClearType::All), cursor::MoveTo(0, 0), ResetColor)
            }
            ConsoleEffect::Palette(palette) => {
                self.palette = palette;
                Ok(())
            }
            ConsoleEffect::Title(title) => queue!(output, terminal::SetTitle(title.replace(char::is_control, " "))),
        }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }

    pub fn set_reading(&mut self, is_reading: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.is_raw, is_reading), is_reading) {
            (false, true) => terminal::enable_raw_mode(),
            (true, false) => terminal::disable_raw_mode(),
            _ => Ok(()),
        }
    }

    /// The next key, if one comes in time.
    pub fn read(&mut self, patience: Duration) -> Option<ConsoleInput> {
        match event::poll(patience.max(LEAST_PATIENCE)).and_then(|has_come| has_come.then(event::read).transpose()) {
            Ok(Some(Event::Key(key))) if key.kind != KeyEventKind::Release => translate(key),
            Ok(_) => None,
            Err(_) => Some(ConsoleInput::End),
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // There is nobody left to tell if this fails.
        let _ = (self.set_reading(false), self.flush());
    }
}

fn set(Colors { foreground, background }: Colors, palette: &Palette) -> SetColors {
    let color = |color| {
        palette.redefined(color).map_or(Color::AnsiValue(color.ansi_number()), |[r, g, b]| Color::Rgb { r, g, b })
    };
    SetColors(style::Colors::new(color(foreground), color(background)))
}

fn translate(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<ConsoleInput> {
    let with_control = modifiers == KeyModifiers::CONTROL;
    Some(ConsoleInput::Key(match code {
        KeyCode::Char('c') if with_control => {
            interrupt::raise();
            return None;
        }
        KeyCode::Char('d') if with_control => return Some(ConsoleInput::End),
        // Enter arrives as a line feed if it was pressed before the program asked.
        KeyCode::Char('j') if with_control => ConsoleKey::Enter,
        KeyCode::Char('h') if with_control => ConsoleKey::Backspace,
        KeyCode::Char(character) if !with_control => ConsoleKey::Character(character),
        KeyCode::Enter => ConsoleKey::Enter,
        KeyCode::Backspace => ConsoleKey::Backspace,
        KeyCode::Delete => ConsoleKey::Delete,
        KeyCode::Left => ConsoleKey::Left,
        KeyCode::Right => ConsoleKey::Right,
        KeyCode::Home => ConsoleKey::Home,
        KeyCode::End => ConsoleKey::End,
        KeyCode::Tab => ConsoleKey::Character('\t'),
        KeyCode::Esc => ConsoleKey::Character('\u{1b}'),
        KeyCode::Up => ConsoleKey::Silent(Key::Up),
        KeyCode::Down => ConsoleKey::Silent(Key::Down),
        KeyCode::PageUp => ConsoleKey::Silent(Key::PageUp),
        KeyCode::PageDown => ConsoleKey::Silent(Key::Next),
        KeyCode::Insert => ConsoleKey::Silent(Key::Insert),
        KeyCode::F(number) => format!("F{number}").parse().map_or(ConsoleKey::Other, ConsoleKey::Silent),
        _ => ConsoleKey::Other,
    }))
}
