use std::path::Path;
use std::time::Duration;

use expect_test::expect;
use proptest::prelude::*;

use super::report::Report;
use super::*;
use crate::bundle::Bundle;
use crate::files::MemoryFileSystem;
use crate::hand_in::LessonRecord;
use crate::replay::Script;
use crate::task::{Task, Timed};
use crate::testing::{bundle_of, finish_in_slices, folder_with, path, seeded, ticking};

const RIGHT: &[u8] = b"TextWindow.Write(\"Ada\")";

fn marking(files: &MemoryFileSystem, script: &str, path: PathBuf) -> Marking {
    Check::of(Script::read(script).unwrap()).mark(
        Catalogue::english(),
        Arc::new(files.clone()),
        path,
        Scratch::in_memory(),
    )
}

fn with_report<Output>(files: &MemoryFileSystem, script: &str, write: impl Fn(&Report) -> Output) -> Output {
    let read = Script::read(script).unwrap();
    let class = find_hand_ins(files, &path("5b"), &read).unwrap();
    let mark = |hand_in: &HandIn| {
        Timed::new(marking(files, script, hand_in.path.clone())).finish(&ticking(Duration::from_millis(4)))
    };
    let marks: Vec<_> = class.iter().map(mark).collect();
    let rows = class.iter().map(|hand_in| &*hand_in.pupil).zip(&marks).collect();
    write(&Report {
        catalogue: Catalogue::english(),
        class: "5b",
        script: Path::new("a.replay"),
        out_of: read.full_marks(),
        rows,
    })
}

fn zip(contents: &[(&str, &[u8])]) -> Vec<u8> {
    bundle_of(contents).to_zip().unwrap()
}

