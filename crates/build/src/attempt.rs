//! One whole plan of a build, with one main setting.

use interpass_control::{Control, Result};

use crate::correction::Correction;
use crate::schedule::{self, Schedule};
use crate::setup::Setup;
use crate::welding::Welding;
use crate::{BuildSummary, checks, distortion, layering};

pub struct Attempt<'a> {
    pub setup: Setup<'a>,
    pub schedule: Schedule,
    pub summary: BuildSummary,
}

impl<'a> Attempt<'a> {
    pub fn new(mut setup: Setup<'a>, correction: Option<&Correction>, control: &Control) -> Result<Self> {
        let mut design = match setup.mesh.clone() {
            Some(mesh) => layering::design(&mesh, &mut setup, correction, control)?,
            None => setup.design_of_path()?,
        };
        if setup.mesh.is_none() {
            correction.iter().try_for_each(|correction| correction.complete(&mut design))?;
            checks::all(&mut design, &mut setup)?;
        }
        distortion::check_design(&design, &setup)?;
        design.warnings.append(&mut setup.warnings);
        setup.record(&design, correction.map(|own| own.learnt.clone()));
        let schedule = schedule::of(design, &mut setup, correction, control)?;
        Ok(Self { summary: BuildSummary::new(&schedule, &setup), setup, schedule })
    }

    /// `None` for someone's own path.
    pub fn welding(&self) -> Option<&Welding> {
        self.schedule.design.planned.as_ref().map(|own| &own.welding)
    }
}
