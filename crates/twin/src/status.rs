//! Where the build stands, and whether it may go on.

use std::fmt;

use serde::Serialize;

/// What the cell is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// No arc has struck yet.
    NotStarted,
    /// The arc burns.
    Welding,
    /// It is between two beads.
    Waiting,
    /// The last bead fell short.
    Interrupted,
    /// The arc's signal does not come.
    Unseen,
    /// The last bead has been welded.
    Finished,
}

/// Why the next bead may not start.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Hold {
    /// The build has not begun, is welding or is over.
    NoWait,
    /// The job has no interpass limit.
    NoLimit,
    /// The arc's signal is stale, or the current contradicts it.
    Arc,
    /// The twin began in the middle of a build, and cannot tell where.
    Place,
    /// No thermometer is both fresh and sound.
    NoThermometer,
    /// A thermometer shows far more heat than the model.
    HotThermometer,
    /// The metal is still over the limit.
    TooHot,
    /// One of the cell's links is down. Only the twin's caller can know that.
    Link,
}

impl fmt::Display for Hold {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NoWait => "no bead is waiting",
            Self::NoLimit => "the job has no interpass limit",
            Self::Arc => "the arc's signal is stale or wrong",
            Self::Place => "the place in the plan is not known",
            Self::NoThermometer => "no thermometer is fresh and sound",
            Self::HotThermometer => "a thermometer is far hotter than the model",
            Self::TooHot => "the metal is too hot",
            Self::Link => "a link is down",
        })
    }
}

/// The build at one time.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Status {
    /// On the log's clock.
    pub time_s: f64,
    /// What the cell is doing.
    pub phase: Phase,
    /// The one that is being welded or comes next, from 1. At the end it is the last.
    pub bead: usize,
    /// Its layer, from 1.
    pub layer: usize,
    /// How far the arc has come, on the planned path's clock.
    pub path_s: f64,
    /// Until the next bead may start. While the arc burns, that is judged by the last gaps.
    pub wait_s: Option<f64>,
    /// Until the last bead ends.
    pub left_s: f64,
    /// `None` if the next bead may start.
    pub hold: Option<Hold>,
    /// Without more readings, that leave ends then.
    #[serde(skip)]
    pub fresh_until_s: f64,
}
