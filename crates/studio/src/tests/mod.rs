//! Uses the studio as a pupil would: by its labels, with clicks and keys.

mod debugger;
mod editor;
mod first_screen;
mod lessons;
mod monkey;
mod rewind;
mod running;
mod saving;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use tempfile::TempDir;

use super::view::{App, WINDOW_SIZE};
use super::{Options, Studio};

const FRAME_SECONDS: f32 = 0.02;
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const CONTROL: Modifiers = Modifiers::COMMAND;

/// A folder for a pupil's files, which also holds the studio's state.
struct Computer(TempDir);

struct Pupil(Harness<'static, App>);

impl Computer {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn start(&self) -> Pupil {
        self.start_with(None)
    }

    fn open(&self, name: &str) -> Pupil {
        self.start_with(Some(&self.path(name)))
    }

    /// Opens `program`, saved as `game.sb`.
    fn edit(&self, program: &str) -> Pupil {
        self.write("game.sb", program);
        self.open("game.sb")
    }

    fn start_with(&self, file: Option<&Path>) -> Pupil {
        let options = Options {
            file: file.map(Path::to_owned),
            state_folder: self.path("state"),
            documents_folder: self.0.path().to_owned(),
            uses_system_dialogs: false,
            ..Options::default()
        };
        let mut pupil = Pupil(
            Harness::builder()
                .with_size(WINDOW_SIZE)
                .with_step_dt(FRAME_SECONDS)
                .build_eframe(|creation| App::new(&creation.egui_ctx, options)),
        );
        pupil.settle();
        pupil
    }
}

impl Pupil {
    fn studio(&self) -> &Studio {
        &self.0.state().studio
    }

    fn text(&self) -> &str {
        self.studio().document().buffer.text()
    }

    /// The text of the line that the debugger points at.
    fn marked(&self) -> &str {
        self.studio().marked_line().map_or("", |line| self.studio().document().buffer.line(line).trim())
    }

    fn variable(&self, wanted: &str) -> String {
        let run = self.studio().run.as_ref().unwrap();
        messages::Catalogue::english()
            .word(&run.seen().variables().find(|(name, _)| *name == wanted).unwrap().1.summary())
    }

    /// What the TextWindow shows.
    fn output(&self) -> String {
        self.0.query_by_role(Role::Terminal).and_then(|text| text.accesskit_node().value()).unwrap_or_default()
    }

    fn sees(&self, part: &str) -> bool {
        self.0.query_all_by_label_contains(part).next().is_some()
    }

    fn settle(&mut self) {
        self.0.run_steps(4);
    }

    fn wait(&mut self, seconds: f32) {
        self.0.run_steps((seconds / FRAME_SECONDS) as usize);
    }

    #[track_caller]
    fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !is_done(self) {
            assert!(start.elapsed() < PATIENCE, "it never happened: {:#?}", self.0.root());
            self.0.step();
        }
    }

    #[track_caller]
    fn wait_for(&mut self, part: &str) {
        self.wait_until(|pupil| pupil.sees(part));
    }

    /// Clicks the last thing with this label, which is a dialog's if one is open.
    #[track_caller]
    fn click(&mut self, label: &str) {
        self.0.get_all_by_label(label).last().unwrap().click();
        self.settle();
    }

    #[track_caller]
    fn pick(&mut self, menu_item: &str) {
        self.click("More");
        self.click(menu_item);
    }

    fn click_at(&mut self, pos: Pos2) {
        self.0.hover_at(pos);
        for pressed in [true, false] {
            self.0.event(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            });
        }
        self.settle();
    }

    fn click_pixel(&mut self, x: f32, y: f32) {
        let picture = self.0.get_by_role_and_label(Role::Image, "Picture").rect();
        let scale = picture.width() / self.studio().run.as_ref().unwrap().seen().world().graphics.size().0 as f32;
        self.click_at(picture.min + vec2(x + 0.5, y + 0.5) * scale);
    }

    fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.settle();
    }

    fn type_keys(&mut self, keys: &str) {
        for key in keys.chars() {
            match key {
                '\n' => self.0.key_press(Key::Enter),
                _ => self.0.event(Event::Text(key.to_string())),
            }
        }
        self.settle();
    }

    fn run(&mut self) {
        self.click("Run");
        self.wait_until(|pupil| pupil.studio().run.as_ref().unwrap().next_tick().is_none());
        self.settle();
    }
}
