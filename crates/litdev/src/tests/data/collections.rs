//! Lists, arrays, queues and tables.

use crate::tests::testing::{failure, values};

#[test]
fn saving_writes_the_filled_places_one_a_line() {
    let program = r#"a = LDArray.Create(3)
        LDArray.SetValue(a, 0.5, "x")
        LDArray.SetValue(a, 3, 7)
        n = LDArray.Save(a, "a.txt")"#;
    assert_eq!(values(program, r#"n; File.ReadLine("a.txt", 2); LDArray.GetValue(a, 3.5)"#), "2|7|FAILED");
}

#[test]
fn old_names_make_lists_too() {
    let program = "a[\"k\"] = \"v\"\nb = LDList.FromArray(a)\nc = LDList.FromArrayIndices(a)";
    assert_eq!(values(program, "LDList.GetAt(b, 1); LDList.GetAt(c, 1)"), "v|k");
}

#[test]
fn a_fast_array_takes_indices_from_variables_and_remembers_their_names() {
    let program = "f = LDFastArray.Add()\nx = 2\ny = 3\nLDFastArray.Set2D(f, x, y, \"here\")";
    assert_eq!(values(program, r#"LDFastArray.Get(f, "X, y"); LDFastArray.Get(f, "")"#), "here|here");
}

#[test]
fn mistakes_that_crash_the_original_stop_the_program() {
    assert!(failure("n = LDQueue.GetCount(1)\nn = LDQueue.Dequeue(1)").contains("is empty"));
    assert!(failure("LDHashTable.Add(1, 2, 3)\nLDHashTable.Add(1, 2, 4)").contains("already"));
    assert!(failure("x = LDStatistics.Mode").contains("not enough"));
    assert!(failure("LDFastArray.Set1D(LDFastArray.Add(), 2000000000, 1)").contains("limit"));
}

#[test]
fn letter_case_breaks_ties_until_it_is_switched_off() {
    let sorted = r#"LDSort.ByValue(LDText.Split("A b a", " "))"#;
    assert_eq!(values("", sorted), "1=a;2=A;3=b;");
    assert_eq!(values("LDSort.CaseSensitive = \"False\"", sorted), "1=A;2=a;3=b;");
}
