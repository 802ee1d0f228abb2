//! Uses the studio as a pupil would: by its labels, with clicks and keys.

mod coming_back;
mod debugger;
mod editing;
mod editor;
mod encodings;
mod first_screen;
mod languages;
mod lessons;
mod media;
mod monkey;
pub mod platform;
mod portfolio;
mod reference;
mod released;
mod rewind;
mod running;
mod saving;
mod sharing;
mod stage;
mod teaching;
mod translation;
mod typing;

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, Ui, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use messages::Catalogue;
use platform::TestPlatform;
use session::bundle::Bundle;
use session::files::{FileSystem, FileTree};

use super::view::{App, WINDOW_SIZE};
use super::{Options, Platform, Studio, Upload};

const FRAME_SECONDS: f32 = 0.02;
/// Only a failing test waits for this many frames.
const PATIENCE: usize = 3_000;
/// What the harness leaves around the window.
const MARGIN: f32 = 8.0;
const CONTROL: Modifiers = Modifiers::COMMAND;

struct Computer(Rc<TestPlatform>);

struct Pupil(Harness<'static, Option<App>>);

impl Computer {
    fn new() -> Self {
        let computer = Self(Rc::default());
        computer.0.files.create_folders(&computer.path("")).unwrap();
        computer
    }

    fn with_browser() -> Self {
        let computer = Self::new();
        computer.0.is_browser.set(true);
        computer
    }

    /// Every file but the studio's own state, by its path from the documents.
    fn work(&self) -> Bundle {
        Bundle::read_folder(&self.0.files, &self.path("")).unwrap()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.documents_folder().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        self.0.files.create_folders(self.path(name).parent().unwrap()).unwrap();
        self.0.files.save(&self.path(name), contents.as_ref()).unwrap();
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        self.0.files.read(&self.path(name)).unwrap()
    }

    fn start(&self) -> Pupil {
        self.start_with(None, Catalogue::english())
    }

    fn open(&self, name: &str) -> Pupil {
        self.start_with(Some(&self.path(name)), Catalogue::english())
    }

    /// Opens `program`, saved as `game.sb`.
    fn edit(&self, program: &str) -> Pupil {
        self.write("game.sb", program);
        self.open("game.sb")
    }

    fn start_with(&self, file: Option<&Path>, catalogue: &'static Catalogue) -> Pupil {
        let language = Some(catalogue.code().to_owned()).filter(|code| code != "en");
        let options = Options { language, file: file.map(Path::to_owned), conditions: Default::default() };
        // The harness makes the context that the app needs, and then draws at once.
        let (platform, made) = (self.0.clone(), Rc::new(Cell::new(None)));
        let slot = made.clone();
        let builder = Harness::builder()
            .with_size(WINDOW_SIZE + 2.0 * vec2(MARGIN, MARGIN))
            .with_step_dt(FRAME_SECONDS)
            .with_context_setup(move |ctx| slot.set(Some(App::new(ctx, options, platform))));
        let frame = move |ui: &mut Ui, app: &mut Option<App>| {
            let app = app.get_or_insert_with(|| made.take().unwrap());
            app.tick(ui);
            app.show(ui);
        };
        let mut pupil = Pupil(builder.build_ui_state(frame, None));
        pupil.settle();
        pupil
    }
}

impl Pupil {
    fn studio(&self) -> &Studio {
        &self.0.state().as_ref().unwrap().studio
    }

    fn studio_mut(&mut self) -> &mut Studio {
        &mut self.0.state_mut().as_mut().unwrap().studio
    }

    fn upload(&mut self, name: &str, bytes: &[u8]) {
        let mut files = Bundle::default();
        files.add(name, bytes).unwrap();
        self.studio_mut().receive(Upload { files: Ok(files), are_assets: false });
        self.settle();
    }

    /// The texts in My programs, sorted.
    fn kept_programs(&self) -> Vec<String> {
        let text = |path: &PathBuf| String::from_utf8(self.studio().files.read(path).unwrap()).unwrap();
        let mut texts: Vec<_> = self.studio().portfolio.programs.iter().map(text).collect();
        texts.sort();
        texts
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
        Catalogue::english().word(&run.seen().variables().find(|(name, _)| *name == wanted).unwrap().1.summary())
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
        for _ in 0..PATIENCE {
            if is_done(self) {
                return;
            }
            self.0.step();
        }
        panic!("it never happened: {:#?}", self.0.root());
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
        self.click_with(PointerButton::Primary, pos);
    }

    fn click_with(&mut self, button: PointerButton, pos: Pos2) {
        self.0.hover_at(pos);
        for pressed in [true, false] {
            self.0.event(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
        }
        self.settle();
    }

    fn click_pixel(&mut self, x: f32, y: f32) {
        let picture = self.0.get_by_role_and_label(Role::Image, "Picture").rect();
        let scale = picture.width() / self.studio().run.as_ref().unwrap().seen().world().graphics.size().0 as f32;
        self.click_at(picture.min + vec2(x + 0.5, y + 0.5) * scale);
    }

    fn close_window(&mut self) {
        let input = self.0.input_mut();
        input.viewports.entry(input.viewport_id).or_default().events.push(egui::ViewportEvent::Close);
        self.settle();
    }

    fn tabs(&self) -> Vec<&str> {
        self.studio().documents.iter().map(|document| document.name.as_str()).collect()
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
