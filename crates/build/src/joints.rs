//! The part in its cell: what travel must clear, and the joints that the program needs.

use interpass_control::Result;
use interpass_toolpath::cell::Workpiece;
use interpass_toolpath::{Plan, Program};

use crate::setup::Setup;

/// Tells the cell what the beads are laid on, so that every path from now on keeps clear of it.
pub fn hold(program: &Program, setup: &mut Setup) -> Result<()> {
    let (cell, is_plate) = (&setup.cell, setup.stated.substrate.is_none());
    // Level layers on a plate are always above it.
    if !is_plate || program.tilts() || cell.positioner.is_some() {
        let plate = setup.job(program)?.thermal.plate;
        setup.cell.workpiece = Some(Workpiece { bounds: [plate.min_mm, plate.max_mm], is_plate });
    }
    Ok(())
}

/// Refuses a move that the cell cannot make.
pub fn plan(program: &Program, setup: &Setup) -> Result<Plan> {
    Plan::new(program, &setup.cell).map_err(|refusal| setup.cell_source().locate(*refusal))
}
