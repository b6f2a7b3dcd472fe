//! What a bead model answers, as data and in words.

use interpass_process::{self as process, Feed, Method, Size, Suggestion};
use serde::Serialize;

use crate::facts::{Fact, Summary, fact};

#[derive(Debug, Clone, Serialize)]
pub struct ModelSummary {
    pub model: Method,
    pub material: Option<String>,
    pub good_beads: usize,
    pub failed_beads: usize,
    pub inputs: Vec<String>,
    pub wfs_range_m_min: [f64; 2],
    pub has_power: bool,
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Prediction {
    #[serde(flatten)]
    pub feed: Feed,
    pub width_mm: f64,
    /// Nine in ten beads fall within an interval.
    pub width_interval_mm: [f64; 2],
    pub height_mm: f64,
    pub height_interval_mm: [f64; 2],
    pub area_mm2: f64,
    pub window: process::Verdict,
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone, Serialize)]
pub struct RatioPrediction {
    #[serde(flatten)]
    pub size: Size,
    pub area_mm2: f64,
    /// WFS/WS, with both in one unit.
    pub ratio: f64,
    pub ratio_interval: [f64; 2],
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Suggestions {
    pub trials: Vec<Suggestion>,
    pub warnings: Vec<String>,
}

impl Summary for ModelSummary {
    fn facts(&self) -> Vec<Fact> {
        let [low, high] = self.wfs_range_m_min;
        vec![
            fact(
                "Model",
                format!("{}, for {}", self.model.name(), self.material.as_deref().unwrap_or("an unnamed alloy")),
            ),
            fact(
                "Beads",
                format!("{} good and {} failed, from {low} to {high} m/min", self.good_beads, self.failed_beads),
            ),
            fact("Inputs", [&["wfs_m_min".to_owned(), "ws_mm_s".to_owned()], &self.inputs[..]].concat().join(", ")),
            fact("Power", if self.has_power { "fitted" } else { "not given" }),
        ]
    }

    fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

fn with_interval(value: f64, [low, high]: [f64; 2], unit: &str) -> String {
    format!("{value:.2}{unit} (90 % within {low:.2} to {high:.2})")
}

impl Summary for Prediction {
    fn facts(&self) -> Vec<Fact> {
        vec![
            fact("Width", with_interval(self.width_mm, self.width_interval_mm, " mm")),
            fact("Height", with_interval(self.height_mm, self.height_interval_mm, " mm")),
            fact("Area", format!("{:.2} mm²", self.area_mm2)),
        ]
    }

    fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

impl Summary for RatioPrediction {
    fn facts(&self) -> Vec<Fact> {
        vec![
            fact("WFS/WS", with_interval(self.ratio, self.ratio_interval, "")),
            fact("Area", format!("{:.2} mm²", self.area_mm2)),
        ]
    }

    fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

impl Summary for Suggestions {
    fn facts(&self) -> Vec<Fact> {
        let line = |trial: &Suggestion| {
            format!("{}; the variance is then {:.0} % lower", setting(trial.feed), trial.variance_removed_percent)
        };
        (1..).zip(&self.trials).map(|(number, trial)| fact(&format!("Trial {number}"), line(trial))).collect()
    }

    fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

pub(crate) fn setting(feed: Feed) -> String {
    format!("{:.2} m/min at {:.2} mm/s", feed.wfs_m_min, feed.ws_mm_s)
}
