//! What lies round a random part: its plate, its table, its cooling and its probes.

use glam::{DVec2, DVec3, dvec3};
use interpass_job::{
    ClampEntry, ClampKind, Job, JobFile, MaterialEntry, MaterialTable, ProbeEntry, Property, SourceEntry, TableEntry,
};
use interpass_learn::Random;
use interpass_materials::Curve;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::log_uniform;

const DEPOSIT_PROBES: usize = 26;
const PLATE_PROBES: usize = 14;

/// Changes a built job into one of another shop: another plate, fixture, arc and batch of the alloy.
pub fn vary(entries: &mut JobFile, built: &Job, random: &mut Random) {
    let (job, plate) = (&built.thermal, &mut entries.plate);
    let [low, high] = job.path.weld_bounds().expect("a build has a weld");
    let thickness_mm = log_uniform(3.0..35.0, random).round();
    let mut margin = || DVec2::from_array([(); 2].map(|()| log_uniform(8.0..110.0, random)));
    let [low, high] = [low.truncate() - margin(), high.truncate() + margin()].map(DVec2::round);
    (plate.min_mm, plate.max_mm) = (Some([low.x, low.y, -thickness_mm]), Some([high.x, high.y, 0.0]));

    let cooling = &mut entries.cooling;
    cooling.ambient_c = Some(random.random_range(12.0..32.0f64).round());
    cooling.convection_w_m2k = Some(log_uniform(4.0..50.0, random));
    cooling.emissivity = Some((job.cooling.emissivity * random.random_range(-0.2..1.5)).clamp(0.0, 0.95));
    cooling.underside_w_m2k = Some((log_uniform(20.0..600.0, random) - 30.0).max(0.0));
    if random.random_bool(0.4) {
        entries.table = Some(TableEntry {
            thickness_mm: Some(log_uniform(10.0..50.0, random).round()),
            contact_w_m2k: Some(log_uniform(150.0..3000.0, random)),
            water_w_m2k: random.random_bool(0.15).then_some(2000.0),
            ..TableEntry::default()
        });
    }
    if random.random_bool(0.15) {
        let corners = [low, high - 8.0, low.with_x(high.x - 8.0), low.with_y(high.y - 8.0)];
        let clamp = |at: DVec2| ClampEntry {
            kind: ClampKind::Toe,
            min_mm: [at.x, at.y, 0.0],
            max_mm: [at.x + 8.0, at.y + 8.0, 15.0],
            contact_w_m2k: Some(2000.0),
        };
        entries.clamp = corners.map(clamp).to_vec();
    }
    entries.plate.preheat_c = random.random_bool(0.15).then(|| random.random_range(50.0..200.0f64).round());

    let efficiency = Some(random.random_range(0.6..0.92));
    if random.random_bool(0.4) {
        // Cold wire, as in most finite-element studies.
        let mut size = |mm: f64| Some(mm * log_uniform(0.7..1.4, random));
        let half_mm = job.source.half_width_mm;
        let [half_width_mm, front_mm, rear_mm, depth_mm] = [1.0, 0.8, 1.6, 0.8].map(|share| size(share * half_mm));
        entries.source = SourceEntry { half_width_mm, front_mm, rear_mm, depth_mm, ..SourceEntry::default() };
        entries.pool = None;
    }
    entries.source.efficiency = efficiency;

    if random.random_bool(0.4) {
        let mut scaled = |curve: &Curve| {
            let factor = log_uniform(0.75..1.33, random);
            Some(Property::Pairs(curve.points().iter().map(|&(at_c, value)| (at_c, factor * value)).collect()))
        };
        entries.material = Some(MaterialEntry::Table(Box::new(MaterialTable {
            base: Some(built.metal.name.clone()),
            conductivity_w_mk: scaled(&job.material.conductivity_w_mk),
            specific_heat_j_kgk: scaled(&job.material.specific_heat_j_kgk),
            ..MaterialTable::default()
        })));
    } else if ["316l", "in718"].contains(&built.metal.name.as_str()) && random.random_bool(0.4) {
        entries.plate.material = Some(MaterialEntry::Named("steel".to_owned()));
    }
}

/// Points all through the deposit and the plate. The first and the last layer, and the plate near the first, get more
/// than their share, as that is where people look.
pub fn probes(entries: &JobFile, built: &Job, random: &mut Random) -> Vec<ProbeEntry> {
    let (path, layers) = (&built.thermal.path, built.thermal.path.layers());
    let plate = [entries.plate.min_mm, entries.plate.max_mm].map(|at| DVec3::from(at.expect("a built job's plate")));
    let in_layer = |layer: usize, random: &mut Random| {
        let welds: Vec<_> =
            path.moves()[layers[layer].clone()].iter().filter_map(|step| Some((step, step.weld?))).collect();
        let (step, weld) = *welds.choose_weighted(random, |own| own.0.duration_s).expect("a layer has a weld");
        let (aside, down) = match random.random_bool(0.3) {
            true => (0.0, 0.5),
            false => (random.random_range(-0.47..0.47), random.random_range(0.03..0.97)),
        };
        let across = (step.to - step.from).truncate().normalize_or_zero().perp() * aside * weld.width_mm;
        step.from.lerp(step.to, random.random()) + across.extend(-down * weld.height_mm)
    };
    let mut places = Vec::new();
    for rank in 0..DEPOSIT_PROBES {
        let layer = match rank {
            0..3 => 0,
            3..7 => layers.len() - 1,
            _ => random.random_range(0..layers.len()),
        };
        places.push(in_layer(layer, random));
    }
    for rank in 0..PLATE_PROBES {
        let anywhere = plate[0] + (plate[1] - plate[0]) * dvec3(random.random(), random.random(), random.random());
        let aside = DVec2::from_angle(random.random_range(-3.2..3.2)) * 25.0 * random.random::<f64>().powi(2);
        let at = if rank % 3 == 0 { anywhere } else { in_layer(0, random) + aside.extend(0.0) };
        let z = *[plate[0].z, plate[1].z, anywhere.z, anywhere.z].choose(random).expect("there are four");
        places.push(at.with_z(z).clamp(plate[0] + 0.01, plate[1] - 0.01));
    }
    let probe = |(rank, at): (usize, DVec3)| ProbeEntry {
        name: format!("node_{}", rank + 1),
        at_mm: ((at * 1e3).round() / 1e3).to_array(),
    };
    places.into_iter().enumerate().map(probe).collect()
}
