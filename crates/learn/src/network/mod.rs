//! Networks with one output, in f32, with a hand-written backward pass.
//!
//! [`Network`] holds the weights. [`Trainer`] gives gradients and takes minibatch steps. [`Perceptron`] is the
//! small back-propagation network that serves as a [`Regressor`](crate::Regressor). [`Gru`] is a recurrent network, and
//! [`IntervalNetwork`] gives an interval too.

mod gru;
mod interval;
mod layer;
mod optimiser;
mod perceptron;
mod product;
mod trainer;

use fearless_simd::{Level, dispatch, f32x16, prelude::*};
use serde::{Deserialize, Serialize};

pub use gru::{Gru, GruLayers, GruTrainer};
pub use interval::{COVERAGE, Examples, IntervalNetwork, Schedule};
pub use layer::Layer;
pub use optimiser::Optimiser;
pub use perceptron::{Perceptron, PerceptronModel, Solver};
pub use trainer::{Loss, Trainer};

use crate::Random;
use layer::{Shape, output_backward, output_of};
use product::{Left, VECTOR, Vector, flat};

/// Rows go through the layers this many at a time, so that everything stays in the fastest cache.
const BLOCK: usize = 32;
/// A block grows to hold whole groups of rows, where a loss couples them.
const LARGEST_BLOCK: usize = 48;

/// The function that every hidden unit applies. The output is always linear.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Activation {
    /// 1 / (1 + e⁻ˣ).
    Sigmoid,
    /// The hyperbolic tangent.
    Tanh,
    /// max(x, 0).
    Relu,
}

impl Activation {
    #[inline(always)]
    fn apply<S: Simd>(self, x: f32x16<S>) -> f32x16<S> {
        match self {
            Self::Relu => x.max(0.0),
            Self::Tanh => tanh(x),
            Self::Sigmoid => tanh(x * 0.5).mul_add(0.5, 0.5),
        }
    }

    /// The gradient before the activation, from the one after it and the activation's own output.
    #[inline(always)]
    fn backward<S: Simd>(self, gradient: f32x16<S>, output: f32x16<S>) -> f32x16<S> {
        match self {
            Self::Relu => output.simd_gt(0.0).select(gradient, f32x16::splat(output.simd, 0.0)),
            Self::Tanh => gradient * (-output).mul_add(output, 1.0),
            Self::Sigmoid => gradient * (-output).mul_add(output, output),
        }
    }
}

/// tanh x to within 3e-7: a continued fraction gives tanh(x/8), and the double-angle formula is applied three times.
#[inline(always)]
fn tanh<S: Simd>(x: f32x16<S>) -> f32x16<S> {
    let part = x.clamp(-9.0, 9.0) * 0.125;
    let square = part * part;
    let (mut above, mut below) =
        (part * (square + 105.0).mul_add(square, 945.0), square.mul_add(15.0, 420.0).mul_add(square, 945.0));
    (above, below) = (above * (1.0 / 945.0), below * (1.0 / 945.0));
    for _ in 0..3 {
        (above, below) = (above * below * 2.0, above.mul_add(above, below * below));
    }
    above / below
}

/// A fully connected network with at least one hidden layer, and one output.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Saved", into = "Saved")]
pub struct Network {
    activation: Activation,
    hidden: Vec<Shape>,
    /// The hidden layers, then a row of the output's weights, then its bias in a vector of its own.
    parameters: Vec<Vector>,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    activation: Activation,
    layers: Vec<Layer>,
}

impl TryFrom<Saved> for Network {
    type Error = &'static str;

    fn try_from(saved: Saved) -> Result<Self, Self::Error> {
        Self::from_layers(&saved.layers, saved.activation).ok_or("the network's layers do not fit together")
    }
}

impl From<Network> for Saved {
    fn from(network: Network) -> Self {
        Self { activation: network.activation, layers: network.layers() }
    }
}

