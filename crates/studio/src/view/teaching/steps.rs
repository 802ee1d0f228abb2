//! A check's commands in plain words.

use engine::world::Input;
use engine::world::graphics::GraphicsInput;
use session::replay::{Expectation, Layers, ScriptCommand, TextPlace};
use syntax::{Message, message};

/// What stands before the command's own text, if it has one. Nothing for a command that only waits or lets go.
pub fn describe(command: &ScriptCommand) -> Option<Message> {
    Some(match command {
        ScriptCommand::Expect(expected) | ScriptCommand::Skip(expected) => expectation(expected),
        ScriptCommand::Enter(_) | ScriptCommand::Type(_) => message!("step-type"),
        ScriptCommand::ClickButton(_) | ScriptCommand::ClickLike(_) => message!("step-click-button"),
        ScriptCommand::ClickAt(x, y) => message!("step-click", x = *x, y = *y),
        ScriptCommand::Key(key) | ScriptCommand::Input(Input::Graphics(GraphicsInput::KeyDown(key))) => {
            message!("step-key", key = key.to_string())
        }
        ScriptCommand::Input(Input::Graphics(GraphicsInput::MouseDown(_))) => message!("step-mouse"),
        ScriptCommand::Explain(_) => message!("step-explain"),
        ScriptCommand::Random(_)
        | ScriptCommand::Screenshot(_)
        | ScriptCommand::RightClick(_)
        | ScriptCommand::DoubleClick(_)
        | ScriptCommand::Input(Input::Close | Input::Quit | Input::Graphics(GraphicsInput::Intent(_))) => {
            Message::verbatim(command.to_string())
        }
        _ => return None,
    })
}

fn expectation(expected: &Expectation) -> Message {
    match expected {
        Expectation::Like(TextPlace::Output | TextPlace::Line, _) => message!("step-writes"),
        Expectation::NotLike(TextPlace::Output | TextPlace::Line, _) => message!("step-does-not-write"),
        Expectation::Like(TextPlace::Window, _) => message!("step-shows"),
        Expectation::NotLike(TextPlace::Window, _) => message!("step-does-not-show"),
        Expectation::Output(_) => message!("step-writes-exactly"),
        Expectation::NoOutput(_) => message!("step-does-not-write-exactly"),
        Expectation::Text(_) => message!("step-shows-exactly"),
        Expectation::NoText(_) => message!("step-does-not-show-exactly"),
        Expectation::Title(_) => message!("step-title"),
        Expectation::Sound(_) => message!("step-sound"),
        Expectation::Pixel(x, y, color) => message!("step-pixel", x = *x, y = *y, color = color.to_string()),
        Expectation::Screen(name) => message!("step-screen-exactly", name),
        Expectation::PictureLike(Layers::Drawing, _) => message!("step-drawing"),
        Expectation::PictureLike(Layers::All, _) => message!("step-screen"),
        Expectation::Size(width, height) => message!("step-size", width = *width, height = *height),
        Expectation::Chance => message!("step-chance"),
        Expectation::Different(_) => message!("step-different"),
        Expectation::Finished => message!("step-finished"),
        Expectation::Ended => message!("step-ended"),
    }
}
