//! Copies the fonts that we use out of the crates that hold them, into `fonts` in the build's own folder.
//!
//! Those crates would put all of their fonts into the program. `scripts/setup-web` reads the same folder.

#![allow(clippy::disallowed_methods, clippy::disallowed_macros, reason = "it runs while building")]

use std::path::PathBuf;
use std::{env, fs, io};

macro_rules! faces {
    (
        families { $($name:literal = $bytes:expr,)* }
        on_demand { $($other_name:literal = $other_bytes:expr => $characters:pat,)* }
    ) => {
        fn files() -> Vec<(&'static str, &'static [u8])> {
            vec![$(($name, $bytes),)* $(($other_name, $other_bytes),)*]
        }
    };
}
include!("src/face_list.rs");

fn noto(name: &str) -> &'static [u8] {
    mupdf_fonts_noto::find_by_name(name, false, false).expect(name).data
}

fn droid(name: &str) -> &'static [u8] {
    mupdf_fonts_droid::find_by_name(name, false, false).expect(name).data
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/face_list.rs");
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it")).join("fonts");
    fs::create_dir_all(&folder)?;
    files().into_iter().try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))
}
