//! The beads as they were built.

use crate::estimate::Estimate;

/// One bead, from its first strike. A bead that is welded again from its start has another.
#[derive(Debug, Clone, PartialEq)]
pub struct BuiltBead {
    /// Counted from 0 through the plan.
    pub bead: usize,
    /// Counted from 0.
    pub layer: usize,
    /// On the log's clock.
    pub start_s: f64,
    /// How long the arc burned.
    pub arc_s: f64,
    /// More than 1 if the arc was lost.
    pub strikes: u32,
    /// How far it was welded.
    pub length_mm: f64,
    /// The arc's energy: as measured, or else the planned power's.
    pub arc_j: f64,
    /// The plan's, for the same length.
    pub planned_j: f64,
    /// By the job's rule, and with what the readings showed until the next bead.
    pub interpass_c: Option<Estimate>,
}

impl BuiltBead {
    pub(crate) fn new(bead: usize, layer: usize, start_s: f64) -> Self {
        let (arc_s, length_mm, arc_j, planned_j) = Default::default();
        Self { bead, layer, start_s, arc_s, strikes: 1, length_mm, arc_j, planned_j, interpass_c: None }
    }
}
