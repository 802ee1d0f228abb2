//! Reads and replaces the pixels of the images in the `ImageList`.
//!
//! A picture is multiplied by alpha, which loses some of a see-through color. So an image with such colors has an exact
//! copy here. Nothing but this module replaces or removes a listed picture, which keeps the two in step.

use std::collections::BTreeMap;
use std::rc::Rc;

use engine::limits::{MAX_MEMORY, MemoryCharge};
use engine::value::Value;
use engine::world::graphics::MAX_IMAGE_PIXELS;
use image::{Rgba, RgbaImage};
use paint::{Picture, Pixel};

use super::colors::unmultiplied;
use crate::errors::fail;
use crate::library::Context;

/// An edit holds the pixels twice: as it works on them, and as the new picture.
const EDIT_BYTES_PER_PIXEL: u64 = 8;

#[derive(Clone, Default)]
struct ExactCopies(BTreeMap<Vec<u16>, Rc<ExactCopy>>);

struct ExactCopy {
    pixels: RgbaImage,
    _charge: MemoryCharge,
}

/// An image as it was when it was looked up.
#[derive(Clone)]
pub struct Image {
    pub picture: Rc<Picture>,
    pub width: u32,
    pub height: u32,
    exact: Option<Rc<ExactCopy>>,
}

impl Image {
    /// The listed image with this name.
    pub fn find(cx: &Context, name: &Value) -> Option<Self> {
        let name = name.units().ok()?;
        let picture = cx.world.graphics.images.named(&name).flatten()?;
        let exact = cx.world.extension.get::<ExactCopies>().and_then(|copies| copies.0.get(&name[..]).cloned());
        let size = picture.size();
        Some(Self { picture, width: size.width as u32, height: size.height as u32, exact })
    }

    pub fn new(cx: &Context, pixels: RgbaImage) -> Self {
        let (width, height) = pixels.dimensions();
        let painted: Vec<_> = pixels.pixels().map(|color| Pixel::from_rgba(color.0)).collect();
        let has_lost = pixels.pixels().zip(&painted).any(|(color, pixel)| *color != unmultiplied(*pixel));
        let memory = &cx.world.memory;
        let exact = has_lost.then(|| Rc::new(ExactCopy { _charge: memory.charge(pixels.as_raw().len()), pixels }));
        Self { picture: Rc::new(Picture::new(width as usize, painted).charged_to(memory)), width, height, exact }
    }

    pub fn pixel_count(&self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }

    /// The place must be inside.
    pub fn color_at(&self, x: u32, y: u32) -> Rgba<u8> {
        match &self.exact {
            Some(exact) => *exact.pixels.get_pixel(x, y),
            None => unmultiplied(self.picture.pixels()[y as usize * self.width as usize + x as usize]),
        }
    }

    /// Row by row.
    pub fn colors(&self) -> impl Iterator<Item = Rgba<u8>> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| self.color_at(x, y)))
    }

    /// A copy to work on. It is an error if there is no room for that.
    pub fn pixels(&self, cx: &mut Context) -> Option<RgbaImage> {
        let (width, height) = checked_size(cx, self.width.into(), self.height.into())?;
        cx.world.memory.add_traffic(size_of_val(self.picture.pixels()));
        Some(RgbaImage::from_fn(width, height, |x, y| self.color_at(x, y)))
    }
}

/// Lists the image under a new name. With no image the name is used up all the same.
pub fn add(cx: &mut Context, image: Option<Image>) -> String {
    let (picture, exact) = image.map_or((None, None), |image| (Some(image.picture), image.exact));
    let name = cx.world.graphics.images.add(picture, &cx.world.memory);
    if let Some(exact) = exact {
        cx.world.extension.get_mut::<ExactCopies>().0.insert(name.encode_utf16().collect(), exact);
    }
    name
}

pub fn add_pixels(cx: &mut Context, pixels: Option<RgbaImage>) -> String {
    let image = pixels.map(|pixels| Image::new(cx, pixels));
    add(cx, image)
}

/// Puts other pixels, or none, under a name that was given before.
pub fn replace(cx: &mut Context, name: &Value, pixels: Option<RgbaImage>) {
    let Ok(name) = name.units() else { return };
    let image = pixels.map(|pixels| Image::new(cx, pixels));
    let (picture, exact) = image.map_or((None, None), |image| (Some(image.picture), image.exact));
    cx.world.graphics.images.replace(&name, picture);
    let copies = &mut cx.world.extension.get_mut::<ExactCopies>().0;
    match exact {
        Some(exact) => copies.insert(name.to_vec(), exact),
        None => copies.remove(&name[..]),
    };
}

/// Changes the image with this name, if there is one.
pub fn edit(cx: &mut Context, name: &Value, change: impl FnOnce(&mut RgbaImage)) {
    if let Some(mut pixels) = Image::find(cx, name).and_then(|image| image.pixels(cx)) {
        change(&mut pixels);
        replace(cx, name, Some(pixels));
    }
}

/// The size, if an image can be made that large. Otherwise it is an error.
pub fn checked_size(cx: &mut Context, width: i64, height: i64) -> Option<(u32, u32)> {
    if width < 1 || height < 1 {
        return fail(cx, "An image must be at least 1 pixel wide and 1 pixel high.");
    }
    let count = width.saturating_mul(height) as u64;
    if count > MAX_IMAGE_PIXELS {
        return fail(cx, format_args!("An image can have at most {MAX_IMAGE_PIXELS} pixels."));
    }
    check_room(cx, count * EDIT_BYTES_PER_PIXEL)?;
    Some((width as u32, height as u32))
}

/// It is an error if this many more bytes would take the program past its memory.
pub fn check_room(cx: &mut Context, bytes: u64) -> Option<()> {
    if bytes > MAX_MEMORY.saturating_sub(cx.world.memory.bytes()) as u64 {
        return fail(cx, "There is not enough memory for an image this large.");
    }
    Some(())
}
