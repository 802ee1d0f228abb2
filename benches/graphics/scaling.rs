//! Shows that cost grows with the work alone, by running each program at two sizes.

use std::time::{Duration, Instant};

use super::in_rounds;
use super::program::{Frames, run};

/// A name, when to render, the smaller size, and a program that takes its size from `n`.
const PROGRAMS: [(&str, Frames, usize, &str); 4] = [
    (
        "drawing calls",
        Frames::SixtyASecond,
        20_000,
        "For i = 1 To n
           x = Math.GetRandomNumber(600)
           y = Math.GetRandomNumber(420)
           GraphicsWindow.FillEllipse(x, y, 20, 20)
           GraphicsWindow.DrawLine(x, y, x + 30, y + 10)
           GraphicsWindow.DrawText(x, y, i)
         EndFor",
    ),
    (
        "adding all shapes, then removing them",
        Frames::SixtyASecond,
        // Fewer would be gone again before the first frame, and so cost no painting at all.
        100_000,
        "For i = 1 To n
           shape[i] = Shapes.AddRectangle(10, 10)
           Shapes.Move(shape[i], Math.GetRandomNumber(600), Math.GetRandomNumber(420))
         EndFor
         For i = 1 To n
           Shapes.Remove(shape[i])
         EndFor",
    ),
    (
        "adding and removing one at a time",
        Frames::SixtyASecond,
        200_000,
        "shape = Shapes.AddEllipse(10, 10)
         For i = 1 To n
           Shapes.Remove(shape)
           shape = Shapes.AddEllipse(10, 10)
         EndFor",
    ),
    (
        "20,000 frames of a ball over n turtle lines",
        Frames::AtEachDelay,
        10_000,
        "Turtle.Speed = 10
         For i = 1 To n
           Turtle.Move(40)
           Turtle.Turn(121)
         EndFor
         ball = Shapes.AddEllipse(20, 20)
         For i = 1 To 20000
           Shapes.Move(ball, 300 + Math.Remainder(i, 60), 220)
           Program.Delay(1)
         EndFor",
    ),
];

pub fn report() {
    println!("\n{:44}{:>8}{:>11}{:>11}{:>7}{:>9}{:>9}", "", "n", "time", "at 10 n", "ratio", "KB", "at 10 n");
    for (name, frames, size, body) in PROGRAMS {
        let mut results = [(Duration::MAX, 0); 2];
        in_rounds(|| {
            for ((shortest, memory), (size, repeats)) in results.iter_mut().zip([(size, 10), (10 * size, 1)]) {
                let (time, bytes) = measure(&format!("n = {size}\n{body}\nProgram.End()"), frames, repeats);
                (*shortest, *memory) = (time.min(*shortest), bytes / 1024);
            }
        });
        let [(time, memory), (large_time, large_memory)] = results;
        let ratio = large_time.div_duration_f64(time);
        println!("{name:44}{size:>8}{time:>11.1?}{large_time:>11.1?}{ratio:>7.1}{memory:>9}{large_memory:>9}");
    }
}

/// The mean time of some runs, and the memory of the last.
///
/// The small size runs ten times. One short run could fit into a quick spell of the machine, and a long one could not.
fn measure(program: &str, frames: Frames, repeats: u32) -> (Duration, usize) {
    let (mut total, mut memory) = (Duration::ZERO, 0);
    for _ in 0..repeats {
        let start = Instant::now();
        let run = run(program, frames);
        total += if let Frames::AtEachDelay = frames { run.animation } else { start.elapsed() };
        memory = run.memory;
    }
    (total / repeats, memory)
}
