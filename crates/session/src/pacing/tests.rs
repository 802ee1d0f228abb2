use engine::host::NullHost;
use engine::world::Setup;
use engine::world::clock::Pace;

use super::*;
use crate::testing::{machine, play, ticking};

impl Paced for Session {
    fn machine(&self) -> &Machine {
        &self.machine
    }

    fn advance(&mut self, now: Duration, budget: u64) -> Option<RunState> {
        Some(Session::advance(self, &mut NullHost, now, budget))
    }

    fn catch_up(&mut self, now: Duration) {
        Session::catch_up(self, now);
    }
}

fn session(program: &str) -> Session {
    Session { machine: machine(program), journal: None }
}

#[test]
fn short_sleeps_keep_time_when_the_front_end_wakes_seldom() {
    let (mut session, mut pacer) = (session("While 1 = 1\nProgram.Delay(5)\nn = n + 1\nEndWhile"), Pacer::default());
    for frame in 1..=10 {
        let due = Due::By(Duration::from_millis(100) * frame);
        let state = pacer.work(&mut session, due, Duration::MAX, &|| Duration::ZERO);
        assert!(matches!(state, Some(RunState::SleepUntil(Some(_)))));
    }
    assert_eq!(session.machine.variables().next().unwrap().1.to_text().unwrap().to_string(), "199");
}

#[test]
fn a_busy_program_comes_back_in_time_and_gets_less_when_it_is_slow() {
    let steps = |slice_takes| {
        let (mut session, stopwatch) = (session("While 1 = 1\nEndWhile"), ticking(Duration::from_millis(slice_takes)));
        let state = Pacer::default().work(&mut session, Due::Continuously, Duration::from_millis(9), &stopwatch);
        assert!(matches!(state, Some(RunState::Ready)));
        session.machine.steps()
    };
    assert_eq!([steps(1), steps(5)], [1023, 2]);
}

#[test]
fn a_program_that_watches_the_clock_sees_it_move_within_a_frame() {
    let program = "While 1 = 1\nseen[Clock.ElapsedMilliseconds] = 1\nn = Array.GetItemCount(seen)\nEndWhile";
    let machine = Machine::new(machine(program).code().clone(), Setup { pace: Pace::FULL, ..Setup::default() });
    let (mut session, stopwatch) = (Session { machine, journal: None }, ticking(Duration::from_millis(1)));
    Pacer::default().work(&mut session, Due::By(Duration::from_millis(40)), Duration::from_millis(20), &stopwatch);
    assert!(session.machine.variables().last().unwrap().1.as_int() > Some(15));
}

#[test]
fn what_is_left_of_an_idle_program_depends_on_its_windows_and_events() {
    let prospect = |program, has_text_window| Prospect::of(&play(program, "").player.machine, has_text_window);
    assert_eq!(prospect("x = TextWindow.Read()", false), Prospect::CanReact);
    assert_eq!(prospect("Controls.AddButton(1, 0, 0)", false), Prospect::CanReact);
    assert_eq!(prospect("GraphicsWindow.Show()", false), Prospect::OnlyWindow);
    let paused_timer = "TextWindow.Show()\nTimer.Tick = Tick\nTimer.Pause()\nSub Tick\nEndSub";
    assert_eq!(
        [prospect(paused_timer, true), prospect(paused_timer, false)],
        [Prospect::OnlyWindow, Prospect::Nothing]
    );
}
