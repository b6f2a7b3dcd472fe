//! A part that grows on a plate, as the page's scripts take it. Numbers go as base64, a third of their size as text.

use std::sync::Arc;

use base64::Engine;
use bytemuck::{NoUninit, Pod, Zeroable};
use serde_json::json;

/// A straight stretch of a bead. Z is its top.
#[derive(Debug, Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Piece {
    pub from: [f32; 3],
    pub to: [f32; 3],
    pub width: f32,
    pub height: f32,
    /// When it appears. Pieces come in this order.
    pub time_s: f32,
    /// The index of the point whose colour it takes.
    pub point: f32,
    pub layer: f32,
    /// 1 if a bead starts with it.
    pub strikes: f32,
}

/// Lengths are in millimetres.
#[derive(Debug, Clone, Default)]
pub struct Scene {
    pub duration_s: f64,
    pub plate_mm: [[f64; 3]; 2],
    /// The first points cover the plate's top in this many columns and rows.
    pub plate_points: [usize; 2],
    pub points: Vec<[f32; 3]>,
    pub pieces: Vec<Piece>,
    /// X and Y from, X and Y to, and the layer.
    pub travels: Vec<[f32; 5]>,
    /// For each layer, the lines round the part. `None` repeats the layer below.
    pub outlines: Vec<Option<Vec<Vec<[f32; 2]>>>>,
    /// The outlines are the part itself, and enclose nothing.
    pub is_surface: bool,
    /// For each point, `[seconds, °C]`. Empty for a part that was not simulated.
    pub histories: Arc<Vec<Vec<[f32; 2]>>>,
    pub range_c: [f64; 2],
    /// Further ways to colour it: a label with its unit, and a value or NaN for each point.
    pub fields: Vec<(String, Vec<f32>)>,
}

fn packed<T: NoUninit>(values: &[T]) -> String {
    base64::engine::general_purpose::STANDARD.encode(bytemuck::cast_slice(values))
}

impl Scene {
    pub(crate) fn to_json(&self) -> serde_json::Value {
        let add = |end: &mut u32, own: &Vec<[f32; 2]>| {
            *end += own.len() as u32;
            Some(*end)
        };
        let ends: Vec<u32> = self.histories.iter().scan(0, add).collect();
        let quantised = |&[time_s, value_c]: &[f32; 2]| {
            [time_s / self.duration_s as f32 * f32::from(u16::MAX), 4.0 * (value_c + 273.0)]
                .map(|value| (value + 0.5) as u16)
        };
        let rows: Vec<[u16; 2]> = self.histories.iter().flatten().map(quantised).collect();
        let rings = |rings: &Vec<Vec<[f32; 2]>>| rings.iter().map(|ring| packed(ring)).collect::<Vec<_>>();
        let mut data = json!({
            "duration_s": self.duration_s,
            "plate_mm": self.plate_mm,
            "plate_points": self.plate_points,
            "points": packed(&self.points),
            "pieces": packed(&self.pieces),
            "travels": packed(&self.travels),
            "outlines": self.outlines.iter().map(|own| own.as_ref().map(rings)).collect::<Vec<_>>(),
            "is_surface": self.is_surface,
            "history_ends": packed(&ends),

            "range_c": self.range_c,
            "fields": self.fields.iter().map(|(label, values)| (label, packed(values))).collect::<Vec<_>>(),
        });
        // The macro would copy it.
        data["history_rows"] = packed(&rows).into();
        data
    }
}
