//! Measures real windows on a private X server. See `docs/performance.md`.
#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_macros,
    clippy::disallowed_types,
    clippy::unwrap_used,
    reason = "a benchmark drives a real system"
)]

#[cfg(target_os = "linux")]
#[path = "../tests/suite/desktop/stage.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod stage;
#[cfg(target_os = "linux")]
#[path = "../tests/suite/target.rs"]
mod target;

fn main() {
    #[cfg(target_os = "linux")]
    linux::report();
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    use super::stage::{Running, VirtualDesktop};

    const GAME: &str = include_str!("../programs/TicTacToe.sb");
    const GAME_TITLE: &str = "Tic Tac Toe - 2 Players";
    const PLAIN_TITLE: &str = "Small Basic Graphics Window";
    const WATCH: Duration = Duration::from_secs(5);
    /// How long the drawing loop runs, unless a number of seconds is given.
    const DRAWING_SECONDS: u64 = 30;

    pub fn report() {
        let stage = VirtualDesktop::new();
        first_frame(&stage);
        waiting(&stage);
        frame_rate(&stage);
        drawing_loop(&stage, std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(DRAWING_SECONDS));
    }

    fn first_frame(stage: &VirtualDesktop) {
        let mut times = [(); 9].map(|()| {
            let mut command = stage.sbrun(GAME);
            let start = Instant::now();
            let _game = Running::start(&mut command);
            stage.painted_window(GAME_TITLE);
            start.elapsed()
        });
        times.sort();
        println!("Tic Tac Toe, first frame: median {:.0?}, slowest {:.0?}", times[4], times[8]);
    }

    fn waiting(stage: &VirtualDesktop) {
        let game = Running::start(&mut stage.sbrun(GAME));
        stage.click(stage.painted_window(GAME_TITLE), 50, 434);
        let before = processor_time(&game);
        sleep(WATCH);
        let share = 100.0 * (processor_time(&game) - before).div_duration_f64(WATCH);
        println!("Tic Tac Toe, waiting: {share:.2}% of a core, {:.1} MB at most", megabytes(&game, "VmHWM"));
    }

    /// Counts how often the top row of pixels changes while the shapes move without end.
    fn frame_rate(stage: &VirtualDesktop) {
        let program = include_str!("programs/shapes.sb").replace("1 To 300", "1 To 1000000");
        let _shapes = Running::start(&mut stage.sbrun(program));
        let window = stage.painted_window(PLAIN_TITLE);
        let (start, mut frames, mut last_row) = (Instant::now(), 0, None);
        while start.elapsed() < WATCH {
            let row = stage.top_rows(window, 1);
            frames += u32::from(row != last_row);
            last_row = row;
            sleep(Duration::from_millis(2));
        }
        println!("1,000 shapes: {:.1} frames a second", f64::from(frames) / WATCH.as_secs_f64());
    }

    fn drawing_loop(stage: &VirtualDesktop, seconds: u64) {
        let drawing = Running::start(&mut stage.sbrun(include_str!("programs/endless.sb")));
        stage.painted_window(PLAIN_TITLE);
        sleep(WATCH);
        let before = megabytes(&drawing, "VmRSS");
        sleep(Duration::from_secs(seconds));
        println!("Drawing loop: {before:.1} MB, and {:.1} MB after {seconds} s more", megabytes(&drawing, "VmRSS"));
    }

    fn processor_time(process: &Running) -> Duration {
        let statistics = fs::read_to_string(format!("/proc/{}/schedstat", process.0.id())).unwrap();
        Duration::from_nanos(statistics.split(' ').next().unwrap().parse().unwrap())
    }

    fn megabytes(process: &Running, field: &str) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", process.0.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with(field)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
    }
}
