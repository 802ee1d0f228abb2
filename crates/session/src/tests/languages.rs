//! Languages' folders as teachers save them.

use syntax::message;

use crate::files::{FileSystem, MemoryFileSystem};
use crate::language::{Language, copy_out};
use crate::testing::{folder_with, path, worded};

const WORDS: &str = "# Перевод\nbutton-run = Запустити програму\narray-size =\n    { $count ->\n        [few] { $count } елементи\n       *[many] { $count } елементів\n    }\n";

fn ukrainian(files: &MemoryFileSystem) -> Language {
    Language::find(files, path("uk").to_str(), &[])
}

fn problems(language: &Language) -> String {
    language.problems.iter().map(worded).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_file_gives_the_same_words_however_it_was_saved() {
    let utf16 = |text: &str| Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes));
    let windows = WORDS.replace('\n', "\r\n");
    for (name, bytes) in [
        ("uk/a.ftl", WORDS.as_bytes()),
        ("uk/A.FTL", format!("\u{feff}{windows}").as_bytes()),
        ("uk/a.ftl.txt", WORDS.as_bytes()),
        ("uk/a.ftl", &utf16(&windows)),
        ("uk/a.ftl", WORDS.replace('\n', "\r").as_bytes()),
        ("uk/a.ftl", WORDS.replace("    ", "\t").as_bytes()),
        ("uk/a.ftl", &encoding_rs::WINDOWS_1251.encode(&windows).0),
    ] {
        let catalogue = ukrainian(&folder_with(&[(name, bytes), ("uk/._a.ftl", b"\0\x05")])).catalogue;
        let words = [message!("button-run"), message!("array-size", count = 23), message!("button-stop")];
        assert_eq!(
            words.map(|message| catalogue.word(&message)),
            ["Запустити програму", "23 елементи", "Stop"],
            "{bytes:?}"
        );
    }
}

#[test]
fn broken_and_huge_files_are_named_and_the_rest_is_used() {
    let language = ukrainian(&folder_with(&[
        ("uk/a.ftl", b"button-stop = Stii\n}"),
        ("uk/b.ftl", WORDS.as_bytes()),
        ("uk/lessons/01-hello/check.replay", b"wait idle\nexplain"),
        ("uk/z.ftl", &vec![b'\n'; 5 << 20]),
    ]));
    let said = problems(&language);
    let causes = [
        "a.ftl, because I can't understand line 2.",
        "check.replay, because I can't understand line 2.",
        "z.ftl: it is larger than the limit of 4 MB.",
    ];
    assert!(said.lines().count() == 3 && causes.iter().all(|cause| said.contains(cause)), "{said}");
    assert_eq!(Vec::from_iter(language.catalogue.files().iter().map(|(name, _)| name)), ["b.ftl"]);
}

#[test]
fn a_folder_that_is_misnamed_or_empty_is_not_chosen() {
    let files = folder_with(&[("Ukrainian/a.ftl", WORDS.as_bytes()), ("uk/notes.txt", b"")]);
    for (name, cause) in [("Ukrainian", "Ukrainian is not a language's code."), ("uk", "holds no .ftl file")] {
        let language = Language::find(&files, path(name).to_str(), &["de".to_owned()]);
        assert!(problems(&language).contains(cause), "{}", problems(&language));
        assert_eq!((language.catalogue.code(), language.choice), ("de", None));
    }
}

#[test]
fn a_copy_of_each_language_is_read_with_no_complaint() {
    for code in ["en", "de", "es", "ja", "ru", "es-MX", "fr"] {
        let files = folder_with(&[]);
        let folder = copy_out(&files, code, &path("")).unwrap();
        let copy = Language::find(&files, folder.to_str(), &[]);
        let original = Language::find(&files, None, &[code.to_owned()]).catalogue;
        assert_eq!((problems(&copy), copy.catalogue.code()), (String::new(), code));
        assert_eq!(copy.catalogue.word(&message!("button-run")), original.word(&message!("button-run")));
    }
}

#[test]
fn reading_an_unchanged_folder_again_takes_no_more_memory() {
    let files = folder_with(&[("uk/a.ftl", WORDS.as_bytes())]);
    let first = ukrainian(&files);
    let again = || first.change(&files, first.choice.as_deref(), &[]).catalogue;
    assert!(std::ptr::eq(again(), first.catalogue));
    files.save(&path("uk/a.ftl"), b"button-run = Pusk").unwrap();
    assert_eq!(again().word(&message!("button-run")), "Pusk");
}
