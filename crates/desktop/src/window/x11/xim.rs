//! The user's input method, reached through Xlib on a connection of our own.
//!
//! It draws the half-made word and the candidates itself. minifb is kept from it: minifb can't say where the caret is or
//! that a game wants its keys, panics at a phrase of more than 31 bytes, and opens no window if the input method is gone.

#![allow(unsafe_code, reason = "only Xlib speaks to every input method")]

use std::cell::{Cell, RefCell};
use std::ffi::{CStr, c_char, c_int, c_ulong, c_void};
use std::ptr::{null, null_mut};
use std::sync::OnceLock;

use x11_dl::xlib::{self, Display, XErrorEvent, XEvent, XIC, XIM, XIMCallback, XKeyEvent, XPoint, XPointer, Xlib};
use x11rb::protocol::xproto::{self, KeyPressEvent};

use super::offers::Stroke;

/// The environment variable that names the input method.
const CHOICE: &str = "XMODIFIERS";
const END: *const c_void = null();

type ErrorHandler = unsafe extern "C" fn(*mut Display, *mut XErrorEvent) -> c_int;

/// The handler that Xlib had before ours. Its own ends the process.
static USUAL_HANDLER: OnceLock<Option<ErrorHandler>> = OnceLock::new();

thread_local! {
    /// The connections to input methods.
    static DISPLAYS: RefCell<Vec<*mut Display>> = RefCell::default();
}

pub struct InputMethod {
    xlib: Xlib,
    display: *mut Display,
    method: XIM,
    context: XIC,
    /// Xlib frees the method and the context when their server ends. It has this address.
    is_gone: Box<Cell<bool>>,
    /// Some versions of Xlib tell the keys apart by this.
    serial: c_ulong,
    /// Where the word is shown, while the input method has the focus.
    spot: Option<(i16, i16)>,
}

pub enum Reply {
    Text(String),
    /// It has no use for this key.
    Returned(Stroke),
}

/// Runs `open` with no input method named, which leaves it Xlib's own dead keys.
pub fn without<T>(open: impl FnOnce() -> T) -> T {
    let Some(choice) = std::env::var_os(CHOICE) else { return open() };
    // SAFETY: the variable exists, so the C library only swaps one pointer, and it never frees the old value.
    // Another thread that is reading the environment sees either the old or the new.
    let choose = |value: &std::ffi::OsStr| unsafe { std::env::set_var(CHOICE, value) };
    choose("@im=none".as_ref());
    let opened = open();
    choose(&choice);
    opened
}

