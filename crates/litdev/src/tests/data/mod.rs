//! What the recorded cases leave out.

mod collections;
mod numbers;
mod texts;
