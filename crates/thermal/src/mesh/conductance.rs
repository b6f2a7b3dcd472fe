//! From a tile's geometry to the coefficients of its update, which `state::kernel` has.
//!
//! A cell is a share f of metal, and each of its faces has a share c of contact. A whole face between whole cells has
//! the conductance G₀ = A / h, and the Fourier number Fo = α·Δt / h². Between centroids that are d cells apart,
//!
//! ```text
//! G = G₀ · c · g / d                                          g = 1 but at a wall's root    (1)
//! ```
//!
//! An explicit step cannot overshoot while Σ Fo · G / G₀ ≤ f in every cell. A sliver would break that, so each cell
//! shares f out among its faces. A face is sure of s, and gets a part of what is spare by its weight w:
//!
//! ```text
//! s = min(c, f)      w = c − s + SPARE_WEIGHT · c                                           (2)
//! spare = (f − Σ Fo · s) / Σ Fo · w                                                         (3)
//! cap = (s + spare · w) / c                                                                 (4)
//! G = G₀ · c · min(g / d, its own cap, its neighbour's cap)                                 (5)
//! ```
//!
//! The sliver then follows its neighbour a few steps late, and the step stays long. As it runs cold, it passes some of
//! its exposed area S, and of its underside, to a fuller neighbour. Both lie at some depth below the cell's mean
//! temperature. With the surface's Biot number Bi over that depth, and the resistance R under the plate,
//!
//! ```text
//! effective area = S / (1 + SURFACE_DEPTH · Bi)                                             (6)
//! underside conductance = area / (depth / k + R), within what (4) leaves                    (7)
//! ```

use fearless_simd::{f32x16, prelude::*};
use glam::{DVec3, Vec3};

use super::change::Stencil;
use super::root::{root_gain, shaped_root_gain};
use crate::geometry::{Cells, Solid};
use crate::grid::Grid;
use crate::job::Job;
use crate::key::Key;
use crate::lanes::{ABOVE, BELOW, FACES, LANE_X, LANE_Y, LaneMap, Lanes, across, for_faces};
use crate::layout::Layout;
use crate::material_model::MaterialModels;
use crate::tuning::{LEAST_SQUARENESS, SLIVER_FILL, SPARE_WEIGHT, SQUARE_CUT, SURFACE_DEPTH};

/// The constants of one level.
#[derive(Debug, Clone, Copy)]
pub struct LevelCoefficients {
    /// Fo along each axis.
    fourier: [f32; 3],
    /// G₀ along each axis.
    conductance: [f32; 3],
    volume: f32,
    level_area: f32,
    height: f32,
    /// R: from the plate's underside to ambient or to the table's cell centres, in mm²K/W.
    underside_resistance: f32,
    plate_mm: f32,
    conductivity: f32,
    /// The most that a whole level face may pass per unit of its cap, in W/K.
    underside_limit: f32,
    /// The share of that which the underside can use. It claims no more, or a thin plate's sides would go short.
    underside_need: f32,
    /// The surface's Biot number per millimetre of depth.
    biot_per_mm: f32,
    layout: Layout,
    /// The height of cell 0's centre over the underside, and how that changes from cell to cell along each axis. Both
    /// are in heights of a cell.
    above_underside: (f64, DVec3),
}

/// From the table's top to the centres of its cells, in mm²K/W.
pub fn table_resistance(grid: &Grid, models: &MaterialModels) -> f64 {
    let table = grid.table_level().zip(models.table.as_ref());
    table.map_or(0.0, |(level, model)| grid.scales[level].cell_mm.z / 2.0 / model.typical_conductivity)
}

impl LevelCoefficients {
    pub fn new(job: &Job, grid: &Grid, models: &MaterialModels, level: usize) -> Self {
        let (scale, model) = (&grid.scales[level], models.of(grid.is_table(level)));
        let underside_resistance = 1e6 / job.underside_w_m2k() + table_resistance(grid, models);
        let conductance = scale.areas() / scale.cell_mm;
        let underside_limit = conductance.z * model.max_diffusivity * model.min_capacity;
        let above_underside = grid.underside.map_or_default(|face| {
            let centre = scale.origin + scale.cell_mm / 2.0;
            (face.depth_mm(centre) / scale.cell_mm.z, -face.normal * scale.cell_mm / scale.cell_mm.z)
        });
        let depths_mm = grid.underside.iter().flat_map(|face| grid.plate.0.points().map(|point| face.depth_mm(point)));
        Self {
            layout: if grid.is_table(level) { Layout::Upright } else { grid.layout },
            above_underside,
            fourier: (model.max_diffusivity * scale.step_s / (scale.cell_mm * scale.cell_mm)).as_vec3().to_array(),
            conductance: conductance.as_vec3().to_array(),
            volume: scale.volume() as f32,
            level_area: scale.areas().z as f32,
            height: scale.cell_mm.z as f32,
            underside_resistance: underside_resistance.min(1e30) as f32,
            plate_mm: depths_mm.fold(1e-3, f64::max) as f32,
            conductivity: model.typical_conductivity as f32,
            underside_limit: underside_limit as f32,
            underside_need: (scale.areas().z / underside_resistance / underside_limit).min(1.0) as f32,
            biot_per_mm: (model.cold_surface_loss() / model.typical_conductivity) as f32,
        }
    }
}

