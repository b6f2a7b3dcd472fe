//! One brick: from the movement of its nodes to its stresses, its forces and its stiffness.
//!
//! A vector has a lane for each node, or for each Gauss point. The strain is that of a trilinear brick, with three
//! changes. They do the work of incompatible modes, but need no further unknowns:
//!
//! - A shear strain is constant in its own plane, so that bending does not lock in shear.
//! - The change of volume is the brick's mean, so that plastic flow does not lock.
//! - Where the other two normal strains vary along an axis, the one along it follows by −β times their sum.
//!
//! Stress is von Mises's, by radial return. With the elastic deviator e, and the plastic strain p:
//!
//! ```text
//! q = 2G · √(3/2) · |e + Δe|      Δp = max(q − Y, 0) / (3G + H)      s = 2G · θ · (e + Δe),  θ = 1 − 3G · Δp / q
//! ```
//!
//! Shear components are Mandel's, √2 times the tensor's, in the order YZ, ZX, XY.

use std::f32::consts::FRAC_1_SQRT_2;
use std::ops::{AddAssign, MulAssign};

use fearless_simd::{f32x8, prelude::*};
use glam::Vec3;

use crate::mesh::POINTS;

/// A value for each node or each point.
pub type Eight = [f32; POINTS];
pub const COMPONENTS: usize = 6;
/// The stiffness is RᵀR. R has a row for each component at each point, and one for the volume.
pub const ROOT_ROWS: usize = COMPONENTS * POINTS + 1;
pub const UNKNOWNS: usize = 3 * POINTS;

/// The precision in which a stiffness is summed and factored.
pub trait Real: faer::traits::RealField + Copy + From<f32> + Into<f64> + AddAssign + MulAssign {
    /// A diagonal is multiplied by this, so that a brick which hangs by an edge cannot stop the factorisation.
    const RAISED: Self;
}

impl Real for f32 {
    const RAISED: Self = 1.0 + 1e-6;
}

impl Real for f64 {
    const RAISED: Self = 1.0 + 1e-11;
}

/// With this, a plate that is one brick thick bends as stiffly as it should.
const BETA: f32 = 0.68;
const GAUSS: f32 = 0.577_350_26;

/// A brick's metal through one step.
#[derive(Debug, Clone, Copy, Default)]
pub struct Metal {
    pub volume_mm3: Eight,
    /// G and K.
    pub shear_mpa: Eight,
    pub bulk_mpa: Eight,
    /// Y, with the hardening so far, and H.
    pub yield_mpa: Eight,
    pub hardening_mpa: Eight,
    /// The step's thermal strain.
    pub expansion: Eight,
    /// The elastic strain at its start: e, and the change of volume.
    pub deviator: [Eight; COMPONENTS],
    pub dilatation: f32,
}

/// What a movement does to the metal.
pub struct Response<S: Simd> {
    /// The elastic strain at the step's end.
    pub deviator: [f32x8<S>; COMPONENTS],
    pub dilatation: f32,
    /// Δp and θ.
    pub flow: f32x8<S>,
    secant: f32x8<S>,
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, values: &Eight) -> f32x8<S> {
    f32x8::load_array_ref(simd, values)
}

/// Each lane's mirror image along an axis.
#[inline(always)]
fn mirrored<S: Simd>(values: f32x8<S>, axis: usize) -> f32x8<S> {
    let [a, b, c, d, e, f, g, h] = values.to_array();
    match axis % 3 {
        0 => load(values.simd, &[b, a, d, c, f, e, h, g]),
        1 => load(values.simd, &[c, d, a, b, g, h, e, f]),
        _ => load(values.simd, &[e, f, g, h, a, b, c, d]),
    }
}

/// Keeps the mean along an axis, and this share of the slope.
#[inline(always)]
fn flattened<S: Simd>(values: f32x8<S>, axis: usize, share: f32) -> f32x8<S> {
    (mirrored(values, axis) - values).mul_add(0.5 * (1.0 - share), values)
}

/// The part that varies along one axis alone.
#[inline(always)]
pub fn slope_along<S: Simd>(values: f32x8<S>, axis: usize) -> f32x8<S> {
    let means = flattened(flattened(values, axis + 1, 0.0), axis + 2, 0.0);
    (means - mirrored(means, axis)) * 0.5
}

/// ±1 over the brick's length, by each node's side along an axis.
#[inline(always)]
fn sides<S: Simd>(simd: S, size_mm: Vec3, axis: usize) -> f32x8<S> {
    const SIDES: [Eight; 3] = [
        [-1., 1., -1., 1., -1., 1., -1., 1.],
        [-1., -1., 1., 1., -1., -1., 1., 1.],
        [-1., -1., -1., -1., 1., 1., 1., 1.],
    ];
    load(simd, &SIDES[axis % 3]) * size_mm[axis % 3].recip()
}

/// Runs the body once per axis with the axis as a constant, so that each mirroring is one instruction.
macro_rules! for_axes {
    ($axis:ident => $body:block) => {
        for_axes!(@each $axis $body 0 1 2)
    };
    (@each $axis:ident $body:block $($number:literal)*) => {{
        $({
            let $axis: usize = $number;
            $body
        })*
    }};
}

