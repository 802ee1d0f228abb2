//! Runs Small Basic 1.2 programs.

mod check;
mod extract;
mod format;
mod host;
mod library;
mod limits;
mod paint;
mod render;
mod sound;
mod source;
mod syntax;
mod value;
mod world;
