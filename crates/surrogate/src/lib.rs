//! Networks that forecast a point's temperature from its past, or predict it from the path.
//!
//! ```
//! use interpass_surrogate::{Design, Histories, Model, Paper};
//!
//! let row = |time_s: u32| format!("{time_s},{}\n", 20.0 + 800.0 * (-f64::from(time_s) / 200.0).exp());
//! let log = "time_s,probe\n".to_owned() + &(0..600).map(row).collect::<String>();
//! let histories = Histories::from_table(log.as_bytes(), &[], None)?;
//!
//! let design = Design::Paper(Paper { epochs: 30, ..Paper::default() });
//! let model = Model::train(&[&histories], design, 0, &|_share_done| true)?.model;
//! let window = histories.window(&histories.nodes[0], 100, 1);
//! assert!((model.predict(&[window])[0] - window.truth_c()).abs() < 10.0);
//! # Ok::<(), interpass_surrogate::Error>(())
//! ```
//!
//! - [`Histories`] holds points' temperatures at even steps, from [`record`]ing a job or from a table. A [`System`] is
//!   one of the thermal paper's bars, or a plate with a [`Pattern`].
//! - [`Model`] is trained on them: the paper's network (`paper`), one that transfers (`transfer`, with its `inputs`
//!   and `examples`), a `recurrent` one, or one that knows the `physics`.
//! - [`Model::pretrain`] makes the general model from many jobs' [`Lessons`], and an [`Assessment`] scores it. It also
//!   has a [`CoolingModel`] for times to a limit, and a [`Predictor`] for whole histories.
//! - [`Errors`] scores it one step ahead beside two baselines, [`Ahead`] five seconds ahead, and [`forecast()`] runs it on.
//!   [`trend`] says whether a log's last readings rise, or are no longer the metal's.
//! - [`study`] repeats the paper's experiments.

#![deny(missing_docs)]

mod assessment;
mod cooling;
mod errors;
mod examples;
mod forecast;
mod histories;
mod inputs;
mod model;
mod onnx;
mod paper;
mod pattern;
mod physics;
mod prediction;
mod pretraining;
mod recording;
mod recurrent;
mod sensor;
mod storage;
pub mod study;
mod systems;
mod training;
mod transfer;
pub mod trend;

pub use assessment::{Assessment, Marks, Score};
pub use cooling::{CoolingModel, Guide};
pub use errors::{Ahead, Errors};
pub use forecast::{Forecast, forecast};
pub use histories::{Histories, Logged, Node, Window};
pub use interpass_tables::Error;
pub use model::Model;
pub use paper::Paper;
pub use pattern::Pattern;
pub use prediction::{Predicted, Predictor};
pub use pretraining::Lessons;
pub use recording::{Nodes, SMOOTH_TICK_S, record};
pub use systems::System;
pub use training::{Design, Trained};

/// How many past temperatures a model is given.
pub const PAST: usize = 5;
/// How many the recurrent model is given.
pub const RECALL: usize = 16;
/// The time between the samples of a dataset.
const STEP_S: f64 = 0.1;
/// The most samples in one set of histories.
const MAX_SAMPLES: f64 = 2e8;

/// Is told the share of some work that is done, and stops it by returning false.
pub type Proceed<'a> = &'a (dyn Fn(f64) -> bool + Sync);

/// The mean diffusivity of a metal from ambient to half way to its solidus.
fn solid_diffusivity_mm2_s(material: &interpass_materials::Material, ambient_c: f64) -> f64 {
    // A verification job may put the solidus out of reach.
    let warm_c = ambient_c.midpoint(material.solidus_c.clamp(ambient_c + 100.0, 2000.0));
    1e6 * material.potential_w_m(ambient_c, warm_c) / material.enthalpy_j_m3(ambient_c, warm_c)
}

fn stopped() -> Error {
    Error::whole("stopped")
}
