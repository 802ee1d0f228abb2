//! `bindgen FOLDER MODULE...` writes each module's JavaScript, types and final WebAssembly into the folder.

use wasm_bindgen_cli_support::Bindgen;

#[expect(clippy::disallowed_methods, reason = "a build tool reads its arguments")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let folder = arguments.next().ok_or("usage: bindgen FOLDER MODULE...")?;
    for module in arguments {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(module).web(true)?.typescript(true).omit_default_module_path(true);
        bindgen.remove_name_section(true).remove_producers_section(true).generate(&folder)?;
    }
    Ok(())
}
