//! The part, the plate and what holds it, as lumps of about two beads' width that trade heat through their contacts.

use std::ops::Range;

use glam::{DVec3, IVec3, Vec3, Vec3A};
use interpass_thermal::{Block, Job, Strap};
use rustc_hash::FxHashMap;

use super::pieces::{Addition, Beside};

/// Away from the beads, each row of lumps is this much larger than the last.
const GROWTH: f32 = 1.25;
const DOWNWARD_GROWTH: f32 = 1.6;
/// The table's lumps, in those of the plate.
const TABLE_LUMPS: f32 = 3.0;

/// What a lump is a part of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Body {
    Deposit,
    Plate,
    /// The table, and the clamps.
    Fixture,
}

#[derive(Debug, Clone)]
pub struct Lump {
    pub body: Body,
    pub volume_mm3: f32,
    /// For a lump that has no metal yet, that of its first piece.
    pub centroid: Vec3A,
    /// Its edges over those of the smallest lumps.
    pub coarseness: Vec3A,
    pub exposed_mm2: f32,
    /// To ambient, through the underside or to cooling water.
    pub sink_w_k: f32,
}

/// Two lumps of metal that are one piece.
#[derive(Debug, Clone, Copy)]
pub struct Link {
    pub ends: [u32; 2],
    /// The face that they share, along its normal from the first to the second.
    pub face_mm2: Vec3A,
}

/// A box that is cut into lumps by planes.
struct Grid {
    first: usize,
    planes: [Vec<f32>; 3],
}

/// Planes about `size` apart over `fine`, and ever further apart out to the ends of `whole`.
fn planes(whole: [f32; 2], fine: [f32; 2], size: f32, growth: f32) -> Vec<f32> {
    let outwards = |from: f32, to: f32| {
        let sizes = std::iter::successors(Some(size), |size| Some(size * growth));
        let mut reached = 0.0;
        let mut reaches: Vec<f32> = Vec::new();
        for size in sizes.take_while(|_| from != to) {
            if !reaches.is_empty() && reached + size / 2.0 > (to - from).abs() {
                break;
            }
            reached += size;
            reaches.push(reached);
        }
        reaches.into_iter().map(move |reach| from + (to - from) * reach / reached)
    };
    // A margin too narrow for a lump is shared among the others.
    let snapped = |at: f32, end: f32| if (at - end).abs() < size / 2.0 { end } else { at.clamp(whole[0], whole[1]) };
    let [low, high] = if fine[0] < fine[1] { [0, 1].map(|end| snapped(fine[end], whole[end])) } else { fine };
    let count = if low < high { ((high - low) / size).round().max(1.0) } else { 0.0 };
    let even = (0..=count as u32).map(|step| low + (high - low) * step as f32 / count.max(1.0));
    outwards(low, whole[0]).rev().chain(even).chain(outwards(high, whole[1])).collect()
}

impl Grid {
    fn counts(&self) -> [usize; 3] {
        self.planes.each_ref().map(|planes| planes.len() - 1)
    }

    fn index(&self, [x, y, z]: [usize; 3]) -> usize {
        let [across, deep, _] = self.counts();
        self.first + x + across * (y + deep * z)
    }

    /// The lump that holds a place, or else the nearest.
    fn lump_at(&self, at: Vec3A) -> usize {
        let inner = |axis: usize| &self.planes[axis][1..self.planes[axis].len() - 1];
        self.index([0, 1, 2].map(|axis| inner(axis).partition_point(|plane| *plane < at[axis])))
    }

    fn lowest(&self) -> Range<usize> {
        self.first..self.index([0, 0, 1])
    }
}

/// All lumps, with the deposit's still empty.
#[derive(Default)]
pub struct Lumps {
    pub all: Vec<Lump>,
    pub links: Vec<Link>,
    /// Lumps that only touch, with the W/K between them.
    pub joints: Vec<([u32; 2], f32)>,
    /// The lump of each piece.
    pub of_pieces: Vec<u32>,
    /// For each face that a piece covers, in order: the lump that it belongs to, and its link unless that is the piece's.
    pub of_covers: Vec<(u32, Option<u32>)>,
}

