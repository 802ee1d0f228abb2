//! A program may use only its own files, unless the user allows more.

use crate::folder::{Done, Folder};

/// Runs a program in `place` that writes what each of `calls` gives.
fn run(folder: &Folder, place: &str, calls: &[&str], options: &[&str]) -> Done {
    let program = format!("{place}/a.sb");
    folder.write(
        &program,
        calls.iter().map(|call| format!("TextWindow.Write(File.{call} + \"|\")\n")).collect::<String>(),
    );
    folder.run(&[&[program.as_str()], options].concat())
}

#[test]
fn nothing_outside_the_programs_folder_can_be_reached() {
    let folder = Folder::with(&[("game-2/diary.txt", "secret"), ("game/own.txt", "own")]);
    let absolute = format!("ReadContents(\"{}\")", folder.path("game-2/diary.txt").display());
    let calls = [
        &absolute,
        r#"ReadContents("..\game-2\diary.txt")"#,
        r#"WriteContents(Program.Directory + "-2\diary.txt", "x")"#,
        r#"AppendContents("Q:\Games\x.txt", "x")"#,
        r#"CopyFile("..\game-2\diary.txt", "copy.txt")"#,
        r#"CopyFile("own.txt", "..\")"#,
        r#"DeleteFile("..\game-2\diary.txt")"#,
        r#"GetFiles("..")"#,
        r#"CreateDirectory("..\new")"#,
        r#"DeleteDirectory("..\game-2")"#,
        "DeleteDirectory(Program.Directory)",
        r#"DeleteDirectory("x\..")"#,
        r#"ReadContents("..\game\own.txt")"#,
    ];
    let done = run(&folder, "game", &calls, &[]);
    done.prints(&format!("||{}own|", "FAILED|".repeat(10)));
    assert_eq!((done.err.lines().count(), done.err.matches("--allow-files").count()), (2, 1));
    assert_eq!(folder.read("game-2/diary.txt"), "secret");
}

#[cfg(unix)]
#[test]
fn links_do_not_lead_out() {
    let folder = Folder::with(&[("other/diary.txt", "secret"), ("game/box/own.txt", "own")]);
    for (target, link) in [
        ("../other", "game/out"),
        ("../other/diary.txt", "game/file"),
        ("../other/new", "game/dangling"),
        ("../../other", "game/box/out"),
        ("box", "game/in"),
    ] {
        std::os::unix::fs::symlink(target, folder.path(link)).unwrap();
    }
    let calls = [
        r#"ReadContents("out\diary.txt")"#,
        r#"WriteContents("file", "x")"#,
        r#"AppendContents("dangling", "x")"#,
        r#"GetFiles("OUT")"#,
        r#"ReadContents("in\own.txt")"#,
        r#"DeleteDirectory("box")"#,
    ];
    run(&folder, "game", &calls, &[]).prints("|FAILED|FAILED|FAILED|own|SUCCESS|").says(0, "--allow-files");
    assert_eq!((folder.read("other/diary.txt").as_str(), folder.path("other/new").exists()), ("secret", false));
}

