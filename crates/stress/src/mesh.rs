//! The bricks that hold metal, and their nodes.
//!
//! A brick has a point in each of its eight octants, which stands for the metal there. So curved walls keep their
//! volume, and a brick can be laid in parts.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{DVec3, IVec3, Vec3};
use interpass_thermal::{Job, arrival_s};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::grid::{Grid, bead_box, pieces};
use crate::tuning::LEAST_FILL;

/// Points and nodes are numbered x + 2y + 4z.
pub const POINTS: usize = 8;
pub const NONE: u32 = u32::MAX;
/// The time at which the plate's metal came, and air's.
pub const ALWAYS: f32 = f32::MIN;
const NEVER: f32 = f32::MAX;
/// Of an octant. They are a rank-1 lattice, so no two share an X, a Y or a Z.
const SAMPLES: usize = 16;
const LATTICE: [usize; 3] = [7, 3, 1];

#[derive(Debug, Clone)]
pub struct Brick {
    pub cell: IVec3,
    pub size_mm: Vec3,
    pub nodes: [u32; POINTS],
    /// The share of each octant that is metal in the end.
    pub fill: [f32; POINTS],
    /// When a good part of that has come.
    pub laid_s: [f32; POINTS],
    /// The torch's, as the first of it is laid.
    pub axis: Vec3,
}

#[derive(Debug, Clone)]
pub struct Mesh {
    pub grid: Grid,
    /// In the order in which they get metal, so those that exist at a time are the first so many. So are their nodes.
    pub bricks: Vec<Brick>,
    /// Each is where three of the grid's planes meet.
    pub nodes: Vec<IVec3>,
    /// By cell.
    index: Vec<u32>,
}

/// From a brick's first node to another.
pub fn offset(point: usize) -> IVec3 {
    IVec3::new(point as i32 & 1, point as i32 >> 1 & 1, point as i32 >> 2)
}

impl Brick {
    pub fn first_s(&self) -> f32 {
        self.laid_s.into_iter().fold(NEVER, f32::min)
    }

    pub fn octant_mm3(&self) -> f32 {
        self.size_mm.element_product() / POINTS as f32
    }

    /// Of the metal that it has in the end.
    pub fn volume_mm3(&self) -> f32 {
        self.octant_mm3() * self.fill.iter().sum::<f32>()
    }

    pub fn has_plate(&self) -> bool {
        self.laid_s.contains(&ALWAYS)
    }

    /// `moves` are the indices of those that may lay metal in it, in order.
    fn sampled(job: &Job, grid: &Grid, cell: IVec3, moves: &[u32]) -> Self {
        let (corner, size) = (grid.corner(cell), grid.corner(cell + 1) - grid.corner(cell));
        let steps = moves.iter().map(|&index| &job.path.moves()[index as usize]);
        let axis = steps.clone().next().map_or(Vec3::Z, |step| step.torch_axis);
        let (fill, laid_s) = ([0.0; POINTS], [NEVER; POINTS]);
        let mut brick = Self { cell, size_mm: size.as_vec3(), nodes: [NONE; POINTS], fill, laid_s, axis };
        let plate_at =
            |at: DVec3| job.plate.contains(at) && job.substrate.as_ref().is_none_or(|body| body.contains(at));
        let is_cut = |at| job.substrate.as_ref().is_some_and(|body| body.nearest(at).distance_mm < size.length() / 4.0);
        for point in 0..POINTS {
            let middle = corner + (offset(point).as_dvec3() + 0.5) * size / 2.0;
            let whole = (!is_cut(middle)).then(|| plate_at(middle));
            let time_s = |sample: usize| {
                let share =
                    DVec3::from_array(LATTICE.map(|own| ((sample * own % SAMPLES) as f64 + 0.5) / SAMPLES as f64));
                let at = middle + (share - 0.5) * size / 2.0;
                let laid = || steps.clone().find_map(|step| arrival_s(step, step.weld?, at));
                if whole.unwrap_or_else(|| plate_at(at)) { ALWAYS } else { laid().map_or(NEVER, |own| own as f32) }
            };
            let mut times_s: [f32; SAMPLES] = std::array::from_fn(time_s);
            times_s.sort_by(f32::total_cmp);
            let count = times_s.partition_point(|own| *own < NEVER);
            (brick.fill[point], brick.laid_s[point]) = (count as f32 / SAMPLES as f32, times_s[count * 2 / 5]);
        }
        brick
    }
}

