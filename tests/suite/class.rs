//! `sbrun test SCRIPT --class FOLDER`.

use std::io::Write;

use crate::folder::{Folder, project};

const RIGHT: &str = "GraphicsWindow.Show()\nTextWindow.WriteLine(\"Hello \" + File.ReadContents(\"name.txt\"))";

#[test]
fn each_pupil_gets_a_row_and_affects_no_other() {
    let folder = Folder::with(&[
        ("check.replay", "program \"Hello.sb\"\nexplain \"Say hello.\"\nexpect output \"Hello Ada\""),
        ("5b/name.txt", "Ada"),
        ("5b/a right.sb", RIGHT),
        ("5b/b folder/Attempt.sb", "x = 1"),
        ("5b/b folder/hello.sb", RIGHT),
        ("5b/b folder/name.txt", "Ada"),
        ("5b/d loops.sb", "While 1 = 1\nEndWhile"),
        ("5b/e crashes.sb", "x = 1 / 0"),
        ("5b/f typo.sb", "TextWindow.WritLine(1)"),
        ("5b/g deletes.sb", "File.DeleteFile(\"name.txt\")\nFile.WriteContents(\"a right.sb\", \"\")"),
        ("5b/h broken.zip", "not a zip"),
        ("5b/=i <b>.sb", "TextWindow.WriteLine(\"<script>alert(1)</script>\")"),
    ]);
    let mut zip = zip::ZipWriter::new(std::fs::File::create(folder.path("5b/c zip.zip")).unwrap());
    for (name, text) in [("Hello.sb", RIGHT), ("name.txt", "Ada")] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();

    let done = folder.run(&["test", "check.replay", "--class", "5b"]);
    assert!(done.says(3, "").out.ends_with("3 passed, 6 failed\n"), "{done:#?}");
    expect_test::expect![[r#"
        pupil,result,first failure
        "'=i <b>",failed,"check.replay:3: Say hello. I expected the output ""Hello Ada"", but it wrote ""<script>alert(1)</script>""."
        "a right",passed,""
        "b folder",passed,"Of its 2 programs I marked hello.sb, and not Attempt.sb."
        "c zip",passed,""
        "d loops",failed,"check.replay:3: Say hello. It seems that it never stops: it is still busy on line 1. I expected the output ""Hello Ada"", but it wrote nothing new."
        "e crashes",crashed,"e crashes.sb:1:5: A number can't be divided by zero."
        "f typo",has a mistake,"f typo.sb:1:12: I can't find WritLine in TextWindow. Did you mean WriteLine?"
        "g deletes",failed,"check.replay:3: Say hello. I expected the output ""Hello Ada"", but it wrote nothing new."
        "h broken",unreadable,"I can't open this work: it is damaged, locked with a password, or not a zip file."
    "#]].assert_eq(
        &folder
            .read("5b-results.csv")
            .replace(['\r', '\u{feff}'], ""),
    );
    let page = folder.read("5b-results.html");
    assert_eq!(page.matches("<img ").count(), 3);
    assert!(
        page.contains("&lt;script&gt;")
            && page.contains("Say hello.")
            && !page.contains("<script>")
            && !page.contains("<b>")
    );
    assert_eq!([folder.read("5b/name.txt"), folder.read("5b/a right.sb")], ["Ada", RIGHT]);
}

#[test]
fn right_work_passes_however_it_was_packed() {
    let folder = Folder::with(&[("check.replay", "expect output \"width 40\"")]);
    for entry in walkdir::WalkDir::new(project("tests/hand-ins")).into_iter().map(Result::unwrap) {
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(project("tests")).unwrap();
            folder.write(name.to_str().unwrap(), std::fs::read(entry.path()).unwrap());
        }
    }
    folder.write("hand-ins/__MACOSX/._mac.zip", "");
    folder.write(
        "hand-ins/o\u{308}l.png",
        std::fs::read(folder.path("hand-ins/deepasset/Game/art/cards/a.png")).unwrap(),
    );
    folder.write(
        "hand-ins/loose.sb",
        "TextWindow.Write(\"width \" + ImageList.GetWidthOfImage(ImageList.LoadImage(\"\u{F6}l.png\")))",
    );
    let done = folder.run(&["test", "check.replay", "--class", "hand-ins"]);
    assert!(done.status == 0 && done.out.ends_with("8 passed, 0 failed\n"), "{done:#?}");
}

