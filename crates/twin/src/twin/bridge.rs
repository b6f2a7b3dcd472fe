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

    /// The burns that may have filled the hole, each list with its cost. The first of each may have begun before it.
    fn candidates(&self, last_s: f64, is_on: bool) -> Vec<(Vec<Course>, f64)> {
        let (now_s, begun) = (self.now_s, usize::from(self.tracker.is_on));
        let start_s = if self.tracker.is_on { last_s } else { self.tracker.due_s().unwrap_or(last_s).max(last_s) };
        let planned = self.tracker.expected(start_s).take_while(|own| own.times_s[0] < now_s).count().max(begun);
        let is_fresh =
            |[from_s, until_s]: [f64; 2]| until_s > last_s - APPROACH_S && from_s.max(start_s - APPROACH_S) < until_s;
        let counts = match self.options.is_obeyed {
            true => vec![begun, begun + 1]
                .into_iter()
                .take(1 + usize::from(begun == 0 && self.allowed_s.is_some_and(is_fresh) || begun == 0 && is_on))
                .collect(),
            false => vec![begun, planned.saturating_sub(1).max(begun), planned, planned + 1],
        };
        // A robot that has stood for long with leave to go has been paused.
        let has_paused = self
            .tracker
            .due_s()
            .is_some_and(|due_s| last_s > due_s.max(self.allowed_s.map_or(due_s, |own| own[0])) + APPROACH_S);
        let likeliest = if has_paused && begun == 0 { 0 } else { planned.min(counts[counts.len() - 1]) };
        let of_count = |count: usize| {
            let mut burns: Vec<Course> = self.tracker.expected(start_s).take(count).collect();
            let (whole, before_s) = (
                burns.len() == count,
                count.checked_sub(2).and_then(|own| burns.get(own)).map_or(last_s, |own| own.times_s[1]),
            );
            match burns.last_mut() {
                None if is_on => return None,
                Some(last) if is_on => {
                    let [from_s, to_s] = last.times_s;
                    let has_moved = count > begun && !(from_s..to_s).contains(&now_s);
                    let from_s =
                        if has_moved { (now_s - (to_s - from_s) / 2.0).max(before_s + INSTANT_S) } else { from_s };
                    last.times_s = [from_s, (from_s + to_s - last.times_s[0]).max(now_s)];
                }
                Some(last) => last.times_s[1] = last.times_s[1].min(now_s),
                None => {}
            }
            let fits = burns.iter().skip(begun).all(|own| own.times_s[0] < now_s - INSTANT_S);
            (whole && fits).then_some((burns, if count == likeliest { 0.0 } else { 1.0 }))
        };
        let mut counts: Vec<usize> = counts;
        counts.dedup();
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
