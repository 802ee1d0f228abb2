use engine::host::NullHost;
use engine::machine::{Machine, OptLevel, Stop, compile_with};
use engine::world::Setup;
use syntax::source::Source;

use super::testing::{failure, play, values};

/// Runs compiled and plain, and goes on in a new clone after every few statements, as rewinding does.
#[track_caller]
fn check_result(program: &str, expected: &str) {
    crate::install();
    let source = Source::new("test.sb", &format!("args = \"\"\n{program}"));
    let mut counts = Vec::new();
    for (level, budget) in [(OptLevel::Full, u64::MAX), (OptLevel::Full, 1), (OptLevel::Plain, 3)] {
        let mut machine = Machine::new(compile_with(&source, level).code.unwrap(), Setup::default());
        loop {
            match machine.run(&mut NullHost, budget) {
                Stop::BudgetSpent => machine = machine.clone(),
                Stop::Idle => machine.skip_to(machine.next_activity().unwrap()),
                Stop::Ended(_) => break,
            }
        }
        let (_, result) = machine.variables().find(|(name, _)| *name == "result").unwrap();
        assert_eq!(result.to_text().unwrap(), expected);
        counts.push(machine.steps());
    }
    assert_eq!(counts, [counts[0]; 3]);
}

#[test]
fn each_form_hands_over_its_arguments() {
    let calls = r#"LDCall.Function("all", 1); LDCall.Function2("ALL", 1, 2); LDCall.Function3("All", 1, "", 3); LDCall.Function4("All", 1, 2, 3, 4); LDCall.Function5("All", 1, 2, 3, 4, 5)"#;
    let program = "args = 0\nSub All\nreturn = args[1] + args[2] + args[3] + args[4] + args[5]\nEndSub";
    assert_eq!(values(program, calls), "1|3|4|10|15");
}

#[test]
fn operands_keep_their_values_through_recursion() {
    let factorial = "result = LDCall.Function(\"F\", 6)\nSub F\nIf args[1] = 1 Then\nreturn = 1\nElse\n\
                     return = args[1] * LDCall.Function(\"F\", args[1] - 1)\nEndIf\nEndSub";
    check_result(factorial, "720");
}

#[test]
fn the_sub_sees_the_old_value_of_the_variable_that_its_result_goes_to() {
    check_result("result = 4\nresult = LDCall.Function(\"F\", 1)\nSub F\nreturn = result + args[1]\nEndSub", "5");
}

#[test]
fn the_sub_may_wait_and_call_others_while_another_lane_does_the_same() {
    let program = "Timer.Interval = 10\nTimer.Tick = OnTick\nword = \"a\"\n\
                   result = word + LDCall.Function(\"Slow\", 0) + ticks\nProgram.End()\n\
                   Sub Slow\nword = \"b\"\nProgram.Delay(35)\nLast()\nEndSub\nSub Last\nreturn = \"-\"\nEndSub\n\
                   Sub OnTick\nticks = ticks + LDCall.Function(\"One\", 0)\nEndSub\nSub One\nreturn = 1\nEndSub";
    check_result(program, "a-3");
}

#[test]
fn a_crash_ends_only_the_innermost_call() {
    let program = "result = LDCall.Function(\"Outer\", 0)\n\
                   Sub Outer\nreturn = \"a\" + Text.GetSubText(LDCall.Function(\"Inner\", 0), 1, 11) + \"b\"\nEndSub\n\
                   Sub Inner\nDivide()\nEndSub\nSub Divide\nx = 1 / args[1]\nEndSub";
    check_result(program, "aLDCall.Funcb");
}

#[test]
fn endless_recursion_still_stops_the_program() {
    let message = failure("args = 0\nLDCall.Function(\"F\", 1)\nSub F\nG()\nEndSub\nSub G\nG()\nEndSub");
    assert!(message.contains("call depth limit"), "{message}");
}

#[test]
fn started_subs_run_side_by_side_and_each_completes() {
    let program = "LDCall.CallComplete = Done\nresult = LDCall.CallAsync(\"\", \"\", \"\", \"slow\", \"\")\n\
                   x = LDCall.CallAsync(\"\", \"\", \"\", \"Broken\", \"\")\nProgram.Delay(100)\nresult = result + x\n\
                   Sub Slow\nProgram.Delay(50)\nresult = result + \" slow\"\nEndSub\n\
                   Sub Broken\nProgram.Delay(10)\nzero = 1 / zero\nEndSub\nSub Done\nresult = result + \" done \"\nEndSub";
    check_result(program, "PENDING done  slow done PENDING");
    assert!(play(program, "wait idle").starts_with("LDCall.CallAsync : "));
}

#[test]
fn only_the_programs_own_subs_can_be_started() {
    let calls = r#"LDCall.CallAsync("", "", "", "None", ""); LDCall.CallAsync("a.dll", "b", "c", "d", "")"#;
    assert_eq!(values("", calls), "None method not found|a.dll dll not found");
}

#[test]
fn only_so_many_subs_run_at_once() {
    let program = "For i = 1 To 1000\nLDCall.CallAsync(\"\", \"\", \"\", \"Rest\", \"\")\nEndFor\n\
                   Sub Rest\nProgram.Delay(100000)\nEndSub";
    assert_eq!(play(program, "wait idle"), "LDCall.CallAsync : No more than 1000 subs can run at once.\n");
}
