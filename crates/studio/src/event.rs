//! What the app is told while work goes on.

use std::path::PathBuf;

use interpass::fault::AS_KEYS;
use interpass::{Answer, Diagnostic, Error, Kind};
use interpass_report::{Content, Page, Scene};
use serde::Serialize;
use serde_json::Value as Json;

use crate::document::Change;

/// Each is one line of JSON. The last is `done` or `failed`, unless the server has stopped.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    Began {
        step: Step,
    },
    Progress {
        stage: String,
        share: f64,
    },
    Shown {
        shown: Box<Shown>,
    },
    Saved {
        folder: String,
        files: Vec<String>,
    },
    /// The changes that put a fit's values into the job.
    Fitted {
        changes: Vec<Change>,
        warnings: Vec<Notice>,
    },
    Failed {
        notice: Notice,
    },
    Done,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Parts,
    Beads,
    Heat,
    Distortion,
    Fit,
    Twin,
}

/// An error or a warning. A request's option stands in its text as `` `width_mm=` ``.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Notice {
    /// Without the file and the line.
    message: String,
    /// With them, as a mark on the part has it.
    text: String,
    key: Option<String>,
    file: Option<PathBuf>,
    line: Option<u32>,
    place_mm: Option<[f64; 3]>,
    /// It is about how the file is written, which no field can mend.
    is_of_text: bool,
}

impl Notice {
    pub fn of(diagnostic: &Diagnostic) -> Self {
        let Diagnostic { kind, message, key, file, line, place_mm, .. } = diagnostic.clone();
        let (text, is_of_text) = (diagnostic.warning_text(AS_KEYS), kind == Kind::UnknownKey);
        Self { message, text, key, file: file.map(PathBuf::from), line, place_mm, is_of_text }
    }

    pub fn of_error(error: &Error) -> Self {
        match error {
            Error::Input(diagnostic) => Self::of(diagnostic),
            other => Self::plain(other.to_string()),
        }
    }

    pub fn of_panic() -> Self {
        Self::plain("Interpass met a fault of its own; its terminal says where".to_owned())
    }

    fn plain(text: String) -> Self {
        Self { message: text.clone(), text, ..Self::default() }
    }
}

/// A report's page, as data.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shown {
    step: Step,
    title: String,
    verdict: Option<String>,
    /// Each one's label and value.
    facts: Vec<(String, String)>,
    warnings: Vec<Notice>,
    /// As in `summary.json`.
    #[cfg_attr(test, ts(type = "unknown"))]
    summary: Json,
    /// The job's keys with every default written out.
    #[cfg_attr(test, ts(type = "unknown"))]
    resolved: Json,
    #[cfg_attr(test, ts(type = "Content"))]
    content: Content,
}

impl Shown {
    fn of_page(step: Step, page: Page, warnings: &[Diagnostic]) -> Self {
        Self {
            step,
            content: page.content(),
            title: page.title,
            verdict: page.verdict,
            facts: page.facts.into_iter().map(|fact| (fact.label, fact.value)).collect(),
            warnings: warnings.iter().map(Notice::of).collect(),
            summary: Json::Null,
            resolved: Json::Null,
        }
    }

    /// A picture with no figures.
    pub fn of_scene(step: Step, scene: Option<Scene>, warnings: &[Diagnostic]) -> Self {
        Self::of_page(step, Page { scene, ..Page::default() }, warnings)
    }

    /// Its warnings are its own, and are only text.
    pub fn of_live(mut page: Page) -> Self {
        Self { warnings: page.warnings.drain(..).map(Notice::plain).collect(), ..Self::of_page(Step::Twin, page, &[]) }
    }

    pub fn of_answer(step: Step, answer: &dyn Answer, resolved: Json) -> Self {
        let (page, figures) = (answer.marked_page(AS_KEYS).unwrap_or_default(), answer.summary());
        let summary = serde_json::from_str(&figures.json(AS_KEYS)).expect("a summary is JSON");
        Self { summary, resolved, ..Self::of_page(step, page, figures.warnings()) }
    }
}
