//! Interpass as a library: each command is a [`Request`], which gives an [`Answer`].
//!
//! ```
//! use interpass::job::{JobFile, JobInput, MaterialEntry};
//! use interpass::toolpath::{self, ReadOptions};
//! use interpass::{Control, Request, SimulateRequest};
//!
//! // A job needs no file.
//! let [power_w, bead_width_mm, bead_height_mm] = [2500.0, 6.0, 2.0].map(Some);
//! let options = ReadOptions { power_w, bead_width_mm, bead_height_mm, ..ReadOptions::default() };
//! let path = toolpath::read("G0 X0 Y0 Z2\nM3\nG1 X40 F480\nM5", &options)?.path;
//! let entries = JobFile { material: Some(MaterialEntry::Named("316l".into())), ..JobFile::default() };
//!
//! let request = SimulateRequest { job: JobInput::with_path(entries, path), ..SimulateRequest::default() };
//! let simulation = request.run(&Control::default())?;
//! assert_eq!(simulation.summary.layers, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A front end reads an [`AnyRequest`] from JSON or any other of serde's formats. A refusal or a warning is a
//! [`Diagnostic`], so it can be shown at the right field, line or place.
//!
//! ```
//! use interpass::{AnyRequest, Control, Error, Kind};
//!
//! let json = serde_json::json!({ "plan": { "width_mm": 800, "height_mm": 3 } });
//! let Err(Error::Input(refusal)) = AnyRequest::read(json)?.run(&Control::default()) else { panic!() };
//! assert_eq!((refusal.kind, refusal.key.as_deref()), (Kind::BadValue, Some("width_mm")));
//! # Ok::<(), Error>(())
//! ```
//!
//! A [`Control`] reports progress and stops the work. Nothing here prints or exits.

#![deny(missing_docs)]

mod export;
mod init;
mod materials;
mod request;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/requests.md")]
struct Manual;

pub use export::{Export, ExportFormat, ExportRequest, ExportSummary, Exported};
pub use init::{Controller, InitRequest, Started, cell_to_fill_in};
pub use interpass_beads::{self as beads, Plan, PlanRequest, PlanSummary, Scan, ScanRequest, ScanSummary, Strategy};
pub use interpass_build::{Basis, Build, BuildRequest, BuildSummary, Candidate, Choice, ConstantDwell};
pub use interpass_calibration::{CalibrateRequest, Calibration, CalibrationSummary, ChannelFit, Parameter};
pub use interpass_control::{Control, Error, Result};
pub use interpass_fault::{self as fault, Diagnostic, Kind};
pub use interpass_files::{Document, Input, Origin};
pub use interpass_forecasting as surrogate;
pub use interpass_heat::{
    self as heat, Heat, ProbeTable, SimulateRequest, Simulation, SimulationSummary, SolverOptions,
};
pub use interpass_job::{self as job, Accuracy, Aim, InterpassRule, Job, JobInput, Layers};
pub use interpass_learn as learn;
pub use interpass_monitoring::{self as monitoring, AsBuilt, TwinRequest, TwinSummary};
pub use interpass_presentation::{self as presentation, Answer, Summary};
pub use interpass_process as process;
pub use interpass_scan as scanning;
pub use interpass_stress as stress;
pub use interpass_thermal as thermal;
pub use interpass_toolpath as toolpath;
pub use interpass_twin as twin;
pub use materials::{MaterialSheet, Materials, MaterialsRequest};
pub use request::{AnyRequest, Request, follow_build};
