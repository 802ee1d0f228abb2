//! Draws a [`Studio`] with egui, and turns what the user does into calls on it.

mod code;
mod colors;
mod composition;
mod controls;
mod debugger;
mod diagnostics;
mod dialogs;
mod field;
mod fonts;
mod footer;
mod gallery;
mod help;
mod languages;
mod layout;
mod lessons;
mod listings;
mod media;
mod portfolio;
mod queue;
mod reference;
mod scrolling;
mod search;
mod stage;
mod tabs;
mod teaching;
mod text;
mod theme;
mod timeline;
mod toolbar;
mod variables;
mod words;

use std::rc::Rc;
use std::time::Duration;

use code::CodeView;
use composition::Composition;
use egui::{CentralPanel, Context, Event, Frame, Panel, Popup, RawInput, Ui, ViewportCommand, Visuals, vec2};
use fonts::Fonts;
use gallery::Gallery;
use media::MediaShelf;
use messages::Catalogue;
pub(super) use queue::EventQueue;
use stage::Stage;
use syntax::message;
use teaching::check::CheckPane;
use teaching::class::ClassTable;
use theme::palette;
use words::Wording;

use super::command::StudioCommand;
use super::opening::Closing;
use super::{Focus, Options, Platform, Side, Studio, Upload};

/// This leaves room for a title bar and a task bar on a screen of 1366 by 768.
pub const WINDOW_SIZE: egui::Vec2 = vec2(1340.0, 690.0);
/// A screen that is not this many times as large as that is filled.
const SNUG_SCREEN: f32 = 1.1;
pub const SMALLEST_WINDOW: egui::Vec2 = vec2(760.0, 480.0);
/// Programs are commonly 640 pixels wide.
const SIDE_WIDTH: f32 = 660.0;
/// As a share of the window.
const WIDEST_SIDE: f32 = 0.58;
/// In a narrower window that is upright, the side stands above the editor, and takes this share of the height.
const NARROWEST_SIDE_BY_SIDE: f32 = 900.0;
const UPRIGHT_SIDE: f32 = 0.48;
/// How tall the editor's column must be to hold both help and mistakes, in sizes of its font.
const FONT_SIZES_FOR_HELP: f32 = 34.0;

/// The studio's window.
pub struct App {
    pub(super) studio: Studio,
    code: CodeView,
    stage: Stage,
    gallery: Gallery,
    media: MediaShelf,
    check: CheckPane,
    class: ClassTable,
    queue: EventQueue,
    fonts: Fonts,
    /// Which of the editor and the program had the keyboard last.
    last_focus: Focus,
    /// The theme, zoom, language and title that the window has been given.
    look: Option<(Option<bool>, u32)>,
    catalogue: Option<&'static Catalogue>,
    title: String,
    is_full_screen: bool,
}

impl App {
    pub fn new(ctx: &Context, options: Options, platform: Rc<dyn Platform>) -> Self {
        let fonts = Fonts::install(ctx, platform.font_fallback());
        ctx.add_plugin(Composition::default());
        ctx.add_plugin(layout::Layouts::default());
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        let mut app = Self {
            studio: Studio::new(options, platform),
            code: CodeView::default(),
            stage: Stage::default(),
            gallery: Gallery::default(),
            media: MediaShelf::default(),
            check: CheckPane::default(),
            class: ClassTable::default(),
            queue: EventQueue::default(),
            fonts,
            last_focus: Focus::Editor,
            look: None,
            catalogue: None,
            title: String::new(),
            is_full_screen: false,
        };
        app.follow_settings(ctx);
        app
    }

    pub fn receive(&mut self, upload: Upload) {
        self.studio.receive(upload);
    }

    /// Opens a copy of what follows the `#` of a link.
    pub fn open_link(&mut self, fragment: &str) {
        self.studio.open_link(fragment);
    }

    /// For when the window may be about to go, or another studio has changed the files.
    pub fn sync_files(&mut self) {
        self.studio.look_at_disk();
        if self.studio.fingerprint() != self.studio.autosaved {
            self.studio.autosave();
        }
    }

    /// Gives the user one zip of all their work.
    pub fn pack_work(&mut self) {
        self.studio.perform(StudioCommand::PackWork);
    }

    /// Holds back the events that should wait for a later frame. Call it before egui sees `input`.
    pub fn filter_input(&mut self, ctx: &Context, input: &mut RawInput) {
        let (events, is_in_field) = (std::mem::take(&mut input.events), ctx.text_edit_focused());
        input.events = self.queue.next_frame(ctx.plugin::<Composition>().lock().filter(events, is_in_field));
        if !self.queue.is_empty() {
            ctx.request_repaint();
        }
    }

