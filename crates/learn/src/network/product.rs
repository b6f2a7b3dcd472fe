//! The one matrix product that forward and backward passes share.
//!
//! General BLAS spends longer packing matrices this small than multiplying them.

use bytemuck::{Pod, Zeroable};
use fearless_simd::{f32x16, prelude::*};

pub const VECTOR: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq, Default, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Vector(pub [f32; VECTOR]);

impl Vector {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> f32x16<S> {
        f32x16::load_array_ref(simd, &self.0)
    }
}

impl<S: Simd> From<f32x16<S>> for Vector {
    #[inline(always)]
    fn from(vector: f32x16<S>) -> Self {
        Self(vector.to_array())
    }
}

#[inline(always)]
pub fn flat(vectors: &[Vector]) -> &[f32] {
    bytemuck::cast_slice(vectors)
}

#[inline(always)]
pub fn flat_mut(vectors: &mut [Vector]) -> &mut [f32] {
    bytemuck::cast_slice_mut(vectors)
}

/// The left factor of a product. It is held by its strides, so swapping them transposes it. One of them is 1.
#[derive(Clone, Copy)]
pub struct Left<'a> {
    pub values: &'a [f32],
    pub row_step: usize,
    pub inner_step: usize,
}

impl Left<'_> {
    pub fn transposed(self) -> Self {
        Self { row_step: self.inner_step, inner_step: self.row_step, ..self }
    }
}

/// Fills `to` with the transpose of `from`. The rows of each are so many vectors long.
#[inline(always)]
pub fn transpose(from: &[Vector], from_width: usize, to: &mut [Vector], to_width: usize) {
    let rows = flat(from).chunks_exact(from_width * VECTOR);
    for (column, row) in flat_mut(to).chunks_exact_mut(to_width * VECTOR).enumerate() {
        row.iter_mut().zip(rows.clone()).for_each(|(value, values)| *value = values[column]);
    }
}

/// `sums += left × right`, where the rows of `right` and of `sums` are `width` vectors long.
#[inline(always)]
pub fn product<S: Simd>(simd: S, left: Left, right: &[Vector], width: usize, sums: &mut [Vector]) {
    // Sixteen sums fill half of AVX-512's registers. Narrower sets hold a quarter as many vectors.
    let wide = if S::f32s::LEN == VECTOR { width - width % 4 } else { 0 };
    for column in (0..wide).step_by(4) {
        strip::<S, 4>(simd, left, right, width, sums, column);
    }
    for column in wide..width {
        strip::<S, 1>(simd, left, right, width, sums, column);
    }
}

#[inline(always)]
fn strip<S: Simd, const COLUMNS: usize>(
    simd: S,
    left: Left,
    right: &[Vector],
    width: usize,
    sums: &mut [Vector],
    column: usize,
) {
    let rows = sums.len() / width;
    for row in (0..rows - rows % 4).step_by(4) {
        tile::<S, 4, COLUMNS>(simd, left, right, width, sums, [row, column]);
    }
    for row in rows - rows % 4..rows {
        tile::<S, 1, COLUMNS>(simd, left, right, width, sums, [row, column]);
    }
}

#[inline(always)]
fn tile<S: Simd, const ROWS: usize, const COLUMNS: usize>(
    simd: S,
    left: Left,
    right: &[Vector],
    width: usize,
    sums: &mut [Vector],
    [row, column]: [usize; 2],
) {
    let mut tile = [[f32x16::splat(simd, 0.0); COLUMNS]; ROWS];
    let rights = right.chunks_exact(width).map(|right| &right[column..column + COLUMNS]);
    // Each layout has a loop of its own, from which the checks of its bounds can be lifted.
    if left.inner_step == 1 {
        let count = rights.len();
        let rows: [&[f32]; ROWS] =
            std::array::from_fn(|offset| &left.values[(row + offset) * left.row_step..][..count]);
        for (inner, right) in (0..count).zip(rights) {
            add_outer(simd, rows.map(|own| own[inner]), right, &mut tile);
        }
    } else {
        debug_assert_eq!(left.row_step, 1);
        for (factors, right) in left.values[row..].chunks(left.inner_step).zip(rights) {
            let Some(factors) = factors.first_chunk() else { break };
            add_outer(simd, *factors, right, &mut tile);
        }
    }
    for (offset, added) in tile.iter().enumerate() {
        for (sum, added) in sums[(row + offset) * width + column..][..COLUMNS].iter_mut().zip(added) {
            *sum = (sum.load(simd) + *added).into();
        }
    }
}

#[inline(always)]
fn add_outer<S: Simd, const ROWS: usize, const COLUMNS: usize>(
    simd: S,
    factors: [f32; ROWS],
    right: &[Vector],
    tile: &mut [[f32x16<S>; COLUMNS]; ROWS],
) {
    for (factor, sums) in factors.into_iter().zip(tile) {
        for (sum, right) in sums.iter_mut().zip(right) {
            *sum = right.load(simd).mul_add(factor, *sum);
        }
    }
}
