//! Waiting, events, and when a program ends.

use crate::testing::{output, play};

#[test]
fn a_waiting_call_inside_an_expression_keeps_the_order_of_evaluation() {
    let program = r#"
        For n = 9 To 1 Step -1
          Stack.PushValue("s", n)
        EndFor
        t[TextWindow.Read()][Stack.PopValue("s")] = Stack.PopValue("s") + TextWindow.Read() + Stack.PopValue("s")
        TextWindow.WriteLine(t)"#;
    assert_eq!(play(program, "enter \"v\"\nenter \"first\"\nenter \"again\"").output(), "again=3\\=1v2\\;;\n");
}

#[test]
fn a_loop_asks_again_for_its_limit_and_its_condition() {
    let program = r#"
        For i = 1 To TextWindow.ReadNumber()
          TextWindow.Write(i)
        EndFor
        While TextWindow.Read() <> "stop"
          TextWindow.Write("!")
        EndWhile"#;
    let script: String = ["5", "2", "2", "a", "b", "stop"].map(|line| format!("enter \"{line}\"\n")).concat();
    assert_eq!(play(program, &(script + "expect ended")).output(), "12!!");
}

#[test]
fn lanes_that_wait_in_one_sub_keep_their_own_half_finished_work() {
    let program = r#"
        Timer.Tick = Ask
        Timer.Interval = 10
        Ask()
        Sub Ask
          asked = asked + 1
          If asked = 2 Then
            Timer.Pause()
          EndIf
          TextWindow.WriteLine(asked + TextWindow.Read())
        EndSub"#;
    let written = play(program, "wait 20\nenter \"a\"\nenter \"b\"").output();
    assert!(["1a\n2b\n", "2a\n1b\n"].contains(&written.as_str()), "{written}");
}

#[test]
fn a_sleeping_handler_holds_up_window_events_but_not_the_timer() {
    let program = r#"
        GraphicsWindow.KeyDown = OnKey
        Timer.Tick = OnTick
        Timer.Interval = 60
        Sub OnKey
          TextWindow.Write(GraphicsWindow.LastKey)
          Program.Delay(100)
        EndSub
        Sub OnTick
          TextWindow.Write(".")
        EndSub"#;
    assert_eq!(play(program, "key A\nkey B\nwait 150").output(), "A.B.");
}

#[test]
fn a_busy_main_program_lets_handlers_run() {
    let program = "GraphicsWindow.KeyDown = Quit\nWhile \"True\"\nEndWhile\nSub Quit\nProgram.End()\nEndSub";
    assert_eq!(play(program, "key A\nexpect ended").messages(), "");
}

#[test]
fn ticks_that_fall_due_during_a_slow_one_merge() {
    let program = r#"
        Timer.Tick = OnTick
        Timer.Interval = 10
        Sub OnTick
          ticks = ticks + 1
          TextWindow.Write(ticks)
          If ticks = 1 Then
            Program.Delay(55)
          EndIf
        EndSub"#;
    assert_eq!(play(program, "wait 68").output(), "12");
}

#[test]
fn only_a_window_or_a_changed_interval_keeps_a_program_alive() {
    let has_ended = |program| play(program, "expect ended").error.is_none();
    assert!(has_ended("TextWindow.WriteLine(1)"));
    assert!(has_ended("GraphicsWindow.Show()\nGraphicsWindow.Hide()"));
    assert!(has_ended("Timer.Interval = 100000000"));
    assert!(!has_ended("GraphicsWindow.Show()"));
    assert!(!has_ended("Timer.Interval = 50\nTimer.Pause()"));
}

#[test]
fn recursion_goes_far_deeper_than_rusts_stack() {
    let program = "Down()\nTextWindow.Write(n)\nSub Down\nn = n + 1\nIf n < 200000 Then\nDown()\nEndIf\nEndSub";
    assert_eq!(output(program), "200000");
}

#[test]
fn the_deepest_and_longest_code_that_is_accepted_runs() {
    let (blocks, brackets) = (syntax::MAX_NESTING - 1, syntax::MAX_NESTING / 3 - 1);
    let sum = format!("{}x{}", "(1 + Math.Abs(".repeat(brackets), "))".repeat(brackets));
    let long = " + 1".repeat(20_000);
    let (open, close) = ("If x = 0 Then\n".repeat(blocks), "EndIf\n".repeat(blocks));
    let program = format!("x = 0\n{open}y = {sum}\nTextWindow.Write(y{long})\n{close}");
    assert_eq!(output(&program), (brackets + 20_000).to_string());
}
