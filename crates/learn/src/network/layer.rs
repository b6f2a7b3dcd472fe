//! A layer's parameters as they are saved, and as they lie in vectors.

use fearless_simd::prelude::*;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::product::{Left, VECTOR, Vector, flat, product};
use crate::Random;

/// One layer's parameters, laid out as PyTorch's `Linear` has them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Layer {
    /// For each output, its weight on each input.
    pub weights: Vec<Vec<f32>>,
    /// One for each output.
    pub biases: Vec<f32>,
}

impl Layer {
    /// Weights and biases lie evenly within ±`bound`.
    pub(super) fn random(inputs: usize, outputs: usize, bound: f32, random: &mut Random) -> Self {
        let mut row = |count: usize| (0..count).map(|_| random.random_range(-bound..bound)).collect();
        Self { weights: (0..outputs).map(|_| row(inputs)).collect(), biases: row(outputs) }
    }

    pub(super) fn takes(&self, inputs: usize) -> bool {
        inputs > 0 && self.weights.len() == self.biases.len() && self.weights.iter().all(|row| row.len() == inputs)
    }

    /// Adds a row of vectors for each input, then one for the biases.
    pub(super) fn pack(&self, inputs: usize, parameters: &mut Vec<Vector>) {
        for input in 0..inputs {
            push_row(&self.weights.iter().map(|row| row[input]).collect::<Vec<_>>(), parameters);
        }
        push_row(&self.biases, parameters);
    }

    /// An output layer has a row for its one output's weights, then its bias in a vector of its own.
    pub(super) fn pack_output(&self, parameters: &mut Vec<Vector>) {
        push_row(&self.weights[0], parameters);
        push_row(&self.biases, parameters);
    }

    pub(super) fn unpacked(parameters: &[Vector], shape: &Shape) -> Self {
        let row = |input: usize| &flat(&parameters[shape.start + input * shape.width..])[..shape.outputs];
        let weights = |output: usize| (0..shape.inputs).map(|input| row(input)[output]).collect();
        Self { weights: (0..shape.outputs).map(weights).collect(), biases: row(shape.inputs).to_vec() }
    }

    pub(super) fn unpacked_output(parameters: &[Vector], inputs: usize) -> Self {
        let bias = parameters[inputs.div_ceil(VECTOR)].0[0];
        Self { weights: vec![flat(parameters)[..inputs].to_vec()], biases: vec![bias] }
    }
}

fn push_row(values: &[f32], parameters: &mut Vec<Vector>) {
    let padded = |part: &[f32]| Vector(std::array::from_fn(|lane| part.get(lane).copied().unwrap_or(0.0)));
    parameters.extend(values.chunks(VECTOR).map(padded));
}

/// The output for one row of the last hidden values.
#[inline(always)]
pub(super) fn output_of<S: Simd>(simd: S, parameters: &[Vector], values: &[Vector]) -> f32 {
    let mut sum = parameters[values.len()].load(simd);
    for (weight, value) in parameters.iter().zip(values) {
        sum = weight.load(simd).mul_add(value.load(simd), sum);
    }
    sum.reduce_sum()
}

/// Takes one row's derivative by the output back to the last hidden values, and adds to the output layer's gradient.
#[inline(always)]
pub(super) fn output_backward<S: Simd>(
    simd: S,
    parameters: &[Vector],
    slope: f32,
    values: &[Vector],
    deltas: &mut [Vector],
    gradient: &mut [Vector],
) {
    gradient[values.len()].0[0] += slope;
    for ((weight, gradient), (value, delta)) in parameters.iter().zip(gradient).zip(values.iter().zip(deltas)) {
        *gradient = value.load(simd).mul_add(slope, gradient.load(simd)).into();
        *delta = (weight.load(simd) * slope).into();
    }
}

/// Where a hidden layer lies among the parameters: a row of vectors for each input, then one for the biases.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Shape {
    pub start: usize,
    pub inputs: usize,
    pub outputs: usize,
    /// Vectors in a row.
    pub width: usize,
}

impl Shape {
    pub(super) fn biases(&self) -> usize {
        self.start + self.inputs * self.width
    }

    pub(super) fn end(&self) -> usize {
        self.biases() + self.width
    }

    /// `values = before × weights + biases`.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, simd: S, parameters: &[Vector], before: Left, values: &mut [Vector]) {
        let (weights, biases) = parameters[self.start..self.end()].split_at(self.inputs * self.width);
        values.chunks_exact_mut(self.width).for_each(|row| row.copy_from_slice(biases));
        product(simd, before, weights, self.width, values);
    }
}
