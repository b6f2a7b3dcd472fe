//! The planes that divide the part into bricks: close across the beads, and further apart away from them.

use std::ops::Range;

use glam::{DVec3, IVec3};
use interpass_thermal::Job;
use interpass_toolpath::{Move, Weld};
use rustc_hash::FxHashSet;

use crate::problem::Error;
use crate::tuning::{
    ASPECT, BRICK_LIMIT, GRADING, KEPT_BRICKS, LAYERS_PER_GROWTH, LONGEST_THICKNESSES, MOST_ASPECT, MOST_OF_WALL,
    MOST_SCALE, TOP_ROW, Tuning, allowed,
};

/// The wanted size is kept at so many places along each axis.
const BINS: usize = 4096;
/// A plane moves by up to this share of a brick, to lie in a face.
const SNAP: f64 = 0.35;

#[derive(Debug, Clone)]
pub struct Grid {
    /// Along X, Y and Z, in rising order.
    pub planes: [Vec<f64>; 3],
    /// How wide a brick is across a usual bead, in its widths.
    pub brick_widths: f64,
}

/// A bead's, or where it adds no metal, that of the track which the arc melts.
pub fn width_mm(job: &Job, weld: Weld) -> f64 {
    if weld.adds_metal() { weld.width_mm } else { 1.5 * job.source.half_width_mm }
}

/// The box round the metal that a move lays between two of its points.
pub fn bead_box(step: &Move, [from, to]: [DVec3; 2], width_mm: f64, height_mm: f64) -> [DVec3; 2] {
    let axis = step.torch_axis.as_dvec3();
    let (rim, down) = ((1.0 - axis * axis).max(DVec3::ZERO).map(f64::sqrt) * width_mm / 2.0, axis * -height_mm);
    [from.min(to) - rim + down.min(DVec3::ZERO), from.max(to) + rim + down.max(DVec3::ZERO)]
}

/// A move in even pieces that are no longer than this.
pub fn pieces(step: &Move, longest_mm: f64) -> impl Iterator<Item = [DVec3; 2]> {
    let count = (step.length_mm() / longest_mm).ceil().max(1.0);
    (0..count as u32).map(move |piece| [piece, piece + 1].map(|end| step.from.lerp(step.to, f64::from(end) / count)))
}

/// A stretch of one axis, and the shortest way through a substrate along that axis there.
type Wall = ([f64; 2], f64);

fn walls(job: &Job, axis: usize) -> Vec<Wall> {
    let Some(body) = &job.substrate else { return Vec::new() };
    let mut sizes = Sizes::new([job.plate.min_mm[axis], job.plate.max_mm[axis]], f64::MAX);
    // Near a sharp edge a ray finds next to no metal.
    let least_mm = body.volume_mm3() / body.area_mm2();
    for [a, b, c] in body.triangles().iter().map(|&triangle| body.corners(triangle)) {
        let Some(normal) = (b - a).cross(c - a).try_normalize() else { continue };
        let Some(far) = body.cast((a + b + c) / 3.0 - least_mm * 0.01 * normal, -normal, f64::MAX) else { continue };
        sizes.limit([a.min(b).min(c)[axis], a.max(b).max(c)[axis]], far.distance_mm.max(least_mm) / normal[axis].abs());
    }
    let start_mm = |bin: usize| sizes.low_mm + bin as f64 * sizes.bin_mm;
    sizes
        .sizes_mm
        .iter()
        .enumerate()
        .map(|(bin, &through_mm)| ([start_mm(bin), start_mm(bin + 1)], through_mm))
        .collect()
}

impl Grid {
    pub fn new(job: &Job, tuning: &Tuning) -> Result<Self, Error> {
        let walls = [0, 1, 2].map(|axis| walls(job, axis));
        let scaled = |scale: f64| {
            let grid = Self::scaled(job, &walls, tuning, scale);
            (grid.bricks(job), grid)
        };
        let ((mut bricks, mut grid), mut scale) = (scaled(1.0), 1.0);
        // A thin substrate needs many bricks however large the others are.
        let most = allowed(tuning.usual_bricks, KEPT_BRICKS * bricks as f64).max(2 * scaled(MOST_SCALE).0);
        while bricks > most && scale < MOST_SCALE {
            scale *= 1.1;
            (bricks, grid) = scaled(scale);
        }
        match bricks.max(grid.counts().as_i64vec3().element_product() as usize / 400) {
            bricks if bricks > BRICK_LIMIT => Err(Error::TooLarge(bricks)),
            _ => Ok(grid),
        }
    }

