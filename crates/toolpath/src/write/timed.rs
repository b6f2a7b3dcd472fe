//! Any path as plain G-code that keeps its timing.

use glam::Vec3;

use super::{Lines, put, weld_comment};
use crate::Toolpath;

/// Stands for a jump.
const INSTANT_S: f64 = 1e-5;
/// The G-code reader refuses numbers much larger than this.
const FASTEST_MM_MIN: f64 = 9e8;

/// It reads back as the same path. Its speeds are for a simulation, and not for a machine.
pub fn write_timed(path: &Toolpath) -> String {
    let (mut out, mut at, mut stated, mut burns) = (Lines::default(), None, None, false);
    let (tilts, mut axis, mut layer) = (path.moves().iter().any(|step| step.torch_axis != Vec3::Z), Vec3::Z, None);
    let layers = path.moves().last().map_or(0, |last| last.layer + 1);
    let mut feeds = path.welds().map(|(_, weld)| weld.wfs_m_min);
    let feed_varies = feeds.next().is_some_and(|first| feeds.any(|feed| feed != first));
    let mut blows = false;
    put!(out, "(Interpass path, for simulation only)\nG21 G90 G94");
    for step in path.moves() {
        let jump_mm = at.replace(step.to).map(|at| at.distance(step.from));
        if burns && (step.weld.is_none() || jump_mm != Some(0.0)) {
            put!(out, "M5");
            burns = false;
        }
        if std::mem::replace(&mut blows, step.has_jet) != step.has_jet {
            put!(out, "{}", if blows { "M7" } else { "M9" });
        }
        if jump_mm != Some(0.0) {
            let per_minute = (60.0 * jump_mm.unwrap_or(0.0).max(1e-3) / INSTANT_S).min(FASTEST_MM_MIN);
            put!(out, "G1 X{:.5} Y{:.5} Z{:.5} F{per_minute:.0}", step.from.x, step.from.y, step.from.z);
        }
        if std::mem::replace(&mut axis, step.torch_axis) != step.torch_axis {
            put!(out, "(interpass torch_axis={:.7},{:.7},{:.7})", axis.x, axis.y, axis.z);
        }
        if let Some(weld) = step.weld {
            if tilts && layer.replace(step.layer) != Some(step.layer) {
                put!(out, "(Layer {} of {layers})", step.layer + 1);
            }
            if stated.replace(weld) != Some(weld) {
                put!(out, "{}", weld_comment(weld, feed_varies));
            }
            if !std::mem::replace(&mut burns, true) {
                put!(out, "M3");
            }
        }
        if step.length_mm() < 1e-4 {
            put!(out, "G4 P{:.5}", step.duration_s);
        } else {
            put!(out, "G1 X{:.5} Y{:.5} Z{:.5} F{:.5}", step.to.x, step.to.y, step.to.z, 60.0 * step.speed_mm_s());
        }
    }
    put!(out, "M5\nM2");
    out.text
}
