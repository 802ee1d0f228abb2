//! The studio in a desktop's window.

mod clipboard;
mod dialog;
mod platform;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use clipboard::FilePaste;
use eframe::egui::{Context, RawInput, Ui, ViewportBuilder, Visuals};
use platform::NativePlatform;
use studio::{App, Options, SMALLEST_WINDOW, WINDOW_SIZE};
use syntax::{Message, message};

struct NativeApp(App, Rc<NativePlatform>, FilePaste);

/// Why the studio could not start.
pub enum Failure {
    NoDisplay(Message),
    /// A window that needs no OpenGL could still say so.
    NoDrawing(Message),
}

/// Shows the studio until the user closes it.
pub fn open_window(options: Options) -> Result<(), Failure> {
    let viewport = ViewportBuilder::default()
        .with_app_id("sbrun")
        .with_icon(eframe::icon_data::from_png_bytes(desktop::ICON).unwrap_or_default())
        .with_inner_size(WINDOW_SIZE)
        .with_min_inner_size(SMALLEST_WINDOW);
    let native = eframe::NativeOptions { viewport, ..Default::default() };
    let create: eframe::AppCreator = Box::new(|creation| {
        #[cfg(target_os = "macos")]
        desktop::close_windows_on_quit();
        let platform = Rc::new(NativePlatform::default());
        Ok(Box::new(NativeApp(App::new(&creation.egui_ctx, options, platform.clone()), platform, FilePaste::default())))
    });
    eframe::run_native("sbrun", native, create).map_err(|error| match error {
        eframe::Error::WinitEventLoop(_) => Failure::NoDisplay(message!("studio-no-display")),
        error if cfg!(target_os = "linux") => {
            Failure::NoDrawing(message!("studio-no-drawing", error = error.to_string()))
        }
        error => Failure::NoDrawing(message!("studio-no-driver", error = error.to_string())),
    })
}

impl eframe::App for NativeApp {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.1.dialogs.watch(input);
        let copied = self.2.watch(input);
        self.0.take_media(input, copied);
        self.0.filter_input(ctx, input);
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        App::background(visuals)
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.0.tick(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.0.show(ui);
    }
}
