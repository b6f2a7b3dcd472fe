//! What a build starts from: the job file or the bare mesh, the request over it, and the cell.

use std::path::PathBuf;
use std::sync::Arc;

use interpass_beads::ranges;
use interpass_control::{Error, Result};
use interpass_fault::{Diagnostic, Kind, within};
use interpass_files::{Document, Input, Origin, TomlFile};
use interpass_job::{
    BuiltEntry, CalibrationEntry, Job, JobFile, Layers, LearntEntry, MaterialEntry, Metal, OtherPartEntry, PartEntry,
    PathEntry, SettingEntry, StatedJob, adopt_calibration,
};
use interpass_process::{Bundled, Power, RiseModel};
use interpass_toolpath::cell::Controller;
use interpass_toolpath::{Bead, File, Layer, Plan, Program, Reading, Run, WeldingCell};

use crate::compensation::Compensation;
use crate::options::{earlier_build, part_values};
use crate::scheme::ALLOWANCE_MM;
use crate::{BuildRequest, Design, clamps, jet, mesh};

pub const PROGRAM: &str = "program.ngc";
/// How far the stick-out may move either way, where the cell does not say.
const STICK_OUT_SLACK_MM: f64 = 3.0;

#[derive(Clone)]
pub struct Setup<'a> {
    pub request: &'a BuildRequest,
    /// With the request's values in place of its own, and without its `[part]`.
    pub stated: StatedJob,
    /// The values of `[part]`, with the request's in their place. Its files are the next four fields.
    pub part: PartEntry,
    /// `None` for a job with a path of its own.
    pub mesh: Option<Input>,
    pub beads: Option<Input>,
    pub rise: Option<Input>,
    pub cell_file: Option<TomlFile>,
    pub cell: WeldingCell,
    /// Of the bead model's fit.
    pub seed: u64,
    /// The main setting, where that is settled: by the build that is corrected, or as the one to try.
    pub setting: Option<SettingEntry>,
    /// What moves the beads against the distortion, once that is known.
    pub compensation: Option<Arc<Compensation>>,
    pub inputs: Vec<Origin>,
    pub warnings: Vec<Diagnostic>,
}

