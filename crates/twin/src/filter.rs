//! The ensemble Kalman filter, in the serial square-root form of Whitaker and Hamill (2002).
//!
//! Take N members, a reading y of variance R, and what each member says it should be: yⱼ, with the mean ȳ and the
//! variance s². Any quantity x of the members, be it a cell's heat or the arc's efficiency, then becomes
//!
//! ```text
//! xⱼ += K · (y − ȳ − α · (yⱼ − ȳ))
//! K   = Σᵢ xᵢ · (yᵢ − ȳ) / ((N − 1) · (s² + R))
//! α   = 1 / (1 + √(R / (s² + R)))
//! ```
//!
//! That is a [`Correction`]. The members differ only in values that hold for the whole part, so what they have in
//! common between two far places is real, and is not cut off with distance.

use interpass_thermal::{Conditions, Correction};
use rand::{RngExt, SeedableRng};
use rand_distr::StandardNormal;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::estimate::{Estimate, moments};
use crate::tuning::PRIOR;

/// The lowest and the highest of each value, in any member.
const BOUNDS: [[f64; 2]; 5] = [[0.1, 1.5], [0.5, 2000.0], [0.01, 1.0], [0.5, 1e5], [1.0, 5000.0]];

/// The members' mean efficiency keeps to what an arc can have, unless the job states less. Sensors that all read low would
/// otherwise make the beads look cooler than they are.
const EFFICIENCIES: [f64; 2] = [0.5, 1.05];
const LEAST_OF_STATED: f64 = 0.68;

pub struct Observation {
    /// One for each member.
    pub predicted: Vec<f64>,
    pub measured: f64,
    pub variance: f64,
}

#[derive(Clone)]
pub struct Filter {
    /// For each of the conditions, its logarithm in each member.
    logarithms: [Vec<f64>; 5],
    least_efficiency: f64,
    random: Xoshiro256PlusPlus,
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn add(to: &mut [f64], times: f64, other: &[f64]) {
    to.iter_mut().zip(other).for_each(|(own, other)| *own += times * other);
}

impl Filter {
    pub fn new(stated: Conditions, members: usize, seed: u64) -> Self {
        let stated = <[f64; 5]>::from(stated);
        let logarithms = std::array::from_fn(|index| vec![stated[index].max(BOUNDS[index][0]).ln(); members]);
        let least_efficiency = EFFICIENCIES[0].min(LEAST_OF_STATED * stated[0].max(BOUNDS[0][0]));
        let mut filter = Self { logarithms, least_efficiency, random: Xoshiro256PlusPlus::seed_from_u64(seed) };
        filter.scatter(PRIOR, &[]);
        filter
    }

    fn members(&self) -> usize {
        self.logarithms[0].len()
    }

    pub fn conditions(&self) -> Vec<Conditions> {
        let value = |index: usize, member: usize| {
            self.logarithms[index][member].exp().clamp(BOUNDS[index][0], BOUNDS[index][1])
        };
        (0..self.members()).map(|member| std::array::from_fn(|index| value(index, member)).into()).collect()
    }

    /// In the order of [`Conditions`].
    pub fn estimates(&self) -> [Estimate; 5] {
        let conditions = self.conditions();
        std::array::from_fn(|index| {
            let own: Vec<f64> = conditions.iter().map(|own| <[f64; 5]>::from(*own)[index].ln()).collect();
            let (mean, deviation) = moments(&own);
            Estimate::new(mean.exp(), mean.exp() * deviation)
        })
    }

    /// Adds noise of these deviations, though none grows wider than it began.
    ///
    /// Among few members, plain noise would by chance go with other things, and readings would then correct the wrong
    /// ones. So it is made orthogonal to the conditions, and to as many of the `predicted` readings as there is room for.
    pub fn scatter(&mut self, deviations: [f64; 5], predicted: &[Vec<f64>]) {
        let (members, mut basis) = (self.members(), Vec::<Vec<f64>>::new());
        let mut orthonormal = |mut row: Vec<f64>| {
            basis.iter().for_each(|own| {
                let along = dot(&row, own);
                add(&mut row, -along, own);
            });
            let length = dot(&row, &row).sqrt();
            row.iter_mut().for_each(|own| *own /= length.max(1e-9));
            basis.extend((length > 1e-9).then(|| row.clone()));
            row
        };
        let known = self.logarithms.iter().chain(predicted.iter().take(members.saturating_sub(14)));
        [vec![1.0; members]].into_iter().chain(known.cloned()).for_each(|row| drop(orthonormal(row)));
        for (index, row) in self.logarithms.iter_mut().enumerate() {
            let noise = orthonormal((0..members).map(|_| self.random.sample(StandardNormal)).collect());
            let variance = deviations[index].powi(2).min(PRIOR[index].powi(2) - moments(row).1.powi(2)).max(0.0);
            add(row, (variance * (members - 1) as f64).sqrt(), &noise);
        }
    }

