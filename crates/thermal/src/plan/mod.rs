//! Walks the path and plans the run, epoch by epoch: the mesh, the new metal, the source and the probes.
//!
//! The path alone says how fine each cell must be, so planning needs no temperatures. It only has to hear when a wait
//! for cool metal has ended.

mod burn;
mod driven;
mod fit;
mod forecast;
mod gap;
mod landing;
mod probes;
mod refinement;
mod source;
mod wait;
mod welding;

use std::sync::Arc;

use fearless_simd::Level;
use glam::DVec3;

pub use driven::{Leg, Sight};
pub use probes::{arrival_s, laid_s};

use crate::epoch::{Cooled, Edit, Epoch};
use crate::error::Error;
use crate::geometry::Solid;
use crate::grid::{Grid, MAX_LEVELS};
use crate::job::{InterpassRule, Job, Settings, Waits};
use crate::material_model::MaterialModels;
use crate::mesh::Mesh;
use crate::tuning::Zone;
use gap::Gap;
use probes::Probes;
use source::Source;
use wait::Waiting;
use welding::Welding;

/// What the next epoch is part of.
#[derive(Clone, Default)]
enum Stage {
    /// Whatever the next move begins.
    #[default]
    Next,
    Gap(Gap),
    Waiting(Waiting),
    Welding(Welding),
}

#[derive(Clone)]
pub struct Planner {
    job: Arc<Job>,
    waits: Waits,
    pub rule: InterpassRule,
    limit_c: Option<f64>,
    grid: Arc<Grid>,
    models: Arc<MaterialModels>,
    simd: Level,
    mesh: Mesh,
    source: Source,
    probes: Probes,
    /// For each level, how long new heat takes to become smooth enough for it.
    fading_s: Vec<f64>,
    /// Boxes round the places where beads stand on the plate, unless all are upright.
    roots: Vec<[DVec3; 2]>,
    /// The zone of the present epoch.
    zone: Zone,
    stage: Stage,
    /// The first move that is not part of this stage or an earlier one.
    next_move: usize,
    /// What is left of an epoch that the run has stopped in.
    rest: Option<Epoch>,
    /// When the next epoch starts, on the run's clock.
    clock_s: f64,
    /// The planned wait before each bead so far.
    waits_s: Vec<f64>,
    /// Their sum, by which the run's clock is ahead of the path's.
    waited_s: f64,
    /// In a driven run, where the arc last was on the path's clock, and when on the run's.
    last_arc_s: [f64; 2],
}

impl Planner {
    pub fn new(job: Job, settings: &Settings, grid: Arc<Grid>, models: Arc<MaterialModels>, simd: Level) -> Self {
        Self {
            waits: settings.waits,
            rule: settings.rule,
            limit_c: settings.interpass_limit_c,
            simd,
            mesh: Mesh::new(&job, grid.clone(), &models, simd),
            source: Source::new(&job.source, &grid),
            probes: Probes::new(&job, &grid),
            fading_s: refinement::fading_s(&grid, &models.part),
            roots: Vec::new(),
            zone: Zone::WHOLE,
            stage: Stage::Next,
            next_move: 0,
            rest: None,
            clock_s: 0.0,
            waits_s: Vec::new(),
            waited_s: 0.0,
            last_arc_s: [0.0; 2],
            job: Arc::new(job),
            grid,
            models,
        }
    }

    pub fn job(&self) -> &Job {
        &self.job
    }

    pub fn solid(&self) -> &Solid {
        &self.mesh.solid
    }

    pub fn threads(&self) -> usize {
        self.grid.sharing.threads
    }

    pub fn waits_s(&self) -> &[f64] {
        &self.waits_s
    }

    pub fn moves_begun(&self) -> usize {
        match &self.stage {
            Stage::Next | Stage::Gap(_) => self.next_move,
            Stage::Waiting(_) => self.next_move + 1,
            // A move that starts just now counts, so that the bead has time left in which to lay its end.
            Stage::Welding(welding) => {
                self.job.path.moves()[..self.next_move].partition_point(|step| step.start_s <= welding.now_s + 1e-6)
            }
        }
    }

    /// Goes on with a job whose path is another after the moves that have begun.
    pub fn take_path(&mut self, job: Job) {
        let was_in_first_layer = self.job.path.moves().last().is_none_or(|last| last.layer == 0);
        self.job = Arc::new(job);
        self.probes.find_arrivals(&self.job, &self.grid);
        if was_in_first_layer {
            self.pin_probes();
        }
        self.refresh_burn(None);
    }

    /// Goes on with a job whose efficiency or cooling is another.
    pub fn take_values(&mut self, job: Job, models: Arc<MaterialModels>) {
        if job.cooling != self.job.cooling || job.table != self.job.table {
            self.mesh.set_cooling(&job, &models);
        }
        (self.job, self.models) = (Arc::new(job), models);
        self.refresh_burn(None);
    }

