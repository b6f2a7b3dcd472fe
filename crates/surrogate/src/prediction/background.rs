//! What the lumps round a probe hold, step by step.

use glam::{Mat3A, Vec3, Vec3A, Vec4};

use super::balance::Balance;
use super::lumps::Body;

/// The standard deviations of the two bells that weigh the lumps, and how far a lump counts, in lumps' widths.
const NARROW: f32 = 0.42;
pub const WIDE: f32 = 0.6;
const REACH: f32 = 1.9;
/// The narrow bell hardly reads across the root of a wall, where the slope jumps.
const ACROSS_ROOT: f32 = 0.15;
/// A slope is damped where the lumps span less than this share of a width.
const LEAST_SPAN: f32 = 0.08;

/// At each step, in J/mm³: the mean under the narrow bell and a plane's value at the probe, then the same for the wide.
pub struct Background {
    at: Vec3A,
    body: Body,
    near: Vec<u32>,
    weights: Vec<(u32, Vec4)>,
    first_step: usize,
    values: Vec<Vec4>,
}

/// The weights that give a weighted mean, and those that give the weighted plane's value at offset 0.
fn fitted(points: &[(Vec3A, f32)]) -> impl Iterator<Item = [f32; 2]> {
    let total = points.iter().map(|point| point.1).sum::<f32>().max(1e-20);
    let mean = points.iter().map(|(offset, weight)| *offset * *weight).sum::<Vec3A>() / total;
    let mut covariance = Mat3A::from_diagonal(Vec3::splat(LEAST_SPAN * LEAST_SPAN));
    for (offset, weight) in points.iter().map(|(offset, weight)| (*offset - mean, weight / total)) {
        covariance += Mat3A::from_cols(offset * offset.x, offset * offset.y, offset * offset.z) * weight;
    }
    let towards = covariance.inverse() * -mean;
    points.iter().map(move |(offset, weight)| [weight / total, weight / total * (1.0 + towards.dot(*offset - mean))])
}

impl Background {
    /// Nothing is kept before `first_step`.
    pub fn new(at: Vec3A, body: Body, first_step: usize, balance: &Balance, width_mm: f32) -> Self {
        let near = (0..).zip(&balance.lumps.all).filter(|(_, lump)| {
            lump.body != Body::Fixture && ((lump.centroid - at) / lump.coarseness).length() < REACH * width_mm
        });
        Self { at, body, near: near.map(|own| own.0).collect(), weights: Vec::new(), first_step, values: Vec::new() }
    }

    fn weigh(&mut self, balance: &Balance, width_mm: f32) {
        let lumps = || self.near.iter().map(|index| &balance.lumps.all[*index as usize]);
        let bell = |deviation: f32, across: f32| {
            let point = |lump: &super::lumps::Lump| {
                let offset = (lump.centroid - self.at) / width_mm;
                let share = if lump.body == self.body { 1.0 } else { across } / lump.coarseness.element_product();
                let height = (-0.5 * (offset / lump.coarseness / deviation).length_squared()).exp();
                (offset, lump.volume_mm3 * share * height)
            };
            lumps().map(point).collect::<Vec<_>>()
        };
        let (narrow, wide) = (bell(NARROW, ACROSS_ROOT), bell(WIDE, 1.0));
        let weights = fitted(&narrow).zip(fitted(&wide)).map(|([a, b], [c, d])| Vec4::new(a, b, c, d));
        self.weights = self.near.iter().copied().zip(weights).filter(|own| own.1.z > 0.0).collect();
    }

    /// Call it before the first step, and after each.
    pub fn read(&mut self, balance: &Balance, width_mm: f32) {
        if balance.steps < self.first_step {
            return;
        }
        if self.values.is_empty() || self.near.iter().any(|lump| balance.grown[*lump as usize] == balance.steps) {
            self.weigh(balance, width_mm);
        }
        self.values
            .push(self.weights.iter().map(|(lump, weights)| *weights * balance.enthalpies[*lump as usize]).sum());
    }

    /// At a time that is counted in steps.
    pub fn at(&self, steps: f64) -> Vec4 {
        let place = (steps - self.first_step as f64).clamp(0.0, (self.values.len() - 1) as f64);
        let before = place as usize;
        self.values[before].lerp(self.values[(before + 1).min(self.values.len() - 1)], place.fract() as f32)
    }
}
