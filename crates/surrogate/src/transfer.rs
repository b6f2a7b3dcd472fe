//! The default model, which learns a correction to linear extrapolation. Three networks take single steps, and another
//! strides of seconds. Where the data have the path, a second pair sees it too.

use interpass_learn::Random;
use interpass_learn::network::{Activation, Loss, Network, Optimiser, Trainer};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::examples::{Sampling, draw_examples};
use crate::histories::Run;
use crate::inputs::{Features, OWN_INPUTS, PATH_INPUTS};
use crate::{Error, PAST, Proceed, Window, stopped};

pub const LONGEST_STRIDE: usize = 100;
const FAR_STRIDES: &[usize] = &[2, 4, 6, 10, 10, 10, 16, 25, 40, 64, LONGEST_STRIDE];
const ROWS: usize = 300_000;

/// The networks for one set of inputs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Ensemble {
    /// These take single steps. Their median is used, as any one may go astray on a shape that it has not seen.
    pub near: [Network; 3],
    /// This takes strides of many steps.
    pub far: Network,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TransferModel {
    /// From temperatures alone.
    #[serde(rename = "blind")]
    pub without_path: Ensemble,
    /// With the path too.
    #[serde(rename = "seeing")]
    pub with_path: Option<Ensemble>,
}

/// Trains one network. It also gives the number of rows that went through it.
fn train(
    runs: &[Run],
    sampling: Sampling,
    [batch, epochs]: [usize; 2],
    seed: u64,
    proceed: Proceed,
) -> Result<(Network, usize), Error> {
    let random = &mut Random::seed_from_u64(seed);
    let width = OWN_INPUTS + if sampling.uses_path { PATH_INPUTS } else { 0 };
    let mut examples = draw_examples(runs, sampling, ROWS, random);
    if examples.is_empty() {
        // Histories too short for long strides teach what they can.
        examples = draw_examples(runs, Sampling { strides: &[1], ..sampling }, ROWS, random);
    }
    let mut inputs = Vec::with_capacity(width * examples.len());
    examples.iter().for_each(|(features, _)| features.push_inputs(sampling.uses_path, &mut inputs));
    let targets: Vec<f32> = examples.into_iter().map(|(features, next_c)| features.output_for(next_c)).collect();
    // A loss that is nearly L1 seeks the median, which the signed logarithm does not move.
    let mut trainer =
        Trainer::new(Network::new(width, &[64, 64], Activation::Relu, random), Loss::SmoothL1 { beta: 0.02 });
    let mut batches: Vec<_> = inputs.chunks(width * batch).zip(targets.chunks(batch)).collect();
    for epoch in 0..epochs {
        batches.shuffle(random);
        for (index, (inputs, targets)) in batches.iter().enumerate() {
            let done = (epoch as f32 + index as f32 / batches.len() as f32) / epochs as f32;
            trainer.step(inputs, targets, Optimiser::Adam, 0.004 * (1.0 - done));
        }
        proceed((epoch + 1) as f64 / epochs as f64).then_some(()).ok_or_else(stopped)?;
    }
    Ok((trainer.network, targets.len() * epochs))
}

impl TransferModel {
    /// Also gives the number of rows that went through a network.
    pub fn train(
        runs: &[Run],
        uses_path: bool,
        sizes: [usize; 2],
        seed: u64,
        proceed: Proceed,
    ) -> Result<(Self, usize), Error> {
        // Without the path, a faster torch cannot be told from a nearer one, and many such examples would mislead.
        let near = |uses_path| Sampling {
            strides: &[1],
            uses_path,
            focus: 0.7,
            blurred: 0.5,
            warped: if uses_path { 0.2 } else { 0.04 },
        };
        let far = |uses_path| Sampling {
            strides: FAR_STRIDES,
            uses_path,
            focus: if uses_path { 0.5 } else { 0.1 },
            blurred: 0.0,
            warped: 0.0,
        };
        let samplings =
            [false, true].map(|uses_path| [near(uses_path), near(uses_path), near(uses_path), far(uses_path)]);
        let samplings = samplings[..1 + usize::from(uses_path)].as_flattened().par_iter().enumerate();
        let trained = samplings
            .map(|(rank, sampling)| {
                train(runs, *sampling, sizes, seed.wrapping_mul(8).wrapping_add(rank as u64), proceed)
            })
            .collect::<Result<Vec<_>, _>>()?;
        let mut ensembles = trained
            .as_chunks::<4>()
            .0
            .iter()
            .cloned()
            .map(|[a, b, c, far]| Ensemble { near: [a.0, b.0, c.0], far: far.0 });
        let model = Self {
            without_path: ensembles.next().expect("the networks without a path are always trained"),
            with_path: ensembles.next(),
        };
        Ok((model, trained.iter().map(|network| network.1).sum()))
    }

    /// The windows must share their histories and their stride. `step_s` is that of the training data.
    pub fn predict(&self, windows: &[Window], step_s: f64) -> Vec<f32> {
        let Some(first) = windows.first() else { return Vec::new() };
        let with_path = self.with_path.as_ref().filter(|_| !first.histories.torch.is_empty());
        let (ensemble, mut inputs) =
            (with_path.unwrap_or(&self.without_path), Vec::with_capacity(windows.len() * (OWN_INPUTS + PATH_INPUTS)));
        let all_features: Vec<Features> =
            windows.iter().map(|window| Features::of(window, with_path.is_some())).collect();
        all_features.iter().for_each(|features| features.push_inputs(with_path.is_some(), &mut inputs));
        let is_far = first.stride as f64 * first.histories.step_s > 1.9 * step_s;
        let outputs = if is_far {
            ensemble.far.predict(&inputs)
        } else {
            let [a, b, c] = ensemble.near.each_ref().map(|network| network.predict(&inputs));
            a.into_iter().zip(b).zip(c).map(|((a, b), c)| a.min(b).max(a.max(b).min(c))).collect()
        };
        // Nothing but the path can foretell that a cooling point will warm seconds from now.
        let keeps_cooling = |features: &Features| {
            is_far && with_path.is_none() && features.past_c[PAST - 1] <= features.past_c[PAST - 2]
        };
        let highest_c =
            |features: &Features| if keeps_cooling(features) { features.past_c[PAST - 1] } else { f32::MAX };
        all_features
            .iter()
            .zip(outputs)
            .map(|(features, output)| features.temperature_c(output).min(highest_c(features)))
            .collect()
    }

    pub fn is_sound(&self) -> bool {
        let takes = |ensemble: &Ensemble, inputs: usize| {
            ensemble.near.iter().chain([&ensemble.far]).all(|network| network.inputs() == inputs)
        };
        takes(&self.without_path, OWN_INPUTS)
            && self.with_path.as_ref().is_none_or(|ensemble| takes(ensemble, OWN_INPUTS + PATH_INPUTS))
    }
}
