//! The displacements and stresses of one state, at any place.

use std::f64::consts::FRAC_1_SQRT_2;

use glam::{DVec3, IVec3};

use crate::brick::COMPONENTS;
use crate::mesh::{ALWAYS, Mesh, POINTS, offset};
use crate::solid::Solid;
use crate::supports::Holder;

/// In MPa, in the order XX, YY, ZZ, YZ, ZX, XY.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Stress(pub [f64; COMPONENTS]);

impl Stress {
    /// The stress of a tensile test that is as near to yielding.
    pub fn von_mises_mpa(&self) -> f64 {
        let [x, y, z, yz, zx, xy] = self.0;
        (((x - y).powi(2) + (y - z).powi(2) + (z - x).powi(2)) / 2.0 + 3.0 * (yz * yz + zx * zx + xy * xy)).sqrt()
    }

    fn add(&mut self, times: f64, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own += times * other);
    }
}

/// The state of one place.
#[derive(Debug, Clone, Copy, Default)]
pub struct Reading {
    /// From where the plate began, or the bead was laid.
    pub displacement_mm: DVec3,
    /// Smoothed over about a brick.
    pub stress: Stress,
}

/// One brick of the mesh.
#[derive(Debug, Clone, Copy)]
pub struct Element {
    /// Its corner with the least X, Y and Z.
    pub min_mm: DVec3,
    /// Its edges.
    pub size_mm: DVec3,
    /// The share of it that is metal.
    pub fill: f64,
    /// Otherwise it is plate.
    pub is_deposit: bool,
    /// The mean over that metal.
    pub stress: Stress,
    /// The mean of all that it has flowed since it was last annealed.
    pub plastic_strain: f64,
}

impl Element {
    /// Whether it holds enough metal for its stress and its corners to say much.
    pub fn is_solid(&self) -> bool {
        self.fill > 0.4
    }

    /// All eight.
    pub fn corners_mm(&self) -> [DVec3; POINTS] {
        std::array::from_fn(|corner| self.min_mm + self.size_mm * offset(corner).as_dvec3())
    }
}

/// A point on the deposit's surface.
#[derive(Debug, Clone, Copy)]
pub struct SurfacePoint {
    /// Where it was laid.
    pub at_mm: DVec3,
    /// Out of the metal.
    pub normal: DVec3,
}

/// The whole structure in one state.
#[derive(Debug, Clone)]
pub struct Deformation {
    mesh: Mesh,
    nodes: Vec<Reading>,
    /// The elements that hold metal.
    pub elements: Vec<Element>,
    /// What the plate pulls each clamp with.
    pub clamp_forces_n: Vec<DVec3>,
}

impl Deformation {
    pub(crate) fn of(solid: &Solid, clamps: usize) -> Self {
        let nodes =
            solid.displacements_mm.iter().map(|&displacement_mm| Reading { displacement_mm, ..Reading::default() });
        let (mut nodes, mut weights) = (nodes.collect::<Vec<_>>(), vec![1e-30; solid.displacements_mm.len()]);
        let mut elements = Vec::new();
        for (index, (brick, history)) in solid.mesh.bricks.iter().zip(&solid.histories).enumerate() {
            let found = solid.stress_mpa(index);
            let from_mandel = |own: usize| if own < 3 { 1.0 } else { FRAC_1_SQRT_2 };
            let at = |point: usize| Stress(std::array::from_fn(|own| from_mandel(own) * f64::from(found[own][point])));
            let fill = |point: usize| f64::from(brick.fill[point] * f32::from(history.firm >> point & 1));
            let (total, mut mean) = ((0..POINTS).map(fill).sum::<f64>().max(1e-30), Stress::default());
            (0..POINTS).for_each(|point| mean.add(fill(point) / total, &at(point)));
            // Only a nearly whole brick has slopes that can be trusted out to its nodes.
            let reach = if history.firm == u8::MAX && total > 7.0 { 3f64.sqrt() } else { 0.0 };
            for (corner, &node) in brick.nodes.iter().enumerate() {
                let mut own = mean;
                for point in 0..POINTS {
                    own.add(reach * f64::from(3 - 2 * (point ^ corner).count_ones() as i32) / 8.0, &at(point));
                }
                nodes[node as usize].stress.add(total, &own);
                weights[node as usize] += total;
            }
            elements.push(Element {
                min_mm: solid.mesh.grid.corner(brick.cell),
                size_mm: solid.mesh.grid.corner(brick.cell + 1) - solid.mesh.grid.corner(brick.cell),
                fill: total / POINTS as f64,
                is_deposit: !brick.has_plate(),
                stress: mean,
                plastic_strain: (0..POINTS)
                    .map(|point| fill(point) * f64::from(history.plastic_strain[point]))
                    .sum::<f64>()
                    / total,
            });
        }
        nodes.iter_mut().zip(weights).for_each(|(node, weight)| node.stress.0 = node.stress.0.map(|own| own / weight));
        let mut clamp_forces_n = vec![DVec3::ZERO; clamps];
        for spring in &solid.springs {
            if let Holder::Clamp(index) = spring.holder {
                clamp_forces_n[index] -= spring.force_n(solid.displacements_mm[spring.node as usize]);
            }
        }
        Self { mesh: solid.mesh.clone(), nodes, elements, clamp_forces_n }
    }