/// A tile's cells, with the terms that do not depend on its neighbours.
#[derive(Debug, Clone, Copy, Default)]
pub struct TileGeometry {
    pub cells: Cells,
    /// Equation (3).
    spare: Lanes,
    /// Exposed area to pass on per unit of a face's excess contact.
    shed: Lanes,
    /// The same for the underside of a shaped plate, which may face any way.
    shed_underside: Lanes,
    /// How much of each cell's metal is a shaped plate's, and how much of a wall's edge the cell has for its size.
    pub root: [Lanes; 2],
    /// Where each cell counts as being, from its centre.
    nodes: [Lanes; 3],
    /// g − 1 of the face below. See [`root_gain`].
    gain: Lanes,
    /// See [`LevelCoefficients::underside_need`].
    underside_need: f32,
}

/// What lies across one face of a tile.
#[derive(Clone, Copy)]
pub enum Neighbour<'a> {
    /// Air, or finer tiles, which carry the heat across themselves.
    Nothing,
    Tile(&'a TileGeometry),
    /// A tile that is `ratio` times coarser.
    Coarser {
        geometry: &'a TileGeometry,
        lanes: LaneMap,
        ratio: f32,
    },
}

/// One face of each cell of a tile.
struct Side<S: Simd> {
    fill: f32x16<S>,
    /// Its part of d: from the centroid to the face.
    distance: f32x16<S>,
    /// Equation (4).
    cap: f32x16<S>,
    shed: f32x16<S>,
    gain: f32x16<S>,
}

impl TileGeometry {
    #[inline(always)]
    pub fn set<S: Simd>(&mut self, simd: S, cells: &Cells, key: Key, solid: &Solid, coefficients: &LevelCoefficients) {
        (self.cells, self.underside_need) = (*cells, coefficients.underside_need);
        let is_shaped = coefficients.layout == Layout::Shaped;
        self.nodes = match coefficients.layout {
            _ if !is_shaped && key.is_below_origin() => cells.centroid,
            Layout::Upright => [Lanes::ZERO, Lanes::ZERO, cells.centroid[2]],
            _ => slanted_nodes(simd, cells),
        };
        self.gain = if key.at.z == 0 && !is_shaped {
            root_gain(simd, cells, coefficients.level_area).into()
        } else {
            Lanes::ZERO
        };
        let fill = cells.fill.load(simd);
        let (mut spare, mut weights, mut excess) = (fill, f32x16::splat(simd, 1e-20), f32x16::splat(simd, 0.0));
        for_faces!(face => {
            let (share, weight) = self.claim(simd, face);
            spare -= share * coefficients.fourier[face / 2];
            weights += weight * coefficients.fourier[face / 2];
            excess += self.excess(simd, face);
        });
        let exposed = cells.exposed_mm2.load(simd);
        let whole_face = coefficients.level_area.min(coefficients.volume / coefficients.level_area.sqrt());
        self.spare = (spare.max(0.0) / weights).min(1e6).into();
        // A cell that is thin but has metal on opposite sides is part of a wall, and keeps its surface.
        self.shed = (exposed * sliver(fill) / excess.max(exposed * (0.5 / whole_face)).max(1e-6)).into();
        if is_shaped {
            let edge = (exposed / coefficients.level_area).min(1.5) / fill.max(0.1);
            self.root = [solid.plate_share(key, &cells.fill), edge.into()];
            let underside = cells.underside.load(simd);
            self.shed_underside = (underside * sliver(fill) / excess.max(underside * 0.5).max(1e-6)).into();
        }
    }

