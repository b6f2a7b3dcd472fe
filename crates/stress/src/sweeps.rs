//! Solves LLᵀx = b with a factor of faer's. The two sides of a cut share no rows, so each can have a thread.

use std::ops::Range;

use faer::sparse::linalg::cholesky::supernodal::SupernodalLltRef;
use fearless_simd::{Level, dispatch, f32x16, prelude::*};

use crate::dissection::Cut;

/// A smaller part is solved before another thread could start on it.
const LEAST_SHARED_NODES: usize = 1000;

#[derive(Clone, Copy)]
pub struct Sweeps<'a> {
    pub factor: SupernodalLltRef<'a, u32, f32>,
    pub simd: Level,
}

impl Sweeps<'_> {
    /// Turns b into x.
    pub fn solve(self, cut: &Cut, vector: &mut [f32]) {
        self.forward(cut, vector);
        self.backward(cut, vector);
    }

    /// Those whose last unknown is one of these nodes'. One may begin on a side and end in its cut.
    fn supernodes(self, nodes: Range<usize>) -> Range<usize> {
        let first =
            |node: usize| self.factor.symbolic().supernode_end().partition_point(|end| *end as usize <= 3 * node);
        first(nodes.start)..first(nodes.end)
    }

    /// A cut's sides if they are worth sharing, and the supernodes that are left.
    fn parts(self, cut: &Cut) -> (Option<&[Cut; 2]>, Range<usize>) {
        let sides = cut.sides.as_deref().filter(|_| cut.nodes.len() >= LEAST_SHARED_NODES);
        (sides, self.supernodes(sides.map_or(cut.nodes.start, |[_, second]| second.nodes.end)..cut.nodes.end))
    }

    fn forward(self, cut: &Cut, vector: &mut [f32]) {
        let (sides, supernodes) = self.parts(cut);
        if let Some([first, second]) = sides {
            let (own, mut apart) = (3 * second.nodes.start..3 * second.nodes.end, vec![0.0; vector.len()]);
            apart[own.clone()].swap_with_slice(&mut vector[own]);
            rayon::join(|| self.forward(first, vector), || self.forward(second, &mut apart));
            vector.iter_mut().zip(apart).for_each(|(own, other)| *own += other);
        }
        let mut local = Vec::new();
        dispatch!(self.simd, _simd => for supernode in supernodes.map(|index| self.factor.supernode(index)) {
            let (start, block) = (supernode.start(), supernode.val());
            local.clear();
            local.extend(&vector[start..start + block.ncols()]);
            local.resize(block.nrows(), 0.0);
            for (index, column) in block.col_iter().enumerate() {
                let column = &column.try_as_col_major().expect("faer stores columns").as_slice()[index..];
                let found = local[index] / column[0];
                vector[start + index] = found;
                for (own, value) in local[index..].iter_mut().zip(column) {
                    *own -= found * value;
                }
            }
            for (&row, change) in supernode.pattern().iter().zip(&local[block.ncols()..]) {
                vector[row as usize] += change;
            }
        });
    }

    fn backward(self, cut: &Cut, vector: &mut [f32]) {
        let ((sides, supernodes), mut local) = (self.parts(cut), Vec::new());
        dispatch!(self.simd, simd => for supernode in supernodes.rev().map(|index| self.factor.supernode(index)) {
            let (start, block) = (supernode.start(), supernode.val());
            local.clear();
            local.resize(block.ncols(), 0.0);
            local.extend(supernode.pattern().iter().map(|&row| vector[row as usize]));
            for (index, column) in block.col_iter().enumerate().rev() {
                let column = &column.try_as_col_major().expect("faer stores columns").as_slice()[index..];
                local[index] = (vector[start + index] - dot(simd, &column[1..], &local[index + 1..])) / column[0];
                vector[start + index] = local[index];
            }
        });
        if let Some([first, second]) = sides {
            let (own, mut apart) = (3 * second.nodes.start..3 * second.nodes.end, vector.to_vec());
            rayon::join(|| self.backward(first, vector), || self.backward(second, &mut apart));
            vector[own.clone()].copy_from_slice(&apart[own]);
        }
    }
}

#[inline(always)]
fn dot<S: Simd>(simd: S, a: &[f32], b: &[f32]) -> f32 {
    let ((a, a_rest), (b, b_rest), mut sum) = (a.as_chunks(), b.as_chunks(), f32x16::splat(simd, 0.0));
    for (a, b) in a.iter().zip(b) {
        sum = f32x16::load_array_ref(simd, a).mul_add(f32x16::load_array_ref(simd, b), sum);
    }
    sum.reduce_sum() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f32>()
}
