//! The menus that a right click opens: the window's, and those of single shapes.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::task::{Poll, ready};
use std::time::Duration;

use engine::value::Value;
use engine::world::World;
use engine::world::graphics::{CustomFigure, Figure, Graphics, Intent, ShapeId};
use paint::{Affine, Painter, Point, Rect, Size};

use super::control::Look;
use super::events::{self, Detail};
use super::items::{Items, load_icons};
use super::overlays::{self, Level, Overlay};
use super::popup::{Opening, Owner, Popup};
use super::sketch::PANEL;
use super::widgets::RichText;
use super::{access, routing};
use crate::library::Context;
use crate::library::graphics::{PictureResult, changing};

/// By shape, with the window's under `None`. It paints nothing.
#[derive(Clone, Default)]
struct ContextMenus(BTreeMap<Option<ShapeId>, Rc<Items>>);

/// No items means no menu.
pub fn set(cx: &mut Context, shape: Option<ShapeId>, items: &Value, images: &Value) -> PictureResult<()> {
    let items = Items::of_popup_menu(items, &ready!(load_icons(cx, images))?, &cx.world.memory);
    if let Some(items) = access::within_limits(cx, items) {
        store(changing(cx), shape, items);
    }
    Poll::Ready(Ok(()))
}

fn store(graphics: &mut Graphics, shape: Option<ShapeId>, items: Items) {
    let scene = graphics.scene.clone();
    let ContextMenus(menus) = overlays::get_or_default(graphics);
    if menus.len().is_power_of_two() {
        menus.retain(|shape, _| shape.is_none_or(|id| scene.get(id).is_some()));
    }
    if items.all.is_empty() {
        menus.remove(&shape);
    } else {
        menus.insert(shape, Rc::new(items));
    }
    if overlays::get::<Popup>(graphics).is_some_and(|popup| popup.owner == Owner::ContextMenu(shape)) {
        overlays::remove::<Popup>(graphics);
    }
}

/// Opens the menu that belongs to this pixel, if there is one.
pub fn open(world: &mut World, (x, y): (i32, i32)) {
    let (graphics, now) = (&world.graphics, world.clock.now());
    let menu_of = |shape| overlays::get::<ContextMenus>(graphics)?.0.get(&shape).cloned();
    let control = graphics.control_at(x, y, now);
    let own = |shape| Some((Owner::ContextMenu(shape), menu_of(shape)?));
    let editing = |id| Some((Owner::Control(id), access::widget::<RichText>(world, id)?.menu.clone()));
    let is_on_text_box =
        control.and_then(|id| graphics.scene.get(id)).is_some_and(|shape| matches!(shape.figure, Figure::TextBox(_)));
    let found = (routing::shape_at(world, (x, y)).and_then(|id| own(Some(id))))
        .or_else(|| editing(control?))
        .or_else(|| own(None).filter(|_| !is_on_text_box));
    if let Some((owner, items)) = found {
        let anchor = Rect::from_origin_size(Point::new(x.into(), y.into()), Size::ZERO);
        let opening = Opening::menu(items, None, anchor, &Look::of_system(Size::ZERO, graphics.fonts()), PANEL.into());
        let popup = Popup::new(owner, opening, graphics.size());
        overlays::put(&mut world.graphics, popup);
    }
}

pub fn pick(graphics: &mut Graphics, shape: Option<ShapeId>, place: usize) {
    let Some(items) = overlays::get::<ContextMenus>(graphics).and_then(|menus| menus.0.get(&shape)) else { return };
    let key = items.key(place);
    let raised = match shape.map(|id| graphics.scene.get(id)) {
        None => events::with(events::RIGHT_CLICK_MENU, [(Detail::RightClickMenuItem, key)]),
        Some(Some(shape)) => events::with(
            events::CONTEXT_MENU,
            [(Detail::ContextControl, shape.name.to_string().into()), (Detail::ContextItem, key)],
        ),
        Some(None) => return,
    };
    graphics.raise(raised);
}

pub fn choose(graphics: &mut Graphics, words: &str) {
    if let Some((shape, place)) = overlays::get::<ContextMenus>(graphics).and_then(|menus| menus.find(words)) {
        pick(graphics, shape, place);
    }
}

impl ContextMenus {
    fn find(&self, words: &str) -> Option<(Option<ShapeId>, usize)> {
        self.0.iter().find_map(|(&shape, items)| Some((shape, items.with_text(words)?)))
    }
}

impl CustomFigure for ContextMenus {
    fn size(&self) -> Size {
        Size::ZERO
    }

    fn set_size(&mut self, _: Size) {}

    fn paint(&self, _: &mut Painter, _: Affine, _: Duration) {}

    fn takes(&self, intent: &Intent) -> bool {
        matches!(intent, Intent::Choose(words) if self.find(words).is_some())
    }
}

impl Overlay for ContextMenus {
    const LEVEL: Level = Level::ContextMenus;
}
