//! The hosts that need an operating system, and the parts that they share.

mod association;
mod files;
pub mod hand_in;
pub mod headless;
mod interrupt;
pub mod live;
pub mod messenger;
mod network;
#[cfg(not(feature = "window"))]
mod no_desktop;
pub mod outside;
mod pipe;
#[cfg_attr(not(feature = "audio"), path = "no_speaker.rs")]
pub mod speaker;
mod stand_ins;
mod storage;
mod terminal;
pub mod text_place;

pub use association::associate;
pub use desktop::show_message;
#[cfg(not(feature = "window"))]
use no_desktop as desktop;
pub use storage::{full_path, has_ending, path_from, save_atomically, state_folder};

#[cfg(feature = "window")]
use super::desktop;
use super::{Answer, Effect, FileRequest, Host, PHOTO_ADDRESS, Request, file_name};
