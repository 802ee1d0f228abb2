//! Any script is refused or read; one that is read survives being written, and plays.

#![no_main]

use std::path::Path;
use std::time::Duration;

use engine::machine::{Machine, compile};
use session::replay::{Command, Expectation, Pictures, Player, Script};
use session::system::headless::Headless;
use session::system::sandboxed_io::{Access, SandboxedIo};
use session::system::sink::DiagnosticSink;
use syntax::source::{Source, decode_text};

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
    let Ok(mut script) = Script::read(&decode_text(bytes)) else {
        return;
    };
    let written = script.to_string();
    assert_eq!(Script::read(&written).map(|again| again.to_string()), Ok(written));

    // This is the one command that would read a file of the fuzzer's choosing.
    script.lines.retain(|line| !matches!(line.command, Command::Expect(Expectation::Screen(_))));
    let source = Source::new("fuzz.sb", PROGRAM);
    let machine = Machine::new(compile(&source).code.expect("the program is right"), script.setup.clone());
    let mut host = Headless::new(SandboxedIo::new(Path::new(""), &Access::default()), DiagnosticSink::keeping(&source));
    host.limit_to(Duration::from_secs(1));
    let mut player = Player::new(machine, host, Path::new(""));
    player.pictures = Pictures::SaveNone;
    drop(player.play(&script));
});
