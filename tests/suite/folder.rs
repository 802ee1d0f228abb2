//! A scratch folder to run `sbrun` in, with no display and a home of its own.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use tempfile::TempDir;

use crate::target::{restart_wine, sbrun_under_test};

pub struct Folder(TempDir);

/// What a finished command left.
#[derive(Debug)]
pub struct Done {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        restart_wine(None);
        let folder = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `program`, set up to run here.
    pub fn process(&self, program: &str) -> std::process::Command {
        let mut command = std::process::Command::new(program);
        command.current_dir(&self.0).env("HOME", self.path("home")).env("SBRUN_HOME", self.path("state"));
        command.env("LC_ALL", "C.UTF-8");
        for name in [
            "LANGUAGE",
            "SBRUN_LANGUAGE",
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "XDG_CONFIG_HOME",
            "XDG_DATA_HOME",
            "ALL_PROXY",
            "HTTP_PROXY",
            "HTTPS_PROXY",
        ] {
            command.env_remove(name).env_remove(name.to_lowercase());
        }
        command
    }

    pub fn sbrun(&self, arguments: &[&str]) -> Command {
        let mut command = Command::from_std(sbrun_under_test(|program| self.process(program)));
        command.args(arguments).timeout(std::time::Duration::from_secs(300));
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Done {
        finish(&mut self.sbrun(arguments))
    }
}

pub fn finish(command: &mut Command) -> Done {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Done { status: output.status.code().unwrap_or(-1), out: text(&output.stdout), err: text(&output.stderr) }
}

/// Fails with all of `failures`, if there are any.
#[track_caller]
pub fn assert_none_failed(failures: &[String]) {
    assert!(failures.is_empty(), "{} failed:\n{}", failures.len(), failures.join("\n"));
}

impl Done {
    /// Checks the status, and that the messages hold `part`.
    #[track_caller]
    pub fn says(&self, status: i32, part: &str) -> &Self {
        assert!(self.status == status && self.err.contains(part), "expected {status} and {part:?}: {self:#?}");
        self
    }

    #[track_caller]
    pub fn prints(&self, output: &str) -> &Self {
        assert_eq!((self.status, self.out.as_str()), (0, output), "{}", self.err);
        self
    }
}
