//! A message box with no program behind it.

use std::time::Duration;

use engine::world::graphics::Alert;
use messages::Catalogue;

use super::message_box::MessageBox;

/// Shows `text` until the user dismisses it. With no display, it does nothing.
pub fn alert(catalogue: &Catalogue, title: &str, text: &str) {
    let mut message_box =
        MessageBox::open(catalogue, &Alert { text: text.into(), title: title.into(), caller: Default::default() });
    while message_box.show().is_ok() && !message_box.is_dismissed() {
        std::thread::sleep(Duration::from_millis(15));
    }
}