    /// Hands epochs to `follow` until a time. For one that waits for cool metal, that returns when it was.
    pub fn run(
        &mut self,
        until_s: f64,
        mut follow: impl FnMut(Epoch) -> Result<Option<Cooled>, Error>,
    ) -> Result<(), Error> {
        while self.clock_s < until_s - 1e-9 {
            let Some(mut epoch) = self.next_epoch()? else { break };
            self.stop_within(&mut epoch, until_s);
            self.hand_over(epoch, &mut follow)?;
        }
        Ok(())
    }

    fn hand_over(
        &mut self,
        epoch: Epoch,
        follow: impl FnOnce(Epoch) -> Result<Option<Cooled>, Error>,
    ) -> Result<(), Error> {
        let (start_s, round_s) = (epoch.start_s, epoch.round_s);
        self.clock_s = start_s + epoch.length_s();
        let Some(cooled) = follow(epoch)? else { return Ok(()) };
        (self.clock_s, self.rest) = (start_s + f64::from(cooled.rounds) * round_s, None);
        self.hear(cooled)
    }

    /// `None` at the end of the path.
    fn next_epoch(&mut self) -> Result<Option<Epoch>, Error> {
        if let Some(rest) = self.rest.take() {
            // The cooling may have been changed meanwhile.
            return Ok(Some(Epoch { regrid: self.edit_in_pause(rest.path_s), ..rest }));
        }
        loop {
            let epoch = match std::mem::take(&mut self.stage) {
                Stage::Next if self.next_move == self.job.path.moves().len() => return Ok(None),
                Stage::Next => self.begin_stage()?,
                Stage::Gap(gap) => self.gap_epoch(gap),
                Stage::Waiting(waiting) => Some(self.waiting_epoch(waiting)?),
                Stage::Welding(welding) => self.welding_epoch(welding)?,
            };
            if let Some(epoch) = epoch {
                return Ok(Some(Epoch { start_s: self.clock_s, ..epoch }));
            }
        }
    }

    /// Gives the epoch of the ignition, if the next move has one.
    fn begin_stage(&mut self) -> Result<Option<Epoch>, Error> {
        match self.job.path.moves()[..=self.next_move] {
            [.., step] if step.weld.is_none() => self.begin_gap(),
            // More path has been given for a bead that had seemed to end.
            [.., before, step] if step.continues(&before) => self.begin_burn(None),
            _ => return self.ignition().map(Some),
        }
        Ok(None)
    }

    /// Keeps back the rounds after the one that reaches `until_s`. With the arc on, the mesh has been planned to the
    /// epoch's end, so the run must go there too.
    fn stop_within(&mut self, epoch: &mut Epoch, until_s: f64) {
        let due = (((until_s - epoch.start_s) / epoch.round_s - 1e-9).ceil() as u32).max(epoch.rounds.start + 1);
        if epoch.torch.is_none() && due < epoch.rounds.end {
            self.rest = Some(Epoch { rounds: due..epoch.rounds.end, ..epoch.clone() });
            (epoch.rounds.end, epoch.has_more_rounds) = (due, true);
        }
    }

    /// The plate and the table, or how they have since been refined.
    pub fn edit_at_start(&mut self) -> Edit {
        self.edit(0.0, 0.0)
    }

    /// The path's clock stands at the strike through a planned wait, and a probe under that has no metal yet.
    fn edit_in_pause(&mut self, now_s: f64) -> Edit {
        self.edit(now_s, now_s - 1e-9)
    }

    /// The mesh's changes, with the probes that they touch or that exist by `until_s`.
    fn edit(&mut self, now_s: f64, until_s: f64) -> Edit {
        let change = self.mesh.take_change();
        let probes = self.probes.refresh(&self.job, &self.mesh, &change, [now_s, until_s]);
        Edit { lays_metal: false, droplet_j_mm3: 0.0, change: Arc::new(change), probes }
    }
}

/// What limits the length of steps.
#[derive(Clone, Copy)]
enum Pace {
    /// The finest level has a step for each tick.
    Welding { tick_s: f64 },
    /// Every level may lag by this much.
    Cooling { lag_s: f64 },
}

/// The fewest steps of each level in a round, with each a multiple of the next coarser level's.
fn steps(mesh: &Mesh, zone: Zone, round_s: f64, pace: Pace) -> [u32; MAX_LEVELS] {
    let (grid, mut steps, mut coarser) = (&*mesh.grid, [0; MAX_LEVELS], 1);
    for level in (grid.finest..grid.scales.len()).rev() {
        let (tick_s, lag_s) = match pace {
            Pace::Welding { tick_s } => ((level == grid.finest).then_some(tick_s), 0.0),
            Pace::Cooling { lag_s } => (None, lag_s),
        };
        if mesh.leaves(level) > 0 || tick_s.is_some() {
            let (scale, share) = (&grid.scales[level], f64::from(zone.lags || level > grid.finest));
            let longest_s = scale.longest_s(lag_s.max(share * scale.lag_s)).min(tick_s.unwrap_or(f64::MAX));
            coarser = ((round_s / longest_s - 1e-6).ceil() as u32).max(1).next_multiple_of(coarser);
            steps[level] = coarser;
        }
    }
    steps
}
