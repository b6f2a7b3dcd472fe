//! `export`: a job in another program's terms.

use std::collections::BTreeMap;
use std::path::PathBuf;

use interpass_deck::{Deck, Solver};
use interpass_fault::{Diagnostic, Kind, require, within};
use interpass_files::Origin;
use interpass_stress::{Mechanics, Structure};
use interpass_toolpath::series;
use serde::{Deserialize, Serialize};

use interpass_control::Result;
use interpass_files::Outputs;
use interpass_job::{Accuracy, Job, JobInput};
use interpass_presentation::{Answer, Fact, Summary, fact};

pub(crate) const STRESS_DECK: &str = "stress.inp";

/// What a job is exported as.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ExportFormat {
    /// The whole job as a CalculiX deck.
    Calculix,
    /// The whole job as an Abaqus deck.
    Abaqus,
    /// An event series of the arc's power, in SI units.
    AbaqusEvents,
    /// The path as an adamantine event series.
    AdamantineEvents,
    /// The path as an adamantine list of segments.
    AdamantineSegments,
}

/// What an exported file holds.
#[derive(Debug, Clone, Serialize)]
#[serde(untagged)]
pub enum Exported {
    /// A mesh and its steps.
    Deck {
        /// The number of bricks.
        elements: usize,
        /// The number of analysis steps.
        steps: usize,
        /// The volume of the beads.
        deposited_mm3: f64,
        /// The node of each probe, by name.
        probe_nodes: BTreeMap<String, usize>,
    },
    /// The path alone.
    Path {
        /// The power that a value of 1 in the file stands for.
        unit_power_w: f64,
    },
}

/// The figures of an export.
#[derive(Debug, Clone, Serialize)]
pub struct ExportSummary {
    /// As it was asked for.
    pub format: ExportFormat,
    /// The name of the file.
    pub file: &'static str,
    /// The file of the deck for stress, which runs after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stress_file: Option<&'static str>,
    /// What the file holds.
    #[serde(flatten)]
    pub exported: Exported,
    /// What the user should know.
    #[serde(rename = "diagnostics")]
    pub warnings: Vec<Diagnostic>,
}

#[derive(Debug)]
enum Content {
    Deck(Box<Deck>),
    Path(String),
}

/// The answer of an [`ExportRequest`].
#[derive(Debug)]
pub struct Export {
    /// Its figures.
    pub summary: ExportSummary,
    content: Content,
    mechanics: Option<Mechanics>,
    inputs: Vec<Origin>,
}

impl ExportFormat {
    /// The name of the file that it is saved as.
    pub fn file(self) -> &'static str {
        match self {
            Self::Calculix | Self::Abaqus => "job.inp",
            Self::AbaqusEvents => "power.inp",
            Self::AdamantineEvents => "events.inp",
            Self::AdamantineSegments => "segments.txt",
        }
    }
}

/// Asks for a job in another simulator's terms.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExportRequest {
    /// The job.
    pub job: JobInput,
    /// Whose terms.
    pub format: ExportFormat,
    /// The folder that running the request saves to.
    pub out: Option<PathBuf>,
    /// The size of a deck's bricks at the welds. By default, a quarter of the bead's width.
    pub cell_mm: Option<f64>,
    /// Also write a deck for distortion and residual stress.
    #[serde(default)]
    pub stress: bool,
}

