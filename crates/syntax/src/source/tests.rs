//! Files as people save them.

use encoding_rs::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Decoded, LineEnding, MAX_SOURCE_BYTES, NotText, decode, decode_text};

fn writing(words: &str) -> String {
    format!("TextWindow.WriteLine(\"{words}\")\r\n")
}

fn warning(decoded: &Decoded) -> Option<&'static str> {
    decoded.encoding.warning().map(|warning| warning.id)
}

#[test]
fn unicode_and_western_files_are_read_without_a_word_and_saved_as_they_were() {
    for line_ending in [LineEnding::Lf, LineEnding::CrLf, LineEnding::Cr] {
        let text = line_ending.apply("größe = \"5 €\"\nTextWindow.WriteLine(größe)\n");
        let mut files = vec![WINDOWS_1252.encode(&text).0.into_owned()];
        for form in [text.clone(), format!("\u{FEFF}{text}")] {
            files.push(form.encode_utf16().flat_map(u16::to_le_bytes).collect());
            files.push(form.encode_utf16().flat_map(u16::to_be_bytes).collect());
            files.push(form.into_bytes());
        }
        for bytes in files {
            let decoded = decode(&bytes).unwrap();
            assert_eq!((&decoded.text, decoded.line_ending, warning(&decoded)), (&text, line_ending, None));
            assert_eq!(decoded.encoding.write(&text), Ok(bytes));
        }
    }
}

#[test]
fn one_western_sign_is_not_taken_for_a_foreign_letter() {
    for words in ["£5", "©2010", "¡Hola!", "«oui»", "naïve", "così", "ø", "±", "20°C", "“café”", "Müller", "œuf"]
    {
        assert_eq!(decode_text(&WINDOWS_1252.encode(&writing(words)).0), writing(words));
    }
}

#[test]
fn other_scripts_are_read_rightly_and_saved_as_they_were() {
    for (charset, words) in [
        (WINDOWS_1251, "Привет, мир!"),
        (WINDOWS_1253, "Γειά σου κόσμε"),
        (WINDOWS_1255, "שלום עולם"),
        (WINDOWS_1256, "مرحبا بالعالم"),
        (WINDOWS_874, "สวัสดีชาวโลก"),
        (GBK, "你好，世界"),
        (BIG5, "你好，世界"),
        (SHIFT_JIS, "こんにちは"),
        (EUC_KR, "안녕하세요"),
    ] {
        let bytes = charset.encode(&writing(words)).0.into_owned();
        let decoded = decode(&bytes).unwrap();
        assert_eq!(decoded.text, writing(words));
        assert_eq!(decoded.encoding.write(&decoded.text), Ok(bytes));
    }
}

#[test]
fn a_file_that_may_be_misread_says_so_and_is_not_converted() {
    let (polish, turkish) = (writing("Cześć, świecie"), writing("Günaydın, nasılsın"));
    for bytes in [&*WINDOWS_1250.encode(&polish).0, &WINDOWS_1254.encode(&turkish).0] {
        let decoded = decode(bytes).unwrap();
        assert_eq!(warning(&decoded), Some("encoding-guessed"));
        assert_eq!(decoded.encoding.write(&decoded.text).as_deref(), Ok(bytes));
        assert_eq!(decoded.encoding.write(&(decoded.text + "😀")).unwrap_err().id, "encoding-cannot-hold");
    }
}

#[test]
fn a_western_file_moves_to_utf8_rather_than_lose_a_character() {
    let western = Decoded::new(b"M\xFCller").encoding;
    for text in ["x = \"日本\"", "x = \"Ã©\""] {
        assert_eq!(decode_text(&western.write(text).unwrap()), text);
    }
}

#[test]
fn a_damaged_file_is_read_but_never_written() {
    for (bytes, text) in
        [(&b"\xEF\xBB\xBF\xC3\xA4\xFF"[..], "ä\u{FFFD}"), (b"' caf\xE9\nGr\xC3\xBC\xC3\x9Fe", "' caf\u{FFFD}\nGrüße")]
    {
        let decoded = decode(bytes).unwrap();
        assert_eq!((decoded.text.as_str(), warning(&decoded)), (text, Some("encoding-damaged")));
        assert_eq!(decoded.encoding.write("x = 1").unwrap_err().id, "encoding-would-lose-bytes");
    }
}

#[test]
fn other_kinds_of_file_are_named() {
    let files: [(&[u8], NotText); 8] = [
        (b"PK\x03\x04\x14\0word/document.xml", NotText::Word),
        (b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", NotText::Word),
        (b"PK\x03\x04\x14\0game.sb", NotText::Zip),
        (b"{\\rtf1\\ansi x = 1}", NotText::RichText),
        (b"%PDF-1.7\n", NotText::Pdf),
        (b"MZ\x90\0\x03\0", NotText::Executable),
        (b"\x89PNG\r\n\x1A\n", NotText::Picture),
        (b"\x01\x02\x83\0\x05\x06", NotText::Binary),
    ];
    for (bytes, kind) in files {
        assert_eq!(decode(bytes), Err(kind));
    }
    assert_eq!(decode(&vec![b' '; MAX_SOURCE_BYTES + 1]), Err(NotText::TooBig));
}

#[test]
fn programs_that_only_resemble_other_files_are_read() {
    for text in ["MZ = 1\n", "BMI = 20\n", "x = 1\0\x01\x02\x03\x04\x05\ny = x\n", "x = 1\n\0\0\0\0\0\0\0\0", ""] {
        assert_eq!(decode(text.as_bytes()).map(|decoded| decoded.text).as_deref(), Ok(text));
    }
}

proptest! {
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn saving_unchanged_text_keeps_every_byte_or_is_refused(
        mark in prop::sample::select(vec![&b""[..], b"", b"", b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF"]),
        rest in prop::collection::vec(prop_oneof![32..127_u8, any::<u8>()], 0..24),
    ) {
        let bytes = [mark, &rest].concat();
        let decoded = Decoded::new(&bytes);
        prop_assert_eq!(decoded.encoding.write(&decoded.text).ok(), decoded.encoding.is_exact().then_some(bytes));
    }
}
