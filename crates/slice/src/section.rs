//! A level cut through a part.

use glam::DVec2;

use crate::Region;
use crate::cut::OUTLINE_MM;
use crate::line::nearest;

/// A level cut through a part.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Section {
    /// The area of metal.
    pub solid: Region,
    /// Where open surfaces cross. A closed line ends at its first point.
    pub lines: Vec<Vec<DVec2>>,
}

impl Section {
    pub(crate) fn is_empty(&self) -> bool {
        self.solid.is_empty() && self.lines.is_empty()
    }

    pub(crate) fn add_carved(&mut self, metal: Self, cutters: &Region) {
        // Where a cutter is flush with a face, the two outlines leave slivers between them.
        let left = metal.solid.without(cutters).keeping(|island| island.area() > OUTLINE_MM * island.perimeter());
        self.solid = if self.solid.is_empty() { left } else { self.solid.joined_with(&left) };
        self.lines.extend(cutters.beyond(metal.lines));
    }

    /// A place that lies more than `reach_mm` outside the section below, if any does.
    pub fn overhang(&self, below: &Self, reach_mm: f64) -> Option<DVec2> {
        const NOTABLE_MM: f64 = 0.05;
        let is_held = |point: &DVec2| {
            below.lines.iter().any(|line| nearest(line, *point).1.distance(*point) < reach_mm + NOTABLE_MM)
                || below.solid.contains(*point)
        };
        let unheld = self.lines.iter().flatten().find(|point| !is_held(point)).copied();
        let over = || {
            self.solid
                .without(&below.solid.grown_sharply(reach_mm + NOTABLE_MM))
                .islands()
                .find(|island| island.area() > 1.0)
        };
        unheld.or_else(|| (self.solid != below.solid).then(over)??.rings().next().map(|ring| ring[0]))
    }
}
