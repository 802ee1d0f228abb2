//! Making a check by playing, and marking a class with it.

use super::*;

const QUIZ: &str = "' Ask a sum.\na = Math.GetRandomNumber(9)\nTextWindow.Write(\"Double \" + a + \"? \")\n\
    If TextWindow.ReadNumber() = a + a Then\n  TextWindow.WriteLine(\"Right!\")\nElse\n  TextWindow.WriteLine(\"Sorry\")\nEndIf";

fn class() -> Bundle {
    let programs = [
        ("5b/Ada.sb", QUIZ.replace("Right!", "right").replace("(9)", "(99)")),
        ("5b/Bo/Quiz.sb.txt", QUIZ.replace("= a + a", "> 0")),
        ("5b/Cy.docx", "PK\u{3}\u{4}word/".to_owned()),
    ];
    let mut class = Bundle::default();
    programs.iter().for_each(|(name, text)| class.add(name, text.as_bytes()).unwrap());
    class
}

impl Pupil {
    /// Plays the quiz with an answer that is `off` by so much, and makes a case of it.
    fn play_case(&mut self, off: i32) {
        self.run();
        let double = 2 * self.variable("a").parse::<i32>().unwrap();
        self.type_keys(&format!("{}\n", double + off));
        self.wait_for("Finished");
        let cases = self.cases();
        self.click("Add this play as a case");
        self.wait_until(|teacher| teacher.cases() > cases);
        self.settle();
    }

    fn cases(&self) -> usize {
        self.studio().teaching.draft.as_ref().unwrap().script().cases.len()
    }

    fn check_text(&self) -> String {
        self.studio().teaching.draft.as_ref().unwrap().played().to_string()
    }

    fn retype(&mut self, field: &str, text: &str) {
        self.click(field);
        self.press_with(CONTROL, Key::A);
        self.type_keys(text);
    }
}

fn with_check(computer: &Computer) -> Pupil {
    let mut teacher = computer.edit(QUIZ);
    teacher.pick("Make a check");
    teacher.play_case(0);
    teacher.wait_for("If the condition on line 4 were always true");
    teacher.play_case(5);
    teacher.wait_for("condition taken out, it does not");
    teacher
}

#[test]
fn a_check_is_edited_saved_and_opened_again() {
    let computer = Computer::new();
    let mut teacher = with_check(&computer);
    teacher.retype("Name of case 2", "says sorry");
    teacher.click("Has finished");
    teacher.click("Writes Double {a}?");
    assert!(teacher.sees("must stay ticked"));
    teacher.retype("Writes", "sorry {");
    assert!(teacher.sees("needs a }") && teacher.check_text().contains("like \"sorry \""));
    teacher.retype("Writes", "sor*");
    teacher.click("Save the check");
    teacher.click("Save it");
    let saved = computer.read("game.replay");
    for part in [
        "program \"game.sb\"",
        "case \"says sorry\" 1",
        "enter \"{a + a + 1}\"",
        "like \"sor*\"",
        "skip expect finished",
    ] {
        assert!(saved.contains(part), "{part} in {saved}");
    }

    let other = Computer::new();
    other.write("game.sb", QUIZ);
    other.write("game.replay", &saved);
    let mut colleague = other.open("game.replay");
    assert_eq!((colleague.text(), colleague.check_text()), (QUIZ, saved));
    colleague.click("Remove says sorry");
    colleague.click("Delete");
    colleague.wait_for("always true");
}

#[test]
fn what_was_unticked_or_reworded_in_one_case_is_in_the_others() {
    let computer = Computer::new();
    let mut teacher = computer.edit(QUIZ);
    teacher.pick("Make a check");
    teacher.play_case(0);
    teacher.click("Has finished");
    teacher.retype("Writes", "right*");
    teacher.play_case(0);
    teacher.studio_mut().teaching.draft.as_mut().unwrap().reword(1, 1, "twice {a}");
    let text = teacher.check_text();
    assert_eq!(
        ["skip expect finished", "\"right*\"", "twice"].map(|line| text.matches(line).count()),
        [2; 3],
        "{text}"
    );
}

#[test]
fn a_line_keeps_only_its_numbers_at_one_click() {
    let computer = Computer::new();
    let mut teacher = with_check(&computer);
    teacher.click("Keep only the numbers of Double {a}?");
    assert_eq!(teacher.check_text().matches("like \"* {a} *\"").count(), 2);
}

