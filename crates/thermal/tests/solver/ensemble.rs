//! An ensemble's members against plain runs of their own.

use glam::{dvec2, dvec3};
use interpass_thermal::{Conditions, Correction, Ensemble, Job, Leg, Settings, Waits, simulate};
use interpass_toolpath::{Move, Toolpath};

use crate::jobs::{AMBIENT_C, BEAD, POOL, probes, stack, steel};

fn wall(dwell_s: f64) -> Job {
    let path = stack(&[dvec2(-30.0, 0.0), dvec2(30.0, 0.0)], 3, BEAD, |_| dwell_s);
    Job {
        pool: Some(POOL),
        probes: probes([dvec3(0.0, 12.0, -2.0), dvec3(0.0, 0.0, 3.0)]),
        sample_s: 1.0,
        ..steel(path)
    }
}

fn plain(job: &Job, settings: &Settings) -> interpass_thermal::Outcome {
    simulate(job, settings, &|_| std::ops::ControlFlow::Continue(())).unwrap()
}

/// Each bead in three legs, and then a pause.
fn drive(ensemble: &mut Ensemble, job: &Job, beads: u32, pace: f64, pause_s: f64) {
    for (bead, burn) in (0..beads).map(|bead| (bead, job.path.burn(bead))) {
        let cuts_s = [burn.start_s, burn.start_s + 1.0, burn.start_s + 6.5, burn.end_s];
        let welds = cuts_s.array_windows().map(|&[from_s, to_s]| Leg::Weld {
            bead,
            path_s: [from_s, to_s],
            duration_s: (to_s - from_s) / pace,
            power: 1.0,
        });
        welds
            .chain([Leg::Cool { duration_s: pause_s, has_jet: false }])
            .for_each(|leg| ensemble.follow(leg, &|_| Vec::new()).unwrap());
    }
}

#[test]
fn each_member_is_a_plain_run_of_its_own_conditions_and_timing() {
    let (job, pace) = (wall(5.0), 0.7);
    let stated = <[f64; 5]>::from(Conditions::of(&job));
    let ratios = [[1.0; 5], [0.75, 3.0, 0.5, 4.0, 1.0], [1.2, 0.5, 1.3, 0.3, 1.0]];
    let all = ratios.map(|own| Conditions::from(std::array::from_fn(|index| own[index] * stated[index])));
    let mut ensemble = Ensemble::new(job.clone(), &Settings::default(), all.into()).unwrap();
    drive(&mut ensemble, &job, 3, pace, 60.0);

    let mut path = Toolpath::starting_at(job.path.moves()[0].from);
    for (step, _) in job.path.welds() {
        path.copy(&Move { duration_s: step.duration_s / pace, ..*step });
        path.dwell(60.0);
    }
    let interpass_c = ensemble.take_interpass_c().unwrap();
    for ((conditions, histories), interpass_c) in all.iter().zip(ensemble.take_histories()).zip(interpass_c) {
        let outcome = plain(&Job { path: path.clone(), ..conditions.applied_to(&job) }, &Settings::default());
        for (history, rows_c) in histories.iter().zip(&outcome.probes_c) {
            let pairs = (1..)
                .zip(rows_c)
                .map(|(row, own_c)| (history.at(row.into()), f64::from(*own_c)))
                .filter(|pair| pair.1 < 900.0);
            let [off_k, rise_k] =
                pairs.fold([0.0; 2], |[off_k, rise_k], (a, b)| [off_k + (a - b).abs(), rise_k + b - AMBIENT_C]);
            assert!(off_k < 0.012 * rise_k, "{conditions:?} is {} off", off_k / rise_k);
        }
        assert!((interpass_c / outcome.max_interpass_c().unwrap() - 1.0).abs() < 0.02);
    }
}

#[test]
fn a_correction_can_make_one_member_of_another() {
    let job = wall(5.0);
    let conditions = [0.6, 0.9].map(|efficiency| Conditions { efficiency, ..Conditions::of(&job) });
    let mut ensemble = Ensemble::new(job.clone(), &Settings::default(), conditions.into()).unwrap();
    drive(&mut ensemble, &job, 2, 1.0, 3.0);
    let at = |ensemble: &Ensemble| ensemble.temperatures_c(dvec3(-20.0, 0.0, 1.0)).unwrap();
    let before_c = at(&ensemble);
    ensemble.correct(&[Correction { weights: vec![-1.0, 1.0], multiples: vec![1.0, -1.0] }]);
    assert!(
        before_c[1] > before_c[0] + 50.0
            && at(&ensemble).iter().zip(before_c.iter().rev()).all(|(a, b)| (a - b).abs() < 0.01)
    );
}

#[test]
fn its_wait_is_the_one_that_a_build_plans() {
    let (job, settings) =
        (wall(0.0), Settings { interpass_limit_c: Some(120.0), waits: Waits::Everywhere, ..Settings::default() });
    let mut ensemble = Ensemble::new(job.clone(), &settings, vec![Conditions::of(&job)]).unwrap();
    drive(&mut ensemble, &job, 1, 1.0, 4.0);
    let (planned_s, found_s) =
        (plain(&job, &settings).waits_s[1], 4.0 + ensemble.wait_before(1, 120.0, false).unwrap());
    assert!(planned_s > 10.0 && (found_s / planned_s - 1.0).abs() < 0.05, "{found_s} against {planned_s}");
}
