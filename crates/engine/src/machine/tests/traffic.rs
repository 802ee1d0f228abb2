//! A machine comes back after slow statements, whatever its budget.

use syntax::source::Source;

use crate::host::NullHost;
use crate::machine::{Machine, OptLevel, Stop, compile_with};
use crate::world::Setup;

const START: &str = "big = \"x\"\nFor i = 1 To 20\nbig = big + big\nEndFor\nother = Text.ConvertToLowerCase(big)\n\
    For i = 1 To 100000\nlist[i] = i\nEndFor\nrows[1] = list\nrows[2] = list\nGraphicsWindow.Width = 2000\nProgram.Delay(1)";

/// How many statements of an endless loop round `body` one run does, out of a thousand.
fn statements_in_one_run(body: &str, level: OptLevel) -> u64 {
    let source = Source::new("test.sb", &format!("{START}\nWhile 1 = 1\n{body}\nEndWhile"));
    let mut machine = Machine::new(compile_with(&source, level).code.unwrap(), Setup::default());
    while let Stop::BudgetSpent = machine.run(&mut NullHost, u64::MAX) {}
    machine.skip_to(machine.next_activity().unwrap());
    let before = machine.steps();
    machine.run(&mut NullHost, 1000);
    machine.steps() - before
}

#[test]
fn a_run_ends_soon_after_any_work_on_something_large() {
    for body in [
        "x = Text.IsSubText(big, \"ab\")",
        "x = Text.GetIndexOf(big, \"a\") + 1",
        "x = Text.ConvertToUpperCase(big)",
        "x = Text.Append(1, big)",
        "x = Text.GetSubText(big, 2, 500000)",
        "If big = other Then\nEndIf",
        "x = Array.GetAllIndices(list)",
        "x = Array.ContainsValue(list, 0)",
        "x = Text.GetLength(rows)",
        "copy = list\ncopy[1] = 0",
        "File.WriteContents(\"a\", 1)",
        "GraphicsWindow.FillRectangle(0, 0, 2000, 400)",
    ] {
        for level in [OptLevel::Full, OptLevel::Plain] {
            let count = statements_in_one_run(body, level);
            assert!((1..20).contains(&count), "{count} statements of {body}");
        }
    }
}

#[test]
fn a_glance_at_something_large_does_not_end_a_run() {
    for body in ["x = Text.GetSubText(big, 5, 3)", "x = list[7] + Text.GetLength(big)", "x = Array.GetItemCount(list)"]
    {
        assert_eq!(statements_in_one_run(body, OptLevel::Full), 1000, "{body}");
    }
}
