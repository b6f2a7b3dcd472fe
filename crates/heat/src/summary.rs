//! The figures of a thermal run.

use interpass_statistics::{median_low, range};
use interpass_thermal::{InterpassRule, Layout};
use serde::Serialize;

use crate::Heat;

/// Where the heat went.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct EnergyBalance {
    /// From the arc.
    pub input_j: f64,
    /// In the metal at the end.
    pub stored_j: f64,
    /// To the surroundings.
    pub lost_j: f64,
}

/// Over the deposit's cells.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Spread {
    /// The least value.
    pub min: f64,
    /// The middle value.
    pub median: f64,
    /// The greatest value.
    pub max: f64,
}

impl Spread {
    fn of(values: impl Iterator<Item = f32> + Clone) -> Option<Self> {
        let (median, [min, max]) = (median_low(values.clone())?, range(values));
        Some(Self { min: rounded(min.into()), median: rounded(median.into()), max: rounded(max.into()) })
    }
}

/// A row of `layers.csv`.
#[derive(Debug, Clone, Serialize)]
pub struct LayerRow {
    /// From 1.
    pub layer: usize,
    /// The Z of its top.
    pub top_mm: f64,
    /// When its arc strikes.
    pub start_s: Option<f64>,
    /// From the arc going out to this layer's ignition, travel included.
    pub gap_s: f64,
    /// The interpass temperature of its first bead. `None` if the arc stayed on.
    pub interpass_c: Option<f64>,
    /// The highest of its later beads'.
    pub restart_c: Option<f64>,
    /// The coldest metal under any of those.
    pub coldest_c: Option<f64>,
    /// The hottest metal just ahead of the torch.
    pub ahead_c: Option<f64>,
    /// The median length of the metal above the liquidus.
    pub pool_length_mm: Option<f64>,
    /// Its median depth, from the top of the bead.
    pub pool_depth_mm: Option<f64>,
    /// The length of bead that cannot have fused.
    pub unfused_mm: f64,
    /// The highest temperature of any of its cells.
    pub peak_c: Option<f64>,
    /// The most times that any of its cells melted again.
    pub remelts: Option<f64>,
    /// The median time that its cells took through the cooling range.
    pub cooling_s: Option<f64>,
    /// The median depth under the bead that passes the solidus.
    pub remelt_mm: Option<f64>,
    /// The median peak temperature where the bead meets the metal under it.
    pub root_c: Option<f64>,
}

/// The figures of a thermal run.
#[derive(Debug, Clone, Serialize)]
pub struct HeatSummary {
    /// The wire's name.
    pub material: String,
    /// When the arc first strikes.
    pub first_arc_s: f64,
    /// The volume of the beads.
    pub deposited_mm3: f64,
    /// The lowest temperature of the run.
    pub min_temp_c: f64,
    /// Steps of cells that hold metal, which measure the work done.
    pub cell_updates: u64,
    /// The edges of the smallest cells.
    pub finest_cell_mm: [f64; 3],
    /// Where the heat went.
    pub energy: EnergyBalance,
    /// What the interpass limit holds for.
    pub interpass_rule: InterpassRule,
    /// The hottest metal that the torch runs onto, whatever the rule.
    pub max_run_onto_c: Option<f64>,
    /// By that rule. The enclosing summary serialises it, as a build without a thermal run has that key too.
    #[serde(skip)]
    pub max_interpass_c: Option<f64>,
    /// The layer that has it, from 1.
    pub max_interpass_layer: Option<usize>,
    /// Where the torch then is.
    pub max_interpass_at_mm: Option<[f64; 3]>,
    /// Each cell's highest temperature.
    pub peak_c: Option<Spread>,
    /// How often each cell melted again.
    pub remelts: Option<Spread>,
    /// Over the layers: the depth that each melts of the metal under it.
    pub remelt_mm: Option<Spread>,
    /// The upper and the lower temperature of the cooling time that is reported.
    pub cooling_range_c: [f64; 2],
    /// The time that each cell took through that range.
    pub cooling_s: Option<Spread>,
    /// In the order of laying.
    pub per_layer: Vec<LayerRow>,
}

fn rounded(value: f64) -> f64 {
    interpass_statistics::rounded(value, 1e3)
}

