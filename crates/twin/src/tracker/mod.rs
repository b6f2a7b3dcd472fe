//! Keeps the place in the plan, through pauses, lost arcs, overrides and repeated beads.
//!
//! Where the torch's position is known, `locator` finds it on the path. Otherwise `guesses` matches each burn to a
//! stretch of the path by its length, and may change its mind about the last few.

mod guesses;
mod locator;

use std::collections::VecDeque;
use std::sync::Arc;

use glam::DVec3;
use interpass_statistics::median_low;

pub use guesses::Span;

use crate::plan::Plan;
use guesses::{Guesses, Timing};
use locator::Locator;

/// The gaps to come are judged by this many of the last.
const RECENT_GAPS: usize = 5;

/// One stretch of arc, on the log's clock.
#[derive(Debug, Clone, Copy)]
struct Burn {
    start_s: f64,
    /// So far, while it burns.
    end_s: f64,
    /// False if one of its ends fell in a hole in the arc's signal.
    is_seen: bool,
}

/// A burn that has been or is expected: when it is, and what it covers.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Course {
    pub times_s: [f64; 2],
    pub path_s: [f64; 2],
}

impl Course {
    pub fn place_s(&self, time_s: f64) -> f64 {
        let ([start_s, end_s], [from_s, to_s]) = (self.times_s, self.path_s);
        if time_s >= end_s {
            to_s
        } else {
            from_s + (to_s - from_s) * ((time_s - start_s) / (end_s - start_s)).max(0.0)
        }
    }
}

#[derive(Debug)]
pub struct Tracker {
    plan: Arc<Plan>,
    guesses: Guesses,
    locator: Locator,
    /// The last few, whose place may still change.
    burns: VecDeque<Burn>,
    /// How many came before those.
    settled: usize,
    pub is_on: bool,
    /// Whether the position has shown where the present or last burn is.
    pub is_located: bool,
    /// The last burn fell short of its bead or of its time, so it is not sure where the next one starts.
    pub fell_short: bool,
    /// The time between two readings of the arc.
    pub step_s: f64,
    /// Real gaps over planned ones.
    gap_ratios: VecDeque<f64>,
}

impl Tracker {
    pub fn new(plan: Arc<Plan>) -> Self {
        Self {
            guesses: Guesses::new(plan.clone()),
            locator: Locator::new(plan.clone()),
            plan,
            burns: VecDeque::new(),
            settled: 0,
            is_on: false,
            is_located: false,
            fell_short: false,
            step_s: 0.0,
            gap_ratios: VecDeque::new(),
        }
    }

    /// An edge is known only to within a reading, and a strike or a crater may take a little longer than planned.
    pub fn slack_s(&self) -> f64 {
        (2.0 * self.step_s).max(1.5)
    }

    /// How many burns have begun.
    pub fn count(&self) -> usize {
        self.settled + self.burns.len()
    }

    fn timing(&self) -> Timing {
        let mut latest = self.burns.iter().rev();
        let (burn, before) = (latest.next().expect("an arc has struck"), latest.next());
        Timing {
            gap_s: before.map_or(f64::INFINITY, |before| burn.start_s - before.end_s),
            duration_s: burn.end_s - burn.start_s,
            is_seen: burn.is_seen,
            step_s: self.step_s,
            slack_s: self.slack_s(),
        }
    }

    /// `torch` is the time and the place of a reading of its position. If the twin may have started late, that is
    /// looked for all along the path.
    pub fn strike(&mut self, time_s: f64, is_seen: bool, torch: Option<(f64, DVec3)>, may_be_late: bool) {
        if let Some((before, span)) = self.burns.back().zip(self.guesses.last()).filter(|_| !self.fell_short) {
            let planned_s = self.plan.gap_s(self.plan.bead_until(span.to_s));
            self.gap_ratios
                .extend((is_seen && before.is_seen && planned_s > 0.0).then(|| (time_s - before.end_s) / planned_s));
            self.gap_ratios.retain_back(RECENT_GAPS);
        }
        self.burns.push_back(Burn { start_s: time_s, end_s: time_s, is_seen });
        let starts = self.guesses.starts(self.timing());
        let is_first = self.count() == 1;
        let located = torch.and_then(|(read_s, at_mm)| {
            let is_offset_free = is_first && !may_be_late;
            self.locator.find(time_s, (read_s, at_mm), &starts, self.guesses.pace(), is_offset_free)
        });
        (self.is_on, self.is_located) = (true, located.is_some());
        self.guesses.strike(located);
        self.burn_until(time_s);
    }

