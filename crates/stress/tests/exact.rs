//! The solver against exact solutions.

use std::ops::ControlFlow;

use glam::{DQuat, DVec3, dvec3};
use interpass_materials::{Curve, Strength};
use interpass_stress::{Deformation, Error, Mechanics, Outcome, Structure, simulate};
use interpass_thermal::{Accuracy, Block, Clamp, ClampKind, Job};
use interpass_toolpath::{Toolpath, Weld};

/// A plate of 100 × 12 × 4 mm, under one bead of this height that overhangs it nowhere.
fn strip(height_mm: f64) -> Job {
    let job = interpass_job::Job::new("../../examples/cases/short-wall/job.toml").unwrap().thermal;
    let mut path = Toolpath::starting_at(dvec3(6.0, 0.0, height_mm));
    path.move_to(
        dvec3(94.0, 0.0, height_mm),
        8.0,
        Some(Weld { power_w: 2000.0, width_mm: 12.0, height_mm, wfs_m_min: None }),
    );
    Job {
        path,
        plate: Block { min_mm: dvec3(0.0, -6.0, -4.0), max_mm: dvec3(100.0, 6.0, 0.0) },
        probes: Vec::new(),
        ..job
    }
}

fn metal(youngs_gpa: f64, expansion_per_k: f64, yield_mpa: f64) -> Strength {
    let [youngs_modulus_gpa, expansion_per_k, yield_mpa, hardening_mpa] =
        [youngs_gpa, expansion_per_k, yield_mpa, 2000.0].map(Curve::constant);
    Strength { youngs_modulus_gpa, poisson: 0.3, expansion_per_k, yield_mpa, hardening_mpa, anneal_c: 1000.0 }
}

fn free(metal: Strength) -> Mechanics {
    Mechanics { wire: metal.clone(), plate: metal, is_supported: false }
}

fn clamped(job: Job, kind: ClampKind, starts_mm: [f64; 2]) -> Job {
    let block = |x: f64| Block { min_mm: dvec3(x, -6.0, -4.0), max_mm: dvec3(x + 6.0, 6.0, 5.0) };
    Job { clamps: starts_mm.map(|x| Clamp { kind, block: block(x), contact_w_m2k: 0.0 }).into(), ..job }
}

fn heated(structure: &mut Structure, temperature_c: impl Fn(DVec3) -> f64) -> Deformation {
    structure.heat_to(100.0, temperature_c).unwrap();
    structure.deformation().unwrap()
}

fn moved(state: &Deformation, x: f64) -> DVec3 {
    state.at(dvec3(x, 0.0, -2.0)).unwrap().displacement_mm
}

/// Of the strip's middle 40 mm.
fn curvature(state: &Deformation) -> f64 {
    (moved(state, 30.0).z - 2.0 * moved(state, 50.0).z + moved(state, 70.0).z) / 400.0
}

fn welded(job: &Job, mechanics: &Mechanics) -> Outcome {
    simulate(job, mechanics, Accuracy::Draft, &|_| ControlFlow::Continue(())).unwrap()
}

#[test]
fn a_free_plate_expands_and_curls_without_stress() {
    let mut plate = Structure::new(&strip(0.0), &free(metal(200.0, 1e-5, 300.0)), Accuracy::Normal).unwrap();
    let even = heated(&mut plate, |_| 520.0);
    assert!(((moved(&even, 100.0) - moved(&even, 0.0)).x / 0.5 - 1.0).abs() < 1e-4);
    // Any linear field of temperature leaves a free body without stress.
    let sloped = heated(&mut plate, |at| 520.0 + 20.0 * at.z);
    assert!((curvature(&sloped) / -2e-4 - 1.0).abs() < 0.02, "{}", curvature(&sloped));
    assert!([even, sloped].iter().flat_map(|own| &own.elements).all(|own| own.stress.von_mises_mpa() < 0.5));
}

