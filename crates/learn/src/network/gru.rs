//! A gated recurrent unit with one linear output, as PyTorch's `GRU` and `Linear` have them:
//!
//! ```text
//! r = σ(Wᵣx + Uᵣh)    z = σ(Wᶻx + Uᶻh)    n = tanh(Wₙx + r·Uₙh)    h' = (1 − z)·n + z·h
//! ```
//!
//! Each product has its bias. The state h starts at 0, and the output is read from the last.

use fearless_simd::{Level, dispatch, prelude::*};
use serde::{Deserialize, Serialize};

use super::optimiser::{Moments, Optimiser};
use super::product::{Left, VECTOR, Vector, flat, product, transpose};
use super::{Activation, BLOCK, Layer, Loss, Shape, output_backward, output_of};
use crate::Random;

/// A [`Gru`]'s parameters. The first two layers have the outputs of r, z and n, in that order.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct GruLayers {
    /// The length of each sequence.
    pub steps: usize,
    /// W, on a step's inputs.
    pub input: Layer,
    /// U, on the state.
    pub state: Layer,
    /// On the last state.
    pub output: Layer,
}

/// A recurrent network for sequences of one length.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "GruLayers", into = "GruLayers")]
pub struct Gru {
    steps: usize,
    input: Shape,
    state: Shape,
    parameters: Vec<Vector>,
}

impl TryFrom<GruLayers> for Gru {
    type Error = &'static str;

    fn try_from(GruLayers { steps, input, state, output }: GruLayers) -> Result<Self, Self::Error> {
        let (inputs, units) = (input.weights.first().map_or(0, Vec::len), state.biases.len() / 3);
        let fits = [(&input, inputs, 3 * units), (&state, units, 3 * units), (&output, units, 1)]
            .into_iter()
            .all(|(layer, inputs, outputs)| layer.takes(inputs) && layer.biases.len() == outputs);
        if !fits || !units.is_multiple_of(VECTOR) || !(1..=1000).contains(&steps) {
            return Err("the recurrent network's layers do not fit together");
        }
        let mut parameters = Vec::new();
        let [input, state] = [(input, inputs), (state, units)].map(|(layer, inputs)| {
            let start = parameters.len();
            layer.pack(inputs, &mut parameters);
            Shape { start, inputs, outputs: 3 * units, width: 3 * units / VECTOR }
        });
        output.pack_output(&mut parameters);
        Ok(Self { steps, input, state, parameters })
    }
}

impl From<Gru> for GruLayers {
    fn from(Gru { steps, input, state, parameters }: Gru) -> Self {
        let output = Layer::unpacked_output(&parameters[state.end()..], state.inputs);
        Self { steps, input: Layer::unpacked(&parameters, &input), state: Layer::unpacked(&parameters, &state), output }
    }
}

/// One step's values for a block of rows, which the backward pass needs again.
#[derive(Clone)]
struct Step {
    /// r, z and n.
    gates: Vec<Vector>,
    /// Uh.
    recurrent: Vec<Vector>,
    /// h, before the step.
    state: Vec<Vector>,
}

impl Gru {
    /// Parameters start evenly within ±1/√units, as PyTorch's do. Panics unless `units` is a multiple of 16.
    pub fn new(steps: usize, inputs: usize, units: usize, random: &mut Random) -> Self {
        let [input, state, output] = [(inputs, 3 * units), (units, 3 * units), (units, 1)]
            .map(|(inputs, outputs)| Layer::random(inputs, outputs, (units as f32).sqrt().recip(), random));
        GruLayers { steps, input, state, output }.try_into().expect("the units fill whole vectors")
    }

    /// The number of steps, and of inputs in each.
    pub fn inputs(&self) -> [usize; 2] {
        [self.steps, self.input.inputs]
    }

    fn row(&self) -> usize {
        self.steps * self.input.inputs
    }

    /// The vectors of one gate.
    fn width(&self) -> usize {
        self.state.width / 3
    }

