//! Answers a program's requests from files and the network, within what the user has allowed.
//!
//! The causes that a program can read in `File.LastError` are not messages: they are the same in
//! every language, and recordings hold them.

mod append;
mod change;
mod created;
mod lines;
mod offline_services;
mod permission;
mod program_files;
mod quota;
mod roots;
mod sounds;
mod windows_path;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::task::{Poll, ready};
use std::time::Duration;

use engine::host::{Answer, PHOTO_ADDRESS, Request, file_name};
use offline_services::{ServiceFolder, WordLists};
pub use permission::Permission;
use program_files::{ProgramFiles, is_missing};
use quota::{DiskQuota, MARKING_MEGABYTES, OverQuota};
use serde::{Deserialize, Serialize};
use sounds::SoundCache;
use syntax::source::Decoded;
use syntax::{Message, message};

use crate::files::FileSystem;
use crate::sound::{SoundFile, Unplayable};

pub trait Network {
    /// Starts fetching `address`, or looks whether it has arrived. A failure comes with its cause.
    ///
    /// One that waits for the reply makes a download take no program time, as a replay needs.
    fn fetch(&mut self, address: &str) -> Poll<Result<Vec<u8>, String>>;
}

/// What a program may reach beyond its own folder.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Access {
    pub folders: Vec<PathBuf>,
    pub network: bool,
    pub word_lists: Option<PathBuf>,
    pub pictures: Option<PathBuf>,
    /// Work that is being marked gets less of the disk.
    pub is_marked: bool,
}

pub struct SandboxedIo {
    files: Arc<dyn FileSystem>,
    own: ProgramFiles,
    pub(crate) permission: Permission,
    network: Option<Box<dyn Network>>,
    word_lists: WordLists,
    pictures: ServiceFolder,
    sounds: SoundCache,
    notices: Vec<Message>,
}

impl SandboxedIo {
    /// `program` is the program's full path.
    pub fn new(files: Arc<dyn FileSystem>, program: &Path, access: &Access) -> Self {
        let chosen_or_beside = |chosen: &Option<PathBuf>, name| {
            chosen
                .clone()
                .map_or_else(|| ServiceFolder::Beside(program.with_file_name(""), name), ServiceFolder::Chosen)
        };
        let mut own = ProgramFiles::new(files.clone(), program, &access.folders);
        if access.is_marked {
            own.quota = DiskQuota::new(MARKING_MEGABYTES);
        }
        Self {
            own,
            files,
            permission: if access.network { Permission::Granted } else { Permission::Absent },
            network: None,
            word_lists: WordLists::new(chosen_or_beside(&access.word_lists, "Dictionary")),
            pictures: chosen_or_beside(&access.pictures, "Flickr"),
            sounds: SoundCache::default(),
            notices: Vec::new(),
        }
    }

    /// Its notices name each file that is missing or refused, from the program's folder, so that an editor can mend that.
    pub fn for_editor(mut self) -> Self {
        self.own.last_asked_for = Some(String::new());
        self
    }

    /// The program gets to use `network` only if its [`Access`] says so.
    pub fn with_network(self, network: Box<dyn Network>) -> Self {
        Self { network: Some(network), ..self }
    }

    /// For a live run. Without such [`Access`], the program waits until the front end has asked its user.
    pub fn with_network_on_request(self, network: Box<dyn Network>) -> Self {
        let permission =
            if self.permission == Permission::Granted { Permission::Granted } else { Permission::NotAskedYet };
        Self { permission, ..self.with_network(network) }
    }

    pub(crate) fn answer(&mut self, request: &Request) -> Answer {
        match self.try_answer(request) {
            Poll::Pending => Answer::Pending,
            Poll::Ready(Ok(answer)) => answer,
            Poll::Ready(Err(error))
                if let Some(&OverQuota(limit)) = error.get_ref().and_then(|own| own.downcast_ref()) =>
            {
                Answer::DiskLimit(limit)
            }
            Poll::Ready(Err(error)) => {
                self.notices.extend(self.own.notice_of_refusal(&error));
                Answer::Failed(describe(&error))
            }
        }
    }

    /// The file of a sound that has been asked for.
    pub(crate) fn sound(&self, path: &str) -> Option<Arc<[u8]>> {
        Some(self.sounds.get(path)?.as_ref()?.bytes.clone())
    }

    /// What the user should know about the answers since the last call.
    pub(crate) fn take_notices(&mut self) -> impl Iterator<Item = Message> {
        self.own.notices.drain(..).chain(self.notices.drain(..))
    }

