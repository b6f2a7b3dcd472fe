//! Keeps a build off the air: by the order of its beads where that is enough, and else by refusing it.

use interpass_toolpath::order::off_the_air;
use interpass_toolpath::support::{Unsupported, first_buried};
use interpass_toolpath::{Bead, Layer, Program};
use rayon::prelude::*;

use crate::Design;
use crate::setup::Setup;
use interpass_control::Result;
use interpass_fault::{Diagnostic, Kind, place};
use interpass_job::Job;

/// Someone's own path keeps its order. If the user allows beads over air, they get a warning in place of the refusal.
/// Returns the design's job.
pub fn ensure(design: &mut Design, setup: &Setup) -> Result<Job> {
    let mut job = setup.job(&design.program)?;
    if setup.mesh.is_none() || setup.stated.substrate.is_some() {
        check_heights(&job, setup)?;
    }
    let mut over_air = job.over_air();
    let has_flat_courses = design.planned.as_ref().is_some_and(|own| !own.courses.is_empty());
    if has_flat_courses && !over_air.beads.is_empty() {
        reorder(&mut design.program, &over_air.beads, design.built);
        job = setup.job(&design.program)?;
        over_air = job.over_air();
    }
    let Some(mut found) = over_air.warning() else { return Ok(job) };
    if setup.allows_unsupported() {
        design.warnings.push(found);
        return Ok(job);
    }
    let plate = job.thermal.plate;
    let is_beside_plate =
        |at: [f64; 3]| (0..2).any(|axis| !(plate.min_mm[axis]..=plate.max_mm[axis]).contains(&at[axis]));
    let has_corners = setup.stated.entries.plate.min_mm.is_some();
    let (file, advice) = match &setup.mesh {
        Some(mesh) if has_corners && found.layers.contains(&1) && found.place_mm.is_some_and(is_beside_plate) => {
            (mesh.path(), "That is beside the plate, so widen it with `min_mm` and `max_mm`, or move the part")
        }
        Some(mesh) => (
            mesh.path(),
            "Turn the part with `up=`, draw a support or a chamfer under it, fill a hole with `fill_holes_mm=`, give \
             what it stands on as `substrate=`, or take a larger `width_mm=`",
        ),
        None => (&*setup.stated.file.origin.path, "Check the path, its `bead_height_mm` and the plate's corners"),
    };
    found.message += &format!(". {advice}; `allow_unsupported=` writes the program all the same");
    Err(found.in_file(file).into())
}

/// Unlike our own layers on a plate, someone's path or one on a substrate may run into the metal, or float above it.
fn check_heights(job: &Job, setup: &Setup) -> Result<()> {
    let (file, thermal) = (&setup.stated.file, &job.thermal);
    if let Some((bead, at)) = first_buried(&thermal.path, job.base()) {
        let message =
            format!("bead {} would drive the torch into the plate or earlier metal, at {}", bead + 1, place(at));
        return Err(file.locate(Diagnostic::new(Kind::Collision, message).of_key("path").at_place(at)));
    }
    match thermal.validate() {
        Err(error @ interpass_thermal::Error::Path { .. }) if !setup.allows_unsupported() => {
            Err(file.error_at(Kind::Unsupported, "path", error))
        }
        _ => Ok(()),
    }
}

/// Lays the supported beads first, in each layer that has one of `unsupported` and is not `built` yet.
pub fn reorder(program: &mut Program, unsupported: &[Unsupported], built: usize) {
    let (layers, mut indices) = (&program.layers, layers_of(program, unsupported));
    indices.retain(|index| *index >= built.max(1));
    let reordered = |index: usize| Some((index, off_the_air(&layers[index].beads, &below(layers, index), index)?));
    let reordered: Vec<_> = indices.into_par_iter().filter_map(reordered).collect();
    reordered.into_iter().for_each(|(index, beads)| program.layers[index].beads = beads);
}

/// The indices of the layers that have any of these beads.
pub fn layers_of(program: &Program, beads: &[Unsupported]) -> Vec<usize> {
    let layer_of: Vec<usize> =
        program.layers.iter().enumerate().flat_map(|(index, layer)| vec![index; layer.beads.len()]).collect();
    let mut indices: Vec<usize> = beads.iter().map(|found| layer_of[found.bead]).collect();
    indices.dedup();
    indices
}

/// The beads that a level layer may rest on. Thin and thick layers take turns, so they need not be the last layer's.
pub fn below(layers: &[Layer], index: usize) -> Vec<Bead> {
    let (own, height_mm) = (&layers[index], layers[index].beads[0].legs[0].weld.height_mm);
    let under =
        layers[index.saturating_sub(3)..index].iter().filter(|layer| layer.top_mm() > own.top_mm() - 1.5 * height_mm);
    under.flat_map(|layer| layer.beads.iter().cloned()).collect()
}
