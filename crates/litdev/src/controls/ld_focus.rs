//! `LDFocus`: which control the keys go to.

use engine::value::Value;
use engine::world::World;
use engine::world::graphics::ShapeId;

use super::access::widget;
use super::routing::give_focus;
use super::widgets::{ItemList, Table};
use crate::errors::known_shape;
use crate::library::graphics::NamedShape;
use crate::library::{Context, object};

/// The control with the focus, unless that is on one of its items or cells.
fn whole_focus(world: &World) -> Option<ShapeId> {
    world.graphics.focus().filter(|&id| {
        widget::<ItemList>(world, id).and_then(ItemList::selected).is_none()
            && widget::<Table>(world, id).and_then(Table::current).is_none()
    })
}

/// Chooses which control the keys go to.
#[object(GRAPHICS_WINDOW)]
impl LDFocus {
    /// Sends the keys to a control, as if it had been clicked. It gives "True" if that worked, and "False" if not.
    ///
    /// ~~~smallbasic
    /// box = Controls.AddTextBox(20, 20)
    /// LDFocus.SetFocus(box)
    /// ~~~
    #[method(SetFocus)]
    fn set_focus(
        cx: &mut Context,
        /// The name of the control.
        shape_name: NamedShape,
    ) -> bool {
        cx.changed_window();
        known_shape(cx, shape_name).is_some_and(|id| give_focus(cx.world, id))
    }

    /// Gives the name of the control that the keys go to, or "False" if there is none.
    ///
    /// ~~~smallbasic
    /// box = Controls.AddTextBox(20, 20)
    /// LDFocus.SetFocus(box)
    /// GraphicsWindow.Title = LDFocus.GetFocus()
    /// ~~~
    #[method(GetFocus)]
    fn get_focus(cx: &mut Context) -> Value {
        let shape = whole_focus(cx.world).and_then(|id| cx.world.graphics.scene.get(id));
        shape.map_or(false.into(), |shape| shape.name.to_string().into())
    }

    /// Tells whether the keys go to this control: "True" or "False".
    ///
    /// ~~~smallbasic
    /// box = Controls.AddTextBox(20, 20)
    /// LDFocus.SetFocus(box)
    /// GraphicsWindow.Title = LDFocus.IsFocus(box)
    /// ~~~
    #[method(IsFocus)]
    fn is_focus(
        cx: &mut Context,
        /// The name of the control.
        shape_name: NamedShape,
    ) -> bool {
        known_shape(cx, shape_name).is_some_and(|id| whole_focus(cx.world) == Some(id))
    }
}
