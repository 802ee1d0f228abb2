//! Runs a Small Basic program and renders its frames, skipping its waits.

use std::time::{Duration, Instant};

use engine::host::NullHost;
use engine::machine::{Ending, Machine, Stop, compile};
use engine::render::{ConsoleRenderer, Frame, Renderer};
use engine::world::Setup;
use engine::world::clock::Pace;
use syntax::source::Source;

const FRAME_TIME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// Reading the clock at every stop would cost as much as a turtle's step.
const STOPS_PER_LOOK: usize = 64;

/// When frames are rendered. There is always one at the end.
#[derive(Clone, Copy)]
pub enum Frames {
    /// Of real time, and in at most half of it, as a window would.
    SixtyASecond,
    /// At each `Program.Delay(1)`, but not at the longer waits of a turtle.
    AtEachDelay,
}

pub struct Run {
    pub last_frame: Frame,
    pub frames: usize,
    /// The time from the first frame to the last.
    pub animation: Duration,
    /// The bytes of values, shapes and tiles that were in use at the end.
    pub memory: usize,
}

pub fn run(text: &str, when: Frames) -> Run {
    let code = compile(&Source::new("benchmark.sb", text)).code.expect("a benchmark has no mistakes");
    let mut machine = Machine::new(code, Setup { pace: Pace::FULL, ..Setup::default() });
    let (mut graphics, mut console) = (Renderer::default(), None::<ConsoleRenderer>);
    let (mut frames, mut next_frame) = (0, Instant::now() + FRAME_TIME);
    let mut first_frame = None;
    for stops in 1_usize.. {
        let stop = machine.run(&mut NullHost, 10_000);
        let before = machine.now();
        if let (Stop::Idle, Some(time)) = (&stop, machine.next_activity()) {
            machine.skip_to(time);
        }
        let is_due = match (&stop, when) {
            (Stop::Ended(_), _) => true,
            (_, Frames::AtEachDelay) => machine.now() - before == Duration::from_millis(1),
            (_, Frames::SixtyASecond) => stops.is_multiple_of(STOPS_PER_LOOK) && Instant::now() >= next_frame,
        };
        if !is_due {
            continue;
        }
        let frame_start = Instant::now();
        let world = machine.world();
        let frame = match world.console.visible {
            true => console.get_or_insert_default().render(&world.console, 0),
            false => graphics.render(&world.graphics, machine.now()),
        };
        (frames, next_frame) = (frames + 1, frame_start + FRAME_TIME.max(2 * frame_start.elapsed()));
        let first_frame = *first_frame.get_or_insert_with(Instant::now);
        if let Stop::Ended(ending) = stop {
            assert!(matches!(ending, Ending::Normal), "{ending:?}");
            return Run {
                last_frame: frame.clone(),
                frames,
                animation: first_frame.elapsed(),
                memory: machine.world().memory.bytes(),
            };
        }
    }
    unreachable!("a benchmark ends with Program.End")
}
