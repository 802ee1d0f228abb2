//! What minifb can't do on X11, done over connections of our own.
//!
//! minifb only lets mouse buttons be polled, which loses short clicks. Selecting XInput 2 events on
//! its window brings every one of them here instead.

use std::error::Error;
use std::time::Duration;

use engine::world::graphics::{GraphicsInput, Key, MouseButton};
use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::process::{Pid, kill_process};
use x11rb::connection::Connection;
use x11rb::properties::WmSizeHints;
use x11rb::protocol::Event;
use x11rb::protocol::xinput::{self, ConnectionExt as _, XIEventMask};
use x11rb::protocol::xproto::{self, AtomEnum, ConnectionExt as _, EventMask, KeyButMask, PropMode};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::native_window::{Form, Signal};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// The program that rfd shows message boxes with.
const DIALOG_PROGRAM: &str = "zenity";

pub(super) struct NativeScreen {
    connection: RustConnection,
    root: xproto::Window,
    size: (u32, u32),
}

/// Watches one of minifb's windows.
pub(super) struct Watcher {
    screen: NativeScreen,
    window: xproto::Window,
    /// The last `Moved` that was reported.
    placement: Option<GraphicsInput>,
}

impl NativeScreen {
    pub fn connect() -> Option<Self> {
        let (connection, number) = x11rb::connect(None).ok()?;
        let screen = connection.setup().roots.get(number)?;
        let (root, size) = (screen.root, (screen.width_in_pixels.into(), screen.height_in_pixels.into()));
        Some(Self { connection, root, size })
    }

    pub fn size(&self) -> (u32, u32) {
        self.size
    }

    pub fn pointer(&mut self) -> Option<GraphicsInput> {
        let pointer = self.connection.query_pointer(self.root).ok()?.reply().ok()?;
        Some(GraphicsInput::Pointer {
            x: pointer.root_x.into(),
            y: pointer.root_y.into(),
            left: pointer.mask.contains(KeyButMask::BUTTON1),
            right: pointer.mask.contains(KeyButMask::BUTTON3),
        })
    }

    pub fn move_pointer(&mut self, x: i32, y: i32) {
        if self.connection.warp_pointer(x11rb::NONE, self.root, 0, 0, 0, 0, x as i16, y as i16).is_ok() {
            self.connection.flush().ok();
        }
    }
}

impl Watcher {
    pub fn attach(window: &minifb::Window) -> Option<Self> {
        // On X11 the handle is the window's id.
        let window = window.get_window_handle().addr() as xproto::Window;
        let watcher = Self { screen: NativeScreen::connect()?, window, placement: None };
        watcher.select_events().ok().map(|()| watcher)
    }

    pub fn drain(&mut self, _: &minifb::Window) -> Vec<Signal> {
        let Ok(events) = self.waiting_events() else {
            return vec![Signal::Destroyed];
        };
        let mut signals = Vec::new();
        let mut may_have_moved = self.placement.is_none();
        for (index, event) in events.iter().enumerate() {
            match (event, events.get(index + 1)) {
                (Event::ConfigureNotify(_), _) => may_have_moved = true,
                // This is how a held key repeats.
                (Event::KeyRelease(up), Some(Event::KeyPress(down)))
                    if (up.detail, up.time) == (down.detail, down.time) => {}
                (Event::KeyPress(key), _) => signals.push(self.key_signal(key.detail, true)),
                (Event::KeyRelease(key), _) => signals.push(self.key_signal(key.detail, false)),
                _ => translate(event, &mut signals),
            }
        }
        if may_have_moved
            && let Ok(placement) = self.measure_placement()
            && self.placement.replace(placement.clone()).as_ref() != Some(&placement)
        {
            signals.insert(0, Signal::Input(placement));
        }
        signals
    }

    /// Drains again, once all that the server has sent to minifb has come here too.
    pub fn catch_up(&mut self, window: &minifb::Window) -> Vec<Signal> {
        // A broken connection shows in the draining.
        self.screen.connection.sync().ok();
        self.drain(window)
    }

