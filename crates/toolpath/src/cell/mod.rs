//! A welding cell, as its owner describes it. No value that could move a robot wrongly has a default.

mod arc;
mod gantry;
mod jet;
mod jobs;
mod machine;
mod stops;
mod torch;
mod validate;

use glam::{DQuat, EulerRot};
use interpass_kinematics::{Placement, Robot};
use serde::Deserialize;

pub use arc::{Arc, JOB_MARK, WFS_MARK, WireFeedUnit};
pub use gantry::Gantry;
pub use jet::Jet;
pub use jobs::{Measured, QualifiedJob, Use};
pub use machine::{Clamp, Cylinder, Head, Positioner, Workpiece};
pub use torch::{Torch, WireAxis};

/// The version of the cell format that this release reads. A file without one is version 1.
pub const FORMAT: u32 = 1;

/// A cell file. docs/cells.md explains each key.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeldingCell {
    /// At most [`FORMAT`].
    pub format: Option<u32>,
    /// The language to write in.
    pub controller: Controller,
    /// What the cell draws besides the welder.
    #[serde(default)]
    pub idle_w: f64,
    /// The `[frames]` table.
    #[serde(default)]
    pub frames: Frames,
    /// The `[torch]` table.
    pub torch: Torch,
    /// The `[arc]` table.
    pub arc: Arc,
    /// Without one, only the planned waits keep the interpass limit.
    pub pyrometer: Option<Pyrometer>,
    /// Where the twin finds its readings. The twin reads and checks it.
    pub twin: Option<serde::de::IgnoredAny>,
    /// It blows in every wait between beads.
    pub jet: Option<Jet>,
    /// Without one, the nozzle is never cleaned.
    pub cleaning: Option<Cleaning>,
    /// The `[program]` table.
    #[serde(default)]
    pub program: ProgramFiles,
    /// The qualified settings. With any, a build uses no others.
    #[serde(default, rename = "job")]
    pub jobs: Vec<QualifiedJob>,
    /// Without one, no joints are planned or checked.
    pub robot: Option<Robot>,
    /// It keeps the pool level.
    pub positioner: Option<Positioner>,
    /// It leans a gantry's torch.
    pub head: Option<Head>,
    /// The part's frame on the faceplate or, with no positioner, in the world.
    pub mounting: Option<Placement>,
    /// Travel clears them, and so must the torch.
    #[serde(default, rename = "clamp")]
    pub clamps: Vec<Clamp>,
    /// Travel clears it too. Without one, only the beads are known.
    #[serde(skip)]
    pub workpiece: Option<Workpiece>,
}

/// What runs the program.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Controller {
    /// G-code.
    LinuxCnc,
    /// ABB's language.
    Rapid,
    /// KUKA's language.
    Krl,
}

/// RAPID names its tools and signals. KRL and LinuxCNC number them.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(untagged, expecting = "expected a name in quotes, or a number")]
pub enum Id {
    /// Of a signal or a frame.
    Number(u32),
    /// Of data that the controller already has.
    Name(String),
}

/// The frames and positions that are taught at the cell.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Frames {
    /// Its origin is the wire's tip.
    pub tool: Option<Id>,
    /// The part's frame, which KRL calls a base.
    pub work_object: Option<Id>,
    /// RAPID: a taught target, from which any external axes are taken.
    /// KRL: a taught position, to which the arm goes before its first bead.
    pub home: Option<Id>,
    /// Where the torch stands while the part is measured, before it is cleaned, and at the end.
    pub park_mm: Option<[f64; 3]>,
    /// LinuxCNC: the analogue input on which the operator sets a Z offset.
    pub offset_input: Option<u32>,
}

/// A thermometer that each bead waits for.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pyrometer {
    /// The input that is on while the part is cool enough.
    pub input: Id,
    /// The program has no planned waits, as a twin that drives the input times each bead.
    #[serde(default)]
    pub replaces_waits: bool,
}

/// The cell's own routine for cleaning the nozzle and cutting the wire.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cleaning {
    /// A line in the controller's own language.
    pub call: String,
    /// The arc time after which it is due.
    pub every_s: Option<f64>,
}

