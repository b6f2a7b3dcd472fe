//! What a cell tells.

use glam::DVec3;

/// The signals at one time. Any may be missing.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Reading {
    /// On the log's clock.
    pub time_s: f64,
    /// Whether the arc burns.
    pub arc: Option<bool>,
    /// It stands in for the arc's signal, if that has never come.
    pub current_a: Option<f64>,
    /// With the current, it gives the arc's power.
    pub voltage_v: Option<f64>,
    /// The wire's tip, in the part's frame.
    pub position_mm: Option<DVec3>,
    /// One for each of the twin's thermometers, or none at all.
    pub temperatures_c: Vec<Option<f64>>,
}

impl Reading {
    /// Loggers write values outside this for a fault.
    pub const POSSIBLE_C: std::ops::Range<f64> = -90.0..4000.0;

    /// The arc's power, if the signals are those of a burning arc.
    pub(crate) fn power_w(&self) -> Option<f64> {
        let (current_a, voltage_v) = self.current_a.zip(self.voltage_v)?;
        ((10.0..=1500.0).contains(&current_a) && (5.0..=70.0).contains(&voltage_v)).then_some(current_a * voltage_v)
    }

    /// Without the values that loggers write for a fault.
    pub(crate) fn temperature_c(&self, thermometer: usize) -> Option<f64> {
        self.temperatures_c.get(thermometer).copied().flatten().filter(|own_c| Self::POSSIBLE_C.contains(own_c))
    }
}
