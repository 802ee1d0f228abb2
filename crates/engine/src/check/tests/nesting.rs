//! What could be made as deep as a line is long.

use syntax::source::Source;

use super::diagnostics;
use crate::host::NullHost;
use crate::machine::{Machine, Stop, compile};

fn ids(program: &str) -> Vec<&'static str> {
    diagnostics(program).iter().map(|found| found.message.id).collect()
}

#[test]
fn a_row_of_indices_counts_as_nesting() {
    for (count, expected) in [(256, &[][..]), (257, &["expression-too-deep"]), (20_000, &["expression-too-deep"])] {
        let indices = "[1]".repeat(count);
        assert_eq!(ids(&format!("a{indices} = 1")), expected);
        assert_eq!(ids(&format!("a = 1\nb = a{indices}")), expected);
    }
}

#[test]
fn an_index_that_can_change_is_not_repeated_without_end() {
    let program = |later| format!("a[Math.GetRandomNumber(2)]{} = 1", "[1]".repeat(later));
    assert_eq!([ids(&program(8)), ids(&program(9))], [vec![], vec!["index-repeated-too-often"]]);
    assert_eq!(ids(&format!("a[Math.Abs(2)]{}[Math.GetRandomNumber(2)] = 1", "[1]".repeat(50))), [""; 0]);
}

#[test]
fn long_runs_add_no_depth() {
    const LENGTH: usize = 10_000;
    for program in [
        format!("x = 1{}", " + x".repeat(LENGTH)),
        format!("x = 1{}", " + ImageList.LoadImage(\"\")".repeat(LENGTH)),
        format!("If 1 = 1{} Then\nEndIf", " And 1 < 2".repeat(LENGTH)),
        format!("If 1 = 2 Then\n{}EndIf", "ElseIf 1 = 2 Then\n".repeat(LENGTH)),
        (0..LENGTH).map(|number| format!("Goto l{number}\nl{number}:\n")).collect(),
    ] {
        let code = compile(&Source::new("", &program)).code.unwrap();
        let stop = Machine::new(code, Default::default()).run(&mut NullHost, u64::MAX);
        assert!(matches!(stop, Stop::Ended(crate::machine::Ending::Normal)), "{stop:?}");
    }
}
