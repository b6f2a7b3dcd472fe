//! An ignition, and the wait for cool metal before it.
//!
//! The stepper says when the metal at the bead's start is cool. A `forecast` then says when the rest of it will be.

use std::sync::Arc;

use super::forecast::Forecast;
use super::gap::{ROUNDS_PER_EPOCH, round_s};
use super::landing::Landing;
use super::{Planner, Stage};
use crate::epoch::{Awaited, Cooled, Epoch, Strike};
use crate::error::Error;
use crate::job::{InterpassRule, Waits};
use crate::layout::Layout;
use crate::tuning::{FORECAST_MARGIN, MOST_OWN_HEAT};

const MAX_WAIT_S: f64 = 48.0 * 3600.0;

/// Its rounds are those of a dwell in the path, so that the program gives the same numbers when it is simulated.
#[derive(Clone)]
pub struct Waiting {
    /// The bead's.
    landings: Arc<[Landing]>,
    /// The landings that must be cool at the strike.
    at_strike: Arc<[Landing]>,
    /// When the present set of rounds began, and how many of it were planned before the last epoch and are now.
    since_s: f64,
    rounds: [u32; 2],
    /// Before then the metal is not looked at.
    until_s: f64,
    /// The arc strikes then.
    is_settled: bool,
}

impl Waiting {
    fn waited_s(&self) -> f64 {
        self.since_s + f64::from(self.rounds[1]) * round_s(self.since_s)
    }
}

impl Planner {
    pub(super) fn limit(&self) -> f32 {
        self.limit_c.map_or(f32::MAX, |limit_c| self.models.part.potential_at(limit_c))
    }

    fn opens_layer(&self) -> bool {
        self.job.path.layer(self.job.path.moves()[self.next_move].layer).start == self.next_move
    }

    /// An epoch of no length, after which the next move's arc strikes unless it has to wait.
    pub(super) fn ignition(&mut self) -> Result<Epoch, Error> {
        let (path, opens_layer) = (&self.job.path, self.opens_layer());
        let (moves, step) = (path.moves(), path.moves()[self.next_move]);
        let landings: Arc<[Landing]> = self.landings(&moves[path.burn(step.bead).moves]).into();
        let of_layer = || {
            let beads = moves[path.layer(step.layer)].chunk_by(|before, next| next.continues(before));
            beads.flat_map(|bead| self.landings(bead)).collect::<Vec<_>>()
        };
        // Upright layers are checked by their heights, before the run.
        let is_in_air = opens_layer && self.grid.layout != Layout::Upright && self.spots(&*landings).is_empty();
        if is_in_air && step.weld.is_some_and(|weld| weld.adds_metal()) && self.spots(&of_layer()).is_empty() {
            let problem = format!(
                "layer {} has no metal under it, down the torch's axis. The path is read as the top of the bead: check \
                 `bead_height_mm` and `torch_gap_mm`",
                step.layer + 1
            );
            return Err(Error::Path { line: step.line, problem });
        }
        let at_strike = match self.rule {
            InterpassRule::Pass => landings.iter().copied().take_while(|own| own.read_s == 0.0).collect(),
            InterpassRule::Layer if opens_layer => of_layer().into(),
            InterpassRule::Layer => landings.clone(),
        };
        let is_settled = match self.waits {
            Waits::AsProgrammed => true,
            Waits::WithinLayers => opens_layer,
            Waits::Everywhere => false,
        };
        let waiting = Waiting { landings, at_strike, since_s: 0.0, rounds: [0; 2], until_s: 0.0, is_settled };
        if is_settled {
            return Ok(self.strike(waiting));
        }
        let epoch =
            Epoch { path_s: step.start_s, is_wait: true, awaited: Some(self.awaited(&waiting)), ..Epoch::default() };
        self.stage = Stage::Waiting(waiting);
        Ok(epoch)
    }

    pub(super) fn waiting_epoch(&mut self, mut waiting: Waiting) -> Result<Epoch, Error> {
        let (step, waited_s) = (self.job.path.moves()[self.next_move], waiting.waited_s());
        let is_due = waited_s >= waiting.until_s;
        if is_due && waiting.is_settled {
            return Ok(self.strike(waiting));
        }
        if waited_s >= MAX_WAIT_S {
            let reason =
                format!("layer {} would wait for over 48 hours. The part loses too little heat", step.layer + 1);
            return Err(Error::LimitUnreachable { limit_c: self.limit_c.unwrap_or_default(), reason });
        }
        if waiting.rounds[1] == ROUNDS_PER_EPOCH {
            (waiting.since_s, waiting.rounds) = (waited_s, [0; 2]);
        }
        let (round_s, done) = (round_s(waiting.since_s), waiting.rounds[1]);
        let unseen = if is_due { u32::MAX } else { ((waiting.until_s - waited_s) / round_s).ceil() as u32 };
        let rounds = unseen.min(ROUNDS_PER_EPOCH - done);
        if done == 0 {
            self.mesh.coarsen(step.start_s + self.waited_s + waited_s);
        }
        let epoch = self.cooling_epoch(step.start_s, waiting.since_s, round_s, rounds);
        let awaited = is_due.then(|| self.awaited(&waiting));
        self.stage = Stage::Waiting(Waiting { rounds: [done, done + rounds], ..waiting });
        Ok(Epoch { is_wait: true, awaited, jet: self.blast(), ..epoch })
    }

    fn awaited(&self, waiting: &Waiting) -> Awaited {
        let looks_ahead = self.rule == InterpassRule::Pass;
        Awaited {
            spots: self.spots(&*waiting.at_strike),
            limit: self.limit(),
            safe: looks_ahead.then(|| self.limit() * (1.0 - FORECAST_MARGIN - MOST_OWN_HEAT)),
        }
    }

    /// The stepper's answer to the last epoch.
    pub(super) fn hear(&mut self, cooled: Cooled) -> Result<(), Error> {
        let Stage::Waiting(mut waiting) = std::mem::take(&mut self.stage) else { unreachable!("only a wait asks") };
        waiting.rounds[1] = waiting.rounds[0] + cooled.rounds;
        let round_s = round_s(waiting.since_s);
        let forecast = cooled.state.map(|state| self.forecast(*state, &waiting.landings, waiting.since_s));
        let forecast = forecast.transpose()?;
        let forecast = forecast.unwrap_or(Forecast::StrikeAfter(0));
        let (Forecast::StrikeAfter(rounds) | Forecast::AskAfter(rounds)) = forecast;
        waiting.until_s = waiting.waited_s() + f64::from(rounds) * round_s;
        waiting.is_settled = matches!(forecast, Forecast::StrikeAfter(_));
        self.stage = Stage::Waiting(waiting);
        Ok(())
    }

    fn strike(&mut self, waiting: Waiting) -> Epoch {
        let step = self.job.path.moves()[self.next_move];
        let (bead, layer) = (step.bead as usize, step.layer as usize);
        let strike = Strike {
            bead,
            layer,
            opens_layer: self.opens_layer(),
            at_mm: step.from,
            under: self.spots(&*waiting.at_strike),
        };
        self.waits_s.push(waiting.waited_s());
        self.waited_s += waiting.waited_s();
        self.begin_burn(Some(waiting.landings));
        Epoch { path_s: step.start_s, strike: Some(strike), ..Epoch::default() }
    }
}
