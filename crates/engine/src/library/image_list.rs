//! The ImageList object.

use std::task::Poll;

use super::graphics::{PictureResult, find_picture};
use super::{Context, object};
use crate::value::Value;

/// Loads pictures, so that you can measure them and draw them as often as you like.
#[object]
impl ImageList {
    /// Loads a picture from a file such as "cat.png", or from a web address, and gives back a name
    /// for it. PNG, JPEG, GIF, BMP, TIFF and ICO files work.
    ///
    /// ~~~smallbasic
    /// picture = ImageList.LoadImage(Program.Directory + "\dog.png")
    /// GraphicsWindow.DrawImage(picture, 0, 0)
    /// ~~~
    #[method(LoadImage)]
    fn load_image(
        cx: &mut Context,
        /// A picture file, or its web address.
        #[takes(Picture)]
        file_name_or_url: &Value,
    ) -> PictureResult<String> {
        if file_name_or_url.is_empty() {
            return Poll::Ready(Ok(String::new()));
        }
        find_picture(cx, file_name_or_url).map_ok(|picture| cx.world.graphics.images.add(picture, &cx.world.memory))
    }

    /// Says how many pixels wide a picture is. It gives 0 if the picture could not be loaded.
    ///
    /// ~~~smallbasic
    /// picture = ImageList.LoadImage(Program.Directory + "\city.png")
    /// GraphicsWindow.Width = ImageList.GetWidthOfImage(picture)
    /// ~~~
    #[method(GetWidthOfImage)]
    fn get_width_of_image(
        cx: &mut Context,
        /// The name that `ImageList.LoadImage` gave you.
        #[takes(Picture)]
        image_name: &Value,
    ) -> PictureResult<f64> {
        find_picture(cx, image_name).map_ok(|picture| picture.map_or(0.0, |picture| picture.size().width))
    }

    /// Says how many pixels tall a picture is. It gives 0 if the picture could not be loaded.
    ///
    /// ~~~smallbasic
    /// picture = ImageList.LoadImage(Program.Directory + "\city.png")
    /// GraphicsWindow.Height = ImageList.GetHeightOfImage(picture)
    /// ~~~
    #[method(GetHeightOfImage)]
    fn get_height_of_image(
        cx: &mut Context,
        /// The name that `ImageList.LoadImage` gave you.
        #[takes(Picture)]
        image_name: &Value,
    ) -> PictureResult<f64> {
        find_picture(cx, image_name).map_ok(|picture| picture.map_or(0.0, |picture| picture.size().height))
    }
}