impl InputMethod {
    /// Nothing if the user has none, or if it is not running.
    pub fn open(window: xproto::Window) -> Option<Self> {
        let choice = std::env::var(CHOICE).ok()?;
        choice.split_once("@im=").filter(|(_, name)| !matches!(*name, "" | "none" | "local"))?;
        let xlib = Xlib::open().ok()?;
        // SAFETY: a null name stands for the usual display.
        let display = Some(unsafe { (xlib.XOpenDisplay)(null()) }).filter(|display| !display.is_null())?;
        DISPLAYS.with_borrow_mut(|displays| displays.push(display));
        // SAFETY: the handler calls nothing of Xlib's but the handler that it replaces.
        USUAL_HANDLER.get_or_init(|| unsafe { (xlib.XSetErrorHandler)(Some(handle_error)) });
        let mut opened = Self {
            xlib,
            display,
            method: null_mut(),
            context: null_mut(),
            is_gone: Box::default(),
            serial: 0,
            spot: None,
        };
        let (xlib, window) = (&opened.xlib, c_ulong::from(window));
        // SAFETY: each handle is checked before it is used, and each list holds C strings with values of the types
        // that they name, up to a null. Xlib copies the callback, whose box is dropped only after the method is closed.
        unsafe {
            (xlib.XSetLocaleModifiers)(c"".as_ptr());
            opened.method = (xlib.XOpenIM)(display, null_mut(), null_mut(), null_mut());
            if opened.method.is_null() {
                return None;
            }
            let on_end = XIMCallback { client_data: opened.is_gone.as_ptr().cast(), callback: Some(note_end) };
            (xlib.XSetIMValues)(opened.method, c"destroyCallback".as_ptr(), &raw const on_end, END);
            let style = (xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as c_ulong;
            let [kind, client, focus] = [c"inputStyle", c"clientWindow", c"focusWindow"].map(CStr::as_ptr);
            opened.context = (xlib.XCreateIC)(opened.method, kind, style, client, window, focus, window, END);
        }
        (!opened.context.is_null()).then_some(opened)
    }

    pub fn is_gone(&self) -> bool {
        self.is_gone.get()
    }

    /// Has it work below this pixel, or with none, leave the keys alone.
    pub fn attend(&mut self, spot: Option<(i16, i16)>) {
        let old = std::mem::replace(&mut self.spot, spot);
        if old == spot || self.is_gone() {
            return;
        }
        // SAFETY: the context is alive, and is checked again after the call that waits for its server.
        // The lists are as in `open`, and the point outlives them.
        unsafe {
            match spot {
                None => (self.xlib.XUnsetICFocus)(self.context),
                Some((x, y)) => {
                    let point = XPoint { x, y };
                    let list = (self.xlib.XVaCreateNestedList)(0, c"spotLocation".as_ptr(), &raw const point, END);
                    (self.xlib.XSetICValues)(self.context, c"preeditAttributes".as_ptr(), list, END);
                    (self.xlib.XFree)(list);
                    if old.is_none() && !self.is_gone() {
                        (self.xlib.XSetICFocus)(self.context);
                    }
                }
            }
        }
    }

    /// Tells whether it has taken the key, which it may return later.
    pub fn offer(&mut self, key: &KeyPressEvent, is_down: bool) -> bool {
        self.serial += 1;
        let mut event = XEvent::from(XKeyEvent {
            type_: if is_down { xlib::KeyPress } else { xlib::KeyRelease },
            serial: self.serial,
            send_event: xlib::False,
            display: self.display,
            window: key.event.into(),
            root: key.root.into(),
            subwindow: key.child.into(),
            time: key.time.into(),
            x: key.event_x.into(),
            y: key.event_y.into(),
            x_root: key.root_x.into(),
            y_root: key.root_y.into(),
            state: u16::from(key.state).into(),
            keycode: key.detail.into(),
            same_screen: xlib::True,
        });
        // SAFETY: the event is whole, and its display is open.
        self.spot.is_some() && !self.is_gone() && unsafe { (self.xlib.XFilterEvent)(&mut event, 0) } != 0
    }

    pub fn replies(&mut self) -> Vec<Reply> {
        let mut replies = Vec::new();
        // SAFETY: the display is open, and Xlib fills the event. Its `key` is read only if it is of that kind.
        unsafe {
            while (self.xlib.XPending)(self.display) > 0 {
                let mut event = XEvent { pad: [0; 24] };
                (self.xlib.XNextEvent)(self.display, &mut event);
                let is_used = (self.xlib.XFilterEvent)(&mut event, 0) != 0;
                if is_used || self.is_gone() || !matches!(event.get_type(), xlib::KeyPress | xlib::KeyRelease) {
                    continue;
                }
                let XKeyEvent { keycode, time, type_, .. } = event.key;
                replies.push(match keycode {
                    0 => Reply::Text(self.committed(event.key)),
                    _ => Reply::Returned(Stroke {
                        code: keycode as u8,
                        time: time as u32,
                        is_down: type_ == xlib::KeyPress,
                    }),
                });
            }
        }
        replies
    }

    fn committed(&self, mut event: XKeyEvent) -> String {
        let (mut bytes, mut symbol, mut status) = (vec![0_u8; 64], 0, xlib::XBufferOverflow);
        // The first try tells how much room a long text needs.
        for _ in 0..2 {
            let (start, room) = (bytes.as_mut_ptr().cast::<c_char>(), bytes.len() as c_int);
            // SAFETY: the context is alive, and `bytes` has that room.
            let length = unsafe {
                (self.xlib.Xutf8LookupString)(self.context, &mut event, start, room, &mut symbol, &mut status)
            };
            bytes.resize(length.max(0) as usize, 0);
            if status != xlib::XBufferOverflow {
                break;
            }
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

impl Drop for InputMethod {
    fn drop(&mut self) {
        // News of the server's end may be waiting, and a server that has gone would never answer.
        self.replies();
        // SAFETY: each handle is alive when it is closed, and is closed once.
        unsafe {
            if !self.context.is_null() && !self.is_gone() {
                (self.xlib.XDestroyIC)(self.context);
            }
            if !self.method.is_null() && !self.is_gone() {
                (self.xlib.XCloseIM)(self.method);
            }
            (self.xlib.XCloseDisplay)(self.display);
        }
        DISPLAYS.with_borrow_mut(|displays| displays.retain(|&display| display != self.display));
    }
}

/// A message may be on its way to an input method just as that ends, which is no reason to end the program.
unsafe extern "C" fn handle_error(display: *mut Display, error: *mut XErrorEvent) -> c_int {
    let is_ours = DISPLAYS.try_with(|displays| displays.borrow().contains(&display)).unwrap_or(false);
    // SAFETY: the error is passed on as it came.
    USUAL_HANDLER.get().copied().flatten().filter(|_| !is_ours).map_or(0, |usual| unsafe { usual(display, error) })
}

unsafe extern "C" fn note_end(_: XIM, is_gone: XPointer, _: XPointer) {
    // SAFETY: this is the address that `open` gave, and Xlib calls us on the same thread.
    unsafe { is_gone.cast::<bool>().write(true) };
}
