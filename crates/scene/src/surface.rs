//! A base of any shape as the 3D view draws it: its surface in patches, each coloured by one point under it.

use glam::{DVec3, I64Vec3};
use interpass_body::Body;
use interpass_report::{Facet, Scene};
use rustc_hash::FxHashMap;

/// About how many points there are.
const POINTS: f64 = 1600.0;
/// A finer mesh is drawn with its corners merged.
const MOST_TRIANGLES: usize = 30_000;
/// How far under the surface a point lies, as the solver knows a curved surface only roughly.
const DEPTH_MM: f64 = 0.5;

type Triangle = [DVec3; 3];

fn doubled_area([a, b, c]: Triangle) -> DVec3 {
    (b - a).cross(c - a)
}

fn cell_of(point: DVec3, size_mm: f64) -> I64Vec3 {
    (point / size_mm).floor().as_i64vec3()
}

/// It tells apart the two faces of a wall that is thinner than a cell.
fn is_front(normal: DVec3) -> bool {
    normal[normal.abs().max_position()] > 0.0
}

/// Corners in one cell of a grid become one. The grid grows until few enough triangles are left.
pub fn coarsened(points: &[DVec3], mut triangles: Vec<[u32; 3]>, mut size_mm: f64, most: usize) -> Vec<[u32; 3]> {
    let mut normals = vec![DVec3::ZERO; points.len()];
    for triangle in &triangles {
        let normal = doubled_area(triangle.map(|corner| points[corner as usize]));
        triangle.iter().for_each(|corner| normals[*corner as usize] += normal);
    }
    while triangles.len() > most {
        let mut kept = FxHashMap::default();
        let key = |corner: u32| (cell_of(points[corner as usize], size_mm), is_front(normals[corner as usize]));
        triangles.retain_mut(|triangle| {
            *triangle = triangle.map(|corner| *kept.entry(key(corner)).or_insert(corner));
            let [a, b, c] = *triangle;
            a != b && b != c && c != a
        });
        triangles.sort_unstable();
        triangles.dedup();
        size_mm *= 1.4;
    }
    triangles
}

/// The parts of a convex polygon under and over a level along one axis.
fn split(polygon: &[DVec3], axis: usize, level: f64) -> [Vec<DVec3>; 2] {
    let mut sides = [Vec::new(), Vec::new()];
    for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        sides[usize::from(from[axis] > level)].push(from);
        if (from[axis] > level) != (to[axis] > level) {
            let crossing = from.lerp(to, (level - from[axis]) / (to[axis] - from[axis]));
            sides.iter_mut().for_each(|side| side.push(crossing));
        }
    }
    sides
}

/// Cut at every plane of a grid, so that a long triangle can change its colour along the way.
fn diced(triangle: Triangle, size_mm: f64) -> Vec<Vec<DVec3>> {
    (0..3).fold(vec![triangle.to_vec()], |polygons, axis| {
        let mut slices = Vec::new();
        for mut rest in polygons {
            let cells = rest.iter().map(|corner| cell_of(*corner, size_mm)[axis]);
            for cell in cells.clone().min().unwrap_or(0)..cells.max().unwrap_or(0) {
                let [under, over] = split(&rest, axis, (cell + 1) as f64 * size_mm);
                slices.push(under);
                rest = over;
            }
            slices.push(rest);
        }
        slices
    })
}

/// Inside the metal, under the nearest place on its surface.
fn under(body: &Body, near: DVec3) -> DVec3 {
    let top = body.nearest(near);
    let back = body.cast(top.at - top.normal * 1e-3, -top.normal, 2.0 * DEPTH_MM);
    top.at - top.normal * back.map_or(DEPTH_MM, |back| back.distance_mm / 2.0)
}

/// Adds its facets, their corners and their points.
pub fn add(scene: &mut Scene, body: &Body) {
    let area_mm2: f64 = body.triangles().iter().map(|own| doubled_area(body.corners(*own)).length() / 2.0).sum();
    let [low, high] = body.bounds();
    let size_mm = (area_mm2 / POINTS).sqrt().max((high - low).max_element() / 400.0).max(2.0);

    // For each patch, its point and the middle of its largest facet.
    let mut patches: FxHashMap<(I64Vec3, bool), usize> = FxHashMap::default();
    let (mut middles, mut corners) = (Vec::<(f64, DVec3)>::new(), FxHashMap::default());
    let points: Vec<DVec3> = body.points().collect();
    let triangles = coarsened(&points, body.triangles().to_vec(), size_mm / 16.0, MOST_TRIANGLES);
    for triangle in triangles.into_iter().map(|own| body.corners(own)) {
        let is_front = is_front(doubled_area(triangle));
        for polygon in diced(triangle, size_mm).iter().filter(|polygon| polygon.len() > 2) {
            let middle = polygon.iter().sum::<DVec3>() / polygon.len() as f64;
            let facets = polygon[1..].array_windows().map(|&[b, c]| [polygon[0], b, c]);
            for (facet, area) in facets.map(|facet| (facet, doubled_area(facet).length())).filter(|own| own.1 > 1e-9) {
                let patch = *patches.entry((cell_of(middle, size_mm), is_front)).or_insert_with(|| {
                    middles.push((area, middle));
                    middles.len() - 1
                });
                if area > middles[patch].0 {
                    middles[patch] = (area, middle);
                }
                let number = |corner: DVec3| {
                    *corners.entry((corner * 1e3).round().as_i64vec3()).or_insert_with(|| {
                        scene.corners.push(corner.as_vec3().into());
                        (scene.corners.len() - 1) as f32
                    })
                };
                let facet = Facet { corners: facet.map(number), point: (scene.points.len() + patch) as f32 };
                scene.facets.push(facet);
            }
        }
    }
    scene.points.extend(middles.into_iter().map(|(_, middle)| under(body, middle).as_vec3().to_array()));
}
