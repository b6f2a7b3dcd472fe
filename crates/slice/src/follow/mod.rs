//! Layers that follow a wall, wherever it leans or bends.
//!
//! The top of what is built is a *front*: a line of nodes along the middle of the wall. It starts at the wall's `foot`,
//! and each layer moves it on along the wall. `aim` turns the torch with the wall, `wedge` sets how far each node moves,
//! and `layer` measures the wall there and lays passes across it. `plug` closes a dome, `helix` joins rings into one
//! bead, and `cover` checks that the beads have made the part. A body of revolution that branches has no one front,
//! so `revolved` plans its rings from its profile.

mod aim;
mod cover;
mod foot;
mod front;
mod helix;
mod layer;
mod plug;
mod revolved;
mod wall;
mod wedge;

use glam::DVec3;
use rayon::prelude::*;

pub use cover::{first_doubled, first_uncovered};
pub use helix::helix;
pub use revolved::rings;
pub use wall::Wall;

use front::Front;

/// A front that has gone this many times across the part's box has lost its way.
const LONGEST_WALL: f64 = 6.0;

/// What the cell can do with its torch.
#[derive(Debug, Clone, PartialEq)]
pub struct Torch {
    /// How far from the part's Z its axis can be brought.
    pub most_tilt_deg: f64,
    /// Cylinders along its axis, each as its start behind the wire's tip and its radius.
    pub cylinders_mm: Vec<[f64; 2]>,
}

/// The beads that lie side by side across a wall.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Beads {
    /// At least one.
    pub count: usize,
    /// Of each, at the usual rise.
    pub width_mm: f64,
    /// Between their middles.
    pub pitch_mm: f64,
    /// The least, the usual and the greatest rise that speed can give them.
    pub rises_mm: [f64; 3],
    /// The caller's own number for what welds them.
    pub setting: usize,
}

/// Gives the beads for a wall's thickness, which an open surface lacks, in a layer that is counted from 0.
pub type Process<'a> = &'a (dyn Fn(Option<f64>, usize) -> Beads + Sync);

/// One point of a pass.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Station {
    /// The wire's tip, on top of the bead.
    pub at: DVec3,
    /// From the tip to the torch.
    pub axis: DVec3,
    /// Under the bead's middle.
    pub rise_mm: f64,
    /// Under its deeper edge, where the layers fan out.
    pub height_mm: f64,
    /// The layer's rise here, over the usual one.
    pub stretch: f64,
}

/// One bead along a wall.
#[derive(Debug, Clone, PartialEq)]
pub struct Pass {
    /// At least two. A ring does not repeat its first.
    pub stations: Vec<Station>,
    /// Whether it ends where it starts.
    pub is_ring: bool,
    /// The beads of its layer.
    pub beads: Beads,
    /// How far the wall leans from the torch at most, where the cell can tilt no further.
    pub overhang_deg: f64,
    /// Counts the part's separate walls from 0.
    pub wall: usize,
}

impl Station {
    /// Part of the way to another.
    pub fn lerp(self, to: Self, share: f64) -> Self {
        let between = |from: f64, to: f64| from + share * (to - from);
        Self {
            at: self.at.lerp(to.at, share),
            axis: self.axis.lerp(to.axis, share).normalize_or(self.axis),
            rise_mm: between(self.rise_mm, to.rise_mm),
            height_mm: between(self.height_mm, to.height_mm),
            stretch: between(self.stretch, to.stretch),
        }
    }
}

/// What every layer of one wall is planned with.
#[derive(Clone, Copy)]
struct Plan<'a> {
    wall: &'a Wall,
    torch: &'a Torch,
    process: Process<'a>,
}

/// The passes of each layer, in the order of welding. There are none if no wall stands on the ground, and the walls
/// stop after `most_layers`. They may leave out much of a part that is no wall, which [`first_uncovered`] shows.
pub fn layers(wall: &Wall, torch: &Torch, process: Process, most_layers: usize) -> Vec<Vec<Pass>> {
    let (plan, [low, high]) = (Plan { wall, torch, process }, wall.body.bounds());
    let most_layers = most_layers.min(10 + (LONGEST_WALL * low.distance(high) / process(None, 1).rises_mm[1]) as usize);
    let march = |(index, mut front): (usize, Front)| {
        let mut layers: Vec<Vec<Pass>> = Vec::new();
        for _ in 0..most_layers {
            match layer::next(&mut front, plan, layers.len()) {
                layer::Next::Passes(passes) => layers.push(passes),
                layer::Next::Closes => {
                    layers.extend(plug::layers(&front, plan, &layers));
                    break;
                }
                layer::Next::PassedOver => {}
                layer::Next::Ends => break,
            }
        }
        layers.iter_mut().flatten().for_each(|pass| pass.wall = index);
        layers
    };
    let walls: Vec<Vec<Vec<Pass>>> = foot::fronts(wall).into_par_iter().enumerate().map(march).collect();
    let mut layers = vec![Vec::new(); walls.iter().map(Vec::len).max().unwrap_or(0)];
    for own in walls {
        layers.iter_mut().zip(own).for_each(|(all, passes)| all.extend(passes));
    }
    layers
}
