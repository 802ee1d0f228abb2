//! The line above the picture: how the run is going, where the pointer is, and the picture's own buttons.

use egui::accesskit::Live;
use egui::{Align, Button, Label, Layout, RichText, Role, TextStyle, Ui, vec2};
use syntax::source::Span;
use syntax::{Message, message};

use crate::command::StudioCommand;
use crate::run::{Finding, Run, RunStatus};
use crate::view::controls::{button, caption, custom_button, label, menu_item, name, shortcut_text, space_as_menu};
use crate::view::theme::palette;
use crate::view::words::Wording;
use crate::{Side, Studio};

/// In a narrower row, the buttons show only their signs.
const ROOM_FOR_WORDS: f32 = 600.0;

/// `pointer` is the pixel of the picture that is being pointed at.
pub fn show(ui: &mut Ui, studio: &mut Studio, pointer: Option<(i32, i32)>) {
    let height =
        if studio.is_full_screen { ui.spacing().interact_size.y } else { ui.text_style_height(&TextStyle::Body) };
    ui.allocate_ui_with_layout(vec2(ui.available_width(), height), Layout::right_to_left(Align::Center), |ui| {
        if studio.is_full_screen {
            let leave = StudioCommand::FullScreen(false);
            let back = Button::new(caption(ui, leave)).shortcut_text(shortcut_text(ui, leave).unwrap_or_default());
            custom_button(ui, studio, leave, back.fill(palette(ui).selection));
            button(ui, studio, StudioCommand::Stop);
            button(ui, studio, StudioCommand::Run);
        } else {
            // These are no taller than the words beside them, to leave the picture its room.
            (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding) = (height, vec2(7.0, 1.0));
            ui.style_mut().override_text_style = Some(TextStyle::Small);
        }
        if studio.side == Side::Output {
            tools(ui, studio);
        }
        ui.style_mut().override_text_style = None;
        if let Some((x, y)) = pointer {
            ui.colored_label(
                palette(ui).accent,
                ui.word(message!("pointer-place", x = i64::from(x), y = i64::from(y))),
            );
        }
        if let Some(run) = studio.staged() {
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| news(ui, studio, run));
        }
    });
}

fn tools(ui: &mut Ui, studio: &mut Studio) {
    let has_room = ui.available_width() >= ROOM_FOR_WORDS;
    let shown = |ui: &Ui, sign: &str, words: &Message| if has_room { ui.word(words) } else { sign.to_owned() };
    let fill = StudioCommand::FullScreen(true);
    if studio.can(fill) {
        let button = custom_button(ui, studio, fill, Button::new(shown(ui, "↗", &label(fill))));
        if !has_room {
            button.on_hover_text(ui.word(label(fill)));
        }
    }
    if studio.can(StudioCommand::SkipAhead) {
        let skip = Button::new(caption(ui, StudioCommand::SkipAhead)).fill(palette(ui).selection);
        custom_button(ui, studio, StudioCommand::SkipAhead, skip);
    } else if studio.can(StudioCommand::SavePicture) {
        let words = message!("menu-picture");
        let menu = ui.menu_button(shown(ui, "↓", &words), |ui| {
            space_as_menu(ui);
            menu_item(ui, studio, StudioCommand::SavePicture);
            menu_item(ui, studio, StudioCommand::SaveFilm);
        });
        name(&menu.response, Role::Button, words.clone());
        if !has_room {
            menu.response.on_hover_text(ui.word(words));
        }
    }
}

fn news(ui: &mut Ui, studio: &Studio, run: &Run) {
    let palette = palette(ui);
    let line = |span: Span| match studio.side {
        Side::Output => studio.line_in_editor(span).map_or(0, |line| line + 1),
        _ => run.source().line_number(span.start),
    };
    let graphics = &run.seen().world().graphics;
    let with_advice = |status: Message| {
        if studio.is_debugging && studio.side == Side::Output && graphics.is_visible() {
            message!("status-with-advice", status)
        } else {
            status
        }
    };
    let (text, color) = match run.status() {
        RunStatus::Running if graphics.is_visible() => {
            (message!("status-running-window", title = graphics.title()), palette.good)
        }
        RunStatus::Running => (message!("status-running"), palette.good),
        RunStatus::PlayingAgain => (message!("status-playing-again"), palette.good),
        RunStatus::WaitingForText => (message!("status-waiting"), palette.good),
        RunStatus::Paused => (with_advice(message!("status-paused")), palette.text),
        RunStatus::Rewound => (with_advice(message!("status-rewound")), palette.text),
        RunStatus::Found(Finding { span, variable }) => {
            let answer = match (span.map(line), variable) {
                (Some(line), None) => message!("found-drawing", line),
                (None, None) => message!("found-no-drawing"),
                (Some(line), Some(variable)) => message!("found-change", line, variable),
                (None, Some(variable)) => message!("found-no-change", variable),
            };
            (answer, palette.accent)
        }
        RunStatus::Stopped => (with_advice(message!("status-stopped")), palette.faint),
        RunStatus::Finished => (with_advice(message!("status-finished")), palette.faint),
        RunStatus::Failed => (message!("status-failed", line = run.place().map_or(0, line)), palette.error),
    };
    let label = Label::new(RichText::new(ui.word(text)).color(color));
    // The program's own title and names may be of any length.
    let label = ui.add(if matches!(run.status(), RunStatus::Running | RunStatus::Found(_)) {
        label.truncate()
    } else {
        label.wrap()
    });
    ui.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
}
