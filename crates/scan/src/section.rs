//! One cut across a bead, levelled on the plate beside it.

use glam::Vec2;

use crate::height_field::HeightField;
use crate::{Curve, Profile, deviation, median, quantile, range};

/// How much plate on each side gives the baseline.
const BASELINE_MM: f32 = 4.0;
const MAX_POINTS: usize = 160;

/// One cut across a bead. X runs across it, and Y is the height above the plate, in millimetres.
#[derive(Debug, Clone)]
pub struct Section {
    /// Its distance from the bead's start.
    pub along_mm: f32,
    /// Its two ends, on the height map.
    pub ends: [Vec2; 2],
    /// The points on the bead, without outliers.
    pub points: Vec<Vec2>,
    /// Some of the points on the plate to either side.
    pub plate: Vec<Vec2>,
    /// The best curve of each of [`Profile::ALL`], with its RMSE in millimetres.
    pub fits: [(Curve, f32); 4],
    /// Width, height and area of the points themselves, for what no curve fits.
    pub(crate) outline: [f32; 3],
    pub(crate) noise_mm: f32,
    pub(crate) shows_toes: bool,
}

pub enum Cut {
    Bead(Box<Section>),
    /// Plate and nothing on it.
    Gap,
    NoBaseline,
}

/// A straight line by least squares, fitted again without what stands out from it.
fn baseline(points: &[Vec2]) -> (Vec2, f32) {
    let (mut line, mut noise_mm) = (Vec2::new(median(points.iter().map(|point| point.y)), 0.0), 0.0);
    for _ in 0..3 {
        let off = |point: &Vec2| point.y - line.x - line.y * point.x;
        noise_mm = deviation(points.iter().map(off)).max(1e-3);
        let near = || points.iter().copied().filter(|point| off(point).abs() <= 3.0 * noise_mm);
        let mean = near().sum::<Vec2>() / near().count() as f32;
        let moments: Vec2 = near().map(|point| (point - mean) * (point.x - mean.x)).sum();
        let slope = moments.y / moments.x.max(1e-6);
        line = Vec2::new(mean.y - slope * mean.x, slope);
    }
    (line, noise_mm)
}

/// Takes the points in polar coordinates about `foot`, and drops those whose radius stands out among their neighbours'.
fn without_outliers(mut points: Vec<Vec2>, foot: Vec2, noise_mm: f32) -> Vec<Vec2> {
    const REACH: usize = 5;
    let bearing = |point: &Vec2| (*point - foot).x * (*point - foot).length_recip();
    points.sort_unstable_by(|a, b| bearing(a).total_cmp(&bearing(b)));
    let radii: Vec<f32> = points.iter().map(|point| point.distance(foot)).collect();
    let is_usual = |index: usize| {
        let first = index.saturating_sub(REACH).min(radii.len().saturating_sub(2 * REACH + 1));
        let mut near = [radii[index]; 2 * REACH + 1];
        near.iter_mut().zip(&radii[first..]).for_each(|(slot, radius)| *slot = *radius);
        near.sort_unstable_by(f32::total_cmp);
        (radii[index] - near[REACH]).abs() < 4.0 * noise_mm + 2.5 * (near[REACH + 3] - near[REACH - 3])
    };
    (0..points.len()).filter(|&index| is_usual(index)).map(|index| points[index]).collect()
}

fn thinned(points: Vec<Vec2>, most: usize) -> Vec<Vec2> {
    (0..most.min(points.len()))
        .map(|index| points[index * (points.len() - 1) / (most.min(points.len()) - 1).max(1)])
        .collect()
}

