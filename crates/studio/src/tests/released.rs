//! What a released studio left on a pupil's computer.

use super::*;

/// Puts a file from `tests/released` below `$folder`.
macro_rules! restore {
    ($computer:ident, $folder:expr, $($name:literal),*) => {$(
        let bytes = include_bytes!(concat!("../../../../tests/released/a1c92f1/", $name));
        $computer.0.files.write_if_missing(&$computer.0.files.full_path(&Path::new($folder).join($name)), bytes).unwrap();
    )*};
}

#[test]
fn settings_drafts_progress_and_a_teachers_lesson_open_whole() {
    let computer = Computer::new();
    restore!(computer, "/home/pupil", "Documents/Counter.sb");
    restore!(
        computer,
        "/home/pupil",
        "lessons/01-square/lesson.md",
        "lessons/01-square/start.sb",
        "lessons/01-square/check.replay"
    );
    restore!(
        computer,
        "/",
        "state/studio/settings.json",
        "state/studio/drafts/studio-sFlKaV.json",
        "state/studio/drafts/studio-sFlKaV.lock"
    );
    restore!(computer, "/", "state/studio/progress/01-hello.json", "state/studio/progress/lessons+01-square.json");

    let mut pupil = computer.start();
    let Studio { settings, documents, .. } = pupil.studio();
    assert_eq!(
        (settings.dark, &settings.recent_files[0]),
        (Some(true), &PathBuf::from("/home/pupil/Documents/Counter.sb"))
    );
    assert!(documents.iter().any(|document| document.buffer.text().ends_with("EndSub\n' not saved yet")));

    pupil.click("Lessons");
    assert!(pupil.sees("You have passed 1 of 14."));
    pupil.click("1.  Say hello");
    assert!(pupil.text().ends_with("TextWindow.WriteLine(\"I can"));
    pupil.click("Lessons");
    pupil.0.get_by_label_contains("Squares").click();
    pupil.settle();
    assert!(pupil.text().ends_with("(n * n)") && pupil.sees("Multiply it by itself."));
    pupil.click("Check my program");
    pupil.wait_for("Well done!");
}

#[test]
fn a_hand_in_opens_with_its_picture() {
    let computer = Computer::new();
    restore!(computer, platform::DOCUMENTS, "class/Counter.zip");
    let mut pupil = computer.open("class/Counter.zip");
    pupil.run();
    let drawing = pupil.studio().run.as_ref().unwrap().seen().world().graphics.drawing();
    assert_eq!(drawing.pixel(205, 15), paint::Pixel::rgb(0xFFA500));
}
