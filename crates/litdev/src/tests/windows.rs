use super::testing::{pixels, pixels_after, play, values};

const TWO: &str = "GraphicsWindow.BackgroundColor = \"Red\"\nfirst = Controls.AddButton(\"A\", 0, 0)\n\
                   LDWindows.Create()\nGraphicsWindow.BackgroundColor = \"Blue\"\nsecond = Controls.AddButton(\"B\", 0, 0)\n";

#[test]
fn each_window_has_its_own_title_but_names_count_on() {
    assert_eq!(values("", "LDWindows.Active; LDWindows.CurrentID; LDWindows.Create(); LDWindows.Active"), "-1|0|1|1");
    let program = format!("GraphicsWindow.Title = \"One\"\n{TWO}LDWindows.CurrentID = 0.5\nLDWindows.CurrentID = 7");
    assert_eq!(
        values(&program, "GraphicsWindow.Title; second; LDWindows.CurrentID; LDWindows.Active"),
        "One|Button2|0|1"
    );
}

#[test]
fn the_active_window_is_seen_whichever_is_drawn_in() {
    assert_eq!(pixels(&format!("{TWO}LDWindows.CurrentID = 0"), "200 200"), "#0000FF");
    assert_eq!(pixels(&format!("{TWO}LDWindows.Active = 0"), "200 200"), "#FF0000");
    assert_eq!(pixels_after(TWO, "click 580 10", "200 200"), "#FF0000");
}

#[test]
fn tabs_follow_the_windows_width() {
    let program = format!("{TWO}GraphicsWindow.Width = 300");
    assert_eq!(pixels(&program, "297 3"), "#0067C0");
}

#[test]
fn a_tab_activates_its_window_whose_controls_then_get_the_mouse() {
    let program = format!(
        "{TWO}LDWindows.Activated = Front\nControls.ButtonClicked = Click\n\
         Sub Front\nTextWindow.Write(LDWindows.LastActivated)\nEndSub\n\
         Sub Click\nTextWindow.Write(Controls.LastClickedButton)\nEndSub"
    );
    let script = "click 5 5\nchoose \"Window 0\"\nclick 5 5\nwait 200\nchoose \"Window 1\"";
    assert_eq!(play(&program, script), "Button20Button11");
}

#[test]
fn there_are_only_so_many_windows() {
    let program = "LDUtilities.ShowErrors = \"False\"\nFor i = 1 To 200\nlast = LDWindows.Create()\nEndFor";
    assert_eq!(values(program, "last"), "99");
}