    /// With bricks that are `scale` times as wide as the accuracy asks for. Along straight beads they grow faster, and
    /// the plate's top row more slowly, as stress changes most there.
    fn scaled(job: &Job, walls: &[Vec<Wall>; 3], tuning: &Tuning, scale: f64) -> Self {
        let typical = |of: &dyn Fn(Weld) -> f64| job.path.quantile(0.5, |_, weld| Some(of(weld))).unwrap_or(1.0);
        let finest_mm = typical(&|weld| width_mm(job, weld)) / tuning.bricks_across;
        let (across_mm, aspect) = (scale * finest_mm, (ASPECT * scale.powi(2)).min(MOST_ASPECT));
        let (layer_mm, plate) = (typical(&|weld| weld.height_mm), job.plate);
        let boxes = job.path.welds().map(|(step, weld)| {
            (step, bead_box(step, [step.from, step.to], width_mm(job, weld), weld.height_mm), weld.adds_metal())
        });
        let join = |[low, high]: [DVec3; 2], [from, to]: [DVec3; 2]| [low.min(from), high.max(to)];
        let laid = boxes.clone().filter(|own| own.2).map(|own| own.1).reduce(join);
        let [low, high] = laid.into_iter().fold([plate.min_mm, plate.max_mm], join);
        // A substrate may be cut anywhere, so its bricks stay about as small as it is thick.
        let longest_mm = match &job.substrate {
            Some(body) => (2.0 * body.volume_mm3() / body.area_mm2()).max(ASPECT * finest_mm),
            None => (LONGEST_THICKNESSES * plate.size_mm().z).max(2.0 * ASPECT * finest_mm),
        };
        let planes = std::array::from_fn(|axis| {
            let mut sizes = Sizes::new([low[axis], high[axis]], scale * longest_mm);
            for (step, [from, to], _) in boxes.clone() {
                let along = (step.to - step.from).normalize_or_zero()[axis];
                let is_upright = axis == 2 && step.torch_axis.z > 0.99 && layer_mm > 0.0;
                let size_mm = match is_upright {
                    true => {
                        let most = 1.0 + ((from.z - plate.max_mm.z) / (LAYERS_PER_GROWTH * layer_mm) + 0.1).floor();
                        layer_mm * (across_mm / layer_mm - 0.1).round().min(most).max(1.0)
                    }
                    false => across_mm / (1.0 - along * along).max(aspect.powi(-2)).sqrt(),
                };
                sizes.limit([from[axis], to[axis]], size_mm);
            }
            let ends = [plate.min_mm[axis], plate.max_mm[axis]];
            sizes.limit(ends, plate.size_mm()[axis] / (tuning.plate_rows / scale).max(tuning.plate_rows - 1.0));
            if axis == 2 && job.substrate.is_none() {
                sizes.limit([ends[1]; 2], TOP_ROW * finest_mm * scale.powf(0.25));
            }
            let share = (scale / tuning.plate_rows).min(MOST_OF_WALL);
            walls[axis].iter().for_each(|&(ends_mm, through_mm)| sizes.limit(ends_mm, share * through_mm));
            let faces = laid
                .into_iter()
                .flatten()
                .chain(job.clamps.iter().flat_map(|own| [own.block.min_mm, own.block.max_mm]));
            let tops = job.path.layer_tops_mm().filter(|_| axis == 2).collect();
            sizes.planes(ends, faces.map(|corner| corner[axis]), tops)
        });
        Self { planes, brick_widths: scale / tuning.bricks_across }
    }

    /// About how many hold metal.
    fn bricks(&self, job: &Job) -> usize {
        let mut laid = FxHashSet::default();
        for (step, weld) in job.path.welds().filter(|(_, weld)| weld.adds_metal()) {
            let axis = step.torch_axis.as_dvec3();
            let side = axis.cross(step.to - step.from).normalize_or_zero() * 0.4 * weld.width_mm;
            for [from, to] in pieces(step, weld.width_mm / 3.0) {
                let middle = from.midpoint(to) - axis * weld.height_mm / 2.0;
                laid.extend([middle - side, middle, middle + side].map(|at| self.cell_at(at)));
            }
        }
        let in_box = (self.cell_at(job.plate.max_mm - 1e-3) - self.cell_at(job.plate.min_mm + 1e-3) + 1).as_i64vec3();
        // A curved sheet reaches into about twice its volume of bricks.
        let share = (2.0 * job.plate_body().volume_mm3() / job.plate.size_mm().element_product()).min(1.0);
        laid.len() + (share * in_box.element_product() as f64) as usize
    }

