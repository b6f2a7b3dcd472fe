//! Finds what the beads leave uncovered, and closes it. Metal is only ever added, so no mending undoes another.

use glam::DVec2;

use super::{Beads, Track, walls};
use crate::region::Outline;
use crate::{Region, line};

/// A smaller void closes in the melt.
const HARMLESS_MM2: f64 = 1.5;
/// A small part must be covered more closely, to keep its voids under this share of its area.
const HARMLESS_SHARE: f64 = 0.0093;
/// A void that is thinner on average is rounding along the outline.
const SLIVER_MM: f64 = 0.05;
const MAX_ROUNDS: usize = 12;

/// A long void gets a bead of its own, and a small one a spur from the nearest bead. `limit` is what they should stay within.
pub fn close(pieces: &mut Vec<Track>, solid: &Region, limit: &Outline, beads: &Beads) {
    let mut voids: Vec<Region> = solid.uncovered_by(pieces.iter().flat_map(Track::stretches)).islands().collect();
    for _ in 0..MAX_ROUNDS {
        voids.retain(|void| 2.0 * void.area() > SLIVER_MM * void.perimeter());
        voids.sort_by(|a, b| a.area().total_cmp(&b.area()));
        let mut allowed_mm2 = HARMLESS_SHARE * solid.area();
        let harmless = voids.iter().map(Region::area).take_while(|area| {
            allowed_mm2 -= area;
            *area <= HARMLESS_MM2 && allowed_mm2 >= 0.0
        });
        for void in voids.split_off(harmless.count()) {
            let is_long = void.perimeter() > 3.5 * beads.width_mm && 2.0 * void.area() > 0.4 * void.perimeter();
            let own = if is_long || pieces.is_empty() {
                walls::centrelines(&void, |_| true, [beads.least_mm, beads.width_mm])
            } else {
                Vec::new()
            };
            let own: Vec<Track> = own
                .into_iter()
                .map(|wall| wall.track)
                .filter(|track| {
                    pieces.is_empty() || track.points.iter().all(|point| limit.distance(*point) > 0.45 * beads.least_mm)
                })
                .collect();
            let spur = own.is_empty().then(|| spur(pieces, &void, limit, beads)).flatten();
            voids.extend(void.uncovered_by(own.iter().chain(&spur).flat_map(Track::stretches)).islands());
            pieces.extend(own);
        }
    }
}

/// Runs out from the nearest bead and back, or on from its end, as wide as fits. Returns the way out.
fn spur(pieces: &mut [Track], void: &Region, limit: &Outline, beads: &Beads) -> Option<Track> {
    const SHORTEST_MM: f64 = 0.4;
    let outline: Vec<DVec2> = void.rings().flatten().copied().collect();
    let target = Some(void.centroid())
        .filter(|centroid| void.contains(*centroid))
        .unwrap_or_else(|| line::nearest(&outline, void.centroid()).1);
    let feet = pieces.iter_mut().map(|track| {
        let (segment, foot) = line::nearest(&track.points, target);
        (foot.distance(target), track, segment, foot)
    });
    let (distance, track, segment, foot) = feet.min_by(|a, b| a.0.total_cmp(&b.0))?;
    let tip = |width_mm: f64| {
        foot + (target - foot).normalize_or(DVec2::X)
            * (distance - width_mm / 2.0 + 0.3 * void.area().sqrt()).clamp(SHORTEST_MM, distance.max(SHORTEST_MM))
    };
    let mut widths = [0.0, 0.33, 0.67]
        .into_iter()
        .map(|share| track.widths_mm[segment] + share * (beads.least_mm - track.widths_mm[segment]));
    let fitting_mm = widths.find(|width_mm| limit.distance(tip(*width_mm)) > width_mm / 2.0 - 0.05);
    let width_mm = fitting_mm.unwrap_or(beads.least_mm);
    let (way, full_mm) = ((tip(width_mm) - foot).normalize_or(DVec2::X), foot.distance(tip(width_mm)));
    let reaching =
        |turn: f64, share: f64| foot + DVec2::from_angle(turn).rotate(way) * (share * full_mm).max(SHORTEST_MM);
    // Where even the narrowest bead overhangs the edge, it goes no farther than it must.
    let left_mm2 = (0.85 * void.area()).min(HARMLESS_MM2.max(0.5 * void.area()));
    let is_enough = |spur: &Track| void.uncovered_by(spur.stretches()).islands().all(|left| left.area() < left_mm2);
    let turns = [0.0, 0.25, -0.25, 0.5, -0.5].into_iter().filter(|_| fitting_mm.is_none());
    let tips = turns.flat_map(|turn| (4..=12).map(move |step| reaching(turn, f64::from(step) / 12.0)));
    let mut tips: Vec<(f64, DVec2)> = tips.map(|tip| (limit.distance(tip), tip)).collect();
    tips.sort_by(|a, b| b.0.total_cmp(&a.0));
    let to = |tip: DVec2| Track::new(vec![foot, tip], width_mm);
    let spur = tips.into_iter().map(|tip| to(tip.1)).find(is_enough).unwrap_or_else(|| to(reaching(0.0, 1.0)));
    if track.is_closed() || ![track.start(), track.end()].contains(&foot) {
        track.insert(segment, foot);
        track.points.splice(segment + 2..segment + 2, [spur.end(), foot]);
        track.widths_mm.splice(segment + 1..segment + 1, [width_mm; 2]);
    } else {
        let at = usize::from(foot == track.end());
        track.widths_mm.insert(at * track.widths_mm.len(), width_mm);
        track.points.insert(at * track.points.len(), spur.end());
    }
    Some(spur)
}
