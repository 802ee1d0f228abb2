//! The `sbrun` command for a double-click on Windows, which gives an ordinary command a console before it starts.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    sbrun::main()
}
