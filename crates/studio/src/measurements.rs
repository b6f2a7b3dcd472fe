//! Fits models to what the user has measured: trial beads, scans and thermocouple logs.

use std::path::PathBuf;

use interpass::job::adopt_calibration;
use interpass::{Answer, AnyRequest, CalibrateRequest, Error, Input, JobInput, Kind, Request, Result};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::document::Change;
use crate::event::{Event, Notice, Shown, Step};
use crate::folder::unused;
use crate::steps::{Snapshot, job_of};
use crate::task::Task;

#[derive(Deserialize)]
pub struct Order {
    /// Of `scan`, `beads_compare` or `calibrate`.
    request: Json,
    /// The answer is saved to a new folder of about this name.
    out: PathBuf,
}

pub fn fit(Order { request, out }: Order, task: &Task) -> Result<()> {
    task.send(Event::Began { step: Step::Fit });
    let answer = match AnyRequest::read(request)? {
        AnyRequest::Calibrate(request) => calibrate(*request, task)?,
        request @ (AnyRequest::Scan(_) | AnyRequest::BeadsCompare(_)) => request.run(&task.control)?,
        _ => return Err(Error::new(Kind::BadValue, "only scans, bead tables and logs are fitted here")),
    };
    task.show(Shown::of_answer(Step::Fit, &*answer, Json::Null));
    task.save(&*answer, &unused(&out)?)
}

/// A part has no path until it is planned, so the log is fitted to the job's build.
fn calibrate(request: CalibrateRequest, task: &Task) -> Result<Box<dyn Answer>> {
    let path = request.job.document.origin("job").path;
    let project = Snapshot::of(&path)?;
    let planned = project.without_stress()?.answer(false, task)?;
    let planned = job_of(&*planned);
    let text = planned.explicit_entries().to_text("The job as it is planned.");
    let job = JobInput { toolpath: Some(planned.thermal.path.clone()), ..Input::in_memory(path, text).into() };
    let calibration = CalibrateRequest { job, ..request }.run(&task.control)?;

    let fitted = calibration.entries(task.control.spelling());
    let mut own = project.input().open("job")?;
    let before = json!(own.entries);
    let (record, mut stated) = (fitted.calibration.clone(), calibration.job.stated.clone());
    stated.entries = fitted;
    // The fit's own warnings are on its page already.
    stated.entries.calibration = None;
    let warnings = adopt_calibration(&mut own, stated)?.iter().map(Notice::of).collect();
    own.entries.calibration = record;
    let Json::Object(after) = json!(own.entries) else { unreachable!("a job is a table") };
    let changes =
        after.into_iter().filter(|(key, value)| before[key] != *value).map(|(key, value)| Change { key, value });
    task.send(Event::Fitted { changes: changes.collect(), warnings });
    Ok(Box::new(calibration))
}
