//! A hole in the arc's signal, as a lost link or a restart of our own leaves one.
//!
//! The cell may have welded on. So the model is run through each number of beads that could have started, and the
//! thermometers choose.

use interpass_thermal::{Error, History};

use super::Twin;
use crate::cycle::Cycle;
use crate::estimate::{combined, moments};
use crate::plan::INSTANT_S;
use crate::run::Run;
use crate::tracker::Course;
use crate::trust::{Comparison, Health};

/// A robot that has had our signal strikes within this time.
const APPROACH_S: f64 = 10.0;
/// The cost of another number of burns than was expected, and of a last one that the hole is too short for.
const UNEXPECTED: f64 = 1.0;
const SHORT: f64 = 4.0;
/// The readings of this long before the hole's end decide, each with an error of so much and this share of the rise.
const DECIDING_S: f64 = 3.0;
const ERROR_K: f64 = 3.0;
const ERROR_SHARE: f64 = 0.08;

impl Twin {
    /// After a hole, the thermometers get a moment to come back too.
    pub(super) fn may_resume(&mut self) -> bool {
        let has_thermometer = self.latest.iter().flatten().any(|[read_s, _]| self.now_s - read_s < DECIDING_S / 2.0);
        let has_waited = self.now_s - *self.returned_s.get_or_insert(self.now_s) >= self.options.stale_s;
        let may_resume = !self.is_in_hole() || has_thermometer || has_waited;
        self.returned_s.take_if(|_| may_resume);
        may_resume
    }

    /// When the next burn in the hole would have started, how many there may have been, and the likeliest number. One
    /// that was burning already counts.
    fn counts(&self, last_s: f64, is_on: bool) -> (f64, Vec<usize>, usize) {
        let (begun, due_s) = (usize::from(self.tracker.is_on), self.tracker.due_s().unwrap_or(last_s));
        let [allowed_s, withdrawn_s] = self.allowed_s.unwrap_or([f64::MIN; 2]);
        // A robot that has stood for long with leave to go has been paused.
        let has_paused = begun == 0 && last_s > due_s.max(allowed_s) + APPROACH_S;
        if self.options.is_obeyed {
            let may_have_struck = begun == 0 && (is_on || withdrawn_s > last_s - APPROACH_S);
            let most = begun + usize::from(may_have_struck);
            return (last_s, (begun..=most).collect(), if has_paused { 0 } else { most });
        }
        let start_s = if begun == 1 { last_s } else { due_s.max(last_s) };
        let planned = self.tracker.expected(start_s).take_while(|own| own.times_s[0] < self.now_s).count().max(begun);
        let mut counts = vec![begun, planned.saturating_sub(1).max(begun), planned, planned + 1];
        counts.dedup();
        (start_s, counts, if has_paused { 0 } else { planned })
    }

    /// So many burns as planned, with the last made to fit the arc as it is now, and the cost of that.
    fn fitted(&self, start_s: f64, count: usize, [last_s, now_s]: [f64; 2], is_on: bool) -> Option<(Vec<Course>, f64)> {
        let mut burns: Vec<Course> = self.tracker.expected(start_s).take(count).collect();
        let is_new = count > usize::from(self.tracker.is_on);
        let (last, earlier) = match burns.split_last_mut() {
            Some((last, earlier)) if earlier.len() + 1 == count => (last, earlier),
            _ => return (count == 0 && !is_on).then_some((Vec::new(), 0.0)),
        };
        let ([from_s, to_s], free_s) = (last.times_s, earlier.last().map_or(last_s, |own| own.times_s[1]));
        let has_moved = is_on && is_new && !(from_s..to_s).contains(&now_s);
        let start_s = if has_moved { (now_s - (to_s - from_s) / 2.0).max(free_s + INSTANT_S) } else { from_s };
        last.times_s = [start_s, if is_on { (start_s + to_s - from_s).max(now_s) } else { to_s.min(now_s) }];
        let is_short = !is_on && now_s - from_s < 0.9 * (to_s - from_s);
        (start_s < now_s - INSTANT_S).then_some((burns, if is_short { SHORT } else { 0.0 }))
    }

    /// The burns that may have filled the hole, each list with its cost.
    fn candidates(&self, last_s: f64, is_on: bool) -> Vec<(Vec<Course>, f64)> {
        let (start_s, counts, likeliest) = self.counts(last_s, is_on);
        let of_count = |count: usize| {
            let (burns, cost) = self.fitted(start_s, count, [last_s, self.now_s], is_on)?;
            Some((burns, cost + if count == likeliest { 0.0 } else { UNEXPECTED }))
        };
        counts.into_iter().filter_map(of_count).collect()
    }

    /// Half the sum of the squared deviations between the last readings and a run through these burns.
    fn misfit(&self, mut run: Run, burns: &[Course], power: f64) -> Result<f64, Error> {
        let since_s = self.now_s - DECIDING_S;
        for until_s in [since_s, self.now_s] {
            run.take_histories();
            for &course in burns.iter().filter(|own| own.times_s[0] < until_s) {
                run.expect(course, until_s, power)?;
            }
            run.cool(until_s, None)?;
        }
        let readings: Vec<_> = self.pending.iter().filter(|own| own.time_s >= since_s).cloned().collect();
        let (cycle, histories) =
            (Cycle::of(&readings, self.latest.len(), self.now_s, None), run.take_histories().remove(0));
        let sound = self.agreements().into_iter().enumerate().filter(|(_, own)| own.health == Health::Sound);
        let of_thermometer = |(index, _)| {
            let (thermometer, history): (_, &History) =
                (&self.stage.thermometers[index], histories.get(self.stage.history_of(index))?);
            let comparison = Comparison::of(thermometer, &cycle.readings[index], &[history], f64::MAX)
                .filter(|_| thermometer.is_used)?;
            let error_k = combined([ERROR_K, ERROR_SHARE * self.stage.rise_k(comparison.measured_c)]);
            Some(((comparison.measured_c - moments(&comparison.predicted_c).0) / error_k).powi(2) / 2.0)
        };
        Ok(sound.filter_map(of_thermometer).sum())
    }

    /// From the arc's last reading to this one.
    pub(super) fn bridge(&mut self, last_s: f64, is_on: bool) -> Result<(), Error> {
        self.advance_to(last_s)?;
        let (mut candidates, model) =
            (self.candidates(last_s, is_on), self.model.as_ref().expect("the build has begun"));
        if candidates.len() > 1 {
            for (burns, cost) in &mut candidates {
                *cost += self.misfit(model.run.mean(), burns, model.power)?;
            }
        }
        let burns = candidates.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).map_or_default(|best| best.0);
        let edges_s = burns.iter().flat_map(|own| own.times_s).skip(usize::from(self.tracker.is_on));
        let mut edges_s: Vec<f64> = edges_s.collect();
        edges_s.pop_if(|_| is_on);
        // The last position is from the hole's end, and says nothing of a strike within it.
        let torch = self.torch.take();
        for edge_s in edges_s {
            self.advance_to(edge_s - 0.5)?;
            self.switch(edge_s, false)?;
        }
        self.torch = torch;
        if is_on != self.tracker.is_on {
            self.switch(self.now_s, false)?;
        }
        (self.outlook, self.ready_s) = (None, None);
        Ok(())
    }
}
