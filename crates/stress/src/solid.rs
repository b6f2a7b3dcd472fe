//! The state of all the metal, and the forces in it.

use faer::linalg::matmul::matmul;
use faer::{Accum, MatMut, MatRef, Par};
use fearless_simd::{Level, dispatch, prelude::*};
use glam::DVec3;
use interpass_thermal::Job;
use rayon::prelude::*;

use crate::brick::{COMPONENTS, Eight, Metal, ROOT_ROWS, Real, UNKNOWNS};
use crate::mesh::{ALWAYS, Brick, Mesh, POINTS};
use crate::placing::place_nodes;
use crate::problem::{Error, Mechanics};
use crate::properties::PropertyTable;
use crate::supports::{self, Centring, Spring};
use crate::tuning::{AIR_STIFFNESS, VOID_STIFFNESS};

/// Metal that has yielded lies on its limit for ever after. It counts as soft only if it flows by more than this.
const LEAST_FLOW: f32 = 5e-4;
/// Bricks that one thread takes at a time.
const BATCH: usize = 512;

/// A brick's, row by row.
pub type Stiffness<T> = [[T; UNKNOWNS]; UNKNOWNS];

/// What a brick has been through.
#[derive(Debug, Clone, Copy, Default)]
pub struct History {
    /// No higher than the annealing temperature.
    pub temperature_c: Eight,
    pub plastic_strain: Eight,
    deviator: [Eight; COMPONENTS],
    dilatation: f32,
    /// A bit for each point that has been laid, and for each that holds stress.
    pub laid: u8,
    pub firm: u8,
}

/// Which stiffness of a brick is wanted.
#[derive(Clone, Copy)]
pub enum Tangent<'a> {
    /// As if all its metal were cold and elastic.
    Cold,
    /// After a movement, with the damping of [`Metal::stiffness_root`].
    After(&'a [DVec3], f32),
}

pub struct Solid {
    pub mesh: Mesh,
    pub springs: Vec<Spring>,
    /// Each joins them when its brick comes.
    pub props: Vec<(usize, Spring)>,
    centring: Centring,
    simd: Level,
    /// The wire's and the plate's.
    tables: [PropertyTable; 2],
    /// Of the nodes that exist, at the end of the last step.
    pub displacements_mm: Vec<DVec3>,
    /// Of the bricks that exist.
    pub histories: Vec<History>,
    /// Their metal in the present step, and their histories at its end but for the strain.
    pub metals: Vec<(Metal, History)>,
    /// Each one's forces, and whether it flows, as last found.
    pub responses: Vec<([Eight; 3], bool)>,
}

impl Solid {
    /// The plate is free of stress at its first temperature.
    pub fn new(mesh: Mesh, job: &Job, mechanics: &Mechanics) -> Result<Self, Error> {
        let (springs, props) = (supports::holding(&mesh, job, mechanics)?, supports::props(&mesh, job, mechanics));
        let tables = [&mechanics.wire, &mechanics.plate].map(PropertyTable::new);
        let (displacements_mm, histories, metals, responses) = Default::default();
        let mut solid = Self {
            centring: Centring::new(&mesh, &springs),
            mesh,
            springs,
            props,
            simd: Level::new(),
            tables,
            displacements_mm,
            histories,
            metals,
            responses,
        };
        solid.lay(ALWAYS);
        let start_c = (job.preheat_c.unwrap_or(job.cooling.ambient_c) as f32).min(solid.tables[1].anneal_c);
        for (brick, history) in solid.mesh.bricks.iter().zip(&mut solid.histories) {
            let plate = (0..POINTS).filter(|&point| brick.laid_s[point] == ALWAYS);
            plate.for_each(|point| history.temperature_c[point] = start_c);
        }
        Ok(solid)
    }

    /// Adds the metal that has come by a time, at its annealing temperature. Gives a bit for each new point.
    pub fn lay(&mut self, time_s: f32) -> Vec<u8> {
        let count = self.mesh.bricks.partition_point(|brick| brick.first_s() <= time_s);
        let unborn = History { temperature_c: [self.tables[0].anneal_c; POINTS], ..History::default() };
        self.histories.resize(count.max(self.histories.len()), unborn);
        let lay = |(brick, history): (&Brick, &mut History)| {
            let laid =
                (0..POINTS).fold(history.laid, |bits, point| bits | u8::from(brick.laid_s[point] <= time_s) << point);
            laid & !std::mem::replace(&mut history.laid, laid)
        };
        let new: Vec<u8> = self.mesh.bricks.iter().zip(&mut self.histories).map(lay).collect();
        if new.iter().any(|bits| *bits != 0) {
            place_nodes(&self.mesh, &self.histories, &new, &self.tables[0], &mut self.displacements_mm);
        }
        let due = self.props.extract_if(.., |(brick, _)| *brick < count).map(|(_, prop)| prop);
        self.springs.extend(due.map(|prop| Spring { rest_mm: self.displacements_mm[prop.node as usize], ..prop }));
        new
    }

