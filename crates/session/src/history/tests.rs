use std::time::Duration;

use engine::host::{Answer, Effect, NullHost, Request};
use engine::limits::MEGABYTE;
use engine::machine::Ending;
use engine::world::clock::Pace;
use engine::world::graphics::MouseButton;
use proptest::prelude::*;

use super::*;
use crate::replay::Replay;
use crate::task::Task;
use crate::testing::{folder_with, machine, play, replay_in, seeded};

const GAME: &str = r#"
Controls.AddButton("Add", 0, 0)
label = Shapes.AddText("none")
Shapes.Move(label, 300, 0)
Controls.ButtonClicked = Add
GraphicsWindow.MouseDown = Paint
Timer.Interval = 30
Timer.Tick = Tick
While "True"
  frames = frames + 1
  For i = 1 To 40
    mix = Math.Remainder(mix * 7 + ticks + clicks + Clock.Millisecond, 1009)
  EndFor
  Program.Delay(16)
EndWhile
Sub Add
  clicks = clicks + 1
  Shapes.SetText(label, clicks + " clicks")
EndSub
Sub Paint
  GraphicsWindow.FillRectangle(GraphicsWindow.MouseX - 5, GraphicsWindow.MouseY - 5, 10, 10)
EndSub
Sub Tick
  ticks = ticks + Math.GetRandomNumber(6)
EndSub
"#;

/// One slice, on a computer that takes a microsecond for each statement.
fn advance(history: &mut History, host: &mut dyn Host, now: Duration, budget: u64) -> RunState {
    let before = history.effort();
    let state = history.advance(host, now, budget);
    let hard_work = if history.present().has_worked_hard() { 1_000 } else { 0 };
    history.note_work(Duration::from_micros(history.effort() - before + hard_work));
    state
}

fn keep_busy(history: &mut History, budget: u64) -> RunState {
    advance(history, &mut NullHost, history.present().now(), budget)
}

fn run_until(history: &mut History, host: &mut dyn Host, milliseconds: u64, budget: u64) {
    while let RunState::Ready = advance(history, host, Duration::from_millis(milliseconds), budget) {}
}

fn at_full_speed(program: &str) -> Machine {
    Machine::new(machine(program).code().clone(), Setup { pace: Pace::REWINDABLE, ..Setup::default() })
}

fn click(history: &mut History, x: i32, y: i32) {
    let button = MouseButton::Left;
    for input in [GraphicsInput::MouseMove { x, y }, GraphicsInput::MouseDown(button), GraphicsInput::MouseUp(button)] {
        history.accept(Input::Graphics(input));
    }
}

/// Runs in small real-time steps, as a window's loop does, with a click at each of `clicks`.
fn played(program: &str, clicks: &[(u64, i32, i32)], until: u64) -> History {
    let mut history = History::new(at_full_speed(program));
    for time in (0..=until).step_by(5) {
        run_until(&mut history, &mut NullHost, time, 1000);
        clicks.iter().filter(|click| click.0 == time).for_each(|&(_, x, y)| click(&mut history, x, y));
    }
    history
}

fn state(machine: &Machine) -> String {
    let values: Vec<_> = machine.variables().map(|(name, value)| format!("{name}={:?}", value.summary())).collect();
    format!("{:?} {values:?} {:?}", Point::of(machine), machine.world().graphics.visible_texts())
}

fn line(span: syntax::source::Span, machine: &Machine) -> &str {
    span.of(machine.code().source().text())
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_run_is_repeated_exactly_by_rewinding_and_by_its_script(
        turns in prop::collection::vec((0..60_u64, 1..300_u64, any::<bool>()), 1..60),
        is_fast in any::<bool>(),
    ) {
        let (mut history, mut now, mut seen) = (History::new(if is_fast { at_full_speed(GAME) } else { machine(GAME) }), 0, Vec::new());
        history.spacing = Duration::from_micros(500);
        for (pause, budget, clicks) in turns {
            now += pause;
            (0..4).for_each(|_| drop(advance(&mut history, &mut NullHost, Duration::from_millis(now), budget)));
            if clicks {
                click(&mut history, 10, 10);
            }
            seen.push((Point::of(history.present()), state(history.present())));
        }
        for (point, then) in seen {
            let mut cursor = history.last_snapshot(|machine| Point::of(machine) <= point);
            cursor.go_to(history.journal(), point);
            prop_assert_eq!(state(&cursor.machine), then);
        }
        let script = history.journal().to_script(history.present(), None).to_string();
        prop_assert_eq!(state(&play(GAME, &script).player.machine), state(history.present()));
    }
}

