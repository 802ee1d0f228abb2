//! Turns the letters of Windows' picture fonts into Unicode symbols that the built-in fonts have.

/// A font that shows a small picture for each letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum SymbolFont {
    Webdings,
    Wingdings,
    Wingdings2,
    Wingdings3,
}

/// Stands in for pictures that have nothing like them, so that a game's pieces are still seen.
const UNKNOWN: char = '◆';

impl SymbolFont {
    pub fn translate(self, character: char) -> char {
        // These fonts also answer to the same codes in Unicode's private area.
        let code = match u32::from(character) {
            code @ (0x21..=0xFF | 0xF020..=0xF0FF) => code & 0xFF,
            _ => return character,
        };
        let found = self
            .runs()
            .iter()
            .find_map(|&(first, symbols)| symbols.chars().nth(code.checked_sub(first.into())? as usize));
        found.unwrap_or(if code == 0x20 { ' ' } else { UNKNOWN })
    }

    /// Each run is a code, and the symbols for that code and those after it.
    fn runs(self) -> &'static [(u8, &'static str)] {
        match self {
            Self::Webdings => &[
                (b'!', "✳❊⊘∞♛✪∞❝❞"),
                (b'0', "▁□❐◀▶▲▼«»⇤⇥‖■●"),
                (b'@', "⚒⚒⌂⌂⌂☼⚙⌂⌂☀☀☰⚲▲◉♪♣▲⊞◎⚓♪⊘▶◀♥❀☁☁❮❯"),
                (b'`', "⇄✔⚙□♜✉⚙■✚ℹ✈✦✈✦●⚓⚙↻✕?"),
                (b'x', "⊘⊖⊘❮│❯⚡"),
                (0x80, "♂♀♂♀☺☻"),
                (0x9A, "✉✉"),
                (0xAB, "★"),
                (0xAF, "♫"),
                (0xD5, "☀☁☁☁☁❄☂☂⚡☁☁☾"),
                (0xFC, "◐◑◒"),
            ],
            Self::Wingdings => &[
                (b'!', "✏✂✁∞♢▤⚘☎✆✉✉✉✉✉✉"),
                (b'0', "▭▱▯▤▤▥⋈⌨◔◉▣▭▣▣✇✍"),
                (b'@', "✍✌☝☝☟☜☞☝☟☝☺⚇☹✹☠⚐⚑✈☼◆❄✝✞✝✠✡☪☯☸☸♈♉"),
                (b'`', "♊♋♌♍♎♏♐♑♒♓&&●❍■□□❑❒♦⧫◆❖◆☒⌂⌘❀✿❝❞"),
                (0x80, "○①②③④⑤⑥⑦⑧⑨⑩●❶❷❸❹❺❻❼❽❾❿"),
                (0x9E, "·•▪○○◯◉◎❍▪◻▲✦★✶✴✹✵⊕⊕✧⌑?✪✰"),
                (0xB7, "◷◷◷◶◶◶◵◵◵◴◴◴↲↳↰↱↰↱↲↳"),
                (0xD5, "⌫⌦◀➢▲▼◀➲▲▼←→↑↓↖↗↙↘⬅➔⬆⬇⬉⬈⬋⬊⇦⇨⇧⇩⬄⇳⬁⬀⬃⬂▭▫✗✓☒☑⊞"),
            ],
            Self::Wingdings2 => &[
                (b'!', "✎✒✎✎✄✂☎✆"),
                (b'O', "✗✓☒☑☒☒⊗⊗⊘⊘"),
                (b'i', "○①②③④⑤⑥⑦⑧⑨⑩●❶❷❸❹❺❻❼❽❾❿"),
                (0x95, "•●●●○○○◉◉▪■■■□□□□"),
                (0xE8, "✦✦★★✶✶✴✴✹✹"),
            ],
            Self::Wingdings3 => {
                &[(b'!', "←→↑↓↖↗↙↘⇤⇥"), (b'1', "↔↕⇠⇢⇡⇣↯↲↳↰↱"), (b'P', "↻↺"), (b'f', "←→↑↓↖↗↙↘↔↕▲▼△▽◀▶◁▷◣◢◤◥◂▸▴▾")]
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::SymbolFont::*;
    use super::*;

    #[test]
    fn the_built_in_font_has_every_symbol() {
        let face = crate::Typeface::named("Webdings").face(true, true);
        let missing: String = [Webdings, Wingdings, Wingdings2, Wingdings3]
            .into_iter()
            .flat_map(|font| (' '..='ÿ').map(move |letter| font.translate(letter)))
            .filter(|&symbol| !face.has(symbol))
            .collect();
        assert_eq!(missing, "");
    }

    #[test]
    fn well_known_letters_become_their_pictures() {
        let translate =
            |font: SymbolFont, text: &str| -> String { text.chars().map(|letter| font.translate(letter)).collect() };
        assert_eq!(translate(Wingdings, "JLN Qlnüûþ«èï\u{F04A}"), "☺☹☠ ✈●■✓✗☑★➔⇦☺");
        assert_eq!(translate(Webdings, "34;<=Yanrs~"), "◀▶‖■●♥✔●✕?⚡");
        assert_eq!(translate(Wingdings3, "pqtu"), "▲▼◀▶");
    }
}
