//! Makes checks as a teacher would, only by playing and ticking, and marks classes with them.

#![allow(clippy::disallowed_methods, reason = "tests read the project's files")]

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use engine::host::NullHost;
use engine::machine::Machine;
use engine::world::clock::Pace;
use engine::world::console::{ConsoleInput, ConsoleKey};
use engine::world::graphics::{GraphicsInput, Key, MouseButton};
use engine::world::{Input, Setup};
use expect_test::expect;
use messages::Catalogue;
use proptest::prelude::*;

use super::*;
use crate::history::History;
use crate::marking::{Check, Mark, MarkKind, Scratch, Work};
use crate::pacing::RunState;
use crate::replay::{Script, ScriptCommand, Template};
use crate::task::Task;
use crate::testing::{bundle_of, finish_in_slices, folder_with, machine, path, seeded, worded};

const QUIZ: &str = r#"a = Math.GetRandomNumber(10)
b = Math.GetRandomNumber(10)
TextWindow.Write("What is " + a + " x " + b + "? ")
If TextWindow.ReadNumber() = a * b Then
  TextWindow.WriteLine("Correct!")
Else
  TextWindow.WriteLine("No, it is " + a * b)
EndIf
TextWindow.Pause()"#;

/// A run in the studio.
struct Play(History, Duration);

impl Play {
    fn new(program: &str, seed: u64) -> Self {
        let setup = Setup { seed, pace: Pace::REWINDABLE, ..Setup::default() };
        Self(History::new(Machine::new(machine(program).code().clone(), setup)), Duration::ZERO).wait(700)
    }

    fn wait(mut self, milliseconds: u64) -> Self {
        for _ in 0..milliseconds / 10 {
            self.1 += Duration::from_millis(10);
            while let RunState::Ready = self.0.advance(&mut NullHost, self.1, 1_000) {}
        }
        self
    }

    fn give(mut self, inputs: impl IntoIterator<Item = Input>) -> Self {
        for input in inputs {
            self.0.accept(input);
            self = self.wait(30);
        }
        self.wait(500)
    }

    fn enter(self, line: &str) -> Self {
        let keys = line.chars().map(ConsoleKey::Character).chain([ConsoleKey::Enter]);
        self.give(keys.map(|key| Input::Console(ConsoleInput::Key(key))))
    }

    /// The product of the last two numbers that the program shows, plus `off`.
    fn product(&self, off: i32) -> String {
        let world = self.0.present().world();
        let grid = world.console.grid();
        let row = (0..=grid.cursor().row).flat_map(|row| grid.row(row)).map(|cell| cell.character);
        let shown = String::from_iter(row) + &world.graphics.visible_texts().join(" ");
        let numbers =
            shown.rsplit(|letter: char| !letter.is_ascii_digit()).filter_map(|number| number.parse::<i32>().ok());
        (numbers.take(2).product::<i32>() + off).to_string()
    }

    fn answer(self, off: i32) -> Self {
        let product = self.product(off);
        self.enter(&product)
    }

    fn click(self, (x, y): (i32, i32)) -> Self {
        let button = MouseButton::Left;
        let parts =
            [GraphicsInput::MouseMove { x, y }, GraphicsInput::MouseDown(button), GraphicsInput::MouseUp(button)];
        self.give(parts.map(Input::Graphics))
    }

    fn press(self, caption: &str) -> Self {
        let place = self.0.present().world().graphics.find_button(caption, self.1).unwrap();
        self.click(place)
    }
}

fn work(program: &str) -> Work {
    Work { files: Arc::new(bundle_of(&[("game.sb", program.as_bytes())])), program: "game.sb".into() }
}

/// It is saved and read again, as a teacher's is.
fn check_of(solution: &str, plays: impl IntoIterator<Item = Play>) -> Script {
    let mut script = Script { is_format_two: true, ..Script::default() };
    for (number, play) in (1..).zip(plays) {
        script.add_case(format!("{number}"), propose(&play.0, work(solution)).finish().unwrap());
    }
    Script::read(&script.to_string()).unwrap()
}

fn mark(script: &Script, program: &str) -> Mark {
    let files = Arc::new(folder_with(&[("pupil.sb", program.as_bytes())]));
    Check::of(script.clone()).mark(Catalogue::english(), files, path("pupil.sb"), Scratch::in_memory()).finish()
}

fn warnings(script: &Script, solution: &str) -> String {
    let found = find_weaknesses(Check::of(script.clone()), work(solution)).finish();
    found.iter().map(|warning| worded(warning) + "\n").collect()
}