    /// The state of a place. One just outside the metal is read from the nearest brick, and one far outside has none.
    pub fn at(&self, at_mm: DVec3) -> Option<Reading> {
        let cell = self.mesh.grid.cell_at(at_mm);
        let exists = |cell: IVec3| self.mesh.brick_at(cell).filter(|brick| *brick < self.elements.len());
        let share = |brick: usize| (at_mm - self.elements[brick].min_mm) / self.elements[brick].size_mm;
        let outside = |brick: usize| (share(brick) - share(brick).clamp(DVec3::ZERO, DVec3::ONE)).length();
        let around = || (0..27).filter_map(|index| exists(cell + IVec3::new(index % 3, index / 3 % 3, index / 9) - 1));
        let brick = exists(cell).or_else(|| around().min_by(|a, b| outside(*a).total_cmp(&outside(*b))))?;
        let (share, mut reading) = (share(brick), Reading::default());
        for (point, &node) in self.mesh.bricks[brick].nodes.iter().enumerate() {
            let weight = |share: DVec3| {
                (1.0 - offset(point).as_dvec3() + (2 * offset(point) - 1).as_dvec3() * share).element_product()
            };
            reading.displacement_mm += weight(share) * self.nodes[node as usize].displacement_mm;
            reading.stress.add(weight(share.clamp(DVec3::ZERO, DVec3::ONE)), &self.nodes[node as usize].stress);
        }
        (outside(brick) <= 1.0).then_some(reading)
    }

    /// Points all over the deposit's surface, about half a brick apart.
    pub fn surface(&self) -> Vec<SurfacePoint> {
        let fill = |octant: IVec3| {
            let point = (octant & 1).dot(IVec3::new(1, 2, 4)) as usize;
            self.mesh.brick_at(octant >> 1).map_or(0.0, |brick| f64::from(self.mesh.bricks[brick].fill[point]))
        };
        let mut surface = Vec::new();
        for (brick, element) in self.mesh.bricks.iter().zip(&self.elements) {
            for point in (0..POINTS).filter(|&point| brick.fill[point] >= 0.5 && brick.laid_s[point] != ALWAYS) {
                let (octant, half_mm) = (2 * brick.cell + offset(point), element.size_mm / 2.0);
                let middle_mm = element.min_mm + (offset(point).as_dvec3() + 0.5) * half_mm;
                for step in
                    IVec3::AXES.into_iter().flat_map(|step| [step, -step]).filter(|&step| fill(octant + step) < 0.5)
                {
                    let depth = fill(octant) + fill(octant + step) - 0.5;
                    surface.push(SurfacePoint {
                        at_mm: middle_mm + step.as_dvec3() * half_mm * depth,
                        normal: step.as_dvec3(),
                    });
                }
            }
        }
        surface
    }
}
