//! Many simulations of one build, which differ in their efficiency and cooling.
//!
//! The path alone sets the mesh, so one planner serves all. Each member scales the planner's coefficients by its own
//! `Gains`, and the planner is given new values when the members have moved far from it.

mod conditions;
mod member;

use std::sync::Arc;

use fearless_simd::Level;
use glam::DVec3;
use rayon::prelude::*;

pub use conditions::Conditions;
pub use member::History;

use crate::epoch::Spot;
use crate::error::Error;
use crate::grid::Grid;
use crate::job::{Job, Settings, Waits};
use crate::material_model::MaterialModels;
use crate::mesh::table_resistance;
use crate::observers::ProbeLog;
use crate::plan::{Leg, Planner, Sight};
use crate::state::{Blend, Gains, State};
use crate::tuning::Tuning;
use crate::validate;
use member::{Member, Planned, temperature_c};

/// The planner writes this many epochs while the members step the last ones.
const BATCH_EPOCHS: usize = 6;
/// The planner keeps its values while the members' mean efficiency and surface loss are within these ratios of them.
const EFFICIENCY_DRIFT: f64 = 1.05;
const SURFACE_DRIFT: f64 = 1.5;
/// Its underside is this many times the highest of the members', give or take as much again.
const UNDERSIDE_HEADROOM: f64 = 1.2;

/// A change of rank one: each member gets its own multiple of one weighted sum of all.
#[derive(Debug, Clone, PartialEq)]
pub struct Correction {
    /// One for each member. They add up to 0.
    pub weights: Vec<f64>,
    /// One for each member.
    pub multiples: Vec<f64>,
}

/// Where each pyrometer looks, given where on the path's clock the torch welds, if it does.
pub type Sights<'a> = &'a (dyn Fn(Option<f64>) -> Vec<Option<Sight>> + Sync);

/// Simulations that go where their caller drives them: along the job's path at any pace, with pauses of any length.
///
/// No result depends on the number of threads. After an error, it cannot go on.
#[derive(Clone)]
pub struct Ensemble {
    planner: Planner,
    members: Vec<Member>,
    conditions: Vec<Conditions>,
}

impl Ensemble {
    /// At time 0, with a member for each of `conditions`. It plans no waits, whatever the settings say.
    pub fn new(job: Job, settings: &Settings, conditions: Vec<Conditions>) -> Result<Self, Error> {
        let settings = &Settings { waits: Waits::AsProgrammed, ..settings.clone() };
        validate::job(&job, settings)?;
        let (simd, tuning) = (Level::new(), Tuning::from(settings.resolution.accuracy));
        let models = Arc::new(MaterialModels::new(&job, tuning.curve_tolerance));
        let grid = Arc::new(Grid::new(&job, &settings.resolution, &models)?);
        let mut member = Member {
            state: State::new(&job, grid.clone(), models.clone(), simd),
            probes: ProbeLog::new(&job, settings, &grid).without_reserve(),
            histories: Vec::new(),
            interpass_c: None,
            rule: settings.rule,
        };
        let preheat_c = job.preheat_c;
        let mut planner = Planner::new(job, settings, grid, models, simd);
        member.edit(&planner.edit_at_start());
        member.state.start_at(preheat_c);
        member.probes.read_again(&member.state);
        planner.pin_probes();
        member.edit(&planner.edit_at_start());
        let mut ensemble = Self { planner, members: vec![member; conditions.len()], conditions: Vec::new() };
        ensemble.set_conditions(conditions);
        Ok(ensemble)
    }

    /// The sum of the legs so far.
    pub fn time_s(&self) -> f64 {
        self.members[0].state.time_s
    }

    /// One for each member, from now on.
    pub fn set_conditions(&mut self, conditions: Vec<Conditions>) {
        assert_eq!(conditions.len(), self.members.len());
        let (mean, mut planned) = (Conditions::mean(&conditions), Conditions::of(self.planner.job()));
        let highest_w_m2k = conditions.iter().map(|own| own.underside_w_m2k).fold(0.0, f64::max);
        let is_near = |own: f64, other: f64, ratio: f64| own <= other * ratio && other <= own * ratio;
        let suits = is_near(mean.efficiency, planned.efficiency, EFFICIENCY_DRIFT)
            && is_near(mean.convection_w_m2k, planned.convection_w_m2k, SURFACE_DRIFT)
            && is_near(highest_w_m2k * UNDERSIDE_HEADROOM, planned.underside_w_m2k, UNDERSIDE_HEADROOM + 1e-9);
        let first = &self.members[0].state;
        let (grid, mut models) = (first.grid.clone(), first.models.clone());
        if !suits {
            planned = Conditions { underside_w_m2k: highest_w_m2k * UNDERSIDE_HEADROOM, ..mean };
            let job = planned.applied_to(self.planner.job());
            Arc::make_mut(&mut models).set_cooling(&job.cooling);
            self.planner.take_values(job, models.clone());
        }
        let job = self.planner.job();
        // It differs from level to level. This is for one between the coarsest and the finest.
        let depth_mm = grid.scales[grid.coarsest].cell_mm.z.min(job.plate.size_mm().z) / 6.0;
        let in_series = depth_mm / models.part.typical_conductivity + table_resistance(&grid, &models);
        let conductance = |own: &Conditions| (1e6 / own.underside_w_m2k + in_series).recip();
        let ratio = |own: f64, other: f64| if other > 0.0 { (own / other) as f32 } else { 1.0 };
        for (Member { state, .. }, own) in self.members.iter_mut().zip(&conditions) {
            Arc::make_mut(&mut state.models).set_cooling(&own.cooling(job.cooling));
            state.gains = Gains {
                arc: ratio(own.efficiency, planned.efficiency),
                underside: ratio(conductance(own), conductance(&planned)).min(1.0),
                jet: ratio(own.jet_w_m2k, planned.jet_w_m2k),
            };
        }
        self.conditions = conditions;
    }

