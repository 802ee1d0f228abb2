//! `FCDialogs` and `FCKeyboard`, of another extension. They do what public programs' use of them shows.

use std::task::Poll;

use engine::value::Value;
use engine::world::graphics::Key;

use super::dialogs::{self, Purpose, Replies, Sign, ask};
use super::routing::held_keys;
use crate::library::{Context, object};

#[derive(Clone, Default)]
struct PromptTitle(String);

fn is_any_held(cx: &Context, keys: &[Key]) -> bool {
    held_keys(cx.world).iter().any(|held| keys.contains(held))
}

/// Boxes that show a message, or ask the user for a line, a color, a file or a yes.
#[object]
impl FCDialogs {
    /// Asks the user to type a line, and gives it. It gives "" if the user cancels.
    ///
    /// ~~~smallbasic
    /// name = FCDialogs.AskForTextLine("What is your name?")
    /// TextWindow.WriteLine("Hello, " + name)
    /// ~~~
    #[method(AskForTextLine, SCREEN, READS_INPUT, SHOWS_TEXT)]
    fn ask_for_text_line(
        cx: &mut Context,
        /// The question.
        text: String,
    ) -> Poll<Value> {
        ask(cx, |cx| {
            let title = cx.world.extension.get_mut::<PromptTitle>().0.clone();
            dialogs::prompt(cx, &text, &title)
        })
    }

    /// The words for the top of AskForTextLine's box.
    ///
    /// ~~~smallbasic
    /// FCDialogs.T_PromptDialogTitle = "Quiz"
    /// TextWindow.WriteLine(FCDialogs.AskForTextLine("What is 6 times 7?"))
    /// ~~~
    #[get(T_PromptDialogTitle)]
    fn prompt_title(cx: &mut Context) -> String {
        cx.world.extension.get_mut::<PromptTitle>().0.clone()
    }

    #[set(T_PromptDialogTitle)]
    fn set_prompt_title(cx: &mut Context, title: String) {
        cx.world.extension.get_mut::<PromptTitle>().0 = title;
    }

    /// Asks the user to pick a color, and gives its code. It gives "" if the user cancels.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(FCDialogs.AskForColor())
    /// ~~~
    #[method(AskForColor, SCREEN, READS_INPUT, SHOWS_TEXT)]
    fn ask_for_color(cx: &mut Context) -> Poll<Value> {
        ask(cx, dialogs::color)
    }

    /// Asks the user to pick a file, and gives its path. It gives "" if the user cancels.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(FCDialogs.AskForFile())
    /// ~~~
    #[method(AskForFile, SCREEN, READS_INPUT, SHOWS_TEXT)]
    fn ask_for_file(cx: &mut Context) -> Poll<Value> {
        ask(cx, |cx| dialogs::files(cx, Purpose::Open, &Value::EMPTY, ""))
    }

    /// Asks the user to pick a file with a certain ending, and gives its path. It gives "" if the user cancels.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(FCDialogs.AskForFile2(".txt"))
    /// ~~~
    #[method(AskForFile2, SCREEN, READS_INPUT, SHOWS_TEXT)]
    fn ask_for_file_2(
        cx: &mut Context,
        /// The ending, such as ".txt".
        extension: &Value,
    ) -> Poll<Value> {
        ask(cx, |cx| dialogs::files(cx, Purpose::Open, extension, ""))
    }

    /// Asks the user where to save a file with a certain ending, and gives that path. It gives "" if the user cancels.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(FCDialogs.AskForSaveLocation2(".txt"))
    /// ~~~
    #[method(AskForSaveLocation2, SCREEN, READS_INPUT, SHOWS_TEXT)]
    fn ask_for_save_location_2(
        cx: &mut Context,
        /// The ending, such as ".txt".
        extension: &Value,
    ) -> Poll<Value> {
        ask(cx, |cx| dialogs::files(cx, Purpose::Save, extension, ""))
    }

    /// Asks a question, waits, and gives "Yes" or "No".
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(FCDialogs.AskForYesNo("Play again?"))
    /// ~~~
    #[method(AskForYesNo, SCREEN, READS_INPUT, SHOWS_TEXT)]
    fn ask_for_yes_no(
        cx: &mut Context,
        /// The question.
        text: String,
    ) -> Poll<Value> {
        ask(cx, |cx| dialogs::message(cx, &text, "", Some(Sign::Question), Replies::YesNo))
    }

