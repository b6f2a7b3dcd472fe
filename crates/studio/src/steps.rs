//! Runs a job in steps, each of which shows more. The last is the command's own run, and only that is ever saved.

use std::any::Any;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use interpass::fault::AS_KEYS;
use interpass::{Answer, Build, BuildRequest, Input, Job, JobInput, Request, Result};
use interpass::{SimulateRequest, Simulation, SolverOptions};
use interpass_build::Layout;
use interpass_report::Mark;
use serde::Deserialize;
use serde_json::json;

use crate::document::{self, Change, Document};
use crate::event::{Event, Shown, Step};
use crate::kept::Question;
use crate::task::Task;

/// The keys that ask for the last step.
const STRESS_KEYS: [&str; 2] = ["output.stress", "part.compensate"];

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Order {
    job: PathBuf,
    /// With this, nothing is shown.
    save: Option<Saving>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Saving {
    out: PathBuf,
    dry_run: bool,
}

/// A job as it was when the work began, whatever happens to its file.
pub struct Snapshot {
    path: PathBuf,
    document: Document,
}

impl Snapshot {
    pub fn of(path: &Path) -> Result<Self> {
        Ok(Self { path: path.to_owned(), document: document::read(path)? })
    }

    pub fn input(&self) -> JobInput {
        Input::in_memory(&self.path, self.document.text.clone()).into()
    }

    /// A path without a `[part]` is simulated as it is written.
    fn is_built(&self) -> bool {
        self.document.keys.get("part").is_some() || self.document.keys.get("path").is_none()
    }

    fn stress_keys(&self) -> impl Iterator<Item = &'static str> {
        let is_set =
            |key: &&str| self.document.keys.pointer(&format!("/{}", key.replace('.', "/"))) == Some(&json!(true));
        STRESS_KEYS.into_iter().filter(is_set)
    }

    /// The keys stay on their lines, for errors to point at.
    pub fn without_stress(&self) -> Result<Self> {
        let changes: Vec<_> = self.stress_keys().map(|key| Change { key: key.into(), value: json!(false) }).collect();
        let text = &self.document.text;
        let text = if changes.is_empty() { text.clone() } else { Document::changed(text, &changes)? };
        Ok(Self { path: self.path.clone(), document: Document::of(&self.path, text) })
    }

    fn question(&self, dry_run: bool) -> Question {
        let Document { text, stamp, .. } = &self.document;
        Question { job: self.path.clone(), text: text.clone(), stamp: stamp.clone(), dry_run }
    }

    /// What the command gives for it.
    pub fn answer(&self, dry_run: bool, task: &Task) -> Result<Arc<dyn Answer>> {
        let question = self.question(dry_run);
        if let Some(answer) = task.shared.kept.to(&question) {
            return Ok(answer);
        }
        let solver = SolverOptions { report: true, ..SolverOptions::default() };
        let answer: Arc<dyn Answer> = match self.is_built() {
            true => {
                Arc::new(BuildRequest { part: self.input(), solver, dry_run, ..Default::default() }.run(&task.control)?)
            }
            false => Arc::new(SimulateRequest { job: self.input(), solver, ..Default::default() }.run(&task.control)?),
        };
        task.shared.kept.keep(question, answer.clone());
        Ok(answer)
    }

    fn show_answer(&self, step: Step, task: &Task) -> Result<()> {
        task.send(Event::Began { step });
        let answer = self.answer(false, task)?;
        task.show(Shown::of_answer(step, &*answer, json!(job_of(&*answer).explicit_entries())));
        Ok(())
    }

    /// Without the solver the waits are only guesses, so none of this build's figures is shown.
    fn show_beads(&self, task: &Task) -> Result<()> {
        task.send(Event::Began { step: Step::Beads });
        let scene = match self.is_built() {
            true => {
                let request = BuildRequest { part: self.input(), no_thermal: true, ..Default::default() };
                request.run(&task.control)?.page().and_then(|page| page.scene)
            }
            false => Some(interpass_scene::of(&Job::new(self.input())?.thermal)),
        };
        task.show(Shown::of_scene(Step::Beads, scene, &[]));
        Ok(())
    }
}

/// The job that an answer of [`Snapshot::answer`] has simulated.
pub fn job_of(answer: &dyn Answer) -> &Job {
    let any: &dyn Any = answer;
    let job = any.downcast_ref::<Build>().map(|own| &own.job).or(any.downcast_ref::<Simulation>().map(|own| &own.job));
    job.expect("a job is built or simulated")
}

pub fn run(Order { job, save }: Order, task: &Task) -> Result<()> {
    let job = Snapshot::of(&job)?;
    if let Some(Saving { out, dry_run }) = save {
        interpass_files::check_folder(&out, &["report.html", "summary.json"], &[])?;
        return task.save(&*job.answer(dry_run, task)?, &out);
    }
    let is_known = |job: &Snapshot| task.shared.kept.to(&job.question(false)).is_some();
    if !is_known(&job) || job.stress_keys().next().is_none() {
        let heat = job.without_stress()?;
        if !is_known(&heat) {
            heat.show_beads(task)?;
        }
        heat.show_answer(Step::Heat, task)?;
    }
    job.stress_keys().next().map_or(Ok(()), |_| job.show_answer(Step::Distortion, task))
}

/// Shows the parts on their plate, with the job's own clamps and probes.
pub fn parts(job: PathBuf, task: &Task) -> Result<()> {
    let Layout { parts, plate, stated, warnings } = interpass_build::layout(&job.into())?;
    let mut scene = interpass_scene::of_parts(&parts, plate, stated.substrate.as_ref());
    scene.clamps = stated.entries.clamp.iter().map(|own| [own.min_mm, own.max_mm]).collect();
    scene.probes = stated.entries.probe.into_iter().map(|own| (own.name, own.at_mm)).collect();
    let placed = warnings.iter().filter(|own| own.place_mm.is_some());
    scene.marks =
        placed.map(|own| Mark { about: own.warning_text(AS_KEYS), place_mm: own.place_mm, layers: vec![] }).collect();
    task.show(Shown::of_scene(Step::Parts, Some(scene), &warnings));
    Ok(())
}