#[test]
fn a_report_named_csv_leaves_both_files_and_no_formula_follows_a_semicolon() {
    let folder =
        Folder::with(&[("check.replay", "expect output \"x\""), ("5b/a;=1+1; -2;b.sb", "TextWindow.Write(\";@1\")")]);
    folder.run(&["test", "check.replay", "--class", "5b", "--report", "out.csv"]).says(3, "");
    let sheet = folder.read("out.csv");
    assert!(sheet.contains("\"a;'=1+1;' -2;b\",failed,") && sheet.contains(";'@1"), "{sheet}");
    assert!(folder.read("out.html").starts_with("<!doctype html>"));
}

#[test]
fn a_pupils_temporary_files_lie_where_the_class_check_removes_them() {
    let folder = Folder::with(&[
        ("check.replay", "expect output \"?\""),
        ("5b/a.sb", "TextWindow.Write(File.GetTemporaryFilePath())"),
    ]);
    let done = folder.run(&["test", "check.replay", "--class", "5b"]);
    assert_eq!(done.out.lines().next().unwrap().matches("sbrun-").count(), 2, "{done:#?}");
}

#[test]
fn cases_earn_marks_in_a_class_and_are_all_played_by_themselves() {
    let script = "format 2\nprogram \"a.sb\"\ncase \"small\" 1\nenter \"2\"\nexpect output like \"is 4\"\n\
        case \"large\" 3\nenter \"5\"\nexpect output like \"is 25\"";
    let [right, wrong] =
        ["n * n", "n + n"].map(|sum| format!("n = TextWindow.Read()\nTextWindow.WriteLine(\"It is \" + ({sum}))"));
    let folder = Folder::with(&[("check.replay", script), ("a.sb", &right), ("b.sb", &wrong)]);
    assert_eq!(folder.run(&["a.sb", "--replay", "check.replay"]).says(0, "").out, "It is 4\nIt is 25\n");
    folder.run(&["b.sb", "--replay", "check.replay"]).says(3, "check.replay:8");
    folder.run(&["test", "check.replay"]).says(0, "");

    let mut zip = zip::ZipWriter::new(std::fs::File::create(folder.path("5b.zip")).unwrap());
    for (name, text) in [("Squares/Ada_1/sum.sb", &right), ("Squares/Bo_2/sum.txt", &wrong)] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    folder.run(&["test", "check.replay", "--class", "5b.zip"]).says(3, "");
    expect_test::expect![[r#"
        pupil,result,first failure,marks,out of,file
        "Ada_1",passed,"",4,4,"sum.sb"
        "Bo_2",failed,"In “large”: I expected the output ""is 25"", but it wrote ""It is 10"".",1,4,"sum.txt"
    "#]]
    .assert_eq(&folder.read("5b-results.csv").replace(['\r', '\u{feff}'], ""));
}

#[test]
#[ignore = "needs ../shared"]
fn the_shared_classes_get_their_right_rows() {
    let folder = Folder::with(&[]);
    for class in ["archives", "hand-ins"].map(|name| project("../shared/faults/classes").join(name)) {
        let [script, work] = ["check.replay", "class"].map(|name| class.join(name).display().to_string());
        let table = folder.run(&["test", &script, "--class", &work]).out;
        let rights = std::fs::read_to_string(class.join("right.tsv")).unwrap();
        for (pupil, right) in rights.lines().skip(1).map(|row| row.split_once('\t').unwrap()) {
            let row = table.lines().find(|row| row.split(' ').next() == Some(pupil)).unwrap_or("no row");
            let wanted = ["no row", "passed", "failed", "Word document", "v2-final.sb", "never stops"];
            let wanted: Vec<_> = wanted.into_iter().filter(|words| right.contains(words)).collect();
            assert!(!wanted.is_empty() && wanted.iter().all(|words| row.contains(words)), "{right}: {row}");
        }
    }
}