    /// Of cells, along each axis.
    pub fn counts(&self) -> IVec3 {
        IVec3::from_array(self.planes.each_ref().map(|planes| planes.len() as i32 - 1))
    }

    /// The nearest, for a point outside.
    pub fn cell_at(&self, point: DVec3) -> IVec3 {
        let index = |axis: usize| self.planes[axis].partition_point(|plane| *plane <= point[axis]) as i32 - 1;
        IVec3::from_array([0, 1, 2].map(index)).clamp(IVec3::ZERO, self.counts() - 1)
    }

    /// Every cell that a box reaches into.
    pub fn cells_in(&self, [low, high]: [DVec3; 2]) -> impl Iterator<Item = IVec3> + use<> {
        let (first, last) = (self.cell_at(low + 1e-4), self.cell_at(high - 1e-4));
        (first.z..=last.z).flat_map(move |z| {
            (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec3::new(x, y, z)))
        })
    }

    /// Where three planes meet.
    pub fn corner(&self, at: IVec3) -> DVec3 {
        DVec3::from_array([0, 1, 2].map(|axis| self.planes[axis][at[axis] as usize]))
    }
}

/// The wanted size of a brick, along one axis.
struct Sizes {
    low_mm: f64,
    bin_mm: f64,
    sizes_mm: Vec<f64>,
}

impl Sizes {
    fn new([low_mm, high_mm]: [f64; 2], longest_mm: f64) -> Self {
        Self { low_mm, bin_mm: (high_mm - low_mm) / BINS as f64, sizes_mm: vec![longest_mm; BINS] }
    }

    fn bins(&self, ends_mm: [f64; 2]) -> Range<usize> {
        let [first, end] = ends_mm.map(|mm| ((mm - self.low_mm) / self.bin_mm).round() as usize);
        let first = first.min(BINS - 1);
        first..end.clamp(first + 1, BINS)
    }

    fn limit(&mut self, ends_mm: [f64; 2], size_mm: f64) {
        let bins = self.bins(ends_mm);
        self.sizes_mm[bins].iter_mut().for_each(|own| *own = own.min(size_mm));
    }

    /// The `plate`'s ends are always among them, and `faces` unless another is near. They keep to `tops` where they can.
    fn planes(mut self, plate: [f64; 2], faces: impl Iterator<Item = f64>, mut tops: Vec<f64>) -> Vec<f64> {
        for (before, next) in (1..BINS).map(|bin| (bin - 1, bin)).chain((1..BINS).rev().map(|bin| (bin, bin - 1))) {
            self.sizes_mm[next] = self.sizes_mm[next].min(self.sizes_mm[before] + GRADING * self.bin_mm);
        }
        let (ends, size_at) =
            ([self.low_mm, self.low_mm + BINS as f64 * self.bin_mm], |mm| self.sizes_mm[self.bins([mm; 2]).start]);
        let mut fixed = plate.to_vec();
        for (face, apart) in ends.map(|end| (end, 0.02)).into_iter().chain(faces.map(|face| (face, 0.6))) {
            if (ends[0]..=ends[1]).contains(&face) && fixed.iter().all(|own| (own - face).abs() > apart * size_at(face))
            {
                fixed.push(face);
            }
        }
        fixed.sort_by(f64::total_cmp);
        tops.sort_by(f64::total_cmp);
        let mut planes = vec![fixed[0]];
        for &[from, to] in fixed.array_windows() {
            let bins = self.bins([from, to]);
            let mut bricks = 0.0;
            let mut count_on = |size_mm: &f64| {
                bricks += (to - from) / bins.len() as f64 / size_mm;
                bricks
            };
            let so_far: Vec<f64> = self.sizes_mm[bins.clone()].iter().map(&mut count_on).collect();
            let count = (bricks - 0.3).ceil().max(1.0);
            for plane in 1..count as u32 {
                let bin = so_far.partition_point(|own| *own < bricks * f64::from(plane) / count);
                let mm = from + (to - from) * (bin as f64 + 0.5) / bins.len() as f64;
                let next = tops.partition_point(|top| *top < mm);
                let near = tops[next.saturating_sub(1)..tops.len().min(next + 1)].iter().copied();
                let nearest = near.min_by(|a, b| (a - mm).abs().total_cmp(&(b - mm).abs()));
                planes.push(nearest.filter(|top| (top - mm).abs() < SNAP * size_at(mm) * bricks / count).unwrap_or(mm));
            }
            planes.push(to);
        }
        planes.dedup();
        planes
    }
}
