//! A probe as a weighted sum of cells: a quadratic fitted to the cells nearby, whatever their sizes and cuts.

use glam::{DAffine3, DMat3, DVec3};
use nalgebra::{SMatrix, SVector};

use crate::epoch::Weights;
use crate::job::Block;
use crate::key::Key;
use crate::lanes::{ABOVE, Lanes, each_lane};
use crate::mesh::{Mesh, TileId};

/// The fit's reach, and the width of its Gaussian weight, in cells.
pub const RADIUS: f64 = 2.3;
const WIDTH: f64 = 0.8;

type Terms = SVector<f64, 10>;

/// A cell, or its image in a mirror.
struct Row {
    tile: TileId,
    lane: usize,
    weight: f64,
    /// From the probe, in cells.
    offset: DVec3,
}

impl Row {
    #[inline(always)]
    fn terms(&self) -> Terms {
        let DVec3 { x, y, z } = self.offset;
        Terms::from([1.0, x, y, z, x * x, y * y, z * z, x * y, x * z, y * z])
    }
}

/// The lower half of the weighted least squares' matrix. These fixed loops become vector code, two entries at a time,
/// which nalgebra's rank-one update does not.
fn normal_matrix(rows: &[Row]) -> SMatrix<f64, 10, 10> {
    let mut columns = [[0.0; 10]; 10];
    for row in rows {
        let terms: [f64; 10] = row.terms().into();
        for (index, column) in columns.iter_mut().enumerate() {
            let weighted = row.weight * terms[index];
            column.iter_mut().zip(terms).skip(index & !1).for_each(|(sum, other)| *sum += weighted * other);
        }
    }
    columns.into()
}

/// Where a probe is, as to the plate.
#[derive(Clone)]
pub struct Side {
    pub is_in_table: bool,
    pub is_in_plate: bool,
    /// A point of the plate's top, or of a shaped plate's nearest face, and the normal there.
    pub face: [DVec3; 2],
    /// Whether a bead is ever laid on that point. A probe beside a bead's toe may share a cell with it.
    pub is_under_bead: bool,
}

impl Side {
    /// How much of the face is under a bead by now.
    fn covered(&self, mesh: &Mesh, cell_mm: f64) -> Option<f32> {
        let [point, normal] = self.is_under_bead.then_some(self.face)?;
        let is_shaped = mesh.grid.is_shaped();
        let (place, lane) = mesh.cell_at(point + normal * if is_shaped { 0.25 * cell_mm } else { -1e-3 })?;
        let (_, cells) = mesh.leaf(place.key)?;
        let has_bead = || f32::from(mesh.solid.metals(place.key, &cells.fill).laid >> lane & 1);
        Some(if is_shaped { has_bead() } else { cells.contact[ABOVE][lane] })
    }

    /// Next to no heat leaves the plate's edges or its bare top, so the temperature is level there, as if the plate
    /// went on in a mirror. These are the reflections in such faces within `reach_mm`.
    fn mirrors(&self, mesh: &Mesh, at: DVec3, reach_mm: DVec3, is_bare: bool) -> Vec<DAffine3> {
        let is_underside = mesh.grid.underside.is_some_and(|face| face.depth_mm(self.face[0]) < 0.1);
        let Block { min_mm, max_mm } = mesh.solid.plate;
        let nearer = DVec3::select(at.cmplt(min_mm.midpoint(max_mm)), min_mm, max_mm);
        let edges = [[nearer, DVec3::X], [nearer, DVec3::Y]].into_iter().filter(|_| !mesh.grid.is_shaped());
        let mut images = vec![DAffine3::IDENTITY];
        for [point, normal] in edges.chain((is_bare && !is_underside).then_some(self.face)) {
            if (point - at).dot(normal).abs() < (reach_mm * normal).length() {
                let flip =
                    DMat3::IDENTITY - 2.0 * DMat3::from_cols(normal * normal.x, normal * normal.y, normal * normal.z);
                let mirror = DAffine3::from_mat3_translation(flip, 2.0 * point.dot(normal) * normal);
                let reflected: Vec<_> = images.iter().map(|image| mirror * *image).collect();
                images.extend(reflected);
            }
        }
        images.split_off(1)
    }
}

