//! The editor's services take any text and any offset.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: (u8, &str)| {
    litdev::install();
    let (share, text) = input;
    let (offset, outline) = (text.len() * usize::from(share) / 250, ide::outline(text));
    drop(ide::complete(text, offset, &outline, true));
    let _ = ide::hover(text, offset);
    assert_eq!(ide::highlight(text).into_iter().map(|(_, part)| part).collect::<String>(), text);
});
