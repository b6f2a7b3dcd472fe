//! The path as steps, in each of which the source stands still.

use glam::{DVec2, DVec3};
use interpass_thermal::{Droplets, Goldak, Job};
use interpass_toolpath::Weld;

use crate::limits::{Error, MAX_STEPS};
use crate::mesh::{Body, CORNERS, Mesh};

const LONGEST_WELDING_STEP_S: f64 = 0.5;
/// Abaqus brings a new brick's conduction in over a step. So a bead's first bricks have their own, before the arc.
const OPENING_S: f64 = 1e-3;
/// The source is averaged over this many instants of a step, and cut off at this many semi-axes.
const TIME_SAMPLES: u32 = 4;
const REACH: f64 = 1.6;

#[derive(Debug, Clone, Copy)]
pub struct Step {
    pub start_s: f64,
    pub duration_s: f64,
    /// Both solvers are first order in time, so these set the accuracy.
    pub increments: u32,
    /// While welding, the metal that is laid by this time is present.
    pub laid_by_s: Option<f64>,
    pub is_heated: bool,
}

pub fn of(job: &Job, cell_mm: f64) -> Result<Vec<Step>, Error> {
    let (mut steps, mut now_s, metal) = (Vec::new(), 0.0, &job.material);
    let range_c = [job.cooling.ambient_c, metal.solidus_c.min(1500.0)];
    let diffusivity = 1e6 * metal.potential_w_m(range_c[0], range_c[1]) / metal.enthalpy_j_m3(range_c[0], range_c[1]);
    for burn in job.path.burns() {
        let has_opening = now_s > 0.0 && burn.start_s - now_s > OPENING_S;
        let opening_s = burn.start_s - if has_opening { OPENING_S } else { 0.0 };
        cool(&mut steps, now_s, opening_s);
        let length_mm: f64 = job.path.moves()[burn.moves].iter().map(|step| step.length_mm()).sum();
        let (burn_s, speed) = (burn.end_s - burn.start_s, (length_mm / (burn.end_s - burn.start_s)).max(1e-3));
        let count = (length_mm / cell_mm).max(burn_s / LONGEST_WELDING_STEP_S).round().max(1.0) as usize;
        if steps.len() + count > MAX_STEPS {
            return Err(Error::TooLarge { what: "steps", limit: MAX_STEPS });
        }
        // Bricks are added ahead of the heat, as one that joined the molten front would start half hot.
        let (lead_s, duration_s) = ((2.0 * cell_mm + 3.0 * diffusivity / speed) / speed, burn_s / count as f64);
        let laid_by_s = |start_s: f64| Some((start_s + duration_s + lead_s).min(burn.end_s + 1e-9));
        steps.extend(has_opening.then(|| Step {
            start_s: opening_s,
            duration_s: OPENING_S,
            increments: 1,
            laid_by_s: laid_by_s(burn.start_s),
            is_heated: false,
        }));
        steps.extend((0..count).map(|rank| burn.start_s + rank as f64 * duration_s).map(|start_s| Step {
            start_s,
            duration_s,
            // Droplets heat a brick right through its melting range within one step.
            increments: if job.pool.is_some() { 4 } else { 2 },
            laid_by_s: laid_by_s(start_s),
            is_heated: true,
        }));
        now_s = burn.end_s;
    }
    cool(&mut steps, now_s, job.path.duration_s());
    Ok(steps)
}

/// Adds the steps of a pause. Each is as long as the pause before it, so their lengths double.
fn cool(steps: &mut Vec<Step>, from_s: f64, to_s: f64) {
    let mut start_s = from_s;
    while to_s - start_s > 1e-4 {
        let duration_s = (start_s - from_s).max(1.0).min(to_s - start_s);
        steps.push(Step {
            start_s,
            duration_s,
            increments: (duration_s / 0.1).ceil().min(10.0) as u32,
            laid_by_s: None,
            is_heated: false,
        });
        start_s += duration_s;
    }
}

