//! An open menu or drop-down list, with any submenus that are open beside it. It stays inside the window.

use std::rc::Rc;

use engine::world::color::Color;
use engine::world::graphics::{Brush, CustomFigure, Key, ShapeId};
use paint::{Fonts, Point, Rect, Size, Vec2};

use super::control::{Look, Stimulus};
use super::items::{Item, Items};
use super::overlays::{Level, Overlay, drawn_overlay};
use super::scroll::{BAR_WIDTH, Scroll};
use super::sketch::{Drawing, SELECTION, Sketch, shrunk};

/// A menu's room for ticks and pictures before its words, and for arrows after them.
const GUTTER: f64 = 28.0;
const SEPARATOR_HEIGHT: f64 = 7.0;

/// A widget's request for a pop-up.
#[derive(Clone)]
pub struct Opening {
    pub items: Rc<Items>,
    /// It shows the children of this item.
    pub parent: Option<usize>,
    /// It opens below this, or else above.
    pub anchor: Rect,
    /// Its font and colors.
    pub look: Look,
    pub kind: PopupKind,
}

#[derive(Clone, Copy)]
pub enum PopupKind {
    Menu,
    DropDown { greatest_height: f64, selected: Option<usize> },
}

/// Who is told what was picked.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Control(ShapeId),
    /// The right-click menu of a shape, or of the window.
    ContextMenu(Option<ShapeId>),
    Dialog,
}

pub enum PopupOutcome {
    StaysOpen,
    Picked(usize),
    Dismissed,
}

#[derive(Clone)]
pub struct Popup {
    pub owner: Owner,
    opening: Opening,
    window: Rect,
    /// Never empty.
    panels: Vec<Panel>,
    /// The release of the press that opened it picks nothing, unless the pointer has moved onto an item.
    is_armed: bool,
}

#[derive(Clone)]
struct Panel {
    parent: Option<usize>,
    rect: Rect,
    /// Where each row starts, and then where the last one ends.
    edges: Rc<[f64]>,
    lit: Option<usize>,
    scroll: Scroll,
}

impl Opening {
    pub fn menu(items: Rc<Items>, parent: Option<usize>, anchor: Rect, look: &Look, background: Brush) -> Self {
        Self { items, parent, anchor, look: Look { background, ..look.clone() }, kind: PopupKind::Menu }
    }
}

impl Panel {
    fn row(&self, row: usize) -> Rect {
        Rect::new(0.0, self.edges[row], self.scroll.view().width(), self.edges[row + 1])
    }

    fn row_at(&self, y: f64) -> usize {
        self.edges.partition_point(|&edge| edge <= y).saturating_sub(1)
    }

    fn light(&mut self, row: usize) {
        self.lit = Some(row);
        self.scroll.reveal_row(self.edges[row], self.row(row).height());
    }
}

impl Popup {
    /// The opening's anchor is in the window's coordinates.
    pub fn new(owner: Owner, opening: Opening, (width, height): (u32, u32)) -> Self {
        let window = Rect::new(0.0, 0.0, width.into(), height.into());
        let (parent, anchor, kind) = (opening.parent, opening.anchor, opening.kind);
        let mut popup = Self { owner, opening, window, panels: Vec::new(), is_armed: false };
        let (below, above) = (window.y1 - anchor.y1, anchor.y0);
        let mut panel = popup.panel(parent, |size| match kind {
            PopupKind::Menu => Rect::from_origin_size((anchor.x0, anchor.y1), size),
            PopupKind::DropDown { .. } if size.height <= below || below >= above => {
                Rect::from_origin_size((anchor.x0, anchor.y1), (size.width, size.height.min(below)))
            }
            PopupKind::DropDown { .. } => {
                Rect::new(anchor.x0, (above - size.height).max(0.0), anchor.x0 + size.width, above)
            }
        });
        if let PopupKind::DropDown { selected: Some(row), .. } = kind {
            panel.light(row);
        }
        popup.panels.push(panel);
        popup
    }