    /// Takes all members through a leg. Between two calls of [`Ensemble::take_histories`], the sights keep their number.
    pub fn follow(&mut self, leg: Leg, sights: Sights) -> Result<(), Error> {
        let Self { planner, members, .. } = self;
        let spots = |planner: &Planner, path_s| -> Vec<Option<Spot>> {
            sights(path_s).into_iter().map(|sight| planner.sighted(sight?)).collect()
        };
        let ends_s = if let Leg::Weld { path_s, .. } = leg { path_s.map(Some) } else { [None; 2] };
        let at_start = spots(planner, ends_s[0]);
        members.iter_mut().for_each(|member| member.read(&at_start));
        let mut batch = Vec::from_iter(planner.begin_leg(leg)?.map(|epoch| Planned { epoch, spots: at_start }));
        loop {
            let plan = || {
                let epochs = std::iter::from_fn(|| {
                    let next = planner.driven_epoch().transpose()?;
                    Some(next.map(|(epoch, path_s)| Planned { epoch, spots: spots(planner, path_s) }))
                });
                epochs.take(BATCH_EPOCHS).collect::<Result<Vec<_>, _>>()
            };
            let step = || members.par_iter_mut().try_for_each(|own| batch.iter().try_for_each(|epoch| own.run(epoch)));
            let (next, stepped) = rayon::join(plan, step);
            batch = stepped.and(next)?;
            if batch.is_empty() {
                break;
            }
        }
        let at_end = spots(planner, ends_s[1]);
        members.iter_mut().for_each(|member| member.read(&at_end));
        Ok(())
    }

    /// For each member, what each probe and then each sight has read since the last call.
    pub fn take_histories(&mut self) -> Vec<Vec<History>> {
        self.members.iter_mut().map(|member| std::mem::take(&mut member.histories)).collect()
    }

    /// Each member's highest interpass temperature since the last call, by the settings' rule, if any was read.
    pub fn take_interpass_c(&mut self) -> Option<Vec<f64>> {
        let all: Vec<_> = self.members.iter_mut().map(|member| member.interpass_c.take()).collect();
        all.into_iter().collect()
    }

    /// Each member's temperature at a point, if that has metal by now.
    pub fn temperatures_c(&self, at_mm: DVec3) -> Option<Vec<f64>> {
        let spot = self.planner.spot_at(at_mm)?;
        Some(self.members.iter().map(|member| temperature_c(&member.state, Some(spot))).collect())
    }

    /// In each member, the hottest metal that a bead would now be laid on or against.
    pub fn hottest_under_c(&self, bead: u32) -> Option<Vec<f64>> {
        let spots = self.planner.spots_under(bead);
        self.members.iter().map(|member| Some(member.state.range_c(&spots)?[1])).collect()
    }

    /// Whether any metal of the part is hotter, in any member.
    pub fn exceeds(&self, limit_c: f64) -> bool {
        self.members.iter().any(|Member { state, .. }| state.exceeds(state.models.part.potential_at(limit_c)))
    }

    fn blend(&self, weights: &[f64]) -> Blend {
        Blend::of(&self.members.iter().map(|member| &member.state).collect::<Vec<_>>(), weights)
    }

    /// Changes the heat in the plate, the deposit, the table and the clamps. All weights are of the members as they are now.
    pub fn correct(&mut self, corrections: &[Correction]) {
        let blends: Vec<Blend> = corrections.par_iter().map(|own| self.blend(&own.weights)).collect();
        self.members.par_iter_mut().enumerate().for_each(|(index, member)| {
            let multiples = corrections.iter().map(|own| own.multiples[index]);
            member.state.add(&blends.iter().zip(multiples).collect::<Vec<_>>());
            member.probes.read_again(&member.state);
        });
    }

    fn mean_member(&self) -> Member {
        let (mut member, count) = (self.members[0].clone(), self.members.len());
        member.state.add(&[(&self.blend(&vec![1.0 / count as f64; count]), 1.0)]);
        member.probes.read_again(&member.state);
        member
    }

    /// An ensemble of one, with the members' mean heat and conditions.
    pub fn mean(&self) -> Self {
        let mut mean =
            Self { planner: self.planner.clone(), members: vec![self.mean_member()], conditions: Vec::new() };
        mean.set_conditions(vec![Conditions::mean(&self.conditions)]);
        mean
    }

    /// How long a bead must still wait to keep a limit, by the members' mean. It is the wait that a build would plan.
    pub fn wait_before(&self, bead: u32, limit_c: f64, has_jet: bool) -> Result<f64, Error> {
        let Self { planner, mut members, .. } = self.mean();
        planner.wait_before(bead, limit_c, has_jet, members.remove(0).state)
    }
}
