//! The sizes and settings that a user may ask for. Others are taken for a wrong unit.

use std::ops::RangeInclusive;

use interpass_fault::{BadValue, within};
use interpass_process::{Feed, Size};
pub use interpass_toolpath::ranges::{HEIGHT_MM, WFS_M_MIN, WIDTH_MM, WS_MM_S};

/// The wire's diameter.
pub const WIRE_MM: RangeInclusive<f64> = 0.3..=8.0;
/// What a cell draws besides the welder.
pub const IDLE_POWER_W: RangeInclusive<f64> = 0.0..=1e6;

pub(crate) fn check_feed(feed: Feed) -> Result<(), BadValue> {
    within("wfs_m_min=", feed.wfs_m_min, WFS_M_MIN).and(within("ws_mm_s=", feed.ws_mm_s, WS_MM_S))
}

pub(crate) fn check_size(size: Size) -> Result<(), BadValue> {
    within("width_mm=", size.width_mm, WIDTH_MM).and(within("height_mm=", size.height_mm, HEIGHT_MM))
}
