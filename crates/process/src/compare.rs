//! How well each method predicts beads that it has not seen, and the paper's own comparison.

use interpass_learn::{Folds, Genetic, Regressor, Scores, Search, Swarm, Tuned};
use rayon::prelude::*;
use serde::Serialize;

use crate::method::svr_family;
use crate::model::{Relation, Target};
use crate::{Effort, Error, Estimate, Method, Trial, Trials, unfittable};

/// Each held-out bead's true value and its prediction.
pub type HeldOut = Vec<(f64, Estimate)>;

/// One method under repeated cross-validation, with all tuning inside the folds.
#[derive(Debug, Clone)]
pub struct Validation {
    /// The method that was scored.
    pub method: Method,
    /// WFS/WS, width and height, repeat after repeat.
    pub held_out: [HeldOut; 3],
}

/// 10 repeats of 5 folds, or fewer repeats of a table that is large enough not to need them.
pub fn usual_folds(trials: &Trials) -> Folds {
    Folds { folds: 5, repeats: (1000 / trials.good.len()).clamp(1, 10) }
}

impl Validation {
    /// Fits and scores a method on every fold. `proceed` is called after each of a fold's three fits, and stops the
    /// work by returning false.
    pub fn run(
        trials: &Trials,
        method: Method,
        effort: Effort,
        folds: Folds,
        seed: u64,
        proceed: &(dyn Fn() -> bool + Sync),
    ) -> Result<Self, Error> {
        let splits = folds.splits(trials.good.len(), seed);
        let validate = |target: Target| {
            let (rows, targets) = method.data(&trials.good, target);
            let fold = |(training, held_out): &(Vec<usize>, Vec<usize>)| {
                let known: Vec<f64> = training.iter().map(|&row| targets[row]).collect();
                let relation = Relation::fit(method, effort, target, &rows.select(training), &known, seed)?;
                let predict = |&row: &usize| (target.of(&trials.good[row]), relation.estimate(rows.row(row)));
                proceed().then(|| held_out.iter().map(predict).collect()).ok_or(Error::whole("stopped"))
            };
            Ok(splits.par_iter().map(fold).collect::<Result<Vec<HeldOut>, Error>>()?.concat())
        };
        let [ratio, width, height] = Target::ALL;
        Ok(Self { method, held_out: [validate(ratio)?, validate(width)?, validate(height)?] })
    }

    /// The errors of WFS/WS, width and height.
    pub fn scores(&self) -> [Scores; 3] {
        self.held_out.each_ref().map(|pairs| Scores::of(pairs.iter().map(|(truth, guess)| (*truth, guess.value))))
    }

    /// Whether its widths and heights are nearer than another method's on the same folds, by over two standard errors.
    /// Repeats hold the same beads, so they are no more evidence than one.
    pub fn clearly_beats(&self, other: &Self, beads: usize) -> bool {
        let error = |own: &Self, row: usize| -> f64 {
            own.held_out[1..].iter().map(|pairs| (pairs[row].1.value / pairs[row].0 - 1.0).abs()).sum()
        };
        let gains: Vec<f64> = (0..self.held_out[1].len()).map(|row| error(other, row) - error(self, row)).collect();
        let mean = gains.iter().sum::<f64>() / gains.len() as f64;
        let variance = gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>() / gains.len() as f64;
        mean > 2.0 * (variance / beads as f64).sqrt()
    }

    /// The share of held-out beads within their 90 % interval.
    pub fn coverage_percent(&self) -> [f64; 3] {
        let is_inside = |(truth, guess): &&(f64, Estimate)| (guess.low..=guess.high).contains(truth);
        self.held_out.each_ref().map(|pairs| 100.0 * pairs.iter().filter(is_inside).count() as f64 / pairs.len() as f64)
    }
}

/// The least cross-validated RMSE of WFS/WS after each iteration of a method's search on the whole table.
pub fn convergence(trials: &Trials, method: Method, effort: Effort, seed: u64) -> Vec<f64> {
    let (rows, targets) = method.data(&trials.good, Target::Ratio);
    method.tuned(effort).map(|tuned| tuned.search(&rows, &targets, seed).history).unwrap_or_default()
}

