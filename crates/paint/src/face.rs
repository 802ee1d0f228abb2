//! The built-in font files.
//!
//! They are most of a download, so a build for a browser leaves them out, and is given those that it needs.

#[cfg(target_family = "wasm")]
use std::sync::OnceLock;

/// One font file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Face(usize);

macro_rules! faces {
    ($($name:literal $family:ident::$style:ident,)*) => {
        const NAMES: [&str; 12] = [$($name),*];
        #[cfg(not(target_family = "wasm"))]
        const FILES: [fn() -> &'static [u8]; NAMES.len()] = [$(dejavu::$family::$style),*];
    };
}

// Each family's regular, bold, italic and bold italic.
faces! {
    "DejaVuSansCondensed" sans_condensed::regular,
    "DejaVuSansCondensed-Bold" sans_condensed::bold,
    "DejaVuSansCondensed-Oblique" sans_condensed::oblique,
    "DejaVuSansCondensed-BoldOblique" sans_condensed::bold_oblique,
    "DejaVuSansMono" sans_mono::regular,
    "DejaVuSansMono-Bold" sans_mono::bold,
    "DejaVuSansMono-Oblique" sans_mono::oblique,
    "DejaVuSansMono-BoldOblique" sans_mono::bold_oblique,
    "DejaVuSerif" serif::regular,
    "DejaVuSerif-Bold" serif::bold,
    "DejaVuSerif-Italic" serif::italic,
    "DejaVuSerif-BoldItalic" serif::bold_italic,
}

#[cfg(target_family = "wasm")]
static INSTALLED: [OnceLock<Vec<u8>>; NAMES.len()] = [const { OnceLock::new() }; NAMES.len()];

impl Face {
    /// It also stands in for characters that another lacks.
    pub const SANS: Self = Self(0);
    pub const MONO: Self = Self(4);
    pub const SERIF: Self = Self(8);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..NAMES.len()).map(Self)
    }

    /// The face of the same family in this style.
    pub fn styled(self, bold: bool, italic: bool) -> Self {
        Self(self.0 / 4 * 4 + usize::from(bold) + 2 * usize::from(italic))
    }

    pub fn file_name(self) -> String {
        format!("{}.ttf", NAMES[self.0])
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn bytes(self) -> &'static [u8] {
        FILES[self.0]()
    }

    /// Empty until it is installed.
    #[cfg(target_family = "wasm")]
    pub fn bytes(self) -> &'static [u8] {
        INSTALLED[self.0].get().map_or(&[], Vec::as_slice)
    }

    #[cfg(target_family = "wasm")]
    pub fn install(self, bytes: Vec<u8>) {
        INSTALLED[self.0].get_or_init(|| bytes);
    }
}
