//! The recurrent model. A gated unit reads the last sixteen samples in order, and corrects linear extrapolation.
//!
//! It sees what the `transfer` model sees, over a longer past. So it can tell a logger's noise, or the ripple of a
//! moving source, from a true bend. One network serves every stride, with the path and without.

use interpass_learn::Random;
use interpass_learn::network::{Gru, GruTrainer, Loss, Optimiser};
use rand::RngExt;
use rand::distr::weighted::WeightedIndex;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::histories::{Run, Samples};
use crate::inputs::{CONTEXT_INPUTS, Features, PATH_INPUTS, signed_log};
use crate::sensor::Sensor;
use crate::{Error, PAST, Proceed, RECALL, Window, stopped};

/// Each step has a bend and the slope after it, then what all steps share: the context, the torch, its closeness and
/// pace, and whether the path is known.
pub const STEPS: usize = RECALL - 2;
pub const INPUTS: usize = 2 + CONTEXT_INPUTS + PATH_INPUTS + 3;
const UNITS: usize = 32;
/// The examples of one epoch. Each is drawn anew.
const ROWS: usize = 300_000;
/// An example is one of this many windows, picked in proportion to its roughness.
const CANDIDATES: usize = 5;
/// A sharp bend is drawn in proportion to its size to this power.
const FOCUS: f32 = 0.8;
/// Half of all error lies in the one sample in a thousand that follows a bend of over this share of the temperature.
/// So this share of the examples comes from such samples.
const SHARP_BEND: f32 = 1e-3;
const SHARP_SHARE: f64 = 0.5;
const RATE: f32 = 0.008;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RecurrentModel {
    pub network: Gru,
    pub uses_path: bool,
}

fn push_inputs(window: &Window, uses_path: bool, inputs: &mut Vec<f32>) -> Features {
    let features = Features::of(window, uses_path);
    let (recalled_c, unit_k) = (window.recalled_c(), features.unit_k());
    let (context, torch) = (features.context(), features.torch.inputs());
    for &[a, b, c] in recalled_c.array_windows() {
        inputs.extend([(c - b) - (b - a), c - b].map(|difference| 0.5 * signed_log(difference / unit_k)));
        inputs.extend(context);
        inputs.extend(torch);
        inputs.extend([features.torch.closeness(), 0.5 * signed_log(features.torch.advance_mm), uses_path.into()]);
    }
    features
}

/// Where examples come from.
struct Source<'a> {
    samples: Samples<'a>,
    /// The samples that follow a sharp bend, and how often each is drawn.
    sharp: Vec<(Run<'a>, usize)>,
    weights: Option<WeightedIndex<f64>>,
}

impl<'a> Source<'a> {
    fn new(runs: &'a [Run<'a>]) -> Self {
        let of_run = |&run: &Run<'a>| {
            let bends = run.1.values_c.array_windows().map(|[a, b, c]| ((c - b) - (b - a)).abs() / c.max(10.0));
            let known = (3..run.1.values_c.len()).zip(bends).filter(|own| own.0 >= PAST && own.1 > SHARP_BEND);
            known.map(move |(index, bend)| ((run, index), f64::from(bend.min(0.1).powf(FOCUS))))
        };
        let (sharp, weights): (Vec<_>, Vec<_>) = runs.iter().flat_map(of_run).unzip();
        Self { samples: Samples::new(runs), sharp, weights: WeightedIndex::new(weights).ok() }
    }

    fn window(&self, sensor: &Sensor, uses_path: bool, random: &mut Random) -> Option<Window<'a>> {
        let stride = sensor.stride;
        let window = |((histories, node), index): (Run<'a>, usize)| {
            (PAST * stride..node.values_c.len()).contains(&index).then(|| histories.window(node, index, stride))
        };
        if let Some(weights) = self.weights.as_ref().filter(|_| random.random_bool(SHARP_SHARE)) {
            // The bend stays within the past, at any stride.
            let (run, index) = self.sharp[random.sample(weights)];
            return window((run, index + stride - 1 + random.random_range(0..=3 * (stride - 1))));
        }
        let weighed = |window: Window<'a>| {
            let features = Features::of(&window, uses_path);
            (window, features.roughness() + 3.0 * sensor.noise_k / features.level_c())
        };
        let candidates: Vec<_> =
            (0..CANDIDATES).filter_map(|_| window(self.samples.draw(random))).map(weighed).collect();
        Some(candidates.choose_weighted(random, |own| own.1).ok()?.0)
    }

    /// A window as some logger would give it, and the reading that came next.
    fn draw(&self, uses_path: bool, random: &mut Random) -> Option<(Window<'a>, f32)> {
        let sensor = if random.random() { Sensor::EXACT } else { Sensor::draw(random) };
        let mut window = self.window(&sensor, uses_path, random)?;
        let mut next_c = [window.truth_c()];
        [&mut window.earlier_c[..], &mut window.past_c, &mut next_c]
            .into_iter()
            .for_each(|own| sensor.blur(own, random));
        Some((window, next_c[0]))
    }
}

impl RecurrentModel {
    /// Also gives the number of rows that went through the network.
    pub fn train(
        runs: &[Run],
        uses_path: bool,
        [batch, epochs]: [usize; 2],
        random: &mut Random,
        proceed: Proceed,
    ) -> Result<(Self, usize), Error> {
        let mut trainer = GruTrainer::new(Gru::new(STEPS, INPUTS, UNITS, random), Loss::SmoothL1 { beta: 0.02 });
        let (source, batches) = (Source::new(runs), (epochs * ROWS).div_ceil(batch));
        let (mut inputs, mut targets) = (Vec::new(), Vec::new());
        for done in (0..batches).map(|index| index as f32 / batches as f32) {
            inputs.clear();
            targets.clear();
            while targets.len() < batch {
                let uses_path = uses_path && random.random_bool(0.4);
                if let Some((window, next_c)) = source.draw(uses_path, random) {
                    targets.push(push_inputs(&window, uses_path, &mut inputs).output_for(next_c));
                }
            }
            trainer.step(&inputs, &targets, Optimiser::Adam, RATE * (1.0 - done));
            proceed(done.into()).then_some(()).ok_or_else(stopped)?;
        }
        Ok((Self { network: trainer.network, uses_path }, batches * batch))
    }

    pub fn predict(&self, windows: &[Window]) -> Vec<f32> {
        let mut inputs = Vec::with_capacity(windows.len() * STEPS * INPUTS);
        let sees = |window: &Window| self.uses_path && !window.histories.torch.is_empty();
        let features: Vec<_> = windows.iter().map(|window| push_inputs(window, sees(window), &mut inputs)).collect();
        features.iter().zip(self.network.predict(&inputs)).map(|(own, output)| own.temperature_c(output)).collect()
    }
}
