//! X11's screen and pointer, as a program would see them on Windows: from the main monitor's corner, and scaled.

use engine::world::graphics::GraphicsInput;
use x11rb::connection::Connection;
use x11rb::protocol::randr::{ConnectionExt as _, MonitorInfo};
use x11rb::protocol::xproto::{self, ConnectionExt as _, KeyButMask};
use x11rb::resource_manager;
use x11rb::rust_connection::RustConnection;

/// The dots per inch at which a program's pixel is one of the screen's.
const PLAIN_DPI: f64 = 96.0;
const LARGEST_SCALE: i32 = 4;

pub struct NativeScreen {
    pub(super) connection: RustConnection,
    pub(super) root: xproto::Window,
    /// How many of the screen's pixels one of the program's is wide. It is whole, so that pictures stay sharp.
    pub(super) scale: i32,
    /// The main monitor, in the screen's pixels.
    monitor: xproto::Rectangle,
}

impl NativeScreen {
    pub fn connect() -> Option<Self> {
        let (connection, number) = x11rb::connect(None).ok()?;
        let screen = connection.setup().roots.get(number)?;
        let whole = xproto::Rectangle { x: 0, y: 0, width: screen.width_in_pixels, height: screen.height_in_pixels };
        let (root, monitor) = (screen.root, main_monitor(&connection, screen.root).unwrap_or(whole));
        let scale = dots_per_inch(&connection).map_or(1, |dots| (dots / PLAIN_DPI) as i32).clamp(1, LARGEST_SCALE);
        Some(Self { connection, root, scale, monitor })
    }

    pub fn size(&self) -> (u32, u32) {
        let (width, height) = self.shrink((self.monitor.width.into(), self.monitor.height.into()));
        (width as u32, height as u32)
    }

    pub fn pointer(&mut self) -> Option<GraphicsInput> {
        let pointer = self.connection.query_pointer(self.root).ok()?.reply().ok()?;
        let (x, y) = self.for_program((pointer.root_x.into(), pointer.root_y.into()));
        let [left, right] = [KeyButMask::BUTTON1, KeyButMask::BUTTON3].map(|button| pointer.mask.contains(button));
        Some(GraphicsInput::Pointer { x, y, left, right })
    }

    pub fn move_pointer(&mut self, x: i32, y: i32) {
        let (x, y) = self.for_server((x, y));
        if self.connection.warp_pointer(x11rb::NONE, self.root, 0, 0, 0, 0, x, y).is_ok() {
            self.connection.flush().ok();
        }
    }

    pub(super) fn shrink(&self, (x, y): (i32, i32)) -> (i32, i32) {
        (x.div_euclid(self.scale), y.div_euclid(self.scale))
    }

    pub(super) fn for_program(&self, (x, y): (i32, i32)) -> (i32, i32) {
        self.shrink((x - i32::from(self.monitor.x), y - i32::from(self.monitor.y)))
    }

    pub(super) fn for_server(&self, (x, y): (i32, i32)) -> (i16, i16) {
        let place = |value: i32, origin: i16| {
            (i64::from(value) * i64::from(self.scale) + i64::from(origin)).clamp(i16::MIN.into(), i16::MAX.into())
                as i16
        };
        (place(x, self.monitor.x), place(y, self.monitor.y))
    }
}

fn main_monitor(connection: &RustConnection, root: xproto::Window) -> Option<xproto::Rectangle> {
    let monitors = connection.randr_get_monitors(root, true).ok()?.reply().ok()?.monitors;
    let &MonitorInfo { x, y, width, height, .. } = monitors.iter().min_by_key(|monitor| !monitor.primary)?;
    Some(xproto::Rectangle { x, y, width, height })
}

fn dots_per_inch(connection: &RustConnection) -> Option<f64> {
    resource_manager::new_from_resource_manager(connection).ok()??.get_value("Xft.dpi", "").ok()?
}
