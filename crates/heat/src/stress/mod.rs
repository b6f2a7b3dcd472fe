//! A job's run for distortion and residual stress, and what is read from it.

mod buckling;
mod files;
mod hardness;
mod summary;

use interpass_control::{Control, Result};
use interpass_fault::{Diagnostic, Kind};
use interpass_files::Outputs;
use interpass_job::Job;
use interpass_stress::{self as stress, Deformation, Mechanics};

pub use summary::{Deviation, StateSummary, StressSummary};

use crate::{Heat, SolverOptions};

/// A segment that is longer than this many widths of bead loses much of a free plate's angular distortion.
const LONGEST_TRUSTED_WIDTHS: f64 = 12.0;
/// A brick that is wider than this many beads cannot show how one of them bends.
const WIDEST_TRUSTED_WIDTHS: f64 = 1.5;

/// What the stress solver found for a job.
#[derive(Debug, Clone)]
pub struct Stresses {
    /// The metals that it had.
    pub mechanics: Mechanics,
    /// The cold part, clamped and released.
    pub outcome: stress::Outcome,
}

impl Stresses {
    /// Runs the solver on a job whose path has its waits.
    pub fn solve(job: &Job, options: &SolverOptions, control: &Control) -> Result<Self> {
        let (mechanics, accuracy) = (job.mechanics()?, options.accuracy.unwrap_or(job.accuracy));
        let outcome = stress::simulate(&job.thermal, &mechanics, accuracy, &|share| {
            control.report("Finding the stresses", share)
        });
        Ok(Self { outcome: outcome.map_err(|error| job.located_stress(error))?, mechanics })
    }

    /// Each with its name.
    pub fn states(&self) -> [(&'static str, &Deformation); 2] {
        [("clamped", &self.outcome.clamped), ("released", &self.outcome.released)]
    }

    /// What the user should know.
    pub fn warnings(&self, job: &Job, summary: &StressSummary) -> Vec<Diagnostic> {
        let is_free = job.thermal.clamps.is_empty();
        let lumped = (is_free && self.outcome.segment_widths > LONGEST_TRUSTED_WIDTHS).then(|| {
            let message = format!(
                "the path is so long that {:.0} widths of bead are heated at once, so the free plate may fold along the \
                 beads by more than is shown; `accuracy=` fine takes shorter steps",
                self.outcome.segment_widths
            );
            Diagnostic::new(Kind::Assumed, message).of_key("accuracy")
        });
        let coarse = (self.outcome.brick_widths > WIDEST_TRUSTED_WIDTHS).then(|| {
            let message = format!(
                "the part is so large that its elements for stress are {:.1} beads wide, so local stresses and the \
                 deviation of thin walls are rough; `accuracy=` fine shows by how much",
                self.outcome.brick_widths
            );
            Diagnostic::new(Kind::Assumed, message).of_key("accuracy")
        });
        let propped = self.outcome.is_propped.then(|| {
            Diagnostic::new(Kind::Assumed, "for stress, beads over air are taken to lie on a support until the release")
        });
        buckling::warning(&job.thermal, self, summary).into_iter().chain(lumped).chain(coarse).chain(propped).collect()
    }

    /// Writes `stress.csv` and `stress.vtu`.
    pub fn write(&self, heat: Heat, outputs: &mut Outputs) -> Result<()> {
        outputs.write("stress.csv", |out| files::table(&heat.job.thermal, self, out))?;
        outputs.write("stress.vtu", |out| files::grid(heat, self, out))
    }
}
