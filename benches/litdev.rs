//! The frame rates of a 3D scene and of colliding bodies: the program's work and its rendering, with no window.
#![allow(clippy::disallowed_macros, clippy::disallowed_types, reason = "a benchmark reads the clock")]

#[path = "graphics/program.rs"]
#[expect(dead_code, reason = "the graphics benchmark uses the rest")]
mod program;

use program::Frames;

const ROUNDS: usize = 3;
const BENCHMARKS: [(&str, &str); 3] = [
    ("10,000 lit triangles", include_str!("programs/triangles.sb")),
    ("the same, antialiased", concat!("smooth = \"True\"\n", include_str!("programs/triangles.sb"))),
    ("200 bodies", include_str!("programs/bodies.sb")),
];

fn main() {
    litdev::install();
    for (name, text) in BENCHMARKS {
        let rate = |_| {
            let run = program::run(text, Frames::AtEachDelay);
            format!("{:.0}", (run.frames - 1) as f64 / run.animation.as_secs_f64())
        };
        println!("{name:24}{} frames a second", (0..ROUNDS).map(rate).collect::<Vec<_>>().join(", "));
    }
}
