//! Covers a section with beads, from the outside in.
//!
//! What is thick enough gets a contour. Inside that, a broad area gets a zigzag and a narrow one further loops.
//! What is too thin for a loop gets a bead along its centreline, woven if need be. Beads that lie side by side are
//! linked, so that the arc strikes as seldom as it can, and then any void is closed.

mod axis;
mod beads;
mod bend;
mod link;
mod track;
mod voids;
mod walls;
mod weave;
mod zigzag;

pub use beads::{Beads, FLAT_PITCH};
pub use track::{Role, Track, Zigzag};

use glam::DVec2;

use crate::line::{self, closed};
use crate::region::Outline;
use crate::{Region, Section};
use axis::Node;
use walls::Wall;

/// Two passes need a wall this many widths thick: the first where that saves a weave, and else the second.
const TWO_PASSES: [f64; 2] = [1.3, 1.5];
/// The thickest wall to weave, in widths.
const THICKEST_WEAVE: f64 = 3.1;
/// An island whose area over its perimeter is more than this many pitches gets a zigzag.
const BROAD: f64 = 2.1;
/// A smaller island is no place for a bead.
const SPECK_MM2: f64 = 1.5;

/// Beads are linked only if this gives their roles one number, as where they share a setting.
pub type Grouping<'a> = &'a dyn Fn(Role) -> usize;

/// One layer's beads.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Filled {
    /// The beads, in an order that keeps the travel between them short.
    pub tracks: Vec<Track>,
    /// Its thin walls.
    pub walls: Vec<WallStretch>,
}

/// A stretch of thin wall that has one thickness.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct WallStretch {
    /// With the allowance.
    pub thickness_mm: f64,
    /// Along its middle.
    pub length_mm: f64,
    /// About halfway along it.
    pub middle: DVec2,
}

struct Filler<'a> {
    beads: &'a Beads,
    layer: usize,
    outline: Outline,
    /// Inner ones after outer ones.
    pieces: Vec<Track>,
}

/// How much of a section's fill is wanted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// All of it.
    Whole,
    /// Its thin walls, with the contours that they end on.
    Walls,
    /// All of it, but with its voids still open, which is enough to judge some beads by.
    Rough,
}

/// Covers a section with beads. `layer` counts from 0, and sets where they start and which way they run.
pub fn fill(section: &Section, beads: &Beads, layer: usize, group: Grouping, scope: Scope) -> Filled {
    let (mut tracks, mut walls) = (Vec::new(), Vec::new());
    let solid = section.solid.clone().keeping(|island| island.area() > SPECK_MM2);
    let islands: Vec<Region> = solid.grown_sharply(beads.allowance_mm).islands().collect();
    let is_alone = islands.len() == 1;
    for island in islands {
        let beads = &beads_for(&island, beads);
        let mut filler = Filler { beads, layer, outline: island.outline(), pieces: Vec::new() };
        let (contours, thin, own_walls) = filler.outline_island(&island);
        walls.extend(own_walls);
        if scope != Scope::Walls {
            filler.fill_contours(&contours);
        }
        let pieces = filler.pieces.iter().map(Track::tidied).collect();
        let chains = link::linked(pieces, &island, (beads, group), layer, tracks.len());
        let finished = |chain: &Track| {
            let mut track = chain.tidied();
            track.ease_reversals();
            weave::woven(track, &island, beads)
        };
        let mut own = chains.iter().map(finished).collect();
        let part = || if is_alone { solid.clone() } else { island.grown_sharply(-beads.allowance_mm) };
        match scope {
            Scope::Whole => voids::close(&mut own, &voids::target(part(), beads), &filler.outline, beads),
            Scope::Walls if !thin.is_empty() => {
                let near = thin.grown_sharply(beads.contour_mm / 2.0).shared_with(&voids::target(part(), beads));
                voids::close(&mut own, &near, &filler.outline, beads);
            }
            _ => {}
        }
        tracks.extend(own);
    }
    let drawn = section
        .lines
        .iter()
        .map(|line| Track::new(line.clone(), beads.surface_mm).in_role(Role::Wall { thickness_mm: beads.surface_mm }))
        .filter(|track| track.length_mm() > beads.surface_mm / 4.0);
    tracks.extend((tracks.len()..).zip(drawn).map(|(rank, track)| link::staggered(track, layer, rank).tidied()));
    Filled { tracks, walls }
}

/// `(thickness, area)` of each island, taking it for a wall. The thickness of an uneven one is infinite.
pub fn thicknesses(section: &Section) -> impl Iterator<Item = (f64, f64)> {
    let even = |island: &Region| {
        Some(mean_thickness(island)).filter(|mm| island.grown(-0.8 * mm).area() < 0.02 * island.area())
    };
    section.solid.clone().islands().map(move |island| (even(&island).unwrap_or(f64::INFINITY), island.area()))
}

