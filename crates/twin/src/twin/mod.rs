//! Takes a build's readings, and keeps the model in step with them.
//!
//! `start` covers the time before the first arc, `bridge` a hole in the arc's signal, `watch` the alarms, and `permit`
//! says when a bead may start.

mod bridge;
mod permit;
mod start;
mod watch;

use std::collections::VecDeque;
use std::sync::Arc;

use glam::DVec3;
use interpass_thermal::{Conditions, Error, Job, Settings};

use crate::alarms::{Alarm, Alarms, Cause};
use crate::arc::ArcSignal;
use crate::beads::BuiltBead;
use crate::cycle::Cycle;
use crate::estimate::Estimate;
use crate::filter::Filter;
use crate::model::Model;
use crate::outlook::Outlook;
use crate::plan::{INSTANT_S, Plan};
use crate::reading::Reading;
use crate::run::Stage;
use crate::thermometer::Thermometer;
use crate::tracker::Tracker;
use crate::trust::Health;
use crate::tuning::{CYCLE_S, READY_CYCLE_S, REVISABLE_BURNS, REVISABLE_CYCLES};
use start::Start;

/// While the arc's signal is missing, only this many readings are kept.
const MOST_PENDING: usize = 20_000;

/// A position that stays for this long in a bead is not being updated.
const FROZEN_TORCH_S: f64 = 3.0;

/// How a [`Twin`] runs.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Options {
    /// The number of simulations, 12 or more.
    pub members: usize,
    /// Of their scatter.
    pub seed: u64,
    /// A reading that is older is stale.
    pub stale_s: f64,
    /// The cell waits for our signal, so no bead starts without it.
    pub is_obeyed: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { members: 20, seed: 0, stale_s: 2.0, is_obeyed: false }
    }
}

/// How a thermometer stands to the model.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Agreement {
    /// Now.
    pub health: Health,
    /// Its last reading.
    pub reading_c: Option<f64>,
    /// Of the model just before each correction, with no allowance for the sensor's bias.
    pub rmse_k: Option<f64>,
}

/// The model as a burn struck, and the cycles since, each with the place that it was run to.
struct Checkpoint {
    burn: usize,
    model: Model,
    cycles: Vec<(Cycle, Option<[f64; 2]>)>,
}

/// A build that is being followed. What it says at any time rests on the readings until then alone.
pub struct Twin {
    stage: Arc<Stage>,
    options: Options,
    start: Start,
    now_s: f64,
    signal: ArcSignal,
    /// The time of the arc's last reading, and of its first after a hole.
    arc_s: Option<f64>,
    returned_s: Option<f64>,
    /// The last position and each thermometer's last reading, with their times.
    torch: Option<(f64, DVec3)>,
    latest: Vec<Option<[f64; 2]>>,
    /// Since when the position has not changed, though the arc has burned.
    still_since_s: f64,
    is_torch_frozen: bool,
    /// The readings that the model has not reached.
    pending: VecDeque<Reading>,
    tracker: Tracker,
    /// From the first strike on.
    model: Option<Model>,
    checkpoints: VecDeque<Checkpoint>,
    outlook: Option<Outlook>,
    /// When the next bead may start, and when the signal last began and ceased to say so.
    ready_s: Option<f64>,
    allowed_s: Option<[f64; 2]>,
    is_place_known: bool,
    alarms: Alarms,
}

impl Twin {
    /// It refuses what the solver would.
    pub fn new(job: Job, settings: Settings, thermometers: Vec<Thermometer>, options: Options) -> Result<Self, Error> {
        let (plan, start) = (Arc::new(Plan::new(job.path.clone())), Start::new(&job, &settings)?);
        Ok(Self {
            latest: vec![None; thermometers.len()],
            tracker: Tracker::new(plan.clone()),
            stage: Arc::new(Stage { job, settings, plan, thermometers, stale_s: options.stale_s }),
            options,
            start,
            now_s: f64::MIN,
            signal: ArcSignal::default(),
            arc_s: None,
            returned_s: None,
            torch: None,
            still_since_s: 0.0,
            is_torch_frozen: false,
            pending: VecDeque::new(),
            model: None,
            checkpoints: VecDeque::new(),
            outlook: None,
            ready_s: None,
            allowed_s: None,
            is_place_known: true,
            alarms: Alarms::default(),
        })
    }

