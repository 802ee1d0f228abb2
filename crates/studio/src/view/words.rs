//! Puts messages into the window's language.

use egui::{Context, Id};
use messages::Catalogue;
use syntax::Message;

/// The catalogue travels with egui's context, as the theme does.
pub trait Wording {
    fn set_catalogue(&self, catalogue: &'static Catalogue);

    fn catalogue(&self) -> &'static Catalogue;

    fn word(&self, message: impl std::borrow::Borrow<Message>) -> String {
        self.catalogue().word(message.borrow())
    }
}

impl Wording for Context {
    fn set_catalogue(&self, catalogue: &'static Catalogue) {
        self.data_mut(|data| data.insert_temp(Id::NULL, catalogue));
    }

    fn catalogue(&self) -> &'static Catalogue {
        self.data(|data| data.get_temp(Id::NULL)).unwrap_or_else(Catalogue::english)
    }
}
