//! Times each program in `benches/busy` in its own window and in the studio. See `docs/performance.md`.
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
mod support;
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
    use std::process::Stdio;
    use std::thread::sleep;
    use std::time::Duration;

    use super::stage::{Running, VirtualDesktop, wait_for};
    use super::support::{open_in_studio, programs_in};

    const ROUNDS: usize = 3;
    /// The two files' times tell how long the work between them took.
    const BEFORE: &str = "GraphicsWindow.Show()\nProgram.Delay(500)\nFile.WriteContents(\"begun\", 1)\n";
    const AFTER: &str = "File.WriteContents(\"done\", 1)\n";

    pub fn report() {
        println!("{:14} {:>12} {:>12} {:>6}", "", "own window", "studio", "ratio");
        for (name, program) in programs_in("busy") {
            let (stage, program) = (VirtualDesktop::new(), format!("{BEFORE}{program}{AFTER}"));
            let (mut own, mut studio) = (Duration::MAX, Duration::MAX);
            for _ in 0..ROUNDS {
                own = own.min(timed(&stage, Running::start(stage.sbrun(&program).stderr(Stdio::null()))));
                let (run, _) = open_in_studio(&stage, &program);
                stage.xdotool("key F5");
                studio = studio.min(timed(&stage, run));
            }
            println!("{name:14} {own:>12.2?} {studio:>12.2?} {:>6.2}", studio.div_duration_f64(own));
        }
    }

    fn timed(stage: &VirtualDesktop, _run: Running) -> Duration {
        let time_of = |name| wait_for(name, || fs::metadata(stage.path(name)).ok()?.modified().ok());
        let (begun, done) = (time_of("begun"), time_of("done"));
        sleep(Duration::from_millis(100));
        ["begun", "done"].iter().for_each(|name| fs::remove_file(stage.path(name)).unwrap());
        done.duration_since(begun).unwrap()
    }
}
