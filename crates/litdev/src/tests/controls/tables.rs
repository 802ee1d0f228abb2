//! List views and data views.

use super::{logging, on_f1};
use crate::tests::testing::{pixels, play, values};

const GRID: &str =
    "g = LDControls.AddDataView(400, 200, \"1=Name;2=Score\")\nLDControls.DataViewSetRow(g, 1, \"1=ben;2=10\")
    LDControls.DataViewSetRow(g, 9, \"1=Cy;2=9\")\nLDControls.DataViewSetRow(g, 9, \"1=Ada;2=11\")\n";
const NAMES: &str =
    "LDControls.DataViewGetValue(g, 1, 1); LDControls.DataViewGetValue(g, 2, 1); LDControls.DataViewGetValue(g, 3, 1)";

fn logged_changes() -> String {
    GRID.to_owned() + &logging("LDControls.DataViewCellValueChanged", "LDControls.LastDataViewCellValueChanged")
}

#[test]
fn a_list_view_selects_whole_rows_and_cannot_be_typed_in() {
    let program = "v = LDControls.AddListView(300, 200, \"1=A;2=B\")\nLDControls.ListViewSetRow(v, 5, \"1=a\")
        LDControls.ListViewSetRow(v, 5, \"1=c;2=d\")\nLDControls.ListViewColAlignment(v, 1, \"Right\")\n";
    let reads = "LDControls.ListViewRowCount(v); LDControls.ListViewGetRow(v, 1); LDControls.ListViewGetRow(v, 3); LDControls.ListViewGetRow(v, 0)";
    assert_eq!(values(program, reads), "2|1=a;||LDControls.ListViewGetRow : Rows and columns count from 1.\n");
    let log = logging("LDControls.ListViewSelectionChanged", "LDControls.LastListView; LDControls.LastListViewRow");
    let script = "click \"c\"\nclick \"d\"\ntype \"x\"\nexpect text \"d\"\nkey Up";
    assert_eq!(play(&format!("{program}{log}"), script), "Control1,2;Control1,1;");
}

#[test]
fn a_row_needs_a_value_for_each_column_and_only_changed_cells_speak() {
    let calls = "LDControls.DataViewSetRow(g, 1, \"1=x\"); LDControls.DataViewSetRow(g, 1, \"1=ben;2=12\"); LDControls.DataViewSetRow(g, 4, \"1=a;2=b\"); LDControls.DataViewRowCount(g); LDControls.DataViewGetRow(g, 1)";
    assert_eq!(values(&logged_changes(), calls), "FAILED|1=1;2=2;3=12;;SUCCESS|SUCCESS|4|1=ben;2=12;");
}

#[test]
fn setting_a_value_selects_its_cell_and_adds_no_row() {
    let program = GRID.to_owned() + &logging("LDControls.DataViewSelectionChanged", "LDControls.LastDataView");
    let calls = "LDControls.DataViewSetValue(g, 2, 2, 5); LDControls.DataViewGetSelected(g); LDControls.DataViewSetValue(g, 4, 1, 5); LDControls.DataViewGetValue(g, 4, 1); LDControls.DataViewGetValue(\"x\", 1, 1); LDControls.DataViewGetValue(g, 5, 1)";
    assert_eq!(
        values(&program, calls),
        "Control1;SUCCESS|1=1\\=2\\;2\\=2\\;;|FAILED||FAILED|LDControls.DataViewGetValue : There is no such row.\nFAILED"
    );
}

#[test]
fn typing_changes_a_cell_when_it_is_left_and_the_entry_row_adds_a_row() {
    let program = logged_changes() + "Controls.AddButton(\"B\", 500, 0)\n" + &on_f1("LDControls.DataViewRowCount(g)");
    let script = "click \"Cy\"\ntype \"no\"\nkey Escape\nkey Down\ntype \"Al\"\nkey Return\ntype \"Di\"\nkey Tab\ntype \"7\"\nclick \"B\"\nkey F1";
    assert_eq!(play(&program, script), "1=3;2=1;3=Al;;1=4;2=1;3=Di;;1=4;2=2;3=7;;4;");
    let closed = program + "LDControls.DataViewAllowUserEntry(g, \"False\")";
    assert_eq!(play(&closed, "click \"Ada\"\nkey Down\ntype \"Al\"\nkey Return\nkey F1"), "1=3;2=1;3=Al;;3;");
}

#[test]
fn a_heading_sorts_words_alphabetically_and_numbers_by_size() {
    let program = GRID.to_owned() + &on_f1(NAMES);
    let script = "click \"Name\"\nkey F1\nclick \"Name\"\nkey F1\nclick \"Score\"\nkey F1";
    assert_eq!(play(&program, script), "Ada,ben,Cy;Cy,ben,Ada;Cy,ben,Ada;");
    assert_eq!(
        play(&(program + "LDControls.DataViewAllowSort(g, \"False\")"), "click \"Name\"\nkey F1"),
        "ben,Cy,Ada;"
    );
    assert_eq!(values(&format!("{GRID}LDControls.DataViewColumnSort(g, 2, \"False\")"), NAMES), "Ada|ben|Cy");
}

#[test]
fn a_drop_down_column_loses_its_contents_and_takes_a_choice() {
    let program = logged_changes() + "LDControls.DataViewSetColumnComboBox(g, 2, \"1=Gold;2=Tin\")";
    assert_eq!(
        play(&program, "expect no text \"10\"\nclick 200 35\nclick \"Tin\"\nchoose \"Gold\""),
        "1=1;2=2;3=Tin;;1=1;2=2;3=Gold;;"
    );
}

#[test]
fn rows_have_their_own_colors_before_the_stripes_and_columns_their_widths() {
    let program = format!(
        "{GRID}LDControls.DataViewRowColours(g, 0, \"Red\", \"\")\nLDControls.DataViewRowColours(g, 3, \"#00F\", \"White\")\n"
    );
    assert_eq!(pixels(&program, "230 35; 230 57; 230 79; 260 57"), "#FFFFFF #FF0000 #0000FF #ABABAB");
    let wide = program
        + "LDControls.DataViewColumnWidths(g, \"1=200;2=100\")\nLDControls.DataViewColAlignment(g, 1, \"Center\")";
    assert_eq!(pixels(&wide, "330 57; 350 57"), "#FF0000 #ABABAB");
}

#[test]
fn a_program_moves_the_current_cell_and_removes_rows() {
    let calls = "LDControls.DataViewSetFocus(g, 3, 2); LDControls.DataViewGetFocus(g); LDControls.DataViewDeleteRow(g, 1); LDControls.DataViewGetValue(g, 1, 1); LDControls.DataViewClear(g); LDControls.DataViewRowCount(g)";
    assert_eq!(values(GRID, calls), "SUCCESS|1=3;2=2;|SUCCESS|Cy|SUCCESS|0");
}
