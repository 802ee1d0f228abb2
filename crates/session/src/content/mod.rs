//! The examples, lessons, pictures and sounds that are built into the binary.

mod example;
#[cfg(feature = "teaching")]
mod grader;
#[cfg(feature = "teaching")]
mod lesson;
#[cfg(feature = "teaching")]
mod media;
#[cfg(feature = "teaching")]
pub mod prose;

pub use example::{EXAMPLES, Example};
#[cfg(feature = "teaching")]
pub use grader::{Grade, Grading, Preview, Verdict};
#[cfg(feature = "teaching")]
pub use lesson::Lesson;
#[cfg(feature = "teaching")]
pub use media::{BuiltInMedia, MediaKind};

/// In English. A language's folder may replace any of their files.
pub(crate) static LESSONS: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/../../lessons");