impl<'a> Setup<'a> {
    pub fn new(request: &'a BuildRequest) -> Result<Self> {
        request.solver.check()?;
        let (mut stated, bare_mesh) = match request.bare_mesh() {
            Some(mesh) => {
                let file = TomlFile::without_text(mesh.origin());
                (StatedJob { entries: JobFile::default(), file, toolpath: None, substrate: None }, Some(mesh.clone()))
            }
            None => (request.part.open("part")?, None),
        };
        let own = stated.entries.part.take().unwrap_or_default();
        let earlier = earlier_build(request, &stated)?;
        let setting = earlier.as_ref().and_then(|built| built.setting);
        let (own, seed) = earlier.map_or((own, request.seed), |built| (built.part, built.seed));
        let beside = |path: &Option<PathBuf>| path.as_ref().map(|path| Input::from(stated.file.beside(path)));
        let mesh = bare_mesh.or(beside(&own.file));
        let beads = request.beads.clone().or(beside(&own.beads));
        let rise = request.rise.clone().or(beside(&own.rise));
        // An earlier build's path is for that build's cell.
        let earlier_cell =
            stated.entries.built.as_ref().and_then(|built| built.part.machine.clone()).filter(|path| path.is_file());
        let machine = request.machine.clone().or(beside(&own.machine.clone().or(earlier_cell)).map(Document::File));
        let part = part_values(request, own, &stated.file)?;
        within("idle_power_w=", request.idle_power_w, ranges::IDLE_POWER_W)?;
        within("interpass_c=", request.interpass_c, -200.0..=3000.0)?;

        // The calibration must know the wire's alloy, and the other options then overrule it.
        let entries = &mut stated.entries;
        entries.material = request.material.clone().map(MaterialEntry::Named).or(entries.material.take());
        let fitted = request.calibration.as_ref().map(|fitted| fitted.open("calibration")).transpose()?;
        let fitted_origin = fitted.as_ref().map(|fitted| fitted.file.origin.clone());
        let warnings = match fitted {
            Some(fitted) => adopt_calibration(&mut stated, fitted)?,
            None => stated.entries.calibration.as_ref().map(CalibrationEntry::doubts).unwrap_or_default(),
        };
        let entries = &mut stated.entries;
        entries.plate.material =
            request.plate_material.clone().map(MaterialEntry::Named).or(entries.plate.material.take());
        entries.interpass.limit_c = request.interpass_c.or(entries.interpass.limit_c);
        entries.interpass.rule = request.interpass_rule.or(entries.interpass.rule);
        entries.interpass.min_c = request.min_interpass_c.or(entries.interpass.min_c);
        entries.plate.preheat_c = request.preheat_c.or(entries.plate.preheat_c);
        entries.plate.thickness_mm = request.plate_mm.or(entries.plate.thickness_mm);
        entries.accuracy = request.solver.accuracy.or(entries.accuracy);
        check_limit(&stated)?;
        request.substrate.iter().try_for_each(|file| mesh::adopt_substrate(file, &part, &mut stated))?;
        if stated.substrate.is_some() && request.plate_mm.is_some() {
            return Err(Error::of_option(
                Kind::Conflict,
                "plate_mm",
                "a substrate has its own size, so leave out `plate_mm=`",
            ));
        }
        let substrate = stated.entries.plate.file.as_ref().map(|path| Origin::file(stated.file.beside(path)));
        let substrate = request.substrate.as_ref().map(Input::origin).or(substrate);

        let (cell_file, cell) = machine.map(|machine| machine.open("machine")).transpose()?.unzip();
        let cell_origin = cell_file.as_ref().map(|file| file.origin.clone());
        let origins =
            [Some(stated.file.origin.clone()), mesh.as_ref().map(Input::origin), substrate, cell_origin, fitted_origin];
        let mut inputs = Vec::new();
        for origin in origins.into_iter().flatten().chain(part.other.iter().map(|own| Origin::file(&own.file))) {
            inputs.extend((!inputs.contains(&origin)).then_some(origin));
        }
        let mut cell: WeldingCell = cell.unwrap_or_default();
        cell_file.iter().try_for_each(|file| cell.validate_jobs().map_err(|fault| file.locate(*fault)))?;
        cell_file.iter().try_for_each(|file| cell.validate_machine().map_err(|fault| file.locate(fault)))?;
        clamps::show_to_cell(&stated.clamps()?, &mut cell);
        let mut setup = Self {
            request,
            stated,
            part,
            mesh,
            beads,
            rise,
            cell_file,
            cell,
            seed,
            setting,
            compensation: None,
            inputs,
            warnings,
        };
        jet::agree(&mut setup)?;
        Ok(setup)
    }

    /// What the cell draws besides the welder.
    pub fn idle_w(&self) -> f64 {
        self.request.idle_power_w.unwrap_or(self.cell.idle_w)
    }

    pub fn design_of_path(&mut self) -> Result<Design> {
        let part = &self.part;
        let Some(entry) = &mut self.stated.entries.path else {
            return Err(self.stated.file.error_at(
                Kind::Missing,
                "part",
                "the job needs a [part] with its `file`, or a [path]",
            ));
        };
        if part.at_mm.is_some() || part.turn_deg.is_some() || !part.other.is_empty() {
            let problem =
                "a [path] stays where its file has it, so `at_mm`, `turn_deg` and `other` need a part's `file`";
            return Err(self.stated.file.error_at(Kind::Conflict, "part", problem));
        }
        let stock = [part.allowance_mm, part.top_allowance_mm, part.fill_holes_mm];
        if [part.layer_height_mm, part.overlap_percent, part.ws_mm_s].iter().chain(&stock).any(Option::is_some)
            || self.beads.is_some()
            || self.rise.is_some()
            || part.layers.is_some()
            || part.weave.is_some()
            || part.aim.is_some()
        {
            return Err(Error::new(
                Kind::Conflict,
                "a job's [path] has its beads already, so `layer_height_mm=`, `overlap_percent=`, `allowance_mm=`, \
                 `top_allowance_mm=`, `fill_holes_mm=`, `weave=`, `ws_mm_s=`, `layers=`, `aim=`, `rise=` and \
                 `beads=` need a part",
            ));
        }
        entry.power_w = part.power_w.or(entry.power_w);
        entry.bead_width_mm = part.bead_width_mm.or(entry.bead_width_mm);
        entry.bead_height_mm = part.bead_height_mm.or(entry.bead_height_mm);
        entry.wfs_m_min = part.wfs_m_min.or(entry.wfs_m_min);
        if self.cell_file.is_none() {
            self.cell.torch.travel_mm_s = entry.travel_mm_s.unwrap_or(self.cell.torch.travel_mm_s);
        }
        let (mut reading, origin) = (self.stated.read_path()?, self.stated.path_origin()?);
        // The build plans its own waits.
        reading.warnings.retain(|warning| warning.kind != Kind::Pause);
        let program = self.program_of(&origin, &reading);
        let bead_height_mm = reading.path.quantile(0.5, |_, weld| Some(weld.height_mm)).unwrap_or(0.0);
        let tops_mm: Vec<f64> = reading.path.layer_tops_mm().take(2).collect();
        // Our own beads are as high as their layers, which may differ.
        let rise_mm = tops_mm.array_windows().map(|[below, above]| above - below).next();
        let rise_mm =
            rise_mm.filter(|_| self.stated.entries.built.as_ref().is_none_or(|built| built.part.file.is_none()));
        self.inputs.push(origin);
        let built_with_mm = self.stated.entries.built.as_ref().and_then(|built| built.part.wire_mm);
        Ok(Design {
            top_mm: program.layers.iter().map(Layer::top_mm).fold(f64::MIN, f64::max),
            program,
            built: 0,
            layering: None,
            planned: None,
            sections: Vec::new(),
            ws_mm_s: reading.path.typical_weld_speed_mm_s().unwrap_or(0.0),
            layer_height_mm: (rise_mm.unwrap_or(bead_height_mm) * 1e3).round() / 1e3,
            bead_height_mm,
            pitch_mm: None,
            draw_per_arc: Power::of_arc(1.0).draw_w(0.0),
            wire_mm: self.part.wire_mm.or(built_with_mm).unwrap_or(Bundled::WIRE_MM),
            // Its owner has set the layer height, as if by measuring.
            height_uncertainty: super::welding::MEASURED_UNCERTAINTY,
            warnings: reading.warnings,
        })
    }

