//! Finds the torch's position on the path.
//!
//! Along the torch's axis a robot's position is seldom the bead's top: the operator sets offsets, and a cell may count
//! from the bead's base. So that offset is learnt, and only its changes count.

use std::sync::Arc;

use glam::DVec3;
use interpass_toolpath::{Move, Weld};

use super::guesses::PACES;
use crate::plan::Plan;

/// Readings come with some jitter, so the place follows them over this time, and the pace over the longer one.
const PLACE_MEMORY_S: f64 = 1.5;
const PACE_MEMORY_S: f64 = 12.0;
const OFFSET_MEMORY_S: f64 = 10.0;
/// The path is searched this far round where the torch is expected, besides the time since the last reading.
const WINDOW_S: f64 = 3.0;
/// A place that is this far from the expected one costs as much as missing the bead's line by half its width.
const LATE_S: f64 = 4.0;
/// A start anywhere on the path costs this much, and one in the middle of a bead 1 more.
const ANYWHERE: f64 = 6.0;
/// An expected start at another height costs at most this much.
const NEW_OFFSET: f64 = 5.5;
const STRAYED_S: f64 = 5.0;

#[derive(Debug)]
pub struct Locator {
    plan: Arc<Plan>,
    /// When the torch was last found, and where on the path's clock.
    found_s: [f64; 2],
    /// Since when readings have missed the path, and when the last one came.
    missed_s: Option<[f64; 2]>,
    has_found: bool,
    pub pace: f64,
    /// From the path to the position along the torch's axis, and the square of its scatter.
    offset_mm: f64,
    scatter_mm2: f64,
}

/// The nearest place of one move.
struct Found {
    place_s: f64,
    cost: f64,
    above_mm: f64,
}

impl Locator {
    pub fn new(plan: Arc<Plan>) -> Self {
        Self { plan, found_s: [0.0; 2], missed_s: None, has_found: false, pace: 1.0, offset_mm: 0.0, scatter_mm2: 0.0 }
    }

    /// The place in a span that fits a position best. `preference` adds to the cost of each.
    fn nearest(
        &self,
        span_s: [f64; 2],
        at_mm: DVec3,
        goes_by_height: bool,
        preference: impl Fn(f64) -> f64,
    ) -> Option<Found> {
        let of_move = |(step, weld): (&Move, Weld)| {
            let (axis, line) = (step.torch_axis.as_dvec3(), step.to - step.from);
            let share = (at_mm - axis * self.offset_mm - step.from).dot(line) / line.length_squared().max(1e-12);
            let place_s =
                step.start_s + step.duration_s * share.clamp(step.share_at(span_s[0]), step.share_at(span_s[1]));
            let miss = at_mm - step.position_at(place_s);
            let (aside_mm, above_mm) = (miss.reject_from_normalized(axis).length(), miss.dot(axis));
            let (width_mm, height_mm) = (weld.width_mm.max(2.0), weld.height_mm.max(1.0));
            let off_mm = if goes_by_height { above_mm - self.offset_mm } else { 0.0 };
            let cost = 2.0 * (aside_mm / width_mm).powi(2)
                + off_mm * off_mm / (2.0 * ((height_mm / 4.0).powi(2) + 2.0 * self.scatter_mm2));
            let is_near = aside_mm < width_mm + 2.0 && off_mm.abs() < 3.0 * height_mm + 5.0;
            is_near.then(|| Found { place_s, cost: cost + preference(place_s), above_mm })
        };
        self.plan.welds(span_s).filter_map(of_move).min_by(|a, b| a.cost.total_cmp(&b.cost))
    }