fn mean_thickness(island: &Region) -> f64 {
    let (area, half_round) = (island.area(), island.perimeter() / 2.0);
    // The short side of the rectangle with this area and perimeter. A ring has no ends.
    let open = (half_round - (half_round * half_round - 4.0 * area).max(0.0).sqrt()) / 2.0;
    if island.rings().count() > 1 { area / half_round } else { open }
}

/// The beads for one island. The middle one of three passes would stand proud of the others, so an even wall of about
/// that thickness gets two wider ones or four narrower ones, if their widths are free.
fn beads_for(island: &Region, beads: &Beads) -> Beads {
    let (thickness_mm, share) = (mean_thickness(island), beads.pitch_mm / beads.width_mm);
    let [two_mm, four_mm] = [1.0, 3.0].map(|further| (20.0 * thickness_mm / (1.0 + further * share)).ceil() / 20.0);
    let fits_two = two_mm < beads.wall_mm[1].min(1.42 * beads.contour_mm);
    let fits_four =
        (1.15 * beads.wall_mm[0]..0.88 * beads.width_mm).contains(&four_mm) && beads.contour_mm == beads.width_mm;
    let is_wanted = two_mm > 1.08 * beads.contour_mm && (fits_two || fits_four) && !beads.weaves_thick_walls;
    match is_wanted && island.grown(-0.53 * thickness_mm).is_empty() {
        true if fits_two => Beads { contour_mm: two_mm, ..*beads },
        true => Beads { width_mm: four_mm, contour_mm: four_mm, pitch_mm: share * four_mm, ..*beads },
        false => *beads,
    }
}

