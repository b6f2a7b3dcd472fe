//! A job as the user states it, before any default is filled in.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use glam::DVec3;
use interpass_body::Body;
use interpass_control::{Error, Result};
use interpass_fault::{BadValue, Diagnostic, Kind, within};
use interpass_files::{Document, Input, Origin, TomlFile};
use interpass_slice::Up;
use interpass_thermal::{self as thermal, Block, Probe};
use interpass_toolpath::cell::Gantry;
use interpass_toolpath::{Dialect, ReadOptions, Reading, Toolpath, WeldingCell};
use serde::Deserialize;

use crate::{FORMAT, JobFile, Metal, PathEntry, ProbeEntry, read_substrate};

/// The interpass temperatures that a user may state.
pub const INTERPASS_C: std::ops::RangeInclusive<f64> = -200.0..=3000.0;
/// How far the default plate reaches beyond the beads.
pub const PLATE_MARGIN_MM: f64 = 30.0;
const PLATE_THICKNESS_MM: f64 = 10.0;
const TABLE_MARGIN_MM: f64 = 200.0;
const TABLE_THICKNESS_MM: f64 = 25.0;
const PATH_EXTENSIONS: [&str; 4] = ["ngc", "gcode", "nc", "tap"];

/// A job in a request: a file's path, a [`JobFile`], or in serde's formats a map of the file's keys.
///
/// File names in a job without a file of its own are relative to the working directory.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(transparent)]
pub struct JobInput {
    /// The job's keys.
    pub document: Document<JobFile>,
    /// A path that takes the place of `[path]`. It is used as it is.
    #[serde(skip)]
    pub toolpath: Option<Toolpath>,
}

impl JobInput {
    /// A job that needs no file at all. The moves state their own power, bead size and wire feed.
    pub fn with_path(entries: JobFile, toolpath: Toolpath) -> Self {
        Self { toolpath: Some(toolpath), ..entries.into() }
    }

    /// Reads its keys, and none of the files that they name.
    pub fn keys(&self, name: &str) -> Result<(TomlFile, JobFile)> {
        self.document.open(name).map_err(|error| match &self.document {
            Document::File(file) if PATH_EXTENSIONS.iter().any(|extension| file.has_extension(extension)) => {
                let problem = "this is a program, and a job file is needed: one that names it as `file` under [path], \
                               with its `power_w`, `bead_width_mm` and `bead_height_mm`. `build` writes one, job.toml";
                interpass_control::Error::in_file(Kind::BadFile, file.path(), problem)
            }
            _ => error,
        })
    }

    /// Reads its keys. Messages call a job that has no file `name`.
    pub fn open(&self, name: &str) -> Result<StatedJob> {
        let (file, mut entries) = self.keys(name)?;
        if entries.format.is_some_and(|format| format > FORMAT) {
            return Err(file.error_at(
                Kind::BadFile,
                "format",
                "this job was written by a newer Interpass; please upgrade",
            ));
        }
        if self.toolpath.is_some() {
            entries.path.get_or_insert_default();
        }
        let mut stated = StatedJob { entries, file, toolpath: self.toolpath.clone(), substrate: None };
        stated.substrate = stated.read_substrate()?;
        Ok(stated)
    }
}

impl From<JobFile> for JobInput {
    fn from(entries: JobFile) -> Self {
        Self { document: Document::Value(Box::new(entries)), toolpath: None }
    }
}

impl From<Input> for JobInput {
    fn from(input: Input) -> Self {
        Self { document: Document::File(input), toolpath: None }
    }
}

impl From<PathBuf> for JobInput {
    fn from(path: PathBuf) -> Self {
        Input::from(path).into()
    }
}

impl From<&str> for JobInput {
    fn from(path: &str) -> Self {
        Input::from(path).into()
    }
}

/// A job's keys, and where they came from.
#[derive(Debug, Clone)]
pub struct StatedJob {
    /// The keys.
    pub entries: JobFile,
    /// Points at a key's line in errors.
    pub file: TomlFile,
    /// The path, if it came in memory.
    pub toolpath: Option<Toolpath>,
    /// The mesh that `[plate]` names.
    pub substrate: Option<Body>,
}

impl StatedJob {
    fn read_substrate(&self) -> Result<Option<Body>> {
        let plate = &self.entries.plate;
        let Some(file) = &plate.file else { return Ok(None) };
        if plate.min_mm.or(plate.max_mm).is_some() || plate.thickness_mm.is_some() {
            return Err(self.file.error_at(
                Kind::Conflict,
                "plate.file",
                "give the plate's mesh or its size, not both",
            ));
        }
        let unit_mm = unit_mm("plate.units", plate.units.as_deref()).map_err(|error| self.file.locate(error))?;
        let up = plate.up.as_deref().map_or(Ok(Up::Z), str::parse);
        let up = up.map_err(|error| self.file.error_at(Kind::BadValue, "plate.up", error))?;
        read_substrate(&self.file.beside(file).into(), unit_mm, up).map(Some)
    }

