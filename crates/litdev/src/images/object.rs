//! The `LDImage` object.

use std::task::Poll;

use engine::limits::Limit;
use engine::value::Value;
use image::{RgbaImage, imageops};

use super::effects::{self, luma, map_colors, map_hsl, map_levels, map_rgb, or_default};
use super::store::{self, Image};
use super::{colors, files, geometry, tables, working};
use crate::arrays::keyed;
use crate::library::{Context, Fault, object};

/// Makes and changes the images in the `ImageList`. Change an image before you draw it or make a shape from it: what is
/// already in the window stays as it was.
#[object]
impl LDImage {
    /// Makes an image of one color, and gives back its name.
    ///
    /// ~~~smallbasic
    /// tile = LDImage.NewImage(80, 40, "Orange")
    /// GraphicsWindow.DrawImage(tile, 10, 10)
    /// ~~~
    #[method(NewImage)]
    fn new_image(
        cx: &mut Context,
        /// How wide, in pixels.
        width: i32,
        /// How tall, in pixels.
        height: i32,
        /// The color of every pixel.
        #[takes(Color)]
        color: &Value,
    ) -> Option<String> {
        let size = store::checked_size(cx, width.into(), height.into());
        let pixels =
            size.and_then(|(width, height)| Some(RgbaImage::from_pixel(width, height, colors::read(cx, color)?)));
        let is_made = pixels.is_some();
        let name = store::add_pixels(cx, pixels);
        is_made.then_some(name)
    }

    /// Makes a copy of an image, and gives back its name. Changing one does not change the other.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// twin = LDImage.Copy(dog)
    /// LDImage.EffectGray(twin)
    /// GraphicsWindow.DrawImage(twin, 0, 0)
    /// ~~~
    #[method(Copy)]
    fn copy(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
    ) -> Option<String> {
        let image = Image::find(cx, image)?;
        Some(store::add(cx, Some(image)))
    }

    /// Forgets an image that you no longer need. Shapes that show it stay as they are.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// LDImage.Remove(dog)
    /// ~~~
    #[method(Remove)]
    fn remove(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
    ) {
        store::replace(cx, image, None);
    }

