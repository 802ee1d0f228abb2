//! The `sbrun` command.

fn main() -> std::process::ExitCode {
    sbrun::main()
}
