//! Settings to start from, for the alloys that have no bundled trials. `data/README.md` says how sure each one is.

/// One published setting.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Start {
    /// The built-in alloy that it is offered for.
    pub alloy: &'static str,
    /// The wire that was welded, and the paper.
    pub source: &'static str,
    /// The wire's diameter.
    pub wire_mm: f64,
    /// The wire feed.
    pub wfs_m_min: f64,
    /// The arc's volts times its amperes.
    pub power_w: f64,
    /// Each speed that was welded, from the slowest, with the width that it gave.
    pub beads: &'static [[f64; 2]],
}

const STARTS: [Start; 4] = [
    Start {
        alloy: "316l",
        source: "walls of 308L by Le et al. 2022, doi:10.1007/s40194-022-01330-4",
        wire_mm: 1.2,
        wfs_m_min: 4.6,
        power_w: 20.0 * 120.0,
        beads: &[[3.33, 7.93], [5.0, 7.23], [6.67, 5.73]],
    },
    Start {
        alloy: "aa2319",
        source: "a bead of ER5356 by Zhao et al. 2021, doi:10.1007/s40194-021-01123-1",
        wire_mm: 1.2,
        wfs_m_min: 9.0,
        power_w: 16.0 * 135.0,
        beads: &[[20.0, 7.23]],
    },
    Start {
        alloy: "ti6al4v",
        source: "beads of Ti-6Al-4V by Ayed et al. 2020, doi:10.1007/978-3-030-24247-3_4",
        wire_mm: 1.2,
        wfs_m_min: 7.98,
        power_w: 20.0 * 150.0,
        beads: &[[5.0, 9.5], [7.0, 8.13], [9.0, 7.0], [11.0, 6.27], [13.0, 5.97]],
    },
    Start {
        alloy: "in718",
        source: "a bead of Inconel 625 by He et al. 2026, doi:10.1007/s40194-026-02601-0",
        wire_mm: 1.2,
        wfs_m_min: 3.7,
        power_w: 14.1 * 93.0,
        beads: &[[7.0, 5.9]],
    },
];

impl Start {
    /// The published setting of a built-in alloy, by its name.
    pub fn of(alloy: &str) -> Option<Self> {
        STARTS.into_iter().find(|start| start.alloy == alloy)
    }
}
