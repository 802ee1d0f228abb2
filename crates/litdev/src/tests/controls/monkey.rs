//! Whatever the user does, in whatever order, nothing fails.

use proptest::prelude::*;
use proptest::sample::select;

use crate::tests::testing::{folder_with, play_in, seeded};

/// Each makes `c`, in a window that is about as small as it.
const CONTROLS: [&str; 12] = [
    "c = LDControls.AddListBox(a, w, h)",
    "c = LDControls.AddComboBox(a, w, h)",
    "c = LDControls.AddTreeView(n, w, h)\nLDControls.TreeViewEdit(c, 2, \"True\")",
    "c = LDControls.AddMenu(w, h, \"A=Main;B=A;-=A;C=B;D=Main\", \"\", \"C=True\")",
    "c = LDControls.AddPasswordBox(w, h, 4)",
    "c = LDControls.AddSlider(w, h, \"V\")",
    "c = LDControls.AddRichTextBox(w, h)\nLDControls.RichTextBoxSetText(c, a, \"False\")\nGraphicsWindow.KeyUp = Style",
    "c = LDControls.AddDataView(w, h, \"1=A;2=B\")\nLDControls.DataViewSetColumnComboBox(c, 2, a)",
    "c = LDControls.AddDataView(w, h, \"\")",
    "While \"True\"\nLDDialogs.SaveFile(\"*\", \"\")\nEndWhile",
    "While \"True\"\nLDDialogs.Colour()\nLDDialogs.Font(\"\")\nEndWhile",
    "While \"True\"\nLDDialogs.Calendar(\"12/31/9999\")\nEndWhile",
];
const SETTING: &str = "GraphicsWindow.Width = 200\nGraphicsWindow.Height = 140\nFor i = 1 To 12\na[i] = \"ité \" + i\nn[i][Math.Floor(i / 2)] = i\nEndFor
    LDDialogs.AddRightClickMenu(a, \"\")\n";
const STYLE: &str =
    "Sub Style\nLDControls.RichTextBoxFontSize = Math.GetRandomNumber(30)\nLDControls.RichTextBoxSelection(c)\nEndSub";

fn command() -> impl Strategy<Value = String> {
    let keys = &[
        "Up", "Down", "Left", "Right", "Home", "End", "Next", "Return", "Tab", "Escape", "Back", "Delete", "F2", "A",
        "X", "Space",
    ];
    let others = &[
        "mousedown left",
        "mouseup left",
        "keydown LeftShift",
        "keydown LeftCtrl",
        "keyup LeftCtrl",
        "wheel -1",
        "wheel 2147483647",
        "paste \"é\\r\\n😀 x\"",
        "resize 30 20",
    ];
    prop_oneof![
        (select(&["click", "move", "doubleclick", "rightclick"]), -9..190, -9..130)
            .prop_map(|(verb, x, y)| format!("{verb} {x} {y}")),
        select(keys).prop_map(|key| format!("key {key}")),
        select(others).prop_map(String::from),
    ]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_use_of_a_control_or_a_dialog_fails(
        control in select(&CONTROLS),
        size in select(&[(180, 120), (180, 120), (60, 40), (0, 0), (3, 500)]),
        commands in prop::collection::vec(command(), 0..60),
    ) {
        let program = format!("c = \"\"\nw = {}\nh = {}\n{SETTING}{control}\nLDFocus.SetFocus(c)\n{STYLE}", size.0, size.1);
        let mut run = play_in(&folder_with(&[]), &program, &commands.join("\n"));
        run.output();
        run.player.frame();
    }

    #[test]
    fn any_rtf_loads(parts in prop::collection::vec(select(&["{", "}", "\\", "\\'", "e9", "é", "\\u-9", "\\uc9", "\\fs0", "\\cf9", "\\par", "\\fonttbl", "\\colortbl", "\\red999", "\\f1", ";", " "]), 0..30)) {
        let folder = folder_with(&[("a.rtf", format!("{{\\rtf1{}", parts.concat()).as_bytes())]);
        let mut run = play_in(&folder, "LDControls.RichTextBoxLoad(LDControls.AddRichTextBox(50, 50), \"a.rtf\", \"False\")", "");
        prop_assert_eq!(run.output(), "");
        run.player.frame();
    }
}
