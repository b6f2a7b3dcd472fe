//! The planner's instructions to the stepper, and the units of time that both count in.
//!
//! - A **step** advances the cells of one level. A coarser level takes fewer and longer ones.
//! - A **tick** is a few steps of the finest level, while the arc is on. At its start new metal is laid and the source
//!   moves on, by about one cell.
//! - A **round** is a whole number of every level's steps. At its end all cells have reached the same time, and no heat
//!   is on its way between levels.
//! - An **epoch** is some equal rounds on one mesh. At its start cells are split or merged, to follow the torch.

use std::ops::Range;
use std::sync::Arc;

use glam::{DVec3, Vec3};

use crate::grid::MAX_LEVELS;
use crate::lanes::Lanes;
use crate::mesh::{Change, TileId};
use crate::state::State;

/// A stretch of time on one mesh: a few seconds of welding, or up to a quarter of the wait so far.
#[derive(Debug, Clone, Default)]
pub struct Epoch {
    pub(crate) regrid: Edit,
    /// When round 0 begins, on the run's clock.
    pub(crate) start_s: f64,
    pub(crate) round_s: f64,
    /// Those to run now. A run that stops within a wait leaves the rest for later.
    pub(crate) rounds: Range<u32>,
    pub(crate) has_more_rounds: bool,
    /// Each level's steps in a round: 0 if it is empty, and otherwise a multiple of the next coarser one's.
    pub(crate) steps: [u32; MAX_LEVELS],
    /// While the arc is on, one for every `tick_steps` steps of the finest level.
    pub(crate) ticks: Vec<Tick>,
    pub(crate) tick_steps: u32,
    /// How far into the path round 0 begins, without any planned waits.
    pub(crate) path_s: f64,
    /// Where the torch is at the end, if it is welding.
    pub(crate) torch: Option<Torch>,
    pub(crate) jet: Option<Blast>,
    /// It is part of a planned wait.
    pub(crate) is_wait: bool,
    pub(crate) awaited: Option<Awaited>,
    /// The ignition that follows this epoch.
    pub(crate) strike: Option<Strike>,
}

impl Epoch {
    /// How far into the path it ends. The path stands still during a planned wait.
    pub fn path_end_s(&self) -> f64 {
        self.path_s + if self.is_wait { 0.0 } else { self.length_s() }
    }

    pub(crate) fn length_s(&self) -> f64 {
        f64::from(self.rounds.end) * self.round_s
    }

    /// About how much memory it holds.
    pub(crate) fn bytes(&self) -> usize {
        let of_tick = |tick: &Tick| tick.edit.change.bytes() + size_of_val(&*tick.watts);
        self.regrid.change.bytes() + self.ticks.iter().map(of_tick).sum::<usize>()
    }
}

/// A change to the cells: a new mesh at the start of an epoch, or new metal at a tick.
#[derive(Debug, Clone, Default)]
pub struct Edit {
    /// True at a tick, when only the finest cells have reached the present time.
    pub lays_metal: bool,
    /// The heat that its new metal brings.
    pub(crate) droplet_j_mm3: f32,
    pub(crate) change: Arc<Change>,
    /// Probes whose cells changed.
    pub(crate) probes: Vec<(usize, Weights)>,
}

/// New metal, and where the arc's heat goes until the next tick.
#[derive(Debug, Clone)]
pub struct Tick {
    pub edit: Edit,
    /// Slots of the finest level, and the watts that go into each of their cells.
    pub heated: Vec<u32>,
    pub watts: Vec<Lanes>,
}

/// A probe's potential is the weighted sum of its cells'.
#[derive(Debug, Clone, Default)]
pub struct Weights {
    pub tiles: Vec<(TileId, Lanes)>,
    /// The coarsest level among them, at whose steps they have all reached the same time.
    pub level: usize,
    /// How long after the start of the edit the probe's metal is laid, if it is new.
    pub appears_in_s: f64,
}

/// Where the wire's tip is, and which way the torch goes and points.
#[derive(Debug, Clone, Copy)]
pub struct Pose {
    pub at: DVec3,
    /// Square to the axis.
    pub direction: DVec3,
    /// From the tip to the torch.
    pub axis: DVec3,
}

#[derive(Debug, Clone)]
pub struct Torch {
    pub layer: usize,
    pub pose: Pose,
    /// Whether the bead is laid on the plate itself.
    pub is_on_plate: bool,
    /// How far from the tip the pool may reach.
    pub reach_mm: f64,
    pub bead_height_mm: f64,
    /// Whether the pool has had the time to form since the arc struck.
    pub is_settled: bool,
    /// Whether the arc goes out here.
    pub goes_out: bool,
    /// The length welded in this epoch.
    pub welded_mm: f64,
    pub ahead: Vec<Ahead>,
}

/// A jet while it blows.
#[derive(Debug, Clone, Copy)]
pub struct Blast {
    pub convection_w_mm2k: f64,
    /// It cools what lies further along this axis than `lowest_mm`.
    pub axis: DVec3,
    pub lowest_mm: f64,
}

/// An ignition.
#[derive(Debug, Clone)]
pub struct Strike {
    /// Counted from 0 through the path.
    pub bead: usize,
    /// Counted from 0.
    pub layer: usize,
    /// Whether it is the layer's first.
    pub opens_layer: bool,
    /// The wire's tip.
    pub at_mm: DVec3,
    /// The metal that the interpass rule wants cool by now.
    pub(crate) under: Vec<Spot>,
}

/// A point of the metal, on the present mesh.
#[derive(Debug, Clone, Copy)]
pub struct Spot {
    pub tile: TileId,
    pub lane: usize,
    /// From its cell's centroid, in cells.
    pub offset: Vec3,
}

/// Metal that the torch is about to reach.
#[derive(Debug, Clone)]
pub struct Ahead {
    pub spots: Vec<Spot>,
    /// How far through the epoch they are read.
    pub share: f64,
    /// By the epoch's end the arc's heat may have come, so a rise in it does not count.
    pub is_heated: bool,
    pub at_mm: DVec3,
    /// The length of bead that it stands for.
    pub length_mm: f64,
    /// Later passes of a bead have no ignition to wait at.
    pub is_first_pass: bool,
}

/// Ends an epoch after the first round that leaves some metal cool. The planner has to hear when that was.
#[derive(Debug, Clone)]
pub struct Awaited {
    pub spots: Vec<Spot>,
    /// As a potential.
    pub limit: f32,
    /// The planner also needs the state, if any metal is over this potential.
    pub safe: Option<f32>,
}

/// What the planner then hears.
pub struct Cooled {
    /// How many of the epoch's rounds were run.
    pub rounds: u32,
    pub state: Option<Box<State>>,
}
