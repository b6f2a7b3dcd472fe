use glam::DVec2;

use crate::Weld;

/// The welder's and the robot's values for one bead.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Setting {
    pub wfs_m_min: f64,
    pub ws_mm_s: f64,
    pub weld: Weld,
}

/// One ignition, and the line that the torch follows until the arc goes out.
#[derive(Debug, Clone, PartialEq)]
pub struct Bead {
    pub points: Vec<DVec2>,
    pub setting: Setting,
    /// The wait before this bead, with the torch lifted.
    pub wait_s: f64,
}

impl Bead {
    pub fn length_mm(&self) -> f64 {
        self.points.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
    }

    pub fn arc_time_s(&self) -> f64 {
        self.length_mm() / self.setting.ws_mm_s
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Layer {
    pub top_mm: f64,
    pub beads: Vec<Bead>,
}

/// A planned build, before it is written for any one machine.
#[derive(Debug, Clone, PartialEq)]
pub struct Program {
    pub name: String,
    pub layers: Vec<Layer>,
    /// How far above the current layer the torch travels.
    pub clearance_mm: f64,
}

impl Program {
    pub fn beads(&self) -> impl Iterator<Item = &Bead> + Clone {
        self.layers.iter().flat_map(|layer| &layer.beads)
    }

    pub fn beads_mut(&mut self) -> impl Iterator<Item = &mut Bead> {
        self.layers.iter_mut().flat_map(|layer| &mut layer.beads)
    }
}
