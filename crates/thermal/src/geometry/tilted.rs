//! Which sample points a stroke covers, along any axis.

use fearless_simd::{f32x16, prelude::*};
use glam::{DMat3, DVec2, DVec3, IVec3, Vec3};

use super::samples::{POINTS, Stroke, VOLUME_WORDS, WORDS, Words};
use crate::grid::Scale;
use crate::layout::rim;

/// Beads that fan out round a bend leave thin wedges between them, which the pool fills. So a gap of up to this share
/// of a bead's height under it does not break contact.
pub const WETTED: f32 = 0.15;

/// A stroke among the cells. Its coordinates are millimetres along the move from its start, across it, and up the axis.
pub struct TiltedStroke {
    /// The corners of the box of cells that it may touch.
    pub cells: [IVec3; 2],
    /// The coordinates of cell 0's corner, and how they change with a cell's number.
    origin: DVec3,
    per_cell: DMat3,
    /// The offsets of each sample point from its cell's corner.
    points: [[f32; 64 * WORDS]; 3],
    /// The offset of a cell's centre from its corner, and the most that any of its points is from that.
    centre: Vec3,
    extent: Vec3,
    length: f32,
    /// The part of the length that is new.
    reach: [f32; 2],
    radius: f32,
    /// The base and the top at the start, and their rise per millimetre.
    heights: [f32; 2],
    slope: f32,
    wetted: f32,
}

impl TiltedStroke {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, stroke: &Stroke, scale: &Scale) -> Self {
        let (length, ahead) = (stroke.flat().length(), stroke.flat().normalize_or(DVec2::X));
        let turn = DMat3::from_cols(ahead.extend(0.0), ahead.perp().extend(0.0), DVec3::Z).transpose();
        let per_cell = turn * stroke.frame * DMat3::from_diagonal(scale.cell_mm);
        let mut points = [[0.0; 64 * WORDS]; 3];
        for (axis, coordinates) in points.iter_mut().enumerate() {
            let row = per_cell.row(axis).as_vec3();
            for (part, coordinates) in coordinates.as_chunks_mut::<16>().0.iter_mut().enumerate() {
                let [x, y, z] = load(simd, &POINTS, part);
                *coordinates = x.mul_add(row.x, y.mul_add(row.y, z * row.z)).to_array();
            }
        }
        let (axis, radius) = (stroke.frame.row(2), stroke.width_mm / 2.0);
        let [from, to] = stroke.shares.map(|share| stroke.frame.transpose() * stroke.from.lerp(stroke.to, share));
        let (is_steep, rise) = (stroke.is_steep(), stroke.to.z - stroke.from.z);
        let slope = if is_steep { 0.0 } else { rise / length.max(1e-9) };
        let (up, down) = (axis * slope.abs() * radius, axis * stroke.height_mm * f64::from(1.0 + WETTED));
        let rim = rim(axis) * radius + up.abs() + 1e-3;
        let corners = [from.min(to) - down.max(DVec3::ZERO) - rim, from.max(to) - down.min(DVec3::ZERO) + rim];
        Self {
            cells: corners.map(|corner| scale.cell_at(corner)),
            origin: turn * (stroke.frame * scale.origin - stroke.from),
            per_cell,
            points,
            centre: (per_cell * DVec3::splat(0.5)).as_vec3(),
            extent: (per_cell.abs() * DVec3::splat(0.5001)).as_vec3(),
            length: length as f32,
            reach: stroke.reach().map(|share| (share.clamp(-1e9, 1e9) * length.max(1e-3)) as f32),
            // Beads that only just touch must still share the points of a face between them.
            radius: (radius + 1e-4) as f32,
            heights: stroke.heights(stroke.from.truncate()).map(|z| (z - stroke.from.z) as f32),
            slope: slope as f32,
            wetted: WETTED * stroke.height_mm as f32,
        }
    }

    /// The coordinates of a cell's corner, unless the stroke plainly misses the cell.
    #[inline(always)]
    pub fn nears(&self, cell: IVec3) -> Option<Vec3> {
        let corner = (self.origin + self.per_cell * cell.as_dvec3()).as_vec3();
        let (centre, extent) = (corner + self.centre, self.extent);
        let abreast = centre.x.max(0.0).min(self.length);
        let (beyond, side) = (((centre.x - abreast).abs() - extent.x).max(0.0), (centre.y.abs() - extent.y).max(0.0));
        let (up, leeway) = (centre.z - self.slope * abreast, extent.z + self.slope.abs() * extent.x);
        let is_near = (centre.x + extent.x >= self.reach[0])
            & (centre.x - extent.x <= self.reach[1])
            & (beyond * beyond + side * side <= self.radius * self.radius)
            & (up - leeway <= self.heights[1])
            & (up + leeway >= self.heights[0] - self.wetted);
        is_near.then_some(corner)
    }

    /// Adds the points that it covers in the cell with this corner.
    #[inline(always)]
    pub fn cover<S: Simd>(&self, simd: S, corner: Vec3, mut words: Words) -> Words {
        for (word, bits) in words.iter_mut().enumerate() {
            if *bits == u64::MAX {
                continue;
            }
            let base = self.heights[0] - if word < VOLUME_WORDS { 0.0 } else { self.wetted };
            for part in 0..4 {
                let [along, side, up] = load(simd, &self.points, 4 * word + part);
                let (along, side) = (along + corner.x, side + corner.y);
                let abreast = along.max(0.0).min(self.length);
                let (beyond, up) = (along - abreast, abreast.mul_add(-self.slope, up));
                let inside = side.mul_add(side, beyond * beyond).simd_le(self.radius * self.radius)
                    & along.simd_le(self.reach[1])
                    & up.simd_ge(base - corner.z)
                    & up.simd_le(self.heights[1] + 1e-4 - corner.z);
                *bits |= inside.to_bitmask() << (16 * part);
            }
        }
        words
    }
}

/// Sixteen points.
#[inline(always)]
pub fn load<S: Simd>(simd: S, [x, y, z]: &[[f32; 64 * WORDS]; 3], part: usize) -> [f32x16<S>; 3] {
    let range = 16 * part..16 * part + 16;
    let (x, y, z) = (&x[range.clone()], &y[range.clone()], &z[range]);
    [f32x16::from_slice(simd, x), f32x16::from_slice(simd, y), f32x16::from_slice(simd, z)]
}
