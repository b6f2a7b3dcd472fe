//! Sums over the earlier passes near a probe. They give the sharp peaks that the lumps are too coarse for.
//!
//! Heat that entered a time a ago lies as a Gaussian of variance 2αa round where it entered. It fills only metal, so
//! each sum is divided by the share of such a Gaussian round the probe that is metal.

use glam::{Vec3A, vec3a};

use super::metal::Metal;
use super::pieces::{Addition, Piece};

/// The sums are over heat of these ages, in units of the time that it takes to spread over a lump.
pub const AGES: [f32; BINS + 1] = [0.0, 0.08, 0.3, 1.0, 2.5, 6.0];
pub const BINS: usize = 5;
/// Heat from further off than this many standard deviations is left out.
const REACH: f32 = 3.2;
/// (2π)^1.5
const GAUSSIAN_VOLUME: f32 = 15.749_61;
/// A history is worked out this many times in the time that it takes to change.
const KNOTS_PER_CHANGE: f64 = 7.0;

/// How heat spreads in one job.
#[derive(Debug, Clone, Copy)]
pub struct Spreading {
    pub diffusivity_mm2_s: f32,
    /// The unit of [`AGES`].
    pub time_s: f32,
    /// The variance of the heat as it enters: along, aside and down.
    pub source_mm2: Vec3A,
    /// How far under the wire's tip it enters: in beads' heights, and in mm more.
    pub depth: [f32; 2],
}

impl Spreading {
    fn variance_mm2(&self, age_s: f32) -> Vec3A {
        self.source_mm2 + 2.0 * self.diffusivity_mm2_s * age_s
    }

    /// The share of a bead's heat that its surface loses before it has spread over a lump. `line_j_mm` is that heat.
    pub fn early_loss(&self, line_j_mm: f32, metal: &Metal) -> f32 {
        const STEPS: u32 = 16;
        let step_s = self.time_s / STEPS as f32;
        let loss_w_mm = |step: u32| {
            let variance_mm2 = self.variance_mm2((step as f32 + 0.5) * step_s);
            let enthalpy = line_j_mm / (std::f32::consts::PI * (variance_mm2.y * variance_mm2.z).sqrt());
            metal.state(enthalpy).z * variance_mm2.y.sqrt()
        };
        ((0..STEPS).map(loss_w_mm).sum::<f32>() * step_s / line_j_mm).min(0.3)
    }

    fn typical_mm2(&self, bin: usize) -> f32 {
        self.variance_mm2(self.time_s * AGES[bin].midpoint(AGES[bin + 1])).element_sum() / 3.0
    }
}

fn gaussian(offset: Vec3A, variance: Vec3A) -> f32 {
    let exponent = (offset * offset / variance).element_sum();
    if exponent > 25.0 { 0.0 } else { (-0.5 * exponent).exp() / (GAUSSIAN_VOLUME * variance.element_product().sqrt()) }
}

/// The share of a Gaussian that lies in a box, with a logistic curve for its integral.
fn share_in([low, high]: [Vec3A; 2], at: Vec3A, variance_mm2: f32) -> f32 {
    let below = |end: Vec3A| ((at - end) * 1.702 / variance_mm2.sqrt()).min(Vec3A::splat(30.0)).exp();
    ((below(high) + 1.0).recip() - (below(low) + 1.0).recip()).element_product()
}

/// The sums at one time.
#[derive(Debug, Clone, Copy, Default)]
pub struct Sums {
    /// The enthalpy that the heat of each age gives, in J/mm³.
    pub heat: [f32; BINS],
    /// The share of metal under each age's Gaussian.
    pub fills: [f32; BINS],
    /// The mean offset of the probe from that heat, along, aside and up. Aside has no sign.
    pub offset_mm: Vec3A,
    /// The mean width, height and speed of the beads that brought it, and their heat for each mm³.
    pub bead: glam::Vec4,
}

/// The pieces that pass near one probe.
pub struct Passes<'a> {
    at: Vec3A,
    spreading: Spreading,
    near: Vec<&'a Piece>,
    /// The fills before each of them, and after the last.
    fills: Vec<[f32; BINS]>,
}

