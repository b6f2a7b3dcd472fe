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
    /// Between the steps of a level of this many tiles.
    pub fn keep(&mut self, tiles: usize) {
        let Some(size) = size(tiles, rayon::current_num_threads()) else { return };
        let now = Instant::now();
        if self.until.is_some_and(|until| now < until) {
            return;
        }
        let (until, stepper) = (*self.until.insert(now + VIGIL), rayon::current_thread_index());
        for _ in 1..tiles.div_ceil(size) {
            rayon::spawn(move || {
                while rayon::current_thread_index() != stepper && Instant::now() < until {
                    rayon::yield_now();
                }
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_are_whole_runs_and_no_more_than_the_threads() {
        for (tiles, threads) in (0..40_000).step_by(97).flat_map(|tiles| [1, 2, 3, 16].map(|threads| (tiles, threads)))
        {
            match size(tiles, threads) {
                Some(size) => {
                    assert!(size % RUN == 0 && (2..=threads).contains(&tiles.div_ceil(size)), "{tiles}, {threads}")
                }
                None => assert!(threads == 1 || tiles < 2 * LEAST_TILES),
            }
        }
    }
}
