//! Whether a cell can weld a design: with its commands, on metal, and without touching anything.

use interpass_control::{Error, Result};
use interpass_fault::Kind;
use interpass_job::{Job, Layers};

use crate::setup::Setup;
use crate::{Design, joints, support};

/// The diameter of a usual nozzle, and its distance from the wire's tip.
pub const NOZZLE_MM: [f64; 2] = [20.0, 12.0];

pub fn all(design: &mut Design, setup: &mut Setup) -> Result<()> {
    commands(design, setup)?;
    joints::hold(&design.program, setup)?;
    clearance(&support::ensure(design, setup)?, design, setup)
}

fn commands(design: &Design, setup: &Setup) -> Result<()> {
    let (Some(file), cell) = (&setup.cell_file, &setup.cell) else { return Ok(()) };
    cell.validate(design.bead_height_mm).map_err(|fault| file.locate(fault))?;
    if !setup.request.dry_run {
        cell.validate_stops().map_err(|fault| file.locate(fault))?;
    }
    if cell.sets_wire_feed() && design.program.legs().any(|leg| leg.weld.wfs_m_min.is_none()) {
        let problem = "the cell sets the wire feed, which this path does not state; give `wfs_m_min=`";
        return Err(Error::of_option(Kind::Missing, "wfs_m_min", problem));
    }
    Ok(())
}

/// Whether a design has flat layers on a plate.
pub fn is_level(design: &Design, setup: &Setup) -> bool {
    !design.program.tilts() && design.kind().is_none_or(|kind| kind == Layers::Flat) && setup.stated.substrate.is_none()
}

/// Refuses a job of the design's in which the torch touches anything.
pub fn clearance(job: &Job, design: &Design, setup: &Setup) -> Result<()> {
    // Level layers on a plate keep all metal under an upright tip, and travel clears `fixture_top_mm`.
    if is_level(design, setup) && setup.cell.clamps.is_empty() {
        return Ok(());
    }
    let mut cell = setup.cell.clone();
    cell.torch.nozzle_mm.get_or_insert(NOZZLE_MM[0]);
    cell.torch.nozzle_gap_mm.get_or_insert(NOZZLE_MM[1]);
    job.check_clearance(&cell).map_err(|error| match (error, &setup.mesh) {
        // The path has no file yet.
        (Error::Input(refusal), Some(mesh)) => refusal.in_file(mesh.path()).into(),
        (error, _) => error,
    })
}
