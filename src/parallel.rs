//! Loops that use every core under the `parallel` feature, and one core without it.
//!
//! Results come back in index order. Callers cut their work into pieces that do not depend on the
//! number of threads, so sums have one order everywhere.

use std::ops::Range;

#[cfg(feature = "parallel")]
use rayon::prelude::*;

/// `work(i)` for each `i` below `count`.
pub fn map<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync + Send) -> Vec<T> {
    cfg_select! {
        feature = "parallel" => (0..count).into_par_iter().map(work).collect(),
        _ => (0..count).map(work).collect(),
    }
}

/// `work(range)` for each run of `size` indices below `count`.
pub fn map_ranges<T: Send>(
    count: usize,
    size: usize,
    work: impl Fn(Range<usize>) -> T + Sync + Send,
) -> Vec<T> {
    map(count.div_ceil(size), |i| work(i * size..count.min((i + 1) * size)))
}

/// `work(start, chunk)` for each chunk of `size` items, where `start` is the chunk's offset.
pub fn for_chunks<T: Send>(
    items: &mut [T],
    size: usize,
    work: impl Fn(usize, &mut [T]) + Sync + Send,
) {
    let chunks = cfg_select! {
        feature = "parallel" => items.par_chunks_mut(size),
        _ => items.chunks_mut(size),
    };
    chunks.enumerate().for_each(|(i, chunk)| work(i * size, chunk));
}

/// The results of two independent jobs.
pub fn join<A: Send, B: Send>(
    first: impl FnOnce() -> A + Send,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    cfg_select! {
        feature = "parallel" => rayon::join(first, second),
        _ => (first(), second()),
    }
}

/// How many loops can run at once. It may size scratch space, and must never change a result.
pub fn threads() -> usize {
    cfg_select! {
        feature = "parallel" => rayon::current_num_threads(),
        _ => 1,
    }
}
