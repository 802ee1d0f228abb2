//! Each command's name, sign and shortcut, and the buttons that show them.

use egui::{Button, Event, Key, KeyboardShortcut, Modifiers, Response, Role, Ui, WidgetInfo};
use syntax::{Message, message};

use crate::command::StudioCommand;
use crate::run::StepKind;
use crate::view::words::Wording;
use crate::{Side, Studio};

const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const CONTROL: Modifiers = Modifiers::COMMAND;
const BOTH: Modifiers = CONTROL.plus(SHIFT);

pub const SHORTCUTS: &[(StudioCommand, Modifiers, Key)] = &[
    (StudioCommand::Run, PLAIN, Key::F5),
    (StudioCommand::Stop, SHIFT, Key::F5),
    (StudioCommand::PlayAgain, CONTROL, Key::F5),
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

pub fn label(command: StudioCommand) -> Message {
    match command {
        StudioCommand::Run => message!("button-run"),
        StudioCommand::Stop => message!("button-stop"),
        StudioCommand::ClassicSpeed => message!("button-classic-speed"),
        StudioCommand::PlayAgain => message!("button-play-again"),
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
        StudioCommand::SaveCheck => message!("button-save-check"),
        StudioCommand::Close => message!("button-close"),
        StudioCommand::NextFile => message!("button-next-file"),
        StudioCommand::Undo => message!("button-undo"),
        StudioCommand::Redo => message!("button-redo"),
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
        StudioCommand::NextMove => "▶▶",
        StudioCommand::CheckLesson => "✔",
        _ => return name,
    };
    format!("{sign} {name}")
}

pub fn shortcut_text(ui: &Ui, command: StudioCommand) -> Option<String> {
    let &(_, modifiers, key) = SHORTCUTS.iter().find(|(known, ..)| *known == command)?;
    Some(ui.format_shortcut(&KeyboardShortcut::new(modifiers, key)))
}

/// Takes this frame's shortcuts out of the input, so that nothing else sees them.
pub fn take_shortcuts(ui: &Ui, studio: &Studio) -> Vec<StudioCommand> {
    let is_in_text_field = ui.text_edit_focused();
    let is_playing = !studio.is_debugging
        && studio.can(StudioCommand::Pause)
        && ui.memory(|memory| memory.has_focus(super::stage::id()));
    let is_open_to = |command| match command {
        StudioCommand::Stop => true,
        _ if studio.dialog.is_some() => false,
        StudioCommand::Undo | StudioCommand::Redo => !is_in_text_field && !is_playing,
        // A game may have its own use for these keys.
        StudioCommand::Step(_)
        | StudioCommand::StepBack
        | StudioCommand::Breakpoint
        | StudioCommand::PreviousMove
        | StudioCommand::Shortcuts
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
