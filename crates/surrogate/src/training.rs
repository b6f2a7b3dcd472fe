//! Trains a model of any design, and scores it on rows that it has and has not seen.

use std::time::Instant;

use interpass_learn::Random;
use rand::SeedableRng;

use crate::histories::Run;
use crate::model::{FORMAT, Networks};
use crate::paper::Row;
use crate::physics::PhysicsModel;
use crate::recurrent::RecurrentModel;
use crate::transfer::TransferModel;
use crate::trend::cooling_start;
use crate::{Error, Errors, Histories, Model, PAST, Paper, Proceed};

/// All but the paper's model are tested on every fifth node, which they are not trained on.
const HELD_OUT_EVERY: usize = 5;
const MAX_SCORED_ROWS: usize = 400_000;
const USUAL_BATCH: usize = 256;
const USUAL_EPOCHS: usize = 6;

/// Which kind of model to train.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Design {
    /// The default model, which corrects linear extrapolation and transfers to other builds.
    Transfer {
        /// The rows in one step of the optimiser; 256 by default.
        batch: Option<usize>,
        /// The passes over the examples; 6 by default.
        epochs: Option<usize>,
    },
    /// A gated recurrent unit that does the same from a longer past.
    Recurrent {
        /// 256 by default.
        batch: Option<usize>,
        /// Each is 300,000 new examples; 6 by default.
        epochs: Option<usize>,
    },
    /// A field round the torch that is held to the heat equation. It needs datasets.
    Physics {
        /// 256 by default.
        batch: Option<usize>,
        /// 6 by default.
        epochs: Option<usize>,
    },
    /// The thermal paper's network.
    Paper(Paper),
}

impl Default for Design {
    fn default() -> Self {
        Self::Transfer { batch: None, epochs: None }
    }
}

/// A new model, and how well it did.
#[derive(Debug, Clone)]
pub struct Trained {
    /// The model itself.
    pub model: Model,
    /// How many windows the histories gave, for training and testing together.
    pub rows: usize,
    /// Its errors on the rows that it was trained on.
    pub training: Errors,
    /// Its errors on the rows that were held out.
    pub test: Errors,
    /// How fast it was trained, by the wall clock.
    pub rows_per_s: f64,
}

impl Model {
    /// Trains a model on histories that share one step. The same seed gives the same model on any number of threads.
    pub fn train(all: &[&Histories], design: Design, seed: u64, proceed: Proceed) -> Result<Trained, Error> {
        let step_s = all.first().map_or(0.0, |first| first.step_s);
        if let Some(other) = all.iter().find(|other| (other.step_s / step_s - 1.0).abs() > 0.01) {
            return Err(Error::whole(format!(
                "some histories have a sample every {step_s} s and others every {} s; train on one rate",
                other.step_s
            )));
        }
        let uses_path = all.iter().all(|histories| !histories.torch.is_empty());
        if matches!(design, Design::Physics { .. })
            && all.iter().any(|own| own.torch.is_empty() || own.diffusivity_mm2_s.is_none())
        {
            return Err(Error::whole(
                "a physics-informed model needs the path and the metal, which tables and datasets from before release \
                 0.10 lack; make a dataset",
            ));
        }
        let runs = training_runs(all, design);
        let random = &mut Random::seed_from_u64(seed);
        let (mut training, mut test) = Paper::split(&runs, random);
        let rows = training.len() + test.len();
        if rows < 50 {
            return Err(Error::whole(format!("the histories give {rows} rows; training takes at least 50")));
        }
        let [end_s, hottest_c] =
            all.iter().map(|histories| histories.maxima()).fold([0.0f32; 2], |a, b| [a[0].max(b[0]), a[1].max(b[1])]);
        let start = Instant::now();
        let (networks, passed) = match design {
            Design::Paper(paper) => (
                Networks::Paper(paper.train(
                    &runs,
                    &mut training,
                    paper.scales.unwrap_or([end_s, hottest_c.max(1.0)]),
                    random,
                    proceed,
                )?),
                training.len() * paper.epochs,
            ),
            Design::Transfer { batch, epochs }
            | Design::Recurrent { batch, epochs }
            | Design::Physics { batch, epochs } => {
                // Neighbouring samples are too alike to test on, so whole nodes are held out.
                let is_held_out =
                    |run: usize| runs.len() > 1 && run % HELD_OUT_EVERY == HELD_OUT_EVERY.min(runs.len()) / 2;
                if runs.len() > 1 {
                    (test, training) = training.into_iter().chain(test).partition(|row| is_held_out(row.0 as usize));
                }
                let known: Vec<Run> =
                    runs.iter().enumerate().filter(|run| !is_held_out(run.0)).map(|run| *run.1).collect();
                let sizes = [batch.unwrap_or(USUAL_BATCH), epochs.unwrap_or(USUAL_EPOCHS)];
                match design {
                    Design::Recurrent { .. } => RecurrentModel::train(&known, uses_path, sizes, random, proceed)
                        .map(|(model, passed)| (Networks::Recurrent(model), passed))?,
                    Design::Physics { .. } => PhysicsModel::train(&known, sizes, random, proceed)
                        .map(|(model, passed)| (Networks::Physics(model), passed))?,
                    _ => TransferModel::train(&known, uses_path, sizes, seed, proceed)
                        .map(|(model, passed)| (Networks::Transfer(Box::new(model)), passed))?,
                }
            }
        };
        let rows_per_s = passed as f64 / start.elapsed().as_secs_f64();
        let coldest_c = runs.iter().flat_map(|run| &run.1.values_c).copied().fold(f32::MAX, f32::min);
        let longest_cooling_s = longest_cooling(&runs) as f64 * step_s;
        let model = Self {
            interpass_surrogate: FORMAT,
            step_s,
            range_c: [coldest_c, hottest_c],
            end_s,
            longest_cooling_s,
            networks,
            cooling: None,
            predictor: None,
        };
        let score = |rows: &[Row]| {
            Errors::of(
                &model,
                rows.iter()
                    .take(MAX_SCORED_ROWS)
                    .map(|&(run, index)| runs[run as usize].0.window(runs[run as usize].1, index as usize, 1)),
            )
        };
        Ok(Trained { training: score(&training), test: score(&test), model, rows, rows_per_s })
    }
}

/// Every node that has a whole window. The paper also leaves out the middle node of the first layer.
fn training_runs<'a>(all: &[&'a Histories], design: Design) -> Vec<Run<'a>> {
    let of = |&histories: &&'a Histories| {
        let is_paper = matches!(design, Design::Paper(_));
        let left_out = histories.node_at(f32::midpoint, 0).filter(|_| is_paper && histories.nodes.len() > 2);
        let nodes = histories.nodes.iter().enumerate();
        nodes
            .filter(move |(index, node)| node.values_c.len() > PAST && Some(*index) != left_out)
            .map(move |(_, node)| (histories, node))
    };
    all.iter().flat_map(of).collect()
}

/// The most samples from one peak to the next or to the end, among about a hundred of the runs.
fn longest_cooling(runs: &[Run]) -> usize {
    let coolings = runs.iter().step_by(runs.len() / 100 + 1).map(|run| &run.1.values_c).flat_map(|values| {
        std::iter::successors(Some([values.len(), cooling_start(values)]), |&[_, start]| {
            (start > 0).then(|| [start, cooling_start(&values[..start])])
        })
    });
    coolings.map(|[end, start]| end - start).max().unwrap_or(0)
}
