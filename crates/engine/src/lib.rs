//! Checks and runs a Small Basic program, and draws what it shows. It never touches a system.
//!
//! Each module uses only those before it: `limits`, `value`, `sound`, `host`, `world`, `library`,
//! `check`, `machine`, `render`.

pub mod check;
pub mod host;
pub mod library;
pub mod limits;
pub mod machine;
pub mod render;
pub mod sound;
#[cfg(test)]
mod testing;
pub mod value;
pub mod world;
