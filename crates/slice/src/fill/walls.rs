//! Beads along the middle of thin walls, as wide as the wall is thick.

use glam::DVec2;
use interpass_statistics::median;

use super::WallStretch;
use super::axis::{Axis, Node};
use super::{Role, Track};
use crate::{Region, line};

/// A bead keeps one width while the wall's thickness varies by no more than this.
const WIDTH_STEP_MM: f64 = 0.3;

pub struct Wall {
    pub track: Track,
    /// As `(thickness, length)`.
    pub stretches: Vec<WallStretch>,
}

/// Beads along the parts of a region's axis that `is_wanted` accepts. A region too round to have an axis gets a spot.
pub fn centrelines(
    region: &Region,
    is_wanted: impl Fn(&Node) -> bool,
    [least_mm, most_mm]: [f64; 2],
    layer: usize,
) -> Vec<Wall> {
    let mean_mm = 2.0 * region.area() / region.perimeter();
    let mut axis = Axis::of(region, (mean_mm / 3.0).clamp(0.5, 2.0));
    axis.prune();
    let mut thickest = axis
        .nodes
        .is_empty()
        .then(|| Node { at: region.centroid(), thickness: mean_mm, links: Vec::new() })
        .filter(&is_wanted);
    let has_no_line = axis.nodes.iter().all(|node| node.links.is_empty());
    for index in 0..axis.nodes.len() {
        let node = axis.nodes[index].clone();
        if !is_wanted(&node) {
            node.links.into_iter().for_each(|other| axis.unlink(index, other));
        } else if (has_no_line || !node.links.is_empty())
            && thickest.as_ref().is_none_or(|other| other.thickness < node.thickness)
        {
            thickest = Some(node);
        }
    }
    let walls: Vec<Wall> = trails(&axis, layer)
        .into_iter()
        .filter(|trail| line::length(&trail.points) > 0.5)
        .map(|trail| trail.bead(least_mm, most_mm))
        .collect();
    let spot = |node: Node| Wall {
        track: Track::spot(node.at, node.thickness.clamp(least_mm, most_mm)),
        stretches: vec![WallStretch { thickness_mm: node.thickness, length_mm: node.thickness, middle: node.at }],
    };
    if walls.is_empty() { thickest.map(spot).into_iter().collect() } else { walls }
}

#[derive(Default)]
struct Trail {
    points: Vec<DVec2>,
    thicknesses: Vec<f64>,
}

/// The axis as few, straight trails. At a fork the two branches most in line go through, and the others stop short.
/// At a crossing the other two go through in odd layers, so that the strikes and craters do not pile up on one wall.
fn trails(axis: &Axis, layer: usize) -> Vec<Trail> {
    let (branches, forks) = branches(axis);
    // Each branch has the ends 2 × its index and the next.
    let outwards = |end: usize| -> Vec<usize> {
        if end.is_multiple_of(2) {
            branches[end / 2].clone()
        } else {
            branches[end / 2].iter().rev().copied().collect()
        }
    };
    let fork_of = |end: usize| {
        forks.iter().position(|fork| fork.nodes.contains(&branches[end / 2][(end % 2) * (branches[end / 2].len() - 1)]))
    };
    let fork_at: Vec<Option<usize>> = (0..2 * branches.len()).map(fork_of).collect();
    let heading = |end: usize, fork: &Fork| {
        let points: Vec<DVec2> = outwards(end).into_iter().map(|node| axis.nodes[node].at).collect();
        (line::along(&points, 1.5 * fork.thickness).1
            - line::along(&points, 0.4 * fork.thickness.min(line::length(&points))).1)
            .normalize_or_zero()
    };
    let mut onward = vec![None; fork_at.len()];
    for (index, fork) in forks.iter().enumerate() {
        let ends: Vec<(usize, DVec2)> = (0..fork_at.len())
            .filter(|&end| fork_at[end] == Some(index))
            .map(|end| (end, heading(end, fork)))
            .collect();
        let pairs =
            ends.iter().enumerate().flat_map(|(at, a)| ends[..at].iter().map(move |b| (a.0, b.0, a.1.dot(b.1))));
        let straightest = |besides: &[usize]| {
            let free = pairs.clone().filter(|(a, b, _)| !besides.contains(a) && !besides.contains(b));
            free.min_by(|a, b| a.2.total_cmp(&b.2))
        };
        let Some(first) = straightest(&[]) else { continue };
        let mut through = vec![first];
        through.extend(straightest(&[first.0, first.1]).filter(|pair| pair.2 < -0.7));
        // By their directions, which are the same in every layer.
        let slant = |end: usize| heading(end, fork).dot(DVec2::from_angle(0.1)).abs();
        through.sort_by(|a, b| slant(b.0).total_cmp(&slant(a.0)));
        let (a, b, _) = through[layer % through.len()];
        (onward[a], onward[b]) = (Some(b), Some(a));
    }
    let mut is_used = vec![false; branches.len()];
    let mut trails = Vec::new();
    for first in (0..onward.len()).filter(|&end| onward[end].is_none()).chain(0..onward.len()) {
        let (mut trail, mut next) = (Trail::default(), Some(first).filter(|end| !is_used[end / 2]));
        while let Some(end) = next {
            is_used[end / 2] = true;
            // Near a fork the axis bends towards the side branch, and the disc is thicker than any wall.
            let is_clear = |node: &usize| {
                [end, end ^ 1].into_iter().filter_map(|end| Some((&forks[fork_at[end]?], onward[end]))).all(
                    |(fork, onward)| {
                        axis.nodes[*node].at.distance(fork.at)
                            > fork.thickness * if onward.is_some() { 0.5 } else { 0.42 }
                    },
                )
            };
            for node in outwards(end).into_iter().filter(is_clear) {
                trail.points.push(axis.nodes[node].at);
                trail.thicknesses.push(axis.nodes[node].thickness);
            }
            next = onward[end ^ 1].filter(|end| !is_used[end / 2]);
        }
        if onward[first].is_some() && !trail.points.is_empty() {
            trail.points.push(trail.points[0]);
            trail.thicknesses.push(trail.thicknesses[0]);
        }
        trails.push(trail);
    }
    trails
}

