//! Searches for the settings with the least cost: by grid, by particle swarm and by genetic algorithm.

use std::collections::HashMap;

use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::Random;

/// Settings nearer together than this give the same model for any purpose, so a search prices them once.
const STEPS_PER_DECADE: f64 = 48.0;

/// One setting's range.
#[derive(Debug, Clone, PartialEq)]
pub enum Axis {
    /// Evenly in the logarithm. A grid takes `steps` values.
    Log {
        low: f64,
        high: f64,
        steps: usize,
    },
    Choice(Vec<f64>),
}

impl Axis {
    /// The value at a share of the range, from 0 to 1.
    fn at(&self, share: f64) -> f64 {
        match self {
            Self::Log { low, high, .. } => {
                let steps = ((high / low).log10() * STEPS_PER_DECADE).ceil();
                low * (high / low).powf((share * steps).round() / steps)
            }
            Self::Choice(values) => values[((share * values.len() as f64) as usize).min(values.len() - 1)],
        }
    }

    fn grid(&self) -> Vec<f64> {
        match self {
            Self::Log { steps, .. } => (0..*steps).map(|step| step as f64 / (steps - 1).max(1) as f64).collect(),
            Self::Choice(values) => (0..values.len()).map(|step| (step as f64 + 0.5) / values.len() as f64).collect(),
        }
    }
}

/// Global-best particle swarm. The defaults are those of Table 9 of the energy paper.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Swarm {
    pub particles: usize,
    pub iterations: usize,
    pub cognitive: f64,
    pub social: f64,
    /// At the start. It falls evenly to 0.4.
    pub inertia: f64,
}

impl Default for Swarm {
    fn default() -> Self {
        Self { particles: 60, iterations: 220, cognitive: 1.5, social: 3.0, inertia: 0.85 }
    }
}

/// A binary-coded genetic algorithm. The defaults are those of Table 9 of the energy paper.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Genetic {
    pub population: usize,
    pub generations: usize,
    /// The chance that a child comes from two parents, joined at one point.
    pub crossover: f64,
    /// The chance that one of a child's bits flips.
    pub mutation: f64,
    /// Per setting.
    pub bits: usize,
}

