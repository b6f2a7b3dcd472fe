//! `export`: a job in another program's terms.

use std::path::{Path, PathBuf};

use interpass_toolpath::series;
use serde::Serialize;

use crate::facts::{Fact, Summary, fact};
use crate::files::Outputs;
use crate::job::Job;
use crate::{Control, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ExportFormat {
    /// An event series of the arc's power, in SI units.
    AbaqusEvents,
    AdamantineEvents,
    AdamantineSegments,
}

#[derive(Debug, Clone, Serialize)]
pub struct ExportSummary {
    pub format: ExportFormat,
    pub file: &'static str,
    /// The power that a value of 1 in the file stands for.
    pub unit_power_w: f64,
    pub warnings: Vec<String>,
}

#[derive(Debug)]
pub struct Export {
    pub summary: ExportSummary,
    pub text: String,
    inputs: Vec<PathBuf>,
}

pub fn export(job: &Job, format: ExportFormat) -> Result<Export> {
    let path = &job.thermal.path;
    let most_w = path.welds().map(|(_, weld)| weld.power_w).fold(1e-9, f64::max);
    let (file, unit_power_w, text) = match format {
        ExportFormat::AbaqusEvents => ("power.inp", 1.0, series::write_events(path, 1.0)),
        ExportFormat::AdamantineEvents => ("events.inp", most_w, series::write_events(path, most_w)),
        ExportFormat::AdamantineSegments => ("segments.txt", most_w, series::write_segments(path, most_w)),
    };
    let mut warnings = job.warnings.clone();
    let sizes = || path.welds().map(|(_, weld)| (weld.width_mm, weld.height_mm));
    warnings.extend(
        sizes()
            .zip(sizes().skip(1))
            .any(|(a, b)| a != b)
            .then(|| "the beads differ in size, which this format cannot say".to_owned()),
    );
    Ok(Export { summary: ExportSummary { format, file, unit_power_w, warnings }, text, inputs: job.files() })
}

impl Summary for ExportSummary {
    fn facts(&self) -> Vec<Fact> {
        vec![
            fact("File", self.file),
            fact("Power", format!("a value of 1 is {} W at the arc, before its efficiency", self.unit_power_w)),
        ]
    }

    fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

impl Export {
    pub fn save(&self, folder: &Path, control: &Control) -> Result<()> {
        let mut outputs = Outputs::open(folder, &self.inputs, control)?;
        outputs.write_text(self.summary.file, &self.text)?;
        outputs.finish_without_report(&self.summary)
    }
}
