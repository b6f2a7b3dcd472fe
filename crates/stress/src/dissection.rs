//! Nested dissection: the order of nodes that keeps a Cholesky factor small.

use std::ops::Range;

use glam::IVec3;

/// So few nodes are not worth another cut.
const LEAF_NODES: usize = 6;

/// Some nodes, by their places in the order. Those of its two sides come first.
pub struct Cut {
    pub nodes: Range<usize>,
    pub sides: Option<Box<[Cut; 2]>>,
}

/// Puts the nodes of a plane that cuts them in two last, and does the same to both sides. So many come `ahead` of them.
pub fn order(nodes: &mut [u32], ahead: usize, places: &[IVec3]) -> Cut {
    let whole = Cut { nodes: ahead..ahead + nodes.len(), sides: None };
    if nodes.len() <= LEAF_NODES {
        return whole;
    }
    let at = |node: &u32| places[*node as usize];
    let (low, high) = nodes.iter().map(at).fold((IVec3::MAX, IVec3::MIN), |ends, at| (ends.0.min(at), ends.1.max(at)));
    let mut best = None::<(f64, usize, i32)>;
    for axis in 0..3 {
        let mut counts = vec![0; (high - low)[axis] as usize + 1];
        nodes.iter().for_each(|node| counts[(at(node) - low)[axis] as usize] += 1);
        let mut before = 0;
        for (plane, count) in (low[axis]..).zip(counts) {
            let after = nodes.len() - before - count;
            // A small cut is worth some unevenness.
            let cost = (count as f64 + 0.5) / (before * after) as f64;
            if cost.is_finite() && best.is_none_or(|best| cost < best.0) {
                best = Some((cost, axis, plane));
            }
            before += count;
        }
    }
    let Some((_, axis, plane)) = best else { return whole };
    nodes.sort_by_key(|node| (at(node)[axis] == plane, at(node)[axis] > plane));
    let before = nodes.partition_point(|node| at(node)[axis] < plane);
    let (first, rest) = nodes.split_at_mut(before);
    let after = rest.partition_point(|node| at(node)[axis] > plane);
    let sides = [order(first, ahead, places), order(&mut rest[..after], ahead + before, places)];
    Cut { sides: Some(Box::new(sides)), ..whole }
}
