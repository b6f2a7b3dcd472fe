//! Jobs to start from.

use std::ops::ControlFlow;

use glam::{DVec2, DVec3, dvec3};
use interpass_materials::{Alloy, Curve, Material};
use interpass_thermal::{Block, Cooling, Goldak, Job, Outcome, Pool, Probe, Resolution, Settings, simulate};
use interpass_toolpath::{Toolpath, Weld};

pub const AMBIENT_C: f64 = 20.0;
pub const BEAD: Weld = Weld { power_w: 3300.0, width_mm: 6.0, height_mm: 2.0, wfs_m_min: None };
pub const POOL: Pool = Pool { droplet_c: 1920.0, stirring_mm2_s: 16.0, boiling_c: 2860.0 };
pub const INSULATED: Cooling =
    Cooling { ambient_c: AMBIENT_C, convection_w_m2k: 0.0, emissivity: 0.0, underside_w_m2k: 0.0 };

/// Constant properties, with ρc = 4e6 J/m³K and no melting.
pub fn simple_metal(conductivity_w_mk: f64) -> Material {
    Material {
        density_kg_m3: 8000.0,
        conductivity_w_mk: Curve::constant(conductivity_w_mk),
        specific_heat_j_kgk: Curve::constant(500.0),
        latent_heat_j_kg: 0.0,
        solidus_c: 1e5,
        liquidus_c: 1e5,
    }
}

pub fn block(min_mm: [f64; 3], max_mm: [f64; 3]) -> Block {
    Block { min_mm: min_mm.into(), max_mm: max_mm.into() }
}

pub fn probes(places: impl IntoIterator<Item = DVec3>) -> Vec<Probe> {
    places.into_iter().map(|at_mm| Probe { name: at_mm.to_string(), at_mm }).collect()
}

pub fn idle(duration_s: f64) -> Toolpath {
    let mut path = Toolpath::starting_at(DVec3::ZERO);
    path.dwell(duration_s);
    path
}

/// Back and forth along a line, at 6 mm/s.
pub fn stack(line: &[DVec2], layers: u32, weld: Weld, dwell_s: impl Fn(u32) -> f64) -> Toolpath {
    let (mut path, mut line) = (Toolpath::starting_at(line[0].extend(weld.height_mm)), line.to_vec());
    for layer in 1..=layers {
        let top_mm = f64::from(layer) * weld.height_mm;
        path.move_to(line[0].extend(top_mm), 100.0, None);
        line[1..].iter().for_each(|point| path.move_to(point.extend(top_mm), 6.0, Some(weld)));
        path.dwell(dwell_s(layer));
        line.reverse();
    }
    path
}

pub fn steel(path: Toolpath) -> Job {
    Job {
        path,
        material: Alloy::named("steel").unwrap().material,
        plate: block([-60.0, -60.0, -10.0], [60.0, 60.0, 0.0]),
        plate_material: None,
        substrate: None,
        preheat_c: None,
        table: None,
        source: Goldak {
            efficiency: 0.8,
            front_mm: 4.0,
            rear_mm: 8.0,
            half_width_mm: 4.0,
            depth_mm: 4.0,
            fractions: None,
        },
        cooling: Cooling { ambient_c: AMBIENT_C, convection_w_m2k: 15.0, emissivity: 0.5, underside_w_m2k: 300.0 },
        pool: None,
        jet: None,
        clamps: Vec::new(),
        cooling_range_c: [800.0, 500.0],
        probes: Vec::new(),
        sample_s: 0.5,
    }
}

/// A wall 60 mm long, turned about its middle and then shifted, with its probes.
pub fn wall(layers: u32, degrees: f64, shift: DVec2) -> Job {
    let place = |point: DVec2| DVec2::from_angle(degrees.to_radians()).rotate(point) + shift;
    let places = [
        dvec3(0.0, 6.0, -1.0),
        dvec3(0.0, 15.0, -1.0),
        dvec3(0.0, 0.0, -9.0),
        dvec3(0.0, 0.0, 3.0),
        dvec3(-15.0, 0.0, 5.0),
    ];
    Job {
        probes: probes(places.map(|at| place(at.truncate()).extend(at.z))),
        plate: block([-90.0, -90.0, -10.0], [90.0, 90.0, 0.0]),
        ..steel(stack(&[-30.0, 30.0].map(|x| place(DVec2::X * x)), layers, BEAD, |_| 20.0))
    }
}

pub fn on_cells(cell_mm: f64, uniform: bool) -> Settings {
    Settings {
        resolution: Resolution { cell_mm: Some(cell_mm), uniform, ..Resolution::default() },
        ..Settings::default()
    }
}

pub fn run(job: &Job, settings: &Settings) -> Outcome {
    simulate(job, settings, &|_| ControlFlow::Continue(())).unwrap()
}

/// A probe's `(time, temperature)` rows.
pub fn history<'a>(
    job: &Job,
    outcome: &'a Outcome,
    probe: usize,
) -> impl Iterator<Item = (f64, f64)> + Clone + use<'a> {
    let sample_s = job.sample_s;
    (1..).zip(&outcome.probes_c[probe]).map(move |(row, value)| (f64::from(row) * sample_s, f64::from(*value)))
}

/// The summed difference over the summed rise, from `(got, wanted)` pairs, while the metal is there and solid.
pub fn error(pairs: impl Iterator<Item = (f64, f64)> + Clone) -> f64 {
    let solid = pairs.filter(|(got, wanted)| !got.is_nan() && *wanted < 1450.0);
    solid.clone().map(|(got, wanted)| (got - wanted).abs()).sum::<f64>()
        / solid.map(|(_, wanted)| wanted - AMBIENT_C).sum::<f64>()
}

pub fn differences(got: &Outcome, wanted: &Outcome) -> Vec<f64> {
    let pairs = got.probes_c.iter().zip(&wanted.probes_c);
    pairs
        .map(|(got, wanted)| error(got.iter().zip(wanted).map(|(got, wanted)| (f64::from(*got), f64::from(*wanted)))))
        .collect()
}
