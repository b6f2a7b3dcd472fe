//! The beads and the rises that suit a part, found by trying beads on a few of its sections.
//!
//! Beads side by side rise about a third faster than a wall of single beads, and speed alone cannot change that: a
//! slower bead grows wider, more than higher. So thick and thin regions each have a rise, and whichever makes up more
//! of the part sets the layers.

use interpass_control::{Error, Result};
use interpass_fault::{Diagnostic, Kind};
use interpass_job::PartEntry;
use interpass_slice::fill::{self, Beads, FLAT_PITCH, Filled, Scope};
use interpass_slice::{Margins, Region, Role, Section, Sliced, Track};
use interpass_statistics::weighted_quantile;
use interpass_toolpath::cell::Use;
use rayon::prelude::*;

use crate::welding::{Chooser, Footing, Welding};

/// Covers the scallops between layers, so that the part lies wholly inside the metal.
pub const ALLOWANCE_MM: f64 = 0.2;
/// Stock gets this much more, as outlines are drawn only so closely.
const DRAWING_MM: f64 = 0.05;
/// Thin walls set the layer height once they are this share of the sections' area.
const WALL_SHARE: f64 = 0.25;
/// A wall that rises by less than this share of a thick region's rise cannot keep up with it.
const LAGGING: f64 = 0.87;
/// The first layer gets this much more metal, and so more heat, on each millimetre.
const ON_PLATE: f64 = 1.12;
/// A layer that overhangs gets this much, where the wire feed can be lowered with it.
const ON_OVERHANG: f64 = 0.9;
const SAMPLES: usize = 5;

/// Which of the two rises a bead has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Thick,
    Thin,
}

/// How every layer is filled.
pub struct Scheme {
    pub welding: Welding,
    pub beads: Beads,
    /// The class that sets the layers.
    pub main: Class,
    /// What a layer of that class rises by, if the beads are as their settings say.
    pub layer_mm: f64,
    /// The same of a thick region.
    pub thick_mm: f64,
    /// The user's measured layer height over `layer_mm`, or 1.
    pub gain: f64,
    /// Whether layers on the plate and on an overhang may differ in height from the others.
    varies_layers: bool,
}

/// Sections through the part at even heights, and what the user has fixed.
struct Samples<'a> {
    sections: Vec<Section>,
    chooser: &'a Chooser,
    entry: &'a PartEntry,
    allowance_mm: f64,
    /// The distance between neighbouring beads, over their width.
    pitch_share: f64,
}

/// One scheme for all of some `parts`.
pub fn choose(parts: &[&dyn Sliced], chooser: &Chooser, entry: &PartEntry) -> Result<Scheme> {
    let samples = Samples::of(parts, chooser, entry);
    let fill_mm = samples.fitting_width_mm().unwrap_or(samples.usual_width_mm());
    // A setting that is settled for walls need not suit a fill.
    let welding = chooser.first_choice(Use::Fill, fill_mm)?;
    let beads = samples.beads(&welding, welding.width_mm, for_walls(chooser.tested_widths_mm()));
    let filled = samples.filled(&beads);
    let walls = samples.thin_walls(&filled, &beads);
    if walls.iter().map(|&(_, wall_mm2)| wall_mm2).sum::<f64>() >= WALL_SHARE * samples.area_mm2(&beads) {
        let thickness_mm = weighted_quantile(walls, 0.5).unwrap_or(samples.usual_width_mm());
        // A weave takes a usual bead, so that it has room to swing.
        let widest_mm = if samples.weaves() { samples.usual_width_mm() } else { beads.wall_mm[1] };
        Ok(samples.scheme_for_walls(chooser.choose(Use::ThinWall, thickness_mm.min(widest_mm))?, thickness_mm))
    } else {
        let welding = if chooser.accepts(&welding) { welding } else { chooser.choose(Use::Fill, fill_mm)? };
        Ok(samples.scheme_for_solid(welding, &filled))
    }
}

pub fn purpose(role: Role) -> Use {
    match role {
        Role::Contour => Use::Contour,
        Role::Fill => Use::Fill,
        Role::Wall { .. } => Use::ThinWall,
    }
}

/// The distance between beads side by side, over their width.
pub fn pitch_share(entry: &PartEntry) -> f64 {
    entry.overlap_percent.map_or(FLAT_PITCH, |percent| 1.0 - percent / 100.0)
}