/// One place where walls meet. A crossing is two forks of the axis, close together.
struct Fork {
    nodes: Vec<usize>,
    at: DVec2,
    thickness: f64,
}

fn branches(axis: &Axis) -> (Vec<Vec<usize>>, Vec<Fork>) {
    let mut left = axis.clone();
    let degree = |node: usize| axis.nodes[node].links.len();
    let mut forks: Vec<Fork> = (axis.nodes.iter().enumerate().filter(|(_, node)| node.links.len() > 2))
        .map(|(index, node)| Fork { nodes: vec![index], at: node.at, thickness: node.thickness })
        .collect();
    let mut branches = Vec::new();
    for from in (0..axis.nodes.len()).filter(|&node| degree(node) != 2).chain(0..axis.nodes.len()) {
        while let Some(&next) = left.nodes[from].links.first() {
            let branch = axis.branch(from, next);
            branch.array_windows().for_each(|&[from, to]| left.unlink(from, to));
            let fork_of = |node: usize| forks.iter().position(|fork| fork.nodes.contains(&node));
            match (fork_of(from), fork_of(branch[branch.len() - 1])) {
                (Some(a), Some(b))
                    if a != b && axis.length(&branch) < 0.6 * forks[a].thickness.max(forks[b].thickness) =>
                {
                    let other = forks.swap_remove(a.max(b));
                    let fork = &mut forks[a.min(b)];
                    (fork.at, fork.thickness) = (fork.at.midpoint(other.at), fork.thickness.max(other.thickness));
                    fork.nodes.extend(other.nodes);
                }
                _ => branches.push(branch),
            }
        }
    }
    (branches, forks)
}

impl Trail {
    fn bead(mut self, least_mm: f64, most_mm: f64) -> Wall {
        // Between walls that are not parallel, the middles of the chords fall to either side by turns.
        let raw = self.points.clone();
        for (point, &[before, at, after]) in self.points[1..]
            .iter_mut()
            .zip(raw.array_windows())
            .filter(|(_, [before, _, after])| before.distance(*after) < least_mm)
        {
            *point = before.midpoint(after).midpoint(at);
        }
        // A running median over about two widths passes by corners and ends.
        const REACH: usize = 9;
        let around = |at: usize| {
            let first = at.saturating_sub(REACH).min(self.points.len().saturating_sub(2 * REACH + 1));
            let near = self.thicknesses[first..].iter().take(2 * REACH + 1);
            median(near.copied()).expect("each point has a thickness")
        };
        let thicknesses: Vec<f64> = (0..self.points.len() - 1).map(around).collect();
        let (mut track, mut stretches) = (Track::new(vec![self.points[0]], 0.0), Vec::new());
        let mut first = 0;
        while first < thicknesses.len() {
            let (mut low, mut high, mut last) = (f64::MAX, f64::MIN, first);
            while let Some(&next) = thicknesses
                .get(last)
                .filter(|next| high.max(**next) - low.min(**next) <= WIDTH_STEP_MM || last < first + 4)
            {
                (low, high, last) = (low.min(next), high.max(next), last + 1);
            }
            let mean = thicknesses[first..last].iter().sum::<f64>() / (last - first) as f64;
            let (points, thickness) =
                (line::simplified(&self.points[first..=last], 0.06), (mean * 20.0).round() / 20.0);
            let middle = self.points[first.midpoint(last)];
            stretches.push(WallStretch { thickness_mm: thickness, length_mm: line::length(&points), middle });
            track.widths_mm.extend(points[1..].iter().map(|_| thickness.clamp(least_mm, most_mm)));
            track.points.extend(&points[1..]);
            first = last;
        }
        // Where the wall tapers to less than a bead, the bead's round end reaches its tip from farther back.
        for thickness in [self.thicknesses[thicknesses.len()], self.thicknesses[0]] {
            if !track.is_closed() && thickness < least_mm {
                track.shorten((least_mm - thickness) / 2.0);
            }
            track.reverse();
        }
        Wall { track, stretches }
    }
}

impl Wall {
    /// Its bead, as one that stands by itself.
    pub fn alone(self) -> Track {
        let legs = self.track.points.array_windows().zip(&self.track.widths_mm);
        let area_mm2: f64 = legs.map(|(&[from, to], width_mm)| from.distance(to) * width_mm).sum();
        let thickness_mm = area_mm2 / self.track.length_mm().max(1e-9);
        self.track.in_role(Role::Wall { thickness_mm })
    }
}
