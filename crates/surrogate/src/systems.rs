//! The thermal paper's bars, and node histories from any job.

use glam::{DVec3, dvec3};
use interpass_materials::Alloy;
use interpass_thermal::{self as thermal, Block, Cooling, Goldak, Job, Monitor, Probe, Resolution, Settings};
use interpass_toolpath::{Toolpath, Weld};

use crate::{Histories, MAX_SAMPLES, Node};

const STEP_S: f64 = 0.1;
const LAYER_MM: f64 = 2.3;
const DWELL_S: f64 = 10.0;
/// The usual distance between nodes, which is the size of the paper's elements.
const USUAL_SPACING_MM: f64 = 5.0;
const USUAL_SAMPLES: f64 = 5e7;
/// How far a flank's node is from its bead's middle, in widths.
const FLANK: f64 = 0.4;

/// An AA2319 bar on a plate, as in the thermal paper.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct System {
    /// The length of each pass.
    pub length_mm: f64,
    /// The number of passes, one on top of another.
    pub layers: u32,
    /// The welding speed.
    pub speed_mm_s: f64,
    /// The arc's power, before its efficiency.
    pub power_w: f64,
}

impl Default for System {
    fn default() -> Self {
        Self { length_mm: 960.0, layers: 4, speed_mm_s: 15.0, power_w: 5000.0 }
    }
}

impl System {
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

    /// A name that gives its four numbers, and is safe for a file.
    pub fn name(&self) -> String {
        format!("bar-{}mm-{}layers-{}mms-{}w", self.length_mm, self.layers, self.speed_mm_s, self.power_w)
    }

    /// The thermal job that builds it. Every layer starts at the same end, and the torch returns within the dwell.
    pub fn job(&self) -> Job {
        let mut path = Toolpath::starting_at(dvec3(0.0, 0.0, LAYER_MM));
        for top_mm in (1..=self.layers).map(|layer| f64::from(layer) * LAYER_MM) {
            path.move_to(
                dvec3(self.length_mm, 0.0, top_mm),
                self.speed_mm_s,
                Some(Weld { power_w: self.power_w, width_mm: 10.0, height_mm: LAYER_MM, wfs_m_min: None }),
            );
            path.push(dvec3(0.0, 0.0, top_mm + LAYER_MM), DWELL_S, None, 0);
        }
        let alloy = Alloy::named("aa2319").expect("a built-in alloy");
        Job {
            path,
            material: alloy.material,
            plate: Block { min_mm: dvec3(-50.0, -50.0, -20.0), max_mm: dvec3(self.length_mm + 50.0, 50.0, 0.0) },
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

/// Places along every bead at half its height, on its middle and towards one flank.
fn places(path: &Toolpath, spacing_mm: f64) -> Vec<DVec3> {
    let mut places = Vec::new();
    for burn in path.burns() {
        let mut ahead_mm = spacing_mm / 2.0;
        for (step, weld) in
            path.moves()[burn.moves].iter().filter_map(|step| Some((step, step.weld.filter(Weld::adds_metal)?)))
        {
            let aside = (step.to - step.from).truncate().normalize_or_zero().perp() * FLANK * weld.width_mm;
            while ahead_mm < step.length_mm() {
                let middle = step.from.move_towards(step.to, ahead_mm) - DVec3::Z * weld.height_mm / 2.0;
                places.extend([middle, middle + aside.extend(0.0)]);
                ahead_mm += spacing_mm;
            }
            ahead_mm -= step.length_mm();
        }
    }
    places
}

/// Runs a job with nodes through its deposit in place of its probes.
pub fn record(
    mut job: Job,
    resolution: Resolution,
    spacing_mm: Option<f64>,
    recipe: String,
    monitor: Monitor,
) -> Result<Histories, thermal::Error> {
    let end_s = job.path.duration_s();
    let samples_mm: f64 =
        job.path.welds().map(|(step, _)| 2.0 * step.length_mm() * (end_s - step.start_s) / STEP_S).sum();
    let spacing_mm = spacing_mm.unwrap_or(USUAL_SPACING_MM.max((samples_mm / USUAL_SAMPLES).ceil()));
    if samples_mm / spacing_mm > MAX_SAMPLES {
        return Err(thermal::Error::TooLarge(format!(
            "the nodes would give over {MAX_SAMPLES:e} samples; space them wider"
        )));
    }
    let places = places(&job.path, spacing_mm);
    let settings = &Settings {
        resolution: Resolution { tick_s: Some(STEP_S / 2.0), ..resolution },
        trims_probes: true,
        ..Settings::default()
    };
    (job.probes, job.sample_s) = (places.iter().map(|&at_mm| Probe { name: String::new(), at_mm }).collect(), STEP_S);
    let outcome = thermal::simulate(&job, settings, monitor)?;
    let rows = (outcome.duration_s / STEP_S + 1e-6) as usize;
    let node = |(index, values_c): (usize, Vec<f32>)| Node {
        name: format!("node_{}", index + 1),
        at_mm: Some(places[index].as_vec3().to_array()),
        first: rows - values_c.len() + 1,
        values_c,
    };
    let moves = job.path.moves();
    let torch = (0..=rows).map(|sample| sample as f64 * STEP_S).map(|time_s| {
        let step = &moves[moves.partition_point(|step| step.end_s() < time_s).min(moves.len() - 1)];
        step.position_at(time_s).extend(step.weld.map_or(0.0, |weld| weld.power_w)).as_vec4().to_array()
    });
    Ok(Histories {
        recipe,
        step_s: STEP_S,
        torch: torch.collect(),
        nodes: outcome.probes_c.into_iter().enumerate().map(node).collect(),
    })
}