pub(crate) fn export(request: &ExportRequest) -> Result<Export> {
    let (job, format, cell_mm) = (Job::open(&request.job, "job")?, request.format, request.cell_mm);
    within("cell_mm=", cell_mm, 0.05..=100.0)?;
    job.validate()?;
    let (path, mut warnings) = (&job.thermal.path, job.warnings.clone());
    let most_w = path.welds().map(|(_, weld)| weld.power_w).fold(1e-9, f64::max);
    let series = |unit_power_w, write: fn(_, f64) -> String| {
        (Exported::Path { unit_power_w }, Content::Path(write(path, unit_power_w)))
    };
    let deck = |solver| -> Result<_> {
        let deck = Deck::new(&job.thermal, solver, cell_mm).map_err(|error| {
            job.stated.file.locate(match error {
                interpass_deck::Error::TooLarge { .. } => Diagnostic::new(Kind::TooLarge, error),
                interpass_deck::Error::NotUpright(_) => Diagnostic::new(Kind::Conflict, error),
                interpass_deck::Error::ForcedCooling(key) => Diagnostic::new(Kind::Conflict, error).of_key(key),
            })
        })?;
        let probe_nodes = deck.probe_nodes().map(|(name, node)| (name.to_owned(), node)).collect();
        let exported = Exported::Deck {
            elements: deck.elements(),
            steps: deck.steps(),
            deposited_mm3: deck.deposited_mm3(),
            probe_nodes,
        };
        Ok((exported, Content::Deck(Box::new(deck))))
    };
    let (exported, content) = match format {
        ExportFormat::Calculix => deck(Solver::Calculix)?,
        ExportFormat::Abaqus => deck(Solver::Abaqus)?,
        ExportFormat::AbaqusEvents => series(1.0, series::write_events),
        ExportFormat::AdamantineEvents => series(most_w, series::write_adamantine_events),
        ExportFormat::AdamantineSegments => series(most_w, series::write_segments),
    };
    let problem = "needs a deck, so `format=` must be calculix or abaqus";
    require(!request.stress || matches!(content, Content::Deck(_)), "stress=", problem)?;
    let mechanics = request.stress.then(|| job.mechanics()).transpose()?;
    if let Some(mechanics) = &mechanics {
        // The solver's own mesh tells whether each clamp holds anything.
        Structure::new(&job.thermal, mechanics, Accuracy::Draft).map_err(|error| job.located_stress(error))?;
    }
    let sizes = || path.welds().map(|(_, weld)| (weld.width_mm, weld.height_mm));
    if matches!(content, Content::Path(_)) && sizes().zip(sizes().skip(1)).any(|(a, b)| a != b) {
        warnings.push(Diagnostic::new(Kind::LeftOut, "the beads differ in size, which this format cannot say"));
    }
    if matches!(content, Content::Path(_)) && job.thermal.blown_jet().is_some() {
        let message = "the path switches a jet, which this format cannot say";
        warnings.push(Diagnostic::new(Kind::LeftOut, message).of_key("jet"));
    }
    if matches!(content, Content::Deck(_)) && job.thermal.clamps.iter().any(|clamp| clamp.contact_w_m2k > 0.0) {
        let message = "a deck's clamps draw no heat; to compare with it, give each `contact_w_m2k = 0`";
        warnings.push(Diagnostic::new(Kind::LeftOut, message).of_key("clamp"));
    }
    Ok(Export {
        summary: ExportSummary {
            format,
            file: format.file(),
            stress_file: request.stress.then_some(STRESS_DECK),
            exported,
            warnings,
        },
        content,
        mechanics,
        inputs: job.origins(),
    })
}

impl Summary for ExportSummary {
    fn facts(&self) -> Vec<Fact> {
        let content = match &self.exported {
            Exported::Deck { elements, steps, .. } => fact("Deck", format!("{elements} DC3D8 elements, {steps} steps")),
            Exported::Path { unit_power_w } => {
                fact("Power", format!("a value of 1 is {unit_power_w} W at the arc, before its efficiency"))
            }
        };
        let stress = self.stress_file.map(|file| fact("Stress", format!("{file}, to run after that")));
        [fact("File", self.file), content].into_iter().chain(stress).collect()
    }

    fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

impl Answer for Export {
    fn summary(&self) -> &dyn Summary {
        &self.summary
    }

    fn inputs(&self) -> Vec<Origin> {
        self.inputs.clone()
    }

    fn write_files(&self, outputs: &mut Outputs) -> Result<()> {
        if let (Content::Deck(deck), Some(mechanics)) = (&self.content, &self.mechanics) {
            outputs.write(STRESS_DECK, |out| deck.write_stress(mechanics, out))?;
        }
        outputs.write(self.summary.file, |out| match &self.content {
            Content::Deck(deck) => deck.write(out),
            Content::Path(text) => out.write_all(text.as_bytes()),
        })
    }
}
