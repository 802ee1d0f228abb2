//! `LDWindows`: several graphics windows. The current one is the world's own, and the others wait here.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use engine::world::graphics::{FIRST_SHARED_LEVEL, Graphics, GraphicsInput, MouseButton};
use engine::world::{Event, Input, World};
use paint::{Point, Size};

use super::tabs::{Cover, Tabs};
use crate::errors::fail;
use crate::input::{Devices, watch_window};
use crate::library::{Context, object};

const MAX_WINDOWS: usize = 100;
const COVER_LEVEL: u8 = FIRST_SHARED_LEVEL;
const TABS_LEVEL: u8 = COVER_LEVEL + 1;
/// `Activated` is raised no more often than this.
const QUIET_TIME: Duration = Duration::from_millis(100);

#[derive(Clone, Default)]
struct Windows {
    others: BTreeMap<usize, Rc<Graphics>>,
    current: usize,
    active: usize,
    last_activated: usize,
    quiet_until: Duration,
    arranged_for: ((u32, u32), bool),
    /// The release of a press on a tab is not the program's either.
    is_tab_held: bool,
}

/// Gives your program more than one graphics window.
#[object(GRAPHICS_WINDOW, SHOWS_TEXT, READS_INPUT)]
impl LDWindows {
    /// Makes a new, empty window and gives you its number. From now on, everything is drawn there.
    ///
    /// The windows share one real window, where numbered tabs choose which is in front. A shape can be changed only while
    /// its own window is the current one.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.DrawText(20, 20, "The first window")
    /// second = LDWindows.Create()
    /// GraphicsWindow.DrawText(20, 20, "Window " + second)
    /// ~~~
    #[method(Create, stand_in)]
    fn create(cx: &mut Context) -> usize {
        let number = windows(cx.world).others.len() + 1;
        if number >= MAX_WINDOWS {
            fail::<()>(cx, format_args!("A program can have no more than {MAX_WINDOWS} windows."));
            return windows(cx.world).current;
        }
        let sibling = Rc::new(cx.world.graphics.sibling(&cx.world.memory));
        let all = windows(cx.world);
        all.others.insert(number, sibling);
        all.active = number;
        watch_window(cx.world);
        make_current(cx.world, number);
        arrange(cx.world);
        cx.changed_window();
        number
    }

    /// The number of the window that is drawn in. The first window is 0.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.Show()
    /// LDWindows.Create()
    /// LDWindows.CurrentID = 0
    /// GraphicsWindow.DrawText(20, 20, "This goes into the first window.")
    /// ~~~
    #[get(CurrentID)]
    fn current_id(cx: &mut Context) -> usize {
        windows(cx.world).current
    }

    #[set(CurrentID)]
    fn set_current_id(cx: &mut Context, number: f64) {
        if number > -1.0 && make_current(cx.world, number as usize) {
            arrange(cx.world);
            cx.changed_window();
        }
    }

    /// The number of the window that is in front, or -1 before `Create` has been used.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.BackgroundColor = "Gold"
    /// LDWindows.Create()
    /// LDWindows.Active = 0
    /// ~~~
    #[get(Active)]
    fn active(cx: &mut Context) -> i32 {
        let all = windows(cx.world);
        if all.others.is_empty() { -1 } else { all.active as i32 }
    }

    #[set(Active)]
    fn set_active(cx: &mut Context, number: f64) {
        if number > -1.0 && number as usize <= windows(cx.world).others.len() {
            cx.world.graphics.window.show();
            activate(cx.world, number as usize);
            cx.changed_window();
        }
    }

    /// Starts your sub whenever another window comes to the front.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.Show()
    /// LDWindows.Create()
    /// LDWindows.Activated = OnActivated
    /// Sub OnActivated
    ///   LDWindows.CurrentID = LDWindows.LastActivated
    /// EndSub
    /// ~~~
    #[event(Activated)]
    const ACTIVATED: Event = Event::named("window activated");

    /// The number of the window that last started the sub of `Activated`.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.Show()
    /// LDWindows.Create()
    /// LDWindows.Activated = OnActivated
    /// Sub OnActivated
    ///   TextWindow.WriteLine(LDWindows.LastActivated)
    /// EndSub
    /// ~~~
    #[get(LastActivated)]
    fn last_activated(cx: &mut Context) -> usize {
        windows(cx.world).last_activated
    }
}

