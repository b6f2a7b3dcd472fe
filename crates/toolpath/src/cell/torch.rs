//! A cell file's `[torch]`.

use glam::DVec3;
use serde::Deserialize;

/// How the torch is held and moved.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Torch {
    /// The tool's turn about Z, then the new Y, then the new X of the work object or, with a positioner, of the world.
    pub angles_deg: Option<[f64; 3]>,
    /// The tool's axis that runs along the wire.
    #[serde(default)]
    pub wire_axis: WireAxis,
    /// How far the torch may lean from the vertical. By default it stays upright.
    pub max_lean_deg: Option<f64>,
    /// How far above the highest metal the torch travels.
    pub clearance_mm: f64,
    /// The height of the highest clamp, which travel clears too.
    pub fixture_top_mm: Option<f64>,
    /// With the arc off.
    pub travel_mm_s: f64,
    /// The nozzle's outer diameter.
    pub nozzle_mm: Option<f64>,
    /// From the wire's tip back to the nozzle.
    pub nozzle_gap_mm: Option<f64>,
    /// From the nozzle's mouth back to the body.
    pub nozzle_length_mm: Option<f64>,
    /// The diameter of all that is behind the nozzle.
    pub body_mm: Option<f64>,
    /// How far back from the nozzle that reaches.
    pub body_length_mm: Option<f64>,
    /// The shortest and the longest stick-out that welds well.
    pub stick_out_mm: Option<[f64; 2]>,
}

/// An axis of the tool's frame.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WireAxis {
    /// As is common on KUKA tools.
    X,
    /// As is common on ABB tools.
    #[default]
    Z,
}

impl WireAxis {
    /// From the torch to the wire's tip, in the tool's frame.
    pub(crate) fn direction(self) -> DVec3 {
        if self == Self::X { DVec3::X } else { DVec3::Z }
    }
}
