//! The system's file dialog.

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;

use eframe::egui::{Event, RawInput};
use rfd::{AsyncFileDialog, FileHandle};
use studio::{FileChoice, FileDialog, FileDialogKind, PendingChoice};

/// rfd reports a dialog that failed to open as cancelled, and Linux may have none that works.
/// One that has not taken the focus from the studio was never seen.
#[derive(Default)]
pub struct Dialogs {
    has_lost_focus: Rc<Cell<bool>>,
}

impl Dialogs {
    pub fn watch(&self, input: &RawInput) {
        if input.events.contains(&Event::WindowFocused(false)) {
            self.has_lost_focus.set(true);
        }
    }

    pub fn open(&self, request: FileDialog) -> PendingChoice {
        let dialog = AsyncFileDialog::new().set_title(request.title).set_directory(request.folder);
        let filtered = dialog.clone().add_filter("Small Basic", request.endings);
        let answer: Pin<Box<dyn Future<Output = Option<FileHandle>>>> = match request.kind {
            FileDialogKind::Open => Box::pin(filtered.pick_file()),
            FileDialogKind::Folder => Box::pin(dialog.pick_folder()),
            FileDialogKind::Save(name) => Box::pin(filtered.set_file_name(name).save_file()),
        };
        let has_lost_focus = self.has_lost_focus.clone();
        has_lost_focus.set(false);
        Box::pin(async move {
            match answer.await {
                Some(file) => FileChoice::Chosen(file.into()),
                None if has_lost_focus.get() || cfg!(any(windows, target_os = "macos")) => FileChoice::Cancelled,
                None => FileChoice::Unavailable,
            }
        })
    }
}
