//! What a browser gives the studio.

use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDateTime;
use messages::Catalogue;
use paint::Face;
use session::files::{FileSystem, MemoryFileSystem};
use session::host::Speaker;
use session::sandbox::Network;
use session::share::page_words;
use studio::{Browser, Platform, UploadKind};
use wasm_bindgen::prelude::*;
use web::clock;
use web::network::{BrowserNetwork, PageNetwork};
use web::speaker::{BrowserSpeaker, PageSpeaker};

use crate::late_parts::LateParts;
use crate::mirror::{HOME, PLAYER};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "import('#src/studio/page').Page")]
    pub type Page;
    #[wasm_bindgen(method)]
    fn lock(this: &Page, path: &str) -> bool;
    #[wasm_bindgen(method)]
    fn speaker(this: &Page) -> PageSpeaker;
    #[wasm_bindgen(method)]
    fn network(this: &Page) -> PageNetwork;
    #[wasm_bindgen(method)]
    fn site(this: &Page) -> String;
    #[wasm_bindgen(method, js_name = askForUpload)]
    fn ask_for_upload(this: &Page, kind: &str);
    #[wasm_bindgen(method)]
    fn download(this: &Page, name: &str, bytes: &[u8]);
    #[wasm_bindgen(method, js_name = showLink)]
    fn show_link(this: &Page, link: &str);
    #[wasm_bindgen(method)]
    fn languages(this: &Page) -> Vec<String>;
    #[wasm_bindgen(method)]
    fn speak(this: &Page, words: &str);
}

pub struct WebPlatform {
    pub files: MemoryFileSystem,
    pub page: Page,
    pub late_parts: LateParts,
}

impl Platform for WebPlatform {
    fn files(&self) -> Arc<dyn FileSystem> {
        Arc::new(self.files.clone())
    }

    fn documents_folder(&self) -> PathBuf {
        HOME.into()
    }

    /// The page holds each lock until it closes.
    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>> {
        if self.page.lock(&path.to_string_lossy()) { Ok(Box::new(())) } else { Err(io::ErrorKind::WouldBlock.into()) }
    }

    fn stopwatch(&self) -> Duration {
        clock::stopwatch()
    }

    fn local_time(&self) -> NaiveDateTime {
        clock::local_time()
    }

    fn random(&self) -> u64 {
        clock::random()
    }

    fn speaker(&self) -> Option<Box<dyn Speaker>> {
        Some(Box::new(BrowserSpeaker(self.page.speaker())))
    }

    fn network(&self) -> Option<Box<dyn Network>> {
        Some(Box::new(BrowserNetwork(self.page.network())))
    }

    fn request_font(&self, face: Face) {
        if !face.is_installed() {
            self.late_parts.request(&face.file_name());
        }
    }

    fn preferred_languages(&self) -> Vec<String> {
        self.page.languages()
    }

    fn player_folders(&self) -> Vec<PathBuf> {
        vec![PLAYER.into()]
    }

    fn site(&self) -> Option<String> {
        Some(self.page.site())
    }

    fn browser(&self) -> Option<&dyn Browser> {
        Some(self)
    }
}

impl Browser for WebPlatform {
    fn ask_for_upload(&self, kind: UploadKind) {
        self.page.ask_for_upload(match kind {
            UploadKind::Programs => "programs",
            UploadKind::Assets => "assets",
            UploadKind::Folder => "folder",
        });
    }

    fn download(&self, name: &str, bytes: &[u8]) {
        self.page.download(name, bytes);
    }

    fn show_link(&self, link: &str) {
        self.page.show_link(link);
    }

    fn is_fetching(&self, face: Face) -> bool {
        self.late_parts.is_under_way(&face.file_name())
    }

    fn fetch_player(&self, module: &str) -> bool {
        crate::late_parts::fetch_player(module).is_some()
    }

    fn speak(&self, catalogue: &Catalogue) {
        self.page.speak(&page_words(catalogue).to_string());
    }
}
