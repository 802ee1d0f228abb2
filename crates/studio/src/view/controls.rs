//! Each command's name, sign and shortcut, and the buttons that show them.

use eframe::egui::{Button, Event, Key, KeyboardShortcut, Modifiers, Response, Role, Ui, WidgetInfo};
use syntax::{Message, message};

use crate::command::Command;
use crate::run::Step;
use crate::view::words::Words;
use crate::{Side, Studio};

const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const CONTROL: Modifiers = Modifiers::COMMAND;
const BOTH: Modifiers = CONTROL.plus(SHIFT);

pub const SHORTCUTS: &[(Command, Modifiers, Key)] = &[
    (Command::Run, PLAIN, Key::F5),
    (Command::Stop, SHIFT, Key::F5),
    (Command::PlayAgain, CONTROL, Key::F5),
    (Command::New, CONTROL, Key::N),
    (Command::Open, CONTROL, Key::O),
    (Command::Save, CONTROL, Key::S),
    (Command::SaveAs, BOTH, Key::S),
    (Command::Close, CONTROL, Key::W),
    (Command::NextFile, CONTROL, Key::Tab),
    (Command::Undo, CONTROL, Key::Z),
    (Command::Redo, CONTROL, Key::Y),
    (Command::Find, CONTROL, Key::F),
    (Command::Format, CONTROL, Key::I),
    (Command::Fix, CONTROL, Key::Period),
    (Command::Bigger, CONTROL, Key::Plus),
    (Command::Smaller, CONTROL, Key::Minus),
    (Command::Show(Side::Examples), CONTROL, Key::E),
    (Command::Show(Side::Lessons), CONTROL, Key::L),
    (Command::CheckLesson, CONTROL, Key::Enter),
    (Command::Debug, CONTROL, Key::D),
    (Command::Pause, PLAIN, Key::F8),
    (Command::Continue, PLAIN, Key::F8),
    (Command::Breakpoint, PLAIN, Key::F9),
    (Command::Step(Step::Over), PLAIN, Key::F10),
    (Command::Step(Step::In), PLAIN, Key::F11),
    (Command::Step(Step::Out), SHIFT, Key::F11),
    (Command::StepBack, SHIFT, Key::F10),
    (Command::PreviousMove, PLAIN, Key::F7),
    (Command::NextMove, SHIFT, Key::F7),
    (Command::Shortcuts, PLAIN, Key::F1),
];

/// Habits from other editors, and other keyboards' ways to type a plus.
const SECOND_SHORTCUTS: &[(Command, Modifiers, Key)] = &[
    (Command::Redo, BOTH, Key::Z),
    (Command::Find, CONTROL, Key::H),
    (Command::Bigger, CONTROL, Key::Equals),
    (Command::Bigger, BOTH, Key::Plus),
];

pub fn label(command: Command) -> Message {
    match command {
        Command::Run => message!("button-run"),
        Command::Stop => message!("button-stop"),
        Command::PlayAgain => message!("button-play-again"),
        Command::New => message!("button-new"),
        Command::Open => message!("button-open"),
        Command::Save => message!("button-save"),
        Command::SaveAs => message!("button-save-as"),
        Command::HandIn => message!("button-hand-in"),
        Command::SaveCheck => message!("button-save-check"),
        Command::Close => message!("button-close"),
        Command::NextFile => message!("button-next-file"),
        Command::Undo => message!("button-undo"),
        Command::Redo => message!("button-redo"),
        Command::Find => message!("button-find"),
        Command::Format => message!("button-format"),
        Command::Fix => message!("button-fix"),
        Command::Debug => message!("button-debug"),
        Command::Pause => message!("button-pause"),
        Command::Continue => message!("button-continue"),
        Command::Breakpoint => message!("button-breakpoint"),
        Command::Step(Step::In) => message!("button-step-in"),
        Command::Step(Step::Over) => message!("button-step-over"),
        Command::Step(Step::Out) => message!("button-step-out"),
        Command::StepBack => message!("button-step-back"),
        Command::SlowMotion => message!("button-slow-motion"),
        Command::PreviousMove => message!("button-previous-move"),
        Command::NextMove => message!("button-next-move"),
        Command::Present => message!("button-present"),
        Command::WhoDrew => message!("button-who-drew"),
        Command::Show(Side::Output) => message!("button-show-output"),
        Command::Show(Side::Examples) => message!("button-show-examples"),
        Command::Show(Side::Lessons) => message!("button-show-lessons"),
        Command::AddLessons => message!("button-add-lessons"),
        Command::CheckLesson => message!("button-check-lesson"),
        Command::Bigger => message!("button-bigger"),
        Command::Smaller => message!("button-smaller"),
        Command::Dark(true) => message!("button-dark"),
        Command::Dark(false) => message!("button-light"),
        Command::Shortcuts => message!("button-shortcuts"),
    }
}

/// A command's name, after its sign if it has one.
pub fn caption(ui: &Ui, command: Command) -> String {
    let name = ui.word(label(command));
    let sign = match command {
        Command::Run | Command::Continue => "▶",
        Command::Stop => "■",
        Command::PlayAgain => "↻",
        Command::Pause => "❚❚",
        Command::PreviousMove => "◀◀",
        Command::NextMove => "▶▶",
        Command::CheckLesson => "✔",
        _ => return name,
    };
    format!("{sign} {name}")
}

pub fn shortcut_text(ui: &Ui, command: Command) -> Option<String> {
    let &(_, modifiers, key) = SHORTCUTS.iter().find(|(known, ..)| *known == command)?;
    Some(ui.format_shortcut(&KeyboardShortcut::new(modifiers, key)))
}

/// Takes this frame's shortcuts out of the input, so that nothing else sees them.
pub fn take_shortcuts(ui: &Ui, studio: &Studio) -> Vec<Command> {
    let is_in_text_field = ui.text_edit_focused();
    let is_playing =
        !studio.is_debugging && studio.can(Command::Pause) && ui.memory(|memory| memory.has_focus(super::stage::id()));
    let is_open_to = |command| match command {
        Command::Stop => true,
        _ if studio.dialog.is_some() => false,
        Command::Undo | Command::Redo => !is_in_text_field && !is_playing,
        // A game may have its own use for these keys.
        Command::Step(_)
        | Command::StepBack
        | Command::Breakpoint
        | Command::PreviousMove
        | Command::Shortcuts
        | Command::Close
        | Command::Format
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

pub fn button(ui: &mut Ui, studio: &mut Studio, command: Command) -> Response {
    custom_button(ui, studio, command, Button::new(caption(ui, command)))
}

pub fn tab(ui: &mut Ui, studio: &mut Studio, command: Command, is_selected: bool) {
    custom_button(ui, studio, command, Button::selectable(is_selected, caption(ui, command)));
}

pub fn menu_item(ui: &mut Ui, studio: &mut Studio, command: Command) {
    let button = Button::new(ui.word(label(command))).shortcut_text(shortcut_text(ui, command).unwrap_or_default());
    obey(ui, studio, command, button);
}

pub fn custom_button(ui: &mut Ui, studio: &mut Studio, command: Command, button: Button) -> Response {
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

fn obey(ui: &mut Ui, studio: &mut Studio, command: Command, button: Button) -> Response {
    let response = ui.add_enabled(studio.can(command), button);
    let name = ui.word(label(command));
    ui.accesskit_node_builder(response.id, |node| node.set_label(name));
    if response.clicked() {
        studio.perform(command);
        ui.request_repaint();
    }
    response
}
