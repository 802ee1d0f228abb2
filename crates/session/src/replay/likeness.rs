//! Compares two pictures as a teacher's eye would.
//!
//! Each spot of either must look like something that lies within two pixels of it in the other. Spots are blurred
//! first, so that a line is as dark on the border between two pixels as it is on one.

use std::array::from_fn;

use engine::machine::Machine;
use engine::render::{Renderer, TURTLE_SKIN};
use engine::world::graphics::TURTLE_SIZE;
use image::{Rgba, RgbaImage};
use paint::Area;

const REACH: i32 = 2;
/// How far a channel may be off where the other picture is flat. Half of any contrast there is added.
const TOLERANCE: i32 = 16;
/// A line may be this many times as heavy as the other, as one of two pixels is beside one of one.
const BOLDEST: f32 = 2.0;
/// The ends and corners of lines may differ in this many pixels.
const MOST_STRAY_PIXELS: usize = 8;

type Spot = [i32; 3];

/// What of a window counts. The turtle never does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layers {
    All,
    /// No text, button or text box.
    Drawing,
}

#[derive(Debug, PartialEq)]
pub enum Difference {
    Missing(i32, i32),
    /// Something that should not be there, or has another color.
    Extra(i32, i32),
}

/// A picture that goes on beyond its edges in the color of its paper.
struct Sheet<'a> {
    picture: &'a RgbaImage,
    paper: Rgba<u8>,
}

/// What the window shows. Pixels that do not count have no alpha.
pub fn sight(machine: &Machine, layers: Layers) -> RgbaImage {
    let mut graphics = machine.world().graphics.clone();
    graphics.hide_turtle();
    if layers == Layers::Drawing {
        let texts = machine.world().graphics.scene.shapes_from(0).filter(|(_, shape)| shape.figure.text().is_some());
        texts.for_each(|(id, _)| graphics.scene.remove(id));
    }
    let mut renderer = Renderer::default();
    let frame = renderer.render(&graphics, machine.now());
    let mut picture = RgbaImage::from_vec(frame.width(), frame.height(), frame.data().to_vec()).unwrap_or_default();
    if layers == Layers::Drawing {
        graphics.drawn_texts().for_each(|text| leave_out(&mut picture, text.area));
    }
    picture
}

/// For a screenshot, which shows the turtle.
pub fn leave_out_turtle(picture: &mut RgbaImage) {
    let skin = TURTLE_SKIN.channels();
    let pixels = picture.pixels().zip(0..).filter(|(pixel, _)| pixel.0 == skin);
    let spots = pixels.map(|(_, place): (_, u32)| (place % picture.width(), place / picture.width()));
    let found = spots.map(|(x, y)| Area::new(x as i32, y as i32, 1, 1)).reduce(Area::union);
    if let Some(found) = found.filter(|found| found.width().max(found.height()) as f64 <= 2.0 * TURTLE_SIZE) {
        leave_out(picture, Area::around(found.rect().inflate(TURTLE_SIZE / 2.0, TURTLE_SIZE / 2.0)));
    }
}

fn leave_out(picture: &mut RgbaImage, area: Area) {
    let area = area.intersect(Area::new(0, 0, picture.width(), picture.height()));
    area.rows().for_each(|y| area.columns().for_each(|x| picture[(x as u32, y as u32)][3] = 0));
}

/// The first place where `seen` is not like `wanted`.
pub fn compare(wanted: &RgbaImage, seen: &RgbaImage) -> Option<Difference> {
    if wanted == seen {
        return None;
    }
    let (width, height) = (wanted.width().max(seen.width()) as i32, wanted.height().max(seen.height()) as i32);
    let (wanted, seen) = (Sheet::new(wanted), Sheet::new(seen));
    let row_length = wanted.picture.width() as usize * 4;
    let is_row_same = |y: i32| {
        let [one, other] =
            [wanted.picture, seen.picture].map(|picture| picture.chunks(row_length.max(1)).nth(y as usize));
        wanted.picture.width() == seen.picture.width() && one == other
    };
    let places = (0..height).filter(|&y| !is_row_same(y)).flat_map(|y| (0..width).map(move |x| (x, y)));
    let mut differences = places.filter_map(|(x, y)| {
        let (right, found) = (wanted.pixel(x, y), seen.pixel(x, y));
        if right == found || right[3] == 0 {
            None
        } else if found[3] > 0 && found != seen.paper && !wanted.has_near(seen.spot(x, y), x, y) {
            Some(Difference::Extra(x, y))
        } else {
            // Text may stand anywhere, but it makes up for nothing that is missing.
            (!seen.has_near(wanted.spot(x, y), x, y) && (found[3] > 0 || right != wanted.paper))
                .then_some(Difference::Missing(x, y))
        }
    });
    differences.nth(MOST_STRAY_PIXELS)
}

impl<'a> Sheet<'a> {
    fn new(picture: &'a RgbaImage) -> Self {
        // The color that most of a sample has, if any does.
        let (mut paper, mut lead) = (Rgba([255; 4]), 0);
        for &pixel in picture.pixels().step_by(97).filter(|pixel| pixel[3] > 0) {
            paper = if lead == 0 { pixel } else { paper };
            lead += if pixel == paper { 1 } else { -1 };
        }
        Self { picture, paper }
    }

