//! Checks one pupil's work: on a scratch copy, in a process of its own that can be stopped.

use std::fs::{self, File};
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use engine::host::file_name;
use serde::{Deserialize, Serialize};
use session::replay::{Pictures, Player, to_image};
use session::system::{hand_in, has_ending};
use syntax::source::Source;

use crate::cli::arguments::Conditions;
use crate::cli::load::{Program, ScriptFile, read_program};
use crate::cli::{CliError, Status};

const TIME_LIMIT: Duration = Duration::from_secs(10);
/// After this, a process that has not stopped by itself is ended, and leaves no picture.
const LAST_CALL: Duration = Duration::from_secs(15);
const OUTPUT_SHOWN: usize = 2_000;
const ORDER: &str = "order.json";
const RESULT: &str = "result.json";

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    Passed,
    Failed,
    Mistake,
    Crashed,
    TooSlow,
    #[default]
    Unreadable,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Row {
    pub pupil: String,
    pub verdict: Verdict,
    /// The first failure, in full.
    pub message: String,
    /// The end of what the program wrote.
    pub output: String,
    /// The last frame: a PNG in Base64.
    pub picture: Option<String>,
}

/// What the other process is to do.
#[derive(Serialize, Deserialize)]
struct Order {
    script: PathBuf,
    program: PathBuf,
    conditions: Conditions,
}

pub fn check(work: &Path, script: &ScriptFile, conditions: &Conditions) -> Row {
    let name = if work.is_dir() { work.file_name() } else { work.file_stem() };
    let row = check_elsewhere(work, script, conditions)
        .unwrap_or_else(|error| Row::of(Verdict::Unreadable, format!("I can't open this work: {error}.")));
    Row { pupil: name.unwrap_or_default().to_string_lossy().into_owned(), ..row }
}

fn check_elsewhere(work: &Path, script: &ScriptFile, conditions: &Conditions) -> io::Result<Row> {
    let scratch = tempfile::tempdir()?;
    let name = script.script.program.as_deref().map(file_name);
    let program = copy_work(work, &scratch.path().join("work"), name)?;
    let order = Order { script: script.path.clone(), program, conditions: conditions.clone() };
    fs::write(scratch.path().join(ORDER), serde_json::to_vec(&order)?)?;

    let mut command = Command::new(std::env::current_exe()?);
    let mut process = command
        .arg("check-one-pupil")
        .arg(scratch.path())
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let start = Instant::now();
    while process.try_wait()?.is_none() {
        if start.elapsed() > LAST_CALL {
            process.kill().and_then(|()| process.wait())?;
            return Ok(Row::too_slow());
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    let result = fs::read(scratch.path().join(RESULT)).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
    Ok(result.unwrap_or_else(|| Row::of(Verdict::Crashed, "The program stopped without a result.".to_owned())))
}

/// Gives the path of the copy's program.
fn copy_work(work: &Path, copy: &Path, wanted_name: Option<&str>) -> io::Result<PathBuf> {
    let (folder, files) = if work.is_dir() {
        (work, hand_in::files_in(work).collect())
    } else if has_ending(work, &["zip"]) {
        hand_in::unpack_all(work, copy)?;
        (work, Vec::new())
    } else {
        let text = read_program(work).map(|program| program.text).unwrap_or_default();
        let assets = hand_in::assets(work, &text).into_iter().filter(|asset| !has_ending(asset, &["sb", "zip"]));
        let files: Vec<_> =
            assets.map(|asset| work.with_file_name(asset)).chain(work.is_file().then(|| work.to_owned())).collect();
        (work.parent().unwrap_or(work), files)
    };
    let mut room = hand_in::MAX_BYTES;
    for file in files {
        let target = copy.join(file.strip_prefix(folder).map_err(io::Error::other)?);
        fs::create_dir_all(target.parent().unwrap_or(copy))?;
        hand_in::copy_within(File::open(file)?, &mut File::create(target)?, &mut room)?;
    }
    hand_in::main_program(copy, wanted_name).ok_or_else(|| io::Error::other("there is no .sb file in it"))
}

/// The other process's side: plays the order in `scratch`, and leaves the result there.
pub fn check_here(scratch: &Path) -> Result<Status, CliError> {
    let order = fs::read(scratch.join(ORDER)).map_err(CliError::unusable)?;
    let row = play(&serde_json::from_slice(&order).map_err(CliError::unusable)?).unwrap_or_else(|refusal| {
        Row::of(if refusal.status == Status::Mistake { Verdict::Mistake } else { Verdict::Unreadable }, refusal.message)
    });
    fs::write(scratch.join(RESULT), serde_json::to_vec(&row).map_err(CliError::unusable)?)
        .map_err(CliError::unusable)?;
    Ok(Status::Done)
}

fn play(Order { script, program: path, conditions }: &Order) -> Result<Row, CliError> {
    let script = ScriptFile::read(script)?;
    let source = Source::new(&path.file_name().unwrap_or_default().to_string_lossy(), &read_program(path)?.text);
    let mut player = Program::compile(&source, path, false)?.quiet_player(&script, conditions);
    player.pictures = Pictures::SaveNone;
    player.host.limit_to(TIME_LIMIT);
    let row = match script.play(&mut player, false) {
        _ if player.host.is_out_of_time() => Row::too_slow(),
        Ok(()) => Row::of(Verdict::Passed, String::new()),
        Err(CliError { status: Status::Mistake, message }) => Row::of(Verdict::Crashed, message),
        Err(CliError { message, .. }) => Row::of(Verdict::Failed, message),
    };
    let output = player.host.output();
    let output = output[output.ceil_char_boundary(output.len().saturating_sub(OUTPUT_SHOWN))..].to_owned();
    Ok(Row { output, picture: last_frame(&mut player), ..row })
}

fn last_frame(player: &mut Player) -> Option<String> {
    let mut png = Cursor::new(Vec::new());
    player
        .machine
        .code()
        .uses_graphics()
        .then(|| to_image(player.frame()))?
        .write_to(&mut png, image::ImageFormat::Png)
        .ok()?;
    Some(BASE64_STANDARD.encode(png.into_inner()))
}

impl Row {
    fn of(verdict: Verdict, message: String) -> Self {
        Self { verdict, message, ..Self::default() }
    }

    fn too_slow() -> Self {
        Self::of(
            Verdict::TooSlow,
            format!("It was still running after {} seconds. Does a loop never end?", TIME_LIMIT.as_secs()),
        )
    }
}