    /// Takes the next reading. An empty one only lets the time pass, and one from the past is left out.
    ///
    /// After an error, the twin cannot go on.
    pub fn read(&mut self, reading: Reading) -> Result<(), Error> {
        let time_s = reading.time_s;
        if time_s < self.now_s || !time_s.is_finite() {
            return Ok(());
        }
        self.now_s = time_s;
        for (index, latest) in self.latest.iter_mut().enumerate() {
            *latest = reading.temperature_c(index).map(|own_c| [time_s, own_c]).or(*latest);
        }
        let position_mm = reading.position_mm.filter(|own| own.is_finite());
        let moved_mm = position_mm.filter(|own| self.torch.is_none_or(|(_, last_mm)| last_mm != *own));
        self.still_since_s = if moved_mm.is_some() || !self.tracker.is_on && !self.is_torch_frozen {
            time_s
        } else {
            self.still_since_s
        };
        self.is_torch_frozen = self.torch.is_some() && time_s - self.still_since_s > FROZEN_TORCH_S.max(self.hole_s());
        let position_mm = position_mm.filter(|_| !self.is_torch_frozen);
        self.torch = position_mm.map(|at_mm| (time_s, at_mm)).or(self.torch);
        let is_on = self.signal.read(&reading);
        if self.model.is_some() {
            self.pending.push_back(Reading { position_mm, ..reading });
            self.pending.retain_back(MOST_PENDING);
        } else if is_on != Some(true) || self.arc_s.is_none() {
            self.start.read(&self.stage, &reading);
        }
        if let Some(is_on) = is_on.filter(|_| self.may_resume()) {
            self.follow(is_on, moved_mm)?;
        }
        self.watch();
        self.note_permit();
        Ok(())
    }

    /// The arc's readings must be this far apart for a bead to hide between them.
    pub fn hole_s(&self) -> f64 {
        self.options.stale_s.max(3.5 * self.tracker.step_s)
    }

    fn is_in_hole(&self) -> bool {
        self.tracker.step_s > 0.0 && self.arc_s.is_some_and(|last_s| self.now_s - last_s > self.hole_s())
    }

    fn follow(&mut self, is_on: bool, position_mm: Option<DVec3>) -> Result<(), Error> {
        let (time_s, is_in_hole) = (self.now_s, self.is_in_hole());
        let last_s = self.arc_s.unwrap_or(time_s);
        let (step_s, passed_s) = (self.tracker.step_s, time_s - last_s);
        if passed_s > 0.0 {
            self.tracker.step_s =
                if step_s == 0.0 { passed_s } else { step_s + 0.1 * (passed_s.min(4.0 * step_s) - step_s) };
        }
        if is_in_hole && self.model.is_some() {
            self.bridge(last_s, is_on)?;
        } else if is_on != self.tracker.is_on {
            let is_seen = self.arc_s.is_some() && !is_in_hole;
            self.switch(if is_seen { last_s.midpoint(time_s) } else { time_s }, is_seen)?;
        }
        self.arc_s = Some(time_s);
        position_mm.into_iter().for_each(|at_mm| self.tracker.locate(time_s, at_mm));
        let Some(model) = &self.model else { return Ok(()) };
        let is_ready = !is_on && self.ready_s.is_none_or(|ready_s| ready_s <= time_s + READY_CYCLE_S);
        let cycle_s = if is_ready { READY_CYCLE_S } else { CYCLE_S };
        if time_s >= model.run.time_s() + cycle_s - INSTANT_S {
            self.advance_to(time_s)?;
            self.ready_s = if is_on { None } else { self.find_ready_s()? };
        }
        Ok(())
    }

