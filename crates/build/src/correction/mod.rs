//! Plans the rest of a build from the measured top of what is built.
//!
//! The mean height gives the true rise, and so the number of layers. What lies below or above that mean is levelled by
//! the speed, over the next few layers. The torch stays level, so a dip that is too deep for the stick-out first gets
//! patches of its own.

mod learning;
mod path;
mod surface;

use interpass_control::{Error, Result};
use interpass_fault::{Diagnostic, Kind};
use interpass_job::{Layers, LearntEntry};
use interpass_slice::Track;
use interpass_slice::fill::Scope;
use interpass_toolpath::{Layer, Program};
use serde::Serialize;

use crate::Design;
use crate::measuring::{base_mm, is_level_after};
use crate::rise::Piece;
use crate::setup::Setup;
use crate::stack::{Course, Stack, Tier, to_micron};
use crate::welding::MEASURED_UNCERTAINTY;
use surface::{Field, Reading, Stations, touch_error};

/// A layer makes up at most this share of its rise in a dip, and holds back at most that on a hump. A faster bead is
/// narrower, so humps go more slowly.
const MOST_LEVELLING: [f64; 2] = [0.3, 0.2];
/// The measured height over the planned one. Beyond these it is another layer, or another unit.
const PLAUSIBLE: std::ops::RangeInclusive<f64> = 0.55..=1.6;

/// A bead's crown lies above the level that the next bead finds, by about this.
const TOP_DOUBT_MM: f64 = 0.6;

/// What a scan showed.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Measurement {
    /// The last layer that is built.
    pub after_layer: usize,
    /// Its mean height, as it was planned.
    pub planned_mm: f64,
    /// Its mean height.
    pub measured_mm: f64,
    /// The root mean square of its dips and humps.
    pub unevenness_mm: f64,
    /// The true rise, as a share of the first plan's.
    pub rise_percent: f64,
    /// How many layers the whole build had before.
    pub layers_before: usize,
}

pub struct Correction {
    pub measurement: Measurement,
    pub learnt: LearntEntry,
    /// The layers that are built, and those that bring them level, at the height that they have turned out to have.
    pub kept: Vec<Layer>,
    /// All the layers of the last plan, and the gain that they were planned with.
    planned: (Program, f64),
    pub part_mm3: Option<f64>,
    top_mm: f64,
    /// How far each place lies under the height that the path goes on from.
    dips_mm: Field<f64>,
    /// By what share each place rises too slowly.
    lags: Field<f64>,
    /// How far from where it was made a reading holds.
    reach_mm: f64,
    width_mm: f64,
    slack_mm: f64,
    deepest_mm: f64,
}

