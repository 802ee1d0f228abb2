//! Each command's name, sign and shortcut, and the buttons that show them.

use eframe::egui::{Button, Event, Key, KeyboardShortcut, Modifiers, Response, Role, Ui, WidgetInfo};

use crate::command::Command;
use crate::run::Step;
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

/// A command's sign, which may be empty, and its name.
pub fn wording(command: Command) -> (&'static str, &'static str) {
    match command {
        Command::Run => ("▶", "Run"),
        Command::Stop => ("■", "Stop"),
        Command::PlayAgain => ("↻", "Play it again"),
        Command::New => ("", "New"),
        Command::Open => ("", "Open"),
        Command::Save => ("", "Save"),
        Command::SaveAs => ("", "Save as"),
        Command::HandIn => ("", "Hand in"),
        Command::SaveCheck => ("", "Save as a check"),
        Command::Close => ("", "Close this program"),
        Command::NextFile => ("", "Next open program"),
        Command::Undo => ("", "Undo"),
        Command::Redo => ("", "Redo"),
        Command::Find => ("", "Find and replace"),
        Command::Format => ("", "Tidy the indentation"),
        Command::Fix => ("", "Take the nearest fix"),
        Command::Debug => ("", "Look inside"),
        Command::Pause => ("❚❚", "Pause"),
        Command::Continue => ("▶", "Go on"),
        Command::Breakpoint => ("", "Stop at this line"),
        Command::Step(Step::In) => ("", "Step in"),
        Command::Step(Step::Over) => ("", "Step over"),
        Command::Step(Step::Out) => ("", "Step out"),
        Command::StepBack => ("", "Step back"),
        Command::SlowMotion => ("", "Slow motion"),
        Command::PreviousMove => ("◀◀", "Previous move"),
        Command::NextMove => ("▶▶", "Next move"),
        Command::Present => ("", "Now"),
        Command::WhoDrew => ("", "Who drew this?"),
        Command::Show(Side::Output) => ("", "Your program"),
        Command::Show(Side::Examples) => ("", "Examples"),
        Command::Show(Side::Lessons) => ("", "Lessons"),
        Command::AddLessons => ("", "Add a teacher's lessons"),
        Command::CheckLesson => ("✔", "Check my program"),
        Command::Bigger => ("", "Bigger text"),
        Command::Smaller => ("", "Smaller text"),
        Command::Dark(true) => ("", "Dark colors"),
        Command::Dark(false) => ("", "Light colors"),
        Command::Shortcuts => ("", "Keyboard shortcuts"),
    }
}

pub fn caption(command: Command) -> String {
    let (sign, name) = wording(command);
    format!("{sign} {name}").trim_start().to_owned()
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
    custom_button(ui, studio, command, Button::new(caption(command)))
}

pub fn tab(ui: &mut Ui, studio: &mut Studio, command: Command, is_selected: bool) {
    custom_button(ui, studio, command, Button::selectable(is_selected, caption(command)));
}

pub fn menu_item(ui: &mut Ui, studio: &mut Studio, command: Command) {
    let button = Button::new(wording(command).1).shortcut_text(shortcut_text(ui, command).unwrap_or_default());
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
pub fn name(response: &Response, role: Role, name: &str) {
    response.widget_info(|| WidgetInfo::labeled(role, response.enabled(), name));
}

fn obey(ui: &mut Ui, studio: &mut Studio, command: Command, button: Button) -> Response {
    let response = ui.add_enabled(studio.can(command), button);
    ui.accesskit_node_builder(response.id, |node| node.set_label(wording(command).1));
    if response.clicked() {
        studio.perform(command);
        ui.request_repaint();
    }
    response
}