    /// Call it before each frame, and even while the window is hidden, so that programs and autosaves go on.
    pub fn tick(&mut self, ctx: &Context) {
        self.studio.tick(Duration::from_secs_f64(ctx.input(|input| input.time)));
        if ctx.input(|input| input.viewport().close_requested()) && !self.studio.has_quit {
            self.studio.close(Closing::Studio);
            if !self.studio.has_quit {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
                ctx.send_viewport_cmd(ViewportCommand::Focus);
            }
        }
        self.plan_next_frame(ctx);
    }

    /// What to clear the window to. Panels let it show, since filling them is slow where there is no GPU.
    pub fn background(visuals: &Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }

    /// Takes one frame's input and draws the frame.
    pub fn show(&mut self, ui: &mut Ui) {
        // Shortcuts are obeyed last, so that Save includes a letter that was typed in the same frame.
        let shortcuts = controls::take_shortcuts(ui, &self.studio);
        self.hear_desktop(ui);
        self.studio.check();
        let frame = Frame::new().inner_margin(8);
        self.studio.leave_full_screen_if_needed();
        if self.studio.is_full_screen {
            CentralPanel::no_frame().frame(frame).show(ui, |ui| {
                diagnostics::notices(ui, &mut self.studio);
                self.stage.show(ui, &mut self.studio);
            });
        } else {
            self.panes(ui, frame);
        }
        dialogs::show(ui, &mut self.studio);
        for command in shortcuts {
            if self.studio.can(command) {
                self.studio.perform(command);
            }
            ui.request_repaint();
        }
        self.studio.to_copy.take().into_iter().for_each(|text| ui.copy_text(text));
        controls::mark_focus(ui, &[code::id(), stage::id()]);
        self.keep_focus(ui);
        self.follow_settings(ui);
        self.fonts.follow(ui, |face| self.studio.platform.request_font(face));
        self.plan_next_frame(ui);
    }

    fn panes(&mut self, ui: &mut Ui, frame: Frame) {
        let studio = &mut self.studio;
        Panel::top("toolbar").frame(frame).show(ui, |ui| toolbar::show(ui, studio));
        let (whole, unit) = (ui.available_width(), studio.current_unit());
        let (widest, has_lesson) = (whole * WIDEST_SIDE, unit.is_some() || studio.shows_check());
        let width = if has_lesson { whole * 0.33 } else { SIDE_WIDTH.min(whole / 2.0) };
        // A screen keyboard makes an upright tablet's window wide again, so in a browser only the width counts.
        let is_upright = whole < NARROWEST_SIDE_BY_SIDE && (studio.is_in_browser() || whole < ui.available_height());
        let side = if is_upright {
            Panel::top("upright side").exact_size(ui.available_height() * UPRIGHT_SIDE)
        } else {
            Panel::right(("side", has_lesson)).default_size(width).size_range(300.0..=widest.max(300.0))
        };
        side.frame(frame).show(ui, |ui| self.side(ui));
        if let Some(number) = unit {
            let width = whole * if is_upright { 0.4 } else { 0.28 };
            Panel::left("lesson")
                .frame(frame)
                .default_size(width)
                .size_range(220.0..=width.max(220.0) * 1.5)
                .show(ui, |ui| lessons::lesson(ui, &mut self.studio, number));
        } else if self.studio.shows_check() {
            let width = whole * if is_upright { 0.55 } else { 0.34 };
            Panel::left("check")
                .frame(frame)
                .default_size(width)
                .size_range(280.0..=width.max(280.0) * 1.3)
                .show(ui, |ui| self.check.show(ui, &mut self.studio));
        }
        CentralPanel::no_frame().show(ui, |ui| self.workbench(ui, frame));
    }

    fn side(&mut self, ui: &mut Ui) {
        let studio = &mut self.studio;
        let has_portfolio = studio.is_in_browser() || !studio.portfolio.programs.is_empty();
        ui.horizontal_wrapped(|ui| {
            (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding.x) = (vec2(2.0, 2.0), 6.0);
            for side in [Side::Output, Side::Examples, Side::Lessons, Side::Media, Side::Reference]
                .into_iter()
                .chain(has_portfolio.then_some(Side::Portfolio))
                .chain((studio.teaching.draft.is_some() || studio.side == Side::Class).then_some(Side::Class))
            {
                controls::tab(ui, studio, StudioCommand::Show(side), studio.side == side);
            }
        });
        ui.separator();
        match studio.side {
            Side::Class => self.class.show(ui, studio),
            Side::Output => {
                teaching::class::visit(ui, studio);
                if studio.is_debugging && studio.run.is_some() {
                    Panel::bottom("timeline")
                        .frame(Frame::NONE)
                        .show_separator_line(false)
                        .show(ui, |ui| timeline::show(ui, studio));
                }
                self.stage.show(ui, studio);
            }
            Side::Examples => self.gallery.show(ui, studio),
            Side::Lessons => lessons::list(ui, studio),
            Side::Media => self.media.show(ui, studio),
            Side::Reference => reference::show(ui, studio, &mut self.stage),
            Side::Portfolio => portfolio::show(ui, studio),
        }
        if studio.staged().is_none() {
            self.stage.let_go(studio);
        }
        ui.take_available_space();
    }

