//! Which `sbrun` is tested: this system's, or under Wine the one that `scripts/test-windows` has built.

use std::path::PathBuf;
use std::process::{Command, Stdio};

pub const WINE: &str = "/usr/lib/wine/wine64";
const WINE_SERVER: &str = "/usr/lib/wine/wineserver";

pub fn windows_build() -> Option<PathBuf> {
    std::env::var_os("SBRUN_WINDOWS_BUILD").map(PathBuf::from)
}

/// `prepare` makes a command from a program's path.
pub fn sbrun_under_test(prepare: impl FnOnce(&str) -> Command) -> Command {
    let mut command = prepare(if windows_build().is_some() { WINE } else { env!("CARGO_BIN_EXE_sbrun") });
    command.args(windows_build());
    command
}

/// Wine keeps the display and the pipes of the first program that it runs, so no test's program is the first.
pub fn restart_wine(display: Option<&str>) {
    end_wine();
    run_for_wine(Command::new(WINE_SERVER).arg("--persistent"));
    run_for_wine(Command::new(WINE).args(["cmd", "/c", "exit"]).env("DISPLAY", display.unwrap_or_default()));
}

pub fn end_wine() {
    run_for_wine(Command::new(WINE_SERVER).arg("--kill"));
    run_for_wine(Command::new(WINE_SERVER).arg("--wait"));
}

fn run_for_wine(command: &mut Command) {
    if windows_build().is_some() {
        assert!(std::env::var_os("WINEPREFIX").is_some(), "the user's own Wine must be left alone");
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
    }
}