    pub fn contains(&self, point: Point) -> bool {
        self.panels.iter().any(|panel| panel.rect.contains(point))
    }

    /// Points are in the window's coordinates.
    pub fn handle(&mut self, stimulus: Stimulus) -> PopupOutcome {
        let height = self.opening.look.row_height();
        if self.panels.iter_mut().rev().any(|panel| panel.scroll.handle(stimulus, height)) {
            return PopupOutcome::StaysOpen;
        }
        match stimulus {
            Stimulus::Press { point, .. } if !self.contains(point) => return PopupOutcome::Dismissed,
            Stimulus::Press { point, .. } | Stimulus::Drag(point) => self.is_armed |= self.point_at(point).is_some(),
            Stimulus::Release(point) if self.is_armed => {
                if let Some(place) = self.point_at(point).filter(|&place| self.item(place).can_be_picked()) {
                    return PopupOutcome::Picked(place);
                }
            }
            Stimulus::Key(key) => return self.press_key(key),
            _ => {}
        }
        PopupOutcome::StaysOpen
    }

    fn press_key(&mut self, key: Key) -> PopupOutcome {
        // A submenu that the pointer has only opened does not have the keys yet.
        let level = self.panels.iter().rposition(|panel| panel.lit.is_some()).unwrap_or(0);
        let (items, lit) = (self.opening.items.clone(), self.panels[level].lit);
        let members = items.children(self.panels[level].parent);
        let count = members.len();
        let next = |step: usize, from: usize| {
            (1..=count).map(|ahead| (from + ahead * step) % count).find(|&row| !items.all[members[row]].is_separator)
        };
        let has_letter =
            |&place: &usize| key.character(false).is_some_and(|own| items.all[place].access_key == Some(own));
        let (row, enters) = match key {
            Key::Escape | Key::Left if self.panels.len() > 1 => {
                self.panels.pop();
                return PopupOutcome::StaysOpen;
            }
            Key::Escape | Key::Tab => return PopupOutcome::Dismissed,
            Key::Down => (next(1, lit.unwrap_or(count.saturating_sub(1))), false),
            Key::Up => (next(count.saturating_sub(1), lit.unwrap_or(0)), false),
            Key::Right => (lit.filter(|&row| !items.all[members[row]].children.is_empty()), true),
            Key::Return => (lit, true),
            _ => (members.iter().position(has_letter), true),
        };
        let Some(row) = row else { return PopupOutcome::StaysOpen };
        self.panels.truncate(level + 1);
        self.panels[level].light(row);
        if enters && items.all[members[row]].can_be_picked() {
            return PopupOutcome::Picked(members[row]);
        }
        if enters && self.open_submenu(level, row) {
            self.panels[level + 1].light(0);
        }
        PopupOutcome::StaysOpen
    }

    /// Lights the item there and opens its submenu.
    fn point_at(&mut self, point: Point) -> Option<usize> {
        let level = self.panels.iter().rposition(|panel| panel.rect.contains(point))?;
        let panel = Some(&self.panels[level]).filter(|panel| panel.scroll.view().contains(point))?;
        let row = panel.row_at(point.y - panel.scroll.shift().y);
        let place = *self.opening.items.children(panel.parent).get(row)?;
        if self.panels.get(level + 1).is_none_or(|next| next.parent != Some(place)) {
            self.panels.truncate(level + 1);
            self.panels[level].lit = Some(row);
            self.open_submenu(level, row);
        }
        Some(place)
    }

    fn open_submenu(&mut self, level: usize, row: usize) -> bool {
        let from = &self.panels[level];
        let place = self.opening.items.children(from.parent)[row];
        if self.item(place).children.is_empty() {
            return false;
        }
        let top = from.edges[row] + from.scroll.shift().y - 2.0;
        let submenu = self.panel(Some(place), |size| {
            let fits = from.rect.x1 + size.width <= self.window.x1;
            Rect::from_origin_size((if fits { from.rect.x1 - 1.0 } else { from.rect.x0 - size.width }, top), size)
        });
        self.panels.push(submenu);
        true
    }

