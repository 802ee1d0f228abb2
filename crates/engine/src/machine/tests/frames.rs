//! A member can call a sub in the middle of an expression.

use std::rc::Rc;
use std::task::Poll;

use syntax::source::Source;

use crate::check::check;
use crate::host::NullHost;
use crate::library::{CallSite, Context, IntoResult, Run, SubCall};
use crate::machine::code::Action;
use crate::machine::{Code, Ending, Machine, OptLevel, Stop};
use crate::value::{Scalar, Value};
use crate::world::Setup;

/// Runs the named sub with `input` set to 5, and gives what it leaves in `output`.
fn call_by_name(cx: &mut Context, _: &CallSite, arguments: &[&Value]) -> Option<Scalar> {
    let call =
        SubCall { name: arguments[0].to_text().unwrap(), inputs: vec![("input", Value::int(5))], output: "output" };
    let result: Poll<Value> = cx.call_sub(call).map(|result| result.unwrap_or_else(|_| "no such sub".into()));
    let result = result.deliver(cx);
    cx.give_after_keeping(result)
}

/// No standard member calls a sub, so one that may wait lends its place to `Call(name)`.
fn start(program: &str, level: OptLevel) -> Machine {
    let source = Source::new("test.sb", &program.replace("Call(", "Network.DownloadFile("));
    let mut code = Code::lower(&source, &check(&source), level).unwrap();
    for step in &mut code.steps {
        if let Action::Call(call, _) = &mut step.action
            && call.member.name == "DownloadFile"
        {
            call.callable.run = Run::Many(call_by_name);
        }
    }
    Machine::new(Rc::new(code), Setup::default())
}

/// Goes on in a new clone after every `budget` statements, as rewinding does.
fn finish(mut machine: Machine, budget: u64) -> Machine {
    loop {
        match machine.run(&mut NullHost, budget) {
            Stop::BudgetSpent => machine = machine.clone(),
            Stop::Idle => machine.skip_to(machine.next_activity().unwrap()),
            Stop::Ended(_) => return machine,
        }
    }
}

fn check_result(program: &str, expected: &str) {
    for (level, budget) in [(OptLevel::Full, u64::MAX), (OptLevel::Full, 1), (OptLevel::Plain, 3)] {
        let machine = finish(start(program, level), budget);
        let (_, result) = machine.variables().find(|(name, _)| *name == "result").unwrap();
        assert_eq!(result.to_text().unwrap(), expected);
    }
}

#[test]
fn a_member_goes_on_with_its_subs_result() {
    check_result("result = 1 + Call(\"DOUBLE\")\nSub Double\noutput = input * 2\nEndSub", "11");
}

#[test]
fn each_frame_keeps_its_own_temporaries() {
    let factorial = "n = 6\nresult = Call(\"F\")\nSub F\nn = n - 1\nIf n = 0 Then\noutput = 1\nElse\n\
                     output = n * Call(\"F\")\nEndIf\nEndSub";
    check_result(factorial, "120");
}

#[test]
fn the_sub_may_wait_and_call_others_while_another_lane_does_the_same() {
    let program = "Timer.Interval = 10\nTimer.Tick = OnTick\nword = \"a\"\nresult = word + Call(\"Slow\") + ticks\n\
                   Program.End()\nSub Slow\nword = \"b\"\nProgram.Delay(35)\nLast()\nEndSub\nSub Last\noutput = \"-\"\nEndSub\n\
                   Sub OnTick\nticks = ticks + Call(\"One\")\nEndSub\nSub One\noutput = 1\nEndSub";
    check_result(program, "a-3");
}

#[test]
fn a_member_is_told_that_a_sub_is_missing() {
    check_result("result = Call(\"Nothing\")", "no such sub");
}

#[test]
fn a_failure_names_the_subs_that_members_called() {
    let machine = finish(start("x = Call(\"Divide\")\nSub Divide\ny = 1 / 0\nEndSub", OptLevel::Full), u64::MAX);
    assert!(matches!(machine.ending(), Some(Ending::Failed(_))));
    assert_eq!(machine.frames().iter().map(|frame| frame.sub).collect::<Vec<_>>(), [Some("Divide"), None]);
}
