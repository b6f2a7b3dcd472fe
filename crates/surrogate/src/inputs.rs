//! What the default model sees.
//!
//! It never sees the time, which is what keeps the paper's model from transferring. It sees the curve's recent bends
//! in units of their own size, so one shape serves at any amplitude.

use glam::{Vec3, Vec4};

use crate::{PAST, Window};

/// Rows of weights on the four slopes: three bends, the last slope and the first, and each slope magnified.
pub const DIFFERENCES: [[f32; PAST - 1]; 9] = [
    [0., 0., -1., 1.],
    [0., -1., 1., 0.],
    [-1., 1., 0., 0.],
    [0., 0., 0., 1.],
    [1., 0., 0., 0.],
    [30., 0., 0., 0.],
    [0., 30., 0., 0.],
    [0., 0., 30., 0.],
    [0., 0., 0., 30.],
];
/// The unit is the sum of the differences' sizes under these weights, and a floor above a log's rounding.
pub const UNIT_WEIGHTS: [f32; 9] = [1.0, 0.5, 0.25, 0.02, 0.0, 0.0, 0.0, 0.0, 0.0];
pub const LEAST_UNIT_K: f32 = 2e-3;
pub const LEAST_LEVEL_C: f32 = 10.0;
/// No correction is larger than the exponential of this, in units.
pub const LARGEST_OUTPUT: f32 = 12.0;
pub const CONTEXT_INPUTS: usize = 5;
pub const OWN_INPUTS: usize = DIFFERENCES.len() + CONTEXT_INPUTS;
pub const PATH_INPUTS: usize = 3;

/// Where the torch will be when the sample is taken, as seen from the node.
#[derive(Debug, Clone, Copy, Default)]
pub struct Torch {
    pub burns: bool,
    /// How far it has passed the node, along its way. It is negative before it is abreast.
    pub past_mm: f32,
    pub aside_mm: f32,
    /// How far it has moved since the last known sample.
    pub advance_mm: f32,
}

/// All that the default model is given for one forecast.
#[derive(Debug, Clone, Copy)]
pub struct Features {
    pub past_c: [f32; PAST],
    /// The time from one past value to the next.
    pub stride_s: f32,
    pub torch: Torch,
}

/// A signed logarithm, which grows as x near 0 and as ln |x| far from it.
pub fn signed_log(x: f32) -> f32 {
    (x.abs() + 1.0).ln().copysign(x)
}

impl Torch {
    fn of(window: &Window) -> Option<Self> {
        let at = |sample: usize| window.histories.torch.get(sample).copied().map(Vec4::from_array);
        let (then, before) = (at(window.sample)?, at(window.sample - 1)?);
        let (offset, step) = (then.truncate() - Vec3::from(window.node.at_mm?), (then - before).truncate());
        let past_mm = offset.dot(step.normalize_or_zero());
        let aside_mm = (offset.length_squared() - past_mm * past_mm).max(0.0).sqrt();
        Some(Self { burns: then.w > 0.0, past_mm, aside_mm, advance_mm: step.length() * window.stride as f32 })
    }

    pub fn inputs(&self) -> [f32; PATH_INPUTS] {
        let (nearness, before_mm) = (self.nearness(), self.past_mm - self.advance_mm);
        [nearness, nearness * signed_log(self.past_mm / 2.0), nearness * signed_log(before_mm / 2.0)]
    }

    /// From 1 under the arc, it falls to a half at 6 mm.
    pub fn closeness(&self) -> f32 {
        f32::from(self.burns) / (1.0 + (self.past_mm.powi(2) + self.aside_mm.powi(2)) / 36.0)
    }

    fn nearness(&self) -> f32 {
        f32::from(self.burns)
            / (1.0 + (self.past_mm.powi(2) + self.aside_mm.powi(2)) / (400.0 + self.advance_mm.powi(2)))
    }
}

impl Features {
    pub fn of(window: &Window, uses_path: bool) -> Self {
        Self {
            past_c: window.past_c,
            stride_s: window.stride as f32 * window.histories.step_s as f32,
            torch: uses_path.then(|| Torch::of(window)).flatten().unwrap_or_default(),
        }
    }

    /// The differences, and their unit.
    fn differences(&self) -> ([f32; 9], f32) {
        let slopes = Vec4::from_slice(&self.past_c[1..]) - Vec4::from_slice(&self.past_c);
        let differences = DIFFERENCES.map(|weights| slopes.dot(Vec4::from_array(weights)));
        (
            differences,
            differences
                .iter()
                .zip(UNIT_WEIGHTS)
                .fold(LEAST_UNIT_K, |sum, (difference, weight)| sum + difference.abs() * weight),
        )
    }

    pub fn unit_k(&self) -> f32 {
        self.differences().1
    }

    pub fn level_c(&self) -> f32 {
        self.past_c[PAST - 1].max(LEAST_LEVEL_C)
    }

    /// About the relative error that extrapolation will make.
    pub fn roughness(&self) -> f32 {
        self.differences().1 / self.level_c() + 0.003 * self.torch.nearness().powi(2)
    }

    /// The sizes that the differences no longer show: the slope, the unit, the temperature and the stride.
    pub fn context(&self) -> [f32; CONTEXT_INPUTS] {
        let ((differences, unit), level) = (self.differences(), self.level_c());
        [
            0.5 * signed_log(100.0 * differences[3] / level),
            0.25 * (unit / level).ln() + 1.5,
            0.5 * level.ln() - 2.5,
            0.002 * level,
            0.5 * self.stride_s.ln(),
        ]
    }

    pub fn push_inputs(&self, uses_path: bool, inputs: &mut Vec<f32>) {
        let (differences, unit) = self.differences();
        inputs.extend(differences.map(|difference| 0.5 * signed_log(difference / unit)));
        inputs.extend(self.context());
        if uses_path {
            inputs.extend(self.torch.inputs());
        }
    }

    fn extrapolated_c(&self) -> f32 {
        self.past_c[PAST - 1] + (self.past_c[PAST - 1] - self.past_c[PAST - 2])
    }

    /// The network's output that stands for a temperature.
    pub fn output_for(&self, next_c: f32) -> f32 {
        signed_log((next_c - self.extrapolated_c()) / self.differences().1)
    }

    pub fn temperature_c(&self, output: f32) -> f32 {
        self.extrapolated_c() + self.differences().1 * (output.abs().min(LARGEST_OUTPUT).exp() - 1.0).copysign(output)
    }
}
