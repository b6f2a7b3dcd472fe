//! What any command gives.

use std::path::{Path, PathBuf};

use interpass::beads::Comparison;
use interpass::surrogate::{Forecasts, Test};
use interpass::{Build, Calibration, Control, Error, Page, Plan, Result, Scan, Simulation, Summary};

use crate::Context;

pub struct Answer {
    pub text: String,
    pub json: String,
    pub warnings: Vec<String>,
    pub detail: Box<Detail>,
}

/// The workflow's whole result, where it has more than a summary.
#[expect(clippy::large_enum_variant, reason = "an answer boxes it")]
pub enum Detail {
    None,
    Build(Build),
    Simulation(Simulation),
    Calibration(Calibration),
    Scan(Scan),
    Plan(Plan),
    Comparison(Comparison),
    Test(Test),
    Forecasts(Forecasts),
    Study(Page),
}

impl Answer {
    pub(crate) fn of(summary: &impl Summary) -> Result<Self> {
        let facts = summary.facts();
        let width = facts.iter().map(|fact| fact.label.chars().count()).max().unwrap_or(0);
        Ok(Self {
            text: facts.iter().map(|fact| format!("{:width$}  {}\n", fact.label, fact.value)).collect(),
            json: serde_json::to_string_pretty(summary).map_err(|error| Error::Input(error.to_string()))? + "\n",
            warnings: summary.warnings().to_vec(),
            detail: Box::new(Detail::None),
        })
    }

    pub(crate) fn text(text: String) -> Self {
        let json = format!("{}\n", serde_json::json!({ "text": text, "warnings": [] }));
        Self { text, json, warnings: Vec::new(), detail: Box::new(Detail::None) }
    }

    /// Also saves it, if there is a folder.
    pub(crate) fn with(self, detail: Detail, out: Option<PathBuf>, context: &Context) -> Result<Self> {
        out.map_or(Ok(()), |out| detail.save(&out, context.control))?;
        Ok(Self { detail: Box::new(detail), ..self })
    }
}

impl Detail {
    pub fn report(&self) -> Option<Page> {
        Some(match self {
            Self::None => return None,
            Self::Build(build) => build.report(),
            Self::Simulation(simulation) => simulation.report(),
            Self::Calibration(calibration) => calibration.report(),
            Self::Scan(scan) => scan.report(),
            Self::Plan(plan) => plan.report(),
            Self::Comparison(comparison) => comparison.report(),
            Self::Test(test) => test.report(),
            Self::Forecasts(forecasts) => forecasts.report(),
            Self::Study(page) => page.clone(),
        })
    }

    pub fn save(&self, folder: &Path, control: &Control) -> Result<()> {
        match self {
            Self::None | Self::Study(_) => Err(Error::Input("this result has no files of its own to save".to_owned())),
            Self::Build(build) => build.save(folder, control),
            Self::Simulation(simulation) => simulation.save(folder, control),
            Self::Calibration(calibration) => calibration.save(folder, control),
            Self::Scan(scan) => scan.save(folder, control),
            Self::Plan(plan) => plan.save(folder, control),
            Self::Comparison(comparison) => comparison.save(folder, control),
            Self::Test(test) => test.save(folder, control),
            Self::Forecasts(forecasts) => forecasts.save(folder, control),
        }
    }
}
