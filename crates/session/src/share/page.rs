//! One HTML file that holds a program, its files, and just those parts of the player that it needs.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use engine::check::{Needs, check};
use engine::limits::MEGABYTE;
use engine::world::Compat;
use messages::{Catalogue, negotiate};
use serde::{Deserialize, Serialize};
use syntax::{Message, message};

use super::fill;
use crate::bundle::Bundle;
use crate::files::{FileSystem, cause};
use crate::hand_in;
use crate::language::Language;
use crate::load::{Conditions, LoadedProgram};

/// A phone must hold a page several times over while it unpacks it.
const MAX_ASSET_BYTES: usize = 50 * MEGABYTE;
/// The version of what a page and its player tell each other. `web/src/player/page.html` states it too.
const PLAYER_MARK: &str = "data-player=\"1\"";

/// What a page tells its player.
#[derive(Debug, Serialize, Deserialize)]
pub struct SharedProgram {
    pub name: String,
    pub text: String,
    /// In base 64, by their paths from the program's folder.
    files: BTreeMap<String, String>,
    pub seed: Option<u64>,
    pub is_classic: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub compat: Option<Compat>,
    /// The code and Fluent text of each language that it can speak. The first is for a reader who knows none of them.
    languages: Vec<(String, String)>,
}

impl SharedProgram {
    /// The language for someone who reads `preferred`.
    pub fn catalogue(&self, preferred: &[String]) -> Catalogue {
        let codes: Vec<_> = self.languages.iter().map(|(code, _)| code).collect();
        let best = self.languages.get(negotiate(preferred, &codes).unwrap_or_default());
        let (code, sentences) = best.cloned().unwrap_or_default();
        Catalogue::new(&code, vec![("player.ftl".to_owned(), sentences.into())])
    }

    /// Its pictures, sounds and other files.
    pub fn assets(&self) -> Option<Bundle> {
        let mut assets = Bundle::default();
        for (name, encoded) in &self.files {
            assets.add(name, &*STANDARD.decode(encoded).ok()?).ok()?;
        }
        Some(assets)
    }
}

/// The page of `program`. The player's parts are taken from the first of `player_folders` that has them.
pub fn page(
    files: &dyn FileSystem,
    player_folders: &[PathBuf],
    language: &Language,
    program: &LoadedProgram,
    conditions: &Conditions,
) -> Result<String, Message> {
    let text_of = |path: PathBuf| String::from_utf8(files.read(&path).ok()?).ok();
    let with_template = |folder: &PathBuf| Some((folder.clone(), text_of(folder.join("page.html"))?));
    let mut players = player_folders.iter().filter_map(with_template);
    let missing = || message!("share-without-player");
    let (folder, template) = players.find(|(_, template)| template.contains(PLAYER_MARK)).ok_or_else(missing)?;

    let needs = Needs::of(&check(program.code.source()));
    let (module, script) = player_files(&needs);
    let packed = |name: &str| {
        files.read(&folder.join(format!("{name}.bin"))).map(|bytes| STANDARD.encode(bytes)).map_err(|_| missing())
    };
    let mut parts = BTreeMap::from([("player.wasm".to_owned(), packed(module)?)]);
    let codecs = needs.reads_pictures.then(|| "codecs.wasm".to_owned());
    for name in codecs.into_iter().chain(needs.faces.iter().map(|face| face.file_name())) {
        parts.insert(name.clone(), packed(&name)?);
    }
    let title = program.path.file_stem().unwrap_or_default().to_string_lossy();
    let own = [
        ("title", html_escape::encode_safe(&title).into_owned()),
        ("program", script_data(&shared(files, language, program, conditions)?)),
        ("parts", script_data(&parts)),
        ("script", text_of(folder.join(script)).ok_or_else(missing)?),
    ];
    Ok(fill(&template, language.catalogue, &own))
}

/// The module that plays a program, and its script.
pub fn player_files(needs: &Needs) -> (&'static str, &'static str) {
    if needs.uses_extension { ("litdev_player.wasm", "litdev_page.js") } else { ("player.wasm", "page.js") }
}

/// Whether [`page`] wrote this file, in any release.
pub fn is_page(files: &dyn FileSystem, path: &Path) -> bool {
    let mut start = Vec::new();
    let read = files.open(path).and_then(|file| file.take(200).read_to_end(&mut start));
    read.is_ok() && String::from_utf8_lossy(&start).contains(" data-player=\"")
}

fn shared(
    files: &dyn FileSystem,
    language: &Language,
    program: &LoadedProgram,
    conditions: &Conditions,
) -> Result<SharedProgram, Message> {
    let (path, text) = (&*program.path, program.code.source().text());
    let assets = hand_in::read_assets(files, path, text);
    let assets = assets.map_err(|error| message!("share-assets-unreadable", cause = cause(&error)))?;
    if assets.bytes() > MAX_ASSET_BYTES {
        return Err(message!("share-too-large", megabytes = MAX_ASSET_BYTES / MEGABYTE));
    }
    let encode = |(name, bytes): (&Path, _)| (name.to_string_lossy().replace('\\', "/"), STANDARD.encode(bytes));
    Ok(SharedProgram {
        name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        text: text.to_owned(),
        files: assets.iter().map(encode).collect(),
        seed: conditions.seed,
        is_classic: conditions.is_classic,
        compat: conditions.compat,
        languages: spoken(language),
    })
}

/// A language that was chosen stands alone. Otherwise the page follows its reader's browser.
fn spoken(language: &Language) -> Vec<(String, String)> {
    let own = language.catalogue;
    let others = Catalogue::built_in().filter(|other| language.choice.is_none() && other.code() != own.code());
    // The player has English already.
    let sentences = |catalogue: &Catalogue| {
        if std::ptr::eq(catalogue, Catalogue::english()) { String::new() } else { catalogue.for_player() }
    };
    [own].into_iter().chain(others).map(|catalogue| (catalogue.code().to_owned(), sentences(catalogue))).collect()
}

/// JSON that can stand in a `<script>`, where only a `<` could end it.
pub fn script_data(data: &impl Serialize) -> String {
    serde_json::to_string(data).unwrap_or_default().replace('<', "\\u003c")
}
