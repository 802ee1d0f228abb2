//! Dialogs that ask for a file or a folder. They show only what the sandbox lets the program list.

use engine::host::{Answer, FileRequest, Request};
use engine::value::Value;
use paint::Size;
use syntax::message;

use super::panel::{FIELD_HEIGHT, Panel};
use super::parts::{Label, PushButton};
use super::{Dialog, Form};
use crate::arrays::values;
use crate::controls::access::text_of;
use crate::controls::items::Items;
use crate::controls::widgets::{ComboBox, Field, ItemList};
use crate::controls::words::words;
use crate::library::Context;

const WIDTH: f64 = 440.0;
const SEPARATORS: [char; 2] = ['/', '\\'];
/// How many of a path's last characters the dialog has room for.
const LONGEST_PATH_SHOWN: usize = 52;
const MAX_PATTERNS: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Open,
    Save,
    Folder,
}

#[derive(Clone)]
struct Filter {
    label: String,
    /// In lower case.
    patterns: Vec<String>,
}

/// What waits for the host.
#[derive(Clone)]
enum Errand {
    Enter(String),
    /// A script means what it says, so it is not asked before a file is replaced.
    Accept {
        name: String,
        is_sure: bool,
    },
}

#[derive(Clone)]
struct FileForm {
    purpose: Purpose,
    filters: Vec<Filter>,
    folder: String,
    /// A folder's ends in `/`.
    entries: Vec<String>,
    errand: Option<Errand>,
    /// The file that the user has been told is there already.
    warned_of: Option<String>,
    notes: Notes,
    parts: Parts,
}

#[derive(Clone)]
struct Notes {
    no_folder: String,
    no_file: String,
    replace: String,
}

#[derive(Clone, Copy)]
struct Parts {
    path: usize,
    up: usize,
    list: usize,
    name: usize,
    filter: Option<usize>,
    note: usize,
}

pub fn files(cx: &mut Context, purpose: Purpose, extension: &Value, start: &str) -> Dialog {
    let (title, ok) = match purpose {
        Purpose::Open => (message!("dialog-open-file"), message!("dialog-open")),
        Purpose::Save => (message!("dialog-save-file"), message!("dialog-save")),
        Purpose::Folder => (message!("dialog-folder"), message!("alert-ok")),
    };
    let [title, ok, cancel, up, name, no_folder, no_file, replace] = words(
        cx,
        [
            title,
            ok,
            message!("dialog-cancel"),
            message!("dialog-up"),
            message!("dialog-name"),
            message!("dialog-no-folder"),
            message!("dialog-no-file"),
            message!("dialog-replace"),
        ],
    );
    let filters = filters(extension);
    let mut panel = Panel::new(&title, Size::new(WIDTH, 292.0), cx.world.graphics.fonts());
    panel.add_label([0.0, 244.0, 56.0, FIELD_HEIGHT], &name);
    let name_width = if purpose == Purpose::Folder { WIDTH - 56.0 } else { 234.0 };
    let parts = Parts {
        path: panel.add_label([0.0, 0.0, WIDTH - 86.0, FIELD_HEIGHT], ""),
        up: panel.add([WIDTH - 80.0, 0.0, 80.0, FIELD_HEIGHT], |look| PushButton::new(&up, false, look)),
        list: panel.add([0.0, 32.0, WIDTH, 204.0], |_| ItemList::default()),
        name: panel.add([56.0, 244.0, name_width, FIELD_HEIGHT], |look| Field::new("", look)),
        filter: (purpose != Purpose::Folder).then(|| {
            let labels = Items::of_texts(filters.iter().map(|filter| filter.label.clone()));
            panel.add([298.0, 245.0, WIDTH - 298.0, 0.0], |_| ComboBox::new(labels, 160.0))
        }),
        note: panel.add_label([0.0, 271.0, WIDTH, 33.0], ""),
    };
    panel.add_buttons(&[ok, cancel]);
    panel.set_focus(parts.name, false);
    let (folder, notes) = (cx.world.setup.folder.clone(), Notes { no_folder, no_file, replace });
    let mut form =
        FileForm { purpose, filters, folder, entries: Vec::new(), errand: None, warned_of: None, notes, parts };
    let own = form.folder.clone();
    if !form.enter(&mut panel, cx, &resolve(&own, start)) && !form.enter(&mut panel, cx, &own) {
        panel.set_label(parts.note, &form.notes.no_folder);
    }
    Dialog::new(panel, form)
}

