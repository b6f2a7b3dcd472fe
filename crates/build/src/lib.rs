//! Plans a build: a part to parameters, beads, waits and a program.
//!
//! ```
//! use interpass_build::{BuildRequest, build};
//! use interpass_control::Control;
//!
//! let request = BuildRequest { part: "../../examples/block.stl".into(), no_thermal: true, ..Default::default() };
//! let build = build(&request, &Control::default())?;
//! assert!(build.summary.layers > 1 && build.files[0].text.contains("M3"));
//! # Ok::<(), interpass_control::Error>(())
//! ```
//!
//! In the order that data flows:
//!
//! - `setup` lays the `request`'s `options` over the job, and `jet` makes the job and the cell agree on a cooling jet.
//! - `correction` takes in a scan of what is built already, if there is one.
//! - `mesh` reads the parts and places them, which `layout` shows. `welding` says which beads can be had.
//! - `scheme` picks the beads and the rises that suit the part, `stack` the layers' heights, and `layers` lays them.
//! - `support` keeps them off the air, and `schedule` takes them from there to a timed program: `passes` breaks and
//!   orders the beads, and `waits` runs the solver on them.
//! - All that is one `attempt`, and `aim` makes a second if another setting promises less energy or time.
//! - `distortion` finds the stresses in the `clamps`, and with a `compensation` plans the build once more.
//! - `summary` gives the figures, and `preform` the mesh of the metal.

#![deny(missing_docs)]

mod aim;
mod attempt;
mod checks;
mod clamps;
mod compensation;
mod correction;
mod distortion;
mod following;
mod jet;
mod joints;
mod layering;
mod layers;
mod layout;
mod measuring;
mod mesh;
mod options;
mod passes;
mod preform;
mod request;
mod restart;
mod rise;
mod schedule;
mod scheme;
mod setup;
mod speeds;
mod stack;
mod summary;
mod support;
mod waits;
mod warped;
mod welding;

use interpass_control::{Control, Result};
use interpass_fault::Diagnostic;
use interpass_files::{Origin, Outputs};
use interpass_heat::{Heat, Stresses};
use interpass_job::{Job, Layers};
use interpass_slice::Section;
use interpass_slice::preform::stl_of;
use interpass_thermal::Outcome;
use interpass_toolpath::cell::Controller;
use interpass_toolpath::{File, Plan, Program, Run, write_table};

use attempt::Attempt;
use correction::Correction;
use schedule::Schedule;
use setup::Setup;

pub use aim::{Basis, Candidate, Choice};
pub use correction::Measurement;
pub use layering::Layering;
pub use layout::{Layout, layout};
pub use request::BuildRequest;
pub use summary::{BuildSummary, SettingUse};
pub use waits::ConstantDwell;

/// A build replaces all of these, so that its folder never holds another build's program for another controller.
const PROGRAM_FILES: [&str; 6] =
    ["program.ngc", "program.mod", "program.src", "program_*.ngc", "program_*.mod", "program_*.src"];

const PREFORM: &str = "preform.stl";
/// In millimetres and turned as the part is, so that `job.toml` needs nothing outside its folder.
const SUBSTRATE: &str = "substrate.stl";

/// The beads of a build, before any waits.
#[derive(Clone)]
struct Design {
    program: Program,
    /// How many of its layers were welded before the measurement that it is planned from.
    built: usize,
    /// The height to reach.
    top_mm: f64,
    /// `None` for someone's own path.
    layering: Option<Layering>,
    /// `None` for someone's own path.
    planned: Option<Planned>,
    /// The part's section for each layer. Someone's own path has none.
    sections: Vec<Section>,
    /// The speed of the bead that most of it is made of.
    ws_mm_s: f64,
    layer_height_mm: f64,
    bead_height_mm: f64,
    pitch_mm: Option<f64>,
    /// The welder's draw over the arc's power.
    draw_per_arc: f64,
    wire_mm: f64,
    /// By what share a layer's true height may differ from the planned one.
    height_uncertainty: f64,
    warnings: Vec<Diagnostic>,
}

impl Design {
    fn kind(&self) -> Option<Layers> {
        self.layering.as_ref().map(|layering| layering.kind)
    }
}

/// What is known of beads that we have planned ourselves.
#[derive(Clone)]
struct Planned {
    welding: welding::Welding,
    /// One for each layer that is still to be welded.
    courses: Vec<stack::Course>,
    /// The measured rise over the one that the settings give.
    gain: f64,
    part_mm3: f64,
    /// The metal of those layers.
    preform_mm3: f64,
    /// The share by which the worst patch has too much metal, or with a minus too little. Only a fill has one.
    worst_rise: Option<f64>,
}

/// The answer of [`build`].
#[derive(Debug)]
pub struct Build {
    /// Its figures.
    pub summary: BuildSummary,
    /// The beads and their waits.
    pub program: Program,
    /// The part's section for each layer. A job's own path has none.
    pub sections: Vec<Section>,
    /// It simulates the same build again.
    pub job: Job,
    /// `None` without the thermal run.
    pub outcome: Option<Outcome>,
    /// If the request asked for them.
    pub stresses: Option<Stresses>,
    /// The programs, then the job file.
    pub files: Vec<File>,
    /// What it was made from.
    pub inputs: Vec<Origin>,
    /// The cell's torch, as far as the cell states it.
    pub torch: Vec<interpass_toolpath::cell::Cylinder>,
    /// The beads that were welded before a correction.
    built_beads: usize,
    /// At each point of the path. It is empty unless the cell has a robot.
    joints_deg: Vec<[f64; 8]>,
    writes_preform: bool,
    writes_vtk: bool,
}