#[test]
fn a_restrained_bar_yields_hot_and_again_as_it_cools() {
    let mut job = strip(0.0);
    // It is long, so that the clamps' grip on its width hardly counts.
    job.plate = Block { min_mm: dvec3(-450.0, -2.0, -4.0), max_mm: dvec3(550.0, 2.0, 0.0) };
    let held = clamped(job, ClampKind::Bolted, [-450.0, 544.0]);
    let mut bar = Structure::new(&held, &free(metal(200.0, 1e-5, 300.0)), Accuracy::Normal).unwrap();
    let hardened = |trial_mpa: f64, yield_mpa: f64| yield_mpa + (trial_mpa - yield_mpa) * 2000.0 / 202_000.0;
    let hot_mpa = hardened(1000.0, 300.0);
    // Once annealed, it has forgotten both.
    let cycle = [
        (120.0, -200.0),
        (520.0, -hot_mpa),
        (20.0, hardened(1000.0 - hot_mpa, hot_mpa)),
        (1100.0, 0.0),
        (20.0, hardened(1960.0, 300.0)),
    ];
    for (temperature_c, exact_mpa) in cycle {
        let state = heated(&mut bar, |_| temperature_c);
        let found_mpa = state.at(dvec3(50.0, 0.0, -2.0)).unwrap().stress.0[0];
        assert!((found_mpa - exact_mpa).abs() < 2.0, "{found_mpa} against {exact_mpa} at {temperature_c} °C");
        assert!((state.clamp_forces_n[0].x / 16.0 - exact_mpa).abs() < 2.0);
    }
}

#[test]
fn a_bimetal_strip_bends_as_timoshenko_found() {
    let pair = Mechanics { wire: metal(100.0, 2e-5, 1e5), ..free(metal(200.0, 1e-5, 1e5)) };
    let mut strip = Structure::new(&strip(2.0), &pair, Accuracy::Normal).unwrap();
    let annealed = curvature(&heated(&mut strip, |_| 1000.0));
    let found = curvature(&heated(&mut strip, |_| 900.0)) - annealed;
    let (m, n): (f64, f64) = (0.5, 0.5);
    let exact =
        6.0 * 1e-3 * (1.0 + m).powi(2) / (6.0 * (3.0 * (1.0 + m).powi(2) + (1.0 + m * n) * (m * m + 1.0 / (m * n))));
    assert!((found / exact - 1.0).abs() < 0.02, "{found} against {exact}");
}

#[test]
fn a_released_section_carries_no_force_and_no_moment() {
    let outcome = welded(&clamped(strip(2.0), ClampKind::Bolted, [0.0, 94.0]), &free(metal(200.0, 1.3e-5, 350.0)));
    let resultants = |state: &Deformation| {
        let cut = state.elements.iter().filter(|own| own.min_mm.x <= 50.0 && own.min_mm.x + own.size_mm.x > 50.0);
        let force = |own: &interpass_stress::Element| own.stress.0[0] * own.fill * own.size_mm.y * own.size_mm.z;
        let with_arm = cut.map(|own| (force(own), own.min_mm.z + own.size_mm.z / 2.0 + 1.0));
        with_arm.fold([0.0; 2], |sums, (force, arm)| [sums[0] + force, sums[1] + force * arm])
    };
    let ([pull_n, _], [force_n, moment_n_mm]) = (resultants(&outcome.clamped), resultants(&outcome.released));
    assert!(pull_n > 10_000.0 && (pull_n / outcome.clamped.clamp_forces_n[0].x - 1.0).abs() < 1e-3);
    // A brick's mean leaves out its own small moment.
    assert!(force_n.abs() < 1e-3 * pull_n && moment_n_mm.abs() < 0.05 * pull_n, "{force_n}, {moment_n_mm}");
}

#[test]
fn a_table_only_pushes_and_toes_let_the_plate_slide() {
    let job = clamped(strip(0.0), ClampKind::Toe, [0.0, 94.0]);
    let held = Mechanics { is_supported: true, ..free(metal(200.0, 1e-5, 1e5)) };
    let middle = |slope_k_mm: f64| {
        let mut plate = Structure::new(&job, &held, Accuracy::Normal).unwrap();
        // Only the middle is curled, so that the clamped ends cannot keep it flat.
        let state =
            heated(&mut plate, |at| 320.0 + if (at.x - 50.0).abs() < 20.0 { slope_k_mm * (at.z + 2.0) } else { 0.0 });
        // It swells about its middle.
        assert!([(0.0, -0.15), (100.0, 0.15)].iter().all(|&(x, mm)| (moved(&state, x).x / mm - 1.0).abs() < 0.01));
        state.at(dvec3(50.0, 0.0, -4.0)).unwrap().displacement_mm.z
    };
    let (lifted_mm, pressed_mm) = (middle(50.0), middle(-50.0));
    assert!(lifted_mm > 0.1 && pressed_mm.abs() < 0.1 * lifted_mm, "{lifted_mm}, {pressed_mm}");
}

