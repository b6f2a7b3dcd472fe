//! The steps of one file, and what every controller's writer asks of them.

use super::sequence::Step;
use crate::route::Route;
use crate::{Program, WeldingCell};

/// What one file is written from.
pub struct Listing<'a> {
    pub program: &'a Program,
    /// Of the whole build.
    pub layers: usize,
    pub cell: &'a WeldingCell,
    /// `None` where the torch only moves in X, Y and Z, over level layers.
    pub route: Option<&'a Route>,
    pub is_dry: bool,
    /// Comments for the operator.
    pub notes: &'a [String],
    pub steps: Vec<Step<'a>>,
    /// Its name without the extension.
    pub stem: String,
    /// The file to run after it.
    pub next: Option<String>,
}

impl Listing<'_> {
    pub fn title(&self) -> String {
        format!(
            "Interpass {} for {}",
            if self.is_dry { "dry run" } else { "program" },
            comment_text(&self.program.name)
        )
    }

    /// What the operator must know before the start, with how the part is held and what to set at the welder.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        let rig = self.route.filter(|_| self.cell.positioner.is_some()).map(|route| &route.rig);
        self.notes.iter().cloned().chain(rig.into_iter().flat_map(|rig| rig.mounting_lines())).chain(self.setting())
    }

    pub fn tilts(&self) -> bool {
        self.route.is_some_and(|route| route.rig.tilts)
    }

    /// What to set at the welder, if it is the same for all beads.
    fn setting(&self) -> Option<String> {
        let job = self.cell.job_of(self.program.legs().next()?.weld).filter(|_| !self.cell.selects_jobs());
        let job = job.map_or(String::new(), |job| format!(", job {}", job.number));
        Some(format!("Wire feed {:.2} m/min{job}", self.program.wfs_m_min()?))
    }

    /// Whether the program strikes by a command, and can tell whether the arc burns.
    pub fn arc_signal(&self) -> Option<&crate::cell::Id> {
        self.cell.arc.established.as_ref().filter(|_| !self.is_dry)
    }

    pub fn measures(&self) -> bool {
        self.first_measured_bead().is_some()
    }

    /// Counted from 0.
    pub fn first_measured_bead(&self) -> Option<usize> {
        let before = &self.steps[..self.steps.iter().position(|step| matches!(step, Step::Measure { .. }))?];
        before.iter().rev().find_map(|step| if let Step::Bead(number) = step { Some(number - 1) } else { None })
    }
}

/// A user's text, made unable to end a comment or a line.
pub fn comment_text(text: &str) -> String {
    text.chars().take(60).map(|c| if c.is_ascii_alphanumeric() || " .,-".contains(c) { c } else { '_' }).collect()
}