    /// Makes sure that an image can have see-through pixels, which in sbrun every image can. It gives "SUCCESS", or
    /// "FAILED" if there is no such image.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// TextWindow.WriteLine(LDImage.To32bitARGB(dog))
    /// ~~~
    #[method(To32bitARGB)]
    fn to_32_bit_argb(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
    ) -> &'static str {
        if Image::find(cx, image).is_some() { "SUCCESS" } else { "FAILED" }
    }

    /// Stretches or shrinks an image to a new size.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.Resize(dog, 300, 100)
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// ~~~
    #[method(Resize)]
    fn resize(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
        /// How wide, in pixels.
        width: i32,
        /// How tall, in pixels.
        height: i32,
    ) {
        geometry::resize(cx, image, width, height);
    }

    /// Keeps one rectangle of an image and throws the rest away. The rectangle must lie inside the image.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.Crop(dog, 4, 4, 20, 20)
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// ~~~
    #[method(Crop)]
    fn crop(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
        /// How far across the rectangle starts, from 0.
        x: i32,
        /// How far down the rectangle starts, from 0.
        y: i32,
        /// How wide, in pixels.
        width: i32,
        /// How tall, in pixels.
        height: i32,
    ) {
        geometry::crop(cx, image, [x, y, width, height].map(i64::from));
    }

    /// Cuts an image into equal pieces, like a jigsaw. It gives back an array of their names:
    /// `pieces[column][row]`.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// pieces = LDImage.SplitImage(dog, 2, 2)
    /// GraphicsWindow.DrawImage(pieces[2][1], 0, 0)
    /// ~~~
    #[method(SplitImage)]
    fn split_image(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage`, or a picture file.
        #[takes(Picture)]
        image_name: &Value,
        /// How many columns.
        count_x: i32,
        /// How many rows.
        count_y: i32,
    ) -> Poll<Result<Value, Fault>> {
        geometry::split(cx, image_name, count_x, count_y)
    }

    /// Saves an image in a file. The name must end in .png, .jpg, .jpeg, .bmp, .gif, .tiff or .ico. An icon can be
    /// at most 256 pixels wide and tall.
    ///
    /// ~~~smallbasic
    /// tile = LDImage.NewImage(32, 32, "Gold")
    /// LDImage.SaveAs(tile, Program.Directory + "\my-tile.png")
    /// ~~~
    #[method(SaveAs, WRITES_FILE)]
    fn save_as(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
        /// The file to make or replace.
        #[takes(Path)]
        file_name: String,
    ) -> Option<()> {
        let pixels = Image::find(cx, image)?.pixels(cx)?;
        files::save_pixels(cx, &file_name, &pixels)
    }

    /// The color of one pixel, such as "#FFFF0000". The first two digits say how solid it is. Outside the image it
    /// gives "".
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// TextWindow.WriteLine(LDImage.GetPixel(dog, 10, 10))
    /// ~~~
    #[method(GetPixel)]
    fn get_pixel(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
        /// How far across, from 0.
        x: i32,
        /// How far down, from 0.
        y: i32,
    ) -> Option<Value> {
        let image = Image::find(cx, image)?;
        let (x, y) = (u32::try_from(x).ok()?, u32::try_from(y).ok()?);
        (x < image.width && y < image.height).then(|| colors::code(image.color_at(x, y)))
    }

    /// The colors of all the pixels, as an array: `colors[x][y]`, counted from 1.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// colors = LDImage.GetImagePixels(dog)
    /// TextWindow.WriteLine(colors[10][10])
    /// ~~~
    #[method(GetImagePixels)]
    fn get_image_pixels(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
    ) -> Option<Result<Value, Limit>> {
        tables::of_colors(cx, image)
    }

    /// Makes an image from an array of colors, and gives back its name.
    ///
    /// ~~~smallbasic
    /// colors[1][1] = "Red"
    /// colors[2][1] = "Blue"
    /// flag = LDImage.SetImagePixels(colors)
    /// GraphicsWindow.DrawResizedImage(flag, 0, 0, 200, 100)
    /// ~~~
    #[method(SetImagePixels)]
    fn set_image_pixels(
        cx: &mut Context,
        /// The colors, as `pixels[x][y]`, counted from 1.
        #[takes(Array)]
        pixels: &Value,
    ) -> String {
        let pixels = tables::to_pixels(cx, pixels);
        store::add_pixels(cx, pixels)
    }

    /// Makes a working copy of an image, whose pixels you can read and set quickly. The image itself changes when
    /// you call `LDImage.CloseWorkingImage`.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.OpenWorkingImage(dog)
    /// For x = 1 To 20
    ///   LDImage.SetWorkingImagePixel(dog, x, 10, "Red")
    /// EndFor
    /// LDImage.CloseWorkingImage(dog)
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// ~~~
    #[method(OpenWorkingImage)]
    fn open_working_image(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
    ) {
        working::open(cx, image);
    }

    /// Puts the working copy in place of the image, so that you can see your changes.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.OpenWorkingImage(dog)
    /// For x = 1 To 20
    ///   LDImage.SetWorkingImagePixel(dog, x, 10, "Red")
    /// EndFor
    /// LDImage.CloseWorkingImage(dog)
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// ~~~
    #[method(CloseWorkingImage)]
    fn close_working_image(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
    ) {
        working::close(cx, image);
    }

    /// The color of one pixel of the working copy.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.OpenWorkingImage(dog)
    /// TextWindow.WriteLine(LDImage.GetWorkingImagePixel(dog, 10, 10))
    /// ~~~
    #[method(GetWorkingImagePixel)]
    fn get_working_image_pixel(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
        /// How far across, from 1.
        x: f64,
        /// How far down, from 1.
        y: f64,
    ) -> Option<Value> {
        working::get(cx, image, x, y).map(colors::code)
    }

    /// One pixel of the working copy, as an array of numbers from 0 to 255. "A" says how solid it is, and "R", "G"
    /// and "B" how much red, green and blue it has.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.OpenWorkingImage(dog)
    /// pixel = LDImage.GetWorkingImagePixelARGB(dog, 10, 10)
    /// TextWindow.WriteLine(pixel["R"])
    /// ~~~
    #[method(GetWorkingImagePixelARGB)]
    fn get_working_image_pixel_argb(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
        /// How far across, from 1.
        x: f64,
        /// How far down, from 1.
        y: f64,
    ) -> Option<Result<Value, Limit>> {
        let [red, green, blue, alpha] = working::get(cx, image, x, y)?.0;
        let levels = [("A", alpha), ("R", red), ("G", green), ("B", blue)];
        Some(keyed(levels.map(|(key, level)| (Value::from(key), Value::int(i64::from(level))))))
    }

    /// Changes one pixel of the working copy.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.OpenWorkingImage(dog)
    /// For x = 1 To 20
    ///   LDImage.SetWorkingImagePixel(dog, x, 10, "Red")
    /// EndFor
    /// LDImage.CloseWorkingImage(dog)
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// ~~~
    #[method(SetWorkingImagePixel)]
    fn set_working_image_pixel(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
        /// How far across, from 1.
        x: f64,
        /// How far down, from 1.
        y: f64,
        /// The new color.
        #[takes(Color)]
        color: &Value,
    ) {
        working::set(cx, image, x, y, color);
    }

    /// Makes every pixel of one color see-through. Use it to take away a plain background.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.MakeTransparent(dog, "White")
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// ~~~
    #[method(MakeTransparent)]
    fn make_transparent(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
        /// The color to take away.
        #[takes(Color)]
        color: &Value,
    ) -> Option<()> {
        Image::find(cx, image)?;
        let key = colors::read(cx, color)?;
        map_colors(cx, image, |color| if color.0[..3] == key.0[..3] { colors::CLEAR } else { color });
        Some(())
    }

    /// Changes every pixel of one color, or close to it, into another color.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.ReplaceColour(dog, "Black", "Blue", 60)
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// ~~~
    #[method(ReplaceColour)]
    fn replace_colour(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
        /// The color to look for.
        #[takes(Color)]
        color_from: &Value,
        /// The color to put in its place.
        #[takes(Color)]
        color_to: &Value,
        /// How far off a color may be: 0 for an exact match, up to 255.
        tolerance: f64,
    ) -> Option<()> {
        Image::find(cx, image)?;
        let (from, to) = (colors::read(cx, color_from)?, colors::read(cx, color_to)?);
        map_colors(cx, image, |color| {
            let is_close =
                color.0.into_iter().zip(from.0).all(|(one, other)| f64::from(one.abs_diff(other)) <= tolerance);
            if is_close { to } else { color }
        });
        Some(())
    }

    /// Mixes new colors from the old ones. Rows 1 to 4 say how much of the old red, green, blue and alpha goes into
    /// the new red, green, blue and alpha, which are columns 1 to 4. Row 5 is added, times its own column 5. This
    /// example swaps red and blue.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// mix[1][3] = 1
    /// mix[2][2] = 1
    /// mix[3][1] = 1
    /// mix[4][4] = 1
    /// mix[5][5] = 1
    /// LDImage.ColorMatrix(dog, mix)
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// ~~~
    #[method(ColorMatrix)]
    fn color_matrix(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
        /// An array of 5 rows and 5 columns. A missing number counts as 0.
        #[takes(Array)]
        matrix: &Value,
    ) -> Option<()> {
        Image::find(cx, image)?;
        let matrix = tables::to_matrix(cx, matrix)?;
        map_colors(cx, image, |color| effects::through_matrix(color, &matrix));
        Some(())
    }

    /// Makes an image that is black where two images are the same, and bright where they differ. It gives back its
    /// name.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// twin = LDImage.Copy(dog)
    /// LDImage.EffectRed(twin)
    /// changes = LDImage.DifferenceImages(dog, twin)
    /// GraphicsWindow.DrawImage(changes, 0, 0)
    /// ~~~
    #[method(DifferenceImages)]
    fn difference_images(
        cx: &mut Context,
        /// The name of one image.
        image1: &Value,
        /// The name of another of the same size.
        image2: &Value,
    ) -> Option<String> {
        let (one, other) = (Image::find(cx, image1)?, Image::find(cx, image2)?);
        let pixels = effects::difference(cx, &one, &other);
        Some(store::add_pixels(cx, pixels))
    }

    /// Counts the pixels that have each level of red, green and blue. It gives an array, `counts[channel][level]`,
    /// where channel 1 is red, 2 green and 3 blue, and levels run from 0 to 255.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// counts = LDImage.Histogram(dog)
    /// TextWindow.WriteLine("Pixels with no red: " + counts[1][0])
    /// ~~~
    #[method(Histogram)]
    fn histogram(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
    ) -> Option<Result<Value, Limit>> {
        Image::find(cx, image).map(|image| tables::histogram(cx, &image))
    }

    /// Sums up the colors of an image. It gives an array with "Min", "Max", "Mean" and "STD" (the standard
    /// deviation). Each has 1 for red, 2 for green and 3 for blue.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// facts = LDImage.Statistics(dog)
    /// TextWindow.WriteLine("Average red: " + facts["Mean"][1])
    /// ~~~
    #[method(Statistics)]
    fn statistics(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
    ) -> Option<Result<Value, Limit>> {
        Image::find(cx, image).map(|image| tables::statistics(cx, &image))
    }

    /// Keeps only the red in an image.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.EffectRed(dog)
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// ~~~
    #[method(EffectRed)]
    fn effect_red(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
    ) {
        map_rgb(cx, image, |[red, _, _]| [red, 0, 0]);
    }

    /// Keeps only the green in an image.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.EffectGreen(dog)
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// ~~~
    #[method(EffectGreen)]
    fn effect_green(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
    ) {
        map_rgb(cx, image, |[_, green, _]| [0, green, 0]);
    }

    /// Keeps only the blue in an image.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.EffectBlue(dog)
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// ~~~
    #[method(EffectBlue)]
    fn effect_blue(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
    ) {
        map_rgb(cx, image, |[_, _, blue]| [0, 0, blue]);
    }

    /// Turns an image into shades of gray.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.EffectGray(dog)
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// ~~~
    #[method(EffectGray)]
    fn effect_gray(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
    ) {
        map_rgb(cx, image, |rgb| [luma(rgb); 3]);
    }

    /// Turns an image into shades of yellow.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.EffectYellow(dog)
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// ~~~
    #[method(EffectYellow)]
    fn effect_yellow(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
    ) {
        map_rgb(cx, image, |rgb| [luma(rgb), luma(rgb), 0]);
    }

    /// Turns an image into shades of cyan, a greenish blue.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.EffectCyan(dog)
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// ~~~
    #[method(EffectCyan)]
    fn effect_cyan(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
    ) {
        map_rgb(cx, image, |rgb| [0, luma(rgb), luma(rgb)]);
    }

    /// Turns each color into its opposite, so that black becomes white.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.EffectInverse(dog)
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// ~~~
    #[method(EffectInverse)]
    fn effect_inverse(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
    ) {
        map_rgb(cx, image, |rgb| rgb.map(|level| 255 - level));
    }

    /// Makes the middle shades of an image darker or lighter.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.EffectGamma(dog, 0.5)
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// ~~~
    #[method(EffectGamma)]
    fn effect_gamma(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
        /// Above 1 is darker, and below 1 lighter. 0 means 2.
        gamma: f64,
    ) {
        map_levels(cx, image, |level| libm::pow(level, or_default(gamma, 2.0)));
    }

    /// Makes dark parts darker and light parts lighter, or the other way round.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.EffectContrast(dog, 1.5)
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// ~~~
    #[method(EffectContrast)]
    fn effect_contrast(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
        /// Above 1 is stronger, and below 1 weaker. 0 means 2.
        contrast: f64,
    ) {
        let power = 1.0 / or_default(contrast, 2.0);
        map_levels(cx, image, |level| 0.5 + libm::pow((level - 0.5).abs(), power).copysign(level - 0.5));
    }

    /// Moves every color round the rainbow.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.EffectHue(dog, 120)
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// ~~~
    #[method(EffectHue)]
    fn effect_hue(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
        /// How far, in degrees. 0 means 180.
        hue: f64,
    ) {
        let turn = or_default(hue, 180.0);
        map_hsl(cx, image, |[hue, saturation, lightness]| [hue + turn, saturation, lightness]);
    }

    /// Makes colors more vivid, or more gray.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.EffectSaturation(dog, 0.3)
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// ~~~
    #[method(EffectSaturation)]
    fn effect_saturation(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
        /// Above 1 is more vivid, and below 1 more gray. 0 means 2.
        saturation: f64,
    ) {
        let factor = or_default(saturation, 2.0);
        map_hsl(cx, image, |[hue, saturation, lightness]| [hue, saturation * factor, lightness]);
    }

    /// Makes an image lighter or darker.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.EffectLightness(dog, 0.5)
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// ~~~
    #[method(EffectLightness)]
    fn effect_lightness(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
        /// Above 1 is lighter, and below 1 darker. 0 means 2.
        lightness: f64,
    ) {
        let factor = or_default(lightness, 2.0);
        map_hsl(cx, image, |[hue, saturation, lightness]| [hue, saturation, lightness * factor]);
    }

    /// Turns an image brown, like an old photo. See-through parts become solid.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.EffectSepia(dog, 30)
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// ~~~
    #[method(EffectSepia)]
    fn effect_sepia(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
        /// How brown. 0 means 30.
        threshold: f64,
    ) {
        let warmth = or_default(threshold, 30.0).trunc();
        map_colors(cx, image, |color| effects::sepia(color, warmth));
    }

    /// Flips an image, as a mirror does.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.EffectReflect(dog, 0)
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// ~~~
    #[method(EffectReflect)]
    fn effect_reflect(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
        /// 0 swaps left and right, and 1 swaps top and bottom.
        flip: i32,
    ) {
        store::edit(cx, image, |pixels| {
            if flip == 1 {
                imageops::flip_vertical_in_place(pixels)
            } else {
                imageops::flip_horizontal_in_place(pixels)
            }
        });
    }

    /// Sprinkles white dots over an image.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.EffectSnow(dog, 10)
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// ~~~
    #[method(EffectSnow)]
    fn effect_snow(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
        /// How many pixels there are for each dot. 0 means 25.
        level: f64,
    ) {
        effects::snow(cx, image, or_default(level, 25.0));
    }

    /// Turns an image into dark lines on gray paper.
    ///
    /// ~~~smallbasic
    /// dog = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// LDImage.EffectCharcoal(dog)
    /// GraphicsWindow.DrawImage(dog, 0, 0)
    /// ~~~
    #[method(EffectCharcoal)]
    fn effect_charcoal(
        cx: &mut Context,
        /// A name from `ImageList.LoadImage` or `LDImage.NewImage`.
        image: &Value,
    ) {
        store::edit(cx, image, effects::charcoal);
    }
}
