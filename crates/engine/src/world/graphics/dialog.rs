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
    /// A message with a button for each of `replies`. [`Self::reply`] says when it has done its job.
    ///
    /// If there are several, none has the keys at first, so that one that was meant for a game chooses nothing.
    pub fn message_box(alert: &Alert, replies: &[String], fonts: &Fonts) -> Self {
        let mut dialog = Self::dialog(&alert.title, fonts);
        dialog.style.brush = Color::BLACK;
        (dialog.style.font.size, dialog.style.font.bold) = (15.0, false);
        let text = TextLayout::wrapped(&alert.text, dialog.style.font, fonts, LARGEST_TEXT.width);
        let room = text.size().clamp(Size::new(200.0, 0.0), LARGEST_TEXT).ceil();
        let footer = Point::new(0.0, room.height + 2.0 * MARGIN);
        let size = Size::new(room.width + 2.0 * MARGIN, footer.y + BUTTON.height + MARGIN);
        dialog.resize(size.width as u32, size.height as u32);
        dialog.draw_text(&text, Point::new(MARGIN, MARGIN));

        for (reply, from_right) in replies.iter().zip((1..=replies.len()).rev()) {
            let corner = Point::new(size.width - (MARGIN + BUTTON.width) * from_right as f64, footer.y + MARGIN / 2.0);
            let button = dialog.add_button(reply.clone(), corner).ok().and_then(|name| dialog.scene.find(name));
            if let Some(figure) = dialog.figure_mut(button) {
                figure.set_size(BUTTON);
            }
            dialog.set_focus(button.filter(|_| replies.len() == 1), true);
        }
        dialog.style.brush = Color::rgb(0xF0F0F0);
        dialog.fill_rectangle(size.to_rect().with_origin(footer));
        dialog
    }

    /// Hands input to a [`Self::message_box`], and gives the number of the reply that it chose, from 1. Esc gives 0.
    pub fn reply(&mut self, input: &GraphicsInput) -> Option<u64> {
        self.accept(input, std::time::Duration::ZERO);
        let is_clicked = std::iter::from_fn(|| self.next_event()).any(|raised| raised.event == Event::ButtonClicked);
        let clicked = self.last.clicked_button.filter(|_| is_clicked).map(|button| button.number);
        clicked.or((*input == GraphicsInput::KeyDown(Key::Escape)).then_some(0))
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
            &["OK".into()],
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
            assert_eq!(inputs.iter().position(|input| dialog.reply(input).is_some()), Some(inputs.len() - 1));
        }
    }

    #[test]
    fn a_games_keys_answer_no_question() {
        let alert = Alert { text: "May I?".into(), title: "".into(), caller: Default::default() };
        let mut dialog = Graphics::message_box(&alert, &["Yes".into(), "No".into()], &Fonts::default());
        let mut press = |key| dialog.reply(&KeyDown(key)).or(dialog.reply(&KeyUp(key)));
        assert_eq!([Key::Space, Key::Return, Key::Left, Key::Tab].map(&mut press), [None; 4]);
        assert_eq!([Key::Return, Key::Tab, Key::Space, Key::Escape].map(press), [Some(1), None, Some(2), Some(0)]);
    }

    #[test]
    fn a_very_long_message_still_fits_on_a_small_screen() {
        let (width, height) = message_box(&"Many words. ".repeat(10_000)).size();
        assert!(width <= 500 && height <= 650);
    }
}
