//! The teaching environment: an editor, a debugger and lessons around the same machine and renderer.
//!
//! A [`Studio`] is plain state that knows nothing of egui. Only `view` draws it and feeds it input,
//! and it reaches the computer only through a [`Platform`].

mod autosave;
mod background;
mod chooser;
mod command;
mod course;
mod dialog;
mod disk;
mod document;
mod editing;
mod editor;
mod export;
mod handing_in;
mod language;
mod late_fonts;
mod media;
mod opening;
mod platform;
mod portfolio;
mod reference;
mod run;
mod running;
mod saving;
mod sharing;
mod store;
mod teaching;
#[cfg(test)]
mod tests;
mod view;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use autosave::Fingerprint;
pub use background::Job;
use course::Course;
use dialog::Dialog;
use document::Document;
use editor::{Completion, Search, TextBuffer};
use opening::Closing;
use paint::Face;
pub use platform::{Browser, FileChoice, FileDialog, FileDialogKind, PendingChoice, Platform, UploadKind};
use portfolio::Portfolio;
pub use portfolio::Upload;
use reference::Reference;
use run::Run;
use serde::{Deserialize, Serialize};
use session::files::FileSystem;
use session::language::Language;
use session::load::Conditions;
use store::{Drafts, Settings, StateStore};
use syntax::{Message, message};
use teaching::Teaching;
pub use view::{App, SMALLEST_WINDOW, WINDOW_SIZE};

/// How long after a change it is autosaved, however fast the typing goes on.
const AUTOSAVE_DELAY: Duration = Duration::from_secs(1);
/// How often to look for changed files while the window is in use. An idle studio does not look.
const DISK_INTERVAL: Duration = Duration::from_secs(2);
/// How often to ask whether a dialog or a thread has an answer.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// How long work may take between two frames.
const WORK_TIME: Duration = Duration::from_millis(8);
/// A program longer than this many bytes is checked when it is autosaved, not at each key.
const LONGEST_CHECKED_AT_ONCE: usize = 500_000;

pub struct Options {
    /// A language's code or folder, in place of the one in the settings.
    pub language: Option<String>,
    /// A program, a hand-in, a check, a chapter or a folder of lessons to open.
    pub file: Option<PathBuf>,
    /// What holds for each program that is run.
    pub conditions: Conditions,
}

/// What stands beside the editor. Autosaves store this.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Side {
    Output,
    Examples,
    Lessons,
    Media,
    Reference,
    Portfolio,
    Class,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Focus {
    Editor,
    Search,
    Reference,
    Program,
}

struct Studio {
    options: Options,
    platform: Rc<dyn Platform>,
    files: Arc<dyn FileSystem>,
    store: StateStore,
    settings: Settings,
    language: Language,
    course: Course,
    portfolio: Portfolio,
    /// Never empty.
    documents: Vec<Document>,
    current: usize,
    completion: Option<Completion>,
    search: Option<Search>,
    reference: Reference,
    run: Option<Run>,
    /// The fonts that it waits for.
    awaited_faces: BTreeSet<Face>,
    /// A picture file that waits to be told where to go.
    exported: Option<Vec<u8>>,
    teaching: Teaching,
    side: Side,
    is_debugging: bool,
    /// The running program has the window to itself.
    is_full_screen: bool,
    /// Run was pressed on a program that still has mistakes.
    is_refusing_to_run: bool,
    dialog: Option<Dialog>,
    /// News that needs no answer.
    notices: Vec<Message>,
    /// What should go on the clipboard.
    to_copy: Option<String>,
    /// Where the keyboard should go next.
    focus: Option<Focus>,
    closing: Option<Closing>,
    has_quit: bool,
    drafts: Drafts,
    autosaved: Fingerprint,
    autosave_due: Option<Duration>,
    has_warned_of_store: bool,
    /// The time since the window opened.
    now: Duration,
    next_disk_look: Duration,
}

