//! What moves the torch and the part, and what the torch could run into.

use glam::DVec3;
use interpass_fault::{BadValue, require, within};
use interpass_kinematics::{Gimbal, Maker, Placement, Pose, RotaryAxis};
use serde::Deserialize;

use super::{Controller, Id, WeldingCell};

/// How far back a nozzle of no stated length is taken to reach.
const NOZZLE_LENGTH_MM: f64 = 150.0;

/// A faceplate that tilts and turns.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Positioner {
    /// RAPID: the mechanical unit's name. KRL: its number in `MACHINE_DEF`.
    pub unit: Option<Id>,
    /// The tilting and the turning axis: a robot's external axes by number, or G-code's letters.
    pub axes: [Id; 2],
    /// In the world. Its origin is where the two axes cross.
    pub base: Placement,
    /// The first axis.
    pub tilt: RotaryAxis,
    /// The one that it carries.
    pub turn: RotaryAxis,
    /// From the tilting axis up to the faceplate.
    pub faceplate_height_mm: f64,
    /// The faceplate's diameter.
    pub faceplate_mm: f64,
}

/// A gantry's head that turns and tilts the torch.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Head {
    /// The letters of the tilting and the turning axis.
    pub axes: [Id; 2],
    /// The axis that carries the torch.
    pub tilt: RotaryAxis,
    /// The one that carries that.
    pub turn: RotaryAxis,
    /// From the wire's tip back to where the two axes cross.
    pub pivot_mm: f64,
}

/// A box in the part's frame that the torch must keep out of.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clamp {
    /// The lowest corner.
    pub min_mm: [f64; 3],
    /// The highest corner.
    pub max_mm: [f64; 3],
}

/// What the beads are laid on. It comes from the job, and not from the cell file.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Workpiece {
    /// The box around it, in the part's frame.
    pub bounds: [DVec3; 2],
    /// A substrate may stand higher than the beads on it, as a plate does not.
    pub is_plate: bool,
}

/// A piece of the torch, along its axis.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Cylinder {
    /// From the wire's tip back to its near end.
    pub from_mm: f64,
    /// And to its far end.
    pub to_mm: f64,
    /// Half of its diameter.
    pub radius_mm: f64,
}

impl Positioner {
    /// The faceplate's frame in its base's.
    pub(crate) fn faceplate(&self, gimbal: &Gimbal, angles_deg: [f64; 2]) -> Pose {
        let turn = gimbal.attitude(angles_deg);
        Pose { at_mm: turn * (DVec3::Z * self.faceplate_height_mm), turn }
    }
}

impl WeldingCell {
    /// How far from the part's Z the torch's axis can be brought, by leaning the torch or by tilting the part.
    pub fn most_tilt_deg(&self) -> f64 {
        let Some(gimbal) = self.gimbal() else { return self.torch.max_lean_deg.unwrap_or(0.0) };
        // A part that is held by its edge can be turned right over.
        let may_lie_on_edge = self.positioner.is_some()
            && self.mounting.is_none_or(|mounting| (Pose::from(mounting).turn * DVec3::Z).z < 0.99);
        if may_lie_on_edge && gimbal.range_deg() >= 90.0 { 180.0 } else { gimbal.range_deg() }
    }

    /// The nozzle and then the body, as far as the cell states them.
    pub fn torch_shape(&self) -> Vec<Cylinder> {
        let torch = &self.torch;
        let Some((nozzle_mm, from_mm)) = torch.nozzle_mm.zip(torch.nozzle_gap_mm) else { return Vec::new() };
        let to_mm = from_mm + torch.nozzle_length_mm.unwrap_or(NOZZLE_LENGTH_MM);
        let body = torch.body_mm.zip(torch.body_length_mm);
        let body =
            body.map(|(mm, length_mm)| Cylinder { from_mm: to_mm, to_mm: to_mm + length_mm, radius_mm: mm / 2.0 });
        std::iter::once(Cylinder { from_mm, to_mm, radius_mm: nozzle_mm / 2.0 }).chain(body).collect()
    }

    /// The positioner's axes or else the head's, which turn the torch as their reverse would turn the part.
    pub(crate) fn gimbal(&self) -> Option<Gimbal> {
        let is_exact = self.robot.is_none();
        let table =
            self.positioner.as_ref().map(|own| (own.tilt, own.turn, Pose::from(own.base).turn.inverse() * DVec3::Z));
        let head = self.head.as_ref().map(|own| (own.tilt.reversed(), own.turn.reversed(), DVec3::Z));
        table.or(head).map(|(tilt, turn, up)| Gimbal { tilt, turn, up, is_exact })
    }

    /// What the controller calls the gimbal's axes.
    pub(crate) fn rotary_axes(&self) -> Option<&[Id; 2]> {
        self.positioner.as_ref().map(|own| &own.axes).or(self.head.as_ref().map(|own| &own.axes))
    }