/// Plans a build. It saves nothing.
pub fn build(request: &BuildRequest, control: &Control) -> Result<Build> {
    let request = &options::with_the_jobs_switches(request)?;
    let mut setup = Setup::new(request)?;
    distortion::check(&setup)?;
    let correction = Correction::of(&mut setup)?;
    // A restart must get the setting that the whole build got, and its bead and place hold for that plan alone.
    let whole = request.whole();
    let best =
        aim::best(Setup { request: &whole, ..setup }, |setup| Attempt::new(setup, correction.as_ref(), control))?;
    let (Attempt { setup, schedule, summary }, stresses) = match request.finds_stress() {
        true => distortion::find(best, control).map(|(attempt, stresses)| (attempt, Some(stresses)))?,
        false => (best, None),
    };
    let Schedule { design, built_beads, plan, timed, .. } = schedule;
    let run = restart::run_of(&design.program, request, built_beads)?;
    let files = files(&design.program, &plan, &setup, run, &timed.job)?;
    let from_bead = run.is_restart().then_some(run.skipped_beads + 1);
    let summary = BuildSummary { from_bead, correction: correction.map(|own| own.measurement), ..summary };
    Ok(Build {
        summary,
        built_beads,
        torch: setup.cell.torch_shape(),
        joints_deg: plan.joints_deg(&design.program, &setup.cell).unwrap_or_default(),
        writes_preform: design.planned.is_some()
            && (!request.no_thermal || setup.has_stock() || setup.part.fill_holes_mm.is_some()),
        program: design.program,
        sections: design.sections,
        job: timed.job,
        outcome: timed.outcome,
        stresses,
        files,
        inputs: setup.inputs,
        writes_vtk: request.solver.vtk,
    })
}

/// `simulate` reads plain G-code, so the job gets a copy of its own where `program.ngc` is anything else.
fn files(program: &Program, plan: &Plan, setup: &Setup, run: Run, job: &Job) -> Result<Vec<File>> {
    let file = |name: &str, text| File { name: name.to_owned(), text };
    let plain = |run| plan.write_plain(program, &setup.cell, run);
    // LinuxCNC stops at this comment, so the copy cannot be taken for the program.
    let for_simulation = |run| format!("(ABORT, This copy of the build is for simulation only)\n{}", plain(run));
    let mut files = setup.write(program, plan, run)?;
    if files[0].name != setup::PROGRAM {
        // Plain G-code cannot change the wire feed or tilt the torch, so it must not be taken for a program that does.
        let has_one_feed = program.wfs_m_min().is_some() || run.is_dry || !setup.cell.sets_each_bead();
        let is_weldable = has_one_feed && !program.tilts();
        files.push(file(setup::PROGRAM, if is_weldable { plain(run) } else { for_simulation(run) }));
    }
    let mut entries = job.explicit_entries();
    if job.thermal.substrate.is_some() {
        (entries.plate.file, entries.plate.units, entries.plate.up) = (Some(SUBSTRATE.into()), None, None);
    }
    let has_own_gcode = setup.cell_file.is_some() && setup.cell.controller == Controller::LinuxCnc;
    if has_own_gcode || run != Run::default() {
        files.push(file("path.ngc", for_simulation(Run::default())));
        entries.path.iter_mut().for_each(|path| path.file = "path.ngc".into());
    }
    files.push(file("job.toml", entries.to_text("`interpass simulate` runs this build again.")));
    Ok(files)
}

impl Build {
    /// The job beside its outcome, if there was a thermal run.
    pub fn heat(&self) -> Option<Heat<'_>> {
        self.outcome.as_ref().map(|outcome| Heat { job: &self.job, outcome })
    }

    /// Writes the programs, `job.toml`, `path.csv`, the preform and the thermal run's files.
    pub fn write(&self, outputs: &mut Outputs) -> Result<()> {
        outputs.claim(&PROGRAM_FILES)?;
        self.files.iter().try_for_each(|file| outputs.write_text(&file.name, &file.text))?;
        outputs
            .write("path.csv", |out| write_table(&self.job.thermal.path, self.built_beads, &self.joints_deg, out))?;
        if let Some(body) = &self.job.thermal.substrate {
            let triangles = body.triangles().iter().map(|triangle| body.corners(*triangle));
            outputs.write(SUBSTRATE, |out| out.write_all(&stl_of("substrate", triangles)))?;
        }
        if self.writes_preform {
            outputs.write(PREFORM, |out| out.write_all(&preform::of(&self.program, !self.sections.is_empty())))?;
        }
        self.heat().zip(self.stresses.as_ref()).map_or(Ok(()), |(heat, stresses)| stresses.write(heat, outputs))?;
        self.heat()
            .zip(self.summary.heat.as_ref())
            .map_or(Ok(()), |(heat, summary)| heat.write(summary, self.writes_vtk, outputs))
    }
}