impl Step {
    /// Watts by node. What the droplets leave goes to Goldak's source, which is integrated at the Gauss points of the
    /// metal under the torch.
    pub fn source_w(&self, job: &Job, mesh: &Mesh) -> Vec<(usize, f64)> {
        let (mut watts, moves) = (Vec::new(), job.path.moves());
        let (droplets, sample_s) = (Droplets::new(job), self.duration_s / f64::from(TIME_SAMPLES));
        for sample in 0..TIME_SAMPLES {
            let time_s = self.start_s + sample_s * (f64::from(sample) + 0.5);
            let step = &moves[moves.partition_point(|step| step.end_s() < time_s).min(moves.len() - 1)];
            let Some(weld) = step.weld else { continue };
            let (at, ahead) = (step.position_at(time_s), (step.to - step.from).truncate().normalize_or(DVec2::X));
            let heat_w = job.source.efficiency * weld.power_w;
            let landing = landing_mm3_s(mesh, at, weld, time_s, self.duration_s);
            let droplet_j_mm3 = droplets.enthalpy_j_mm3(job.source.efficiency * step.arc_j_mm3());
            let droplet_w = (droplet_j_mm3 * total(&landing)).min(heat_w);
            let source = nodal_weights(&job.source, mesh, (at, ahead, job.source_drop_mm(weld)), time_s);
            for (weights, own_w) in [(landing, droplet_w), (source, heat_w - droplet_w)] {
                let per_weight = own_w / f64::from(TIME_SAMPLES) / total(&weights);
                watts.extend(weights.into_iter().map(|(node, weight)| (node, weight * per_weight)));
            }
        }
        watts.sort_unstable_by_key(|own| own.0);
        let least_w = 1e-7 * total(&watts);
        let sums = watts.chunk_by(|a, b| a.0 == b.0).map(|own| (own[0].0, total(own)));
        sums.filter(|own| own.1 > least_w).collect()
    }
}

fn total(by_node: &[(usize, f64)]) -> f64 {
    by_node.iter().map(|own| own.1).sum()
}

/// How fast new metal lands at each corner of the bricks round the torch. A brick is filled over `filling_s`.
fn landing_mm3_s(mesh: &Mesh, torch: DVec3, weld: Weld, time_s: f64, filling_s: f64) -> Vec<(usize, f64)> {
    let reach = DVec2::splat(weld.width_mm + mesh.cell_mm).extend(weld.height_mm);
    let is_filling = |laid_s: f64| (-0.5..0.5).contains(&((time_s - laid_s) / filling_s));
    let bricks = mesh.cells_in(torch - reach, torch + reach.with_z(0.0));
    let bricks = bricks.filter(|cell| mesh.body(*cell).and_then(Body::laid_s).is_some_and(is_filling));
    let of_brick =
        |cell| CORNERS.map(|corner| (mesh.node(cell + corner), mesh.size_mm(cell).element_product() / 8.0 / filling_s));
    bricks.flat_map(of_brick).collect()
}

/// The relative heat at each corner of the bricks near the torch. The source's centre is `drop_mm` under it.
fn nodal_weights(
    source: &Goldak,
    mesh: &Mesh,
    (torch, ahead, drop_mm): (DVec3, DVec2, f64),
    time_s: f64,
) -> Vec<(usize, f64)> {
    let centre = torch - DVec3::Z * drop_mm;
    let front_height = source.fractions.map_or(1.0, |[front, rear]| front / source.front_mm * source.rear_mm / rear);
    let reach =
        REACH * DVec2::splat(source.front_mm.max(source.rear_mm).max(source.half_width_mm)).extend(source.depth_mm);
    let in_axes = |offset: DVec3| {
        let along = offset.truncate().dot(ahead);
        let length_mm = if along > 0.0 { source.front_mm } else { source.rear_mm };
        DVec3::new(
            along / length_mm,
            offset.truncate().perp_dot(ahead) / source.half_width_mm,
            offset.z / source.depth_mm,
        )
    };
    let points = CORNERS.map(|corner| 0.5 + (corner.as_dvec3() - 0.5) / 3f64.sqrt());
    let shapes = CORNERS.map(|corner| points.map(|point| (1.0 - (point - corner.as_dvec3()).abs()).element_product()));
    let mut nodal_weights = Vec::new();
    for cell in mesh.cells_in(centre - reach, torch + reach.with_z(0.0)) {
        let (low, size) = (mesh.place_mm(cell) - centre, mesh.size_mm(cell));
        let is_there = mesh.body(cell).is_some_and(|body| body.laid_s().is_none_or(|laid_s| laid_s <= time_s));
        if !is_there || in_axes(DVec3::ZERO.clamp(low, low + size)).length() > REACH {
            continue;
        }
        let heats = points.map(|point| low + point * size).map(|offset| {
            let scaled = in_axes(offset);
            // The floor keeps a source that is narrower than a brick from vanishing.
            let heat = if scaled.x > 0.0 { front_height } else { 1.0 } * (-3.0 * scaled.length_squared()).exp() + 1e-30;
            heat * size.element_product() * f64::from(offset.z < drop_mm)
        });
        let at_corner = |shape: [f64; 8]| shape.into_iter().zip(heats).map(|(shape, heat)| shape * heat).sum();
        nodal_weights.extend(
            CORNERS.into_iter().zip(shapes).map(|(corner, shape)| (mesh.node(cell + corner), at_corner(shape))),
        );
    }
    nodal_weights
}
