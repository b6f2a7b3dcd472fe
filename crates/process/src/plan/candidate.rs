//! What is wanted, and what one setting gives.

use serde::Serialize;

use super::Planner;
use crate::{Feed, Size};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Goal {
    Size(Size),
    /// Any height will do, so settings are compared by their energy per volume.
    Width(f64),
    Height(f64),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Request {
    pub goal: Goal,
    pub length_mm: f64,
    /// What the cell draws besides the welder.
    pub idle_w: f64,
    /// A value for each of the model's further inputs.
    pub inputs: Vec<f64>,
    /// How far width and height may be off. `None` accepts any shape.
    pub tolerance_percent: Option<f64>,
}

impl Request {
    pub const TOLERANCE_PERCENT: f64 = 5.0;
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Candidate {
    #[serde(flatten)]
    pub feed: Feed,
    #[serde(flatten)]
    pub size: Size,
    pub area_mm2: f64,
    /// The mean of the relative errors of width and height.
    pub error_percent: f64,
    pub time_s: f64,
    pub draw_w: f64,
    pub arc_w: f64,
    /// The arc's energy per length, before its efficiency.
    pub heat_input_j_mm: f64,
    pub energy_wh: f64,
    /// The share of the wire that ends in the bead, in percent.
    pub edr: f64,
    /// EDR per watt of draw.
    pub edrp: f64,
    /// EDRP times the bead's volume, in mm³/W.
    pub edvp: f64,
}

impl Goal {
    /// The relative errors of those of width and height that are wanted.
    pub(super) fn errors(self, size: Size) -> impl Iterator<Item = f64> + Clone {
        let (width, height) = match self {
            Self::Size(wanted) => (Some(wanted.width_mm), Some(wanted.height_mm)),
            Self::Width(width_mm) => (Some(width_mm), None),
            Self::Height(height_mm) => (None, Some(height_mm)),
        };
        [(size.width_mm, width), (size.height_mm, height)]
            .into_iter()
            .filter_map(|(got, wanted)| Some((got / wanted? - 1.0).abs()))
    }
}

impl Planner<'_> {
    pub fn candidate(&self, feed: Feed) -> Candidate {
        self.priced(feed, self.process.model.size(feed, &self.request.inputs), self.power.draw_w(feed.wfs_m_min))
    }

    pub(super) fn priced(&self, feed: Feed, size: Size, draw_w: f64) -> Candidate {
        let (area_mm2, time_s) = (self.process.model.area_mm2(size), self.request.length_mm / feed.ws_mm_s);
        let (edr, arc_w) = (100.0 * area_mm2 / feed.fed_mm2(self.process.wire_mm), self.power.arc_w(feed.wfs_m_min));
        let errors = self.request.goal.errors(size);
        Candidate {
            feed,
            size,
            area_mm2,
            error_percent: 100.0 * errors.clone().sum::<f64>() / errors.count() as f64,
            time_s,
            draw_w,
            arc_w,
            heat_input_j_mm: arc_w / feed.ws_mm_s,
            energy_wh: (draw_w + self.request.idle_w) * time_s / 3600.0,
            edr,
            edrp: edr / draw_w,
            edvp: edr / draw_w * area_mm2 * self.request.length_mm,
        }
    }

    pub(super) fn cost(&self, candidate: &Candidate) -> f64 {
        candidate.energy_wh / if matches!(self.request.goal, Goal::Size(_)) { 1.0 } else { candidate.area_mm2 }
    }

    pub(super) fn shape_objection(&self, candidate: &Candidate) -> Option<String> {
        let worst = 100.0 * self.request.goal.errors(candidate.size).fold(0.0, f64::max);
        let Size { width_mm, height_mm } = candidate.size;
        (worst > self.request.tolerance_percent?)
            .then(|| format!("its bead of {width_mm:.2} × {height_mm:.2} mm is {worst:.1} % off"))
    }
}
