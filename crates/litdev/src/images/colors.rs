//! Colors as `LDImage` reads and writes them: always with alpha, and not multiplied by it.

use engine::value::Value;
use engine::world::color::Color;
use image::Rgba;
use paint::Pixel;

use crate::errors::{fail, quoted};
use crate::library::Context;

pub const CLEAR: Rgba<u8> = Rgba([0; 4]);

/// A name, a code, `r,g,b`, `a,r,g,b`, or the empty text for clear. Anything else is reported.
pub fn read(cx: &mut Context, color: &Value) -> Option<Rgba<u8>> {
    let known = color.with_units(parse).ok().flatten();
    known.or_else(|| fail(cx, format_args!("\"{}\" is not a color.", quoted(color))))
}

fn parse(units: &[u16]) -> Option<Rgba<u8>> {
    from_code(units).or_else(|| {
        let text = String::from_utf16_lossy(units);
        match text.trim() {
            "" => Some(CLEAR),
            code if code.starts_with('#') => from_code(&Vec::from_iter(code.encode_utf16())),
            list if list.contains(',') => from_list(list),
            name => Color::parse(name).map(|color| Rgba([color.red, color.green, color.blue, color.alpha])),
        }
    })
}

/// Six digits are opaque. Any other count is one number, so `#RGB` is not doubled.
fn from_code(units: &[u16]) -> Option<Rgba<u8>> {
    let digits = units.strip_prefix(&[u16::from(b'#')]).filter(|digits| (1..=8).contains(&digits.len()))?;
    let digit = |unit: u16| char::from(u8::try_from(unit).ok()?).to_digit(16);
    let number = digits.iter().try_fold(0u32, |number, &unit| Some((number << 4) | digit(unit)?))?;
    let [alpha, red, green, blue] = number.to_be_bytes();
    Some(Rgba([red, green, blue, if digits.len() == 6 { 255 } else { alpha }]))
}

fn from_list(list: &str) -> Option<Rgba<u8>> {
    let levels: Vec<u8> = list.split(',').map(|level| level.trim().parse().ok()).collect::<Option<_>>()?;
    match levels[..] {
        [red, green, blue] => Some(Rgba([red, green, blue, 255])),
        [alpha, red, green, blue] => Some(Rgba([red, green, blue, alpha])),
        _ => None,
    }
}

/// As `#AARRGGBB`.
pub fn code(Rgba([red, green, blue, alpha]): Rgba<u8>) -> Value {
    let number = u32::from_be_bytes([alpha, red, green, blue]);
    let units: [u16; 9] = std::array::from_fn(|place| match place {
        0 => u16::from(b'#'),
        _ => u16::from(b"0123456789ABCDEF"[((number >> (32 - 4 * place)) & 15) as usize]),
    });
    Value::from_units(&units)
}

/// The nearest color that is painted as this pixel.
pub fn unmultiplied(pixel: Pixel) -> Rgba<u8> {
    match pixel.channels() {
        [.., 0] => CLEAR,
        channels @ [.., 255] => Rgba(channels),
        [red, green, blue, alpha] => {
            let whole = u32::from(alpha);
            let divide = |level: u8| ((u32::from(level) * 255 + whole / 2) / whole).min(255) as u8;
            Rgba([divide(red), divide(green), divide(blue), alpha])
        }
    }
}
