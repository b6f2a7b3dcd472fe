//! A six-axis arm with a spherical wrist.

use glam::{DMat3, DQuat, DVec3};
use rs_opw_kinematics::kinematic_traits::Kinematics;
use rs_opw_kinematics::kinematics_impl::OPWKinematics;
use rs_opw_kinematics::parameters::opw_kinematics::Parameters;
use rs_opw_kinematics::{glam as opw_glam, pose as opw_pose};

use crate::{Joint, Lengths, Maker, Pose, Robot, Violation};

/// The sine of 5°. Two axes, or two links, that are nearer to one line are at a singularity.
const LEAST_SINE: f64 = 0.087;
/// So is a wrist that is nearer to axis 1.
const LEAST_RADIUS_MM: f64 = 50.0;
/// Newton's method squares the error, so a step this small leaves under a micron at the end of any arm.
const LAST_STEP_RAD: f64 = 1e-4;
/// A longer move says nothing of the next.
const SMOOTH_STEP_RAD: f64 = 0.02;
const MOST_STEPS: usize = 6;
/// A larger step could land in another posture.
const LARGEST_STEP_RAD: f64 = 0.3;

/// An arm on its base, with its tool.
#[derive(Debug, Clone)]
pub struct Arm {
    model: OPWKinematics,
    parameters: Parameters,
    maker: Maker,
    base: Pose,
    tool: Pose,
    limits_deg: [[f64; 2]; 6],
    speeds_deg_s: [f64; 6],
}

/// Which of the eight ways to reach a pose an arm is in. It can change only through a singularity.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Posture {
    /// The wrist is behind axis 1.
    pub is_backward: bool,
    /// The elbow is under the line from the shoulder to the wrist.
    pub is_elbow_down: bool,
    /// Axis 5 is bent the other way.
    pub is_flipped: bool,
}

/// An arm on its way along a path. Its joints never jump, and never wrap.
#[derive(Debug, Clone)]
pub struct Follower<'a> {
    arm: &'a Arm,
    joints_rad: [f64; 6],
    /// The last move, which the next is likely to resemble.
    step_rad: [f64; 6],
    posture: Posture,
}

fn from_library(pose: opw_pose::Pose) -> Pose {
    Pose { at_mm: pose.translation.to_array().into(), turn: DQuat::from_array(pose.rotation.to_array()) }
}

impl Arm {
    pub(crate) fn new(robot: &Robot, maker: Maker, lengths: Lengths, limits: [[f64; 2]; 6], speeds: [f64; 6]) -> Self {
        let (Lengths { a1, a2, b, c1, c2, c3, c4 }, (sign_corrections, offsets)) =
            (lengths, maker.signs_and_offsets_deg());
        let offsets = offsets.map(f64::to_radians);
        let parameters = Parameters { a1, a2, b, c1, c2, c3, c4, offsets, sign_corrections, dof: 6 };
        let (model, base, tool) = (OPWKinematics::new(parameters), robot.base.into(), robot.tool.into());
        Self { model, parameters, maker, base, tool, limits_deg: limits, speeds_deg_s: speeds }
    }

    /// Whose way of counting the joints it has.
    pub fn maker(&self) -> Maker {
        self.maker
    }

    /// The tool's pose in the world. The joints must be finite.
    pub fn forward(&self, joints_deg: [f64; 6]) -> Pose {
        self.base * from_library(self.model.forward(&joints_deg.map(f64::to_radians))) * self.tool
    }

    /// Every way to put the tool at a pose, the usual posture first. Each joint is on the turn that is nearest to the
    /// middle of its range, and may be outside it.
    pub fn inverse(&self, tool: Pose) -> Vec<[f64; 6]> {
        let middles = self.limits_deg.map(|[low, high]| low.max(-720.0).midpoint(high.min(720.0)).to_radians());
        let mut all: Vec<[f64; 6]> =
            self.solutions(self.flange(tool), middles).map(|joints| joints.map(f64::to_degrees)).collect();
        all.sort_by_key(|joints| self.posture(*joints));
        all
    }

    /// The posture that some joint angles give.
    pub fn posture(&self, joints_deg: [f64; 6]) -> Posture {
        let [radius_mm, elbow, wrist] = self.singularities(joints_deg.map(f64::to_radians));
        Posture { is_backward: radius_mm < 0.0, is_elbow_down: elbow < 0.0, is_flipped: wrist < 0.0 }
    }

