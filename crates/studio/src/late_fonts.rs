//! In a browser, some fonts come only when they are needed. A program waits for its own, to draw what it would anywhere.

use std::collections::BTreeSet;

use engine::check::{Needs, check};
use paint::Face;
use session::share::player_files;
use syntax::{Message, message};

use crate::Studio;

impl Studio {
    /// Asks for the fonts of the program in view.
    pub(super) fn await_fonts(&mut self) {
        self.awaited_faces = self.faces_to_fetch();
        self.awaited_faces.iter().for_each(|&face| self.platform.request_font(face));
    }

    /// Whether the run must stand still, which it says.
    pub(super) fn awaits_fonts(&mut self) -> bool {
        if self.awaited_faces.is_empty() {
            return false;
        }
        let (browser, is_running) = (self.platform.browser(), self.run.as_ref().is_some_and(|run| !run.is_over()));
        self.awaited_faces.retain(|&face| is_running && browser.is_some_and(|browser| browser.is_fetching(face)));
        let (notice, is_waiting) = (message!("font-under-way"), !self.awaited_faces.is_empty());
        self.notices.retain(|shown| *shown != notice);
        self.notices.extend(is_waiting.then_some(notice));
        is_waiting
    }

    /// Fetches the player and the fonts of the program in view on the spot, since its page must hold them.
    pub(super) fn fetch_page_parts(&self) -> Result<(), Message> {
        let module = || player_files(&Needs::of(&check(&self.document().source()))).0;
        if self.platform.browser().is_some_and(|browser| !browser.fetch_player(module())) {
            return Err(message!("share-player-not-fetched"));
        }
        let are_here = self.faces_to_fetch().iter().all(|face| !face.bytes().is_empty());
        if are_here { Ok(()) } else { Err(message!("page-font-failed")) }
    }

    fn faces_to_fetch(&self) -> BTreeSet<Face> {
        if self.is_in_browser() { Needs::of(&check(&self.document().source())).faces } else { BTreeSet::new() }
    }
}
