//! The examples and lessons that are built into the binary.

mod example;
mod grader;
mod lesson;
pub mod prose;

pub use example::{EXAMPLES, Example};
pub use grader::{Grading, Preview, Verdict};
pub use lesson::Lesson;