pub fn fit(mesh: &Mesh, keys: &[Key], at: DVec3, cell_mm: DVec3, side: &Side) -> Option<Weights> {
    let (grid, mut rows) = (&*mesh.grid, Vec::<Row>::with_capacity(128));
    let is_shaped = grid.is_shaped() && !side.is_in_table;
    let is_deposit = if is_shaped { !side.is_in_plate } else { !side.is_in_table && at.z > side.face[0].z + 1e-6 };
    let per_cell = cell_mm.recip();
    let covered = side.covered(mesh, cell_mm.z).unwrap_or(0.0);
    let is_mirrored = !is_deposit && !side.is_in_table;
    let mirrors = if is_mirrored { side.mirrors(mesh, at, RADIUS * cell_mm, covered == 0.0) } else { Vec::new() };
    for (key, (slot, cells)) in keys.iter().filter_map(|&key| Some((key, mesh.leaf(key)?))) {
        let (scale, plate_share) = (&grid.scales[key.level], mesh.solid.plate_share(key, &cells.fill));
        let (corner, size) = ((grid.corner(key) - at) * per_cell, scale.cell_mm * per_cell);
        for lane in each_lane(cells.fill.positive()) {
            let centroid = DVec3::from_array(cells.centroid.map(|axis| f64::from(axis[lane]))) + 0.5;
            let offset = corner + ((key.cell(lane) - key.cell(0)).as_dvec3() + centroid) * size;
            // The probe is on this side of every mirror, so an image is further off still.
            if offset.length_squared() >= RADIUS * RADIUS {
                continue;
            }
            let place = at + offset * cell_mm;
            // The temperature has a kink where a wall meets the plate, so the fit stays on the probe's side of it.
            let (fill, of_plate) = (cells.fill[lane], plate_share[lane]);
            let share = match (is_deposit, key.at.z) {
                (true, _) if is_shaped => fill * (2.0 - 2.0 * of_plate).min(1.0),
                (false, _) if is_shaped => {
                    let is_first = (place - side.face[0]).dot(side.face[1]) < cell_mm.z;
                    fill * if is_first { of_plate.powi(2).max(covered) } else { of_plate }
                }
                (false, 1..) | (true, ..-1) => continue,
                (false, 0) => fill * covered.powi(4),
                (true, -1) => cells.contact[ABOVE][lane].powi(2),
                _ => fill,
            };
            let images = mirrors.iter().filter(|_| of_plate > 0.5).map(|mirror| mirror.transform_point3(place));
            let offsets = std::iter::once(offset).chain(images.map(|place| (place - at) * per_cell));
            for d in offsets.filter(|d| d.length_squared() < RADIUS * RADIUS) {
                let volume = (f64::from(share) * size.element_product()).min(1.0);
                let weight = volume * (-d.length_squared() / (WIDTH * WIDTH)).exp();
                rows.push(Row { tile: TileId { key, slot }, lane, weight, offset: d });
            }
        }
    }
    let mut normal = normal_matrix(&rows);
    // Where the metal is too thin to show a slope or a curvature, the fit takes none.
    for term in 1..10 {
        normal[(term, term)] += normal[(0, 0)] * if term < 4 { 2e-4 } else { 1e-3 };
    }
    let solution = normal.cholesky()?.solve(&Terms::ith(0, 1.0));
    let mut weights = Weights::default();
    for row in rows.chunk_by(|a, b| a.tile == b.tile) {
        let mut lanes = Lanes::ZERO;
        row.iter().for_each(|own| lanes[own.lane] += (own.weight * own.terms().dot(&solution)) as f32);
        weights.tiles.push((row[0].tile, lanes));
        weights.level = weights.level.max(row[0].tile.key.level);
    }
    Some(weights)
}
