//! The module that shows the studio on a page's canvas.

#![allow(clippy::disallowed_macros, reason = "a browser's objects belong to its one thread")]

mod late_parts;
mod mirror;
mod platform;

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use eframe::egui::{Context, RawInput, Ui, Visuals};
use eframe::web_sys::HtmlCanvasElement;
use late_parts::LateParts;
use messages::Catalogue;
use mirror::Mirror;
use platform::{Page, WebPlatform};
use session::bundle::Bundle;
use session::load::Conditions;
use session::sandbox::Access;
use session::share::{page_words, script_data};
use studio::{App, Options, Upload};
use wasm_bindgen::prelude::*;

/// The page calls on it only between frames.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Studio {
    app: Rc<RefCell<App>>,
    ctx: Context,
}

/// Files on their way in.
#[wasm_bindgen]
pub struct Files(io::Result<Bundle>);

#[wasm_bindgen]
impl Files {
    #[expect(clippy::new_without_default, reason = "only the page makes one")]
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(Ok(Bundle::default()))
    }

    /// Tells whether there is room for a file of this size, so that the page need not read one that is too large.
    #[wasm_bindgen(js_name = makeRoom)]
    pub fn make_room(&mut self, size: f64) -> bool {
        self.change(|bundle| bundle.check_room(size as usize));
        self.0.is_ok()
    }

    pub fn add(&mut self, path: &str, bytes: &[u8]) {
        self.change(|bundle| bundle.add(path, bytes));
    }

    fn change(&mut self, change: impl FnOnce(&mut Bundle) -> io::Result<()>) {
        if let Ok(Err(error)) = self.0.as_mut().map(change) {
            self.0 = Err(error);
        }
    }
}

/// Puts the words into the page's template: English, and as `languages` the JSON of each built-in language's.
#[wasm_bindgen]
pub fn fill(template: &str) -> String {
    let languages = script_data(&Vec::from_iter(Catalogue::built_in().map(page_words)));
    session::share::fill(template, Catalogue::english(), &[("languages", languages)])
}

#[wasm_bindgen]
pub async fn start(
    canvas: HtmlCanvasElement,
    mirror: &Mirror,
    page: Page,
    late_parts: LateParts,
) -> Result<Studio, JsValue> {
    late_parts::supply(late_parts.clone(), mirror.files());
    let platform = Rc::new(WebPlatform { files: mirror.files(), page, late_parts });
    // The page asks before it lets anything through.
    let conditions = Conditions { access: Access { network: true, ..Access::default() }, ..Conditions::default() };
    let options = Options { language: None, file: None, conditions };
    let made = Rc::new(RefCell::new(None));
    let slot = made.clone();
    let create: eframe::AppCreator = Box::new(move |creation| {
        let ctx = creation.egui_ctx.clone();
        let studio = Studio { app: Rc::new(RefCell::new(App::new(&ctx, options, platform))), ctx };
        slot.replace(Some(studio.clone()));
        Ok(Box::new(studio))
    });
    let options = eframe::WebOptions { dithering: false, ..Default::default() };
    eframe::WebRunner::new().start(canvas, options, create).await?;
    made.take().ok_or(JsValue::NULL)
}

#[wasm_bindgen]
impl Studio {
    pub fn receive(&self, files: Files, are_assets: bool) {
        self.change(|app| app.receive(Upload { files: files.0, are_assets }));
    }

    #[wasm_bindgen(js_name = receiveFont)]
    pub fn receive_font(&self, file_name: &str, packed: &[u8]) {
        self.change(|_| late_parts::receive(file_name, packed));
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&self, fragment: &str) {
        self.change(|app| app.open_link(fragment));
    }

    #[wasm_bindgen(js_name = syncFiles)]
    pub fn sync_files(&self) {
        self.change(App::sync_files);
    }

    #[wasm_bindgen(js_name = packWork)]
    pub fn pack_work(&self) {
        self.change(App::pack_work);
    }

    fn change(&self, change: impl FnOnce(&mut App)) {
        change(&mut self.app.borrow_mut());
        self.ctx.request_repaint();
    }
}

impl eframe::App for Studio {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.app.borrow_mut().filter_input(ctx, input);
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        App::background(visuals)
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.app.borrow_mut().tick(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.app.borrow_mut().show(ui);
    }
}

fn main() {}
