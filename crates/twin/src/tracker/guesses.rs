//! Matches burns to the plan by their lengths alone.
//!
//! A burn that is short may be a lost arc or a higher speed, and only the next one tells which. So several guesses are
//! kept, each with a cost: minus the logarithm of how likely it is.

use std::sync::Arc;

use crate::arc::FLICKER_S;
use crate::plan::Plan;

const KEPT: usize = 8;

// After a lost arc, the operator goes on from there, starts the bead again, or leaves the rest out.
const RESUMED: f64 = 0.5;
const RESTARTED: f64 = 1.5;
const ABANDONED: f64 = 3.0;
/// Only the signal was out, and the torch went on. That takes at most so many times the slack.
const FLICKERED: f64 = 0.0;
const FLICKER_SLACKS: f64 = 2.5;
/// A bead starts after a gap that short, where the plan has a long one.
const HASTY: f64 = 6.0;
/// A whole bead is welded again.
const REPEATED: f64 = 5.0;
/// A bead is too short for the log to show it.
const MISSED: f64 = 1.0;
/// The arc is lost in mid-bead, or fails as it strikes.
const LOST: f64 = 5.0;
const FAILED: f64 = 2.0;
/// The speed has been changed, and by so much for each factor of e.
const OVERRIDDEN: [f64; 2] = [3.0, 6.0];
/// Without that, a bead's time scatters by this share.
const SCATTER: f64 = 0.03;
/// A bead of this length counts half towards the pace.
const PACE_MEMORY_S: f64 = 30.0;
pub const PACES: [f64; 2] = [0.1, 5.0];

/// What a burn covers, on the path's clock.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Span {
    pub from_s: f64,
    pub to_s: f64,
    /// The arc went out before the bead's end.
    pub is_cut: bool,
}

impl Span {
    /// The bead that it ends in, even if it has no length yet.
    pub fn last_bead(self, plan: &Plan) -> usize {
        plan.bead_until(self.to_s).max(plan.bead_at(self.from_s))
    }
}

/// What the log shows of a burn.
#[derive(Debug, Clone, Copy)]
pub struct Timing {
    /// Since the one before.
    pub gap_s: f64,
    pub duration_s: f64,
    pub is_seen: bool,
    pub step_s: f64,
    pub slack_s: f64,
}

#[derive(Debug, Clone)]
struct Guess {
    /// One for each burn that has ended and is not settled, after one for the last that is.
    spans: Vec<Option<Span>>,
    pace: f64,
    cost: f64,
}

#[derive(Debug)]
pub struct Guesses {
    plan: Arc<Plan>,
    /// The best comes first.
    all: Vec<Guess>,
    /// Where the present burn began, if the position has shown it.
    located_s: Option<f64>,
    /// The present burn so far, by the best guess.
    open: Option<Span>,
}

impl Guess {
    fn last(&self) -> Option<Span> {
        self.spans[self.spans.len() - 1]
    }
}

/// The cost of taking so long for a stretch of the path, and the pace that follows.
fn whole(planned_s: f64, timing: Timing, pace: f64) -> (f64, f64) {
    let (expected_s, taken_s) = (planned_s / pace, timing.duration_s.max(1e-3));
    let misfit = ((taken_s - expected_s).abs() - timing.slack_s).max(0.0) / (SCATTER * expected_s);
    let (steady, overridden) =
        (misfit * misfit / 2.0, OVERRIDDEN[0] + OVERRIDDEN[1] * (taken_s / expected_s).ln().abs());
    let own = (planned_s / taken_s).clamp(PACES[0], PACES[1]);
    match timing.is_seen {
        false => (0.0, pace),
        true if overridden < steady => (overridden, own),
        true => (steady, pace + (own - pace) * planned_s.min(taken_s) / (taken_s + PACE_MEMORY_S)),
    }
}

impl Guesses {
    pub fn new(plan: Arc<Plan>) -> Self {
        Self { plan, all: vec![Guess { spans: vec![None], pace: 1.0, cost: 0.0 }], located_s: None, open: None }
    }

    pub fn pace(&self) -> f64 {
        self.all[0].pace
    }

    pub fn last(&self) -> Option<Span> {
        self.open.or(self.all[0].last())
    }

    /// Counted from the first that is not settled.
    pub fn span(&self, burn: usize) -> Span {
        self.all[0].spans.get(burn + 1).copied().unwrap_or(self.open).expect("the burn has begun")
    }

    /// Where a burn may start by the best guess, each with its cost.
    pub fn starts(&self, timing: Timing) -> Vec<(f64, f64)> {
        self.starts_after(&self.all[0], timing)
    }

