//! A twin of a running build: simulations that keep pace with it, and that its thermometers correct.
//!
//! ```
//! use interpass_thermal::Settings;
//! use interpass_twin::{Options, Phase, Reading, Thermometer, Twin};
//!
//! let job = interpass_job::Job::new("../../examples/cases/short-wall/job.toml")?.thermal;
//! let thermometers = vec![Thermometer::at_probe(&job, 0)];
//! let mut twin = Twin::new(job, Settings::default(), thermometers, Options::default())?;
//! for second in 0..6 {
//!     let (time_s, arc) = (f64::from(second), Some(second > 2));
//!     twin.read(Reading { time_s, arc, temperatures_c: vec![Some(20.0)], ..Reading::default() })?;
//! }
//! assert_eq!(twin.status().phase, Phase::Welding);
//! let in_a_minute = twin.probes_at(65.0)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! From the readings to the answer:
//!
//! - `tuning` has the constants, and `plan` is the path as beads and gaps.
//! - `reading` is what a cell tells, `arc` finds the arc's edges in that, and `tracker` keeps the place in the plan.
//! - `run` drives the solver's ensemble there, and `filter` is the ensemble Kalman filter.
//! - A `thermometer` says where a sensor looks. `trust` decides whether to believe it, and `response` learns its bias.
//! - `model` joins those for one `cycle` of a few seconds, and keeps `beads`. `outlook` runs its mean ahead.
//! - `twin` takes the readings and raises `alarms`. It gives the `status`, which says whether a bead may start.

#![deny(missing_docs)]

mod alarms;
mod arc;
mod beads;
mod cycle;
mod estimate;
mod filter;
mod model;
mod outlook;
mod plan;
mod reading;
mod response;
mod run;
mod status;
mod thermometer;
mod tracker;
mod trust;
mod tuning;
mod twin;

pub use alarms::{Alarm, Cause};
pub use beads::BuiltBead;
pub use estimate::Estimate;
pub use reading::Reading;
pub use status::{Hold, Phase, Status};
pub use thermometer::{Aim, Thermometer};
pub use trust::Health;
pub use tuning::SLACK_K;
pub use twin::{Agreement, Options, Twin};
