//! List boxes and tree views. A list is a tree with one level and no room for arrows.

use std::collections::BTreeMap;
use std::rc::Rc;

use engine::limits::Limit;
use engine::value::Value;
use engine::world::color::Color;
use engine::world::graphics::{Intent, Key};
use paint::{Font, Point, Rect, Size, Vec2};

use super::Field;
use crate::arrays::keyed;
use crate::controls::control::{Look, Reaction, Stimulus, Widget};
use crate::controls::events::{self, Detail};
use crate::controls::items::Items;
use crate::controls::scroll::Scroll;
use crate::controls::sketch::{BORDER, SELECTION, Sketch, shrunk};

const INDENT: f64 = 19.0;
const PADDING: f64 = 4.0;

#[derive(Clone, Default)]
pub struct ItemList {
    pub is_tree: bool,
    items: Rc<Items>,
    /// The font that `widths` are in.
    measured: Option<Font>,
    /// By item.
    widths: Rc<[f64]>,
    is_open: Rc<Vec<bool>>,
    /// The items that are not inside a closed one, from top to bottom.
    rows: Rc<[usize]>,
    selected: Option<usize>,
    /// The nodes that are text boxes. The selected one has the keys.
    fields: Rc<BTreeMap<usize, Field>>,
    scroll: Scroll,
}

impl ItemList {
    /// It must be fitted before it is used.
    pub fn new(items: Items, is_tree: bool) -> Self {
        Self { is_tree, is_open: Rc::new(vec![false; items.all.len()]), items: Rc::new(items), ..Self::default() }
    }

    pub fn set_items(&mut self, items: Items, look: &Look) {
        *self = Self::new(items, self.is_tree);
        self.fit(look);
    }

    pub fn items(&self) -> &Items {
        &self.items
    }

    pub fn selected(&self) -> Option<usize> {
        self.selected
    }

    pub fn selected_key(&self) -> Option<Value> {
        Some(self.items.key(self.selected?))
    }

    /// Opens the item's ancestors and scrolls to it.
    pub fn select(&mut self, place: usize, look: &Look, out: &mut Reaction) {
        if self.items.ancestors(place).any(|ancestor| !self.is_open[ancestor]) {
            let is_open = Rc::make_mut(&mut self.is_open);
            self.items.ancestors(place).for_each(|ancestor| is_open[ancestor] = true);
            self.find_rows(look);
        }
        self.scroll.reveal_row(self.row_of(place).unwrap_or(0) as f64 * look.row_height(), look.row_height());
        if self.selected.replace(place) != Some(place) {
            self.announce(place, out);
        }
    }

    /// With no node, it opens or closes them all.
    pub fn expand(&mut self, node: Option<usize>, opens: bool, is_recursive: bool, look: &Look) {
        let below = if is_recursive || node.is_none() { self.items.descendants(node, |_| true) } else { Vec::new() };
        let is_open = Rc::make_mut(&mut self.is_open);
        node.into_iter().chain(below).for_each(|place| is_open[place] = opens);
        self.find_rows(look);
    }

    pub fn set_editable(&mut self, place: usize, is_editable: bool, look: &Look, out: &mut Reaction) {
        if is_editable {
            let field = Field::new(self.text(place), &self.field_look(place, look));
            Rc::make_mut(&mut self.fields).insert(place, field);
            self.select(place, look, out);
        } else if let Some(field) = Rc::make_mut(&mut self.fields).remove(&place) {
            Rc::make_mut(&mut self.items).all[place].text = field.text().to_owned();
            Rc::make_mut(&mut self.widths)[place] = look.width_of(field.text());
            self.fit(look);
        }
    }

    /// The tree as an array, renumbered from top to bottom.
    pub fn to_array(&self) -> Result<Value, Limit> {
        let (mut numbers, mut rows) = (vec![0; self.items.all.len()], Vec::new());
        for (number, place) in (1..).zip(self.items.descendants(None, |_| true)) {
            numbers[place] = number;
            let parent = self.items.all[place].parent.map_or(0, |parent| numbers[parent]);
            rows.push((Value::int(number), keyed([(Value::int(parent), self.text(place).into())])?));
        }
        keyed(rows)
    }