impl<'a> Passes<'a> {
    pub fn new(
        at: Vec3A,
        (pieces, additions): (&'a [Piece], &[Addition]),
        plate: [Vec3A; 2],
        spreading: Spreading,
    ) -> Self {
        let typical_mm2: [f32; BINS] = std::array::from_fn(|bin| spreading.typical_mm2(bin));
        let (mut near, mut fills) = (Vec::new(), vec![typical_mm2.map(|variance| share_in(plate, at, variance))]);
        let reach_mm2 = REACH * REACH * typical_mm2[BINS - 1];
        for (piece, addition) in
            pieces.iter().zip(additions).filter(|own| own.0.centre.distance_squared(at) < reach_mm2)
        {
            let (offset, own_mm2) =
                (piece.local(at - Vec3A::from(addition.centroid)), piece.size_mm * piece.size_mm / 12.0);
            let before = fills[near.len()];
            fills.push(std::array::from_fn(|bin| {
                before[bin] + addition.volume_mm3 * gaussian(offset, own_mm2 + typical_mm2[bin])
            }));
            near.push(piece);
        }
        Self { at, spreading, near, fills }
    }

    pub fn sums(&self, time_s: f64) -> Sums {
        let (spreading, mut sums) = (&self.spreading, Sums::default());
        let begun = self.near.partition_point(|piece| piece.times_s[0] < time_s);
        let laid = begun
            .checked_sub(1)
            .map_or(1.0, |last| ((time_s - self.near[last].times_s[0]) as f32 / self.near[last].duration_s()).min(1.0));
        let [before, after] = [begun.max(1) - 1, begun].map(|count| self.fills[count]);
        sums.fills = std::array::from_fn(|bin| (before[bin] + laid * (after[bin] - before[bin])).max(0.02));
        let (bounds_s, mut total) = (AGES.map(|age| age * spreading.time_s), 0.0);
        for piece in self.near[..begun].iter().rev() {
            let [oldest_s, youngest_s] = piece.times_s.map(|own_s| (time_s - own_s) as f32);
            if youngest_s > bounds_s[BINS] {
                break;
            }
            let down_mm = spreading.depth[0] * piece.size_mm.z + spreading.depth[1];
            let [start, end] = piece.ends.map(|end| piece.local(self.at - end) + vec3a(0.0, 0.0, down_mm));
            let (duration_s, mut own) = (piece.duration_s(), 0.0);
            let speed_mm_s = start.distance(end) / duration_s;
            for bin in 0..BINS {
                let [from_s, to_s] = [youngest_s.max(bounds_s[bin]), oldest_s.min(bounds_s[bin + 1])];
                if from_s >= to_s {
                    continue;
                }
                // Young heat is sharp, so its line is taken in several parts.
                let parts = [3, 2, 2, 1, 1][bin];
                let part_s = (to_s - from_s) / parts as f32;
                let smear_mm2 = vec3a((speed_mm_s * part_s).powi(2) / 12.0, 0.0, 0.0);
                for age_s in (0..parts).map(|part| from_s + (part as f32 + 0.5) * part_s) {
                    let offset = start.lerp(end, (oldest_s - age_s) / duration_s);
                    let density = gaussian(offset, spreading.variance_mm2(age_s) + smear_mm2);
                    let heat = piece.heat_j * part_s / duration_s * density / sums.fills[bin];
                    sums.heat[bin] += heat;
                    sums.offset_mm += heat * offset.with_y(offset.y.abs());
                    own += heat;
                }
            }
            let heat_j_mm3 = piece.heat_j / piece.size_mm.element_product();
            sums.bead += own * glam::vec4(piece.size_mm.y, piece.size_mm.z, speed_mm_s, heat_j_mm3);
            total += own;
        }
        (sums.offset_mm, sums.bead) = (sums.offset_mm / total.max(1e-20), sums.bead / total.max(1e-20));
        sums
    }

    /// Rows from `first` to `last`, which lie closer together the faster the history changes. Heat from a distance d
    /// changes it in about d²/6α, and heat of an age a in about a.
    pub fn knots(&self, pieces: &[Piece], [first, last]: [usize; 2], sample_s: f64) -> Vec<usize> {
        let delay_s = |piece: &Piece| {
            let distance_mm2 = (piece.centre.distance(self.at) - piece.size_mm.x / 2.0).max(0.0).powi(2);
            f64::from((distance_mm2 + self.spreading.source_mm2.x) / (6.0 * self.spreading.diffusivity_mm2_s))
        };
        // A pass changes little before it comes, so a step may take up half the time until then.
        let lead = KNOTS_PER_CHANGE / 2.0;
        let mut coming = vec![f64::MAX; pieces.len() + 1];
        for (index, piece) in pieces.iter().enumerate().rev() {
            coming[index] = coming[index + 1].min(lead * piece.times_s[0] + delay_s(piece));
        }
        let (mut knots, mut row, mut begun, mut past) = (Vec::new(), first, 0, self.spreading.time_s.into());
        while row < last {
            let time_s = row as f64 * sample_s;
            while let Some(piece) = pieces.get(begun).filter(|piece| piece.times_s[0] <= time_s) {
                (begun, past) = (begun + 1, (delay_s(piece) - piece.times_s[1]).min(past));
            }
            let change_s = f64::min(time_s + past, coming[begun] - lead * time_s);
            knots.push(row);
            row += (change_s / KNOTS_PER_CHANGE / sample_s).max(1.0) as usize;
        }
        knots.push(last);
        knots
    }
}
