//! A cell file's `[arc]`.

use interpass_units::INCH_MM;
use serde::Deserialize;

use super::Id;

/// Stands for the wire feed in [`Arc::wire_feed`].
pub const WFS_MARK: &str = "{wfs}";
/// Stands for the job's number in [`Arc::job`].
pub const JOB_MARK: &str = "{job}";

/// Commands are lines in the controller's own language.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arc {
    /// Strikes the arc.
    pub on: Option<String>,
    /// Puts it out.
    pub off: Option<String>,
    /// Opens the shielding gas.
    pub gas_on: Option<String>,
    /// Closes it.
    pub gas_off: Option<String>,
    /// Sets the wire feed, with [`WFS_MARK`] for the value.
    pub wire_feed: Option<String>,
    /// What the welder expects that value in.
    pub wire_feed_unit: Option<WireFeedUnit>,
    /// Selects one of the welder's jobs, with [`JOB_MARK`] for its number.
    pub job: Option<String>,
    /// RAPID with the Arc option: the cell's own seamdata and welddata, in place of commands.
    pub seam: Option<Id>,
    /// The welddata that goes with `seam`.
    pub weld: Option<Id>,
    /// The cell's own weavedata, with which the controller makes an even weave by itself.
    pub weave: Option<Id>,
    /// How long the gas flows before the strike.
    #[serde(default)]
    pub preflow_s: f64,
    /// How long it flows after the arc is out.
    #[serde(default)]
    pub postflow_s: f64,
    /// How long the torch stands at a bead's end with the arc on.
    #[serde(default)]
    pub crater_s: f64,
    /// The share of the wire feed that it runs down to in that time.
    pub crater_percent: Option<f64>,
    /// How long the torch stands after the strike.
    #[serde(default)]
    pub start_s: f64,
    /// The share of the wire feed that the arc strikes with. It runs to the bead's own in that time.
    pub start_percent: Option<f64>,
    /// The input that is on once the arc burns.
    pub established: Option<Id>,
    /// How long a strike may take to show on `established`.
    pub established_timeout_s: Option<f64>,
    /// How often a strike that fails is tried again.
    pub retries: Option<u32>,
    /// LinuxCNC: the longest weld between two looks at `established`, or 0 for none.
    pub check_s: Option<f64>,
    /// The owner's word that the cell itself puts the arc out whenever the program stops.
    #[serde(default)]
    pub interlocked: bool,
    /// RAPID: the output that `on` sets, and a spare one, with which the controller clears it at a stop.
    pub output: Option<Id>,
    /// The spare one.
    pub shadow_output: Option<Id>,
}

/// The unit of a welder's wire feed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WireFeedUnit {
    /// Metres per minute.
    MMin,
    /// Millimetres per second.
    MmS,
    /// Inches per minute.
    Ipm,
}

impl WireFeedUnit {
    pub(crate) fn per_m_min(self) -> f64 {
        match self {
            Self::MMin => 1.0,
            Self::MmS => 1000.0 / 60.0,
            Self::Ipm => 1000.0 / INCH_MM,
        }
    }
}
