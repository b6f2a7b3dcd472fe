//! A network that gives the median of its target, and an interval round it.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{Activation, Loss, Network, Optimiser, Trainer};
use crate::{Random, Scaler};

/// The share of the targets that an interval holds.
pub const COVERAGE: f32 = 0.9;
const BATCH: usize = 512;
const RATE: f32 = 0.003;
/// A small table is passed over more often, to take at least this many steps.
const LEAST_STEPS: usize = 2000;
const SPREAD_HIDDEN: [usize; 2] = [32, 32];

/// Rows of inputs, each with its target.
#[derive(Debug, Clone, Default)]
pub struct Examples {
    width: usize,
    inputs: Vec<f32>,
    targets: Vec<f32>,
}

impl Examples {
    /// With no rows yet, each of which will have so many inputs.
    pub fn new(width: usize) -> Self {
        Self { width, ..Self::default() }
    }

    /// Adds a row.
    pub fn push(&mut self, inputs: &[f32], target: f32) {
        assert_eq!(inputs.len(), self.width, "every row has the same inputs");
        self.inputs.extend_from_slice(inputs);
        self.targets.push(target);
    }

    /// Whether there is no row.
    pub fn is_empty(&self) -> bool {
        self.targets.is_empty()
    }
}

impl FromIterator<Self> for Examples {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        parts.into_iter().fold(Self::default(), |mut all, part| {
            all.inputs.extend(part.inputs);
            all.targets.extend(part.targets);
            Self { width: part.width, ..all }
        })
    }
}

/// How an [`IntervalNetwork`] is trained.
#[derive(Debug, Clone, Copy)]
pub struct Schedule<'a> {
    /// The units of each hidden layer.
    pub hidden: &'a [usize],
    /// The passes over the rows.
    pub epochs: usize,
    /// Errors under this hardly matter.
    pub precision: f32,
}

/// One network gives the median, and a smaller one the logarithm of the interval's half-width.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct IntervalNetwork {
    median: Network,
    spread: Network,
    /// Added to that logarithm, so that the intervals hold for rows that were not trained on.
    widening: f32,
}

/// The inputs are standardised already. It gives `None` if it is stopped.
fn fit(
    rows: &Examples,
    schedule: Schedule,
    loss: Loss,
    random: &mut Random,
    proceed: &dyn Fn(f64) -> bool,
) -> Option<Network> {
    let mut trainer = Trainer::new(Network::new(rows.width, schedule.hidden, Activation::Relu, random), loss);
    let mut order: Vec<usize> = (0..rows.targets.len()).collect();
    let batches = order.len().div_ceil(BATCH).max(1);
    let (epochs, mut batch) = (schedule.epochs.max(LEAST_STEPS / batches), Examples::new(rows.width));
    for epoch in 0..epochs {
        order.shuffle(random);
        for (index, chosen) in order.chunks(BATCH).enumerate() {
            batch.inputs.clear();
            batch.targets.clear();
            chosen
                .iter()
                .for_each(|row| batch.push(&rows.inputs[row * rows.width..][..rows.width], rows.targets[*row]));
            let done = (epoch as f32 + index as f32 / batches as f32) / epochs as f32;
            trainer.step(&batch.inputs, &batch.targets, Optimiser::Adam, RATE * (1.0 - done));
            proceed(done.into()).then_some(())?;
        }
    }
    Some(trainer.network)
}

/// The network that gives the same from raw inputs as this one does from standardised ones.
fn unscaled(network: &Network, scalers: &[Scaler]) -> Network {
    let mut layers = network.layers();
    let first = &mut layers[0];
    for (weights, bias) in first.weights.iter_mut().zip(&mut first.biases) {
        for (weight, scaler) in weights.iter_mut().zip(scalers) {
            *weight /= scaler.spread as f32;
            *bias -= *weight * scaler.mean as f32;
        }
    }
    Network::from_layers(&layers, Activation::Relu).expect("the layers keep their sizes")
}

impl IntervalNetwork {
    /// The rows that are `held_out` should differ from the `known` ones as new rows will. `proceed` is told the share
    /// that is done. If it returns false, there is no network.
    pub fn train(
        mut known: Examples,
        held_out: Examples,
        schedule: Schedule,
        seed: u64,
        proceed: &dyn Fn(f64) -> bool,
    ) -> Option<Self> {
        let (random, width) = (&mut Random::seed_from_u64(seed), known.width);
        let sampled = known.inputs.chunks(width).step_by(known.targets.len() / 100_000 + 1);
        let scalers: Vec<Scaler> = (0..width).map(|at| Scaler::of(sampled.clone().map(|row| row[at].into()))).collect();
        for (value, scaler) in known.inputs.iter_mut().zip(scalers.iter().cycle()) {
            *value = scaler.apply((*value).into()) as f32;
        }
        let median =
            fit(&known, schedule, Loss::SmoothL1 { beta: schedule.precision }, random, &|done| proceed(0.9 * done))?;
        let log_errors = |network: &Network, rows: &Examples| -> Vec<f32> {
            let errors = network.predict(&rows.inputs).into_iter().zip(&rows.targets).map(|(own, target)| own - target);
            errors.map(|error| (error.abs() + 0.01 * schedule.precision).ln()).collect()
        };
        known.targets = log_errors(&median, &known);
        let brief = Schedule { hidden: &SPREAD_HIDDEN, epochs: 2, ..schedule };
        let spread = fit(&known, brief, Loss::Quantile(COVERAGE), random, &|done| proceed(0.9 + 0.1 * done))?;
        let [median, spread] = [median, spread].map(|network| unscaled(&network, &scalers));
        let spreads = spread.predict(&held_out.inputs);
        let excesses = log_errors(&median, &held_out).into_iter().zip(spreads).map(|(error, spread)| error - spread);
        Some(Self { widening: interpass_statistics::quantile(excesses, COVERAGE).unwrap_or(0.0), median, spread })
    }

    /// Whether its rows have so many inputs.
    pub fn takes(&self, inputs: usize) -> bool {
        [&self.median, &self.spread].iter().all(|network| network.inputs() == inputs)
    }

    /// The median and the interval's half-width, for each row of `inputs`.
    pub fn predict(&self, inputs: &[f32]) -> Vec<[f32; 2]> {
        let both = self.median.predict(inputs).into_iter().zip(self.spread.predict(inputs));
        both.map(|(median, spread)| [median, (spread + self.widening).exp()]).collect()
    }
}
