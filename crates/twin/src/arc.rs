//! Whether the arc burns, by its own signal or else by the current.

use crate::reading::Reading;

/// With less than this, no arc burns.
const LEAST_CURRENT_A: f64 = 10.0;
/// A current that has changed so often is measured. If it then stays for this long, the welder holds its last value.
const MEASURED_CHANGES: u32 = 20;
const HELD_S: f64 = 3.0;
/// A short-circuiting arc, or its signal, may be out for less than this in mid-bead.
pub const FLICKER_S: f64 = 0.3;
/// A current that changes for this long shows an arc, whatever the signal says.
const FLOWS_S: f64 = 1.5;

#[derive(Debug, Default)]
pub struct ArcSignal {
    has_own: bool,
    /// The last current, and since when it has been that.
    current: Option<(f64, f64)>,
    changes: u32,
    burnt_s: Option<f64>,
    /// The first and the last time that a high current changed while the signal was off.
    flowing_s: Option<[f64; 2]>,
}

impl ArcSignal {
    /// `None` if the reading does not tell.
    pub fn read(&mut self, reading: &Reading) -> Option<bool> {
        let time_s = reading.time_s;
        self.has_own |= reading.arc.is_some();
        let by_current = reading.current_a.map(|current_a| {
            let is_high = current_a > LEAST_CURRENT_A;
            if self.current.is_none_or(|(last_a, _)| last_a != current_a) {
                self.changes += u32::from(is_high && self.current.is_some_and(|(last_a, _)| last_a > LEAST_CURRENT_A));
                self.current = Some((current_a, time_s));
                self.flowing_s =
                    is_high.then(|| [self.flowing_s.map_or(time_s, |own| own[0]), time_s]).or(self.flowing_s);
            }
            let is_held = self.changes > MEASURED_CHANGES && self.current.is_some_and(|own| time_s - own.1 > HELD_S);
            is_high && !is_held
        });
        self.flowing_s.take_if(|own| {
            reading.arc == Some(true) || time_s - own[1] > if by_current == Some(false) { FLICKER_S } else { HELD_S }
        });
        let is_on = if self.has_own { reading.arc? || self.is_contradicted() } else { by_current? };
        if is_on {
            self.burnt_s = Some(time_s);
        }
        (is_on || self.burnt_s.is_none_or(|last_s| time_s - last_s >= FLICKER_S)).then_some(is_on)
    }

    /// The signal says off, but a current flows. So the signal has stuck.
    pub fn is_contradicted(&self) -> bool {
        self.has_own && self.flowing_s.is_some_and(|[first_s, last_s]| last_s - first_s > FLOWS_S)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(arc: Option<bool>, currents_a: impl Iterator<Item = f64>) -> (Option<bool>, bool) {
        let mut signal = ArcSignal::default();
        let read = |(row, own_a)| {
            signal.read(&Reading { time_s: f64::from(row), arc, current_a: Some(own_a), ..Reading::default() })
        };
        ((0..).zip(currents_a).map(read).fold(None, |_, last| last), signal.is_contradicted())
    }

    #[test]
    fn a_held_current_is_no_arc_but_a_set_one_is() {
        let measured = || (0..30).map(|row| 150.0 + f64::from(row % 3));
        assert_eq!(after(None, measured()), (Some(true), false));
        assert_eq!(after(None, measured().chain([152.0; 5])), (Some(false), false));
        assert_eq!(after(None, [150.0; 50].into_iter()), (Some(true), false));
        assert_eq!(after(Some(false), [150.0; 50].into_iter()), (Some(false), false));
        assert_eq!(after(Some(false), measured()), (Some(true), true));
    }
}
