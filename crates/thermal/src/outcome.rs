//! What a run gives.

use std::sync::Arc;

use glam::DVec3;

use crate::fields::Fields;
use crate::job::InterpassRule;
use crate::observers::LayerHeat;

/// Each is summed on its own, so their balance checks the solver: input + corrected = stored + lost.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Energy {
    /// From the arc.
    pub input_j: f64,
    /// By [`Simulation::correct`](crate::Simulation::correct).
    pub corrected_j: f64,
    /// Over what the plate had at time 0. It includes the table.
    pub stored_j: f64,
    /// To the surroundings.
    pub lost_j: f64,
}

/// The results of a run.
#[derive(Debug)]
pub struct Outcome {
    /// With planned waits.
    pub duration_s: f64,
    /// Overlaps count once.
    pub deposited_mm3: f64,
    /// The lowest that any metal has had.
    pub min_temp_c: f64,
    /// Steps of cells that hold metal.
    pub cell_updates: u64,
    /// The edges of the cells round the arc.
    pub finest_cell_mm: DVec3,
    /// The balance of heat.
    pub energy: Energy,
    /// For each probe, a temperature at every `sample_s`, starting at one `sample_s`. NaN while it has no metal.
    pub probes_c: Vec<Vec<f32>>,
    /// For each traced point, the corners of its curve as `[seconds, °C]`.
    pub traces: Arc<Vec<Vec<[f32; 2]>>>,
    /// What its interpass temperatures are of.
    pub rule: InterpassRule,
    /// One for each of the path's.
    pub layers: Vec<LayerHeat>,
    /// The wait that was planned before each bead.
    pub waits_s: Vec<f64>,
    /// What every cell has been through.
    pub fields: Fields,
}

impl Outcome {
    /// The highest interpass temperature, by the run's rule.
    pub fn max_interpass_c(&self) -> Option<f64> {
        self.hottest_interpass().map(|(.., own_c)| own_c)
    }

    /// The layer that has it, counted from 0, then where the torch is, and the temperature.
    pub fn hottest_interpass(&self) -> Option<(usize, DVec3, f64)> {
        let of_layer = |(index, layer): (usize, &LayerHeat)| {
            let is_counted = self.rule == InterpassRule::Pass || layer.hottest_strike_c().is_none();
            let ahead = layer.ahead_at_mm.zip(layer.ahead_c).filter(|_| is_counted);
            let found = ahead.into_iter().chain(layer.hottest_strike_at_mm.zip(layer.hottest_strike_c()));
            found.map(move |(at_mm, own_c)| (index, at_mm, own_c))
        };
        self.layers.iter().enumerate().flat_map(of_layer).max_by(|a, b| a.2.total_cmp(&b.2))
    }

    /// The hottest metal that the torch runs onto, after any ignition.
    pub fn max_run_onto_c(&self) -> Option<f64> {
        self.layers.iter().filter_map(|layer| layer.ahead_c).reduce(f64::max)
    }
}