    /// Starts at some joints.
    pub fn follower(&self, joints_deg: [f64; 6]) -> Follower<'_> {
        Follower {
            arm: self,
            joints_rad: joints_deg.map(f64::to_radians),
            step_rad: [0.0; 6],
            posture: self.posture(joints_deg),
        }
    }

    /// Refuses a move that is too fast for any joint.
    pub fn check_speeds(&self, from_deg: [f64; 6], to_deg: [f64; 6], seconds: f64) -> Result<(), Violation> {
        let deg_s = |i: usize| (to_deg[i] - from_deg[i]).abs() / seconds;
        (0..6).try_for_each(|i| Joint::Arm(i).check_speed(deg_s(i), self.speeds_deg_s[i]))
    }

    fn flange(&self, tool: Pose) -> Pose {
        self.base.inverse() * tool * self.tool.inverse()
    }

    fn solutions(&self, flange: Pose, near_rad: [f64; 6]) -> impl Iterator<Item = [f64; 6]> {
        let turn = opw_glam::DQuat::from_array(flange.turn.to_array());
        let pose = opw_pose::Pose::try_from_parts(flange.at_mm.to_array().into(), turn);
        pose.into_iter().flat_map(move |pose| self.model.inverse_continuing(&pose, &near_rad))
    }

    /// Each is 0 at its singularity: how far the wrist is in front of axis 1, and the sines of the elbow and the wrist.
    fn singularities(&self, joints_rad: [f64; 6]) -> [f64; 3] {
        let Parameters { a1, a2, c2, c3, sign_corrections, offsets, .. } = self.parameters;
        let angle = |i: usize| joints_rad[i] * f64::from(sign_corrections[i]) - offsets[i];
        let ((sin2, cos2), (sin3, cos3)) = (angle(1).sin_cos(), angle(2).sin_cos());
        let (across_mm, along_mm) = (a2 * cos3 + c3 * sin3, c3 * cos3 - a2 * sin3);
        [a1 + (c2 + along_mm) * sin2 + across_mm * cos2, across_mm / (a2 * a2 + c3 * c3).sqrt(), angle(4).sin()]
    }
}

impl Follower<'_> {
    /// Moves the tool to a pose, and gives the joints. It refuses one that is outside their limits or at a singularity.
    pub fn reach(&mut self, tool: Pose) -> Result<[f64; 6], Violation> {
        let (arm, flange) = (self.arm, self.arm.flange(tool));
        let is_alike = |joints: &[f64; 6]| arm.posture(joints.map(f64::to_degrees)) == self.posture;
        // The closed form works out all eight postures, so it takes several times as long as a step from close by.
        let joints_rad = self.refine(flange).or_else(|| arm.solutions(flange, self.joints_rad).find(is_alike));
        let joints_rad = joints_rad.ok_or(Violation::OutOfReach)?;
        let [radius_mm, elbow, wrist] = arm.singularities(joints_rad);
        let Posture { is_backward, is_elbow_down, is_flipped } = self.posture;
        for (value, is_negative, least, violation) in [
            (radius_mm, is_backward, LEAST_RADIUS_MM, Violation::ShoulderSingularity),
            (elbow, is_elbow_down, LEAST_SINE, Violation::ElbowSingularity),
            (wrist, is_flipped, LEAST_SINE, Violation::WristSingularity),
        ] {
            if value.abs() < least || (value < 0.0) != is_negative {
                return Err(violation);
            }
        }
        let joints_deg = joints_rad.map(f64::to_degrees);
        (0..6).try_for_each(|i| Joint::Arm(i).check_limits(joints_deg[i], arm.limits_deg[i]))?;
        let step_rad: [f64; 6] = std::array::from_fn(|i| joints_rad[i] - self.joints_rad[i]);
        self.step_rad = if step_rad.iter().all(|rad| rad.abs() < SMOOTH_STEP_RAD) { step_rad } else { [0.0; 6] };
        self.joints_rad = joints_rad;
        Ok(joints_deg)
    }

    /// Newton's method. The first three joints place the wrist, and the last three make up the turn.
    fn refine(&self, flange: Pose) -> Option<[f64; 6]> {
        let parameters = &self.arm.parameters;
        let mut joints_rad: [f64; 6] = std::array::from_fn(|i| self.joints_rad[i] + self.step_rad[i]);
        let wanted_wrist = flange * (DVec3::NEG_Z * parameters.c4);
        for _ in 0..MOST_STEPS {
            let links = self.arm.model.forward_with_joint_poses(&joints_rad).map(from_library);
            let (wrist, shoulder) = (links[4].at_mm, links[1].turn * DVec3::Y);
            let axes = DMat3::from_cols(DVec3::Z, shoulder, shoulder);
            let [first, second, third] = [0, 1, 2].map(|i| axes.col(i).cross(wrist - links[i].at_mm));
            let placing = DMat3::from_cols(first, second, third).try_inverse()? * (wanted_wrist - wrist);
            let error = flange.turn * links[5].turn.inverse();
            let left = 2.0 * error.xyz() * error.w.signum() - axes * placing;
            let wrist_axes =
                DMat3::from_cols(links[3].turn * DVec3::Z, links[4].turn * DVec3::Y, links[5].turn * DVec3::Z);
            let turning = wrist_axes.try_inverse()? * left;
            let step_rad = placing.abs().max(turning.abs()).max_element();
            if !(placing + turning).is_finite() || step_rad > LARGEST_STEP_RAD {
                return None;
            }
            for (i, step) in placing.to_array().into_iter().chain(turning.to_array()).enumerate() {
                joints_rad[i] += step * f64::from(parameters.sign_corrections[i]);
            }
            if step_rad < LAST_STEP_RAD {
                return Some(joints_rad);
            }
        }
        None
    }
}
