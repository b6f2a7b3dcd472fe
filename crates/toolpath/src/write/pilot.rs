//! The steps that move the torch between the beads of a route.

use std::borrow::Cow;

use glam::DVec3;

use super::sequence::Step;
use crate::rounding::{most_offset_mm, rounded, to_micron};
use crate::route::{Fault, Growth, Route, Stage, Target};
use crate::{Bead, WeldingCell};

/// An offset may be this share of the radius about which the torch swings, and always this much.
const ON_CURVE: f64 = 0.15;
const LEAST_OFFSET_MM: f64 = 2.0;

/// A route, as far as a sequence needs it.
#[derive(Debug, Clone, Copy)]
pub struct Course<'a> {
    pub route: &'a Route,
    /// Without it, a tilted build is never measured.
    pub growth: Option<&'a Growth>,
    /// The moves are for a gantry with no rotary axes, or for a simulation.
    pub is_plain: bool,
}

pub struct Pilot<'a> {
    course: Course<'a>,
    cell: &'a WeldingCell,
    /// Where the torch is.
    here: Target,
    stage: Stage,
    /// The poses of the bead in hand. A restart may have cut it.
    pub targets: Cow<'a, [Target]>,
    under_mm: f64,
    /// A stop to measure is due, and waits for a bead that has metal under it.
    owes_measure: bool,
    /// How far the part had grown where it was last measured.
    measured_mm: Option<f64>,
    share: f64,
    /// The first move that the cell cannot make.
    pub fault: Option<Fault>,
}

impl<'a> Pilot<'a> {
    pub fn new(course: Course<'a>, cell: &'a WeldingCell) -> Self {
        Self {
            course,
            cell,
            here: course.route.beads[0][0],
            stage: Stage { bead: 0, is_laid: false, is_unsure: false },
            targets: Cow::default(),
            under_mm: 0.0,
            owes_measure: false,
            measured_mm: None,
            share: 1.0,
            fault: None,
        }
    }

    pub fn tilts(&self) -> bool {
        self.course.route.rig.tilts
    }