impl Mesh {
    pub fn new(job: &Job, grid: Grid) -> Self {
        let plate = grid.cells_in([job.plate.min_mm, job.plate.max_mm]);
        let mut moves: FxHashMap<IVec3, Vec<u32>> = plate.map(|cell| (cell, Vec::new())).collect();
        for (index, step) in (0..).zip(job.path.moves()) {
            let Some(weld) = step.weld.filter(|weld| weld.adds_metal()) else { continue };
            let boxes = pieces(step, weld.width_mm).map(|ends| bead_box(step, ends, weld.width_mm, weld.height_mm));
            for cell in boxes.flat_map(|own| grid.cells_in(own)) {
                let own = moves.entry(cell).or_default();
                own.extend((own.last() != Some(&index)).then_some(index));
            }
        }
        let mut bricks: Vec<Brick> =
            moves.par_iter().map(|(cell, moves)| Brick::sampled(job, &grid, *cell, moves)).collect();
        bricks.retain(|brick| brick.fill.iter().sum::<f32>() >= LEAST_FILL * POINTS as f32);
        let mut mesh = Self { grid, bricks, nodes: Vec::new(), index: Vec::new() };
        mesh.list();
        mesh.attach();
        let order = |brick: &Brick| brick.cell.to_array();
        mesh.bricks.sort_by(|a, b| a.first_s().total_cmp(&b.first_s()).then(order(a).cmp(&order(b))));
        mesh.list();
        let mut numbers = FxHashMap::default();
        for brick in &mut mesh.bricks {
            brick.nodes = std::array::from_fn(|point| {
                *numbers.entry(brick.cell + offset(point)).or_insert_with_key(|at| {
                    mesh.nodes.push(*at);
                    mesh.nodes.len() as u32 - 1
                })
            });
        }
        mesh
    }

    fn slot(&self, cell: IVec3) -> usize {
        let counts = self.grid.counts();
        (cell.x + counts.x * (cell.y + counts.y * cell.z)) as usize
    }

    fn list(&mut self) {
        self.index = vec![NONE; self.grid.counts().element_product() as usize];
        for number in 0..self.bricks.len() {
            let slot = self.slot(self.bricks[number].cell);
            self.index[slot] = number as u32;
        }
    }

    /// A brick that the plate does not reach through faces could turn freely. So one that is laid over air comes only
    /// when it is reached, or never.
    fn attach(&mut self) {
        // Times of 0 or more sort as their bits do.
        let entry = |brick: usize, time_s: f32| Reverse((time_s.max(0.0).to_bits(), brick));
        let mut is_held: Vec<bool> = self.bricks.iter().map(Brick::has_plate).collect();
        let mut due: BinaryHeap<_> =
            (0..is_held.len()).filter(|&own| is_held[own]).map(|own| entry(own, 0.0)).collect();
        while let Some(Reverse((reached, brick))) = due.pop() {
            for step in IVec3::AXES.into_iter().flat_map(|step| [step, -step]) {
                let Some(other) = self.brick_at(self.bricks[brick].cell + step) else { continue };
                if !std::mem::replace(&mut is_held[other], true) {
                    let own = &mut self.bricks[other];
                    own.laid_s = own.laid_s.map(|own_s| own_s.max(f32::from_bits(reached)));
                    due.push(entry(other, own.first_s()));
                }
            }
        }
        let mut is_held = is_held.into_iter();
        self.bricks.retain(|_| is_held.next() == Some(true));
    }

    #[inline]
    pub fn brick_at(&self, cell: IVec3) -> Option<usize> {
        let is_inside = cell.cmpge(IVec3::ZERO).all() && cell.cmplt(self.grid.counts()).all();
        is_inside.then(|| self.index[self.slot(cell)]).filter(|index| *index != NONE).map(|index| index as usize)
    }

    pub fn node_mm(&self, node: u32) -> DVec3 {
        self.grid.corner(self.nodes[node as usize])
    }

    /// The point of an octant, as Gauss places it.
    pub fn point_mm(&self, brick: &Brick, point: usize) -> DVec3 {
        let share = (offset(point).as_dvec3() - 0.5) / 3f64.sqrt() + 0.5;
        self.grid.corner(brick.cell) + share * brick.size_mm.as_dvec3()
    }
}
