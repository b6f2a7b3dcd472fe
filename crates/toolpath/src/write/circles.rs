//! Circular moves in place of runs of short straight ones.

use std::f64::consts::PI;

use glam::{DVec2, DVec3};

use crate::rounding::to_micron;
use crate::route::Target;
use crate::{Leg, WeldingCell};

/// How far a circle may lie from the planned line. Controllers round a corner by more than this.
const TOLERANCE_MM: f64 = 0.1;
/// A circular move names two points, so it is no shorter than two straight ones.
const FEWEST_LEGS: usize = 3;
/// In radians. Through three points that are nearly in line or nearly meet, a controller finds no sure circle.
const SWEEPS: std::ops::RangeInclusive<f64> = 0.1..=0.95 * PI;
const SHORTEST_CHORD_MM: f64 = 2.0;

/// One instruction's move: a leg, or a level arc to the end of a later one.
#[derive(Debug, Clone, Copy)]
pub struct Motion<'a> {
    pub from: DVec3,
    pub leg: Leg,
    pub circle: Option<Circle>,
    /// The poses of a route, at its start and its end.
    pub targets: Option<&'a [Target; 2]>,
    /// The torch stops at its end.
    pub is_last: bool,
}

#[derive(Debug, Clone, Copy)]
pub struct Circle {
    pub centre: DVec2,
    /// In radians, anticlockwise.
    pub sweep: f64,
}

impl Motion<'_> {
    pub fn point_at(&self, share: f64) -> DVec3 {
        to_micron(match self.circle {
            Some(Circle { centre, sweep }) => {
                (centre + DVec2::from_angle(share * sweep).rotate(self.from.truncate() - centre)).extend(self.from.z)
            }
            None => self.from.lerp(self.leg.to, share),
        })
    }

    /// The middle of an arc, by which robots are told of it.
    pub fn via(&self) -> Option<DVec3> {
        self.circle.map(|_| self.point_at(0.5))
    }

    pub fn duration_s(&self) -> f64 {
        let arc_mm = |circle: Circle| circle.sweep.abs() * circle.centre.distance(self.from.truncate());
        self.circle.map_or(self.from.distance(self.leg.to), arc_mm) / self.leg.ws_mm_s
    }
}

/// The instructions for legs that follow one another without a stop. A route's are all straight.
pub fn motions<'a>(
    mut from: DVec3,
    mut legs: &[Leg],
    targets: &'a [Target],
    cell: &WeldingCell,
) -> impl Iterator<Item = Motion<'a>> {
    let (has_circles, mut pairs) =
        (cell.program.circles.unwrap_or(true) && targets.is_empty(), targets.array_windows());
    std::iter::from_fn(move || {
        let longest = has_circles.then(|| longest_arc(from, legs)).flatten();
        let (count, circle) = longest.map_or((1, None), |(count, circle)| (count, Some(circle)));
        let leg = *legs.split_off(..count)?.last()?;
        Some(Motion {
            from: std::mem::replace(&mut from, leg.to),
            leg,
            circle,
            targets: pairs.next(),
            is_last: legs.is_empty(),
        })
    })
}

/// How many of the first legs one arc can stand for, found by doubling and then halving the step.
fn longest_arc(from: DVec3, legs: &[Leg]) -> Option<(usize, Circle)> {
    let fit = |count: usize| Some((count, circle_along(from, legs.get(..count)?)?));
    let (mut best, mut step, mut is_growing) = (fit(FEWEST_LEGS)?, 1, true);
    while step > 0 {
        let longer = fit(best.0 + step);
        is_growing &= longer.is_some();
        (best, step) = (longer.unwrap_or(best), if is_growing { 2 * step } else { step / 2 });
    }
    let is_sure = SWEEPS.contains(&best.1.sweep.abs()) && from.distance(legs[best.0 - 1].to) >= SHORTEST_CHORD_MM;
    is_sure.then_some(best)
}

/// The circle through the first, the middle and the last point, if all the legs keep to it.
fn circle_along(from: DVec3, legs: &[Leg]) -> Option<Circle> {
    let start = from.truncate();
    let [middle, end] = [legs.len() / 2 - 1, legs.len() - 1].map(|index| legs[index].to.truncate() - start);
    let turn = middle.perp_dot(end);
    let centre = start + (end * middle.length_squared() - middle * end.length_squared()).perp() / (-2.0 * turn);
    let (radius, mut last, mut sweep) = (centre.distance(start), start - centre, 0.0);
    let is_on_circle = |point: DVec2| (point.length() - radius).abs() <= TOLERANCE_MM;
    for leg in legs {
        let next = leg.to.truncate() - centre;
        let is_alike = (leg.to.z, leg.ws_mm_s, leg.weld) == (from.z, legs[0].ws_mm_s, legs[0].weld);
        let innermost = last.lerp(next, (last.dot(last - next) / last.distance_squared(next)).clamp(0.0, 1.0));
        if !(is_alike && is_on_circle(next) && is_on_circle(innermost) && last.perp_dot(next) * turn > 0.0) {
            return None;
        }
        sweep += last.perp_dot(next).atan2(last.dot(next));
        last = next;
    }
    (sweep.abs() <= *SWEEPS.end()).then_some(Circle { centre, sweep })
}
