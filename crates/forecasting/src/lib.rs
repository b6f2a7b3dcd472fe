//! The workflows of thermal surrogates: [`dataset`] records histories, [`train`] and [`test()`] make and score a
//! forecaster, [`forecast`] runs it on a log, [`onnx`] exports it, and [`study`] repeats the thermal paper's experiments.
//! [`pretrain`] makes the general model from a `family` of random parts, and [`predict`] gives histories with it.
//!
//! ```
//! use interpass_control::Control;
//! use interpass_forecasting::{DatasetRequest, dataset, read};
//!
//! let folder = tempfile::tempdir()?;
//! let out = folder.path().to_owned();
//! let request = DatasetRequest { out, length_mm: vec![40.0], layers: vec![1], ..Default::default() };
//! let files = dataset(&request, &Control::default())?.summary.files;
//! assert!(!read(&files[0].clone().into(), None)?.nodes.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(missing_docs)]

mod dataset;
mod family;
mod forecast;
mod histories;
mod models;
mod predict;
mod pretrain;
mod score;
mod study;
mod train;

pub use dataset::{Dataset, DatasetRequest, DatasetSummary, MOST_PARTS, dataset};
pub use forecast::{Channel, ForecastRequest, ForecastSummary, Forecasts, State, forecast};
pub use histories::read;
pub use interpass_surrogate::{Histories, Pattern, System};
pub use models::BUNDLED;
pub use predict::{PredictedProbe, Prediction, PredictionRequest, PredictionSummary, predict};
pub use pretrain::{PretrainRequest, PretrainSummary, Pretrained, pretrain};
pub use score::{Test, TestRequest, TestSummary, test};
pub use study::{Study, StudyRequest, StudySummary, Transfer, study};
pub use train::{Network, OnnxRequest, OnnxSummary, TrainRequest, TrainSummary, onnx, train};
