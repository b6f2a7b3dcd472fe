//! A job as the report draws it: beads in pieces, and the points whose temperatures colour them.
//!
//! ```
//! let job = interpass_job::Job::new("../../examples/cases/short-wall/job.toml")?;
//! let scene = interpass_scene::of(&job.thermal);
//! assert!(!scene.pieces.is_empty() && !scene.points.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(missing_docs)]

mod layout;
mod stress;
mod surface;
#[cfg(test)]
mod tests;

use glam::{DVec2, DVec3};
use interpass_body::Body;
use interpass_report::{Piece, Pose, Scene, Travel};
use interpass_slice::Section;
use interpass_thermal::{Block, Cell, Job, Outcome};
use interpass_toolpath::Move;
use interpass_toolpath::cell::Cylinder;

pub use layout::of_parts;
pub use stress::{add_deformation, add_hardness};

const BEAD_POINTS: f64 = 4000.0;
const PLATE_POINTS: f64 = 1200.0;
/// A path with more moves than this is drawn with chords.
const MOST_PIECES: usize = 100_000;
/// More would hide the part.
const MOST_PROBES: usize = 200;
const MOST_CORNERS: usize = 200_000;
/// What is drawn for a torch of no stated shape.
const NOZZLE: Cylinder = Cylinder { from_mm: 15.0, to_mm: 75.0, radius_mm: 8.0 };

/// The plate or the substrate, the beads and the torch, without temperatures. Its points depend on the path's shape
/// alone, so they stay the same when waits are added.
pub fn of(job: &Job) -> Scene {
    let corners = [job.plate.min_mm, job.plate.max_mm];
    let mut scene = Scene {
        duration_s: job.path.duration_s(),
        plate_mm: corners.map(Into::into),
        is_substrate: job.substrate.is_some(),
        clamps: job.clamps.iter().map(|own| [own.block.min_mm.into(), own.block.max_mm.into()]).collect(),
        torch: vec![drawn(NOZZLE)],
        strikes_s: job.path.burns().iter().map(|burn| burn.start_s as f32).collect(),
        probes: job.probes.iter().take(MOST_PROBES).map(|probe| (probe.name.clone(), probe.at_mm.into())).collect(),
        poses: poses(job.path.moves()),
        range_c: [job.cooling.ambient_c, job.material.liquidus_c.min(2000.0)],
        ..Scene::default()
    };
    let is_under_top = |step: &Move| step.torch_axis.z < 0.99 && step.to.z < corners[1].z;
    match &job.substrate {
        Some(body) => surface::add(&mut scene, body),
        None if job.path.welds().any(|(step, _)| is_under_top(step)) => {
            surface::add(&mut scene, &Body::of_box(corners))
        }
        None => add_plate_top(&mut scene, job.plate),
    }
    add_path(&mut scene, job);
    scene
}

fn drawn(Cylinder { from_mm, to_mm, radius_mm }: Cylinder) -> [f64; 3] {
    [from_mm, to_mm, radius_mm]
}

/// Draws the torch as these cylinders, if there are any.
pub fn add_torch(scene: &mut Scene, shape: &[Cylinder]) {
    if !shape.is_empty() {
        scene.torch = shape.iter().copied().map(drawn).collect();
    }
}

/// The pieces already say where the torch is within a bead.
fn poses(moves: &[Move]) -> Vec<Pose> {
    let lays = |step: &Move| !step.is_dwell() && step.weld.is_some_and(|weld| weld.adds_metal());
    let pose = |time_s: f64, tip: DVec3, step: &Move| Pose {
        time_s: time_s as f32,
        tip: tip.as_vec3().into(),
        axis: step.torch_axis.into(),
    };
    let is_needed = |&(index, step): &(usize, &Move)| !lays(step) || !moves.get(index + 1).is_some_and(lays);
    let ends = moves.iter().enumerate().filter(is_needed).map(|(_, step)| pose(step.end_s(), step.to, step));
    let all: Vec<Pose> = moves.first().map(|first| pose(0.0, first.from, first)).into_iter().chain(ends).collect();
    all.iter().copied().step_by(all.len() / MOST_PIECES + 1).collect()
}

