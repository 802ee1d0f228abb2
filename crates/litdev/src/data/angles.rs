//! Trigonometry in degrees. Where a number becomes a double shows in the last digit, so the order of steps matters.

use std::f64::consts::PI;

use engine::value::{Number, NumberError, Value};

use crate::arrays;
use crate::library::Fault;
use crate::numbers::double_text;

/// Multiplies by 0.0174532925199433 in decimal, so a right angle is slightly off.
pub fn radians(degrees: Number) -> f64 {
    let factor = Number::new(174_532_925_199_433, 16, false);
    factor.and_then(|factor| degrees.times(factor)).unwrap_or_default().to_double()
}

pub fn degrees(radians: f64) -> f64 {
    radians / (PI / 180.0)
}

/// The array of x and y.
pub fn cartesian([x, y]: [Number; 2], distance: Number, angle: Number) -> Result<Value, Fault> {
    let along = |start: Number, share: f64| -> Result<f64, NumberError> {
        let end = distance.times(Number::from_double(share)?).and_then(|step| start.plus(step));
        end.map(Number::to_double).ok_or(NumberError::TooLarge)
    };
    let angle = radians(angle);
    Ok(arrays::of_doubles([along(x, libm::cos(angle))?, along(y, libm::sin(angle))?])?)
}

/// The distance, and an angle above 0 and at most 360.
pub fn radial([x1, y1]: [Number; 2], [x2, y2]: [Number; 2]) -> Result<[f64; 2], NumberError> {
    let step = |from: Number, to: Number| to.minus(from).map(Number::to_double).ok_or(NumberError::TooLarge);
    let (dx, dy) = (step(x1, x2)?, step(y1, y2)?);
    let rounded = |double: f64| Number::from_double(double).map(Number::to_double);
    let mut angle = match (dx == 0.0, dy < 0.0) {
        (true, true) => 270.0,
        (true, false) => 90.0,
        (false, _) => rounded(degrees(libm::atan(rounded(dy / dx)?)))?,
    };
    if dx < 0.0 {
        angle += 180.0;
    }
    if angle < 360.0 {
        angle += 360.0;
    }
    if angle > 360.0 {
        angle -= 360.0;
    }
    Ok([(dx * dx + dy * dy).sqrt(), angle])
}

pub fn rotate(center: [Number; 2], point: [Number; 2], turn: Number) -> Result<Value, Fault> {
    let [distance, angle] = radial(center, point)?.map(|double| Value::from(double_text(double)).number_or_zero());
    cartesian(center, distance, angle.plus(turn).ok_or(NumberError::TooLarge)?)
}
