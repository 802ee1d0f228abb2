//! Tests that run the `sbrun` command.

mod desktop;
