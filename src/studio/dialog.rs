//! The system's file dialog.

use std::pin::Pin;
use std::time::{Duration, Instant};

use rfd::{AsyncFileDialog, FileHandle};
use studio::{FileChoice, FileDialog, FileDialogKind, PendingChoice};

/// rfd reports a dialog that failed to open as cancelled. One that is cancelled sooner than this was never seen.
const QUICKEST_USER: Duration = Duration::from_millis(600);

pub fn open(request: FileDialog) -> PendingChoice {
    let dialog = AsyncFileDialog::new().set_title(request.title).set_directory(request.folder);
    let filtered = dialog.clone().add_filter("Small Basic", request.endings);
    let answer: Pin<Box<dyn Future<Output = Option<FileHandle>>>> = match request.kind {
        FileDialogKind::Open => Box::pin(filtered.pick_file()),
        FileDialogKind::Folder => Box::pin(dialog.pick_folder()),
        FileDialogKind::Save(name) => Box::pin(filtered.set_file_name(name).save_file()),
    };
    let opened = Instant::now();
    Box::pin(async move {
        match answer.await {
            Some(file) => FileChoice::Chosen(file.into()),
            None if opened.elapsed() < QUICKEST_USER => FileChoice::Unavailable,
            None => FileChoice::Cancelled,
        }
    })
}
