//! The Timer object.

use super::{Context, object};
use crate::world::Event;

/// An alarm clock that runs one of your subs again and again.
#[object]
impl Timer {
    /// The time between two ticks, in milliseconds. 1000 is one second, and the shortest is 10.
    /// Setting it starts the timer.
    ///
    /// ~~~smallbasic
    /// Timer.Interval = 1000
    /// TextWindow.WriteLine(Timer.Interval)
    /// ~~~
    #[get(Interval)]
    fn interval(cx: &mut Context) -> u32 {
        cx.world.timer.interval()
    }

    #[set(Interval)]
    fn set_interval(cx: &mut Context, milliseconds: i32) {
        cx.world.timer.set_interval(milliseconds, cx.now());
    }

    /// Stops the ticks until you use `Timer.Resume`.
    ///
    /// ~~~smallbasic
    /// Timer.Interval = 500
    /// Timer.Tick = RingOnce
    /// Sub RingOnce
    ///   TextWindow.WriteLine("Ring!")
    ///   Timer.Pause()
    /// EndSub
    /// ~~~
    #[method(Pause)]
    fn pause(cx: &mut Context) {
        cx.world.timer.pause();
    }

    /// Starts the ticks again after `Timer.Pause`.
    ///
    /// ~~~smallbasic
    /// Timer.Interval = 500
    /// Timer.Tick = Ring
    /// Timer.Pause()
    /// Program.Delay(1000)
    /// Timer.Resume()
    /// Sub Ring
    ///   TextWindow.WriteLine("Ring!")
    /// EndSub
    /// ~~~
    #[method(Resume)]
    fn resume(cx: &mut Context) {
        cx.world.timer.start(cx.now());
    }

    /// Happens each time the interval has passed. Give it the name of a sub.
    ///
    /// ~~~smallbasic
    /// Timer.Interval = 1000
    /// Timer.Tick = ShowTime
    /// Sub ShowTime
    ///   TextWindow.WriteLine(Clock.Time)
    /// EndSub
    /// ~~~
    #[event(Tick)]
    const TICK: Event = Event::Tick;
}
