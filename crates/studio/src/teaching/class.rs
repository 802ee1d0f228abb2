//! Marks a class in the background, on copies in memory.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use messages::Catalogue;
use session::bundle::Bundle;
use session::files::{FileSystem, MemoryFileSystem, has_ending};
use session::marking::report::Report;
use session::marking::{Check, HandIn, Mark, Scratch, find_hand_ins, lay_out_class, unpack_class};
use session::task::{Task, TaskState};
use syntax::{Message, message};

use crate::background::Background;
use crate::chooser::PROGRAM_ENDINGS;
use crate::dialog::Dialog;
use crate::disk::{explain, file_name, file_stem};
use crate::{Side, Studio};

/// How many pupils are marked at once. A slow one then holds nobody up.
const MARKERS: usize = 4;

pub struct Class {
    pub name: String,
    pub(super) files: Arc<dyn FileSystem>,
    /// It differs each time that a class is marked.
    pub generation: u64,
    pub rows: Vec<(HandIn, Option<Mark>)>,
    /// What it was marked with, and that draft's revision.
    pub(super) check: Check,
    revision: u64,
    pub(super) markers: Vec<Background<(usize, Mark)>>,
}

/// A task that gives its row's number too.
struct Numbered<Work>(usize, Work);

impl<Work: Task> Task for Numbered<Work> {
    type Output = (usize, Work::Output);
    const TIME_LIMIT: Option<std::time::Duration> = Work::TIME_LIMIT;

    fn run(&mut self, budget: u64) -> TaskState<Self::Output> {
        self.1.run(budget).map(|output| (self.0, output))
    }

    fn give_up(&mut self) -> Self::Output {
        (self.0, self.1.give_up())
    }
}

impl Class {
    pub fn out_of(&self) -> Option<u32> {
        self.check.script.full_marks()
    }

    /// Nothing until everyone is marked.
    pub fn report<'a>(&'a self, catalogue: &'a Catalogue) -> Option<Report<'a>> {
        let rows =
            self.rows.iter().map(|(hand_in, mark)| Some((&*hand_in.pupil, mark.as_ref()?))).collect::<Option<_>>()?;
        Some(Report { catalogue, class: &self.name, script: &self.check.name, out_of: self.out_of(), rows })
    }
}

impl Studio {
    /// Whether a folder or a zip that arrives now is a class.
    pub(crate) fn awaits_class(&self) -> bool {
        self.side == Side::Class && self.can_mark()
    }

    pub(crate) fn can_mark(&self) -> bool {
        self.teaching.draft.as_ref().is_some_and(|draft| !draft.script().cases.is_empty())
    }

    /// `path` is a folder or a zip.
    pub(crate) fn open_class(&mut self, path: &Path) {
        if self.files.is_folder(path) {
            self.mark_folder(file_name(&self.files.full_path(path)), self.files.clone(), path.to_owned());
        } else {
            let zip = Bundle::read_packed(&*self.files, path);
            self.mark_copy(file_stem(path), |files, folder| unpack_class(&zip?, files, folder));
        }
    }

    /// A folder's files, one zip, or several hand-ins.
    pub(crate) fn receive_class(&mut self, upload: Bundle) {
        let Some((first, bytes)) = upload.iter().next() else { return };
        if has_ending(first, &["zip"]) && (first.iter().count(), upload.iter().count()) == (1, 1) {
            return self.mark_copy(file_stem(first), |files, folder| unpack_class(bytes, files, folder));
        }
        let top = first.iter().next().filter(|_| first.iter().count() > 1).map(|top| file_name(top.as_ref()));
        let name = top.unwrap_or_else(|| self.catalogue().word(&message!("button-show-class")));
        self.mark_copy(name, |files, folder| lay_out_class(upload, &[], files, folder));
    }

