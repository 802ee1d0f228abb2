//! The commands and options. Each one is a promise to the scripts that use it.

use std::any::Any;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use messages::Catalogue;
use session::files::failure;
use session::load::Conditions;
use session::replay::Seed;
use session::sandbox::Access;
use syntax::{Message, message};

/// How `test --class` starts the process for one pupil. Not for use by hand.
pub const MARK_ONE_PUPIL: &str = "check-one-pupil";

pub enum Invocation {
    Run(RunOptions),
    Check { files: Vec<PathBuf>, as_json: bool },
    Test(TestOptions),
    Format { files: Vec<PathBuf>, only_check: bool },
    Extract(ExtractOptions),
    Share { file: PathBuf, page: Option<PathBuf>, conditions: Conditions },
    MarkOnePupil(PathBuf),
    Associate,
    Open(PathBuf),
    Studio { file: Option<PathBuf>, conditions: Conditions },
    ListExamples,
    CopyExample { name: String, folder: PathBuf },
    ListLanguages,
    CopyLanguage { code: String, folder: PathBuf },
}

#[derive(Default)]
pub struct RunOptions {
    pub file: PathBuf,
    pub arguments: Vec<String>,
    pub replay: Option<PathBuf>,
    pub record: Option<PathBuf>,
    /// Whether the TextWindow has a window of its own, if the user has said.
    pub has_text_window: Option<bool>,
    pub no_hints: bool,
    pub conditions: Conditions,
}

pub struct TestOptions {
    pub paths: Vec<PathBuf>,
    pub update_screens: bool,
    pub class: Option<PathBuf>,
    pub report: Option<PathBuf>,
    pub conditions: Conditions,
}

pub struct ExtractOptions {
    pub chapter: PathBuf,
    pub listing: Option<NonZeroUsize>,
}

pub fn parse(catalogue: &Catalogue, words: &[OsString]) -> Result<Invocation, clap::Error> {
    // Wording the help would read the catalogue, which most runs never need.
    let matches = command(&|_| String::new()).try_get_matches_from(words);
    let matches = matches.or_else(|_| command(&|message| catalogue.word(&message)).try_get_matches_from(words))?;
    Ok(invocation(&matches))
}

fn invocation(matches: &ArgMatches) -> Invocation {
    let Some((name, matches)) = matches.subcommand() else {
        return match one(matches, "file") {
            Some(file) => Invocation::Run(RunOptions {
                file,
                arguments: many(matches, "arguments"),
                replay: one(matches, "replay"),
                record: one(matches, "record"),
                has_text_window: one::<String>(matches, "text").map(|place| place == "window"),
                no_hints: matches.get_flag("no-hints"),
                conditions: conditions(matches),
            }),
            None => Invocation::Studio { file: None, conditions: conditions(matches) },
        };
    };
    let path = |id| one::<PathBuf>(matches, id);
    match name {
        "check" => Invocation::Check { files: many(matches, "files"), as_json: is(matches, "format", "json") },
        "test" => Invocation::Test(TestOptions {
            paths: many(matches, "paths"),
            update_screens: matches.get_flag("update-screens"),
            class: path("class"),
            report: path("report"),
            conditions: conditions(matches),
        }),
        "format" => Invocation::Format { files: many(matches, "files"), only_check: matches.get_flag("check") },
        "extract" => Invocation::Extract(ExtractOptions {
            chapter: path("chapter").unwrap_or_default(),
            listing: one(matches, "listing"),
        }),
        "share" => Invocation::Share {
            file: path("file").unwrap_or_default(),
            page: path("output"),
            conditions: play_conditions(matches),
        },
        MARK_ONE_PUPIL => Invocation::MarkOnePupil(path("scratch").unwrap_or_default()),
        "associate" => Invocation::Associate,
        "open" => {
            path("file").map_or(Invocation::Studio { file: None, conditions: Conditions::default() }, Invocation::Open)
        }
        "examples" => match one(matches, "name") {
            Some(name) => Invocation::CopyExample { name, folder: path("folder").unwrap_or_else(|| ".".into()) },
            None => Invocation::ListExamples,
        },
        "languages" => match one(matches, "code") {
            Some(code) => Invocation::CopyLanguage { code, folder: path("folder").unwrap_or_else(|| ".".into()) },
            None => Invocation::ListLanguages,
        },
        _ => Invocation::Studio { file: path("file"), conditions: conditions(matches) },
    }
}