impl Correction {
    /// `None` unless the request has a measurement.
    pub fn of(setup: &mut Setup) -> Result<Option<Self>> {
        let (request, Some(after_layer)) = (setup.request, setup.request.after_layer) else { return Ok(None) };
        let entry = setup.stated.entries.built.clone().expect("a correction's setup has the earlier build");
        let program = setup.earlier_program()?;
        setup.forget_usual_probes()?;
        let (count, before) = (interpass_toolpath::layer_count(&program), entry.learnt.as_ref());
        let wrong_layer = |problem: String| Error::of_option(Kind::BadValue, "after_layer", problem);
        if !(1..=count).contains(&after_layer) {
            return Err(wrong_layer(format!("there is no layer {after_layer}; the build has {count}")));
        }
        if let Some(before) = before.filter(|before| before.after_layer >= after_layer) {
            return Err(wrong_layer(format!(
                "this job goes on from layer {}, and layers count through the whole build",
                before.after_layer
            )));
        }
        let is_flat =
            |layer: &Layer| layer.beads.iter().flat_map(|bead| bead.points()).all(|at| at.z == layer.beads[0].start.z);
        let is_upright = program.legs().all(|leg| leg.torch_axis == glam::Vec3::Z);
        let is_on_plate = setup.stated.substrate.is_none() && entry.part.layers.is_none_or(|kind| kind == Layers::Flat);
        if !(program.layers.iter().all(is_flat) && is_upright && is_on_plate) {
            return Err(Error::of_option(
                Kind::Infeasible,
                "after_layer",
                "only a path of flat layers on a plate can be corrected. Enter the offset at the stop, and give \
                 the next part its measured `layer_height_mm=`",
            ));
        }
        let mut built = program.layers[..after_layer].to_vec();
        let stations = Stations::of(&built);
        let (readings, is_sparse) = match &request.scan {
            Some(file) => stations.scanned(file, request.scan_units.as_deref(), &mut setup.warnings)?,
            None => (stations.touched(&request.touched_mm).map_err(touch_error)?, true),
        };
        setup.inputs.extend(request.scan.iter().map(interpass_files::Input::origin));

        let mean = |value: &dyn Fn(&Reading) -> f64| readings.iter().map(value).sum::<f64>() / readings.len() as f64;
        let plate_mm = base_mm(&built[0]);
        let scale = (mean(&|own| own.measured_mm) - plate_mm) / (mean(&|own| own.planned_mm) - plate_mm);
        let scaled = |z: f64, factor: f64| plate_mm + factor * (z - plate_mm);
        let planned_mm = built[after_layer - 1].top_mm();
        let measured_mm = scaled(planned_mm, scale);
        if !PLAUSIBLE.contains(&scale) {
            return Err(wrong_layer(format!(
                "layer {after_layer} was planned at Z{planned_mm:.1}, and is measured at Z{measured_mm:.1}; check the \
                 layer's number, and that heights are in mm in the part's frame"
            )));
        }
        // The torch must clear the highest hump.
        let slack_mm = setup.stick_out_slack_mm();
        let clearing = readings.iter().map(|own| (own.measured_mm - slack_mm - plate_mm) / (own.planned_mm - plate_mm));
        let factor = clearing.fold(scale, f64::max);
        let dips: Vec<f64> = readings.iter().map(|own| scaled(own.planned_mm, factor) - own.measured_mm).collect();
        let deepest_mm = dips.iter().copied().fold(0.0, f64::max);
        // Thin and thick layers are first brought level, as they were planned.
        let is_level = |count: &usize| entry.part.file.is_none() || is_level_after(&program.layers, *count);
        let level = (after_layer..count).find(is_level).unwrap_or(count);
        built.extend_from_slice(&program.layers[after_layer..level]);
        stretch(&mut built, plate_mm, factor);
        let height_mm = built.iter().map(Layer::top_mm).fold(f64::MIN, f64::max);
        let infeasible = |problem: String| Err(Error::of_option(Kind::Infeasible, "after_layer", problem));
        if level == after_layer && measured_mm > entry.top_mm - 0.1 {
            return infeasible(format!(
                "the part is at Z{measured_mm:.1}, and so has reached its Z{:.1}",
                entry.top_mm
            ));
        }
        if level > after_layer && deepest_mm > slack_mm {
            return infeasible(format!(
                "the top has a dip of {deepest_mm:.1} mm, which can be patched only once thin and thick layers are \
                 level, after layer {level}"
            ));
        }
        let width_mm = stations.width_mm;
        let findings = learning::Findings {
            readings: &readings,
            dips_mm: &dips,
            after_layer,
            plate_mm,
            height_mm,
            is_sparse,
            width_mm,
        };
        let learnt = findings.learnt(before, setup.rise_model()?.map(|rise| rise.exponent));
        let unevenness_mm = mean(&|own| (own.measured_mm - scaled(own.planned_mm, scale)).powi(2)).sqrt();
        let rise_percent = 100.0 * learnt.gain;
        Ok(Some(Self {
            measurement: Measurement {
                after_layer,
                planned_mm,
                measured_mm,
                unevenness_mm,
                rise_percent,
                layers_before: count,
            },
            lags: learning::lags(&learnt),
            learnt,
            kept: built,
            planned: (program, before.map_or(1.0, |before| before.gain)),
            part_mm3: entry.part_mm3,
            top_mm: entry.top_mm,
            dips_mm: Field::new(readings.iter().map(|own| own.at).zip(dips)),
            reach_mm: if is_sparse { f64::INFINITY } else { 2.0 * stations.width_mm },
            width_mm: stations.width_mm,
            slack_mm,
            deepest_mm,
        }))
    }

    /// The least and the greatest share of its rise that a bead of `ws_mm_s` can be given, within a window.
    pub fn leeway(&self, ws_mm_s: f64, [slowest, fastest]: [f64; 2]) -> [f64; 2] {
        [fastest, slowest].map(|limit| (ws_mm_s / limit).powf(self.learnt.exponent))
    }

    fn dip_mm(&self, at: glam::DVec2) -> f64 {
        self.dips_mm.at(at, 0.25 * self.width_mm, self.reach_mm)
    }