    /// A face's contact, with the underside counted as a neighbour below.
    #[inline(always)]
    fn contact<S: Simd>(&self, simd: S, face: usize) -> f32x16<S> {
        let contact = self.cells.contact[face].load(simd);
        if face == BELOW { self.cells.underside.load(simd).mul_add(self.underside_need, contact) } else { contact }
    }

    /// s and w of equation (2). A flat cut keeps the faces along it whole this way, so a thin wall conducts exactly
    /// along its height.
    #[inline(always)]
    fn claim<S: Simd>(&self, simd: S, face: usize) -> (f32x16<S>, f32x16<S>) {
        let contact = self.contact(simd, face);
        let share = contact.min(self.cells.fill.load(simd));
        (share, contact.mul_add(SPARE_WEIGHT[face / 2], contact - share))
    }

    /// How much more contact a face has than its opposite. It points into the metal.
    #[inline(always)]
    fn excess<S: Simd>(&self, simd: S, face: usize) -> f32x16<S> {
        (self.cells.contact[face].load(simd) - self.cells.contact[face ^ 1].load(simd)).max(0.0)
    }

    #[inline(always)]
    fn side<S: Simd>(&self, simd: S, face: usize) -> Side<S> {
        let (share, weight) = self.claim(simd, face);
        let node = self.nodes[face / 2].load(simd);
        Side {
            fill: self.cells.fill.load(simd),
            distance: if face.is_multiple_of(2) { node + 0.5 } else { -node + 0.5 },
            cap: weight.mul_add(self.spare.load(simd), share) / self.contact(simd, face).max(1e-9),
            shed: self.shed.load(simd) * self.excess(simd, face),
            gain: if face == BELOW { self.gain.load(simd) } else { f32x16::splat(simd, 0.0) },
        }
    }
}

/// Centre to centre is what makes a slanted wall conduct its true amount. Only across a cut that is square to an axis
/// does heat go from the centroid.
#[inline(always)]
fn slanted_nodes<S: Simd>(simd: S, cells: &Cells) -> [Lanes; 3] {
    let mut nodes = cells.centroid;
    let (x, y, z) = (nodes[0].load(simd), nodes[1].load(simd), nodes[2].load(simd));
    let per_square = x.mul_add(x, y.mul_add(y, z.mul_add(z, 1e-12))).recip();
    for node in &mut nodes {
        let centroid = node.load(simd);
        let squareness = (centroid * centroid * per_square).mul_add(1.0 / SQUARE_CUT, 1.0 - 1.0 / SQUARE_CUT);
        *node = (centroid * squareness.max(LEAST_SQUARENESS)).into();
    }
    nodes
}

#[inline(always)]
fn sliver<S: Simd>(fill: f32x16<S>) -> f32x16<S> {
    fill.mul_add(-1.0 / SLIVER_FILL, 1.0).max(0.0)
}

impl<'a> Neighbour<'a> {
    /// The side that looks back across `face`, in the lanes and the cell size of the tile there.
    #[inline(always)]
    fn side<S: Simd>(&self, simd: S, face: usize) -> Side<S> {
        let splat = |value: f32| f32x16::splat(simd, value);
        // No fill compares as more or less than NaN, so no surface is shed across a change of level.
        let closed =
            Side { fill: splat(f32::NAN), distance: splat(0.5), cap: splat(0.0), shed: splat(0.0), gain: splat(0.0) };
        match *self {
            Self::Nothing => closed,
            Self::Tile(geometry) => geometry.side(simd, face ^ 1),
            Self::Coarser { geometry, lanes, ratio } => {
                let side = geometry.side(simd, face ^ 1);
                Side {
                    distance: lanes.spread(simd, &side.distance.into()) * ratio,
                    cap: lanes.spread(simd, &side.cap.into()) / ratio,
                    gain: if face == ABOVE { lanes.spread(simd, &geometry.gain) } else { splat(0.0) },
                    ..closed
                }
            }
        }
    }
}

