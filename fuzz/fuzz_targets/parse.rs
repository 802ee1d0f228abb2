//! Any bytes are decoded, checked, explained and indented, and a program with no mistake gets code.

#![no_main]

use sbrun::internals::{Source, compile, decode, format, render_all};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(decoded) = decode(bytes) else { return };
    let source = Source::new("fuzz.sb", &decoded.text);
    let compiled = compile(&source);
    assert_eq!(compiled.code.is_none(), compiled.diagnostics.iter().any(|diagnostic| diagnostic.is_error()));
    render_all(&compiled.diagnostics, &source, false);
    for fix in compiled.diagnostics.iter().filter_map(|diagnostic| diagnostic.fix.as_ref()) {
        fix.apply(&decoded.text);
    }
    let indented = format(&decoded.text);
    assert_eq!(format(&indented), indented);
});