impl Scheme {
    /// What a wall rises by when one bead builds it.
    pub fn wall_rise_mm(&self, thickness_mm: f64) -> f64 {
        wall_rise_mm(&self.welding, &self.beads, thickness_mm)
    }

    pub fn class(&self, role: Role) -> Class {
        let limit_mm = match self.main {
            Class::Thick => LAGGING * self.thick_mm,
            Class::Thin => (self.layer_mm * self.thick_mm).sqrt(),
        };
        match role {
            Role::Wall { thickness_mm } if self.wall_rise_mm(thickness_mm) <= limit_mm => Class::Thin,
            _ => Class::Thick,
        }
    }

    /// A layer's rise over [`Self::layer_mm`].
    pub fn rise_share(&self, footing: Footing) -> f64 {
        let (welding, purpose) = (&self.welding, if self.main == Class::Thin { Use::ThinWall } else { Use::Fill });
        let mut settings = welding.serving(purpose, footing).map(|own| own.1);
        match footing {
            Footing::Plate if self.varies_layers => {
                let most_mm2 = settings.map(|own| own.flow_mm3_s / own.speeds_mm_s()[0]).fold(0.0, f64::max);
                (most_mm2 / welding.main().area_mm2(welding.width_mm) / 1.1).clamp(1.0, ON_PLATE)
            }
            Footing::Overhang if self.varies_layers && settings.any(|own| own.arc_w < 0.9 * welding.main().arc_w) => {
                ON_OVERHANG
            }
            _ => 1.0,
        }
    }

    /// The index of the setting for a bead that is to rise by `rise_mm`.
    pub fn setting(&self, role: Role, footing: Footing, rise_mm: f64) -> usize {
        let Beads { width_mm, contour_mm, pitch_mm, wall_mm, surface_mm, .. } = self.beads;
        let (width_mm, swath_mm) = match role {
            Role::Contour => (contour_mm, contour_mm.midpoint(contour_mm * pitch_mm / width_mm)),
            Role::Fill => (width_mm, pitch_mm),
            Role::Wall { thickness_mm } if thickness_mm > 1.05 * wall_mm[1] => (surface_mm, surface_mm),
            Role::Wall { thickness_mm } => (thickness_mm, thickness_mm),
        };
        self.welding.pick(purpose(role), footing, width_mm, Some(swath_mm * rise_mm))
    }
}

/// Whether a measured layer height is near what the beads give. One that is far off would run the torch into the
/// part, or away.
pub fn check_height(gain: f64, expected_mm: f64, warnings: &mut Vec<Diagnostic>) -> Result<bool> {
    let off = gain.max(gain.recip());
    let layer_mm = (1e3 * gain * expected_mm).round() / 1e3;
    let remark = format!("the layer height is {layer_mm} mm, but these beads' metal builds about {expected_mm:.2} mm");
    if off > 2.0 {
        let advice = "give the height that you measured, or choose other beads with `width_mm=` or `height_mm=`";
        return Err(Error::of_option(Kind::Conflict, "layer_height_mm", format!("{remark}; {advice}")));
    }
    warnings.extend((off > 1.3).then(|| Diagnostic::new(Kind::StickOut, remark).of_key("layer_height_mm")));
    Ok(off <= 1.3)
}

/// Of a range of widths, those that can build a wall alone. The widest beads leave no slower speed for its ends.
pub fn for_walls([least_mm, most_mm]: [f64; 2]) -> [f64; 2] {
    [least_mm, (0.68 * most_mm).max(1.15 * (least_mm * most_mm).sqrt()).min(most_mm)]
}

/// A wall that is thicker than any straight bead is woven, and rises as the widest of those does.
fn wall_rise_mm(welding: &Welding, beads: &Beads, thickness_mm: f64) -> f64 {
    let width_mm = thickness_mm.clamp(beads.wall_mm[0], 1.5 * beads.surface_mm.max(beads.wall_mm[0]));
    welding.for_width(Use::ThinWall, width_mm).rise_mm(width_mm)
}

