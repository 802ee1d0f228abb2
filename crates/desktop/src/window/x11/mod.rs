//! What minifb can't do on X11, done over connections of our own.
//!
//! minifb only lets mouse buttons be polled, which loses short clicks. Selecting XInput 2 events on
//! its window brings every one of them here instead.

mod keys;
mod offers;
mod screen;
mod xim;

use std::error::Error;
use std::time::Duration;

use engine::world::graphics::{GraphicsInput, MouseButton, WindowState};
use keys::{Naming, Strokes};
use offers::{Offers, Stroke};
use rustix::event::{PollFd, PollFlags, Timespec};
pub(super) use screen::NativeScreen;
use x11rb::connection::Connection;
use x11rb::properties::WmSizeHints;
use x11rb::protocol::Event;
use x11rb::protocol::xinput::{self, ConnectionExt as _, XIEventMask};
use x11rb::protocol::xproto::{self, AtomEnum, ConnectionExt as _, EventMask, PropMode};
use x11rb::wrapper::ConnectionExt as _;
use xim::{InputMethod, Reply};

use super::keyboard::KeyEvent;
use super::native_window::{Caret, Form, Signal};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Input that never pauses must not keep the window from painting.
const MOST_TURNS: usize = 100;

/// Watches one of minifb's windows.
pub(super) struct Watcher {
    screen: NativeScreen,
    window: xproto::Window,
    strokes: Strokes,
    may_have_moved: bool,
    has_focus: bool,
    /// Opened when text is first wanted.
    input_method: Option<InputMethod>,
    offers: Offers,
    caret: Option<Caret>,
}

/// What our own connection has noticed.
enum Notice {
    Signal(Signal),
    /// A key went down or up. minifb has the details; this is its place among the clicks.
    Key(xproto::KeyPressEvent, Naming, bool),
}

impl Watcher {
    /// `create` is told how many of the screen's pixels one of the program's is wide.
    pub fn open(create: impl Fn(u32) -> Option<minifb::Window>) -> Option<(minifb::Window, Self)> {
        let screen = NativeScreen::connect()?;
        // Xlib's dead keys make only the letters of the locale. An old Xlib that lacks this one opens no window in it.
        let mut theirs = [c"C.UTF-8", c"C"].into_iter().find_map(|locale| {
            set_locale(locale);
            xim::without(|| create(screen.scale as u32))
        })?;
        // On X11 the handle is the window's id.
        let window = theirs.get_window_handle().addr() as xproto::Window;
        let watcher = Self {
            screen,
            window,
            strokes: Strokes::default(),
            may_have_moved: true,
            has_focus: false,
            input_method: None,
            offers: Offers::default(),
            caret: None,
        };
        theirs.set_input_callback(Box::new(watcher.strokes.clone()));
        watcher.select_events().ok().map(|()| (theirs, watcher))
    }

    pub fn scale(&self) -> u32 {
        self.screen.scale as u32
    }

    /// Lets minifb and our connection listen in turn until both have heard the same keys.
    ///
    /// Each knows half of a stroke, so one that came between their turns would be misnamed.
    pub fn listen(&mut self, window: &mut minifb::Window) -> Vec<Signal> {
        let mut notices = self.drain();
        for turn in 1.. {
            if notices.iter().any(|notice| matches!(notice, Notice::Signal(Signal::Destroyed))) {
                // The display may have gone too, and Xlib would end the process at the next call.
                std::mem::forget(self.input_method.take());
                return vec![Signal::Destroyed];
            }
            // minifb reads only as many events as it found waiting, and each letter made with a dead key adds one.
            let presses = notices.iter().filter(|notice| matches!(notice, Notice::Key(.., true))).count();
            (0..=presses).for_each(|_| window.update());
            let may_lag = !self.strokes.is_empty() && turn < MOST_TURNS;
            let late = if may_lag { self.catch_up() } else { Vec::new() };
            if late.is_empty() {
                break;
            }
            notices.extend(late);
        }

        let placement = std::mem::take(&mut self.may_have_moved).then(|| self.measure_placement().ok());
        let mut signals = Vec::from_iter(placement.flatten().map(Signal::Input));
        signals.extend(self.hear_input_method());
        self.direct_input_method(window.is_active());
        for notice in notices {
            match notice {
                Notice::Signal(signal) => signals.push(signal),
                Notice::Key(key, naming, is_down) => {
                    let is_taken = self.input_method.as_mut().is_some_and(|method| method.offer(&key, is_down));
                    let (stroke, events) =
                        (Stroke { code: key.detail, time: key.time, is_down }, self.strokes.take(naming, is_down));
                    signals.extend(self.offers.add(stroke, events, is_taken).into_iter().map(Signal::Key));
                    // Xlib must see a returned key before the next new one, or it would take one for the other.
                    signals.extend(self.hear_input_method());
                }
            }
        }
        signals.extend(self.strokes.take_all().into_iter().map(Signal::Key));
        if std::mem::replace(&mut self.has_focus, window.is_active()) && !self.has_focus {
            signals.push(Signal::Key(KeyEvent::FocusLost));
        }
        signals
    }

