//! Typical places of a build: where it gets probes if it names none, and where it stands on the plate.

use glam::DVec3;
use interpass_statistics::rounded;
use interpass_thermal::{Job, Layout, Probe};

/// The probe in a shaped plate is no deeper than this.
const DEEPEST_PROBE_MM: f64 = 10.0;

/// One in the plate under the first layer, and one in each of the first, the middle and the last layer.
pub fn usual(job: &Job) -> Vec<Probe> {
    let last = job.path.layers().len() - 1;
    let mut chosen = vec![0, last / 2, last];
    chosen.dedup();
    let in_plate = middle_of(job, 0).map(|at| {
        let (face, inwards) = wall_under(job, at);
        Probe { name: "plate".to_owned(), at_mm: to_micron(face + inwards / 2.0) }
    });
    let in_layer = |layer| Some(Probe { name: format!("layer_{}", layer + 1), at_mm: middle_of(job, layer)? });
    in_plate.into_iter().chain(chosen.into_iter().filter_map(in_layer)).collect()
}

impl crate::Job {
    /// A place on the plate under the middle of the first layer, and the plate's thickness there.
    pub fn first_footing(&self) -> Option<(DVec3, f64)> {
        let (face, inwards) = wall_under(&self.thermal, middle_of(&self.thermal, 0)?);
        Some((face, inwards.length()))
    }
}

fn to_micron(at: DVec3) -> DVec3 {
    at.map(|mm| rounded(mm, 1e3))
}

/// Inside the bead, half way through a layer's welding.
fn middle_of(job: &Job, layer: usize) -> Option<DVec3> {
    let moves = &job.path.moves()[job.path.layer(layer as u32)];
    let mut welds = moves.iter().filter_map(|step| Some((step, step.weld?)));
    let mut left_s = welds.clone().map(|(step, _)| step.duration_s).sum::<f64>() / 2.0;
    let (step, weld) = welds.find(|(step, _)| {
        left_s -= step.duration_s;
        left_s <= 0.0
    })?;
    Some(to_micron(step.from.midpoint(step.to) - step.torch_axis.as_dvec3() * weld.height_mm / 2.0))
}

/// The place of the plate that is nearest to a point, and the way from there through the plate.
fn wall_under(job: &Job, at: DVec3) -> (DVec3, DVec3) {
    if job.layout() != Layout::Shaped {
        return (at.with_z(job.plate.max_mm.z), DVec3::NEG_Z * job.plate.size_mm().z);
    }
    let (plate, most_mm) = (job.plate_body(), 2.0 * DEEPEST_PROBE_MM);
    let face = plate.nearest(at);
    let far_side = plate.cast(face.at - 1e-3 * face.normal, -face.normal, most_mm);
    (face.at, -face.normal * far_side.map_or(most_mm, |hit| hit.distance_mm + 1e-3))
}