impl Lumps {
    /// `size_mm` is that of the smallest lumps. `fixture_j_mm3k` is the heat capacity that the fixture's lumps are given.
    pub fn new(job: &Job, origin: DVec3, additions: &[Addition], size_mm: Vec3A, fixture_j_mm3k: f32) -> Self {
        let mut lumps = Self::default();
        let corners = |block: &Block| [block.min_mm, block.max_mm].map(|at| (at - origin).as_vec3a());
        let beads =
            job.path.weld_bounds().map_or([Vec3A::ZERO; 2], |[min_mm, max_mm]| corners(&Block { min_mm, max_mm }));
        let plate = lumps.add_box(Body::Plate, corners(&job.plate), beads, size_mm, size_mm);
        let table = job.table.as_ref().map(|table| {
            let grid = lumps.add_box(
                Body::Fixture,
                corners(&table.block),
                corners(&job.plate),
                TABLE_LUMPS * size_mm,
                size_mm,
            );
            let water_w_mm3k = (1e-6 * table.water_w_m2k / table.block.size_mm().z) as f32;
            lumps.all[grid.first..].iter_mut().for_each(|lump| lump.sink_w_k = water_w_mm3k * lump.volume_mm3);
            grid
        });
        // The mean of a lump that loses heat through one face lies a third of the way in.
        let depth_mm2k_w = |depth_mm: f32, material: &interpass_materials::Material| {
            depth_mm / 3e-3 / material.conductivity_w_mk.at(100.0) as f32
        };
        let lowest_mm = plate.planes[2][1] - plate.planes[2][0];
        let into_table = job.table.as_ref().zip(table.as_ref()).map_or(0.0, |(table, grid)| {
            depth_mm2k_w(grid.planes[2][grid.counts()[2]] - grid.planes[2][grid.counts()[2] - 1], &table.material)
        });
        let under_mm2k_w = 1e6 / job.underside_w_m2k() as f32
            + depth_mm2k_w(lowest_mm, job.plate_material.as_ref().unwrap_or(&job.material))
            + into_table;
        for index in plate.lowest() {
            let lump = &mut lumps.all[index];
            let area_mm2 = lump.volume_mm3 / lowest_mm;
            lump.exposed_mm2 -= area_mm2;
            match table.as_ref().map(|table| table.lump_at(lump.centroid)) {
                None => lump.sink_w_k = area_mm2 / under_mm2k_w,
                Some(under) => {
                    lumps.all[under].exposed_mm2 -= area_mm2;
                    lumps.joints.push(([index as u32, under as u32], area_mm2 / under_mm2k_w));
                }
            }
        }
        for strap in job.clamps.iter().filter_map(|clamp| Strap::new(clamp, job)) {
            let middle = |block: &Block| {
                Some(corners(block)).map_or(Vec3A::ZERO, |[low, high]| low.midpoint(high).with_z(high.z))
            };
            let heel = table.as_ref().zip(strap.heel).map(|(table, heel)| table.lump_at(middle(&heel)));
            lumps.add_strap(&strap, corners(&strap.grip), &plate, heel, fixture_j_mm3k);
        }
        lumps.add_deposit(additions, &plate, size_mm);
        lumps
    }

    /// Its lumps are smallest at its top, under the box `fine`.
    fn add_box(
        &mut self,
        body: Body,
        [low, high]: [Vec3A; 2],
        fine: [Vec3A; 2],
        size_mm: Vec3A,
        unit_mm: Vec3A,
    ) -> Grid {
        let level = |axis: usize| planes([low[axis], high[axis]], fine.map(|at| at[axis]), size_mm[axis], GROWTH);
        let down = planes([low.z, high.z], [high.z; 2], 0.75 * size_mm.z, DOWNWARD_GROWTH);
        let grid = Grid { first: self.all.len(), planes: [level(0), level(1), down] };
        let counts @ [across, deep, high] = grid.counts();
        for cell in (0..high).flat_map(|z| (0..deep).flat_map(move |y| (0..across).map(move |x| [x, y, z]))) {
            let [from, to] = [0, 1].map(|end| Vec3A::from([0, 1, 2].map(|axis| grid.planes[axis][cell[axis] + end])));
            let (volume_mm3, mut exposed_mm2) = ((to - from).element_product(), 0.0);
            for axis in 0..3 {
                let (face_mm2, mut next) = (volume_mm3 / (to - from)[axis], cell);
                next[axis] += 1;
                exposed_mm2 += face_mm2 * (f32::from(cell[axis] == 0) + f32::from(next[axis] == counts[axis]));
                if next[axis] < counts[axis] {
                    let ends = [cell, next].map(|own| grid.index(own) as u32);
                    self.links.push(Link { ends, face_mm2: face_mm2 * Vec3A::AXES[axis] });
                }
            }
            let (centroid, coarseness) = (from.midpoint(to), ((to - from) / unit_mm).max(Vec3A::ONE));
            self.all.push(Lump { body, volume_mm3, centroid, coarseness, exposed_mm2, sink_w_k: 0.0 });
        }
        grid
    }

