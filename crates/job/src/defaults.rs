//! What a job takes from its path, where the file is silent.

use interpass_thermal::{Goldak, Jet, Pool};
use interpass_toolpath::{Toolpath, Weld};

use crate::{JetEntry, JobFile, Metal, PoolEntry, SourceEntry};

/// Over the liquidus.
const DROPLET_SUPERHEAT_K: f64 = 400.0;
/// Three times what liquid steel conducts.
const STIRRING_MM2_S: f64 = 16.0;
/// Forced convection in gases spans about 25 to 250 W/m²K. Too high a guess would make waits too short.
const JET_W_M2K: f64 = 50.0;
/// Machined steel on steel passes 2000 to 20,000 W/m²K under pressure. Too high a guess would make waits too short.
const CLAMP_W_M2K: f64 = 2000.0;
/// About ten layers. A nozzle is aimed at the top of the part, and does little for the rest.
const JET_REACH_MM: f64 = 20.0;

fn rounded(mm: f64) -> f64 {
    interpass_statistics::rounded(mm, 1e3)
}

/// Where the lowest beads stand. A tilted bead's corner may dip lower, and so may a part that bends over.
pub fn plate_top_mm(path: &Toolpath) -> f64 {
    let is_upright = path.welds().all(|(step, _)| step.torch_axis.z >= 1.0);
    let standing = path.welds().filter(|(step, _)| is_upright || step.layer == 0);
    let bases = standing.map(|(step, weld)| step.from.z.min(step.to.z) - f64::from(step.torch_axis.z) * weld.height_mm);
    rounded(bases.fold(f64::MAX, f64::min))
}

/// A source of the bead's size, with the tail twice as long as the nose. With a pool it is centred on the bead's base,
/// and so need not reach down through the bead.
pub fn goldak(entry: &SourceEntry, path: &Toolpath, has_pool: bool) -> Goldak {
    let typical = |size: fn(Weld) -> f64| path.quantile(0.5, |_, weld| weld.adds_metal().then(|| size(weld)));
    let half_width_mm = entry.half_width_mm.unwrap_or(rounded(typical(|weld| 0.6 * weld.width_mm).unwrap_or(4.0)));
    let (front_mm, depth_mm) = if has_pool {
        (rounded(half_width_mm / 1.5), 0.75 * half_width_mm)
    } else {
        (half_width_mm, typical(|weld| 1.75 * weld.height_mm).unwrap_or(3.0))
    };
    let front_mm = entry.front_mm.unwrap_or(front_mm);
    let front_fraction = entry.front_fraction.or(entry.rear_fraction.map(|rear| 2.0 - rear));
    Goldak {
        efficiency: entry.efficiency.unwrap_or(0.8),
        front_mm,
        rear_mm: entry.rear_mm.unwrap_or(2.0 * front_mm),
        half_width_mm,
        depth_mm: entry.depth_mm.unwrap_or(rounded(depth_mm)),
        fractions: front_fraction.map(|front| [front, entry.rear_fraction.unwrap_or(2.0 - front)]),
    }
}

/// A job that states its source's shape has its own model, and gets no physics that it does not ask for.
fn states_its_model(entries: &JobFile) -> bool {
    let SourceEntry { front_mm, rear_mm, half_width_mm, depth_mm, .. } = entries.source;
    [front_mm, rear_mm, half_width_mm, depth_mm] != [None; 4]
}

pub fn clamp_w_m2k(entries: &JobFile) -> f64 {
    if states_its_model(entries) { 0.0 } else { CLAMP_W_M2K }
}

pub fn pool(entries: &JobFile, metal: &Metal) -> Option<Pool> {
    let is_usual = !states_its_model(entries) && metal.melts();
    let entry = entries.pool.or(is_usual.then(PoolEntry::default))?;
    let liquidus_c = metal.material.liquidus_c;
    // Iron and nickel boil at about 1.7 times their melting point in kelvin, and most other metals later.
    let least_c = 1.65 * (liquidus_c + 273.0) - 273.0;
    let known_c = metal.alloy.as_ref().map(|alloy| alloy.boiling_c).filter(|boiling_c| *boiling_c > liquidus_c + 300.0);
    let boiling_c = entry.boiling_c.or(known_c).unwrap_or(least_c.round());
    let droplet_c = (liquidus_c + DROPLET_SUPERHEAT_K).min(liquidus_c.midpoint(boiling_c)).round();
    Some(Pool {
        droplet_c: entry.droplet_c.unwrap_or(droplet_c),
        stirring_mm2_s: entry.stirring_mm2_s.unwrap_or(STIRRING_MM2_S),
        boiling_c,
    })
}

pub fn jet(entry: JetEntry) -> Jet {
    Jet {
        convection_w_m2k: entry.convection_w_m2k.unwrap_or(JET_W_M2K),
        reach_mm: entry.reach_mm.or(Some(JET_REACH_MM)),
    }
}

/// The shortest round interval that gives at most 10,000 rows of welding.
pub fn sample_s(path: &Toolpath) -> f64 {
    [0.1, 0.25, 0.5, 1.0, 2.0, 5.0].into_iter().find(|sample_s| path.arc_time_s() / sample_s <= 1e4).unwrap_or(10.0)
}