#[test]
fn any_time_can_be_reached() {
    let history = played(GAME, &[(100, 10, 10), (300, 10, 10)], 500);
    let texts = |time| history.at_time(Duration::from_millis(time)).world().graphics.visible_texts();
    assert_eq!([texts(50), texts(200), texts(400)].map(|texts| texts[1].clone()), ["none", "1 clicks", "2 clicks"]);
    assert_eq!(history.moves().count(), 2);
}

#[test]
fn a_picture_that_is_drawn_in_a_moment_fills_half_of_the_timeline() {
    let history = played("For i = 1 To 1000\n  GraphicsWindow.SetPixel(i, 1, \"Red\")\nEndFor", &[], 5000);
    let count = |place| history.at_place(place).variables().next().unwrap().1.as_int();
    assert_eq!([0.0, 0.1, 0.25, 0.6, 1.0].map(count), [None, Some(200), Some(500), Some(1001), Some(1001)]);
}

#[test]
fn each_place_of_the_timeline_leads_to_a_moment_that_lies_there() {
    let history = played(GAME, &[(100, 10, 10), (300, 10, 10)], 500);
    for place in (0..=50).map(|step| f64::from(step) / 50.0) {
        let found = history.timeline().place_of(Point::of(&history.at_place(place)));
        assert!((found - place).abs() < 0.001, "{found} for {place}");
    }
}

#[test]
fn a_long_and_large_run_loses_its_oldest_snapshots_but_can_still_be_saved_as_a_check() {
    let program = "For i = 1 To 500000\n a[i] = i\nEndFor\nWhile 1 = 1\n a[1] = a[1] + 1\nEndWhile";
    let (mut history, mut files) =
        (History::new(machine(program)), Files { asked: 0, changes_after: 1, notices: vec![] });
    while files.notices.is_empty() {
        history.advance(&mut files, history.present().now(), 10_000);
        history.note_work(Duration::from_millis(100));
    }
    assert!(history.start().steps > 0 && history.is_whole());
    assert_eq!(files.notices, ["notice-history-shortened"]);
}

#[test]
fn stepping_back_and_forward_visits_each_statement() {
    let history = played("a = 1\nProgram.Delay(20)\nb = 2\nc = 3", &[], 50);
    let back: Vec<_> =
        std::iter::successors(history.step_back(history.present()), |seen| history.step_back(seen)).collect();
    let lines: Vec<_> = back.iter().map(|seen| line(seen.position().unwrap().span, seen)).collect();
    assert_eq!(lines, ["c = 3", "b = 2", "Program.Delay(20)", "a = 1"]);
    assert_eq!(state(&history.step_forward(&back[2], |_| true)), state(&back[1]));
    assert_eq!(state(&history.step_forward(&back[3], |next| next.span.start > 25)), state(&back[0]));
    assert_eq!(state(&history.step_forward(&back[0], |_| true)), state(history.present()));
}

