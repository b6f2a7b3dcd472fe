//! The planner's instructions to the stepper.

use glam::{DVec2, DVec3};

use crate::grid::MAX_LEVELS;
use crate::lanes::Lanes;
use crate::mesh::{Change, Place};

/// A stretch of time on one arrangement of levels. It is made of equal rounds, and all levels meet at the end of each.
#[derive(Debug, Default)]
pub struct Epoch {
    pub regrid: Edit,
    pub round_s: f64,
    pub rounds: u32,
    /// Each level's steps in a round: 0 if it is empty, and otherwise a multiple of the next coarser one's.
    pub steps: [u32; MAX_LEVELS],
    /// While the arc is on, one for every `tick_steps` steps of the finest level.
    pub ticks: Vec<Tick>,
    pub tick_steps: u32,
    /// How far into the path the epoch starts, without any planned waits.
    pub path_s: f64,
    /// Where the torch is at the end, if it is welding.
    pub torch: Option<Torch>,
    /// The ignition that follows, or that may follow, this epoch.
    pub strike: Option<Strike>,
}

impl Epoch {
    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        let of_tick = |tick: &Tick| tick.edit.change.bytes() + size_of_val(&*tick.watts);
        self.regrid.change.bytes() + self.ticks.iter().map(of_tick).sum::<usize>()
    }
}

#[derive(Debug, Default)]
pub struct Edit {
    pub change: Change,
    /// Probes whose cells changed.
    pub probes: Vec<(usize, Weights)>,
}

/// New metal, and where the arc's heat goes until the next tick.
#[derive(Debug, Default)]
pub struct Tick {
    pub edit: Edit,
    /// Slots of the finest level, and the watts that go into each of their cells.
    pub heated: Vec<u32>,
    pub watts: Vec<Lanes>,
}

/// A probe's potential is the weighted sum of its cells'.
#[derive(Debug, Clone, Default)]
pub struct Weights {
    pub tiles: Vec<(Place, Lanes)>,
    /// The coarsest level among them, at whose steps they have all reached the same time.
    pub level: usize,
    /// How long after the start of the edit the probe's metal is laid, if it is new.
    pub appears_in_s: f64,
}

#[derive(Debug, Clone, Copy)]
pub struct Torch {
    pub layer: usize,
    pub at: DVec3,
    pub direction: DVec2,
    pub bead_height_mm: f64,
    /// Whether the pool has had the time to form since the arc struck.
    pub is_settled: bool,
    /// The length welded in this epoch.
    pub welded_mm: f64,
    /// The metal that the bead is about to land on.
    pub ahead: Option<(Place, usize, DVec3)>,
}

#[derive(Debug)]
pub struct Strike {
    /// Counts the path's burns.
    pub burn: usize,
    pub layer: usize,
    pub opens_layer: bool,
    /// The cells that the layer, or within a layer the bead, will be laid on.
    pub under: Vec<(Place, u16)>,
    pub wait: Wait,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Wait {
    /// The arc strikes at the end of the epoch.
    None,
    /// The arc strikes after the first round that leaves the metal cool enough, if there is one.
    /// The planner has to hear which it was.
    UntilCool,
}