/// Less the thermal strain.
#[inline(always)]
fn strain<S: Simd>(simd: S, size_mm: Vec3, moved: &[Eight; 3], expansion: f32x8<S>) -> [f32x8<S>; COMPONENTS] {
    let mut strain = [expansion; COMPONENTS];
    let mut gradient = [[expansion; 3]; 3];
    for (row, moved) in gradient.iter_mut().zip(moved) {
        let moved = load(simd, moved);
        for_axes!(axis => { row[axis] = (moved - mirrored(moved, axis)) * sides(simd, size_mm, axis) });
    }
    for_axes!(a => {
        let (b, c) = ((a + 1) % 3, (a + 2) % 3);
        strain[a] = flattened(flattened(gradient[a][a], b, GAUSS), c, GAUSS) - expansion;
        let shear = flattened(gradient[b][c], b, 0.0) + flattened(gradient[c][b], c, 0.0);
        strain[3 + a] = flattened(shear, a, GAUSS) * FRAC_1_SQRT_2;
    });
    let [x, y, z, ..] = strain;
    for_axes!(a => { strain[a] -= slope_along((x + y + z).mul_add(BETA, [x, y, z][a] * (1.0 - BETA)), a) });
    strain
}

/// The transpose of [`strain`], for stresses that have been multiplied by their volumes.
#[inline(always)]
fn nodal_forces<S: Simd>(simd: S, size_mm: Vec3, stress: [f32x8<S>; COMPONENTS]) -> [Eight; 3] {
    let mut slopes = [stress[0]; 3];
    for_axes!(a => { slopes[a] = slope_along(stress[a], a) });
    let (sum, mut forces) = (slopes[0] + slopes[1] + slopes[2], [f32x8::splat(simd, 0.0); 3]);
    for_axes!(a => {
        let (b, c) = ((a + 1) % 3, (a + 2) % 3);
        let normal = stress[a] - sum.mul_add(BETA, slopes[a] * (1.0 - BETA));
        let normal = flattened(flattened(normal, b, GAUSS), c, GAUSS);
        forces[a] += (normal + mirrored(normal, a)) * sides(simd, size_mm, a);
        let shear = flattened(flattened(flattened(stress[3 + a], a, GAUSS), b, 0.0), c, 0.0) * (2.0 * FRAC_1_SQRT_2);
        forces[b] += shear * sides(simd, size_mm, c);
        forces[c] += shear * sides(simd, size_mm, b);
    });
    [forces[0].to_array(), forces[1].to_array(), forces[2].to_array()]
}

#[inline(always)]
fn dot<S: Simd>(a: &[f32x8<S>; COMPONENTS], b: &[f32x8<S>; COMPONENTS]) -> f32x8<S> {
    let mut sum = a[0] * b[0];
    for component in 1..COMPONENTS {
        sum = a[component].mul_add(b[component], sum);
    }
    sum
}

impl Metal {
    /// The deviator of a strain, and its mean change of volume.
    #[inline(always)]
    fn split<S: Simd>(&self, simd: S, mut strain: [f32x8<S>; COMPONENTS]) -> ([f32x8<S>; COMPONENTS], f32) {
        let (trace, weight) =
            (strain[0] + strain[1] + strain[2], load(simd, &self.volume_mm3) * load(simd, &self.bulk_mpa));
        for_axes!(axis => { strain[axis] = trace.mul_add(-1.0 / 3.0, strain[axis]) });
        (strain, (trace * weight).reduce_sum() / weight.reduce_sum())
    }

    /// `moved` has each node's movement in this step, along X, Y and Z.
    #[inline(always)]
    pub fn respond<S: Simd>(&self, simd: S, size_mm: Vec3, moved: &[Eight; 3]) -> Response<S> {
        let (mut deviator, dilatation) = self.split(simd, strain(simd, size_mm, moved, load(simd, &self.expansion)));
        for (own, before) in deviator.iter_mut().zip(&self.deviator) {
            *own += load(simd, before);
        }
        let shear = load(simd, &self.shear_mpa);
        let mises = (dot(&deviator, &deviator).mul_add(6.0, 1e-20)).sqrt() * shear;
        let flow = (mises - load(simd, &self.yield_mpa)).max(0.0) / shear.mul_add(3.0, load(simd, &self.hardening_mpa));
        let secant = (flow * shear / mises).mul_add(-3.0, 1.0);
        for own in &mut deviator {
            *own *= secant;
        }
        Response { deviator, dilatation: self.dilatation + dilatation, flow, secant }
    }

    #[inline(always)]
    pub fn stress_mpa<S: Simd>(&self, simd: S, response: &Response<S>) -> [f32x8<S>; COMPONENTS] {
        let (mut stress, mean) = (response.deviator, load(simd, &self.bulk_mpa) * response.dilatation);
        for own in &mut stress {
            *own *= load(simd, &self.shear_mpa) * 2.0;
        }
        for_axes!(axis => { stress[axis] += mean });
        stress
    }

