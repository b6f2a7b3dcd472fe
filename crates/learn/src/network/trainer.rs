//! Gradients and minibatch steps.

use fearless_simd::{Level, dispatch, prelude::*};

use super::optimiser::{Moments, Optimiser};
use super::product::{Left, VECTOR, Vector, flat, flat_mut, product, transpose};
use super::{BLOCK, LARGEST_BLOCK, Network, output_backward};

/// What training minimises, as a function of each row's error.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Loss {
    /// Half the squared error.
    Squared,
    /// Squared within ±β and linear beyond, as PyTorch's `SmoothL1Loss`.
    SmoothL1 {
        /// The error at which it turns linear, in the target's unit.
        beta: f32,
    },
    /// The pinball loss, which is least where this share of the targets lies under the output.
    Quantile(f32),
}

impl Loss {
    /// The loss and its derivative, where the output exceeds the target by `error`.
    #[inline(always)]
    pub fn at(self, error: f32) -> (f32, f32) {
        match self {
            Self::Squared => (0.5 * error * error, error),
            Self::SmoothL1 { beta } => {
                let slope = (error / beta).clamp(-1.0, 1.0);
                (slope * (error - 0.5 * beta * slope), slope)
            }
            Self::Quantile(share) => {
                let slope = f32::from(error > 0.0) - share;
                (slope * error, slope)
            }
        }
    }
}

/// A network in training, with its optimiser's state and its buffers.
pub struct Trainer {
    /// The weights so far.
    pub network: Network,
    loss: Loss,
    activations: Vec<Vec<Vector>>,
    /// The gradient at each hidden layer, before its activation.
    deltas: Vec<Vec<Vector>>,
    /// The weights of each hidden layer after the first, with a row for each output.
    transposed: Vec<Vec<Vector>>,
    gradient: Vec<Vector>,
    moments: Moments,
}

impl Trainer {
    /// Starts from a network's present weights, with no momentum.
    pub fn new(network: Network, loss: Loss) -> Self {
        let zeros = |count: usize| vec![Vector::default(); count];
        let all = network.parameters.len();
        Self {
            loss,
            activations: network.buffers(),
            deltas: network.buffers(),
            transposed: network
                .hidden
                .array_windows()
                .map(|[earlier, later]| zeros(later.outputs * earlier.width))
                .collect(),
            gradient: zeros(all),
            moments: Moments::new(&network.parameters),
            network,
        }
    }

    /// The parameters with their padding, in the order of [`Trainer::gradient`].
    pub(super) fn parameters_mut(&mut self) -> &mut [f32] {
        flat_mut(&mut self.network.parameters)
    }

    /// The mean loss of a batch, and its gradient.
    pub(super) fn gradient(&mut self, inputs: &[f32], targets: &[f32]) -> (f32, &[f32]) {
        let loss = self.loss;
        let total = self.coupled_gradient(inputs, |row, &[output]| {
            let (loss, slope) = loss.at(output - targets[row]);
            (loss, [slope])
        });
        (total, flat(&self.gradient))
    }

    /// Finds the gradient of a loss that couples each `GROUP` rows, such as the points of a difference stencil. `loss`
    /// takes a group's number and outputs, and gives its loss and the derivative by each output. Returns the mean loss.
    pub fn coupled_gradient<const GROUP: usize>(
        &mut self,
        inputs: &[f32],
        loss: impl Fn(usize, &[f32; GROUP]) -> (f32, [f32; GROUP]),
    ) -> f32 {
        const { assert!(BLOCK.next_multiple_of(GROUP) <= LARGEST_BLOCK) };
        dispatch!(Level::new(), simd => self.backward(simd, inputs, &loss))
    }

    /// The gradient that was found last, laid out as the network is.
    pub fn last_gradient(&self) -> Network {
        Network { parameters: self.gradient.clone(), ..self.network.clone() }
    }

    /// One step down the gradient that was found last.
    pub fn descend(&mut self, optimiser: Optimiser, rate: f32) {
        self.moments.step(&mut self.network.parameters, &self.gradient, optimiser, rate);
    }

