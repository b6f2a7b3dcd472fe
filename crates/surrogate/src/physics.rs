//! The physics-informed model. A network gives the field u = ln T round the torch, and is trained both on the nodes and
//! on the heat equation, which for u reads
//!
//! ```text
//! ∂u/∂t = α (∇²u + |∇u|²)
//! ```
//!
//! The derivatives are central differences, so each example is nine points. The equation leaves out the source, and is
//! not asked of points near the arc. A forecast adds the field's bend in time to linear extrapolation.

use glam::{Vec3, Vec4};
use interpass_learn::Random;
use interpass_learn::network::{Activation, Loss, Network, Optimiser, Trainer};
use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use crate::histories::{Run, Samples};
use crate::{Error, PAST, Proceed, Window, stopped};

/// A point is its distance ahead of the torch, aside and below it in mm, the torch's Z, its speed in mm/s, the arc's
/// power in W, and the seconds since the arc went out. The torch is taken to run straight on after that.
pub type Point = [f32; INPUTS];
pub const INPUTS: usize = 7;
pub const AHEAD: usize = 0;
pub const ASIDE: usize = 1;
pub const BELOW: usize = 2;
pub const SPEED: usize = 4;
pub const OFF: usize = 6;
/// The network takes the inverse hyperbolic sine of each value times its scale. The distance aside is squared first.
pub const SCALES: Point = [0.25, 0.04, 0.3, 0.2, 0.05, 2e-4, 0.5];
/// The network's output is u less this.
pub const USUAL_LEVEL: f32 = 4.5;

/// A step before, now and a step after, then a step to either side along each axis.
const STENCIL: usize = 9;
const STENCIL_MM: f32 = 1.0;
const SOURCE_MM: f32 = 10.0;
/// The weights of the level, its bend in time and the equation's residual in one step.
const WEIGHTS: [f32; 3] = [0.03, 1.0, 0.05];
const LOSSES: [Loss; 3] = [Loss::SmoothL1 { beta: 0.05 }, Loss::SmoothL1 { beta: 1e-3 }, Loss::SmoothL1 { beta: 1e-2 }];
const ROWS: usize = 100_000;
const CANDIDATES: usize = 8;
const RATE: f32 = 0.004;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PhysicsModel {
    pub network: Network,
}

/// What the loss knows of one stencil.
#[derive(Debug, Clone, Copy, Deserialize)]
struct Target {
    level: f32,
    bend: f32,
    /// αΔt/h², or 0 where the equation does not hold.
    fourier: f32,
}

impl Target {
    /// The loss of the network's outputs on a stencil, and its derivative by each.
    fn loss(&self, u: &[f32; STENCIL]) -> (f32, [f32; STENCIL]) {
        let sides = u[3..].as_chunks::<2>().0;
        let spread: f32 =
            sides.iter().map(|[low, high]| (low - u[1]) + (high - u[1]) + (high - low).powi(2) / 4.0).sum();
        let residual = if self.fourier > 0.0 { (u[2] - u[0]) / 2.0 - self.fourier * spread } else { 0.0 };
        let errors = [u[1] - self.level, (u[0] - u[1]) + (u[2] - u[1]) - self.bend, residual];
        let terms = [0, 1, 2].map(|term| LOSSES[term].at(errors[term]));
        let [level, bend, residual] = [0, 1, 2].map(|term| WEIGHTS[term] * terms[term].1);
        let mut slopes = [0.0; STENCIL];
        (slopes[0], slopes[2]) = (bend - residual / 2.0, bend + residual / 2.0);
        slopes[1] = level - 2.0 * bend + 6.0 * self.fourier * residual;
        for (slopes, [low, high]) in slopes[3..].as_chunks_mut().0.iter_mut().zip(sides) {
            *slopes = [low - high, high - low].map(|rise| -residual * self.fourier * (1.0 + rise / 2.0));
        }
        ((0..3).map(|term| WEIGHTS[term] * terms[term].0).sum(), slopes)
    }
}

