//! The controls' places among a window's overlays. All that belongs to one window is kept there.

use std::any::Any;

use engine::world::graphics::{CustomFigure, Graphics};

/// Each kind has a level to itself.
pub trait Overlay: CustomFigure + Sized {
    const LEVEL: Level;
}

/// From back to front. Scroll bars have the levels below.
pub enum Level {
    ContextMenus = 100,
    Tips,
    Wait,
    Dialog,
    Popup,
}

pub fn get<T: Overlay>(graphics: &Graphics) -> Option<&T> {
    (&**graphics.overlays.get(&(T::LEVEL as u8))? as &dyn Any).downcast_ref()
}

/// This has it painted again.
pub fn get_mut<T: Overlay>(graphics: &mut Graphics) -> Option<&mut T> {
    (dyn_clone::rc_make_mut(graphics.overlays.get_mut(&(T::LEVEL as u8))?) as &mut dyn Any).downcast_mut()
}

pub fn get_or_default<T: Overlay + Default>(graphics: &mut Graphics) -> &mut T {
    if get::<T>(graphics).is_none() {
        put(graphics, T::default());
    }
    get_mut(graphics).expect("it has just been put there")
}

pub fn put<T: Overlay>(graphics: &mut Graphics, overlay: T) {
    graphics.overlays.insert(T::LEVEL as u8, std::rc::Rc::new(overlay));
}

pub fn remove<T: Overlay>(graphics: &mut Graphics) {
    graphics.overlays.remove(&(T::LEVEL as u8));
}

/// The part of [`CustomFigure`] that follows from a [`super::sketch::Drawing`] in the window's coordinates.
macro_rules! drawn_overlay {
    () => {
        fn size(&self) -> paint::Size {
            self.bounds().size()
        }

        fn set_size(&mut self, _: paint::Size) {}

        fn extent(&self) -> paint::Rect {
            self.bounds()
        }

        fn paint(&self, painter: &mut paint::Painter, transform: paint::Affine, _: std::time::Duration) {
            crate::controls::sketch::paint(self, painter, transform);
        }

        fn texts(&self) -> Vec<String> {
            crate::controls::sketch::texts(self)
        }

        fn targets(&self) -> Vec<(String, paint::Rect)> {
            crate::controls::sketch::targets(self)
        }
    };
}

pub(super) use drawn_overlay;