    /// Leaves only a datum, which holds the plate where it is.
    pub fn release(&mut self) {
        self.springs = supports::datum(&self.mesh, false, |node| self.displacements_mm[node as usize]);
        self.centring = Centring::new(&self.mesh, &self.springs);
    }

    /// The temperature that a point counts as having.
    pub fn capped_c(&self, brick: usize, point: usize, temperature_c: f32) -> f32 {
        temperature_c.min(self.table(&self.mesh.bricks[brick], point).anneal_c)
    }

    fn table(&self, brick: &Brick, point: usize) -> &PropertyTable {
        &self.tables[usize::from(brick.laid_s[point] == ALWAYS)]
    }

    /// Begins a step that ends at these temperatures.
    pub fn begin(&mut self, temperatures_c: &[Eight]) {
        let mut metals = std::mem::take(&mut self.metals);
        let bricks = self.mesh.bricks.par_iter().zip(&self.histories).zip(temperatures_c).with_min_len(BATCH);
        bricks.map(|((brick, history), now_c)| self.metal(brick, history, now_c)).collect_into_vec(&mut metals);
        self.metals = metals;
    }

    fn metal(&self, brick: &Brick, before: &History, temperature_c: &Eight) -> (Metal, History) {
        let (mut metal, mut after) = (Metal::default(), History { firm: 0, ..*before });
        let (mut firm_mm3, mut kept_mm3, mut expanded) = (1e-20, 0.0, 0.0);
        for point in 0..POINTS {
            let table = self.table(brick, point);
            let is_laid = before.laid >> point & 1 == 1;
            after.temperature_c[point] = if is_laid { temperature_c[point] } else { table.anneal_c };
            let now = table.at(after.temperature_c[point]);
            // Metal that anneals in this step still swells on its way there.
            metal.expansion[point] = now.thermal_strain - table.at(before.temperature_c[point]).thermal_strain;
            expanded += metal.expansion[point];
            if after.temperature_c[point] >= table.anneal_c {
                metal.volume_mm3[point] = VOID_STIFFNESS * brick.octant_mm3();
                (metal.shear_mpa[point], metal.bulk_mpa[point]) = (table.cold().shear_mpa, table.cold().bulk_mpa);
                (metal.yield_mpa[point], after.plastic_strain[point]) = (f32::MAX, 0.0);
                continue;
            }
            let volume_mm3 = brick.fill[point] * brick.octant_mm3();
            metal.volume_mm3[point] = volume_mm3;
            (metal.shear_mpa[point], metal.bulk_mpa[point]) = (now.shear_mpa, now.bulk_mpa);
            metal.yield_mpa[point] = now.yield_mpa + now.hardening_mpa * before.plastic_strain[point];
            metal.hardening_mpa[point] = now.hardening_mpa;
            if before.firm >> point & 1 == 1 {
                (0..COMPONENTS).for_each(|own| metal.deviator[own][point] = before.deviator[own][point]);
                kept_mm3 += volume_mm3;
            }
            after.firm |= 1 << point;
            firm_mm3 += volume_mm3;
        }
        metal.dilatation = before.dilatation * kept_mm3 / firm_mm3;
        // Or the air would seem to bend the brick, and a few firm points would be a mechanism.
        for point in (0..POINTS).filter(|point| before.laid >> point & 1 == 0) {
            metal.expansion[point] = expanded / before.laid.count_ones().max(1) as f32;
            metal.volume_mm3[point] += AIR_STIFFNESS * firm_mm3 / POINTS as f32;
        }
        (metal, after)
    }

    /// The force that is out of balance at each node, after a movement.
    pub fn residual(&mut self, moved: &[DVec3]) -> Vec<DVec3> {
        self.responses.resize(self.metals.len(), Default::default());
        let (batches, simd) = (self.mesh.bricks.par_chunks(BATCH).zip(self.metals.par_chunks(BATCH)), self.simd);
        batches.zip(self.responses.par_chunks_mut(BATCH)).for_each(|((bricks, metals), responses)| {
            dispatch!(simd, simd => for ((brick, (metal, _)), found) in bricks.iter().zip(metals).zip(responses) {
                let response = metal.respond(simd, brick.size_mm, &gathered(brick, moved));
                *found = (metal.forces_n(simd, brick.size_mm, &response), response.flow.reduce_max() > LEAST_FLOW);
            });
        });
        let mut residual = vec![DVec3::ZERO; moved.len()];
        for (brick, ([x, y, z], _)) in self.mesh.bricks.iter().zip(&self.responses) {
            for (point, &node) in brick.nodes.iter().enumerate() {
                residual[node as usize] -= DVec3::new(x[point].into(), y[point].into(), z[point].into());
            }
        }
        for spring in &self.springs {
            let node = spring.node as usize;
            residual[node] += spring.force_n(self.displacements_mm[node] + moved[node]);
        }
        residual
    }

