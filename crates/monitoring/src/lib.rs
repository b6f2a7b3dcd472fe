//! `twin`: follows a build from a cell's links or from a log, and gives its as-built figures.
//!
//! ```
//! use interpass_control::Control;
//! use interpass_files::Input;
//! use interpass_monitoring::{TwinRequest, follow};
//!
//! let log = Input::in_memory("log.csv", "time_s,arc_on,plate\n0,0,20\n1,0,20\n2,1,20\n3,1,20.1\n");
//! let job = "../../examples/twin/job.toml".into();
//! let built = follow(&TwinRequest { job, replay: Some(log), ..Default::default() }, &Control::default(), &mut |_| ())?;
//! assert_eq!(built.figures.summary.first_arc_s, Some(1.5));
//! # Ok::<(), interpass_control::Error>(())
//! ```
//!
//! - `wiring` is the cell file's `[twin]` table, and a `channel` is one signal of it.
//! - `columns` turns a log's rows into readings, `tail` follows a growing file, and `record` keeps what was seen.
//! - A `session` holds the twin. It spools its `tables`, thins its `curves`, and gives the `summary`.
//! - `replay` and `live` feed it.

#![deny(missing_docs)]

mod channel;
mod columns;
mod curves;
mod live;
mod record;
mod replay;
mod session;
mod summary;
mod tables;
mod tail;
mod wiring;

use std::path::PathBuf;

use interpass_control::{Control, Result};
use interpass_fault::{require, within};
use interpass_files::{Document, Input, Origin, Outputs};
use interpass_job::{Accuracy, Job, JobInput};
use serde::Deserialize;

pub use curves::{Curve, Curves};
pub use interpass_twin::{Alarm, Cause, Estimate, Health, Hold, Phase, Status};
pub use record::RECORD_FILE;
pub use session::{Session, headline};
pub use summary::{BeadRow, Learnt, ThermometerRow, TwinSummary};
pub use wiring::CellFile;

use tables::Tables;
use wiring::Wiring;

/// Asks for a build to be followed.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TwinRequest {
    /// The job that is being built, such as a build's `job.toml`.
    pub job: JobInput,
    /// The cell file with the `[twin]` table. By default, the one that the job was built with.
    pub machine: Option<Document<CellFile>>,
    /// A log to follow in place of the cell. Nothing is then connected to or written to.
    pub replay: Option<Input>,
    /// How many times faster than it was made the log runs. By default, as fast as it can.
    pub speed: Option<f64>,
    /// The folder that running the request saves to. A live run needs one, for its record.
    pub out: Option<PathBuf>,
    /// Go on with the build whose record is in that folder.
    #[serde(default)]
    pub resume: bool,
    /// Thermometers that are compared with the model, but do not correct it.
    #[serde(default)]
    pub ignore: Vec<String>,
    /// The lowest and the highest heat input that a bead may have. By default, within 25 % of its planned one.
    pub heat_input_kj_mm: Option<[f64; 2]>,
    /// The number of simulations. By default, 20.
    pub members: Option<usize>,
    /// In place of the job's.
    pub accuracy: Option<Accuracy>,
    /// Of the simulations' scatter.
    #[serde(default)]
    pub seed: u64,
}

/// What a report shows of a build, at its end or on the way.
#[derive(Debug, Clone)]
pub struct Figures {
    /// The numbers.
    pub summary: TwinSummary,
    /// The charts' data.
    pub curves: Curves,
}

/// The answer of [`follow`].
#[derive(Debug)]
pub struct AsBuilt {
    /// At the end.
    pub figures: Figures,
    /// What it was made from.
    pub inputs: Vec<Origin>,
    tables: Tables,
}

/// Is shown the session after each reading, and while it waits for one.
pub type Watcher<'a> = &'a mut dyn FnMut(&Session);

/// Follows the build to its end. It saves nothing but a live run's record.
///
/// A live run that is cancelled ends as if the build had, so that its figures can be saved.
pub fn follow(request: &TwinRequest, control: &Control, watcher: Watcher) -> Result<AsBuilt> {
    within("members=", request.members.map(|own| own as f64), 12.0..=200.0)?;
    within("speed=", request.speed, 0.01..=1e6)?;
    require(request.speed.is_none() || request.replay.is_some(), "speed=", "needs `replay=`")?;
    require(!request.resume || request.replay.is_none(), "resume=", "is for a live run, and not for `replay=`")?;
    let is_range = request.heat_input_kj_mm.is_none_or(|[low, high]| 0.0 <= low && low < high);
    require(is_range, "heat_input_kj_mm=", "must be the lowest and then the highest, such as 0.3,0.8")?;
    let job = Job::open(&request.job, "job")?;
    job.validate()?;
    let wiring = Wiring::open(request, &job)?;
    let inputs =
        job.origins().into_iter().chain(wiring.origin()).chain(request.replay.as_ref().map(Input::origin)).collect();
    let session = match &request.replay {
        Some(log) => replay::run(request, log, job, &wiring, control, watcher)?,
        None => live::run(request, job, wiring, control, watcher)?,
    };
    session.finish(inputs)
}

impl AsBuilt {
    /// What it saves beside its report and summary.
    pub const FILES: [&str; 5] = ["probes.csv", "interval.csv", "forecast.csv", "status.csv", "beads.csv"];

    /// The content of one of [`AsBuilt::FILES`].
    pub fn write_table(&self, name: &str, out: &mut dyn std::io::Write) -> std::io::Result<()> {
        match Self::FILES[..4].iter().position(|own| *own == name) {
            Some(index) => self.tables.copy(index, out),
            None => summary::write_beads(&self.figures.summary.beads, out),
        }
    }

    /// Writes [`AsBuilt::FILES`].
    pub fn write(&self, outputs: &mut Outputs) -> Result<()> {
        Self::FILES.into_iter().try_for_each(|name| outputs.write(name, |out| self.write_table(name, out)))
    }
}
