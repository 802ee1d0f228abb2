//! X11 with a second monitor, or a fine one.

use image::Rgb;
use x11rb::protocol::xproto::Rectangle;

use super::input::TITLE;
use super::stage::{Running, VirtualDesktop, wait_for};

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_desktop_is_the_main_monitor() {
    let stage = VirtualDesktop::new();
    stage.add_monitor("projector", false, Rectangle { x: 0, y: 0, width: 480, height: 900 });
    stage.add_monitor("laptop", true, Rectangle { x: 480, y: 0, width: 800, height: 600 });
    let program = "TextWindow.Write(Desktop.Width + \"x\" + Desktop.Height)\nGraphicsWindow.Left = 20";
    let _sbrun = Running::start(&mut stage.sbrun(program));
    stage.wait_for_output("800x600");
    let window = stage.painted_window(TITLE);
    wait_for("the move", || (500..510).contains(&stage.corner(window).0).then_some(()));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn on_a_fine_screen_everything_is_twice_as_large() {
    let stage = VirtualDesktop::new();
    stage.set_resources("Xft.dpi:\t192\n");
    let program = "GraphicsWindow.Width = 300
        GraphicsWindow.Height = 200
        GraphicsWindow.SetPixel(10, 20, \"Red\")
        GraphicsWindow.MouseDown = Pressed
        Sub Pressed
          TextWindow.Write(GraphicsWindow.MouseX + \",\" + GraphicsWindow.MouseY + \" \" + Desktop.Width)
          GraphicsWindow.Width = GraphicsWindow.Width + 1
        EndSub";
    let _sbrun = Running::start(&mut stage.sbrun(program));
    let window = stage.painted_window(TITLE);
    let has_dot = |size| {
        let picture = stage.picture(window).filter(|picture| picture.dimensions() == size)?;
        let red = picture.enumerate_pixels().filter(|(.., pixel)| **pixel == Rgb([255, 0, 0]));
        red.map(|(x, y, _)| (x, y)).eq([(20, 40), (21, 40), (20, 41), (21, 41)]).then_some(())
    };
    wait_for("the dot", || has_dot((600, 400)));
    stage.click(window, 21, 41);
    stage.wait_for_output("10,20 640");
    wait_for("the new size", || has_dot((602, 400)));
}
