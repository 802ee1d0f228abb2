//! The studio in a desktop's window.

mod dialog;
mod platform;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use eframe::egui::{Context, RawInput, Ui, ViewportBuilder, Visuals};
use platform::NativePlatform;
use studio::{App, Options, SMALLEST_WINDOW, WINDOW_SIZE};
use syntax::{Message, message};

struct NativeApp(App);

/// Shows the studio until the user closes it.
pub fn open_window(options: Options) -> Result<(), Message> {
    let viewport = ViewportBuilder::default()
        .with_app_id("sbrun")
        .with_inner_size(WINDOW_SIZE)
        .with_min_inner_size(SMALLEST_WINDOW);
    let native = eframe::NativeOptions { viewport, ..Default::default() };
    let create: eframe::AppCreator = Box::new(|creation| {
        Ok(Box::new(NativeApp(App::new(&creation.egui_ctx, options, Rc::new(NativePlatform::default())))))
    });
    eframe::run_native("sbrun", native, create).map_err(|error| match error {
        eframe::Error::WinitEventLoop(_) => message!("studio-no-display"),
        error => message!("studio-no-drawing", error = error.to_string()),
    })
}

impl eframe::App for NativeApp {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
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
