//! `bindgen FOLDER MODULE...` writes each module's JavaScript, types and final WebAssembly into the folder.
//!
//! It gzips the WebAssembly too, about a twentieth smaller than Node.js can.

#![expect(clippy::disallowed_methods, reason = "a build tool reads its arguments and writes files")]

use std::fs;
use std::path::{Path, PathBuf};

use libdeflater::{CompressionLvl, Compressor};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args_os().skip(1).map(PathBuf::from);
    let folder = arguments.next().ok_or("usage: bindgen FOLDER MODULE...")?;
    for module in arguments {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(&module).web(true)?.typescript(true).omit_default_module_path(true);
        bindgen.remove_name_section(true).remove_producers_section(true).generate(&folder)?;
        gzip(&folder.join(format!("{}_bg.wasm", bindgen.stem()?)))?;
    }
    Ok(())
}

fn gzip(path: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let (plain, mut compressor) = (fs::read(path)?, Compressor::new(CompressionLvl::best()));
    let mut packed = vec![0; compressor.gzip_compress_bound(plain.len())];
    let length = compressor.gzip_compress(&plain, &mut packed)?;
    Ok(fs::write(path.with_added_extension("gz"), &packed[..length])?)
}