impl<'a> Samples<'a> {
    fn of(parts: &[&dyn Sliced], chooser: &'a Chooser, entry: &'a PartEntry) -> Self {
        let sections = |part: &&dyn Sliced| {
            let heights: [f64; SAMPLES] =
                std::array::from_fn(|index| (index as f64 + 0.5) / SAMPLES as f64 * part.height_mm());
            let laid_out = |(cut, z): (Section, f64)| part.laid_out(&cut, [z, z], Margins::default()).unwrap_or(cut);
            part.sections(&heights).into_iter().zip(heights).map(laid_out).collect::<Vec<_>>()
        };
        Self {
            sections: parts.iter().flat_map(sections).collect(),
            chooser,
            entry,
            allowance_mm: entry
                .allowance_mm
                .map_or(ALLOWANCE_MM, |mm| if mm > ALLOWANCE_MM { mm + DRAWING_MM } else { mm }),
            pitch_share: pitch_share(entry),
        }
    }

    /// The geometric mean of the narrowest and the widest trial bead.
    fn usual_width_mm(&self) -> f64 {
        let [narrowest, widest] = self.chooser.tested_widths_mm();
        (narrowest * widest).sqrt()
    }

    /// If the part is mostly a wall of a few passes, the bead that fits into it a whole number of times.
    fn fitting_width_mm(&self) -> Option<f64> {
        let (usual_mm, [_, widest], share) =
            (self.usual_width_mm(), for_walls(self.chooser.tested_widths_mm()), self.pitch_share);
        let thicknesses = self.sections.iter().flat_map(fill::thicknesses);
        let thickness = weighted_quantile(thicknesses.map(|(mm, area)| (mm + 2.0 * self.allowance_mm, area)), 0.5)
            .filter(|thickness| (1.02 * widest..5.0 * usual_mm).contains(thickness))?;
        let further_passes = ((thickness / usual_mm - 1.0) / share).round().max(1.0);
        let width_mm = |further_passes: f64| thickness / (1.0 + share * further_passes);
        // The middle one of three passes stands proud of the others, so two or four are better.
        let instead = if width_mm(1.0) <= widest { 1.0 } else { 3.0 };
        Some(width_mm(if further_passes == 2.0 { instead } else { further_passes }))
    }

    /// The thickness and the area of each stretch that is built as a single bead.
    fn thin_walls(&self, filled: &[Filled], beads: &Beads) -> Vec<(f64, f64)> {
        let walls = filled.iter().flat_map(|layer| layer.walls.iter().map(|wall| (wall.thickness_mm, wall.length_mm)));
        let surfaces = self.surface_lengths_mm().map(|length| (beads.surface_mm, length));
        walls.chain(surfaces).map(|(thickness, length)| (thickness, thickness * length)).collect()
    }

    /// The straight stretches of the part's open surfaces, each of which gets one bead.
    fn surface_lengths_mm(&self) -> impl Iterator<Item = f64> {
        let lines = self.sections.iter().flat_map(|section| &section.lines);
        lines.flat_map(|line| line.array_windows()).map(|&[from, to]| from.distance(to))
    }

    /// About the area that the beads must cover.
    fn area_mm2(&self, beads: &Beads) -> f64 {
        let grown_mm2 = |solid: &Region| solid.area() + self.allowance_mm * solid.perimeter();
        let solid: f64 = self.sections.iter().map(|section| grown_mm2(&section.solid)).sum();
        solid + self.surface_lengths_mm().map(|length| beads.surface_mm * length).sum::<f64>()
    }

    /// The main bead builds the walls, and its rise is the layer height.
    fn scheme_for_walls(&self, welding: Welding, thickness_mm: f64) -> Scheme {
        let fill = welding.for_width(Use::Fill, self.usual_width_mm());
        // Beads side by side are of the usual size, as far as that leaves their speed room to vary.
        let [slowest, fastest] = fill.speeds_mm_s();
        let middle = (slowest * fastest).sqrt();
        let ws_mm_s = fill.ws_mm_s(self.usual_width_mm()).clamp(middle.min(1.4 * slowest), middle.max(fastest / 1.6));
        // Two passes should fit into any wall that is too thick for one.
        let fitting_mm =
            (for_walls(welding.widths_mm(Use::ThinWall))[1] / 1.3).max(fill.width_mm(middle.max(fastest / 1.3)));
        let own_mm = (fill.width_mm(ws_mm_s).min(fitting_mm) * 20.0).floor() / 20.0;
        let solid_mm = if self.chooser.is_free() { own_mm.min(1.3 * welding.width_mm) } else { welding.width_mm };
        let beads = self.beads(&welding, solid_mm, self.wall_mm(&welding, solid_mm.max(welding.width_mm)));
        // A contour has no neighbour on its outer side, so a thick region rises a little less than its fill would.
        let thick_mm = 0.94 * fill.area_mm2(solid_mm) / beads.pitch_mm;
        let is_woven = thickness_mm > beads.wall_mm[1] + 0.3;
        let straight_mm = welding.main().flow_mm3_s / welding.ws_mm_s / welding.width_mm;
        let layer_mm = if is_woven { wall_rise_mm(&welding, &beads, thickness_mm) } else { straight_mm };
        self.scheme(welding, beads, Class::Thin, [layer_mm, thick_mm.max(layer_mm)])
    }

