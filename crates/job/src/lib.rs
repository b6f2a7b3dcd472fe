//! Jobs: what a user states, and the thermal problem that it stands for.
//!
//! A [`JobFile`] has the keys of `job.toml`. A [`JobInput`] brings them from a file or from memory, and [`Job`] fills
//! in the defaults.
//!
//! ```
//! use interpass_job::{Job, JobFile, JobInput, MaterialEntry};
//! use interpass_toolpath::ReadOptions;
//!
//! let [power_w, bead_width_mm, bead_height_mm] = [2500.0, 6.0, 2.0].map(Some);
//! let options = ReadOptions { power_w, bead_width_mm, bead_height_mm, ..ReadOptions::default() };
//! let path = interpass_toolpath::read("G0 X0 Y0 Z2\nM3\nG1 X40 F480\nM5", &options)?.path;
//! let entries = JobFile { material: Some(MaterialEntry::Named("316l".into())), ..JobFile::default() };
//!
//! let job = Job::new(JobInput::with_path(entries, path))?;
//! assert_eq!(job.thermal.plate.max_mm.z, 0.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(missing_docs)]

mod calibrated;
mod clearance;
mod defaults;
mod file;
mod legacy;
mod mechanics;
mod mesh;
mod metal;
mod probes;
mod stated;
mod support;

use interpass_control::{Error, Result};
use interpass_fault::{Diagnostic, Kind};
use interpass_files::Origin;
use interpass_thermal::{self as thermal, Block, Cooling};
use interpass_toolpath::Reading;

pub use calibrated::adopt_calibration;
pub use file::*;
pub use interpass_thermal::{Accuracy, ClampKind, InterpassRule};
pub use legacy::forget_unset;
pub use mesh::{read_mesh, read_substrate};
pub use metal::Metal;
pub use stated::{INTERPASS_C, JobInput, PLATE_MARGIN_MM, StatedJob, unit_mm};
pub use support::OverAir;

/// A job with every default filled in.
#[derive(Debug, Clone)]
pub struct Job {
    /// What the solver is given.
    pub thermal: thermal::Job,
    /// The job's own, which a request may overrule.
    pub accuracy: Accuracy,
    /// The hottest metal that a pass may be laid on.
    pub interpass_limit_c: Option<f64>,
    /// What that limit holds for.
    pub interpass_rule: InterpassRule,
    /// The coldest metal that the arc may strike on.
    pub interpass_min_c: Option<f64>,
    /// About reading it and its path.
    pub warnings: Vec<Diagnostic>,
    /// The wire.
    pub metal: Metal,
    /// What the user gave.
    pub stated: StatedJob,
    /// Where the path came from.
    pub path_origin: Origin,
}

impl Job {
    /// Reads a job and its path, and fills in the defaults.
    pub fn new(input: impl Into<JobInput>) -> Result<Self> {
        Self::open(&input.into(), "job")
    }

    /// As [`Job::new`]. Messages call a job that has no file `name`.
    pub fn open(input: &JobInput, name: &str) -> Result<Self> {
        let stated = input.open(name)?;
        let reading = stated.read_path()?;
        let mut job = Self::resolve(stated, reading)?;
        if job.thermal.jet != job.thermal.blown_jet() {
            let message = "the job has a [jet], but its path never switches it on with the arc off, so it cools \
                           nothing; put M7 before each wait, and M9 after it";
            job.warnings.push(Diagnostic::new(Kind::LeftOut, message).of_key("jet"));
        }
        Ok(job)
    }

