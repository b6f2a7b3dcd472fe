//! What the whole part has been through: peaks, remelts, cooling times and traces.
//!
//! The [`Recorder`] watches the run, and takes a snapshot of each level as often as that level needs. The snapshots go
//! through a `journal` to the `archive`, which whichever thread would otherwise wait keeps up to date.

mod archive;
mod corners;
mod history;
mod journal;
mod snapshot;
mod traces;

use std::sync::Arc;

pub use archive::{Recording, Records};
pub use journal::Backlog;

use crate::epoch::{Edit, Epoch, Strike};
use crate::grid::MAX_LEVELS;
use crate::job::{Job, Settings};
use crate::observer::Observer;
use crate::state::State;
use crate::thresholds::Thresholds;
use archive::Archive;
use journal::JournalWriter;
use snapshot::LevelSnapshot;
use traces::Traces;

/// A coarser level holds only features that take many times this many of its steps to change.
const STEPS_UNSEEN: f64 = 32.0;
const MAX_UNSEEN_S: f64 = 8.0;
/// A short run has this many snapshots. Planned waits may make it long, so they also thin out to this share of its time.
const FEWEST_SNAPSHOTS: f64 = 200.0;
const UNSEEN_SHARE: f64 = 0.04;
/// Traces are cheap to read, so they see a coarser level after this many of its steps.
const STEPS_UNTRACED: f64 = 1.5;

#[derive(Clone)]
pub struct Recorder {
    writer: JournalWriter,
    is_off: bool,
    has_traces: bool,
    longest_unseen_s: f64,
    /// When each level was last recorded, and when the traces alone last saw it.
    seen_s: [f64; MAX_LEVELS],
    traced_s: [f64; MAX_LEVELS],
}

impl Recorder {
    pub fn new(job: &Job, settings: &Settings, state: &State, thresholds: Thresholds) -> Self {
        let traces = Traces::new(&settings.traced_mm, &state.grid, state.models.clone(), job);
        Self {
            writer: JournalWriter::new(Archive::new(state.grid.clone(), thresholds, traces, state.simd), &state.grid),
            is_off: settings.skips_fields,
            has_traces: !settings.traced_mm.is_empty(),
            longest_unseen_s: job.path.duration_s() / FEWEST_SNAPSHOTS,
            seen_s: [f64::MIN; MAX_LEVELS],
            traced_s: [f64::MIN; MAX_LEVELS],
        }
    }

    /// For threads that have nothing else to do.
    pub fn backlog(&self) -> Arc<Backlog> {
        self.writer.backlog.clone()
    }

    /// Leaves nothing in the journals, which a clone would have to copy.
    pub fn catch_up(&mut self) {
        drop(self.writer.catch_up());
    }

    pub fn finish(mut self, end_s: f64) -> Recording {
        self.writer.catch_up().finish(end_s)
    }

    pub fn see_all(&mut self, state: &State) {
        (state.grid.finest..state.levels.len()).for_each(|level| self.see(state, level, false));
    }

    fn see(&mut self, state: &State, level: usize, is_for_traces: bool) {
        if self.is_off {
            return;
        }
        let last_s = if is_for_traces { &mut self.traced_s } else { &mut self.seen_s };
        last_s[level] = state.time_s;
        let potential = &state.levels[level].potential;
        self.writer.snapshot(LevelSnapshot { level, now_s: state.time_s, potential, is_for_traces });
    }

    /// Shows the coarser levels to the traces, each unless they have seen it within so many of its steps.
    fn trace_coarser(&mut self, state: &State, steps_untraced: f64) {
        for level in state.grid.finest + 1..=state.grid.coarsest {
            let last_s = self.seen_s[level].max(self.traced_s[level]);
            if self.has_traces && state.time_s > last_s + steps_untraced * state.grid.scales[level].step_s {
                self.see(state, level, true);
            }
        }
    }
}

impl Observer for Recorder {
    fn before_edit(&mut self, state: &State, edit: &Edit) {
        if edit.lays_metal {
            self.see(state, state.grid.finest, false);
        }
    }

    fn after_edit(&mut self, state: &State, edit: &Edit) {
        if !self.is_off {
            self.writer.change(edit.change.clone(), state.time_s);
        }
    }

    fn after_round(&mut self, state: &State) {
        if !state.is_welding {
            self.see(state, state.grid.finest, false);
        }
        let longest_s = self.longest_unseen_s.max(UNSEEN_SHARE * state.time_s).min(MAX_UNSEEN_S);
        for level in state.grid.finest + 1..state.levels.len() {
            let unseen_s = (STEPS_UNSEEN * state.grid.scales[level].step_s).min(longest_s);
            if state.time_s >= self.seen_s[level] + unseen_s {
                self.see(state, level, false);
            }
        }
        self.trace_coarser(state, STEPS_UNTRACED);
    }

    /// A bead's end is at its hottest as the arc goes out, and no tick follows.
    fn after_epoch(&mut self, state: &State, epoch: &Epoch) {
        if epoch.torch.as_ref().is_some_and(|torch| torch.goes_out) {
            self.see(state, state.grid.finest, false);
        }
    }

    /// Or a trace would rise from its last reading, before the arc has come.
    fn at_strike(&mut self, state: &State, _: &Strike) {
        self.trace_coarser(state, 0.0);
    }
}