    /// The plate's box. Where the job gives it no corners, it lies round the metal in `held`, with its top at `top_mm`.
    pub fn plate(&self, held: [DVec3; 2], top_mm: f64) -> Result<Block> {
        let entry = &self.entries.plate;
        if entry.thickness_mm.is_some() && entry.min_mm.is_some() {
            let problem = "give the plate's thickness or its corners, not both";
            return Err(self.file.error_at(Kind::Conflict, "plate.thickness_mm", problem));
        }
        if let Some([min_mm, max_mm]) = self.substrate.as_ref().map(Body::bounds) {
            return Ok(Block { min_mm, max_mm });
        }
        let default = Block {
            min_mm: (held[0] - PLATE_MARGIN_MM)
                .floor()
                .with_z(top_mm - entry.thickness_mm.unwrap_or(PLATE_THICKNESS_MM)),
            max_mm: (held[1] + PLATE_MARGIN_MM).ceil().with_z(top_mm),
        };
        self.block("plate", [entry.min_mm, entry.max_mm], default)
    }

    /// The plate's metal, if the job gives it one of its own.
    pub fn plate_metal(&self) -> Result<Option<Metal>> {
        let own = self.entries.plate.material.as_ref();
        own.map(|own| Metal::resolve(Some(own), "plate.material", &self.file)).transpose()
    }

    /// Where its path comes from.
    pub fn path_origin(&self) -> Result<Origin> {
        let file = self.file.beside(&self.path_entry()?.file);
        Ok(if self.toolpath.is_some() { Origin::named("path") } else { Origin::file(file) })
    }

    /// The wire's metal.
    pub fn metal(&self) -> Result<Metal> {
        Metal::resolve(self.entries.material.as_ref(), "material", &self.file)
    }

    fn path_entry(&self) -> Result<&PathEntry> {
        let missing = || {
            self.file.error_at(Kind::Missing, "path", "[path] is missing. It names the G-code; for a part, use `build`")
        };
        self.entries.path.as_ref().ok_or_else(missing)
    }

    /// Checks the values that the solver never sees. The solver checks the others.
    pub fn check_ranges(&self) -> Result<()> {
        let (JobFile { plate, table, interpass, .. }, path) = (&self.entries, self.path_entry()?);
        let ranges = [
            ("path.travel_mm_s", path.travel_mm_s, 0.01..=1e6),
            ("path.torch_gap_mm", path.torch_gap_mm, -1e3..=1e3),
            ("path.wfs_m_min", path.wfs_m_min, interpass_toolpath::ranges::WFS_M_MIN),
            ("plate.thickness_mm", plate.thickness_mm, 0.1..=2000.0),
            ("plate.preheat_c", plate.preheat_c, -200.0..=5000.0),
            ("table.thickness_mm", table.as_ref().and_then(|table| table.thickness_mm), 0.1..=2000.0),
            ("interpass.limit_c", interpass.limit_c, INTERPASS_C),
            ("interpass.min_c", interpass.min_c, INTERPASS_C),
        ];
        ranges
            .into_iter()
            .try_for_each(|(key, value, range)| within(key, value, range).map_err(|error| self.file.locate(error)))
    }

    /// The path that `[path]` names, with Z at the top of the bead.
    pub fn read_path(&self) -> Result<Reading> {
        let entry = self.path_entry()?;
        if let Some(path) = &self.toolpath {
            self.check_ranges()?;
            return match path.weld_bounds() {
                Some(_) => Ok(Reading { path: path.clone(), warnings: Vec::new() }),
                None => Err(Error::new(Kind::Missing, "the path has no move with the arc on")),
            };
        }
        let input = Input::from(self.file.beside(&entry.file));
        let text = &input.text()?;
        self.check_ranges()?;
        let options = ReadOptions {
            dialect: entry.dialect.unwrap_or_default(),
            feed_unit: entry.feed_unit.unwrap_or_default(),
            unit_mm: unit_mm("path.units", entry.units.as_deref()).map_err(|error| self.file.locate(error))?,
            travel_mm_s: entry.travel_mm_s,
            arc_output: entry.arc_output,
            power_w: entry.power_w,
            bead_width_mm: entry.bead_width_mm,
            bead_height_mm: entry.bead_height_mm,
            wfs_m_min: entry.wfs_m_min,
            gantry: entry.machine.as_deref().map(|machine| self.gantry(machine)).transpose()?,
        };
        let mut reading = interpass_toolpath::read(text, &options).map_err(|error| input.refusal(error))?;
        let base_mm = reading.path.weld_bounds().map_or(0.0, |[low, _]| low.z);
        let plate_top_mm =
            self.entries.plate.max_mm.filter(|_| options.dialect == Dialect::Duet).map(|corner| corner[2]);
        let gap_mm = entry.torch_gap_mm.or(plate_top_mm.map(|top_mm| (base_mm - top_mm).max(0.0))).unwrap_or(0.0);
        if gap_mm > 0.01 && entry.torch_gap_mm.is_none() {
            reading.warnings.push(Diagnostic::new(
                Kind::Assumed,
                format!(
                    "Z is taken to include a torch gap of {gap_mm:.2} mm, which stands the first bead on the plate"
                ),
            ));
        }
        reading.path.translate(DVec3::NEG_Z * gap_mm);
        reading.warnings.iter_mut().for_each(|warning| warning.file = Some(input.origin().name()));
        Ok(reading)
    }