    /// The arc strikes or goes out.
    fn switch(&mut self, time_s: f64, is_seen: bool) -> Result<(), Error> {
        if self.tracker.is_on {
            if !is_seen {
                self.tracker.lose_sight();
            }
            self.tracker.put_out(time_s);
            self.advance(time_s, Some(self.tracker.count() - 1))?;
        } else {
            self.strike(time_s, is_seen)?;
        }
        (self.outlook, self.ready_s) = (None, None);
        Ok(())
    }

    fn strike(&mut self, time_s: f64, is_seen: bool) -> Result<(), Error> {
        let may_be_late = self.model.is_none() && (!is_seen || self.start.is_warm(&self.stage.job));
        if self.model.is_none() {
            self.stage = Arc::new(self.start.applied_to(&self.stage));
            self.model = Some(Model::new(self.stage.clone(), self.options.members, self.options.seed, time_s)?);
        }
        self.advance_to(time_s)?;
        let torch = self.torch.filter(|(read_s, _)| (read_s - time_s).abs() <= self.hole_s());
        self.tracker.strike(time_s, is_seen, torch, may_be_late);
        // Even a position leaves the layer in doubt then, as its offset along the torch is not known.
        self.is_place_known &= !may_be_late;
        let burn = self.tracker.count() - 1;
        if self.tracker.is_located {
            self.checkpoints.clear();
        } else if let Some(model) = &self.model {
            self.checkpoints.push_back(Checkpoint { burn, model: model.clone(), cycles: Vec::new() });
            self.checkpoints.retain_back(REVISABLE_BURNS);
        }
        self.tracker.settle(self.checkpoints.front().map_or(burn, |oldest| oldest.burn));
        Ok(())
    }

    /// With the arc as it is, in cycles that are longer where there is much to catch up.
    fn advance_to(&mut self, time_s: f64) -> Result<(), Error> {
        let mut reached_s = self.model.as_ref().map_or(time_s, |model| model.run.time_s());
        while reached_s < time_s - INSTANT_S {
            let left_s = time_s - reached_s;
            reached_s = if left_s < 2.0 * CYCLE_S { time_s } else { reached_s + CYCLE_S.max(left_s / 20.0) };
            if self.tracker.is_on {
                self.tracker.burn_until(reached_s);
            }
            self.advance(reached_s, self.tracker.is_on.then(|| self.tracker.count() - 1))?;
        }
        Ok(())
    }

    /// Where a cycle's burn began, and where it has come to at the cycle's end.
    fn path_s(&self, cycle: &Cycle) -> Option<[f64; 2]> {
        let course = self.tracker.course(cycle.burn?);
        Some([course.path_s[0], course.place_s(cycle.end_s)])
    }

    /// One cycle.
    fn advance(&mut self, end_s: f64, burn: Option<usize>) -> Result<(), Error> {
        self.revise()?;
        let readings: Vec<_> = self.pending.drain(..self.pending.partition_point(|own| own.time_s <= end_s)).collect();
        let cycle = Cycle::of(&readings, self.latest.len(), end_s, burn);
        let path_s = self.path_s(&cycle);
        self.model.iter_mut().try_for_each(|model| model.advance(&cycle, path_s))?;
        self.outlook.take_if(|own| end_s >= own.made_s + CYCLE_S - INSTANT_S);
        self.checkpoints.back_mut().into_iter().for_each(|own| own.cycles.push((cycle.clone(), path_s)));
        if self.checkpoints.back().is_some_and(|own| own.cycles.len() > REVISABLE_CYCLES) && burn.is_none() {
            self.checkpoints.clear();
        }
        Ok(())
    }

