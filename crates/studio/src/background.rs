//! Work that would stall the window: done on a thread if the platform has one, and else between frames.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Arc, Weak};
use std::time::Duration;

use session::task::{Stopwatch, Task, TaskState, Timed};

use crate::{POLL_INTERVAL, Platform, WORK_TIME};

/// Works for a moment, and tells whether there is more to do.
type Worker = Box<dyn FnMut(Stopwatch) -> bool>;

/// Work that has not begun. Once begun it holds a machine, which can't move to another thread.
pub struct Job(Box<dyn FnOnce() -> Worker + Send>);

impl Job {
    /// Works until it is done, or until nobody wants its results.
    pub fn finish(self, stopwatch: Stopwatch) {
        let mut work = self.0();
        while work(stopwatch) {}
    }
}

/// Dropping it gives the work up.
pub struct Background<Output> {
    /// Empty once the work is done.
    results: Option<Receiver<Output>>,
    /// Empty if the platform took the job.
    worker: Option<Worker>,
    _wanted: Arc<()>,
}

impl<Output> Default for Background<Output> {
    fn default() -> Self {
        Self { results: None, worker: None, _wanted: Arc::default() }
    }
}

impl<Output: 'static> Background<Output> {
    /// Works through `tasks` in turn. `convert` makes each result fit to be handed over.
    pub fn start<Work: Task + 'static>(
        platform: &dyn Platform,
        tasks: impl Iterator<Item = Work> + Send + 'static,
        convert: impl Fn(Work::Output) -> Output + Send + 'static,
    ) -> Self
    where
        Output: Send,
    {
        let ((sender, receiver), wanted) = (mpsc::channel(), Arc::new(()));
        let interest = Arc::downgrade(&wanted);
        let job = Job(Box::new(move || worker(tasks, interest, move |output| sender.send(convert(output)).is_ok())));
        Self { results: Some(receiver), worker: platform.spawn(job).err().map(|job| job.0()), _wanted: wanted }
    }

    /// For work that holds a machine from the start, or gives one.
    pub fn between_frames(task: impl Task<Output = Output> + 'static) -> Self {
        let ((sender, receiver), wanted) = (mpsc::channel(), Arc::new(()));
        let worker = worker(std::iter::once(task), Arc::downgrade(&wanted), move |output| sender.send(output).is_ok());
        Self { results: Some(receiver), worker: Some(worker), _wanted: wanted }
    }

    pub fn is_busy(&self) -> bool {
        self.results.is_some()
    }

    /// How soon [`Self::collect`] should be called again.
    pub fn next_look(&self) -> Option<Duration> {
        self.is_busy().then_some(if self.worker.is_some() { Duration::ZERO } else { POLL_INTERVAL })
    }

    /// The results that have become ready.
    pub fn collect(&mut self, platform: &dyn Platform) -> Vec<Output> {
        self.worker.take_if(|work| !work(&|| platform.stopwatch()));
        let mut ready = Vec::new();
        while let Some(results) = &self.results {
            match results.try_recv() {
                Ok(output) => ready.push(output),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.results = None,
            }
        }
        ready
    }
}

/// `deliver` tells whether the result was still wanted.
fn worker<Work: Task + 'static>(
    mut tasks: impl Iterator<Item = Work> + 'static,
    interest: Weak<()>,
    deliver: impl Fn(Work::Output) -> bool + 'static,
) -> Worker {
    let mut current = None;
    Box::new(move |stopwatch| {
        current = current.take().or_else(|| tasks.next().map(Timed::new));
        let Some(task) = current.as_mut().filter(|_| interest.strong_count() > 0) else {
            return false;
        };
        let TaskState::Done(output) = task.run_for(WORK_TIME, stopwatch) else {
            return true;
        };
        current = None;
        deliver(output)
    })
}