    /// Takes up a bead, or what is left of it. The first of a program is approached from wherever the torch is.
    pub fn open(&mut self, index: usize, bead: &Bead, is_first: bool, is_unsure: bool) -> Vec<Step<'static>> {
        let (route, whole) = (self.course.route, &self.course.route.beads[index]);
        let built = whole.len() - 1 - bead.legs.len();
        // A restart may find any of its first bead laid.
        self.stage = Stage { bead: index, is_laid: is_first && (index > 0 || built > 0 || is_unsure), is_unsure };
        self.targets = Cow::Borrowed(&whole[built..]);
        let [from, to] = [self.targets[0], self.targets[1]];
        if from.at.distance(bead.start) > 1e-3 {
            let share = from.at.distance(bead.start) / from.at.distance(to.at).max(1e-3);
            let mut start = Target { at: to_micron(bead.start), ..from.towards(&to, share) };
            let followed = route.follow(&from, &mut start, index);
            self.note(followed);
            self.targets.to_mut()[0] = start;
            self.targets.to_mut()[1].seconds *= start.at.distance(to.at) / from.at.distance(to.at).max(1e-3);
        }
        let share = built as f64 / (whole.len() - 1) as f64;
        self.under_mm = self.course.growth.map_or(0.0, |growth| growth.under_mm(index, share));
        if !is_first {
            return Vec::new();
        }
        self.here = self.targets[0];
        self.here = self.timed(route.lifted(&self.here, self.stage));
        if self.course.is_plain { vec![Step::Rise(self.here.at.z), Step::Enter(self.here)] } else { self.regain() }
    }

    /// Back to where the torch was, from wherever the operator or the cell's own routine has left it.
    pub fn regain(&mut self) -> Vec<Step<'static>> {
        if self.course.is_plain {
            return vec![Step::Rise(self.here.at.z)];
        }
        let back = self.here;
        let (height_mm, over) = self.course.route.ceiling(&back, self.stage);
        self.here = self.timed(over);
        [Step::Rise(height_mm), Step::Enter(self.here)].into_iter().chain(self.go([back])).collect()
    }

    pub fn park(&mut self, at: DVec3) -> Option<Step<'static>> {
        self.go_over(self.course.route.park(&self.here, at))
    }

    pub fn over_start(&mut self) -> Option<Step<'static>> {
        self.go_over(self.targets[0])
    }

    /// The bead's start, as the end of a move along the torch's axis.
    pub fn approach(&mut self) -> Target {
        let (start, route) = (self.targets[0], self.course.route);
        let reached = self.timed(start);
        // The arm has come by another way than its joints were planned along, and must not have wound a wrist.
        let is_wound = (0..6).any(|i| (reached.joints_deg[i] - start.joints_deg[i]).abs() > 1.0);
        if is_wound && route.arm.is_some() {
            self.note(Err(Fault::of_travel(self.stage.bead, start.at, "the wrist would wind round by a whole turn")));
        }
        self.here = self.targets[self.targets.len() - 1];
        Target { seconds: reached.seconds, ..start }
    }

    pub fn retract(&mut self) -> Option<Step<'static>> {
        self.stage = Stage { is_laid: true, is_unsure: false, ..self.stage };
        self.go([self.course.route.lifted(&self.here, self.stage)])
    }

    /// The stop to measure a tilted build, if one is due. The torch stands over the bead's start, and points at it.
    pub fn measure(&mut self, is_due: bool, bead: &Bead) -> Vec<Step<'static>> {
        self.owes_measure |= is_due;
        let (mut steps, is_now) = (Vec::new(), self.owes_measure && self.under_mm > 0.0);
        let share = self.measured_mm.map_or(1.0, |measured_mm| rounded((self.under_mm / measured_mm).min(1.0), 100.0));
        steps.extend(self.set_share(share));
        if is_now {
            let place = self.place_to_measure(bead);
            steps.extend(self.go_over(place));
            let most_mm = most_offset_mm(self.under_mm).min(self.course.route.most_offset_mm(self.stage));
            let (most_mm, over) = (most_mm.min(self.most_on_curve_mm()), self.here);
            // A short gap is easy to measure, but the part may stand higher than planned.
            let standoff_mm =
                (most_offset_mm(self.under_mm) + self.cell.torch.clearance_mm).min(over.at.distance(place.at));
            let near = Target { at: to_micron(place.at + place.axis * standoff_mm), ..over };
            // In a simulation, measuring takes no time.
            steps.extend(self.go((!self.course.is_plain).then_some(near)));
            let gap_mm = rounded(self.here.at.distance(place.at) + bead.legs[0].weld.height_mm, 100.0);
            steps.push(Step::Measure { top_mm: gap_mm, most_mm });
            self.here = over;
            steps.extend(self.set_share(1.0).into_iter().chain(self.regain()));
            (self.owes_measure, self.measured_mm) = (false, Some(self.under_mm));
        }
        steps
    }

    /// The bead's start or, where a restart has cut it, a place beyond the crater.
    fn place_to_measure(&self, bead: &Bead) -> Target {
        let (start, whole) = (self.targets[0], &self.course.route.beads[self.stage.bead]);
        let is_clear = |own: &&Target| own.at.distance(start.at) > bead.legs[0].weld.width_mm;
        *self.targets.iter().find(is_clear).filter(|_| start.at != whole[0].at).unwrap_or(&start)
    }

    /// Where the torch's axis swings round within a bead, an offset along it changes the bead's shape.
    fn most_on_curve_mm(&self) -> f64 {
        let whole = &self.course.route.beads[self.stage.bead];
        let total = |of: fn(&[Target; 2]) -> f64| whole.array_windows().map(of).sum::<f64>();
        let radius_mm =
            total(|[from, to]| from.at.distance(to.at)) / total(|[from, to]| from.axis.distance(to.axis)).max(1e-9);
        rounded((ON_CURVE * radius_mm).max(LEAST_OFFSET_MM), 10.0)
    }

    /// Keeps track of the stops to measure over a bead that an earlier part of the program has laid.
    pub fn pass(&mut self, index: usize, is_due: bool) {
        self.under_mm = self.course.growth.map_or(0.0, |growth| growth.under_mm(index, 0.0));
        self.owes_measure |= is_due;
        if self.owes_measure && self.under_mm > 0.0 {
            (self.owes_measure, self.measured_mm) = (false, Some(self.under_mm));
        }
        // The next bead states its own.
        self.share = f64::NAN;
    }

    fn set_share(&mut self, share: f64) -> Option<Step<'static>> {
        (std::mem::replace(&mut self.share, share) != share).then_some(Step::Share(share))
    }

    fn go_over(&mut self, target: Target) -> Option<Step<'static>> {
        let route = self.course.route;
        let is_there = (self.here.axis, self.here.angles_deg) == (target.axis, target.angles_deg)
            && (self.here.at - target.at).cross(target.axis).length() < 2e-3;
        let lifted = route.lifted(&self.here, self.stage);
        if is_there && lifted.at.distance(self.here.at) < 2e-3 && (self.here.at - target.at).dot(target.axis) >= 0.0 {
            return None;
        }
        self.go(route.way(&self.here, &target, self.stage))
    }

    fn go(&mut self, way: impl IntoIterator<Item = Target>) -> Option<Step<'static>> {
        let mut targets = Vec::new();
        for target in way {
            let target = self.timed(target);
            if target.seconds > 0.0 {
                self.here = target;
                targets.push(target);
            }
        }
        (!targets.is_empty()).then_some(Step::Go(targets))
    }

    fn timed(&mut self, mut target: Target) -> Target {
        let outcome = self.course.route.travel(&self.here, &mut target, self.stage.bead, self.cell);
        self.note(outcome);
        target
    }

    fn note(&mut self, outcome: Result<(), Fault>) {
        self.fault = self.fault.take().or(outcome.err());
    }
}
