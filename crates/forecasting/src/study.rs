//! `surrogate study`: the thermal paper's experiments. Each trained model's result lands on its own, so a study resumes.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use interpass_surrogate::study::{Group, Outcome, PARTS, Test, Trial, groups, trials};
use interpass_surrogate::{Ahead, Histories};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::DatasetRequest;
use crate::dataset::with_systems;
use interpass_control::{Control, Error, Result};
use interpass_fault::{Diagnostic, Kind, within};
use interpass_files::{Input, Outputs, write_one};

/// Asks for the thermal paper's transfer study.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StudyRequest {
    /// The folder for its datasets and results. What it has already is not done again.
    pub out: PathBuf,
    /// Train on the first, middle and last systems, with the paper's seeds and its sweeps of the batch.
    #[serde(default)]
    pub full: bool,
    /// This many seeds for everything, in place of the paper's 5, 20 and 25.
    pub seeds: Option<u64>,
}

/// One model on a group's hardest transfer, over its seeds.
#[derive(Debug, Clone, Serialize)]
pub struct Transfer {
    /// The group of systems, from 1. The first four are the paper's.
    pub group: usize,
    /// Its name, with its batch if it is the paper's.
    pub model: String,
    /// The number of times that it was trained.
    pub seeds: usize,
    /// The mean error on held-out rows of the system that it was trained on.
    pub same_system_mape: f64,
    /// The mean error on the group's last system.
    pub mape: f64,
    /// The standard deviation of that error over the seeds.
    pub mape_sd: f64,
    /// The MAPE of the worst seed.
    pub worst_mape: f64,
    /// The paper's figure, for its own groups.
    pub published_mape: Option<f64>,
    /// The error of repeating the last sample.
    pub persistence_mape: f64,
    /// The error of going on in a straight line.
    pub extrapolation_mape: f64,
    /// The mean absolute error.
    pub mae_k: f64,
    /// The same at peaks.
    pub peak_mae_k: f64,
    /// Of the first seed.
    pub five_seconds_ahead: Option<Ahead>,
}

/// The figures of a study.
#[derive(Debug, Clone, Serialize)]
pub struct StudySummary {
    /// The number that were trained.
    pub models: usize,
    /// By group and model.
    pub transfers: Vec<Transfer>,
    /// What the user should know.
    #[serde(rename = "diagnostics")]
    pub warnings: Vec<Diagnostic>,
}

/// The answer of [`study`].
#[derive(Debug)]
pub struct Study {
    /// Its figures.
    pub summary: StudySummary,
    /// One for each trained model.
    pub outcomes: Vec<Outcome>,
}

fn mean(values: impl Iterator<Item = f64> + Clone) -> f64 {
    values.clone().sum::<f64>() / values.count() as f64
}

/// Runs the study, and writes `datasets/` and `runs/` as it goes.
pub fn study(request: &StudyRequest, control: &Control) -> Result<Study> {
    within("seeds=", request.seeds.map(|count| count as f64), 1.0..=1000.0)?;
    let folder = &request.out;
    let groups = groups();
    let systems: Vec<_> = groups.iter().flat_map(|group| group.systems.clone()).collect();
    let wanted = DatasetRequest { out: folder.join("datasets"), parts: PARTS.to_vec(), ..DatasetRequest::default() };
    let files = with_systems(&wanted, systems, control)?.summary.files;
    let read = |file: &PathBuf| {
        let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok((name, Input::from(file).parse(Histories::from_saved)?))
    };
    let all = files.iter().map(read).collect::<Result<BTreeMap<_, _>>>()?;
    let of_group = |group: &Group| group.members.iter().map(|(_, name)| &all[name]).collect::<Vec<_>>();
    let histories: Vec<_> = groups.iter().map(of_group).collect();
    let (trials, done) = (trials(&groups, request.full, request.seeds), AtomicUsize::new(0));
    let run = |trial: &Trial| {
        let file = folder.join("runs").join(format!(
            "{}-{:.8}.json",
            trial.name(),
            histories[trial.group][trial.system].recipe
        ));
        let proceed =
            |_| control.report("Training", done.load(Ordering::Relaxed) as f64 / trials.len() as f64).is_continue();
        let outcome = match std::fs::read(&file).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()) {
            Some(outcome) => outcome,
            None => {
                let outcome = trial
                    .run(groups[trial.group].hardest_from, &histories[trial.group], &proceed)
                    .map_err(|error| control.cancelled_or(Error::new(Kind::Infeasible, error)))?;
                write_one(&file, &serde_json::to_vec(&outcome).expect("an outcome is plain data"), &[], control)?;
                outcome
            }
        };
        done.fetch_add(1, Ordering::Relaxed);
        Ok(outcome)
    };
    let outcomes = trials.par_iter().with_max_len(1).map(run).collect::<Result<Vec<Outcome>>>()?;
    let summary =
        StudySummary { models: outcomes.len(), transfers: transfers(&outcomes, &groups), warnings: Vec::new() };
    Ok(Study { summary, outcomes })
}