fn untick(script: &mut Script, part: &str) {
    for line in script.cases.iter_mut().flat_map(|case| &mut case.lines) {
        if let ScriptCommand::Expect(expectation) = &line.command
            && line.command.to_string().contains(part)
        {
            line.command = ScriptCommand::Skip(expectation.clone());
        }
    }
}

#[test]
fn numbers_of_chance_get_names_and_answers_become_sums() {
    let script = check_of(QUIZ, [Play::new(QUIZ, 5).answer(0).enter(""), Play::new(QUIZ, 6).answer(17)]);
    expect![[r#"
        format 2
        seed 1

        case "1" 1
        seed 5
        wait quiet
        expect output like "What is {a} x {b}?"
        enter "{a * b}"
        wait quiet
        expect no line like "No, it is *"
        expect output like "Correct!"
        expect chance
        expect finished

        case "2" 1
        seed 6
        wait quiet
        expect output like "What is {a} x {b}?"
        enter "{a * b + 1}"
        wait quiet
        expect no line like "Correct! *"
        expect output like "No, it is {a * b}"
        expect chance
        expect finished
    "#]]
    .assert_eq(&script.to_string());
    assert_eq!(warnings(&script, QUIZ), "");
    let both = QUIZ.replace("Else\n", "EndIf\nIf 1 = 1 Then\n");
    assert_eq!(
        [QUIZ, &both, &QUIZ.replace("is \" + a * b", "is \" + a")].map(|program| mark(&script, program).marks),
        [2, 1, 1]
    );
}

#[test]
fn an_answer_that_two_sums_give_is_told_by_how_the_solution_takes_it() {
    let small = QUIZ.replace("(10)", "(3)");
    let mut plays = (0..).map(|seed| Play::new(&small, seed)).filter(|play| play.product(0) == "4");
    assert!(check_of(&small, plays.next().map(|play| play.answer(0))).to_string().contains("enter \"{a * b}\""));
}

#[test]
fn an_answer_in_a_text_box_becomes_a_sum_too() {
    let program = "a = Math.GetRandomNumber(9)\nShapes.Move(Shapes.AddText(\"7 x \" + a), 0, 99)\nbox = Controls.AddTextBox(0, 0)\n\
        Controls.AddButton(\"Check it\", 0, 50)\nControls.ButtonClicked = Go\nSub Go\n\
        If Controls.GetTextBoxText(box) = 7 * a Then\nGraphicsWindow.DrawText(0, 200, \"Well done\")\nEndIf\nEndSub";
    let play = Play::new(program, 3).click((9, 9));
    let keys = (play.product(0) + "x\u{8}").chars().map(|letter| Key::for_char(letter).unwrap().0).collect::<Vec<_>>();
    let strokes = keys.into_iter().flat_map(|key| GraphicsInput::press(key).chain([GraphicsInput::KeyUp(key)]));
    let script = check_of(program, [play.give(strokes.map(Input::Graphics)).press("Check it")]);
    assert!(script.to_string().contains("type \"{7 * a}\""), "{script}");
    let other = program.replace("(9)", "(99)").replace("Check it\", 0, 50", "CHECK\", 80, 60");
    assert_eq!([&other, &other.replace("7 * a", "7 + a")].map(|program| mark(&script, program).marks), [1, 0]);
}

#[test]
fn words_that_came_by_chance_are_left_unticked() {
    let coin = "TextWindow.WriteLine(\"Here goes\")\nside = \"1=Heads;2=Tails\"\nTextWindow.WriteLine(side[Math.GetRandomNumber(2)])";
    let proposal = propose(&Play::new(coin, 1).0, work(coin)).finish().unwrap();
    let lines = proposal.case.lines.iter().map(|line| line.command.to_string());
    assert_eq!((proposal.lucky, lines.filter(|line| line.starts_with("skip expect output like")).count()), (1, 1));
}

#[test]
fn a_game_that_goes_by_the_clock_keeps_its_times() {
    let game = "label = Shapes.AddText(\"\")\nGraphicsWindow.MouseDown = Hit\nWhile \"True\"\nframe = frame + 1\nProgram.Delay(1000)\nEndWhile\n\
        Sub Hit\nShapes.SetText(label, \"Hit at \" + frame)\nEndSub";
    let script = check_of(game, [Play::new(game, 1).wait(1800).click((5, 5))]);
    assert_eq!([game, &game.replace("1000", "500")].map(|program| mark(&script, program).marks), [1, 0], "{script}");
}

#[test]
fn a_countdown_is_watched_as_it_goes() {
    let timed = "n = 3\nlabel = Shapes.AddText(n)\nTimer.Interval = 1000\nTimer.Tick = Count\nSub Count\nn = n - 1\nShapes.SetText(label, n)\n\
        If n = 0 Then\nShapes.SetText(label, \"Lift off\")\nTimer.Pause()\nEndIf\nEndSub";
    let delayed = "label = Shapes.AddText(\"\")\nFor n = 3 To 1 Step -1\nShapes.SetText(label, n)\nProgram.Delay(1000)\nEndFor\nShapes.SetText(label, \"LIFT OFF!\")";
    let script = check_of(timed, [Play::new(timed, 1).wait(4000)]);
    let programs = [timed, delayed, &timed.replace("1000", "300"), &timed.replace("n = 0", "n = -9")];
    assert_eq!(programs.map(|program| mark(&script, program).marks), [1, 1, 0, 0], "{script}");
}

#[test]
fn a_reply_that_says_both_right_and_wrong_fails_even_a_single_case() {
    let script = check_of(QUIZ, [Play::new(QUIZ, 5).answer(1)]);
    assert_eq!(mark(&script, &QUIZ.replace("Else\n", "Else\nTextWindow.WriteLine(\"Correct\")\n")).marks, 0);
}

#[test]
fn a_pattern_can_lose_its_words_and_the_numbers_that_were_typed() {
    let loosened = |written| Template::read(written).unwrap().numbers_only(&["20"]).map(|pattern| pattern.written());
    assert_eq!(loosened("20 C is 68 F, or 293 K").unwrap(), "* 68 * 293 *");
    assert_eq!(loosened("What is {a} + {b}, if not {c}?").unwrap(), "* {a} + {b} * {c} *");
    assert_eq!(["Hello", "You said 20", "* 68 *"].map(loosened), [None, None, None]);
}

#[test]
fn a_check_waits_for_work_that_is_slower_at_its_pace() {
    let program = "For i = 1 To 50000\n  GraphicsWindow.SetPixel(i, 1, \"Red\")\nEndFor\nControls.AddButton(\"Go\", 0, 0)\n\
        Controls.ButtonClicked = Go\nSub Go\n  Shapes.AddText(\"gone\")\nEndSub";
    let script = check_of(program, [Play::new(program, 1).press("Go")]);
    assert!(script.to_string().contains("like \"* gone *\"") && !script.to_string().contains("pace"), "{script}");
    assert_eq!(mark(&script, program).kind, MarkKind::Passed);
}

#[test]
fn a_check_of_a_run_at_the_classic_speed_keeps_that_speed() {
    let classic = Machine::new(machine("x = 1").code().clone(), Setup { pace: Pace::CLASSIC, ..Setup::default() });
    assert!(check_of("x = 1", [Play(History::new(classic), Duration::ZERO)]).to_string().contains("pace 2000 400000"));
}

#[test]
fn a_stray_line_is_traced_to_the_statement_that_drew_it() {
    let corner = "Turtle.Move(90)\nTurtle.TurnRight()\nTurtle.Move(90)";
    let stray = format!("Turtle.Speed = 1\nTurtle.Move(-50)\nTurtle.Y = 240\n{corner}");
    let review = Check::of(check_of(corner, [Play::new(corner, 1)])).review(work(&stray), 0).finish().unwrap();
    assert_eq!(review.moment.unwrap().position().unwrap().span.of(&stray), "Turtle.Move(-50)");
}

#[test]
fn a_check_that_lets_faults_through_is_warned_of() {
    expect![[r#"
        If the condition on line 4 were always true, your solution would still get full marks. Play a case where it is false.
    "#]].assert_eq(&warnings(&check_of(QUIZ, [Play::new(QUIZ, 5).answer(0)]), QUIZ));

    let badge = "GraphicsWindow.FillEllipse(50, 50, 50, 50)\nShapes.Move(Shapes.AddText(\"Badge\"), 9, 9)\ns = Shapes.AddLine(0, 200, 99, 200)";
    let mut script = check_of(badge, [Play::new(badge, 1)]);
    assert_eq!(warnings(&script, badge), "");
    untick(&mut script, "drawing");
    expect![[r#"
        Without the drawing on any one of the lines 1, 3, your solution would still get full marks. Tick a picture.
    "#]]
    .assert_eq(&warnings(&script, badge));
    assert!(warnings(&script, QUIZ).starts_with("Your own solution does not get full marks."));
    untick(&mut script, "text");
    assert!(warnings(&script, badge).starts_with("An empty program would get full marks."));
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn slicing_changes_no_proposal(seed: u32, off in -1..=1, budgets in prop::collection::vec(1..3000_u64, 1..8)) {
        let play = Play::new(QUIZ, seed.into()).answer(off);
        let (sliced, slices) = finish_in_slices(&mut propose(&play.0, work(QUIZ)), &budgets);
        prop_assert_eq!(sliced.unwrap().case, propose(&play.0, work(QUIZ)).finish().unwrap().case);
        prop_assert!(slices > 1);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_shared_class_of_quizzes_gets_its_right_marks() {
    let read = |name: &str| {
        let folder = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/faults/classes/quiz"));
        std::fs::read_to_string(folder.join(name)).unwrap()
    };
    let model = read("class/model.sb");
    let script =
        check_of(&model, [("Sam", 0), ("Kim", 4)].map(|(name, off)| Play::new(&model, 1).enter(name).answer(off)));
    assert!(!script.to_string().contains("no line like \"Hello"), "{script}");
    for (pupil, right) in read("right.tsv").lines().skip(1).map(|row| row.split_once('\t').unwrap()) {
        let marks = mark(&script, &read(&format!("class/{pupil}.sb"))).marks;
        assert_eq!(["no marks", "part marks", "full marks"][marks as usize], right, "{pupil}");
    }
}

fn task_file(task: &str, name: &str) -> std::path::PathBuf {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fairness")).join(task).join(name)
}

fn solution_of(task: &str) -> String {
    std::fs::read_to_string(task_file(task, "solution.sb")).unwrap()
}

/// Each right program that lost marks, and each wrong one that did not.
fn unfair_marks(task: &str, script: &Script) -> Vec<String> {
    let mut unfair = Vec::new();
    for (folder, is_right) in [("right", true), ("wrong", false)] {
        let programs: Vec<_> =
            std::fs::read_dir(task_file(task, folder)).unwrap().map(|entry| entry.unwrap().path()).collect();
        assert_eq!(programs.len(), 10);
        for program in programs {
            let mark = mark(script, &std::fs::read_to_string(&program).unwrap());
            if (mark.kind == MarkKind::Passed) != is_right {
                unfair.push(format!("{}: {}", program.display(), mark.summary));
            }
        }
    }
    unfair
}

#[test]
fn a_class_of_quizzes_is_marked_fairly() {
    let solution = solution_of("quiz");
    let plays = [("Sam", [0, 0, 0]), ("Kim", [5, -2, 9]), ("Lee", [0, 3, 0])].into_iter().zip(1..);
    let plays =
        plays.map(|((name, offs), seed)| offs.into_iter().fold(Play::new(&solution, seed).enter(name), Play::answer));
    assert_eq!(unfair_marks("quiz", &check_of(&solution, plays)), [""; 0]);
}

#[test]
fn a_class_of_turtle_drawings_is_marked_fairly() {
    let solution = solution_of("turtle");
    assert_eq!(unfair_marks("turtle", &check_of(&solution, [Play::new(&solution, 1)])), [""; 0]);
}

#[test]
fn a_class_of_tic_tac_toes_is_marked_fairly() {
    let solution = solution_of("tic-tac-toe");
    // The boxes count from 1, and 0 is the button. Each line is won once, and there are a draw and forbidden moves.
    let games = [
        "0142536",
        "0142596",
        "071829",
        "012457",
        "0123598",
        "031629",
        "012539",
        "0132597",
        "0123546879",
        "05510 23",
        "0213546789",
    ];
    let play = |game: &str| {
        game.bytes().filter(u8::is_ascii_digit).fold(Play::new(&solution, 1), |play, digit| {
            match i32::from(digit - b'0') - 1 {
                -1 => play.press("Start Game"),
                place => play.click((100 + place % 3 * 100, 130 + place / 3 * 100)),
            }
        })
    };
    let mut script = check_of(&solution, games.map(play));
    // The sheet does not say what the text is before the first game.
    for case in &mut script.cases {
        for line in case.lines.iter_mut().take_while(|line| !line.command.is_input()) {
            if let ScriptCommand::Expect(expectation) = &line.command {
                line.command = ScriptCommand::Skip(expectation.clone());
            }
        }
    }
    assert_eq!(unfair_marks("tic-tac-toe", &script), [""; 0]);
}
