//! Plays replay scripts, so that the very module that is sent to children can be held to the recorded cases.

use std::path::Path;
use std::sync::Arc;

use engine::world::Input;
use engine::world::console::ConsoleInput;
use messages::Catalogue;
use session::RunError;
use session::files::{FileSystem, MemoryFileSystem};
use session::load::{Conditions, LoadedProgram, ScriptFile};
use session::replay::{Script, ScriptCommand};
use session::task::Task;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct Replayer(MemoryFileSystem);

/// Each way to play gives the program's output, or fails with what a terminal would show.
#[wasm_bindgen]
impl Replayer {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&self, path: &str, bytes: &[u8]) -> Result<(), String> {
        self.0.write_if_missing(Path::new(path), bytes).map_err(|error| error.to_string())
    }

    #[wasm_bindgen(js_name = playScript)]
    pub fn play_script(&self, path: &str) -> Result<String, String> {
        let file = ScriptFile::read(&self.0, Path::new(path)).map_err(RunError::from);
        file.and_then(|file| self.play(&file.program()?, file.script, &file.path)).map_err(render)
    }

    /// Runs a program with `input` typed into its TextWindow.
    #[wasm_bindgen(js_name = playProgram)]
    pub fn play_program(&self, path: &str, input: &str) -> Result<String, String> {
        let typed = input.lines().map(|line| ConsoleInput::Line(line.to_owned())).chain([ConsoleInput::End]);
        let commands = typed.map(|input| ScriptCommand::Input(Input::Console(input))).chain([ScriptCommand::WaitIdle]);
        let script = Script::new(None, &Default::default(), commands.collect());
        self.play(Path::new(path), script, Path::new(path)).map_err(render)
    }
}

impl Replayer {
    fn play(&self, program: &Path, script: Script, script_path: &Path) -> Result<String, RunError> {
        let program = LoadedProgram::read(Arc::new(self.0.clone()), program)?;
        let (folder, mut output) = (script_path.parent().unwrap_or(script_path), String::new());
        for run in script.runs() {
            let mut replay = program.replay(script.only(run), folder, &Conditions::default(), None);
            replay.finish().map_err(|error| error.locate(script_path, program.code.source()))?;
            output += replay.player.host.output();
        }
        Ok(output)
    }
}

fn render(error: RunError) -> String {
    error.render(Catalogue::english(), false)
}