    /// `place` is given the size that the panel would like.
    fn panel(&self, parent: Option<usize>, place: impl FnOnce(Size) -> Rect) -> Panel {
        let Opening { items, look, anchor, kind, .. } = &self.opening;
        let members = items.children(parent).iter().map(|&place| &items.all[place]);
        let row_height = look.row_height() + if self.is_menu() { 2.0 } else { 0.0 };
        let mut edges = vec![0.0];
        let height = members.clone().fold(0.0, |top, item| {
            edges.push(top + if item.is_separator { SEPARATOR_HEIGHT } else { row_height });
            edges[edges.len() - 1]
        });
        let widest = members.map(|item| look.width_of(&item.text)).fold(0.0, f64::max);
        let size = match *kind {
            PopupKind::Menu => Size::new(widest + 2.0 * GUTTER + 8.0, height + 4.0),
            PopupKind::DropDown { greatest_height, .. } => {
                let bar = if height + 4.0 > greatest_height { BAR_WIDTH } else { 0.0 };
                let greatest_height = greatest_height.max(row_height + 4.0);
                Size::new((widest + 12.0 + bar).max(anchor.width()), (height + 4.0).min(greatest_height))
            }
        };
        let wanted = place(size.min(self.window.size()));
        let room = self.window.size() - wanted.size();
        let rect = wanted.with_origin((wanted.x0.min(room.width).max(0.0), wanted.y0.min(room.height).max(0.0)));
        let (rect, mut scroll) = (rect.abs().round(), Scroll::default());
        scroll.fit(shrunk(rect, 2.0), Size::new(0.0, height));
        Panel { parent, rect, edges: edges.into(), lit: None, scroll }
    }

    fn is_menu(&self) -> bool {
        matches!(self.opening.kind, PopupKind::Menu)
    }

    fn item(&self, place: usize) -> &Item {
        &self.opening.items.all[place]
    }

    fn draw_item(&self, sketch: &mut Sketch, item: &Item, rect: Rect, is_lit: bool) {
        let (look, middle) = (&self.opening.look, rect.center().y.floor());
        if item.is_separator {
            return sketch.fill(Rect::new(GUTTER, middle, rect.x1, middle + 1.0), Color::rgb(0xD7D7D7));
        }
        if is_lit {
            sketch.panel(rect, SELECTION, Color::rgb(0x70C0E7));
        }
        let mark = Point::new(GUTTER / 2.0 - 1.0, middle);
        match &item.icon {
            _ if item.tick == Some(true) => sketch.tick(mark),
            Some(icon) => sketch.icon(icon, mark),
            None => {}
        }
        if !item.children.is_empty() {
            sketch.arrow(Point::new(rect.x1 - 10.0, middle), Vec2::new(1.0, 0.0));
        }
        sketch.line(&item.text, look.font, look.foreground, if self.is_menu() { GUTTER } else { 4.0 }, rect);
        sketch.offer(&item.text, rect);
    }
}

impl Drawing for Popup {
    fn bounds(&self) -> Rect {
        self.panels.iter().map(|panel| panel.rect).reduce(|all, rect| all.union(rect)).unwrap_or_default()
    }

    fn fonts(&self) -> &Fonts {
        &self.opening.look.fonts
    }

    fn draw(&self, sketch: &mut Sketch) {
        for panel in &self.panels {
            sketch.panel(panel.rect, self.opening.look.background.clone(), Color::rgb(0x999999));
            let (members, seen) = (self.opening.items.children(panel.parent), panel.scroll.seen());
            panel.scroll.draw(sketch, |sketch| {
                for (row, &place) in
                    members.iter().enumerate().take(panel.row_at(seen.y1) + 1).skip(panel.row_at(seen.y0))
                {
                    self.draw_item(sketch, self.item(place), panel.row(row), panel.lit == Some(row));
                }
            });
        }
    }
}

impl CustomFigure for Popup {
    drawn_overlay!();
}

impl Overlay for Popup {
    const LEVEL: Level = Level::Popup;
}
