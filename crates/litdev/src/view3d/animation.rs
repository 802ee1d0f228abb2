//! Spins and glides, which are functions of program time, and the events at their ends.

use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use engine::library::Context;
use engine::library::graphics::NamedShape;
use engine::world::{Event, World};
use glam::DVec3;

use super::access::{self, GEOMETRY};
use super::geometry::Geometry;
use crate::errors::fail;

/// An animation of more seconds than this, which is a year, never ends.
const LONGEST_SECONDS: f64 = 365.0 * 24.0 * 3600.0;
/// Past this many unread names, the oldest is forgotten.
const MAX_QUEUED_NAMES: usize = 100_000;
/// Roughly what a change that waits for its time holds.
const SCHEDULED_BYTES: usize = 160;

#[derive(Clone, Copy)]
pub struct Timing {
    /// Tells it from an animation that replaces it.
    id: u64,
    start: Duration,
    seconds: f64,
    repeats: f64,
    pub end: Option<Duration>,
}

#[derive(Clone, Copy)]
pub struct Spin {
    pub axis: DVec3,
    from: f64,
    to: f64,
    pub timing: Timing,
}

#[derive(Clone, Copy)]
pub struct Glide {
    from: DVec3,
    to: DVec3,
    pub timing: Timing,
}

#[derive(Clone, Copy)]
pub enum Motion {
    Rotation,
    Translation,
}

#[derive(Clone, Default)]
struct Animations {
    started: u64,
    /// By [`Motion`].
    completed: [Completed; 2],
}

/// The numbers of geometries.
#[derive(Clone, Default)]
struct Completed {
    queue: Rc<VecDeque<u64>>,
    last_taken: Option<u64>,
}

impl Timing {
    /// How far it is through its present repeat, from 0 to 1.
    fn progress(&self, now: Duration) -> f64 {
        if self.end.is_none_or(|end| now < end) {
            return (now.saturating_sub(self.start).as_secs_f64() / self.seconds).fract();
        }
        if self.repeats.fract() > 0.0 { self.repeats.fract() } else { 1.0 }
    }
}

impl Spin {
    pub fn degrees_at(&self, now: Duration) -> f64 {
        self.from + (self.to - self.from) * self.timing.progress(now)
    }
}

impl Glide {
    pub fn place_at(&self, now: Duration) -> DVec3 {
        let progress = self.timing.progress(now);
        if progress == 1.0 { self.to } else { self.from + (self.to - self.from) * progress }
    }
}

impl Motion {
    pub const fn event(self) -> Event {
        match self {
            Self::Rotation => Event::named("3d rotation completed"),
            Self::Translation => Event::named("3d translation completed"),
        }
    }

    pub fn queued(self, world: &mut World) -> usize {
        self.completed(world).queue.len()
    }

    /// The oldest name in the queue, or else the last one taken.
    pub fn take_name(self, world: &mut World) -> Option<String> {
        let completed = self.completed(world);
        completed.last_taken = Rc::make_mut(&mut completed.queue).pop_front().or(completed.last_taken);
        completed.last_taken.map(|number| format!("{GEOMETRY}{number}"))
    }

    fn completed(self, world: &mut World) -> &mut Completed {
        &mut world.extension.get_mut::<Animations>().completed[self as usize]
    }

    fn complete(self, world: &mut World, number: u64) {
        let queue = Rc::make_mut(&mut self.completed(world).queue);
        if queue.len() == MAX_QUEUED_NAMES {
            queue.pop_front();
        }
        queue.push_back(number);
        if world.extension.is_subscribed(self.event()) {
            world.graphics.raise(self.event().into());
        }
    }
}

/// Animates one of the geometry's three turns. With `repeats` of 0 or less it never ends.
pub fn spin(
    cx: &mut Context,
    (view, name): (NamedShape, &str),
    slot: usize,
    axis: DVec3,
    (from, to): (f64, f64),
    seconds: f64,
    repeats: f64,
) -> Option<()> {
    start(cx, (view, name), Motion::Rotation, seconds, repeats, |geometry, timing| {
        geometry.turns[slot].spin = Some(Spin { axis, from, to, timing });
    })
}

pub fn glide(cx: &mut Context, (view, name): (NamedShape, &str), to: DVec3, seconds: f64) -> Option<()> {
    start(cx, (view, name), Motion::Translation, seconds, 1.0, |geometry, timing| {
        geometry.glide = Some(Glide { from: geometry.translation_at(timing.start), to, timing });
    })
}

fn start(
    cx: &mut Context,
    (view, name): (NamedShape, &str),
    motion: Motion,
    seconds: f64,
    repeats: f64,
    attach: impl FnOnce(&mut Geometry, Timing),
) -> Option<()> {
    let (view, number) = access::find_geometry(cx, view, name)?;
    if seconds < 0.0 {
        return fail(cx, "The duration can't be below 0.");
    }
    let (start, total) = (cx.now(), seconds * repeats.max(0.0));
    let ends = seconds == 0.0 || (repeats > 0.0 && total <= LONGEST_SECONDS);
    let end = ends.then(|| start.saturating_add(Duration::try_from_secs_f64(total).unwrap_or_default()));
    let animations = cx.world.extension.get_mut::<Animations>();
    animations.started += 1;
    let id = animations.started;
    access::change_found(cx, (view, number), |geometry| attach(geometry, Timing { id, start, seconds, repeats, end }))?;

    if let Some(end) = end {
        let charge = cx.world.memory.charge(SCHEDULED_BYTES);
        cx.world.extension.schedule(end, move |world| {
            let _held_until_now = &charge;
            let geometry = access::view(world, view).and_then(|view| view.geometry(number));
            if geometry.is_some_and(|geometry| geometry.timings().any(|timing| timing.id == id)) {
                motion.complete(world, number);
            }
        });
    }
    cx.world.graphics.scene.animate_until(end.unwrap_or(Duration::MAX));
    Some(())
}