    pub fn check_cell(&self, design: &mut Design) -> Result<()> {
        if design.built > 0 && self.cell.controller == Controller::LinuxCnc && self.cell.frames.offset_input.is_none() {
            let message =
                "this program has the measured height in it, so undo any touch-off of Z since the first layer";
            design.warnings.push(Diagnostic::new(Kind::CellSetup, message));
        }
        let Some(file) = &self.cell_file else { return Ok(()) };
        self.cell.validate(design.bead_height_mm).map_err(|fault| file.locate(fault))?;
        if !self.request.dry_run {
            self.cell.validate_stops().map_err(|fault| file.locate(fault))?;
        }
        if self.cell.uses_arc_option() && design.program.legs().any(|leg| leg.hold_s > 0.0) {
            let problem = "the path stands still with the arc on, which the Arc instructions cannot do; use `on` and \
                           `off` commands";
            return Err(file.error_at(Kind::Conflict, "arc.seam", problem));
        }
        match design.program.wfs_m_min() {
            None if self.cell.sets_wire_feed() && design.program.legs().any(|leg| leg.weld.wfs_m_min.is_none()) => {
                return Err(Error::of_option(
                    Kind::Missing,
                    "wfs_m_min",
                    "the cell sets the wire feed, which this path does not state; give `wfs_m_min=`",
                ));
            }
            Some(wfs) if !self.cell.sets_each_bead() => {
                let message = match design.program.legs().next().and_then(|leg| self.cell.job_of(leg.weld)) {
                    Some(job) => format!("the cell has no `job` command, so select job {} at the welder", job.number),
                    None => format!("the cell has no `wire_feed` command, so set {wfs:.2} m/min at the welder"),
                };
                design.warnings.push(Diagnostic::new(Kind::CellSetup, message));
            }
            _ => {}
        }
        Ok(())
    }

    /// How far the stick-out may move either way.
    pub fn stick_out_slack_mm(&self) -> f64 {
        self.cell.torch.stick_out_mm.map_or(STICK_OUT_SLACK_MM, |[low, high]| (high - low) / 2.0)
    }

    /// Whether the user has asked for metal to machine.
    pub fn has_stock(&self) -> bool {
        self.part.top_allowance_mm.is_some() || self.part.allowance_mm.is_some_and(|mm| mm > ALLOWANCE_MM)
    }

    pub fn rise_model(&mut self) -> Result<Option<RiseModel>> {
        let new = self.rise.iter().map(Input::origin).find(|origin| !self.inputs.contains(origin));
        self.inputs.extend(new);
        self.rise.as_ref().map(|file| file.parse(RiseModel::from_json)).transpose()
    }

    /// The file that errors about the cell point at.
    pub fn cell_source(&self) -> &TomlFile {
        self.cell_file.as_ref().unwrap_or(&self.stated.file)
    }

