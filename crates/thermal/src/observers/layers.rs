//! What is measured per layer: interpass temperatures, the melt pool, and whether the bead fuses.

use std::ops::ControlFlow;

use glam::DVec3;
use interpass_statistics::median;
use interpass_toolpath::Toolpath;

use super::AheadReader;
use super::melt::{extents, level_root_potential, root_potential};
use crate::epoch::{Epoch, Strike};
use crate::job::{InterpassRule, Settings};
use crate::layout::Layout;
use crate::observer::Observer;
use crate::state::State;
use crate::thresholds::Thresholds;

/// Part of a layer where something is wrong.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stretch {
    /// One place of it.
    pub at_mm: DVec3,
    /// The length of bead concerned, all places together.
    pub length_mm: f64,
}

/// The figures of one layer. Those that it gives no occasion to measure are `None`.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct LayerHeat {
    /// The highest Z that it welds at.
    pub top_mm: f64,
    /// With planned waits.
    pub start_s: Option<f64>,
    /// From the arc going out to this layer's ignition, travel included.
    pub gap_s: f64,
    /// The length of its beads.
    pub welded_mm: f64,
    /// The interpass temperature of its first bead, by the run's [`InterpassRule`]. `None` if the arc stayed on.
    pub interpass_c: Option<f64>,
    /// The highest of its later beads'. Both are of a bead's first pass, which alone can wait.
    pub restart_c: Option<f64>,
    /// Where the torch is for the higher of the two.
    pub hottest_strike_at_mm: Option<DVec3>,
    /// The coldest metal under any of those.
    pub coldest_c: Option<f64>,
    /// Where the torch is for that.
    pub coldest_at_mm: Option<DVec3>,
    /// The hottest metal just ahead of the torch, in any pass.
    pub ahead_c: Option<f64>,
    /// Where that is.
    pub ahead_at_mm: Option<DVec3>,
    /// Where a bead's later passes ran onto metal over the interpass limit, with the hottest place.
    pub overheated: Option<Stretch>,
    /// The median length of the metal above the liquidus.
    pub pool_length_mm: Option<f64>,
    /// Its median depth, from the top of the bead.
    pub pool_depth_mm: Option<f64>,
    /// The median depth under the bead that passes the solidus.
    pub remelt_mm: Option<f64>,
    /// The median of the highest temperature where the bead meets the metal under it.
    pub root_c: Option<f64>,
    /// Where that was so far below the solidus that the bead cannot have fused, with the first place.
    pub unfused: Option<Stretch>,
}

impl LayerHeat {
    /// The highest interpass temperature of any of the layer's ignitions.
    pub fn hottest_strike_c(&self) -> Option<f64> {
        self.interpass_c.into_iter().chain(self.restart_c).reduce(f64::max)
    }

    fn note(&mut self, is_first_bead: bool, [coldest_c, hottest_c]: [f64; 2], at_mm: DVec3) {
        if self.hottest_strike_c().is_none_or(|before| hottest_c > before) {
            self.hottest_strike_at_mm = Some(at_mm);
        }
        if self.coldest_c.is_none_or(|before| coldest_c < before) {
            (self.coldest_c, self.coldest_at_mm) = (Some(coldest_c), Some(at_mm));
        }
        let own_c = if is_first_bead { &mut self.interpass_c } else { &mut self.restart_c };
        *own_c = Some(own_c.map_or(hottest_c, |before| before.max(hottest_c)));
    }
}

#[derive(Clone)]
pub struct LayerLog {
    /// Each layer so far, with its pool length, pool depth, remelted depth and root temperature after every epoch.
    layers: Vec<(LayerHeat, Vec<[f64; 4]>)>,
    limit_c: Option<f64>,
    rule: InterpassRule,
    thresholds: Thresholds,
    /// Whether the present bead is its layer's first.
    opens_layer: bool,
    ahead: AheadReader,
    stops_from: Option<usize>,
    /// The layer that has stopped the run.
    pub too_hot: Option<usize>,
    /// When the arc last went out.
    arc_out_s: f64,
}

impl LayerLog {
    pub fn new(settings: &Settings, thresholds: Thresholds) -> Self {
        let (limit_c, rule) = (settings.interpass_limit_c, settings.rule);
        Self {
            layers: Vec::new(),
            limit_c,
            rule,
            thresholds,
            opens_layer: false,
            stops_from: settings.stops_too_hot_from,
            too_hot: None,
            ahead: AheadReader::default(),
            arc_out_s: 0.0,
        }
    }