    fn text(&self, place: usize) -> &str {
        self.fields.get(&place).map_or(&self.items.all[place].text, Field::text)
    }

    fn announce(&self, place: usize, out: &mut Reaction) {
        if self.is_tree {
            out.raise(events::TREE_VIEW, Detail::TreeView, [(Detail::TreeViewIndex, self.items.key(place))]);
        } else {
            out.raise(events::LIST_BOX, Detail::ListBox, [(Detail::ListBoxIndex, self.items.key(place))]);
        }
    }

    fn find_rows(&mut self, look: &Look) {
        self.rows = self.items.descendants(None, |place| self.is_open[place]).into();
        let widest = self.rows.iter().map(|&place| self.left(place) + self.widths[place]).fold(0.0, f64::max);
        let content = Size::new(widest + 2.0 * PADDING, self.rows.len() as f64 * look.row_height());
        self.scroll.fit(shrunk(look.rect(), 2.0), content);
    }

    fn row_of(&self, place: usize) -> Option<usize> {
        self.rows.iter().position(|&own| own == place)
    }

    fn left(&self, place: usize) -> f64 {
        if self.is_tree { INDENT * (self.items.all[place].depth + 1) as f64 } else { 0.0 }
    }

    /// The part of a row that holds its words, in the contents' coordinates.
    fn label(&self, row: usize, look: &Look) -> Rect {
        let (place, top) = (self.rows[row], row as f64 * look.row_height());
        let right =
            if self.is_tree { self.left(place) + self.widths[place] + 2.0 * PADDING } else { self.scroll.seen().x1 };
        Rect::new(self.left(place), top, right, top + look.row_height())
    }

    fn field_look(&self, place: usize, look: &Look) -> Look {
        let size = Size::new((self.scroll.view().width() - self.left(place)).max(60.0), look.row_height());
        Look { size, has_focus: look.has_focus && self.selected == Some(place), ..look.clone() }
    }

    /// The selected node, if it is a text box in view, and that box's corner.
    fn active_field(&self, look: &Look) -> Option<(usize, Vec2)> {
        let place = self.selected.filter(|place| self.fields.contains_key(place))?;
        Some((place, self.label(self.row_of(place)?, look).origin().to_vec2() + self.scroll.shift()))
    }

    fn edit(&mut self, look: &Look, stimulus: Stimulus, out: &mut Reaction) -> bool {
        let Some((place, corner)) = self.active_field(look) else { return false };
        let own_look = self.field_look(place, look);
        let field = Rc::make_mut(&mut self.fields).get_mut(&place);
        field.is_some_and(|field| field.handle(&own_look, stimulus.shifted(-corner), out))
    }

    fn press(&mut self, point: Point, is_double: bool, look: &Look, out: &mut Reaction) -> Option<()> {
        let point = Some(point).filter(|&point| self.scroll.view().contains(point))? - self.scroll.shift();
        let place = *self.rows.get((point.y / look.row_height()) as usize)?;
        let is_on_arrow = (self.left(place) - INDENT..self.left(place)).contains(&point.x) && self.is_tree;
        if self.is_tree && (is_on_arrow || (is_double && !self.fields.contains_key(&place))) {
            self.expand(Some(place), !self.is_open[place], false, look);
        }
        if !is_on_arrow {
            self.click(place, look, out);
            out.is_activated = is_double;
        }
        Some(())
    }

    /// The selected item hears of a press on itself or on one of its descendants.
    fn click(&mut self, place: usize, look: &Look, out: &mut Reaction) {
        let is_within = |&selected: &usize| selected == place || self.items.ancestors(place).any(|own| own == selected);
        self.selected.filter(is_within).inspect(|&selected| self.announce(selected, out));
        self.select(place, look, out);
    }

