//! Reads and writes the part of RTF that a rich text box keeps: text, paragraphs, fonts and colors.

use std::collections::BTreeMap;
use std::rc::Rc;

use encoding_rs::{Encoding, WINDOWS_1252};
use engine::world::color::Color;
use paint::Typeface;

use super::TextStyle;

/// RTF counts sizes in halves of a point.
const HALF_POINTS_PER_PIXEL: f64 = 1.5;
/// Groups that lie deeper are read as part of the one around them.
const DEEPEST: usize = 1_000;
const SKIPPED: [&str; 12] = [
    "stylesheet",
    "info",
    "pict",
    "object",
    "header",
    "footer",
    "footnote",
    "fldinst",
    "listtable",
    "listoverridetable",
    "themedata",
    "nonshppict",
];

pub fn write<'a>(pieces: impl Iterator<Item = (&'a str, &'a TextStyle)>) -> String {
    let (mut families, mut colors, mut body) = (Table::default(), Table::default(), String::new());
    for (text, style) in pieces {
        let family = families.number(escaped(&style.family.replace(';', "")));
        let mut color =
            |Color { red, green, blue, .. }| colors.number(format!("\\red{red}\\green{green}\\blue{blue}")) + 1;
        let size = (style.font.size * HALF_POINTS_PER_PIXEL).round().max(1.0);
        body += &format!("{{\\f{family}\\fs{size}\\cf{}", color(style.foreground));
        body.extend(style.highlight.map(|highlight| format!("\\highlight{}", color(highlight))));
        body.extend([style.font.bold.then_some("\\b"), style.font.italic.then_some("\\i")].into_iter().flatten());
        body += &format!(" {}}}", escaped(text));
    }
    let families: String =
        families.0.iter().enumerate().map(|(number, name)| format!("{{\\f{number} {name};}}")).collect();
    let colors: String = colors.0.iter().map(|color| format!("{color};")).collect();
    format!("{{\\rtf1\\ansi\\ansicpg1252\\uc1{{\\fonttbl{families}}}{{\\colortbl;{colors}}}\r\n{body}\\par}}")
}

#[derive(Default)]
struct Table(Vec<String>, BTreeMap<String, usize>);

impl Table {
    fn number(&mut self, entry: String) -> usize {
        *self.1.entry(entry).or_insert_with_key(|entry| {
            self.0.push(entry.clone());
            self.0.len() - 1
        })
    }
}

fn escaped(text: &str) -> String {
    let escape = |unit: u16| match char::from_u32(unit.into()).filter(char::is_ascii) {
        Some(special @ ('\\' | '{' | '}')) => format!("\\{special}"),
        Some('\r' | '\n') => "\\par\r\n".to_owned(),
        Some('\t') => "\\tab ".to_owned(),
        Some(plain) => plain.to_string(),
        None => format!("\\u{}?", unit.cast_signed()),
    };
    text.replace("\r\n", "\n").encode_utf16().map(escape).collect()
}

/// The stretches of one style, unless it is not RTF. What the file does not say is as in `base`.
pub fn read(file: &str, base: &TextStyle) -> Option<Vec<(String, Rc<TextStyle>)>> {
    let mut rest = Some(file.trim_start()).filter(|start| start.starts_with("{\\rtf"))?;
    let mut reader = Reader {
        group: Group { style: base.clone(), place: Place::Body, fallback_length: 1, encoding: None },
        base,
        outer: Vec::new(),
        excess_depth: 0,
        encoding: WINDOWS_1252,
        families: BTreeMap::new(),
        font_number: 0,
        colors: vec![None],
        bytes: Vec::new(),
        units: Vec::new(),
        to_skip: 0,
        pieces: Vec::new(),
    };
    while let Some(next) = rest.chars().next() {
        rest = &rest[next.len_utf8()..];
        match next {
            '{' => reader.open(),
            '}' => reader.close(),
            '\\' => rest = reader.control(rest),
            '\r' | '\n' | '\0' => {}
            plain => reader.character(plain),
        }
    }
    reader.flush();
    // A paragraph ends with a mark, where our text has one only between two.
    if let Some((last, _)) = reader.pieces.last_mut() {
        last.truncate(last.strip_suffix("\r\n").unwrap_or(last).len());
    }
    Some(reader.pieces)
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Body,
    Fonts,
    Colors,
    Skipped,
}

