//! A job's thermal run, and what is read from it: figures, warnings, tables and ParaView files.
//!
//! [`solve`] runs the solver, and [`Heat`] reads its outcome. [`simulate`] is the workflow that does both.
//! [`Stresses`] is the same for distortion and residual stress.
//!
//! ```
//! use interpass_control::Control;
//! use interpass_heat::{SimulateRequest, simulate};
//!
//! let request = SimulateRequest { job: "../../examples/cases/short-wall/job.toml".into(), ..Default::default() };
//! let simulation = simulate(&request, &Control::default())?;
//! assert_eq!(simulation.summary.heat.per_layer.len(), 3);
//! # Ok::<(), interpass_control::Error>(())
//! ```

#![deny(missing_docs)]

mod simulate;
mod stress;
mod summary;
mod tables;
mod vtk;
mod warnings;

use interpass_thermal::{self as thermal, Outcome, Resolution, Settings, Waits};

pub use interpass_thermal::InterpassRule;
pub use simulate::{Check, ProbeShift, SimulateRequest, Simulation, SimulationSummary, simulate};
pub use stress::{Deviation, StateSummary, StressSummary, Stresses};
pub use summary::{EnergyBalance, HeatSummary, LayerRow, Spread};
pub use tables::ProbeTable;
pub use warnings::never_in_metal;

use interpass_control::{Control, Result};
use interpass_fault::require;
use interpass_files::Outputs;
use interpass_job::{Accuracy, Job};
use interpass_scene as scene;
use serde::Deserialize;

const VTK_FRAMES: usize = 24;

/// How to run the solver. By default, adaptively at the job's own accuracy.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SolverOptions {
    /// In place of the job's.
    pub accuracy: Option<Accuracy>,
    /// The edge of the finest cells.
    pub cell_mm: Option<f64>,
    /// One cell size and one time step everywhere.
    pub uniform: bool,
    /// Also find the distortion and the residual stress.
    pub stress: bool,
    /// Write ParaView files.
    pub vtk: bool,
    /// The number of frames in their time series. By default, 24.
    pub frames: Option<usize>,
    /// Record the histories that colour the report's 3D view, which takes a few percent longer. A request with an
    /// output folder always does.
    pub report: bool,
}

impl SolverOptions {
    /// Refuses options that contradict each other.
    pub fn check(&self) -> Result<()> {
        Ok(require(self.vtk || self.frames.is_none(), "frames=", "needs `vtk=`")?)
    }

    /// The same resolution, for a run of which only the figures are wanted.
    pub fn without_pictures(&self) -> Self {
        Self { stress: false, vtk: false, frames: None, report: false, ..*self }
    }

    /// The files that a thermal run saves.
    pub fn files(&self) -> Vec<&'static str> {
        let vtk = ["fields.vtu", "temperature.pvd", "temperature-*.vtu"].into_iter().filter(|_| self.vtk);
        let stress = ["stress.csv", "stress.vtu"].into_iter().filter(|_| self.stress);
        ["probes.csv", "layers.csv"].into_iter().chain(vtk).chain(stress).collect()
    }
}

/// A job beside the outcome of its thermal run.
#[derive(Debug, Clone, Copy)]
pub struct Heat<'a> {
    /// With every default filled in.
    pub job: &'a Job,
    /// What the solver found.
    pub outcome: &'a Outcome,
}

/// Runs the solver on a job. Its progress is reported under the name `stage`.
pub fn solve(job: &Job, options: &SolverOptions, waits: Waits, stage: &str, control: &Control) -> Result<Outcome> {
    job.validate()?;
    thermal::simulate(&job.thermal, &settings(job, options, waits), &|share| control.report(stage, share))
        .map_err(|error| job.located(error))
}

/// What the solver is told, for a caller that steps it by itself.
pub fn settings(job: &Job, options: &SolverOptions, waits: Waits) -> Settings {
    let accuracy = options.accuracy.unwrap_or(job.accuracy);
    let traced = if options.report { scene::of(&job.thermal).points } else { Vec::new() };
    Settings {
        resolution: Resolution { accuracy, cell_mm: options.cell_mm, uniform: options.uniform, tick_s: None },
        interpass_limit_c: job.interpass_limit_c,
        rule: job.interpass_rule,
        waits,
        stops_too_hot_from: None,
        frames: if options.vtk { options.frames.unwrap_or(VTK_FRAMES) } else { 0 },
        trims_probes: false,
        skips_fields: false,
        traced_mm: traced.into_iter().map(|point| glam::Vec3::from(point).into()).collect(),
    }
}

impl<'a> Heat<'a> {
    /// The probes' histories.
    pub fn table(&self) -> ProbeTable<'a> {
        ProbeTable { job: &self.job.thermal, columns_c: self.outcome.probes_c.iter().map(Vec::as_slice).collect() }
    }

    /// The time of each row of the probes' histories.
    pub fn times_s(&self) -> impl Iterator<Item = f64> + use<> {
        self.table().times_s()
    }

    /// The content of `probes.csv`.
    pub fn probes_csv(&self) -> Vec<u8> {
        self.table().to_csv()
    }

    /// Writes `probes.csv` and `layers.csv`, and the ParaView files if they are wanted.
    pub fn write(&self, summary: &HeatSummary, with_vtk: bool, outputs: &mut Outputs) -> Result<()> {
        outputs.write("probes.csv", |out| self.table().write(out))?;
        outputs.write("layers.csv", |out| tables::layers(&summary.per_layer, out))?;
        if with_vtk { vtk::write(&self.outcome.fields, outputs) } else { Ok(()) }
    }
}
