//! The patterns of passes that fill a square plate.

use glam::{DVec2, dvec2};
use serde::Deserialize;

/// How the passes of each layer cover a square.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pattern {
    /// Parallel beads that all run one way.
    Raster,
    /// One bead that runs to and fro.
    Zigzag,
    /// A zigzag that turns by a right angle from layer to layer.
    Crossed,
    /// A square spiral from the edge to the middle.
    Inward,
    /// The same from the middle to the edge.
    Outward,
}

impl Pattern {
    /// Every one.
    pub const ALL: [Self; 5] = [Self::Raster, Self::Zigzag, Self::Crossed, Self::Inward, Self::Outward];

    /// The beads of a layer, as lines within a square from the origin. They are about `pitch_mm` apart.
    pub(crate) fn beads(self, side_mm: f64, pitch_mm: f64, layer: u32) -> Vec<Vec<DVec2>> {
        let last = (side_mm / pitch_mm).round().max(2.0) as u32 - 1;
        let at = |x: u32, y: u32| (dvec2(x.into(), y.into()) + 0.5) * side_mm / f64::from(last + 1);
        let zigzag = (0..=last).flat_map(|row| [row % 2, 1 - row % 2].map(|end| at(end * last, row)));
        let corners = (0..=last / 2).flat_map(|ring| {
            let far = last - ring;
            [at(ring.max(1) - 1, ring), at(far, ring), at(far, far), at(ring, far)]
        });
        let mut spiral: Vec<DVec2> = corners.collect();
        spiral.dedup();
        match self {
            Self::Raster => (0..=last).map(|row| vec![at(0, row), at(last, row)]).collect(),
            Self::Crossed if layer % 2 == 1 => vec![zigzag.map(|at| dvec2(at.y, at.x)).collect()],
            Self::Zigzag | Self::Crossed => vec![zigzag.collect()],
            Self::Inward => vec![spiral],
            Self::Outward => vec![spiral.into_iter().rev().collect()],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pattern_passes_over_every_square_of_the_plate_once() {
        for (pattern, count) in Pattern::ALL.into_iter().flat_map(|pattern| (2..9).map(move |count| (pattern, count))) {
            let mut passed = Vec::new();
            for bead in pattern.beads(10.0 * f64::from(count), 10.0, 1) {
                passed.push(bead[0]);
                for &[from, to] in bead.array_windows() {
                    let steps = (from.distance(to) / 10.0).round() as u32;
                    passed.extend((1..=steps).map(|step| from.move_towards(to, 10.0 * f64::from(step))));
                }
            }
            let mut squares: Vec<[u32; 2]> = passed.iter().map(|at| (*at / 10.0).as_uvec2().to_array()).collect();
            squares.sort_unstable();
            let all: Vec<[u32; 2]> = (0..count).flat_map(|x| (0..count).map(move |y| [x, y])).collect();
            assert_eq!(squares, all, "{pattern:?}");
        }
    }
}
