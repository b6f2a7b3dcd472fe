//! The mechanical side of a job: its metals' strength, and its clamps.

use interpass_control::{Error, Result};
use interpass_fault::{Diagnostic, Kind};
use interpass_stress::{self as stress, Mechanics};
use interpass_thermal::{Block, Clamp};

use crate::metal::strength;
use crate::{ClampEntry, Job, StatedJob, defaults};

impl From<Clamp> for ClampEntry {
    fn from(Clamp { kind, block, contact_w_m2k }: Clamp) -> Self {
        Self { kind, min_mm: block.min_mm.into(), max_mm: block.max_mm.into(), contact_w_m2k: Some(contact_w_m2k) }
    }
}

impl StatedJob {
    /// Refuses a clamp that is no box.
    pub fn clamps(&self) -> Result<Vec<Clamp>> {
        let clamp = |(index, &ClampEntry { kind, min_mm, max_mm, contact_w_m2k }): (usize, &ClampEntry)| {
            let refusal = |key: &str, problem: &str| {
                self.file.error_at(
                    Kind::BadValue,
                    &format!("clamp.{index}.{key}"),
                    format!("clamp {} {problem}", index + 1),
                )
            };
            let block = Block { min_mm: min_mm.into(), max_mm: max_mm.into() };
            if !(block.size_mm().is_finite() && block.size_mm().min_element() >= 0.1) {
                return Err(refusal("min_mm", "needs a `min_mm` that is under its `max_mm` in X, Y and Z"));
            }
            if contact_w_m2k.is_some_and(|own| !(0.0..=1e6).contains(&own)) {
                return Err(refusal("contact_w_m2k", "needs a `contact_w_m2k` from 0 to 1,000,000"));
            }
            Ok(Clamp { kind, block, contact_w_m2k: contact_w_m2k.unwrap_or(defaults::clamp_w_m2k(&self.entries)) })
        };
        self.entries.clamp.iter().enumerate().map(clamp).collect()
    }
}

impl Job {
    /// Refuses a job that lacks mechanical data.
    pub fn mechanics(&self) -> Result<Mechanics> {
        let (entries, file) = (&self.stated.entries, &self.stated.file);
        let wire = strength(entries.material.as_ref(), "material", file)?;
        let plate = entries.plate.material.as_ref().map(|own| strength(Some(own), "plate.material", file));
        Ok(Mechanics {
            plate: plate.transpose()?.unwrap_or_else(|| wire.clone()),
            wire,
            is_supported: entries.plate.supported.unwrap_or(entries.table.is_some()),
        })
    }

    /// Points a refusal of the stress solver's at the file and the line that caused it.
    pub fn located_stress(&self, error: stress::Error) -> Error {
        let file = &self.stated.file;
        match error {
            stress::Error::Thermal(error) => self.located(error),
            stress::Error::Clamp { index, .. } => {
                file.error_at(Kind::BadValue, &format!("clamp.{index}.min_mm"), error)
            }
            stress::Error::TooLarge(_) => file.locate(Diagnostic::new(Kind::TooLarge, error)),
            stress::Error::Diverged { .. } => file.locate(Diagnostic::new(Kind::Infeasible, error)),
        }
    }
}
