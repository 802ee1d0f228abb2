//! Any bytes are decoded, checked, explained and indented, and a program with no mistake gets code.

#![no_main]

use engine::machine::compile;
use messages::Catalogue;
use syntax::format::format;
use syntax::source::{Source, decode};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(decoded) = decode(bytes) else { return };
    let source = Source::new("fuzz.sb", &decoded.text);
    let compiled = compile(&source);
    assert_eq!(compiled.code.is_none(), compiled.diagnostics.iter().any(|diagnostic| diagnostic.is_error()));
    Catalogue::english().render_all(&compiled.diagnostics, &source, false);
    for fix in compiled.diagnostics.iter().filter_map(|diagnostic| diagnostic.fix.as_ref()) {
        fix.apply(&decoded.text);
    }
    let indented = format(&decoded.text);
    assert_eq!(format(&indented), indented);
});
