//! The torch's poses and the machine's joints, for a build that tilts the torch or a cell whose kinematics are known.
//!
//! `mounting` puts the part on the faceplate, and the `rig` then knows where it is at any angles. The positioner is
//! planned bead by bead, and the arm's `joints` follow. Moves between beads are made by `travel`, clear of a `hull`.
//! `growth` says how much is built under each bead, which the operator's offset depends on.

mod growth;
mod hull;
mod joints;
mod mounting;
mod rig;
mod travel;

use std::fmt::Display;

use glam::{DVec3, Vec3};
use interpass_fault::Kind;
use interpass_kinematics::{Arm, Joint, Violation};

use crate::rounding::{as_written, rounded, to_micron};
use crate::{Bead, Program, WeldingCell};
use hull::Hull;

pub(crate) use growth::Growth;
pub(crate) use hull::Stage;
pub(crate) use rig::Rig;
pub(crate) use travel::TURN_DEG_S;

/// A point that a program names, in the part's frame. Its numbers are rounded as they will be written.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Target {
    pub at: DVec3,
    /// From the wire's tip to the torch.
    pub axis: DVec3,
    /// The tilt and the turn of a positioner or a head.
    pub angles_deg: [f64; 2],
    /// The arm's, where one is known.
    pub joints_deg: [f64; 6],
    /// That the move to it takes.
    pub seconds: f64,
}

/// A move that the cell cannot make.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Fault {
    pub kind: Kind,
    /// The cell file's table or key that it runs into.
    pub key: &'static str,
    /// Counted from 0.
    pub bead: usize,
    pub at: DVec3,
    pub is_travel: bool,
    pub reason: String,
}

/// Every bead of a program as targets. Its waits play no part.
#[derive(Debug, Clone)]
pub(crate) struct Route {
    pub rig: Rig,
    /// `None` until its joints are planned.
    pub arm: Option<Arm>,
    /// For each bead, its start and the end of each leg.
    pub beads: Vec<Vec<Target>>,
    hull: Hull,
}

impl Target {
    fn new(at: DVec3, axis: DVec3, angles_deg: [f64; 2]) -> Self {
        let (axis, angles_deg) = (axis.map(|part| rounded(part, 1e6)), angles_deg.map(|deg| rounded(deg, 1e3)));
        Self { at: to_micron(at), axis, angles_deg, joints_deg: [0.0; 6], seconds: 0.0 }
    }

    /// A share of the way to another. It keeps its own joints.
    pub fn towards(&self, other: &Self, share: f64) -> Self {
        let angles_deg = [0, 1].map(|i| self.angles_deg[i] + share * (other.angles_deg[i] - self.angles_deg[i]));
        let axis = self.axis.lerp(other.axis, share).normalize_or(other.axis);
        Self { joints_deg: self.joints_deg, ..Self::new(self.at.lerp(other.at, share), axis, angles_deg) }
    }
}

impl Fault {
    fn new(key: &'static str, bead: usize, at: DVec3, reason: impl Display) -> Self {
        Self { kind: Kind::Infeasible, key, bead, at, is_travel: false, reason: reason.to_string() }
    }

    pub fn of_travel(bead: usize, at: DVec3, reason: &str) -> Self {
        Self { is_travel: true, ..Self::new("robot", bead, at, reason) }
    }
}

impl Route {
    /// Whether straight travel over level layers will not do.
    pub fn is_needed(program: &Program, cell: &WeldingCell) -> bool {
        let has_kinematics = cell.robot.is_some() || cell.gimbal().is_some();
        has_kinematics && program.beads().next().is_some() || program.tilts()
    }

    /// With the positioner's angles, and without the arm's joints.
    pub fn new(program: &Program, cell: &WeldingCell) -> Result<Self, Fault> {
        let rig = Rig::new(program, cell);
        let mut beads: Vec<Vec<Target>> = Vec::new();
        for (index, bead) in program.beads().enumerate() {
            let from_deg = beads.last().and_then(|last| last.last()).map_or(rig.rest_deg(), |end| end.angles_deg);
            let mut targets = targets_of(bead, from_deg);
            level(&rig, &mut targets).map_err(|(at, violation)| {
                let is_speed = matches!(violation, Violation::Speed { joint: Joint::Turn, .. });
                let advice = if is_speed { ". Weld more slowly there, or in wider rings" } else { "" };
                let key = if cell.head.is_some() { "head" } else { "positioner" };
                Fault::new(key, index, at, format!("{violation}{advice}"))
            })?;
            beads.push(targets);
        }
        Ok(Self { hull: Hull::new(program, cell, &rig), rig, arm: None, beads })
    }

