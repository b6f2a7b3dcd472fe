//! A job's parts on their plate, before any bead is planned.

use glam::DVec3;
use interpass_control::Result;
use interpass_fault::{Diagnostic, Kind};
use interpass_job::{JobInput, StatedJob};
use interpass_slice::Part;
use interpass_thermal::Block;

use crate::mesh;

/// The answer of [`layout`].
#[derive(Debug)]
pub struct Layout {
    /// The first part, and then the others.
    pub parts: Vec<Part>,
    /// The plate, or the box round the substrate.
    pub plate: Block,
    /// The job, which has the substrate, the clamps and the probes.
    pub stated: StatedJob,
    /// Of what was mended, left out or put in another part's way.
    pub warnings: Vec<Diagnostic>,
}

/// Places a job's parts as its build would. It looks at no other key, so it also shows a job that cannot be built.
pub fn layout(job: &JobInput) -> Result<Layout> {
    let stated = job.open("job")?;
    let mut entry = stated.entries.part.clone().unwrap_or_default();
    let missing = || stated.file.error_at(Kind::Missing, "part.file", "the job needs a [part] with its `file`");
    let file = stated.file.beside(entry.file.as_ref().ok_or_else(missing)?);
    mesh::check_places(&entry, &stated.file)?;
    entry.other.iter_mut().for_each(|own| own.file = stated.file.beside(&own.file));
    let (mut parts, warnings) = mesh::read_each(&file.into(), &entry)?;
    if stated.substrate.is_some() {
        let lowered_mm = parts[0].lowered_mm;
        parts.iter_mut().for_each(|part| part.lowered_mm = lowered_mm);
        parts = parts.into_iter().map(Part::as_drawn).collect();
    }
    let held = parts.iter().fold([DVec3::MAX, DVec3::MIN], |[low, high], Part { bounds_mm: [min, max], .. }| {
        [low.min(*min), high.max(*max)]
    });
    Ok(Layout { plate: stated.plate(held, 0.0)?, parts, stated, warnings })
}
