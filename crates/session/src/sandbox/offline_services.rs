//! Offline answers in place of the Dictionary and Flickr web services.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use engine::host::Answer;
use engine::world::random::Random;
use image::{Rgb, RgbImage};
use syntax::Message;

use super::decode;
use super::program_files::MAX_FILE_BYTES;
use super::roots::same_name;
use crate::files::{FileSystem, FileTree, has_ending};
use crate::replay::to_png;

const PICTURE_KINDS: [&str; 5] = ["png", "jpg", "jpeg", "gif", "bmp"];
const PAINTED_SIZE: (u32, u32) = (500, 375);

/// Where a service's files are.
pub enum ServiceFolder {
    Chosen(PathBuf),
    /// A folder of this name in the program's folder. It may come with a stranger's program, so no link leads out.
    Beside(PathBuf, &'static str),
}

impl ServiceFolder {
    /// The files whose names are wanted, in order, and what to read them through.
    fn with_files<T>(
        &self,
        files: &dyn FileSystem,
        is_wanted: impl Fn(&Path) -> bool,
        work: impl FnOnce(&dyn FileTree, Vec<PathBuf>) -> Option<T>,
    ) -> Option<T> {
        let confined;
        let (tree, folder): (&dyn FileTree, PathBuf) = match self {
            Self::Chosen(folder) => (files, folder.clone()),
            Self::Beside(own, name) => {
                confined = files.confine(own).ok()?;
                let names = confined.list(Path::new(".")).ok()?.into_iter();
                (&*confined, names.filter(|own| same_name(own, name.as_ref())).min()?.into())
            }
        };
        let mut paths: Vec<_> = tree.list(&folder).ok()?.iter().map(|name| folder.join(name)).collect();
        paths.retain(|path| is_wanted(path));
        paths.sort();
        work(tree, paths)
    }
}

/// Word lists: text files with a word, then `=`, `:` or a tab, then its meaning on each line.
pub struct WordLists {
    folder: ServiceFolder,
    loaded: HashMap<String, Option<HashMap<String, String>>>,
}

impl WordLists {
    pub fn new(folder: ServiceFolder) -> Self {
        Self { folder, loaded: HashMap::new() }
    }

    pub fn look_up(&mut self, files: &dyn FileSystem, list: &str, word: &str, notices: &mut Vec<Message>) -> Answer {
        let name = format!("{list}.txt");
        let is_named = |path: &Path| path.file_name().is_some_and(|own| same_name(own, name.as_ref()));
        let read = || {
            self.folder.with_files(files, is_named, |tree, paths| {
                let path = paths.first()?;
                Some(meanings(&decode(path, &tree.read_at_most(path, MAX_FILE_BYTES as usize).ok()?, notices).text))
            })
        };
        match self.loaded.entry(list.to_owned()).or_insert_with(read) {
            Some(meanings) => Answer::Text(meanings.get(&word.trim().to_lowercase()).cloned().unwrap_or_default()),
            None => Answer::Missing,
        }
    }
}

/// A word with no meaning beside it stands for itself, so a plain list serves a spelling game.
fn meanings(list: &str) -> HashMap<String, String> {
    let entries = list.split(['\r', '\n']).map(|line| line.split_once(['=', ':', '\t']).unwrap_or((line, line)));
    entries.map(|(word, meaning)| (word.trim().to_lowercase(), meaning.trim().to_owned())).collect()
}

/// The picture for `TAG/NUMBER`: from `folder` if it has any, those named after the tag first.
pub fn photo(files: &dyn FileSystem, folder: &ServiceFolder, name: &str) -> Vec<u8> {
    let (tag, number) = name.split_once('/').unwrap_or_default();
    let number: usize = number.parse().unwrap_or_default();
    let has_tag = |path: &&PathBuf| {
        path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase().contains(&tag.to_lowercase())
    };
    let is_picture = |path: &Path| has_ending(path, &PICTURE_KINDS);
    let chosen = folder.with_files(files, is_picture, |tree, all| {
        let tagged: Vec<_> = all.iter().filter(has_tag).cloned().collect();
        let choices = if tagged.is_empty() { all } else { tagged };
        tree.read_at_most(&choices[number.checked_rem(choices.len())?], MAX_FILE_BYTES as usize).ok()
    });
    chosen.unwrap_or_else(|| paint_landscape(number as u64))
}

/// A sun over three rows of hills, as a PNG.
fn paint_landscape(seed: u64) -> Vec<u8> {
    let mut random = Random::new(seed);
    let mut between = |low: f64, high: f64| low + (high - low) * f64::from(random.below(1000)) / 1000.0;
    let sky = [between(30.0, 140.0), between(90.0, 190.0), between(170.0, 250.0)];
    let haze = [between(220.0, 255.0), between(160.0, 240.0), between(130.0, 230.0)];
    let land = [between(10.0, 90.0), between(60.0, 130.0), between(30.0, 90.0)];
    let sun = (between(60.0, 440.0), between(50.0, 130.0));
    let hills = [(310.0, 1.0), (255.0, 0.7), (200.0, 0.4)].map(|row| (row, between(50.0, 120.0), between(0.0, 7.0)));
    let mix = |from: [f64; 3], to: [f64; 3], part: f64| {
        [0, 1, 2].map(|at| from[at] + (to[at] - from[at]) * part.clamp(0.0, 1.0))
    };

    let ridges_at = |x: f64| {
        hills.map(|((level, _), width, shift)| {
            level + 24.0 * libm::sin(x / width + shift) + 7.0 * libm::sin(2.7 * x / width)
        })
    };
    let ridges: Vec<_> = (0..PAINTED_SIZE.0).map(|x| ridges_at(x.into())).collect();

    let picture = RgbImage::from_fn(PAINTED_SIZE.0, PAINTED_SIZE.1, |x, y| {
        let rows = hills.iter().zip(ridges[x as usize]);
        let (x, y) = (f64::from(x), f64::from(y));
        let behind = mix(mix(sky, haze, y / 220.0), [255.0, 245.0, 200.0], 30.0 - libm::hypot(x - sun.0, y - sun.1));
        let color = rows
            .rfold(behind, |behind, (&((_, nearness), ..), ridge)| mix(behind, mix(haze, land, nearness), y - ridge));
        Rgb(color.map(|channel| channel as u8))
    });
    to_png(&picture).unwrap_or_default()
}
