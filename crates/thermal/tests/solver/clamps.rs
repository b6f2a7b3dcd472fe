//! The heat that clamps draw.

use glam::dvec3;
use interpass_thermal::{Clamp, ClampKind, Job, Settings, WorkTable};

use crate::jobs::*;

/// A toe 20 mm deep, 30 wide and 15 high, on the edge of a plate that ends at X50.
fn toe(contact_w_m2k: f64) -> Clamp {
    Clamp { kind: ClampKind::Toe, block: block([30.0, -15.0, 0.0], [50.0, 15.0, 15.0]), contact_w_m2k }
}

/// 100 × 100 × 10 mm at 420 °C, which holds 400 J/K and conducts so well that it is one lump.
fn hot_plate(duration_s: f64, clamp: Clamp) -> Job {
    Job {
        material: simple_metal(2000.0),
        plate: block([-50.0, -50.0, -10.0], [50.0, 50.0, 0.0]),
        probes: probes([dvec3(0.0, 0.0, -5.0)]),
        preheat_c: Some(420.0),
        cooling: INSULATED,
        sample_s: 1.0,
        clamps: vec![clamp],
        ..steel(idle(duration_s))
    }
}

#[test]
fn a_strap_draws_heat_as_a_rod_on_a_heel_does() {
    let outcome = run(&hot_plate(900.0, toe(2000.0)), &Settings::default());
    // The rod in 50 slices, of which ten lie on the plate and ten on the heel. The plate and the joints are as stated.
    let (slice_j_k, along_w_k) = (2.0 * 450.0 * 3.8e-3, 0.05 * 450.0 / 2.0);
    let [toe_w_k, heel_w_k] = [500.0 + 100.0, 2.0 * 500.0 + 100.0 + 200.0].map(|mm2k_w| 60.0 / mm2k_w);
    let (mut plate_k, mut rod_k) = (400.0, (0..50).map(|slice| 400.0 - 6.6 * f64::from(slice)).collect::<Vec<_>>());
    for step in 1..=9000 {
        let (before_k, mut drawn_w) = (rod_k.clone(), 0.0);
        for (slice, own_k) in rod_k.iter_mut().enumerate() {
            let along_w = along_w_k * (before_k[slice.max(1) - 1] + before_k[slice.min(48) + 1] - 2.0 * *own_k);
            let (toe_w, heel_w) =
                (toe_w_k * (plate_k - *own_k) * f64::from(slice < 10), heel_w_k * *own_k * f64::from(slice >= 40));
            *own_k += 0.1 * (along_w + toe_w - heel_w) / slice_j_k;
            drawn_w += toe_w;
        }
        plate_k -= 0.1 * drawn_w / 400.0;
        if step % 3000 == 0 {
            let fall_k = 420.0 - f64::from(outcome.probes_c[0][step / 10 - 1]);
            assert!((fall_k / (400.0 - plate_k) - 1.0).abs() < 0.1, "{fall_k} K against {}", 400.0 - plate_k);
        }
    }
    assert!((outcome.energy.stored_j / outcome.energy.lost_j + 1.0).abs() < 1e-3);
}

#[test]
fn a_plate_shares_its_heat_with_its_clamp_and_through_that_with_the_table() {
    let bolted = Clamp { kind: ClampKind::Bolted, block: block([30.0, -15.0, -10.0], [50.0, 15.0, 5.0]), ..toe(1e6) };
    for clamp in [toe(1e6), bolted] {
        let (block, material) = (block([-50.0, -50.0, -20.0], [150.0, 50.0, -10.0]), simple_metal(200.0));
        let table = WorkTable { block, contact_w_m2k: 0.0, water_w_m2k: 0.0, material: material.clone() };
        let outcome = run(&Job { table: Some(table), material, ..hot_plate(15_000.0, clamp) }, &Settings::default());
        // The strap holds 171 J/K, and starts with a fall from the toe to the heel.
        let strap_j = 400.0 * 1.71 * (20.0 + 80.0 / 3.0 * 1.5);
        let (found_k, even_k) = (f64::from(outcome.probes_c[0][14_990]) - AMBIENT_C, (160_000.0 + strap_j) / 1371.0);
        assert!((found_k / even_k - 1.0).abs() < 0.005, "{found_k} K against {even_k}");
    }
}

#[test]
fn a_clamp_beside_a_wall_draws_the_same_heat_on_any_cells() {
    let beside = Clamp { block: block([-15.0, 8.0, 0.0], [15.0, 30.0, 12.0]), ..toe(10_000.0) };
    let bare = Job {
        plate: block([-40.0, -30.0, -6.0], [40.0, 30.0, 0.0]),
        cooling: INSULATED,
        ..wall(2, 0.0, glam::DVec2::ZERO)
    };
    let bare = Job { probes: probes([dvec3(0.0, 15.0, -3.0)]), ..bare };
    let held = Job { clamps: vec![beside], ..bare.clone() };
    let cooler_k = |settings: &Settings| {
        let [bare, held] = [&bare, &held].map(|job| run(job, settings));
        assert!(((held.energy.stored_j + held.energy.lost_j) / held.energy.input_j - 1.0).abs() < 1e-3);
        bare.probes_c[0][100] - held.probes_c[0][100]
    };
    let (adaptive_k, uniform_k) = (cooler_k(&Settings::default()), cooler_k(&on_cells(2.0, true)));
    assert!(uniform_k > 50.0 && (adaptive_k / uniform_k - 1.0).abs() < 0.05, "{adaptive_k} K against {uniform_k}");
}