    /// One more than there are steps, to hold the last state.
    fn buffers(&self) -> Vec<Step> {
        let zeros = |gates: usize| vec![Vector::default(); BLOCK * gates * self.width()];
        vec![Step { gates: zeros(3), recurrent: zeros(3), state: zeros(1) }; self.steps + 1]
    }

    /// One output for each sequence. The sequences lie end to end, and so do the steps in each.
    pub fn predict(&self, inputs: &[f32]) -> Vec<f32> {
        let (mut steps, mut outputs) = (self.buffers(), vec![0.0; inputs.len() / self.row()]);
        dispatch!(Level::new(), simd => {
            for (inputs, outputs) in inputs.chunks(BLOCK * self.row()).zip(outputs.chunks_mut(BLOCK)) {
                self.forward(simd, inputs, &mut steps, outputs);
            }
        });
        outputs
    }

    /// The inputs and the state that a step starts from.
    #[inline(always)]
    fn operands<'a>(&self, inputs: &'a [f32], index: usize, state: &'a [Vector]) -> [Left<'a>; 2] {
        [
            Left { values: &inputs[index * self.input.inputs..], row_step: self.row(), inner_step: 1 },
            Left { values: flat(state), row_step: self.state.inputs, inner_step: 1 },
        ]
    }

    #[inline(always)]
    fn forward<S: Simd>(&self, simd: S, inputs: &[f32], steps: &mut [Step], outputs: &mut [f32]) {
        let (width, used) = (self.width(), outputs.len() * self.state.width);
        for index in 0..self.steps {
            let [step, next, ..] = &mut steps[index..] else { continue };
            let [x, h] = self.operands(inputs, index, &step.state);
            self.input.apply(simd, &self.parameters, x, &mut step.gates[..used]);
            self.state.apply(simd, &self.parameters, h, &mut step.recurrent[..used]);
            let rows = step.gates[..used].chunks_exact_mut(3 * width).zip(step.recurrent.chunks_exact(3 * width));
            let states = step.state.chunks_exact(width).zip(next.state.chunks_exact_mut(width));
            for ((gates, recurrent), (state, next)) in rows.zip(states) {
                for (gate, recurrent) in gates[..2 * width].iter_mut().zip(recurrent) {
                    *gate = Activation::Sigmoid.apply(gate.load(simd) + recurrent.load(simd)).into();
                }
                for lane in 0..width {
                    let (r, z, at) = (gates[lane].load(simd), gates[width + lane].load(simd), 2 * width + lane);
                    let n = Activation::Tanh.apply(r.mul_add(recurrent[at].load(simd), gates[at].load(simd)));
                    (gates[at], next[lane]) = (n.into(), z.mul_add(state[lane].load(simd) - n, n).into());
                }
            }
        }
        for (output, state) in outputs.iter_mut().zip(steps[self.steps].state.chunks_exact(width)) {
            *output = output_of(simd, &self.parameters[self.state.end()..], state);
        }
    }
}

/// A [`Gru`] in training, by back-propagation through time.
pub struct GruTrainer {
    /// The weights so far.
    pub network: Gru,
    loss: Loss,
    steps: Vec<Step>,
    /// The gradient at the state that the step in hand gives.
    deltas: Vec<Vector>,
    /// U, with a row for each output.
    transposed: Vec<Vector>,
    gradient: Vec<Vector>,
    moments: Moments,
}

impl GruTrainer {
    /// Starts from a network's present weights, with no momentum.
    pub fn new(network: Gru, loss: Loss) -> Self {
        let zeros = |count: usize| vec![Vector::default(); count];
        Self {
            loss,
            steps: network.buffers(),
            deltas: zeros(BLOCK * network.width()),
            transposed: zeros(network.state.outputs * network.width()),
            gradient: zeros(network.parameters.len()),
            moments: Moments::new(&network.parameters),
            network,
        }
    }

    /// One step on a batch of sequences. Returns its mean loss before the step.
    pub fn step(&mut self, inputs: &[f32], targets: &[f32], optimiser: Optimiser, rate: f32) -> f32 {
        let loss = dispatch!(Level::new(), simd => self.backward(simd, inputs, targets));
        self.moments.step(&mut self.network.parameters, &self.gradient, optimiser, rate);
        loss
    }

