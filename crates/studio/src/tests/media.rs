//! Pictures and sounds.
