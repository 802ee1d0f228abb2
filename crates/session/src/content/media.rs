//! The built-in pictures and sounds. A program gets its own copy of each that it uses.

use std::path::Path;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use messages::Catalogue;

use crate::files::has_ending;
use crate::sound::recipes::{RECIPES, Recipe};

static PICTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../media/pictures");

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum MediaKind {
    Picture,
    Sound,
}

#[derive(Debug)]
pub struct BuiltInMedia {
    /// One lower-case word.
    pub name: &'static str,
    pub group: &'static str,
    contents: Contents,
}

#[derive(Debug)]
enum Contents {
    Png(&'static [u8]),
    Sound(Recipe),
}

impl MediaKind {
    /// Going by its ending, and counting formats that no program can use.
    pub fn of(path: &Path) -> Option<Self> {
        const PICTURES: &[&str] =
            &["png", "jpg", "jpeg", "jfif", "gif", "bmp", "ico", "tif", "tiff", "webp", "avif", "heic", "svg"];
        const SOUNDS: &[&str] = &["wav", "mp3", "m4a", "ogg", "opus", "flac", "wma", "mid", "aiff"];
        let kinds = [(Self::Picture, PICTURES), (Self::Sound, SOUNDS)];
        kinds.into_iter().find(|(_, endings)| has_ending(path, endings)).map(|(kind, _)| kind)
    }
}

impl BuiltInMedia {
    /// The pictures and then the sounds, with each group together.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<BuiltInMedia>> = LazyLock::new(|| {
            let pictures = PICTURES.dirs().flat_map(Dir::files).filter_map(|file| {
                let (group, name) = (file.path().parent()?.to_str()?, file.path().file_name()?.to_str()?);
                Some(BuiltInMedia { name: name.strip_suffix(".png")?, group, contents: Contents::Png(file.contents()) })
            });
            let sounds = RECIPES.iter().flat_map(|&(group, recipes)| {
                recipes.iter().map(move |&(name, recipe)| BuiltInMedia {
                    name,
                    group,
                    contents: Contents::Sound(recipe),
                })
            });
            pictures.chain(sounds).collect()
        });
        &ALL
    }

    /// Finds one by its file's name, in any letter case.
    pub fn find(file_name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|media| media.file_name().eq_ignore_ascii_case(file_name))
    }

    /// Those whose files' names stand in `text`, which may be code or prose.
    pub fn named_in(text: &str) -> impl Iterator<Item = &'static Self> {
        let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '.');
        words.filter(|word| MediaKind::of(Path::new(word)).is_some()).filter_map(Self::find)
    }

    pub fn kind(&self) -> MediaKind {
        match self.contents {
            Contents::Png(_) => MediaKind::Picture,
            Contents::Sound(_) => MediaKind::Sound,
        }
    }

    pub fn file_name(&self) -> String {
        format!("{}.{}", self.name, if self.kind() == MediaKind::Picture { "png" } else { "wav" })
    }

    /// What a child who speaks this language calls it.
    pub fn search_words(&self, catalogue: &Catalogue) -> String {
        catalogue.help(&format!("shelf-{}", self.name), self.name)
    }

    /// A sound is synthesized anew each time.
    pub fn bytes(&self) -> Vec<u8> {
        match self.contents {
            Contents::Png(bytes) => bytes.to_vec(),
            Contents::Sound(recipe) => recipe().to_wav(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::sound::SoundFile;

    fn of_kind(kind: MediaKind) -> impl Iterator<Item = &'static BuiltInMedia> {
        BuiltInMedia::all().iter().filter(move |media| media.kind() == kind)
    }

    #[test]
    fn every_picture_can_be_read_and_no_two_files_share_a_name() {
        let names: BTreeSet<_> = BuiltInMedia::all().iter().map(BuiltInMedia::file_name).collect();
        assert_eq!(names.len(), BuiltInMedia::all().len());
        for picture in of_kind(MediaKind::Picture) {
            assert!(paint::codec::decode(&picture.bytes(), 624 * 441).is_ok(), "{}", picture.name);
        }
    }

    #[test]
    fn a_sound_has_the_same_bytes_on_every_system() {
        let bytes = BuiltInMedia::find("Woof.WAV").unwrap().bytes();
        let checksum = bytes.iter().fold(0_u32, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
        expect_test::expect!["443469601"].assert_eq(&checksum.to_string());
    }

    #[test]
    fn every_sound_is_short_as_loud_as_the_others_and_neither_clips_nor_clicks() {
        assert!(of_kind(MediaKind::Sound).count() >= 20);
        for sound in of_kind(MediaKind::Sound) {
            let (name, file) = (sound.name, sound.bytes());
            assert!((100..2000).contains(&SoundFile::new(&file).unwrap().length.as_millis()), "{name}");
            let samples: Vec<_> = file[44..].as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
            let peak = |samples: &[i16]| samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap();
            assert!(peak(&samples) < 30_000, "{name}");
            assert!(peak(&samples[..2]) < 500 && peak(&samples[samples.len() - 4..]) < 500, "{name}");
            // Taking away a running mean leaves out the low tones, which count for less.
            let heard = samples.iter().scan(0.0, |mean, &sample| {
                *mean += (f64::from(sample) - *mean) * 0.11;
                Some(libm::pow(f64::from(sample) - *mean, 2.0) / 2205.0)
            });
            let heard: Vec<f64> = heard.collect();
            let loudness =
                heard.windows(2205).step_by(200).map(|stretch| stretch.iter().sum()).fold(0.0, f64::max).sqrt();
            assert!((3_000.0..6_000.0).contains(&loudness), "{name}: {loudness}");
        }
    }

    #[test]
    fn translators_have_each_name() {
        let entries: BTreeSet<_> =
            BuiltInMedia::all().iter().map(|media| format!("shelf-{0} = {0}", media.name)).collect();
        let file = include_str!("../../../../languages/en/shelf.ftl");
        assert_eq!(file.lines().skip(2).map(String::from).collect::<BTreeSet<_>>(), entries);
    }
}
