//! `surrogate dataset`: a file of node histories for each job, each landing whole as soon as it is done.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use interpass_surrogate::{Histories, Nodes, Pattern, SMOOTH_TICK_S, System, record};
use interpass_thermal as thermal;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use interpass_control::{Control, Error, Result};
use interpass_fault::{Diagnostic, Kind, within};
use interpass_files::Origin;
use interpass_files::{Outputs, Retention, check_folder};
use interpass_job::{Accuracy, Job, JobInput};

use crate::family;
use crate::histories::EXTENSION;

/// The most random parts in one request.
pub const MOST_PARTS: u64 = 100_000;

/// Asks for the node histories of jobs, of random parts, or of a sweep over the thermal paper's bar.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DatasetRequest {
    /// The folder for the datasets. Those that it has already are not made again.
    pub out: PathBuf,
    /// Each gives a dataset.
    #[serde(default)]
    pub jobs: Vec<JobInput>,
    /// Add the paper's 40 systems.
    #[serde(default)]
    pub paper: bool,
    /// The bar's lengths. Each combination of this list and the next four gives a dataset.
    #[serde(default)]
    pub length_mm: Vec<f64>,
    /// Its numbers of layers.
    #[serde(default)]
    pub layers: Vec<u32>,
    /// Its welding speeds.
    #[serde(default)]
    pub speed_mm_s: Vec<f64>,
    /// Its arc powers.
    #[serde(default)]
    pub power_w: Vec<f64>,
    /// Makes it a square plate with these patterns of passes. Its length is then 120 mm by default.
    #[serde(default)]
    pub pattern: Vec<Pattern>,
    /// Add the random parts with these numbers. Their jobs are saved beside their datasets.
    #[serde(default)]
    pub parts: Vec<u64>,
    /// Along a bead. By default 5 mm, or more for a job that would give over 50 million samples.
    pub node_spacing_mm: Option<f64>,
    /// By default a job's own, or normal.
    pub accuracy: Option<Accuracy>,
    /// The edge of the finest cells, in place of the one that the accuracy picks.
    pub cell_mm: Option<f64>,
    /// Also write each dataset as Parquet.
    #[serde(default)]
    pub parquet: bool,
}

impl DatasetRequest {
    fn systems(&self) -> Vec<System> {
        fn varied<T: Copy>(systems: Vec<System>, values: &[T], set: fn(System, T) -> System) -> Vec<System> {
            if values.is_empty() {
                systems
            } else {
                systems.into_iter().flat_map(|system| values.iter().map(move |value| set(system, *value))).collect()
            }
        }
        let is_swept = self.length_mm.len() + self.layers.len() + self.speed_mm_s.len() + self.power_w.len() > 0;
        let bars = vec![System::default(); usize::from(is_swept && self.pattern.is_empty())];
        let swept = self.pattern.iter().copied().map(System::plate).chain(bars).collect();
        let swept = varied(swept, &self.length_mm, |bar, length_mm| System { length_mm, ..bar });
        let swept = varied(swept, &self.layers, |bar, layers| System { layers, ..bar });
        let swept = varied(swept, &self.speed_mm_s, |bar, speed_mm_s| System { speed_mm_s, ..bar });
        [
            varied(swept, &self.power_w, |bar, power_w| System { power_w, ..bar }),
            if self.paper { System::of_the_paper() } else { Vec::new() },
        ]
        .concat()
    }

    /// The simulations to run, and the origins of their jobs.
    fn tasks(&self, systems: Vec<System>, warnings: &mut Vec<Diagnostic>) -> Result<(Vec<Task>, Vec<Origin>)> {
        let (mut tasks, mut origins) = (Vec::new(), Vec::new());
        for system in systems {
            within("length_mm=", system.length_mm, 10.0..=if system.pattern.is_some() { 1e3 } else { 5e4 })?;
            within("layers=", f64::from(system.layers), 1.0..=1e4)?;
            within("speed_mm_s=", system.speed_mm_s, interpass_toolpath::ranges::WS_MM_S)?;
            tasks.push(Task { name: system.name(), source: Source::Job(Box::new(system.job()), Accuracy::default()) });
        }
        within("parts=", self.parts.len() as f64, 0.0..=MOST_PARTS as f64)?;
        tasks
            .extend(self.parts.iter().map(|&number| Task { name: family::name(number), source: Source::Part(number) }));
        // A system or a part that is asked for twice is made once.
        let mut names = HashSet::new();
        tasks.retain(|task| names.insert(task.name.clone()));
        for (number, input) in (1..).zip(&self.jobs) {
            let numbered =
                |stem: &str, mark| if self.jobs.len() > 1 { format!("{stem}{mark}{number}") } else { stem.to_owned() };
            let job = Job::open(input, &numbered("job", '_'))?;
            let origin = job.stated.file.origin;
            let name = numbered(&origin.path.file_stem().unwrap_or_default().to_string_lossy(), '-');
            if !names.insert(name.to_lowercase()) {
                let problem = format!("would share the dataset {name:?} with a part or a bar; rename the job");
                return Err(Error::in_file(Kind::Conflict, &origin.path, problem));
            }
            warnings.extend(job.warnings);
            tasks.push(Task { name, source: Source::Job(Box::new(job.thermal), job.accuracy) });
            origins.push(origin);
        }
        if tasks.is_empty() {
            let message = "give job files, `parts=`, `paper=`, or any of `length_mm=`, `layers=`, `speed_mm_s=`, \
                           `power_w=` and `pattern=`";
            return Err(Error::of_option(Kind::Missing, "jobs", message));
        }
        Ok((tasks, origins))
    }
}

