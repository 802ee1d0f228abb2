//! The files here are format 1 as it was first released. They must always open.

use super::*;
use crate::document::DocumentOrigin;
use crate::tests::platform::TestPlatform;

fn store_with(files: &[(&str, &str)]) -> StateStore {
    let store = StateStore::new(Rc::new(TestPlatform::default()));
    for (name, text) in files {
        store.platform.files().write_if_missing(&store.folder.join(name), text.as_bytes()).unwrap();
    }
    store
}

fn draft(text: &str) -> Draft {
    Draft { name: "a.sb".into(), origin: DocumentOrigin::Own, path: None, text: text.into(), saved_text: String::new() }
}

fn holding(programs: &[Draft]) -> Workspace {
    Workspace { programs: programs.to_vec(), ..Workspace::default() }
}

#[test]
fn format_1_opens() {
    let drafts = r#"{"format": 1, "programs": [
        {"name": "a.sb", "origin": "own", "path": "/a.sb", "text": "new", "saved_text": "old"},
        {"name": "a.sb", "origin": {"example": "Memory"}, "path": null, "text": "", "saved_text": ""},
        {"name": "a.sb", "origin": {"lesson": "01-hello"}, "path": null, "text": "", "saved_text": ""},
        {"name": "a.sb", "origin": {"hand-in": "/a.zip"}, "path": null, "text": "", "saved_text": ""}]}"#;
    let store = store_with(&[
        (
            "settings.json",
            r#"{"format": 1, "dark": true, "zoom": 150, "recent_files": ["/a.sb"], "lesson_folders": ["/club"]}"#,
        ),
        ("progress/01-hello.json", r#"{"format": 1, "passed": true, "hints_shown": 2, "program": "x = 1"}"#),
        ("drafts/studio-a.json", drafts),
    ]);
    assert_eq!(
        store.settings(),
        Settings {
            dark: Some(true),
            zoom: 150,
            recent_files: vec!["/a.sb".into()],
            lesson_folders: vec!["/club".into()],
            ..Settings::default()
        }
    );
    assert_eq!(store.progress("01-hello"), Progress { passed: true, hints_shown: 2, program: Some("x = 1".into()) });
    let from = |origin| Draft { origin, ..draft("") };
    let expected = [
        Draft { path: Some("/a.sb".into()), saved_text: "old".into(), ..draft("new") },
        from(DocumentOrigin::Example("Memory".into())),
        from(DocumentOrigin::Lesson("01-hello".into())),
        from(DocumentOrigin::HandIn("/a.zip".into())),
    ];
    assert_eq!(store.drafts().recover(), [holding(&expected)]);
}

#[test]
fn a_newer_format_is_left_alone() {
    let newer = r#"{"format": 2, "zoom": 150, "programs": []}"#;
    let store = store_with(&[("settings.json", newer), ("drafts/studio-a.json", newer)]);
    assert_eq!(store.settings(), Settings::default());
    assert!(store.save_settings(&Settings::default()).is_err());
    let mut drafts = store.drafts();
    drafts.recover();
    drafts.save(&Workspace::default()).unwrap();
    for name in ["settings.json", "drafts/studio-a.json"] {
        assert_eq!(store.platform.files().read(&store.folder.join(name)).unwrap(), newer.as_bytes());
    }
}

#[test]
fn a_damaged_file_is_started_afresh() {
    let store = store_with(&[("settings.json", "{\"form")]);
    let settings = Settings { zoom: 130, ..store.settings() };
    store.save_settings(&settings).unwrap();
    assert_eq!(store.settings(), settings);
}

#[test]
fn only_a_dead_studios_drafts_are_recovered_and_only_once() {
    let store = store_with(&[]);
    let (mut first, mut second) = (store.drafts(), store.drafts());
    first.save(&holding(&[draft("mine")])).unwrap();
    assert_eq!(second.recover(), []);
    drop(first);
    assert_eq!(second.recover(), [holding(&[draft("mine")])]);
    assert_eq!(store.drafts().recover(), []);
    // Dying before its first autosave must not lose what it recovered.
    drop(second);
    assert_eq!(store.drafts().recover(), [holding(&[draft("mine")])]);
}

#[test]
fn a_place_that_is_not_understood_costs_no_program() {
    let drafts = r#"{"format": 1, "place": {"current": 0, "carets": [1], "side": "later"}, "programs": [
        {"name": "a.sb", "origin": "own", "path": null, "text": "mine", "saved_text": ""}]}"#;
    assert_eq!(store_with(&[("drafts/studio-a.json", drafts)]).drafts().recover(), [holding(&[draft("mine")])]);
}