    /// The gradient of a batch's mean loss, laid out as the network is.
    pub fn gradient_as_network(&mut self, inputs: &[f32], targets: &[f32]) -> Network {
        self.gradient(inputs, targets);
        self.last_gradient()
    }

    /// One step on a batch whose rows lie end to end. Returns its mean loss before the step.
    pub fn step(&mut self, inputs: &[f32], targets: &[f32], optimiser: Optimiser, rate: f32) -> f32 {
        let loss = self.gradient(inputs, targets).0;
        self.descend(optimiser, rate);
        loss
    }

    #[inline(always)]
    fn backward<S: Simd, const GROUP: usize>(
        &mut self,
        simd: S,
        inputs: &[f32],
        loss: &impl Fn(usize, &[f32; GROUP]) -> (f32, [f32; GROUP]),
    ) -> f32 {
        let network = &self.network;
        for ([earlier, later], transposed) in network.hidden.array_windows().zip(&mut self.transposed) {
            transpose(&network.parameters[later.start..later.biases()], later.width, transposed, earlier.width);
        }
        self.gradient.fill(Vector::default());
        let (last, share) = (network.last_hidden(), ((inputs.len() / network.inputs() / GROUP) as f32).recip());
        let (hidden_gradient, output_gradient) = self.gradient.split_at_mut(last.end());
        let (mut total, block) = (0.0, BLOCK.next_multiple_of(GROUP));
        for (first, inputs) in (0..).step_by(block / GROUP).zip(inputs.chunks(block * network.inputs())) {
            let (rows, mut outputs) = (inputs.len() / network.inputs(), [0.0; LARGEST_BLOCK]);
            network.forward(simd, inputs, &mut self.activations, &mut outputs[..rows]);
            let mut slopes = outputs;
            for (group, values) in (first..).zip(slopes[..rows].as_chunks_mut().0) {
                let (own, own_slopes) = loss(group, values);
                (total, *values) = (total + own * share, own_slopes);
            }
            let top = network.hidden.len() - 1;
            let layer_rows =
                self.activations[top].chunks_exact(last.width).zip(self.deltas[top].chunks_exact_mut(last.width));
            for (slope, (values, deltas)) in slopes[..rows].iter().zip(layer_rows) {
                output_backward(
                    simd,
                    &network.parameters[last.end()..],
                    slope * share,
                    values,
                    deltas,
                    output_gradient,
                );
            }
            for (layer, shape) in network.hidden.iter().enumerate().rev() {
                let (earlier, [deltas, ..]) = self.deltas.split_at_mut(layer) else { continue };
                let deltas = &mut deltas[..rows * shape.width];
                let (weights, biases) =
                    hidden_gradient[shape.start..shape.end()].split_at_mut(shape.inputs * shape.width);
                for (deltas, values) in
                    deltas.chunks_exact_mut(shape.width).zip(self.activations[layer].chunks_exact(shape.width))
                {
                    for ((delta, value), bias) in deltas.iter_mut().zip(values).zip(biases.iter_mut()) {
                        let before = network.activation.backward(delta.load(simd), value.load(simd));
                        (*delta, *bias) = (before.into(), (bias.load(simd) + before).into());
                    }
                }
                let Some(earlier) = earlier.last_mut() else {
                    product(
                        simd,
                        Left { values: inputs, row_step: shape.inputs, inner_step: 1 }.transposed(),
                        deltas,
                        shape.width,
                        weights,
                    );
                    continue;
                };
                let width = network.hidden[layer - 1].width;
                let before =
                    Left { values: flat(&self.activations[layer - 1]), row_step: width * VECTOR, inner_step: 1 };
                product(simd, before.transposed(), deltas, shape.width, weights);
                earlier.fill(Vector::default());
                let after = Left { values: flat(deltas), row_step: shape.width * VECTOR, inner_step: 1 };
                product(simd, after, &self.transposed[layer - 1], width, &mut earlier[..rows * width]);
            }
        }
        // A sigmoid is not 0 in the padding, whose weights to the output must stay 0.
        flat_mut(&mut output_gradient[..last.width])[last.outputs..].fill(0.0);
        total
    }
}