#[derive(Clone)]
struct Group {
    style: TextStyle,
    place: Place,
    /// How many characters follow each `\u`, for readers that do not know it.
    fallback_length: i32,
    /// That of its font, if it has its own.
    encoding: Option<&'static Encoding>,
}

struct Reader<'a> {
    base: &'a TextStyle,
    group: Group,
    outer: Vec<Group>,
    excess_depth: usize,
    encoding: &'static Encoding,
    families: BTreeMap<i32, (String, Option<&'static Encoding>)>,
    /// The font whose name is being read.
    font_number: i32,
    colors: Vec<Option<Color>>,
    /// Text that is not yet a piece: first the units, then the bytes.
    units: Vec<u16>,
    bytes: Vec<u8>,
    to_skip: i32,
    pieces: Vec<(String, Rc<TextStyle>)>,
}

impl Reader<'_> {
    fn open(&mut self) {
        if self.outer.len() < DEEPEST { self.outer.push(self.group.clone()) } else { self.excess_depth += 1 }
    }

    fn close(&mut self) {
        self.flush();
        if self.excess_depth > 0 {
            self.excess_depth -= 1;
        } else if let Some(outer) = self.outer.pop() {
            self.group = outer;
        }
    }

    /// Reads what follows a backslash, and gives the rest.
    fn control<'t>(&mut self, text: &'t str) -> &'t str {
        let (word, rest) = text.split_at(text.find(|next: char| !next.is_ascii_alphabetic()).unwrap_or(text.len()));
        if word.is_empty() {
            return self.symbol(text);
        }
        let after = rest.strip_prefix('-').unwrap_or(rest).trim_start_matches(|next: char| next.is_ascii_digit());
        self.word(word, rest[..rest.len() - after.len()].parse().ok());
        after.strip_prefix(' ').unwrap_or(after)
    }

    fn symbol<'t>(&mut self, text: &'t str) -> &'t str {
        let mut rest = text.chars();
        match rest.next() {
            Some('\'') if let Some(Ok(byte)) = text.get(1..3).map(|digits| u8::from_str_radix(digits, 16)) => {
                if !self.skips() {
                    self.bytes.push(byte);
                }
                return &text[3..];
            }
            Some('*') => self.word("pict", None),
            Some('\r' | '\n') => self.word("par", None),
            Some('~') => self.character('\u{A0}'),
            Some('_') => self.character('-'),
            Some(plain @ ('\\' | '{' | '}')) => self.character(plain),
            _ => {}
        }
        rest.as_str()
    }

    fn word(&mut self, word: &str, number: Option<i32>) {
        let text = match word {
            "par" | "line" | "row" => "\r\n",
            "tab" | "cell" => "\t",
            "emdash" => "—",
            "endash" => "–",
            "bullet" => "•",
            "lquote" => "‘",
            "rquote" => "’",
            "ldblquote" => "“",
            "rdblquote" => "”",
            "u" => {
                self.decode();
                self.units.extend(number.map(|unit| unit as u16));
                self.to_skip = self.group.fallback_length;
                return;
            }
            _ => return self.setting(word, number),
        };
        self.decode();
        self.units.extend(text.encode_utf16());
    }

    fn setting(&mut self, word: &str, number: Option<i32>) {
        self.flush();
        let (value, Group { style, place, .. }) = (number.unwrap_or(1), &mut self.group);
        let color = usize::try_from(value).ok().and_then(|value| *self.colors.get(value)?);
        match (word, *place) {
            (_, Place::Skipped) => {}
            ("fonttbl", _) => *place = Place::Fonts,
            ("colortbl", _) => *place = Place::Colors,
            _ if SKIPPED.contains(&word) => *place = Place::Skipped,
            ("uc", _) => self.group.fallback_length = value,
            ("ansicpg", _) => self.encoding = code_page(value).unwrap_or(WINDOWS_1252),
            ("f", Place::Fonts) => self.font_number = value,
            ("fcharset", Place::Fonts) => self.families.entry(self.font_number).or_default().1 = character_set(value),
            ("red" | "green" | "blue", Place::Colors) if let Some(last) = self.colors.last_mut() => {
                let color = last.get_or_insert(Color::BLACK);
                *match word {
                    "red" => &mut color.red,
                    "green" => &mut color.green,
                    _ => &mut color.blue,
                } = value as u8;
            }
            ("f", _) if let Some((name, encoding)) = self.families.get(&value) => {
                let name = name.trim_end_matches(';').trim();
                (style.family, style.font.typeface) = (name.into(), Typeface::named(name));
                self.group.encoding = *encoding;
            }
            ("fs", _) => style.font.size = f64::from(value.clamp(1, 3_000)) / HALF_POINTS_PER_PIXEL,
            ("b", _) => style.font.bold = value != 0,
            ("i", _) => style.font.italic = value != 0,
            ("cf", _) => style.foreground = color.unwrap_or(Color::BLACK),
            ("highlight" | "cb" | "chcbpat", _) => style.highlight = color,
            ("plain" | "rtf", _) => {
                *style = TextStyle { foreground: Color::BLACK, ..self.base.clone() };
                (style.font.bold, style.font.italic) = (false, false);
            }
            _ => {}
        }
    }

    fn skips(&mut self) -> bool {
        let skips = self.to_skip > 0;
        self.to_skip -= i32::from(skips);
        skips
    }

    fn character(&mut self, character: char) {
        match character {
            _ if self.skips() => {}
            ';' if self.group.place == Place::Colors => self.colors.push(None),
            // The second byte of a Japanese or Chinese character may stand as itself.
            _ if character.is_ascii() => self.bytes.push(character as u8),
            _ => {
                self.decode();
                self.units.extend_from_slice(character.encode_utf16(&mut [0; 2]));
            }
        }
    }

    fn decode(&mut self) {
        let encoding = self.group.encoding.unwrap_or(self.encoding);
        self.units.extend(encoding.decode_without_bom_handling(&std::mem::take(&mut self.bytes)).0.encode_utf16());
    }

    fn flush(&mut self) {
        const LONGEST_NAME: usize = 100;
        self.decode();
        let text = String::from_utf16_lossy(&std::mem::take(&mut self.units));
        match (self.group.place, self.pieces.last_mut()) {
            _ if text.is_empty() => {}
            (Place::Body, Some((last, style))) if **style == self.group.style => *last += &text,
            (Place::Body, _) => self.pieces.push((text, Rc::new(self.group.style.clone()))),
            (Place::Fonts, _) => {
                let name = &mut self.families.entry(self.font_number).or_default().0;
                *name += &text;
                name.truncate(name.floor_char_boundary(LONGEST_NAME));
            }
            _ => {}
        }
    }
}

fn code_page(number: i32) -> Option<&'static Encoding> {
    let label = match number {
        932 => "shift_jis".to_owned(),
        936 => "gbk".to_owned(),
        950 => "big5".to_owned(),
        _ => format!("windows-{number}"),
    };
    Encoding::for_label(label.as_bytes())
}

fn character_set(number: i32) -> Option<&'static Encoding> {
    const CODE_PAGES: [(i32, i32); 11] = [
        (128, 932),
        (129, 949),
        (134, 936),
        (136, 950),
        (161, 1253),
        (162, 1254),
        (177, 1255),
        (178, 1256),
        (186, 1257),
        (204, 1251),
        (238, 1250),
    ];
    code_page(CODE_PAGES.iter().find(|(own, _)| *own == number)?.1)
}