    /// The gradient of the last step, laid out as the network is.
    pub fn last_gradient(&self) -> Gru {
        Gru { parameters: self.gradient.clone(), ..self.network }
    }

    #[inline(always)]
    fn backward<S: Simd>(&mut self, simd: S, inputs: &[f32], targets: &[f32]) -> f32 {
        let network = &self.network;
        let (state, width, share) = (network.state, network.width(), (targets.len() as f32).recip());
        transpose(&network.parameters[state.start..state.biases()], state.width, &mut self.transposed, width);
        self.gradient.fill(Vector::default());
        let (gate_gradient, output_gradient) = self.gradient.split_at_mut(state.end());
        let mut total = 0.0;
        for (inputs, targets) in inputs.chunks(BLOCK * network.row()).zip(targets.chunks(BLOCK)) {
            let (rows, mut outputs) = (targets.len(), [0.0; BLOCK]);
            network.forward(simd, inputs, &mut self.steps, &mut outputs[..rows]);
            let deltas = &mut self.deltas[..rows * width];
            let last = self.steps[network.steps].state.chunks_exact(width).zip(deltas.chunks_exact_mut(width));
            for ((output, target), (values, deltas)) in outputs.iter().zip(targets).zip(last) {
                let (loss, slope) = self.loss.at(output - target);
                total += loss * share;
                output_backward(
                    simd,
                    &network.parameters[state.end()..],
                    slope * share,
                    values,
                    deltas,
                    output_gradient,
                );
            }
            for (index, step) in self.steps[..network.steps].iter_mut().enumerate().rev() {
                step.backward(simd, width, deltas);
                let [x, h] = network.operands(inputs, index, &step.state);
                for (shape, before, after) in [(network.input, x, &step.gates), (state, h, &step.recurrent)] {
                    let after = &after[..rows * shape.width];
                    let (weights, biases) =
                        gate_gradient[shape.start..shape.end()].split_at_mut(shape.inputs * shape.width);
                    product(simd, before.transposed(), after, shape.width, weights);
                    for row in after.chunks_exact(shape.width) {
                        for (bias, delta) in biases.iter_mut().zip(row) {
                            *bias = (bias.load(simd) + delta.load(simd)).into();
                        }
                    }
                }
                let after = Left { values: flat(&step.recurrent), row_step: state.outputs, inner_step: 1 };
                product(simd, after, &self.transposed, width, deltas);
            }
        }
        total
    }
}

impl Step {
    /// Puts the gradients at Wx and Uh in the place of `gates` and `recurrent`. `deltas` comes as the gradient at h',
    /// and leaves as the part of that at h which does not pass through U.
    #[inline(always)]
    fn backward<S: Simd>(&mut self, simd: S, width: usize, deltas: &mut [Vector]) {
        let rows = self.gates.chunks_exact_mut(3 * width).zip(self.recurrent.chunks_exact_mut(3 * width));
        for ((gates, recurrent), (state, deltas)) in
            rows.zip(self.state.chunks_exact(width).zip(deltas.chunks_exact_mut(width)))
        {
            for lane in 0..width {
                let (at_z, at_n, delta) = (width + lane, 2 * width + lane, deltas[lane].load(simd));
                let (r, z, n) = (gates[lane].load(simd), gates[at_z].load(simd), gates[at_n].load(simd));
                let by_n = Activation::Tanh.backward(delta - delta * z, n);
                let by_z = Activation::Sigmoid.backward(delta * (state[lane].load(simd) - n), z);
                let by_r = Activation::Sigmoid.backward(by_n * recurrent[at_n].load(simd), r);
                (gates[lane], gates[at_z], gates[at_n]) = (by_r.into(), by_z.into(), by_n.into());
                (recurrent[lane], recurrent[at_z], recurrent[at_n]) = (by_r.into(), by_z.into(), (by_n * r).into());
                deltas[lane] = (delta * z).into();
            }
        }
    }
}
