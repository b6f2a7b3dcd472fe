//! Moves the beads against the distortion, so that the part springs to its shape on release.
//!
//! Sideways, each bead moves by as much as it will be moved back. Upwards only the top can move, as the plate is
//! flat while it is clamped. So all layers under a place share its change of height, by their speed.

use glam::{DVec2, DVec3};
use interpass_control::{Error, Result};
use interpass_fault::Kind;
use interpass_heat::{Deviation, Stresses};
use interpass_stress::{Deformation, RigidMotion, SurfacePoint};
use interpass_toolpath::{Leg, Weld};
use rstar::RTree;
use rstar::primitives::GeomWithData;

use crate::Design;

/// Shifts are averaged over this many widths, and a leg is cut to follow them at that length.
const SMOOTH_WIDTHS: f64 = 1.5;
/// A layer's rise may change by this share. Beyond it, the bead's width would no longer hold.
const MOST_STRETCH: f64 = 0.15;

pub struct Compensation {
    /// The part as it was planned first, and how that is released.
    surface: Vec<SurfacePoint>,
    released: Deformation,
    /// The alignment of that with the part as it should be.
    alignment: RigidMotion,
    /// The top of the metal over each place, with how far it rises.
    tops: RTree<GeomWithData<[f64; 2], [f64; 2]>>,
    base_mm: f64,
    reach_mm: f64,
}

impl Compensation {
    pub fn new(stresses: Stresses, base_mm: f64, width_mm: f64) -> Self {
        let (released, reach_mm) = (stresses.outcome.released, SMOOTH_WIDTHS * width_mm);
        let surface = released.surface();
        let moved = |own: &SurfacePoint| Some((own.at_mm, released.at(own.at_mm)?.displacement_mm, 1.0));
        let alignment = RigidMotion::fit(surface.iter().filter_map(moved));
        let tops = surface
            .iter()
            .filter(|own| own.normal.z > 0.0)
            .filter_map(moved)
            .map(|(at, moved, _)| GeomWithData::new([at.x, at.y], [at.z, (moved - alignment.at(at)).z]));
        Self { tops: RTree::bulk_load(tops.collect()), surface, released, alignment, base_mm, reach_mm }
    }

    /// By what share the layers at a place are made higher.
    fn stretch(&self, at: DVec2) -> f64 {
        let (mut rise, mut total) = (0.0, 1e-30);
        for top in self.tops.locate_within_distance(at.into(), self.reach_mm.powi(2)) {
            let ([top_mm, rise_mm], offset) = (top.data, DVec2::from(*top.geom()) - at);
            let (height_mm, nearness) = (top_mm - self.base_mm, 1.0 - offset.length_squared() / self.reach_mm.powi(2));
            // Beside a step, the higher top decides.
            (rise, total) = (rise + nearness * height_mm * rise_mm, total + nearness * height_mm * height_mm);
        }
        -rise / total
    }

    /// How far metal that belongs at a place is laid from it.
    fn shift_mm(&self, at: DVec3) -> DVec3 {
        let around =
            [DVec3::ZERO, DVec3::NEG_Z].into_iter().chain([DVec3::X, DVec3::Y].into_iter().flat_map(|own| [own, -own]));
        let places = around.map(|offset| at + offset * self.reach_mm / 4.0).filter(|own| own.z > self.base_mm);
        let moved = places.filter_map(|own| Some(self.released.at(own)?.displacement_mm - self.alignment.at(own)));
        let mean = moved.clone().sum::<DVec3>() / moved.count().max(1) as f64;
        (-mean).with_z(self.stretch(at.truncate()) * (at.z - self.base_mm))
    }

    pub fn apply(&self, design: &mut Design) -> Result<()> {
        let (place, mut most) = (|at: DVec3| at + self.shift_mm(at), 0.0_f64);
        for bead in design.program.beads_mut() {
            let mut legs = Vec::new();
            for (from, leg) in bead.strokes() {
                let count =
                    if leg.weave.is_some() { 1.0 } else { (from.distance(leg.to) / self.reach_mm).round().max(1.0) };
                legs.extend((1..=count as u32).map(f64::from).map(|end| {
                    let stretch = self.stretch(from.lerp(leg.to, (end - 0.5) / count).truncate());
                    most = most.max(stretch.abs());
                    let (to, hold_s) =
                        if end < count { (from.lerp(leg.to, end / count), 0.0) } else { (leg.to, leg.hold_s) };
                    let weld =
                        Weld { height_mm: (1e3 * leg.weld.height_mm * (1.0 + stretch)).round() / 1e3, ..leg.weld };
                    let ws_mm_s = (100.0 * leg.ws_mm_s / (1.0 + stretch)).round() / 100.0;
                    let allowed = |own: &crate::Planned| own.welding.setting_of(leg.weld).allowed(ws_mm_s);
                    let ws_mm_s = design.planned.as_ref().filter(|_| leg.weave.is_none()).map_or(ws_mm_s, allowed);
                    // A controller's own weave would not follow the shift.
                    let weave = leg.weave.map(|own| interpass_toolpath::Weave { is_even: false, ..own });
                    Leg { to: place(to), ws_mm_s, weld, hold_s, weave, ..*leg }
                }));
            }
            (bead.start, bead.legs) = (place(bead.start), legs);
        }
        if most > MOST_STRETCH {
            let problem = format!(
                "to undo the bow, layers would have to change their height by {:.0} %, and {:.0} is the limit. Use a \
                 thicker plate with `plate_mm=`, or leave stock with `top_allowance_mm=`",
                100.0 * most,
                100.0 * MOST_STRETCH
            );
            return Err(Error::of_option(Kind::Infeasible, "compensate", problem));
        }
        Ok(())
    }

    /// From the part as it should be, for a state of the build that was compensated.
    pub fn deviation(&self, state: &Deformation) -> Option<Deviation> {
        let moved = |own: &SurfacePoint| {
            let shift_mm = self.shift_mm(own.at_mm);
            Some([own.at_mm, own.normal, shift_mm + state.at(own.at_mm + shift_mm)?.displacement_mm])
        };
        Deviation::of(&self.surface.iter().filter_map(moved).collect::<Vec<_>>())
    }
}