    fn add_strap(&mut self, strap: &Strap, [low, high]: [Vec3A; 2], plate: &Grid, heel: Option<usize>, j_mm3k: f32) {
        let toe = self.all.len() as u32;
        self.all.extend(strap.capacities_j_k.iter().zip(strap.exposed_mm2).map(|(capacity_j_k, exposed_mm2)| Lump {
            body: Body::Fixture,
            volume_mm3: *capacity_j_k as f32 / j_mm3k,
            centroid: high,
            coarseness: Vec3A::ONE,
            exposed_mm2: exposed_mm2 as f32,
            sink_w_k: 0.0,
        }));
        let quarter_w_k = (high - low).truncate().element_product() / 4.0 / strap.contact_mm2k_w as f32;
        for share in [[0.25, 0.25], [0.25, 0.75], [0.75, 0.25], [0.75, 0.75]].map(|[x, y]| Vec3A::new(x, y, 1.0)) {
            self.joints.push(([plate.lump_at(low + (high - low) * share) as u32, toe], quarter_w_k));
        }
        self.joints.extend((toe..).zip(strap.links_w_k).map(|(lump, w_k)| ([lump, lump + 1], w_k as f32)));
        let (last, heel_w_k) = (self.all.len() - 1, (strap.heel_mm2 / strap.heel_mm2k_w) as f32);
        match heel {
            Some(under) => self.joints.push(([last as u32, under as u32], heel_w_k)),
            None => self.all[last].sink_w_k = heel_w_k,
        }
    }

    /// A lump takes the pieces of one cell that touch each other, so two walls never share one.
    fn add_deposit(&mut self, additions: &[Addition], plate: &Grid, size_mm: Vec3A) {
        let (first, mut cells) = (self.all.len(), Vec::<IVec3>::new());
        let mut links = FxHashMap::<[u32; 2], u32>::default();
        for addition in additions {
            let at = Vec3A::from(addition.centroid);
            // The offset keeps a wall on the plate's middle line from falling on both sides of a plane.
            let cell = (at / size_mm + Vec3A::new(0.437, 0.437, 0.0)).floor().as_ivec3();
            let covered = |&(beside, _): &(Beside, Vec3)| match beside {
                Beside::Piece(piece) => self.of_pieces[piece as usize],
                Beside::Plate(at) => plate.lump_at(at.into()) as u32,
            };
            let is_mate = |lump: &u32| (*lump as usize).checked_sub(first).is_some_and(|own| cells[own] == cell);
            let own = addition.covers.iter().map(covered).find(is_mate).unwrap_or(self.all.len() as u32);
            if own as usize == self.all.len() {
                let (body, coarseness) = (Body::Deposit, Vec3A::ONE);
                self.all.push(Lump {
                    body,
                    volume_mm3: 0.0,
                    centroid: at,
                    coarseness,
                    exposed_mm2: 0.0,
                    sink_w_k: 0.0,
                });
                cells.push(cell);
            }
            for other in addition.covers.iter().map(covered) {
                let ends = [own.min(other), own.max(other)];
                let link = (own != other).then(|| {
                    *links.entry(ends).or_insert_with(|| {
                        self.links.push(Link { ends, face_mm2: Vec3A::ZERO });
                        self.links.len() as u32 - 1
                    })
                });
                self.of_covers.push((other, link));
            }
            self.of_pieces.push(own);
        }
    }
}
