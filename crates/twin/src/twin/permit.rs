//! When the next bead may start.

use interpass_thermal::{Error, Leg};

use super::Twin;
use crate::status::{Hold, Phase, Status};
use crate::trust::{Health, Trust};
use crate::tuning::{CYCLE_S, READY_CYCLE_S, SLACK_K};

const SHORT_BEAD_DOUBT: f64 = 0.2;
/// A longer wait is not worked out.
const LONGEST_WAIT_S: f64 = 48.0 * 3600.0;

impl Twin {
    /// The estimate must keep the limit, and the top of its interval nearly so. `None` if it never will, or no bead is left.
    pub(super) fn find_ready_s(&self) -> Result<Option<f64>, Error> {
        let (Some(model), Some(limit_c)) = (&self.model, self.stage.settings.interpass_limit_c) else {
            return Ok(None);
        };
        let last = self.stage.plan.beads.len() - 1;
        let Some(bead) = self.tracker.next().map(|(bead, _)| bead).or(self.tracker.fell_short.then_some(last)) else {
            return Ok(None);
        };
        let (ensemble, now_s) = (&model.run.ensemble, model.run.time_s());
        let under = ensemble.hottest_under_c(bead as u32).map(|own_c| model.estimate(&own_c));
        let doubt = under.map_or(0.0, |own| own.within / self.stage.rise_k(own.value).max(self.stage.rise_k(limit_c)));
        // A bead that has been taken for a fast one may have had its heat in a shorter length.
        let doubt = doubt + if self.tracker.fell_short && !self.tracker.is_located { SHORT_BEAD_DOUBT } else { 0.0 };
        let limit_c = self.stage.job.cooling.ambient_c
            + (self.stage.rise_k(limit_c + SLACK_K) / (1.0 + doubt)).min(self.stage.rise_k(limit_c));
        if !self.tracker.fell_short {
            return match ensemble.wait_before(bead as u32, limit_c, model.run.has_jet_until(now_s + CYCLE_S)) {
                Err(Error::LimitUnreachable { .. }) => Ok(None),
                wait_s => Ok(Some(now_s + wait_s?)),
            };
        }
        // The operator may start anywhere, so all of the part must be cool.
        let (mut mean, mut wait_s) = (ensemble.mean(), 0.0);
        while mean.exceeds(limit_c) && wait_s < LONGEST_WAIT_S {
            let duration_s = READY_CYCLE_S.max(wait_s / 20.0);
            mean.follow(Leg::Cool { duration_s, has_jet: false }, &|_| Vec::new())?;
            wait_s += duration_s;
        }
        Ok((wait_s < LONGEST_WAIT_S).then_some(now_s + wait_s))
    }

    /// When the arc is expected to burn next. A pause that is overdue is taken to last as long again.
    pub(super) fn next_start_s(&self, now_s: f64) -> f64 {
        let Some(due_s) = self.tracker.due_s().filter(|_| !self.tracker.is_on) else { return now_s };
        let due_s = self.ready_s.filter(|_| self.options.is_obeyed).map_or(due_s, |ready_s| due_s.max(ready_s));
        due_s.max(now_s + (now_s - due_s))
    }

    fn phase(&self) -> Phase {
        match &self.tracker {
            _ if self.is_in_hole() => Phase::Unseen,
            _ if self.model.is_none() => Phase::NotStarted,
            own if own.is_on => Phase::Welding,
            own if own.fell_short => Phase::Interrupted,
            own if own.next().is_none() => Phase::Finished,
            _ => Phase::Waiting,
        }
    }

    /// Until when the readings so far are fresh, or else why they give no leave.
    fn permit(&self) -> Result<f64, Hold> {
        let require = |holds: bool, otherwise: Hold| holds.then_some(()).ok_or(otherwise);
        let (stale_s, arc_s) = (self.hole_s(), self.arc_s.unwrap_or(f64::MIN));
        require(self.now_s - arc_s <= stale_s && !self.signal.is_contradicted(), Hold::Arc)?;
        let model = self.model.as_ref().filter(|_| matches!(self.phase(), Phase::Waiting | Phase::Interrupted));
        let model = model.ok_or(Hold::NoWait)?;
        require(self.stage.settings.interpass_limit_c.is_some(), Hold::NoLimit)?;
        require(self.is_place_known, Hold::Place)?;
        let used = || (0..self.latest.len()).filter(|&index| self.stage.thermometers[index].is_used);
        // One that sees no metal, or has never been within its range, may be dead.
        let lately_s = model.beads.iter().rev().take(2).next_back().map_or(f64::MAX, |own| own.start_s);
        let is_proven = |own: &Trust| own.health == Health::Hot || own.squares[1] > 0.0 && own.compared_s > lately_s;
        let read_s = |health: Health| {
            let alike = used().filter(|&index| model.trusts[index].health == health && is_proven(&model.trusts[index]));
            alike.filter_map(|index| Some(self.latest[index]?[0])).fold(f64::MIN, f64::max)
        };
        require(self.now_s - read_s(Health::Hot) > stale_s, Hold::HotThermometer)?;
        require(self.now_s - read_s(Health::Sound) <= stale_s, Hold::NoThermometer)?;
        require(self.ready_s.is_some_and(|ready_s| ready_s <= self.now_s), Hold::TooHot)?;
        Ok(arc_s.min(read_s(Health::Sound)) + self.options.stale_s)
    }

    pub(super) fn note_permit(&mut self) {
        if self.tracker.is_on {
            self.allowed_s = None;
        } else if self.permit().is_ok() {
            self.allowed_s = Some([self.allowed_s.map_or(self.now_s, |own| own[0]), self.now_s]);
        }
    }

    /// As of the last reading.
    pub fn status(&self) -> Status {
        let (plan, tracker, now_s) = (&self.stage.plan, &self.tracker, self.now_s);
        let (next, permit, ratio) = (tracker.next(), self.permit(), tracker.gap_ratio());
        let (bead, place_s) = next.unwrap_or((plan.beads.len() - 1, plan.beads[plan.beads.len() - 1].end_s));
        let since_s = tracker.last_arc_s().filter(|_| tracker.is_on).map_or(0.0, |last_s| now_s - last_s);
        let place_s = (place_s + since_s * tracker.pace()).min(plan.beads[bead].end_s);
        let wait_s = match tracker.is_on {
            true => (bead + 1 < plan.beads.len())
                .then(|| (plan.beads[bead].end_s - place_s) / tracker.pace() + ratio * plan.gap_s(bead)),
            false => self.ready_s.map(|ready_s| (ready_s - now_s).max(0.0)),
        };
        let gap_s = match tracker.due_s().filter(|_| !tracker.is_on && next.is_some()) {
            Some(due_s) => (due_s - now_s).max(wait_s.filter(|_| self.options.is_obeyed).unwrap_or(0.0)),
            None => 0.0,
        };
        let [arc_s, gaps_s] = plan.left_s(bead, place_s);
        Status {
            time_s: now_s,
            phase: self.phase(),
            bead: bead + 1,
            layer: plan.move_at(bead, place_s).layer as usize + 1,
            path_s: self.model.as_ref().map_or(0.0, |model| model.run.place_s),
            wait_s,
            left_s: (gap_s + arc_s / tracker.pace() + ratio * gaps_s).max(0.0),
            hold: permit.err(),
            fresh_until_s: permit.unwrap_or(now_s),
        }
    }
}