    fn starts_after(&self, guess: &Guess, timing: Timing) -> Vec<(f64, f64)> {
        let (beads, pace) = (&self.plan.beads, guess.pace);
        let Some(last) = guess.last() else { return vec![(beads[0].start_s, 0.0)] };
        let bead = last.last_bead(&self.plan);
        let is_brief = timing.gap_s < FLICKER_SLACKS * timing.slack_s;
        let haste = if is_brief && self.plan.gap_s(bead) > 4.0 * timing.gap_s { HASTY } else { 0.0 };
        let start = |bead: usize, cost: f64| beads.get(bead).map(|own| (own.start_s, cost + haste));
        let starts = if last.is_cut {
            [
                Some((last.to_s, RESUMED)),
                start(bead, RESTARTED),
                start(bead + 1, ABANDONED),
                Some((last.to_s + timing.gap_s * pace, FLICKERED)).filter(|own| is_brief && own.0 < beads[bead].end_s),
            ]
        } else {
            let may_be_missed = beads.get(bead + 1).is_some_and(|next| next.end_s - next.start_s < 1.5 * timing.step_s);
            // The signal flickered just before the bead's end.
            let tail = (last.to_s - 0.01).max(last.from_s.midpoint(last.to_s));
            [
                start(bead + 1, 0.0),
                start(bead, REPEATED),
                start(bead + 2, MISSED).filter(|_| may_be_missed),
                is_brief.then_some((tail, RESUMED)),
            ]
        };
        starts.into_iter().flatten().collect()
    }

    /// The ends of the beads that one burn may cover, as a slow log misses short gaps.
    fn ends(&self, from_s: f64, timing: Timing, pace: f64) -> impl Iterator<Item = f64> {
        let (first, far_s) = (self.plan.bead_at(from_s), from_s + 2.0 * timing.duration_s * pace + timing.slack_s);
        let is_joined = move |bead: usize| {
            self.plan.gap_s(bead) < 1.5 * timing.step_s.max(FLICKER_S) && self.plan.beads[bead].end_s < far_s
        };
        let beads = (first..self.plan.beads.len()).take_while(move |&bead| bead == first || is_joined(bead - 1));
        beads.map(|bead| self.plan.beads[bead].end_s)
    }

    pub fn strike(&mut self, located_s: Option<f64>) {
        self.located_s = located_s;
        self.all.truncate(if located_s.is_some() { 1 } else { KEPT });
    }

    fn openings(&self, timing: Timing) -> impl Iterator<Item = (usize, f64, f64)> {
        self.all.iter().enumerate().flat_map(move |(rank, guess)| {
            let starts = self.located_s.map_or_else(|| self.starts_after(guess, timing), |own_s| vec![(own_s, 0.0)]);
            starts.into_iter().map(move |(from_s, cost)| (rank, from_s, guess.cost + cost))
        })
    }

    /// The arc still burns. The position may show how far it has come.
    pub fn burn(&mut self, timing: Timing, located_s: Option<f64>) {
        let so_far = |(rank, from_s, cost): (usize, f64, f64)| {
            let pace = self.all[rank].pace;
            let (end_s, reached_s) =
                (self.ends(from_s, timing, pace).fold(from_s, f64::max), from_s + timing.duration_s * pace);
            let overrun = if reached_s > end_s { whole(end_s - from_s, timing, pace).0 } else { 0.0 };
            (rank, Span { from_s, to_s: located_s.unwrap_or(reached_s.min(end_s)), is_cut: false }, cost + overrun)
        };
        let best = self.openings(timing).map(so_far).min_by(|a, b| a.2.total_cmp(&b.2));
        let (rank, span, _) = best.expect("a bead can always be welded again");
        self.all.swap(0, rank);
        self.open = Some(span);
    }

    /// `located` has the pace that the position showed, and for how long it has shown nothing.
    pub fn put_out(&mut self, timing: Timing, located: Option<(f64, f64)>) {
        let open = self.open.take().expect("an arc burns");
        if let Some((pace, unseen_s)) = located {
            let end_s = self.plan.beads[open.last_bead(&self.plan)].end_s;
            let within_s = (timing.slack_s * pace).min((end_s - open.from_s) / 2.0) + 0.2 * unseen_s;
            let is_cut = open.to_s < end_s - within_s && timing.is_seen;
            self.all[0].spans.push(Some(Span { to_s: if is_cut { open.to_s } else { end_s }, is_cut, ..open }));
            self.all[0].pace = pace;
            return;
        }
        let mut all = Vec::new();
        for (rank, from_s, cost) in self.openings(timing) {
            let Guess { ref spans, pace, .. } = self.all[rank];
            let mut add = |to_s, is_cut, (own, pace): (f64, f64)| {
                let spans = [&spans[..], &[Some(Span { from_s, to_s, is_cut })]].concat();
                all.push(Guess { spans, pace, cost: cost + own });
            };
            self.ends(from_s, timing, pace).for_each(|end_s| add(end_s, false, whole(end_s - from_s, timing, pace)));
            let reached_s = from_s + timing.duration_s * pace;
            let end_s = self.plan.beads[self.plan.bead_at(reached_s)].end_s;
            if reached_s < end_s && self.ends(from_s, timing, pace).any(|own_s| own_s == end_s) {
                add(
                    reached_s,
                    true,
                    (if timing.duration_s < timing.slack_s || !timing.is_seen { FAILED } else { LOST }, pace),
                );
            }
        }
        all.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        all.truncate(KEPT);
        self.all = all;
    }

    /// Keeps the best guess for so many of the oldest burns.
    pub fn settle(&mut self, count: usize) {
        let settled = self.all[0].spans[..=count].to_vec();
        self.all.retain(|guess| guess.spans[..=count] == settled);
        self.all.iter_mut().for_each(|guess| drop(guess.spans.drain(..count)));
    }
}
