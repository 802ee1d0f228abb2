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
mod roots;
mod sound_length;
mod windows_path;

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::task::{Poll, ready};

use engine::host::{Answer, PHOTO_ADDRESS, Request, file_name};
use offline_services::WordLists;
pub use permission::Permission;
use program_files::{ProgramFiles, is_missing};
use serde::{Deserialize, Serialize};
use sound_length::sound_length;
use syntax::source::Decoded;
use syntax::{Message, message};

use crate::files::FileSystem;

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
}

struct SoundFile {
    bytes: Arc<[u8]>,
    milliseconds: u64,
}

pub struct SandboxedIo {
    files: Arc<dyn FileSystem>,
    own: ProgramFiles,
    pub(crate) permission: Permission,
    network: Option<Box<dyn Network>>,
    word_lists: WordLists,
    pictures: PathBuf,
    /// Each sound that was asked for, if it is good.
    sounds: HashMap<String, Option<SoundFile>>,
    notices: Vec<Message>,
}

impl SandboxedIo {
    /// `program` is the program's full path.
    pub fn new(files: Arc<dyn FileSystem>, program: &Path, access: &Access) -> Self {
        let chosen_or_beside =
            |chosen: &Option<PathBuf>, name| chosen.clone().unwrap_or_else(|| program.with_file_name(name));
        Self {
            own: ProgramFiles::new(files.clone(), program, &access.folders),
            files,
            permission: if access.network { Permission::Granted } else { Permission::Absent },
            network: None,
            word_lists: WordLists::new(chosen_or_beside(&access.word_lists, "Dictionary")),
            pictures: chosen_or_beside(&access.pictures, "Flickr"),
            sounds: HashMap::new(),
            notices: Vec::new(),
        }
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
                Err(error) if is_missing(&error) && !is_web_address(location) => Answer::Missing,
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
        if !self.sounds.contains_key(location) {
            let name = file_name(location);
            let sound = match ready!(self.load(location)).map(Arc::<[u8]>::from) {
                Ok(bytes) if let Some(length) = sound_length(&bytes) => {
                    Ok(SoundFile { bytes, milliseconds: length.as_millis() as u64 })
                }
                Ok(_) => Err(Some(message!("notice-not-a-sound", name))),
                Err(error) if let Some(notice) = self.own.notice_of_refusal(&error) => Err(Some(notice)),
                // That has had its notice.
                Err(_)
                    if is_web_address(location)
                        && (self.permission != Permission::Granted || self.network.is_none()) =>
                {
                    Err(None)
                }
                Err(_) => Err(Some(message!("notice-sound-missing", name))),
            };
            let sound = sound.map_err(|notice| self.notices.extend(notice)).ok();
            self.sounds.insert(location.to_owned(), sound);
        }
        Poll::Ready(self.sounds[location].as_ref().map(|sound| sound.milliseconds))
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