    /// Changes the window's form in place, and says whether that worked.
    pub fn reform(&self, form: Form) -> bool {
        self.request_form(form).is_ok()
    }

    fn waiting_events(&self) -> Outcome<Vec<Event>> {
        let connection = &self.screen.connection;
        let mut events = Vec::new();
        while let Some(event) = connection.poll_for_event()? {
            // These can arrive just ahead of the event that says what they mean, so wait for that.
            if matches!(event, Event::UnmapNotify(_) | Event::KeyRelease(_)) {
                connection.sync()?;
            }
            events.push(event);
        }
        Ok(events)
    }

    fn key_signal(&self, code: xproto::Keycode, is_down: bool) -> Signal {
        let Some(key) = key_at(code) else {
            return Signal::Key;
        };
        let symbol = || {
            let mapping = self.screen.connection.get_keyboard_mapping(code, 1).ok()?.reply().ok()?;
            mapping.keysyms.first().copied()
        };
        let is_digit = |key: Key| key.character(false).is_some_and(|typed| typed.is_ascii_digit());
        match symbol().and_then(key_known_by) {
            None => Signal::UnnamedKey(key, is_down),
            // Without Shift, some of a French keyboard's digit keys type US punctuation.
            Some(given) if is_digit(key) && !is_digit(given) => Signal::MisnamedKey { given, key },
            Some(_) => Signal::Key,
        }
    }

    fn select_events(&self) -> Outcome<()> {
        let connection = &self.screen.connection;
        connection.xinput_xi_query_version(2, 0)?.reply()?;
        let pointer =
            XIEventMask::BUTTON_PRESS | XIEventMask::BUTTON_RELEASE | XIEventMask::MOTION | XIEventMask::LEAVE;
        let mask = xinput::EventMask { deviceid: xinput::Device::ALL_MASTER.into(), mask: vec![pointer] };
        connection.xinput_xi_select_events(self.window, &[mask])?.check()?;
        let others = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::EXPOSURE | EventMask::STRUCTURE_NOTIFY;
        connection
            .change_window_attributes(self.window, &xproto::ChangeWindowAttributesAux::new().event_mask(others))?;

        // These let a taskbar name the window, and a window manager find its process.
        connection.change_property8(
            PropMode::REPLACE,
            self.window,
            AtomEnum::WM_CLASS,
            AtomEnum::STRING,
            b"sbrun\0sbrun\0",
        )?;
        let pid = self.atom("_NET_WM_PID")?;
        connection.change_property32(PropMode::REPLACE, self.window, pid, AtomEnum::CARDINAL, &[std::process::id()])?;
        Ok(connection.sync()?)
    }

    fn request_form(&self, Form { size: (width, height), can_resize }: Form) -> Outcome<()> {
        let connection = &self.screen.connection;
        let fixed = (!can_resize).then_some((width as i32, height as i32));
        WmSizeHints { min_size: fixed, max_size: fixed, ..WmSizeHints::new() }
            .set_normal_hints(connection, self.window)?;
        connection.configure_window(self.window, &xproto::ConfigureWindowAux::new().width(width).height(height))?;
        Ok(connection.flush()?)
    }

    fn measure_placement(&self) -> Outcome<GraphicsInput> {
        let connection = &self.screen.connection;
        let client = connection.translate_coordinates(self.window, self.screen.root, 0, 0)?.reply()?;
        let extents = connection
            .get_property(false, self.window, self.atom("_NET_FRAME_EXTENTS")?, AtomEnum::CARDINAL, 0, 4)?
            .reply()?;
        let border = match extents.value32().map(Vec::from_iter).as_deref() {
            Some(&[left, _, top, _]) => (left as i32, top as i32),
            _ => (0, 0),
        };
        Ok(GraphicsInput::Moved {
            left: i32::from(client.dst_x) - border.0,
            top: i32::from(client.dst_y) - border.1,
            border,
        })
    }

