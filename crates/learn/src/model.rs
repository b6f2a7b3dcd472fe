use serde::{Deserialize, Serialize};

use crate::line::LineModel;
use crate::network::PerceptronModel;
use crate::svr::SvrModel;
use crate::trees::TreesModel;
use crate::{Error, GaussianModel, Rows};

/// Settings that can be fitted. The same data and seed give the same model, on any number of threads.
pub trait Regressor: Sync {
    /// Is given data that [`Regressor::fit`] has checked.
    fn fit_checked(&self, inputs: &Rows, targets: &[f64], seed: u64) -> Result<Model, Error>;

    fn fit(&self, inputs: &Rows, targets: &[f64], seed: u64) -> Result<Model, Error> {
        if inputs.len() != targets.len() {
            return Err(Error::Mismatch { rows: inputs.len(), targets: targets.len() });
        }
        if targets.len() < 2 {
            return Err(Error::TooFewRows { rows: targets.len(), needed: 2 });
        }
        if !inputs.iter().flatten().chain(targets).all(|value| value.is_finite()) {
            return Err(Error::NotFinite);
        }
        self.fit_checked(inputs, targets, seed)
    }
}

/// A fitted regressor.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Model {
    Line(LineModel),
    Gaussian(GaussianModel),
    Svr(SvrModel),
    Trees(TreesModel),
    Perceptron(PerceptronModel),
}

impl Model {
    pub fn predict(&self, inputs: &[f64]) -> f64 {
        match self {
            Self::Line(model) => model.predict(inputs),
            Self::Gaussian(model) => model.predict(inputs),
            Self::Svr(model) => model.predict(inputs),
            Self::Trees(model) => model.predict(inputs),
            Self::Perceptron(model) => model.predict(inputs),
        }
    }

    /// Whether a model that was read from a file is whole, and takes this many inputs.
    pub fn is_sound(&self, inputs: usize) -> bool {
        match self {
            Self::Line(model) => model.is_sound(inputs),
            Self::Gaussian(model) => model.is_sound(inputs),
            Self::Svr(model) => model.is_sound(inputs),
            Self::Trees(model) => model.is_sound(inputs),
            Self::Perceptron(model) => model.is_sound(inputs),
        }
    }
}
