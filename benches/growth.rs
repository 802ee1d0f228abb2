//! Shows that cost grows with the work alone: each program runs at two sizes, ten times apart.
//!
//! Time is that of the whole process, best of five. Memory is its peak resident size, on Linux.

#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_macros,
    clippy::disallowed_types,
    reason = "a benchmark reads the clock"
)]

use std::error::Error;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const ROUNDS: usize = 5;

/// A name, the smaller size, and the bodies of loops that each run for `i` from 1 to `n`.
const WORKLOADS: [(&str, usize, &[&str]); 13] = [
    ("nothing", 1, &[]),
    ("number keys", 100_000, &["a[i] = i", "s = s + a[i]"]),
    ("number keys, filled backward", 100_000, &["a[n - i] = i", "s = s + a[i]"]),
    ("text keys", 100_000, &["a[\"k\" + i] = i", "s = s + a[\"k\" + i]"]),
    (
        "two indices",
        100_000,
        &[
            "a[Math.Floor(i / 100)][Math.Remainder(i, 100)] = i",
            "s = s + a[Math.Floor(i / 100)][Math.Remainder(i, 100)]",
        ],
    ),
    ("removing from the front", 100_000, &["a[i] = i", "a[i] = \"\""]),
    ("removing from the back", 100_000, &["a[i] = i", "a[n + 1 - i] = \"\""]),
    ("appending text", 100_000, &["t = t + \"ab\"", "space = \" \"\ngap = gap + space", "u[1] = Text.Append(u[1], i)"]),
    ("reading characters", 100_000, &["t = t + \"a\"", "c = Text.GetSubText(t, i, 1)\nlength = Text.GetLength(t)"]),
    ("eating text from the front", 100_000, &["t = t + \"a\"", "t = Text.GetSubTextToEnd(t, 2)"]),
    ("stacks", 100_000, &["Stack.PushValue(\"s\", i)", "s = s + Stack.PopValue(\"s\")"]),
    (
        "appending to a file, then reading its lines",
        10_000,
        &["File.AppendContents(f, i)", "s = s + File.ReadLine(f, i)"],
    ),
    ("appending a line and reading it back", 10_000, &["s = File.AppendContents(f, i) + File.ReadLine(f, i)"]),
];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("growth.sb");
    println!(
        "{:44}{:>8}{:>10}{:>10}{:>7}{:>8}{:>9}{:>7}",
        "", "n", "time", "at 10 n", "ratio", "MB", "at 10 n", "ratio"
    );
    for (name, size, bodies) in WORKLOADS {
        let loops: String = bodies.iter().map(|body| format!("For i = 1 To n\n{body}\nEndFor\n")).collect();
        let start = "n = Program.GetArgument(1)\nf = File.GetTemporaryFilePath()";
        fs::write(&path, format!("{start}\n{loops}TextWindow.Pause()"))?;
        let [(time, memory), (large_time, large_memory)] = best(&path, [size, 10 * size])?;
        let (time_ratio, memory_ratio) = (large_time.div_duration_f64(time), large_memory / memory);
        println!(
            "{name:44}{size:>8}{time:>10.1?}{large_time:>10.1?}{time_ratio:>7.1}{memory:>8.1}{large_memory:>9.1}{memory_ratio:>7.1}"
        );
    }
    Ok(())
}

/// The sizes take turns, so that a slow spell of the machine slows both.
fn best(program: &Path, sizes: [usize; 2]) -> Result<[(Duration, f64); 2], Box<dyn Error>> {
    let mut best = [(Duration::MAX, 0.0); 2];
    for _ in 0..ROUNDS {
        for (best, size) in best.iter_mut().zip(sizes) {
            *best = std::cmp::min_by_key(*best, measure(program, size)?, |(time, _)| *time);
        }
    }
    Ok(best)
}

/// The program pauses at its end, so that its memory can be looked up.
fn measure(program: &Path, size: usize) -> Result<(Duration, f64), Box<dyn Error>> {
    let start = Instant::now();
    let mut command = Command::new(env!("CARGO_BIN_EXE_sbrun"));
    let mut child = command.arg(program).arg(size.to_string()).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    BufReader::new(child.stdout.as_mut().ok_or("no output")?).read_line(&mut String::new())?;
    let time = start.elapsed();
    let status = fs::read_to_string(format!("/proc/{}/status", child.id()))?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("the program ended early")?;
    let kilobytes: f64 = peak.trim_end_matches("kB").trim().parse()?;
    child.stdin.as_mut().ok_or("no input")?.write_all(b"\n")?;
    child.wait()?;
    Ok((time, kilobytes / 1024.0))
}
