//! The thermal paper's bars, and the plates and powers that it names as its next steps.

use glam::{DVec2, DVec3, dvec2};
use interpass_materials::Alloy;
use interpass_thermal::{Block, Cooling, Goldak, Job};
use interpass_toolpath::{Toolpath, Weld};

use crate::{Pattern, STEP_S};

const BEAD_MM: f64 = 10.0;
const LAYER_MM: f64 = 2.3;
const DWELL_S: f64 = 10.0;
/// From one bead of a layer to the next.
const RETURN_S: f64 = 1.0;
const MARGIN_MM: f64 = 50.0;

/// An AA2319 bar or plate on a base, as in the thermal paper.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct System {
    /// The length of a bar, or the side of a plate.
    pub length_mm: f64,
    /// The number of layers.
    pub layers: u32,
    /// The welding speed.
    pub speed_mm_s: f64,
    /// The arc's power, before its efficiency.
    pub power_w: f64,
    /// The pattern of a plate's passes. A bar has none.
    pub pattern: Option<Pattern>,
}

impl Default for System {
    fn default() -> Self {
        Self { length_mm: 960.0, layers: 4, speed_mm_s: 15.0, power_w: 5000.0, pattern: None }
    }
}

impl System {
    /// The 120 mm plate of Ness et al., whose settings the paper takes.
    pub fn plate(pattern: Pattern) -> Self {
        Self { length_mm: 120.0, pattern: Some(pattern), ..Self::default() }
    }

    /// The paper's Tables 2 to 5. The default bar is in three of them.
    pub fn groups() -> [Vec<Self>; 4] {
        let bar = Self::default();
        [
            (2..=10).map(|count| Self { length_mm: 600.0 * f64::from(count), layers: 1, ..bar }).collect(),
            (4..=14).map(|count| Self { length_mm: 120.0 * f64::from(count), ..bar }).collect(),
            (2..=10).map(|layers| Self { layers, ..bar }).collect(),
            [10.0, 11.25, 13.75, 15.0, 16.25, 17.5, 18.75, 20.0, 25.0, 30.0, 35.0, 40.0, 45.0]
                .map(|speed_mm_s| Self { speed_mm_s, ..bar })
                .to_vec(),
        ]
    }

    /// The 40 different systems of all groups.
    pub fn of_the_paper() -> Vec<Self> {
        let all = Self::groups().concat();
        all.iter()
            .enumerate()
            .filter(|(index, system)| !all[..*index].contains(system))
            .map(|(_, system)| *system)
            .collect()
    }

    /// A name that gives its numbers, and is safe for a file.
    pub fn name(&self) -> String {
        let kind = self.pattern.map_or("bar".to_owned(), |pattern| format!("{pattern:?}").to_lowercase());
        format!("{kind}-{}mm-{}layers-{}mms-{}w", self.length_mm, self.layers, self.speed_mm_s, self.power_w)
    }

    fn beads(&self, layer: u32) -> Vec<Vec<DVec2>> {
        let bar = || vec![vec![DVec2::ZERO, dvec2(self.length_mm, 0.0)]];
        self.pattern.map_or_else(bar, |pattern| pattern.beads(self.length_mm, BEAD_MM, layer))
    }

    /// Every layer starts at the same corner, and the torch returns within the dwell.
    fn path(&self) -> Toolpath {
        let weld = Weld { power_w: self.power_w, width_mm: BEAD_MM, height_mm: LAYER_MM, wfs_m_min: None };
        let on = |layer: u32, at: DVec2| at.extend(f64::from(layer + 1) * LAYER_MM);
        let mut path = Toolpath::starting_at(on(0, self.beads(0)[0][0]));
        for layer in 0..self.layers {
            for (rank, bead) in self.beads(layer).into_iter().enumerate() {
                path.push(on(layer, bead[0]), if rank > 0 { RETURN_S } else { 0.0 }, None, 0);
                bead[1..].iter().for_each(|at| path.move_to(on(layer, *at), self.speed_mm_s, Some(weld)));
            }
            path.push(on(layer + 1, self.beads(layer + 1)[0][0]), DWELL_S, None, 0);
        }
        path
    }

    /// The thermal job that builds it.
    pub fn job(&self) -> Job {
        let far_mm = dvec2(self.length_mm, self.pattern.map_or(0.0, |_| self.length_mm)) + MARGIN_MM;
        let alloy = Alloy::named("aa2319").expect("a built-in alloy");
        Job {
            path: self.path(),
            material: alloy.material,
            plate: Block { min_mm: DVec3::new(-MARGIN_MM, -MARGIN_MM, -20.0), max_mm: far_mm.extend(0.0) },
            plate_material: None,
            substrate: None,
            preheat_c: None,
            table: None,
            source: Goldak {
                efficiency: 0.9,
                front_mm: 2.0,
                rear_mm: 4.0,
                half_width_mm: 5.0,
                depth_mm: 2.3,
                fractions: Some([0.6, 1.4]),
            },
            cooling: Cooling { ambient_c: 20.0, convection_w_m2k: 8.5, emissivity: 0.0, underside_w_m2k: 167.0 },
            pool: None,
            jet: None,
            clamps: Vec::new(),
            cooling_range_c: alloy.cooling_range_c,
            probes: Vec::new(),
            sample_s: STEP_S,
        }
    }
}
