//! The beads for each thickness of wall, and the speed for each rise.
//!
//! A slower bead is higher, but also much wider. So a wedge takes its widths from the setting's own curve, and spans
//! only the rises that the curve has.

use interpass_control::Result;
use interpass_fault::Diagnostic;
use interpass_job::PartEntry;
use interpass_slice::follow::{Beads, Station};
use interpass_toolpath::Weld;
use interpass_toolpath::cell::Use;

use crate::scheme::{ALLOWANCE_MM, check_height, for_walls};
use crate::welding::{Chooser, Footing, MEASURED_UNCERTAINTY, Setting, Welding};

/// The high side of a wedge is at most this much wider than its usual bead.
const WIDEST_WEDGE: f64 = 1.45;
/// An open surface has no thickness to keep, so the low side may be this much narrower.
const NARROWEST_WEDGE: f64 = 0.8;
/// The least pitch, as a share of the width.
const CLOSEST: f64 = 0.5;

pub struct WallProcess {
    pub welding: Welding,
    /// The main bead's rise.
    pub layer_mm: f64,
    /// The user's measured layer height over the beads' own, or 1.
    pub gain: f64,
    pub height_uncertainty: f64,
    /// The narrowest and the widest bead to plan with.
    widths_mm: [f64; 2],
    pitch_share: f64,
    /// How much of a thickness need not be there.
    spare_mm: f64,
    is_surface: bool,
}

/// How many beads side by side make up a thickness, and how wide each is.
fn side_by_side(thickness_mm: f64, [least_mm, most_mm]: [f64; 2], pitch_share: f64) -> (usize, f64) {
    let further = ((thickness_mm / most_mm - 1.02) / pitch_share).ceil().max(0.0);
    let width_mm = (10.0 * thickness_mm / (1.0 + pitch_share * further) - 0.2).ceil() / 10.0;
    (further as usize + 1, width_mm.clamp(least_mm.min(most_mm), most_mm))
}

impl WallProcess {
    pub fn new(
        chooser: &Chooser,
        entry: &PartEntry,
        thickness_mm: Option<f64>,
        has_one_arc: bool,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Self> {
        let pitch_share = crate::scheme::pitch_share(entry);
        let tested_mm @ [narrowest, widest] = chooser.tested_widths_mm();
        let fitting = thickness_mm.map(|mm| side_by_side(mm, for_walls(tested_mm), pitch_share));
        let (count, width_mm) = fitting.unwrap_or((1, (narrowest * widest).sqrt()));
        let mut welding = chooser.choose(purpose(count), width_mm)?;
        // A cell sets the wire feed between beads.
        if has_one_arc {
            welding.settings.truncate(1);
            welding.settings[0].uses.clear();
        }
        let [least_mm, most_mm] = for_walls(welding.widths_mm(Use::ThinWall));
        let widths_mm =
            if chooser.is_free() { [least_mm, most_mm.max(welding.width_mm)] } else { [welding.width_mm; 2] };
        let mut process = Self {
            layer_mm: 0.0,
            gain: 1.0,
            height_uncertainty: welding.height_uncertainty,
            welding,
            widths_mm,
            pitch_share,
            spare_mm: if entry.allowance_mm.is_none() { 2.0 * ALLOWANCE_MM } else { 0.0 },
            is_surface: thickness_mm.is_none(),
        };
        let own_mm = process.beads(thickness_mm, 1).rises_mm[1];
        process.layer_mm = entry.layer_height_mm.unwrap_or(own_mm);
        process.gain = process.layer_mm / own_mm;
        if check_height(process.gain, own_mm, warnings)? && entry.layer_height_mm.is_some() {
            process.height_uncertainty = MEASURED_UNCERTAINTY;
        }
        Ok(process)
    }

    /// For a layer that is counted from 0.
    pub fn beads(&self, thickness_mm: Option<f64>, layer: usize) -> Beads {
        let (count, width_mm) = thickness_mm.map_or((1, self.welding.width_mm), |mm| self.side_by_side(mm));
        let footing = if layer == 0 { Footing::Plate } else { Footing::Part };
        let setting = self.welding.pick(purpose(count), footing, width_mm, None);
        // Beads that are too wide for the wall lie closer together.
        let fitting_mm = (thickness_mm.unwrap_or(f64::MAX) - width_mm) / (count - 1).max(1) as f64;
        let pitch_mm =
            if count > 1 { fitting_mm.max(CLOSEST * width_mm) } else { f64::MAX }.min(self.pitch_share * width_mm);
        let beads = Beads { count, width_mm, pitch_mm, rises_mm: [0.0; 3], setting };
        let own = &self.welding.settings[setting];
        let rise_mm =
            |width_mm: f64| self.gain * own.flow_mm3_s / own.allowed(own.ws_mm_s(width_mm)) / swath_mm(beads, width_mm);
        let [least_mm, usual_mm, most_mm] = self.wedge_mm(own, width_mm).map(rise_mm);
        Beads { rises_mm: [least_mm.min(usual_mm), usual_mm, most_mm.max(usual_mm)], ..beads }
    }

    /// The allowance for scallops is no reason for a further pass.
    fn side_by_side(&self, thickness_mm: f64) -> (usize, f64) {
        let is_one_pass = (0.0..self.spare_mm + 0.05).contains(&(thickness_mm - self.widths_mm[1]));
        if is_one_pass { (1, self.widths_mm[1]) } else { side_by_side(thickness_mm, self.widths_mm, self.pitch_share) }
    }

    /// The narrowest, the usual and the widest bead of a wedge.
    fn wedge_mm(&self, setting: &Setting, width_mm: f64) -> [f64; 3] {
        let [narrowest, widest] = setting.widths_mm();
        let least_mm = if self.is_surface { narrowest.max(NARROWEST_WEDGE * width_mm) } else { width_mm };
        [least_mm.min(width_mm), width_mm, widest.min(WIDEST_WEDGE * width_mm).max(width_mm)]
    }

    /// The weld at a station, and its speed.
    pub fn weld(&self, beads: Beads, station: Station) -> (Weld, f64) {
        let setting = &self.welding.settings[beads.setting];
        let end = if station.stretch < 1.0 { 0 } else { 2 };
        let share = station.stretch.ln() / (beads.rises_mm[end] / beads.rises_mm[1]).ln();
        let widening = self.wedge_mm(setting, beads.width_mm)[end] / beads.width_mm;
        let widening = if share.is_finite() { widening.powf(share.clamp(0.0, 1.0)) } else { 1.0 };
        let width_mm = (20.0 * widening * beads.width_mm).round() / 20.0;
        let ws_mm_s = self.gain * setting.flow_mm3_s / (swath_mm(beads, width_mm) * station.rise_mm);
        let height_mm = (100.0 * station.height_mm - 0.05).ceil() / 100.0;
        let weld = Weld { power_w: setting.arc_w, width_mm, height_mm, wfs_m_min: Some(setting.wfs_m_min) };
        (weld, setting.allowed((100.0 * ws_mm_s).round() / 100.0))
    }
}

fn purpose(count: usize) -> Use {
    if count == 1 { Use::ThinWall } else { Use::Contour }
}

/// Each bead's share of what they cover together.
fn swath_mm(beads: Beads, width_mm: f64) -> f64 {
    (width_mm + beads.pitch_mm * (beads.count - 1) as f64) / beads.count as f64
}
