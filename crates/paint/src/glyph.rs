//! Reads the shape of each glyph, and remembers it and its pixels.

use std::rc::Rc;

use foldhash::HashMap;
use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathElement};
use kurbo::{Affine, BezPath, Point, Vec2};

use super::coverage::{Coverage, Rasterizer};
use super::sources::{Source, Sources};
use super::{Area, Outline};

/// Letters are placed across the page to this fraction of a pixel.
pub(super) const PHASES: i32 = 4;
/// The remembered pixels are dropped when they pass this many bytes.
const STAMP_BUDGET: usize = 4 << 20;
/// How far each side of a stroke moves to make it bold, in ems. Chinese characters have little room between rows.
const BOLDNESS: Vec2 = Vec2::new(0.02, 0.009);
/// As in DejaVu's oblique faces.
const SLANT: f64 = 0.194;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Glyph {
    pub source: Source,
    pub id: u32,
}

#[derive(Default)]
pub(super) struct Glyphs {
    rasterizer: Rasterizer,
    shapes: HashMap<Glyph, Shape>,
    /// Keyed by glyph, the bits of the em's width and height, and the phase.
    stamps: HashMap<(Glyph, [u64; 2], i32), Rc<Coverage>>,
    stamp_bytes: usize,
}

/// In ems, with its origin on the baseline and y growing downward.
#[derive(Default)]
struct Shape {
    path: BezPath,
    needs_thickening: bool,
}

impl Glyphs {
    /// The shape, smooth enough to show with an em of `size` pixels.
    pub fn outline(&mut self, sources: &Sources, glyph: Glyph, size: f64) -> Outline {
        let shape = self.shapes.entry(glyph).or_insert_with(|| Shape::load(sources, glyph).unwrap_or_default());
        let outline = Outline::from_path(&shape.path, (size.sqrt() as u32).clamp(3, 32));
        if shape.needs_thickening { outline.thickened(BOLDNESS) } else { outline }
    }

    /// The pixels of an upright glyph whose origin is `phase / PHASES` right of 0, 0.
    pub fn stamp(&mut self, sources: &Sources, glyph: Glyph, em: [f64; 2], phase: i32) -> Rc<Coverage> {
        let key = (glyph, em.map(f64::to_bits), phase);
        if let Some(stamp) = self.stamps.get(&key) {
            return stamp.clone();
        }
        if self.stamp_bytes > STAMP_BUDGET {
            self.stamps.clear();
            self.stamp_bytes = 0;
        }
        let shift = f64::from(phase) / f64::from(PHASES);
        let transform = Affine::new([em[0], 0.0, 0.0, em[1], shift, 0.0]);
        let outline = self.outline(sources, glyph, em[1]);
        let area = Area::around(outline.bounds_after(transform));
        let stamp = Rc::new(self.rasterizer.measure(&outline, transform, area, area).clone());
        self.stamp_bytes += area.width() * area.height() + size_of::<Coverage>();
        self.stamps.insert(key, stamp.clone());
        stamp
    }
}

impl Shape {
    fn load(sources: &Sources, Glyph { source, id }: Glyph) -> Option<Self> {
        let mut font = sources.font(source)?.clone();
        let has_weights = source.is_emboldened && font.axes().get_by_tag(harfrust::Tag::new(b"wght")).is_some();
        if has_weights {
            font = font.instance_builder().variations([("wght", 600.0)]).build();
        }
        let mut elements = Vec::new();
        font.outline_glyphs().get(id.into())?.draw(&DrawOptions::new(), DrawMemory::Scratch, &mut elements).ok()?;

        let (em, slant) = (f64::from(font.units_per_em().max(1)), if source.is_slanted { SLANT } else { 0.0 });
        let point = |x: f32, y: f32| Point::new((f64::from(x) + slant * f64::from(y)) / em, -f64::from(y) / em);
        let mut path = BezPath::new();
        for element in elements {
            match element {
                PathElement::MoveTo { x, y } => path.move_to(point(x, y)),
                PathElement::LineTo { x, y } => path.line_to(point(x, y)),
                PathElement::QuadTo { cx0, cy0, x, y } => path.quad_to(point(cx0, cy0), point(x, y)),
                PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                    path.curve_to(point(cx0, cy0), point(cx1, cy1), point(x, y))
                }
                PathElement::Close => path.close_path(),
            }
        }
        Some(Self { path, needs_thickening: source.is_emboldened && !has_weights })
    }
}
