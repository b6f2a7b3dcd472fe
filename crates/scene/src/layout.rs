//! Parts on their plate, before there are beads.

use interpass_body::Body;
use interpass_report::{Model, Scene};
use interpass_slice::Part;
use interpass_thermal::Block;

use crate::{add_plate_top, surface};

/// Of all parts together. Finer meshes are drawn with their corners merged.
const MOST_TRIANGLES: usize = 200_000;

/// The parts, and the substrate or else the plate.
pub fn of_parts(parts: &[Part], plate: Block, substrate: Option<&Body>) -> Scene {
    let model = |part: &Part| {
        let (points, triangles) = part.skin();
        let finest_mm = part.size_mm().max_element().max(1e-3) / 2000.0;
        let kept = surface::coarsened(&points, triangles, finest_mm, MOST_TRIANGLES / parts.len());
        let (mut corners, mut numbers) = (Vec::new(), vec![None; points.len()]);
        let mut number = |point: u32| {
            *numbers[point as usize].get_or_insert_with(|| {
                corners.push(points[point as usize].as_vec3().to_array());
                (corners.len() - 1) as f32
            })
        };
        let triangles = kept.into_iter().map(|triangle| triangle.map(&mut number)).collect();
        Model { corners, triangles }
    };
    let mut scene = Scene {
        plate_mm: [plate.min_mm.into(), plate.max_mm.into()],
        is_substrate: substrate.is_some(),
        models: parts.iter().map(model).collect(),
        ..Scene::default()
    };
    match substrate {
        Some(body) => surface::add(&mut scene, body),
        None => add_plate_top(&mut scene, plate),
    }
    scene
}
