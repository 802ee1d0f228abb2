//! Times the programs in `benches/programs` beside the same drawing done straight from Rust.
//!
//! Nothing is shown and no time is spent sleeping. See `docs/performance.md`.
#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_macros,
    clippy::disallowed_types,
    reason = "a benchmark reads the clock"
)]

mod direct;
mod program;
mod scaling;
mod skia;

use std::time::{Duration, Instant};

use engine::render::Frame;
use program::Frames;

/// Each figure is the shortest from at least this many rounds, over at least this long.
const FEWEST_ROUNDS: usize = 3;
const LEAST_TIME: Duration = Duration::from_secs(8);

/// A baseline paints the number of frames that it is given, and returns the last.
type Baseline = fn(usize) -> Frame;

struct Benchmark {
    name: &'static str,
    text: &'static str,
    frames: Frames,
    direct: Baseline,
    skia: Option<Baseline>,
}

const BENCHMARKS: [Benchmark; 4] = [
    Benchmark {
        name: "pixels",
        text: include_str!("../programs/pixels.sb"),
        frames: Frames::SixtyASecond,
        direct: direct::pixels,
        skia: Some(skia::pixels),
    },
    Benchmark {
        name: "shapes",
        text: include_str!("../programs/shapes.sb"),
        frames: Frames::AtEachDelay,
        direct: direct::shapes,
        skia: Some(skia::shapes),
    },
    Benchmark {
        name: "turtle",
        text: include_str!("../programs/turtle.sb"),
        frames: Frames::SixtyASecond,
        direct: direct::turtle,
        skia: Some(skia::turtle),
    },
    Benchmark {
        name: "lines",
        text: include_str!("../programs/lines.sb"),
        frames: Frames::SixtyASecond,
        direct: direct::lines,
        skia: None,
    },
];

fn main() {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    println!("{:8}{:>7}{:>11}{:>11}{:>7}{:>11}{:>7}", "", "frames", "program", "direct", "ratio", "tiny-skia", "ratio");
    for benchmark in BENCHMARKS.iter().filter(|benchmark| benchmark.name.contains(&filter)) {
        compare(benchmark);
    }
    if "scaling".contains(&filter) {
        scaling::report();
    }
}

fn compare(benchmark: &Benchmark) {
    let [mut time, mut direct_time, mut skia_time] = [Duration::MAX; 3];
    let mut frames = 0;
    in_rounds(|| {
        let run = timed(&mut time, || program::run(benchmark.text, benchmark.frames));
        let direct_frame = timed(&mut direct_time, || (benchmark.direct)(run.frames));
        assert!(run.last_frame == direct_frame, "{} and its baseline must paint the same picture", benchmark.name);
        benchmark.skia.inspect(|baseline| drop(timed(&mut skia_time, || baseline(run.frames))));
        frames = run.frames;
    });

    let beside = |baseline: Duration| format!("{baseline:>11.1?}{:>7.2}", time.div_duration_f64(baseline));
    let skia = benchmark.skia.map(|_| beside(skia_time));
    println!("{:8}{frames:>7}{time:>11.1?}{}{}", benchmark.name, beside(direct_time), skia.unwrap_or_default());
}

/// Things that are compared take turns, so that a slow spell of the machine slows them alike.
fn in_rounds(mut round: impl FnMut()) {
    let (start, mut rounds) = (Instant::now(), 0);
    while rounds < FEWEST_ROUNDS || start.elapsed() < LEAST_TIME {
        round();
        rounds += 1;
    }
}

fn timed<T>(shortest: &mut Duration, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    *shortest = start.elapsed().min(*shortest);
    result
}
