//! The default model, which learns a correction to linear extrapolation. Three networks take single steps, and another
//! strides of seconds. Where the data have the path, a second pair sees it too.

use interpass_learn::Random;
use interpass_learn::network::{Activation, Loss, Network, Optimiser, Trainer};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::examples::{Mix, drawn};
use crate::inputs::{OWN_INPUTS, PATH_INPUTS, View};
use crate::model::Run;
use crate::{Error, PAST, Proceed, Window, stopped};

pub const LONGEST_STRIDE: usize = 100;
const FAR_STRIDES: &[usize] = &[2, 4, 6, 10, 10, 10, 16, 25, 40, 64, LONGEST_STRIDE];
const ROWS: usize = 300_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Pair {
    /// Their median counts, as any one may go astray on a shape that it has not seen.
    pub near: [Network; 3],
    pub far: Network,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TransferModel {
    /// From temperatures alone.
    pub blind: Pair,
    /// With the path too.
    pub seeing: Option<Pair>,
}

/// Also gives the number of rows that went through it.
fn train(
    runs: &[Run],
    mix: Mix,
    [batch, epochs]: [usize; 2],
    seed: u64,
    proceed: Proceed,
) -> Result<(Network, usize), Error> {
    let random = &mut Random::seed_from_u64(seed);
    let width = OWN_INPUTS + if mix.sees { PATH_INPUTS } else { 0 };
    let mut examples = drawn(runs, mix, ROWS, random);
    if examples.is_empty() {
        // Histories too short for long strides teach what they can.
        examples = drawn(runs, Mix { strides: &[1], ..mix }, ROWS, random);
    }
    let mut inputs = Vec::with_capacity(width * examples.len());
    examples.iter().for_each(|(view, _)| view.push_inputs(mix.sees, &mut inputs));
    let targets: Vec<f32> = examples.into_iter().map(|(view, next_c)| view.output_for(next_c)).collect();
    // A loss that is nearly L1 seeks the median, which no squashing moves.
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
    pub const BATCH: usize = 256;
    pub const EPOCHS: usize = 6;

    /// Also gives the number of rows that went through a network.
    pub fn train(
        runs: &[Run],
        uses_path: bool,
        sizes: [usize; 2],
        seed: u64,
        proceed: Proceed,
    ) -> Result<(Self, usize), Error> {
        // Without the path, a faster torch cannot be told from a nearer one, and many such examples would mislead.
        let near = |sees| Mix { strides: &[1], sees, focus: 0.7, blurred: 0.5, warped: if sees { 0.2 } else { 0.04 } };
        let far =
            |sees| Mix { strides: FAR_STRIDES, sees, focus: if sees { 0.5 } else { 0.1 }, blurred: 0.0, warped: 0.0 };
        let mixes = [false, true].map(|sees| [near(sees), near(sees), near(sees), far(sees)]);
        let mixes = mixes[..1 + usize::from(uses_path)].as_flattened().par_iter().enumerate();
        let trained = mixes
            .map(|(rank, mix)| train(runs, *mix, sizes, seed.wrapping_mul(8).wrapping_add(rank as u64), proceed))
            .collect::<Result<Vec<_>, _>>()?;
        let mut pairs =
            trained.as_chunks::<4>().0.iter().cloned().map(|[a, b, c, far]| Pair { near: [a.0, b.0, c.0], far: far.0 });
        let model = Self { blind: pairs.next().expect("the blind networks are always trained"), seeing: pairs.next() };
        Ok((model, trained.iter().map(|network| network.1).sum()))
    }

    /// The windows must share their histories and their stride. `step_s` is that of the training data.
    pub fn predict(&self, windows: &[Window], step_s: f64) -> Vec<f32> {
        let Some(first) = windows.first() else { return Vec::new() };
        let seeing = self.seeing.as_ref().filter(|_| !first.histories.torch.is_empty());
        let (pair, mut inputs) =
            (seeing.unwrap_or(&self.blind), Vec::with_capacity(windows.len() * (OWN_INPUTS + PATH_INPUTS)));
        let views: Vec<View> = windows.iter().map(|window| View::of(window, seeing.is_some())).collect();
        views.iter().for_each(|view| view.push_inputs(seeing.is_some(), &mut inputs));
        let is_far = first.stride as f64 * first.histories.step_s > 1.9 * step_s;
        let outputs = if is_far {
            pair.far.predict(&inputs)
        } else {
            let [a, b, c] = pair.near.each_ref().map(|network| network.predict(&inputs));
            a.into_iter().zip(b).zip(c).map(|((a, b), c)| a.min(b).max(a.max(b).min(c))).collect()
        };
        // Nothing but the path can foretell that a cooling point will warm seconds from now.
        let keeps_cooling = |view: &View| is_far && seeing.is_none() && view.past_c[PAST - 1] <= view.past_c[PAST - 2];
        let highest_c = |view: &View| if keeps_cooling(view) { view.past_c[PAST - 1] } else { f32::MAX };
        views.iter().zip(outputs).map(|(view, output)| view.temperature_c(output).min(highest_c(view))).collect()
    }

    pub fn is_sound(&self) -> bool {
        let takes =
            |pair: &Pair, inputs: usize| pair.near.iter().chain([&pair.far]).all(|network| network.inputs() == inputs);
        takes(&self.blind, OWN_INPUTS) && self.seeing.as_ref().is_none_or(|pair| takes(pair, OWN_INPUTS + PATH_INPUTS))
    }
}