    /// Asks a question, waits, and gives "Yes", "No" or "Cancel".
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(FCDialogs.AskForYesNoOrCancel("Play again?"))
    /// ~~~
    #[method(AskForYesNoOrCancel, SCREEN, READS_INPUT, SHOWS_TEXT)]
    fn ask_for_yes_no_or_cancel(
        cx: &mut Context,
        /// The question.
        text: String,
    ) -> Poll<Value> {
        ask(cx, |cx| dialogs::message(cx, &text, "", Some(Sign::Question), Replies::YesNoCancel))
    }

    /// Shows a message, and waits until the user has closed it.
    ///
    /// ~~~smallbasic
    /// FCDialogs.ShowMessage("Time is up!")
    /// ~~~
    #[method(ShowMessage, SCREEN, READS_INPUT, SHOWS_TEXT)]
    fn show_message(
        cx: &mut Context,
        /// The words to show.
        text: String,
    ) -> Poll<()> {
        ask(cx, |cx| dialogs::message(cx, &text, "", None, Replies::Ok)).map(drop)
    }

    /// Shows a message with a blue i, and waits until the user has closed it.
    ///
    /// ~~~smallbasic
    /// FCDialogs.ShowMessageAsInformation("Time is up!")
    /// ~~~
    #[method(ShowMessageAsInformation, SCREEN, READS_INPUT, SHOWS_TEXT)]
    fn show_message_as_information(
        cx: &mut Context,
        /// The words to show.
        text: String,
    ) -> Poll<()> {
        ask(cx, |cx| dialogs::message(cx, &text, "", Some(Sign::Information), Replies::Ok)).map(drop)
    }

    /// Shows a message with an orange warning sign, and waits until the user has closed it.
    ///
    /// ~~~smallbasic
    /// FCDialogs.ShowMessageAsWarning("Time is up!")
    /// ~~~
    #[method(ShowMessageAsWarning, SCREEN, READS_INPUT, SHOWS_TEXT)]
    fn show_message_as_warning(
        cx: &mut Context,
        /// The words to show.
        text: String,
    ) -> Poll<()> {
        ask(cx, |cx| dialogs::message(cx, &text, "", Some(Sign::Warning), Replies::Ok)).map(drop)
    }

    /// Shows a message with a red cross, and waits until the user has closed it.
    ///
    /// ~~~smallbasic
    /// FCDialogs.ShowMessageAsError("Time is up!")
    /// ~~~
    #[method(ShowMessageAsError, SCREEN, READS_INPUT, SHOWS_TEXT)]
    fn show_message_as_error(
        cx: &mut Context,
        /// The words to show.
        text: String,
    ) -> Poll<()> {
        ask(cx, |cx| dialogs::message(cx, &text, "", Some(Sign::Error), Replies::Ok)).map(drop)
    }
}

/// Tells whether Ctrl, Shift or Alt is down.
#[object(READS_INPUT)]
impl FCKeyboard {
    /// Whether the Ctrl key is down in the graphics window: "True" or "False".
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.MouseDown = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = FCKeyboard.IsControlPressed
    /// EndSub
    /// ~~~
    #[get(IsControlPressed)]
    fn is_control_pressed(cx: &mut Context) -> bool {
        is_any_held(cx, &[Key::LeftCtrl, Key::RightCtrl])
    }

    /// Whether the Shift key is down in the graphics window: "True" or "False".
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.MouseDown = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = FCKeyboard.IsShiftPressed
    /// EndSub
    /// ~~~
    #[get(IsShiftPressed)]
    fn is_shift_pressed(cx: &mut Context) -> bool {
        is_any_held(cx, &[Key::LeftShift, Key::RightShift])
    }

    /// Whether the Alt key is down in the graphics window: "True" or "False".
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.MouseDown = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = FCKeyboard.IsAltPressed
    /// EndSub
    /// ~~~
    #[get(IsAltPressed)]
    fn is_alt_pressed(cx: &mut Context) -> bool {
        is_any_held(cx, &[Key::LeftAlt, Key::RightAlt, Key::System])
    }
}
