//! What the default model learns from: windows of the histories, and windows as other builds would give them.
//!
//! One build shows one speed and a few depths. A blurred history is what a deeper point or a slow thermocouple sees,
//! and a return of the torch with its time warped is what a faster torch gives.

use interpass_learn::Random;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::PAST;
use crate::histories::{Run, Samples};
use crate::inputs::Features;

const CANDIDATES: usize = 1_000_000;
/// How many samples a blur takes to settle. A return of the torch is also measured from this far before it.
const LEAD: usize = 40;
const FASTEST: f32 = 4.0;
const AMBIENT_C: f32 = 20.0;

/// What a network is given, and the temperature that came next.
pub type Example = (Features, f32);

/// How a network's examples are made.
#[derive(Debug, Clone, Copy)]
pub struct Sampling {
    pub strides: &'static [usize],
    pub uses_path: bool,
    /// An example is drawn in proportion to its roughness to this power.
    pub focus: f32,
    /// The share of the examples that are blurred.
    pub blurred: f64,
    /// How many time-warped examples are added, as a share of the others.
    pub warped: f64,
}

fn example(features: Features, [past_c @ .., next_c]: [f32; PAST + 1]) -> Example {
    (Features { past_c, ..features }, next_c)
}

/// The samples up to `index` behind two first-order lags.
fn blurred(values: &[f32], index: usize, coldest_c: f32, lag: f32) -> [f32; PAST + 1] {
    let (first, gain) = (index.saturating_sub(LEAD), 1.0 - (-1.0 / lag).exp());
    let (mut once, mut last) =
        if first == 0 { (coldest_c, [coldest_c; PAST + 1]) } else { (values[first], [values[first]; PAST + 1]) };
    for value in &values[first..=index] {
        once += gain * (value - once);
        last = std::array::from_fn(|at| last.get(at + 1).copied().unwrap_or(last[PAST] + gain * (once - last[PAST])));
    }
    last
}

/// The steepest sample of each sharp rise.
fn torch_returns(values: &[f32]) -> impl Iterator<Item = usize> {
    let slope = move |index: usize| values[index] - values[index - 1];
    (LEAD..values.len().saturating_sub(LEAD)).filter(move |&index| {
        slope(index) > 0.04 * values[index].abs() + 1.0
            && (index - 8..index + 8).all(|other| slope(other) <= slope(index))
    })
}

/// A return of the torch as a faster one would give it. Heat runs α/v ahead of the torch, so at `faster` times the
/// speed the rise is up to `faster²` as sudden. The cooling behind it changes less, and the metal gets less heat.
fn warped((histories, node): Run, index: usize, uses_path: bool, random: &mut Random) -> Example {
    let faster = FASTEST.powf(random.random());
    let [ahead, behind, heat] = [1.2..2.0, 0.2..0.8, -0.8..-0.3].map(|powers| faster.powf(random.random_range(powers)));
    let (values, steps, base_c) = (&node.values_c, random.random_range(-3.0..7.0), node.values_c[index - LEAD]);
    let temperatures = std::array::from_fn(|at| {
        let step: f32 = steps - (PAST - at) as f32;
        let place = (LEAD as f32 + step * if step < 0.0 { ahead } else { behind }).max(0.0);
        let (before, share) = (index - LEAD + place as usize, place.fract());
        let value_c = values[before] + share * (values[before + 1] - values[before]);
        AMBIENT_C + heat * ((base_c - AMBIENT_C) / faster.cbrt() + value_c - base_c)
    });
    let mut features = Features::of(&histories.window(node, index, 1), uses_path);
    features.torch.advance_mm *= faster;
    features.torch.past_mm += steps * features.torch.advance_mm;
    example(features, temperatures)
}

/// About `count` examples, shuffled. Those whose past is rough are drawn more often, as they hold most of the error.
pub fn draw_examples(runs: &[Run], sampling: Sampling, count: usize, random: &mut Random) -> Vec<Example> {
    let samples = Samples::new(runs);
    let total = samples.count();
    let coldest_c: Vec<f32> = runs.iter().map(|run| run.1.values_c.iter().copied().fold(f32::MAX, f32::min)).collect();
    let candidate = |_| {
        let (sample, stride) = (random.random_range(0..total), *sampling.strides.choose(random)?);
        let (run, index) = Some(samples.locate(sample)).filter(|own| own.1 >= PAST * stride)?;
        let (histories, node) = runs[run];
        let temperatures = if random.random_bool(sampling.blurred) {
            blurred(&node.values_c, index, coldest_c[run], 0.3 * 10f32.powf(random.random()))
        } else {
            std::array::from_fn(|at| node.values_c[index - (PAST - at) * stride])
        };
        // Half are given a little more or less heat, in a warmer part.
        let (factor, offset_k) = if random.random() {
            (random.random_range(0.75..1.15), 100.0 * random.random::<f32>().powi(2))
        } else {
            (1.0, 0.0)
        };
        let mut features = Features::of(&histories.window(node, index, stride), sampling.uses_path);
        // Those also cool faster or slower.
        features.stride_s *= if factor == 1.0 { 1.0 } else { 4f32.powf(random.random_range(-1.0..1.0)) };

        Some(example(features, temperatures.map(|value_c| AMBIENT_C + factor * (value_c - AMBIENT_C) + offset_k)))
    };
    let candidates: Vec<Example> = (0..CANDIDATES.min(16 * total)).filter_map(candidate).collect();
    let weights: Vec<f64> =
        candidates.iter().map(|example| f64::from(example.0.roughness().powf(sampling.focus))).collect();
    // Systematic resampling: each candidate is repeated in proportion to its weight.
    let (step, mut owed) = (weights.iter().sum::<f64>() / count as f64, 0.0);
    let mut examples = Vec::new();
    for (candidate, weight) in candidates.into_iter().zip(weights) {
        owed += weight / step;
        examples.extend(std::iter::repeat_n(candidate, owed as usize));
        owed = owed.fract();
    }
    let rises: Vec<(Run, usize)> = runs
        .iter()
        .filter(|_| sampling.warped > 0.0)
        .flat_map(|run| torch_returns(&run.1.values_c).map(|index| (*run, index)))
        .collect();
    for _ in 0..(sampling.warped * count as f64) as usize {
        examples.extend(rises.choose(random).map(|&(run, index)| warped(run, index, sampling.uses_path, random)));
    }
    examples.shuffle(random);
    examples
}