impl Studio {
    fn new(mut options: Options, platform: Rc<dyn Platform>) -> Self {
        litdev::install();
        let (store, file) = (StateStore::new(platform.clone()), options.file.take());
        let settings = store.settings();
        options.language = options.language.or(settings.language.clone());
        let language = Language::find(&*platform.files(), options.language.as_deref(), &platform.preferred_languages());
        let mut studio = Self {
            options,
            files: platform.files(),
            portfolio: Portfolio::new(&*platform),
            platform,
            settings,
            course: Course::new(language.catalogue, &store),
            language,
            drafts: store.drafts(),
            store,
            documents: Vec::new(),
            current: 0,
            completion: None,
            search: None,
            reference: Reference::default(),
            run: None,
            awaited_faces: BTreeSet::new(),
            exported: None,
            teaching: Teaching::default(),
            side: Side::Examples,
            is_debugging: false,
            is_full_screen: false,
            is_refusing_to_run: false,
            dialog: None,
            notices: Vec::new(),
            to_copy: None,
            focus: None,
            closing: None,
            has_quit: false,
            autosaved: Fingerprint::default(),
            autosave_due: None,
            has_warned_of_store: false,
            now: Duration::ZERO,
            next_disk_look: Duration::ZERO,
        };
        // A folder that has gone may be on a drive that will be back tomorrow.
        for folder in studio.settings.lesson_folders.iter().filter(|folder| studio.files.is_folder(folder)) {
            if let Err(problem) = studio.course.add_folder(&*studio.files, folder, &studio.store) {
                studio.notices = vec![problem];
            }
        }
        studio.options.conditions.is_classic |= studio.settings.classic_speed;
        studio.tell_language_problems();
        studio.recover_check();
        studio.recover();
        studio.notices.extend(studio.store.set_damaged_aside().map(|name| message!("store-damaged", name)));
        file.iter().for_each(|file| studio.open(file));
        studio
    }

    fn is_in_browser(&self) -> bool {
        self.platform.browser().is_some()
    }

    fn document(&self) -> &Document {
        &self.documents[self.current]
    }

    fn document_mut(&mut self) -> &mut Document {
        &mut self.documents[self.current]
    }

    /// Changes the text in view from outside the editor, and hands the keyboard back to it.
    fn edit(&mut self, change: impl FnOnce(&mut TextBuffer)) {
        self.completion = None;
        change(&mut self.document_mut().buffer);
        self.focus_editor();
    }

    fn focus_editor(&mut self) {
        self.focus = Some(Focus::Editor);
    }

    /// Brings the mistakes of the program in view up to date.
    fn check(&mut self) {
        let document = self.document_mut();
        if document.buffer.text().len() <= LONGEST_CHECKED_AT_ONCE {
            document.check();
        }
        self.is_refusing_to_run &= self.document().diagnostics().iter().any(|diagnostic| diagnostic.is_error());
    }

    /// Does all that is due at the time `now`.
    fn tick(&mut self, now: Duration) {
        self.now = now;
        self.work_on_export();
        if self.is_exporting() || self.awaits_fonts() {
            self.run.iter_mut().for_each(|run| run.hold(now));
        } else {
            self.tick_run();
        }
        self.tick_demo();
        self.ask_about_network();
        self.poll_chooser();
        self.collect_verdict();
        if self.next_disk_look <= now {
            self.next_disk_look = now + DISK_INTERVAL;
            self.look_at_disk();
        }
        if self.autosave_due.is_some_and(|due| due <= now) && !self.has_quit {
            self.autosave();
            self.document_mut().check();
        }
        self.tick_teaching();
    }

    /// Plans what the latest changes call for, and says when the next tick is needed.
    fn plan(&mut self) -> Option<Duration> {
        if self.fingerprint() != self.autosaved {
            self.autosave_due.get_or_insert(self.now + AUTOSAVE_DELAY);
        }
        let is_choosing = matches!(&self.dialog, Some(Dialog::Choose(chooser)) if chooser.is_system_dialog());
        let waits = [
            self.course.checking.next_look(),
            is_choosing.then_some(POLL_INTERVAL),
            matches!(self.dialog, Some(Dialog::Exporting(_))).then_some(Duration::ZERO),
            self.teaching.next_look(),
        ];
        let looks = waits.into_iter().flatten().map(|wait| self.now + wait);
        let is_held = self.is_exporting() && self.dialog.is_some();
        let runs = self.run.iter().filter(|_| !is_held).chain(self.reference.demo.iter().map(|demo| &demo.run));
        looks.chain(self.autosave_due).chain(runs.filter_map(Run::next_tick)).min()
    }

    /// Makes the change in the saved settings too, keeping what another studio has put there.
    fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        let mut saved = self.store.settings();
        change(&mut saved);
        change(&mut self.settings);
        if let Err(error) = self.store.save_settings(&saved) {
            self.warn_of_store(&error);
        }
    }
}
