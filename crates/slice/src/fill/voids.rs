//! Finds what the beads leave uncovered, and closes it.

use glam::DVec2;

use super::{Beads, Track, walls};
use crate::{Region, line};

/// A smaller void closes in the melt.
const HARMLESS_MM2: f64 = 1.5;
/// A small part must be covered more closely, to keep its voids under this share of its area.
const HARMLESS_SHARE: f64 = 0.008;
const ROUNDS: usize = 8;

/// A bead is drawn towards a small void, as at a sharp corner. A long one gets a bead of its own.
pub fn close(tracks: &mut Vec<Track>, solid: &Region, beads: &Beads) {
    for _ in 0..ROUNDS {
        let voids = solid.without(&Region::under(tracks.iter().flat_map(Track::stretches)));
        let mut areas: Vec<f64> = voids.clone().islands().map(|void| void.area()).collect();
        areas.sort_by(f64::total_cmp);
        let mut allowed_mm2 = HARMLESS_SHARE * solid.area();
        let least_harmful = areas.into_iter().find(|area| {
            allowed_mm2 -= area;
            *area > HARMLESS_MM2 || (allowed_mm2 < 0.0 && *area > 0.05)
        });
        let Some(least_harmful) = least_harmful else { return };
        for void in voids.islands().filter(|void| void.area() >= least_harmful) {
            let added = if void.perimeter() > 5.0 * beads.width_mm || tracks.is_empty() {
                own_beads(&void, solid, beads)
            } else {
                Vec::new()
            };
            if added.is_empty() { draw_towards(tracks, &void) } else { tracks.extend(added) }
        }
    }
}

fn own_beads(void: &Region, solid: &Region, beads: &Beads) -> Vec<Track> {
    // A sliver along the outline is no place for a bead, which would hang over the edge.
    let is_sliver = 2.0 * void.area() / void.perimeter() < 0.25 && solid.area() > 2.0 * void.area();
    let lines = if is_sliver { Vec::new() } else { walls::centrelines(void, 0.0, [beads.least_mm, beads.width_mm]) };
    lines.into_iter().map(|line| line.0).collect()
}

/// Moves the nearest bead far enough to cover much of a void, or lengthens it if its end is the nearest.
fn draw_towards(tracks: &mut [Track], void: &Region) {
    let outline: Vec<DVec2> = void.rings().flatten().copied().collect();
    let target = Some(void.centroid())
        .filter(|centroid| void.contains(*centroid))
        .unwrap_or_else(|| line::nearest(&outline, void.centroid()).1);
    let feet = tracks.iter_mut().map(|track| {
        let (segment, foot) = line::nearest(&track.points, target);
        (foot.distance(target) - track.widths_mm[segment] / 2.0, track, segment, foot)
    });
    let Some((short_mm, track, segment, foot)) = feet.min_by(|a, b| a.0.total_cmp(&b.0)) else { return };
    let (width_mm, moved) =
        (track.widths_mm[segment], foot + (target - foot).normalize_or_zero() * (0.8 * short_mm).max(0.12));
    let is_free_end = |end: DVec2| end == foot && !track.is_closed();
    if is_free_end(track.start()) || is_free_end(track.end()) {
        let (at_start, last) = (is_free_end(track.start()), track.points.len() - 1);
        let (end, before) = if at_start { (0, 1) } else { (last, last - 1) };
        track.points[end] = foot + (foot - track.points[before]).normalize_or_zero() * foot.distance(moved);
        if short_mm > 0.2 * width_mm {
            track.insert(segment, foot);
            track.points[if at_start { 0 } else { last + 1 }] = moved;
        }
        return;
    }
    // Points are pinned on either side, so that only the stretch beside the void moves.
    let mut at = segment + 1;
    track.insert(segment, foot);
    for side in [1, 0] {
        let neighbours: Vec<usize> =
            if side == 1 { (at + 1..track.points.len()).collect() } else { (0..at).rev().collect() };
        let Some(far) = neighbours.into_iter().find(|&other| track.points[other].distance(foot) > 0.7 * width_mm)
        else {
            continue;
        };
        let near = if side == 1 { far - 1 } else { far + 1 };
        let left_mm = 0.7 * width_mm - track.points[near].distance(foot);
        track.insert(far.min(near), track.points[near].move_towards(track.points[far], left_mm));
        at += 1 - side;
    }
    let was_closed = track.is_closed();
    let within = |range: &mut dyn Iterator<Item = usize>| {
        range.take_while(|&other| track.points[other].distance(foot) < 0.69 * width_mm).collect::<Vec<_>>()
    };
    for index in [within(&mut (at..track.points.len())), within(&mut (0..at).rev())].concat() {
        let share = 1.0 - track.points[index].distance(foot) / (0.7 * width_mm);
        track.points[index] += (moved - foot) * share;
        if was_closed && index % (track.points.len() - 1) == 0 {
            let other = track.points.len() - 1 - index;
            track.points[other] = track.points[index];
        }
    }
}
