//! A row of titles, each of which opens a menu or is itself chosen.

use std::rc::Rc;

use engine::world::color::Color;
use engine::world::graphics::{Intent, Key};
use paint::{Point, Rect};

use crate::controls::control::{Look, Reaction, Stimulus, Widget};
use crate::controls::events::{self, Detail};
use crate::controls::items::Items;
use crate::controls::popup::Opening;
use crate::controls::sketch::{PANEL, SELECTION, Sketch};

const PADDING: f64 = 7.0;
const MARK_WIDTH: f64 = 20.0;

#[derive(Clone)]
pub struct MenuBar {
    items: Rc<Items>,
    /// Each title's item and place.
    titles: Rc<[(usize, Rect)]>,
    pub menu_background: Color,
    lit: Option<usize>,
    is_open: bool,
}

impl MenuBar {
    pub fn new(items: Items) -> Self {
        Self { items: Rc::new(items), titles: Rc::default(), menu_background: PANEL, lit: None, is_open: false }
    }

    pub fn is_ticked(&self, caption: &str) -> bool {
        let caption = caption.to_lowercase();
        self.items.all.iter().any(|item| item.tick == Some(true) && item.key.to_lowercase() == caption)
    }

    /// The title that Alt and this key stand for.
    pub fn title_with(&self, key: Key) -> Option<usize> {
        let letter = key.character(false)?;
        self.titles.iter().position(|&(place, _)| self.items.all[place].access_key == Some(letter))
    }

    fn title_at(&self, point: Point) -> Option<usize> {
        self.titles.iter().position(|(_, rect)| rect.contains(point))
    }

    fn open(&mut self, title: usize, look: &Look, out: &mut Reaction) {
        let (place, anchor) = self.titles[title];
        if self.items.all[place].can_be_picked() {
            return self.pick(place, out);
        }
        (self.lit, self.is_open) = (Some(title), true);
        out.popup = Some(Opening::menu(self.items.clone(), Some(place), anchor, look, self.menu_background.into()));
    }

    fn pick(&mut self, place: usize, out: &mut Reaction) {
        if let Some(is_ticked) = self.items.all[place].tick {
            Rc::make_mut(&mut self.items).all[place].tick = Some(!is_ticked);
        }
        out.raise(events::MENU, Detail::Menu, [(Detail::MenuItem, self.items.key(place))]);
    }
}

impl Widget for MenuBar {
    fn draw(&self, look: &Look, sketch: &mut Sketch) {
        sketch.fill_with(look.rect(), &look.background);
        let seen = self.titles.iter().enumerate().take_while(|(_, (_, rect))| rect.y0 < look.size.height);
        for (title, &(place, rect)) in seen {
            let item = &self.items.all[place];
            if self.lit == Some(title) {
                sketch.panel(rect, SELECTION, Color::rgb(0x70C0E7));
            }
            let mark = Point::new(rect.x0 + PADDING + 8.0, rect.center().y);
            match &item.icon {
                _ if item.tick == Some(true) => sketch.tick(mark),
                Some(icon) => sketch.icon(icon, mark),
                None => {}
            }
            let left = rect.x1 - PADDING - look.width_of(&item.text);
            sketch.line(&item.text, look.font, look.foreground, left, rect);
            sketch.offer(&item.text, rect);
        }
    }

    fn handle(&mut self, look: &Look, stimulus: Stimulus, out: &mut Reaction) -> bool {
        let opened = match stimulus {
            Stimulus::Press { point, .. } => self.title_at(point),
            Stimulus::Key(Key::Down | Key::Return) => (!self.titles.is_empty()).then_some(0),
            Stimulus::Key(key) if out.held.alt() => self.title_with(key),
            Stimulus::Hover(point) if self.is_open => {
                let has_menu = |&title: &usize| !self.items.all[self.titles[title].0].can_be_picked();
                point.and_then(|point| self.title_at(point)).filter(has_menu).filter(|&title| self.lit != Some(title))
            }
            other => {
                match other {
                    Stimulus::Hover(point) => self.lit = point.and_then(|point| self.title_at(point)),
                    Stimulus::PopupClosed => (self.lit, self.is_open) = (None, false),
                    Stimulus::Picked(place) => self.pick(place, out),
                    Stimulus::Intent(Intent::Choose(words)) => {
                        self.items.leaf_with_text(words).into_iter().for_each(|place| self.pick(place, out));
                    }
                    _ => return false,
                }
                None
            }
        };
        opened.inspect(|&title| self.open(title, look, out));
        true
    }

    /// Titles that do not fit go on in another row.
    fn fit(&mut self, look: &Look) {
        let (height, mut corner) = (look.row_height().min(look.size.height).max(1.0), Point::ZERO);
        let titles = self.items.children(None).iter().map(|&place| {
            let item = &self.items.all[place];
            let mark = if item.icon.is_some() || item.tick.is_some() { MARK_WIDTH } else { 0.0 };
            let width = look.width_of(&item.text) + mark + 2.0 * PADDING;
            if corner.x > 0.0 && corner.x + width - PADDING > look.size.width {
                corner = Point::new(0.0, corner.y + height);
            }
            corner.x += width;
            (place, Rect::new(corner.x - width, corner.y, corner.x, corner.y + height))
        });
        self.titles = titles.collect();
    }

    fn follows_pointer(&self) -> bool {
        true
    }

    fn takes(&self, intent: &Intent) -> bool {
        matches!(intent, Intent::Choose(words) if self.items.leaf_with_text(words).is_some())
    }
}
