//! Job files: what they may hold (`file`), and how one becomes a problem for the solver, with its defaults.

mod file;
mod metal;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use glam::DVec3;
use interpass_thermal::{self as thermal, Block, Cooling, Goldak, Probe};
use interpass_toolpath::{Dialect, ReadOptions, Reading, Toolpath, Weld};

pub use file::*;
pub(crate) use metal::Metal;

use crate::toml_file::TomlFile;
use crate::{Error, Result, files};

const PLATE_MARGIN_MM: f64 = 30.0;
const PLATE_THICKNESS_MM: f64 = 10.0;
const TABLE_MARGIN_MM: f64 = 200.0;
const TABLE_THICKNESS_MM: f64 = 25.0;

/// A job file with its place on disk.
#[derive(Debug, Clone)]
pub(crate) struct Source {
    pub entries: JobFile,
    pub file: TomlFile,
}

/// A job with every default filled in.
#[derive(Debug, Clone)]
pub struct Job {
    pub thermal: thermal::Job,
    pub accuracy: Accuracy,
    pub interpass_limit_c: Option<f64>,
    pub interpass_min_c: Option<f64>,
    pub warnings: Vec<String>,
    pub(crate) metal: Metal,
    pub(crate) source: Source,
    pub(crate) path_file: PathBuf,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let (file, entries): (_, JobFile) = TomlFile::read(path)?;
        if entries.format.is_some_and(|format| format > FORMAT) {
            return Err(file.error_at("format", "this job was written by a newer Interpass; please upgrade"));
        }
        Ok(Self { entries, file })
    }

    pub fn metal(&self) -> Result<Metal> {
        Metal::resolve(self.entries.material.as_ref(), "material", &self.file)
    }

    fn path_entry(&self) -> Result<&PathEntry> {
        let missing =
            || self.file.error_at("", "[path] is missing. It names the G-code; for a part, use `interpass build`");
        self.entries.path.as_ref().ok_or_else(missing)
    }

    /// The path that `[path]` names, with Z at the top of the bead.
    pub fn read_path(&self) -> Result<Reading> {
        self.parse_path(&files::read_text(&self.file.beside(&self.path_entry()?.file))?)
    }

    pub fn parse_path(&self, text: &str) -> Result<Reading> {
        let entry = self.path_entry()?;
        for (key, value, low) in [("travel_mm_s", entry.travel_mm_s, 0.01), ("torch_gap_mm", entry.torch_gap_mm, -1e3)]
        {
            if let Some(value) = value.filter(|value| !(low..=1e6).contains(value)) {
                return Err(self.file.error_at(&format!("path.{key}"), format!("`{key}` cannot be {value}")));
            }
        }
        let options = ReadOptions {
            dialect: entry.dialect.unwrap_or_default(),
            feed_unit: entry.feed_unit.unwrap_or_default(),
            unit_mm: entry
                .units
                .as_deref()
                .map(unit_mm)
                .transpose()
                .map_err(|error| self.file.error_at("path.units", error))?,
            travel_mm_s: entry.travel_mm_s,
            arc_output: entry.arc_output,
            power_w: entry.power_w,
            bead_width_mm: entry.bead_width_mm,
            bead_height_mm: entry.bead_height_mm,
        };
        let path_file = self.file.beside(&entry.file);
        let mut reading =
            interpass_toolpath::read(text, &options).map_err(|error| Error::in_file(&path_file, error.line, error))?;
        let base_mm = reading.path.weld_bounds().map_or(0.0, |[low, _]| low.z);
        let plate_top_mm =
            self.entries.plate.max_mm.filter(|_| options.dialect == Dialect::Duet).map(|corner| corner[2]);
        let gap_mm = entry.torch_gap_mm.or(plate_top_mm.map(|top_mm| (base_mm - top_mm).max(0.0))).unwrap_or(0.0);
        if gap_mm > 0.01 && entry.torch_gap_mm.is_none() {
            reading.warnings.push(format!(
                "Z is taken to include a torch gap of {gap_mm:.2} mm, which stands the first bead on the plate"
            ));
        }
        reading.path.translate(DVec3::NEG_Z * gap_mm);
        reading.warnings.iter_mut().for_each(|warning| *warning = format!("{}: {warning}", files::name_of(&path_file)));
        Ok(reading)
    }

    fn block(&self, key: &str, corners: [Option<[f64; 3]>; 2], default: Block) -> Result<Block> {
        match corners {
            [Some(min), Some(max)] => Ok(Block { min_mm: min.into(), max_mm: max.into() }),
            [None, None] => Ok(default),
            _ => Err(self.file.error_at(key, format!("[{key}] needs both `min_mm` and `max_mm`, or neither"))),
        }
    }

    fn table(&self, plate: &Block, metal: &Metal) -> Result<Option<thermal::Table>> {
        let Some(entry) = &self.entries.table else { return Ok(None) };
        if entry.thickness_mm.is_some() && entry.min_mm.is_some() {
            return Err(self
                .file
                .error_at("table.thickness_mm", "give the table's thickness or its corners, not both"));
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
        Ok(Some(thermal::Table { block, contact_w_m2k: entry.contact_w_m2k.unwrap_or(500.0), material }))
    }

    fn probes(&self) -> Result<Vec<Probe>> {
        let mut names = HashSet::from(["time_s"]);
        for ProbeEntry { name, .. } in &self.entries.probe {
            let problem = if !names.insert(name) {
                "is used twice"
            } else if name.trim().is_empty() || name.contains(char::is_control) {
                "must be one line of text"
            } else if name.trim_start().starts_with(['=', '+', '-', '@']) {
                "must not start with =, +, - or @, which spreadsheets run as a formula"
            } else {
                continue;
            };
            return Err(self.file.error_at("probe", format!("the probe name {name:?} {problem}")));
        }
        Ok(self
            .entries
            .probe
            .iter()
            .map(|probe| Probe { name: probe.name.clone(), at_mm: probe.at_mm.into() })
            .collect())
    }
}

