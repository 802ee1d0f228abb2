//! Each command's name, sign and shortcut, and the buttons that show them.

use egui::{
    Button, Event, Id, Key, KeyboardShortcut, ModifierNames, Modifiers, Popup, Response, Role, StrokeKind, Ui,
    WidgetInfo,
};
use engine::world::graphics::Key as ProgramKey;
use syntax::{Message, message};

use crate::command::StudioCommand;
use crate::run::StepKind;
use crate::view::theme::palette;
use crate::view::words::Wording;
use crate::{Side, Studio};

const MENU_WIDTH: f32 = 250.0;

const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const CONTROL: Modifiers = Modifiers::COMMAND;
const BOTH: Modifiers = CONTROL.plus(SHIFT);

pub const SHORTCUTS: &[(StudioCommand, Modifiers, Key)] = &[
    (StudioCommand::Run, PLAIN, Key::F5),
    (StudioCommand::Stop, SHIFT, Key::F5),
    (StudioCommand::PlayAgain, CONTROL, Key::F5),
    (StudioCommand::FullScreen(true), BOTH, Key::F),
    (StudioCommand::FullScreen(false), PLAIN, Key::Escape),
    (StudioCommand::New, CONTROL, Key::N),
    (StudioCommand::Open, CONTROL, Key::O),
    (StudioCommand::Save, CONTROL, Key::S),
    (StudioCommand::SaveAs, BOTH, Key::S),
    (StudioCommand::Close, CONTROL, Key::W),
    // A Mac keeps Command+Tab for itself.
    (StudioCommand::NextFile, Modifiers::CTRL, Key::Tab),
    (StudioCommand::Undo, CONTROL, Key::Z),
    (StudioCommand::Redo, CONTROL, Key::Y),
    (StudioCommand::Find, CONTROL, Key::F),
    (StudioCommand::RenameSymbol, PLAIN, Key::F2),
    (StudioCommand::GoToDefinition, PLAIN, Key::F3),
    (StudioCommand::LookUp, SHIFT, Key::F1),
    (StudioCommand::Format, CONTROL, Key::I),
    (StudioCommand::Fix, CONTROL, Key::Period),
    (StudioCommand::Bigger, CONTROL, Key::Plus),
    (StudioCommand::Smaller, CONTROL, Key::Minus),
    (StudioCommand::Show(Side::Examples), CONTROL, Key::E),
    (StudioCommand::Show(Side::Lessons), CONTROL, Key::L),
    (StudioCommand::CheckLesson, CONTROL, Key::Enter),
    (StudioCommand::Debug, CONTROL, Key::D),
    (StudioCommand::Pause, PLAIN, Key::F8),
    (StudioCommand::Continue, PLAIN, Key::F8),
    (StudioCommand::Breakpoint, PLAIN, Key::F9),
    (StudioCommand::Step(StepKind::Over), PLAIN, Key::F10),
    (StudioCommand::Step(StepKind::In), PLAIN, Key::F11),
    (StudioCommand::Step(StepKind::Out), SHIFT, Key::F11),
    (StudioCommand::StepBack, SHIFT, Key::F10),
    (StudioCommand::PreviousMove, PLAIN, Key::F7),
    (StudioCommand::NextMove, SHIFT, Key::F7),
    (StudioCommand::Shortcuts, PLAIN, Key::F1),
];

/// Habits from other editors, and other keyboards' ways to type a plus.
const SECOND_SHORTCUTS: &[(StudioCommand, Modifiers, Key)] = &[
    (StudioCommand::Redo, BOTH, Key::Z),
    (StudioCommand::Find, CONTROL, Key::H),
    (StudioCommand::Bigger, CONTROL, Key::Equals),
    (StudioCommand::Bigger, BOTH, Key::Plus),
];

/// The editor hears these itself.
const EDITOR_KEYS: &[(StudioCommand, Modifiers, Key)] = &[
    (StudioCommand::Cut, CONTROL, Key::X),
    (StudioCommand::Copy, CONTROL, Key::C),
    (StudioCommand::SelectAll, CONTROL, Key::A),
];

