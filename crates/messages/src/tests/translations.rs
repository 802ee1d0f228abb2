//! Holds each translation to the English, and tries files from outside.

use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use syntax::{Message, MessageArg, message};

use super::{entries, entries_of, source};
use crate::{Catalogue, built_in_files, language_code, negotiate, review};

fn french(source: &str) -> Catalogue {
    Catalogue::new("fr", vec![("fr.ftl".to_owned(), source.to_owned().into())])
}

fn built_in(code: &str) -> &'static Catalogue {
    Catalogue::built_in().find(|catalogue| catalogue.code() == code).unwrap()
}

fn reviewed(source: &str) -> Result<Vec<String>, String> {
    let word = |message: Message| Catalogue::english().word(&message);
    review(Path::new("fr.ftl"), source).map(|problems| problems.into_iter().map(word).collect()).map_err(word)
}

#[test]
fn each_translation_has_the_english_files_with_the_same_ids_and_arguments() {
    assert_eq!(Vec::from_iter(Catalogue::built_in().map(Catalogue::code)), ["en", "de", "es", "ja", "ru"]);
    let english = built_in_files("en");
    let mut faults = Vec::new();
    for catalogue in Catalogue::built_in().skip(1) {
        assert_eq!(catalogue.sources().count(), english.len(), "{}", catalogue.code());
        for (path, source) in &english {
            let (wanted, own) = (entries_of([&**source]), entries_of(catalogue.file(path)));
            let ids = wanted.keys().chain(own.keys().filter(|id| !wanted.contains_key(*id)));
            let differing = ids.filter(|id| wanted.get(*id) != own.get(*id));
            faults.extend(
                differing.map(|id| {
                    format!("{}/{path}: {id} has {:?} for {:?}", catalogue.code(), own.get(id), wanted.get(id))
                }),
            );
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_translation_keeps_the_choices_that_are_not_plurals() {
    let plurals = ["zero", "one", "two", "few", "many", "other"];
    let keys = |source: &str| {
        let keys = source.lines().filter_map(|line| Some(line.trim_start().strip_prefix('[')?.split_once(']')?.0));
        Vec::from_iter(keys.filter(|key| !plurals.contains(key) && key.parse::<u8>().is_err()).map(String::from))
    };
    assert!(Catalogue::english().sources().any(|source| !keys(source).is_empty()));
    for catalogue in Catalogue::built_in() {
        for (path, english) in Catalogue::english().files() {
            let own = keys(catalogue.file(path).unwrap());
            assert!(keys(english).iter().all(|key| own.contains(key)), "{}/{path}", catalogue.code());
        }
    }
}

#[test]
fn each_language_counts_by_its_own_rules() {
    let sizes =
        |code| [1, 2, 5, 11, 21, 22].map(|count| built_in(code).word(&message!("array-size", count))).join(", ");
    assert_eq!(sizes("ru"), "1 элемент, 2 элемента, 5 элементов, 11 элементов, 21 элемент, 22 элемента");
    assert_eq!(sizes("es"), "1 elemento, 2 elementos, 5 elementos, 11 elementos, 21 elementos, 22 elementos");
}

#[test]
fn a_sentence_that_is_missing_or_cannot_be_worded_is_english() {
    let catalogue = french("button-run = Lancer\nfix-add = Ajoute { $cdoe }");
    assert_eq!(catalogue.word(&message!("button-run")), "Lancer");
    assert_eq!(catalogue.word(&message!("fix-add", code = message!("button-run"))), "Add Lancer");
    // In French, nought is singular.
    assert_eq!(catalogue.word(&message!("array-size", count = 0)), "0 items");
    assert_eq!((catalogue.help("help-Turtle", "A turtle."), catalogue.name()), ("A turtle.".into(), "fr".into()));
}

#[test]
fn a_broken_file_is_named_with_its_line() {
    let deep = format!("a = {}", "{\n".repeat(100_000));
    for (source, line) in [
        ("a = A\n\nb B", 3),
        ("a = A\nb = { $x\nc = C", 2),
        ("a = { $n ->\n  [one] A\n}", 1),
        ("a = A\nb = { 99999999999999999999999 ->\n  [one] A\n *[other] B\n}", 2),
        ("a = { a }", 1),
        (&deep, 101),
    ] {
        assert_eq!(reviewed(source), Err(format!("I skipped fr.ftl, because I can't understand line {line}.")));
    }
}

#[test]
fn a_misspelled_argument_is_named_and_an_unknown_sentence_is_not() {
    let problems = reviewed("from-another-release = { $x }\nfix-add = Ajoute { $cdoe }").unwrap();
    assert_eq!(problems, ["I skipped line 2 of fr.ftl, because the English sentence has no $cdoe."]);
}

#[test]
fn a_shared_page_carries_all_that_it_can_say_and_little_else() {
    let speakers = [
        "engine/src/",
        "session/src/sandbox",
        "session/src/host",
        "session/src/files",
        "session/src/error",
        "session/src/share/words",
        "web/src/bin/player",
    ];
    let can_speak = |file: &str| {
        speakers.iter().any(|start| file.starts_with(&format!("crates/{start}"))) && !file.contains("/check/")
    };
    let carried = entries_of([&*built_in("de").for_player()]);
    let said =
        source::workspace().into_iter().filter(|(file, _)| can_speak(file)).flat_map(|(_, found)| found.messages);
    let missing: Vec<_> = said.map(|(id, _)| id).filter(|id| !carried.contains_key(id)).collect();
    assert_eq!(missing, [""; 0]);
    assert!(carried.len() < entries().len() / 3);
}

#[test]
fn the_best_language_is_chosen() {
    let available = ["en", "de", "es", "pt", "pt-BR"];
    let best = |wanted: &[&str]| negotiate(wanted, &available).map(|place| available[place]);
    assert_eq!(best(&["de-AT"]), Some("de"));
    assert_eq!(best(&["fr", "es_MX.UTF-8", "de"]), Some("es"));
    assert_eq!(best(&["en-GB", "de"]), Some("en"));
    assert_eq!([best(&["PT-br"]), best(&["pt-PT"])], [Some("pt-BR"), Some("pt")]);
    assert_eq!(best(&["fr", "", "und", "./de", "C"]), None);
    assert_eq!(["pt_br", "French", "../x", ""].map(language_code), [Some("pt-BR".into()), None, None, None]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_file_that_passes_review_words_anything(
        pieces in prop::collection::vec(prop::sample::select(vec![
            "\narray-size = ", "{ $count }", "{ $count ->\n", " [one] ", "\n *[other] ", "\n}", "{", "}", "é", "\"", "\\u", "1e99",
            "{ \"\\uD800\" }", "-term", "\n", "(", "#", "\r",
        ]), 0..12),
        count in any::<i64>(),
    ) {
        let source = format!("array-size = {}", pieces.concat());
        if reviewed(&source).is_ok() {
            let words = french(&source).word(&Message { id: "array-size", arguments: vec![("count", MessageArg::from(count))] });
            prop_assert!(!words.contains("$count"), "{words}");
        }
    }
}