    /// Corrects the conditions, the observations' own predictions and the `carried` quantities. Returns the same
    /// corrections for the members' heat.
    pub fn analyse(&mut self, observations: &mut [Observation], carried: &mut [&mut Vec<f64>]) -> Vec<Correction> {
        let (count, mut corrections) = (observations.len(), Vec::<Correction>::new());
        for index in 0..count + if count > 0 { BOUNDS.len() } else { 0 } {
            let next = observations.get(index).map(Observation::correction).or_else(|| self.bounding(index - count));
            let Some(Correction { weights, multiples }) = next else { continue };
            let predictions = observations.iter_mut().map(|own| &mut own.predicted);
            for row in self.logarithms.iter_mut().chain(predictions).chain(carried.iter_mut().map(|own| &mut **own)) {
                let gain = dot(row, &weights);
                add(row, gain, &multiples);
            }
            // The heat has not had the earlier corrections yet, so the weights make up for them.
            let mut at_once = weights.clone();
            corrections
                .iter()
                .for_each(|earlier| add(&mut at_once, dot(&earlier.multiples, &weights), &earlier.weights));
            corrections.push(Correction { weights: at_once, multiples });
        }
        corrections
    }

    /// Takes a value's mean back to its bound, and with it all that goes with that value. The spread stays, so that it
    /// can leave the bound again.
    fn bounding(&self, index: usize) -> Option<Correction> {
        let [low, high] =
            if index == 0 { [self.least_efficiency, EFFICIENCIES[1]] } else { BOUNDS[index] }.map(f64::ln);
        let (row, (mean, _)) = (&self.logarithms[index], moments(&self.logarithms[index]));
        let bound = Observation { predicted: row.clone(), measured: mean.clamp(low, high), variance: 1e-12 };
        let multiples = vec![bound.measured - mean; row.len()];
        (multiples[0].abs() > 0.005).then(|| Correction { multiples, ..bound.correction() })
    }
}

impl Observation {
    fn correction(&self) -> Correction {
        let (Self { predicted, measured, variance }, (mean, deviation)) = (self, moments(&self.predicted));
        let total = deviation * deviation + variance;
        let alpha = (1.0 + (variance / total).sqrt()).recip();
        Correction {
            weights: predicted.iter().map(|own| (own - mean) / ((predicted.len() - 1) as f64 * total)).collect(),
            multiples: predicted.iter().map(|own| measured - mean - alpha * (own - mean)).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two readings, of a + b and of a, have a posterior that can be worked out by hand.
    #[test]
    fn it_is_the_kalman_filter_where_all_is_linear() {
        let mut filter = Filter::new([0.8, 15.0, 0.5, 100.0, 50.0].into(), 16, 7);
        let standard = |index: usize| {
            let mean = moments(&filter.logarithms[index]).0;
            filter.logarithms[index].iter().map(|own| (own - mean) / PRIOR[index]).collect::<Vec<f64>>()
        };
        let (a, mut b) = (standard(1), standard(3));
        let sum = a.iter().zip(&b).map(|(a, b)| a + b).collect();
        let mut observations =
            [(sum, 3.0), (a, 1.0)].map(|(predicted, measured)| Observation { predicted, measured, variance: 1.0 });
        let mut heat = b.clone();
        let corrections = filter.analyse(&mut observations, &mut [&mut b]);

        // The precision is [[3, 1], [1, 2]], and the information [4, 3].
        let is_near = |(mean, deviation): (f64, f64), exact: [f64; 2]| {
            (mean - exact[0]).abs() + (deviation.powi(2) - exact[1]).abs() < 1e-9
        };
        assert!(is_near(moments(&observations[1].predicted), [1.0, 0.4]) && is_near(moments(&b), [1.0, 0.6]));
        let gains: Vec<f64> = corrections.iter().map(|own| dot(&heat, &own.weights)).collect();
        corrections.iter().zip(gains).for_each(|(own, gain)| add(&mut heat, gain, &own.multiples));
        assert!(heat.iter().zip(&b).all(|(heat, b)| (heat - b).abs() < 1e-9));
    }
}
