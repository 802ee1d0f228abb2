//! The TextWindow object. Nearly every member shows the window.

use std::task::Poll;

use syntax::{Message, message};

use super::{Context, object};
use crate::host::Effect;
use crate::value::Value;
use crate::world::console::{
    BUFFER_ROWS, COLUMNS, CellPosition, Console, ConsoleColor, ConsoleEffect, OutOfInput, ReadMode,
};

pub const PAUSE_MESSAGE: &str = "Press any key to continue...\n";
/// The original's window has this many columns since Windows 10, so programs may use them.
const WIDEST_ORIGINAL: usize = 120;

pub fn shown<'a>(cx: &'a mut Context) -> &'a mut Console {
    cx.world.console.visible = true;
    &mut cx.world.console
}

pub fn write(cx: &mut Context, text: &str) {
    shown(cx);
    cx.world.console.write(text, cx.host);
    cx.changed_window();
}

fn read(cx: &mut Context, wanted: ReadMode) -> Poll<Result<String, OutOfInput>> {
    shown(cx);
    cx.world.console.read_line(wanted, cx.host)
}

fn known_color(cx: &mut Context, name: &str) -> Option<ConsoleColor> {
    let color = ConsoleColor::parse(name);
    if color.is_none() {
        cx.hint(|| message!("hint-console-color", name, known = ConsoleColor::names().collect::<Vec<_>>()));
    }
    color
}

/// The pause after the main program's last statement. Its message is not the program's output.
pub fn closing_pause(cx: &mut Context) -> Poll<()> {
    if !cx.is_retry {
        if !cx.world.setup.closing_pause || !cx.world.console.visible {
            return Poll::Ready(());
        }
        cx.world.console.show(PAUSE_MESSAGE, cx.host);
    }
    shown(cx).pause()
}

/// A window for writing words and asking questions. It is 80 characters wide.
#[object]
impl TextWindow {
    /// Writes a text or a number, and stays on the same line.
    ///
    /// ~~~smallbasic
    /// TextWindow.Write("Hello, ")
    /// TextWindow.WriteLine("world!")
    /// ~~~
    #[method(Write, advice = write_one_value)]
    fn write(
        cx: &mut Context,
        /// The text or number to show.
        data: String,
    ) {
        write(cx, &data);
    }

    /// Writes a text or a number, and goes to the next line.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine("Hello, world!")
    /// ~~~
    #[method(WriteLine, advice = write_one_value)]
    fn write_line(
        cx: &mut Context,
        /// The text or number to show.
        data: String,
    ) {
        write(cx, &(data + "\n"));
    }

    /// Waits until someone types a line and presses Enter, then gives you that line.
    ///
    /// ~~~smallbasic
    /// TextWindow.Write("What is your name? ")
    /// name = TextWindow.Read()
    /// TextWindow.WriteLine("Hello, " + name)
    /// ~~~
    #[method(Read, READS_INPUT, advice = ask_first)]
    fn read(cx: &mut Context) -> Poll<Result<String, OutOfInput>> {
        read(cx, ReadMode::Line)
    }

    /// Waits until someone types a number and presses Enter, then gives you that number. Letters
    /// are not let in.
    ///
    /// ~~~smallbasic
    /// TextWindow.Write("How old are you? ")
    /// age = TextWindow.ReadNumber()
    /// TextWindow.WriteLine("Next year you will be " + (age + 1))
    /// ~~~
    #[method(ReadNumber, READS_INPUT, advice = ask_first)]
    fn read_number(cx: &mut Context) -> Poll<Result<Value, OutOfInput>> {
        let typed = read(cx, ReadMode::Number);
        if cx.world.console.take_refused_comma() {
            cx.hint(|| message!("hint-comma-in-number"));
        }
        typed.map_ok(|typed| if typed.is_empty() { Value::int(0) } else { typed.into() })
    }

    /// Waits for one key and gives you its character, without showing it.
    ///
    /// ~~~smallbasic
    /// key = TextWindow.ReadKey()
    /// TextWindow.WriteLine("You pressed " + key)
    /// ~~~
    #[method(ReadKey, READS_INPUT, hidden)]
    fn read_key(cx: &mut Context) -> Poll<Result<String, OutOfInput>> {
        shown(cx).read_key().map_ok(String::from)
    }

    /// Asks for any key to be pressed, and waits for it.
    ///
    /// ~~~smallbasic
    /// TextWindow.Pause()
    /// TextWindow.WriteLine("Thank you.")
    /// ~~~
    #[method(Pause, READS_INPUT)]
    fn pause(cx: &mut Context) -> Poll<()> {
        if !cx.is_retry {
            write(cx, PAUSE_MESSAGE);
        }
        shown(cx).pause()
    }

    /// Does `TextWindow.Pause`, but only if the text window is showing.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine("Read this first.")
    /// TextWindow.PauseIfVisible()
    /// ~~~
    #[method(PauseIfVisible, READS_INPUT)]
    fn pause_if_visible(cx: &mut Context) -> Poll<()> {
        if cx.is_retry || cx.world.console.visible { Self::pause(cx) } else { Poll::Ready(()) }
    }

    /// Waits for any key, without saying so.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine("Press a key for the answer.")
    /// TextWindow.PauseWithoutMessage()
    /// TextWindow.WriteLine(42)
    /// ~~~
    #[method(PauseWithoutMessage, READS_INPUT)]
    fn pause_without_message(cx: &mut Context) -> Poll<()> {
        shown(cx).pause()
    }

    /// Wipes the text window and puts the cursor at the top left.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine("Now you see me.")
    /// Program.Delay(1000)
    /// TextWindow.Clear()
    /// ~~~
    #[method(Clear)]
    fn clear(cx: &mut Context) {
        shown(cx);
        cx.world.console.clear(cx.host);
        cx.changed_window();
    }