/// `slab_mm` is the cut's thickness, and `width_mm` the bead's usual width.
pub fn cut(field: &HeightField, at: Vec2, heading: Vec2, slab_mm: f32, width_mm: f32, along_mm: f32) -> Cut {
    let (grid, across) = (&field.grid, heading.perp());
    let local = |place: Vec2| Vec2::new((place - at).dot(across), (place - at).dot(heading));
    let is_on = |offset: f32| {
        grid.index_at(at + across * offset).is_some_and(|cell| field.is_deposit(cell) || field.heights[cell].is_nan())
    };
    let edge = |way: f32| {
        (0..)
            .map(|count| way * (0.3 * width_mm + count as f32 * grid.cell_mm / 2.0))
            .find(|offset| !is_on(*offset) || offset.abs() > width_mm)
            .unwrap_or(0.0)
    };
    let [left, right] = [-1.0, 1.0].map(|way| edge(way) + way * (grid.cell_mm + 0.04 * width_mm));
    let (mut middle, mut plate) = (Vec::new(), Vec::new());
    let reach_mm = (right - left) / 2.0 + BASELINE_MM;
    for cell in grid
        .around(at + across * (left + right) / 2.0, reach_mm + slab_mm)
        .filter(|&cell| local(grid.centre(cell)).y.abs() < slab_mm / 2.0 + 0.71 * grid.cell_mm)
    {
        for (place, z) in field
            .points_in(cell)
            .iter()
            .map(|point| (local(point.truncate()), point.z))
            .filter(|(place, _)| place.y.abs() <= slab_mm / 2.0)
        {
            if (left..right).contains(&place.x) {
                middle.push(Vec2::new(place.x, z));
            } else if (left - BASELINE_MM..right + BASELINE_MM).contains(&place.x)
                && field.heights[cell].abs() < 2.0 * field.step_mm
            {
                plate.push(Vec2::new(place.x, z));
            }
        }
    }
    if [-1.0, 1.0].iter().any(|side| plate.iter().filter(|point| point.x * side > 0.0).count() < 3) {
        return Cut::NoBaseline;
    }
    let (line, noise_mm) = baseline(&plate);
    middle.iter_mut().chain(&mut plate).for_each(|point| point.y -= line.x + line.y * point.x);
    let floor_mm = (4.0 * noise_mm).max(0.04 * quantile(middle.iter().map(|point| point.y), 0.9).min(5.0));
    plate.extend(middle.iter().filter(|point| point.y.abs() <= floor_mm));
    middle.retain(|point| point.y > floor_mm);
    let foot = Vec2::X * median(middle.iter().map(|point| point.x));
    let points = thinned(without_outliers(middle, foot, noise_mm), MAX_POINTS);
    let ([low, high], top_mm) =
        (range(points.iter().map(|point| point.x)), range(points.iter().map(|point| point.y))[1]);
    if points.len() < 8 || top_mm < 1.5 * field.step_mm || high - low < 0.2 {
        return Cut::Gap;
    }
    let start = Curve { profile: Profile::Arc, centre_mm: low.midpoint(high), width_mm: high - low, height_mm: top_mm };
    let rough = Profile::ALL.map(|profile| Curve { profile, ..start }.fitted(&points));
    let best = rough.into_iter().min_by(|a, b| a.rmse(&points).total_cmp(&b.rmse(&points))).unwrap_or(start);
    let scatter_mm = deviation(points.iter().map(|point| best.distance(*point))).max(noise_mm);
    let kept: Vec<Vec2> =
        points.iter().copied().filter(|point| best.distance(*point).abs() < 4.0 * scatter_mm).collect();
    let fits = rough
        .map(|curve| if kept.len() < points.len() { curve.fitted(&kept) } else { curve })
        .map(|curve| (curve, curve.rmse(&kept)));
    let sides = [(low, -1.0), (high, 1.0)].map(|(edge, side)| {
        let lowest =
            range(points.iter().filter(|point| (point.x - start.centre_mm) * side > 0.0).map(|point| point.y))[0];
        (lowest, range(plate.iter().map(|point| (point.x - edge) * side).filter(|gap| *gap > -0.25 * (high - low)))[0])
    });
    let sampling_mm = 0.8 * grid.cell_mm + 0.1;
    // From above, a bead that bulges hides its own toes.
    let seen_below = top_mm * if best.toe_angle() > 1.75 { 0.15 } else { 0.45 };
    let shows_toes = sides.iter().all(|&(lowest, gap)| lowest < seen_below && gap < sampling_mm);
    // An edge lies halfway from its last point to the plate's first, unless a shadow is between them.
    let beyond = sides
        .map(|(lowest, gap)| Vec2::new(1.0, lowest) * if gap < sampling_mm { gap.max(0.0) / 2.0 } else { 0.0 })
        .into_iter()
        .sum::<Vec2>();
    let [width, height, area] = outline(&points);
    let outline = [width + beyond.x, height, area + beyond.y];
    Cut::Bead(Box::new(Section {
        along_mm,
        ends: [left - BASELINE_MM, right + BASELINE_MM].map(|offset| at + across * offset),
        outline,
        points,
        plate: thinned(plate, MAX_POINTS / 4),
        fits,
        noise_mm,
        shows_toes,
    }))
}

/// The width, height and area of the points themselves. What they hide is taken to go straight down to the plate.
fn outline(points: &[Vec2]) -> [f32; 3] {
    let mut sorted = points.to_vec();
    sorted.sort_unstable_by(|a, b| a.x.total_cmp(&b.x));
    let height_mm = range(points.windows(5).map(|near| median(near.iter().map(|point| point.y))))[1];
    [
        sorted[sorted.len() - 1].x - sorted[0].x,
        height_mm,
        sorted.array_windows().map(|&[left, right]| (right.x - left.x) * left.y.midpoint(right.y)).sum(),
    ]
}
