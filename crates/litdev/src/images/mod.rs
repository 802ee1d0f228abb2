//! Editing pictures.

mod colors;
mod effects;
mod files;
mod geometry;
mod object;
mod store;
mod tables;
mod working;

pub use files::save;

use crate::library::Object;

pub fn objects() -> Vec<Object> {
    vec![object::LDImage::OBJECT]
}
