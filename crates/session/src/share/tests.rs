//! Links and pages, made from files in memory.

use std::collections::BTreeMap;
use std::sync::Arc;

use messages::Catalogue;
use paint::Face;
use proptest::prelude::*;
use proptest::sample::Index;
use syntax::Message;
use syntax::source::Source;

use super::{Link, SharedProgram, fill, page, page_words};
use crate::files::{FileSystem, FileTree, MemoryFileSystem};
use crate::language::Language;
use crate::load::{Conditions, LoadedProgram};
use crate::testing::{bundle_of, folder_with, path, seeded};

const TEMPLATE: &str = include_str!("../../../../web/src/player/page.html");
/// Links like it have been sent, so never change it.
const RECORDED_LINK: &str = "zip=UEsDBBQAAAgIAAAAIQDNY_IZHQAAABsAAAAIAAAAQ2Fmw6kuc2ILSa0oCc_MS8kv1wsvyixJ9cnMS9VQ8shU0uQCAFBLAwQUAAAACAAAACEAlZa7hwYAAAAEAAAACwAAAGFydC9jYXQucG5nY2D89x8AUEsBAhQDFAAACAgAAAAhAM1j8hkdAAAAGwAAAAgAAAAAAAAAAAAAAKSBAAAAAENhZsOpLnNiUEsBAhQDFAAAAAgAAAAhAJWWu4cGAAAABAAAAAsAAAAAAAAAAAAAAKSBQwAAAGFydC9jYXQucG5nUEsFBgAAAAACAAIAbwAAAHIAAAAAAA";

fn game() -> Link {
    Link::Files(bundle_of(&[("Café.sb", b"TextWindow.WriteLine(\"Hi\")\n"), ("art/cat.png", &[0, 1, 254, 255])]))
}

fn problem(fragment: &str) -> &'static str {
    Link::read(fragment).unwrap_err().id
}

/// Bytes that no zip makes smaller.
fn noise(length: usize) -> Vec<u8> {
    let states = std::iter::successors(Some(1_u32), |state| Some(state.wrapping_mul(1_664_525).wrapping_add(12_345)));
    states.map(|state| state.to_be_bytes()[0]).take(length).collect()
}

/// `contents`, and a player with the real page and stand-ins for its other parts.
fn with_player(contents: &[(&str, &[u8])]) -> MemoryFileSystem {
    let files = folder_with(contents);
    files.write_if_missing(&path("player/page.html"), TEMPLATE.as_bytes()).unwrap();
    files.write_if_missing(&path("player/page.js"), b"play()").unwrap();
    for part in Face::all().map(Face::file_name).chain(["player.wasm", "codecs.wasm"].map(String::from)) {
        files.write_if_missing(&path(&format!("player/{part}.bin")), b"part").unwrap();
    }
    files
}

fn page_of(files: &MemoryFileSystem, name: &str, text: &str) -> Result<String, Message> {
    let program = LoadedProgram::compile(Arc::new(files.clone()), &Source::new(name, text), &path(name)).unwrap();
    page(files, &[path("old"), path("player")], &Language::default(), &program, &Conditions::default())
}

/// The JSON in the script with this id, up to where a browser would end that.
fn data<Data: serde::de::DeserializeOwned>(page: &str, id: &str) -> Data {
    let (_, rest) = page.split_once(&format!("<script id=\"{id}\" type=\"application/json\">")).unwrap();
    serde_json::from_str(rest.split_once("</script").unwrap().0).unwrap()
}

#[test]
fn a_link_gives_back_what_it_was_made_of() {
    for link in [game(), Link::Lesson("02-turtle".to_owned())] {
        let fragment = link.to_fragment().unwrap();
        assert!(fragment.chars().all(|letter| letter.is_ascii_alphanumeric() || "=-_".contains(letter)), "{fragment}");
        assert_eq!(Link::read(&fragment), Ok(link));
    }
}

#[test]
fn links_that_have_been_sent_still_open() {
    assert_eq!(Link::read(RECORDED_LINK), Ok(game()));
    assert_eq!(Link::read("lesson=02-turtle"), Ok(Link::Lesson("02-turtle".to_owned())));
}

#[test]
fn a_link_survives_a_sentence_and_a_mail() {
    let (start, end) = RECORDED_LINK.split_at(RECORDED_LINK.len() / 2);
    assert_eq!(Link::read(&format!("{start}%20{end}).")), Ok(game()));
}

#[test]
fn a_link_that_was_cut_short_is_called_damaged() {
    (0..RECORDED_LINK.len()).for_each(|length| assert_eq!(problem(&RECORDED_LINK[..length]), "link-damaged"));
}

#[test]
fn a_link_of_a_later_format_is_called_unknown() {
    assert_eq!(problem("zip2=AAAA"), "link-unknown");
}

