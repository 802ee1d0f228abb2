//! What an extension keeps in a world: one value of each of its own types, and changes that wait for a time.

use std::any::Any;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::time::Duration;

use super::event::Deferred;
use super::{Event, Raised, TypeMap, World};

/// More events than this are dropped while their sub is busy.
const MOST_WAITING_APART: usize = 1_000;

type Watcher = fn(&mut World);

#[derive(Clone, Default)]
pub struct ExtensionState {
    states: TypeMap,
    subscribed: Vec<Event>,
    /// By program time, and then in the order of their making.
    agenda: Rc<BTreeMap<(Duration, u64), Deferred>>,
    scheduled: u64,
    /// With the count of changes that it has been told of.
    window_watcher: Option<(Watcher, u64)>,
    /// Events that wait for a lane of their own.
    apart: VecDeque<Raised>,
}

impl ExtensionState {
    /// The value of this type, unless [`Self::get_mut`] has never made one.
    pub fn get<T: Any>(&self) -> Option<&T> {
        self.states.get()
    }

    /// This clones a value that a snapshot shares, so its large parts belong behind an `Rc` of their own.
    pub fn get_mut<T: Any + Clone + Default>(&mut self) -> &mut T {
        self.states.get_mut()
    }

    /// Whether the program has given this event of the extension a sub.
    pub fn is_subscribed(&self, event: Event) -> bool {
        self.subscribed.contains(&event)
    }

    /// Makes the change between two turns of the lanes, once program time has reached `time`.
    pub fn schedule(&mut self, time: Duration, change: impl Fn(&mut World) + 'static) {
        self.scheduled += 1;
        Rc::make_mut(&mut self.agenda).insert((time, self.scheduled), Rc::new(change));
    }

    /// From now on calls `watcher` between two turns of the lanes, whenever the program has changed a window.
    pub fn watch_window(&mut self, watcher: Watcher) {
        self.window_watcher = Some((watcher, 0));
    }

    /// Raises an event whose sub waits only for its own earlier runs.
    pub fn raise_apart(&mut self, raised: Raised) {
        if self.apart.len() < MOST_WAITING_APART {
            self.apart.push_back(raised);
        }
    }

    /// The oldest such event that may have its turn.
    pub fn take_apart(&mut self, may_start: impl Fn(Event) -> bool) -> Option<Raised> {
        self.apart.remove(self.apart.iter().position(|raised| may_start(raised.event))?)
    }

    pub fn next_due(&self) -> Option<Duration> {
        self.agenda.keys().next().map(|(time, _)| *time)
    }
}

impl World {
    /// Notes that the program has given `event` a sub.
    pub fn subscribe(&mut self, event: Event) {
        self.graphics.subscribe(event);
        if matches!(event, Event::Extension { .. }) && !self.extension.is_subscribed(event) {
            self.extension.subscribed.push(event);
        }
    }

    /// Makes the changes that are due. Those that they schedule wait for the next call.
    #[inline]
    pub fn catch_up(&mut self) {
        let (now, changes) = (self.clock.now(), self.clock.window_changes());
        if let Some((watcher, seen)) = &mut self.extension.window_watcher
            && std::mem::replace(seen, changes) != changes
        {
            watcher(self);
        }
        if self.extension.next_due().is_some_and(|time| time <= now) {
            let agenda = Rc::make_mut(&mut self.extension.agenda);
            let due: Vec<_> = agenda.extract_if(..=(now, u64::MAX), |_, _| true).collect();
            due.into_iter().for_each(|(_, change)| change(self));
        }
    }
}
