//! The Desktop object.

use super::graphics::{PictureResult, find_picture};
use super::{Context, object};
use crate::value::Value;

/// The computer's screen.
#[object(SCREEN)]
impl Desktop {
    /// How many pixels wide the screen is.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.Width = Desktop.Width / 2
    /// ~~~
    #[get(Width)]
    fn width(cx: &mut Context) -> u32 {
        cx.world.graphics.window.screen_size().0
    }

    /// How many pixels tall the screen is.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.Height = Desktop.Height / 2
    /// ~~~
    #[get(Height)]
    fn height(cx: &mut Context) -> u32 {
        cx.world.graphics.window.screen_size().1
    }

    /// Shows a picture in a window of its own, so that you can see how it would look as wallpaper.
    /// Your real wallpaper stays as it is.
    ///
    /// ~~~smallbasic
    /// Desktop.SetWallPaper(Program.Directory + "\snow.png")
    /// ~~~
    #[method(SetWallPaper)]
    fn set_wall_paper(
        cx: &mut Context,
        /// A picture file, or its web address.
        #[takes(Picture)]
        file_or_url: &Value,
    ) -> PictureResult<()> {
        find_picture(cx, file_or_url).map_ok(|picture| {
            cx.changed_window();
            if let Some(picture) = picture {
                cx.world.graphics.requests.wallpaper.make(picture);
            }
        })
    }
}