fn filters(extension: &Value) -> Vec<Filter> {
    let filter = |label: &str, patterns: &str| Filter {
        label: label.to_owned(),
        patterns: patterns.split(';').take(MAX_PATTERNS).map(|pattern| pattern.trim().to_lowercase()).collect(),
    };
    let text = Some(text_of(extension)).filter(|text| text.contains('|') || values(extension).next().is_none());
    let text = text.unwrap_or_default();
    let parts: Vec<_> = text.split('|').take(2 * MAX_PATTERNS).collect();
    if parts.len() % 2 == 0 {
        return parts.chunks(2).map(|pair| filter(pair[0], pair[1])).collect();
    }
    let endings = values(extension).take(MAX_PATTERNS).map(text_of).chain((parts.len() == 1).then(|| text.clone()));
    let endings = endings.map(|ending| ending.trim_start_matches(['*', '.']).to_owned()).filter(|own| !own.is_empty());
    let patterns = endings.map(|ending| format!("*.{ending}")).collect::<Vec<_>>().join(";");
    let patterns = if patterns.is_empty() { "*.*" } else { &patterns };
    vec![filter(patterns, patterns)]
}

impl Filter {
    fn admits(&self, name: &str) -> bool {
        let name = name.to_lowercase();
        self.patterns.iter().any(|pattern| match pattern.split_once('*') {
            _ if pattern == "*.*" => true,
            Some((start, end)) => name.starts_with(start) && name.ends_with(end.trim_end_matches(".*")),
            None => *pattern == name,
        })
    }

    /// What a name that has none is given, with its dot.
    fn ending(&self) -> &str {
        let first = self.patterns.first().and_then(|pattern| pattern.strip_prefix('*'));
        first.filter(|ending| ending.starts_with('.') && !ending.contains('*')).unwrap_or_default()
    }
}

/// The full path of `path` as seen from `folder`, in that one's kind of slash, with no `.` or `..` in it.
fn resolve(folder: &str, path: &str) -> String {
    let separator = if folder.contains('\\') || folder.ends_with(':') { "\\" } else { "/" };
    let is_full = path.starts_with(SEPARATORS) || path.get(1..2) == Some(":");
    let whole = if is_full { path.to_owned() } else { format!("{folder}/{path}") };
    let rest = whole.trim_start_matches(SEPARATORS);
    let root = separator.repeat((whole.len() - rest.len()).min(if separator == "/" { 1 } else { 2 }));
    let mut parts = Vec::new();
    for part in rest.split(SEPARATORS).filter(|part| !matches!(*part, "" | ".")) {
        match part {
            ".." if parts.len() > usize::from(root.is_empty()) => drop(parts.pop()),
            ".." => {}
            _ => parts.push(part),
        }
    }
    let is_drive = root.is_empty() && parts.len() == 1;
    format!("{root}{}{}", parts.join(separator), if is_drive { separator } else { "" })
}

fn list(cx: &mut Context, folder: &str) -> Option<Vec<String>> {
    match cx.ask(&Request::File(FileRequest::Browse(folder))) {
        Answer::List(entries) => Some(entries),
        _ => None,
    }
}

impl FileForm {
    fn filter(&self, panel: &Panel) -> &Filter {
        &self.filters[self.parts.filter.and_then(|part| panel.get::<ComboBox>(part).selected()).unwrap_or(0)]
    }

    fn show_entries(&self, panel: &mut Panel) {
        let filter = self.filter(panel);
        let is_shown = |name: &&String| name.ends_with('/') || (self.purpose != Purpose::Folder && filter.admits(name));
        let items = Items::of_texts(self.entries.iter().filter(is_shown).cloned());
        panel.change(self.parts.list, |list: &mut ItemList, look| list.set_items(items, look));
    }

    fn enter(&mut self, panel: &mut Panel, cx: &mut Context, folder: &str) -> bool {
        let Some(entries) = list(cx, folder) else { return false };
        (self.folder, self.entries) = (folder.to_owned(), entries);
        let cut = folder.char_indices().rev().nth(LONGEST_PATH_SHOWN);
        let shown = cut.map_or_else(|| folder.to_owned(), |(start, _)| format!("…{}", &folder[start..]));
        panel.change(self.parts.path, |label, look| *label = Label::one_line(&shown, look));
        panel.set_label(self.parts.note, "");
        self.show_entries(panel);
        true
    }