/// Where a window's node lies from the torch, at the sample to forecast.
fn point(window: &Window) -> Point {
    let (torch, step_s) = (&window.histories.torch, window.histories.step_s as f32);
    let sample = window.sample.min(torch.len() - 1);
    let burnt = torch[..=sample].iter().rposition(|own| own[3] > 0.0).unwrap_or(sample);
    // At a strike, the step before it was travel.
    let from = if burnt > 0 && torch[burnt - 1][3] > 0.0 { burnt - 1 } else { burnt };
    let [before, after, last] = [from, (from + 1).min(torch.len() - 1), burnt].map(|own| Vec4::from_array(torch[own]));
    let (step, offset) =
        ((after - before).truncate(), Vec3::from(window.node.at_mm.unwrap_or_default()) - last.truncate());
    let (along, speed_mm_s) = (step.truncate().normalize_or(glam::Vec2::X), step.length() / step_s);
    let off_s = (window.sample - burnt) as f32 * step_s;
    let (ahead_mm, aside_mm) = (along.dot(offset.truncate()) - speed_mm_s * off_s, along.perp_dot(offset.truncate()));
    [ahead_mm, aside_mm, -offset.z, last.z, speed_mm_s, last.w, off_s]
}

fn earlier(mut point: Point, by_s: f32) -> Point {
    (point[AHEAD], point[OFF]) = (point[AHEAD] + point[SPEED] * by_s, (point[OFF] - by_s).max(0.0));
    point
}

fn inputs_of(mut point: Point) -> Point {
    point[ASIDE] *= point[ASIDE];
    std::array::from_fn(|at| (point[at] * SCALES[at]).asinh())
}

/// The points of the last two samples, and of the one to forecast.
fn in_time(window: &Window) -> [Point; 3] {
    let point = point(window);
    [2.0, 1.0, 0.0].map(|steps| earlier(point, steps * window.histories.step_s as f32))
}

fn example(window: &Window) -> ([Point; STENCIL], Target) {
    let in_time @ [_, now, _] = in_time(window);
    let point = |at: usize| {
        let Some(side) = at.checked_sub(3) else { return in_time[at] };
        let mut point = now;
        point[side / 2] += if side % 2 == 0 { -STENCIL_MM } else { STENCIL_MM };
        point
    };
    let [before, level, after] = [window.past_c[PAST - 2], window.past_c[PAST - 1], window.truth_c()]
        .map(|own_c| own_c.max(1.0).ln() - USUAL_LEVEL);
    let is_in_source = now[OFF] == 0.0 && Vec3::new(now[AHEAD], now[ASIDE], now[BELOW]).length() < SOURCE_MM;
    let swept_mm2 = (window.histories.diffusivity_mm2_s.unwrap_or(0.0) * window.histories.step_s) as f32;
    let fourier = if is_in_source { 0.0 } else { swept_mm2 / (STENCIL_MM * STENCIL_MM) };
    (std::array::from_fn(|at| inputs_of(point(at))), Target { level, bend: before - 2.0 * level + after, fourier })
}

impl PhysicsModel {
    /// The runs must have a path and a diffusivity. It also gives the number of examples that went through the network.
    pub fn train(
        runs: &[Run],
        [batch, epochs]: [usize; 2],
        random: &mut Random,
        proceed: Proceed,
    ) -> Result<(Self, usize), Error> {
        let (samples, mut examples) = (Samples::new(runs), Vec::new());
        while examples.len() < ROWS {
            // The field bends most near the torch, so most examples come from there.
            let candidate = |_| {
                let ((histories, node), index) = samples.draw(random);
                let window = (index >= PAST).then(|| histories.window(node, index, 1))?;
                Some((
                    window,
                    ((window.truth_c() - window.extrapolated_c()) / window.truth_c().max(1.0)).abs().sqrt() + 1e-3,
                ))
            };
            let candidates: Vec<_> = (0..CANDIDATES).filter_map(candidate).collect();
            examples.extend(candidates.choose_weighted(random, |own| own.1).ok().map(|own| example(&own.0)));
        }
        let (inputs, targets): (Vec<_>, Vec<_>) = examples.into_iter().unzip();
        let mut batches: Vec<_> = inputs.chunks(batch).zip(targets.chunks(batch)).collect();
        let mut trainer = Trainer::new(Network::new(INPUTS, &[64, 64], Activation::Tanh, random), LOSSES[0]);
        for epoch in 0..epochs {
            batches.shuffle(random);
            for (index, (inputs, targets)) in batches.iter().enumerate() {
                let done = (epoch as f32 + index as f32 / batches.len() as f32) / epochs as f32;
                trainer
                    .coupled_gradient(inputs.as_flattened().as_flattened(), |row, outputs| targets[row].loss(outputs));
                trainer.descend(Optimiser::Adam, RATE * (1.0 - done));
            }
            proceed((epoch + 1) as f64 / epochs as f64).then_some(()).ok_or_else(stopped)?;
        }
        Ok((Self { network: trainer.network }, ROWS * epochs))
    }