    /// Ends the step with this movement.
    pub fn commit(&mut self, moved: &[DVec3]) {
        dispatch!(self.simd, simd => for (index, (metal, after)) in self.metals.iter().enumerate() {
            let (brick, history) = (&self.mesh.bricks[index], &mut self.histories[index]);
            let response = metal.respond(simd, brick.size_mm, &gathered(brick, moved));
            *history = History { dilatation: response.dilatation, ..*after };
            history.plastic_strain = (response.flow + crate::brick::load(simd, &after.plastic_strain)).to_array();
            for (own, new) in history.deviator.iter_mut().zip(response.deviator) {
                *own = new.to_array();
            }
        });
        self.displacements_mm.iter_mut().zip(moved).for_each(|(own, moved)| *own += *moved);
        self.centring.apply(&self.mesh, &mut self.springs, &mut self.displacements_mm);
    }

    /// At each point of a brick, in a step that has begun and changes nothing.
    pub fn stress_mpa(&self, index: usize) -> [Eight; COMPONENTS] {
        let metal = &self.metals[index].0;
        dispatch!(self.simd, simd => {
            let response = metal.respond(simd, self.mesh.bricks[index].size_mm, &[[0.0; POINTS]; 3]);
            let mut stress = metal.stress_mpa(simd, &response);
            // The pressure is the brick's mean. In a whole brick it really slopes, so that each normal stress is even
            // along its own axis.
            if self.histories[index].firm == u8::MAX {
                let slope = crate::brick::slope_along;
                let pressure = slope(stress[0], 0) + slope(stress[1], 1) + slope(stress[2], 2);
                stress[..3].iter_mut().for_each(|own| *own -= pressure);
            }
            stress.map(|own| own.to_array())
        })
    }

    /// Whether a brick is far less stiff in this step than when it is cold and elastic.
    pub fn is_soft(&self, index: usize) -> bool {
        let (brick, (metal, after)) = (&self.mesh.bricks[index], &self.metals[index]);
        let is_weak = |point: usize| metal.shear_mpa[point] < 0.5 * self.table(brick, point).cold().shear_mpa;
        self.responses[index].1 || after.firm != after.laid || (0..POINTS).any(is_weak)
    }

    pub fn youngs_mpa(&self) -> f64 {
        2.6 * f64::from(self.tables[1].cold().shear_mpa)
    }

    pub fn stiffness<T: Real>(&self, index: usize, tangent: Tangent) -> Stiffness<T> {
        let brick = &self.mesh.bricks[index];
        let (metal, moved, damping) = match tangent {
            Tangent::After(moved, damping) => (self.metals[index].0, gathered(brick, moved), damping),
            Tangent::Cold => {
                let cold =
                    History { laid: self.histories[index].laid, temperature_c: [20.0; POINTS], ..History::default() };
                (self.metal(brick, &cold, &cold.temperature_c).0, [[0.0; POINTS]; 3], 1.0)
            }
        };
        let (mut root, mut stiffness) = ([[T::from(0.0); ROOT_ROWS]; UNKNOWNS], [[T::from(0.0); UNKNOWNS]; UNKNOWNS]);
        dispatch!(self.simd, simd => {
            metal.stiffness_root(simd, brick.size_mm, (&metal.respond(simd, brick.size_mm, &moved), damping), &mut root);
        });
        let root = MatRef::from_column_major_slice(root.as_flattened(), ROOT_ROWS, UNKNOWNS);
        let product = MatMut::from_column_major_slice_mut(stiffness.as_flattened_mut(), UNKNOWNS, UNKNOWNS);
        matmul(product, Accum::Replace, root.transpose(), root, T::from(1.0), Par::Seq);
        stiffness
    }
}

/// Each node's movement from the first one's, so that `f32` keeps the strain.
#[inline(always)]
fn gathered(brick: &Brick, moved: &[DVec3]) -> [Eight; 3] {
    let (mut lanes, first) = ([[0.0; POINTS]; 3], moved[brick.nodes[0] as usize]);
    for (point, &node) in brick.nodes.iter().enumerate() {
        [lanes[0][point], lanes[1][point], lanes[2][point]] = (moved[node as usize] - first).as_vec3().to_array();
    }
    lanes
}