impl Job {
    pub fn read(path: &Path) -> Result<Self> {
        let source = Source::read(path)?;
        let reading = source.read_path()?;
        Self::resolve(source, reading)
    }

    pub(crate) fn resolve(source: Source, reading: Reading) -> Result<Self> {
        let (entries, path, metal) = (&source.entries, reading.path, source.metal()?);
        let [low, high] = path.weld_bounds().expect("a path that was read has a weld");
        let default_plate = Block {
            min_mm: (low - PLATE_MARGIN_MM)
                .floor()
                .with_z(rounded(low.z) - entries.plate.thickness_mm.unwrap_or(PLATE_THICKNESS_MM)),
            max_mm: (high + PLATE_MARGIN_MM).ceil().with_z(rounded(low.z)),
        };
        let problem = match entries.plate.thickness_mm {
            Some(_) if entries.plate.min_mm.is_some() => Some("give the plate's thickness or its corners, not both"),
            Some(mm) if !(0.1..=2000.0).contains(&mm) => Some("the plate's thickness must be from 0.1 to 2000 mm"),
            _ => None,
        };
        problem.map_or(Ok(()), |problem| Err(source.file.error_at("plate.thickness_mm", problem)))?;
        let plate_metal =
            entries.plate.material.as_ref().map(|own| Metal::resolve(Some(own), "plate.material", &source.file));
        let plate_metal = plate_metal.transpose()?.unwrap_or_else(|| metal.clone());
        if let Some(preheat_c) = entries.plate.preheat_c.filter(|preheat_c| *preheat_c > plate_metal.material.solidus_c)
        {
            return Err(source
                .file
                .error_at("plate.preheat_c", format!("a preheat of {preheat_c} °C would melt the plate")));
        }
        let plate = source.block("plate", [entries.plate.min_mm, entries.plate.max_mm], default_plate)?;
        let probes = if entries.probe.is_empty() { default_probes(&path, &plate) } else { source.probes()? };
        let alloy = metal.alloy.as_ref();
        let cooling = Cooling {
            ambient_c: entries.cooling.ambient_c.unwrap_or(20.0),
            convection_w_m2k: entries.cooling.convection_w_m2k.unwrap_or(15.0),
            emissivity: entries.cooling.emissivity.or(alloy.map(|alloy| alloy.emissivity)).unwrap_or(0.5),
            underside_w_m2k: entries.cooling.underside_w_m2k.unwrap_or(100.0),
        };
        let interpass_limit_c = entries.interpass.limit_c.or(alloy.map(|alloy| alloy.interpass_limit_c));
        let interpass_min_c = entries.interpass.min_c;
        if let Some(min_c) = interpass_min_c.filter(|min_c| !(-200.0..interpass_limit_c.unwrap_or(1e4)).contains(min_c))
        {
            return Err(source
                .file
                .error_at("interpass.min_c", format!("the minimum of {min_c} °C must be below the interpass limit")));
        }
        let thermal = thermal::Job {
            material: metal.material.clone(),
            preheat_c: entries.plate.preheat_c,
            table: source.table(&plate, &plate_metal)?,
            plate_material: Some(plate_metal.material).filter(|own| *own != metal.material),
            source: goldak(&entries.source, &path),
            cooling_range_c: metal.cooling_range_c,
            sample_s: entries.output.sample_s.unwrap_or_else(|| default_sample_s(&path)),
            plate,
            cooling,
            probes,
            path,
        };
        Ok(Self {
            thermal,
            accuracy: entries.accuracy.unwrap_or_default(),
            interpass_limit_c,
            interpass_min_c,
            warnings: reading.warnings,
            metal,
            path_file: source.file.beside(&source.path_entry()?.file),
            source,
        })
    }

