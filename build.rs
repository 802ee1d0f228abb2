//! Gives the Windows programs their icon, manifest and stack.

#![allow(clippy::disallowed_methods, clippy::disallowed_macros, reason = "this is how a build script talks to cargo")]

use std::env::var;

/// As much as a main thread has elsewhere, since checking a program recurses. Windows gives 1 MB.
const STACK_BYTES: usize = 8 << 20;

fn main() {
    println!("cargo::rerun-if-changed=packaging");
    if var("CARGO_CFG_WINDOWS").is_err() {
        return;
    }
    let is_msvc = var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc");
    println!("cargo::rustc-link-arg={}{STACK_BYTES}", if is_msvc { "/STACK:" } else { "-Wl,--stack," });

    let mut resources = winresource::WindowsResource::new();
    resources.set_icon("packaging/sbrun.ico").set_manifest_file("packaging/sbrun.manifest");
    // A type check from another system needs no resource compiler. scripts/package sees that a download has them.
    if let Err(error) = resources.compile() {
        println!("cargo::warning=building without an icon and a manifest: {error}");
    }
}
