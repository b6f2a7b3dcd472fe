//! Finds the movement that balances a step's forces.
//!
//! A step's energy is convex, so L-BFGS with a line search finds its least. Its first guess at the inverse stiffness
//! is the `preconditioner`, which is renewed where progress is slow.

use glam::DVec3;

use crate::preconditioner::Preconditioner;
use crate::solid::Solid;

/// The line search ends where the slope is down to this share.
const FLAT_ENOUGH: f64 = 0.5;
const MOST_TRIALS: usize = 6;
/// Progress is slow where an iteration leaves this share of the slope. A patch lasts for at least so many.
const SLOW: f64 = 0.3;
const LEAST_AGE: usize = 8;
/// After so many iterations, a step is worth a new factor of the whole part.
const MANY_ITERATIONS: usize = 12;
/// Flowing metal keeps this share of its stiffness along the flow: at first, while it may yet unload, and later.
const DAMPING: [f32; 2] = [0.3, 0.05];

type Vector = Vec<DVec3>;

/// A movement, and by how much it lowered the residual.
struct Secant {
    moved: Vector,
    relief: Vector,
    work: f64,
}

fn dot(a: &[DVec3], b: &[DVec3]) -> f64 {
    a.iter().zip(b).map(|(a, b)| *a * *b).sum::<DVec3>().element_sum()
}

fn add(to: &mut [DVec3], times: f64, other: &[DVec3]) {
    to.iter_mut().zip(other).for_each(|(own, other)| *own += times * *other);
}

/// L-BFGS's two loops.
fn direction(residual: &[DVec3], secants: &[Secant], preconditioner: &Preconditioner) -> Vector {
    let (mut forces, mut shares) = (residual.to_vec(), Vec::new());
    for secant in secants.iter().rev() {
        shares.push(dot(&secant.moved, &forces) / secant.work);
        add(&mut forces, -shares[shares.len() - 1], &secant.relief);
    }
    let mut moved = preconditioner.movement(&forces);
    for (secant, share) in secants.iter().zip(shares.into_iter().rev()) {
        let times = share - dot(&secant.relief, &moved) / secant.work;
        add(&mut moved, times, &secant.moved);
    }
    moved
}

/// How far to go along a direction in which the energy falls by `slope`, and the residual there.
fn search(solid: &mut Solid, from: &[DVec3], direction: &[DVec3], slope: f64) -> (f64, Vector) {
    let (mut short, mut long, mut length) = ((0.0, slope), None, 1.0);
    for trial in 1.. {
        let mut moved = from.to_vec();
        add(&mut moved, length, direction);
        let residual = solid.residual(&moved);
        let own = dot(&residual, direction);
        if own.abs() <= FLAT_ENOUGH * slope || trial == MOST_TRIALS {
            return (length, residual);
        }
        if own > 0.0 {
            short = (length, own)
        } else {
            long = Some((length, own))
        }
        length = match long {
            Some((end, its)) => short.0 + (end - short.0) * (short.1 / (short.1 - its)).clamp(0.15, 0.85),
            None => length * (slope / (slope - own).max(0.25 * slope)),
        };
    }
    unreachable!("the last trial returns")
}

/// For the step that the solid has begun. `None` if it is not found within so many iterations.
pub fn movement(
    solid: &mut Solid,
    preconditioner: &mut Preconditioner,
    strain_tolerance: f64,
    most_iterations: usize,
) -> Option<Vector> {
    let mut moved = vec![DVec3::ZERO; solid.displacements_mm.len()];
    let (mut residual, mut secants) = (solid.residual(&moved), Vec::<Secant>::new());
    let total_mm3: f64 = solid.mesh.bricks[..solid.histories.len()].iter().map(|own| f64::from(own.volume_mm3())).sum();
    let (mut age, mut last_slope, mut is_slow) = (0, f64::MAX, true);
    preconditioner.begin();
    for iteration in 0..most_iterations {
        if iteration == 0 || (is_slow && age >= LEAST_AGE) {
            if iteration >= MANY_ITERATIONS {
                preconditioner.drop_outdated(solid, &moved);
            }
            preconditioner.update(solid, &moved, DAMPING[usize::from(iteration > 0)]).ok()?;
            secants.clear();
            age = 0;
        }
        let direction = direction(&residual, &secants, preconditioner);
        let slope = dot(&residual, &direction);
        let volume_mm3 = preconditioner.volume_mm3(solid).max(0.01 * total_mm3);
        let allowed = strain_tolerance.powi(2) * solid.youngs_mpa() * volume_mm3;
        if !slope.is_finite() {
            return None;
        }
        let (length, next) = search(solid, &moved, &direction, slope);
        add(&mut moved, length, &direction);
        if slope * length.max(1.0) <= allowed {
            return Some(moved);
        }
        let mut relief = std::mem::replace(&mut residual, next);
        add(&mut relief, -1.0, &residual);
        let step: Vector = direction.iter().map(|own| length * *own).collect();
        let work = dot(&step, &relief);
        secants.extend((work > 0.0).then_some(Secant { moved: step, relief, work }));
        (age, is_slow, last_slope) = (age + 1, slope > SLOW * last_slope, slope);
    }
    None
}
