//! The shelf of pictures and sounds.

mod incoming;
mod thumbnails;

use std::time::Duration;

use egui::{
    Align2, Button, CursorIcon, Frame, Image, Rect, Response, RichText, Role, ScrollArea, Sense, Stroke, StrokeKind,
    TextStyle, TextWrapMode, TextureHandle, Ui, Vec2, WidgetText, vec2,
};
use engine::sound::SoundEffect;
use session::content::{BuiltInMedia, MediaKind};
use session::host::Speaker;
use session::sound::SoundFile;
use syntax::{Message, message};
use thumbnails::Thumbnails;
pub use thumbnails::texture;

use super::controls::{button, name};
use super::field::field;
use super::theme::{bold, palette};
use super::words::Wording;
use crate::Studio;
use crate::command::StudioCommand;
use crate::media::{MAX_FILE_BYTES, beside};

const CARD: Vec2 = vec2(80.0, 88.0);
const CAPTION_HEIGHT: f32 = 20.0;
const SOUND_BUTTON: Vec2 = vec2(104.0, 32.0);
/// A search finds the others.
const MOST_OWN_SHOWN: usize = 14;

pub struct MediaShelf {
    kind: MediaKind,
    search: String,
    thumbnails: Thumbnails,
    /// Dropping it stops its sound.
    speaker: Option<Box<dyn Speaker>>,
}

#[derive(Clone)]
enum Item {
    BuiltIn(&'static BuiltInMedia),
    Own(String),
}

impl Default for MediaShelf {
    fn default() -> Self {
        let thumbnails = Thumbnails::default();
        Self { kind: MediaKind::Picture, search: String::new(), thumbnails, speaker: None }
    }
}

impl MediaShelf {
    pub fn show(&mut self, ui: &mut Ui, studio: &mut Studio) {
        if studio.list_own_files() {
            self.thumbnails.forget_changed(studio);
        }
        self.heading(ui, studio);
        let sections = self.sections(ui, studio);
        ScrollArea::vertical().id_salt((self.kind, &self.search)).auto_shrink(false).show(ui, |ui| {
            if sections.is_empty() {
                ui.label(ui.word(message!("media-none-found")));
            }
            for (title, kind, items) in sections {
                ui.add_space(4.0);
                ui.label(RichText::new(title).font(bold(TextStyle::Body.resolve(ui.style()).size)));
                self.grid(ui, studio, kind, &items);
            }
        });
    }

    fn heading(&mut self, ui: &mut Ui, studio: &mut Studio) {
        let wanted = studio.document().media.wanted.clone();
        ui.horizontal_wrapped(|ui| {
            if let Some(missing) = &wanted {
                self.kind = missing.kind;
            } else {
                for (kind, title) in
                    [(MediaKind::Picture, message!("media-pictures")), (MediaKind::Sound, message!("media-sounds"))]
                {
                    if ui
                        .add(Button::new(ui.word(title)).selected(self.kind == kind && self.search.is_empty()))
                        .clicked()
                    {
                        (self.kind, self.search) = (kind, String::new());
                    }
                }
            }
            let label = ui.word(message!("media-search"));
            let field = field(ui, &mut self.search, |edit| edit.hint_text(&label).desired_width(140.0).margin(5));
            ui.accesskit_node_builder(field.id, |node| node.set_label(label));
            button(ui, studio, StudioCommand::AddAsset);
        });
        let Some(missing) = wanted else {
            ui.weak(ui.word(message!("media-invitation")));
            return;
        };
        Frame::new().fill(palette(ui).marker).corner_radius(6).inner_margin(6).show(ui, |ui| {
            ui.take_available_width();
            ui.horizontal_wrapped(|ui| {
                ui.label(ui.word(message!("media-standing-in", name = missing.name)));
                if ui.button(ui.word(message!("reply-cancel"))).clicked() {
                    studio.document_mut().media.wanted = None;
                }
            });
        });
    }

    /// Each with its title. A search looks through both kinds, unless one is wanted.
    fn sections(&self, ui: &Ui, studio: &Studio) -> Vec<(String, MediaKind, Vec<Item>)> {
        let (search, document) = (self.search.trim().to_lowercase(), studio.document());
        let is_shown = |kind: &MediaKind| *kind == self.kind || (!search.is_empty() && document.media.wanted.is_none());
        let mut sections = Vec::new();
        for kind in [MediaKind::Picture, MediaKind::Sound].into_iter().filter(is_shown) {
            let own = document.own_files_of(kind).filter(|name| name.to_lowercase().contains(&search));
            let own: Vec<_> = own.take(MOST_OWN_SHOWN).map(|name| Item::Own(name.to_owned())).collect();
            let all = BuiltInMedia::all().chunk_by(|one, next| (one.group, one.kind()) == (next.group, next.kind()));
            let mut groups: Vec<_> = all.filter(|group| group[0].kind() == kind).collect();
            groups.sort_by_key(|group| group_title(group[0].group).0);
            sections.push((ui.word(message!("media-own")), kind, own));
            for group in groups {
                let title = ui.word(group_title(group[0].group).1);
                let is_found = |media: &&BuiltInMedia| {
                    media.file_name().contains(&search)
                        || search.strip_suffix('s') == Some(media.name)
                        || media.search_words(ui.catalogue()).to_lowercase().contains(&search)
                        || title.to_lowercase().starts_with(&search)
                };
                let found = group.iter().filter(is_found).map(Item::BuiltIn).collect();
                sections.push((title, kind, found));
            }
        }
        // The row for the program's own files is always there, so that a click does not move what is under the pointer.
        let mut is_first = search.is_empty();
        sections.retain(|(.., items)| std::mem::take(&mut is_first) || !items.is_empty());
        sections
    }