fn play_conditions(matches: &ArgMatches) -> Conditions {
    let seed = one(matches, "seed").map(|Seed(seed)| seed);
    let compat = one::<String>(matches, "compat").and_then(|version| version.parse().ok());
    Conditions { seed, is_classic: is(matches, "speed", "classic"), compat, ..Conditions::default() }
}

fn conditions(matches: &ArgMatches) -> Conditions {
    Conditions {
        max_steps: one(matches, "max-steps"),
        access: Access {
            folders: many(matches, "allow-files"),
            network: matches.get_flag("allow-network"),
            word_lists: one(matches, "dictionary"),
            pictures: one(matches, "pictures"),
            ..Access::default()
        },
        ..play_conditions(matches)
    }
}

fn one<Value: Any + Clone + Send + Sync>(matches: &ArgMatches, id: &str) -> Option<Value> {
    matches.get_one(id).cloned()
}

fn many<Value: Any + Clone + Send + Sync>(matches: &ArgMatches, id: &str) -> Vec<Value> {
    matches.get_many(id).into_iter().flatten().cloned().collect()
}

fn is(matches: &ArgMatches, id: &str, choice: &str) -> bool {
    matches.get_one::<String>(id).is_some_and(|chosen| chosen == choice)
}

/// The whole command line, with its help put into words by `word`.
pub fn command(word: &dyn Fn(Message) -> String) -> Command {
    let grammar = Grammar { word };
    let version = grammar
        .flag("version", message!("help-version"))
        .short('V')
        .action(ArgAction::Version)
        .display_order(usize::MAX);
    let run = [
        grammar.path("file", "FILE").help(word(message!("help-file"))),
        grammar
            .positional("arguments", "ARG")
            .num_args(1..)
            .action(ArgAction::Append)
            .allow_negative_numbers(true)
            .help(word(message!("help-arguments"))),
        grammar.path_option("replay", "SCRIPT", message!("help-replay")).requires("file").conflicts_with("record"),
        grammar.path_option("record", "SCRIPT", message!("help-record")).requires("file"),
        grammar.option("text", "PLACE", message!("help-text")).value_parser(["terminal", "window"]),
        grammar.flag("no-hints", message!("help-no-hints")),
    ];
    grammar
        .command("sbrun", message!("help-sbrun"), run.into_iter().chain(grammar.conditions()))
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true)
        .arg(version)
        .args_conflicts_with_subcommands(true)
        .disable_help_subcommand(true)
        .subcommand_help_heading(word(message!("help-commands-heading")))
        .subcommands(grammar.subcommands())
}

/// Makes the parts of the command line so that clap adds no English of its own to them.
struct Grammar<'a> {
    word: &'a dyn Fn(Message) -> String,
}