pub fn label(command: StudioCommand) -> Message {
    match command {
        StudioCommand::Run => message!("button-run"),
        StudioCommand::Stop => message!("button-stop"),
        StudioCommand::ClassicSpeed => message!("button-classic-speed"),
        StudioCommand::PlayAgain => message!("button-play-again"),
        StudioCommand::SkipAhead => message!("button-skip-ahead"),
        StudioCommand::FullScreen(true) => message!("button-full-screen"),
        StudioCommand::FullScreen(false) => message!("button-leave-full-screen"),
        StudioCommand::SavePicture => message!("button-save-picture"),
        StudioCommand::SaveFilm => message!("button-save-film"),
        StudioCommand::New => message!("button-new"),
        StudioCommand::Open => message!("button-open"),
        StudioCommand::Save => message!("button-save"),
        StudioCommand::SaveAs => message!("button-save-as"),
        StudioCommand::Rename => message!("button-rename"),
        StudioCommand::Download => message!("button-download"),
        StudioCommand::AddAsset => message!("button-add-asset"),
        StudioCommand::Share => message!("button-share"),
        StudioCommand::ShareLesson => message!("button-share-lesson"),
        StudioCommand::PackWork => message!("button-pack-work"),
        StudioCommand::Show(Side::Portfolio) => message!("button-show-portfolio"),
        StudioCommand::HandIn => message!("button-hand-in"),
        StudioCommand::ChangePupilName => message!("button-pupil-name"),
        StudioCommand::Teach(command) => super::teaching::label(command),
        StudioCommand::Show(Side::Class) => message!("button-show-class"),
        StudioCommand::Close => message!("button-close"),
        StudioCommand::NextFile => message!("button-next-file"),
        StudioCommand::Undo => message!("button-undo"),
        StudioCommand::Redo => message!("button-redo"),
        StudioCommand::Cut => message!("button-cut"),
        StudioCommand::Copy => message!("button-copy"),
        StudioCommand::SelectAll => message!("button-select-all"),
        StudioCommand::RenameSymbol => message!("button-rename-symbol"),
        StudioCommand::GoToDefinition => message!("button-go-to-definition"),
        StudioCommand::ChooseColor => message!("button-choose-color"),
        StudioCommand::LookUp => message!("button-look-up"),
        StudioCommand::Find => message!("button-find"),
        StudioCommand::Format => message!("button-format"),
        StudioCommand::Fix => message!("button-fix"),
        StudioCommand::Debug => message!("button-debug"),
        StudioCommand::Pause => message!("button-pause"),
        StudioCommand::Continue => message!("button-continue"),
        StudioCommand::Breakpoint => message!("button-breakpoint"),
        StudioCommand::Step(StepKind::In) => message!("button-step-in"),
        StudioCommand::Step(StepKind::Over) => message!("button-step-over"),
        StudioCommand::Step(StepKind::Out) => message!("button-step-out"),
        StudioCommand::StepBack => message!("button-step-back"),
        StudioCommand::SlowMotion => message!("button-slow-motion"),
        StudioCommand::PreviousMove => message!("button-previous-move"),
        StudioCommand::NextMove => message!("button-next-move"),
        StudioCommand::Present => message!("button-present"),
        StudioCommand::WhoDrew => message!("button-who-drew"),
        StudioCommand::Show(Side::Output) => message!("button-show-output"),
        StudioCommand::Show(Side::Examples) => message!("button-show-examples"),
        StudioCommand::Show(Side::Lessons) => message!("button-show-lessons"),
        StudioCommand::Show(Side::Media) => message!("button-show-media"),
        StudioCommand::Show(Side::Reference) => message!("button-show-reference"),
        StudioCommand::AddLessons => message!("button-add-lessons"),
        StudioCommand::CheckLesson => message!("button-check-lesson"),
        StudioCommand::Bigger => message!("button-bigger"),
        StudioCommand::Smaller => message!("button-smaller"),
        StudioCommand::Dark(true) => message!("button-dark"),
        StudioCommand::Dark(false) => message!("button-light"),
        StudioCommand::Shortcuts => message!("button-shortcuts"),
    }
}

/// A command's name, after its sign if it has one.
pub fn caption(ui: &Ui, command: StudioCommand) -> String {
    let name = ui.word(label(command));
    let sign = match command {
        StudioCommand::Run | StudioCommand::Continue => "▶",
        StudioCommand::Stop => "■",
        StudioCommand::PlayAgain => "↻",
        StudioCommand::Pause => "❚❚",
        StudioCommand::PreviousMove => "◀◀",
        StudioCommand::NextMove | StudioCommand::SkipAhead => "▶▶",
        StudioCommand::CheckLesson => "✔",
        _ => return name,
    };
    format!("{sign} {name}")
}

pub fn shortcut_text(ui: &Ui, command: StudioCommand) -> Option<String> {
    let &(_, modifiers, key) = SHORTCUTS.iter().chain(EDITOR_KEYS).find(|(known, ..)| *known == command)?;
    let shortcut = KeyboardShortcut::new(modifiers, key);
    if ui.os().is_mac() {
        return Some(ui.format_shortcut(&shortcut));
    }
    let (ctrl, shift) = (&*ui.word(message!("key-control")), &*ui.word(message!("key-shift")));
    let keys = shortcut.format(&ModifierNames { ctrl, shift, ..ModifierNames::NAMES }, false);
    // A sign needs no translating.
    Some(keys.replace(key.name(), key.symbol_or_name()))
}

