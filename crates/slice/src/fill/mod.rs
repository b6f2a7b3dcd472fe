//! Covers a section with beads, from the outside in.
//!
//! What is thick enough gets a contour. Inside that, a broad area gets a zigzag and a narrow one further loops.
//! What is too thin for a loop gets a bead along its centreline. Then any void is closed, and beads that lie
//! side by side are linked, so that the arc strikes as seldom as it can.

mod axis;
mod link;
mod track;
mod voids;
mod walls;
mod zigzag;

pub use track::Track;

use crate::line::closed;
use crate::{Region, Section};

/// The pitch over the width at which neighbouring beads make a flat top (Ding et al. 2015, tangent overlap).
pub const FLAT_PITCH: f64 = 0.738;
/// Two passes of full width need a wall this many widths thick, or they pile up.
const TWO_PASSES: f64 = 1.5;
/// An island whose area over its perimeter is more than this many pitches gets a zigzag.
const BROAD: f64 = 2.1;

/// The beads that can be had.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Beads {
    /// Of contours and fill.
    pub width_mm: f64,
    pub pitch_mm: f64,
    /// The narrowest and the widest bead for a thin wall.
    pub wall_mm: [f64; 2],
    /// For an open surface, which has no thickness of its own.
    pub surface_mm: f64,
    /// The narrowest bead for a gap between others.
    pub least_mm: f64,
    /// Metal to add all round.
    pub allowance_mm: f64,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Filled {
    pub tracks: Vec<Track>,
    /// Each stretch of thin wall, as `(thickness with allowance, length)`.
    pub walls: Vec<(f64, f64)>,
}

struct Filler<'a> {
    beads: &'a Beads,
    layer: usize,
    /// Inner ones after outer ones.
    pieces: Vec<Track>,
    walls: Vec<(f64, f64)>,
}

/// `layer` counts from 0, and sets where beads start and which way they run.
pub fn fill(section: &Section, beads: &Beads, layer: usize) -> Filled {
    let mut filler = Filler { beads, layer, pieces: Vec::new(), walls: Vec::new() };
    let mut tracks = Vec::new();
    for island in section.solid.grown_sharply(beads.allowance_mm).islands() {
        filler.fill_island(&island);
        let pieces = std::mem::take(&mut filler.pieces);
        tracks.push(link::linked(pieces, &island, beads, layer));
    }
    let mut tracks = tracks.concat();
    voids::close(&mut tracks, &section.solid, beads);
    let drawn = section
        .lines
        .iter()
        .map(|line| Track::new(line.clone(), beads.surface_mm))
        .filter(|track| track.length_mm() > beads.surface_mm / 4.0);
    tracks.extend(drawn.map(|track| link::staggered(track, layer, 0)));
    Filled { tracks: link::ordered(tracks, layer), walls: filler.walls }
}

/// What each island's thickness is if it is a wall of even thickness, with its area.
pub fn thicknesses(section: &Section) -> impl Iterator<Item = (f64, f64)> {
    section.solid.clone().islands().map(|island| {
        let (area, half_round) = (island.area(), island.perimeter() / 2.0);
        // The short side of the rectangle with this area and perimeter. A ring has no ends.
        let open = (half_round - (half_round * half_round - 4.0 * area).max(0.0).sqrt()) / 2.0;
        (if island.rings().count() > 1 { area / half_round } else { open }, area)
    })
}

impl Filler<'_> {
    fn fill_island(&mut self, island: &Region) {
        let Beads { width_mm, pitch_mm, wall_mm: [_, widest_mm], .. } = *self.beads;
        let two_passes_mm = (TWO_PASSES * width_mm).max(widest_mm * 1.02);
        let (contours, mut rest) = self.loops(island, island, width_mm, two_passes_mm);
        // Between one wide bead and two of full width come two narrow ones.
        let one_pass_mm = (widest_mm * 1.02).max(1.25 * self.beads.least_mm);
        if one_pass_mm < 0.97 * two_passes_mm {
            let narrow_mm = (one_pass_mm.midpoint(two_passes_mm) / (1.0 + pitch_mm / width_mm))
                .max(two_passes_mm / 2.0)
                .max(self.beads.least_mm);
            rest = self.loops(&rest, island, narrow_mm, one_pass_mm.max(narrow_mm * 1.05)).1;
        }
        for wall in rest.islands() {
            let lines = walls::centrelines(&wall, 0.0, self.beads.wall_mm);
            self.walls.extend(lines.iter().flat_map(|line| line.1.iter().copied()));
            self.pieces.extend(lines.into_iter().map(|line| line.0));
        }
        for contour in contours.islands() {
            let is_broad = contour.area() / contour.perimeter() + width_mm / 4.0 > BROAD * pitch_mm;
            if is_broad {
                self.pieces.extend(zigzag::zigzags(&contour, self.beads, self.layer))
            } else {
                self.fill_inside(contour)
            }
        }
    }

    /// Fills what lies inside the middle of a bead with loops, and the last strip with its centreline.
    fn fill_inside(&mut self, mut outer: Region) {
        let Beads { width_mm, pitch_mm, least_mm, .. } = *self.beads;
        while !outer.is_empty() {
            let inside = outer.grown(width_mm / 2.0 - pitch_mm);
            let rest;
            (outer, rest) = self.loops(
                &inside,
                &inside,
                width_mm,
                (2.0 * width_mm - 0.85 * pitch_mm).min(3.0 * width_mm - 2.0 * pitch_mm - 0.2).max(1.1 * width_mm),
            );
            // The beads on either side already reach this far in.
            let covered_mm = 2.0 * (width_mm - pitch_mm) + 0.1;
            let strips = rest.islands().flat_map(|strip| walls::centrelines(&strip, covered_mm, [least_mm, width_mm]));
            self.pieces.extend(strips.map(|line| line.0));
        }
    }

    /// Lays beads round those parts of `region` that are at least `thick_mm` thick. Returns what their middles
    /// enclose, and the thin rest, which reaches a little into them within `limit`.
    fn loops(&mut self, region: &Region, limit: &Region, width_mm: f64, thick_mm: f64) -> (Region, Region) {
        // Where thin walls meet it is thick too, but only at one spot.
        let is_more_than_a_spot = |core: &Region| core.perimeter() > 1.6 * thick_mm;
        let cores = region.grown(-thick_mm / 2.0);
        let is_compact = region.area() / region.perimeter() > 0.2 * thick_mm && region.perimeter() < 6.0 * thick_mm;
        let cores = if is_compact { cores } else { cores.keeping(is_more_than_a_spot) };
        if cores.is_empty() {
            return (cores, region.clone());
        }
        let middles =
            cores.grown_sharply((thick_mm - width_mm) / 2.0 + 0.1).shared_with(&region.grown(-width_mm / 2.0));
        self.pieces.extend(middles.rings().map(|ring| Track::new(closed(ring), width_mm)));
        let rest = region
            .without(&middles.grown_sharply(width_mm / 2.0 + 0.15))
            .keeping(|piece| piece.area() > 0.2 * width_mm * width_mm);
        let rest = rest.grown_sharply(0.3 * width_mm).shared_with(limit).without(&middles.grown(0.15 * width_mm));
        (middles, rest)
    }
}
