//! A program's files: its own folder, its temporary files and the folders that the user allowed.

use std::io::{self, ErrorKind, Read};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use engine::host::{Answer, FileRequest, file_name};
use engine::limits::MAX_TEXT_LENGTH;
use syntax::source::excerpt;
use syntax::{Message, message};

use super::append::AppendCache;
use super::created::CreatedFiles;
use super::decode;
use super::lines::LineCache;
use super::quota::{DiskQuota, ENTRY_BYTES, USUAL_MEGABYTES};
use super::roots::{self, Location, NotAllowed, Root};
use super::windows_path::{has_drive, nearby_places};
use crate::files::{EntryKind, FileSystem, TemporaryFolder};

pub const MAX_FILE_BYTES: u64 = MAX_TEXT_LENGTH as u64;
/// As long as a path can be on Windows.
const LONGEST_PATH_SHOWN: usize = 260;

pub struct ProgramFiles {
    files: Arc<dyn FileSystem>,
    program: PathBuf,
    folder: PathBuf,
    /// Opened on first use, because most programs use no file.
    pub(super) roots: Vec<Rc<Root>>,
    allowed: Vec<PathBuf>,
    /// Empty unless the program's folder is guarded.
    pub(super) created: Option<CreatedFiles>,
    pub(super) lines: LineCache,
    pub(super) appends: AppendCache,
    pub(super) quota: DiskQuota,
    /// What the user should hear about the files' encodings.
    pub(super) notices: Vec<Message>,
    /// The path that a refusal would be about. It is empty unless the notices are for an editor.
    pub(super) last_asked_for: Option<String>,
    temporary_files: u64,
    /// Declared last, so that it is deleted after its root has let go of it.
    temporary: Option<TemporaryFolder>,
}

impl ProgramFiles {
    pub fn new(files: Arc<dyn FileSystem>, program: &Path, allowed: &[PathBuf]) -> Self {
        Self {
            files,
            program: program.to_owned(),
            folder: program.parent().unwrap_or(program).to_owned(),
            roots: Vec::new(),
            allowed: allowed.to_vec(),
            created: None,
            appends: AppendCache::default(),
            quota: DiskQuota::new(USUAL_MEGABYTES),
            notices: Vec::new(),
            last_asked_for: None,
            temporary_files: 0,
            lines: LineCache::default(),
            temporary: None,
        }
    }

    pub fn answer(&mut self, request: FileRequest) -> io::Result<Answer> {
        let done = |()| Answer::Done;
        match request {
            FileRequest::Read(path) => {
                let file = self.locate_source(path)?;
                or_missing(
                    read_bytes(&file).map(|bytes| Answer::Text(decode(&file.inside, &bytes, &mut self.notices).text)),
                )
            }
            FileRequest::ReadLine(path, number) => {
                let file = self.locate_source(path)?;
                let line = |lines: &[Box<str>]| lines.get(number - 1).map(|line| line.to_string());
                or_missing(
                    self.lines
                        .lines(&file, &mut self.notices)
                        .map(|(lines, _)| Answer::Text(line(lines).unwrap_or_default())),
                )
            }
            FileRequest::Write(path, text) => self.answer(FileRequest::WriteBytes(path, text.as_bytes())),
            FileRequest::WriteBytes(path, mut bytes) => {
                let (file, length) = (self.locate_expanded(path)?, bytes.len() as u64);
                self.replace(&file, &mut bytes, length).map(done)
            }
            FileRequest::AppendLine(path, text) => self.append_line(path, text).map(done),
            FileRequest::PutLine { path, line, is_whole, text, replace } => {
                self.put_line(path, (line, is_whole), text, replace).map(done)
            }
            FileRequest::Copy { from, to } => self.copy(from, to).map(done),
            FileRequest::Delete(path) => self.delete_file(path).map(done),
            FileRequest::CreateFolder(path) => {
                let folder = self.locate(path)?;
                self.create_folders(&folder).map(done)
            }
            FileRequest::DeleteFolder(path) => self.delete_folder(path).map(done),
            FileRequest::ListFiles(path) => self.list(path, false),
            FileRequest::ListFolders(path) => self.list(path, true),
            FileRequest::Browse(path) => Ok(self.browse(path).map_or(Answer::Missing, Answer::List)),
            FileRequest::CreateTemporary => self.save_temporary(&[]).map(Answer::Text),
        }
    }

