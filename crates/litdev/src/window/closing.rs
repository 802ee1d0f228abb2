//! Lets a program hear of the closing of its window, go on without it, or keep it.

use engine::world::graphics::Graphics;
use engine::world::{Event, World};

pub const CLOSING: Event = Event::named("closing");
/// It has no sub, and has its turn once the sub of [`CLOSING`] has returned.
const CLOSED: Event = Event::named("closed");

/// Each window has its own.
#[derive(Clone, Default)]
pub struct Closing {
    pub outlives_window: bool,
    pub is_cancelled: bool,
}

/// Says whether the program has taken the user's attempt to close the window into its own hands.
pub fn intercept(graphics: &mut Graphics) -> bool {
    let is_asked = graphics.extension.get::<Closing>().is_some_and(|closing| closing.outlives_window);
    if is_asked {
        graphics.raise(CLOSING.into());
        graphics.raise(CLOSED.with(decide));
    }
    is_asked
}

fn decide(world: &mut World) {
    if !std::mem::take(&mut world.graphics.extension.get_mut::<Closing>().is_cancelled) {
        world.graphics.window.close();
    }
}
