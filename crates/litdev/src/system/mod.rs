//! Calling subs, events, the TextWindow, music, and odds and ends.

mod events;

use crate::library::Object;

pub fn objects() -> Vec<Object> {
    vec![events::LDEvents::OBJECT]
}