    /// The job's entries with every default written out, so that it means the same in any later release.
    pub(crate) fn explicit_entries(&self) -> JobFile {
        let (job, given) = (&self.thermal, self.source.entries.clone());
        let corners = |block: &Block| (Some(block.min_mm.to_array()), Some(block.max_mm.to_array()));
        let (min_mm, max_mm) = corners(&job.plate);
        let table = job.table.as_ref().zip(given.table).map(|(table, entry)| {
            let (min_mm, max_mm) = corners(&table.block);
            TableEntry { min_mm, max_mm, thickness_mm: None, contact_w_m2k: Some(table.contact_w_m2k), ..entry }
        });
        JobFile {
            format: Some(FORMAT),
            accuracy: Some(self.accuracy),
            material: given.material.or(Some(MaterialEntry::Named(self.metal.name.clone()))),
            plate: PlateEntry { min_mm, max_mm, thickness_mm: None, ..given.plate },
            table,
            source: SourceEntry {
                efficiency: Some(job.source.efficiency),
                front_mm: Some(job.source.front_mm),
                rear_mm: Some(job.source.rear_mm),
                half_width_mm: Some(job.source.half_width_mm),
                depth_mm: Some(job.source.depth_mm),
                ..given.source
            },
            cooling: CoolingEntry {
                ambient_c: Some(job.cooling.ambient_c),
                convection_w_m2k: Some(job.cooling.convection_w_m2k),
                emissivity: Some(job.cooling.emissivity),
                underside_w_m2k: Some(job.cooling.underside_w_m2k),
            },
            interpass: InterpassEntry { limit_c: self.interpass_limit_c, min_c: self.interpass_min_c },
            output: OutputEntry { sample_s: Some(job.sample_s) },
            probe: job
                .probes
                .iter()
                .map(|probe| ProbeEntry { name: probe.name.clone(), at_mm: probe.at_mm.to_array() })
                .collect(),
            ..given
        }
    }

