use proptest::prelude::*;

use super::*;
use crate::task::Timed;
use crate::testing::{finish_in_slices, folder_with, path, seeded, ticking};

fn assignment() -> Assignment {
    let files = Arc::new(folder_with(&[
        ("check.replay", b"wait idle\nexpect output \"Ada\""),
        ("5b/name.txt", b"Ada"),
        ("5b/a.sb", b"Turtle.Move(9)\nTextWindow.Write(File.ReadContents(\"name.txt\"))"),
        ("5b/B/main.sb", b"For i = 1 To 900\nEndFor\nx = 1 / 0"),
        ("5b/c.sb", b"x = = 1"),
        ("5b/d.sb", b"TextWindow.Write(\"error: \" + Text.GetCharacter(10) + \"--> here\")"),
        ("5b/e.sb", b"%PDF-1.4"),
        ("5b/f.sb", b"TextWindow.Write(1)\nWhile 1 = 1\nEndWhile"),
    ]));
    let script =
        ScriptFile { path: "check.replay".into(), ..ScriptFile::read(&*files, &path("check.replay")).unwrap() };
    Assignment { files, catalogue: Catalogue::english(), script, conditions: Conditions::default() }
}

#[test]
fn a_class_is_marked_with_no_disk_thread_or_clock() {
    let assignment = assignment();
    let mark = |work: &std::path::PathBuf| {
        let pupil = pupil_name(&*assignment.files, work);
        let marking = assignment.mark(work, &Path::new("/copies").join(&pupil), None);
        (pupil, Timed::new(marking).finish(&ticking(Duration::from_millis(4))))
    };
    let rows: Vec<_> = find_work(&*assignment.files, &path("5b")).unwrap().iter().map(mark).collect();
    let kinds: Vec<_> = rows.iter().map(|(pupil, mark)| (pupil.as_str(), mark.kind)).collect();
    use MarkKind::*;
    assert_eq!(
        kinds,
        [("a", Passed), ("B", Crashed), ("c", Mistake), ("d", Failed), ("e", Unreadable), ("f", TooSlow)]
    );
    assert_eq!(rows[1].1.summary, "main.sb:3:5: A number can't be divided by zero.");
    assert_eq!(rows[3].1.summary, r#"check.replay:2: I expected the output "Ada", but it wrote "error: \n--> here"."#);
    assert!(rows[0].1.picture.is_some() && rows[5].1.output == "1");
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn slicing_changes_no_mark(budgets in prop::collection::vec(1..300_u64, 1..8)) {
        for work in ["5b/a.sb", "5b/B"].map(path) {
            let (whole, sliced, scratch) = (assignment(), assignment(), Path::new("/copy"));
            let (mark, _) = finish_in_slices(&mut sliced.mark(&work, scratch, None), &budgets);
            prop_assert_eq!(mark, whole.mark(&work, scratch, None).finish());
        }
    }
}