fn add_plate_top(scene: &mut Scene, plate: Block) {
    let size = plate.size_mm().truncate();
    let counts =
        (size / (size.element_product() / PLATE_POINTS).sqrt().max(2.0)).ceil().min(DVec2::splat(400.0)).as_uvec2() + 1;
    let on_plate = |index: u32| {
        let share = DVec2::new((index % counts.x).into(), (index / counts.x).into()) / (counts - 1).as_dvec2();
        (plate.min_mm.truncate() + 0.01 + share * (size - 0.02)).extend(plate.max_mm.z - 0.01).as_vec3().to_array()
    };
    scene.plate_points = [counts.x as usize, counts.y as usize];
    scene.points = (0..counts.element_product()).map(on_plate).collect();
}

fn add_path(scene: &mut Scene, job: &Job) {
    let (moves, layers) = (job.path.moves(), job.path.layers());
    let layer_of = |index: usize| layers.partition_point(|layer| layer.end <= index) as f32;
    let travels =
        moves.iter().enumerate().filter(|(_, step)| step.weld.is_none() && step.from.truncate() != step.to.truncate());
    let travel = |(index, step): (usize, &Move)| Travel {
        from: step.from.truncate().as_vec2().into(),
        to: step.to.truncate().as_vec2().into(),
        layer: layer_of(index),
    };
    scene.travels = travels.take(MOST_PIECES).map(travel).collect();
    let total_mm: f64 = job.path.welds().map(|(step, _)| step.length_mm()).sum();
    let chord_mm = if moves.len() > MOST_PIECES { total_mm / MOST_PIECES as f64 } else { 0.0 };
    for burn in job.path.burns() {
        let beads = burn
            .moves
            .filter_map(|index| Some((index, &moves[index], moves[index].weld.filter(|weld| weld.adds_metal())?)));
        let (length_mm, width_mm) = beads.clone().fold((0.0, 0.0f64), |(length, width), (_, step, weld)| {
            (length + step.length_mm(), width.max(weld.width_mm))
        });
        let count = (length_mm / (total_mm / BEAD_POINTS).max(width_mm / 3.0)).round().max(1.0);
        let (spacing_mm, first_point, first_piece, mut done_mm) =
            (length_mm / count, scene.points.len(), scene.pieces.len(), 0.0);
        for (index, step, weld) in beads.filter(|bead| !bead.1.is_dwell()) {
            let ends = [done_mm / spacing_mm, (done_mm + step.length_mm()) / spacing_mm];
            let share = |place: f64| ((place - ends[0]) / (ends[1] - ends[0])).clamp(0.0, 1.0);
            let at = |place: f64| step.from.lerp(step.to, share(place));
            done_mm += step.length_mm();
            for stretch in (ends[0] as usize..(ends[1].ceil().min(count) as usize)).map(|stretch| stretch as f64) {
                let (point, middle) = (first_point + stretch as usize, stretch + 0.5);
                if scene.points.len() == point && middle <= ends[1] {
                    scene
                        .points
                        .push((at(middle) - step.torch_axis.as_dvec3() * weld.height_mm * 0.45).as_vec3().to_array());
                }
                let (from, to) = (at(stretch).as_vec3(), at(stretch + 1.0).as_vec3());
                let strikes = scene.pieces.len() == first_piece;
                match scene.pieces.last_mut() {
                    Some(last) if !strikes && f64::from(from.distance(last.from.into())) < chord_mm => {
                        last.to = to.into()
                    }
                    _ if from == to => {}
                    _ => scene.pieces.push(Piece {
                        from: from.into(),
                        to: to.into(),
                        axis: step.torch_axis.into(),
                        width: weld.width_mm as f32,
                        height: weld.height_mm as f32,
                        time_s: (step.start_s + step.duration_s * share(stretch).midpoint(share(stretch + 1.0))) as f32,
                        point: point as f32,
                        layer: layer_of(index),
                        strikes: strikes.into(),
                    }),
                }
            }
        }
    }
}