    fn press_key(&mut self, key: Key, look: &Look, out: &mut Reaction) -> bool {
        let row = self.selected.and_then(|place| self.row_of(place));
        let page = (self.scroll.view().height() / look.row_height()) as isize;
        let step = |by: isize| row.map_or(0, |row| row.saturating_add_signed(by));
        let wanted = match (key, self.selected.filter(|_| self.is_tree)) {
            (Key::Left | Key::Right, Some(place)) => {
                let (item, opens) = (&self.items.all[place], key == Key::Right);
                if !item.children.is_empty() && self.is_open[place] != opens {
                    self.expand(Some(place), opens, false, look);
                } else if let Some(next) = if opens { item.children.first().copied() } else { item.parent } {
                    self.select(next, look, out);
                }
                return true;
            }
            (Key::Up, _) => step(-1),
            (Key::Down, _) => step(1),
            (Key::PageUp, _) => step(-page),
            (Key::Next, _) => step(page),
            (Key::Home, _) => 0,
            (Key::End, _) => usize::MAX,
            _ => return false,
        };
        if let Some(&place) = self.rows.get(wanted).or(self.rows.last()) {
            self.select(place, look, out);
        }
        true
    }

    fn draw_row(&self, row: usize, look: &Look, sketch: &mut Sketch) {
        let (place, label) = (self.rows[row], self.label(row, look));
        if !self.items.all[place].children.is_empty() {
            let toward = if self.is_open[place] { Vec2::new(0.0, 1.0) } else { Vec2::new(1.0, 0.0) };
            sketch.arrow(Point::new(label.x0 - 9.0, label.center().y.round()), toward);
        }
        if let Some(field) = self.fields.get(&place) {
            return sketch
                .shifted(label.origin().to_vec2(), |sketch| field.draw(&self.field_look(place, look), sketch));
        }
        if self.selected == Some(place) {
            sketch.panel(label, SELECTION, if look.has_focus { Color::rgb(0x26A0DA) } else { SELECTION });
        }
        sketch.line(self.text(place), look.font, look.foreground, label.x0 + PADDING, label);
        sketch.offer(self.text(place), label);
    }
}

impl Widget for ItemList {
    fn draw(&self, look: &Look, sketch: &mut Sketch) {
        sketch.panel(look.rect(), look.background.clone(), BORDER);
        let rows = self.scroll.rows(look.row_height(), self.rows.len());
        self.scroll.draw(sketch, |sketch| rows.for_each(|row| self.draw_row(row, look, sketch)));
    }

    fn handle(&mut self, look: &Look, stimulus: Stimulus, out: &mut Reaction) -> bool {
        match stimulus {
            _ if self.scroll.handle(stimulus, look.row_height()) => true,
            Stimulus::Press { point, is_double } => {
                self.press(point, is_double, look, out).is_some() && self.edit(look, stimulus, out)
            }
            Stimulus::Intent(Intent::Choose(words)) => {
                self.items.with_text(words).inspect(|&place| self.click(place, look, out)).is_some()
            }
            _ if self.edit(look, stimulus, out) => true,
            Stimulus::Key(key) => self.press_key(key, look, out),
            _ => false,
        }
    }

    fn fit(&mut self, look: &Look) {
        if self.measured.replace(look.font) != Some(look.font) {
            self.widths = self.items.all.iter().map(|item| look.width_of(&item.text)).collect();
        }
        self.find_rows(look);
        let mut fields = Rc::unwrap_or_clone(std::mem::take(&mut self.fields));
        fields.iter_mut().for_each(|(&place, field)| field.fit(&self.field_look(place, look)));
        self.fields = Rc::new(fields);
    }

    fn takes(&self, intent: &Intent) -> bool {
        matches!(intent, Intent::Choose(words) if self.items.with_text(words).is_some())
    }

    fn caret(&self, look: &Look) -> Option<Rect> {
        let (place, corner) = self.active_field(look)?;
        Some(self.fields.get(&place)?.caret(look)? + corner)
    }
}
