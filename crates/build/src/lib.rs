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
//! - `layering` chooses how to make a `design`: flat `layers`, layers `following` a wall, `warped` ones, or the job's
//!   `own_path`. `scheme` picks the beads and the rises that suit the part, and `stack` the layers' heights.
//! - `checks` refuses what the cell cannot weld, and `support` keeps the beads off the air.
//! - `schedule` goes on to a timed program. `passes` breaks and orders the beads, `speeds` gives them an even `rise`,
//!   `measuring` sets the stops, `joints` plans the arm, and `waits` runs the solver.
//! - All that is one `attempt`, and `aim` makes a second if another setting promises less energy or time.
//! - `distortion` finds the stresses in the `clamps`, and with a `compensation` plans the build once more.
//! - `restart` says where the program starts. `summary` gives the figures and the operator's `instructions`, and
//!   `outputs` the files, with the `preform`'s mesh.

#![deny(missing_docs)]

mod aim;
mod attempt;
mod checks;
mod clamps;
mod compensation;
mod correction;
mod design;
mod distortion;
mod following;
mod instructions;
mod jet;
mod joints;
mod layering;
mod layers;
mod layout;
mod measuring;
mod mesh;
mod options;
mod outputs;
mod own_path;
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
use interpass_files::Origin;
use interpass_heat::{Heat, Stresses};
use interpass_job::Job;
use interpass_slice::Section;
use interpass_thermal::Outcome;
use interpass_toolpath::{File, Program};

use attempt::Attempt;
use correction::Correction;
use design::{Design, Planned};
use schedule::Schedule;
use setup::Setup;

pub use aim::{Basis, Candidate, Choice};
pub use correction::Measurement;
pub use layering::Layering;
pub use layout::{Layout, layout};
pub use request::BuildRequest;
pub use summary::{BuildSummary, SettingUse};
pub use waits::ConstantDwell;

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
    let request = &request.with_the_jobs_switches()?;
    let mut setup = Setup::new(request)?;
    distortion::check(&setup)?;
    let correction = Correction::of(&mut setup)?;
    let numbered = restart::numbered_beads(&setup)?;
    // A restart must get the setting that the whole build got, and its bead and place hold for that plan alone.
    let whole = request.whole();
    let best =
        aim::best(Setup { request: &whole, ..setup }, |setup| Attempt::new(setup, correction.as_ref(), control))?;
    let (Attempt { setup, schedule, summary }, stresses) = match request.finds_stress() {
        true => distortion::find(best, control).map(|(attempt, stresses)| (attempt, Some(stresses)))?,
        false => (best, None),
    };
    let notes = instructions::notes(&schedule);
    let Schedule { design, built_beads, plan, timed, .. } = schedule;
    let plan = plan.with_notes(notes);
    numbered.iter().try_for_each(|earlier| restart::check_numbers(earlier, &design.program, request))?;
    let run = restart::run_of(&design.program, request, built_beads)?;
    let files = outputs::files(&design.program, &plan, &setup, run, &timed.job)?;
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

impl Build {
    /// The job beside its outcome, if there was a thermal run.
    pub fn heat(&self) -> Option<Heat<'_>> {
        self.outcome.as_ref().map(|outcome| Heat { job: &self.job, outcome })
    }
}