    pub fn set_caret(&mut self, caret: Option<Caret>) {
        if std::mem::replace(&mut self.caret, caret).is_none() && caret.is_some() && self.input_method.is_none() {
            self.input_method = InputMethod::open(self.window);
        }
    }

    /// Changes the window's form in place, and says whether that worked.
    pub fn reform(&self, form: Form) -> bool {
        self.request_form(form).is_ok()
    }

    pub fn set_state(&self, state: WindowState) {
        // A window manager may not offer it, and the window then stays as it is.
        self.request_state(state).ok();
    }

    pub fn move_to(&self, window: &mut minifb::Window, position: (i32, i32)) {
        let (left, top) = self.screen.for_server(position);
        window.set_position(left.into(), top.into());
    }

    pub fn hide_cursor(&mut self, window: &mut minifb::Window, is_hidden: bool) {
        window.set_cursor_visibility(!is_hidden);
    }

    /// Keeps this window in front of `owner`, which can still be closed.
    pub fn stay_above(&self, owner: &Self) {
        let (connection, property) = (&self.screen.connection, AtomEnum::WM_TRANSIENT_FOR);
        if connection
            .change_property32(PropMode::REPLACE, self.window, property, AtomEnum::WINDOW, &[owner.window])
            .is_ok()
        {
            connection.flush().ok();
        }
    }

    fn direct_input_method(&mut self, has_focus: bool) {
        let on_screen = |value: i32| value.saturating_mul(self.screen.scale).clamp(0, i16::MAX.into()) as i16;
        let spot = self.caret.filter(|_| has_focus).map(|caret| (on_screen(caret.left), on_screen(caret.bottom)));
        self.input_method.iter_mut().for_each(|method| method.attend(spot));
    }

    fn hear_input_method(&mut self) -> Vec<Signal> {
        let mut events = Vec::new();
        for reply in self.input_method.iter_mut().flat_map(InputMethod::replies) {
            events.extend(match reply {
                Reply::Text(text) => self.offers.committed(&text),
                Reply::Returned(stroke) => self.offers.returned(stroke),
            });
        }
        if self.input_method.take_if(|method| method.is_gone()).is_some() {
            events.extend(self.offers.give_up_all());
        }
        events.into_iter().map(Signal::Key).collect()
    }

    fn drain(&mut self) -> Vec<Notice> {
        let Ok(events) = self.waiting_events() else {
            return vec![Notice::Signal(Signal::Destroyed)];
        };
        let mut notices = Vec::new();
        for (index, event) in events.iter().enumerate() {
            match (event, events.get(index + 1)) {
                (Event::ConfigureNotify(_), _) => self.may_have_moved = true,
                // This is how a held key repeats.
                (Event::KeyRelease(up), Some(Event::KeyPress(down)))
                    if (up.detail, up.time) == (down.detail, down.time) => {}
                (Event::KeyPress(key), _) => notices.push(Notice::Key(*key, self.naming(key), true)),
                (Event::KeyRelease(key), _) => notices.push(Notice::Key(*key, self.naming(key), false)),
                _ => notices.extend(translate(event, &self.screen).into_iter().map(Notice::Signal)),
            }
        }
        notices
    }