/// How programs are shaped into files.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProgramFiles {
    /// The largest file that the controller loads.
    pub max_kb: Option<f64>,
    /// Whether circular moves may stand for runs of straight ones.
    pub circles: Option<bool>,
    /// RAPID: where on the controller the parts of a split program lie.
    pub folder: Option<String>,
}

impl std::fmt::Display for Id {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

/// A gantry with the arc on its spindle output, which is what a program is written for without a cell file.
impl Default for WeldingCell {
    fn default() -> Self {
        let torch = Torch {
            angles_deg: None,
            wire_axis: WireAxis::Z,
            max_lean_deg: None,
            clearance_mm: 10.0,
            fixture_top_mm: None,
            travel_mm_s: crate::RAPID_MM_S,
            nozzle_mm: None,
            nozzle_gap_mm: None,
            nozzle_length_mm: None,
            body_mm: None,
            body_length_mm: None,
            stick_out_mm: None,
        };
        // LinuxCNC does not start a spindle whose speed is 0.
        let arc = Arc { on: Some("M3 S1".to_owned()), off: Some("M5".to_owned()), ..Arc::default() };
        Self {
            format: None,
            controller: Controller::LinuxCnc,
            idle_w: 0.0,
            frames: Frames::default(),
            torch,
            arc,
            pyrometer: None,
            twin: None,
            jet: None,
            cleaning: None,
            program: ProgramFiles { circles: Some(false), ..ProgramFiles::default() },
            jobs: Vec::new(),
            robot: None,
            positioner: None,
            head: None,
            mounting: None,
            clamps: Vec::new(),
            workpiece: None,
        }
    }
}

impl WeldingCell {
    pub(crate) fn orientation(&self) -> Option<DQuat> {
        self.torch
            .angles_deg
            .map(|angles| angles.map(f64::to_radians))
            .map(|[z, y, x]| DQuat::from_euler(EulerRot::ZYX, z, y, x))
    }

    /// The top of the highest clamp, or of a substrate, which may stand above the beads.
    pub(crate) fn fixture_top_mm(&self) -> Option<f64> {
        let substrate = self.workpiece.filter(|work| !work.is_plate).map(|work| work.bounds[1].z);
        let clamps = self.clamps.iter().map(|clamp| clamp.max_mm[2]);
        clamps.chain(self.torch.fixture_top_mm).chain(substrate).reduce(f64::max)
    }

    /// Whether RAPID's Arc instructions strike and end the arc.
    pub fn uses_arc_option(&self) -> bool {
        self.arc.seam.is_some() || self.arc.weld.is_some()
    }

    pub(crate) fn established_timeout_s(&self) -> f64 {
        self.arc.established_timeout_s.unwrap_or(2.0)
    }

    pub(crate) fn strike_attempts(&self) -> u32 {
        1 + self.arc.retries.unwrap_or(2)
    }

    /// Users report 4 to 8 MB for all programs on a KR C4, and trouble past 25,000 moves in a RAPID module.
    /// LinuxCNC reads its program from disk as it goes.
    pub(crate) fn max_file_bytes(&self) -> usize {
        let usual_kb = if self.controller == Controller::LinuxCnc { f64::INFINITY } else { 1000.0 };
        (1e3 * self.program.max_kb.unwrap_or(usual_kb)) as usize
    }

    /// A gantry that makes the same moves in the same time, and needs nothing but `G0`, `G1`, `M3` and `M5`, and
    /// `M7` and `M9` for a jet.
    pub(crate) fn plain(&self) -> Self {
        let Arc { preflow_s, postflow_s, crater_s, crater_percent, start_s, start_percent, .. } = self.arc;
        let plain = Self::default();
        Self {
            frames: Frames { park_mm: self.frames.park_mm, ..plain.frames },
            torch: self.torch.clone(),
            clamps: self.clamps.clone(),
            workpiece: self.workpiece,
            arc: Arc { preflow_s, postflow_s, crater_s, crater_percent, start_s, start_percent, ..plain.arc },
            jet: self.jet.as_ref().map(|_| Jet::default()),
            cleaning: self.cleaning.as_ref().map(|own| Cleaning { call: String::new(), every_s: own.every_s }),
            ..plain
        }
    }

    /// Whether a program can set the wire feed.
    pub fn sets_wire_feed(&self) -> bool {
        self.uses_arc_option() || self.arc.wire_feed.is_some()
    }
}
