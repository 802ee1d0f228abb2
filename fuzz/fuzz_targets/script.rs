//! Any script is refused or read; one that is read survives being written, and plays.

#![no_main]

use std::path::Path;
use std::sync::Arc;

use session::files::MemoryFileSystem;
use session::load::{Conditions, LoadedProgram};
use session::replay::Script;
use session::task::Task;
use syntax::source::{Source, decode_text};

/// A script may wait for a year, which is slow but lawful.
const BUDGET: u64 = 20_000;

const PROGRAM: &str = r#"
Controls.AddButton("Start Game", 0, 0)
Controls.AddTextBox(0, 40)
Controls.AddMultiLineTextBox(0, 80)
GraphicsWindow.KeyDown = Roll
Controls.ButtonClicked = Ask
Sub Roll
  TextWindow.Write(Math.GetRandomNumber(6) + Clock.Time + Mouse.MouseX + Desktop.Width)
EndSub
Sub Ask
  GraphicsWindow.ShowMessage(TextWindow.Read(), TextWindow.ReadNumber())
  GraphicsWindow.DrawImage("a.png", 0, 0)
  Sound.PlayAndWait("a.wav")
EndSub
"#;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(script) = Script::read(&decode_text(bytes)) else {
        return;
    };
    let written = script.to_string();
    assert_eq!(Script::read(&written).map(|again| again.to_string()), Ok(written));

    let (files, source) = (Arc::new(MemoryFileSystem::default()), Source::new("fuzz.sb", PROGRAM));
    let program = LoadedProgram::compile(files, &source, Path::new("/fuzz.sb")).expect("the program is right");
    for run in script.runs().into_iter().take(3) {
        drop(program.replay(script.only(run), Path::new("/"), &Conditions::default(), None).run(BUDGET));
    }
});