/// The peaks, remelts and cooling times of a set of cells.
#[derive(Default, Clone)]
struct Columns([Vec<f32>; 3]);

impl Heat<'_> {
    /// Its figures.
    pub fn summary(&self) -> HeatSummary {
        let (outcome, job) = (self.outcome, &self.job.thermal);
        let is_upright = job.layout() == Layout::Upright;
        let mut by_height: Vec<usize> = (0..outcome.layers.len()).collect();
        by_height.sort_by(|&a, &b| outcome.layers[a].top_mm.total_cmp(&outcome.layers[b].top_mm));
        let mut in_layer = vec![Columns::default(); outcome.layers.len()];
        // Cells that are mostly air would count as much as full ones.
        for cell in outcome.fields.cells().filter(|cell| cell.is_deposit && cell.fill >= 0.25) {
            let layer = if is_upright {
                let rank = by_height
                    .partition_point(|&layer| outcome.layers[layer].top_mm < cell.min_mm.z + 0.25 * cell.size_mm.z);
                by_height[rank.min(by_height.len() - 1)]
            } else {
                // Height says nothing of a tilted layer, so a cell goes with the first that reached it.
                let begun =
                    outcome.layers.partition_point(|layer| layer.start_s.is_some_and(|s| s as f32 <= cell.laid_s));
                begun.saturating_sub(1)
            };
            let Columns([peaks, remelts, coolings]) = &mut in_layer[layer];
            peaks.push(cell.peak_c);
            remelts.push(cell.remelts as f32);
            coolings.extend(cell.cooling_s);
        }
        let whole = |column: usize| Spread::of(in_layer.iter().flat_map(|layer| &layer.0[column]).copied());
        let [peak_c, remelts, cooling_s] = [0, 1, 2].map(whole);
        let rows = (1..).zip(&outcome.layers).zip(in_layer).map(|((number, layer), columns)| {
            let [peaks, remelts, coolings] = columns.0.map(|values| Spread::of(values.iter().copied()));
            LayerRow {
                layer: number,
                top_mm: rounded(layer.top_mm),
                start_s: layer.start_s.map(rounded),
                gap_s: rounded(layer.gap_s),
                interpass_c: layer.interpass_c.map(rounded),
                restart_c: layer.restart_c.map(rounded),
                coldest_c: layer.coldest_c.map(rounded),
                ahead_c: layer.ahead_c.map(rounded),
                pool_length_mm: layer.pool_length_mm.map(rounded),
                pool_depth_mm: layer.pool_depth_mm.map(rounded),
                remelt_mm: layer.remelt_mm.map(rounded),
                root_c: layer.root_c.map(rounded),
                unfused_mm: rounded(layer.unfused.map_or(0.0, |stretch| stretch.length_mm)),
                peak_c: peaks.map(|spread| spread.max),
                remelts: remelts.map(|spread| spread.max),
                cooling_s: coolings.map(|spread| spread.median),
            }
        });
        let (energy, hottest) = (outcome.energy, outcome.hottest_interpass());
        HeatSummary {
            material: self.job.metal.name.clone(),
            first_arc_s: outcome.layers.first().and_then(|layer| layer.start_s).unwrap_or(0.0),
            deposited_mm3: outcome.deposited_mm3,
            min_temp_c: outcome.min_temp_c,
            cell_updates: outcome.cell_updates,
            finest_cell_mm: outcome.finest_cell_mm.to_array(),
            energy: EnergyBalance { input_j: energy.input_j, stored_j: energy.stored_j, lost_j: energy.lost_j },
            interpass_rule: outcome.rule,
            max_run_onto_c: outcome.max_run_onto_c().map(rounded),
            max_interpass_c: outcome.max_interpass_c(),
            max_interpass_layer: hottest.map(|(layer, ..)| layer + 1),
            max_interpass_at_mm: hottest.map(|(_, at_mm, _)| at_mm.to_array().map(rounded)),
            peak_c,
            remelts,
            remelt_mm: Spread::of(outcome.layers.iter().filter_map(|layer| Some(layer.remelt_mm? as f32))),
            cooling_range_c: job.cooling_range_c,
            cooling_s,
            per_layer: rows.collect(),
        }
    }
}
