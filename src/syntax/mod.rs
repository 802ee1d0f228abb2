//! From text to a tree. Parsing always yields a tree, along with the mistakes it met.
//!
//! Nothing here knows the library.

pub mod tree;