/// Takes this frame's shortcuts out of the input, so that nothing else sees them.
pub fn take_shortcuts(ui: &Ui, studio: &Studio) -> Vec<StudioCommand> {
    let (is_in_text_field, has_menu) = (ui.text_edit_focused(), Popup::is_any_open(ui));
    let played =
        studio.staged().filter(|run| run.is_going() && ui.memory(|memory| memory.has_focus(super::stage::id())));
    let is_playing = !studio.is_debugging && played.is_some();
    let is_open_to = |command| match command {
        StudioCommand::Stop => true,
        _ if studio.dialog.is_some() => false,
        StudioCommand::FullScreen(false) => studio.is_full_screen && !has_menu,
        StudioCommand::Shortcuts => !played.is_some_and(|run| run.keys().contains(&ProgramKey::F1)),
        // The code is out of sight.
        _ if studio.is_full_screen
            && !matches!(command, StudioCommand::Run | StudioCommand::PlayAgain | StudioCommand::Save) =>
        {
            false
        }
        StudioCommand::Undo | StudioCommand::Redo => !is_in_text_field && !is_playing,
        // A game may have its own use for these keys.
        StudioCommand::Step(_)
        | StudioCommand::StepBack
        | StudioCommand::Breakpoint
        | StudioCommand::PreviousMove
        | StudioCommand::RenameSymbol
        | StudioCommand::GoToDefinition
        | StudioCommand::LookUp
        | StudioCommand::Close
        | StudioCommand::Format
            if is_playing =>
        {
            false
        }
        _ => studio.can(command),
    };
    let mut commands = Vec::new();
    ui.input_mut(|input| {
        input.events.retain(|event| {
            let Event::Key { key, modifiers, pressed: true, .. } = event else {
                return true;
            };
            let mut all = SHORTCUTS.iter().chain(SECOND_SHORTCUTS);
            let found = all
                .find(|(command, held, known)| known == key && modifiers.matches_exact(*held) && is_open_to(*command));
            commands.extend(found.map(|(command, ..)| *command));
            found.is_none()
        });
    });
    commands
}

pub fn button(ui: &mut Ui, studio: &mut Studio, command: StudioCommand) -> Response {
    custom_button(ui, studio, command, Button::new(caption(ui, command)))
}

pub fn tab(ui: &mut Ui, studio: &mut Studio, command: StudioCommand, is_selected: bool) {
    custom_button(ui, studio, command, Button::selectable(is_selected, caption(ui, command)));
}

pub fn menu_item(ui: &mut Ui, studio: &mut Studio, command: StudioCommand) {
    let button = Button::new(ui.word(label(command))).shortcut_text(shortcut_text(ui, command).unwrap_or_default());
    obey(ui, studio, command, button);
}

pub fn space_as_menu(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().button_padding.x = 8.0;
    ui.set_min_width(MENU_WIDTH);
}

pub fn custom_button(ui: &mut Ui, studio: &mut Studio, command: StudioCommand, button: Button) -> Response {
    let response = obey(ui, studio, command, button);
    match shortcut_text(ui, command) {
        Some(shortcut) => response.on_hover_text(shortcut),
        None => response,
    }
}

/// Gives a screen reader words in place of what the widget shows.
pub fn name(response: &Response, role: Role, name: Message) {
    let name = response.ctx.word(name);
    response.widget_info(|| WidgetInfo::labeled(role, response.enabled(), &name));
}

/// Rings whatever has the keyboard, since egui leaves some widgets unmarked. `own` draw their own mark.
pub fn mark_focus(ui: &Ui, own: &[Id]) {
    // Looking at a widget during a click elsewhere would take the focus from it.
    if ui.input(|input| input.pointer.any_pressed() || input.pointer.any_released()) {
        return;
    }
    let focused = ui.memory(|memory| memory.focused()).filter(|id| !own.contains(id));
    if let Some(widget) =
        focused.and_then(|id| ui.read_response(id)).filter(|widget| widget.interact_rect.is_positive())
    {
        let painter = ui.layer_painter(widget.layer_id);
        painter.rect_stroke(widget.interact_rect, 6, (2.0, palette(ui).accent), StrokeKind::Outside);
    }
}

fn obey(ui: &mut Ui, studio: &mut Studio, command: StudioCommand, button: Button) -> Response {
    let response = ui.add_enabled(studio.can(command), button);
    let name = ui.word(label(command));
    ui.accesskit_node_builder(response.id, |node| node.set_label(name));
    if response.clicked() {
        studio.perform(command);
        ui.request_repaint();
    }
    response
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_file_is_the_real_ctrl_key_and_tab_on_every_system() {
        let &(_, wanted, _) = SHORTCUTS.iter().find(|(command, ..)| *command == StudioCommand::NextFile).unwrap();
        let (on_a_mac, elsewhere) = (Modifiers::CTRL, Modifiers::CTRL.plus(Modifiers::COMMAND));
        assert!(on_a_mac.matches_exact(wanted) && elsewhere.matches_exact(wanted));
    }
}