    /// Refuses an arm, a positioner, a head or a clamp whose values are missing, out of range or at odds.
    pub fn validate_machine(&self) -> Result<(), BadValue> {
        let is_gantry = self.controller == Controller::LinuxCnc;
        if let Some(robot) = &self.robot {
            let wanted = match robot.arm()?.maker() {
                Maker::Abb => Some(Controller::Rapid),
                Maker::Kuka => Some(Controller::Krl),
                Maker::Yaskawa | Maker::Fanuc => None,
            };
            require(!is_gantry, "robot", "needs a robot's `controller`")?;
            require(wanted.is_none_or(|own| own == self.controller), "robot", "is not of the controller's maker")?;
        }
        require(
            self.head.is_none() || is_gantry && self.positioner.is_none(),
            "head",
            "is for LinuxCNC with no [positioner]",
        )?;
        self.positioner.iter().try_for_each(|positioner| self.validate_positioner(positioner))?;
        if let Some(head) = &self.head {
            self.validate_axes(&head.axes, [head.tilt, head.turn], ["head.axes", "head.tilt", "head.turn"])?;
            within("head.pivot_mm", head.pivot_mm, 0.0..=5000.0)?;
        }
        self.mounting.iter().try_for_each(|mounting| mounting.validate("mounting"))?;
        match (self.mounting, self.positioner.is_some(), self.robot.is_some()) {
            (None, true, false) => require(false, "mounting", "is missing; it is the part's frame on the faceplate"),
            (None, false, true) => require(false, "mounting", "is missing; it is the part's frame in the world"),
            (Some(_), false, false) => require(false, "mounting", "needs a [robot] or a [positioner]"),
            (Some(mounting), false, true) => {
                let is_upright = (Pose::from(mounting).turn * DVec3::Z).z > 0.98;
                require(is_upright, "mounting", "must leave the part's Z within 10° of the vertical")
            }
            _ => Ok(()),
        }?;
        let lean_deg = self.torch.max_lean_deg;
        within("torch.max_lean_deg", lean_deg, 0.0..=90.0)?;
        let can_lean = !is_gantry && self.positioner.is_none();
        require(can_lean || lean_deg.is_none(), "torch.max_lean_deg", "is for a robot with no [positioner]")?;
        let is_box = |own: &Clamp| {
            (0..3).all(|i| -1e5 <= own.min_mm[i] && own.min_mm[i] < own.max_mm[i] && own.max_mm[i] <= 1e5)
        };
        require(self.clamps.iter().all(is_box), "clamp", "needs a `min_mm` that is under its `max_mm` in X, Y and Z")?;
        self.validate_torch_shape()
    }

    fn validate_torch_shape(&self) -> Result<(), BadValue> {
        let torch = &self.torch;
        let sizes = [
            ("torch.nozzle_length_mm", torch.nozzle_length_mm),
            ("torch.body_mm", torch.body_mm),
            ("torch.body_length_mm", torch.body_length_mm),
        ];
        let is_stated = sizes.iter().any(|(_, mm)| mm.is_some());
        require(
            !is_stated || torch.nozzle_mm.is_some(),
            "torch.nozzle_mm",
            "is missing; the torch's shape starts with it",
        )?;
        for (key, mm) in sizes {
            within(key, mm, 1.0..=2000.0)?;
            let is_needed = torch.body_mm.or(torch.body_length_mm).is_some();
            require(mm.is_some() || !is_needed, key, "is missing; the torch's body needs it")?;
        }
        Ok(())
    }

    fn validate_positioner(&self, own: &Positioner) -> Result<(), BadValue> {
        let (is_sound, wanted) = match (self.controller, &own.unit) {
            (Controller::LinuxCnc, unit) => (unit.is_none(), "must be left out for this controller"),
            (Controller::Rapid, unit) => (
                unit.as_ref().is_some_and(|unit| unit.is_name(32)),
                "must be the mechanical unit's name, such as \"STN1\"",
            ),
            (Controller::Krl, unit) => {
                (matches!(unit, Some(Id::Number(2..))), "must be its number in MACHINE_DEF, from 2")
            }
        };
        require(is_sound, "positioner.unit", wanted)?;
        let is_held = self.robot.is_some() || self.controller == Controller::LinuxCnc;
        require(is_held, "positioner", "needs a [robot], whose joints are planned with its own")?;
        self.validate_axes(&own.axes, [own.tilt, own.turn], ["positioner.axes", "positioner.tilt", "positioner.turn"])?;
        own.base.validate("positioner.base")?;
        within("positioner.faceplate_height_mm", own.faceplate_height_mm, -5000.0..=5000.0)?;
        within("positioner.faceplate_mm", own.faceplate_mm, 1.0..=1e4)
    }

    fn validate_axes(&self, ids: &[Id; 2], axes: [RotaryAxis; 2], keys: [&'static str; 3]) -> Result<(), BadValue> {
        let is_gantry = self.controller == Controller::LinuxCnc;
        let is_sound = |id: &Id| match id {
            Id::Name(letter) => is_gantry && ["A", "B", "C"].contains(&letter.as_str()),
            Id::Number(number) => !is_gantry && (1..=6).contains(number),
        };
        let wanted =
            if is_gantry { "of \"A\", \"B\" and \"C\"" } else { "external axes, by their numbers from 1 to 6" };
        require(ids.iter().all(is_sound) && ids[0] != ids[1], keys[0], &format!("must be two {wanted}"))?;
        let [tilt_z, turn_z] = axes.map(|axis| axis.about.direction().z);
        require(tilt_z == 0.0, keys[1], "must be about \"x\", \"y\", \"-x\" or \"-y\"")?;
        require(turn_z != 0.0, keys[2], "must be about \"z\" or \"-z\"")?;
        for (key, RotaryAxis { limits_deg: [low, high], speed_deg_s, .. }) in keys[1..].iter().zip(axes) {
            require(low < high, key, "needs `limits_deg` that rise, such as [-135, 135]")?;
            require((0.1..=1e4).contains(&speed_deg_s), key, "needs a `speed_deg_s` from 0.1 to 10000")?;
        }
        Ok(())
    }
}
