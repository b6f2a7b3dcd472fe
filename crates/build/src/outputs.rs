//! The files that a build writes.

use interpass_control::Result;
use interpass_files::Outputs;
use interpass_job::Job;
use interpass_slice::preform::stl_of;
use interpass_toolpath::cell::Controller;
use interpass_toolpath::{File, Plan, Program, Run, write_table};

use crate::setup::{self, Setup};
use crate::{Build, preform};

/// A build replaces all of these, so that its folder never holds another build's program for another controller.
pub const PROGRAM_FILES: [&str; 6] =
    ["program.ngc", "program.mod", "program.src", "program_*.ngc", "program_*.mod", "program_*.src"];

pub const PREFORM: &str = "preform.stl";
/// In millimetres and turned as the part is, so that `job.toml` needs nothing outside its folder.
pub const SUBSTRATE: &str = "substrate.stl";

/// `simulate` reads plain G-code, so the job gets a copy of its own where `program.ngc` is anything else.
pub fn files(program: &Program, plan: &Plan, setup: &Setup, run: Run, job: &Job) -> Result<Vec<File>> {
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
