//! The built-in font files.
//!
//! They are most of a download, so a build for a browser leaves them out, and is given those that it needs.
//! Text is never set in an on-demand face that [`Face::for_text`] does not name for it.

use std::collections::BTreeSet;

/// One font file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face(usize);

macro_rules! faces {
    (
        families { $($name:literal = $bytes:expr,)* }
        on_demand { $($other_name:literal = $other_bytes:expr => $characters:pat,)* }
    ) => {
        const NAMES: &[&str] = &[$($name,)* $($other_name,)*];
        const FIRST_ON_DEMAND: usize = [$($name),*].len();
        /// For each on-demand face, whether a code point calls for it.
        const CALLS: &[fn(u32) -> bool] = &[$(|code| matches!(code, $characters)),*];
        #[cfg(not(target_family = "wasm"))]
        static FILES: [&[u8]; NAMES.len()] = [
            $(include_bytes!(concat!(env!("OUT_DIR"), "/fonts/", $name)),)*
            $(include_bytes!(concat!(env!("OUT_DIR"), "/fonts/", $other_name)),)*
        ];
    };
}
include!("face_list.rs");

impl Face {
    /// It also stands in for characters that another lacks.
    pub const SANS: Self = Self(0);
    pub const MONO: Self = Self(4);
    pub const SERIF: Self = Self(8);
    pub const EMOJI: Self = Self(FIRST_ON_DEMAND + 1);
    /// Chinese, Japanese and Korean.
    pub const CJK: Self = Self(FIRST_ON_DEMAND + 2);
    pub const ARABIC: Self = Self(FIRST_ON_DEMAND + 3);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..NAMES.len()).map(Self)
    }

    /// Whether it is for emoji, symbols or a script that most programs do without. Such a face has one style.
    pub fn is_on_demand(self) -> bool {
        self.0 >= FIRST_ON_DEMAND
    }

    /// The on-demand faces that a text needs. No font is read for this.
    pub fn for_text(text: &str) -> BTreeSet<Self> {
        let mut faces = BTreeSet::new();
        faces.extend(text.chars().filter_map(Self::for_character));
        faces
    }

    /// The on-demand face that a character calls for, if any.
    pub fn for_character(character: char) -> Option<Self> {
        if character < '\u{600}' {
            return None;
        }
        CALLS.iter().position(|calls| calls(character.into())).map(|place| Self(FIRST_ON_DEMAND + place))
    }

    /// Reads the font to see whether it has a character.
    pub fn has(self, character: char) -> bool {
        let glyph = harfrust::Font::new(self.bytes(), 0).and_then(|font| font.charmap().map_unicode(character));
        glyph.is_some_and(|glyph| glyph.to_u32() != 0)
    }

    /// The face of the same family in this style.
    pub fn styled(self, bold: bool, italic: bool) -> Self {
        if self.is_on_demand() { self } else { Self(self.0 / 4 * 4 + usize::from(bold) + 2 * usize::from(italic)) }
    }

    pub fn file_name(self) -> String {
        NAMES[self.0].to_owned()
    }
}

#[cfg(not(target_family = "wasm"))]
impl Face {
    pub fn bytes(self) -> &'static [u8] {
        FILES[self.0]
    }

    /// Only a browser can be without a face.
    pub fn is_installed(self) -> bool {
        true
    }
}

#[cfg(target_family = "wasm")]
mod browser {
    use std::sync::OnceLock;
    use std::sync::atomic::{AtomicBool, Ordering};

    use super::{Face, NAMES};

    type Loader = fn(Face) -> Option<Vec<u8>>;

    static INSTALLED: [OnceLock<Vec<u8>>; NAMES.len()] = [const { OnceLock::new() }; NAMES.len()];
    static WAS_ASKED_FOR: [AtomicBool; NAMES.len()] = [const { AtomicBool::new(false) }; NAMES.len()];
    static LOADER: OnceLock<Loader> = OnceLock::new();

    impl Face {
        /// Empty until it is installed.
        pub fn bytes(self) -> &'static [u8] {
            if !self.is_installed()
                && let Some(load) = LOADER.get()
                && !WAS_ASKED_FOR[self.0].swap(true, Ordering::Relaxed)
                && let Some(bytes) = load(self)
            {
                self.install(bytes);
            }
            INSTALLED[self.0].get().map_or(&[], Vec::as_slice)
        }

        pub fn is_installed(self) -> bool {
            INSTALLED[self.0].get().is_some()
        }

        pub fn install(self, bytes: Vec<u8>) {
            INSTALLED[self.0].get_or_init(|| bytes);
        }

        /// Says how to get a face that is wanted and not installed. It is asked once for each face, and may
        /// leave [`Self::install`] for later.
        pub fn set_loader(load: Loader) {
            LOADER.get_or_init(|| load);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(text: &str) -> Vec<String> {
        Face::for_text(text).into_iter().map(Face::file_name).collect()
    }

    #[test]
    fn a_text_calls_only_for_the_faces_of_its_own_scripts() {
        assert_eq!(names("Grüße, Привет, שלום ♥★☺→…"), [""; 0]);
        assert_eq!(names("やま 山 산"), ["DroidSansFallback.ttf"]);
        assert_eq!(names("ที่ 🐢 कि"), ["NotoEmoji.ttf", "NotoSansDevanagari.ttf", "NotoSerifThai.otf"]);
        assert_eq!(
            ["♥\u{FE0F}", "山", "ے"].map(Face::for_text),
            [Face::EMOJI, Face::CJK, Face::ARABIC].map(|face| [face].into())
        );
    }
}
