//! A model as ONNX, scaling included. This repeats each design's arithmetic in ONNX's operators, without the path where
//! the design can do without.

mod graph;

use interpass_learn::network::{Gru, Network};

use crate::inputs::{CONTEXT_INPUTS, DIFFERENCES, LARGEST_OUTPUT, LEAST_LEVEL_C, LEAST_UNIT_K, UNIT_WEIGHTS};
use crate::model::Networks;
use crate::physics::{self, AHEAD, ASIDE, OFF, SCALES, SPEED};
use crate::{Model, PAST, RECALL, recurrent};
use graph::{Graph, INPUTS};

/// The names of the values that the `inputs` module works out.
struct Features {
    last: String,
    /// From each temperature to the next.
    slopes: String,
    slope: String,
    differences: String,
    unit: String,
    context: String,
}

impl Graph {
    /// From each of `width` columns to the next.
    fn steps(&mut self, input: &str, width: usize) -> String {
        let [earlier, later] = [0, 1].map(|first| self.picked(input, width, (first..first + width - 1).map(Some)));
        self.op("Sub", &[&later, &earlier])
    }

    /// Half the signed logarithm of a ratio.
    fn compressed(&mut self, above: &str, below: &str) -> String {
        let ratio = self.op("Div", &[above, below]);
        let signed_log = self.signed(&ratio, |graph, size| {
            let raised = graph.linear(size, 1.0, 1.0);
            graph.op("Log", &[&raised])
        });
        self.linear(&signed_log, 0.5, 0.0)
    }

    /// The input has `width` temperatures.
    fn features(&mut self, width: usize, step_s: f32) -> Features {
        let (last, slopes) = (self.picked(INPUTS, width, [Some(width - 1)]), self.steps(INPUTS, width));
        let recent = self.picked(&slopes, width - 1, (width - PAST..width - 1).map(Some));
        let (differences, slope) = (self.weighted(&recent, &DIFFERENCES), self.weighted(&recent, &DIFFERENCES[3..4]));
        let sizes = self.op("Abs", &[&differences]);
        let sum = self.weighted(&sizes, &[UNIT_WEIGHTS]);
        let (unit, level) = (self.linear(&sum, 1.0, LEAST_UNIT_K), self.with("Max", &last, 1, &[LEAST_LEVEL_C]));
        let (percent, roughness) = (self.linear(&slope, 100.0, 0.0), self.op("Div", &[&unit, &level]));
        let logs = [self.op("Log", &[&roughness]), self.op("Log", &[&level])];
        let context = [
            self.compressed(&percent, &level),
            self.linear(&logs[0], 0.25, 1.5),
            self.linear(&logs[1], 0.5, -2.5),
            self.linear(&level, 0.002, 0.0),
            self.linear(&level, 0.0, 0.5 * step_s.ln()),
        ];
        Features {
            last,
            slopes,
            slope,
            differences,
            unit,
            context: self.joined(&context.each_ref().map(String::as_str)),
        }
    }

    fn temperature(&mut self, output: &str, features: &Features) {
        let units = self.signed(output, |graph, size| {
            let capped = graph.with("Min", size, 1, &[LARGEST_OUTPUT]);
            let grown = graph.op("Exp", &[&capped]);
            graph.linear(&grown, 1.0, -1.0)
        });
        let correction = self.op("Mul", &[&units, &features.unit]);
        self.op("Sum", &[&features.slope, &correction, &features.last]);
    }

    fn transfer_model(&mut self, networks: &[Network; 3], step_s: f32) {
        let features = self.features(PAST, step_s);
        let differences = self.compressed(&features.differences, &features.unit);
        let inputs = self.joined(&[&differences, &features.context]);
        let [a, b, c] = networks.each_ref().map(|network| self.network(&inputs, network, "Relu"));
        let (lower, upper) = (self.op("Min", &[&a, &b]), self.op("Max", &[&a, &b]));
        let upper = self.op("Min", &[&upper, &c]);
        let median = self.op("Max", &[&lower, &upper]);
        self.temperature(&median, &features);
    }

