//! The one value that is written to a cell: 0 for "do not weld", and a count that goes on changing for "may weld".
//!
//! A value that stays says nothing, so whatever stops the count also ends the permission.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// It is written this often.
pub const BEAT: Duration = Duration::from_millis(100);
/// So it fits any whole-number type.
const HIGHEST: u32 = 127;

#[derive(Default)]
pub struct Heartbeat {
    until: Mutex<Option<Instant>>,
    beats: AtomicU32,
    is_on: AtomicBool,
}

impl Heartbeat {
    pub fn allow_until(&self, until: Option<Instant>) {
        *self.until.lock().unwrap_or_else(PoisonError::into_inner) = until;
    }

    /// Whether the last value was not 0.
    pub fn is_on(&self) -> bool {
        self.is_on.load(Relaxed)
    }

    pub fn next(&self) -> u16 {
        let is_on = self.until.lock().unwrap_or_else(PoisonError::into_inner).is_some_and(|own| Instant::now() < own);
        self.is_on.store(is_on, Relaxed);
        if is_on { (self.beats.fetch_add(1, Relaxed) % HIGHEST + 1) as u16 } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_counts_only_while_it_is_allowed() {
        let heartbeat = Heartbeat::default();
        assert_eq!(heartbeat.next(), 0);
        heartbeat.allow_until(Some(Instant::now() + Duration::from_secs(3600)));
        let values: Vec<u16> = (0..300).map(|_| heartbeat.next()).collect();
        assert!(values.array_windows().all(|[a, b]| a != b && (1..=127).contains(b)));
        heartbeat.allow_until(Some(Instant::now()));
        assert_eq!(heartbeat.next(), 0);
    }
}