impl Filler<'_> {
    /// Lays the contours and the thin walls. Returns what the fill is to lie inside, what the walls are to cover, and
    /// their stretches.
    fn outline_island(&mut self, island: &Region) -> (Region, Region, Vec<WallStretch>) {
        let Beads { width_mm, contour_mm, pitch_mm, wall_mm, surface_mm, .. } = *self.beads;
        let woven_mm = if self.beads.weaves_thick_walls { THICKEST_WEAVE * surface_mm } else { 0.0 };
        let [least_mm, usual_mm] = TWO_PASSES.map(|widths| widths * contour_mm);
        let one_pass_mm = self.beads.one_pass_mm();
        let two_passes_mm = if one_pass_mm >= least_mm { one_pass_mm } else { usual_mm }.max(woven_mm);
        let contours = contour_region(island, contour_mm, two_passes_mm);
        let rest = left_uncovered(&contours, island, contour_mm);
        self.pieces.extend(contours.rings().map(|ring| round(ring, contour_mm).in_role(Role::Contour)));
        let walls = self.centrelines(&rest, island, (&contours, contour_mm), 0.0, [wall_mm[0], two_passes_mm]);
        let stretches = walls.iter().flat_map(|wall| wall.stretches.iter().copied()).collect();
        let walls: Vec<Track> = walls
            .into_iter()
            .map(|wall| self.fitted(wall.alone(), wall_mm[0]).unstubbed(wall_mm[0], &self.outline))
            .collect();
        self.pieces.extend(walls);
        // The fill starts from where a contour of its own width would run, to overlap it as much.
        (contours.grown((width_mm - contour_mm) * (pitch_mm / width_mm - 0.5)), rest, stretches)
    }

    fn fill_contours(&mut self, contours: &Region) {
        let Beads { width_mm, pitch_mm, .. } = *self.beads;
        for contour in contours.clone().islands() {
            let is_broad = contour.area() / contour.perimeter() + width_mm / 4.0 > BROAD * pitch_mm;
            let zigzags = is_broad.then(|| zigzag::zigzags(&contour, self.beads, self.layer));
            // Among holes and slanted struts a zigzag falls to pieces, and loops take fewer ignitions.
            match zigzags
                .filter(|tracks| tracks.len() <= 3 || contour.area() / tracks.len() as f64 > 60.0 * pitch_mm * pitch_mm)
            {
                Some(tracks) => self.pieces.extend(tracks),
                None => self.fill_inside(contour),
            }
        }
    }

    /// Beads along `thin`, a part of `region`, that end on the flank of the beads round `contours`.
    fn centrelines(
        &self,
        thin: &Region,
        region: &Region,
        (contours, width_mm): (&Region, f64),
        thinnest_mm: f64,
        widths_mm: [f64; 2],
    ) -> Vec<Wall> {
        // Taken a little further, the axis comes straight up to those beads.
        let thin =
            if contours.is_empty() { thin.clone() } else { thin.grown_sharply(0.9 * width_mm).shared_with(region) };
        let taken = (!thin.is_empty()).then(|| contours.outline());
        let is_wanted = |node: &Node| {
            let is_clear =
                |off_mm: f64| off_mm > 3.0 * width_mm || off_mm > 0.6 * width_mm && !contours.contains(node.at);
            node.thickness >= thinnest_mm && taken.as_ref().is_some_and(|taken| is_clear(taken.distance(node.at)))
        };
        thin.islands().flat_map(|piece| walls::centrelines(&piece, is_wanted, widths_mm, self.layer)).collect()
    }

    /// Narrows a bead where it would reach beyond the island, to no less than `least_mm`.
    fn fitted(&self, mut track: Track, least_mm: f64) -> Track {
        for (pair, width_mm) in track.points.windows(2).zip(&mut track.widths_mm) {
            // The end of a long segment is also that of the next, which is narrowed if need be.
            let ends = pair.iter().copied().filter(|_| pair[0].distance(pair[1]) < *width_mm);
            let room_mm = 2.0
                * ends
                    .chain([pair[0].midpoint(pair[1])])
                    .map(|point| self.outline.distance(point))
                    .fold(f64::MAX, f64::min);
            if room_mm < *width_mm - 0.3 {
                *width_mm = ((room_mm * 4.0).round() / 4.0).max(least_mm).min(*width_mm);
            }
        }
        track
    }

    /// Fills what lies inside the middle of a bead with loops, and the last strip with its centreline.
    fn fill_inside(&mut self, mut outer: Region) {
        let Beads { width_mm, pitch_mm, .. } = *self.beads;
        // The beads on either side already reach this far in.
        let covered_mm = 2.0 * (width_mm - pitch_mm);
        let two_passes_mm = (2.0 * width_mm - 0.85 * pitch_mm).min(width_mm + covered_mm - 0.2).max(1.1 * width_mm);
        while !outer.is_empty() {
            let inside = outer.grown(width_mm / 2.0 - pitch_mm);
            outer = contour_region(&inside, width_mm, two_passes_mm);
            self.pieces.extend(outer.rings().map(|ring| round(ring, width_mm)));
            // A strip that the beads beside it already cover is dropped first, as its axis is slow to find.
            let rest =
                left_uncovered(&outer, &inside, width_mm).keeping(|strip| !strip.grown(-covered_mm / 2.0).is_empty());
            let strips = self.centrelines(&rest, &inside, (&outer, width_mm), covered_mm + 0.1, [width_mm; 2]);
            // A short strip is left to a bend in the bead beside it, which needs no ignition.
            let is_worth_a_bead = |wall: &Wall| {
                wall.track.length_mm() > width_mm
                    || wall.stretches.iter().any(|stretch| stretch.thickness_mm > 0.75 * width_mm)
            };
            self.pieces.extend(strips.into_iter().filter(is_worth_a_bead).map(|wall| wall.track));
        }
    }
}

/// The region inside the centrelines of the contour beads. They run round whatever is at least `thick_mm` thick.
fn contour_region(region: &Region, width_mm: f64, thick_mm: f64) -> Region {
    let is_compact = region.area() / region.perimeter() > 0.2 * thick_mm && region.perimeter() < 6.0 * thick_mm;
    // Where thin walls meet it is thick too, but only at one spot.
    let inner = region.grown(-width_mm / 2.0);
    let cores =
        inner.grown((width_mm - thick_mm) / 2.0).keeping(|core| is_compact || core.perimeter() > 1.6 * thick_mm);
    if cores.is_empty() { cores } else { cores.grown_sharply((thick_mm - width_mm) / 2.0 + 0.1).shared_with(&inner) }
}

/// The parts of a region that the beads round `contours` leave uncovered, but for the tips of corners.
fn left_uncovered(contours: &Region, region: &Region, width_mm: f64) -> Region {
    if contours.is_empty() {
        region.clone()
    } else {
        region
            .without(&contours.grown_sharply(width_mm / 2.0 + 0.15))
            .keeping(|piece| piece.area() > 0.2 * width_mm * width_mm)
    }
}

/// A loop along a ring. One that is too tight for an arm becomes a short straight bead.
fn round(ring: &[DVec2], width_mm: f64) -> Track {
    let [low, high] = line::bounds(ring.iter());
    if low.distance(high) < track::SHORTEST_TURN_MM.max(0.6 * width_mm) {
        return Track::spot(low.midpoint(high), width_mm);
    }
    Track::new(closed(ring), width_mm)
}