/// Adds the temperatures of a run that traced the scene's points.
pub fn add_heat(scene: &mut Scene, outcome: &Outcome, cooling_label: &str) {
    if outcome.traces.len() != scene.points.len() {
        return;
    }
    let cells: Vec<Option<Cell>> =
        scene.points.iter().map(|point| outcome.fields.cell_at(glam::Vec3::from(*point).into())).collect();
    let field = |label: &str, value: fn(&Cell) -> Option<f32>| {
        (label.to_owned(), cells.iter().map(|cell| cell.as_ref().and_then(value).unwrap_or(f32::NAN)).collect())
    };
    scene.fields = vec![
        field("Peak (°C)", |cell| Some(cell.peak_c)),
        field("Remelts", |cell| Some(cell.remelts as f32)),
        field(&format!("{cooling_label} (s)"), |cell| cell.cooling_s),
    ];
    scene.histories.clone_from(&outcome.traces);
}

/// The beads that are laid by a time of the path, as a still picture. `temperature_c` gives a point's temperature and the
/// half of its interval.
pub fn so_far(whole: &Scene, path_s: f64, temperature_c: impl Fn(DVec3) -> Option<[f64; 2]>) -> Scene {
    let laid = whole.pieces.iter().take_while(|piece| f64::from(piece.time_s) <= path_s);
    let values: Vec<_> = whole.points.iter().map(|point| temperature_c(glam::Vec3::from(*point).into())).collect();
    let history = |own: &Option<[f64; 2]>| Vec::from_iter(own.map(|[own_c, _]| [0.0, own_c as f32]));
    Scene {
        duration_s: 0.0,
        pieces: laid.map(|piece| Piece { time_s: 0.0, ..*piece }).collect(),
        strikes_s: Vec::new(),
        poses: Vec::new(),
        travels: Vec::new(),
        histories: values.iter().map(history).collect::<Vec<_>>().into(),
        fields: vec![(
            "Half of the 90 % interval (K)".to_owned(),
            values.iter().map(|own| own.map_or(f32::NAN, |own| own[1] as f32)).collect(),
        )],
        ..whole.clone()
    }
}

/// Adds the part's outline in each layer.
pub fn add_outlines(scene: &mut Scene, sections: &[Section]) {
    let lines = |section: &Section| -> Vec<Vec<DVec2>> {
        let closed = section.solid.rings().map(|ring| [ring, &ring[..1]].concat());
        closed.chain(section.lines.iter().cloned()).collect()
    };
    let is_new = |layer: usize| {
        layer == 0
            || (&sections[layer].solid, &sections[layer].lines)
                != (&sections[layer - 1].solid, &sections[layer - 1].lines)
    };
    let outlines: Vec<_> = (0..sections.len()).map(|layer| is_new(layer).then(|| lines(&sections[layer]))).collect();
    let all = outlines.iter().flatten().flatten();
    let total_mm: f64 = all.clone().flat_map(|line| line.array_windows()).map(|&[from, to]| from.distance(to)).sum();
    let apart_mm = if all.map(Vec::len).sum::<usize>() > MOST_CORNERS { total_mm / MOST_CORNERS as f64 } else { 0.0 };
    let thinned = |mut line: Vec<DVec2>| {
        let end = line.pop();
        line.dedup_by(|next, kept| next.distance(*kept) < apart_mm);
        line.into_iter().chain(end).map(|corner| corner.as_vec2().to_array()).collect()
    };
    scene.is_surface = sections.iter().any(|section| !section.lines.is_empty());
    scene.outlines =
        outlines.into_iter().map(|own| own.map(|lines| lines.into_iter().map(thinned).collect())).collect();
}
