//! Runs a job, and keeps the histories of its nodes.

use glam::DVec3;
use interpass_thermal::{self as thermal, Job, Monitor, Probe, Resolution, Settings};
use interpass_toolpath::{Toolpath, Weld};

use crate::{Histories, MAX_SAMPLES, Node, STEP_S, solid_diffusivity_mm2_s};

/// The usual distance between nodes, which is the size of the paper's elements.
const USUAL_SPACING_MM: f64 = 5.0;
const USUAL_SAMPLES: f64 = 5e7;
/// How far a flank's node is from its bead's middle, in widths.
const FLANK: f64 = 0.4;

/// Where a dataset's nodes lie.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Nodes {
    /// Along every bead, this far apart. By default 5 mm, or more for a long job.
    AlongBeads(Option<f64>),
    /// At the job's probes.
    AtProbes,
}

/// The longest that the source may stand still, if a node inside it is to show no ripple.
pub const SMOOTH_TICK_S: f64 = STEP_S / 2.0;

/// Places along every bead at half its height, on its middle and towards one flank.
fn places(path: &Toolpath, spacing_mm: f64) -> Vec<DVec3> {
    let mut places = Vec::new();
    for burn in path.burns() {
        let mut ahead_mm = spacing_mm / 2.0;
        for (step, weld) in
            path.moves()[burn.moves].iter().filter_map(|step| Some((step, step.weld.filter(Weld::adds_metal)?)))
        {
            let aside = (step.to - step.from).truncate().normalize_or_zero().perp() * FLANK * weld.width_mm;
            while ahead_mm < step.length_mm() {
                let middle = step.from.move_towards(step.to, ahead_mm) - DVec3::Z * weld.height_mm / 2.0;
                places.extend([middle, middle + aside.extend(0.0)]);
                ahead_mm += spacing_mm;
            }
            ahead_mm -= step.length_mm();
        }
    }
    places
}

fn along_beads(path: &Toolpath, spacing_mm: Option<f64>) -> Result<Vec<DVec3>, thermal::Error> {
    let end_s = path.duration_s();
    let samples_mm: f64 = path.welds().map(|(step, _)| 2.0 * step.length_mm() * (end_s - step.start_s) / STEP_S).sum();
    let spacing_mm = spacing_mm.unwrap_or(USUAL_SPACING_MM.max((samples_mm / USUAL_SAMPLES).ceil()));
    if samples_mm / spacing_mm > MAX_SAMPLES {
        return Err(thermal::Error::TooLarge(format!(
            "the nodes would give over {MAX_SAMPLES:e} samples; space them wider"
        )));
    }
    Ok(places(path, spacing_mm))
}

/// Runs a job, and gives its nodes' histories.
pub fn record(
    mut job: Job,
    resolution: Resolution,
    nodes: Nodes,
    recipe: String,
    monitor: Monitor,
) -> Result<Histories, thermal::Error> {
    let places = match nodes {
        Nodes::AlongBeads(spacing_mm) => along_beads(&job.path, spacing_mm)?,
        Nodes::AtProbes => job.probes.iter().map(|probe| probe.at_mm).collect(),
    };
    let settings = &Settings { resolution, trims_probes: true, skips_fields: true, ..Settings::default() };
    (job.probes, job.sample_s) = (places.iter().map(|&at_mm| Probe { name: String::new(), at_mm }).collect(), STEP_S);
    let outcome = thermal::simulate(&job, settings, monitor)?;
    let rows = (outcome.duration_s / STEP_S + 1e-6) as usize;
    let node = |(index, values_c): (usize, Vec<f32>)| Node {
        name: format!("node_{}", index + 1),
        at_mm: Some(places[index].as_vec3().to_array()),
        first: rows - values_c.len() + 1,
        values_c,
    };
    let moves = job.path.moves();
    let torch = (0..=rows).map(|sample| sample as f64 * STEP_S).map(|time_s| {
        let step = &moves[moves.partition_point(|step| step.end_s() < time_s).min(moves.len() - 1)];
        step.position_at(time_s).extend(step.weld.map_or(0.0, |weld| weld.power_w)).as_vec4().to_array()
    });
    Ok(Histories {
        recipe,
        step_s: STEP_S,
        diffusivity_mm2_s: Some(solid_diffusivity_mm2_s(&job.material, job.cooling.ambient_c)),
        torch: torch.collect(),
        nodes: outcome.probes_c.into_iter().enumerate().map(node).collect(),
    })
}
