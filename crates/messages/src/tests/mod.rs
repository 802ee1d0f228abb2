//! Holds the catalogue and the code to each other.

mod source;
mod translations;

use std::collections::{BTreeMap, BTreeSet};

use syntax::{Message, message};

use crate::Catalogue;
use crate::sentences::sentences;

/// Each id in these Fluent files, with the names of the arguments that its words use.
fn entries_of<'a>(sources: impl IntoIterator<Item = &'a str>) -> BTreeMap<String, BTreeSet<String>> {
    let mut entries = BTreeMap::new();
    for source in sources {
        for sentence in sentences(source).unwrap_or_else(|line| panic!("{:?}", source.lines().nth(line - 1))) {
            let arguments = sentence.arguments.into_iter().map(String::from).collect();
            assert!(entries.insert(sentence.id.to_owned(), arguments).is_none(), "{} is there twice", sentence.id);
        }
    }
    entries
}

fn entries() -> BTreeMap<String, BTreeSet<String>> {
    entries_of(Catalogue::english().sources())
}

#[test]
fn the_code_and_the_catalogue_have_the_same_messages_with_the_same_arguments() {
    let (entries, mut faults) = (entries(), Vec::new());
    let mut unused: BTreeSet<&String> = entries.keys().collect();
    for (file, findings) in source::workspace() {
        for (id, given) in findings.messages {
            unused.remove(&id);
            match entries.get(&id) {
                None => faults.push(format!("{file}: {id} is not in the catalogue")),
                Some(used) if *used != given => {
                    faults.push(format!("{file}: {id} uses {used:?} but is given {given:?}"))
                }
                Some(_) => {}
            }
        }
    }
    faults.extend(unused.iter().map(|id| format!("nothing says {id}")));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// English that stays in the code: the start of its file's path, and a part of the literal.
const UNTRANSLATED: &[(&str, &str)] = &[
    // A program can read these, or they are its own output, so they are the same in every language.
    ("crates/engine/src/library/dictionary.rs", "I need a word list"),
    ("crates/engine/src/library/text_window.rs", "Press any key"),
    ("crates/litdev/src/", ""),
    ("crates/session/src/sandbox/", "That did not work"),
    ("crates/session/src/sandbox/", "the file is"),
    ("crates/session/src/sandbox/", "the network is not allowed"),
    ("crates/session/src/sandbox/", "the path is empty"),
    ("crates/session/src/sandbox/", "the program may not use"),
    ("crates/session/src/sandbox/", "there is no such file"),
    // A font's name.
    ("crates/paint/src/font.rs", "ms ui gothic"),
    // AppleScript.
    ("crates/desktop/src/association.rs", "quoted form of"),
    ("crates/desktop/src/association.rs", "on open"),
];

/// Whether a literal has plain words in a row, and is not Small Basic.
fn is_english(literal: &str) -> bool {
    let words: Vec<&str> = literal.split(' ').map(|word| word.trim_end_matches(['.', ',', ':', '?', '!'])).collect();
    let is_word =
        |word: &str| !word.is_empty() && word.chars().all(|letter| letter.is_ascii_alphabetic() || letter == '\'');
    let is_small = |word: &str| is_word(word) && !word.contains(char::is_uppercase);
    let starts_sentence = |pair: &[&str]| is_word(pair[0]) && !is_small(pair[0]) && is_small(pair[1]);
    let has_phrase =
        words.windows(2).any(starts_sentence) || words.windows(3).any(|run| run.iter().all(|word| is_small(word)));
    has_phrase && !syntax::parse(literal).1.is_empty()
}

#[test]
fn no_sentence_is_left_in_the_code() {
    let mut left = Vec::new();
    for (file, findings) in source::workspace() {
        let sentences = findings.literals.iter().filter(|literal| is_english(literal));
        let is_allowed = |sentence: &str| {
            UNTRANSLATED.iter().any(|(start, part)| file.starts_with(start) && sentence.contains(part))
        };
        left.extend(sentences.filter(|sentence| !is_allowed(sentence)).map(|sentence| format!("{file}: {sentence}")));
    }
    assert!(left.is_empty(), "{}", left.join("\n"));
}

#[test]
fn english_is_told_from_code() {
    assert!(["Save it", "I can't open {}.", "{name}: the disk is full"].into_iter().all(is_english));
    assert!(!["For i = 1 To 4\nEndFor", "Small Basic", "expect output", "{} = {}"].into_iter().any(is_english));
}

#[test]
fn the_scan_sees_messages_and_literals_but_not_tests_or_comments() {
    let findings = source::scan(
        r#"
        /// Some help.
        #[error("An error.")]
        fn f() { say(syntax::message!("outer", a, b = g(1, message!("inner"), "Left in."),)); x.expect("For us.") }
        #[cfg(test)]
        mod tests { const A: &str = "A test."; }
        const B: &str = "After the tests.";"#,
    );
    assert_eq!(findings.messages, [("outer".into(), ["a".into(), "b".into()].into()), ("inner".into(), [].into())]);
    assert_eq!(findings.literals, ["An error.", "Left in.", "After the tests."]);
}

#[test]
fn the_pseudo_language_changes_every_word_but_no_argument() {
    for (id, names) in entries() {
        let arguments = names.into_iter().map(|name| (&*name.leak(), 2.into())).collect();
        let words = Catalogue::pseudo().word(&Message { id: id.leak(), arguments });
        assert!(!words.is_empty() && !words.contains(|letter: char| letter.is_ascii_alphabetic()), "{words}");
    }
    assert_eq!(Catalogue::pseudo().word(&message!("fix-add", code = "Then")), "Áðð Then");
}

#[test]
fn plurals_lists_and_long_numbers_are_worded() {
    let word = |message| Catalogue::english().word(&message);
    assert_eq!([1, 2].map(|count| word(message!("array-size", count))), ["1 item", "2 items"]);
    assert_eq!(word(message!("verbatim", text = vec!["a", "{ b }"])), "a, { b }");
    assert_eq!(word(message!("verbatim", text = u64::MAX)), u64::MAX.to_string());
}
