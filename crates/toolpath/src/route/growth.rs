//! How much has been built under each bead, measured the way that the part grew.
//!
//! An error of height builds up layer by layer. So what an operator measures on one blade, or on one side of a plate,
//! holds for another only in proportion to how far that has grown.

use glam::DVec3;

use super::hull::metal_box;
use crate::{Bead, Leg, Program};

/// For each bead, the height of the beads under its start, and how far it climbs itself.
#[derive(Debug, Clone)]
pub(crate) struct Growth(Vec<[f64; 2]>);

struct Laid<'a> {
    bead: &'a Bead,
    layer: usize,
    bounds: [DVec3; 2],
}

impl Growth {
    /// `layers` is how many the whole program has.
    pub fn of(program: &Program, layers: usize) -> Self {
        let (mut growth, mut laid) = (Self(Vec::new()), Vec::new());
        for (index, layer) in program.layers.iter().enumerate() {
            let next = program.layers.get(index + 1).map_or(layers + 1, |next| next.number);
            for (count, bead) in (1..).zip(&layer.beads) {
                let climbed = if count == layer.beads.len() { next.saturating_sub(layer.number + 1) } else { 0 };
                let under_mm = growth.top_under(bead, layer.number, &laid);
                growth.0.push([under_mm, climbed as f64 * bead.legs[bead.legs.len() / 2].weld.height_mm]);
                laid.push(Laid { bead, layer: layer.number, bounds: metal_box([bead].into_iter()) });
            }
        }
        growth
    }

    /// Under a bead, a share of the way along it. It is 0 on the plate or the substrate.
    pub fn under_mm(&self, bead: usize, share: f64) -> f64 {
        self.0[bead][0] + share * self.0[bead][1]
    }

    /// The growth at the top of the latest bead which this one starts on, or beside and above.
    fn top_under(&self, bead: &Bead, layer: usize, laid: &[Laid]) -> f64 {
        let (weld, axis) = (bead.legs[0].weld, bead.legs[0].torch_axis.as_dvec3());
        let base = bead.start - axis * weld.height_mm;
        let is_near = |own: &Laid| base.clamp(own.bounds[0], own.bounds[1]).distance(base) <= weld.width_mm;
        let earlier = laid.iter().enumerate().rev().filter(|(_, own)| own.layer < layer && is_near(own));
        let mut tops = earlier.filter_map(|(index, own)| {
            let carries = |(from, leg): (DVec3, &Leg)| {
                let along = leg.to - from;
                let off =
                    from + along * (along.dot(base - from) / along.length_squared().max(1e-18)).clamp(0.0, 1.0) - base;
                let is_level = off.dot(axis).abs() <= 0.75 * weld.height_mm;
                is_level && off.length() <= weld.width_mm && axis.dot(leg.torch_axis.into()) > 0.0
            };
            let legs = &own.bead.legs;
            let (leg, _) = own.bead.strokes().enumerate().filter(|(_, stroke)| carries(*stroke)).last()?;
            Some(self.under_mm(index, leg as f64 / legs.len() as f64) + legs[leg].weld.height_mm)
        });
        tops.next().unwrap_or(0.0)
    }
}
