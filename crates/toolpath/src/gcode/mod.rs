//! G-code: a reader for four dialects, and a writer for LinuxCNC.

mod arc;
mod dialect;
mod interpreter;
mod words;
mod writer;

pub use dialect::Dialect;
pub use writer::write;

use serde::{Deserialize, Serialize};

use crate::{Error, Toolpath};

/// The speed of a rapid move where the program gives none.
pub const RAPID_MM_S: f64 = 100.0;

/// Outside these, F was most likely read in the wrong unit.
const PLAUSIBLE_WELD_MM_S: std::ops::RangeInclusive<f64> = 0.4..=100.0;

/// The time unit of `F`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FeedUnit {
    #[default]
    MmMin,
    MmS,
}

/// How to read a program, and the values for moves that state none.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct ReadOptions {
    pub dialect: Dialect,
    pub feed_unit: FeedUnit,
    /// Replaces the speed of every arc-off move.
    pub travel_mm_s: Option<f64>,
    /// The digital output (`M64 Pn`, `M42 Pn`) that switches the arc.
    pub arc_output: Option<u32>,
    pub power_w: Option<f64>,
    pub bead_width_mm: Option<f64>,
    pub bead_height_mm: Option<f64>,
}

/// A path, with what the reader had to leave out.
#[derive(Debug)]
pub struct Reading {
    pub path: Toolpath,
    pub warnings: Vec<String>,
}

pub fn read(text: &str, options: &ReadOptions) -> Result<Reading, Error> {
    let switch = dialect::arc_switch(text, options)?;
    let reading = interpreter::run(text, options, switch)?;
    if reading.path.welds().next().is_none() {
        return Err(Error::whole("the arc is never on during a move or a dwell"));
    }
    match reading.path.typical_weld_speed_mm_s() {
        Some(speed) if !PLAUSIBLE_WELD_MM_S.contains(&speed) => {
            let advice = match options.feed_unit {
                FeedUnit::MmMin if speed < 1.0 => "if F is per second, set `feed_unit = \"mm_s\"` in [path]",
                FeedUnit::MmS if speed > 1.0 => "if F is per minute, set `feed_unit = \"mm_min\"` in [path]",
                _ => "check F, G20/G21 and `feed_unit` in [path]",
            };
            Err(Error::whole(format!("the welding speed reads as {speed:.3} mm/s, which is implausible; {advice}")))
        }
        _ => Ok(reading),
    }
}
