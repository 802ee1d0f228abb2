//! Memory and fonts belong to a machine. No other machine on the thread changes them.

use std::rc::Rc;

use paint::FontFallback;
use syntax::source::Source;

use crate::host::NullHost;
use crate::limits::{MAX_MEMORY, MEGABYTE};
use crate::machine::{Code, Ending, Machine, OptLevel, Stop, compile_with};
use crate::world::Setup;

fn compile(program: &str, level: OptLevel) -> Rc<Code> {
    compile_with(&Source::new("test.sb", program), level).code.unwrap()
}

fn run(code: &Rc<Code>, setup: Setup) -> Machine {
    let mut machine = Machine::new(code.clone(), setup);
    while let Stop::BudgetSpent = machine.run(&mut NullHost, u64::MAX) {}
    machine
}

#[test]
fn a_picture_that_is_listed_again_and_again_counts_each_time() {
    let program = "For i = 1 To 200000\nImageList.LoadImage(\"http://a.invalid/a.png\")\nEndFor";
    assert!(run(&compile(program, OptLevel::Full), Setup::default()).world().memory.bytes() > MEGABYTE);
}

#[test]
fn whatever_a_program_keeps_counts_on_its_own_meter_until_it_goes() {
    let ways_to_keep = [
        "t = t + big",
        "t = Text.Append(t, big)",
        "a[i] = Text.Append(i, big)",
        "a[i] = 1\na[i] = Text.Append(i, big)",
        "a[1][i][1][1] = Text.Append(i, big)",
        "a[Text.Append(i, big)] = 1",
        "row[1] = Text.Append(i, big)\na[i] = row",
        "a[i] = Text.ConvertToUpperCase(big)",
        "spelled[i] = Text.Append(i, big)",
        "t = spelled[1]\nu[i] = t + big",
        "literal = literal + big",
        "Stack.PushValue(\"s\", Text.Append(i, big))",
        "Stack.PushValue(Text.Append(i, big), 1)",
        "Array.SetValue(\"a\", i, Text.Append(i, big))",
        "Shapes.SetText(Shapes.AddText(1), big + big)",
        "Controls.AddButton(big + big, 0, 0)",
        "GraphicsWindow.FillRectangle(0, 0, 700, 500)",
    ];
    for (way, level) in ways_to_keep.iter().flat_map(|way| [(way, OptLevel::Full), (way, OptLevel::Plain)]) {
        let (big, literal) = ("x".repeat(5000), "a literal that is longer than a few words");
        let start = format!("big = \"{big}\"\nliteral = \"{literal}\"\nspelled = \"1={literal};\"");
        let code = compile(&format!("{start}\nFor i = 1 To 110\n{way}\nEndFor"), level);
        let (first, second) = (run(&code, Setup::default()), run(&code, Setup::default()));
        let (meter, bytes) = (first.world().memory.clone(), second.world().memory.bytes());
        assert!((MEGABYTE..4 * MEGABYTE).contains(&bytes), "{bytes} bytes for {way}");
        assert_eq!(meter.bytes(), bytes, "{way}");
        drop(first);
        assert_eq!((meter.bytes(), second.world().memory.bytes()), (0, bytes), "{way}");
    }
}

#[test]
fn the_memory_limit_stops_the_statement_that_grows() {
    let ways = ["t = t + big", "a[i] = Text.Append(i, big)", "a[i] = i", "Stack.PushValue(\"s\", Text.Append(i, big))"];
    for (way, level) in ways.iter().flat_map(|way| [(way, OptLevel::Full), (way, OptLevel::Plain)]) {
        let program = format!("big = \"{}\"\nFor i = 1 To 100000\nx = x + 0.5\n{way}\nEndFor", "x".repeat(100));
        let mut machine = Machine::new(compile(&program, level), Setup::default());
        let _nearly_all = machine.world().memory.charge(MAX_MEMORY - MEGABYTE / 8);
        let Stop::Ended(Ending::Failed(failure)) = machine.run(&mut NullHost, u64::MAX) else { panic!("{way}") };
        let line = machine.code().source().position(failure.diagnostic.span.start).line;
        assert_eq!((failure.diagnostic.message.id, line), ("limit-memory", 4), "{way}");
    }
}

#[test]
fn shapes_still_count_after_the_window_is_cleared() {
    let program = "GraphicsWindow.Clear()\nFor i = 1 To 20000\nShapes.AddLine(0, 0, 1, 1)\nEndFor";
    assert!(run(&compile(program, OptLevel::Full), Setup::default()).world().memory.bytes() > MEGABYTE);
}

#[test]
fn a_fallback_font_changes_only_the_machine_that_was_given_it() {
    // Only the built-in serif font has this sign.
    let code = compile("Controls.AddButton(\"\u{1D400}\u{1D400}\u{1D400}\", 0, 0)", OptLevel::Full);
    let width = |font_fallback| {
        let machine = run(&code, Setup { font_fallback, ..Setup::default() });
        machine.world().graphics.scene.shapes_from(0).next().unwrap().1.figure.extent().width()
    };
    let alone = width(FontFallback(None));
    assert_ne!(width(FontFallback(Some(|_| Some((dejavu::serif::bold(), 0))))), alone);
    assert_eq!(width(FontFallback(None)), alone);
}
