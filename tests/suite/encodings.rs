//! Files that are not UTF-8 are read rightly, or with a word about their encoding, and never damaged.

use std::fs;

use crate::folder::{Folder, finish, project};

/// "Привет, мир!" in Windows-1251.
const GREETING: &[u8] = b"\xCF\xF0\xE8\xE2\xE5\xF2, \xEC\xE8\xF0!";

fn samples() -> Folder {
    let folder = Folder::with(&[]);
    for entry in project("tests/suite/encodings").read_dir().unwrap().flatten() {
        folder.write(entry.file_name().to_str().unwrap(), fs::read(entry.path()).unwrap());
    }
    folder
}

fn bytes(folder: &Folder, name: &str) -> Vec<u8> {
    fs::read(folder.path(name)).unwrap()
}

#[test]
fn format_changes_only_the_indentation() {
    let folder = samples();
    let name = "format-gbk.sb";
    let before = bytes(&folder, name);
    let indent = |line: &[u8]| {
        [if line.starts_with(b"If") || line.starts_with(b"EndIf") { &b""[..] } else { b"  " }, line].concat()
    };
    folder.run(&["format", name]).prints("");
    assert_eq!(
        bytes(&folder, name),
        before.split_inclusive(|&byte| byte == b'\n').flat_map(indent).collect::<Vec<_>>()
    );
}

#[test]
fn format_refuses_a_file_that_it_would_damage() {
    let (folder, name) = (samples(), "format-stray-byte.sb");
    let damaged = bytes(&folder, name);
    folder.run(&["format", "--check", name]).says(1, "not indented");
    folder
        .run(&["format", name])
        .says(2, "I left format-stray-byte.sb as it is. Some bytes in this file make no sense");
    assert_eq!(bytes(&folder, name), damaged);
}

#[test]
fn programs_and_pages_in_other_code_pages_are_read() {
    let folder = samples();
    folder.run(&["cp1251.sb"]).prints("Привет, мир!\n").says(0, "windows-1251");
    folder.run(&["gbk.sb"]).prints("你好，世界\n");
    assert!(folder.run(&["extract", "declared-1251.html"]).out.starts_with("x = \"Привет\"\n"));
    // Four bytes are too few to guess from, so this one may have a mistake, but not an unexplained one.
    for command in [&["gbk-name.sb"][..], &["check", "gbk-name.sb"]] {
        let done = folder.run(command);
        assert!(done.err.contains("I guessed its encoding"), "{done:?}");
    }
}

#[test]
fn scripts_word_lists_and_input_in_other_code_pages_are_read() {
    let program = "TextWindow.Write(Dictionary.GetDefinition(\"hello\"))";
    let folder =
        Folder::with(&[("words.sb", program), ("echo.sb", "TextWindow.Write(TextWindow.Read() + TextWindow.Read())")]);
    folder.write("Dictionary/English.txt", [b"hello = ", GREETING].concat());
    folder.write("a.replay", [b"expect output \"", GREETING, b"\""].concat());
    let done = folder.run(&["words.sb", "--replay", "a.replay"]);
    done.prints("Привет, мир!")
        .says(0, "English.txt: This file is not saved as Unicode")
        .says(0, "a.replay: This file");
    finish(folder.sbrun(&["echo.sb"]).write_stdin([GREETING, b"\r\n\xFF"].concat())).prints("Привет, мир!я");
}

#[test]
fn a_changed_data_file_keeps_its_encoding() {
    let folder = samples();
    folder.run(&["rewrite.sb"]).prints("Привет\n");
    assert_eq!(bytes(&folder, "s.txt"), [&GREETING[..6], b"\r\n10\r\n"].concat());
    assert_eq!(folder.run(&["append.sb"]).prints("Müller|Zoë\nMüller|Zoë\n").err, "");
    assert_eq!(bytes(&folder, "ansi.txt"), b"M\xFCller\r\nZo\xEB\r\n");
    let wide: Vec<_> = "\u{FEFF}Müller\r\nZoë\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(bytes(&folder, "wide.txt"), wide);
}
