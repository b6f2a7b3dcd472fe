//! Reads G-code in four dialects.

mod arc;
mod comments;
mod dialect;
mod extruder;
mod firmware;
mod interpreter;
mod other_axes;
mod rotary;
mod words;

pub(crate) use dialect::{Switch, Switching, starts_only_the_spindle, switchings};

use crate::{Error, FeedUnit, ReadOptions, Reading, ranges};

pub fn read(text: &str, options: &ReadOptions) -> Result<Reading, Error> {
    let switch = dialect::arc_switch(text, options)?;
    let reading = interpreter::run(text, options, switch)?;
    match reading.path.typical_weld_speed_mm_s() {
        Some(speed) if !ranges::WS_MM_S.contains(&speed) => {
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