    /// Drains again, once all that the server has sent to minifb has come here too.
    fn catch_up(&mut self) -> Vec<Notice> {
        // A broken connection shows in the draining.
        self.screen.connection.sync().ok();
        self.drain()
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

    fn naming(&self, key: &xproto::KeyPressEvent) -> Naming {
        let mapping =
            self.screen.connection.get_keyboard_mapping(key.detail, 1).ok().and_then(|asked| asked.reply().ok());
        keys::naming(key.detail, &mapping.map(|mapping| mapping.keysyms).unwrap_or_default(), key.state)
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
        let (width, height) = (width * self.scale(), height * self.scale());
        let fixed = (!can_resize).then_some((width as i32, height as i32));
        WmSizeHints { min_size: fixed, max_size: fixed, ..WmSizeHints::new() }
            .set_normal_hints(connection, self.window)?;
        connection.configure_window(self.window, &xproto::ConfigureWindowAux::new().width(width).height(height))?;
        Ok(connection.flush()?)
    }

    fn request_state(&self, state: WindowState) -> Outcome<()> {
        const ICONIC: u32 = 3;
        let connection = &self.screen.connection;
        let (name, data) = if state == WindowState::Minimized {
            ("WM_CHANGE_STATE", [ICONIC, 0, 0, 0, 0])
        } else {
            connection.map_window(self.window)?;
            let (across, down) =
                (self.atom("_NET_WM_STATE_MAXIMIZED_HORZ")?, self.atom("_NET_WM_STATE_MAXIMIZED_VERT")?);
            ("_NET_WM_STATE", [(state == WindowState::Maximized).into(), across, down, 1, 0])
        };
        let message = xproto::ClientMessageEvent::new(32, self.window, self.atom(name)?, data);
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        connection.send_event(false, self.screen.root, to_manager, message)?;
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
        let (left, top) =
            self.screen.for_program((i32::from(client.dst_x) - border.0, i32::from(client.dst_y) - border.1));
        Ok(GraphicsInput::Moved { left, top, border: self.screen.shrink(border) })
    }

    fn atom(&self, name: &str) -> Outcome<xproto::Atom> {
        Ok(self.screen.connection.intern_atom(false, name.as_bytes())?.reply()?.atom)
    }
}

#[allow(unsafe_code, reason = "only the C library can set its locale")]
fn set_locale(name: &std::ffi::CStr) {
    // SAFETY: the name is a C string. Only this thread sets the locale, and a locale's data is never freed, so
    // another thread that is reading it sees either the old or the new.
    unsafe { libc::setlocale(libc::LC_CTYPE, name.as_ptr()) };
}

fn translate(event: &Event, screen: &NativeScreen) -> Vec<Signal> {
    // XInput counts in 65536ths of a pixel.
    let pointer_at = |x: i32, y: i32| {
        let (x, y) = screen.shrink((x >> 16, y >> 16));
        Signal::PointerAt(x, y)
    };
    match event {
        Event::XinputMotion(motion) => vec![pointer_at(motion.event_x, motion.event_y)],
        // The pointer may have gone onto a window that lies over this one.
        Event::XinputLeave(leave)
            if leave.mode == xinput::NotifyMode::NORMAL && leave.buttons.iter().all(|&held| held == 0) =>
        {
            vec![Signal::PointerAt(-1, -1)]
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
                _ => return Vec::new(),
            };
            vec![pointer_at(click.event_x, click.event_y), Signal::Input(input)]
        }
        Event::Expose(_) => vec![Signal::Uncovered],
        Event::DestroyNotify(_) => vec![Signal::Destroyed],
        _ => Vec::new(),
    }
}

/// Sleeps until `timeout` has passed or something happens to a watched window.
pub(super) fn wait<'a>(watchers: impl Iterator<Item = &'a Watcher>, timeout: Duration) {
    let mut sockets: Vec<_> =
        watchers.map(|watcher| PollFd::new(watcher.screen.connection.stream(), PollFlags::IN)).collect();
    // Being interrupted only means waking early.
    rustix::event::poll(&mut sockets, Timespec::try_from(timeout).ok().as_ref()).ok();
}
