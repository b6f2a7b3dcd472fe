//! `simulate`: the thermal history of anyone's program.

use std::path::PathBuf;

use interpass_fault::Diagnostic;
use interpass_thermal::{Outcome, Waits};
use serde::{Deserialize, Serialize};

use crate::{Heat, HeatSummary, SolverOptions, StressSummary, Stresses, solve};
use interpass_control::{Control, Result};
use interpass_files::Outputs;
use interpass_job::{Accuracy, Job, JobInput};

/// How much smaller the cells of a check are, where there is no finer accuracy setting to go to.
const CHECK_CELL_RATIO: f64 = 0.6;

/// Asks for the thermal history of a job.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SimulateRequest {
    /// The job, which names or holds the path.
    pub job: JobInput,
    /// The folder that running the request saves to.
    pub out: Option<PathBuf>,
    /// Repeat the run finer, and report how far each probe moved.
    #[serde(default)]
    pub check: bool,
    /// Go on though a bead touches no metal.
    #[serde(default)]
    pub allow_unsupported: bool,
    /// How to run the solver.
    #[serde(default)]
    pub solver: SolverOptions,
}

/// How far one probe moved in the finer run, while its metal was solid.
#[derive(Debug, Clone, Serialize)]
pub struct ProbeShift {
    /// The probe's.
    pub name: String,
    /// The summed difference over the summed rise above ambient.
    pub mean_percent: f64,
    /// The largest difference.
    pub max_k: f64,
    /// The finer run's peak less the first run's.
    pub peak_k: f64,
}

/// How much a finer run changed the probes.
#[derive(Debug, Clone, Serialize)]
pub struct Check {
    /// The edges of the smallest cells.
    pub finest_cell_mm: [f64; 3],
    /// The probes that were ever in solid metal.
    pub probes: Vec<ProbeShift>,
}

/// The figures of a simulation.
#[derive(Debug, Clone, Serialize)]
pub struct SimulationSummary {
    /// From the path's first point to its end, waits included.
    pub build_time_s: f64,
    /// The time for which the arc burns.
    pub arc_time_s: f64,
    /// The arc's mean.
    pub power_w: f64,
    /// The typical welding speed.
    pub ws_mm_s: Option<f64>,
    /// The number of layers.
    pub layers: usize,
    /// The number of ignitions.
    pub arc_starts: usize,
    /// The hottest metal that a pass may be laid on.
    pub interpass_limit_c: Option<f64>,
    /// The highest interpass temperature, by the job's rule.
    pub max_interpass_c: Option<f64>,
    /// The figures that a build has too.
    #[serde(flatten)]
    pub heat: HeatSummary,
    /// If the request asked for stress.
    #[serde(flatten)]
    pub stress: Option<StressSummary>,
    /// If the request asked for one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub check: Option<Check>,
    /// What the user should know.
    #[serde(rename = "diagnostics")]
    pub warnings: Vec<Diagnostic>,
}

/// The answer of [`simulate`].
#[derive(Debug)]
pub struct Simulation {
    /// Its figures.
    pub summary: SimulationSummary,
    /// With every default filled in.
    pub job: Job,
    /// What the solver found.
    pub outcome: Outcome,
    /// If the request asked for them.
    pub stresses: Option<Stresses>,
    writes_vtk: bool,
}

/// Predicts a job's thermal history. It saves nothing.
pub fn simulate(request: &SimulateRequest, control: &Control) -> Result<Simulation> {
    request.solver.check()?;
    let mut job = Job::open(&request.job, "job")?;
    job.validate()?;
    job.warnings.extend(job.check_beads_touch(request.allow_unsupported)?);
    let finds_stress = request.solver.stress || job.stated.entries.output.stress == Some(true);
    let stresses = finds_stress.then(|| Stresses::solve(&job, &request.solver, control)).transpose()?;
    let outcome = solve(&job, &request.solver, Waits::AsProgrammed, "Simulating", control)?;
    let check = request.check.then(|| check(&job, &outcome, &request.solver, control)).transpose()?;
    let heat = Heat { job: &job, outcome: &outcome };
    let path = &heat.job.thermal.path;
    let mut summary = SimulationSummary {
        build_time_s: path.duration_s(),
        arc_time_s: path.arc_time_s(),
        power_w: (path.arc_energy_j() / path.arc_time_s()).round(),
        ws_mm_s: path.typical_weld_speed_mm_s(),
        layers: heat.outcome.layers.len(),
        arc_starts: path.burns().len(),
        interpass_limit_c: heat.job.interpass_limit_c,
        max_interpass_c: heat.outcome.max_interpass_c(),
        heat: heat.summary(),
        stress: None,
        check,
        warnings: heat.warnings(),
    };
    if let Some(stresses) = &stresses {
        let figures = summary.stress.insert(stresses.summary(heat, summary.heat.cooling_s));
        summary.warnings.extend(stresses.warnings(&job, figures));
    }
    Ok(Simulation { summary, job, outcome, stresses, writes_vtk: request.solver.vtk })
}

fn check(job: &Job, first: &Outcome, options: &SolverOptions, control: &Control) -> Result<Check> {
    let accuracy = options.accuracy.unwrap_or(job.accuracy);
    let shrinks_cells = options.cell_mm.is_some() || accuracy == Accuracy::Fine;
    let finer = SolverOptions {
        accuracy: Some(if accuracy == Accuracy::Draft { Accuracy::Normal } else { Accuracy::Fine }),
        cell_mm: shrinks_cells.then_some(CHECK_CELL_RATIO * first.finest_cell_mm.x),
        ..options.without_pictures()
    };
    let second = solve(job, &finer, Waits::AsProgrammed, "Checking on finer cells", control)?;
    let (ambient_c, solidus_c) = (job.thermal.cooling.ambient_c, job.thermal.material.solidus_c);
    let histories = job.thermal.probes.iter().zip(first.probes_c.iter().zip(&second.probes_c));
    let probes = histories.filter_map(|(probe, (coarse, fine))| {
        let pairs = coarse.iter().zip(fine).map(|(&coarse, &fine)| (f64::from(coarse), f64::from(fine)));
        let solid = pairs.filter(|(coarse, fine)| *fine < solidus_c && !coarse.is_nan());
        let shifts = solid.clone().map(|(coarse, fine)| (fine - coarse).abs());
        let peaks = solid.clone().reduce(|a, b| (a.0.max(b.0), a.1.max(b.1)))?;
        Some(ProbeShift {
            name: probe.name.clone(),
            mean_percent: 100.0 * shifts.clone().sum::<f64>()
                / solid.map(|(_, fine)| fine - ambient_c).sum::<f64>().max(1e-9),
            max_k: shifts.fold(0.0, f64::max),
            peak_k: peaks.1 - peaks.0,
        })
    });
    Ok(Check { finest_cell_mm: second.finest_cell_mm.to_array(), probes: probes.collect() })
}

impl Simulation {
    /// The job beside its outcome.
    pub fn heat(&self) -> Heat<'_> {
        Heat { job: &self.job, outcome: &self.outcome }
    }

    /// Writes `probes.csv`, `layers.csv`, and any files of stress or for ParaView.
    pub fn write(&self, outputs: &mut Outputs) -> Result<()> {
        self.stresses.iter().try_for_each(|stresses| stresses.write(self.heat(), outputs))?;
        self.heat().write(&self.summary.heat, self.writes_vtk, outputs)
    }
}