    fn pixel(&self, x: i32, y: i32) -> Rgba<u8> {
        self.picture.get_pixel_checked(x as u32, y as u32).copied().unwrap_or(self.paper)
    }

    fn spot(&self, x: i32, y: i32) -> Spot {
        let mut sum = [0; 3];
        for place in 0..9 {
            let Rgba([red, green, blue, _]) = self.pixel(x + place % 3 - 1, y + place / 3 - 1);
            sum = [sum[0] + i32::from(red), sum[1] + i32::from(green), sum[2] + i32::from(blue)];
        }
        sum.map(|channel| channel / 9)
    }

    /// Whether `spot` lies about within the range of colors around a place, or is a bolder stroke of one of them.
    fn has_near(&self, spot: Spot, x: i32, y: i32) -> bool {
        let (mut least, mut most, mut seen) = ([255; 3], [0; 3], Vec::new());
        let offsets = || (0..=2 * REACH).map(|count| if count % 2 == 0 { count / 2 } else { -(count + 1) / 2 });
        for (across, down) in offsets().flat_map(|down| offsets().map(move |across| (across, down))) {
            let near = self.spot(x + across, y + down);
            (least, most) = (from_fn(|at| least[at].min(near[at])), from_fn(|at| most[at].max(near[at])));
            let slack = |at: usize| TOLERANCE + (most[at] - least[at]) / 2;
            if (0..3).all(|at| (least[at] - slack(at)..=most[at] + slack(at)).contains(&spot[at])) {
                return true;
            }
            seen.push(near);
        }
        seen.sort_by_key(|near| dot(minus(spot, *near), minus(spot, *near)));
        let [ink, .., paper] = seen[..] else { return false };
        let (own, wanted) = (minus(ink, paper), minus(spot, paper));
        let boldness = (dot(own, wanted) as f32 / dot(own, own).max(1) as f32).min(BOLDEST);
        (0..3).all(|at| (own[at] as f32 * boldness - wanted[at] as f32).abs() <= TOLERANCE as f32)
    }
}

fn minus(one: Spot, other: Spot) -> Spot {
    from_fn(|at| one[at] - other[at])
}

fn dot(one: Spot, other: Spot) -> i32 {
    (0..3).map(|at| one[at] * other[at]).sum()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{play, seeded};

    fn drawn(program: &str) -> RgbaImage {
        let sized = format!("GraphicsWindow.Width = 120\nGraphicsWindow.Height = 120\n{program}");
        sight(&play(&sized, "format 2\nwait idle").player.machine, Layers::Drawing)
    }

    #[test]
    fn a_shape_a_color_or_a_size_is_noticed_but_a_text_is_not() {
        let ring = "GraphicsWindow.DrawEllipse(20, 20, 60, 60)\n";
        let against_ring = |program: &str| compare(&drawn(ring), &drawn(program));
        assert!(matches!(against_ring(""), Some(Difference::Missing(..))));
        assert!(against_ring("GraphicsWindow.FontSize = 90\nGraphicsWindow.DrawText(0, 0, \"..\")").is_some());
        assert!(against_ring(&ring.replace("60, 60", "66, 66")).is_some());
        for extra in ["DrawLine(90, 10, 90, 20)", "FillEllipse(45, 45, 5, 5)", "BackgroundColor = \"Yellow\""] {
            assert!(against_ring(&format!("{ring}GraphicsWindow.{extra}")).is_some(), "{extra}");
        }
        for color in ["LightGray", "DarkBlue", "Green", "Red"] {
            assert!(against_ring(&format!("GraphicsWindow.PenColor = \"{color}\"\n{ring}")).is_some(), "{color}");
        }
        assert_eq!(against_ring(&format!("GraphicsWindow.PenWidth = 1\n{ring}")), None);
        for harmless in [ring, "GraphicsWindow.DrawText(0, 95, \"Ada\")", "Controls.AddButton(\"Go\", 0, 0)"] {
            assert_eq!(against_ring(&format!("{ring}{harmless}")), None, "{harmless}");
        }
    }

    proptest! {
        #![proptest_config(seeded(30))]

        #[test]
        fn a_line_may_shift_by_two_pixels_but_not_be_missing(
            ends in (10..40, 10..110, 70..110, 10..110), shift in (-2..=2, -2..=2), width in 1..6,
        ) {
            let line = |(across, down): (i32, i32)| drawn(&format!(
                "GraphicsWindow.PenWidth = {width}\nGraphicsWindow.DrawLine({}, {}, {}, {})",
                ends.0 + across, ends.1 + down, ends.2 + across, ends.3 + down,
            ));
            prop_assert_eq!(compare(&line((0, 0)), &line(shift)), None);
            prop_assert!(compare(&line((0, 0)), &drawn("")).is_some() && compare(&drawn(""), &line(shift)).is_some());
        }
    }
}
