//! Builds that wait for the twin's signal, against a plan that knew the truth. Plain runs on finer cells judge both.

use std::ops::ControlFlow;

use glam::Vec3Swizzles;
use interpass_thermal::{Accuracy, Conditions, Job, Settings, Waits, simulate};
use interpass_toolpath::Toolpath;
use interpass_twin::{Aim, Options, Thermometer};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use crate::cell::{Cell, STEP_S, at, block, job, pyrometer, ring, wall};

const ALLOYS: [(&str, f64); 5] =
    [("steel", 3000.0), ("316l", 2600.0), ("aa2319", 1900.0), ("ti6al4v", 2000.0), ("in718", 2600.0)];
const SENSORS: [&str; 4] = ["two thermocouples", "fixed pyrometer", "torch pyrometer", "one thermocouple"];

struct Verdict {
    over_k: f64,
    /// The build's time over that of the plan that knew the truth.
    time: f64,
    /// True values within their intervals, and all of them.
    covered: [usize; 2],
    alarms: usize,
}

fn without_waits(path: &Toolpath) -> Toolpath {
    let mut bare = Toolpath::starting_at(path.moves()[0].from);
    path.moves().iter().filter(|step| !step.is_dwell()).for_each(|step| bare.copy(step));
    bare
}

fn build(seed: u64) -> Verdict {
    let (mut random, index) = (Xoshiro256PlusPlus::seed_from_u64(seed), seed as usize);
    let (alloy, power_w) = ALLOYS[index % 5];
    let (shape, beads, layers) = match random.random_range(0..4) {
        0 => ("wall", wall(random.random_range(60.0..140.0)), 10),
        1 => ("ring", ring(random.random_range(20.0..30.0), 24), 8),
        2 => ("box", ring(random.random_range(25.0..35.0), 4), 8),
        _ => ("block", block(random.random_range(50.0..80.0), 3), 4),
    };
    let (job, settings) = job(alloy, beads, layers, power_w, 60.0);
    let mut truth: Conditions =
        <[f64; 5]>::from(Conditions::of(&job)).map(|own| own * random.random_range(0.7..1.3)).into();
    (truth.efficiency, truth.emissivity) = (truth.efficiency.min(1.0), truth.emissivity.min(1.0));
    let thermocouple = |probe| Thermometer::at_probe(&job, probe);
    let thermometers = match index % 4 {
        0 => vec![thermocouple(0), thermocouple(1)],
        1 => vec![pyrometer(Aim::Overhead(job.probes[3].at_mm.xy()), [50.0, 1000.0])],
        2 => vec![
            pyrometer(Aim::Torch { ahead_mm: 30.0, offset_mm: glam::DVec3::ZERO }, [50.0, 1000.0]),
            thermocouple(1),
        ],
        _ => vec![thermocouple(0)],
    };
    let (fine, options) = (at(Accuracy::Fine, &settings), Options { seed, is_obeyed: true, ..Options::default() });
    let mut cell = Cell::new(job.clone(), [settings.clone(), fine.clone()], truth, thermometers, options);
    let (first_s, unread) = (cell.truth.time_s(), (cell.truth.time_s() / STEP_S) as usize);
    (cell.estimates, cell.has_position) = (Some(Vec::new()), random.random());
    let bare = without_waits(&job.path);
    let burns = bare.burns();
    for (bead, burn) in burns.iter().enumerate() {
        if bead > 0 {
            cell.wait((burn.start_s - burns[bead - 1].end_s).max(STEP_S));
            cell.await_leave(7200.0)
                .unwrap_or_else(|| panic!("build {seed} is stuck: {:?} {:?}", cell.twin.status(), cell.twin.alarms()));
        }
        cell.weld(bead as u32, [0.0, 1.0], 1.0);
    }

    let run = |path, waits| {
        let job = Job { path, ..truth.applied_to(&job) };
        simulate(&job, &Settings { waits, ..fine.clone() }, &|_| ControlFlow::Continue(())).unwrap()
    };
    let (real, ideal) = (run(cell.built.clone(), Waits::AsProgrammed), run(bare, Waits::Everywhere));
    // Only probes without a sensor count, and only where there is solid metal with some heat in it.
    let pairs = cell.estimates.iter().flatten().zip(unread..).flat_map(|(estimates, row)| {
        (2..6)
            .filter_map(|probe| Some((estimates[probe]?, f64::from(*real.probes_c[probe].get(row)?))))
            .collect::<Vec<_>>()
    });
    let pairs: Vec<_> =
        pairs.filter(|(_, true_c)| (job.cooling.ambient_c + 5.0..job.material.solidus_c).contains(true_c)).collect();
    let verdict = Verdict {
        over_k: real.max_interpass_c().unwrap() - settings.interpass_limit_c.unwrap(),
        time: (real.duration_s - first_s) / ideal.duration_s,
        covered: [pairs.iter().filter(|(own, true_c)| (own.value - true_c).abs() <= own.within).count(), pairs.len()],
        alarms: cell.twin.alarms().len(),
    };
    println!(
        "{seed:2} {alloy:10} {shape:6} {:18} {:+5.1} K, time {:+5.1} % of {:4.0} s, {:3.0} % covered, efficiency {:+5.1} % off {:?}",
        SENSORS[index % 4],
        verdict.over_k,
        100.0 * (verdict.time - 1.0),
        ideal.duration_s,
        100.0 * verdict.covered[0] as f64 / verdict.covered[1] as f64,
        100.0 * (cell.twin.conditions()[0].value / truth.efficiency - 1.0),
        cell.twin.alarms().iter().map(|own| &own.message).collect::<Vec<_>>(),
    );
    verdict
}

/// Returns the share of true values that the intervals hold.
fn check(seeds: Vec<u64>) -> f64 {
    let all: Vec<Verdict> = seeds.into_par_iter().map(build).collect();
    let worst = |value: fn(&Verdict) -> f64| all.iter().map(value).fold(f64::MIN, f64::max);
    let (over_k, off, alarms) =
        (worst(|own| own.over_k), worst(|own| (own.time - 1.0).abs()), worst(|own| own.alarms as f64));
    let covered = all.iter().map(|own| own.covered[0] as f64 / own.covered[1] as f64).sum::<f64>() / all.len() as f64;
    println!("at most {over_k:.1} K over, time within {:.1} %, {:.1} % covered", 100.0 * off, 100.0 * covered);
    assert!(over_k <= 5.0 && off <= 0.05 && alarms == 0.0);
    covered
}

#[test]
fn a_build_that_obeys_the_twin_keeps_the_limit_and_loses_little_time() {
    check(vec![0, 1]);
}

#[test]
#[ignore = "it takes minutes; benchmarks/run.py runs it"]
fn twenty_builds() {
    // The filter was tuned on the seeds under 20.
    let seeds = std::env::var("SEEDS").map(|own| own.split(',').map(|seed| seed.parse().unwrap()).collect());
    assert!((0.85..=0.95).contains(&check(seeds.unwrap_or_else(|_| (100..120).collect()))));
}