    /// For a simulation, which goes on without a positioner that cannot follow.
    pub fn unchecked(program: &Program, cell: &WeldingCell) -> Option<Self> {
        let free = || Self::new(program, &WeldingCell { positioner: None, head: None, ..cell.clone() });
        Self::is_needed(program, cell).then(|| Self::new(program, cell).or_else(|_| free()).ok())?
    }

    /// Refuses a torch that leans too far, or that reaches behind the faceplate.
    pub fn check_torch(&self, cell: &WeldingCell) -> Result<(), Fault> {
        let (shape, most_deg) = (cell.torch_shape(), cell.most_tilt_deg());
        let least_z = if self.rig.gimbal.is_some() { f64::MIN } else { most_deg.to_radians().cos() - 1e-5 };
        for (bead, targets) in self.beads.iter().enumerate() {
            for &Target { at, axis, .. } in targets {
                if axis.z < least_z || most_deg == 0.0 && axis != DVec3::Z {
                    let deg = axis.angle_between(DVec3::Z).to_degrees();
                    let reason = format!("the torch would lean by {deg:.1}°, and this cell allows {most_deg}°");
                    let key = if cell.torch.angles_deg.is_some() { "torch.max_lean_deg" } else { "torch" };
                    return Err(Fault::new(key, bead, at, reason));
                }
                let behind_mm = -mounting::nearest_mm(self.rig.mounting, at, axis, &shape);
                if cell.positioner.is_some() && behind_mm > 0.0 {
                    let reason = format!("the torch would reach {behind_mm:.1} mm behind the faceplate's surface");
                    return Err(Fault { kind: Kind::Collision, ..Fault::new("mounting", bead, at, reason) });
                }
            }
        }
        Ok(())
    }

    /// The largest offset that travel leaves room for.
    pub fn most_offset_mm(&self, stage: Stage) -> f64 {
        self.hull.most_offset_mm(stage)
    }
}

/// A leg that goes nowhere keeps the target before it.
fn targets_of(bead: &Bead, angles_deg: [f64; 2]) -> Vec<Target> {
    let unit = |axis: Vec3| axis.as_dvec3().normalize_or(DVec3::Z);
    let mut last = Target::new(bead.start, unit(bead.legs[0].torch_axis), angles_deg);
    let mut targets = Vec::with_capacity(bead.legs.len() + 1);
    targets.push(last);
    for leg in &bead.legs {
        let next = Target::new(leg.to, unit(leg.torch_axis), angles_deg);
        let seconds = last.at.distance(next.at) / as_written(leg, false).ws_mm_s;
        last = Target { seconds, ..if next.at == last.at { last } else { next } };
        targets.push(last);
    }
    targets
}

/// Gives a bead's targets the angles that keep the pool level. They come with those where the last bead ended.
fn level(rig: &Rig, targets: &mut [Target]) -> Result<(), (DVec3, Violation)> {
    let Some(gimbal) = &rig.gimbal else { return Ok(()) };
    let moving = || targets[..1].iter().chain(targets.iter().filter(|target| target.seconds > 0.0));
    let directions: Vec<DVec3> = moving().map(|target| rig.mounting.turn * target.axis).collect();
    let clock = |time_s: &mut f64, target: &Target| {
        *time_s += target.seconds;
        Some(*time_s)
    };
    let times_s: Vec<f64> = moving().scan(0.0, clock).collect();
    let angles = gimbal
        .level(&directions, &times_s, targets[0].angles_deg)
        .map_err(|(index, violation)| (moving().nth(index).unwrap_or(&targets[0]).at, violation))?;
    let mut index = 0;
    for target in targets {
        index += usize::from(target.seconds > 0.0);
        target.angles_deg = angles[index].map(|deg| rounded(deg, 1e3));
    }
    Ok(())
}
