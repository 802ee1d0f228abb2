//! List boxes, combo boxes and tree views.

use super::{logging, on_f1};
use crate::tests::testing::{play, values};

const PETS: &str = "\"c=Cat;d=Dog;-1=Fish\"";
const TREE: &str =
    "n[7][0] = \"Animals\"\nn[3][7] = \"Cat\"\nn[5][0] = \"Plants\"\nn[4][3] = \"Tom\"\nn[9][8] = \"Lost\"
    tree = LDControls.AddTreeView(n, 200, 200)\n";

#[test]
fn a_list_box_reports_keys_and_a_press_on_the_selected_item() {
    let log = logging("LDControls.ListBoxItemChanged", "LDControls.LastListBoxIndex");
    let program =
        format!("list = LDControls.AddListBox({PETS}, 100, 100)\n{log}LDControls.ListBoxSelect(list, \"c\")\n");
    let program = program + &on_f1("LDControls.ListBoxGetSelected(list); LDControls.LastListBox; LDFocus.GetFocus()");
    assert_eq!(
        play(&program, "click \"Dog\"\nclick \"Dog\"\nkey Down\nkey Down\nkey F1"),
        "c;d;d;-1;-1,Control1,False;"
    );
}

#[test]
fn a_long_list_scrolls_and_keeps_the_wheel() {
    let program = "For i = 1 To 200\na[i] = \"Item \" + i\nEndFor\nLDControls.AddListBox(a, 120, 100)\n".to_owned()
        + &logging("LDEvents.MouseWheel", "\"wheel\"");
    let script = "expect no text \"Item 9\"\nmove 20 20\nwheel -2\nexpect text \"Item 9\"\nexpect no text \"Item 1\"
        choose \"Item 150\"\nexpect text \"Item 150\"\nmove 110 50\nmousedown left\nmove 110 400\nmouseup left
        expect text \"Item 200\"\nwheel 1";
    assert_eq!(play(&program, script), "wheel;");
}

#[test]
fn a_list_box_takes_a_named_list_and_new_contents() {
    let program = format!("list = LDControls.AddListBox(LDList.CreateFromValues({PETS}), 100, 100)\n")
        + &logging("LDControls.ListBoxItemChanged", "LDControls.LastListBoxIndex");
    assert_eq!(play(&program, "click \"Fish\""), "3;");
    play(&(program + "LDControls.ListBoxContent(list, \"1=Ant\")"), "expect text \"Ant\"\nexpect no text \"Cat\"");
}

#[test]
fn a_combo_box_starts_at_its_first_item_and_drops_down_over_other_controls() {
    let log = logging("LDControls.ComboBoxItemChanged", "LDControls.LastComboBox; LDControls.LastComboBoxIndex");
    let program = format!(
        "combo = LDControls.AddComboBox({PETS}, 100, 200)\nControls.SetSize(Controls.AddButton(\"B\", 0, 25), 100, 100)\n{log}"
    ) + &logging("Controls.ButtonClicked", "\"button\"")
        + &logging("GraphicsWindow.MouseUp", "\"up\"");
    let script = "expect no text \"Dog\"\nclick \"Cat\"\nclick \"Dog\"\nexpect no text \"Cat\"\nkey Down\nclick \"Fish\"\nclick 300 300
        expect no text \"Cat\"\nchoose \"Cat\"";
    assert_eq!(play(&program, script), "Control1,d;Control1,-1;Control1,c;");
}

#[test]
fn a_program_selects_in_a_combo_box_by_key() {
    let program = format!(
        "combo = LDControls.AddComboBox({PETS}, 100, 200)\nLDControls.ComboBoxSelect(combo, \"d\")\nLDControls.ComboBoxSelect(combo, \"x\")\n"
    );
    assert_eq!(values(&program, "LDControls.ComboBoxGetSelected(combo)"), "d");
    assert_eq!(
        values(&(program + "LDControls.ComboBoxContent(combo, \"\")"), "LDControls.ComboBoxGetSelected(combo)"),
        ""
    );
}

#[test]
fn a_tree_starts_closed_and_a_selected_node_hears_of_presses_inside_it() {
    let program = TREE.to_owned() + &logging("LDControls.TreeViewItemChanged", "LDControls.LastTreeViewIndex");
    let script = "expect no text \"Cat\"\nclick 12 10\nclick \"Animals\"\nclick \"Cat\"\nkey Right\nkey Right\nkey Left\nkey End";
    assert_eq!(play(&program, script), "7;7;3;4;3;5;");
}

#[test]
fn a_program_opens_selects_and_replaces_nodes() {
    let with = |call: &str| format!("{TREE}LDControls.{call}");
    play(&with("TreeViewExpand(tree, 7, \"True\", \"False\")"), "expect text \"Cat\"\nexpect no text \"Tom\"");
    play(&with("TreeViewExpand(tree, 0, \"True\", \"False\")"), "expect text \"Tom\"\nexpect no text \"Lost\"");
    play(&with("TreeViewSelect(tree, 4)"), "expect text \"Tom\"");
    let selected = "LDControls.TreeViewGetSelected(tree); LDControls.LastTreeView";
    assert_eq!(values(&with("TreeViewSelect(tree, 4)"), selected), "4|Control1");
    play(&with("TreeViewContent(tree, \"\")"), "expect no text \"Animals\"");
}

#[test]
fn a_trees_data_is_renumbered_and_has_its_edits() {
    let program =
        format!("{TREE}LDControls.TreeViewEdit(tree, 3, \"True\")\n{}", on_f1("LDControls.TreeViewGetData(tree)"));
    assert_eq!(play(&program, "type \"Lion\"\nkey F1"), r"1=0\=Animals\;;2=1\=Lion\;;3=2\=Tom\;;4=0\=Plants\;;;");
    let ended = program + "Program.Delay(100)\nLDControls.TreeViewEdit(tree, 3, \"False\")";
    play(&ended, "type \"Lion\"\nwait 200\ntype \"s\"\nexpect text \"Lion\"");
}

#[test]
fn too_much_text_for_a_list_is_an_error() {
    let program = "t = \"x\"\nFor i = 1 To 20\nt = Text.Append(t, t)\nEndFor\nFor i = 1 To 9\na[i] = t\nEndFor";
    assert_eq!(
        values(program, "LDControls.AddListBox(a, 9, 9)"),
        "LDControls.AddListBox : That is more than one control can hold.\n"
    );
}
