//! The hosts that need an operating system, and the parts that they share.

mod files;
pub mod hand_in;
pub mod headless;
mod network;
mod offline_services;
pub mod pipe;
pub mod sandboxed_io;
pub mod sink;
#[cfg_attr(not(feature = "audio"), path = "no_speaker.rs")]
pub mod speaker;
mod storage;

use engine::host::{Answer, Effect, FileRequest, Host, PHOTO_ADDRESS, Request, file_name};
pub use storage::{full_path, has_ending, path_from, save_atomically, state_folder};