    pub fn read(&mut self, path: &str) -> io::Result<Vec<u8>> {
        read_bytes(&self.locate_to_read(path)?)
    }

    /// Puts `bytes` in a new temporary file, and gives its path.
    pub fn save_temporary(&mut self, mut bytes: &[u8]) -> io::Result<String> {
        let folder = self.temporary_folder()?;
        loop {
            self.temporary_files += 1;
            let path = folder.join(format!("tmp{:06}.tmp", self.temporary_files));
            match self.quota.spend(0, ENTRY_BYTES + bytes.len() as u64, || self.files.create_new(&path, &mut bytes)) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                created => return created.map(|()| path.to_string_lossy().into_owned()),
            }
        }
    }

    fn temporary_folder(&mut self) -> io::Result<PathBuf> {
        if let Some(folder) = &self.temporary {
            return Ok(folder.path().to_owned());
        }
        self.open_roots()?;
        let folder = TemporaryFolder::new(self.files.clone())?;
        self.roots.insert(0, Rc::new(Root::open(&*self.files, folder.path(), false)?));
        Ok(self.temporary.insert(folder).path().to_owned())
    }

    fn open_roots(&mut self) -> io::Result<()> {
        if self.roots.is_empty() {
            let own = Root::open(&*self.files, &self.folder, roots::is_personal(&*self.files, &self.folder))?;
            if own.is_guarded {
                self.created = Some(CreatedFiles::load(self.files.clone(), &self.program));
            }
            // What the user has allowed comes first, since it lifts the guard.
            let allowed = self.allowed.iter().filter_map(|folder| Root::open(&*self.files, folder, false).ok());
            self.roots = allowed.chain([own]).map(Rc::new).collect();
        }
        Ok(())
    }

    pub(super) fn locate(&mut self, path: &str) -> io::Result<Location> {
        self.find(path, true)
    }

    /// For deleting, where a link stands for itself.
    pub(super) fn locate_entry(&mut self, path: &str) -> io::Result<Location> {
        self.find(path, false)
    }

    fn find(&mut self, path: &str, follow_last_link: bool) -> io::Result<Location> {
        self.last_asked_for.iter_mut().for_each(|last| path.clone_into(last));
        self.open_roots()?;
        roots::locate(&self.roots, &self.folder, path, follow_last_link)
    }

    /// `path` from the program's folder, as Windows would spell it, if the notices are for an editor.
    pub(super) fn name_for_editor(&mut self, path: &str) -> Option<String> {
        self.last_asked_for.as_ref()?;
        let inside =
            self.locate(path).ok().and_then(|file| Some(file.full_path().strip_prefix(&self.folder).ok()?.to_owned()));
        let name = inside.map_or_else(|| path.to_owned(), |inside| inside.to_string_lossy().replace('/', "\\"));
        Some(shown(&name).to_owned())
    }

    pub(super) fn locate_expanded(&mut self, path: &str) -> io::Result<Location> {
        let path = self.expand(path);
        self.locate(&path)
    }

    /// For a file that `File` is to read or copy.
    pub(super) fn locate_source(&mut self, path: &str) -> io::Result<Location> {
        let path = self.expand(path);
        self.locate_to_read(&path)
    }

    /// A file beside the program stands in for one on its author's computer. It is never changed by that name.
    fn locate_to_read(&mut self, path: &str) -> io::Result<Location> {
        match self.locate(path) {
            Err(error) if matches!(roots::why_refused(&error), Some(NotAllowed::Elsewhere { .. })) => {
                let is_file = |file: &Location| {
                    file.tree().metadata(&file.inside).is_ok_and(|found| found.kind == EntryKind::File)
                };
                let found = nearby_places(path).iter().filter_map(|place| self.locate(place).ok()).find(is_file);
                found.ok_or_else(|| roots::refusal(NotAllowed::Elsewhere { path: path.to_owned(), is_read: true }))
            }
            located => located,
        }
    }

    /// What to tell the user, if `error` is that a place may not be used.
    pub fn notice_of_refusal(&self, error: &io::Error) -> Option<Message> {
        // On Windows the folder may well be here. Asking about a server's would use the network.
        let is_here = |path: &str| {
            cfg!(windows) && has_drive(path) && Path::new(path).parent().is_some_and(|own| self.files.is_folder(own))
        };
        Some(match roots::why_refused(error)? {
            NotAllowed::Elsewhere { path, is_read } if !is_here(path) => {
                let name = file_name(path);
                let path = shown(path);
                if *is_read && !name.is_empty() {
                    message!("notice-file-elsewhere", path, name = excerpt(name))
                } else {
                    message!("notice-place-elsewhere", path)
                }
            }
            _ if let Some(path) = &self.last_asked_for => message!("editor-file-not-allowed", path = shown(path)),
            _ => message!("notice-file-not-allowed"),
        })
    }

    /// Replaces each `%NAME%` that the environment knows. `%TEMP%` is the program's own.
    pub(super) fn expand(&mut self, path: &str) -> String {
        let (mut expanded, mut rest) = (String::new(), path);
        while let Some((before, after)) = rest.split_once('%') {
            expanded.push_str(before);
            let known = after.split_once('%').and_then(|(name, after)| Some((self.environment(name)?, after)));
            let (value, after) = known.unwrap_or(("%".to_owned(), after));
            expanded.push_str(&value);
            rest = after;
        }
        expanded + rest
    }

    fn environment(&mut self, name: &str) -> Option<String> {
        let capitals = name.to_uppercase();
        match capitals.as_str() {
            "TEMP" | "TMP" => Some(self.temporary_folder().ok()?.to_string_lossy().into_owned()),
            _ => self.files.variable(name).or_else(|| self.files.variable(&capitals)),
        }
    }

    fn list(&mut self, path: &str, wants_folders: bool) -> io::Result<Answer> {
        let separator = if path.ends_with(['\\', '/']) { String::new() } else { MAIN_SEPARATOR.to_string() };
        Ok(Answer::List(
            self.names(path, wants_folders)?.iter().map(|name| format!("{path}{separator}{name}")).collect(),
        ))
    }

    fn browse(&mut self, path: &str) -> io::Result<Vec<String>> {
        let folders = self.names(path, true)?.into_iter().map(|name| name + "/");
        Ok(folders.chain(self.names(path, false)?).collect())
    }

    fn names(&mut self, path: &str, wants_folders: bool) -> io::Result<Vec<String>> {
        let folder = self.locate(path)?;
        let mut names = Vec::new();
        for name in folder.tree().list(&folder.inside)? {
            if folder.tree().is_folder(&folder.inside.join(&name)) == wants_folders {
                names.push(name.to_string_lossy().into_owned());
            }
        }
        names.sort_by_cached_key(|name| (name.to_uppercase(), name.clone()));
        Ok(names)
    }
}

fn shown(path: &str) -> &str {
    &path[path.ceil_char_boundary(path.len().saturating_sub(LONGEST_PATH_SHOWN))..]
}

/// Opens only a plain file: a pipe or a device could keep the program waiting forever.
pub fn open(file: &Location) -> io::Result<Box<dyn Read>> {
    if file.tree().metadata(&file.inside)?.kind != EntryKind::File {
        return Err(ErrorKind::NotFound.into());
    }
    file.tree().open(&file.inside)
}

pub fn read_bytes(file: &Location) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if open(file)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_BYTES {
        let cause = format!("the file is larger than the limit of {MAX_FILE_BYTES} bytes");
        return Err(io::Error::new(ErrorKind::FileTooLarge, cause));
    }
    Ok(bytes)
}

pub fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn or_missing(answer: io::Result<Answer>) -> io::Result<Answer> {
    answer.or_else(|error| if is_missing(&error) { Ok(Answer::Missing) } else { Err(error) })
}
