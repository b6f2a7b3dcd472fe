//! A [`Scene`] as the page holds it. Numbers go as base64, a third of their size as text.
//!
//! Each array carries its own layout or scale, so `assets/src/scene/unpack.ts` repeats none of them.

use base64::Engine;
use bytemuck::{NoUninit, Pod};
use serde::Serialize;

use crate::{Facet, Mark, Piece, Pose, Scene, Travel};

const COLDEST_C: f32 = -273.0;
const TEMPERATURE_STEP_C: f32 = 0.25;

fn base64_of<T: NoUninit>(values: &[T]) -> String {
    base64::engine::general_purpose::STANDARD.encode(bytemuck::cast_slice(values))
}

/// A list of records that are made of `f32` alone.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Records<R> {
    /// A record in which each number is its own offset from the record's start.
    columns: R,
    /// How many numbers a record has.
    stride: usize,
    base64: String,
}

impl<R: Pod> Records<R> {
    fn new(records: &[R]) -> Self {
        let stride = size_of::<R>() / size_of::<f32>();
        let offsets: Vec<f32> = (0..stride).map(|offset| offset as f32).collect();
        Self { columns: bytemuck::cast_slice(&offsets)[0], stride, base64: base64_of(records) }
    }
}

/// A list of `u16` counts, each of which stands for `zero + step * count`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Quantised {
    zero: f32,
    step: f32,
    base64: String,
}

impl Quantised {
    fn new(zero: f32, step: f32, values: impl Iterator<Item = f32>) -> Self {
        let counts: Vec<u16> = values.map(|value| ((value - zero) / step + 0.5) as u16).collect();
        Self { zero, step, base64: base64_of(&counts) }
    }
}

/// All points' histories, end to end.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Histories {
    /// How many samples each point has.
    lengths: Vec<usize>,
    times_s: Quantised,
    temperatures_c: Quantised,
}

/// All layers' outlines, end to end.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Outlines {
    /// For each layer, how many corners each of its lines has. A null repeats the layer below.
    layers: Vec<Option<Vec<usize>>>,
    corners: Records<[f32; 2]>,
}

/// The fields mean what those of [`Scene`] do.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PackedScene {
    duration_s: f64,
    plate_mm: [[f64; 3]; 2],
    plate_points: [usize; 2],
    facets: Records<Facet>,
    corners: Records<[f32; 3]>,
    is_substrate: bool,
    /// Each one's corners and triangles.
    models: Vec<[Records<[f32; 3]>; 2]>,
    clamps: Vec<[[f64; 3]; 2]>,
    torch: Vec<[f64; 3]>,
    poses: Records<Pose>,
    points: Records<[f32; 3]>,
    pieces: Records<Piece>,
    strikes_s: Records<f32>,
    travels: Records<Travel>,
    outlines: Outlines,
    is_surface: bool,
    histories: Histories,
    range_c: [f64; 2],
    limit_c: Option<f64>,
    probes: Vec<(String, [f64; 3])>,
    marks: Vec<Mark>,
    fields: Vec<(String, Records<f32>)>,
    /// Each one's first field, its magnification and its shifts.
    shapes: Vec<(usize, f64, Records<[f32; 3]>)>,
}

fn lengths<T>(lists: &[Vec<T>]) -> Vec<usize> {
    lists.iter().map(Vec::len).collect()
}

impl PackedScene {
    pub(crate) fn new(scene: &Scene) -> Self {
        let samples = |column: usize| scene.histories.iter().flatten().map(move |sample| sample[column]);
        let corners: Vec<[f32; 2]> = scene.outlines.iter().flatten().flatten().flatten().copied().collect();
        Self {
            duration_s: scene.duration_s,
            plate_mm: scene.plate_mm,
            plate_points: scene.plate_points,
            facets: Records::new(&scene.facets),
            corners: Records::new(&scene.corners),
            is_substrate: scene.is_substrate,
            models: scene
                .models
                .iter()
                .map(|own| [&own.corners, &own.triangles].map(|own| Records::new(own)))
                .collect(),
            clamps: scene.clamps.clone(),
            torch: scene.torch.clone(),
            poses: Records::new(&scene.poses),
            points: Records::new(&scene.points),
            pieces: Records::new(&scene.pieces),
            strikes_s: Records::new(&scene.strikes_s),
            travels: Records::new(&scene.travels),
            outlines: Outlines {
                layers: scene.outlines.iter().map(|lines| lines.as_deref().map(lengths)).collect(),
                corners: Records::new(&corners),
            },
            is_surface: scene.is_surface,
            histories: Histories {
                lengths: lengths(&scene.histories),
                times_s: Quantised::new(0.0, scene.duration_s as f32 / f32::from(u16::MAX), samples(0)),
                temperatures_c: Quantised::new(COLDEST_C, TEMPERATURE_STEP_C, samples(1)),
            },
            range_c: scene.range_c,
            limit_c: scene.limit_c,
            probes: scene.probes.clone(),
            marks: scene.marks.clone(),
            fields: scene.fields.iter().map(|(label, values)| (label.clone(), Records::new(values))).collect(),
            shapes: scene.shapes.iter().map(|own| (own.first_field, own.times, Records::new(&own.shifts_mm))).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn records_say_where_their_fields_lie() {
        let records = json!(Records::new(&[Travel { from: [1.0, 2.0], to: [3.0, 4.0], layer: 7.0 }]));
        assert_eq!(records["columns"], json!({ "from": [0.0, 1.0], "to": [2.0, 3.0], "layer": 4.0 }));
        assert_eq!(records["stride"], 5);
        assert_eq!(records["base64"], base64_of(&[1f32, 2.0, 3.0, 4.0, 7.0]));
    }
}
