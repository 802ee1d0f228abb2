//! What a program or a script can do to the disk.

use std::fs;

use crate::folder::Folder;

const MEGABYTE_TEXT: &str = "s = \"x\"\nFor i = 1 To 20\ns = s + s\nEndFor\n";

fn megabytes_in(folder: &Folder) -> u64 {
    let files = walkdir::WalkDir::new(folder.path("")).into_iter();
    files.map(|entry| entry.unwrap().metadata().unwrap().len()).sum::<u64>() >> 20
}

#[test]
fn an_endless_writer_is_stopped_at_the_disk_limit_and_its_recording_stops_there_too() {
    let folder =
        Folder::with(&[("a.sb", &format!("{MEGABYTE_TEXT}While 1 = 1\nFile.AppendContents(\"log\", s)\nEndWhile"))]);
    folder.run(&["a.sb", "--record", "a.replay"]).says(1, "disk limit of 200 MB").says(1, "a.sb:6:1");
    assert_eq!(megabytes_in(&folder), 199);
    folder.run(&["a.sb", "--replay", "a.replay"]).says(1, "disk limit of 200 MB");
}

#[test]
fn a_class_check_has_a_lower_limit_on_every_way_of_growing_but_none_on_saving_again() {
    let ways = [
        ("append", "File.AppendContents(\"a\", s)"),
        ("write", "File.WriteContents(i, s)"),
        ("copy", "File.CopyFile(\"first\", \"copies/\" + i)"),
        ("temporary", "File.WriteLine(File.GetTemporaryFilePath(), 1, s)"),
        ("folders", "For k = 1 To 20\nFile.CreateDirectory(i + \"/\" + k + \"/a/b/c/d/e/f/g/h/i\")\nEndFor"),
        ("same file", "File.WriteContents(\"a\", s)"),
        ("same and deleted", "File.CopyFile(\"first\", \"in/a\")\nFile.DeleteDirectory(\"in\")"),
    ];
    let folder = Folder::with(&[("check.replay", "wait idle\nexpect ended")]);
    for (name, way) in ways {
        let program = format!("{MEGABYTE_TEXT}File.WriteContents(\"first\", s)\nFor i = 1 To 25\n{way}\nEndFor");
        folder.write(&format!("5b/{name}.sb"), program);
    }
    let done = folder.run(&["test", "check.replay", "--class", "5b"]);
    let rows = done.out.lines().take(ways.len());
    let expected = |row: &str| if row.starts_with("same") { "passed" } else { "disk limit of 20 MB" };
    assert!(rows.into_iter().all(|row| row.contains(expected(row))), "{done:#?}");
}

#[test]
fn a_script_saves_only_pictures_and_replaces_nothing_else() {
    let folder =
        Folder::with(&[("game/a.sb", "GraphicsWindow.Show()"), ("essay.txt", "essay"), ("essay.png", "essay")]);
    let play = |name: &str| {
        folder.write("game/a.replay", format!("screenshot \"{}\"", name.replace('\\', "/")));
        folder.run(&["game/a.sb", "--replay", "game/a.replay"])
    };
    for name in ["../essay.txt", "../essay.png", folder.path("essay.txt").to_str().unwrap()] {
        play(name).says(2, "is not a picture");
    }
    play("../.profile").says(2, "must end in .png");
    assert_eq!([folder.read("essay.txt"), folder.read("essay.png")], ["essay"; 2]);
    for _ in 0..2 {
        play("../shots/new.png").prints("");
    }
    assert!(fs::read(folder.path("shots/new.png")).unwrap().starts_with(b"\x89PNG"));
}

#[cfg(unix)]
#[test]
fn under_test_a_script_writes_only_inside_the_folders_that_are_tested() {
    let folder = Folder::with(&[("all/game/a.sb", "GraphicsWindow.Show()"), ("other/x", "")]);
    std::os::unix::fs::symlink("../../other", folder.path("all/game/link")).unwrap();
    let test = |command: &str, path| {
        folder.write("all/game/a.replay", format!("program \"a.sb\"\n{command}"));
        folder.run(&["test", "--update-screens", path])
    };
    for command in
        ["screenshot \"../../other/a.png\"", "screenshot \"link/new/a.png\"", "expect screen \"new/../link/a.png\""]
    {
        test(command, "all").says(2, "outside the folders that are being tested");
    }
    test("screenshot \"../a.png\"", "all/game/a.replay").says(2, "outside");
    assert_eq!((fs::read_dir(folder.path("other")).unwrap().count(), folder.path("all/a.png").exists()), (1, false));
    test("screenshot \"../a.png\"", "all").says(0, "");
    test("screenshot \"shots/a.png\"", "all/game/a.replay").says(0, "");
    assert!(folder.path("all/a.png").exists() && folder.path("all/game/shots/a.png").exists());
}

#[test]
fn making_and_deleting_a_file_in_a_guarded_folder_leaves_no_long_list() {
    let program = "File.WriteContents(\"kept\", 1)\nFor i = 1 To 1000\nFile.WriteContents(\"a\", 1)\nFile.DeleteFile(\"a\")\nEndFor";
    let folder = Folder::with(&[("home/a.sb", program)]);
    folder.run(&["home/a.sb"]).prints("");
    let list = folder.read("state/made-files-1.jsonl");
    assert!(list.lines().count() == 1 && list.contains("kept"), "{list}");
}
