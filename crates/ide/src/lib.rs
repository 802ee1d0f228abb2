//! Completion, help and highlighting, from a text and an offset.
