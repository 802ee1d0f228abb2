//! Small windows of our own, built from the same parts as a program's so that a host can show them
//! and feed them input in the same way.

use paint::{Fonts, MemoryMeter, Picture, Point, Size, TextLayout};

use super::{Alert, Graphics, GraphicsInput, Key};
use crate::world::Event;
use crate::world::color::Color;

const MARGIN: f64 = 20.0;
const BUTTON: Size = Size::new(88.0, 28.0);
const LARGEST_TEXT: Size = Size::new(460.0, 560.0);
const LARGEST_PICTURE: Size = Size::new(960.0, 640.0);

impl Graphics {
    /// A message with one button, which says `ok`. [`Self::is_dismissed`] says when it has done its job.
    pub fn message_box(alert: &Alert, ok: &str, fonts: &Fonts) -> Self {
        let mut dialog = Self::dialog(&alert.title, fonts);
        dialog.style.brush = Color::BLACK;
        (dialog.style.font.size, dialog.style.font.bold) = (15.0, false);
        let text = TextLayout::wrapped(&alert.text, dialog.style.font, fonts, LARGEST_TEXT.width);
        let room = text.size().clamp(Size::new(200.0, 0.0), LARGEST_TEXT).ceil();
        let footer = Point::new(0.0, room.height + 2.0 * MARGIN);
        let size = Size::new(room.width + 2.0 * MARGIN, footer.y + BUTTON.height + MARGIN);
        dialog.resize(size.width as u32, size.height as u32);
        dialog.draw_text(&text, Point::new(MARGIN, MARGIN));

        let corner = Point::new(size.width - MARGIN - BUTTON.width, footer.y + MARGIN / 2.0);
        let button = dialog.add_button(ok.into(), corner).ok().and_then(|name| dialog.scene.find(name));
        if let Some(figure) = dialog.figure_mut(button) {
            figure.set_size(BUTTON);
        }
        dialog.set_focus(button, true);
        dialog.style.brush = Color::rgb(0xF0F0F0);
        dialog.fill_rectangle(size.to_rect().with_origin(footer));
        dialog
    }

    /// Hands input to a [`Self::message_box`], and says whether it was OK, Enter, Space or Esc.
    pub fn is_dismissed(&mut self, input: &GraphicsInput) -> bool {
        self.accept(input, std::time::Duration::ZERO);
        let is_clicked = std::iter::from_fn(|| self.next_event()).any(|event| event == Event::ButtonClicked);
        is_clicked || *input == GraphicsInput::KeyDown(Key::Escape)
    }

    /// Shows what `Desktop.SetWallPaper` was given.
    pub fn wallpaper_preview(picture: &Picture, title: &str) -> Self {
        let mut preview = Self::dialog(title, &Fonts::default());
        let own = picture.size();
        let size = (own * (LARGEST_PICTURE.width / own.width).min(LARGEST_PICTURE.height / own.height).min(1.0)).ceil();
        preview.resize(size.width as u32, size.height as u32);
        preview.draw_picture(picture, size.to_rect());
        preview
    }

    fn dialog(title: &str, fonts: &Fonts) -> Self {
        let mut graphics = Self::new(fonts, &MemoryMeter::default());
        graphics.window.title = title.into();
        graphics.window.can_resize = false;
        graphics.window.show();
        graphics
    }
}

#[cfg(test)]
mod tests {
    use GraphicsInput::*;

    use super::super::MouseButton;
    use super::*;

    fn message_box(text: &str) -> Graphics {
        Graphics::message_box(
            &Alert { text: text.into(), title: "News".into(), caller: Default::default() },
            "OK",
            &Fonts::default(),
        )
    }

    #[test]
    fn ok_enter_space_and_escape_dismiss_a_message_box() {
        let (x, y) = message_box("Hi").find_button("OK", std::time::Duration::ZERO).unwrap();
        let click = [MouseMove { x, y }, MouseDown(MouseButton::Left), MouseUp(MouseButton::Left)];
        let (enter, escape) = ([KeyDown(Key::A), KeyDown(Key::Return)], [KeyDown(Key::Escape)]);
        // The first release is of a press that went to the window behind.
        let space = [KeyUp(Key::Space), KeyDown(Key::Space), KeyUp(Key::Space)];
        for inputs in [&click[..], &enter, &escape, &space] {
            let mut dialog = message_box("Hi");
            assert_eq!(inputs.iter().position(|input| dialog.is_dismissed(input)), Some(inputs.len() - 1));
        }
    }

    #[test]
    fn a_very_long_message_still_fits_on_a_small_screen() {
        let (width, height) = message_box(&"Many words. ".repeat(10_000)).size();
        assert!(width <= 500 && height <= 650);
    }
}