/// Lets the tabs have an input, or else the active window. The events that follow are the current window's.
pub fn route(world: &mut World, input: &Input, accept: fn(&mut World, &Input)) {
    let several = world.extension.get::<Windows>().filter(|all| !all.others.is_empty());
    let (Some(&Windows { current, active, .. }), Input::Graphics(graphics_input)) = (several, input) else {
        return accept(world, input);
    };
    if let Some(window) = tab_chosen_by(world, graphics_input) {
        windows(world).is_tab_held = matches!(graphics_input, GraphicsInput::MouseDown(_));
        return activate(world, window);
    }
    match graphics_input {
        GraphicsInput::MouseUp(MouseButton::Left) if std::mem::take(&mut windows(world).is_tab_held) => return,
        // The real window has the current one's size.
        GraphicsInput::Resize { .. } => accept(world, input),
        _ if current == active => return accept(world, input),
        _ => {
            make_current(world, active);
            accept(world, input);
            make_current(world, current);
        }
    }
    arrange(world);
}

fn windows(world: &mut World) -> &mut Windows {
    world.extension.get_mut()
}

fn tab_chosen_by(world: &World, input: &GraphicsInput) -> Option<usize> {
    let tabs = tabs(world).filter(|_| world.graphics.window.takes_input())?;
    let (x, y) = world.extension.get::<Devices>().map_or((0, 0), |devices| devices.pointer);
    match input {
        GraphicsInput::MouseDown(MouseButton::Left) => tabs.window_at(Point::new(x.into(), y.into())),
        GraphicsInput::Intent(intent) => tabs.window_chosen_by(intent),
        _ => None,
    }
}

/// Tells whether there is such a window, and it was not current yet.
fn make_current(world: &mut World, number: usize) -> bool {
    let all = world.extension.get_mut::<Windows>();
    let Some(mut other) = all.others.remove(&number) else { return false };
    world.graphics.switch_with(Rc::make_mut(&mut other));
    all.others.insert(std::mem::replace(&mut all.current, number), other);
    true
}

fn activate(world: &mut World, number: usize) {
    let (now, is_heard) = (world.clock.now(), world.extension.is_subscribed(LDWindows::ACTIVATED));
    let all = windows(world);
    if std::mem::replace(&mut all.active, number) != number && is_heard && now >= all.quiet_until {
        all.quiet_until = now + QUIET_TIME;
        world.graphics.raise(LDWindows::ACTIVATED.with(move |world| windows(world).last_activated = number));
    }
    arrange(world);
}

fn room(graphics: &Graphics) -> Size {
    Size::new(graphics.size().0.into(), graphics.size().1.into())
}

/// There are none for a lone window.
fn tabs(world: &World) -> Option<Tabs> {
    let (all, graphics) = (world.extension.get::<Windows>()?, &world.graphics);
    let is_shown = |number: &usize| all.others.get(number).map_or(graphics, Rc::as_ref).window.is_shown();
    let windows: Vec<_> = (0..=all.others.len()).filter(is_shown).collect();
    (windows.len() > 1).then(|| Tabs {
        windows,
        active: all.active,
        room: room(graphics),
        fonts: graphics.fonts().clone(),
    })
}

/// Follows the current window's size, and whether it shows.
pub fn fit(world: &mut World) {
    if world.extension.get::<Windows>().is_some_and(|all| all.arranged_for != state_of(&world.graphics)) {
        arrange(world);
    }
}

fn state_of(graphics: &Graphics) -> ((u32, u32), bool) {
    (graphics.size(), graphics.window.is_shown())
}

/// Brings the tabs and the cover up to date.
fn arrange(world: &mut World) {
    let all = world.extension.get_mut::<Windows>();
    all.arranged_for = state_of(&world.graphics);
    let (time, room) = (world.clock.now(), room(&world.graphics));
    let cover = all.others.get(&all.active).map(|window| Cover { window: Graphics::clone(window), time, room });
    let tabs = tabs(world);
    let overlays = &mut world.graphics.overlays;
    overlays.retain(|level, _| ![COVER_LEVEL, TABS_LEVEL].contains(level));
    overlays.extend(cover.map(|cover| (COVER_LEVEL, Rc::new(cover) as _)));
    overlays.extend(tabs.map(|tabs| (TABS_LEVEL, Rc::new(tabs) as _)));
}