    pub fn predict(&self, windows: &[Window]) -> Vec<f32> {
        let inputs: Vec<f32> = windows.iter().flat_map(in_time).flat_map(inputs_of).collect();
        let forecast = |(window, [before, now, next]): (&Window, &[f32; 3])| {
            window.extrapolated_c() + window.past_c[PAST - 1] * ((before - now).exp() + (next - now).exp() - 2.0)
        };
        windows.iter().zip(self.network.predict(&inputs).as_chunks().0).map(forecast).collect()
    }
}

#[cfg(test)]
mod tests {
    use interpass_learn::network::Layer;

    use super::*;

    #[test]
    fn gradients_match_pytorchs() {
        #[derive(Deserialize)]
        struct Fixture {
            inputs: Vec<f32>,
            targets: Vec<Target>,
            start: Vec<Layer>,
            loss: f32,
            gradient: Vec<Layer>,
        }

        let fixture: Fixture = serde_json::from_str(include_str!("../tests/fixtures/physics.json")).unwrap();
        let mut trainer = Trainer::new(Network::from_layers(&fixture.start, Activation::Tanh).unwrap(), LOSSES[0]);
        let loss = trainer.coupled_gradient(&fixture.inputs, |row, outputs| fixture.targets[row].loss(outputs));
        assert!((loss / fixture.loss - 1.0).abs() < 1e-4, "{loss}");
        for (ours, theirs) in trainer.last_gradient().layers().iter().zip(&fixture.gradient) {
            let [ours, theirs] = [ours, theirs].map(|layer| [layer.weights.concat(), layer.biases.clone()].concat());
            let largest = theirs.iter().fold(0.0, |largest, own| own.abs().max(largest));
            assert!(ours.iter().zip(&theirs).all(|(a, b)| (a - b).abs() < 1e-3 * largest), "{ours:?} {theirs:?}");
        }
    }

    #[test]
    fn rosenthals_field_leaves_no_residual() {
        let (speed_mm_s, diffusivity_mm2_s, step_s) = (8.0, 10.0, 0.1);
        let level = |[ahead, aside, below, ..]: Point| {
            let radius = Vec3::new(ahead, aside, below).length();
            (20.0 + 2e4 / radius * (-speed_mm_s * (ahead + radius) / (2.0 * diffusivity_mm2_s)).exp()).ln()
        };
        let now = [-25.0, 6.0, 4.0, 2.0, speed_mm_s, 3000.0, 0.0];
        let sides = (0..6).map(|side| {
            let mut point = now;
            point[side / 2] += [-STENCIL_MM, STENCIL_MM][side % 2];
            point
        });
        let points: Vec<Point> =
            [step_s, 0.0, -step_s].map(|by_s| earlier(now, by_s)).into_iter().chain(sides).collect();
        let u: [f32; STENCIL] = std::array::from_fn(|at| level(points[at]));
        let loss = |fourier| Target { level: u[1], bend: u[0] - 2.0 * u[1] + u[2], fourier }.loss(&u).0;
        assert!(loss(diffusivity_mm2_s * step_s) < 1e-3 * loss(2.0 * diffusivity_mm2_s * step_s));
    }
}
