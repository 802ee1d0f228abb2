//! `sbrun test SCRIPT --class FOLDER`.

use std::io::Write;

use crate::folder::Folder;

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
        "'=i <b>",failed,"check.replay:3: I expected the output ""Hello Ada"", but it wrote ""<script>alert(1)</script>\n""."
        "a right",passed,""
        "b folder",passed,""
        "c zip",passed,""
        "d loops",failed,"check.replay:3: I expected the output ""Hello Ada"", but it wrote nothing new."
        "e crashes",crashed,"e crashes.sb:1:5: A number can't be divided by zero."
        "f typo",has a mistake,"f typo.sb:1:12: I can't find WritLine in TextWindow. Did you mean WriteLine?"
        "g deletes",failed,"check.replay:3: I expected the output ""Hello Ada"", but it wrote nothing new."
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
