//! Results as people and programs read them: text, JSON, reports and saved folders.
//!
//! The workflows' crates only compute. Here each result becomes an [`Answer`], and its figures a [`Summary`].
//!
//! ```
//! use interpass_beads::{PlanRequest, plan};
//! use interpass_fault::AS_KEYS;
//! use interpass_presentation::{Answer, table};
//!
//! let plan = plan(&PlanRequest { width_mm: 8.0, height_mm: 3.0, ..PlanRequest::default() })?;
//! assert!(table(&plan.summary().facts()).starts_with("Setting"));
//! assert!(plan.summary().json(AS_KEYS).contains("wfs_m_min"));
//! assert!(plan.report(AS_KEYS).is_some_and(|html| html.contains("A bead of 8 × 3 mm")));
//! # Ok::<(), interpass_control::Error>(())
//! ```

#![deny(missing_docs)]

mod beads;
mod build;
mod calibration;
mod choice;
mod comparison;
mod heat;
mod plan;
mod prediction;
mod scan;
mod simulation;
mod stress;
mod study;
mod surrogate;
mod twin;

use std::any::Any;
use std::path::Path;

use interpass_control::{Control, Error, Result};
use interpass_fault::{Diagnostic, Kind, Spelling};
use interpass_files::Origin;
use interpass_files::{Outputs, Retention};
use interpass_report::{Block, Mark};
pub use interpass_report::{Fact, Page};
use serde::Serialize;
pub use twin::live_page;

/// Lets a `dyn Summary` be serialised. Every type that can be serialised has it.
pub trait ToJson {
    /// One indented JSON object, with `warnings` as its last key.
    fn json_with(&self, warnings: &[String]) -> String;
}

impl<T: Serialize> ToJson for T {
    fn json_with(&self, warnings: &[String]) -> String {
        #[derive(Serialize)]
        struct Worded<'a, T> {
            #[serde(flatten)]
            summary: &'a T,
            warnings: &'a [String],
        }

        serde_json::to_string_pretty(&Worded { summary: self, warnings }).expect("a summary is plain data") + "\n"
    }
}

/// A result's figures. The same facts lead the terminal's summary and the report.
pub trait Summary: ToJson {
    /// The figures in words.
    fn facts(&self) -> Vec<Fact>;

    /// What the user should know.
    fn warnings(&self) -> &[Diagnostic];

    /// The warnings in a front end's words.
    fn warning_texts(&self, spelling: Spelling) -> Vec<String> {
        self.warnings().iter().map(|warning| warning.warning_text(spelling)).collect()
    }

    /// The content of `summary.json`. It has the warnings as text under `warnings`, and as data under `diagnostics`.
    fn json(&self, spelling: Spelling) -> String {
        self.json_with(&self.warning_texts(spelling))
    }
}

/// What any workflow returns. A front end that wants more than this downcasts it.
pub trait Answer: Any + Send + Sync {
    /// Its figures.
    fn summary(&self) -> &dyn Summary;

    /// What it was made from. Saving never overwrites these.
    fn inputs(&self) -> Vec<Origin>;

    /// Its report without the warnings, which [`Answer::marked_page`] adds.
    fn page(&self) -> Option<Page> {
        None
    }

    /// The content of `report.html`, if the workflow has one.
    fn report(&self, spelling: Spelling) -> Option<String> {
        self.marked_page(spelling).as_ref().map(Page::to_html)
    }

    /// Its page with the warnings, and a mark on the part for each that has a place.
    fn marked_page(&self, spelling: Spelling) -> Option<Page> {
        let mut page = Page { warnings: self.summary().warning_texts(spelling), ..self.page()? };
        let on_part = self.summary().warnings().iter().filter(|own| own.place_mm.is_some() || !own.layers.is_empty());
        let marks = on_part.map(|own| Mark {
            about: own.warning_text(spelling),
            place_mm: own.place_mm,
            layers: own.layers.clone(),
        });
        if let Some(scene) = &mut page.scene {
            scene.marks.splice(..0, marks);
        }
        Some(page)
    }

    /// Writes its files other than the report and the summary.
    fn write_files(&self, _outputs: &mut Outputs) -> Result<()> {
        Ok(())
    }

    /// Writes its files, `report.html` and `summary.json`, all or none.
    fn save(&self, folder: &Path, control: &Control) -> Result<()> {
        let mut outputs = Outputs::open(folder, &self.inputs(), control)?;
        let mut report = None;
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| report = self.report(control.spelling()));
            self.write_files(&mut outputs)
        })?;
        report.map_or(Ok(()), |html| outputs.write_text("report.html", &html))?;
        outputs.write_text("summary.json", &self.summary().json(control.spelling()))?;
        outputs.commit(Retention::OneRun)
    }
}

/// Some workflows return a summary alone.
impl<T: Summary + Any + Send + Sync> Answer for T {
    fn summary(&self) -> &dyn Summary {
        self
    }

    fn inputs(&self) -> Vec<Origin> {
        Vec::new()
    }

    fn save(&self, _: &Path, _: &Control) -> Result<()> {
        Err(Error::new(Kind::Missing, "this result has no files of its own to save"))
    }
}

/// A report that leads with an answer's summary.
fn page(answer: &impl Answer, title: String, blocks: Vec<Block>) -> Page {
    let (inputs, summary) = (answer.inputs(), answer.summary());
    let names = inputs.iter().map(Origin::name);
    let inputs = names.chain(inputs.is_empty().then(|| "its built-in data".to_owned())).collect();
    Page { title, inputs, facts: summary.facts(), blocks, ..Page::default() }
}

/// Says that only the first so many things have charts, if there are more.
fn undrawn(things: &str, count: usize, drawn: usize, rest: &str) -> Option<Block> {
    (count > drawn)
        .then(|| Block::Note { text: format!("Only the first {drawn} of {count} {things} are drawn. {rest}") })
}

/// A line of a summary.
pub fn fact(label: &str, value: impl ToString) -> Fact {
    Fact { label: label.to_owned(), value: value.to_string() }
}

/// Facts as text, in two columns.
pub fn table(facts: &[Fact]) -> String {
    let width = facts.iter().map(|fact| fact.label.chars().count()).max().unwrap_or(0);
    facts.iter().map(|fact| format!("{:width$}  {}\n", fact.label, fact.value)).collect()
}
