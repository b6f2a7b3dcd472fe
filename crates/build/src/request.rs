//! What a build is asked to do.

use std::collections::BTreeMap;
use std::path::PathBuf;

use interpass_control::Result;
use interpass_files::{Document, Input};
use interpass_heat::SolverOptions;
use interpass_job::{Aim, InterpassRule, JobInput, Layers};
use interpass_toolpath::WeldingCell;
use serde::Deserialize;

use crate::outputs::{PREFORM, PROGRAM_FILES, SUBSTRATE};

/// Asks for a part's beads, waits and program. Each value that is set here replaces the job's.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BuildRequest {
    /// A mesh, or a job with a `[part]` or a `[path]`. A path keeps its beads, and gets new waits.
    pub part: JobInput,
    /// The folder that running the request saves to.
    pub out: Option<PathBuf>,
    /// The mesh's unit of length. By default mm, or what a 3MF or STEP file states.
    pub units: Option<String>,
    /// The mesh's axis that points up, such as `-y`. By default, `z`.
    pub up: Option<String>,
    /// The kind of layers. By default, flat ones where they will do.
    pub layers: Option<Layers>,
    /// A mesh to build on, in the part's frame and unit. By default, a flat plate.
    pub substrate: Option<Input>,
    /// A built-in alloy. By default, steel.
    pub material: Option<String>,
    /// The plate's alloy. By default, the wire's.
    pub plate_material: Option<String>,
    /// The bead's width. By default, it suits the part's walls.
    pub width_mm: Option<f64>,
    /// The bead's height. By default, whatever takes the least energy.
    pub height_mm: Option<f64>,
    /// A measured rise per layer. By default, it follows from the bead's area.
    pub layer_height_mm: Option<f64>,
    /// The share of a bead's width that its neighbour covers. By default, what gives a flat top.
    pub overlap_percent: Option<f64>,
    /// Metal to add to every side, for machining. By default, 0.2 round each layer, which leaves no stock.
    pub allowance_mm: Option<f64>,
    /// Metal to add on top, for machining. By default, a stated `allowance_mm`.
    pub top_allowance_mm: Option<f64>,
    /// Holes no wider than this are filled, to be drilled.
    pub fill_holes_mm: Option<f64>,
    /// Weave walls of up to three beads, in place of laying passes side by side.
    #[serde(default)]
    pub weave: bool,
    /// The wire's diameter. By default, that of the trials, or 1.2.
    pub wire_mm: Option<f64>,
    /// A rise model, fitted to built walls.
    pub rise: Option<Input>,
    /// Trial beads or a bead model. By default, the cell's jobs, or else published trials of the alloy.
    pub beads: Option<Input>,
    /// The values of that model's further inputs, by column.
    #[serde(default)]
    pub inputs: BTreeMap<String, f64>,
    /// A fixed wire feed, with `ws_mm_s`.
    pub wfs_m_min: Option<f64>,
    /// A fixed welding speed, with `wfs_m_min`.
    pub ws_mm_s: Option<f64>,
    /// The arc's power. By default, it follows from the wire feed.
    pub power_w: Option<f64>,
    /// What the setting is chosen to take the least of. By default, the whole cell's energy.
    pub aim: Option<Aim>,
    /// A job, such as a fitted one, that gives the efficiency, the cooling, the jet and the table.
    pub calibration: Option<JobInput>,
    /// The hottest metal that a pass may be laid on. By default, the alloy's limit.
    pub interpass_c: Option<f64>,
    /// What that limit holds for. By default, every pass.
    pub interpass_rule: Option<InterpassRule>,
    /// Warn where the arc strikes on metal colder than this.
    pub min_interpass_c: Option<f64>,
    /// The plate's temperature at the start.
    pub preheat_c: Option<f64>,
    /// The plate's thickness. By default, 10.
    pub plate_mm: Option<f64>,
    /// A fixed wait between layers, in place of planned ones.
    pub dwell_s: Option<f64>,
    /// Skip the solver, and wait `dwell_s` or 60 s between layers.
    #[serde(default)]
    pub no_thermal: bool,
    /// Compare the waits with a constant dwell, which takes further runs of the solver.
    #[serde(default)]
    pub compare: bool,
    /// Do not, even if `compare` is set.
    #[serde(default)]
    pub no_compare: bool,
    /// Move the beads against the distortion, so that the part springs to its shape on release. It implies stress.
    #[serde(default)]
    pub compensate: bool,
    /// The welding cell. By default, the program is G-code with `M3` and `M5`.
    pub machine: Option<Document<WeldingCell>>,
    /// Write a program that makes every move with the arc off.
    #[serde(default)]
    pub dry_run: bool,
    /// Write a program that starts at this layer, counted from 1.
    pub from_layer: Option<usize>,
    /// The same for a bead, counted from 1 through the whole build.
    pub from_bead: Option<usize>,
    /// Start that bead at its nearest point to this X and Y.
    pub from_xy_mm: Option<[f64; 2]>,
    /// The Z of that point, where the bead passes it at more than one height.
    pub from_z_mm: Option<f64>,
    /// The last layer that is built. The rest is planned anew, from `scan` or `touched_mm`.
    pub after_layer: Option<usize>,
    /// A point cloud of the part so far, in the part's frame.
    pub scan: Option<Input>,
    /// The cloud's unit of length. By default, what it states or its size suggests.
    pub scan_units: Option<String>,
    /// Heights that were measured on that layer, each as X, Y and Z, or as Z alone.
    #[serde(default)]
    pub touched_mm: Vec<Vec<f64>>,
    /// Write the program though it strikes or welds in mid-air.
    #[serde(default)]
    pub allow_unsupported: bool,
    /// Layers between stops to measure the height, or 0 for never. By default, what the stick-out allows.
    pub measure_every: Option<usize>,
    /// What the cell draws besides the welder.
    pub idle_power_w: Option<f64>,
    /// How to run the solver.
    #[serde(default)]
    pub solver: SolverOptions,
    /// Of the bead model's fit.
    #[serde(default)]
    pub seed: u64,
}

impl BuildRequest {
    /// A job may ask for stress and for compensation, as a request does. Stress is only an output, so `no_thermal`
    /// drops it.
    pub fn with_the_jobs_switches(&self) -> Result<Self> {
        let mut request = self.clone();
        if self.bare_mesh().is_none() {
            let (_, job) = self.part.document.open("part")?;
            request.solver.stress |= job.output.stress == Some(true) && !self.no_thermal;
            request.compensate |= job.part.is_some_and(|part| part.compensate == Some(true));
        }
        Ok(request)
    }

    /// The same build from its first bead.
    pub(crate) fn whole(&self) -> Self {
        Self { from_layer: None, from_bead: None, from_xy_mm: None, from_z_mm: None, ..self.clone() }
    }

    /// The mesh, if it was given without a job.
    pub(crate) fn bare_mesh(&self) -> Option<&Input> {
        match &self.part.document {
            Document::File(mesh) if !mesh.has_extension("toml") => Some(mesh),
            _ => None,
        }
    }

    pub(crate) fn finds_stress(&self) -> bool {
        self.solver.stress || self.compensate
    }

    /// What the build saves or removes beside its report and summary. A `*` stands for any digits.
    pub fn files(&self) -> Vec<&'static str> {
        let solver = SolverOptions { stress: self.finds_stress(), ..self.solver.clone() };
        let heat = solver.files().into_iter().filter(|_| !self.no_thermal);
        ["job.toml", "path.csv", "path.ngc", PREFORM, SUBSTRATE].into_iter().chain(PROGRAM_FILES).chain(heat).collect()
    }
}
