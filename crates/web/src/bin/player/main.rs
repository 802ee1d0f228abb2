//! The module that plays one program in a page. It draws into memory, and the page shows that.

mod input;
mod replay;
mod run;
mod view;

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use engine::world::Setup;
use engine::world::clock::Pace;
use messages::Catalogue;
use paint::Face;
use run::Run;
use session::RunError;
use session::files::{FileSystem, FileTree, MemoryFileSystem};
use session::host::{DiagnosticSink, SessionHost};
use session::load::{Conditions, LoadedProgram};
use session::sandbox::Access;
use session::share::SharedProgram;
use syntax::message;
use syntax::source::Source;
use wasm_bindgen::prelude::*;
use web::clock;
use web::network::{BrowserNetwork, PageNetwork};
use web::speaker::{BrowserSpeaker, PageSpeaker};

const FOLDER: &str = "/program";

/// A program with its files, which outlast each run of it.
#[wasm_bindgen]
pub struct Program {
    loaded: LoadedProgram,
    catalogue: Rc<Catalogue>,
    conditions: Conditions,
}

#[wasm_bindgen]
impl Program {
    /// `languages` are those that the browser prefers. It fails with a sentence.
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str, languages: Vec<String>) -> Result<Self, String> {
        let damaged_in = |catalogue: &Catalogue| catalogue.word(&message!("page-damaged"));
        let shared: SharedProgram = serde_json::from_str(json).map_err(|_| damaged_in(Catalogue::english()))?;
        let catalogue = Rc::new(shared.catalogue(&languages));
        let damaged = || damaged_in(&catalogue);
        let (files, path) = (MemoryFileSystem::default(), Path::new(FOLDER).join(&shared.name));
        let assets = shared.assets().ok_or_else(damaged)?;
        let made = files.create_folders(Path::new(FOLDER)).and_then(|()| assets.write_to(&files, Path::new(FOLDER)));
        made.and_then(|()| files.write_if_missing(&path, shared.text.as_bytes())).map_err(|_| damaged())?;
        let source = Source::new(&shared.name, &shared.text);
        let loaded = LoadedProgram::compile(Arc::new(files), &source, &path)
            .map_err(|mistakes| view::explain(&catalogue, &RunError::Mistakes(source, mistakes)))?;
        // The page asks before it lets anything through.
        let access = Access { network: true, ..Access::default() };
        Ok(Self {
            loaded,
            catalogue,
            conditions: Conditions {
                seed: shared.seed,
                is_classic: shared.is_classic,
                compat: shared.compat,
                access,
                max_steps: None,
            },
        })
    }

    /// As JSON, the page's own words in its reader's language.
    pub fn words(&self) -> String {
        session::share::page_words(&self.catalogue).to_string()
    }

    /// As JSON, the keys that it names, each with what its button should say.
    pub fn keys(&self) -> String {
        view::keys(self.loaded.code.source())
    }

    pub fn start(&self, speaker: PageSpeaker, network: PageNetwork) -> Run {
        let setup =
            Setup { seed: clock::random() >> 32, start: clock::local_time(), pace: Pace::FULL, ..Setup::default() };
        let io = self.loaded.sandbox(&self.conditions).with_network(Box::new(BrowserNetwork(network)));
        let host = SessionHost::new(io, DiagnosticSink::without_hints(), Some(Box::new(BrowserSpeaker(speaker))));
        let host = host.in_language(self.catalogue.clone());
        Run::new(self.loaded.machine(setup, &self.conditions), host, self.catalogue.clone())
    }
}

/// The files of the fonts for emoji and for scripts that a browser may have none for.
#[wasm_bindgen(js_name = scriptFontFiles)]
pub fn script_font_files() -> Vec<String> {
    Face::all().filter(|face| face.is_on_demand()).map(Face::file_name).collect()
}

fn main() {}
