//! Which part of a build a program welds, and whether it strikes the arc.

use glam::DVec2;

use super::{MidBead, path_of};
use crate::rounding::to_micron;
use crate::{Program, WeldingCell};

/// How a program is to be run.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Run {
    /// Every move is made, with no arc, gas or waits.
    pub is_dry: bool,
    /// Beads that are built already.
    pub skipped_beads: usize,
    /// How much of the next bead is built already, if it has climbed through earlier layers.
    pub mid_bead: Option<MidBead>,
    /// The next bead is built up to its nearest point to this.
    pub resumes_at: Option<DVec2>,
    /// The Z of that point, for a bead that passes over it more than once.
    pub resumes_z_mm: Option<f64>,
    /// The path is planned from a measurement of what is built, so the operator need not make one.
    pub is_measured: bool,
}

impl Run {
    /// Whether any of the build is left out.
    pub fn is_restart(&self) -> bool {
        self.skipped_beads > 0 || self.mid_bead.is_some() || self.resumes_at.is_some()
    }

    /// Starts at a layer, counted from 1, if the program has it. In a helix that is part of the way along a bead.
    pub fn from_layer(program: &Program, number: usize) -> Option<Self> {
        let path = path_of(program, &WeldingCell::default());
        let first = path.moves()[path.layers().get(number.checked_sub(1)?)?.start];
        let skipped_beads = first.bead as usize;
        let mut strokes = program.beads().nth(skipped_beads)?.strokes();
        let legs = strokes.position(|(from, _)| to_micron(from) == first.from)?;
        let mid_bead = (legs > 0).then_some(MidBead { legs, layer: number });
        Some(Self { skipped_beads, mid_bead, ..Self::default() })
    }
}