    fn try_answer(&mut self, request: &Request) -> Poll<io::Result<Answer>> {
        Poll::Ready(Ok(match *request {
            Request::File(request) => self.own.answer(request)?,
            Request::Picture(location) => match ready!(self.load(location)) {
                Err(error) if is_missing(&error) && !is_web_address(location) => {
                    let name = self.own.name_for_editor(location);
                    self.notices.extend(name.map(|name| message!("notice-picture-missing", name)));
                    Answer::Missing
                }
                loaded => Answer::Bytes(loaded?.into()),
            },
            Request::Sound(location) => ready!(self.load_sound(location)).map_or(Answer::Missing, Answer::Milliseconds),
            Request::WebPage(address) => {
                let page = ready!(self.fetch(address))?;
                Answer::Text(encoding_rs::UTF_8.decode(&page).0.into_owned())
            }
            Request::Download(address) => {
                let bytes = ready!(self.fetch(address))?;
                Answer::Text(self.own.save_temporary(&bytes)?)
            }
            Request::Words(_) => Answer::Missing,
            Request::Definition { list, word } => self.word_lists.look_up(&*self.files, list, word, &mut self.notices),
        }))
    }

    fn load(&mut self, location: &str) -> Poll<io::Result<Vec<u8>>> {
        if is_web_address(location) { self.fetch(location) } else { Poll::Ready(self.own.read(location)) }
    }

    fn fetch(&mut self, address: &str) -> Poll<io::Result<Vec<u8>>> {
        if let Some(name) = address.strip_prefix(PHOTO_ADDRESS) {
            return Poll::Ready(Ok(offline_services::photo(&*self.files, &self.pictures, name)));
        }
        let permitted = ready!(self.permission.check(address));
        let network =
            permitted.and_then(|()| self.network.as_mut().ok_or_else(|| message!("notice-network-not-allowed")));
        let Ok(network) = network.map_err(|notice| self.notices.push(notice)) else {
            return Poll::Ready(Err(io::Error::other("the network is not allowed")));
        };
        Poll::Ready(ready!(network.fetch(address)).map_err(|cause| {
            self.notices.push(message!("notice-fetch-failed", address, cause = &cause));
            io::Error::other(cause)
        }))
    }

    /// A sound's length in milliseconds, if it can be played.
    fn load_sound(&mut self, location: &str) -> Poll<Option<u64>> {
        if self.sounds.get(location).is_none() {
            let name = file_name(location);
            let sound = match ready!(self.load(location)).map(|bytes| SoundFile::new(&bytes)) {
                Ok(Ok(sound)) => Ok(sound),
                // The original plays it, so the program must not wait as it does for a missing one.
                Ok(Err(Unplayable::Format(format))) => {
                    self.notices.push(message!("notice-sound-format", name, format));
                    Ok(SoundFile { bytes: Arc::default(), length: Duration::ZERO })
                }
                Ok(Err(Unplayable::NotASound)) => Err(Some(message!("notice-not-a-sound", name))),
                Err(error) if let Some(notice) = self.own.notice_of_refusal(&error) => Err(Some(notice)),
                // That has had its notice.
                Err(_)
                    if is_web_address(location)
                        && (self.permission != Permission::Granted || self.network.is_none()) =>
                {
                    Err(None)
                }
                Err(_) => {
                    let whole_name = self.own.name_for_editor(location).filter(|_| !is_web_address(location));
                    Err(Some(message!("notice-sound-missing", name = whole_name.as_deref().unwrap_or(name))))
                }
            };
            let sound = sound.map_err(|notice| self.notices.extend(notice)).ok();
            self.sounds.insert(location, sound);
        }
        Poll::Ready(self.sounds.get(location).and_then(Option::as_ref).map(|sound| sound.length.as_millis() as u64))
    }
}

/// The cause as a sentence that is the same on every system and in every language setting.
fn describe(error: &io::Error) -> String {
    let cause = match (error.get_ref(), error.kind()) {
        (Some(cause), _) => cause.to_string(),
        (None, io::ErrorKind::NotFound) => "there is no such file or folder".to_owned(),
        (None, kind) => kind.to_string(),
    };
    format!("That did not work: {cause}.")
}

fn is_web_address(location: &str) -> bool {
    let scheme = location.trim_start().split_once("://").map(|(scheme, _)| scheme.to_ascii_lowercase());
    matches!(scheme.as_deref(), Some("http" | "https" | "ftp"))
}

/// `problem`, said of the file at `path`.
fn about_file(path: &Path, problem: Message) -> Message {
    message!("problem-in-file", path = Path::new(path.file_name().unwrap_or_default()), problem)
}

/// Reads a file's text, with a notice if its letters may be wrong.
fn decode(path: &Path, bytes: &[u8], notices: &mut Vec<Message>) -> Decoded {
    let decoded = Decoded::new(bytes);
    notices.extend(decoded.encoding.warning().map(|warning| about_file(path, warning)));
    decoded
}