    /// How many patches of `rise_mm` a dip gets, under the first whole layer.
    fn patch_count(&self, dip_mm: f64, rise_mm: f64) -> f64 {
        if self.deepest_mm > self.slack_mm { (dip_mm / rise_mm + 0.3).floor().max(0.0) } else { 0.0 }
    }

    /// The layers that fill the deepest dips, from the lowest. They follow the tracks of the layers over them.
    pub fn patches(&self, stack: &Stack, over: &[Tier]) -> Result<Vec<Tier>> {
        let (Some(first), rise_mm) = (over.first().map(|tier| tier.course), self.patch_mm()) else {
            return Ok(Vec::new());
        };
        let course = |depth: u32| {
            let [base_mm, top_mm] =
                [depth, depth - 1].map(|own| to_micron(self.learnt.height_mm - f64::from(own) * rise_mm));
            Course { base_mm, top_mm, index: first.index + depth as usize, ..first }
        };
        let count = self.patch_count(self.deepest_mm, rise_mm) as u32;
        let courses: Vec<Course> = (1..=count).rev().map(course).collect();
        let mut tiers = stack.filled(&courses, stack.sections(&courses), Scope::Whole)?;
        for (tier, depth) in tiers.iter_mut().zip((1..=count).rev()) {
            let is_low = |at| self.patch_count(self.dip_mm(at), rise_mm) >= f64::from(depth);
            let low = tier.filled.tracks.iter().flat_map(|track| track.stretches_where(is_low));
            tier.filled.tracks = low.filter(|track: &Track| track.length_mm() > self.width_mm).collect();
        }
        tiers.retain(|tier| !tier.filled.tracks.is_empty());
        Ok(tiers)
    }

    /// As high as the last layer that was built.
    fn patch_mm(&self) -> f64 {
        self.kept[self.kept.len() - 1].beads[0].legs[0].weld.height_mm
    }

    /// Slows a layer's pieces over dips and speeds them over humps. All are to rise by `factor` more than they would.
    pub fn level(&self, pieces: &mut [Piece], course: &Course, factor: f64) {
        let [from_mm, to_mm] = [course.base_mm, course.top_mm].map(|z| (z - self.learnt.height_mm).max(0.0));
        for piece in pieces {
            let dip_mm = self.dip_mm(piece.middle);
            let left_mm = dip_mm - self.patch_count(dip_mm, self.patch_mm()) * self.patch_mm();
            let levelled_mm = |up_mm: f64| left_mm.clamp(-MOST_LEVELLING[1] * up_mm, MOST_LEVELLING[0] * up_mm);
            let lag = self.lags.at(piece.middle, 0.5 * self.width_mm, self.reach_mm);
            let wanted = factor * (1.0 + lag) + (levelled_mm(to_mm) - levelled_mm(from_mm)) / course.height_mm();
            let [slowest, fastest] = piece.window_mm_s;
            piece.ws_mm_s = (piece.ws_mm_s * wanted.powf(-self.learnt.exponent.recip())).clamp(slowest, fastest);
        }
    }

    /// Gives a design what the measurement changes in it, besides the layers of a mesh.
    pub fn complete(&self, design: &mut Design) -> Result<()> {
        if design.planned.is_none() {
            self.replace_rest(design)?;
        }
        // The rise of a few layers is known no better than their top is.
        design.height_uncertainty = MEASURED_UNCERTAINTY.max(TOP_DOUBT_MM / self.measurement.measured_mm.abs());
        let left_mm = self.deepest_mm.min(self.slack_mm) - MOST_LEVELLING[0] * (self.top_mm - self.learnt.height_mm);
        let message = format!("too few layers are left to level the deepest dip, which may end {left_mm:.1} mm low");
        design.warnings.extend((left_mm > 0.5).then(|| Diagnostic::new(Kind::StickOut, message).of_key("after_layer")));
        Ok(())
    }
}

/// Scales the heights of layers, from the plate's top.
fn stretch(layers: &mut [Layer], plate_mm: f64, factor: f64) {
    for bead in layers.iter_mut().flat_map(|layer| &mut layer.beads) {
        bead.start.z = to_micron(plate_mm + factor * (bead.start.z - plate_mm));
        for leg in &mut bead.legs {
            (leg.to.z, leg.weld.height_mm) = (bead.start.z, to_micron(factor * leg.weld.height_mm));
        }
    }
}
