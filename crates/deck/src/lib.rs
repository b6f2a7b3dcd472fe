//! A thermal job as a finite-element deck of DC3D8 bricks, which needs no user subroutine.
//!
//! ```
//! use interpass_deck::{Deck, Solver};
//! use interpass_surrogate::System;
//!
//! // Any thermal job will do. This one is a bead of 20 × 10 × 2.3 mm.
//! let job = System { length_mm: 20.0, layers: 1, ..System::default() }.job();
//! let deck = Deck::new(&job, Solver::Calculix, Some(2.5))?;
//! let mut inp = Vec::new();
//! deck.write(&mut inp)?;
//! assert_eq!(String::from_utf8(inp)?.matches("*END STEP").count(), deck.steps());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Deck`] has a `mesh` of graded bricks on `axis` lines, and `steps` that add metal and move the source.
//! `write` spells them out for a [`Solver`], and `stress` adds a second deck. They share no numerics with our own
//! solvers, so each checks the other.

#![deny(missing_docs)]

mod axis;
mod limits;
mod mesh;
mod source;
mod steps;
mod stress;
mod write;

use interpass_thermal::{Job, Layout};

pub use limits::Error;
use mesh::Mesh;
use steps::Step;

/// The program that will run the deck.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Solver {
    /// CalculiX, which gets the latent heat as a smoothed peak of the specific heat.
    Calculix,
    /// Abaqus/Standard.
    Abaqus,
}

/// A job, meshed and cut into steps. [`Deck::write`] gives its `.inp` file.
#[derive(Debug)]
pub struct Deck {
    job: Job,
    solver: Solver,
    mesh: Mesh,
    steps: Vec<Step>,
}

impl Deck {
    /// Meshes a job, which must be valid. `cell_mm` is the bricks' size at the welds; by default, four span the bead or
    /// the source.
    pub fn new(job: &Job, solver: Solver, cell_mm: Option<f64>) -> Result<Self, Error> {
        match job.layout() {
            Layout::Upright => {}
            Layout::Tilted => return Err(Error::NotUpright("a tilted torch")),
            Layout::Shaped => return Err(Error::NotUpright("a plate of another shape, or beads on its other faces")),
        }
        if job.blown_jet().is_some() {
            return Err(Error::ForcedCooling("jet"));
        }
        if job.table.as_ref().is_some_and(|table| table.water_w_m2k > 0.0) {
            return Err(Error::ForcedCooling("table.water_w_m2k"));
        }
        let bead_mm = job.path.quantile(0.2, |_, weld| weld.adds_metal().then_some(weld.width_mm));
        let source_mm = job.source.half_width_mm;
        let cell_mm = cell_mm.unwrap_or(bead_mm.map_or(source_mm, |bead_mm| bead_mm.min(1.5 * source_mm)) / 4.0);
        Ok(Self { steps: steps::of(job, cell_mm)?, mesh: Mesh::new(job, cell_mm)?, job: job.clone(), solver })
    }

    /// The number of bricks, in the plate, the table and the deposit.
    pub fn elements(&self) -> usize {
        self.mesh.elements().count()
    }

    /// The number of `*STEP` blocks, both welding and cooling.
    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    /// The volume of the deposit's bricks. They are whole, so for a curved bead it differs a little from the true
    /// volume.
    pub fn deposited_mm3(&self) -> f64 {
        let laid = self.mesh.elements().filter(|(_, body)| body.laid_s().is_some());
        laid.map(|(cell, _)| self.mesh.size_mm(cell).element_product()).sum()
    }
}