    fn begun(&mut self, layer: usize, now_s: f64) -> &mut (LayerHeat, Vec<[f64; 4]>) {
        self.layers.resize_with(self.layers.len().max(layer + 1), Default::default);
        self.layers[layer].0.start_s.get_or_insert(now_s);
        &mut self.layers[layer]
    }

    pub fn so_far(&self) -> impl Iterator<Item = &LayerHeat> {
        self.layers.iter().map(|layer| &layer.0)
    }

    pub fn finish(self, path: &Toolpath) -> Vec<LayerHeat> {
        let logs = self.layers.into_iter().chain(std::iter::repeat_with(Default::default));
        let finish = |(top_mm, (mut layer, pools)): (f64, (LayerHeat, Vec<[f64; 4]>))| {
            let medians = [0, 1, 2, 3].map(|index| median(pools.iter().map(|pool| pool[index])));
            [layer.pool_length_mm, layer.pool_depth_mm, layer.remelt_mm, layer.root_c] = medians;
            LayerHeat { top_mm, ..layer }
        };
        path.layer_tops_mm().zip(logs).map(finish).collect()
    }
}

impl Observer for LayerLog {
    fn at_strike(&mut self, state: &State, strike: &Strike) {
        let gap_s = state.time_s - self.arc_out_s;
        self.opens_layer = strike.opens_layer;
        let (layer, _) = self.begun(strike.layer, state.time_s);
        let Some(range_c) = state.range_c(&strike.under) else { return };
        layer.note(strike.opens_layer, range_c, strike.at_mm);
        if strike.opens_layer {
            layer.gap_s = gap_s;
        }
    }

    fn poll(&mut self, _: f64) -> ControlFlow<()> {
        if self.too_hot.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn before_epoch(&mut self, state: &State, epoch: &Epoch) {
        self.ahead.begin(state, epoch);
    }

    fn after_epoch(&mut self, state: &State, epoch: &Epoch) {
        let Some(torch) = &epoch.torch else { return };
        self.arc_out_s = state.time_s;
        let readings = self.ahead.end(state, epoch);
        let Self { limit_c, rule, thresholds, opens_layer, .. } = *self;
        let (layer, _) = self.begun(torch.layer, state.time_s);
        layer.welded_mm += torch.welded_mm;
        for (ahead, [coldest_c, ahead_c]) in readings {
            let is_hottest = layer.ahead_c.is_none_or(|before| ahead_c > before);
            if is_hottest {
                (layer.ahead_c, layer.ahead_at_mm) = (Some(ahead_c), Some(ahead.at_mm));
            }
            if ahead.is_first_pass && rule == InterpassRule::Pass {
                layer.note(opens_layer && layer.interpass_c.is_some(), [coldest_c, ahead_c], ahead.at_mm);
            } else if !ahead.is_first_pass && limit_c.is_some_and(|limit_c| ahead_c > limit_c) {
                let stretch = layer.overheated.get_or_insert(Stretch { at_mm: ahead.at_mm, length_mm: 0.0 });
                stretch.length_mm += ahead.length_mm;
                stretch.at_mm = if is_hottest { ahead.at_mm } else { stretch.at_mm };
            }
        }
        let is_too_hot = layer.overheated.is_some();
        if is_too_hot && self.stops_from.is_some_and(|first| torch.layer >= first) {
            self.too_hot.get_or_insert(torch.layer);
        }
        if !torch.is_settled {
            return;
        }
        let (layer, pools) = &mut self.layers[torch.layer];
        let [pool, fused] = extents(state, torch, &thresholds);
        let is_upright = state.grid.layout == Layout::Upright;
        let root = if is_upright { level_root_potential(state, torch) } else { root_potential(state, torch) };
        let root_c = state.models.part.temperature_c(root);
        pools.push([pool[0], pool[1], (fused[1] - torch.bead_height_mm).max(0.0), root_c]);
        if torch.bead_height_mm > 0.0 && root_c < thresholds.cold_root_c(torch.is_on_plate) {
            layer.unfused.get_or_insert(Stretch { at_mm: torch.pose.at, length_mm: 0.0 }).length_mm += torch.welded_mm;
        }
    }
}
