//! Random loggers, so that a model that learns from simulations can read real logs too.

use interpass_learn::Random;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_distr::StandardNormal;

use crate::transfer::LONGEST_STRIDE;

/// The samples of a dataset from one reading to the next.
const STRIDES: [usize; 13] = [1, 1, 1, 1, 2, 3, 5, 10, 10, 10, 20, 40, LONGEST_STRIDE];

#[derive(Debug, Clone, Copy)]
pub struct Sensor {
    pub stride: usize,
    pub noise_k: f32,
    /// Readings are rounded to this.
    resolution_k: Option<f32>,
}

impl Sensor {
    /// It reads every sample as it is.
    pub const EXACT: Self = Self { stride: 1, noise_k: 0.0, resolution_k: None };

    /// Most are as exact as `probes.csv`.
    pub fn draw(random: &mut Random) -> Self {
        let (stride, is_real) = (*STRIDES.choose(random).expect("there are strides"), random.random_bool(0.35));
        let noise_k = if is_real { 0.01 * 100f32.powf(random.random()) } else { 0.0 };
        Self { stride, noise_k, resolution_k: Some(if is_real && random.random() { 0.1 } else { 1e-3 }) }
    }

    pub fn blur(&self, values_c: &mut [f32], random: &mut Random) {
        let Some(resolution_k) = self.resolution_k else { return };
        for value_c in values_c {
            let noise_k = if self.noise_k > 0.0 { self.noise_k * random.sample::<f32, _>(StandardNormal) } else { 0.0 };
            *value_c = ((*value_c + noise_k) / resolution_k).round() * resolution_k;
        }
    }
}