#[inline(always)]
pub fn stencil<S: Simd>(
    simd: S,
    own: &TileGeometry,
    around: &[Neighbour; FACES],
    coefficients: &LevelCoefficients,
    key: Key,
) -> Stencil {
    let zero = f32x16::splat(simd, 0.0);
    let fill = own.cells.fill.load(simd);
    let mut exposed = own.cells.exposed_mm2.load(simd);
    let mut underside = own.cells.underside.load(simd);
    let (mut conductance, is_shaped) = ([Lanes::ZERO; FACES], coefficients.layout == Layout::Shaped);
    for_faces!(face => {
        let (near, back, far) = (own.side(simd, face), own.side(simd, face ^ 1), around[face].side(simd, face));
        let distance = (near.distance + across(face, back.distance, far.distance)).max(0.05);
        let gain = if is_shaped { shaped_root_gain(simd, face, own, around[face]) } else if face >= BELOW { near.gain + far.gain + 1.0 } else { zero + 1.0 };
        // Equation (5).
        let cap = near.cap.min(across(face, back.cap, far.cap)).min(gain / distance);
        conductance[face] = (own.cells.contact[face].load(simd) * cap * coefficients.conductance[face / 2]).into();
        let other_fill = across(face, back.fill, far.fill);
        let (gives, takes) = (other_fill.simd_gt(fill), other_fill.simd_lt(fill));
        exposed += takes.select(across(face, back.shed, far.shed), zero) - gives.select(near.shed, zero);
        // The share of the underside's heat that a capped face would hold back goes round it.
        let held_back = (-cap).mul_add(distance, 1.0).max(0.0);
        match (face, around[face]) {
            _ if is_shaped => {
                let beyond = match around[face] {
                    Neighbour::Tile(other) => other.shed_underside.load(simd) * other.excess(simd, face ^ 1),
                    _ => zero,
                };
                let shed = own.shed_underside.load(simd);
                let taken = across(face, shed * own.excess(simd, face ^ 1), beyond);
                underside += takes.select(taken, zero) - gives.select(shed * own.excess(simd, face), zero);
            }
            (ABOVE, _) => underside -= gives.select(own.cells.underside.load(simd) * held_back, zero),
            (BELOW, Neighbour::Tile(below)) => underside += takes.select(below.cells.underside.load(simd) * held_back, zero),
            _ => {}
        }
    });
    let volume = fill * coefficients.volume;
    Stencil {
        conductance,
        inverse_volume: fill.simd_gt(0.0).select(volume.recip(), zero).into(),
        volume: volume.into(),
        exposed_mm2: effective_area(exposed, volume, coefficients).into(),
        underside: underside_conductance(simd, own, underside, &conductance, coefficients, key).into(),
    }
}

/// Equation (6). It matters in coarse cells.
#[inline(always)]
fn effective_area<S: Simd>(exposed: f32x16<S>, volume: f32x16<S>, coefficients: &LevelCoefficients) -> f32x16<S> {
    let depth = (volume / exposed.max(1e-9)).min(coefficients.height);
    exposed.max(0.0) / depth.mul_add(SURFACE_DEPTH * coefficients.biot_per_mm, 1.0)
}

/// Equation (7), for a `share` of a level face. The `faces` have taken their part of the cap already.
#[inline(always)]
fn underside_conductance<S: Simd>(
    simd: S,
    own: &TileGeometry,
    share: f32x16<S>,
    faces: &[Lanes; FACES],
    coefficients: &LevelCoefficients,
    key: Key,
) -> f32x16<S> {
    if !share.simd_gt(0.0).any_true() {
        return f32x16::splat(simd, 0.0);
    }
    let LevelCoefficients { height, plate_mm, conductivity, underside_resistance, underside_limit, .. } = *coefficients;
    let (at_origin, rise) = coefficients.above_underside;
    let (first, Vec3 { x, y, z }) = ((at_origin + rise.dot(key.cell(0).as_dvec3())) as f32, rise.as_vec3());
    let [along_x, along_y, along_z] = &own.cells.centroid;
    let level = (LANE_X.load(simd) + along_x.load(simd)).mul_add(x, (LANE_Y.load(simd) + along_y.load(simd)) * y);
    let depth = (along_z.load(simd).mul_add(z, first) + level).max(0.0) * height;
    // A cooling plate is a parabola through its thickness, which puts a thick cell's mean nearer to the underside.
    let depth = depth * depth.mul_add(-2.0 / (3.0 * plate_mm), 1.0).max(2.0 / 3.0);
    let per_share = (depth / conductivity + underside_resistance).recip() * coefficients.level_area;
    if coefficients.layout == Layout::Shaped {
        let mut spare = own.cells.fill.load(simd);
        for_faces!(face => {
            spare -= faces[face].load(simd) * (coefficients.fourier[face / 2] / coefficients.conductance[face / 2]);
        });
        return (share * per_share).min(spare * (underside_limit / coefficients.fourier[2])).max(0.0);
    }
    let most = own.side(simd, BELOW).cap * own.contact(simd, BELOW) * underside_limit;
    let left = faces[BELOW].load(simd).mul_add(-underside_limit / coefficients.conductance[2], most).max(0.0);
    (share * per_share).min(left)
}