    /// Where a burn starts: at one of `starts`, which have their costs, or else anywhere. `None` if it is off the path.
    pub fn find(
        &mut self,
        strike_s: f64,
        (read_s, at_mm): (f64, DVec3),
        starts: &[(f64, f64)],
        pace: f64,
        is_offset_free: bool,
    ) -> Option<f64> {
        let gone_s = (read_s - strike_s).max(0.0) * pace;
        let expected = starts.iter().filter_map(|&(from_s, cost)| {
            let found = self.nearest([from_s + 1e-6, from_s + 2.0 * gone_s + 0.5], at_mm, !is_offset_free, |_| cost)?;
            // The operator may have set another offset.
            let found =
                Found { cost: if self.has_found { found.cost.min(cost + NEW_OFFSET) } else { found.cost }, ..found };
            Some((from_s, found))
        });
        let expected = expected.min_by(|a, b| a.1.cost.total_cmp(&b.1.cost));
        let anywhere = || {
            let start_s = |place_s: f64| self.plan.beads[self.plan.bead_at(place_s)].start_s;
            let is_at_start = |place_s: f64| place_s - start_s(place_s) < 2.0 * gone_s + 0.5;
            let preference = |place_s| ANYWHERE + f64::from(!is_at_start(place_s));
            let found = self.nearest([0.0, f64::INFINITY], at_mm, true, preference)?;
            Some((if is_at_start(found.place_s) { start_s(found.place_s) } else { found.place_s - gone_s }, found))
        };
        let is_good = expected.as_ref().is_some_and(|own| own.1.cost < ANYWHERE);
        let others = if is_good { None } else { anywhere() };
        let (from_s, found) = expected.into_iter().chain(others).min_by(|a, b| a.1.cost.total_cmp(&b.1.cost))?;
        (self.found_s, self.missed_s, self.pace) = ([strike_s, from_s], None, pace);
        self.offset_mm =
            if is_offset_free || is_good && found.cost >= NEW_OFFSET { found.above_mm } else { self.offset_mm };
        self.has_found = true;
        Some(from_s)
    }

    /// The end of the bead that it was last found in. Only a reading takes it into the next.
    fn end_s(&self) -> f64 {
        self.plan.beads[self.plan.bead_at(self.found_s[1])].end_s
    }

    pub fn place_s(&self, time_s: f64) -> f64 {
        (self.found_s[1] + self.unseen_s(time_s) * self.pace).min(self.end_s())
    }

    pub fn unseen_s(&self, time_s: f64) -> f64 {
        (time_s - self.found_s[0]).max(0.0)
    }

    pub fn has_strayed(&self) -> bool {
        self.missed_s.is_some_and(|[since_s, last_s]| last_s - since_s > STRAYED_S)
    }

    pub fn follow(&mut self, time_s: f64, at_mm: DVec3) {
        let (passed_s, last_s) = (self.unseen_s(time_s), self.found_s[1]);
        let expected_s = last_s + passed_s * self.pace;
        let span_s = [last_s - WINDOW_S, expected_s + passed_s * self.pace + WINDOW_S];
        let Some(found) = self.nearest(span_s, at_mm, true, |own_s| ((own_s - expected_s) / LATE_S).powi(2) / 2.0)
        else {
            self.missed_s = Some([self.missed_s.map_or(time_s, |own| own[0]), time_s]);
            return;
        };
        let (ahead_s, weight) = (found.place_s - expected_s, |memory_s| crate::estimate::weight(passed_s, memory_s));
        let bead = &self.plan.beads[self.plan.bead_at(found.place_s)];
        let place_s = (expected_s + weight(PLACE_MEMORY_S) * ahead_s).clamp(bead.start_s, bead.end_s.next_down());
        // A torch that stands at the bead's end has not slowed down.
        if expected_s < bead.end_s {
            let faster = weight(PACE_MEMORY_S) * ahead_s / PLACE_MEMORY_S.max(passed_s);
            self.pace = (self.pace + faster).clamp(PACES[0], PACES[1]);
        }
        (self.found_s, self.missed_s) = ([time_s, place_s.max(last_s)], None);
        let off_mm = found.above_mm - self.offset_mm;
        self.offset_mm += weight(OFFSET_MEMORY_S) * off_mm;
        self.scatter_mm2 += weight(OFFSET_MEMORY_S) * (off_mm * off_mm - self.scatter_mm2);
    }
}
