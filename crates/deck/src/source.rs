//! The heat that each node gets in a step.

use glam::{DVec2, DVec3, IVec3, ivec3};
use interpass_thermal::{Droplets, Goldak, Job};
use interpass_toolpath::Weld;

use crate::mesh::{Body, CORNERS, Mesh, number};
use crate::steps::Step;

/// The source is averaged over this many instants of a step, and cut off at this many semi-axes.
const TIME_SAMPLES: u32 = 4;
const REACH: f64 = 1.6;
/// Keeps a source that is narrower than a brick from vanishing.
const LEAST_HEAT: f64 = 1e-15;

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
        // The nodes come in sorted runs, which a stable sort merges.
        watts.sort_by_key(|own| own.0);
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

/// The integral of `heat` times each end's shape function along an edge from 0 to 1, by Gauss's two points.
fn at_ends<T: std::ops::Mul<f64, Output = T> + std::ops::Add<Output = T> + Copy>(heat: impl Fn(f64) -> T) -> [T; 2] {
    let far = 0.5 + 0.5 / 3f64.sqrt();
    let near = 1.0 - far;
    let [first, second] = [heat(near), heat(far)];
    [first * far + second * near, first * near + second * far]
}

/// The relative heat at each corner of the bricks near the torch. The source's centre is `drop_mm` under it.
///
/// The Gaussian is a product of a level factor and an upright one, so each is integrated once for a column or a row.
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
    let in_axes = |offset: DVec2| {
        let along = offset.dot(ahead);
        let length_mm = if along > 0.0 { source.front_mm } else { source.rear_mm };
        DVec2::new(along / length_mm, offset.perp_dot(ahead) / source.half_width_mm)
    };
    let level_heat = |offset: DVec2| {
        let scaled = in_axes(offset);
        (if scaled.x > 0.0 { front_height } else { 1.0 }) * (-3.0 * scaled.length_squared()).exp() + LEAST_HEAT
    };
    let upright_heat = |z: f64| ((-3.0 * (z / source.depth_mm).powi(2)).exp() + LEAST_HEAT) * f64::from(z < drop_mm);
    let [first, end] = mesh.span(centre - reach, torch + reach.with_z(0.0));
    let counts = (end - first).max(IVec3::ZERO) + 1;
    let box_of = |cell: IVec3| (mesh.place_mm(cell) - centre, mesh.size_mm(cell));
    let row = |z: i32| {
        let (low, size) = box_of(ivec3(0, 0, z));
        let nearest = 0f64.clamp(low.z, low.z + size.z) / source.depth_mm;
        (z, nearest * nearest, at_ends(|share| size.z * upright_heat(low.z + share * size.z)))
    };
    let rows: Vec<_> = (first.z..end.z).map(row).collect();
    let mut weights = vec![0.0; counts.element_product() as usize];
    for (x, y) in (first.y..end.y).flat_map(|y| (first.x..end.x).map(move |x| (x, y))) {
        let (low, size) = box_of(ivec3(x, y, 0));
        let (low, size) = (low.truncate(), size.truncate());
        let left = REACH * REACH - in_axes(DVec2::ZERO.clamp(low, low + size)).length_squared();
        if left < 0.0 {
            continue;
        }
        let along_x = |y| DVec2::from(at_ends(|x| size.element_product() * level_heat(low + DVec2::new(x, y) * size)));
        let column = at_ends(along_x);
        for (z, _, ends) in rows.iter().filter(|row| row.1 <= left) {
            let cell = ivec3(x, y, *z);
            if mesh.body(cell).is_some_and(|body| body.laid_s().is_none_or(|laid_s| laid_s <= time_s)) {
                for corner in CORNERS {
                    weights[number(cell + corner - first, counts) - 1] +=
                        column[corner.y as usize][corner.x as usize] * ends[corner.z as usize];
                }
            }
        }
    }
    let heated = (0..).zip(weights).filter(|own| own.1 > 0.0);
    let place = |index: i32| ivec3(index % counts.x, index / counts.x % counts.y, index / counts.x / counts.y);
    heated.map(|(index, weight)| (mesh.node(first + place(index)), weight)).collect()
}