    fn recurrent_model(&mut self, network: &Gru, step_s: f32) {
        const STEPS: usize = recurrent::STEPS;
        let features = self.features(RECALL, step_s);
        let bends = self.steps(&features.slopes, RECALL - 1);
        let [bends, slopes] = [&bends, &features.slopes].map(|own| self.compressed(own, &features.unit));
        let (all, context) = (self.joined(&[&bends, &slopes, &features.context]), 2 * STEPS + 1);
        let columns = (0..STEPS).flat_map(|step| {
            let known = [step, STEPS + step + 1].into_iter().chain(context..context + CONTEXT_INPUTS);
            known.map(Some).chain(std::iter::repeat(None)).take(recurrent::INPUTS)
        });
        let inputs = self.picked(&all, context + CONTEXT_INPUTS, columns);
        let output = self.recurrent(&inputs, network);
        self.temperature(&output, &features);
    }

    fn physics_model(&mut self, network: &Network, step_s: f32) {
        const WIDTH: usize = physics::INPUTS;
        let at = |column: usize, value: f32, usual: f32| -> [f32; WIDTH] {
            std::array::from_fn(|own| if own == column { value } else { usual })
        };
        let point = self.picked(INPUTS, 2 + WIDTH, (2..2 + WIDTH).map(Some));
        let speed = self.picked(&point, WIDTH, (0..WIDTH).map(|own| (own == AHEAD).then_some(SPEED)));
        let pace = self.with("Add", &speed, WIDTH, &at(OFF, -1.0, 0.0));
        let aside = self.with("Mul", &point, WIDTH, &at(ASIDE, 1.0, 0.0));
        let squaring = self.with("Add", &aside, WIDTH, &at(ASIDE, 0.0, 1.0));
        let [before, now, next] = [2.0, 1.0, 0.0].map(|steps| {
            let shift = self.linear(&pace, steps * step_s, 0.0);
            let earlier = self.op("Add", &[&point, &shift]);
            let earlier = self.with("Max", &earlier, WIDTH, &at(OFF, 0.0, f32::MIN));
            let squared = self.op("Mul", &[&earlier, &squaring]);
            let scaled = self.with("Mul", &squared, WIDTH, &SCALES);
            let inputs = self.op("Asinh", &[&scaled]);
            self.network(&inputs, network, "Tanh")
        });
        let [before, next] = [before, next].map(|own| {
            let change = self.op("Sub", &[&own, &now]);
            self.op("Exp", &[&change])
        });
        // Extrapolation's 2T and the bend's −2T cancel.
        let ([older, last], ratios) =
            ([0, 1].map(|own| self.picked(INPUTS, 2 + WIDTH, [Some(own)])), self.op("Add", &[&before, &next]));
        let grown = self.op("Mul", &[&last, &ratios]);
        self.op("Sub", &[&grown, &older]);
    }
}

impl Model {
    /// What each row of the ONNX file's input holds, in words.
    pub fn onnx_inputs(&self) -> &'static str {
        match self.networks {
            Networks::Transfer(_) => "five past °C, the oldest first",
            Networks::Paper(_) => "the time in s, then five past °C, the oldest first",
            Networks::Recurrent(_) => "sixteen past °C, the oldest first",
            Networks::Physics(_) => {
                "two past °C, the oldest first; the mm ahead of the torch, aside and below it; its Z, mm/s and W; and \
                 the s since the arc went out"
            }
        }
    }

    /// The model as an ONNX file, which takes rows of [`inputs`](Model::onnx_inputs). Its `temperature_c` is the next
    /// sample.
    pub fn to_onnx(&self) -> Vec<u8> {
        let (mut graph, step_s) = (Graph::default(), self.step_s as f32);
        match &self.networks {
            Networks::Transfer(model) => {
                graph.transfer_model(&model.without_path.near, step_s);
                graph.into_file(PAST)
            }
            Networks::Recurrent(model) => {
                graph.recurrent_model(&model.network, step_s);
                graph.into_file(RECALL)
            }
            Networks::Physics(model) => {
                graph.physics_model(&model.network, step_s);
                graph.into_file(2 + physics::INPUTS)
            }
            Networks::Paper(model) => {
                let scales: [f32; PAST + 1] = std::array::from_fn(|index| model.scales[index.min(1)]);
                let scaled = graph.with("Div", INPUTS, PAST + 1, &scales);
                let output = graph.network(&scaled, &model.network, "Relu");
                graph.linear(&output, model.scales[1], 0.0);
                graph.into_file(PAST + 1)
            }
        }
    }
}