    fn atom(&self, name: &str) -> Outcome<xproto::Atom> {
        Ok(self.screen.connection.intern_atom(false, name.as_bytes())?.reply()?.atom)
    }
}

/// The key that a US keyboard has in this place. Windows, too, names the keys of most layouts so.
fn key_at(code: xproto::Keycode) -> Option<Key> {
    const ROWS: [(u8, &str); 4] =
        [(10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'`"), (51, "\\zxcvbnm,./")];
    match code {
        94 => Some(Key::OemBackslash),
        107 => Some(Key::Snapshot),
        _ => ROWS
            .iter()
            .find_map(|&(first, row)| Some(Key::for_char(row.chars().nth(code.checked_sub(first)?.into())?)?.0)),
    }
}

/// minifb knows a character key only if a US keyboard has one that types the same without Shift.
fn key_known_by(symbol: xproto::Keysym) -> Option<Key> {
    let (key, needs_shift) = Key::for_char(char::from_u32(symbol)?)?;
    (!needs_shift).then_some(key)
}

fn translate(event: &Event, signals: &mut Vec<Signal>) {
    // XInput counts in 65536ths of a pixel.
    let pointer_at = |x: i32, y: i32| Signal::PointerAt(x >> 16, y >> 16);
    match event {
        Event::XinputMotion(motion) => signals.push(pointer_at(motion.event_x, motion.event_y)),
        // The pointer may have gone onto a window that lies over this one.
        Event::XinputLeave(leave)
            if leave.mode == xinput::NotifyMode::NORMAL && leave.buttons.iter().all(|&held| held == 0) =>
        {
            signals.push(Signal::PointerAt(-1, -1));
        }
        Event::XinputButtonPress(click) | Event::XinputButtonRelease(click) => {
            let is_press = matches!(event, Event::XinputButtonPress(_));
            let change = if is_press { GraphicsInput::MouseDown } else { GraphicsInput::MouseUp };
            let input = match click.detail {
                1 => change(MouseButton::Left),
                2 => change(MouseButton::Middle),
                3 => change(MouseButton::Right),
                4 if is_press => GraphicsInput::Wheel(1),
                5 if is_press => GraphicsInput::Wheel(-1),
                _ => return,
            };
            signals.extend([pointer_at(click.event_x, click.event_y), Signal::Input(input)]);
        }

        Event::Expose(_) => signals.push(Signal::Uncovered),
        Event::DestroyNotify(_) => signals.push(Signal::Destroyed),
        _ => {}
    }
}

/// Sleeps until `timeout` has passed or something happens to a watched window.
pub(super) fn wait<'a>(watchers: impl Iterator<Item = &'a Watcher>, timeout: Duration) {
    let mut sockets: Vec<_> =
        watchers.map(|watcher| PollFd::new(watcher.screen.connection.stream(), PollFlags::IN)).collect();
    // Being interrupted only means waking early.
    rustix::event::poll(&mut sockets, Timespec::try_from(timeout).ok().as_ref()).ok();
}

pub(super) fn has_message_boxes() -> bool {
    std::env::var_os("PATH")
        .is_some_and(|path| std::env::split_paths(&path).any(|folder| folder.join(DIALOG_PROGRAM).is_file()))
}

/// Ends the dialog program that rfd started for us, which would otherwise outlive this process.
pub(super) fn close_message_boxes() {
    let threads = std::fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let children = threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("children")).ok());
    for child in children.collect::<Vec<_>>().iter().flat_map(|list| list.split_whitespace()) {
        let is_dialog =
            std::fs::read_to_string(format!("/proc/{child}/comm")).is_ok_and(|name| name.trim() == DIALOG_PROGRAM);
        if let Some(pid) = child.parse().ok().and_then(Pid::from_raw).filter(|_| is_dialog) {
            kill_process(pid, rustix::process::Signal::TERM).ok();
        }
    }
}
