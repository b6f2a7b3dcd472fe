//! The points binned on the plate, as heights above its warped surface.

use glam::{IVec2, Mat3, Vec2, Vec3};
use rayon::prelude::*;

use crate::plane::{BAND_MM, Plane};
use crate::warp::Warp;
use crate::{median, quantile};

const FINEST_CELL_MM: f32 = 0.3;
const MAX_CELLS: f32 = 4e6;
/// The least threshold between plate and deposit. No bead is lower than twice this.
const LEAST_STEP_MM: f32 = 0.2;
const LEVEL_REACH_MM: f32 = 0.6;

/// Square cells, row by row.
#[derive(Debug, Clone, Copy)]
pub struct Grid {
    low: Vec2,
    pub cell_mm: f32,
    size: IVec2,
}

impl Grid {
    fn over([low, high]: [Vec2; 2], cell_mm: f32) -> Self {
        Self { low, cell_mm, size: ((high - low) / cell_mm).as_ivec2() + 1 }
    }

    pub fn len(&self) -> usize {
        self.size.element_product() as usize
    }

    fn index(&self, cell: IVec2) -> Option<usize> {
        (cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all()).then(|| (cell.y * self.size.x + cell.x) as usize)
    }

    fn cell_at(&self, at: Vec2) -> IVec2 {
        ((at - self.low) / self.cell_mm).floor().as_ivec2()
    }

    pub fn index_at(&self, at: Vec2) -> Option<usize> {
        self.index(self.cell_at(at))
    }

    fn cell(&self, index: usize) -> IVec2 {
        IVec2::new(index as i32 % self.size.x, index as i32 / self.size.x)
    }

    pub fn centre(&self, index: usize) -> Vec2 {
        self.low + (self.cell(index).as_vec2() + 0.5) * self.cell_mm
    }

    /// The cells whose middles may lie within `reach_mm` of a point.
    pub fn around(&self, at: Vec2, reach_mm: f32) -> impl Iterator<Item = usize> + Clone + use<> {
        let (grid, first, last) =
            (*self, self.cell_at(at - reach_mm).max(IVec2::ZERO), self.cell_at(at + reach_mm).min(self.size - 1));
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| (y * grid.size.x + x) as usize))
    }

    pub fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        self.around(self.centre(index), self.cell_mm).filter(move |&other| other != index)
    }
}

pub struct HeightField {
    pub grid: Grid,
    plane: Plane,
    warp: Warp,
    /// Cell by cell, with z above the plate.
    points: Vec<Vec3>,
    starts: Vec<u32>,
    /// Each cell's median, or NaN where it has no points or only strays.
    pub heights: Vec<f32>,
    /// Higher than this is deposit.
    pub step_mm: f32,
}

/// Heights above the plate, for a picture.
#[derive(Debug, Clone)]
pub struct HeightMap {
    /// Where each column lies, along the plate's long side.
    pub x_mm: Vec<f32>,
    /// Where each row lies, across the plate.
    pub y_mm: Vec<f32>,
    /// A row for each Y, with NaN where the scanner saw nothing.
    pub heights_mm: Vec<Vec<f32>>,
}

/// The finest grid that the points fill without gaps, as those between a scanner's profiles.
fn fitting_grid(points: &[Vec3], bounds: [Vec2; 2]) -> Grid {
    let filled = |cell_mm: f32| {
        let grid = Grid::over(bounds, cell_mm);
        let mut counts = vec![0u8; grid.len()];
        points
            .iter()
            .filter_map(|point| grid.index_at(point.truncate()))
            .for_each(|cell| counts[cell] = counts[cell].saturating_add(1));
        counts.iter().filter(|count| **count >= 2).count() as f32 * cell_mm * cell_mm
    };
    let mut cell_mm = FINEST_CELL_MM.max(((bounds[1] - bounds[0]).element_product() / MAX_CELLS).sqrt());
    let mut area = filled(cell_mm);
    while cell_mm < 0.1 * (bounds[1] - bounds[0]).min_element() {
        let coarser = filled(1.4 * cell_mm);
        if area > 0.9 * coarser {
            break;
        }
        (cell_mm, area) = (1.4 * cell_mm, coarser);
    }
    Grid::over(bounds, cell_mm)
}

