//! The readings of a few seconds, in which the arc is on or off throughout.

use glam::DVec3;

use crate::reading::Reading;

/// A torch that keeps within this distance stands still.
const STILL_MM: f64 = 1.0;

#[derive(Debug, Clone)]
pub struct Cycle {
    pub end_s: f64,
    /// Counted from 0, if the arc burns.
    pub burn: Option<usize>,
    /// The arc's mean, if it was measured.
    pub power_w: Option<f64>,
    /// Where the torch stood throughout.
    pub torch_mm: Option<DVec3>,
    /// For each thermometer, `[seconds, °C]`.
    pub readings: Vec<Vec<[f64; 2]>>,
}

impl Cycle {
    pub fn of(readings: &[Reading], thermometers: usize, end_s: f64, burn: Option<usize>) -> Self {
        let powers_w: Vec<f64> = readings.iter().filter_map(Reading::power_w).collect();
        let mut positions = readings.iter().filter_map(|own| own.position_mm);
        let of_thermometer =
            |index| readings.iter().filter_map(|own| Some([own.time_s, own.temperature_c(index)?])).collect();
        Self {
            end_s,
            burn,
            power_w: (!powers_w.is_empty()).then(|| powers_w.iter().sum::<f64>() / powers_w.len() as f64),
            torch_mm: positions.next().filter(|first| positions.all(|own| own.distance(*first) < STILL_MM)),
            readings: (0..thermometers).map(of_thermometer).collect(),
        }
    }
}