    fn workbench(&mut self, ui: &mut Ui, frame: Frame) {
        let studio = &mut self.studio;
        let height = ui.available_height();
        Panel::top("files").frame(frame).show(ui, |ui| {
            tabs::show(ui, studio);
            diagnostics::notices(ui, studio);
            search::show(ui, studio);
        });
        let diagnostics_height = diagnostics::height(ui, studio).min(height * 0.26);
        // With large text there is no room for both, and the mistakes matter more.
        let has_room_for_help = diagnostics_height == 0.0 || theme::code_font(ui).size * FONT_SIZES_FOR_HELP <= height;
        if studio.is_debugging {
            Panel::bottom("debugger")
                .frame(frame)
                .resizable(true)
                .default_size(height * 0.38)
                .size_range(110.0..=height.max(200.0) * 0.6)
                .show(ui, |ui| debugger::show(ui, studio));
        } else if has_room_for_help {
            Panel::bottom("help")
                .frame(frame)
                .resizable(true)
                .default_size(128.0)
                .size_range(40.0..=height.max(200.0) * 0.5)
                .show(ui, |ui| help::show(ui, studio));
        }

        if diagnostics_height > 0.0 {
            Panel::bottom("diagnostics")
                .frame(frame)
                .exact_size(diagnostics_height)
                .show(ui, |ui| diagnostics::show(ui, studio));
        }
        CentralPanel::no_frame().frame(Frame::new().fill(palette(ui).paper)).show(ui, |ui| self.code.show(ui, studio));
    }

    /// Typing must never go nowhere, as it would after a click on a button.
    fn keep_focus(&mut self, ui: &Ui) {
        let studio = &mut self.studio;
        let is_playing = studio.staged().is_some_and(|run| run.is_going());
        match ui.memory(|memory| memory.focused()) {
            Some(id) if id == code::id() => self.last_focus = Focus::Editor,
            Some(id) if id == stage::id() => self.last_focus = Focus::Program,
            None if studio.dialog.is_none() && !Popup::is_any_open(ui) => {
                studio.focus.get_or_insert(if is_playing { self.last_focus } else { Focus::Editor });
            }
            _ => {}
        }
        studio.focus = match studio.focus {
            Some(_) if studio.is_full_screen => Some(Focus::Program),
            Some(Focus::Program) if studio.staged().is_none() => None,
            Some(Focus::Reference) if studio.side != Side::Reference => None,
            focus => focus,
        };
        if studio.focus.is_some() && studio.dialog.is_none() {
            ui.request_repaint();
        }
    }

    fn hear_desktop(&mut self, ui: &Ui) {
        // A window can be maximized only once it is showing, which it is after its first frame.
        let is_screen_small = ui
            .input(|input| input.viewport().monitor_size)
            .is_some_and(|screen| (screen / WINDOW_SIZE).min_elem() < SNUG_SCREEN);
        if is_screen_small && !self.studio.is_in_browser() && ui.cumulative_frame_nr() == 1 {
            ui.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
        if ui.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.studio.look_at_disk();
            self.studio.read_language_again();
        }
        let dropped = ui.input(|input| input.raw.dropped_files.clone());
        if self.studio.dialog.is_none() {
            dropped.iter().for_each(|file| self.studio.open(file.path()));
        }
    }

    fn follow_settings(&mut self, ctx: &Context) {
        let (settings, document) = (&self.studio.settings, self.studio.document());
        let look = Some((settings.dark, settings.zoom));
        if std::mem::replace(&mut self.look, look) != look {
            theme::apply(ctx, settings);
        }
        let catalogue = self.studio.catalogue();
        if !self.catalogue.replace(catalogue).is_some_and(|earlier| std::ptr::eq(earlier, catalogue)) {
            ctx.set_catalogue(catalogue);
            self.studio.platform.browser().inspect(|browser| browser.speak(catalogue));
            ctx.request_repaint();
        }
        let title = ctx.word(message!(
            "studio-title",
            name = format!("{}{}", if document.is_unsaved() { "*" } else { "" }, document.name)
        ));
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        // In a browser it fills the page.
        let is_full_screen = self.studio.is_full_screen && !self.studio.is_in_browser();
        if std::mem::replace(&mut self.is_full_screen, is_full_screen) != is_full_screen {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(is_full_screen));
        }
        if self.studio.has_quit {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    fn plan_next_frame(&mut self, ctx: &Context) {
        if let Some(time) = self.studio.plan() {
            ctx.request_repaint_after(time.saturating_sub(self.studio.now));
        }
    }
}
