//! Waits that last until the metal is cool.

use std::ops::ControlFlow;

use glam::{DVec2, dvec2, dvec3};
use interpass_thermal::{Error, InterpassRule, Job, Settings, Waits, simulate};
use interpass_toolpath::Toolpath;

use crate::jobs::*;

fn with_dwells(dwell_s: impl Fn(u32) -> f64) -> Job {
    steel(stack(&[dvec2(-30.0, 0.0), dvec2(30.0, 0.0)], 8, BEAD, dwell_s))
}

fn planning(limit_c: f64) -> Settings {
    Settings { interpass_limit_c: Some(limit_c), waits: Waits::Everywhere, ..Settings::default() }
}

#[test]
fn a_probe_under_a_strike_has_no_metal_during_the_wait_before_it() {
    let path = stack(&[dvec2(-30.0, 0.0), dvec2(30.0, 0.0)], 2, BEAD, |_| 0.0);
    let job = Job { probes: crate::jobs::probes([glam::dvec3(29.0, 0.0, 3.0)]), sample_s: 1.0, ..steel(path) };
    let settings = Settings { interpass_limit_c: Some(60.0), waits: Waits::Everywhere, ..Settings::default() };
    let outcome = interpass_thermal::simulate(&job, &settings, &|_| std::ops::ControlFlow::Continue(())).unwrap();
    let unborn = outcome.probes_c[0].iter().take_while(|own_c| own_c.is_nan()).count();
    assert!(outcome.waits_s[1] > 20.0 && unborn as f64 >= (10.0 + outcome.waits_s[1]).floor());
}

#[test]
fn planned_waits_meet_the_limit_and_none_could_be_shorter() {
    let waits_s = run(&with_dwells(|_| 0.0), &planning(200.0)).waits_s;
    assert!(waits_s[0] == 0.0 && waits_s[7] > waits_s[1] && waits_s[1] > 5.0, "{waits_s:?}");
    let after = |layer: u32| waits_s.get(layer as usize).copied().unwrap_or(0.0);
    assert!(run(&with_dwells(after), &Settings::default()).max_interpass_c().unwrap() <= 200.5);
    for shortened in 1..8 {
        let job = with_dwells(|layer| if layer == shortened { 0.95 * after(layer) - 1.0 } else { after(layer) });
        assert!(
            run(&job, &Settings::default()).layers[shortened as usize].interpass_c.unwrap() > 200.0,
            "layer {shortened}"
        );
    }
}

#[test]
fn a_bead_beside_a_hot_one_waits_and_an_unbroken_fill_is_reported() {
    let fill = |is_broken: bool| {
        let mut path = Toolpath::starting_at(dvec3(-25.0, 0.0, 2.0));
        for pass in 0..6 {
            let (x, y) = (if pass % 2 == 0 { 25.0 } else { -25.0 }, 4.5 * f64::from(pass));
            path.move_to(dvec3(-x, y, 2.0), 6.0, (!is_broken).then_some(BEAD));
            path.move_to(dvec3(x, y, 2.0), 6.0, Some(BEAD));
        }
        run(&steel(path), &planning(150.0))
    };
    let (broken, unbroken) = (fill(true), fill(false));
    assert!(broken.waits_s[1..].iter().all(|wait_s| *wait_s > 0.0) && broken.max_interpass_c().unwrap() <= 150.0);
    assert!(
        unbroken.waits_s == [0.0] && unbroken.layers[0].overheated.is_some_and(|stretch| stretch.length_mm > 100.0)
    );
}

#[test]
fn a_bead_need_not_wait_for_metal_that_cools_before_the_torch_gets_there() {
    // Each layer runs the same way, so its far end is the last one's hot end.
    let mut path = Toolpath::starting_at(dvec3(-100.0, 0.0, 2.0));
    for layer in 1..=5 {
        path.move_to(dvec3(-100.0, 0.0, 2.0 * f64::from(layer)), 100.0, None);
        path.move_to(dvec3(100.0, 0.0, 2.0 * f64::from(layer)), 6.0, Some(BEAD));
    }
    let job = Job { plate: block([-120.0, -30.0, -10.0], [120.0, 30.0, 0.0]), ..steel(path) };
    let [by_pass, by_layer] =
        [InterpassRule::Pass, InterpassRule::Layer].map(|rule| run(&job, &Settings { rule, ..planning(150.0) }));
    assert!(
        (1..5).all(|bead| by_pass.waits_s[bead] < by_layer.waits_s[bead] - 4.0),
        "{:?} {:?}",
        by_pass.waits_s,
        by_layer.waits_s
    );
    assert!((144.0..151.0).contains(&by_pass.max_interpass_c().unwrap()), "{:?}", by_pass.layers);
}

#[test]
fn a_ring_does_not_count_its_own_closure() {
    let ring: Vec<_> = (0..=36).map(|step| DVec2::from_angle(f64::from(10 * step).to_radians()) * 15.0).collect();
    let outcome = run(&steel(stack(&ring, 5, BEAD, |_| 0.0)), &planning(200.0));
    assert!(outcome.max_interpass_c().unwrap() <= 201.0 && outcome.layers.iter().all(|own| own.overheated.is_none()));
}

#[test]
fn a_limit_that_cannot_be_reached_says_why() {
    let reason = |job: &Job, limit_c| match simulate(job, &planning(limit_c), &|_| ControlFlow::Continue(())) {
        Err(Error::LimitUnreachable { reason, .. }) => reason,
        other => panic!("{other:?}"),
    };
    assert!(reason(&with_dwells(|_| 0.0), 15.0).contains("ambient"));
    assert!(reason(&Job { cooling: INSULATED, ..with_dwells(|_| 0.0) }, 40.0).contains("too little heat"));
}
