//! Numbers as a program writes them.

use glam::{DVec3, Vec3};
pub use interpass_statistics::rounded;

use crate::{Leg, Weld};

pub fn to_micron(point: DVec3) -> DVec3 {
    point.map(|mm| rounded(mm, 1e3))
}

/// G-code's `F`, to which the speeds of all controllers are rounded.
pub fn per_minute(ws_mm_s: f64) -> f64 {
    rounded(60.0 * ws_mm_s, 100.0).max(0.01)
}

/// A height typed in place of a difference would drive the torch far off. No bead model is wrong by a quarter.
pub fn most_offset_mm(top_mm: f64) -> f64 {
    rounded(5.0 + top_mm.abs() / 4.0, 10.0)
}

/// A leg keeps its weave only where the controller is to make it.
pub fn as_written(leg: &Leg, keeps_weave: bool) -> Leg {
    let weld = Weld {
        power_w: rounded(leg.weld.power_w, 10.0),
        width_mm: rounded(leg.weld.width_mm, 1e3),
        height_mm: rounded(leg.weld.height_mm, 1e3),
        wfs_m_min: leg.weld.wfs_m_min.map(|wfs| rounded(wfs, 1e3)),
    };
    // Nearly every tilted leg has a speed of its own, and RAPID declares each. Whole mm/min keep that list short.
    let feed = per_minute(leg.ws_mm_s);
    let feed = if leg.torch_axis != Vec3::Z && feed > 100.0 { feed.round() } else { feed };
    Leg {
        to: to_micron(leg.to),
        ws_mm_s: feed / 60.0,
        weld,
        hold_s: 0.0,
        weave: leg.weave.filter(|_| keeps_weave),
        ..*leg
    }
}