/// A row of the paper's Table 7 or 8: WFS/WS on one 80/20 split.
#[derive(Debug, Clone, Serialize)]
pub struct PaperRow {
    /// 7 for a method with fixed settings, and 8 for a searched one.
    pub table: u8,
    /// The method's [name](Method::name).
    pub name: &'static str,
    /// The size of the swarm or the population, in Table 8.
    pub population: Option<usize>,
    /// Our errors on the beads that it was fitted to.
    pub training: Scores,
    /// Our errors on the fifth that was held out.
    pub test: Scores,
    /// The test RMSE that the paper prints for its own beads and its own split.
    pub published_rmse: f64,
    /// The test R² that it prints beside that.
    pub published_r2: f64,
}

/// `[RMSE, R²]` of SVR, XGBoost and BPNN.
const TABLE_7: [[f64; 2]; 3] = [[1.8087, 0.9709], [2.0739, 0.9617], [3.0545, 0.9170]];
/// The population, and `[RMSE, R²]` of PSO-SVR and of GA-SVR.
const TABLE_8: [(usize, [f64; 2], [f64; 2]); 8] = [
    (20, [2.0522, 0.9614], [3.3094, 0.9025]),
    (30, [2.0830, 0.9690], [3.1986, 0.9090]),
    (40, [1.8269, 0.9703], [3.0348, 0.9180]),
    (50, [1.8464, 0.9697], [2.7042, 0.9349]),
    (60, [1.1670, 0.9879], [2.6308, 0.9384]),
    (70, [1.2653, 0.9858], [2.5409, 0.9425]),
    (80, [1.5696, 0.9781], [2.1823, 0.9576]),
    (90, [1.5841, 0.9777], [2.6461, 0.9377]),
];
/// How many rows [`as_the_paper`] gives.
pub const PAPER_ROWS: usize = TABLE_7.len() + 2 * TABLE_8.len();

/// Repeats the energy paper's Tables 7 and 8 on these trials. `proceed` is called after each row, and stops the work by
/// returning false.
pub fn as_the_paper(trials: &Trials, seed: u64, proceed: &(dyn Fn() -> bool + Sync)) -> Result<Vec<PaperRow>, Error> {
    let (training, test) =
        Folds { folds: 5, repeats: 1 }.splits(trials.good.len(), seed).pop().expect("there are five folds");
    let [training, test] = [training, test].map(|rows| {
        let chosen: Vec<Trial> = rows.into_iter().map(|row| trials.good[row].clone()).collect();
        Method::Svr.data(&chosen, Target::Ratio)
    });
    let row =
        |table, method: Method, population, regressor: &dyn Regressor, [published_rmse, published_r2]: [f64; 2]| {
            let model = regressor.fit(&training.0, &training.1, seed).map_err(unfittable)?;
            let [training, test] = [&training, &test].map(|(rows, targets)| {
                Scores::of(targets.iter().zip(rows.iter()).map(|(truth, row)| (*truth, model.predict(row))))
            });
            proceed()
                .then_some(PaperRow {
                    table,
                    name: method.name(),
                    population,
                    training,
                    test,
                    published_rmse,
                    published_r2,
                })
                .ok_or(Error::whole("stopped"))
        };
    let fixed = [Method::Svr, Method::Xgboost, Method::Bpnn].into_iter().zip(TABLE_7);
    let fixed = fixed.map(|(method, published)| row(7, method, None, &*method.as_published(), published));
    let searches = TABLE_8.into_iter().flat_map(|(size, swarm, genetic)| {
        [
            (Method::PsoSvr, size, Search::Swarm(Swarm { particles: size, ..Swarm::default() }), swarm),
            (Method::GaSvr, size, Search::Genetic(Genetic { population: size, ..Genetic::default() }), genetic),
        ]
    });
    let searched = searches.map(|(method, size, search, published)| {
        row(8, method, Some(size), &Tuned { family: svr_family(0), search, folds: 5 }, published)
    });
    fixed.chain(searched).collect()
}
