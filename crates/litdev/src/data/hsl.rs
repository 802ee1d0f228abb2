//! Colors as a hue in degrees, and a saturation and a lightness from 0 to 1.

pub fn from_rgb(rgb: [u8; 3]) -> [f64; 3] {
    let [red, green, blue] = rgb.map(|level| f64::from(level) / 255.0);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let (chroma, lightness) = (most - least, (most + least) / 2.0);
    if chroma == 0.0 {
        return [0.0, 0.0, lightness];
    }
    let sixths = if most == red {
        (green - blue) / chroma
    } else if most == green {
        (blue - red) / chroma + 2.0
    } else {
        (red - green) / chroma + 4.0
    };
    [(60.0 * sixths).rem_euclid(360.0), chroma / (1.0 - (2.0 * lightness - 1.0).abs()), lightness]
}

/// The hue wraps and the others are clamped. A positive multiple of 360 gives a gray, as in the original.
pub fn to_rgb([hue, saturation, lightness]: [f64; 3]) -> [u8; 3] {
    let (saturation, lightness) = (saturation.clamp(0.0, 1.0), lightness.clamp(0.0, 1.0));
    let wrapped = hue.rem_euclid(360.0);
    let sixths = if wrapped == 0.0 && hue > 0.0 { 6.0 } else { wrapped / 60.0 };
    let chroma = (1.0 - (2.0 * lightness - 1.0).abs()) * saturation;
    let middle = chroma * (1.0 - (sixths % 2.0 - 1.0).abs());
    let levels = match sixths as u8 {
        0 => [chroma, middle, 0.0],
        1 => [middle, chroma, 0.0],
        2 => [0.0, chroma, middle],
        3 => [0.0, middle, chroma],
        4 => [middle, 0.0, chroma],
        5 => [chroma, 0.0, middle],
        _ => [0.0; 3],
    };
    levels.map(|level: f64| (255.0 * (level + (lightness - chroma / 2.0)) + 0.5) as u8)
}
