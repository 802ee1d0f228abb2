//! The console that Windows gives a program, or does not, when it is started from Explorer.

/// Whether there is nowhere at all to print, as in `sbrun-studio.exe` after a double-click.
pub fn has_no_output() -> bool {
    cfg_select! {
        windows => std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stdout()).is_null(),
        _ => false,
    }
}

/// Closes a console that was opened just for this process. One that a shell is using stays.
#[allow(unsafe_code, reason = "Windows is called directly")]
pub fn close_own_console() {
    #[cfg(windows)]
    {
        use std::io::{IsTerminal, stderr, stdin, stdout};

        use windows_sys::Win32::System::Console::*;

        let streams = [
            (STD_INPUT_HANDLE, stdin().is_terminal()),
            (STD_OUTPUT_HANDLE, stdout().is_terminal()),
            (STD_ERROR_HANDLE, stderr().is_terminal()),
        ];
        // SAFETY: the list has room for the one id that is asked for. Rust's streams take a null handle as closed.
        unsafe {
            if GetConsoleProcessList(&mut 0, 1) == 1 && FreeConsole() != 0 {
                // A file that is opened later could otherwise get a stream's old handle, and its messages.
                for (stream, _) in streams.into_iter().filter(|&(_, is_console)| is_console) {
                    SetStdHandle(stream, std::ptr::null_mut());
                }
            }
        }
    }
}
