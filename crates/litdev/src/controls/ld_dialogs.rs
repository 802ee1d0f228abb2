//! `LDDialogs`: dialogs, the right-click menu and tool tips.

use std::task::{Poll, ready};

use engine::value::Value;
use engine::world::Event;
use engine::world::color::Color;

use super::access::text_of;
use super::dialogs::{self, Purpose, Replies, Sign, ask, wait};
use super::events::{self, Detail};
use super::tables::optional_color;
use super::{context_menus, tips};
use crate::errors::known_shape;
use crate::library::graphics::{NamedShape, PictureResult};
use crate::library::{Context, object};

/// What `GetFolder` gave last.
#[derive(Clone, Default)]
struct LastFolder(String);

/// Boxes that ask the user for a file, a color, a font, a day or a yes, and menus and tips that pop up.
#[object]
impl LDDialogs {
    /// Gives the graphics window a menu that a right click opens. An empty array takes it away.
    ///
    /// ~~~smallbasic
    /// LDDialogs.AddRightClickMenu("1=New game;2=Stop", "")
    /// ~~~
    #[method(AddRightClickMenu, GRAPHICS_WINDOW, READS_INPUT, SHOWS_TEXT)]
    fn add_right_click_menu(
        cx: &mut Context,
        /// An array of the words for each item.
        #[takes(Array)]
        items: &Value,
        /// An array of pictures under the same indices, or "".
        #[takes(Array)]
        images: &Value,
    ) -> PictureResult<()> {
        context_menus::set(cx, None, items, images)
    }

    /// Starts your sub when an item is chosen from the window's right-click menu.
    ///
    /// ~~~smallbasic
    /// LDDialogs.AddRightClickMenu("1=New game;2=Stop", "")
    /// LDDialogs.RightClickMenu = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDDialogs.LastRightClickMenuItem
    /// EndSub
    /// ~~~
    #[event(RightClickMenu)]
    const RIGHT_CLICK_MENU: Event = events::RIGHT_CLICK_MENU;

    /// The index of the item that was chosen last from the right-click menu.
    ///
    /// ~~~smallbasic
    /// LDDialogs.AddRightClickMenu("1=New game;2=Stop", "")
    /// LDDialogs.RightClickMenu = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDDialogs.LastRightClickMenuItem
    /// EndSub
    /// ~~~
    #[get(LastRightClickMenuItem)]
    fn last_right_click_menu_item(cx: &mut Context) -> Value {
        events::last(cx, Detail::RightClickMenuItem)
    }

    /// Asks a question, waits, and gives "Yes", "No" or "Cancel".
    ///
    /// ~~~smallbasic
    /// If LDDialogs.Confirm("Play again?", "Game over") = "Yes" Then
    ///   TextWindow.WriteLine("Here we go!")
    /// EndIf
    /// ~~~
    #[method(Confirm, SCREEN, READS_INPUT, SHOWS_TEXT)]
    fn confirm(
        cx: &mut Context,
        /// The question.
        text: String,
        /// The words for the top of the box.
        title: String,
    ) -> Poll<Value> {
        ask(cx, |cx| dialogs::message(cx, &text, &title, Some(Sign::Question), Replies::YesNoCancel))
    }

    /// Asks the user to pick a file, and gives its path. It gives "" if the user cancels. It shows only folders that
    /// the program may use.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDDialogs.OpenFile("txt", ""))
    /// ~~~
    #[method(OpenFile, SCREEN, READS_INPUT, SHOWS_TEXT)]
    fn open_file(
        cx: &mut Context,
        /// Which files to show: an ending such as "txt", an array of endings, or "*" for all.
        extension: &Value,
        /// The folder to start in, or "" for the program's own.
        folder: String,
    ) -> Poll<Value> {
        ask(cx, |cx| dialogs::files(cx, Purpose::Open, extension, &folder))
    }

    /// Asks the user where to save a file, and gives that path. It does not make the file. It gives "" if the user
    /// cancels. It shows only folders that the program may use.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDDialogs.SaveFile("txt", ""))
    /// ~~~
    #[method(SaveFile, SCREEN, READS_INPUT, SHOWS_TEXT)]
    fn save_file(
        cx: &mut Context,
        /// Which files to show: an ending such as "txt", an array of endings, or "*" for all.
        extension: &Value,
        /// The folder to start in, or "" for the program's own.
        folder: String,
    ) -> Poll<Value> {
        ask(cx, |cx| dialogs::files(cx, Purpose::Save, extension, &folder))
    }