#[test]
fn a_play_is_added_once_and_only_to_its_own_programs_check() {
    let computer = Computer::new();
    let mut teacher = with_check(&computer);
    teacher.click("Add this play as a case");
    teacher.wait_for("in the check already, as Case 2");
    teacher.studio_mut().edit(|buffer| buffer.rewrite(&QUIZ.replace("Sorry", "No")));
    teacher.wait_for("Your own solution does not get full marks");

    teacher.click("New");
    teacher.run();
    assert!(teacher.0.get_by_label("Add this play as a case").accesskit_node().is_disabled());
    teacher.pick("Make a check");
    assert!(teacher.sees("changes that are not saved") && teacher.cases() == 2);
}

#[test]
fn an_unsaved_check_comes_back_and_is_not_closed_unasked() {
    let computer = Computer::new();
    let text = with_check(&computer).check_text();
    let mut teacher = computer.start();
    assert_eq!(teacher.check_text(), text);
    teacher.click("Close the check");
    teacher.press(Key::Enter);
    assert_eq!(teacher.cases(), 2);
}

#[test]
fn a_script_with_a_mistake_is_refused_with_its_line() {
    let computer = Computer::new();
    computer.write("a.replay", "\nexpcet ended");
    assert!(computer.open("a.replay").sees("a.replay:2"));
}

#[test]
fn a_class_is_marked_and_a_pupils_program_opens_where_it_went_wrong() {
    let computer = Computer::new();
    class().write_to(&computer.0.files, &computer.path("")).unwrap();
    let mut teacher = with_check(&computer);
    teacher.click("Mark a class");
    teacher.click("Choose a folder");
    teacher.click("5b/");
    teacher.click("Use this folder");
    teacher.wait_for("5b: 1 of 3 passed");
    assert!(teacher.sees("Ada: ✔ 2 of 2") && teacher.sees("This is a Word document"));
    teacher.click("Save a spreadsheet");
    teacher.click("Save it");
    assert!(computer.read("5b-results.csv").contains(",1,2,\"Quiz.sb.txt\"\r\n"));

    teacher.click("Bo: 1 of 2");
    teacher.wait_until(|teacher| teacher.marked() == "TextWindow.WriteLine(\"Right!\")");
    assert!(teacher.sees("In “Case 2”") && teacher.output().starts_with("Double"));
    teacher.click("Class");
    teacher.click("Ada: ✔ 2 of 2");
    assert_eq!(teacher.tabs(), ["game.sb", "Ada.sb"]);

    teacher.click("game.sb");
    teacher.click("Remove Case 2");
    teacher.click("Delete");
    teacher.click("Mark a class");
    teacher.wait_for("5b: 2 of 3 passed");
}

#[test]
fn in_a_browser_a_class_arrives_as_a_zip_and_its_marks_are_downloaded() {
    let computer = Computer::with_browser();
    let mut teacher = with_check(&computer);
    teacher.click("Mark a class");
    teacher.upload("Task 3.zip", &class().to_zip().unwrap());
    teacher.wait_for("Task 3: 1 of 3 passed");
    teacher.click("Save a page");
    let (name, page) = computer.0.download.take();
    assert!(name == "Task 3-results.html" && String::from_utf8(page).unwrap().contains("ReadNumber() &gt; 0"));
    assert_eq!(teacher.kept_programs(), [""; 0]);
}

#[test]
fn a_check_becomes_a_lesson_that_shows_the_run_that_it_made() {
    let computer = Computer::new();
    let mut teacher = with_check(&computer);
    teacher.click("Make a lesson");
    assert!(teacher.sees("Ask a sum.") && teacher.text().is_empty());
    teacher.type_keys("TextWindow.Write(\"Double 4\")");
    teacher.click("Check my program");
    teacher.wait_for("Not yet. I expected the output \"Right!\"");
    teacher.settle();
    assert_eq!(teacher.output(), "Double 4");
    teacher.studio_mut().edit(|buffer| buffer.rewrite(QUIZ));
    teacher.click("Check my program");
    teacher.wait_for("Well done!");
}

#[test]
fn a_hand_in_asks_for_the_name_once_and_holds_the_lessons_progress() {
    let computer = Computer::with_browser();
    let mut pupil = computer.start();
    pupil.click("Lessons");
    pupil.click("1.  Say hello");
    pupil.click("Give me a hint");
    pupil.pick("Hand in");
    pupil.type_keys("Ada/B\n");
    drop((pupil, computer.0.download.take()));

    computer.start().pick("Hand in");
    let (name, zip) = computer.0.download.take();
    let cover = Bundle::from_zip(&zip).unwrap().remove(Path::new("hand-in.json")).unwrap();
    let lessons = serde_json::json!([{"title": "Say hello", "passed": false, "hints_shown": 1}]);
    assert_eq!(name, "AdaB - Lesson 1.zip");
    assert_eq!(
        serde_json::from_slice::<serde_json::Value>(&cover).unwrap(),
        serde_json::json!({"name": "Ada/B", "lessons": lessons})
    );
}