impl Default for Genetic {
    fn default() -> Self {
        Self { population: 80, generations: 700, crossover: 0.85, mutation: 0.097, bits: 25 }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Search {
    Grid,
    Swarm(Swarm),
    Genetic(Genetic),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Searched {
    pub best: Vec<f64>,
    /// The least cost so far, after each iteration.
    pub history: Vec<f64>,
}

/// Prices points in parallel, and each only once: swarms pile up on bounds, and populations repeat themselves.
struct Judge<'a> {
    axes: &'a [Axis],
    cost: &'a (dyn Fn(&[f64]) -> f64 + Sync),
    known: HashMap<Vec<u64>, f64>,
    least: f64,
    result: Searched,
}

impl Judge<'_> {
    fn costs(&mut self, shares: &[Vec<f64>]) -> Vec<f64> {
        let key = |point: &[f64]| point.iter().map(|value| value.to_bits()).collect::<Vec<u64>>();
        let points: Vec<Vec<f64>> = shares
            .iter()
            .map(|shares| self.axes.iter().zip(shares).map(|(axis, &share)| axis.at(share)).collect())
            .collect();
        let mut new = points.clone();
        new.retain(|point| !self.known.contains_key(&key(point)) && self.known.insert(key(point), f64::MAX).is_none());
        let costs: Vec<f64> = new.par_iter().map(|point| (self.cost)(point).min(f64::MAX)).collect();
        for (point, cost) in new.into_iter().zip(costs) {
            self.known.insert(key(&point), cost);
            if cost < self.least {
                (self.least, self.result.best) = (cost, point);
            }
        }
        self.result.history.push(self.least);
        points.iter().map(|point| self.known[&key(point)]).collect()
    }
}

fn least(costs: &[f64]) -> usize {
    (0..costs.len()).min_by(|&a, &b| costs[a].total_cmp(&costs[b])).unwrap_or(0)
}

impl Search {
    pub fn run(&self, axes: &[Axis], cost: &(dyn Fn(&[f64]) -> f64 + Sync), seed: u64) -> Searched {
        let result = Searched { best: Vec::new(), history: Vec::new() };
        let mut judge = Judge { axes, cost, known: HashMap::new(), least: f64::INFINITY, result };
        let mut random = Random::seed_from_u64(seed);
        match self {
            Self::Grid => {
                let extend = |points: Vec<Vec<f64>>, axis: &Axis| {
                    points
                        .iter()
                        .flat_map(|point| axis.grid().into_iter().map(move |share| [&point[..], &[share]].concat()))
                        .collect()
                };
                judge.costs(&axes.iter().fold(vec![Vec::new()], extend));
            }
            Self::Swarm(swarm) => swarm.run(&mut judge, &mut random),
            Self::Genetic(genetic) => genetic.run(&mut judge, &mut random),
        }
        judge.result
    }
}

impl Swarm {
    fn run(&self, judge: &mut Judge, random: &mut Random) {
        const LAST_INERTIA: f64 = 0.4;
        const MAX_SPEED: f64 = 0.2;
        let axes = judge.axes.len();
        let mut places: Vec<Vec<f64>> =
            (0..self.particles).map(|_| (0..axes).map(|_| random.random()).collect()).collect();
        let mut speeds = vec![vec![0.0; axes]; self.particles];
        let (mut bests, mut best_costs) = (places.clone(), judge.costs(&places));
        for iteration in 1..self.iterations {
            let inertia = self.inertia + (LAST_INERTIA - self.inertia) * iteration as f64 / self.iterations as f64;
            let leader = &bests[least(&best_costs)];
            for ((place, speed), own) in places.iter_mut().zip(&mut speeds).zip(&bests) {
                for axis in 0..axes {
                    let pull = self.cognitive * random.random::<f64>() * (own[axis] - place[axis])
                        + self.social * random.random::<f64>() * (leader[axis] - place[axis]);
                    speed[axis] = (inertia * speed[axis] + pull).clamp(-MAX_SPEED, MAX_SPEED);
                    place[axis] = (place[axis] + speed[axis]).clamp(0.0, 1.0);
                }
            }
            for (particle, cost) in judge.costs(&places).into_iter().enumerate() {
                if cost < best_costs[particle] {
                    (bests[particle], best_costs[particle]) = (places[particle].clone(), cost);
                }
            }
        }
    }
}

impl Genetic {
    fn run(&self, judge: &mut Judge, random: &mut Random) {
        let length = self.bits * judge.axes.len();
        let share = |bits: &[bool]| {
            bits.iter().fold(0.0, |value, &bit| 2.0 * value + f64::from(bit)) / ((self.bits as f64).exp2() - 1.0)
        };
        let mut genomes: Vec<Vec<bool>> =
            (0..self.population).map(|_| (0..length).map(|_| random.random()).collect()).collect();
        for _ in 0..self.generations {
            let costs = judge
                .costs(&genomes.iter().map(|genome| genome.chunks(self.bits).map(share).collect()).collect::<Vec<_>>());
            // The better of two at random is a parent, and the best of all survives.
            let parent = |random: &mut Random| {
                let (a, b) = (random.random_range(0..costs.len()), random.random_range(0..costs.len()));
                &genomes[if costs[a] <= costs[b] { a } else { b }]
            };
            let child = |_| {
                let mut child = parent(random).clone();
                if random.random_bool(self.crossover) {
                    let cut = random.random_range(0..length);
                    child[cut..].copy_from_slice(&parent(random)[cut..]);
                }
                if random.random_bool(self.mutation) {
                    child[random.random_range(0..length)] ^= true;
                }
                child
            };
            genomes = (1..self.population).map(child).chain([genomes[least(&costs)].clone()]).collect();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_search_finds_the_deepest_of_many_hollows() {
        let axes = [Axis::Log { low: 1e-2, high: 1e2, steps: 5 }, Axis::Choice(vec![3.0, 5.0, 8.0])];
        let cost = |point: &[f64]| {
            let off = point[0].log10() - 1.0;
            off * off - (12.0 * off).cos() + (point[1] - 5.0).abs()
        };
        for search in [Search::Grid, Search::Swarm(Swarm::default()), Search::Genetic(Genetic::default())] {
            let found = search.run(&axes, &cost, 3);
            assert!((found.best[0] - 10.0).abs() < 0.05 && found.best[1] == 5.0, "{search:?} found {:?}", found.best);
            assert!(found.history.is_sorted_by(|a, b| a >= b));
        }
    }
}