    /// Shows the text window.
    ///
    /// ~~~smallbasic
    /// TextWindow.Show()
    /// ~~~
    #[method(Show)]
    fn show(cx: &mut Context) {
        shown(cx);
    }

    /// Hides the text window. It keeps its text, and comes back when you use it again.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine("Back in a second.")
    /// TextWindow.Hide()
    /// Program.Delay(1000)
    /// TextWindow.Show()
    /// ~~~
    #[method(Hide)]
    fn hide(cx: &mut Context) {
        cx.world.console.visible = false;
    }

    /// The color of what you write next: Black, Gray, White, Blue, Green, Cyan, Red, Magenta or
    /// Yellow. All but Black and White have a dark twin, like DarkBlue.
    ///
    /// ~~~smallbasic
    /// TextWindow.ForegroundColor = "Yellow"
    /// TextWindow.WriteLine("Sunshine")
    /// ~~~
    #[get(ForegroundColor)]
    fn foreground_color(cx: &mut Context) -> &'static str {
        shown(cx).colors.foreground.name()
    }

    #[set(ForegroundColor)]
    fn set_foreground_color(cx: &mut Context, #[takes(ConsoleColor)] name: String) {
        let color = known_color(cx, &name);
        let colors = &mut shown(cx).colors;
        colors.foreground = color.unwrap_or(colors.foreground);
    }

    /// The color behind what you write next. It knows the same colors as
    /// `TextWindow.ForegroundColor`.
    ///
    /// ~~~smallbasic
    /// TextWindow.BackgroundColor = "DarkBlue"
    /// TextWindow.WriteLine("Deep water")
    /// ~~~
    #[get(BackgroundColor)]
    fn background_color(cx: &mut Context) -> &'static str {
        shown(cx).colors.background.name()
    }

    #[set(BackgroundColor)]
    fn set_background_color(cx: &mut Context, #[takes(ConsoleColor)] name: String) {
        let color = known_color(cx, &name);
        let colors = &mut shown(cx).colors;
        colors.background = color.unwrap_or(colors.background);
    }

    /// The column where the next character goes. The first column is 0.
    ///
    /// ~~~smallbasic
    /// TextWindow.CursorLeft = 30
    /// TextWindow.WriteLine("In the middle")
    /// ~~~
    #[get(CursorLeft)]
    fn cursor_left(cx: &mut Context) -> usize {
        shown(cx).grid().cursor().column
    }

    #[set(CursorLeft)]
    fn set_cursor_left(cx: &mut Context, wanted: i32) -> Result<(), Message> {
        let last = COLUMNS - 1;
        let column = usize::try_from(wanted).ok().filter(|&column| column < WIDEST_ORIGINAL);
        let column = column.ok_or_else(|| message!("no-such-column", wanted, last))?;
        if column > last {
            cx.hint(|| message!("hint-last-column", last, wanted));
        }
        let cursor = CellPosition { column: column.min(last), ..shown(cx).grid().cursor() };
        cx.world.console.move_to(cursor, cx.host);
        Ok(())
    }

    /// The row where the next character goes. The top row is 0.
    ///
    /// ~~~smallbasic
    /// TextWindow.CursorTop = 10
    /// TextWindow.WriteLine("Further down")
    /// ~~~
    #[get(CursorTop)]
    fn cursor_top(cx: &mut Context) -> usize {
        shown(cx).grid().cursor().row
    }

    #[set(CursorTop)]
    fn set_cursor_top(cx: &mut Context, wanted: i32) -> Result<(), Message> {
        let row = usize::try_from(wanted).ok().filter(|&row| row < BUFFER_ROWS);
        let row = row.ok_or_else(|| message!("no-such-row", wanted, last = BUFFER_ROWS - 1))?;
        let cursor = CellPosition { row, ..shown(cx).grid().cursor() };
        cx.world.console.move_to(cursor, cx.host);
        Ok(())
    }

    /// The words at the top of the text window.
    ///
    /// ~~~smallbasic
    /// TextWindow.Title = "My Quiz"
    /// TextWindow.WriteLine("Welcome!")
    /// ~~~
    #[get(Title)]
    fn title(cx: &mut Context) -> String {
        shown(cx).title.to_string()
    }

    #[set(Title)]
    fn set_title(cx: &mut Context, title: String) {
        cx.host.emit(Effect::Console(ConsoleEffect::Title(&title)));
        shown(cx).title = title.into();
    }

    /// How far the text window is from the screen's left edge, in pixels.
    ///
    /// ~~~smallbasic
    /// TextWindow.Left = 100
    /// TextWindow.WriteLine("Here I am.")
    /// ~~~
    #[get(Left)]
    fn left(cx: &mut Context) -> i32 {
        shown(cx).left.unwrap_or(0)
    }

    #[set(Left)]
    fn set_left(cx: &mut Context, pixels: i32) {
        shown(cx).left = Some(pixels);
    }

    /// How far the text window is from the top of the screen, in pixels.
    ///
    /// ~~~smallbasic
    /// TextWindow.Top = 100
    /// TextWindow.WriteLine("Here I am.")
    /// ~~~
    #[get(Top)]
    fn top(cx: &mut Context) -> i32 {
        shown(cx).top.unwrap_or(0)
    }

    #[set(Top)]
    fn set_top(cx: &mut Context, pixels: i32) {
        shown(cx).top = Some(pixels);
    }
}

fn write_one_value(given: usize) -> Message {
    if given == 0 { message!("advice-empty-line") } else { message!("advice-join-values") }
}

fn ask_first(_: usize) -> Message {
    message!("advice-ask-first")
}
