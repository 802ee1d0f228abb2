use crate::testing;
use crate::testing::short::{play, values};

#[test]
fn the_pointer_is_in_screen_coordinates_and_buttons_are_as_they_are_now() {
    let program = "GraphicsWindow.Left = 200
        GraphicsWindow.Top = 300
        For turn = 1 To 2
          Program.Delay(10)
          TextWindow.Write(Mouse.MouseX + \",\" + Mouse.MouseY + Mouse.IsLeftButtonDown + Mouse.IsRightButtonDown)
        EndFor";
    let script = "move 1 2\nmousedown left\nwait 15\nmouseup left\nmousedown right\nwait 15";
    assert_eq!(play(program, script), "209,333TrueFalse209,333FalseTrue");
}

#[test]
fn the_pointer_can_be_moved_but_not_off_the_screen() {
    assert_eq!(values("Mouse.MouseX = 12.7\nMouse.MouseY = 99999", "Mouse.MouseX; Mouse.MouseY"), "12|1079");
}

#[test]
fn the_cursor_is_hidden_until_it_is_shown() {
    let is_hidden = |program| testing::play(program, "").player.machine.world().graphics.requests.hide_cursor;
    assert!(is_hidden("Mouse.HideCursor()"));
    assert!(!is_hidden("Mouse.HideCursor()\nMouse.ShowCursor()"));
}