#[test]
fn a_step_that_does_not_converge_is_cut_or_else_refused() {
    let (held, steel) = (clamped(strip(0.0), ClampKind::Bolted, [0.0, 94.0]), free(metal(200.0, 1.3e-5, 350.0)));
    let with = |most_iterations: usize| {
        let mut plate = Structure::new(&held, &steel, Accuracy::Normal).unwrap();
        plate.most_iterations = most_iterations;
        let spot = |at: DVec3| 20.0 + 900.0 * (-at.distance_squared(dvec3(50.0, 0.0, 0.0)) / 60.0).exp();
        plate.heat_to(1.0, spot).map(|()| (plate.cuts, moved(&plate.deformation().unwrap(), 60.0).x))
    };
    let (whole, cut) = (with(60).unwrap(), with(4).unwrap());
    assert!(whole.0 == 0 && cut.0 > 0 && (cut.1 / whole.1 - 1.0).abs() < 0.15, "{whole:?}, {cut:?}");
    assert!(matches!(with(1), Err(Error::Diverged { .. })));
}

/// The same strip as a substrate that is turned in space, with its torch.
fn turned(job: &Job, turn: DQuat) -> Job {
    let (mut path, body) = (Toolpath::starting_at(DVec3::ZERO), job.plate_body().moved(|point| turn * point));
    path.aim(turn * DVec3::Z);
    for step in job.path.moves() {
        path.push(turn * step.from, 0.0, None, 0);
        path.push(turn * step.to, step.duration_s, step.weld, step.line);
    }
    let [min_mm, max_mm] = body.bounds();
    Job { path, plate: Block { min_mm, max_mm }, substrate: Some(body), ..job.clone() }
}

#[test]
fn a_tilted_bead_on_a_substrate_bends_it_as_an_upright_one_does() {
    let plate = Block { min_mm: dvec3(0.0, -15.0, -8.0), max_mm: dvec3(100.0, 15.0, 0.0) };
    let mut path = Toolpath::starting_at(dvec3(6.0, 0.0, 2.0));
    path.move_to(
        dvec3(94.0, 0.0, 2.0),
        8.0,
        Some(Weld { power_w: 3000.0, width_mm: 6.0, height_mm: 2.0, wfs_m_min: None }),
    );
    let (job, steel) =
        (Job { plate, path, ..strip(2.0) }, free(interpass_materials::Alloy::named("steel").unwrap().strength));
    let bow_mm = |job: &Job, turn: DQuat| {
        let outcome = simulate(job, &steel, Accuracy::Normal, &|_| ControlFlow::Continue(())).unwrap();
        let rise_mm =
            |x: f64| outcome.released.at(turn * dvec3(x, 0.0, -2.0)).unwrap().displacement_mm.dot(turn * DVec3::Z);
        rise_mm(5.0).midpoint(rise_mm(95.0)) - rise_mm(50.0)
    };
    let upright_mm = bow_mm(&job, DQuat::IDENTITY);
    for (axis, degrees) in [(DVec3::X, 90.0), (DVec3::Y, 90.0), (DVec3::X, 35.0), (DVec3::Y, 35.0), (DVec3::Z, 30.0)] {
        let turn = DQuat::from_axis_angle(axis, f64::to_radians(degrees));
        let found_mm = bow_mm(&turned(&job, turn), turn);
        println!("{degrees}° about {axis}: {found_mm:.3} mm, against {upright_mm:.3}");
        assert!((found_mm / upright_mm - 1.0).abs() < 0.15);
    }
}

#[test]
fn a_long_arm_over_air_lies_on_a_support_until_it_is_released() {
    let (mut job, steel) = (strip(2.0), free(metal(200.0, 1.3e-5, 350.0)));
    assert!(!welded(&job, &steel).is_propped);
    // Each of its beads starts in the air.
    for top_mm in [4.0, 6.0] {
        job.path.move_to(dvec3(50.0, 200.0, top_mm), 20.0, None);
        job.path.move_to(
            dvec3(50.0, 0.0, top_mm),
            8.0,
            Some(Weld { power_w: 1500.0, width_mm: 6.0, height_mm: 2.0, wfs_m_min: None }),
        );
        job.path.dwell(60.0);
    }
    let outcome = welded(&clamped(job, ClampKind::Bolted, [0.0, 94.0]), &steel);
    let tip_mm = outcome.clamped.at(dvec3(50.0, 195.0, 2.5)).unwrap().displacement_mm;
    assert!(outcome.is_propped && tip_mm.z.abs() < 1.0, "{tip_mm}");
}

#[test]
fn the_result_is_the_same_on_any_number_of_threads() {
    let on = |threads: usize| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        moved(&pool.install(|| welded(&strip(2.0), &free(metal(200.0, 1.3e-5, 350.0)))).released, 0.0)
    };
    assert_eq!(on(1), on(3));
}
