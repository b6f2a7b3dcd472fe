//! A welding cell, as its owner describes it. No value that could move a robot wrongly has a default.

use glam::{DQuat, DVec3, EulerRot};
use serde::Deserialize;

/// The version of the cell format that this release reads. A file without one is version 1.
pub const FORMAT: u32 = 1;
/// Stands for the wire feed in [`Arc::wire_feed`].
pub const WFS_MARK: &str = "{wfs}";

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cell {
    pub format: Option<u32>,
    pub controller: Controller,
    /// What the cell draws besides the welder.
    #[serde(default)]
    pub idle_w: f64,
    #[serde(default)]
    pub frames: Frames,
    pub torch: Torch,
    pub arc: Arc,
    pub pyrometer: Option<Pyrometer>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Controller {
    LinuxCnc,
    Rapid,
    Krl,
}

/// RAPID names its tools and signals. KRL and LinuxCNC number them.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(untagged, expecting = "expected a name in quotes, or a number")]
pub enum Id {
    Number(u32),
    Name(String),
}

#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Frames {
    pub tool: Option<Id>,
    pub work_object: Option<Id>,
    /// RAPID: a taught target, from which the arm's configuration and any external axes are taken.
    /// KRL: a taught position, to which the first move goes.
    pub home: Option<Id>,
    /// LinuxCNC: the analogue input on which the operator sets a Z offset.
    pub offset_input: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Torch {
    /// The tool's turn about Z, then the new Y, then the new X of the work object.
    pub angles_deg: Option<[f64; 3]>,
    /// The tool's axis that runs along the wire.
    #[serde(default)]
    pub wire_axis: WireAxis,
    /// How far above the highest metal the torch travels.
    pub clearance_mm: f64,
    /// The height of the highest clamp, which travel clears too.
    pub fixture_top_mm: Option<f64>,
    pub travel_mm_s: f64,
    pub nozzle_mm: Option<f64>,
    /// From the wire's tip back to the nozzle.
    pub nozzle_gap_mm: Option<f64>,
    /// The shortest and the longest stick-out that welds well.
    pub stick_out_mm: Option<[f64; 2]>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WireAxis {
    X,
    #[default]
    Z,
}

/// Commands are lines in the controller's own language.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arc {
    pub on: Option<String>,
    pub off: Option<String>,
    pub gas_on: Option<String>,
    pub gas_off: Option<String>,
    pub wire_feed: Option<String>,
    pub wire_feed_unit: Option<WireFeedUnit>,
    /// RAPID with the Arc option: the cell's own seamdata and welddata, in place of commands.
    pub seam: Option<Id>,
    pub weld: Option<Id>,
    #[serde(default)]
    pub preflow_s: f64,
    #[serde(default)]
    pub postflow_s: f64,
    #[serde(default)]
    pub crater_s: f64,
    /// The input that is on once the arc burns.
    pub established: Option<Id>,
    pub established_timeout_s: Option<f64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WireFeedUnit {
    MMin,
    MmS,
    Ipm,
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pyrometer {
    /// The input that is on while the part is cool enough.
    pub input: Id,
}

/// A value of a cell file that is missing or wrong, by its dotted key.
#[derive(Debug, thiserror::Error, PartialEq)]
#[error("`{key}` {problem}")]
pub struct Fault {
    pub key: &'static str,
    pub problem: String,
}

fn require(holds: bool, key: &'static str, problem: &str) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault { key, problem: problem.to_owned() }) }
}

fn within(key: &'static str, value: Option<f64>, low: f64, high: f64) -> Result<(), Fault> {
    require(value.is_none_or(|value| (low..=high).contains(&value)), key, &format!("must be from {low} to {high}"))
}

impl std::fmt::Display for Id {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

impl Id {
    fn is_name(&self, longest: usize) -> bool {
        matches!(self, Self::Name(name) if name.len() <= longest && name.starts_with(|c: char| c.is_ascii_alphabetic()) && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_'))
    }
}

impl WireFeedUnit {
    pub(crate) fn per_m_min(self) -> f64 {
        match self {
            Self::MMin => 1.0,
            Self::MmS => 1000.0 / 60.0,
            Self::Ipm => 1000.0 / 25.4,
        }
    }
}

/// A gantry with the arc on its spindle output, which is what a program is written for without a cell file.
impl Default for Cell {
    fn default() -> Self {
        let torch = Torch {
            angles_deg: None,
            wire_axis: WireAxis::Z,
            clearance_mm: 10.0,
            fixture_top_mm: None,
            travel_mm_s: crate::RAPID_MM_S,
            nozzle_mm: None,
            nozzle_gap_mm: None,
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
        }
    }
}

impl Cell {
    pub(crate) fn orientation(&self) -> Option<DQuat> {
        self.torch
            .angles_deg
            .map(|angles| angles.map(f64::to_radians))
            .map(|[z, y, x]| DQuat::from_euler(EulerRot::ZYX, z, y, x))
    }

    /// Whether RAPID's Arc instructions strike and end the arc.
    pub fn uses_arc_option(&self) -> bool {
        self.arc.seam.is_some() || self.arc.weld.is_some()
    }

    pub(crate) fn established_timeout_s(&self) -> f64 {
        self.arc.established_timeout_s.unwrap_or(2.0)
    }

    /// Whether a program can set the wire feed.
    pub fn sets_wire_feed(&self) -> bool {
        self.uses_arc_option() || self.arc.wire_feed.is_some()
    }

    /// `bead_height_mm` is that of the tallest bead, which the nozzle must pass over.
    pub fn validate(&self, bead_height_mm: f64) -> Result<(), Fault> {
        require(
            self.format.is_none_or(|format| format <= FORMAT),
            "format",
            "is that of a newer Interpass; please upgrade",
        )?;
        within("idle_w", Some(self.idle_w), 0.0, 1e6)?;
        self.validate_ids()?;
        self.validate_torch(bead_height_mm)?;
        self.validate_arc()
    }

    fn validate_ids(&self) -> Result<(), Fault> {
        let (frames, is_robot) = (&self.frames, self.controller != Controller::LinuxCnc);
        let (pyrometer, none) =
            (self.pyrometer.as_ref().map(|pyrometer| &pyrometer.input), "is missing; only you know it");
        let ids = [
            ("frames.tool", frames.tool.as_ref()),
            ("frames.work_object", frames.work_object.as_ref()),
            ("frames.home", frames.home.as_ref()),
        ];
        ids.iter().try_for_each(|(key, id)| require(id.is_some() || !is_robot, key, none))?;
        let signals = [
            ("arc.established", self.arc.established.as_ref()),
            ("pyrometer.input", pyrometer),
            ("arc.seam", self.arc.seam.as_ref()),
            ("arc.weld", self.arc.weld.as_ref()),
        ];
        for (key, id) in ids.into_iter().chain(signals).filter_map(|(key, id)| Some((key, id?))) {
            let (is_sound, wanted) = match (self.controller, key) {
                (Controller::Rapid, _) => {
                    (id.is_name(32), "a RAPID name in quotes, of at most 32 letters, digits and underscores")
                }
                (_, "arc.seam" | "arc.weld") | (Controller::LinuxCnc, "frames.home") => {
                    (false, "left out for this controller")
                }
                (Controller::Krl, "frames.home") => {
                    (id.is_name(24), "the name of a taught position, such as \"XHOME\"")
                }
                (Controller::LinuxCnc, "frames.work_object") => (
                    ["G54", "G55", "G56", "G57", "G58", "G59"].contains(&id.to_string().as_str()),
                    "one of \"G54\" to \"G59\"",
                ),
                (controller, _) => (
                    matches!(id, Id::Number(number) if *number > 0 || controller == Controller::LinuxCnc),
                    "its number on the controller",
                ),
            };
            require(is_sound, key, &format!("must be {wanted}"))?;
        }
        require(
            frames.offset_input.is_none() || !is_robot,
            "frames.offset_input",
            "is for LinuxCNC; a robot asks for the offset on its pendant",
        )
    }

    fn validate_torch(&self, bead_height_mm: f64) -> Result<(), Fault> {
        let torch = &self.torch;
        within("torch.clearance_mm", Some(torch.clearance_mm), 1.0, 1000.0)?;
        within("torch.travel_mm_s", Some(torch.travel_mm_s), 1.0, 2000.0)?;
        within("torch.fixture_top_mm", torch.fixture_top_mm, -1e4, 1e4)?;
        within("torch.nozzle_mm", torch.nozzle_mm, 1.0, 200.0)?;
        within("torch.nozzle_gap_mm", torch.nozzle_gap_mm, 0.0, 200.0)?;
        require(
            torch.stick_out_mm.is_none_or(|[low, high]| 0.0 < low && low < high && high < 100.0),
            "torch.stick_out_mm",
            "must rise, such as [12, 18]",
        )?;
        match (self.controller, torch.angles_deg) {
            (Controller::LinuxCnc, angles) => {
                require(angles.is_none(), "torch.angles_deg", "cannot be set on a three-axis gantry")
            }
            (_, angles) => require(
                angles.is_some(),
                "torch.angles_deg",
                "is missing; [0, 0, 180] points the tool's Z straight down",
            ),
        }?;
        let axis = if torch.wire_axis == WireAxis::X { DVec3::X } else { DVec3::Z };
        let tilt = self.orientation().map_or(0.0, |turn| (turn * axis).angle_between(DVec3::NEG_Z));
        let problem = format!(
            "tilts the wire {:.0}° from straight down; the limit is 45°. Check it, and `wire_axis`",
            tilt.to_degrees()
        );
        require(tilt.to_degrees() <= 45.001, "torch.angles_deg", &problem)?;
        require(
            torch.nozzle_mm.is_some() == torch.nozzle_gap_mm.is_some(),
            "torch.nozzle_gap_mm",
            "and `nozzle_mm` go together",
        )?;
        let rim_mm = torch
            .nozzle_mm
            .zip(torch.nozzle_gap_mm)
            .map_or(f64::MAX, |(nozzle, gap)| gap * tilt.cos() - nozzle / 2.0 * tilt.sin());
        let problem = format!(
            "leaves the nozzle's rim {rim_mm:.1} mm above the wire's tip, so it would touch beads of {bead_height_mm:.1} mm"
        );
        require(rim_mm > bead_height_mm, "torch.nozzle_gap_mm", &problem)
    }

    fn validate_arc(&self) -> Result<(), Fault> {
        let arc = &self.arc;
        for (key, seconds) in
            [("arc.preflow_s", arc.preflow_s), ("arc.postflow_s", arc.postflow_s), ("arc.crater_s", arc.crater_s)]
        {
            within(key, Some(seconds), 0.0, 60.0)?;
        }
        within("arc.established_timeout_s", arc.established_timeout_s, 0.05, 30.0)?;
        require(
            arc.wire_feed_unit.is_some() || !self.sets_wire_feed(),
            "arc.wire_feed_unit",
            "is missing; it is \"m_min\", \"mm_s\" or \"ipm\", as the controller is set up",
        )?;
        let commands = [
            ("arc.on", &arc.on),
            ("arc.off", &arc.off),
            ("arc.gas_on", &arc.gas_on),
            ("arc.gas_off", &arc.gas_off),
            ("arc.wire_feed", &arc.wire_feed),
        ];
        if self.uses_arc_option() {
            require(arc.seam.is_some() && arc.weld.is_some(), "arc.weld", "and `seam` go together")?;
            require(
                arc.established.is_none(),
                "arc.established",
                "is watched by the Arc instructions themselves; leave it out",
            )?;
            return commands
                .iter()
                .try_for_each(|(key, command)| require(command.is_none(), key, "has no use beside `seam` and `weld`"));
        }
        for (key, command) in commands {
            let is_line = |line: &str| {
                !line.trim().is_empty() && line.len() < 200 && line.bytes().all(|byte| (b' '..=b'~').contains(&byte))
            };
            require(
                command
                    .as_ref()
                    .is_none_or(|command| !command.trim().is_empty() && command.trim().lines().all(is_line)),
                key,
                "must be lines of plain ASCII",
            )?;
            let is_ended = |command: &String| command.trim().lines().all(|line| line.trim_end().ends_with(';'));
            require(
                self.controller != Controller::Rapid || command.as_ref().is_none_or(is_ended),
                key,
                "must end with a semicolon",
            )?;
        }
        require(arc.on.is_some(), "arc.on", "is missing; it is the command that strikes the arc")?;
        require(arc.off.is_some() && arc.off != arc.on, "arc.off", "must be the command that puts the arc out")?;
        let off = arc.off.iter().map(|off| off.to_uppercase().replace(' ', "")).collect::<String>();
        require(
            self.controller != Controller::LinuxCnc || !off.contains("M63"),
            "arc.off",
            "must not be M63, which waits for the next move; use M65",
        )?;
        require(arc.gas_on.is_some() == arc.gas_off.is_some(), "arc.gas_off", "and `gas_on` go together")?;
        require(
            arc.wire_feed.as_ref().is_none_or(|command| command.contains(WFS_MARK)),
            "arc.wire_feed",
            "needs {wfs} where the value goes",
        )
    }
}
