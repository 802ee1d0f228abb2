//! Measures how soon Stop, closing and Ctrl-C end each program in `benches/runaway`. See `docs/performance.md`.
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
    use std::process::Stdio;
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    use rustix::process::{Pid, Signal, kill_process};

    use super::stage::{Running, VirtualDesktop, wait_for};
    use super::support::{open_in_studio, programs_in};

    const RUNNING_TIME: Duration = Duration::from_secs(5);
    const TOOLBAR_HEIGHT: u16 = 40;

    pub fn report() {
        println!("{:20} {:>8} {:>8} {:>8} {:>14}", "milliseconds", "close", "Ctrl-C", "Stop", "close studio");
        for (name, program) in programs_in("runaway") {
            let program = format!("GraphicsWindow.Show()\nProgram.Delay(500)\n{program}");
            let stage = VirtualDesktop::new();
            let close = in_window(&stage, &program, |_| stage.close_window());
            let interrupt =
                in_window(&stage, &program, |run| kill_process(Pid::from_child(&run.0), Signal::INT).unwrap());
            let stop = in_studio(&stage, &program, |_, is_running| {
                stage.xdotool("key shift+F5");
                wait_for("the toolbar to change", || (!is_running()).then_some(()));
            });
            let quit = in_studio(&stage, &program, |studio, _| {
                stage.close_window();
                studio.status();
            });
            println!("{name:20} {close:>8} {interrupt:>8} {stop:>8} {quit:>14}");
        }
    }

    /// The time until the process has gone.
    fn in_window(stage: &VirtualDesktop, program: &str, end: impl FnOnce(&Running)) -> String {
        let mut run = Running::start(stage.sbrun(program).stdout(Stdio::null()).stderr(Stdio::null()));
        stage.painted_window("Small Basic Graphics Window");
        sleep(RUNNING_TIME);
        timed_if(run.0.try_wait().unwrap().is_none(), || {
            end(&run);
            run.status();
        })
    }

    fn in_studio(stage: &VirtualDesktop, program: &str, end: impl FnOnce(&mut Running, &dyn Fn() -> bool)) -> String {
        let (mut studio, window) = open_in_studio(stage, program);
        let toolbar = || stage.top_rows(window, TOOLBAR_HEIGHT);
        let idle = toolbar();
        stage.xdotool("key F5");
        sleep(Duration::from_millis(400));
        let running = wait_for("the program to start", || Some(toolbar()).filter(|now| *now != idle));
        sleep(RUNNING_TIME);
        timed_if(toolbar() == running, || end(&mut studio, &|| toolbar() == running))
    }

    fn timed_if(is_running: bool, work: impl FnOnce()) -> String {
        let start = Instant::now();
        is_running.then(work).map_or("ended".to_owned(), |()| start.elapsed().as_millis().to_string())
    }
}
