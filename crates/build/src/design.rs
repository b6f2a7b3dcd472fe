//! What every way of layering a part gives.

use interpass_fault::Diagnostic;
use interpass_job::Layers;
use interpass_slice::Section;
use interpass_toolpath::Program;

use crate::{Layering, stack, welding};

/// The beads of a build, before any waits.
#[derive(Clone)]
pub struct Design {
    pub program: Program,
    /// How many of its layers were welded before the measurement that it is planned from.
    pub built: usize,
    /// The height to reach.
    pub top_mm: f64,
    /// `None` for someone's own path.
    pub layering: Option<Layering>,
    /// `None` for someone's own path.
    pub planned: Option<Planned>,
    /// The part's section for each layer. Someone's own path has none.
    pub sections: Vec<Section>,
    /// The speed of the bead that most of it is made of.
    pub ws_mm_s: f64,
    pub layer_height_mm: f64,
    pub bead_height_mm: f64,
    pub pitch_mm: Option<f64>,
    /// The welder's draw over the arc's power.
    pub draw_per_arc: f64,
    pub wire_mm: f64,
    /// By what share a layer's true height may differ from the planned one.
    pub height_uncertainty: f64,
    pub warnings: Vec<Diagnostic>,
}

impl Design {
    pub fn kind(&self) -> Option<Layers> {
        self.layering.as_ref().map(|layering| layering.kind)
    }
}

/// What is known of beads that we have planned ourselves.
#[derive(Clone)]
pub struct Planned {
    pub welding: welding::Welding,
    /// One for each layer that is still to be welded.
    pub courses: Vec<stack::Course>,
    /// The measured rise over the one that the settings give.
    pub gain: f64,
    pub part_mm3: f64,
    /// The metal of those layers.
    pub preform_mm3: f64,
    /// The share by which the worst patch has too much metal, or with a minus too little. Only a fill has one.
    pub worst_rise: Option<f64>,
}
