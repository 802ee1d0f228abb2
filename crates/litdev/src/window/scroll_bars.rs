//! `LDScrollBars`: a window onto a larger region.

use engine::library::graphics::{changing, opened};
use engine::world::Event;

use super::scrolling::{self, ACROSS, DOWN, bars};
use crate::library::{Context, object};

#[derive(Clone, Default)]
struct SkipsRasterizing(bool);

/// Gives you more room than the window has, with bars to scroll around in it.
#[object(GRAPHICS_WINDOW, READS_INPUT, TRACKS_MOUSE, REACTS)]
impl LDScrollBars {
    /// Makes the room for drawing and shapes larger than the window. `GraphicsWindow.Width` and `Height` then give the
    /// size of that room.
    ///
    /// ~~~smallbasic
    /// LDScrollBars.Add(0, 2000)
    /// GraphicsWindow.DrawLine(0, 0, 600, 2000)
    /// ~~~
    #[method(Add)]
    fn add(
        cx: &mut Context,
        /// How wide, in pixels, or 0 for no bar at the bottom.
        width: f64,
        /// How tall, in pixels, or 0 for no bar at the side.
        height: f64,
    ) -> Option<()> {
        scrolling::add(cx, width, height)
    }

    /// How many pixels the window is scrolled to the right.
    ///
    /// ~~~smallbasic
    /// LDScrollBars.Add(2000, 2000)
    /// LDScrollBars.HorizontalScroll = 500
    /// ~~~
    #[get(HorizontalScroll)]
    fn horizontal_scroll(cx: &mut Context) -> Option<f64> {
        Some(bars(opened(cx))?.offset[ACROSS])
    }

    #[set(HorizontalScroll)]
    fn set_horizontal_scroll(cx: &mut Context, offset: f64) -> Option<()> {
        scrolling::change(changing(cx), |bars| bars.offset[ACROSS] = offset)
    }

    /// How many pixels the window is scrolled down.
    ///
    /// ~~~smallbasic
    /// LDScrollBars.Add(2000, 2000)
    /// LDScrollBars.VerticalScroll = 500
    /// ~~~
    #[get(VerticalScroll)]
    fn vertical_scroll(cx: &mut Context) -> Option<f64> {
        Some(bars(opened(cx))?.offset[DOWN])
    }

    #[set(VerticalScroll)]
    fn set_vertical_scroll(cx: &mut Context, offset: f64) -> Option<()> {
        scrolling::change(changing(cx), |bars| bars.offset[DOWN] = offset)
    }

    /// Scrolls by a page with "PageUp", "PageDown", "PageLeft" or "PageRight". It goes to an edge with "ScrollToTop",
    /// "ScrollToBottom", "ScrollToLeftEnd", "ScrollToRightEnd", "ScrollToHome" or "ScrollToEnd".
    ///
    /// ~~~smallbasic
    /// LDScrollBars.Add(2000, 2000)
    /// LDScrollBars.Modify("PageDown")
    /// ~~~
    #[method(Modify)]
    fn modify(
        cx: &mut Context,
        /// Where to scroll.
        action: String,
    ) -> Option<()> {
        scrolling::change(changing(cx), |bars| bars.act(&action))
    }

    /// Whether the bars show. Without them, the wheel and your program can still scroll.
    ///
    /// ~~~smallbasic
    /// LDScrollBars.Add(2000, 2000)
    /// LDScrollBars.Visibility = "False"
    /// ~~~
    #[get(Visibility)]
    fn visibility(cx: &mut Context) -> Option<bool> {
        Some(bars(opened(cx))?.is_allowed[DOWN])
    }

    #[set(Visibility)]
    fn set_visibility(cx: &mut Context, is_shown: bool) -> Option<()> {
        scrolling::change(changing(cx), |bars| bars.is_allowed = [is_shown; 2])
    }

    /// Whether you can draw on all of the room. "False" is meant to save memory.
    ///
    /// This is only remembered. You can always draw everywhere, and empty parts take no memory.
    ///
    /// ~~~smallbasic
    /// LDScrollBars.Rasterize = "False"
    /// LDScrollBars.Add(0, 18000)
    /// ~~~
    #[get(Rasterize, stand_in)]
    fn rasterize(cx: &mut Context) -> bool {
        !cx.world.extension.get_mut::<SkipsRasterizing>().0
    }

    #[set(Rasterize)]
    fn set_rasterize(cx: &mut Context, rasterizes: bool) {
        cx.world.extension.get_mut::<SkipsRasterizing>().0 = !rasterizes;
    }

    /// Starts your sub whenever the window is scrolled, or changes its size.
    ///
    /// ~~~smallbasic
    /// LDScrollBars.Add(2000, 2000)
    /// LDScrollBars.ScrollBarChanged = OnScroll
    /// Sub OnScroll
    ///   GraphicsWindow.Title = LDScrollBars.VerticalScroll
    /// EndSub
    /// ~~~
    #[event(ScrollBarChanged)]
    const SCROLL_BAR_CHANGED: Event = scrolling::CHANGED;
}
