//! The sizes and settings that a weld can have. Others are taken for a wrong unit.

use std::ops::RangeInclusive;

/// A bead's width.
pub const WIDTH_MM: RangeInclusive<f64> = 0.5..=100.0;
/// A bead's height.
pub const HEIGHT_MM: RangeInclusive<f64> = 0.1..=50.0;
/// The wire feed.
pub const WFS_M_MIN: RangeInclusive<f64> = 0.2..=40.0;
/// The welding speed.
pub const WS_MM_S: RangeInclusive<f64> = 0.4..=100.0;