    /// The beads of the job's path.
    pub fn earlier_program(&mut self) -> Result<Program> {
        let (reading, origin) = (self.stated.read_path()?, self.stated.path_origin()?);
        let program = self.program_of(&origin, &reading);
        self.inputs.push(origin);
        Ok(program)
    }

    fn program_of(&self, origin: &Origin, reading: &Reading) -> Program {
        let mut program = Program::of_path(&origin.name(), &reading.path);
        // An earlier build's path has its cell's ramps, but those are for this build's cell to make.
        let has_ramps = self.cell.arc.standing_s() != [0.0; 2] || program.wfs_m_min().is_none();
        if self.stated.entries.built.is_some() && has_ramps {
            program.beads_mut().for_each(Bead::trim_holds);
        }
        program
    }

    /// Notes in the job what this build is made from, for a later correction.
    pub fn record(&mut self, design: &Design, learnt: Option<LearntEntry>) {
        let whole = |origin: Origin| origin.canonical().unwrap_or(origin.path);
        let [file, beads, rise] =
            [&self.mesh, &self.beads, &self.rise].map(|input| input.as_ref().map(Input::origin).map(whole));
        let machine = self.cell_file.as_ref().map(|file| whole(file.origin.clone()));
        let wholly = |own: &OtherPartEntry| OtherPartEntry { file: whole(Origin::file(&own.file)), ..own.clone() };
        let other = self.part.other.iter().map(wholly).collect();
        let layers = design.kind().filter(|kind| *kind != Layers::Flat);
        let built = &mut self.stated.entries.built;
        if self.mesh.is_some() || built.is_none() || learnt.is_some() {
            let (part, part_mm3) = (
                PartEntry { file, beads, rise, machine, layers, other, ..self.part.clone() },
                design.planned.as_ref().map(|own| own.part_mm3),
            );
            let setting = design.planned.as_ref().map(|own| own.welding.main().entry());
            *built = Some(BuiltEntry {
                seed: self.seed,
                part_mm3,
                top_mm: design.top_mm,
                part,
                setting,
                compensated: None,
                learnt,
            });
        }
    }

    pub fn allows_unsupported(&self) -> bool {
        self.part.allow_unsupported == Some(true)
    }

    /// The program in the cell's language.
    pub fn write(&self, program: &Program, plan: &Plan, run: Run) -> Result<Vec<File>> {
        plan.write(program, &self.cell, run).map_err(|fault| self.cell_source().locate(fault))
    }

    /// The job that simulates a program.
    pub fn job(&self, program: &Program) -> Result<Job> {
        let path = interpass_toolpath::path_of(program, &self.cell);
        let weld = path.welds().map(|(_, weld)| weld).max_by(|a, b| a.width_mm.total_cmp(&b.width_mm));
        let mut stated = StatedJob { toolpath: None, ..self.stated.clone() };
        stated.entries.path = Some(PathEntry {
            file: PROGRAM.into(),
            travel_mm_s: Some(self.cell.torch.travel_mm_s),
            wfs_m_min: program.wfs_m_min(),
            power_w: weld.map(|weld| weld.power_w),
            bead_width_mm: weld.map(|weld| weld.width_mm),
            bead_height_mm: weld.map(|weld| weld.height_mm),
            ..PathEntry::default()
        });
        // A build of this job then stops to measure where this one does, and allows what this one does.
        let PartEntry { measure_every, allow_unsupported, .. } = self.part;
        stated.entries.part = Some(PartEntry { measure_every, allow_unsupported, ..PartEntry::default() });
        stated.check_ranges()?;
        Job::resolve(stated, Reading { path, warnings: Vec::new() })
    }
}

/// Refuses an interpass limit at which the wire or the plate is molten.
fn check_limit(stated: &StatedJob) -> Result<()> {
    let (wire, plate) = (stated.metal()?, stated.plate_metal()?);
    let limit_c = stated.entries.interpass.limit_c.unwrap_or(f64::MIN);
    match std::iter::once(wire).chain(plate).find(|metal| limit_c >= metal.material.solidus_c) {
        Some(Metal { name, material, .. }) => Err(stated.file.error_at(
            Kind::BadValue,
            "interpass.limit_c",
            format!(
                "the interpass limit of {limit_c} °C is over the solidus of {name}, {} °C, so the arc would strike on \
                 molten metal",
                material.solidus_c
            ),
        )),
        None => Ok(()),
    }
}
