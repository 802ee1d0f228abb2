//! Does the same work on many things, on all cores.

use std::num::NonZero;
use std::sync::Mutex;
use std::thread;

/// As much as a main thread has, since checking a program recurses.
const STACK_BYTES: usize = 8 << 20;

/// The results, in the order of `items`.
pub fn map<Item: Sync, Output: Send>(items: &[Item], work: impl Fn(&Item) -> Output + Sync) -> Vec<Output> {
    let mut results: Vec<_> = items.iter().map(|_| None).collect();
    let queue = Mutex::new(items.iter().zip(&mut results));
    let next = || queue.lock().ok()?.next();
    let work_through = || std::iter::from_fn(next).for_each(|(item, result)| *result = Some(work(item)));
    thread::scope(|scope| {
        for _ in 1..thread::available_parallelism().map_or(1, NonZero::get).min(items.len()) {
            // If a thread can't be had, the others do its share.
            let _ = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work_through);
        }
        work_through();
    });
    results.into_iter().flatten().collect()
}
