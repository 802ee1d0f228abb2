//! The commands and options. Each one is a promise to the scripts that use it.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use serde::{Deserialize, Serialize};
use session::replay::Seed;
use session::system::sandboxed_io::Access;

/// Runs Small Basic 1.2 programs. With no arguments, opens the studio.
#[derive(Parser)]
#[command(name = "sbrun", version, args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub run: Run,
}

#[derive(Subcommand)]
pub enum Command {
    /// Report mistakes without running
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[arg(long, value_enum, default_value_t = Format::Text)]
        format: Format,
    },
    /// Play every .replay script found, and print a line each and a total
    Test(Test),
    /// Indent programs, in place; `-` reads standard input and prints the result
    Format {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Change nothing, and exit with 1 if a file is not indented
        #[arg(long)]
        check: bool,
    },
    /// Print the complete listing found in a saved book chapter (text or HTML)
    Extract { chapter: PathBuf },
    /// How `test --class` starts the process for one pupil. Not for use by hand.
    #[command(hide = true)]
    CheckOnePupil { scratch: PathBuf },
    /// Make a double-click on a .sb file run it
    Associate,
    /// Run a program as a double-click does: its own TextWindow, and errors in a dialog
    Open { file: Option<PathBuf> },
    /// Open the editor
    Studio {
        /// A program, a handed-in zip, a saved book chapter or a folder of lessons
        file: Option<PathBuf>,
        #[command(flatten)]
        conditions: Conditions,
    },
    /// List the built-in examples, or copy one out with its pictures and sounds
    Examples {
        name: Option<String>,
        #[arg(default_value = ".")]
        folder: PathBuf,
    },
}

#[derive(Args, Default)]
pub struct Run {
    /// The program to run
    pub file: Option<PathBuf>,
    /// Words for Program.GetArgument
    #[arg(value_name = "ARG", allow_negative_numbers = true)]
    pub arguments: Vec<String>,
    /// Take input and time from a script, with no windows, sound or waiting
    #[arg(long, value_name = "SCRIPT", requires = "file", conflicts_with = "record")]
    pub replay: Option<PathBuf>,
    /// Save what happens as a script that replays the same run
    #[arg(long, value_name = "SCRIPT", requires = "file")]
    pub record: Option<PathBuf>,
    /// Where the TextWindow appears
    #[arg(long, value_enum, value_name = "PLACE")]
    pub text: Option<TextChoice>,
    /// Do not point out the mistakes that Small Basic hides
    #[arg(long)]
    pub no_hints: bool,
    #[command(flatten)]
    pub conditions: Conditions,
}

#[derive(Args)]
pub struct Test {
    /// Scripts, or folders to search for them
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Save what is seen in place of each `expect screen`'s picture
    #[arg(long)]
    pub update_screens: bool,
    /// Play the one script on every pupil's program, zip or folder in FOLDER
    #[arg(long, value_name = "FOLDER", value_parser = folder, conflicts_with = "update_screens")]
    pub class: Option<PathBuf>,
    /// Where the class's web page goes; its spreadsheet goes beside it [default: FOLDER-results.html]
    #[arg(long, value_name = "PAGE", requires = "class")]
    pub report: Option<PathBuf>,
    #[command(flatten)]
    pub conditions: Conditions,
}

/// The options that hold for a program however it is run.
#[derive(Args, Default, Clone, Serialize, Deserialize)]
pub struct Conditions {
    /// Fix the random numbers
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<Seed>,
    /// `classic` is about the original's pace, for games that time themselves with empty loops
    #[arg(long, value_enum, default_value_t)]
    pub speed: Speed,
    /// Stop with an error after N statements
    #[arg(long, value_name = "N")]
    pub max_steps: Option<u64>,
    /// Let the program use DIR too; may be repeated
    #[arg(long, value_name = "DIR", value_parser = folder)]
    allow_files: Vec<PathBuf>,
    /// Let the program use the network
    #[arg(long)]
    allow_network: bool,
    /// A folder of word lists for Dictionary
    #[arg(long, value_name = "DIR", value_parser = folder)]
    dictionary: Option<PathBuf>,
    /// A folder of pictures for Flickr
    #[arg(long, value_name = "DIR", value_parser = folder)]
    pictures: Option<PathBuf>,
}

#[derive(ValueEnum, Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Json,
}

#[derive(ValueEnum, Clone, Copy, PartialEq)]
pub enum TextChoice {
    Terminal,
    Window,
}

#[derive(ValueEnum, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Speed {
    Classic,
    #[default]
    Full,
}

impl Conditions {
    pub fn access(&self) -> Access {
        Access {
            folders: self.allow_files.clone(),
            network: self.allow_network,
            word_lists: self.dictionary.clone(),
            pictures: self.pictures.clone(),
        }
    }
}

fn folder(path: &str) -> Result<PathBuf, &'static str> {
    Some(PathBuf::from(path)).filter(|path| path.is_dir()).ok_or("there is no such folder")
}
