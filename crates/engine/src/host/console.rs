//! What a host is told about the TextWindow, and its sixteen colors.

/// Names and `0xRRGGBB` values, in the order of the colors' numbers.
const PALETTE: [(&str, u32); 16] = [
    ("Black", 0x000000),
    ("DarkBlue", 0x000080),
    ("DarkGreen", 0x008000),
    ("DarkCyan", 0x008080),
    ("DarkRed", 0x800000),
    ("DarkMagenta", 0x800080),
    ("DarkYellow", 0x808000),
    ("Gray", 0xC0C0C0),
    ("DarkGray", 0x808080),
    ("Blue", 0x0000FF),
    ("Green", 0x00FF00),
    ("Cyan", 0x00FFFF),
    ("Red", 0xFF0000),
    ("Magenta", 0xFF00FF),
    ("Yellow", 0xFFFF00),
    ("White", 0xFFFFFF),
];

#[derive(Debug, Clone, Copy)]
pub enum ConsoleEffect<'a> {
    /// Exactly what the program wrote.
    Output(&'a str),
    /// Characters that appear at the cursor, all on one row.
    Put(&'a str, Colors),
    NewLine,
    Move {
        from: CellPosition,
        to: CellPosition,
    },
    Clear(Colors),
    Title(&'a str),
    Palette(Palette),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct CellPosition {
    pub column: usize,
    pub row: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ConsoleColor(u8);

/// The colors that a program has redefined.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Palette([Option<[u8; 3]>; PALETTE.len()]);

/// What one character is written in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Colors {
    pub foreground: ConsoleColor,
    pub background: ConsoleColor,
}

impl Default for Colors {
    fn default() -> Self {
        Self { foreground: ConsoleColor(7), background: ConsoleColor(0) }
    }
}

impl ConsoleColor {
    pub fn names() -> impl Iterator<Item = &'static str> {
        PALETTE.iter().map(|(name, _)| *name)
    }

    /// Reads a name in any letter case, or a number.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let number = Self::names().position(|name| name.eq_ignore_ascii_case(text)).or_else(|| text.parse().ok())?;
        (number < PALETTE.len()).then_some(Self(number as u8))
    }

    pub fn name(self) -> &'static str {
        PALETTE[usize::from(self.0)].0
    }

    pub fn rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = PALETTE[usize::from(self.0)].1.to_be_bytes();
        [red, green, blue]
    }

    /// Its number among a terminal's sixteen colors, where red and blue change places.
    pub fn ansi_number(self) -> u8 {
        self.0 & 0b1010 | (self.0 & 0b0001) << 2 | (self.0 & 0b0100) >> 2
    }
}

impl Palette {
    pub fn redefine(&mut self, color: ConsoleColor, rgb: [u8; 3]) {
        self.0[usize::from(color.0)] = Some(rgb);
    }

    pub fn redefined(&self, color: ConsoleColor) -> Option<[u8; 3]> {
        self.0[usize::from(color.0)]
    }

    pub fn rgb(&self, color: ConsoleColor) -> [u8; 3] {
        self.redefined(color).unwrap_or(color.rgb())
    }
}