    /// What its nodes must be pulled with, to hold it so.
    #[inline(always)]
    pub fn forces_n<S: Simd>(&self, simd: S, size_mm: Vec3, response: &Response<S>) -> [Eight; 3] {
        let mut stress = self.stress_mpa(simd, response);
        for own in &mut stress {
            *own *= load(simd, &self.volume_mm3);
        }
        nodal_forces(simd, size_mm, stress)
    }

    /// R, with a column for each axis of each node. Where the metal flows, its stiffness along the flow is at least the
    /// share `damping` of that across it.
    #[inline(always)]
    pub fn stiffness_root<S: Simd, T: Real>(
        &self,
        simd: S,
        size_mm: Vec3,
        (response, damping): (&Response<S>, f32),
        root: &mut [[T; ROOT_ROWS]; UNKNOWNS],
    ) {
        let (shear, hardening, volume) =
            (load(simd, &self.shear_mpa), load(simd, &self.hardening_mpa), load(simd, &self.volume_mm3));
        let along = (hardening / shear.mul_add(3.0, hardening) / response.secant).clamp(damping, 1.0);
        let zero = f32x8::splat(simd, 0.0);
        let softening = response.flow.simd_gt(0.0).select(-along.sqrt() + 1.0, zero)
            / dot(&response.deviator, &response.deviator).max(1e-20);
        let scale = (shear * volume * response.secant * 2.0).sqrt();
        let bulk = (volume * load(simd, &self.bulk_mpa)).reduce_sum().sqrt();
        for (unknown, column) in root.iter_mut().enumerate() {
            let mut moved = [[0.0; POINTS]; 3];
            moved[unknown % 3][unknown / 3] = 1.0;
            let (deviator, dilatation) = self.split(simd, strain(simd, size_mm, &moved, zero));
            let lost = dot(&deviator, &response.deviator) * softening;
            for (component, rows) in column.as_chunks_mut::<POINTS>().0.iter_mut().enumerate() {
                let own = ((deviator[component] - lost * response.deviator[component]) * scale).to_array();
                for point in 0..POINTS {
                    rows[point] = own[point].into();
                }
            }
            column[ROOT_ROWS - 1] = (bulk * dilatation).into();
        }
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    const SIZE_MM: Vec3 = Vec3::new(8.0, 5.0, 2.0);

    /// E = 200 GPa and ν = 0.3.
    fn steel(yield_mpa: f32) -> Metal {
        let [volume_mm3, shear_mpa, bulk_mpa, yield_mpa, hardening_mpa] =
            [10.0, 2e5 / 2.6, 2e5 / 1.2, yield_mpa, 5000.0].map(|value| [value; POINTS]);
        Metal { volume_mm3, shear_mpa, bulk_mpa, yield_mpa, hardening_mpa, ..Metal::default() }
    }

    fn forces(metal: &Metal, moved: &[Eight; 3]) -> [Eight; 3] {
        dispatch!(Level::new(), simd => metal.forces_n(simd, SIZE_MM, &metal.respond(simd, SIZE_MM, moved)))
    }

    #[test]
    fn one_brick_bends_as_a_plate_does() {
        let curvature = 1e-4;
        let at = |node: usize| (crate::mesh::offset(node).as_vec3() - 0.5) * SIZE_MM;
        let moved = [std::array::from_fn(|node| curvature * at(node).x * at(node).z), [0.0; POINTS], [0.0; POINTS]];
        let work: f32 = forces(&steel(1e5), &moved)[0].iter().zip(moved[0]).map(|(force, own)| force * own).sum();
        let exact = 2e5 / 0.91 * SIZE_MM.z.powi(3) / 12.0 * curvature.powi(2) * SIZE_MM.x * SIZE_MM.y;
        assert!((work / exact - 1.0).abs() < 0.005, "{work} against {exact}");
    }

    #[test]
    fn the_stiffness_is_the_slope_of_the_forces_where_metal_flows() {
        let metal = Metal { volume_mm3: [10., 3., 8., 10., 1., 6., 10., 9.], ..steel(300.0) };
        let moved: [Eight; 3] =
            std::array::from_fn(|axis| std::array::from_fn(|node| 0.02 * ((7 * axis + node * node) as f32).sin()));
        let mut root = [[0.0_f64; ROOT_ROWS]; UNKNOWNS];
        dispatch!(Level::new(), simd => {
            let response = metal.respond(simd, SIZE_MM, &moved);
            assert!(response.flow.reduce_min() > 0.0);
            metal.stiffness_root(simd, SIZE_MM, (&response, 0.0), &mut root);
        });
        for (column, row) in (0..UNKNOWNS).flat_map(|column| (0..UNKNOWNS).map(move |row| (column, row))) {
            let force = |step: f32| {
                let mut moved = moved;
                moved[column % 3][column / 3] += step;
                f64::from(forces(&metal, &moved)[row % 3][row / 3])
            };
            let stiffness: f64 = root[row].iter().zip(root[column]).map(|(a, b)| a * b).sum();
            assert!(((force(2e-4) - force(-2e-4)) / 4e-4 - stiffness).abs() < 100.0, "{row}, {column}: {stiffness}");
        }
    }
}