/// One simulation, and the name of its dataset.
struct Task {
    name: String,
    source: Source,
}

enum Source {
    Job(Box<thermal::Job>, Accuracy),
    /// It is planned only when its turn comes.
    Part(u64),
}

impl Source {
    fn open(&self, request: &DatasetRequest, control: &Control) -> Result<(thermal::Job, thermal::Resolution, Nodes)> {
        let resolution = |usual, tick_s| thermal::Resolution {
            accuracy: request.accuracy.unwrap_or(usual),
            cell_mm: request.cell_mm,
            uniform: false,
            tick_s,
        };
        let along_beads = Nodes::AlongBeads(request.node_spacing_mm);
        Ok(match *self {
            Self::Job(ref job, accuracy) => ((**job).clone(), resolution(accuracy, Some(SMOOTH_TICK_S)), along_beads),
            Self::Part(number) => {
                let job = family::job(number, &request.out, control)?;
                // Most parts keep the ripple that `simulate` gives a probe, so that a model meets both kinds of history.
                let tick_s = number.is_multiple_of(3).then_some(SMOOTH_TICK_S);
                let nodes = request.node_spacing_mm.map_or(Nodes::AtProbes, |_| along_beads);
                (job.thermal, resolution(job.accuracy, tick_s), nodes)
            }
        })
    }
}

/// The figures of a set of datasets.
#[derive(Debug, Clone, Serialize)]
pub struct DatasetSummary {
    /// One for each job or system.
    pub files: Vec<PathBuf>,
    /// How many datasets an earlier run had left.
    pub reused: usize,
    /// The points that have a history, in all files.
    pub nodes: usize,
    /// The temperatures in all files.
    pub samples: usize,
    /// What the user should know.
    #[serde(rename = "diagnostics")]
    pub warnings: Vec<Diagnostic>,
}

/// The answer of [`dataset`].
#[derive(Debug)]
pub struct Dataset {
    /// Its figures.
    pub summary: DatasetSummary,
    /// What it was made from.
    pub inputs: Vec<Origin>,
}

/// Writes each dataset that the request's folder lacks.
pub fn dataset(request: &DatasetRequest, control: &Control) -> Result<Dataset> {
    with_systems(request, request.systems(), control)
}

/// The same, with these bars and plates in place of the request's.
pub(crate) fn with_systems(request: &DatasetRequest, systems: Vec<System>, control: &Control) -> Result<Dataset> {
    within("node_spacing_mm=", request.node_spacing_mm, 0.5..=1e4)?;
    within("cell_mm=", request.cell_mm, 0.05..=100.0)?;
    let mut warnings = Vec::new();
    let ((tasks, inputs), folder) = (request.tasks(systems, &mut warnings)?, &request.out);
    // A dataset keeps this hash of all that went into it, so that a rerun can tell whether it is current.
    let recipe_of = |job: &thermal::Job, resolution: &thermal::Resolution| {
        let inputs = format!("{job:?}{resolution:?}{:?}{}", request.node_spacing_mm, env!("CARGO_PKG_VERSION"));
        format!("{:016x}", rustc_hash::FxBuildHasher.hash_one(inputs))
    };
    let tables: Vec<String> =
        tasks.iter().filter(|_| request.parquet).map(|task| format!("{}.parquet", task.name)).collect();
    check_folder(folder, &tables.iter().map(String::as_str).chain(["summary.json"]).collect::<Vec<_>>(), &inputs)?;
    let done = AtomicUsize::new(0);
    let make = |Task { name, source }: &Task| {
        let (job, resolution, nodes) = source.open(request, control)?;
        let (recipe, file) = (recipe_of(&job, &resolution), format!("{name}.{EXTENSION}"));
        let saved = std::fs::read(folder.join(&file)).ok().map(|bytes| Histories::from_saved(&bytes));
        if let Some(Err(_)) = saved {
            Outputs::open(folder, &inputs, control)?.remove_damaged(&file)?;
        }
        let saved = saved.and_then(|read| read.ok()).filter(|saved| saved.recipe == recipe);
        let is_reused = saved.is_some();
        if !is_reused {
            check_folder(folder, &[&file], &inputs)?;
        }
        let monitor = |_| control.report("Simulating", done.load(Ordering::Relaxed) as f64 / tasks.len() as f64);
        let histories = saved.map_or_else(|| record(job, resolution, nodes, recipe, &monitor), Ok);
        let histories =
            histories.map_err(|error| control.cancelled_or(Error::new(Kind::BadValue, format!("{name}: {error}"))))?;
        let mut outputs = Outputs::open(folder, &inputs, control)?;
        if !is_reused {
            outputs.write(&file, |out| histories.write(out))?;
        }
        if request.parquet {
            outputs.write(&format!("{name}.parquet"), |out| out.write_all(&histories.to_parquet()))?;
        }
        outputs.commit(Retention::Lasting)?;
        done.fetch_add(1, Ordering::Relaxed);
        Ok((folder.join(file), [usize::from(is_reused), histories.nodes.len(), histories.samples()]))
    };
    let (files, counts): (Vec<PathBuf>, Vec<[usize; 3]>) =
        tasks.par_iter().with_max_len(1).map(make).collect::<Result<Vec<_>>>()?.into_iter().unzip();
    let [reused, nodes, samples] = [0, 1, 2].map(|index| counts.iter().map(|count| count[index]).sum());
    Ok(Dataset { summary: DatasetSummary { files, reused, nodes, samples, warnings }, inputs })
}
