//! Objects for programs that were written for the LitDev extension. They are built from its behavior, and share no code.
//!
//! They are as pure as the standard ones: all that they keep is in the world, where `World::extension` holds a value of
//! each type that they ask for.

mod absent;
mod arrays;
mod controls;
mod data;
mod drawings;
mod errors;
mod images;
mod input;
mod numbers;
mod physics;
mod shapes;
mod system;
#[cfg(test)]
mod tests;
mod view3d;
mod window;

use library::Extension;

/// What `#[object]` refers to.
mod library {
    pub use engine::library::*;

    /// Any member that can reach the world can report an error, which is an event.
    pub const MAY_RAISE: bool = true;
}

/// Makes the objects known to the checker, the editor and the machine.
pub fn install() {
    Extension::install(|| {
        let groups = [
            controls::objects,
            data::objects,
            drawings::objects,
            images::objects,
            physics::objects,
            shapes::objects,
            system::objects,
            view3d::objects,
            window::objects,
        ];
        let mut objects: Vec<_> = groups.into_iter().flat_map(|objects| objects()).collect();
        objects.sort_by_key(|object| object.name);
        Extension {
            name: "LitDev",
            prefixes: &["LD", "FC"],
            objects,
            absences: absent::absences(),
            accept: input::accept,
        }
    });
}