    /// The job file and its path's.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        vec![self.source.file.path.clone(), self.path_file.clone()]
    }

    /// Points a refusal of the solver's at the file and the line that caused it.
    pub(crate) fn located(&self, error: thermal::Error) -> Error {
        match error {
            thermal::Error::Cancelled => Error::Cancelled,
            thermal::Error::Value { key, .. } => self.source.file.error_at(key, error),
            thermal::Error::Path { line, .. } => Error::in_file(&self.path_file, Some(line), error),
            _ => self.source.file.error_at("", error),
        }
    }
}

/// The length of a unit that a user names.
pub(crate) fn unit_mm(name: &str) -> std::result::Result<f64, String> {
    match name.to_lowercase().as_str() {
        "um" | "micron" => Ok(1e-3),
        "mm" => Ok(1.0),
        "cm" => Ok(10.0),
        "m" => Ok(1e3),
        "in" | "inch" | "inches" => Ok(25.4),
        _ => Err(format!("the units are mm, cm, m, in or um, not {name:.20?}")),
    }
}

fn rounded(mm: f64) -> f64 {
    (mm * 1e3).round() / 1e3
}

/// A source of the bead's size, with the tail twice as long as the nose.
fn goldak(entry: &SourceEntry, path: &Toolpath) -> Goldak {
    let typical = |size: fn(Weld) -> f64| path.quantile(0.5, |_, weld| weld.adds_metal().then(|| size(weld)));
    let half_width_mm = entry.half_width_mm.unwrap_or(rounded(typical(|weld| 0.6 * weld.width_mm).unwrap_or(4.0)));
    let front_mm = entry.front_mm.unwrap_or(half_width_mm);
    let front_fraction = entry.front_fraction.or(entry.rear_fraction.map(|rear| 2.0 - rear));
    Goldak {
        efficiency: entry.efficiency.unwrap_or(0.8),
        front_mm,
        rear_mm: entry.rear_mm.unwrap_or(2.0 * front_mm),
        half_width_mm,
        depth_mm: entry.depth_mm.unwrap_or(rounded(typical(|weld| 1.75 * weld.height_mm).unwrap_or(3.0))),
        fractions: front_fraction.map(|front| [front, entry.rear_fraction.unwrap_or(2.0 - front)]),
    }
}

/// The shortest round interval that gives at most 10,000 rows of welding.
fn default_sample_s(path: &Toolpath) -> f64 {
    [0.1, 0.25, 0.5, 1.0, 2.0, 5.0].into_iter().find(|sample_s| path.arc_time_s() / sample_s <= 1e4).unwrap_or(10.0)
}

/// One in the plate under the first layer, and one in each of the first, the middle and the last layer.
fn default_probes(path: &Toolpath, plate: &Block) -> Vec<Probe> {
    let layers = path.layers();
    let middle_of = |layer: usize| {
        let welds = path.moves()[layers[layer].clone()].iter().filter_map(|step| Some((step, step.weld?)));
        let mut left_s = welds.clone().map(|(step, _)| step.duration_s).sum::<f64>() / 2.0;
        let (step, weld) = welds.clone().find(|(step, _)| {
            left_s -= step.duration_s;
            left_s <= 0.0
        })?;
        Some((step.from.midpoint(step.to) - DVec3::Z * weld.height_mm / 2.0).map(rounded))
    };
    let in_plate = middle_of(0).map(|at| at.with_z(rounded(plate.min_mm.z.midpoint(plate.max_mm.z))));
    let mut chosen = vec![0, (layers.len() - 1) / 2, layers.len() - 1];
    chosen.dedup();
    let in_layers = chosen
        .into_iter()
        .filter_map(|layer| Some(Probe { name: format!("layer_{}", layer + 1), at_mm: middle_of(layer)? }));
    in_plate.map(|at_mm| Probe { name: "plate".to_owned(), at_mm }).into_iter().chain(in_layers).collect()
}
