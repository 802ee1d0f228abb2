//! Any program that is accepted runs, takes input and is drawn, and ends alike compiled and plain.

#![no_main]

use engine::host::NullHost;
use engine::machine::{Machine, OptLevel, Stop, compile_with};
use engine::render::Renderer;
use engine::world::console::ConsoleInput;
use engine::world::graphics::{GraphicsInput, MouseButton};
use engine::world::{Input, Setup};
use syntax::source::Source;

/// Large values are slow but lawful, and the limits have tests of their own.
const MOST_MEMORY: usize = 16 << 20;
const LARGEST_DRAWN: u32 = 1_500;

libfuzzer_sys::fuzz_target!(|text: &str| {
    litdev::install();
    let source = Source::new("fuzz.sb", text);
    if let Some((fast, plain)) = run(&source, OptLevel::Full).zip(run(&source, OptLevel::Plain)) {
        let values = |machine: &Machine| machine.variables().map(|(_, value)| value.summary()).collect::<Vec<_>>();
        assert_eq!((fast.steps(), values(&fast)), (plain.steps(), values(&plain)));
    }
});

fn run(source: &Source, level: OptLevel) -> Option<Machine> {
    let code = compile_with(source, level).code?;
    let mut machine = Machine::new(code, Setup::default());
    let inputs = [
        Input::Console(ConsoleInput::Line("12".to_owned())),
        Input::Graphics(GraphicsInput::MouseMove { x: 20, y: 20 }),
        Input::Graphics(GraphicsInput::MouseDown(MouseButton::Left)),
        Input::Graphics(GraphicsInput::MouseUp(MouseButton::Left)),
        Input::Graphics(GraphicsInput::Text('é')),
        Input::Graphics(GraphicsInput::Dismiss),
    ];
    for input in inputs.iter().cycle().take(100) {
        match machine.run(&mut NullHost, 10) {
            _ if machine.world().memory.bytes() > MOST_MEMORY => return None,
            Stop::BudgetSpent => {}
            Stop::Idle => machine.skip_to(machine.next_activity().unwrap_or_default()),
            Stop::Ended(_) => break,
        }
        machine.accept(input);
    }
    let graphics = &machine.world().graphics;
    if graphics.is_visible() && graphics.size().0.max(graphics.size().1) <= LARGEST_DRAWN {
        Renderer::default().render(graphics, machine.now());
    }
    Some(machine)
}