    fn gantry(&self, machine: &Path) -> Result<Gantry> {
        let (file, cell): (_, WeldingCell) = Document::File(self.file.beside(machine).into()).open("machine")?;
        cell.validate_machine().map_err(|fault| file.locate(fault))?;
        if self.path_entry()?.torch_gap_mm.is_some() {
            let problem = "`torch_gap_mm` runs along the part's Z, so it cannot go with rotary axes";
            return Err(self.file.error_at(Kind::Conflict, "path.torch_gap_mm", problem));
        }
        let problem = "`machine` must name a LinuxCNC cell with a [positioner] or a [head]";
        cell.gantry().ok_or_else(|| self.file.error_at(Kind::BadValue, "path.machine", problem))
    }

    fn block(&self, key: &str, corners: [Option<[f64; 3]>; 2], default: Block) -> Result<Block> {
        match corners {
            [Some(min), Some(max)] => Ok(Block { min_mm: min.into(), max_mm: max.into() }),
            [None, None] => Ok(default),
            _ => Err(self.file.error_at(
                Kind::Missing,
                key,
                format!("[{key}] needs both `min_mm` and `max_mm`, or neither"),
            )),
        }
    }

    pub(crate) fn table(&self, plate: &Block, metal: &Metal) -> Result<Option<thermal::WorkTable>> {
        let Some(entry) = &self.entries.table else { return Ok(None) };
        if entry.thickness_mm.is_some() && entry.min_mm.is_some() {
            return Err(self.file.error_at(
                Kind::Conflict,
                "table.thickness_mm",
                "give the table's thickness or its corners, not both",
            ));
        }
        let default = Block {
            min_mm: plate.min_mm
                - DVec3::new(TABLE_MARGIN_MM, TABLE_MARGIN_MM, entry.thickness_mm.unwrap_or(TABLE_THICKNESS_MM)),
            max_mm: (plate.max_mm + TABLE_MARGIN_MM).with_z(plate.min_mm.z),
        };
        let material = match &entry.material {
            Some(own) => Metal::resolve(Some(own), "table.material", &self.file)?.material,
            None => metal.material.clone(),
        };
        let block = self.block("table", [entry.min_mm, entry.max_mm], default)?;
        Ok(Some(thermal::WorkTable {
            block,
            contact_w_m2k: entry.contact_w_m2k.unwrap_or(500.0),
            material,
            water_w_m2k: entry.water_w_m2k.unwrap_or(0.0),
        }))
    }

    pub(crate) fn probes(&self) -> Result<Vec<Probe>> {
        let mut names = HashSet::from(["time_s"]);
        for (index, ProbeEntry { name, .. }) in self.entries.probe.iter().enumerate() {
            let problem = if !names.insert(name) {
                "is used twice"
            } else if name.trim().is_empty() || name.contains(char::is_control) {
                "must be one line of text"
            } else if interpass_fault::starts_as_formula(name) {
                "must not start with =, +, - or @, which spreadsheets run as a formula"
            } else {
                continue;
            };
            let key = format!("probe.{index}.name");
            return Err(self.file.error_at(Kind::BadValue, &key, format!("the probe name {name:?} {problem}")));
        }
        Ok(self
            .entries
            .probe
            .iter()
            .map(|probe| Probe { name: probe.name.clone(), at_mm: probe.at_mm.into() })
            .collect())
    }
}

/// The length of the unit that a user names, if one is named. `key` is where the name was given.
pub fn unit_mm(key: &'static str, name: Option<&str>) -> std::result::Result<Option<f64>, BadValue> {
    let unknown = |name| BadValue { key, problem: format!("must be mm, cm, m, in or um, not {name:.20?}") };
    name.map(|name| interpass_units::length_mm(name).ok_or_else(|| unknown(name))).transpose()
}