    /// The main bead fills the solid, and the layer is as high as its metal, spread over what it covers.
    fn scheme_for_solid(&self, welding: Welding, filled: &[Filled]) -> Scheme {
        let beads = self.beads(&welding, welding.width_mm, self.wall_mm(&welding, welding.width_mm));
        let tracks = filled.iter().flat_map(|layer| &layer.tracks);
        let (walls, thick): (Vec<&Track>, Vec<&Track>) =
            tracks.partition(|track| matches!(track.role, Role::Wall { .. }));
        let walls_mm2: f64 = walls.iter().map(|track| track.length_mm() * track.widths_mm[0]).sum();
        let swath_mm = (self.area_mm2(&beads) - walls_mm2) / thick.iter().map(|track| track.length_mm()).sum::<f64>();
        let swath_mm = swath_mm.max(beads.pitch_mm).min(beads.width_mm);
        let layer_mm = welding.main().flow_mm3_s / welding.ws_mm_s / swath_mm;
        self.scheme(welding, beads, Class::Thick, [layer_mm; 2])
    }

    fn scheme(&self, welding: Welding, beads: Beads, main: Class, rises_mm: [f64; 2]) -> Scheme {
        let [layer_mm, thick_mm] = rises_mm.map(|mm| (mm * 100.0).round().max(10.0) / 100.0);
        let measured_mm = self.entry.layer_height_mm;
        let varies_layers = self.chooser.is_free() && measured_mm.is_none();
        Scheme {
            welding,
            beads,
            main,
            layer_mm,
            thick_mm,
            gain: measured_mm.unwrap_or(layer_mm) / layer_mm,
            varies_layers,
        }
    }

    /// The narrowest and the widest straight bead for a wall. Two passes fit into any that is wider, or else a weave.
    fn wall_mm(&self, welding: &Welding, width_mm: f64) -> [f64; 2] {
        let [least_mm, most_mm] = for_walls(welding.widths_mm(Use::ThinWall));
        [least_mm, most_mm.max(welding.width_mm).min(if self.weaves() { welding.width_mm } else { 1.5 * width_mm })]
    }

    fn weaves(&self) -> bool {
        self.entry.weave == Some(true)
    }

    /// What the slicer fills with. `width_mm` is the bead that is laid side by side, and a wall's may have any of
    /// `wall_mm` unless the user has fixed it.
    fn beads(&self, welding: &Welding, width_mm: f64, wall_mm: [f64; 2]) -> Beads {
        // A job that is kept for contours lays the bead that rises as the fill does, if it can.
        let (fill, contour) = (welding.for_width(Use::Fill, width_mm), welding.for_width(Use::Contour, width_mm));
        let [least_mm, most_mm] = contour.widths_mm();
        let contour_mm = if fill == contour { width_mm } else { width_mm.max(1.1 * least_mm).min(most_mm / 1.1) };
        let wall_mm = wall_mm.map(|mm| (mm * 20.0).round() / 20.0);
        let wall_mm = [wall_mm[0].min(wall_mm[1]), wall_mm[1]];
        Beads {
            width_mm,
            contour_mm,
            pitch_mm: self.pitch_share * width_mm,
            wall_mm: if self.chooser.is_free() { wall_mm } else { [welding.width_mm; 2] },
            surface_mm: welding.width_mm,
            weaves_thick_walls: self.weaves(),
            least_mm: welding.least_mm.min(width_mm),
            allowance_mm: self.allowance_mm,
            is_stock: self.allowance_mm > ALLOWANCE_MM,
        }
    }

    fn filled(&self, beads: &Beads) -> Vec<Filled> {
        self.sections
            .par_iter()
            .enumerate()
            .map(|(index, section)| fill::fill(section, beads, index, &|_| 0, Scope::Rough))
            .collect()
    }
}
