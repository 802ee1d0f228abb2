//! `LDTextWindow`: keys without a `Read`, and colors of one's own.

use engine::value::Value;
use engine::world::console::{ConsoleColor, ConsoleInput, ConsoleKey};
use engine::world::graphics::{GraphicsInput, Key};
use engine::world::{Event, Input, World};

use crate::errors::known_color;
use crate::library::{Context, object, text_window};

/// As a program sets each, and as it reads back. The first is ours.
const ENCODINGS: [(&str, &str); 4] =
    [("UTF8", "Unicode (UTF-8)"), ("UTF7", "Unicode (UTF-7)"), ("Unicode", "Unicode"), ("Ascii", "US-ASCII")];

#[derive(Clone, Default)]
struct State {
    last_key: Key,
    encoding: usize,
}

/// More for the TextWindow: keys as they are pressed, and colors of your own.
#[object]
impl LDTextWindow {
    /// Starts your sub whenever a key is pressed, even while the program is busy with something else.
    ///
    /// It hears only the keys that are typed into your program's own windows.
    ///
    /// ~~~smallbasic
    /// LDTextWindow.KeyDown = OnKey
    /// TextWindow.WriteLine("Press some keys!")
    /// Program.Delay(5000)
    /// Sub OnKey
    ///   TextWindow.WriteLine(LDTextWindow.LastKey)
    /// EndSub
    /// ~~~
    #[event(KeyDown, stand_in, READS_INPUT, OVERHEARS_KEYS)]
    const KEY_DOWN: Event = Event::named("text window key down");

    /// The name of the key that `KeyDown` last heard, such as `A`, `Space` or `Left`.
    ///
    /// ~~~smallbasic
    /// LDTextWindow.KeyDown = OnKey
    /// TextWindow.WriteLine("Press Escape to stop.")
    /// Program.Delay(5000)
    /// Sub OnKey
    ///   If LDTextWindow.LastKey = "Escape" Then
    ///     Program.End()
    ///   EndIf
    /// EndSub
    /// ~~~
    #[get(LastKey)]
    fn last_key(cx: &mut Context) -> &'static str {
        match cx.world.extension.get_mut::<State>().last_key {
            Key::LeftShift => "LShiftKey",
            Key::RightShift => "RShiftKey",
            Key::LeftCtrl => "LControlKey",
            Key::RightCtrl => "RControlKey",
            Key::LeftAlt | Key::System => "LMenu",
            Key::RightAlt => "RMenu",
            Key::Snapshot => "PrintScreen",
            Key::OemPlus => "Oemplus",
            Key::OemComma => "Oemcomma",
            Key::OemQuotes => "Oem7",
            Key::Oem3 => "Oemtilde",
            key => key.name(),
        }
    }

    /// How the TextWindow's letters are encoded: `Ascii`, `Unicode`, `UTF7` or `UTF8`.
    ///
    /// It is only remembered, since the TextWindow can always show every letter.
    ///
    /// ~~~smallbasic
    /// LDTextWindow.Encoding = "Unicode"
    /// TextWindow.WriteLine("♥")
    /// ~~~
    #[get(Encoding, stand_in)]
    fn encoding(cx: &mut Context) -> &'static str {
        ENCODINGS[cx.world.extension.get_mut::<State>().encoding].1
    }

    #[set(Encoding)]
    fn set_encoding(cx: &mut Context, name: String) {
        if let Some(encoding) = ENCODINGS.iter().position(|(known, _)| known.eq_ignore_ascii_case(&name)) {
            cx.world.extension.get_mut::<State>().encoding = encoding;
        }
    }

    /// Changes one of the TextWindow's sixteen colors. It keeps its old name.
    ///
    /// ~~~smallbasic
    /// LDTextWindow.SetColour(7, "Orange")
    /// TextWindow.WriteLine("Ordinary text is orange now.")
    /// ~~~
    #[method(SetColour)]
    fn set_colour(
        cx: &mut Context,
        /// From 0 to 15. The background is 0 at first, and the text is 7.
        index: f64,
        /// The new color.
        #[takes(Color)]
        colour: &Value,
    ) -> Option<()> {
        text_window::shown(cx);
        let (old, new) = (ConsoleColor::parse(&(index as i64).to_string())?, known_color(cx, colour)?);
        cx.world.console.redefine(old, [new.red, new.green, new.blue], cx.host);
        cx.changed_window();
        Some(())
    }
}

/// Hears a key in either window, and leaves it for that window too.
pub fn overhear(world: &mut World, input: &Input) {
    if !world.extension.is_subscribed(LDTextWindow::KEY_DOWN) {
        return;
    }
    let note = |key| move |world: &mut World| world.extension.get_mut::<State>().last_key = key;
    let pressed = match *input {
        Input::Graphics(GraphicsInput::KeyUp(key)) => {
            // No sub is given to this one, so it only keeps its place in time.
            return world.extension.raise_apart(Event::named("text window key up").with(note(key)));
        }
        Input::Graphics(GraphicsInput::KeyDown(Key::LeftAlt | Key::RightAlt | Key::System | Key::F10)) => None,
        Input::Graphics(GraphicsInput::KeyDown(key)) => Some(key),
        Input::Console(ConsoleInput::Key(key)) => physical(key),
        _ => None,
    };
    pressed.into_iter().for_each(|key| world.extension.raise_apart(LDTextWindow::KEY_DOWN.with(note(key))));
}

fn physical(key: ConsoleKey) -> Option<Key> {
    Some(match key {
        ConsoleKey::Character(character) => Key::for_char(character)?.0,
        ConsoleKey::Enter => Key::Return,
        ConsoleKey::Backspace => Key::Back,
        ConsoleKey::Delete => Key::Delete,
        ConsoleKey::Left => Key::Left,
        ConsoleKey::Right => Key::Right,
        ConsoleKey::Home => Key::Home,
        ConsoleKey::End => Key::End,
        ConsoleKey::Silent(key) => key,
        ConsoleKey::Other => return None,
    })
}
