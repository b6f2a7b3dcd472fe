//! `surrogate train` and `surrogate onnx`: the workflows that write a model.

use std::path::PathBuf;

use interpass_control::{Control, Error, Result};
use interpass_fault::{Diagnostic, Kind, require, within};
use interpass_files::{Input, check_file, origins, write_one};
use interpass_surrogate::{Design, Errors, Model, Paper};
use serde::{Deserialize, Serialize};

use crate::{histories, models};

/// Which network to train.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Network {
    /// It transfers to other builds, and forecasts many steps ahead.
    #[default]
    Default,
    /// The thermal paper's.
    Paper,
    /// A gated recurrent unit, which reads a longer past.
    Recurrent,
    /// A field round the torch, which is held to the heat equation.
    Physics,
}

/// Asks for a forecaster.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrainRequest {
    /// Datasets, folders of them, or tables shaped like `probes.csv`.
    pub histories: Vec<Input>,
    /// The model file to write.
    pub out: PathBuf,
    /// Which network.
    #[serde(default)]
    pub model: Network,
    /// Rows in a batch. By default 256, or 64 for the paper's network.
    pub batch: Option<usize>,
    /// Passes over the rows. By default 6, or 5 for the paper's network.
    pub epochs: Option<usize>,
    /// Train the paper's network by plain gradient descent, not Adam.
    #[serde(default)]
    pub sgd: bool,
    /// Of the first weights and the shuffling.
    #[serde(default)]
    pub seed: u64,
}

impl TrainRequest {
    fn design(&self) -> Result<Design> {
        let Self { batch, epochs, model, sgd, .. } = *self;
        require(!sgd || model == Network::Paper, "sgd=", "is for `model=` paper")?;
        within("batch=", batch.map(|count| count as f64), 1.0..=1e6)?;
        within("epochs=", epochs.map(|count| count as f64), 1.0..=1e5)?;
        let usual = Paper::default();
        Ok(match model {
            Network::Default => Design::Transfer { batch, epochs },
            Network::Recurrent => Design::Recurrent { batch, epochs },
            Network::Physics => Design::Physics { batch, epochs },
            Network::Paper => Design::Paper(Paper {
                batch: batch.unwrap_or(usual.batch),
                epochs: epochs.unwrap_or(usual.epochs),
                plain_descent: sgd,
                ..usual
            }),
        })
    }
}

/// The answer of [`train`].
#[derive(Debug, Clone, Serialize)]
pub struct TrainSummary {
    /// The number of examples.
    pub rows: usize,
    /// The error one step ahead on the training rows.
    pub train_mape: f64,
    /// The same on the rows of `test`.
    pub test_mape: f64,
    /// The speed of training.
    pub rows_per_s: f64,
    /// On held-out nodes or, for the paper's model, on its shuffled fifth.
    pub test: Errors,
    /// What the user should know.
    #[serde(rename = "diagnostics")]
    pub warnings: Vec<Diagnostic>,
}

/// Trains a forecaster, and writes it to the request's file.
pub fn train(request: &TrainRequest, control: &Control) -> Result<TrainSummary> {
    let design = request.design()?;
    check_file(&request.out, &origins(&request.histories))?;
    let (inputs, all) = histories::load(&request.histories, None)?;
    let proceed = |share| control.report("Training", share).is_continue();
    let trained = Model::train(&all.iter().collect::<Vec<_>>(), design, request.seed, &proceed);
    let trained = trained.map_err(|error| control.cancelled_or(Error::new(Kind::Infeasible, error)))?;
    write_one(&request.out, trained.model.to_json().as_bytes(), &inputs, control)?;
    Ok(TrainSummary {
        rows: trained.rows,
        train_mape: trained.training.mape,
        test_mape: trained.test.mape,
        rows_per_s: trained.rows_per_s,
        test: trained.test,
        warnings: Vec::new(),
    })
}

/// Asks for a forecaster as ONNX.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OnnxRequest {
    /// The model file. By default, the bundled model.
    #[serde(default)]
    pub surrogate: Input,
    /// The ONNX file to write.
    pub out: PathBuf,
}

/// The answer of [`onnx`].
#[derive(Debug, Clone, Serialize)]
pub struct OnnxSummary {
    /// What each row of the network's input holds, in words.
    pub inputs: &'static str,
    /// How far ahead it predicts.
    pub step_s: f64,
    /// What the user should know.
    #[serde(rename = "diagnostics")]
    pub warnings: Vec<Diagnostic>,
}

/// Writes a forecaster to the request's file.
pub fn onnx(request: &OnnxRequest, control: &Control) -> Result<OnnxSummary> {
    let (model, origin) = models::open(&request.surrogate)?;
    write_one(&request.out, &model.to_onnx(), &[origin], control)?;
    Ok(OnnxSummary { inputs: model.onnx_inputs(), step_s: model.step_s, warnings: Vec::new() })
}
