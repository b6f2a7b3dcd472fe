//! All the metal of a path, indexed by place and by when it is laid.
//!
//! A tree that grows bead by bead takes five times as long to search. So it is built once, and each node knows the
//! first move that lays metal in it.

use parry3d_f64::partitioning::{Bvh, BvhBuildStrategy, BvhNodeIndex, TraversalAction};

use super::Obstacle;
use super::shape::{BeadShape, Rod};
use crate::Move;

pub struct Deposit<'a> {
    moves: &'a [Move],
    /// The index of each leaf's move. parry fails on a tree of one or two leaves that are not numbered from 0.
    leaves: Vec<u32>,
    boxes: Bvh,
    /// By [`slot`].
    first_moves: Vec<u32>,
}

fn slot(node: BvhNodeIndex) -> usize {
    let (pair, is_right) = node.decompose();
    2 * pair + usize::from(is_right)
}

impl<'a> Deposit<'a> {
    pub fn of(moves: &'a [Move]) -> Self {
        let beads = (0..).zip(moves).filter_map(|(index, step)| Some((index, BeadShape::of(step)?.bounds())));
        let (leaves, bounds): (Vec<u32>, Vec<_>) = beads.unzip();
        let boxes = Bvh::from_leaves(BvhBuildStrategy::Binned, &bounds);
        let mut deposit = Self { moves, leaves, boxes, first_moves: Vec::new() };
        deposit.date_under(None);
        deposit
    }

    /// Notes the first move of each node under one, or under the root, and returns the first of all.
    fn date_under(&mut self, parent: Option<BvhNodeIndex>) -> u32 {
        let mut children = [None; 2];
        self.boxes.traverse_indexed(parent, |node, index| {
            if parent.map(slot) == Some(slot(index)) {
                return TraversalAction::Continue;
            }
            children[slot(index) % 2] = Some((index, node.leaf_data()));
            TraversalAction::Prune
        });
        let dated = children.into_iter().flatten().map(|(index, leaf)| {
            let first = match leaf {
                Some(leaf) => self.leaves[leaf as usize],
                None => self.date_under(Some(index)),
            };
            self.first_moves.resize(self.first_moves.len().max(slot(index) + 1), 0);
            self.first_moves[slot(index)] = first;
            first
        });
        dated.min().unwrap_or(0)
    }

    /// No more than the distance to the nearest metal of the moves before `step`, if that is under `most_mm`.
    pub fn nearest(&self, step: usize, piece: &Rod, most_mm: f64) -> Option<(f64, Obstacle)> {
        let (mut best_mm, mut bead, may_reach) = (most_mm, None, piece.may_reach(most_mm));
        self.boxes.traverse_indexed(None, |node, index| {
            if self.first_moves[slot(index)] as usize >= step || !may_reach(node, best_mm) {
                return TraversalAction::Prune;
            }
            if let Some(laid) = node.leaf_data().map(|leaf| &self.moves[self.leaves[leaf as usize] as usize])
                && let Some(shape) = BeadShape::of(laid)
            {
                let least_mm = piece.least_to_mm(&shape, shape.middle(), best_mm);
                if least_mm < best_mm {
                    (best_mm, bead) = (least_mm, Some(laid.bead));
                }
            }
            TraversalAction::Continue
        });
        Some((best_mm, Obstacle::Bead(bead?)))
    }
}