    /// Asks the user to pick a folder, and gives its path. It gives "" if the user cancels. It shows only folders that
    /// the program may use.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDDialogs.GetFolder(""))
    /// ~~~
    #[method(GetFolder, SCREEN, READS_INPUT, SHOWS_TEXT)]
    fn get_folder(
        cx: &mut Context,
        /// The folder to start in, or "" for the one that was picked last.
        initial_folder: String,
    ) -> Poll<Value> {
        let last = cx.world.extension.get_mut::<LastFolder>().0.clone();
        let start = if initial_folder.is_empty() { last } else { initial_folder };
        let folder = ready!(ask(cx, |cx| dialogs::files(cx, Purpose::Folder, &Value::EMPTY, &start)));
        if !folder.is_empty() {
            cx.world.extension.get_mut::<LastFolder>().0 = text_of(&folder);
        }
        Poll::Ready(folder)
    }

    /// Asks the user to pick a color, and gives its code, such as "#FF0000". It gives "" if the user cancels.
    ///
    /// ~~~smallbasic
    /// color = LDDialogs.Colour()
    /// If color <> "" Then
    ///   GraphicsWindow.BackgroundColor = color
    /// EndIf
    /// ~~~
    #[method(Colour, SCREEN, READS_INPUT, SHOWS_TEXT)]
    fn colour(cx: &mut Context) -> Poll<Value> {
        ask(cx, dialogs::color)
    }

    /// Asks the user to pick a font. It gives an array of its name, its size in points, whether it is bold and whether
    /// it is italic, or "" if the user cancels.
    ///
    /// ~~~smallbasic
    /// font = LDDialogs.Font("")
    /// TextWindow.WriteLine(font[1])
    /// ~~~
    #[method(Font, SCREEN, READS_INPUT, SHOWS_TEXT, SLANTS_TEXT)]
    fn font(
        cx: &mut Context,
        /// An array like that to start from, or "".
        #[takes(Array)]
        font: &Value,
    ) -> Poll<Value> {
        ask(cx, |cx| dialogs::font(cx, font))
    }

    /// Asks the user to pick a day, and gives it with a time, such as "1/31/2020 12:00:00 AM".
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDDialogs.Calendar(""))
    /// ~~~
    #[method(Calendar, SCREEN, READS_INPUT, SHOWS_TEXT)]
    fn calendar(
        cx: &mut Context,
        /// The date to start at, or "" for today.
        start: String,
    ) -> Poll<Value> {
        ask(cx, |cx| dialogs::calendar(cx, &start))
    }

    /// Shows a panel in front of the graphics window until EndWait. Your program goes on, but the user can't use the
    /// window.
    ///
    /// ~~~smallbasic
    /// LDDialogs.Wait("Building the maze...", "Blue")
    /// Program.Delay(2000)
    /// LDDialogs.EndWait()
    /// ~~~
    #[method(Wait, SCREEN, SHOWS_TEXT)]
    fn wait(
        cx: &mut Context,
        /// The words to show.
        text: String,
        /// The color of its frame, or "" for red.
        #[takes(Color)]
        colour: &Value,
    ) {
        let color = optional_color(cx, colour).flatten().unwrap_or(Color::rgb(0xFF0000));
        cx.changed_window();
        wait::start(cx.world, &text, color);
    }

    /// Takes away the panel that Wait shows.
    ///
    /// ~~~smallbasic
    /// LDDialogs.Wait("Building the maze...", "Blue")
    /// Program.Delay(2000)
    /// LDDialogs.EndWait()
    /// ~~~
    #[method(EndWait)]
    fn end_wait(cx: &mut Context) {
        cx.changed_window();
        wait::end(&mut cx.world.graphics);
    }

    /// Gives a shape or a control some words that show when the mouse rests on it.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(80, 80)
    /// LDDialogs.ToolTip(ball, "Kick me!")
    /// ~~~
    #[method(ToolTip, GRAPHICS_WINDOW, SHOWS_TEXT)]
    fn tool_tip(
        cx: &mut Context,
        /// The name of the shape or control.
        shape_name: NamedShape,
        /// The words.
        tip: String,
    ) {
        if let Some(id) = known_shape(cx, shape_name) {
            tips::set(cx.world, id, &tip);
        }
    }
}
