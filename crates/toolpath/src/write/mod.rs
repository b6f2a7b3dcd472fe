//! A program in a controller's language. All of them, and the solver's `path`, spell out the one `sequence`.

mod arc_data;
mod circles;
mod files;
mod krl;
mod krl_poses;
mod krl_routines;
mod lines;
mod linuxcnc;
mod linuxcnc_rotary;
mod linuxcnc_routines;
mod listing;
mod path;
mod pilot;
mod plan;
mod ramps;
mod rapid;
mod rapid_poses;
mod run;
mod sequence;
mod split;
mod table;
mod timed;
mod weave;

use interpass_fault::BadValue;

use crate::{Bead, Program, Weld, WeldingCell};
use lines::{Lines, put};
use listing::Listing;

pub use path::path_of;
pub use plan::Plan;
pub use run::Run;
pub use sequence::MidBead;
pub use table::write_table;
pub use timed::write_timed;

/// Between two tries at a strike, for the wire to stop and the welder to reset.
const RETRY_PAUSE_S: f64 = 1.0;

/// One file of a program.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct File {
    /// With its extension.
    pub name: String,
    /// Its lines.
    pub text: String,
}

/// One file or, past the cell's size for one, several. The cell must have passed [`WeldingCell::validate`].
pub fn write(program: &Program, cell: &WeldingCell, run: Run) -> Result<Vec<File>, BadValue> {
    Plan::checked(program, cell).map_err(|fault| plan::worded(&fault, program).0)?.write(program, cell, run)
}

/// The layers of a program's path. Only a last bead that climbs can add to the last [`Layer`](crate::Layer)'s number.
pub fn layer_count(program: &Program) -> usize {
    let is_level = |bead: &Bead| bead.legs.iter().all(|leg| leg.to.z == bead.start.z && leg.torch_axis.z.abs() == 1.0);
    match program.layers.last() {
        Some(last) if last.beads.iter().all(is_level) => last.number,
        _ => path_of(program, &WeldingCell::default()).layers().len(),
    }
}

/// G-code with `M3` and `M5` and nothing of the cell's but its moves and their timing. Comments give a tilted
/// torch's axis, so such G-code is only for `simulate`.
pub fn write_plain(program: &Program, cell: &WeldingCell, run: Run) -> String {
    Plan::unchecked(program, cell).write_plain(program, cell, run)
}

/// The comment that gives the moves after it their setting and bead. One wire feed for all stays in the job file.
fn weld_comment(weld: Weld, states_wire_feed: bool) -> String {
    let feed = weld.wfs_m_min.filter(|_| states_wire_feed).map_or(String::new(), |wfs| format!(" wfs_m_min={wfs:.3}"));
    format!(
        "(interpass power_w={:.1} bead_width_mm={:.3} bead_height_mm={:.3}{feed})",
        weld.power_w, weld.width_mm, weld.height_mm
    )
}