    fn grid(&mut self, ui: &mut Ui, studio: &mut Studio, kind: MediaKind, items: &[Item]) {
        let gap = ui.spacing().item_spacing.x;
        let size = if kind == MediaKind::Picture { CARD } else { SOUND_BUTTON + vec2(SOUND_BUTTON.y, 0.0) };
        let columns = ((ui.available_width() + gap) / (size.x + gap)).floor().max(1.0);
        let size = vec2(((ui.available_width() + gap) / columns - gap).floor(), size.y);
        if items.is_empty() {
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), size.y), Sense::hover());
            ui.painter().rect_stroke(rect, 8, (1.0, palette(ui).line), StrokeKind::Inside);
            let (words, font) = (ui.word(message!("media-own-none")), TextStyle::Body.resolve(ui.style()));
            let words = ui.painter().layout(words, font, palette(ui).faint, rect.width() - 2.0 * gap);
            ui.painter().galley(rect.center() - words.size() / 2.0, words, palette(ui).faint);
        }
        for row in items.chunks(columns as usize) {
            ui.horizontal(|ui| {
                for item in row {
                    let response = match kind {
                        MediaKind::Picture => self.card(ui, studio, item, size),
                        MediaKind::Sound => self.sound(ui, studio, item, size),
                    };
                    name(&response, Role::Button, message!("media-add", name = item.title()));
                    if response.gained_focus() {
                        response.scroll_to_me(None);
                    }
                    let tip = ui.word(message!("media-add", name = item.title()));
                    match item {
                        _ if !response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(tip).clicked() => {}
                        Item::BuiltIn(media) => studio.add_built_in(media),
                        Item::Own(name) => studio.add_own(name),
                    }
                }
            });
        }
    }

    fn card(&mut self, ui: &mut Ui, studio: &mut Studio, item: &Item, size: Vec2) -> Response {
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        if ui.is_rect_visible(rect) {
            let is_lit = response.hovered() || response.has_focus();
            let picture = self.thumbnails.get(ui, studio, item);
            paint_card(ui, rect, item.title(), picture, is_lit);
        }
        response
    }

    /// Gives the button that adds it.
    fn sound(&mut self, ui: &mut Ui, studio: &mut Studio, item: &Item, size: Vec2) -> Response {
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        let (left, right) = rect.split_left_right_at_x(rect.left() + size.y);
        let listen = ui.place(left, Button::new("▶").fill(palette(ui).selection));
        name(&listen, Role::Button, message!("media-listen", name = item.title()));
        if listen.on_hover_text(ui.word(message!("media-listen", name = item.title()))).clicked() {
            self.listen(studio, item);
        }
        ui.place(right, Button::new(item.title()).truncate())
    }

    fn listen(&mut self, studio: &mut Studio, item: &Item) {
        let Some(Ok(sound)) = item.bytes(studio).as_deref().map(SoundFile::new) else {
            return studio.notices = vec![message!("notice-not-a-sound", name = item.title())];
        };
        // The old one goes first, since a device may allow only one user.
        self.speaker = None;
        self.speaker = studio.platform.speaker();
        let effect = SoundEffect::Play { path: item.title(), from: Some(Duration::ZERO) };
        if self.speaker.as_mut().is_none_or(|speaker| speaker.play(effect, Some(sound.bytes)).is_err()) {
            studio.notices = vec![message!("media-no-speaker")];
        }
    }
}

impl Item {
    fn title(&self) -> &str {
        match self {
            Self::BuiltIn(media) => media.name,
            Self::Own(name) => name,
        }
    }

    fn bytes(&self, studio: &mut Studio) -> Option<Vec<u8>> {
        match self {
            Self::BuiltIn(media) => Some(media.bytes()),
            Self::Own(name) => {
                let path = beside(&studio.program_path().ok()?, name);
                studio.files.read_at_most(&path, MAX_FILE_BYTES).ok()
            }
        }
    }
}

fn paint_card(ui: &Ui, rect: Rect, title: &str, picture: Option<TextureHandle>, is_lit: bool) {
    let palette = palette(ui);
    let outline = if is_lit { Stroke::new(2.0, palette.accent) } else { Stroke::new(1.0, palette.line) };
    ui.painter().rect(rect, 8, palette.paper, outline, StrokeKind::Inside);
    let (room, caption) = rect.shrink(4.0).split_top_bottom_at_y(rect.bottom() - CAPTION_HEIGHT);
    if let Some(picture) = picture {
        let size = picture.resolution_vec2() * (room.size() / picture.resolution_vec2()).min_elem().min(1.0);
        Image::new(&picture).paint_at(ui, Rect::from_center_size(room.center(), size));
    }
    let words =
        WidgetText::from(title).into_galley(ui, Some(TextWrapMode::Truncate), caption.width(), TextStyle::Small);
    ui.painter().galley(Align2::CENTER_CENTER.align_size_within_rect(words.size(), caption).min, words, palette.text);
}

/// With its place on the shelf.
fn group_title(group: &str) -> (u8, Message) {
    match group {
        "animals" => (0, message!("media-group-animals")),
        "people" => (1, message!("media-group-people")),
        "backgrounds" => (2, message!("media-group-backgrounds")),
        "game" => (3, message!("media-group-game")),
        "vehicles" => (4, message!("media-group-vehicles")),
        "space" => (5, message!("media-group-space")),
        "food" => (6, message!("media-group-food")),
        "things" => (7, message!("media-group-things")),
        other => (8, Message::verbatim(other)),
    }
}
