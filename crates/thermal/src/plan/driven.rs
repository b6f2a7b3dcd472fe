//! Planning for a caller who says where on the path the torch is, and for how long, as one who follows a real build must.

use glam::DVec3;

use super::gap::Gap;
use super::welding::Drive;
use super::{Planner, Stage};
use crate::epoch::{Epoch, Spot};
use crate::error::Error;
use crate::job::{Job, Waits};
use crate::state::State;
use crate::stepper::Stepper;

/// An arc that goes out has laid its metal up to half a tick ago, so one that strikes again lays this much before it.
const OVERLAP_S: f64 = 0.5;

/// A stretch of time with the arc on or off throughout.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Leg {
    /// The torch goes over a part of one bead. Metal that is there already is heated again.
    Weld {
        /// Counted from 0.
        bead: u32,
        /// From where to where, on the path's clock.
        path_s: [f64; 2],
        /// How long that takes.
        duration_s: f64,
        /// The arc's power, over the path's.
        power: f64,
    },
    /// The arc is out.
    Cool {
        /// How long.
        duration_s: f64,
        /// Whether the job's jet blows.
        has_jet: bool,
    },
}

/// A pyrometer's line of sight. It sees the first metal on it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sight {
    /// In the air.
    pub from_mm: DVec3,
    /// Where it gives up.
    pub to_mm: DVec3,
}

impl Planner {
    /// Gives the epoch of an ignition, if the leg opens its bead. [`Planner::driven_epoch`] gives the rest.
    pub fn begin_leg(&mut self, leg: Leg) -> Result<Option<Epoch>, Error> {
        let (bead, [from_s, until_s], duration_s, power) = match leg {
            Leg::Weld { bead, path_s, duration_s, power } => (bead, path_s, duration_s, power),
            Leg::Cool { duration_s, has_jet } => {
                let [path_s, out_s] = self.last_arc_s;
                self.waited_s = out_s - path_s;
                self.stage = Stage::Gap(Gap::going_on(path_s, self.clock_s - out_s, duration_s, has_jet));
                return Ok(None);
            }
        };
        let (burn, mut strike) = (self.job.path.burn(bead), None);
        let goes_on = matches!(&self.stage, Stage::Welding(own) if own.burn == burn && own.now_s == from_s);
        if !goes_on {
            self.next_move = burn.moves.start;
            if from_s == burn.start_s {
                strike = Some(Epoch { start_s: self.clock_s, ..self.ignition()? });
            } else {
                self.begin_burn(None);
            }
        }
        let Stage::Welding(welding) = &mut self.stage else { unreachable!("a driven run plans no waits") };
        if !goes_on {
            (welding.now_s, welding.laid_s) = (from_s, burn.start_s.max(from_s - OVERLAP_S));
        }
        welding.drive = Drive { until_s, pace: (until_s - from_s) / duration_s, power };
        let landings = welding.landings.clone();
        self.refresh_burn(Some(landings));
        (self.waited_s, self.last_arc_s) = (self.clock_s - from_s, [until_s, self.clock_s + duration_s]);
        Ok(strike)
    }

    /// `None` at the end of the leg. Each comes with where the torch then is on the path's clock, if it welds.
    pub fn driven_epoch(&mut self) -> Result<Option<(Epoch, Option<f64>)>, Error> {
        let epoch = match std::mem::take(&mut self.stage) {
            Stage::Gap(gap) => self.gap_epoch(gap),
            Stage::Welding(welding) if welding.now_s < welding.drive.until_s => self.welding_epoch(welding)?,
            ended => {
                self.stage = ended;
                None
            }
        };
        let Some(epoch) = epoch.map(|epoch| Epoch { start_s: self.clock_s, ..epoch }) else { return Ok(None) };
        self.clock_s += epoch.length_s();
        let path_s = if let Stage::Welding(welding) = &self.stage { welding.now_s } else { self.last_arc_s[0] };
        let path_s = epoch.torch.as_ref().map(|_| path_s);
        Ok(Some((epoch, path_s)))
    }

    pub fn spot_at(&self, point: DVec3) -> Option<Spot> {
        self.mesh.spot_at(point)
    }

    pub fn sighted(&self, Sight { from_mm, to_mm }: Sight) -> Option<Spot> {
        let step_mm = self.grid.scales[self.grid.finest].cell_mm.min_element() / 3.0;
        let steps = (from_mm.distance(to_mm) / step_mm).ceil().max(1.0);
        let mut points = (0..=steps as u32).map(|step| from_mm.lerp(to_mm, f64::from(step) / steps));
        self.spot_at(points.find(|point| self.is_metal(*point))?)
    }

    /// The metal that a bead will be laid on or against.
    pub fn spots_under(&self, bead: u32) -> Vec<Spot> {
        self.spots(&self.landings(&self.job.path.moves()[self.job.path.burn(bead).moves]))
    }

    /// The wait that a build would plan before a bead, from now on.
    pub fn wait_before(mut self, bead: u32, limit_c: f64, has_jet: bool, mut state: State) -> Result<f64, Error> {
        if !has_jet && self.job.jet.is_some() {
            self.job = Job { jet: None, ..Job::clone(&self.job) }.into();
        }
        let (burn, now_s) = (self.job.path.burn(bead), self.clock_s);
        (self.waits, self.limit_c, self.stage) = (Waits::Everywhere, Some(limit_c), Stage::Next);
        (self.next_move, self.waited_s) = (burn.moves.start, now_s - burn.start_s);
        let mut epoch = Epoch { start_s: now_s, ..self.ignition()? };
        while epoch.strike.is_none() {
            self.hand_over(epoch, |epoch| Stepper::new(&mut state, &mut ()).run(&epoch))?;
            epoch = self.next_epoch()?.expect("a wait ends with a strike");
        }
        Ok(self.clock_s - now_s)
    }
}
