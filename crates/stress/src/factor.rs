//! The stiffness matrix of some nodes, with the others held still, and its Cholesky factor.

use faer::dyn_stack::{MemBuffer, MemStack};
use faer::sparse::linalg::SupernodalThreshold;
use faer::sparse::linalg::cholesky::supernodal::SupernodalLltRef;
use faer::sparse::linalg::cholesky::{
    CholeskySymbolicParams, SymbolicCholesky, SymbolicCholeskyRaw, SymmetricOrdering, factorize_symbolic_cholesky,
};
use faer::sparse::{SparseColMatRef, SymbolicSparseColMat};
use faer::{Par, Side};
use fearless_simd::Level;
use glam::{DMat3, DVec3, Vec3};
use rayon::prelude::*;

use crate::brick::Real;
use crate::dissection::{self, Cut};
use crate::mesh::{NONE, POINTS};
use crate::solid::{Solid, Stiffness, Tangent};
use crate::sweeps::Sweeps;

/// Bricks whose stiffness is found at a time.
const BATCH: usize = 128;

pub struct Factor {
    /// In the order of elimination.
    pub nodes: Vec<u32>,
    cut: Cut,
    /// Each of the mesh's nodes' place among those.
    ranks: Vec<u32>,
    /// The bricks that touch those nodes.
    pub bricks: Vec<usize>,
    /// The later neighbours of each, and where its own begin.
    neighbours: Vec<u32>,
    starts: Vec<usize>,
    /// Of the lower triangle.
    pattern: SymbolicSparseColMat<u32>,
    symbolic: SymbolicCholesky<u32>,
    /// A solution reads them twice and does little else, so `f32` halves its time. Rounding leaves LLᵀ definite.
    values: Vec<f32>,
    /// The stiffness between one of its nodes and one that is held.
    pub couplings: Vec<(u32, u32, DMat3)>,
}

/// The matrix was not positive definite.
pub struct Singular;

impl Factor {
    /// It has no values until [`Factor::update`].
    pub fn new(solid: &Solid, mut nodes: Vec<u32>) -> Self {
        let cut = dissection::order(&mut nodes, 0, &solid.mesh.nodes);
        let mut ranks = vec![NONE; solid.displacements_mm.len()];
        (0..).zip(&nodes).for_each(|(rank, &node)| ranks[node as usize] = rank);
        let ranks_of = |brick: usize| solid.mesh.bricks[brick].nodes.map(|node| ranks[node as usize]);
        let bricks: Vec<usize> =
            (0..solid.histories.len()).filter(|&brick| ranks_of(brick) != [NONE; POINTS]).collect();
        // A node's neighbours are told apart by where they lie.
        let mut around = vec![[NONE; 27]; nodes.len()];
        for own in bricks.iter().map(|&brick| ranks_of(brick)) {
            let place = |point: usize| (point & 1) + 3 * (point >> 1 & 1) + 9 * (point >> 2);
            for (a, b) in
                (0..POINTS * POINTS).map(|pair| (pair / POINTS, pair % POINTS)).filter(|&(a, b)| own[a] < own[b])
            {
                around[own[a] as usize][13 + place(b) - place(a)] = own[b];
            }
        }
        let (mut neighbours, mut starts, mut rows, mut columns) = (Vec::new(), vec![0], Vec::new(), vec![0]);
        for (rank, own) in (0..).zip(around) {
            let first = neighbours.len();
            neighbours.extend(own.into_iter().filter(|other| *other != NONE));
            neighbours[first..].sort_unstable();
            starts.push(neighbours.len());
            for axis in 0..3 {
                rows.extend(3 * rank + axis..3 * rank + 3);
                neighbours[first..].iter().for_each(|other| rows.extend([3 * other, 3 * other + 1, 3 * other + 2]));
                columns.push(rows.len() as u32);
            }
        }
        let pattern = SymbolicSparseColMat::new_checked(3 * nodes.len(), 3 * nodes.len(), columns, None, rows);
        let params = CholeskySymbolicParams {
            supernodal_flop_ratio_threshold: SupernodalThreshold::FORCE_SUPERNODAL,
            ..Default::default()
        };
        // With no ordering of its own, faer reads the upper triangle here, whichever side it is told.
        let upper = pattern.as_ref().transpose().to_col_major().expect("the pattern fits in memory twice");
        let symbolic = factorize_symbolic_cholesky(upper.as_ref(), Side::Upper, SymmetricOrdering::Identity, params)
            .expect("the limit on bricks keeps the factor within its indices");
        Self {
            nodes,
            cut,
            ranks,
            bricks,
            neighbours,
            starts,
            pattern,
            symbolic,
            values: Vec::new(),
            couplings: Vec::new(),
        }
    }

    pub fn has(&self, node: u32) -> bool {
        self.ranks.get(node as usize).is_some_and(|rank| *rank != NONE)
    }