impl Network {
    /// Weights and biases start evenly within ±1/√inputs, as PyTorch's do. There must be a hidden layer.
    pub fn new(inputs: usize, hidden: &[usize], activation: Activation, random: &mut Random) -> Self {
        let sizes = [&[inputs], hidden, &[1]].concat();
        let layer = |pair: &[usize]| Layer::random(pair[0], pair[1], (pair[0] as f32).sqrt().recip(), random);
        Self::from_layers(&sizes.windows(2).map(layer).collect::<Vec<_>>(), activation)
            .expect("a network has a hidden layer")
    }

    /// `None` unless the layers fit together, with at least one hidden and one output at the end.
    pub fn from_layers(layers: &[Layer], activation: Activation) -> Option<Self> {
        let (last, hidden) = layers.split_last()?;
        let mut network = Self { activation, hidden: Vec::new(), parameters: Vec::new() };
        let mut inputs = hidden.first()?.weights.first()?.len();
        for layer in hidden {
            let (start, outputs) = (network.parameters.len(), layer.takes(inputs).then_some(layer.biases.len())?);
            network.hidden.push(Shape { start, inputs, outputs, width: outputs.div_ceil(VECTOR) });
            layer.pack(inputs, &mut network.parameters);
            inputs = outputs;
        }
        (last.takes(inputs) && last.biases.len() == 1).then(|| {
            last.pack_output(&mut network.parameters);
            network
        })
    }

    /// A copy of the parameters, from the first hidden layer to the output.
    pub fn layers(&self) -> Vec<Layer> {
        let last = self.last_hidden();
        let output = Layer::unpacked_output(&self.parameters[last.end()..], last.outputs);
        self.hidden.iter().map(|shape| Layer::unpacked(&self.parameters, shape)).chain([output]).collect()
    }

    /// How many values a row has.
    pub fn inputs(&self) -> usize {
        self.hidden[0].inputs
    }

    fn last_hidden(&self) -> Shape {
        self.hidden[self.hidden.len() - 1]
    }

    /// Room for each hidden layer's values for one block.
    fn buffers(&self) -> Vec<Vec<Vector>> {
        self.hidden.iter().map(|shape| vec![Vector::default(); LARGEST_BLOCK * shape.width]).collect()
    }

    /// One output for each row of `inputs`, which lie end to end.
    pub fn predict(&self, inputs: &[f32]) -> Vec<f32> {
        let (mut activations, mut outputs) = (self.buffers(), vec![0.0; inputs.len() / self.inputs()]);
        dispatch!(Level::new(), simd => {
            for (inputs, outputs) in inputs.chunks(BLOCK * self.inputs()).zip(outputs.chunks_mut(BLOCK)) {
                self.forward(simd, inputs, &mut activations, outputs);
            }
        });
        outputs
    }

    #[inline(always)]
    fn forward<S: Simd>(&self, simd: S, inputs: &[f32], activations: &mut [Vec<Vector>], outputs: &mut [f32]) {
        let mut before = Left { values: inputs, row_step: self.inputs(), inner_step: 1 };
        for (shape, values) in self.hidden.iter().zip(activations.iter_mut()) {
            let values = &mut values[..outputs.len() * shape.width];
            shape.apply(simd, &self.parameters, before, values);
            for value in values.iter_mut() {
                *value = self.activation.apply(value.load(simd)).into();
            }
            before = Left { values: flat(values), row_step: shape.width * VECTOR, inner_step: 1 };
        }
        let last = self.last_hidden();
        for (output, row) in outputs.iter_mut().zip(activations[self.hidden.len() - 1].chunks_exact(last.width)) {
            *output = output_of(simd, &self.parameters[last.end()..], row);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tanh_matches_the_standard_library() {
        for x in (-1200..1200).map(|i| i as f32 / 100.0) {
            let ours = dispatch!(Level::new(), simd => tanh(f32x16::splat(simd, x))[0]);
            assert!((ours - x.tanh()).abs() < 3e-7, "at {x}: {ours}");
        }
    }
}
