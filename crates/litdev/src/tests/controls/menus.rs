//! Menu bars, right-click menus and tips.

use super::{logging, on_f1};
use crate::tests::testing::{pixels_after, play, values};

const MENU: &str = "m[\"_File\"] = \"main\"\nm[\"New\"] = \"_FILE\"\nm[\"-\"] = \"_File\"\nm[\"More\"] = \"_File\"\nm[\"_Sound\"] = \"More\"
    m[\"Edit\"] = \"Main\"\nm[\"Undo\"] = \"Edit\"\nm[\"Help\"] = \"Main\"\nm[\"Lost\"] = \"Nowhere\"
    menu = LDControls.AddMenu(300, 24, m, \"\", \"_Sound=True\")\n";

fn logged_menu() -> String {
    MENU.to_owned()
        + &logging(
            "LDControls.MenuClicked",
            "LDControls.LastMenuItem; LDControls.MenuChecked(LDControls.LastMenu, \"_sound\")",
        )
}

#[test]
fn only_items_without_children_are_chosen_and_a_tick_toggles_first() {
    let script = "click \"File\"\nexpect no text \"-\"\nclick \"More\"\nclick \"Sound\"\nexpect no text \"New\"\nclick \"Help\"\nchoose \"Sound\"";
    assert_eq!(play(&logged_menu(), script), "_Sound,False;Help,False;_Sound,True;");
}

#[test]
fn the_keys_and_the_pointer_move_through_open_menus() {
    let keys = "keydown System\nkey F\nkeyup System\nkey Down\nkey Down\nkey Right\nkey S";
    assert_eq!(play(&logged_menu(), keys), "_Sound,False;");
    assert_eq!(
        play(&logged_menu(), "click \"File\"\nmove 50 10\nexpect text \"Undo\"\nkey Escape\nexpect no text \"Undo\""),
        ""
    );
}

#[test]
fn a_menu_leaves_the_focus_where_it_is() {
    let program = format!("{MENU}LDFocus.SetFocus(Controls.AddTextBox(0, 200))\n{}", on_f1("LDFocus.GetFocus()"));
    assert_eq!(play(&program, "click \"File\"\nclick \"New\"\nkey F1"), "TextBox1;");
}

#[test]
fn a_menus_background_is_that_of_its_items() {
    let program = format!("{MENU}LDControls.MenuBackground(menu, \"Red\")");
    assert_eq!(pixels_after(&program, "click \"File\"", "5 30; 290 10"), "#FF0000 #F0F0F0");
    let written = values("box = LDControls.AddCheckBox(\"\")", "LDControls.MenuChecked(box, 1)");
    assert_eq!(written, "LDControls.MenuChecked : Control1 is not a menu.\nFalse");
}

#[test]
fn the_right_click_reaches_the_window_and_the_choosing_click_does_not() {
    let program =
        "LDDialogs.AddRightClickMenu(\"a=_Start;b=Stop\", \"\")\nGraphicsWindow.Clear()\nControls.AddTextBox(0, 0)\n"
            .to_owned()
            + &logging("LDDialogs.RightClickMenu", "LDDialogs.LastRightClickMenuItem")
            + &logging("GraphicsWindow.MouseUp", "\"up\"");
    let script =
        "rightclick 620 438\nclick \"Stop\"\nrightclick 90 90\nclick 300 300\nexpect no text \"Stop\"\nchoose \"Start\"
        rightclick 9 9\nexpect no text \"Stop\"";
    assert_eq!(play(&program, script), "up;b;up;a;up;");
    play(&(program + "LDDialogs.AddRightClickMenu(\"\", \"\")"), "rightclick 90 90\nexpect no text \"Stop\"");
}

#[test]
fn a_shapes_own_menu_goes_before_the_windows() {
    for event in ["LDControls.ContextMenuClicked", "LDControls.ContextMenu"] {
        let program = "LDDialogs.AddRightClickMenu(\"1=Stop\", \"\")\nLDControls.AddContextMenu(Shapes.AddRectangle(50, 50), \"k=Kick\", \"\")\n".to_owned()
            + &logging(event, "LDControls.LastContextControl; LDControls.LastContextItem");
        assert_eq!(play(&program, "rightclick 20 20\nexpect no text \"Stop\"\nclick \"Kick\""), "Rectangle1,k;");
    }
}

#[test]
fn a_tip_comes_after_half_a_second_and_goes_on_leaving_or_after_five() {
    let script =
        "move 20 20\nwait 400\nexpect no text \"Hi\"\nwait 200\nexpect text \"Hi\"\nmove 200 200\nexpect no text \"Hi\"
        move 20 20\nwait 5000\nexpect text \"Hi\"\nwait 600\nexpect no text \"Hi\"";
    play("LDDialogs.ToolTip(Shapes.AddRectangle(50, 50), \"Hi\")", script);
}
