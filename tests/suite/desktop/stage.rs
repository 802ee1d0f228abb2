//! A private X server with a window manager, to run `sbrun` on and to look at.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use image::{Rgb, RgbImage};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::randr::{ConnectionExt as _, MonitorInfo};
use x11rb::protocol::xfixes::ConnectionExt as _;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, ImageFormat, PropMode, Rectangle, Window};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use crate::target::{end_wine, restart_wine, sbrun_under_test};

/// Long enough for a debug build on a busy machine. Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct VirtualDesktop {
    connection: RustConnection,
    display: String,
    folder: TempDir,
    _window_manager: Running,
    _server: Running,
}

/// A process that ends with the test.
pub struct Running(pub Child);

/// Asks again and again until there is an answer.
pub fn wait_for<T>(what: &str, mut answer: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = answer() {
            return answer;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

impl Drop for VirtualDesktop {
    fn drop(&mut self) {
        end_wine();
    }
}

impl VirtualDesktop {
    pub fn new() -> Self {
        Self::with_server_options(&[])
    }

    pub fn with_server_options(options: &[&str]) -> Self {
        let mut server = Command::new("Xvfb");
        server.args("-displayfd 1 -noreset -nolisten tcp -screen 0 1280x900x24".split(' ')).args(options);
        let mut server = Running::start(server.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());

        let folder = TempDir::new().unwrap();
        let mut manager = Command::new("openbox");
        manager.args(["--sm-disable", "--startup", "touch ready"]).current_dir(&folder);
        manager.env("DISPLAY", &display).env("HOME", folder.path()).stdout(Stdio::null()).stderr(Stdio::null());
        let manager = Running::start(&mut manager);
        wait_for("openbox", || folder.path().join("ready").exists().then_some(()));
        fs::write(folder.path().join("no-sound.conf"), "").unwrap();
        restart_wine(Some(&display));
        let connection = x11rb::connect(Some(&display)).unwrap().0;
        Self { connection, display, folder, _window_manager: manager, _server: server }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A command that works in the stage's folder, and sees its display and nothing of the real desktop.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder).stdin(Stdio::null());
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env("GDK_BACKEND", "x11");
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env("LC_ALL", "C.UTF-8");
        command.env("HOME", self.folder.path()).env("ALSA_CONFIG_PATH", self.path("no-sound.conf"));
        command
    }

    /// The command that runs `program`, with its output going to [`Self::output`].
    pub fn sbrun(&self, program: impl AsRef<[u8]>) -> Command {
        fs::write(self.path("program.sb"), program).unwrap();
        let mut command = sbrun_under_test(|program| self.command(program));
        command.arg("program.sb").stdout(File::create(self.path("output.txt")).unwrap());
        command
    }

    pub fn output(&self) -> String {
        fs::read_to_string(self.path("output.txt")).unwrap()
    }

    pub fn wait_for_output(&self, expected: &str) {
        let mut last = String::new();
        let is_whole = |output: &String| output.len() >= expected.len() || !expected.starts_with(output);
        let output = wait_for(expected, || {
            let output = self.output();
            if std::mem::replace(&mut last, output.clone()) != output {
                eprintln!("output: {output}");
            }
            Some(output).filter(is_whole)
        });
        assert_eq!(output, expected);
    }

    pub fn set_layout(&self, layout: &str) {
        // The first key resets the layout, as the server changes over to xdotool's keyboard.
        self.xdotool("key Shift_L");
        assert!(self.command("setxkbmap").args(layout.split(' ')).status().unwrap().success());
    }

    /// Makes this part of the screen a monitor.
    pub fn add_monitor(&self, name: &str, primary: bool, Rectangle { x, y, width, height }: Rectangle) {
        let name = self.connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let monitor = MonitorInfo { name, primary, x, y, width, height, ..MonitorInfo::default() };
        self.connection.randr_set_monitor(self.root(), monitor).unwrap().check().unwrap();
    }

    /// Does what `xrdb` does.
    pub fn set_resources(&self, text: &str) {
        let (name, kind) = (AtomEnum::RESOURCE_MANAGER, AtomEnum::STRING);
        let change = self.connection.change_property8(PropMode::REPLACE, self.root(), name, kind, text.as_bytes());
        change.unwrap().check().unwrap();
    }

    /// A property of a window that is a list of numbers.
    pub fn numbers(&self, window: Window, property: &str) -> Vec<u32> {
        let name = self.connection.intern_atom(false, property.as_bytes()).unwrap().reply().unwrap().atom;
        let found = self.connection.get_property(false, window, name, AtomEnum::ANY, 0, 1 << 20).unwrap().reply();
        found.unwrap().value32().map(Vec::from_iter).unwrap_or_default()
    }

    pub fn is_cursor_visible(&self) -> bool {
        self.connection.xfixes_query_version(4, 0).unwrap().reply().unwrap();
        let cursor = self.connection.xfixes_get_cursor_image().unwrap().reply().unwrap();
        cursor.cursor_image.iter().any(|pixel| pixel >> 24 != 0)
    }

    /// The windows that have a frame, from the back to the front.
    pub fn windows(&self) -> Vec<Window> {
        self.numbers(self.root(), "_NET_CLIENT_LIST_STACKING")
    }

    /// Runs xdotool with words that are separated by spaces.
    pub fn xdotool(&self, words: &str) {
        assert!(self.command("xdotool").args(words.split(' ')).status().unwrap().success(), "xdotool {words}");
    }

    pub fn root(&self) -> Window {
        self.connection.setup().roots[0].root
    }

    /// Waits until the window with this title has the focus.
    fn window(&self, title: &str) -> Window {
        let active = self.connection.intern_atom(false, b"_NET_ACTIVE_WINDOW").unwrap().reply().unwrap().atom;
        wait_for(&format!("a window called {title}"), || {
            let found = self.connection.get_property(false, self.root(), active, AtomEnum::WINDOW, 0, 1);
            let window = found.ok()?.reply().ok()?.value32()?.next()?;
            let name = self.connection.get_property(false, window, AtomEnum::WM_NAME, AtomEnum::ANY, 0, 100);
            (name.ok()?.reply().ok()?.value == title.as_bytes()).then_some(window)
        })
    }

    pub fn has_window(&self, title: &str) -> bool {
        let search = self.command("xdotool").args(["search", "--name", title]).output();
        search.unwrap().status.success()
    }

    /// The window's client area, if it is on the screen.
    pub fn picture(&self, window: Window) -> Option<RgbImage> {
        self.top_rows(window, u16::MAX)
    }

    pub fn top_rows(&self, window: Window, count: u16) -> Option<RgbImage> {
        let mut size = self.connection.get_geometry(window).ok()?.reply().ok()?;
        size.height = size.height.min(count);
        let image = self.connection.get_image(ImageFormat::Z_PIXMAP, window, 0, 0, size.width, size.height, !0);
        let data = image.ok()?.reply().ok()?.data;
        let bytes = data.chunks(4).flat_map(|pixel| [pixel[2], pixel[1], pixel[0]]);
        RgbImage::from_raw(size.width.into(), size.height.into(), bytes.collect())
    }

    /// Waits until the window with this title has painted something, and so is listening.
    pub fn painted_window(&self, title: &str) -> Window {
        let window = self.window(title);
        wait_for("the first frame", || {
            self.picture(window)?.pixels().any(|&pixel| pixel != Rgb([0; 3])).then_some(window)
        })
    }

    /// Where a window's client area starts on the screen.
    pub fn corner(&self, window: Window) -> (i16, i16) {
        let place = self.connection.translate_coordinates(window, self.root(), 0, 0).unwrap().reply().unwrap();
        (place.dst_x, place.dst_y)
    }

    /// Presses and releases the left button with no pause between.
    ///
    /// openbox holds each press for a moment, and a later move or key can overtake it. So wait for
    /// a click's effect before going on.
    pub fn click(&self, window: Window, x: i16, y: i16) {
        let (left, top) = self.corner(window);
        self.xdotool(&format!("mousemove {} {} mousedown 1 mouseup 1", left + x, top + y));
    }

    /// Does what the close button of the focused window does.
    pub fn close_window(&self) {
        assert!(self.wmctrl(&["-c", ":ACTIVE:"]));
    }

    /// Says whether it succeeded.
    pub fn wmctrl(&self, arguments: &[&str]) -> bool {
        self.command("wmctrl").args(arguments).status().unwrap().success()
    }
}

impl Running {
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}")))
    }

    pub fn status(&mut self) -> ExitStatus {
        wait_for("the program to end", || self.0.try_wait().unwrap())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Unlike `Child::kill`, this lets the X server remove its socket.
        if let Ok(None) = self.0.try_wait() {
            kill_process(Pid::from_child(&self.0), Signal::TERM).ok();
            self.0.wait().ok();
        }
    }
}
