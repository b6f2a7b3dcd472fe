//! Joins beads that lie side by side, chooses where each starts, and puts them in order.

use glam::DVec2;

use super::{Beads, Track};
use crate::{Region, line};

/// Steps of this share of a turn never come back near an earlier one soon.
const GOLDEN: f64 = 0.381_966;

/// Starts a loop somewhere new for each layer and for each `rank` in it. Every other layer runs the other way.
pub fn staggered(mut track: Track, layer: usize, rank: usize) -> Track {
    if track.is_closed() {
        // Measured from a point that is the same in every layer, whichever point the outline happens to start at.
        let reach = |at: &usize| track.points[*at].dot(DVec2::new(1.0, 0.01));
        let mark = (0..track.points.len() - 1).max_by(|a, b| reach(a).total_cmp(&reach(b))).unwrap_or(0);
        track.restart((mark, track.points[mark]));
        if track.points.windows(2).map(|pair| pair[0].perp_dot(pair[1])).sum::<f64>() < 0.0 {
            track.reverse();
        }
        let share = (0.1 + GOLDEN * layer as f64 + 0.27 * rank as f64).fract();
        track.restart(line::along(&track.points, share * track.length_mm()));
    } else if (track.end() - track.start()).dot(DVec2::new(1.0, 0.3)) < 0.0 {
        track.reverse();
    }
    if layer % 2 == 1 {
        track.reverse();
    }
    track
}

/// Chains the pieces of one island. Each chain grows outwards from the innermost piece left, as a loop can be
/// entered anywhere, and is then welded from the outside in.
pub fn linked(mut pieces: Vec<Track>, island: &Region, beads: &Beads, layer: usize) -> Vec<Track> {
    let reach_mm = 1.45 * beads.pitch_mm;
    let boxed = |track: &Track| {
        track.points.iter().fold([DVec2::MAX, DVec2::MIN], |[low, high], point| {
            [low.min(*point - reach_mm), high.max(*point + reach_mm)]
        })
    };
    let mut boxes: Vec<[DVec2; 2]> = pieces.iter().map(boxed).collect();
    let mut chains = Vec::new();
    while let Some(first) = pieces.pop() {
        boxes.pop();
        // A zigzag's direction already changes with the layer.
        let is_zigzag = !first.is_closed()
            && first.points.len() > 3
            && first.start().distance(first.end()) < first.length_mm() / 3.0;
        let mut chain = if is_zigzag { first } else { staggered(first, layer, chains.len()) };
        let (is_loop, mut is_linked) = (chain.is_closed(), false);
        for _ in 0..if is_loop { 1 } else { 2 } {
            let mut ends_a_loop = is_loop;
            loop {
                let end = chain.end();
                let entries = pieces
                    .iter()
                    .zip(&boxes)
                    .enumerate()
                    .filter(|(_, (_, [low, high]))| end.cmpge(*low).all() && end.cmple(*high).all())
                    .map(|(index, (piece, _))| {
                        let nearer_end = if piece.start().distance(end) <= piece.end().distance(end) {
                            (0, piece.start())
                        } else {
                            (1, piece.end())
                        };
                        (index, if piece.is_closed() { line::nearest(&piece.points, end) } else { nearer_end })
                    });
                let near = entries.filter(|(_, (_, at))| {
                    at.distance(end) < reach_mm
                        && [0.3, 0.5, 0.7].into_iter().all(|share| island.contains(end.lerp(*at, share)))
                });
                // Open pieces first, as they can only be entered here; then the innermost loop.
                let Some((index, entry)) = near.max_by_key(|(index, _)| (!pieces[*index].is_closed(), *index)) else {
                    break;
                };
                let mut next = pieces.remove(index);
                boxes.remove(index);
                if ends_a_loop {
                    chain.shorten(0.4 * beads.pitch_mm);
                }
                ends_a_loop = next.is_closed();
                if ends_a_loop {
                    next.restart(entry);
                }
                if if ends_a_loop { layer % 2 == 1 } else { entry.0 == 1 } {
                    next.reverse();
                }
                chain.append(next);
                is_linked = true;
            }
            if is_linked || !is_loop {
                chain.reverse();
            }
            if ends_a_loop {
                break;
            }
        }
        chains.push(chain);
    }
    chains.reverse();
    chains
}

/// Next comes the bead that starts nearest, from a corner that changes with the layer.
pub fn ordered(tracks: Vec<Track>, layer: usize) -> Vec<Track> {
    let mut left: Vec<Track> = tracks.iter().map(Track::tidied).collect();
    let mut ordered = Vec::with_capacity(left.len());
    let mut at = DVec2::from_angle(std::f64::consts::TAU * GOLDEN * layer as f64) * 1e6;
    while let Some(next) = (0..left.len())
        .min_by(|&a, &b| left[a].start().distance_squared(at).total_cmp(&left[b].start().distance_squared(at)))
    {
        at = left[next].end();
        ordered.push(left.swap_remove(next));
    }
    ordered
}
