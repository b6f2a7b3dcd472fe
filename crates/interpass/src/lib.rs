//! Interpass as a library: each command of the `interpass` binary is a function here.
//!
//! - [`simulate`] gives the thermal history of a [`Job`].
//!
//! A workflow takes a [`Control`] for progress and cancellation, runs on the current rayon pool, and returns
//! a result with a [`Summary`] and a `save` method. Nothing here prints or exits.

mod control;
mod error;
mod facts;
mod files;
mod heat;
pub mod job;
mod simulate;
mod toml_file;

pub use control::Control;
pub use error::{Error, Result};
pub use facts::{Fact, Summary};
pub use heat::{EnergyBalance, Heat, HeatSummary, LayerRow, SolverOptions, Spread};
pub use interpass_thermal as thermal;
pub use job::{Accuracy, Job};
pub use simulate::{Check, ProbeShift, SimulateOptions, Simulation, SimulationSummary, simulate};
