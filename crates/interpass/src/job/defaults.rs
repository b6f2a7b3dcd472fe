//! What a job takes from its path, where the file is silent.

use glam::DVec3;
use interpass_thermal::{Block, Goldak, Probe};
use interpass_toolpath::{Toolpath, Weld};

use super::SourceEntry;

pub fn rounded(mm: f64) -> f64 {
    (mm * 1e3).round() / 1e3
}

/// A source of the bead's size, with the tail twice as long as the nose.
pub fn goldak(entry: &SourceEntry, path: &Toolpath) -> Goldak {
    let typical = |size: fn(Weld) -> f64| path.quantile(0.5, |_, weld| weld.adds_metal().then(|| size(weld)));
    let half_width_mm = entry.half_width_mm.unwrap_or(rounded(typical(|weld| 0.6 * weld.width_mm).unwrap_or(4.0)));
    let front_mm = entry.front_mm.unwrap_or(half_width_mm);
    let front_fraction = entry.front_fraction.or(entry.rear_fraction.map(|rear| 2.0 - rear));
    Goldak {
        efficiency: entry.efficiency.unwrap_or(0.8),
        front_mm,
        rear_mm: entry.rear_mm.unwrap_or(2.0 * front_mm),
        half_width_mm,
        depth_mm: entry.depth_mm.unwrap_or(rounded(typical(|weld| 1.75 * weld.height_mm).unwrap_or(3.0))),
        fractions: front_fraction.map(|front| [front, entry.rear_fraction.unwrap_or(2.0 - front)]),
    }
}

/// The shortest round interval that gives at most 10,000 rows of welding.
pub fn sample_s(path: &Toolpath) -> f64 {
    [0.1, 0.25, 0.5, 1.0, 2.0, 5.0].into_iter().find(|sample_s| path.arc_time_s() / sample_s <= 1e4).unwrap_or(10.0)
}

/// One in the plate under the first layer, and one in each of the first, the middle and the last layer.
pub fn probes(path: &Toolpath, plate: &Block) -> Vec<Probe> {
    let layers = path.layers();
    let middle_of = |layer: usize| {
        let welds = path.moves()[layers[layer].clone()].iter().filter_map(|step| Some((step, step.weld?)));
        let mut left_s = welds.clone().map(|(step, _)| step.duration_s).sum::<f64>() / 2.0;
        let (step, weld) = welds.clone().find(|(step, _)| {
            left_s -= step.duration_s;
            left_s <= 0.0
        })?;
        Some((step.from.midpoint(step.to) - DVec3::Z * weld.height_mm / 2.0).map(rounded))
    };
    let in_plate = middle_of(0).map(|at| at.with_z(rounded(plate.min_mm.z.midpoint(plate.max_mm.z))));
    let mut chosen = vec![0, (layers.len() - 1) / 2, layers.len() - 1];
    chosen.dedup();
    let in_layers = chosen
        .into_iter()
        .filter_map(|layer| Some(Probe { name: format!("layer_{}", layer + 1), at_mm: middle_of(layer)? }));
    in_plate.map(|at_mm| Probe { name: "plate".to_owned(), at_mm }).into_iter().chain(in_layers).collect()
}
