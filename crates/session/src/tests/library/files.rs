use std::path::Path;

use crate::files::{FileSystem, FileTree, MemoryFileSystem};
use crate::testing::{folder_with, path, play_in};

/// Runs `lines` in a folder that holds `files`. Each line that is an expression is printed.
fn run(files: &[(&str, &[u8])], lines: &[&str]) -> (Vec<String>, MemoryFileSystem) {
    let folder = folder_with(files);
    let program: String = lines.iter().map(|line| format!("TextWindow.WriteLine({line})\n")).collect();
    (play_in(&folder, &program, "").output().lines().map(String::from).collect(), folder)
}

#[test]
fn windows_paths_match_in_any_letter_case() {
    let lines = [
        r#"File.ReadContents(Program.Directory + "\DATA\é.TXT")"#,
        r#"File.ReadContents("data\nowhere\..\É.txt")"#,
        r#"File.WriteContents("DATA\é.txt", "new")"#,
    ];
    let (written, folder) = run(&[("Data/E\u{301}.txt", b"old")], &lines);
    assert_eq!(written, ["old", "old", "SUCCESS"]);
    assert_eq!(folder.read(&path("Data/E\u{301}.txt")).unwrap(), b"new");
}

#[test]
fn text_files_are_read_however_they_were_saved() {
    let files: [(&str, &[u8]); 3] =
        [("a", b"\xEF\xBB\xBFx\r\xC3\xA9"), ("b", b"\xFF\xFEx\0\n\0\xE9\0"), ("c", b"x\r\n\xE9\r\n")];
    let lines = [r#"File.ReadLine("a", 2)"#, r#"File.ReadLine("b", 2)"#, r#"File.ReadLine("c", 2)"#];
    assert_eq!(run(&files, &lines).0, ["é"; 3]);
}

#[test]
fn lines_are_written_with_windows_line_ends_and_read_back_fresh() {
    let lines = [
        r#"File.AppendContents("f", "a") + File.ReadLine("f", 1)"#,
        r#"File.AppendContents("f", "b") + File.ReadLine("f", 2)"#,
        r#"File.WriteLine("f", 2, "c") + File.ReadLine("f", 2)"#,
        r#"File.InsertLine("f", 1, "d") + File.ReadLine("f", 2)"#,
    ];
    let (written, folder) = run(&[], &lines);
    assert_eq!(written, ["SUCCESSa", "SUCCESSb", "SUCCESSc", "SUCCESSa"]);
    assert_eq!(folder.read(&path("f")).unwrap(), b"d\r\na\r\nc\r\n");
}

#[test]
fn folders_are_made_listed_and_deleted() {
    let lines = [
        r#"File.CreateDirectory("d\inner\deep") + File.CreateDirectory("d")"#,
        r#"File.CopyFile("b.txt", "d") + File.CopyFile("b.txt", "d\A.txt") + File.CopyFile("b.txt", "d\new\")"#,
        r#"File.GetFiles("d/")"#,
        r#"File.GetDirectories("d/")"#,
        r#"File.ReadContents("d\new\b.txt") + File.DeleteFile("d\new\b.txt") + File.DeleteFile("d\new\b.txt")"#,
        r#"File.DeleteDirectory("d") + File.DeleteDirectory("d") + File.GetFiles("d")"#,
        "File.LastError",
        r#"File.WriteContents("d\x", 1) + File.CopyFile("missing", "x")"#,
    ];
    let expected = [
        "SUCCESSSUCCESS",
        "SUCCESSSUCCESSSUCCESS",
        "1=d/A.txt;2=d/b.txt;",
        "1=d/inner;2=d/new;",
        "beeSUCCESSSUCCESS",
        "SUCCESSFAILEDFAILED",
        "That did not work: there is no such file or folder.",
        "FAILEDFAILED",
    ];
    assert_eq!(run(&[("b.txt", b"bee")], &lines).0, expected);
}

#[test]
fn settings_lie_beside_the_program_and_temporary_files_go_with_it() {
    let lines = [
        "File.GetSettingsFilePath()",
        "File.GetTemporaryFilePath()",
        r#"File.WriteContents("%temp%\x", 5) + File.ReadContents("%TEMP%\x")"#,
    ];
    let (written, folder) = run(&[], &lines);
    assert_eq!(written[0], folder.full_path(&path("test.settings")).to_str().unwrap());
    assert!(written[1].ends_with(".tmp") && !folder.exists(Path::new(&written[1])));
    assert_eq!(written[2], "SUCCESS5");
}

#[test]
fn old_and_new_lines_read_back_in_every_encoding_or_the_file_is_left_alone() {
    let wide = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>();
    let (marked, unmarked) = (wide("\u{FEFF}Müller\r\n"), wide("Müller\r\n"));
    let russian = b"\xCF\xF0\xE8\xE2\xE5\xF2, \xEC\xE8\xF0!\r\n";
    let cases: [(&[u8], &str, &str, bool); 9] = [
        (b"\xEF\xBB\xBFM\xC3\xBCller\r\n", "Müller", "日本", true),
        (&marked, "Müller", "日本", true),
        (&unmarked, "Müller", "Zoë", true),
        (b"M\xFCller\r\n", "Müller", "Zoë", true),
        (b"M\xFCller\r\n", "Müller", "日本", true),
        (russian, "Привет, мир!", "Пока", true),
        (russian, "Привет, мир!", "10", true),
        (russian, "Привет, мир!", "日本", false),
        (b"\xEF\xBB\xBFa\xFF\r\n", "a\u{FFFD}", "é", false),
    ];
    for (bytes, old, new, fits) in cases {
        for call in ["AppendContents(1, ", "WriteLine(1, 9, ", "InsertLine(1, 9, "] {
            let change = format!("File.{call}\"{new}\")");
            let lines = [&change, &change, "File.ReadLine(1, 1)", "File.ReadLine(1, 2) + \"|\" + File.ReadLine(1, 3)"];
            let (written, folder) = run(&[("1", bytes)], &lines);
            let (result, added) = if fits { ("SUCCESS", format!("{new}|{new}")) } else { ("FAILED", "|".to_owned()) };
            assert_eq!(written, [result, result, old, &added], "{change}");
            assert!(fits || folder.read(&path("1")).unwrap() == bytes, "{change}");
        }
    }
}

#[test]
fn a_file_that_was_only_a_byte_order_mark_or_is_damaged_takes_more_lines() {
    let files: [(&str, &[u8]); 3] = [("1", b"\xEF\xBB\xBF"), ("2", b"\xFF\xFE"), ("3", b"\xEF\xBB\xBF\xFF")];
    let lines = [(1, "é"), (2, "é"), (3, "e")]
        .map(|(name, text)| format!("File.AppendContents({name}, \"{text}\") + File.ReadLine({name}, 1)"));
    assert_eq!(run(&files, &lines.each_ref().map(String::as_str)).0, ["SUCCESSé", "SUCCESSé", "SUCCESS\u{FFFD}e"]);
}

#[test]
fn a_web_page_is_the_hosts_answer_or_empty_without_the_network() {
    let (program, folder) =
        ("TextWindow.Write(Network.GetWebPageContents(\"http://example.invalid/\"))", folder_with(&[]));
    assert_eq!(play_in(&folder, program, "answer text \"<p>Hi\"").output(), "<p>Hi");
    assert_eq!(play_in(&folder, program, "").output(), "");
}

#[test]
fn a_file_on_its_authors_computer_is_looked_for_beside_the_program() {
    let files = crate::testing::folder_with(&[("Levels/1.txt", b"deep"), ("1.txt", b"flat"), ("Best.txt", b"9")]);
    let program = r#"
        TextWindow.Write(File.ReadContents("Q:\Games\levels\1.txt") + File.ReadLine("\\school\pupils\best.txt", 1))
        TextWindow.Write(File.CopyFile("Q:\Games\1.txt", "copy.txt") + File.ReadContents("copy.txt"))
        TextWindow.Write(File.DeleteFile("Q:\Games\best.txt") + File.ReadContents("best.txt"))
        Sound.Play("Q:\Games\beep.wav")
        Shapes.AddImage("file:///Q:/Games/cat.png")"#;
    let run = crate::testing::play_in(&files, program, "");
    assert_eq!(run.output(), "deep9SUCCESSflatFAILED9");
    expect_test::expect![[r#"
        notice: Q:\Games\best.txt is a place on the computer where this program was written, so it can't be used here. Program.Directory gives the program's own folder. (test.sb:4:26)
        notice: Q:\Games\beep.wav is a file on the computer where this program was written. Put beep.wav in the program's folder, and I will find it there. (test.sb:5:9)
        notice: file:///Q:/Games/cat.png is a file on the computer where this program was written. Put cat.png in the program's folder, and I will find it there. (test.sb:6:9)
    "#]].assert_eq(&run.messages());
}
