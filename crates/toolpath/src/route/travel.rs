//! Moves with the arc off: back along the torch's axis, round the hull, and in along the next axis.

use glam::{DQuat, DVec3};

use super::{Fault, Route, Stage, Target};
use crate::WeldingCell;
use crate::rounding::rounded;

/// The torch turns by at most this much from one target to the next.
const STEP_DEG: f64 = 6.0;
/// The share of its top speed at which a positioner turns between beads, which leaves it time to start and stop.
const SPEED_SHARE: f64 = 0.5;
/// How fast an arm turns the torch.
pub const TURN_DEG_S: f64 = 30.0;

impl Route {
    /// A target, drawn back along its axis until the torch is clear of everything.
    pub fn lifted(&self, target: &Target, stage: Stage) -> Target {
        self.lifted_by(target, self.hull.clear_mm(stage, target.axis))
    }

    fn lifted_by(&self, target: &Target, clear_mm: f64) -> Target {
        let at = target.at + target.axis * (clear_mm - target.at.dot(target.axis)).max(0.0);
        Target { joints_deg: target.joints_deg, ..Target::new(at, target.axis, target.angles_deg) }
    }

    /// The targets from one that is clear to a lifted `to`, every one of them clear.
    pub fn way(&self, from: &Target, to: &Target, stage: Stage) -> Vec<Target> {
        let to = self.lifted(to, stage);
        let [start, end] = [from, &to].map(|own| self.rig.attitude(own.angles_deg) * own.axis.normalize());
        let swing = DQuat::from_rotation_arc(start, end);
        let table_deg: f64 = (0..2).map(|i| (to.angles_deg[i] - from.angles_deg[i]).abs()).sum();
        let turn_deg = table_deg + start.angle_between(end).to_degrees();
        let steps = (turn_deg / STEP_DEG).ceil().max(1.0);
        // A straight move between two targets cuts inside the curve that they lie on.
        let (step_rad, reach_mm) = (turn_deg.to_radians() / steps, self.hull.clear_radius_mm(stage, from.at));
        let margin_mm = step_rad * (from.at.distance(to.at) / steps + 2.0 * reach_mm * step_rad) / 4.0;
        let between = |step: u32| {
            let share = f64::from(step) / steps;
            let Target { at, angles_deg, .. } = from.towards(&to, share);
            let axis = self.rig.attitude(angles_deg).inverse() * (DQuat::IDENTITY.slerp(swing, share) * start);
            let target = match step {
                0 => *from,
                _ if share == 1.0 => to,
                _ => Target::new(at, axis, angles_deg),
            };
            self.lifted_by(&target, self.hull.clear_mm(stage, target.axis) + margin_mm)
        };
        (0..=steps as u32).map(between).collect()
    }

    /// Where the torch parks, coming from a target. It is upright, with the faceplate level.
    pub fn park(&self, from: &Target, at: DVec3) -> Target {
        let Some(gimbal) = self.rig.gimbal.filter(|_| self.rig.tilts) else {
            return Target::new(at, DVec3::Z, from.angles_deg);
        };
        let angles_deg = [self.rig.rest_deg()[0], from.angles_deg[1]];
        Target::new(at, self.rig.mounting.turn.inverse() * gimbal.upright(angles_deg), angles_deg)
    }

    /// The height from which the torch may go anywhere, and the target that is that high straight over another.
    /// With a positioner it is in the world, above all that the faceplate can swing. Without one it is the part's Z.
    pub fn ceiling(&self, under: &Target, stage: Stage) -> (f64, Target) {
        let stage = Stage { is_unsure: true, ..stage };
        let (height_mm, up, under_mm) = if self.rig.positioner.is_some() {
            let (part, pivot) = (self.rig.part(under.angles_deg), self.rig.base.at_mm);
            let radius_mm = self.hull.clear_radius_mm(stage, part.inverse() * pivot);
            (pivot.z + radius_mm, part.turn.inverse() * DVec3::Z, (part * under.at).z)
        } else {
            (self.hull.clear_mm(stage, DVec3::Z), DVec3::Z, under.at.z)
        };
        let over = Target::new(under.at + up * (height_mm - under_mm).max(0.0), under.axis, under.angles_deg);
        (rounded(height_mm, 1e3), over)
    }

    /// Gives a move with the arc off its time and its joints.
    pub fn travel(&self, from: &Target, to: &mut Target, bead: usize, cell: &WeldingCell) -> Result<(), Fault> {
        let [start, end] = [from, to].map(|own| self.rig.part(own.angles_deg) * own.at);
        let length_mm = from.at.distance(to.at).max(start.distance(end));
        let [start, end] = [from, to].map(|own| self.rig.attitude(own.angles_deg) * own.axis);
        let turn_s = start.cross(end).length().atan2(start.dot(end)).to_degrees() / TURN_DEG_S;
        let axes = self.rig.gimbal.iter().flat_map(|gimbal| [gimbal.tilt, gimbal.turn]).enumerate();
        let table_s =
            axes.map(|(i, own)| (to.angles_deg[i] - from.angles_deg[i]).abs() / (SPEED_SHARE * own.speed_deg_s));
        let seconds = table_s.fold(turn_s.max(length_mm / cell.torch.travel_mm_s), f64::max);
        to.seconds = (seconds * 1e3).ceil() / 1e3;
        self.follow(from, to, bead).map_err(|fault| Fault { is_travel: true, ..fault })
    }
}
