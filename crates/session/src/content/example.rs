//! The example programs, with their pictures and sounds.

use std::io;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use messages::Catalogue;

use crate::files::FileSystem;

pub struct Example {
    pub name: &'static str,
    pub text: &'static str,
    /// The files that lie beside the program.
    files: &'static [(&'static str, &'static [u8])],
    /// The files in a folder of the program's name.
    folder: Option<Dir<'static>>,
}

macro_rules! example {
    ($name:literal $(, $file:literal)*) => {
        example!($name, &[$(($file, include_bytes!(concat!("../../../../programs/", $file)))),*], None)
    };
    ($name:literal, $files:expr, $folder:expr) => {
        Example { name: $name, text: include_str!(concat!("../../../../programs/", $name, ".sb")), files: $files, folder: $folder }
    };
}

/// In the gallery's order.
pub static EXAMPLES: &[Example] = &[
    example!("TicTacToe", "tada.wav", "beep.wav"),
    example!("TurtleArt"),
    example!("Paddle"),
    example!("Paint"),
    example!("Tune"),
    example!("Memory", &[], Some(include_dir!("$CARGO_MANIFEST_DIR/../../programs/Memory"))),
    example!("SafeCracker"),
    example!("MoonLander"),
    example!("FrogCrossing", &[], Some(include_dir!("$CARGO_MANIFEST_DIR/../../programs/FrogCrossing"))),
    example!("FallingBlocks"),
    example!("PizzaDelivery"),
    example!("Adventure"),
    example!("TicTacToeLevels", &[], Some(include_dir!("$CARGO_MANIFEST_DIR/../../programs/TicTacToeLevels"))),
    example!("WreckingBall"),
    example!("LittlePlanets"),
    example!("MonsterMaker"),
];

impl Example {
    /// Finds one by its name, file name or title, in any letter case.
    pub fn find(name: &str) -> Option<&'static Self> {
        let name = name.to_lowercase().replace(' ', "");
        let name = name.strip_suffix(".sb").unwrap_or(&name);
        EXAMPLES.iter().find(|example| example.name.eq_ignore_ascii_case(name))
    }

    pub fn file_name(&self) -> String {
        format!("{}.sb", self.name)
    }

    /// The title and the summary, from a first line of the form `' Title: summary`.
    pub fn heading(&self, catalogue: &Catalogue) -> (String, String) {
        let comment = self.text.lines().next().unwrap_or_default().trim_start_matches(['\'', ' ']);
        let (title, summary) = comment.split_once(": ").unwrap_or((self.name, comment));
        let translated = |part, english| catalogue.help(&format!("example-{}-{part}", self.name), english);
        (translated("title", title), translated("summary", summary))
    }

    /// Copies the program and its assets into `folder`. It fails rather than replace a program.
    pub fn copy_to(&self, files: &dyn FileSystem, folder: &Path) -> io::Result<PathBuf> {
        let path = folder.join(self.file_name());
        files.create_folders(folder)?;
        files.create_new(&path, &mut self.text.as_bytes())?;
        for (name, bytes) in self.files {
            files.write_if_missing(&folder.join(name), bytes)?;
        }
        for file in self.folder.iter().flat_map(Dir::files) {
            files.write_if_missing(&folder.join(self.name).join(file.path()), file.contents())?;
        }
        Ok(path)
    }
}

#[cfg(test)]
#[allow(clippy::disallowed_methods, reason = "tests read the project's files")]
mod tests {
    use super::*;
    use crate::testing::{FOLDER, folder_with, play_in};

    #[test]
    fn every_program_is_an_example() {
        let programs = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../programs")).unwrap();
        let names = programs.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let found: Vec<_> =
            names.filter(|name| name.ends_with(".sb")).map(|name| (Example::find(&name).is_some(), name)).collect();
        assert_eq!(found.len(), EXAMPLES.len(), "{found:?}");
        assert!(found.iter().all(|(is_found, _)| *is_found), "{found:?}");
    }

    #[test]
    fn translators_have_each_heading() {
        let mut file = "### The examples' titles and summaries.\n### Made from their first lines by: UPDATE_EXPECT=1 scripts/test translators\n\n".to_owned();
        for example in EXAMPLES {
            let (name, (title, summary)) = (example.name, example.heading(Catalogue::english()));
            file += &format!("example-{name}-title = {title}\nexample-{name}-summary = {summary}\n");
        }
        expect_test::expect_file![concat!(env!("CARGO_MANIFEST_DIR"), "/../../languages/en/examples.ftl")]
            .assert_eq(&file);
    }

    #[test]
    fn a_copy_starts_with_nothing_missing() {
        litdev::install();
        for example in EXAMPLES {
            let files = folder_with(&[]);
            example.copy_to(&files, Path::new(FOLDER)).unwrap();
            assert_eq!(play_in(&files, example.text, "wait 10").messages(), "", "{}", example.name);
        }
    }
}