    /// Runs the last burns again, if the tracker now puts them elsewhere.
    fn revise(&mut self) -> Result<(), Error> {
        let has_moved = |(cycle, was_s): &(Cycle, Option<[f64; 2]>)| {
            let pairs = self.path_s(cycle).zip(*was_s);
            pairs.is_some_and(|(now_s, was_s)| {
                now_s[0] != was_s[0]
                    || (now_s[1] - was_s[1]).abs() > self.tracker.slack_s() + 0.01 * (now_s[1] - now_s[0])
            })
        };
        let Some(first) = self.checkpoints.iter().position(|own| own.cycles.iter().any(has_moved)) else {
            return Ok(());
        };
        let (mut model, again) = (self.checkpoints[first].model.clone(), self.checkpoints.split_off(first));
        for Checkpoint { burn, mut cycles, .. } in again {
            let before = model.clone();
            for (cycle, path_s) in &mut cycles {
                *path_s = self.path_s(cycle);
                model.advance(cycle, *path_s)?;
            }
            self.checkpoints.push_back(Checkpoint { burn, model: before, cycles });
        }
        (self.model, self.outlook) = (Some(model), None);
        Ok(())
    }

    /// Each probe's temperature at a time from the last reading on, or `None` while it has no metal. A probe that has a
    /// thermometer gets what that will read, with its bias.
    pub fn probes_at(&mut self, time_s: f64) -> Result<Vec<Option<Estimate>>, Error> {
        let Some(model) = &self.model else { return Ok(self.start.probes(&self.stage.job)) };
        let known_s = if self.tracker.is_on { model.run.time_s() } else { self.now_s };
        let start_s = self.next_start_s(known_s);
        // An outlook must not keep a strike that has failed to come.
        self.outlook.take_if(|own| !self.tracker.is_on && own.strike_s.is_some_and(|own_s| own_s < known_s));
        self.outlook.get_or_insert_with(|| Outlook::new(model, self.tracker.expected(start_s))).probes_at(time_s)
    }

    /// The temperature of any point that has metal, as of the last correction.
    pub fn temperature_c(&self, at_mm: DVec3) -> Option<Estimate> {
        let model = self.model.as_ref()?;
        Some(model.estimate(&model.run.ensemble.temperatures_c(at_mm)?))
    }

    /// The efficiency and the cooling, in the order of [`Conditions`].
    pub fn conditions(&self) -> [Estimate; 5] {
        let before =
            || Filter::new(Conditions::of(&self.stage.job), self.options.members, self.options.seed).estimates();
        self.model.as_ref().map_or_else(before, |model| model.filter.estimates())
    }

    /// One for each thermometer.
    pub fn agreements(&self) -> Vec<Agreement> {
        let of = |(index, latest): (usize, &Option<[f64; 2]>)| {
            let trust = self.model.as_ref().map(|model| &model.trusts[index]);
            Agreement {
                health: trust.map_or(Health::Sound, |own| own.health),
                reading_c: latest.map(|own| own[1]),
                rmse_k: trust.filter(|own| own.squares[1] > 0.0).map(|own| (own.squares[0] / own.squares[1]).sqrt()),
            }
        };
        self.latest.iter().enumerate().map(of).collect()
    }

    /// Those so far.
    pub fn beads(&self) -> &[BuiltBead] {
        self.model.as_ref().map_or(&[], |model| &model.beads)
    }

    /// The last 500.
    pub fn alarms(&self) -> &[Alarm] {
        &self.alarms.0
    }

    /// For the caller's own links: raises the alarm of a subject if there is a message, and otherwise ends it.
    pub fn set_link_alarm(&mut self, subject: &str, message: Option<String>) {
        self.alarms.set(Cause::Link, subject, self.now_s.max(0.0), message);
    }

    /// The usual time between two readings of the arc.
    pub fn step_s(&self) -> f64 {
        self.tracker.step_s
    }

    /// As they were given.
    pub fn thermometers(&self) -> &[Thermometer] {
        &self.stage.thermometers
    }

    /// When the first arc struck, if one has.
    pub fn first_arc_s(&self) -> Option<f64> {
        self.model.as_ref().map(|model| model.beads.first().map_or(model.run.time_s(), |first| first.start_s))
    }

    /// Brings the model up to the last reading, at the end of a log.
    pub fn catch_up(&mut self) -> Result<(), Error> {
        self.arc_s.map_or(Ok(()), |last_s| self.advance_to(last_s))
    }
}
