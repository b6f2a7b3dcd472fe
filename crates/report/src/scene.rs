//! A part that grows on a plate or a substrate. Lengths are in millimetres.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

/// A straight stretch of a bead. Every field is an `f32`, so that a list of pieces is one array in the browser.
#[derive(Debug, Clone, Copy, Pod, Zeroable, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[repr(C)]
pub struct Piece {
    /// Where it starts, on the bead's top.
    pub from: [f32; 3],
    /// Where it ends, on the bead's top.
    pub to: [f32; 3],
    /// The unit vector from the bead's top towards the torch.
    pub axis: [f32; 3],
    /// The bead's width.
    pub width: f32,
    /// How far the bead's top is above the layer below.
    pub height: f32,
    /// When it appears.
    pub time_s: f32,
    /// The index of the point whose colour it takes.
    pub point: f32,
    /// Its layer, from 0.
    pub layer: f32,
    /// 1 if the arc is struck at its start, and otherwise 0.
    pub strikes: f32,
}

/// A move with the arc out, seen from above. Every field is an `f32`, as in a piece.
#[derive(Debug, Clone, Copy, Pod, Zeroable, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[repr(C)]
pub struct Travel {
    /// X and Y of its start.
    pub from: [f32; 2],
    /// X and Y of its end.
    pub to: [f32; 2],
    /// The layer that it is shown with, from 0.
    pub layer: f32,
}

/// A triangle of a substrate. Every field is an `f32`, as in a piece.
#[derive(Debug, Clone, Copy, Pod, Zeroable, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[repr(C)]
pub struct Facet {
    /// Indices into the scene's corners, anticlockwise seen from outside.
    pub corners: [f32; 3],
    /// The index of the point whose colour it takes.
    pub point: f32,
}

/// A part as it was drawn, for a scene that has no beads yet.
#[derive(Debug, Clone)]
pub struct Model {
    /// The corners of its triangles.
    pub corners: Vec<[f32; 3]>,
    /// Indices into the corners.
    pub triangles: Vec<[f32; 3]>,
}

/// Where the torch is at one time. Every field is an `f32`, as in a piece.
#[derive(Debug, Clone, Copy, Pod, Zeroable, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[repr(C)]
pub struct Pose {
    /// On the slider's clock.
    pub time_s: f32,
    /// The wire's tip.
    pub tip: [f32; 3],
    /// The unit vector from there towards the torch.
    pub axis: [f32; 3],
}

/// The part as it is distorted.
#[derive(Debug, Clone)]
pub struct Shape {
    /// It is drawn with the scene's fields from this one on, up to the next shape's.
    pub first_field: usize,
    /// How much it is magnified.
    pub times: f64,
    /// How far each point is drawn from its place.
    pub shifts_mm: Vec<[f32; 3]>,
}

/// Where on the part a warning or a fact holds. The page links the two.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mark {
    /// The warning's whole text, or the fact's label.
    pub about: String,
    /// Without one, it is the start of its first layer.
    pub place_mm: Option<[f64; 3]>,
    /// From 1. Its time is when the torch is nearest to its place in any of them, or in any at all if there are none.
    pub layers: Vec<usize>,
}

/// What the 3D view and the layer view show. Lengths are in millimetres.
#[derive(Debug, Clone, Default)]
pub struct Scene {
    /// The end of the time slider.
    pub duration_s: f64,
    /// The plate's lowest and highest corner.
    pub plate_mm: [[f64; 3]; 2],
    /// The first points cover the plate's top in this many columns and rows.
    pub plate_points: [usize; 2],
    /// A surface to draw in place of that plate, which is then only its box.
    pub facets: Vec<Facet>,
    /// The corners of the facets.
    pub corners: Vec<[f32; 3]>,
    /// The facets are not those of a plate.
    pub is_substrate: bool,
    /// The parts that stand on it.
    pub models: Vec<Model>,
    /// Each one's lowest and highest corner.
    pub clamps: Vec<[[f64; 3]; 2]>,
    /// Its cylinders: where each starts and ends behind the wire's tip, and its radius.
    pub torch: Vec<[f64; 3]>,
    /// The torch's way between the beads, in the order of time.
    pub poses: Vec<Pose>,
    /// The places whose values colour the plate and the pieces.
    pub points: Vec<[f32; 3]>,
    /// The beads, in the order in which they appear.
    pub pieces: Vec<Piece>,
    /// When each bead's arc is struck.
    pub strikes_s: Vec<f32>,
    /// The moves between beads, which only the layer view draws.
    pub travels: Vec<Travel>,
    /// For each layer, the lines round the part. `None` repeats the layer below.
    pub outlines: Vec<Option<Vec<Vec<[f32; 2]>>>>,
    /// The outlines are the part itself, and enclose nothing.
    pub is_surface: bool,
    /// For each point, `[seconds, °C]`. Empty for a part that was not simulated.
    pub histories: Arc<Vec<Vec<[f32; 2]>>>,
    /// The temperatures at the two ends of the colour bar.
    pub range_c: [f64; 2],
    /// The interpass limit, for a second colour bar that ends there.
    pub limit_c: Option<f64>,
    /// Each one's name and place.
    pub probes: Vec<(String, [f64; 3])>,
    /// They are numbered in this order.
    pub marks: Vec<Mark>,
    /// Further ways to colour it: a label with its unit, and a value or NaN for each point.
    pub fields: Vec<(String, Vec<f32>)>,
    /// The surfaces that some fields are drawn on.
    pub shapes: Vec<Shape>,
}