impl HeightField {
    pub fn new(mut points: Vec<Vec3>, mut plane: Plane) -> Result<Self, String> {
        points.par_iter_mut().for_each(|point| *point = plane.local(*point));
        // A warped plate leaves its plane more and more.
        let is_near = |point: &&Vec3| point.z.abs() < 5.0 * BAND_MM + 0.06 * point.truncate().length();
        let near = || points.iter().step_by(points.len().div_ceil(20_000)).filter(is_near);
        let [low, high] = [0.002, 0.998]
            .map(|share| Vec2::from_array([0, 1].map(|axis| quantile(near().map(|point| point[axis]), share))));
        if !(high - low).cmpgt(Vec2::ONE).all() {
            return Err("the plate is too narrow to measure beads on".to_owned());
        }
        let grid = fitting_grid(&points, [low - 0.03 * (high - low), high + 0.03 * (high - low)]);
        let (mut points, starts) = binned(points, &grid);
        let cell = |index: usize| &points[starts[index] as usize..starts[index + 1] as usize];
        let medians: Vec<f32> =
            (0..grid.len()).into_par_iter().map(|index| median(cell(index).iter().map(|point| point.z))).collect();
        // A stray has no neighbours at about its own height, however steep the surface.
        let is_supported = |index: usize| {
            grid.neighbours(index)
                .filter(|&other| (medians[other] - medians[index]).abs() < 0.3 + grid.cell_mm)
                .nth(1)
                .is_some()
        };
        let mut heights: Vec<f32> = (0..grid.len())
            .into_par_iter()
            .map(|index| if is_supported(index) { medians[index] } else { f32::NAN })
            .collect();
        let known = (0..grid.len()).filter(|&index| !heights[index].is_nan());
        let cells: Vec<Vec3> = known
            .clone()
            .step_by(known.count() / 4000 + 1)
            .map(|index| grid.centre(index).extend(heights[index]))
            .collect();
        let mut warp = Warp::flat([low, high]);
        // A bead's flanks cross the plane too, and would lead the surface up them.
        let is_level = |cell: &Vec3| {
            let around = grid
                .around(cell.truncate(), LEVEL_REACH_MM.max(grid.cell_mm))
                .map(|other| (heights[other] - cell.z).abs());
            quantile(around.filter(|off| !off.is_nan()), 0.8) < 0.25 * LEVEL_REACH_MM.max(grid.cell_mm)
        };
        let level: Vec<Vec3> = cells.iter().copied().filter(is_level).collect();
        let step_mm = (4.0 * warp.fit(if 10 * level.len() > cells.len() { &level } else { &cells })).max(LEAST_STEP_MM);
        // Up is where the most stands out. Reflections lie deep, but there are few of them.
        let standing: f32 = cells
            .iter()
            .map(|cell| cell.z - warp.at(cell.truncate()))
            .filter(|height| height.abs() > 2.0 * step_mm)
            .map(|height| height.clamp(-2.0, 2.0))
            .sum();
        let sign = 1f32.copysign(standing);
        let sunk = level.iter().filter(|cell| sign * (cell.z - warp.at(cell.truncate())) < -2.0 * step_mm).count();
        if 5 * sunk > level.len() {
            return Err(
                "no smooth plate fits the cloud, so no bead is measured; cut away clamps and the table with `crop_mm=`"
                    .to_owned(),
            );
        }
        for (index, height) in heights.iter_mut().enumerate().filter(|(index, _)| starts[*index] < starts[index + 1]) {
            let plate = warp.at(grid.centre(index));
            *height = sign * (*height - plate);
            points[starts[index] as usize..starts[index + 1] as usize]
                .iter_mut()
                .for_each(|point| point.z = sign * (point.z - plate));
        }
        warp.scale(f64::from(sign));
        plane.axes = Mat3 { z_axis: sign * plane.axes.z_axis, ..plane.axes };
        Ok(Self { grid, plane, warp, points, starts, heights, step_mm })
    }

    pub fn points_in(&self, cell: usize) -> &[Vec3] {
        &self.points[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }

    pub fn is_deposit(&self, cell: usize) -> bool {
        self.heights[cell] > self.step_mm
    }

    /// A place on the plate, in the cloud's coordinates.
    pub fn in_cloud(&self, at: Vec2) -> [f64; 3] {
        (self.plane.origin + self.plane.axes * at.extend(self.warp.at(at))).as_dvec3().to_array()
    }

    pub fn height_map(&self) -> HeightMap {
        const MOST_CELLS: f32 = 30_000.0;
        let stride = (self.grid.len() as f32 / MOST_CELLS).sqrt().ceil() as usize;
        let along = |axis: usize| (0..self.grid.size[axis]).step_by(stride);
        let centres = |axis: usize| {
            along(axis).map(|cell| self.grid.low[axis] + (cell as f32 + 0.5) * self.grid.cell_mm).collect()
        };
        let row = |y: i32| {
            along(0).map(|x| (self.heights[(y * self.grid.size.x + x) as usize] * 100.0).round() / 100.0).collect()
        };
        HeightMap { x_mm: centres(0), y_mm: centres(1), heights_mm: along(1).map(row).collect() }
    }
}

/// The points in the order of their cells, and where each cell's start.
fn binned(points: Vec<Vec3>, grid: &Grid) -> (Vec<Vec3>, Vec<u32>) {
    let placed = || points.iter().filter_map(|point| Some((grid.index_at(point.truncate())?, *point)));
    let mut starts = vec![0u32; grid.len() + 2];
    placed().for_each(|(cell, _)| starts[cell + 2] += 1);
    (1..starts.len()).for_each(|cell| starts[cell] += starts[cell - 1]);
    let mut sorted = vec![Vec3::ZERO; starts[grid.len() + 1] as usize];
    for (cell, point) in placed() {
        sorted[starts[cell + 1] as usize] = point;
        starts[cell + 1] += 1;
    }
    (sorted, starts)
}