    /// Fills in the defaults, round a path that has at least one weld.
    pub fn resolve(stated: StatedJob, reading: Reading) -> Result<Self> {
        let (entries, path, metal) = (&stated.entries, reading.path, stated.metal()?);
        let welds = path.weld_bounds().expect("a path that was read has a weld");
        let plate = stated.plate(welds, defaults::plate_top_mm(&path))?;
        let plate_metal = stated.plate_metal()?.unwrap_or_else(|| metal.clone());
        if let Some(preheat_c) = entries.plate.preheat_c.filter(|preheat_c| *preheat_c > plate_metal.material.solidus_c)
        {
            return Err(stated.file.error_at(
                Kind::BadValue,
                "plate.preheat_c",
                format!("a preheat of {preheat_c} °C would melt the plate"),
            ));
        }
        let probes = stated.probes()?;
        let mut warnings = reading.warnings;
        warnings.extend(metal.mismatch(&plate_metal));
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
            return Err(stated.file.error_at(
                Kind::Conflict,
                "interpass.min_c",
                format!("the minimum of {min_c} °C must be below the interpass limit"),
            ));
        }
        let pool = defaults::pool(entries, &metal);
        let mut thermal = thermal::Job {
            material: metal.material.clone(),
            preheat_c: entries.plate.preheat_c,
            table: stated.table(&plate, &plate_metal)?,
            clamps: stated.clamps()?,
            plate_material: Some(plate_metal.material).filter(|own| *own != metal.material),
            source: defaults::goldak(&entries.source, &path, pool.is_some()),
            pool,
            cooling_range_c: metal.cooling_range_c,
            sample_s: entries.output.sample_s.unwrap_or_else(|| defaults::sample_s(&path)),
            plate,
            substrate: stated.substrate.clone(),
            cooling,
            jet: entries.jet.map(defaults::jet),
            probes,
            path,
        };
        if entries.probe.is_empty() {
            thermal.probes = probes::usual(&thermal);
        }
        if entries.cooling.underside_w_m2k.is_some() && thermal.underside().is_none() {
            let message = "the plate has no flat, bare face to lie on, so all of it cools to the air and \
                           `underside_w_m2k` is not used";
            warnings.push(Diagnostic::new(Kind::LeftOut, message).of_key("cooling.underside_w_m2k"));
        }
        Ok(Self {
            thermal,
            accuracy: entries.accuracy.unwrap_or_default(),
            interpass_limit_c,
            interpass_rule: entries.interpass.rule.unwrap_or_default(),
            interpass_min_c,
            warnings,
            metal,
            path_origin: stated.path_origin()?,
            stated,
        })
    }

    /// Whether its probes are just those that a job without any gets.
    pub fn has_usual_probes(&self) -> bool {
        let (own, usual) = (&self.thermal.probes, probes::usual(&self.thermal));
        let is_same = |(a, b): (&thermal::Probe, &thermal::Probe)| a.name == b.name && a.at_mm.distance(b.at_mm) < 0.01;
        own.len() == usual.len() && own.iter().zip(&usual).all(is_same)
    }

    /// The job's entries with every default written out, so that it means the same in any later release.
    pub fn explicit_entries(&self) -> JobFile {
        let (job, given) = (&self.thermal, self.stated.entries.clone());
        let corners = |block: &Block| (Some(block.min_mm.to_array()), Some(block.max_mm.to_array()));
        let (min_mm, max_mm) = if job.substrate.is_some() { (None, None) } else { corners(&job.plate) };
        let table = job.table.as_ref().zip(given.table).map(|(table, entry)| {
            let (min_mm, max_mm) = corners(&table.block);
            let (contact_w_m2k, water_w_m2k) =
                (Some(table.contact_w_m2k), entry.water_w_m2k.and(Some(table.water_w_m2k)));
            TableEntry { min_mm, max_mm, thickness_mm: None, contact_w_m2k, water_w_m2k, ..entry }
        });
        JobFile {
            format: Some(FORMAT),
            accuracy: Some(self.accuracy),
            material: given.material.or(Some(MaterialEntry::Named(self.metal.name.clone()))),
            plate: PlateEntry { min_mm, max_mm, thickness_mm: None, ..given.plate },
            table,
            clamp: job.clamps.iter().map(|&clamp| clamp.into()).collect(),
            source: SourceEntry {
                efficiency: Some(job.source.efficiency),
                front_mm: Some(job.source.front_mm),
                rear_mm: Some(job.source.rear_mm),
                half_width_mm: Some(job.source.half_width_mm),
                depth_mm: Some(job.source.depth_mm),
                ..given.source
            },
            pool: job.pool.map(|pool| PoolEntry {
                droplet_c: Some(pool.droplet_c),
                stirring_mm2_s: Some(pool.stirring_mm2_s),
                boiling_c: Some(pool.boiling_c),
            }),
            cooling: CoolingEntry {
                ambient_c: Some(job.cooling.ambient_c),
                convection_w_m2k: Some(job.cooling.convection_w_m2k),
                emissivity: Some(job.cooling.emissivity),
                underside_w_m2k: job.underside().map(|_| job.cooling.underside_w_m2k),
            },
            jet: job.jet.map(|jet| JetEntry { convection_w_m2k: Some(jet.convection_w_m2k), reach_mm: jet.reach_mm }),
            interpass: InterpassEntry {
                limit_c: self.interpass_limit_c,
                rule: Some(self.interpass_rule),
                min_c: self.interpass_min_c,
            },
            output: OutputEntry { sample_s: Some(job.sample_s), ..given.output },
            probe: job
                .probes
                .iter()
                .map(|probe| ProbeEntry { name: probe.name.clone(), at_mm: probe.at_mm.to_array() })
                .collect(),
            ..given
        }
    }

    /// The job's origin and its path's.
    pub fn origins(&self) -> Vec<Origin> {
        vec![self.stated.file.origin.clone(), self.path_origin.clone()]
    }

    /// Refuses what the solver would refuse, without running it.
    pub fn validate(&self) -> Result<()> {
        self.thermal.validate().map_err(|error| self.located(error))
    }

    /// Points a refusal of the solver's at the file and the line that caused it.
    pub fn located(&self, error: thermal::Error) -> Error {
        let file = &self.stated.file;
        match error {
            thermal::Error::Cancelled => Error::Cancelled,
            thermal::Error::Value(value) => file.locate(value),
            thermal::Error::Path { line, .. } => {
                Diagnostic::new(Kind::BadFile, error).in_file(&self.path_origin.path).at_line(line).into()
            }
            thermal::Error::TooLarge(_) => file.locate(Diagnostic::new(Kind::TooLarge, error)),
            thermal::Error::LimitUnreachable { .. } => file.error_at(Kind::Infeasible, "interpass.limit_c", error),
            _ => file.locate(Diagnostic::new(Kind::BadValue, error)),
        }
    }
}