#[test]
fn a_class_is_marked_with_no_disk_thread_or_clock() {
    let files = folder_with(&[
        ("5b/name.txt", b"Ada"),
        ("5b/a.sb", b"Turtle.Move(9)\nTextWindow.Write(File.ReadContents(\"name.txt\"))"),
        ("5b/B/main.sb", b"For i = 1 To 900\nEndFor\nx = 1 / 0"),
        ("5b/c.sb", b"x = = 1"),
        ("5b/d.sb", b"TextWindow.Write(\"error: \" + Text.GetCharacter(10) + \"--> here\")"),
        ("5b/e.sb", b"%PDF-1.4"),
        ("5b/f.sb", b"TextWindow.Write(1)\nWhile 1 = 1\nEndWhile"),
    ]);
    with_report(&files, "wait idle\nexplain \"Say your name.\"\nexpect output \"Ada\"", |report| {
        expect![[r#"
            a  passed         a.sb
            B  crashed        main.sb  main.sb:3:5: A number can't be divided by zero.
            c  has a mistake  c.sb     c.sb:1:5: This = is here twice.
            d  failed         d.sb     check.replay:3: Say your name. I expected the output "Ada", but it wrote "error: / --> here".
            e  unreadable     e.sb     e.sb:1:1: This is a PDF document, not a plain text file. Copy the program out of it, and save that as plain text in a .sb file.
            f  too slow       f.sb     It was still running after 10 seconds. Does a loop never end?
        "#]].assert_eq(&report.table());
        assert!(report.rows[0].1.picture().is_some() && report.rows[5].1.output == "1");
    });
}

#[test]
fn every_hand_in_gets_a_row_that_says_what_ran_or_why_nothing_could() {
    let files = folder_with(&[
        ("5b/5b-results.csv", b"pupil"),
        ("5b/archive.rar", b"Rar!\x1A\x07\0"),
        ("5b/damaged/Game.zip", b"PK"),
        ("5b/desktop.ini", b""),
        ("5b/endless.sb", b"While \"notepad.sb.txt\" <> 1\nEndWhile"),
        ("5b/essay.txt", b"I did not finish. Sorry."),
        ("5b/hand-in.json", b"{}"),
        ("5b/nested.zip", &zip(&[("inner.zip", &zip(&[("deep/game.txt", RIGHT)]))])),
        ("5b/notepad.sb.txt", RIGHT),
        ("5b/twice.sb", RIGHT),
        ("5b/twice/new.sb", RIGHT),
        ("5b/twice/old.sb", b"x = 1"),
        ("5b/word.docx", &zip(&[("word/document.xml", b"")])),
    ]);
    expect![[r#"
        archive   unreadable                              archive.rar: I can unpack only zip files. Ask for a zip, or unpack this one into a folder.
        damaged   unreadable                              I can't open this work: it is damaged, locked with a password, or not a zip file.
        endless   failed         endless.sb               check.replay:1: It seems that it never stops: it is still busy on line 1. I expected the output "Ada", but it wrote nothing new.
        essay     unreadable                              essay.txt: I found no Small Basic program in it.
        nested    passed         inner.zip/deep/game.txt
        notepad   passed         notepad.sb.txt
        twice     passed         new.sb                   Of its 2 programs I marked new.sb, and not old.sb.
        twice.sb  passed         twice.sb
        word      unreadable                              word.docx: This is a Word document, not a plain text file. Copy the program out of it, and save that as plain text in a .sb file.
    "#]].assert_eq(&with_report(&files, "expect output \"Ada\"", |report| report.table()));
}

#[test]
fn each_case_starts_afresh_and_earns_its_own_marks() {
    let script = "format 2\ncase \"one\" 2\nenter \"1\"\nexpect output like \"1 so far\"\ncase \"two\" 3\nenter \"2\"\nexpect output like \"2 so far\"";
    let adding = "n = File.ReadContents(\"n.txt\") + TextWindow.Read()\nFile.WriteContents(\"n.txt\", n)\nTextWindow.Write(n + \" so far\")";
    let mut packed = bundle_of(&[("Sum.sb", adding.as_bytes())]);
    let lessons = vec![LessonRecord { title: "<i>Loops".into(), passed: true, hints_shown: 2 }];
    CoverSheet { name: "<b>Ada".into(), lessons }.add_to(&mut packed).unwrap();
    let files =
        folder_with(&[("5b/a.zip", &packed.to_zip().unwrap()), ("5b/ =b.sb", b"TextWindow.Write(\"1 so far\")")]);
    with_report(&files, script, |report| {
        expect![[r#"
            pupil,result,first failure,marks,out of,file
            "' =b",failed,"In “two”: I expected the output ""2 so far"", but it wrote ""1 so far"".",2,5,"' =b.sb"
            "a",passed,"",5,5,"Sum.sb"
        "#]]
        .assert_eq(&report.sheet().replace(['\r', '\u{feff}'], ""));
        let page = report.page();
        for part in ["&lt;b&gt;Ada", "&lt;i&gt;Loops: passed, with 2 hints", "File.WriteContents", "Typed: 2", "2 of 5"]
        {
            assert!(page.contains(part), "{part} in {page}");
        }
    });
}

#[test]
fn an_endless_loop_is_run_once_for_cases_that_start_alike_and_costs_no_other_its_marks() {
    let files = folder_with(&[("a.sb", b"n = TextWindow.Read()\nWhile n = 1\nEndWhile\nTextWindow.Write(\"done\")")]);
    let play = |answers: &[u8]| {
        let cases = answers.iter().map(|answer| format!("case \"a\" 1\nenter \"{answer}\"\nexpect output \"done\"\n"));
        finish_in_slices(
            &mut marking(&files, &format!("format 2\n{}", String::from_iter(cases)), path("a.sb")),
            &[10_000],
        )
    };
    let ((_, once), (mark, thrice)) = (play(&[1, 2]), play(&[1, 1, 2, 1]));
    assert_eq!((mark.marks, mark.details.matches("never stops").count(), thrice), (1, 3, once));
}

#[test]
fn a_classs_zip_may_have_folders_around_it_and_empty_ones_in_it() {
    let (files, mut zip) = (folder_with(&[]), zip::ZipWriter::new(std::io::Cursor::new(Vec::new())));
    ["5b", "5b/Bo"].iter().for_each(|name| zip.add_directory(*name, zip::write::SimpleFileOptions::default()).unwrap());
    zip.start_file("5b/Ada/a.sb", zip::write::SimpleFileOptions::default()).unwrap();
    let folder = unpack_class(&zip.finish().unwrap().into_inner(), &files, Path::new("/to")).unwrap();
    assert_eq!(find_hand_ins(&files, &folder, &Script::default()).unwrap().len(), 2);

    let inside = |class: Bundle| unpack_class(&class.to_zip().unwrap(), &folder_with(&[]), Path::new("/to")).unwrap();
    assert_eq!(
        inside(bundle_of(&[("task/5b/a.sb", b""), ("task/5b/b/c.sb", b""), ("__MACOSX/a", b"")])),
        Path::new("/to/task/5b")
    );
    assert_eq!(inside(bundle_of(&[("a/a.sb", b""), ("b/b.sb", b"")])), Path::new("/to"));
}

#[test]
fn a_review_can_be_rewound_to_the_answer_that_was_wrong() {
    let program = "TextWindow.Write(\"?\")\nn = TextWindow.Read() + Math.GetRandomNumber(9)\nProgram.Delay(50)\nTextWindow.WriteLine(n)\nTextWindow.Write(\"Bye\")";
    let work = Work { files: Arc::new(bundle_of(&[("a.sb", program.as_bytes())])), program: "a.sb".into() };
    let script = Script::read(
        "format 2\ncase \"a\" 1\ncase \"b\" 1\nrandom 7\nenter \"30\"\nwait quiet\nexpect output like \"no\"",
    )
    .unwrap();
    let moment = Check::of(script).review(work, 1).finish().unwrap().moment.unwrap();
    assert_eq!(moment.position().unwrap().span.of(program), "TextWindow.WriteLine(n)");
    assert_eq!(moment.variables().next().unwrap().1.as_int(), Some(37));
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn slicing_changes_no_mark(budgets in prop::collection::vec(1..300_u64, 1..8)) {
        let files = folder_with(&[("a.sb", b"For i = 1 To 9\nTurtle.Move(9)\nEndFor\nTextWindow.Write(i)\nx = 1 / 0")]);
        let marking = || marking(&files, "format 2\ncase \"a\" 1\ncase \"b\" 2\nwait quiet", path("a.sb"));
        prop_assert_eq!(finish_in_slices(&mut marking(), &budgets).0, marking().finish());
    }
}