#[test]
fn an_allowed_folder_can_be_used_but_the_programs_own_not_deleted_through_it() {
    let folder = Folder::with(&[("class/data.txt", "data")]);
    let calls = [r#"ReadContents("..\..\DATA.txt")"#, r#"WriteContents("..\new.txt", 1)"#, r#"DeleteDirectory("..")"#];
    run(&folder, "class/me/game", &calls, &["--allow-files", "class"]).prints("data|SUCCESS|FAILED|");
}

#[cfg(unix)]
#[test]
fn on_the_desktop_a_program_changes_only_what_it_made_in_any_run() {
    let folder = Folder::with(&[("home/Desktop/essay.txt", "mine"), ("home/Desktop/photos/me.png", "")]);
    let calls = [
        r#"ReadContents("essay.txt")"#,
        r#"WriteContents("ESSAY.txt", "x")"#,
        r#"AppendContents("essay.txt", "x")"#,
        r#"DeleteFile("essay.txt")"#,
        r#"DeleteDirectory("photos")"#,
        r#"WriteContents(".profile", "x")"#,
        r#"AppendContents("score.txt", 1)"#,
        r#"CopyFile("score.txt", "saves\1.txt")"#,
        r#"DeleteDirectory("saves")"#,
    ];
    for _ in 0..2 {
        run(&folder, "home/Desktop", &calls, &[])
            .prints("mine|FAILED|FAILED|FAILED|FAILED|FAILED|SUCCESS|SUCCESS|SUCCESS|");
    }
    assert_eq!([folder.read("home/Desktop/essay.txt"), folder.read("home/Desktop/score.txt")], ["mine", "1\r\n1\r\n"]);
}

/// Users keep this list, so version 1 must always be understood.
#[cfg(unix)]
#[test]
fn the_first_list_of_made_files_is_understood() {
    let folder = Folder::with(&[("home/old.txt", "")]);
    let home = folder.path("home").canonicalize().unwrap();
    folder.write(
        "state/made-files-1.jsonl",
        format!(r#"{{"program":"{0}/a.sb","path":"{0}/old.txt","exists":true}}"#, home.display()),
    );
    run(&folder, "home", &[r#"DeleteFile("old.txt")"#], &[]).prints("SUCCESS|");
}

#[cfg(target_os = "linux")]
#[test]
fn a_rewrite_that_runs_out_of_room_leaves_the_old_file() {
    let program =
        "s = \"x\"\nFor i = 1 To 16\ns = s + s\nEndFor\nTextWindow.Write(File.WriteContents(\"work.txt\", s))";
    let folder = Folder::with(&[("a.sb", program), ("work.txt", "a week of work")]);
    let mut capped = assert_cmd::Command::from_std(folder.process("sh"));
    capped.args(["-c", "trap '' XFSZ; ulimit -f 8 && exec \"$0\" a.sb", env!("CARGO_BIN_EXE_sbrun")]);
    crate::folder::finish(&mut capped).prints("FAILED");
    assert_eq!(folder.read("work.txt"), "a week of work");
}

#[cfg(unix)]
#[test]
fn the_folders_for_settings_are_closed_to_a_program_in_or_above_the_home_folder() {
    let folder =
        Folder::with(&[("home/AppData/key", "key"), ("home/.ssh/key", "key"), ("home/Documents/Library/a", "book")]);
    folder.write("home/Library/LaunchAgents/other", "");
    let calls = [r#"ReadContents("appdata\key")"#, r#"WriteContents("Library/LaunchAgents/new", "x")"#];
    run(&folder, "home", &calls, &[]).prints("|FAILED|");
    run(&folder, ".", &[r#"ReadContents("home\.ssh\key")"#, r#"ReadContents("home\AppData\key")"#], &[]).prints("||");
    run(&folder, "home/Documents", &[r#"ReadContents("Library\a")"#], &[]).prints("book|");
}

#[cfg(unix)]
#[test]
fn word_lists_and_pictures_beside_a_program_match_in_any_case_and_no_link_leads_out() {
    let program = "TextWindow.Write(Dictionary.GetDefinition(\"cat\") + \"|\")\n\
        TextWindow.Write(ImageList.GetWidthOfImage(ImageList.LoadImage(Flickr.GetPictureOfMoment())))";
    let folder = Folder::with(&[
        ("own/a.sb", program),
        ("own/dictionary/english.TXT", "cat = secret"),
        ("folders/a.sb", program),
    ]);
    folder.write("own/FLICKR/flag.png", include_bytes!("../media/flag.png"));
    folder.run(&["own/a.sb"]).prints("secret|7");

    for name in ["files/a.sb", "files/Dictionary/other", "files/Flickr/other"] {
        folder.write(name, program);
    }
    for (target, link) in [
        ("own/dictionary", "folders/Dictionary"),
        ("own/FLICKR", "folders/Flickr"),
        ("own/dictionary/english.TXT", "files/Dictionary/English.txt"),
        ("own/FLICKR/flag.png", "files/Flickr/flag.png"),
    ] {
        std::os::unix::fs::symlink(folder.path(target), folder.path(link)).unwrap();
    }
    for program in ["folders/a.sb", "files/a.sb"] {
        let out = folder.run(&[program]).out;
        assert!(!out.contains("secret") && out.ends_with("|500"), "{out}");
    }
}

#[cfg(all(unix, feature = "studio"))]
#[test]
fn no_link_leads_out_of_a_folder_of_lessons() {
    let folder = Folder::with(&[
        ("club/1/lesson.md", ""),
        ("club/1/check.replay", ""),
        ("club/shared.sb", "own"),
        ("diary", ""),
    ]);
    let start_with = |target| {
        let link = folder.path("club/1/start.sb");
        let _ = std::fs::remove_file(&link);
        std::os::unix::fs::symlink(target, link).unwrap();
        let lessons = session::content::Lesson::all_in(&desktop::Disk, &folder.path("club"));
        lessons.map(|mut lessons| lessons.remove(0).start).map_err(|problem| problem.id)
    };
    assert_eq!([start_with("../shared.sb"), start_with("../../diary")], [Ok("own".into()), Err("lesson-unreadable")]);
}
