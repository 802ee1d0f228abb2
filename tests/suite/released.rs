//! What earlier releases wrote is still read whole, and what scripts read from them is still written alike.

use std::fs;

use desktop::Disk;
use session::files::FileSystem;

use crate::folder::{Folder, project};

fn released() -> Folder {
    let (folder, saved) = (Folder::with(&[]), project("tests/released/a1c92f1"));
    for file in Disk.files_in(&saved) {
        folder.write(file.strip_prefix(&saved).unwrap().to_str().unwrap(), fs::read(&file).unwrap());
    }
    folder
}

#[test]
fn a_recording_replays_with_its_chance_clock_files_and_input() {
    let folder = released();
    let played = folder.run(&["Documents/Quiz.sb", "--replay", "Documents/recording.replay"]);
    assert_eq!(played.prints(&folder.read("Documents/recording.out")).err, "");
}

#[test]
fn a_check_marks_a_hand_in_and_a_class_with_the_same_table() {
    let folder = released();
    let table = folder.read("class-results.csv");
    fs::remove_file(folder.path("class-results.csv")).unwrap();
    assert_eq!(folder.run(&["test", "Documents/Counter.replay", "--class", "class"]).status, 3);
    assert_eq!(folder.read("class-results.csv"), table);
}

#[test]
fn mistakes_give_the_same_json() {
    let folder = released();
    assert_eq!(folder.run(&["check", "--format", "json", "class/Broken.sb"]).out, folder.read("check.json"));
}

#[test]
#[cfg(unix)]
fn a_program_may_still_change_the_file_that_it_made_in_documents() {
    let folder = released();
    let home = folder.path("").canonicalize().unwrap();
    let append = |home: &std::path::Path| {
        crate::folder::finish(folder.sbrun(&["Documents/Quiz.sb", "--replay", "name.replay"]).env("HOME", home));
        folder.read("Documents/scores.txt").lines().count()
    };
    folder.write("name.replay", "enter \"Ada\"");
    assert_eq!(append(&home), 1, "the list is about another home");
    let list = folder.read("state/made-files-1.jsonl").replace("/home/pupil", home.to_str().unwrap());
    folder.write("state/made-files-1.jsonl", list);
    assert_eq!(append(&home), 2);
}
