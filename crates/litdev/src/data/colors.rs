//! `LDColours`: mixing colors and taking them apart.

use engine::value::Value;
use engine::world::color::Color;

use super::hsl;
use crate::errors::{ErrorKind, known_color, quoted, report_as};
use crate::library::{Context, object};

pub fn code_with_alpha(Color { red, green, blue, alpha }: Color) -> Value {
    format!("#{alpha:02X}{red:02X}{green:02X}{blue:02X}").into()
}

/// The original asks for each channel in turn, so a bad color is three errors.
fn to_hsl(cx: &mut Context, color: &Value) -> [f64; 3] {
    let Some(Color { red, green, blue, .. }) = color.with_units(Color::read).ok().flatten() else {
        for member in ["LDColours.GetRed", "LDColours.GetGreen", "LDColours.GetBlue"] {
            report_as(cx, member, ErrorKind::General, format_args!("\"{}\" is not a color.", quoted(color)));
        }
        return [0.0; 3];
    };
    hsl::from_rgb([red, green, blue])
}

/// Mixes colors, takes them apart, and knows the code of every color that has a name.
#[object]
impl LDColours {
    /// Makes a color from its place in the rainbow, how strong it is and how light it is.
    ///
    /// ~~~smallbasic
    /// For hue = 0 To 359
    ///   GraphicsWindow.PenColor = LDColours.HSLtoRGB(hue, 1, 0.5)
    ///   GraphicsWindow.DrawLine(hue, 0, hue, 100)
    /// EndFor
    /// ~~~
    #[method(HSLtoRGB)]
    fn hsl_to_rgb(
        /// The hue, from 0 to 359: 0 is red, 120 is green and 240 is blue.
        hue: f64,
        /// From 0 for gray to 1 for the strongest color.
        saturation: f64,
        /// From 0 for black to 1 for white. The color is brightest at 0.5.
        lightness: f64,
    ) -> Value {
        let [red, green, blue] = hsl::to_rgb([hue, saturation, lightness]);
        Value::from(Color { red, green, blue, alpha: u8::MAX })
    }

    /// Tells you how much red is in a color, from 0 to 255.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDColours.GetRed("Orange"))
    /// ~~~
    #[method(GetRed)]
    fn red(
        cx: &mut Context,
        /// A color's name or code.
        #[takes(Color)]
        colour: &Value,
    ) -> u32 {
        known_color(cx, colour).map_or(0, |color| u32::from(color.red))
    }

    /// Tells you how much green is in a color, from 0 to 255.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDColours.GetGreen("Orange"))
    /// ~~~
    #[method(GetGreen)]
    fn green(
        cx: &mut Context,
        /// A color's name or code.
        #[takes(Color)]
        colour: &Value,
    ) -> u32 {
        known_color(cx, colour).map_or(0, |color| u32::from(color.green))
    }

    /// Tells you how much blue is in a color, from 0 to 255.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDColours.GetBlue("Violet"))
    /// ~~~
    #[method(GetBlue)]
    fn blue(
        cx: &mut Context,
        /// A color's name or code.
        #[takes(Color)]
        colour: &Value,
    ) -> u32 {
        known_color(cx, colour).map_or(0, |color| u32::from(color.blue))
    }

    /// Tells you a color's place in the rainbow, in degrees: 0 is red, 120 is green and 240 is blue.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDColours.GetHue("Yellow"))
    /// ~~~
    #[method(GetHue)]
    fn hue(
        cx: &mut Context,
        /// A color's name or code.
        #[takes(Color)]
        colour: &Value,
    ) -> f64 {
        to_hsl(cx, colour)[0]
    }

    /// Tells you how strong a color is, from 0 for gray to 1.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDColours.GetSaturation("SteelBlue"))
    /// ~~~
    #[method(GetSaturation)]
    fn saturation(
        cx: &mut Context,
        /// A color's name or code.
        #[takes(Color)]
        colour: &Value,
    ) -> f64 {
        to_hsl(cx, colour)[1]
    }

    /// Tells you how light a color is, from 0 for black to 1 for white.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDColours.GetLightness("Pink"))
    /// ~~~
    #[method(GetLightness)]
    fn lightness(
        cx: &mut Context,
        /// A color's name or code.
        #[takes(Color)]
        colour: &Value,
    ) -> f64 {
        to_hsl(cx, colour)[2]
    }

    /// Gives you a see-through version of a color.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.BrushColor = LDColours.SetOpacity("Red", 128)
    /// GraphicsWindow.FillEllipse(20, 20, 100, 100)
    /// GraphicsWindow.FillEllipse(70, 20, 100, 100)
    /// ~~~
    #[method(SetOpacity)]
    fn set_opacity(
        cx: &mut Context,
        /// A color's name or code.
        #[takes(Color)]
        colour: &Value,
        /// From 0 for invisible to 255 for solid.
        opacity: f64,
    ) -> Value {
        known_color(cx, colour)
            .map_or_else(|| colour.clone(), |color| code_with_alpha(Color { alpha: opacity as u8, ..color }))
    }
}
