//! Whether a thin plate may buckle, which a solution in small strain cannot show.

use std::f64::consts::PI;

use interpass_fault::{Diagnostic, Kind};
use interpass_stress::Deformation;
use interpass_thermal::Job;

use super::summary::plate_readings;
use super::{StressSummary, Stresses};

/// The buckling factor of a long strip with one edge free.
const OUTSTAND: f64 = 0.425;
/// The strip is a rough stand-in for the plate, so this share of its critical stress is too much.
const MARGIN: f64 = 0.5;

/// The mean, over the part of the plate that is squeezed, of the greatest compression in its plane.
fn compression_mpa(job: &Job, state: &Deformation) -> f64 {
    let squeezed = plate_readings(job, state, 0.5).map(|(_, reading)| {
        let [x, y, .., xy] = reading.stress.0;
        (x - y).hypot(2.0 * xy) / 2.0 - x.midpoint(y)
    });
    let found: Vec<f64> = squeezed.filter(|mpa| *mpa > 0.0).collect();
    found.iter().sum::<f64>() / found.len().max(1) as f64
}

pub fn warning(job: &Job, stresses: &Stresses, summary: &StressSummary) -> Option<Diagnostic> {
    let (size_mm, plate, bow_mm) = (job.plate.size_mm(), &stresses.mechanics.plate, summary.released.bow_mm?);
    let rigidity_mpa = 1e3 * plate.youngs_modulus_gpa.at(20.0) / (12.0 * (1.0 - plate.poisson.powi(2)));
    let critical_mpa = OUTSTAND * PI * PI * rigidity_mpa * (2.0 * size_mm.z / size_mm.truncate().min_element()).powi(2);
    let found_mpa = compression_mpa(job, &stresses.outcome.released);
    let reason = if found_mpa > MARGIN * critical_mpa {
        format!("it is squeezed by about {found_mpa:.0} MPa, and buckles at about {critical_mpa:.0}")
    } else if bow_mm > size_mm.z {
        format!("it bows by {bow_mm:.1} mm, which is more than its thickness")
    } else {
        return None;
    };
    let message = format!(
        "the {} mm plate may buckle or twist, which the distortion shown leaves out: {reason}. Use a thicker plate",
        (size_mm.z * 100.0).round() / 100.0
    );
    Some(Diagnostic::new(Kind::Extrapolated, message).of_key("plate"))
}
