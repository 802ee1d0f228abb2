//! The examples, each with a picture of itself.

use egui::{
    Align2, ColorImage, CursorIcon, Image, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, TextStyle, TextWrapMode,
    TextureHandle, TextureOptions, Ui, Vec2, WidgetText, vec2,
};
use engine::render::Frame;
use image::imageops;
use session::content::{EXAMPLES, Example};
use session::replay::to_image;
use syntax::{Message, message};

use super::controls::name;
use super::theme::palette;
use crate::background::Background;
use crate::command::StudioCommand;
use crate::view::words::Wording;
use crate::{Platform, Studio};

const NARROWEST_CARD: f32 = 145.0;
const CAPTION_HEIGHT: f32 = 26.0;
/// Larger than a card, so that it stays sharp on a fine screen.
const THUMBNAIL_HEIGHT: u32 = 160;
/// Each look costs a frame, and nobody is waiting for these pictures.
const LOOKS_SKIPPED: u32 = 3;

#[derive(Default)]
pub struct Gallery {
    /// Empty until the gallery is first seen.
    painter: Option<Background<Option<ColorImage>>>,
    thumbnails: Vec<Option<TextureHandle>>,
}

impl Gallery {
    pub fn show(&mut self, ui: &mut Ui, studio: &mut Studio) {
        self.collect_thumbnails(ui, &*studio.platform);
        ui.weak(ui.word(message!("gallery-invitation")));
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let gap = ui.spacing().item_spacing.x;
            let columns = (ui.available_width() / (NARROWEST_CARD + gap)).floor().max(1.0);
            let width = ((ui.available_width() + gap) / columns - gap).floor();
            let cards: Vec<_> = EXAMPLES.iter().enumerate().collect();
            for row in cards.chunks(columns as usize) {
                ui.horizontal(|ui| {
                    for &(place, example) in row {
                        let thumbnail = self.thumbnails.get(place).and_then(Option::as_ref);
                        if card(ui, example, thumbnail, vec2(width, (width * 0.66).round() + CAPTION_HEIGHT)) {
                            studio.open_example(example);
                            studio.perform(StudioCommand::Run);
                        }
                    }
                });
            }
        });
    }

    fn collect_thumbnails(&mut self, ui: &Ui, platform: &dyn Platform) {
        let painter = self
            .painter
            .get_or_insert_with(|| Background::start(platform, EXAMPLES.iter().map(Example::preview), thumbnail));
        for image in painter.collect(platform) {
            self.thumbnails.push(image.map(|image| ui.load_texture("thumbnail", image, TextureOptions::LINEAR)));
        }
        if let Some(wait) = painter.next_look() {
            ui.request_repaint_after(wait * LOOKS_SKIPPED);
        }
    }
}

fn thumbnail(preview: Option<Frame>) -> Option<ColorImage> {
    let picture = to_image(&preview?);
    let small = imageops::thumbnail(&picture, picture.width() * THUMBNAIL_HEIGHT / picture.height(), THUMBNAIL_HEIGHT);
    Some(ColorImage::from_rgb([small.width() as usize, small.height() as usize], &small))
}

/// Tells whether it was picked.
fn card(ui: &mut Ui, example: &Example, thumbnail: Option<&TextureHandle>, size: Vec2) -> bool {
    let ((title, summary), palette) = (example.heading(ui.catalogue()), palette(ui));
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    name(&response, Role::Button, Message::verbatim(&title));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let outline = if response.hovered() || response.has_focus() {
        Stroke::new(2.0, palette.accent)
    } else {
        Stroke::new(1.0, palette.line)
    };
    ui.painter().rect(rect, 8, palette.paper, outline, StrokeKind::Inside);
    let (room, caption) = rect.split_top_bottom_at_y(rect.bottom() - CAPTION_HEIGHT);
    if let Some(thumbnail) = thumbnail {
        let room = room.shrink(4.0).translate(vec2(0.0, 2.0));
        let size = thumbnail.resolution_vec2() * (room.size() / thumbnail.resolution_vec2()).min_elem();
        Image::new(thumbnail).corner_radius(4).paint_at(ui, Rect::from_center_size(room.center(), size));
    }
    let words =
        WidgetText::from(&title).into_galley(ui, Some(TextWrapMode::Truncate), caption.width(), TextStyle::Button);
    ui.painter().galley(Align2::CENTER_CENTER.align_size_within_rect(words.size(), caption).min, words, palette.text);
    response
        .on_hover_cursor(CursorIcon::PointingHand)
        .on_hover_text(ui.word(message!("example-summary", title, summary)))
        .clicked()
}
