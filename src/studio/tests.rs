//! What only a real disk can show.

use std::fs;

use studio::Platform;

use super::NativePlatform;

#[test]
fn a_lock_keeps_others_out_until_it_is_dropped() {
    let (folder, platform) = (tempfile::tempdir().unwrap(), NativePlatform::default());
    let path = folder.path().join("studio-1.lock");
    let held = platform.lock(&path).unwrap();
    assert!(NativePlatform::default().lock(&path).is_err());
    assert!(platform.lock(&folder.path().join("studio-2.lock")).is_ok());
    drop(held);
    assert!(platform.lock(&path).is_ok());
}

#[test]
fn a_save_replaces_the_whole_file_or_none_of_it() {
    let (folder, files) = (tempfile::tempdir().unwrap(), NativePlatform::default().files());
    let path = folder.path().join("game.sb");
    files.save(&path, b"a long first version").unwrap();
    files.save(&path, b"second").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(files.save(&path, b"third").is_err());
    assert_eq!(fs::read(&path).unwrap(), b"second");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn two_studios_draw_different_numbers() {
    assert_ne!(NativePlatform::default().random(), NativePlatform::default().random());
}

#[test]
fn a_paste_is_noticed_once_even_if_only_the_release_of_its_key_arrives() {
    use eframe::egui::{Event, Key, Modifiers};
    let key = |pressed, modifiers| Event::Key { key: Key::V, physical_key: None, pressed, repeat: false, modifiers };
    let count = |events: &[Event]| {
        let mut paste = super::FilePaste::default();
        events.chunks(1).filter(|frame| paste.pastes(frame)).count()
    };
    let (control, release) = (Event::ModifiersChanged(Modifiers::COMMAND), key(false, Modifiers::NONE));
    assert_eq!(count(&[control.clone(), release.clone()]), 1);
    assert_eq!(count(&[control.clone(), Event::Paste("x".into()), release.clone()]), 1);
    assert_eq!(count(&[control, key(true, Modifiers::NONE), release.clone(), release]), 0);
}
