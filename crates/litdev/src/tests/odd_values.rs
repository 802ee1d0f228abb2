//! No argument makes a member panic, and a run repeats exactly however it is sliced and cloned.

use engine::host::NullHost;
use engine::library::{Member, MemberKind, Object};
use engine::machine::{Machine, OptLevel, Stop, compile_with};
use engine::render::Renderer;
use engine::world::graphics::{GraphicsInput, Key, MouseButton};
use engine::world::{Input, Setup};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use syntax::source::Source;

use super::table::objects;

/// The environment variable of this name asks for more.
const ROUNDS: u64 = 1;

const ODD: &[&str] = &[
    "0",
    "1",
    "-1",
    "2",
    "3",
    "0.5",
    "7",
    "40",
    "-300",
    "0.0000000000000000001",
    "2147483647",
    "-2147483649",
    "70000000000000000000000000000",
    "-70000000000000000000000000000",
    "\"\"",
    "\"True\"",
    "\"Red\"",
    "\"é山(\"",
    "\"1=4;2=-9;3=x\"",
    "\"1=1\\=0\\;2\\=0\\;;2=1\\=0\\;2\\=0\\;;3=1\\=90\\;2\\=9\\;;\"",
    "\"0 0 0 0 0 0 1e300 1 1\"",
];

fn choose<'a, T>(chance: &mut Pcg32, choices: &'a [T]) -> &'a T {
    &choices[chance.next_u32() as usize % choices.len()]
}

/// The member's example makes what it works on. Each call in it is then made again, with some arguments made odd.
fn program_for(member: &Member, object: &Object, chance: &mut Pcg32) -> String {
    let example = member.example();
    let assigned = example.lines().filter_map(|line| line.split_once(" = ")).map(|(name, _)| name);
    let variables: Vec<_> = assigned.filter(|name| name.chars().all(char::is_alphanumeric)).collect();
    let mut calls = String::new();
    for _ in 0..6 {
        let member = if chance.next_u32().is_multiple_of(2) { member } else { choose(chance, object.members) };
        let name = format!("{}.{}", member.object, member.name);
        let mut argument = |place: usize| match variables.get(place) {
            Some(variable) if !chance.next_u32().is_multiple_of(4) => *variable,
            _ if !variables.is_empty() && chance.next_u32().is_multiple_of(4) => *choose(chance, &variables),
            _ => *choose(chance, ODD),
        };
        calls += &match member.kind {
            MemberKind::Method { parameters, .. } => {
                format!("{name}({})\n", (0..parameters.len()).map(&mut argument).collect::<Vec<_>>().join(", "))
            }
            MemberKind::Property { set: Some(_), .. } => format!("{name} = {}\n", argument(usize::MAX)),
            _ => String::new(),
        };
    }
    // The example's last call comes again too, since it may be what makes the others count.
    let last = example.lines().rfind(|line| line.trim_start().starts_with(object.name) && line.ends_with(')'));
    let is_ending = |line: &&str| line.starts_with("While") || line.starts_with("Sub") || line.starts_with("For");
    let (start, rest): (Vec<_>, Vec<_>) = (
        example.lines().take_while(|line| !is_ending(line)).collect(),
        example.lines().skip_while(|line| !is_ending(line)).collect(),
    );
    format!("{}\n{calls}{}\n{}\n", start.join("\n"), last.unwrap_or_default(), rest.join("\n"))
}

/// The variables and the frame that it ends with.
fn outcome(program: &str, level: OptLevel, is_sliced: bool) -> (Vec<String>, Option<Vec<u8>>) {
    use GraphicsInput::*;
    let code = compile_with(&Source::new("odd.sb", program), level).code.unwrap_or_else(|| panic!("{program}"));
    let mut machine = Machine::new(code, Setup { max_steps: Some(150), ..Setup::default() });
    let left = MouseButton::Left;
    let inputs = [
        Dismiss,
        MouseMove { x: 9, y: 9 },
        MouseDown(left),
        MouseMove { x: 30, y: 15 },
        MouseUp(left),
        KeyDown(Key::Down),
        Wheel(1),
        Text('x'),
    ];
    for input in inputs {
        while matches!(machine.run(&mut NullHost, if is_sliced { 1 } else { u64::MAX }), Stop::BudgetSpent) {
            machine = if is_sliced { machine.clone() } else { machine };
        }
        machine.skip_to(machine.next_activity().unwrap_or_default());
        machine.accept(&Input::Graphics(input));
    }
    let graphics = &machine.world().graphics;
    let is_drawn = graphics.is_visible() && graphics.size().0.max(graphics.size().1) < 1_000;
    let frame = is_drawn.then(|| Renderer::default().render(graphics, machine.now()).data().to_vec());
    (machine.variables().map(|(_, value)| format!("{:?}", value.summary())).collect(), frame)
}

#[test]
fn odd_arguments_end_alike_in_one_piece_and_in_slices() {
    let rounds = std::env::var("ROUNDS").map_or(ROUNDS, |rounds| rounds.parse().unwrap());
    let mut faults = Vec::new();
    for object in objects() {
        for (seed, member) in (0..rounds).flat_map(|round| (round << 16..).zip(object.members)) {
            let program = program_for(member, object, &mut Pcg32::seed_from_u64(seed));
            let is_alike = || outcome(&program, OptLevel::Full, false) == outcome(&program, OptLevel::Plain, true);
            if !std::panic::catch_unwind(is_alike).unwrap_or(false) {
                faults.push(program);
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