    /// Takes a reading of the torch's position while the arc burns.
    pub fn locate(&mut self, time_s: f64, at_mm: DVec3) {
        if self.is_on && self.is_located {
            self.locator.follow(time_s, at_mm);
        }
    }

    /// The arc has burned until then.
    pub fn burn_until(&mut self, time_s: f64) {
        self.burns.back_mut().expect("an arc has struck").end_s = time_s;
        let located_s = self.is_located.then(|| self.locator.place_s(time_s));
        self.guesses.burn(self.timing(), located_s);
    }

    /// The present burn goes through a hole in the arc's signal.
    pub fn lose_sight(&mut self) {
        self.burns.back_mut().into_iter().filter(|_| self.is_on).for_each(|burn| burn.is_seen = false);
    }

    pub fn put_out(&mut self, time_s: f64) {
        self.burn_until(time_s);
        let pace = self.pace();
        let (timing, located) = (self.timing(), self.is_located.then(|| (pace, self.locator.unseen_s(time_s))));
        self.guesses.put_out(timing, located);
        let span = self.guesses.last().expect("a burn has ended");
        let expected_s = (span.to_s - span.from_s) / pace;
        let is_short = !self.is_located && timing.is_seen && timing.duration_s < 0.95 * expected_s - timing.slack_s;
        (self.is_on, self.fell_short) = (false, span.is_cut || is_short);
    }

    /// The place of the burns before this one is taken as known.
    pub fn settle(&mut self, burn: usize) {
        let count = burn.min(self.count().saturating_sub(1)).saturating_sub(self.settled);
        self.guesses.settle(count);
        self.burns.drain(..count);
        self.settled += count;
    }

    /// The course of a burn that is not settled, counted from 0. The last one never is.
    pub fn course(&self, burn: usize) -> Course {
        let (Burn { start_s, end_s, .. }, span) =
            (self.burns[burn - self.settled], self.guesses.span(burn - self.settled));
        // A burn that outlasts its bead waits at the end, until its whole length shows what it was.
        let is_open = self.is_on && !self.is_located && burn + 1 == self.count();
        let end_s = if is_open { end_s.min(start_s + (span.to_s - span.from_s) / self.pace()) } else { end_s };
        Course { times_s: [start_s, end_s], path_s: [span.from_s, span.to_s] }
    }

    /// Of the present or the last burn.
    pub fn span(&self) -> Option<Span> {
        self.guesses.last()
    }

    /// The torch's speed over the plan's.
    pub fn pace(&self) -> f64 {
        if self.is_on && self.is_located { self.locator.pace } else { self.guesses.pace() }
    }

    /// Whether the position has not been on the path for a while.
    pub fn has_strayed(&self) -> bool {
        self.is_on && self.is_located && self.locator.has_strayed()
    }

    /// How long gaps have lately been, over their planned time.
    pub fn gap_ratio(&self) -> f64 {
        median_low(self.gap_ratios.iter().copied()).unwrap_or(1.0)
    }

    /// When the arc last burned.
    pub fn last_arc_s(&self) -> Option<f64> {
        self.burns.back().map(|burn| burn.end_s)
    }

    /// The bead that is being welded or comes next, and the place in it. `None` after the last.
    pub fn next(&self) -> Option<(usize, f64)> {
        let Some(span) = self.span() else { return Some((0, self.plan.beads[0].start_s)) };
        let bead = span.last_bead(&self.plan);
        if self.is_on || span.is_cut {
            return Some((bead, span.to_s));
        }
        self.plan.beads.get(bead + 1).map(|next| (bead + 1, next.start_s))
    }

    /// When the next bead would strike if its gap were as long as the last ones.
    pub fn due_s(&self) -> Option<f64> {
        let (span, out_s) = self.span().zip(self.last_arc_s())?;
        Some(
            out_s + if span.is_cut { 0.0 } else { self.gap_ratio() * self.plan.gap_s(self.plan.bead_until(span.to_s)) },
        )
    }

    /// The rest of the build, if the arc burns on or strikes next at a time.
    pub fn expected(&self, start_s: f64) -> impl Iterator<Item = Course> + use<> {
        let (plan, pace, ratio) = (self.plan.clone(), self.pace(), self.gap_ratio());
        let (first, from_s) = self.next().unwrap_or((plan.beads.len(), 0.0));
        (first..plan.beads.len()).scan(start_s, move |start_s, bead| {
            let path_s = [plan.beads[bead].start_s.max(from_s), plan.beads[bead].end_s.max(from_s)];
            let times_s = [*start_s, *start_s + (path_s[1] - path_s[0]) / pace];
            *start_s = times_s[1] + ratio * plan.gap_s(bead);
            Some(Course { times_s, path_s })
        })
    }
}
