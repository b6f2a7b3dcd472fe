//! A sender's own time stamps, which show a reading that is late or comes twice.
//!
//! Its clock may be hours from ours. The quickest reading so far shows by how much.

use std::time::{Duration, Instant};

/// Two clocks drift apart by less than this share of the time.
const DRIFT: f64 = 2e-4;
/// A clock that jumps ahead is believed after this many readings.
const JUMP_READINGS: u32 = 3;

/// The clock of one stream of readings.
#[derive(Debug, Clone, Default)]
pub struct SenderClock {
    /// The last reading's stamp, and when it was measured.
    last: Option<(f64, Instant)>,
    jumps: u32,
}

impl SenderClock {
    /// When a reading was measured, or why it must be left out.
    pub fn admit(&mut self, stamp_s: f64, arrival: Instant, stale_s: f64) -> Result<Instant, &'static str> {
        let (last_s, measured) = self.last.unwrap_or((stamp_s - 1e-9, arrival));
        if self.last.is_some() && stamp_s <= last_s {
            return Err("a reading comes twice, or out of order");
        }
        let late_s = arrival.duration_since(measured).as_secs_f64() * (1.0 - DRIFT) - (stamp_s - last_s);
        self.jumps = if late_s < -stale_s { self.jumps + 1 } else { 0 };
        if (1..JUMP_READINGS).contains(&self.jumps) {
            return Err("a reading's time lies in the future");
        }
        if late_s > stale_s {
            return Err("a reading comes late");
        }
        Ok(self.last.insert((stamp_s, arrival - Duration::from_secs_f64(late_s.max(0.0)))).1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn late_doubled_and_wild_stamps_are_refused_and_spoil_nothing() {
        let (start, mut clock) = (Instant::now(), SenderClock::default());
        let mut admit = |stamp_s: f64, arrival_s: f64| {
            let measured = clock.admit(14_400.0 + stamp_s, start + Duration::from_secs_f64(arrival_s), 2.0);
            measured.ok().map(|own| (own.duration_since(start).as_secs_f64() * 10.0).round() / 10.0)
        };
        assert_eq!([admit(0.0, 0.5), admit(1.0, 1.0), admit(2.0, 3.0)], [Some(0.5), Some(1.0), Some(2.0)]);
        assert_eq!([admit(2.0, 3.1), admit(1.5, 3.2), admit(3.0, 9.0), admit(1e9, 9.1)], [None; 4]);
        assert_eq!(admit(10.0, 10.0), Some(10.0));
        assert_eq!([admit(3611.0, 11.0), admit(3612.0, 12.0), admit(3613.0, 13.0)], [None, None, Some(13.0)]);
    }
}
