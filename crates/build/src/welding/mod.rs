//! The settings that a build can use, and the choice among them for each bead.

mod chooser;
mod room;
mod setting;
mod sources;

use interpass_fault::Diagnostic;
use interpass_toolpath::Weld;
use interpass_toolpath::cell::Use;

pub use chooser::Chooser;
pub use setting::{Setting, wire_mm3_s};

/// The share by which a layer's height may be off, if the user has measured it.
pub const MEASURED_UNCERTAINTY: f64 = 0.02;
/// Settings whose beads miss the wanted width by less than this share are as good as each other.
const AS_GOOD: f64 = 0.07;

/// What a layer needs of its heat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Footing {
    /// The cold plate draws the heat away, so the bead needs more to fuse.
    Plate,
    Part,
    /// The pool may run off, so it must be smaller.
    Overhang,
}

#[derive(Debug, Clone)]
pub struct Welding {
    /// The main one comes first. It is the only one unless the cell can set each bead.
    pub settings: Vec<Setting>,
    /// Others that could be the main one, with as much room, and the speed at which each lays its bead.
    pub rivals: Vec<(Setting, f64)>,
    /// Of the bead that most of the part is made of.
    pub width_mm: f64,
    pub ws_mm_s: f64,
    /// That bead's, alone on a plate.
    pub height_mm: f64,
    /// The narrowest bead that may be planned.
    pub least_mm: f64,
    pub wire_mm: f64,
    /// By what share a layer's true height may differ from the planned one.
    pub height_uncertainty: f64,
    /// The trial that the settings are taken from, if they are only a start.
    pub start: Option<&'static str>,
    pub warnings: Vec<Diagnostic>,
}

impl Footing {
    /// The arc's power to aim for, over the main setting's.
    fn power(self) -> f64 {
        match self {
            Self::Plate => 1.25,
            Self::Part => 1.0,
            Self::Overhang => 0.7,
        }
    }

    fn purpose(self) -> Option<Use> {
        match self {
            Self::Plate => Some(Use::FirstLayer),
            Self::Part => None,
            Self::Overhang => Some(Use::Overhang),
        }
    }
}

impl Welding {
    pub fn main(&self) -> &Setting {
        &self.settings[0]
    }

    /// The setting that a weld was planned with.
    pub fn setting_of(&self, weld: Weld) -> &Setting {
        let is_own = |setting: &&Setting| (Some(setting.wfs_m_min), setting.arc_w) == (weld.wfs_m_min, weld.power_w);
        self.settings.iter().find(is_own).unwrap_or(self.main())
    }

    /// The settings that may lay a bead, with their indices. A job that is named for a footing takes all its beads.
    pub fn serving(&self, purpose: Use, footing: Footing) -> impl Iterator<Item = (usize, &Setting)> + Clone {
        let is_named = move |setting: &Setting| footing.purpose().is_some_and(|own| setting.uses.contains(&own));
        let any_named = self.settings.iter().any(is_named);
        let serves =
            move |(_, setting): &(usize, &Setting)| if any_named { is_named(setting) } else { setting.serves(purpose) };
        self.settings.iter().enumerate().filter(serves)
    }

    /// The index of the setting for a bead. Of those that come as near to its width as any, it has the power that
    /// suits the footing. Without an `area_mm2`, any will do that the width comes with.
    pub fn pick(&self, purpose: Use, footing: Footing, width_mm: f64, area_mm2: Option<f64>) -> usize {
        let misfit = |setting: &Setting| {
            let ws_mm_s = area_mm2.map_or_else(|| setting.ws_mm_s(width_mm), |area_mm2| setting.flow_mm3_s / area_mm2);
            (setting.width_mm(ws_mm_s) / width_mm).ln().abs() + 3.0 * setting.strain(ws_mm_s)
        };
        let misfits: Vec<_> = self.serving(purpose, footing).map(|(index, setting)| (index, misfit(setting))).collect();
        let least = misfits.iter().map(|own| own.1).fold(f64::MAX, f64::min);
        let off = |index: &usize| (self.settings[*index].arc_w / (footing.power() * self.main().arc_w)).ln().abs();
        let fitting = misfits.iter().filter(|own| own.1 <= least + AS_GOOD).map(|own| own.0);
        fitting.min_by(|a, b| off(a).total_cmp(&off(b))).unwrap_or(0)
    }

    /// The setting that lays a width for a purpose, in the body of the part.
    pub fn for_width(&self, purpose: Use, width_mm: f64) -> &Setting {
        &self.settings[self.pick(purpose, Footing::Part, width_mm, None)]
    }

    /// The narrowest and the widest bead for a purpose.
    pub fn widths_mm(&self, purpose: Use) -> [f64; 2] {
        interpass_statistics::range(self.serving(purpose, Footing::Part).flat_map(|(_, setting)| setting.widths_mm()))
    }
}
