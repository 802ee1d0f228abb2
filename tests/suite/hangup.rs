//! Closing the terminal ends a program as Ctrl-C does.

use std::path::Path;
use std::time::Duration;

use crate::folder::Folder;
use crate::target::sbrun_under_test;
use crate::terminal::Tmux;

/// Starts a recorded program in a terminal, and waits until it has made a temporary file and reached `rest`.
fn start(launcher: &str, rest: &str) -> Tmux {
    let program =
        format!("File.WriteContents(File.GetTemporaryFilePath(), 1)\nFile.WriteContents(\"ready\", 1)\n{rest}");
    let terminal = Tmux(Folder::with(&[("a.sb", &program), ("temporary/.keep", "")]));
    let sbrun = sbrun_under_test(|program| std::process::Command::new(program));
    let temporary = terminal.0.path("temporary");
    let line = format!("TMPDIR={temporary:?} {launcher} {sbrun:?} a.sb --record a.replay");
    terminal.tmux(&["new-session", "-d", "bash", "-c", &format!("{line}; sleep 60")]);
    wait_for(&terminal.0.path("ready"), true);
    terminal
}

#[track_caller]
fn wait_for(path: &Path, exists: bool) {
    let mut looks = (0..1200).inspect(|_| std::thread::sleep(Duration::from_millis(50)));
    assert!(looks.any(|_| path.exists() == exists), "{path:?}");
}

#[test]
#[ignore = "needs tmux"]
fn the_recording_is_saved_and_the_temporary_folder_removed() {
    for rest in ["x = TextWindow.Read()", "Program.Delay(60000)", "While 1 = 1\nTextWindow.Write(1)\nEndWhile"] {
        let terminal = start("", rest);
        let made = std::fs::read_dir(terminal.0.path("temporary")).unwrap().flatten().find(|made| made.path().is_dir());
        terminal.tmux(&["kill-server"]);
        wait_for(&terminal.0.path("a.replay"), true);
        wait_for(&made.unwrap().path(), false);
    }
}

#[test]
#[ignore = "needs tmux"]
fn under_nohup_the_program_goes_on() {
    let rest = "While File.ReadContents(\"go\") = \"\"\nProgram.Delay(10)\nEndWhile\n\
        Program.Delay(500)\nFile.WriteContents(\"done\", 1)";
    let terminal = start("nohup", rest);
    terminal.tmux(&["kill-server"]);
    terminal.0.write("go", "1");
    wait_for(&terminal.0.path("done"), true);
}

#[test]
#[ignore = "needs tmux"]
fn ctrl_c_saves_the_recording() {
    let terminal = start("", "Program.Delay(60000)");
    terminal.tmux(&["send-keys", "C-c"]);
    wait_for(&terminal.0.path("a.replay"), true);
}
