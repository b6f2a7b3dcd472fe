//! `scan`: laser scans to bead sizes, and with a sheet of settings to a bead table.

mod names;
mod table;

use std::collections::HashSet;
use std::path::PathBuf;

use interpass_control::{Control, Error, Result};
use interpass_fault::{Diagnostic, Kind, within};
use interpass_files::{Input, Origin, expand_folders, origins};
use interpass_job::unit_mm;
use interpass_process::Sheet;
use interpass_scan::{Bead, HeightMap, Options, ReadOptions};
use serde::{Deserialize, Serialize};

use self::names::ScanPath;

const EXTENSIONS: [&str; 7] = ["pcd", "ply", "xyz", "csv", "txt", "asc", "pts"];

/// Asks for the sizes of the beads in laser scans.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ScanRequest {
    /// Point clouds, profile tables, or folders of them.
    pub clouds: Vec<Input>,
    /// The folder that running the request saves to.
    pub out: Option<PathBuf>,
    /// The clouds' unit of length. By default mm, or m for a cloud under 12 units across.
    pub units: Option<String>,
    /// Between a table's profiles, and then between a height matrix's columns.
    pub spacing_mm: Vec<f64>,
    /// A sheet with each scan's `file` and settings.
    pub settings: Option<Input>,
    /// X, Y and Z of two opposite corners of the box whose points are used.
    pub crop_mm: Vec<f32>,
    /// Sections per bead. By default, 100.
    pub sections: Option<usize>,
    /// Of the search for the plate.
    pub seed: u64,
}

impl ScanRequest {
    fn reading(&self) -> Result<ReadOptions> {
        self.spacing_mm.iter().try_for_each(|&step| within("spacing_mm=", step, 1e-4..=100.0))?;
        let [profile_step_mm, point_step_mm] = [0, 1].map(|index| self.spacing_mm.get(index).copied());
        Ok(ReadOptions { unit_mm: unit_mm("units=", self.units.as_deref())?, profile_step_mm, point_step_mm })
    }

    fn measuring(&self) -> Result<Options> {
        let sections = self.sections.unwrap_or(Options::default().sections);
        within("sections=", sections as f64, 1.0..=10_000.0)?;
        let crop_mm = match self.crop_mm[..] {
            [] => None,
            [a, b, c, d, e, f] if !self.crop_mm.iter().any(|value| value.is_nan()) => Some([[a, b, c], [d, e, f]]),
            _ => return Err(Error::of_option(Kind::BadValue, "crop_mm", "`crop_mm=` takes six numbers")),
        };
        Ok(Options { sections, crop_mm, seed: self.seed })
    }
}

/// A bead, and where it was found.
#[derive(Debug, Clone, Serialize)]
pub struct ScannedBead {
    /// As [`ScannedFile::file`].
    pub file: String,
    /// Counted from 1 within its file.
    pub bead: usize,
    /// Its sizes.
    #[serde(flatten)]
    pub measured: Bead,
}

/// One scan.
#[derive(Debug, Clone, Serialize)]
pub struct ScannedFile {
    /// With its folder, where another scan has the same name.
    pub file: String,
    /// The valid points.
    pub points: usize,
    /// The points that were invalid.
    pub dropped_points: usize,
    /// There is a plate, and nothing on it.
    pub is_bare: bool,
    /// The heights above the plate, if a plate was found.
    #[serde(skip)]
    pub map: Option<HeightMap>,
}

/// The figures of a set of scans.
#[derive(Debug, Clone, Default, Serialize)]
pub struct ScanSummary {
    /// The valid ones, of all files.
    pub points: usize,
    /// The points that were invalid.
    pub dropped_points: usize,
    /// The beads of all files.
    pub beads: Vec<ScannedBead>,
    /// The scans that could be read.
    pub files: Vec<ScannedFile>,
    /// What the user should know.
    #[serde(rename = "diagnostics")]
    pub warnings: Vec<Diagnostic>,
}

/// The answer of [`scan`].
#[derive(Debug)]
pub struct Scan {
    /// Its figures.
    pub summary: ScanSummary,
    /// The content of `beads.csv`.
    pub table: String,
    /// What it was made from.
    pub inputs: Vec<Origin>,
}

/// Measures the scans, and saves nothing. A file that cannot be read is a warning, unless none can.
pub fn scan(request: &ScanRequest, control: &Control) -> Result<Scan> {
    let (measuring, reading) = (request.measuring()?, request.reading()?);
    let sheet = request.settings.as_ref().map(|sheet| sheet.parse(Sheet::read)).transpose()?;
    let mut clouds = expand_folders(&request.clouds, &EXTENSIONS)?;
    // A folder may hold the sheet, and a file may be named both by itself and by its folder.
    let mut seen: HashSet<PathBuf> = request.settings.iter().filter_map(|sheet| sheet.origin().canonical()).collect();
    clouds.retain(|cloud| cloud.origin().canonical().is_none_or(|path| seen.insert(path)));
    let paths: Vec<ScanPath> = clouds.iter().map(|cloud| ScanPath::of(cloud.path())).collect();
    let (mut summary, mut failures) = (ScanSummary::default(), Vec::new());
    for (index, cloud) in clouds.iter().enumerate() {
        let _ = control.report("Measuring", index as f64 / clouds.len() as f64);
        control.check()?;
        match cloud.parse(|bytes| interpass_scan::read(bytes, &reading)) {
            Ok(cloud) => summary.add(paths[index].name_among(&paths), cloud, &measuring),
            Err(Error::Input(failure)) => failures.push(*failure),
            Err(other) => return Err(other),
        }
    }
    if summary.files.is_empty() {
        return Err(nothing_measured(failures));
    }
    summary.warnings.extend(failures);
    let table = table::write(&mut summary, sheet.as_ref(), &paths);
    Ok(Scan { summary, table, inputs: origins(clouds.iter().chain(&request.settings)) })
}

/// The first failure, with the others on further lines of its message.
fn nothing_measured(failures: Vec<Diagnostic>) -> Error {
    let joined = |first: Diagnostic, next| Diagnostic { message: format!("{}\n{next}", first.message), ..first };
    let none = || format!("there is no scan to measure; a folder's end in {}", EXTENSIONS.join(", "));
    failures.into_iter().reduce(joined).map_or_else(|| Error::of_option(Kind::Missing, "clouds", none()), Error::from)
}

impl ScanSummary {
    fn add(&mut self, file: String, cloud: interpass_scan::Cloud, options: &Options) {
        let (points, dropped_points) = (cloud.points_mm.len(), cloud.dropped);
        let survey = interpass_scan::survey(cloud, options);
        let unseen = (1..).zip(&survey.beads).filter(|(_, bead)| !bead.width_seen).map(|(number, _)| {
            Diagnostic::new(
                Kind::Assumed,
                format!("the toes of bead {number} could not be seen, so its width is inferred"),
            )
        });
        self.warnings.extend(survey.remarks.into_iter().chain(unseen).map(|remark| remark.in_file(&file)));
        self.beads.extend((1..).zip(survey.beads).map(|(bead, measured)| ScannedBead {
            file: file.clone(),
            bead,
            measured,
        }));
        self.files.push(ScannedFile { file, points, dropped_points, is_bare: survey.is_bare, map: survey.map });
        self.points += points;
        self.dropped_points += dropped_points;
    }
}

/// An enum's name in JSON.
pub fn json_name(value: impl Serialize) -> String {
    serde_json::to_value(value).ok().and_then(|value| value.as_str().map(str::to_owned)).unwrap_or_default()
}
