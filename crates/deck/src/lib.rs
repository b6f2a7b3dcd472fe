//! A thermal job as a finite-element deck of DC3D8 bricks, which needs no user subroutine.
//!
//! A [`Deck`] has a `mesh` of graded bricks on `axis` lines, and `steps` that add metal and move the source.
//! `write` spells them out for a [`Solver`]. It shares no numerics with our own solver, so each checks the other.

mod axis;
mod mesh;
mod steps;
mod write;

use interpass_thermal::Job;

use mesh::Mesh;
use steps::Step;

const MAX_ELEMENTS: usize = 2_000_000;
const MAX_STEPS: usize = 40_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Solver {
    Calculix,
    Abaqus,
}

#[derive(Debug, thiserror::Error, PartialEq)]
#[error("the deck would have over {limit} {what}; use larger cells or a shorter path, or export an event series")]
pub struct TooLarge {
    what: &'static str,
    limit: usize,
}

#[derive(Debug)]
pub struct Deck {
    job: Job,
    solver: Solver,
    mesh: Mesh,
    steps: Vec<Step>,
}

impl Deck {
    /// The job must be valid. By default there are four bricks across the bead or the source.
    pub fn new(job: &Job, solver: Solver, cell_mm: Option<f64>) -> Result<Self, TooLarge> {
        let bead_mm = job.path.quantile(0.2, |_, weld| weld.adds_metal().then_some(weld.width_mm));
        let source_mm = job.source.half_width_mm;
        let cell_mm = cell_mm.unwrap_or(bead_mm.map_or(source_mm, |bead_mm| bead_mm.min(1.5 * source_mm)) / 4.0);
        Ok(Self { steps: steps::of(job, cell_mm)?, mesh: Mesh::new(job, cell_mm)?, job: job.clone(), solver })
    }

    pub fn elements(&self) -> usize {
        self.mesh.elements().count()
    }

    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    /// Bricks are whole, so a curved bead's differs a little from its true volume.
    pub fn deposited_mm3(&self) -> f64 {
        let laid = self.mesh.elements().filter(|(_, body)| body.laid_s().is_some());
        laid.map(|(cell, _)| self.mesh.size_mm(cell).element_product()).sum()
    }
}