impl Study {
    /// Writes `results.csv`.
    pub fn write(&self, outputs: &mut Outputs) -> Result<()> {
        let (outcomes, groups) = (&self.outcomes, groups());
        outputs.write("results.csv", |out| {
            writeln!(
                out,
                "group,model,batch,seed,trained_on,tested_on,mape,persistence_mape,extrapolation_mape,mae_k,peak_mae_k"
            )?;
            outcomes.iter().flat_map(|outcome| outcome.tests.iter().map(|test| (outcome.trial, test))).try_for_each(
                |(trial, Test { model, system, errors })| {
                    let (batch, name) =
                        (trial.kind.batch().map(|batch| batch.to_string()).unwrap_or_default(), |system: usize| {
                            &groups[trial.group].members[system].1
                        });
                    let figures = [
                        errors.mape,
                        errors.persistence_mape,
                        errors.extrapolation_mape,
                        errors.mae_k,
                        errors.peak_mae_k,
                    ]
                    .map(|value| format!("{value:.6}"));
                    writeln!(
                        out,
                        "{},{model},{batch},{},{},{},{}",
                        trial.group + 1,
                        trial.seed,
                        name(trial.system),
                        name(*system),
                        figures.join(",")
                    )
                },
            )
        })
    }
}

fn transfers(outcomes: &[Outcome], groups: &[Group]) -> Vec<Transfer> {
    let mut by_model: BTreeMap<_, Vec<(&Outcome, &Test)>> = BTreeMap::new();
    for outcome in outcomes.iter().filter(|outcome| outcome.trial.system == groups[outcome.trial.group].hardest_from) {
        for test in outcome.tests.iter().filter(|test| test.system == groups[outcome.trial.group].members.len() - 1) {
            by_model.entry((outcome.trial.group, outcome.trial.kind, &test.model)).or_default().push((outcome, test));
        }
    }
    let transfer = |((group, ..), seeds): ((usize, _, _), Vec<(&Outcome, &Test)>)| {
        let ((outcome, test), errors) = (seeds[0], || seeds.iter().map(|seed| seed.1.errors));
        let mape = mean(errors().map(|errors| errors.mape));
        Transfer {
            group: group + 1,
            model: test.label(&outcome.trial),
            seeds: seeds.len(),
            same_system_mape: mean(seeds.iter().map(|seed| seed.0.held_out_mape)),
            mape,
            mape_sd: mean(errors().map(|errors| (errors.mape - mape).powi(2))).sqrt(),
            worst_mape: errors().map(|errors| errors.mape).fold(0.0, f64::max),
            published_mape: groups[group].published_mape,
            persistence_mape: test.errors.persistence_mape,
            extrapolation_mape: test.errors.extrapolation_mape,
            mae_k: mean(errors().map(|errors| errors.mae_k)),
            peak_mae_k: mean(errors().map(|errors| errors.peak_mae_k)),
            five_seconds_ahead: outcome
                .details
                .iter()
                .find(|detail| detail.model == test.model)
                .map(|detail| detail.ahead),
        }
    };
    by_model.into_iter().map(transfer).collect()
}