    pub(super) fn tick_class(&mut self) {
        let Some((class, draft)) = self.teaching.class.as_mut().zip(self.teaching.draft.as_ref()) else { return };
        // Between frames, the last markers also get the time of those that are done.
        let busy = class.markers.iter().filter(|marker| marker.is_busy()).count();
        for _ in 0..MARKERS / busy.max(1) {
            for (row, mark) in class.markers.iter_mut().flat_map(|marker| marker.collect(&*self.platform)) {
                class.rows[row].1 = Some(mark);
            }
        }
        if !class.markers.iter().any(Background::is_busy) {
            // A marker that died has left its pupil's row empty.
            let empty = class.rows.iter_mut().map(|(_, mark)| mark).filter(|mark| mark.is_none());
            empty.for_each(|mark| *mark = Some(Mark::without_result(self.language.catalogue)));
        }
        // Marks must never be shown for a check that has changed since.
        if class.revision != draft.revision
            && self.side == Side::Class
            && let Some(Class { name, files, rows, .. }) = self.teaching.class.take()
        {
            self.mark(name, files, rows.into_iter().map(|(hand_in, _)| hand_in).collect());
        }
    }

    /// `copy` puts the class into a folder, and says where in there the hand-ins are.
    fn mark_copy(&mut self, name: String, copy: impl FnOnce(&dyn FileSystem, &Path) -> io::Result<PathBuf>) {
        let files = Arc::new(MemoryFileSystem::default());
        match copy(&*files, &Path::new("/").join(&name)) {
            Ok(folder) => self.mark_folder(name, files, folder),
            Err(error) => self.refuse_class(message!("cannot-open-program", name, cause = explain(&error))),
        }
    }

    fn mark_folder(&mut self, name: String, files: Arc<dyn FileSystem>, folder: PathBuf) {
        let Some(draft) = &self.teaching.draft else { return };
        let folder = class_beside_check(&*files, &folder).unwrap_or(folder);
        match find_hand_ins(&*files, &folder, draft.played()) {
            Ok(hand_ins) => self.mark(name, files, hand_ins),
            Err(problem) => self.refuse_class(problem),
        }
    }

    fn refuse_class(&mut self, problem: Message) {
        self.dialog = Some(Dialog::Failure(problem));
    }

    fn mark(&mut self, name: String, files: Arc<dyn FileSystem>, hand_ins: Vec<HandIn>) {
        let Some((draft, check)) = self.teaching.draft.as_ref().zip(self.check_to_play()).filter(|_| self.can_mark())
        else {
            return;
        };
        let (queue, catalogue) = (Arc::new(Mutex::new(hand_ins.clone().into_iter().enumerate())), self.catalogue());
        let marker = |_| {
            let (queue, check, files) = (queue.clone(), check.clone(), files.clone());
            let tasks = std::iter::from_fn(move || {
                let (row, HandIn { path, .. }) = queue.lock().ok()?.next()?;
                Some(Numbered(row, check.clone().mark(catalogue, files.clone(), path, Scratch::in_memory())))
            });
            Background::start(&*self.platform, tasks, std::convert::identity)
        };
        let markers = (0..MARKERS).map(marker).collect();
        let revision = draft.revision;
        let rows = hand_ins.into_iter().map(|hand_in| (hand_in, None)).collect();
        self.teaching.class =
            Some(Class { name, files, generation: self.platform.random(), rows, check, revision, markers });
        self.side = Side::Class;
    }
}

/// The one folder in `folder`, if beside it there is a check and no hand-in.
fn class_beside_check(files: &dyn FileSystem, folder: &Path) -> Option<PathBuf> {
    let (mut folders, loose): (Vec<_>, Vec<_>) =
        files.entries(folder).ok()?.into_iter().partition(|path| files.is_folder(path));
    let has = |endings| loose.iter().any(|path| has_ending(path, endings));
    folders.pop().filter(|_| folders.is_empty() && has(&["replay"]) && !has(PROGRAM_ENDINGS) && !has(&["zip"]))
}
