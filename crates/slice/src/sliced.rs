//! What the planner of layers needs of a part.

use crate::Section;

/// What the beads will add to a section.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Margins {
    /// Beyond every outline.
    pub allowance_mm: f64,
    /// The allowance is for machining, so it must hold at every height of a layer.
    pub is_stock: bool,
    /// By how much two beads side by side overlap.
    pub overlap_mm: f64,
}

/// Metal that can be cut into layers. Heights count from the base of the first.
pub trait Sliced: Sync {
    /// The Z of its top.
    fn height_mm(&self) -> f64;

    /// Cuts it at each height, which must rise. A point of one section lies right over the same point of the last.
    fn sections(&self, heights_mm: &[f64]) -> Vec<Section>;

    /// A layer's section as beads are to cover it, with its true lengths. `None` if it is so already. The layer is given
    /// by its base and its top.
    fn laid_out(&self, _section: &Section, _layer_mm: [f64; 2], _margins: Margins) -> Option<Section> {
        None
    }
}
