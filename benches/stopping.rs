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
    use std::time::{Duration, Instant};

    use rustix::process::{Pid, Signal, kill_process};

    use super::stage::{Running, VirtualDesktop, wait_for};

    const RUNNING_TIME: Duration = Duration::from_secs(5);
    const TOOLBAR_HEIGHT: u16 = 40;

    /// Arguments choose programs by a part of their name.
    pub fn report() {
        let wanted: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
        let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/runaway")).unwrap();
        let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        println!("{:20} {:>8} {:>8} {:>8} {:>14}", "milliseconds", "close", "Ctrl-C", "Stop", "close studio");
        for path in paths {
            let name = path.file_stem().unwrap().to_string_lossy();
            if wanted.is_empty() || wanted.iter().any(|part| name.contains(part)) {
                let program =
                    format!("GraphicsWindow.Show()\nProgram.Delay(500)\n{}", fs::read_to_string(&path).unwrap());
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
        fs::write(stage.path("program.sb"), program).unwrap();
        let mut command = stage.command(env!("CARGO_BIN_EXE_sbrun"));
        let mut studio = Running::start(command.args(["studio", "program.sb"]).env("SBRUN_HOME", stage.path("state")));
        let window = stage.painted_window("program.sb - sbrun");
        sleep(Duration::from_secs(1));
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
