//! Answers a program's requests from the real disk and network, within what the user has allowed.

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::task::{Poll, ready};

use super::files::{self, Files};
use super::network::{self, Network, is_web_address};
use super::offline_services::{self, WordLists};
use super::{Answer, PHOTO_ADDRESS, Request, speaker};

const FILES_NOTICE: &str = "This file or folder is not the program's own, so it can't be used. \
    Move it into the program's folder, or allow its folder with --allow-files FOLDER.";
const NETWORK_NOTICE: &str = "This program may not use the network. To let it, run it with --allow-network.";

/// What a program may reach beyond its own folder.
#[derive(Debug, Clone, Default)]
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
    files: Files,
    /// Empty when the network is not allowed.
    network: Option<Network>,
    /// Whether to wait for a download rather than answer [`Answer::Pending`].
    is_patient: bool,
    word_lists: WordLists,
    pictures: PathBuf,
    /// Each sound that was asked for, if it is good.
    sounds: HashMap<String, Option<SoundFile>>,
    notices_given: HashSet<String>,
    notices: Vec<String>,
}

impl SandboxedIo {
    /// `program` is the program's full path.
    pub fn new(program: &Path, access: &Access) -> Self {
        let chosen_or_beside =
            |chosen: &Option<PathBuf>, name| chosen.clone().unwrap_or_else(|| program.with_file_name(name));
        Self {
            files: Files::new(program, &access.folders),
            network: access.network.then(Network::default),
            is_patient: false,
            word_lists: WordLists::new(chosen_or_beside(&access.word_lists, "Dictionary")),
            pictures: chosen_or_beside(&access.pictures, "Flickr"),
            sounds: HashMap::new(),
            notices_given: HashSet::new(),
            notices: Vec::new(),
        }
    }

    /// For a host with no window to keep alive, where a download takes no program time.
    pub fn patient(self) -> Self {
        Self { is_patient: true, ..self }
    }

    pub fn answer(&mut self, request: &Request) -> Answer {
        match self.try_answer(request) {
            Poll::Pending => Answer::Pending,
            Poll::Ready(Ok(answer)) => answer,
            Poll::Ready(Err(error)) => {
                if files::is_not_allowed(&error) {
                    self.notice(FILES_NOTICE);
                }
                Answer::Failed(describe(&error))
            }
        }
    }

    /// The file of a sound that has been asked for.
    pub fn sound(&self, path: &str) -> Option<Arc<[u8]>> {
        Some(self.sounds.get(path)?.as_ref()?.bytes.clone())
    }

    /// Keeps a message for the user, unless they have had it.
    pub fn notice(&mut self, message: &str) {
        if !self.notices_given.contains(message) {
            self.notices_given.insert(message.to_owned());
            self.notices.push(message.to_owned());
        }
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    fn try_answer(&mut self, request: &Request) -> Poll<io::Result<Answer>> {
        Poll::Ready(Ok(match *request {
            Request::File(request) => self.files.answer(request)?,
            Request::Picture(location) => match ready!(self.load(location)) {
                Err(error) if files::is_missing(&error) && !is_web_address(location) => Answer::Missing,
                loaded => Answer::Bytes(loaded?.into()),
            },
            Request::Sound(location) => ready!(self.load_sound(location)).map_or(Answer::Missing, Answer::Milliseconds),
            Request::WebPage(address) => {
                let page = ready!(self.fetch(address))?;
                Answer::Text(encoding_rs::UTF_8.decode(&page).0.into_owned())
            }
            Request::Download(address) => {
                let bytes = ready!(self.fetch(address))?;
                Answer::Text(self.files.save_temporary(&bytes)?)
            }
            Request::Definition { list, word } => self.word_lists.look_up(list, word),
        }))
    }

    fn load(&mut self, location: &str) -> Poll<io::Result<Vec<u8>>> {
        if is_web_address(location) { self.fetch(location) } else { Poll::Ready(self.files.read(location)) }
    }

    fn fetch(&mut self, address: &str) -> Poll<io::Result<Vec<u8>>> {
        if let Some(name) = address.strip_prefix(PHOTO_ADDRESS) {
            return Poll::Ready(Ok(offline_services::photo(&self.pictures, name)));
        }
        let Some(network) = &mut self.network else {
            self.notice(NETWORK_NOTICE);
            return Poll::Ready(Err(io::Error::other("the network is not allowed")));
        };
        let fetched = if self.is_patient { network::fetch(address) } else { ready!(network.poll(address)) };
        Poll::Ready(fetched.map_err(|error| {
            self.notice(&format!("I couldn't fetch {address} ({error})."));
            io::Error::other(error.to_string())
        }))
    }

    /// A sound's length in milliseconds, if it can be played.
    fn load_sound(&mut self, location: &str) -> Poll<Option<u64>> {
        if !self.sounds.contains_key(location) {
            let name = super::file_name(location);
            let sound = match ready!(self.load(location)).map(Arc::<[u8]>::from) {
                Ok(bytes) if let Some(length) = speaker::length(&bytes) => {
                    Ok(SoundFile { bytes, milliseconds: length.as_millis() as u64 })
                }
                Ok(_) => Err(format!("I can't play {name}, because it is not a WAV or MP3 sound.")),
                Err(error) if files::is_not_allowed(&error) => Err(FILES_NOTICE.to_owned()),
                Err(_) if is_web_address(location) && self.network.is_none() => Err(NETWORK_NOTICE.to_owned()),
                Err(_) => Err(format!("I can't find the sound {name}, so the program goes on without it.")),
            };
            let sound = sound.inspect_err(|notice| self.notice(notice)).ok();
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
