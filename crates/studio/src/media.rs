//! Adds pictures and sounds to a program, with the line that uses each.
