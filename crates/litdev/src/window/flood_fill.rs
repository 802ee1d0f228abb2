//! Fills a patch of like pixels, a run of a row at a time.

use paint::{Area, Canvas, Pixel};

/// `tolerance` is a percentage. Pixels that already have the color are a barrier, so none is visited twice.
pub fn flood_fill(canvas: &mut Canvas, x: i32, y: i32, color: Pixel, tolerance: f64) {
    let (area, first) = (canvas.area(), canvas.pixel(x, y));
    let is_open = |canvas: &Canvas, x: i32, y: i32| {
        let pixel = canvas.pixel(x, y);
        area.contains(x, y) && pixel != color && (pixel == first || difference(pixel, first) <= 2.55 * tolerance)
    };
    let mut seeds = vec![(x, y)];
    while let Some((x, y)) = seeds.pop() {
        let Some(left) = (area.left..=x).rev().take_while(|&x| is_open(canvas, x, y)).last() else { continue };
        let right = (x..area.right).find(|&x| !is_open(canvas, x, y)).unwrap_or(area.right);
        canvas.replace(Area { left, top: y, right, bottom: y + 1 }, color);
        for y in [y - 1, y + 1] {
            let mut was_open = false;
            for x in left..right {
                if !std::mem::replace(&mut was_open, is_open(canvas, x, y)) && was_open {
                    seeds.push((x, y));
                }
            }
        }
    }
}

/// The root mean square. Alpha counts only if it differs.
fn difference(one: Pixel, other: Pixel) -> f64 {
    let pairs = one.channels().into_iter().zip(other.channels());
    let sum: u32 = pairs.map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum();
    (f64::from(sum) / if one.alpha() == other.alpha() { 3.0 } else { 4.0 }).sqrt()
}