impl Grammar<'_> {
    fn subcommands(&self) -> [Command; 11] {
        let word = self.word;
        let paths = |id, name| self.path(id, name).required(true).num_args(1..).action(ArgAction::Append);
        let format = self.option("format", "FORMAT", message!("help-check-format")).value_parser(["text", "json"]);
        let only_check = self.flag("check", message!("help-format-check"));
        let test = [
            paths("paths", "PATH").help(word(message!("help-test-paths"))),
            self.flag("update-screens", message!("help-update-screens")),
            self.path_option("class", "FOLDER", message!("help-class")).conflicts_with("update-screens"),
            self.path_option("report", "PAGE", message!("help-report")).requires("class"),
        ];
        let studio = [self.path("file", "FILE").help(word(message!("help-studio-file")))];
        let share = [
            self.path("file", "FILE").required(true),
            self.path_option("output", "PAGE", message!("help-share-output")).short('o'),
        ];
        let extract = [
            self.path("chapter", "CHAPTER").required(true),
            self.option("listing", "N", message!("help-listing")).value_parser(value_parser!(NonZeroUsize)),
        ];
        let examples = [
            self.positional("name", "NAME"),
            self.path("folder", "FOLDER").help(word(message!("help-examples-folder"))),
        ];
        let languages = [
            self.positional("code", "CODE"),
            self.path("folder", "FOLDER").help(word(message!("help-languages-folder"))),
        ];
        [
            self.command("check", message!("help-check"), [paths("files", "FILE"), format]),
            self.command("test", message!("help-test"), test.into_iter().chain(self.conditions())),
            self.command("format", message!("help-format"), [paths("files", "FILE"), only_check]),
            self.command("extract", message!("help-extract"), extract),
            self.command("share", message!("help-share"), share.into_iter().chain(self.play_conditions())),
            Command::new(MARK_ONE_PUPIL).hide(true).arg(self.path("scratch", "SCRATCH").required(true)),
            self.command("associate", message!("help-associate"), []),
            self.command("open", message!("help-open"), [self.path("file", "FILE")]),
            self.command("studio", message!("help-studio"), studio.into_iter().chain(self.conditions())),
            self.command("examples", message!("help-examples"), examples),
            self.command("languages", message!("help-languages"), languages),
        ]
    }

    /// Those of the conditions that a shared page keeps too.
    fn play_conditions(&self) -> [Arg; 3] {
        [
            self.option("seed", "N", message!("help-seed"))
                .value_parser(value_parser!(Seed))
                .allow_negative_numbers(true),
            self.option("speed", "SPEED", message!("help-speed")).value_parser(["classic", "full"]),
            self.option("compat", "VERSION", message!("help-compat")).value_parser(["1.0", "1.2"]),
        ]
    }

    /// The options that hold for a program however it is run.
    fn conditions(&self) -> impl Iterator<Item = Arg> {
        self.play_conditions().into_iter().chain([
            self.option("max-steps", "N", message!("help-max-steps")).value_parser(value_parser!(u64)),
            self.folder_option("allow-files", "DIR", message!("help-allow-files")).action(ArgAction::Append),
            self.flag("allow-network", message!("help-allow-network")),
            self.folder_option("dictionary", "DIR", message!("help-dictionary")),
            self.folder_option("pictures", "DIR", message!("help-pictures")),
        ])
    }

    fn command(&self, name: &'static str, about: Message, arguments: impl IntoIterator<Item = Arg>) -> Command {
        let command = Command::new(name).about((self.word)(about));
        let (style, usage) = (*command.get_styles().get_usage(), (self.word)(message!("help-usage-heading")));
        command
            .help_template(format!("{{about-with-newline}}\n{style}{usage}{style:#} {{usage}}\n\n{{all-args}}"))
            .args(arguments.into_iter().zip(0..).map(|(argument, place)| argument.display_order(place)))
            // It has been taken out by now, unless its value is missing.
            .arg(self.option("language", "CODE", message!("help-language")).display_order(usize::MAX - 2))
            .disable_help_flag(true)
            .arg(
                self.flag("help", message!("help-help"))
                    .short('h')
                    .action(ArgAction::Help)
                    .display_order(usize::MAX - 1),
            )
    }

    fn positional(&self, id: &'static str, name: &'static str) -> Arg {
        Arg::new(id).value_name(name).help_heading((self.word)(message!("help-arguments-heading")))
    }

    fn path(&self, id: &'static str, name: &'static str) -> Arg {
        self.positional(id, name).value_parser(value_parser!(PathBuf))
    }

    fn named(&self, id: &'static str, help: Message) -> Arg {
        Arg::new(id).long(id).help((self.word)(help)).help_heading((self.word)(message!("help-options-heading")))
    }

    fn flag(&self, id: &'static str, help: Message) -> Arg {
        self.named(id, help).action(ArgAction::SetTrue)
    }

    fn option(&self, id: &'static str, name: &'static str, help: Message) -> Arg {
        self.named(id, help).value_name(name).hide_possible_values(true)
    }

    fn path_option(&self, id: &'static str, name: &'static str, help: Message) -> Arg {
        self.option(id, name, help).value_parser(value_parser!(PathBuf))
    }

    fn folder_option(&self, id: &'static str, name: &'static str, help: Message) -> Arg {
        let missing = || failure(std::io::ErrorKind::NotFound, message!("cause-no-folder"));
        let folder = move |path: PathBuf| if path.is_dir() { Ok(path) } else { Err(missing()) };
        self.option(id, name, help).value_parser(PathBufValueParser::new().try_map(folder))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_grammar_is_consistent() {
        super::command(&|message| message.id.to_owned()).debug_assert();
    }
}