    /// The numbers that a solution reads.
    pub fn size(&self) -> usize {
        self.symbolic.len_val()
    }

    /// The springs are as stiff as after `moved`.
    pub fn update(&mut self, solid: &Solid, tangent: Tangent, moved: &[DVec3]) -> Result<(), Singular> {
        // A whole part bends so much more easily than one brick that only `f64` can factor it.
        let is_patch = self.nodes.len() < moved.len();
        self.values = match is_patch.then(|| self.factored::<f32>(solid, tangent, moved)) {
            Some(Ok(values)) => values,
            _ => self.factored::<f64>(solid, tangent, moved)?.into_iter().map(|own| own as f32).collect(),
        };
        Ok(())
    }

    fn factored<T: Real>(&mut self, solid: &Solid, tangent: Tangent, moved: &[DVec3]) -> Result<Vec<T>, Singular> {
        let (mut matrix, mut batch) = (vec![T::from(0.0); self.pattern.row_idx().len()], Vec::new());
        self.couplings.clear();
        let bricks = std::mem::take(&mut self.bricks);
        for bricks in bricks.chunks(BATCH) {
            bricks
                .par_iter()
                .with_min_len(16)
                .map(|&brick| solid.stiffness(brick, tangent))
                .collect_into_vec(&mut batch);
            for (&brick, stiffness) in bricks.iter().zip(&batch) {
                self.assemble(&mut matrix, solid.mesh.bricks[brick].nodes, stiffness);
            }
        }
        self.bricks = bricks;
        let diagonal = |unknown: usize| self.pattern.col_ptr()[unknown] as usize;
        for spring in solid.springs.iter().filter(|spring| self.has(spring.node)) {
            let node = spring.node as usize;
            let stiffness = spring.stiffness_n_mm(solid.displacements_mm[node] + moved[node]);
            (0..3).for_each(|axis| {
                matrix[diagonal(3 * self.ranks[node] as usize + axis)] += T::from(stiffness[axis] as f32)
            });
        }
        (0..3 * self.nodes.len()).for_each(|unknown| matrix[diagonal(unknown)] *= T::RAISED);

        // On one thread, so that the sums do not depend on how many there are.
        let mut values = vec![T::from(0.0); self.size()];
        let mut scratch =
            MemBuffer::new(self.symbolic.factorize_numeric_llt_scratch::<T>(Par::Seq, Default::default()));
        let (matrix, stack) = (SparseColMatRef::new(self.pattern.as_ref(), &matrix), MemStack::new(&mut scratch));
        let (plain, usual) = Default::default();
        let found =
            self.symbolic.factorize_numeric_llt(&mut values, matrix, Side::Lower, plain, Par::Seq, stack, usual);
        found.map_err(|_| Singular)?;
        Ok(values)
    }

    fn assemble<T: Real>(&mut self, matrix: &mut [T], nodes: [u32; POINTS], stiffness: &Stiffness<T>) {
        let ranks = nodes.map(|node| self.ranks[node as usize]);
        for (a, rank) in ranks.into_iter().enumerate().filter(|own| own.1 != NONE) {
            let neighbours = &self.neighbours[self.starts[rank as usize]..self.starts[rank as usize + 1]];
            let columns = [0, 1, 2].map(|axis| self.pattern.col_ptr()[3 * rank as usize + axis] as usize - axis);
            for (b, other) in ranks.into_iter().enumerate().filter(|own| own.1 >= rank) {
                let block = |axis: usize| &stiffness[3 * a + axis][3 * b..3 * b + 3];
                if other == NONE {
                    let [x, y, z] =
                        [0, 1, 2].map(|axis| DVec3::from_array([0, 1, 2].map(|row| block(axis)[row].into())));
                    self.couplings.push((nodes[a], nodes[b], DMat3::from_cols(x, y, z)));
                    continue;
                }
                let first = 3 * neighbours.iter().filter(|own| **own <= other).count();
                for (axis, column) in columns.into_iter().enumerate() {
                    for (row, value) in block(axis).iter().enumerate().skip(if a == b { axis } else { 0 }) {
                        matrix[column + first + row] += *value;
                    }
                }
            }
        }
    }

    /// Turns the forces on its nodes into their movements. The other nodes' entries stay.
    pub fn solve(&self, vector: &mut [DVec3]) {
        let mut own: Vec<[f32; 3]> =
            self.nodes.iter().map(|&node| vector[node as usize].as_vec3().to_array()).collect();
        let SymbolicCholeskyRaw::Supernodal(symbolic) = self.symbolic.raw() else { unreachable!("it was forced") };
        Sweeps { factor: SupernodalLltRef::new(symbolic, &self.values), simd: Level::new() }
            .solve(&self.cut, own.as_flattened_mut());
        self.nodes.iter().zip(own).for_each(|(&node, own)| vector[node as usize] = Vec3::from(own).into());
    }
}
