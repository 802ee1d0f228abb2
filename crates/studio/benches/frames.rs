//! Measures a keystroke in a long program: editing, checking, layout and tessellation.
#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_macros,
    clippy::disallowed_types,
    clippy::unwrap_used,
    reason = "a benchmark drives a real system"
)]

use std::any::Any;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, vec2};
use session::files::{FileSystem, MemoryFileSystem};
use studio::{App, Options, Platform};

const LINES: usize = 5_000;
/// Each `#` becomes the copy's number, so that no two copies share a name.
const PART: &str = "\
' Moves ball number # and draws its trail
speed# = Math.GetRandomNumber(5) + 1
ball# = Shapes.AddEllipse(20, 20)
MoveBall#()

Sub MoveBall#
  For step# = 1 To 10
    x[#] = x[#] + speed# * Math.Cos(Math.GetRadians(step# * 36))
    If x[#] > GraphicsWindow.Width Or x[#] < 0 Then
      speed# = -speed#
      GraphicsWindow.BrushColor = \"DarkOrange\"
    ElseIf step# = 5 Then
      TextWindow.WriteLine(\"Ball # is at \" + x[#])
    Else
      GraphicsWindow.FillEllipse(x[#], 10 * step#, 4, 4)
    EndIf
    Shapes.Move(ball#, x[#], 10 * step#)
  EndFor
EndSub

";
/// On its way this is an unknown name, an open block, an open bracket and an open text.
const TYPED: &str = "If speed7 > 3 Then\nTextWindow.WriteLine(\"Fast: \" + speed7)\nEndIf\n";
const ROUNDS: usize = 5;
const PAGES_TO_MIDDLE: usize = 120;

struct InMemory(MemoryFileSystem, Instant);

impl Platform for InMemory {
    fn files(&self) -> Arc<dyn FileSystem> {
        Arc::new(self.0.clone())
    }

    fn documents_folder(&self) -> PathBuf {
        PathBuf::from(".")
    }

    fn lock(&self, _: &Path) -> std::io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn stopwatch(&self) -> Duration {
        self.1.elapsed()
    }

    fn local_time(&self) -> chrono::NaiveDateTime {
        chrono::NaiveDateTime::default()
    }

    fn random(&self) -> u64 {
        0
    }
}

fn main() {
    let (files, file) = (MemoryFileSystem::default(), PathBuf::from("long.sb"));
    let copies = 1..=LINES / PART.lines().count();
    files.save(&file, copies.map(|copy| PART.replace('#', &copy.to_string())).collect::<String>().as_bytes()).unwrap();
    let ctx = Context::default();
    let options = Options { language: None, file: Some(file), conditions: Default::default() };
    let mut app = App::new(&ctx, options, Rc::new(InMemory(files, Instant::now())));
    let mut frame = |events: Vec<Event>| {
        let start = Instant::now();
        let input = RawInput {
            events,
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1366.0, 768.0))),
            ..RawInput::default()
        };
        let mut output = ctx.run_ui(input, |ui| app.show(ui));
        black_box(ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        output.drop_without_applying_deltas();
        start.elapsed()
    };
    for _ in 0..PAGES_TO_MIDDLE {
        frame(press(Key::PageDown));
    }
    frame([press(Key::End), press(Key::Enter)].concat());
    let keystroke = |typed: char| {
        if typed == '\n' { press(Key::Enter) } else { vec![Event::Text(typed.to_string())] }
    };
    let mut times: Vec<Duration> = TYPED.repeat(ROUNDS).chars().map(keystroke).map(frame).collect();
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!(
        "{} keystrokes in {LINES} lines: median {:.1?}, 99th percentile {:.1?}, slowest {:.1?}",
        times.len(),
        at(50),
        at(99),
        at(100)
    );
}

fn press(key: Key) -> Vec<Event> {
    [true, false]
        .map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE })
        .into()
}
