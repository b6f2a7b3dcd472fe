//! `surrogate test`: a forecaster's errors, beside those of persistence and extrapolation.

use std::path::PathBuf;

use interpass_control::{Error, Result};
use interpass_fault::{Diagnostic, Kind};
use interpass_files::{Input, Origin};
use interpass_surrogate::{Ahead, Errors, Histories, Model};
use serde::{Deserialize, Serialize};

use crate::histories::load;
use crate::models;

/// Asks for a forecaster's errors.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TestRequest {
    /// The model file. By default, the bundled model.
    #[serde(default)]
    pub surrogate: Input,
    /// Datasets, folders of them, or tables shaped like `probes.csv`.
    pub histories: Vec<Input>,
    /// The folder that running the request saves to.
    pub out: Option<PathBuf>,
    /// Go by temperatures alone, even where the data have the path.
    #[serde(default)]
    pub no_path: bool,
}

/// The figures of a test.
#[derive(Debug, Clone, Serialize)]
pub struct TestSummary {
    /// One step ahead.
    #[serde(flatten)]
    pub errors: Errors,
    /// The errors when the model runs on its own forecasts.
    pub five_seconds_ahead: Ahead,
    /// What the user should know.
    #[serde(rename = "diagnostics")]
    pub warnings: Vec<Diagnostic>,
}

/// The answer of [`test()`].
#[derive(Debug)]
pub struct Test {
    /// Its figures.
    pub summary: TestSummary,
    /// The forecaster.
    pub model: Model,
    /// The first set of histories, of which the report shows a node.
    pub first: Histories,
    /// What it was made from.
    pub inputs: Vec<Origin>,
}

/// Scores a forecaster. It saves nothing.
pub fn test(request: &TestRequest) -> Result<Test> {
    let (model, model_origin) = models::open(&request.surrogate)?;
    let model = if request.no_path { model.without_path() } else { Some(model) };
    let model =
        model.ok_or_else(|| Error::of_option(Kind::Conflict, "no_path", "a physics-informed model needs the path"))?;
    let (mut inputs, mut all) = load(&request.histories, Some(model.step_s))?;
    let mut warnings = Vec::new();
    for (origin, histories) in inputs.iter().zip(&all) {
        model.check(histories).map_err(|error| Error::in_file(Kind::Conflict, &origin.path, error))?;
        let remarks = model.extrapolations(histories).into_iter();
        warnings.extend(remarks.map(|remark| Diagnostic::new(Kind::Extrapolated, remark).in_file(origin.name())));
    }
    let errors = Errors::pooled(all.iter().map(|histories| Errors::on(&model, histories, 1)));
    inputs.push(model_origin);
    let summary = TestSummary { errors, five_seconds_ahead: Ahead::on(&model, all.iter()), warnings };
    Ok(Test { summary, first: all.swap_remove(0), model, inputs })
}
