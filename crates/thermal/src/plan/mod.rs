//! Walks the path and plans the run, epoch by epoch: the mesh, the new metal, the source and the probes.
//!
//! Heat that entered a time t ago is smooth over √(αt), and heat that entered a distance d away is smooth
//! over d. So the path alone says how fine each cell must be, and planning needs no temperatures.

mod epoch;
mod gap;
mod probes;
mod source;
mod welding;

use std::ops::Range;

use fearless_simd::Level;
use interpass_toolpath::Weld;

pub use epoch::{Edit, Epoch, Strike, Tick, Torch, Wait, Weights};
pub use probes::arrival_s;

use crate::geometry::Stroke;
use crate::grid::{Grid, Laws, MAX_LEVELS, Scale};
use crate::mesh::Mesh;
use crate::{Error, Job, Settings};
use probes::Probes;
use source::Source;

/// Whoever carries the plan out.
pub trait Follower {
    fn follow(&mut self, epoch: Epoch) -> Result<(), Error>;

    /// Follows an epoch that ends in [`Wait::UntilCool`]. Gives the time that it ran for, if the arc then struck.
    fn follow_until_cool(&mut self, epoch: Epoch) -> Result<Option<f64>, Error>;
}

pub struct Planner<'a> {
    job: &'a Job,
    settings: &'a Settings,
    grid: &'a Grid,
    laws: &'a Laws,
    simd: Level,
    pub mesh: Mesh<'a>,
    source: Source,
    probes: Probes<'a>,
    layers: Vec<Range<usize>>,
    /// For each level, how long new heat takes to become smooth enough for it.
    fading_s: Vec<f64>,
    /// The planned waits so far, by which the run's clock is ahead of the path's.
    waited_s: f64,
}

impl<'a> Planner<'a> {
    pub fn new(job: &'a Job, settings: &'a Settings, grid: &'a Grid, laws: &'a Laws, simd: Level) -> Self {
        let fading_s = |scale: &Scale| {
            0.2 * (grid.tuning.cells_per_feature * scale.cell_mm.x).powi(2) / laws.part.mean_diffusivity
        };
        Self {
            job,
            settings,
            grid,
            laws,
            simd,
            mesh: Mesh::new(job, grid, laws, simd),
            source: Source::new(&job.source, grid),
            probes: Probes::new(job, grid),
            layers: job.path.layers(),
            fading_s: grid.scales.iter().map(fading_s).collect(),
            waited_s: 0.0,
        }
    }

    pub fn run(&mut self, follower: &mut impl Follower) -> Result<(), Error> {
        // Two epochs that take no time lay the plate and the table out, and refine them.
        follower.follow(Epoch { regrid: self.edit(0.0, 0.0), ..Epoch::default() })?;
        self.pin_probes();
        follower.follow(Epoch { regrid: self.edit(0.0, 0.0), ..Epoch::default() })?;
        let mut next_move = 0;
        for (index, burn) in self.job.path.burns().into_iter().enumerate() {
            self.plan_gap(next_move..burn.moves.start, Some((index, &burn)), follower)?;
            self.plan_burn(&burn, follower)?;
            next_move = burn.moves.end;
        }
        self.plan_gap(next_move..self.job.path.moves().len(), None, follower)
    }

    /// The plate's temperature varies over the distance to the nearest wall, however slowly the heat comes.
    /// So the cells round a probe there stay well below that size.
    fn pin_probes(&mut self) {
        let first_layer = self.layers.first().map_or(&[][..], |layer| &self.job.path.moves()[layer.clone()]);
        for probe in self.job.probes.iter().filter(|probe| self.job.plate.contains(probe.at_mm)) {
            let roots = first_layer
                .iter()
                .filter_map(|step| Some(Stroke::of(step, step.weld.filter(Weld::adds_metal)?, [0.0, 1.0])));
            let distance_mm =
                roots.map(|root| root.distance(probe.at_mm.truncate()) - root.width_mm / 2.0).fold(f64::MAX, f64::min);
            for level in (self.grid.finest + 2..=self.grid.coarsest).rev() {
                let cell_mm = self.grid.scales[level].cell_mm;
                if distance_mm < 0.5 * self.grid.tuning.cells_per_feature * cell_mm.x {
                    self.mesh.refine(level, probe.at_mm - 1.5 * cell_mm, probe.at_mm + 1.5 * cell_mm, f64::INFINITY);
                }
            }
        }
    }

    /// The mesh's changes, with the probes that they touch or that exist by `until_s`.
    fn edit(&mut self, now_s: f64, until_s: f64) -> Edit {
        let change = self.mesh.take_change();
        Edit { probes: self.probes.refresh(&self.mesh, &change, now_s, until_s), change }
    }

    fn layer_of(&self, move_index: usize) -> usize {
        self.layers.partition_point(|layer| layer.end <= move_index)
    }

    /// The fewest stable steps of each level in a round, with each a multiple of the next coarser level's.
    fn steps(&self, round_s: f64, at_least_finest: u32) -> [u32; MAX_LEVELS] {
        let mut steps = [0; MAX_LEVELS];
        let mut coarser = 1;
        for level in (self.grid.finest..self.grid.scales.len()).rev() {
            let least = if level == self.grid.finest { at_least_finest } else { 0 };
            if self.mesh.has_leaves(level) || least > 0 {
                let stable = (round_s / self.grid.scales[level].step_s - 1e-6).ceil() as u32;
                coarser = stable.max(least).max(1).next_multiple_of(coarser);
                steps[level] = coarser;
            }
        }
        steps
    }
}
