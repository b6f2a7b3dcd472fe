//! How a large level is shared among threads. Every pass takes the same parts, so they stay in their cores' caches.

use std::time::{Duration, Instant};

/// Tiles per run. Sums are kept per run, so they do not depend on how many threads there are.
pub const RUN: usize = 256;
/// A smaller part is done before another thread could start on it.
const LEAST_TILES: usize = 3 * RUN;
const VIGIL: Duration = Duration::from_millis(2);

/// The tiles in each part but the last, or none if the level is not worth sharing.
pub fn size(tiles: usize, threads: usize) -> Option<usize> {
    let threads = threads.min(tiles / LEAST_TILES);
    (threads > 1).then(|| tiles.div_ceil(threads).next_multiple_of(RUN))
}

/// Keeps the other threads looking for work between steps. Rayon's sleep after some 20 µs, and wake more slowly than a
/// step takes.
#[derive(Default)]
pub struct Vigil {
    until: Option<Instant>,
}

impl Vigil {
    pub fn keep(&mut self, parts: usize) {
        let now = Instant::now();
        if self.until.is_some_and(|until| now < until) {
            return;
        }
        let (until, stepper) = (*self.until.insert(now + VIGIL), rayon::current_thread_index());
        for _ in 1..parts {
            rayon::spawn(move || {
                while rayon::current_thread_index() != stepper && Instant::now() < until {
                    rayon::yield_now();
                }
            });
        }
    }
}