#[test]
fn what_is_too_long_is_neither_made_nor_read() {
    let fragment = |bytes: &[u8]| Link::Files(bundle_of(&[("a.wav", bytes)])).to_fragment();
    assert!(fragment(&noise(11_000)).is_some() && fragment(&[0; 100_000]).is_some());
    assert_eq!(fragment(&noise(13_000)), None);

    let zip = bundle_of(&[("a.wav", &noise(50_000))]).to_zip().unwrap();
    let packed = base64::Engine::encode(&base64::engine::general_purpose::URL_SAFE_NO_PAD, zip);
    assert_eq!(problem(&format!("zip={packed}")), "link-damaged");
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn a_damaged_link_opens_or_gets_a_message(place: Index, lost in 0..4_usize, junk in "[A-Za-z0-9_-]{0,3}|\\PC{0,3}") {
        let (mut fragment, start) = (RECORDED_LINK.to_owned(), place.index(RECORDED_LINK.len()));
        fragment.replace_range(start..fragment.len().min(start + lost), &junk);
        match (Link::read(&fragment), game()) {
            (Ok(Link::Files(read)), Link::Files(sent)) => {
                prop_assert!(read.iter().all(|(_, bytes)| sent.iter().any(|(_, original)| original == bytes)));
            }
            (read, _) => prop_assert!(matches!(read.unwrap_err().id, "link-damaged" | "link-unknown")),
        }
    }
}

#[test]
fn a_programs_name_text_and_files_stay_text_in_its_page() {
    let (name, picture) = ("<img src=x> \"&' {{script}}.sb", "<b>.png");
    let text = format!("' </script><script>alert(1)</SCRIPT><!-- {{{{parts}}}}\nx = \"{picture}\"");
    let files = with_player(&[(picture, b"</script>"), ("diary.txt", b"secret")]);
    let (page, plain) = (page_of(&files, name, &text).unwrap(), page_of(&files, "plain.sb", "x = 1").unwrap());

    assert_eq!(page.matches('<').count(), plain.matches('<').count());
    assert!(page.contains("<title>&lt;img src=x&gt; &quot;&amp;&#x27; {{script}}</title>"), "{page}");
    let shared: SharedProgram = data(&page, "program");
    assert_eq!((&*shared.name, &*shared.text), (name, &*text));
    assert_eq!(shared.assets(), Some(bundle_of(&[(picture, b"</script>")])));
}

#[test]
fn only_a_program_that_uses_litdev_gets_the_player_that_has_it() {
    litdev::install();
    let files = with_player(&[("player/litdev_player.wasm.bin", b"big"), ("player/litdev_page.js", b"playMore()")]);
    let player = |text| {
        let page = page_of(&files, "a.sb", text).unwrap();
        (data::<BTreeMap<String, String>>(&page, "parts")["player.wasm"].clone(), page.contains("playMore()"))
    };
    assert_eq!(player("' LDText.Trim(1)"), ("cGFydA==".to_owned(), false));
    assert_eq!(player("a = LDText.Trim(1)"), ("Ymln".to_owned(), true));
}

#[test]
fn a_page_takes_only_the_parts_that_its_program_needs() {
    let parts = |text| {
        let parts: BTreeMap<String, String> = data(&page_of(&with_player(&[]), "a.sb", text).unwrap(), "parts");
        parts.into_keys().collect::<Vec<_>>().join(" ")
    };
    assert_eq!(parts("TextWindow.Write(1)"), "player.wasm");
    assert_eq!(parts("Shapes.AddImage(\"a.png\")"), "codecs.wasm player.wasm");
    assert_eq!(parts("Shapes.AddText(1)"), "DejaVuSansCondensed-Bold.ttf DejaVuSansCondensed.ttf player.wasm");
}

#[test]
fn a_page_follows_its_readers_browser_unless_a_language_was_chosen() {
    let files = with_player(&[]);
    let program = LoadedProgram::compile(Arc::new(files.clone()), &Source::new("a.sb", ""), &path("a.sb")).unwrap();
    for (choice, reader, expected) in
        [(None, "ru-RU", "ru"), (None, "en", "en"), (None, "fr", "de"), (Some("ja"), "ru", "ja")]
    {
        let language = Language::find(&files, choice, &["de".to_owned()]);
        let page = page(&files, &[path("player")], &language, &program, &Conditions::default()).unwrap();
        assert!(page.contains(&format!("<html lang=\"{}\"", choice.unwrap_or("de"))));
        let spoken = data::<SharedProgram>(&page, "program").catalogue(&[reader.to_owned()]);
        assert_eq!(page_words(&spoken), page_words(Language::find(&files, Some(expected), &[]).catalogue));
    }
}

#[test]
fn a_player_of_another_version_or_with_a_part_missing_is_not_used() {
    let files = with_player(&[("old/page.html", b"<html data-player=\"0\">")]);
    assert!(page_of(&files, "a.sb", "x = 1").unwrap().contains("<script>play()</script>"));
    files.remove_file(&path("player/player.wasm.bin")).unwrap();
    assert_eq!(page_of(&files, "a.sb", "x = 1").unwrap_err().id, "share-without-player");
}

#[test]
fn files_too_large_for_a_page_are_refused() {
    let files = with_player(&[("long.wav", &vec![0; 51 * engine::limits::MEGABYTE])]);
    assert_eq!(page_of(&files, "a.sb", "Sound.Play(\"long.wav\")").unwrap_err().id, "share-too-large");
}

#[test]
fn every_blank_in_the_page_has_words() {
    let blanks = TEMPLATE.split("{{").skip(1).map(|rest| rest.split_once("}}").unwrap().0);
    for id in blanks.filter(|id| !["title", "script", "program", "parts"].contains(id)) {
        assert_ne!(fill(&format!("{{{{{id}}}}}"), Catalogue::english(), &[]), id);
    }
}
