//! A trained forecaster of any design, and its file.

use serde::{Deserialize, Serialize};

use crate::paper::PaperModel;
use crate::physics::{self, PhysicsModel};
use crate::recurrent::{self, RecurrentModel};
use crate::transfer::{LONGEST_STRIDE, TransferModel};
use crate::{CoolingModel, Error, Histories, PAST, Predictor, Window};

/// The version of the model file that this release writes.
pub(crate) const FORMAT: u32 = 2;
/// The transfer model has seen enough strides to read a log that is this many times slower than its training data.
const SLOWEST_TRANSFER: f64 = 40.0;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Networks {
    Transfer(Box<TransferModel>),
    Paper(PaperModel),
    Recurrent(RecurrentModel),
    Physics(PhysicsModel),
}

/// A trained forecaster of any design.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Model {
    /// The version of its file.
    pub(crate) interpass_surrogate: u32,
    /// The time between the samples that it was trained on.
    pub step_s: f64,
    /// The lowest and the highest temperature that it was trained on.
    pub range_c: [f32; 2],
    /// The last time that it was trained on.
    pub end_s: f32,
    /// About the longest unbroken cooling that it was trained on.
    pub longest_cooling_s: f64,
    pub(crate) networks: Networks,
    /// Gives times to a limit. Only a [pretrained](Model::pretrain) model has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cooling: Option<CoolingModel>,
    /// Gives histories from a path. Only a pretrained model has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub predictor: Option<Predictor>,
}

impl Model {
    /// The pretrained model that comes with Interpass.
    pub fn bundled() -> Self {
        Self::from_json(include_bytes!("../assets/model.json")).expect("the bundled model is sound")
    }

    /// The next temperature of each window, in °C. The windows must share their stride, and either all or none have a
    /// path.
    pub fn predict(&self, windows: &[Window]) -> Vec<f32> {
        match &self.networks {
            Networks::Transfer(model) => model.predict(windows, self.step_s),
            Networks::Paper(model) => model.predict(windows),
            Networks::Recurrent(model) => model.predict(windows),
            Networks::Physics(model) => model.predict(windows),
        }
    }

    /// Whether it can take many samples in one step.
    pub fn takes_strides(&self) -> bool {
        matches!(self.networks, Networks::Transfer(_) | Networks::Recurrent(_))
    }

    /// Refuses histories that it cannot read: those with another step than it can take, or without a path that it needs.
    pub fn check(&self, histories: &Histories) -> Result<(), Error> {
        let slowest = match self.networks {
            Networks::Transfer(_) => SLOWEST_TRANSFER,
            Networks::Recurrent(_) => LONGEST_STRIDE as f64,
            Networks::Paper(_) | Networks::Physics(_) => 1.0,
        };
        if !(0.99..=1.01 * slowest).contains(&(histories.step_s / self.step_s)) {
            return Err(Error::whole(format!(
                "has a sample every {} s, and cannot be resampled to the model's sampling rate of one every {} s",
                histories.step_s, self.step_s
            )));
        }
        if matches!(self.networks, Networks::Physics(_)) && histories.torch.is_empty() {
            return Err(Error::whole("has no path, which a physics-informed model needs; give it a dataset"));
        }
        Ok(())
    }

    /// Whether it has the thermal paper's design, which sees the time.
    pub fn is_the_papers(&self) -> bool {
        matches!(self.networks, Networks::Paper(_))
    }

    /// The same model, made to go by temperatures alone. A physics-informed one cannot.
    pub fn without_path(&self) -> Option<Self> {
        let mut copy = self.clone();
        match &mut copy.networks {
            Networks::Transfer(model) => model.with_path = None,
            Networks::Recurrent(model) => model.uses_path = false,
            Networks::Paper(_) => {}
            Networks::Physics(_) => return None,
        }
        Some(copy)
    }

    /// The ways in which some histories go beyond what it was trained on.
    pub fn extrapolations(&self, histories: &Histories) -> Vec<String> {
        let ([end_s, hottest_c], [low, high]) = (histories.maxima(), self.range_c);
        let coldest_c = histories.nodes.iter().flat_map(|node| &node.values_c).copied().fold(f32::MAX, f32::min);
        let margin = 0.05 * (high - low);
        let remarks = [
            (coldest_c < low - margin || hottest_c > high + margin).then(|| format!("the temperatures run from {coldest_c:.0} to {hottest_c:.0} °C, and the model was trained on {low:.0} to {high:.0}")),
            (self.is_the_papers() && end_s > 1.05 * self.end_s).then(|| format!("the times run to {end_s:.0} s, and the model was trained up to {:.0}", self.end_s)),
        ];
        remarks.into_iter().flatten().collect()
    }

    /// The model file.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a model is plain data") + "\n"
    }

    /// Reads a model file, and refuses one that is damaged or of a newer format.
    pub fn from_json(bytes: &[u8]) -> Result<Self, Error> {
        let model: Self = serde_json::from_slice(bytes)
            .map_err(|error| Error::whole(format!("this is no surrogate model, or a damaged one: {error}")))?;
        let is_sound = match &model.networks {
            Networks::Transfer(model) => model.is_sound(),
            Networks::Paper(model) => model.network.inputs() == PAST + 1,
            Networks::Recurrent(model) => model.network.inputs() == [recurrent::STEPS, recurrent::INPUTS],
            Networks::Physics(model) => model.network.inputs() == physics::INPUTS,
        } && model.cooling.as_ref().is_none_or(CoolingModel::is_sound)
            && model.predictor.as_ref().is_none_or(Predictor::is_sound);
        if model.interpass_surrogate > FORMAT || !is_sound || model.step_s <= 0.0 {
            return Err(Error::whole("this model is damaged, or was written by a newer Interpass"));
        }
        Ok(model)
    }
}
