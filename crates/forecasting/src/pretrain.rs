//! `surrogate pretrain`: makes the random parts, and trains the general model on them. The bundled model comes from it.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use interpass_control::{Control, Error, Result};
use interpass_fault::{Diagnostic, Kind, within};
use interpass_files::{Input, Outputs};
use interpass_surrogate::{Assessment, Histories, Lessons, Marks, Model};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::dataset::MOST_PARTS;
use crate::histories::EXTENSION;
use crate::{DatasetRequest, dataset, family};

const USUAL_PARTS: u64 = 500;
/// One part in this many is not trained on. Seven shares no factor with the number of alloys or of shapes.
const HELD_OUT_EVERY: u64 = 7;

/// Asks for a general model.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PretrainRequest {
    /// The folder for the model and its datasets. Those that it has already are not made again.
    pub out: PathBuf,
    /// How many random parts to make. By default, 500.
    pub parts: Option<u64>,
    /// Of the first weights and the examples.
    #[serde(default)]
    pub seed: u64,
}

/// The figures of a pretraining.
#[derive(Debug, Clone, Serialize)]
pub struct PretrainSummary {
    /// How many were made.
    pub parts: u64,
    /// How many of them were not trained on.
    pub held_out: usize,
    /// The model's errors on those.
    #[serde(flatten)]
    pub assessment: Assessment,
    /// What the user should know.
    #[serde(rename = "diagnostics")]
    pub warnings: Vec<Diagnostic>,
}

/// The answer of [`pretrain`].
#[derive(Debug)]
pub struct Pretrained {
    /// Its figures.
    pub summary: PretrainSummary,
    /// The model itself.
    pub model: Model,
}

/// Trains the model, and writes `datasets/` as it goes.
pub fn pretrain(request: &PretrainRequest, control: &Control) -> Result<Pretrained> {
    let (parts, folder) = (request.parts.unwrap_or(USUAL_PARTS), request.out.join("datasets"));
    within("parts=", parts as f64, HELD_OUT_EVERY as f64..=MOST_PARTS as f64)?;
    dataset(
        &DatasetRequest { out: folder.clone(), parts: (1..=parts).collect(), ..DatasetRequest::default() },
        control,
    )?;
    let open = |number: u64| -> Result<_> {
        let file = Input::from(folder.join(format!("{}.{EXTENSION}", family::name(number))));
        Ok((family::job(number, &folder, control)?, file.parse(Histories::from_saved)?))
    };
    let done = AtomicUsize::new(0);
    let lessons = |number: &u64| {
        let _ = control.report("Reading the parts", done.fetch_add(1, Ordering::Relaxed) as f64 / parts as f64);
        control.check()?;
        open(*number).map(|(job, histories)| Lessons::of(&job.thermal, histories, request.seed.wrapping_add(*number)))
    };
    let (held_out, known): (Vec<u64>, Vec<u64>) = (1..=parts).partition(|number| number % HELD_OUT_EVERY == 3);
    let [known_lessons, other_lessons] =
        [&known, &held_out].map(|numbers| numbers.par_iter().map(lessons).collect::<Result<_>>());
    let proceed = |share| control.report("Training", share).is_continue();
    let model = Model::pretrain(known_lessons?, other_lessons?, request.seed, &proceed)
        .map_err(|error| control.cancelled_or(Error::new(Kind::Infeasible, error)))?;
    let marks = |number: &u64| {
        control.check()?;
        let (job, histories) = open(*number)?;
        Ok(Marks::of(&model, &job.thermal, job.interpass_limit_c, &histories))
    };
    let assessment = Assessment::of(&held_out.par_iter().map(marks).collect::<Result<Vec<_>>>()?);
    Ok(Pretrained {
        summary: PretrainSummary { parts, held_out: held_out.len(), assessment, warnings: Vec::new() },
        model,
    })
}

impl Pretrained {
    /// The name that the model is saved under.
    pub const FILE: &str = "model.json";

    /// Writes the model.
    pub fn write(&self, outputs: &mut Outputs) -> Result<()> {
        outputs.write_text(Self::FILE, &self.model.to_json())
    }
}