    /// The path that `name` stands for, or else what to tell the user.
    fn settle(&mut self, panel: &mut Panel, cx: &mut Context, name: &str, is_sure: bool) -> Result<String, String> {
        let path = resolve(&self.folder, name);
        if self.enter(panel, cx, &path) {
            panel.change(self.parts.name, |field: &mut Field, _| field.set_text(""));
            return if self.purpose == Purpose::Folder { Ok(path) } else { Err(String::new()) };
        }
        let folder = resolve(&path, "..");
        let entries = list(cx, &folder).filter(|_| self.purpose != Purpose::Folder);
        let entries = entries.ok_or_else(|| self.notes.no_folder.clone())?;
        let find = |name: &str| {
            entries
                .iter()
                .find(|own| *own == name)
                .or(entries.iter().find(|own| own.to_lowercase() == name.to_lowercase()))
        };
        let name = engine::host::file_name(&path);
        let is_whole = name.contains('.') || (self.purpose == Purpose::Open && find(name).is_some());
        let name = [name, if is_whole { "" } else { self.filter(panel).ending() }].concat();
        match find(&name).map(|own| resolve(&folder, own)) {
            Some(path) if self.purpose == Purpose::Open || is_sure => Ok(path),
            Some(path) if self.warned_of.replace(path.clone()).as_ref() == Some(&path) => Ok(path),
            Some(_) => Err(self.notes.replace.clone()),
            None if self.purpose == Purpose::Save => Ok(resolve(&folder, &name)),
            None => Err(self.notes.no_file.clone()),
        }
    }
}

impl Form for FileForm {
    fn follow(&mut self, panel: &mut Panel, part: usize, is_activated: bool) -> Option<Value> {
        if part == self.parts.up && is_activated {
            self.errand = Some(Errand::Enter("..".into()));
        } else if Some(part) == self.parts.filter {
            self.show_entries(panel);
        } else if part == self.parts.list {
            let list = panel.get::<ItemList>(part);
            let name = list.items().all[list.selected()?].text.clone();
            let enters = is_activated && name.ends_with('/');
            panel.change(self.parts.name, |field: &mut Field, _| field.set_text(if enters { "" } else { &name }));
            if is_activated {
                self.errand = Some(if enters { Errand::Enter(name) } else { Errand::Accept { name, is_sure: false } });
            }
        }
        None
    }

    fn accept(&mut self, panel: &mut Panel) -> Option<Value> {
        let name = panel.get::<Field>(self.parts.name).text().trim().to_owned();
        self.errand = Some(Errand::Accept { name, is_sure: false });
        None
    }

    fn reply(&mut self, _: &mut Panel, text: &str) -> Option<Value> {
        self.errand = Some(Errand::Accept { name: text.to_owned(), is_sure: true });
        None
    }

    fn serve(&mut self, panel: &mut Panel, cx: &mut Context) -> Option<Value> {
        let note = match self.errand.take()? {
            Errand::Enter(name) if self.enter(panel, cx, &resolve(&self.folder, &name)) => return None,
            Errand::Enter(_) => self.notes.no_folder.clone(),
            Errand::Accept { name, is_sure } => match self.settle(panel, cx, &name, is_sure) {
                Ok(path) => return Some(path.into()),
                Err(note) => note,
            },
        };
        panel.set_label(self.parts.note, &note);
        None
    }
}

#[cfg(test)]
mod tests {
    use super::resolve;

    #[test]
    fn a_path_takes_its_folders_slashes_and_never_climbs_above_a_root() {
        let cases = [
            ("/a/b", r"c\..\d/"),
            ("/a", "../.."),
            (r"C:\a", "b/c"),
            (r"C:\a", r"..\.."),
            (r"\\s\a", "b"),
            ("/a", r"e:\"),
        ];
        assert_eq!(
            cases.map(|(folder, path)| resolve(folder, path)),
            ["/a/b/d", "/", r"C:\a\b\c", r"C:\", r"\\s\a\b", "e:/"]
        );
    }
}