#[test]
fn looking_back_asks_and_does_nothing() {
    struct Counting(usize);
    impl Host for Counting {
        fn ask(&mut self, _: &Request) -> Answer {
            self.0 += 1;
            Answer::Text(format!("answer {}", self.0))
        }
        fn emit(&mut self, _: Effect<'_>) {}
    }
    let mut history = History::new(machine("a = File.ReadContents(\"a\")\nb = File.ReadContents(\"b\")\nc = 1"));
    run_until(&mut history, &mut Counting(0), 10, 100);
    let earlier = history.step_back(history.present()).unwrap();
    let values: Vec<_> = earlier.variables().map(|(_, value)| value.to_text().unwrap()).collect();
    assert_eq!(values.join("|"), "answer 1|answer 2|");
}

#[test]
fn a_pixel_and_a_variable_lead_to_their_statements_however_long_ago() {
    let history = played(GAME, &[(100, 200, 200), (200, 10, 10)], 15_000);
    let seen = history.present();
    assert!(seen.steps() > 70_000);
    let origin = history.who_drew(200, 200, seen).unwrap();
    assert!(line(origin.span, seen).starts_with("GraphicsWindow.FillRectangle"));
    assert_eq!(origin.machine.now().as_millis() / 10, 10);
    assert!(line(history.who_drew(10, 10, seen).unwrap().span, seen).starts_with("Controls.AddButton"));
    assert_eq!(line(history.last_change("clicks", seen).unwrap().span, seen), "clicks = clicks + 1");
    assert!(history.who_drew(500, 400, seen).is_none());
}

#[test]
fn a_breakpoint_stops_before_its_statement_each_time_round() {
    let mut history = History::new(machine("For i = 1 To 3\n  x = i\nEndFor"));
    let mut stops = Vec::new();
    while history.advance_until(&mut NullHost, Duration::ZERO, 100, |next| next.span.start == 17).is_none() {
        stops.push(
            history.present().variables().map(|(_, value)| value.to_text().unwrap()).collect::<Vec<_>>().join(" "),
        );
    }
    assert_eq!(stops, ["1 ", "2 1", "3 2"]);
}

#[test]
fn playing_again_gives_new_code_the_same_clicks() {
    let first = played(GAME, &[(100, 10, 10), (300, 10, 10)], 400);
    let mut again = first.play_again(machine(&GAME.replace("clicks + 1", "clicks + 10")));
    (0..=400).step_by(50).for_each(|time| run_until(&mut again, &mut NullHost, time, 1000));
    assert_eq!(again.present().world().graphics.visible_texts()[1], "20 clicks");
    assert!(!again.is_playing_again());
}

#[test]
fn snapshots_stay_under_the_memory_cap() {
    let program = "For i = 1 To 200000\n a[i] = i\nEndFor\nWhile 1 = 1\n a[1] = a[1] + 1\nEndWhile";
    let (mut history, mut most) = (History::new(machine(program)), 0);
    while history.present().steps() < 2_000_000 {
        keep_busy(&mut history, 10_000);
        most = most.max(history.present().world().memory.bytes());
    }
    assert!((150 * MEGABYTE..256 * MEGABYTE).contains(&most), "{most}");
}

/// Gives a text of a megabyte that changes after every so many requests, and keeps the notices.
struct Files {
    asked: usize,
    changes_after: usize,
    notices: Vec<&'static str>,
}

impl Host for Files {
    fn ask(&mut self, _: &Request) -> Answer {
        self.asked += 1;
        Answer::Text(format!("{:04}{}", self.asked / self.changes_after, "x".repeat(MEGABYTE)))
    }

    fn emit(&mut self, effect: Effect<'_>) {
        if let Effect::Notice(notice) = effect {
            self.notices.push(notice.id);
        }
    }
}

const READER: &str =
    "For i = 1 To 80\n start = Text.GetSubText(File.ReadContents(\"a\"), 1, 4)\n Program.Delay(10)\nEndFor";

fn start_read(machine: &Machine) -> String {
    machine.variables().find(|(name, _)| *name == "start").unwrap().1.to_text().unwrap()
}

fn read_in_a_loop(changes_after: usize) -> (History, Files) {
    let (mut history, mut files) = (History::new(machine(READER)), Files { asked: 0, changes_after, notices: vec![] });
    (0..=800).step_by(10).for_each(|time| run_until(&mut history, &mut files, time, 1000));
    (history, files)
}

#[test]
fn a_file_that_is_read_again_and_again_is_stored_and_written_once() {
    let (history, files) = read_in_a_loop(50);
    let script = history.journal().to_script(history.present(), None).to_string();
    assert!(history.is_whole() && files.notices.is_empty());
    assert_eq!([history.journal().bytes() / MEGABYTE, script.len() / MEGABYTE], [2, 2]);
    assert_eq!(start_read(&play(READER, &script).player.machine), "0001");
}

#[test]
fn past_its_cap_a_history_loses_its_oldest_part_and_says_so() {
    let (history, files) = read_in_a_loop(1);
    assert_eq!((history.is_whole(), files.notices), (false, vec!["notice-history-shortened"]));
    assert!(!history.journal().is_full() && history.start().time < Duration::from_millis(600));
    assert_eq!(start_read(&history.at_time(Duration::from_millis(605))), "0061");
    let earliest = history.at_time(Duration::ZERO);
    assert_eq!(Point::of(&earliest), history.start());
    assert!(history.step_back(&earliest).is_none() && history.last_change("start", &earliest).is_none());
}

#[test]
fn past_its_cap_a_recording_ends_whole_and_the_program_goes_on() {
    let mut session = Session { machine: machine(READER), journal: Some(Journal::default()) };
    let mut files = Files { asked: 0, changes_after: 1, notices: vec![] };
    for time in (0..=900).step_by(10) {
        while let RunState::Ready = session.advance(&mut files, Duration::from_millis(time), 1000) {}
    }
    assert_eq!((files.asked, files.notices), (80, vec!["notice-recording-full"]));
    let (mut replay, _) = replay_in(&folder_with(&[]), READER, "");
    replay = Replay::new(replay.player, session.journal.unwrap().to_script(&session.machine, None));
    replay.finish().unwrap();
    assert_eq!((replay.player.host.answers.len(), replay.player.host.reports()), (0, &[][..]));
    assert_eq!(start_read(&replay.player.machine), "0064");
}

#[test]
fn snapshots_do_not_count_against_the_programs_memory_limit() {
    let program = "s = \"a\"\nFor i = 1 To 21\n s = s + s\nEndFor\nFor pass = 1 To 3\n For i = 1 To 130\n\
        a[i] = Text.Append(pass, s)\n For k = 1 To 200\n EndFor\n EndFor\nEndFor";
    let mut history = History::new(machine(program));
    while let RunState::Ready = keep_busy(&mut history, 2000) {}
    assert!(matches!(history.present().ending(), Some(Ending::Normal)), "{:?}", history.present().ending());
    assert!(history.present().world().memory.bytes() > 500 * MEGABYTE);
    assert!(history.step_back(history.present()).is_none());
}

const LITDEV_SCENE: &str = r#"view = LD3DView.AddView(300, 300, "True")
LD3DView.AddAmbientLight(view, "Gray")
LD3DView.AddDirectionalLight(view, "White", -1, -1, -1)
cube = LD3DView.AddCube(view, 3, "Red", "D")
LD3DView.AnimateRotation(view, cube, 1, 1, 0, 0, 360, 2, -1)
star = LDShapes.AddStar(5, 20, 40)
LDShapes.Centre(star, 500, 60)
box = LDControls.AddCheckBox("Tick")
For i = 1 To 6
  ball = Shapes.AddEllipse(30, 30)
  Shapes.Move(ball, 400 + 3 * i, 150 + 40 * i)
  LDPhysics.AddMovingShape(ball, 0.3, 0.6, 1)
EndFor
While "True"
  LDPhysics.DoTimestep()
  Program.Delay(10)
EndWhile"#;

#[test]
fn litdevs_scenes_bodies_and_controls_are_rewound_exactly() {
    litdev::install();
    let frame = |machine: &Machine| {
        engine::render::Renderer::default().render(&machine.world().graphics, machine.now()).clone()
    };
    let (mut history, mut seen) = (History::new(at_full_speed(LITDEV_SCENE)), Vec::new());
    history.spacing = Duration::from_micros(70);
    for time in (100..1_200).step_by(150) {
        run_until(&mut history, &mut NullHost, time, 7);
        click(&mut history, 5, 8);
        seen.push((Point::of(history.present()), frame(history.present())));
    }
    assert!(seen.windows(2).all(|pair| pair[0].1 != pair[1].1));
    for (point, then) in seen {
        let mut cursor = history.last_snapshot(|machine| Point::of(machine) <= point);
        cursor.go_to(history.journal(), point);
        assert!(frame(&cursor.machine) == then, "{point:?}");
    }
}

#[test]
fn litdevs_geometries_polygons_and_controls_tell_who_drew_them() {
    litdev::install();
    let history = played(LITDEV_SCENE, &[], 100);
    let seen = history.present();
    let made = [(150, 150), (500, 60), (5, 8)].map(|(x, y)| line(history.who_drew(x, y, seen).unwrap().span, seen));
    assert_eq!(
        made.map(|line| line.split('(').next().unwrap().rsplit('.').next().unwrap()),
        ["AddCube", "AddStar", "AddCheckBox"]
    );
}
