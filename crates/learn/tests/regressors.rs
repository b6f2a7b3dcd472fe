//! What every regressor must do, and agreement with scikit-learn and XGBoost.

use interpass_learn::network::{Activation, Perceptron, Solver};
use interpass_learn::*;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;

fn regressors() -> Vec<(String, Box<dyn Regressor>)> {
    let family = Family {
        axes: vec![Axis::Log { low: 0.1, high: 100.0, steps: 4 }],
        member: |at| Box::new(Svr { c: at[0], gamma: 0.3, ..Svr::default() }),
    };
    let mut all: Vec<(String, Box<dyn Regressor>)> = vec![
        ("line".into(), Box::new(Line)),
        ("gaussian".into(), Box::new(GaussianProcess)),
        ("svr".into(), Box::new(Svr { c: 50.0, gamma: 0.3, ..Svr::default() })),
        ("trees".into(), Box::new(BoostedTrees::default())),
    ];
    for search in [
        Search::Grid,
        Search::Swarm(Swarm { particles: 5, iterations: 5, ..Swarm::default() }),
        Search::Genetic(Genetic { population: 6, generations: 5, ..Genetic::default() }),
    ] {
        all.push((format!("{search:?}"), Box::new(Tuned { family: family.clone(), search, folds: 3 })));
    }
    for activation in [Activation::Sigmoid, Activation::Tanh, Activation::Relu] {
        for solver in [Solver::Sgd, Solver::Adam, Solver::Lbfgs] {
            all.push((
                format!("{activation:?} {solver:?}"),
                Box::new(Perceptron { activation, solver, ..Perceptron::default() }),
            ));
        }
    }
    all
}

/// A slope with a bend, and a third input that never varies.
fn data(rows: usize) -> (Rows, Vec<f64>) {
    let mut random = Random::seed_from_u64(9);
    let inputs = Rows::new(3, (0..rows).map(|_| [random.random_range(0.0..3.0), random.random_range(0.0..2.0), 7.0]));
    let targets = inputs.iter().map(|row| 10.0 + 3.0 * row[0] + row[1] * row[1]).collect();
    (inputs, targets)
}

#[test]
fn every_regressor_learns_and_can_be_saved() {
    let (inputs, targets) = data(80);
    for (name, regressor) in regressors() {
        let held_out = cross_validate(&*regressor, &inputs, &targets, Folds { folds: 4, repeats: 1 }, 1).unwrap();
        let r2 = Scores::of(held_out.iter().map(|&(row, guess)| (targets[row], guess))).r2;
        assert!(r2 > 0.95, "{name}: {r2}");
        let model = regressor.fit(&inputs, &targets, 1).unwrap();
        let saved: Model = serde_json::from_str(&serde_json::to_string(&model).unwrap()).unwrap();
        assert!(saved.is_sound(3) && inputs.iter().all(|row| saved.predict(row) == model.predict(row)), "{name}");
    }
}

#[test]
fn every_regressor_repeats_itself_on_any_number_of_threads() {
    let (inputs, targets) = data(40);
    let pools = [1, 3].map(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
    for (name, regressor) in regressors() {
        let (regressor, inputs, targets) = (&*regressor, &inputs, &targets);
        let [one, three] = pools.each_ref().map(|pool| pool.install(|| regressor.fit(inputs, targets, 4)));
        assert!(one == three, "{name}");
    }
}

#[test]
fn every_regressor_takes_a_constant_and_refuses_bad_data() {
    let (inputs, mut targets) = data(12);
    targets[3] = f64::NAN;
    for (name, regressor) in regressors() {
        assert!((regressor.fit(&inputs, &[5.0; 12], 0).unwrap().predict(inputs.row(0)) - 5.0).abs() < 0.11, "{name}");
        assert_eq!(regressor.fit(&inputs, &targets, 0), Err(Error::NotFinite));
        assert_eq!(regressor.fit(&inputs, &[1.0], 0), Err(Error::Mismatch { rows: 12, targets: 1 }));
    }
}

#[derive(Deserialize)]
struct Peers {
    cases: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    inputs: Vec<Vec<f64>>,
    targets: Vec<f64>,
    asked: Vec<Vec<f64>>,
    svr: Vec<([f64; 3], Vec<f64>)>,
    trees: Vec<((usize, usize, f64), Vec<f64>)>,
}

#[test]
fn svr_and_trees_agree_with_their_peers() {
    for case in serde_json::from_str::<Peers>(include_str!("fixtures/peers.json")).unwrap().cases {
        let worst = |regressor: &dyn Regressor, theirs: &[f64]| {
            let model = regressor.fit(&Rows::new(case.asked[0].len(), &case.inputs), &case.targets, 0).unwrap();
            case.asked.iter().zip(theirs).map(|(row, theirs)| (model.predict(row) - theirs).abs()).fold(0.0, f64::max)
        };
        for &([c, gamma, epsilon], ref theirs) in &case.svr {
            let off = worst(&Svr { c, gamma, epsilon, tolerance: 1e-7 }, theirs);
            assert!(off < 1e-3, "C {c}, γ {gamma}: {off}");
        }
        let range = case.targets.iter().copied().fold(f64::MIN, f64::max)
            - case.targets.iter().copied().fold(f64::MAX, f64::min);
        for &((trees, max_depth, learning_rate), ref theirs) in &case.trees {
            let off = worst(&BoostedTrees { trees, max_depth, learning_rate }, theirs) / range;
            assert!(off < 0.01, "{trees} trees of depth {max_depth}: {off}");
        }
    }
}
