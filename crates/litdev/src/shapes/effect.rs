//! `LDEffect`: shadows, blurs and swirls.

use std::rc::Rc;

use engine::library::graphics::NamedShape;
use engine::value::Value;
use engine::world::graphics::Effect;

use super::changed;
use super::effects::{Blur, Shadow, Swirl};
use crate::errors::known_shape;
use crate::library::{Context, object};

/// Gives a shape or a control a shadow, a blur or a swirl. Each has one effect at a time.
#[object(GRAPHICS_WINDOW)]
impl LDEffect {
    /// Gives a shape a soft shadow. Its `Direction` is in degrees counterclockwise from the right, and its `Opacity`
    /// goes from 0 to 1.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// Shapes.Move(box, 100, 100)
    /// LDEffect.DropShadow(box, "ShadowDepth=12;Opacity=0.5")
    /// ~~~
    #[method(DropShadow, alias = DropShaddow)]
    fn drop_shadow(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
        /// "" for the usual look, or an array with any of Color, Opacity, ShadowDepth, Direction and BlurRadius.
        #[takes(Array)]
        properties: &Value,
    ) -> Option<()> {
        known_shape(cx, shape_name)?;
        let shadow = Shadow::read(cx, properties);
        set(cx, shape_name, Some(Rc::new(shadow)))
    }

    /// Makes a shape look out of focus.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// Shapes.Move(box, 100, 100)
    /// LDEffect.Blur(box, "Radius=10")
    /// ~~~
    #[method(Blur)]
    fn blur(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
        /// "" for the usual look, or an array with a Radius in pixels, and a KernelType of "Gaussian" or "Box".
        #[takes(Array)]
        properties: &Value,
    ) -> Option<()> {
        set(cx, shape_name, Some(Rc::new(Blur::read(properties))))
    }

    /// Twists a shape like a whirlpool.
    ///
    /// The option `AngleFrequency` is ignored.
    ///
    /// ~~~smallbasic
    /// pet = Shapes.AddImage(Program.Directory + "\dog.png")
    /// LDEffect.Swirl(pet, "TwistAmount=4")
    /// ~~~
    #[method(Swirl, stand_in)]
    fn swirl(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
        /// "" for the usual look, or an array with a TwistAmount, and a Center that is an array of two numbers from 0 to 1.
        #[takes(Array)]
        properties: &Value,
    ) -> Option<()> {
        set(cx, shape_name, Some(Rc::new(Swirl::read(properties))))
    }

    /// Takes a shape's effect away.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// Shapes.Move(box, 100, 100)
    /// LDEffect.Blur(box, "")
    /// Program.Delay(300)
    /// LDEffect.Clear(box)
    /// ~~~
    #[method(Clear)]
    fn clear(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
    ) -> Option<()> {
        set(cx, shape_name, None)
    }
}

fn set(cx: &mut Context, shape: NamedShape, effect: Option<Rc<dyn Effect>>) -> Option<()> {
    changed(cx, shape).map(|shape| shape.finish_mut().effect = effect)
}
