use glam::{DVec3, dvec3};
use interpass_thermal::{Cooling, Job, Probe};

use super::estimate;
use super::pieces::{additions, cut};
use crate::{Pattern, System};

/// Three layers of 60 × 60 × 2.3 mm.
fn plate(pattern: Pattern) -> Job {
    System { length_mm: 60.0, layers: 3, power_w: 2000.0, ..System::plate(pattern) }.job()
}

#[test]
fn the_pieces_add_up_to_a_plates_volume() {
    for pattern in Pattern::ALL {
        let volume_mm3: f32 = additions(&cut(&plate(pattern), DVec3::ZERO)).iter().map(|own| own.volume_mm3).sum();
        assert!((volume_mm3 / (3600.0 * 6.9) - 1.0).abs() < 0.05, "{pattern:?}: {volume_mm3}");
    }
}

#[test]
fn the_pieces_add_up_to_a_walls_surface() {
    let all = additions(&cut(&System { length_mm: 200.0, layers: 3, ..System::default() }.job(), DVec3::ZERO));
    let covered_mm2: f32 = all.iter().flat_map(|own| &own.covers).map(|cover| cover.1.length()).sum();
    // What is covered includes the footprint on the plate, which is as large as the top. So the sides are left.
    let sides_mm2 = all.iter().map(|own| own.exposed_mm2).sum::<f32>() - covered_mm2;
    assert!((sides_mm2 / ((400.0 + 10.0 * std::f32::consts::PI) * 6.9) - 1.0).abs() < 0.1, "{sides_mm2}");
}

#[test]
fn an_insulated_part_ends_at_the_temperature_of_its_heat() {
    for pattern in Pattern::ALL {
        let mut job = plate(pattern);
        job.cooling = Cooling { convection_w_m2k: 0.0, underside_w_m2k: 0.0, ..job.cooling };
        job.path.dwell(2000.0);
        job.probes =
            [dvec3(25.0, 25.0, 6.0), dvec3(-49.0, 0.0, -19.0)].map(|at_mm| Probe { name: String::new(), at_mm }).into();
        let volume_mm3 = job.plate.size_mm().element_product() + 3600.0 * 6.9;
        for history in estimate(&job).unwrap() {
            let held_j = 1e-9 * volume_mm3 * job.material.enthalpy_j_m3(20.0, history.corners.last().unwrap()[1]);
            assert!((held_j / (0.9 * job.path.arc_energy_j()) - 1.0).abs() < 0.005, "{pattern:?}: {held_j}");
        }
    }
}
