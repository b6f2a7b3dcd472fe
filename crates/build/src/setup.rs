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
use interpass_process::RiseModel;
use interpass_toolpath::{File, Plan, Program, Reading, Run, WeldingCell};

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
        within("interpass_c=", request.interpass_c, interpass_job::INTERPASS_C)?;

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
                height_uncertainty: Some(interpass_statistics::rounded(design.height_uncertainty, 1e6)),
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
