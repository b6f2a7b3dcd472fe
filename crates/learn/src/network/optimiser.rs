//! Turns gradients into steps.

use fearless_simd::{Level, dispatch, f32x16, prelude::*};

use super::product::Vector;

/// How a gradient becomes a change of the weights.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Optimiser {
    /// Stochastic gradient descent.
    Sgd {
        /// The share of the last step that carries on, from 0 to 1.
        momentum: f32,
    },
    /// With the usual β₁ = 0.9, β₂ = 0.999 and ε = 1e-8.
    Adam,
}

/// What an optimiser remembers from step to step.
pub struct Moments {
    /// The running means of the gradient and of its square.
    means: [Vec<Vector>; 2],
    steps: i32,
}

impl Moments {
    pub fn new(parameters: &[Vector]) -> Self {
        Self { means: [(); 2].map(|()| vec![Vector::default(); parameters.len()]), steps: 0 }
    }

    pub fn step(&mut self, parameters: &mut [Vector], gradient: &[Vector], optimiser: Optimiser, rate: f32) {
        dispatch!(Level::new(), simd => self.update(simd, parameters, gradient, optimiser, rate));
    }

    #[inline(always)]
    fn update<S: Simd>(
        &mut self,
        simd: S,
        parameters: &mut [Vector],
        gradient: &[Vector],
        optimiser: Optimiser,
        rate: f32,
    ) {
        self.steps = self.steps.saturating_add(1);
        let (mean_rate, spread_scale) =
            (rate / (1.0 - 0.9f32.powi(self.steps)), (1.0 - 0.999f32.powi(self.steps)).sqrt().recip());
        let [means, squares] = &mut self.means;
        // A dead unit's means decay towards the denormals, which are slow.
        let flushed = |x: f32x16<S>| x.abs().simd_gt(1e-30).select(x, f32x16::splat(simd, 0.0));
        for ((parameter, gradient), (mean, square)) in
            parameters.iter_mut().zip(gradient).zip(means.iter_mut().zip(squares))
        {
            let gradient = gradient.load(simd);
            let change = match optimiser {
                Optimiser::Sgd { momentum } => {
                    *mean = flushed(mean.load(simd).mul_add(momentum, gradient)).into();
                    mean.load(simd) * rate
                }
                Optimiser::Adam => {
                    *mean = flushed(mean.load(simd).mul_add(0.9, gradient * 0.1)).into();
                    *square = flushed(square.load(simd).mul_add(0.999, gradient * gradient * 0.001)).into();
                    mean.load(simd) * mean_rate / square.load(simd).sqrt().mul_add(spread_scale, 1e-8)
                }
            };
            *parameter = (parameter.load(simd) - change).into();
        }
    }
}
