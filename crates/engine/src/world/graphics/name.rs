//! The names that programs know shapes by, such as `Rectangle1`.
//!
//! A name is a kind and a count, so finding a shape needs no table of texts.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeKind {
    Rectangle,
    Ellipse,
    Triangle,
    Line,
    Image,
    Text,
    Button,
    TextBox,
    Polygon,
    Figure,
    Control,
    Graph,
    View3D,
    TurtleLine,
    Turtle,
}

/// In the order of [`ShapeKind`].
const PREFIXES: [(ShapeKind, &str); ShapeKind::COUNT] = [
    (ShapeKind::Rectangle, "Rectangle"),
    (ShapeKind::Ellipse, "Ellipse"),
    (ShapeKind::Triangle, "Triangle"),
    (ShapeKind::Line, "Line"),
    (ShapeKind::Image, "Image"),
    (ShapeKind::Text, "Text"),
    (ShapeKind::Button, "Button"),
    (ShapeKind::TextBox, "TextBox"),
    (ShapeKind::Polygon, "Polygon"),
    (ShapeKind::Figure, "Figure"),
    (ShapeKind::Control, "Control"),
    (ShapeKind::Graph, "Graph"),
    (ShapeKind::View3D, "View3D"),
    (ShapeKind::TurtleLine, "_turtleLine"),
    (ShapeKind::Turtle, "_turtle"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShapeName {
    pub kind: ShapeKind,
    /// Counts from 1. The turtle, which has no number, has 0.
    pub(super) number: u64,
}

impl ShapeKind {
    pub(super) const COUNT: usize = Self::Turtle as usize + 1;
}

impl ShapeName {
    pub(super) const TURTLE: Self = Self { kind: ShapeKind::Turtle, number: 0 };

    /// Reads a name from UTF-16 units. Letter case counts.
    pub fn parse(text: &[u16]) -> Option<Self> {
        let length = text.iter().rposition(|&unit| unit > u16::from(b'9'))? + 1;
        let mut candidates = PREFIXES.iter().filter(|(_, prefix)| prefix.len() == length);
        candidates.find_map(|&(kind, prefix)| Some(Self { kind, number: number_after(prefix, text)? }))
    }
}

impl fmt::Display for ShapeName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(PREFIXES[self.kind as usize].1)?;
        if self.number > 0 { self.number.fmt(f) } else { Ok(()) }
    }
}

/// The number that makes up all of `text` after `prefix`, or 0 if nothing follows it.
pub(super) fn number_after(prefix: &str, text: &[u16]) -> Option<u64> {
    let (start, digits) = text.split_at_checked(prefix.len())?;
    if !prefix.bytes().map(u16::from).eq(start.iter().copied()) || digits.first() == Some(&u16::from(b'0')) {
        return None;
    }
    digits.iter().try_fold(0_u64, |number, &unit| {
        let digit = unit.checked_sub(b'0'.into()).filter(|&digit| digit < 10)?;
        number.checked_mul(10)?.checked_add(digit.into())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Option<ShapeName> {
        ShapeName::parse(&text.encode_utf16().collect::<Vec<_>>())
    }

    #[test]
    fn every_name_reads_back_as_itself() {
        for (kind, _) in PREFIXES {
            let name = ShapeName { kind, number: 120 };
            assert_eq!(parse(&name.to_string()), Some(name));
        }
        assert_eq!(parse("_turtle"), Some(ShapeName::TURTLE));
    }

    #[test]
    fn only_the_exact_spelling_is_a_name() {
        for text in ["", "text1", "Text01", "Text1 ", "Text1.0", "ImageList1", "Line99999999999999999999999"] {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}
