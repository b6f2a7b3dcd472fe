//! What the operator must do at the cell, as the program cannot do it.

use interpass_statistics::{range, rounded};
use interpass_toolpath::cell::Controller;
use interpass_toolpath::{Bead, Layer, Program};

use crate::schedule::Schedule;
use crate::setup::Setup;
use crate::waits::Timed;

/// A layer whose heights differ by less than this can be measured anywhere.
const LEVEL_MM: f64 = 0.2;

pub fn of(Schedule { design, plan, .. }: &Schedule, setup: &Setup) -> Vec<String> {
    let (cell, program, mounting) = (&setup.cell, &design.program, plan.mounting());
    let mounting = (!mounting.is_empty()).then(|| format!("mount the part as planned. {}", mounting.join(". ")));
    let feed = program.wfs_m_min().filter(|_| !cell.sets_each_bead()).map(|wfs| {
        match program.legs().next().and_then(|leg| cell.job_of(leg.weld)) {
            Some(job) => format!("select job {} at the welder", job.number),
            None => format!("set {wfs:.2} m/min at the welder"),
        }
    });
    let is_touched_off = cell.controller == Controller::LinuxCnc && cell.frames.offset_input.is_none();
    let touch_off = (design.built > 0 && is_touched_off)
        .then(|| "undo any touch-off of Z since the first layer, as this program has the measured height in it".into());
    let highest =
        is_uneven(program).then(|| "measure the part's highest place at each stop, as its layers are not level".into());
    [mounting, feed, touch_off, highest].into_iter().flatten().collect()
}

/// For the program's first lines: what it was planned for, which no controller can check.
pub fn notes(Schedule { design, timed: Timed { job, .. }, .. }: &Schedule) -> Vec<String> {
    let (plate, is_box) = (job.thermal.plate, job.thermal.substrate.is_none());
    let notes = [
        Some(format!("Wire {} mm, {}", design.wire_mm, job.metal.name)),
        is_box.then(|| format!("Plate {} mm thick", rounded(plate.size_mm().z, 100.0))),
        job.thermal.preheat_c.map(|preheat_c| format!("Preheat {preheat_c} C")),
        job.interpass_limit_c.map(|limit_c| format!("Interpass limit {limit_c} C")),
        is_uneven(&design.program).then(|| "At each stop, measure the highest place of the part".into()),
    ];
    notes.into_iter().flatten().collect()
}

/// Whether the operator is asked for a height that the layers have only at their highest place.
fn is_uneven(program: &Program) -> bool {
    let slopes = |layer: &Layer| {
        let [low_mm, high_mm] = range(layer.beads.iter().flat_map(Bead::points).map(|at| at.z));
        high_mm - low_mm > LEVEL_MM
    };
    !program.tilts() && program.layers.iter().any(|layer| layer.is_measured) && program.layers.iter().any(slopes)
}
