//! Work that takes long, done a little at a time so that a browser tab can drive it as a thread does.

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

/// A slice of work that takes longer than this makes the next ones smaller.
const SLICE_TIME: Duration = Duration::from_millis(4);
/// The most statements run between two looks at the clock.
const LONGEST_SLICE: u64 = 2_000;

/// Tells the real time since any fixed moment.
pub type Stopwatch<'a> = &'a dyn Fn() -> Duration;

/// How a task is cut into budgets never changes its result.
pub trait Task {
    type Output;

    /// The real time after which [`Timed`] gives it up, if it runs code that may never end.
    const TIME_LIMIT: Option<Duration> = None;

    /// Does about `budget` statements' worth of work. A task that is done must not be run again.
    fn run(&mut self, budget: u64) -> TaskState<Self::Output>;

    /// The result of stopping where it stands, for lack of time.
    fn give_up(&mut self) -> Self::Output;

    /// Runs to the end, however long that takes.
    fn finish(&mut self) -> Self::Output {
        loop {
            if let TaskState::Done(output) = self.run(u64::MAX) {
                return output;
            }
        }
    }
}

/// Why a task came back.
#[derive(Debug, Clone, PartialEq)]
#[must_use]
pub enum TaskState<Output> {
    /// There is more to do.
    BudgetSpent,
    Done(Output),
}

impl<Output> TaskState<Output> {
    pub fn map<Other>(self, change: impl FnOnce(Output) -> Other) -> TaskState<Other> {
        match self {
            Self::BudgetSpent => TaskState::BudgetSpent,
            Self::Done(output) => TaskState::Done(change(output)),
        }
    }
}

/// A task that is written as an `async` block, and so can go through other tasks in plain loops.
///
/// It has a time limit of `SECONDS`, unless that is 0.
pub struct Coroutine<Output, const SECONDS: u64> {
    work: Pin<Box<dyn Future<Output = Output>>>,
    budget: Budget,
}

/// What a coroutine may still spend before it comes back. It is empty once the time is up.
#[derive(Clone)]
pub struct Budget(Rc<Cell<Option<u64>>>);

impl<Output: 'static, const SECONDS: u64> Coroutine<Output, SECONDS> {
    pub fn new(work: impl AsyncFnOnce(Budget) -> Output + 'static) -> Self {
        let budget = Budget(Rc::default());
        let own = budget.clone();
        Self { work: Box::pin(async move { work(own).await }), budget }
    }
}

impl<Output, const SECONDS: u64> Task for Coroutine<Output, SECONDS> {
    type Output = Output;
    const TIME_LIMIT: Option<Duration> = if SECONDS == 0 { None } else { Some(Duration::from_secs(SECONDS)) };

    fn run(&mut self, budget: u64) -> TaskState<Output> {
        self.budget.0.set(Some(budget));
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(output) => TaskState::Done(output),
            Poll::Pending => TaskState::BudgetSpent,
        }
    }

    /// Each task that it comes to is given up.
    fn give_up(&mut self) -> Output {
        self.budget.0.set(None);
        loop {
            if let Poll::Ready(output) = self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                return output;
            }
        }
    }
}

impl Budget {
    pub fn is_time_up(&self) -> bool {
        self.0.get().is_none()
    }

    pub async fn finish<Work: Task>(&self, task: &mut Work) -> Work::Output {
        self.repeat(|budget| task.run(budget)).await.unwrap_or_else(|| task.give_up())
    }

    /// Gives `slice` one budget after another until it is done, or the time is up.
    pub async fn repeat<Output>(&self, mut slice: impl FnMut(u64) -> TaskState<Output>) -> Option<Output> {
        let poll = |_: &mut Context| match self.0.get() {
            None => Poll::Ready(None),
            Some(0) => Poll::Pending,
            Some(budget) => {
                self.0.set(Some(0));
                if let TaskState::Done(output) = slice(budget) { Poll::Ready(Some(output)) } else { Poll::Pending }
            }
        };
        std::future::poll_fn(poll).await
    }
}

/// A task that is run by a front end's clock, and given up at its time limit.
pub struct Timed<Work> {
    task: Work,
    slice: SliceSize,
    /// Only the time spent running counts.
    spent: Duration,
}

impl<Work: Task> Timed<Work> {
    pub fn new(task: Work) -> Self {
        Self { task, slice: SliceSize::default(), spent: Duration::ZERO }
    }

    /// Runs for about `allowed` of real time, and at least one slice.
    pub fn run_for(&mut self, allowed: Duration, stopwatch: Stopwatch) -> TaskState<Work::Output> {
        let began = stopwatch();
        let mut now = began;
        loop {
            if let done @ TaskState::Done(_) = self.task.run(self.slice.statements()) {
                return done;
            }
            let before = std::mem::replace(&mut now, stopwatch());
            self.slice.adapt(now.saturating_sub(before));
            self.spent += now.saturating_sub(before);
            if Work::TIME_LIMIT.is_some_and(|limit| self.spent > limit) {
                return TaskState::Done(self.task.give_up());
            }
            if now.saturating_sub(began) >= allowed {
                return TaskState::BudgetSpent;
            }
        }
    }

    /// Runs to the end or to the time limit.
    pub fn finish(mut self, stopwatch: Stopwatch) -> Work::Output {
        loop {
            if let TaskState::Done(output) = self.run_for(Duration::MAX, stopwatch) {
                return output;
            }
        }
    }
}

/// How many statements to run at a time. It shrinks when they turn out to be slow.
pub(crate) struct SliceSize(u64);

impl Default for SliceSize {
    fn default() -> Self {
        Self(1)
    }
}

impl SliceSize {
    pub fn statements(&self) -> u64 {
        self.0
    }

    pub fn adapt(&mut self, last_took: Duration) {
        self.0 = if last_took > SLICE_TIME { self.0.div_ceil(4) } else { LONGEST_SLICE.min(self.0 * 2) };
    }
}
