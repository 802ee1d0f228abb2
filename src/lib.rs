//! Runs Small Basic 1.2 programs.

mod source;
mod syntax;
