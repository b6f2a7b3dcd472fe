//! A trained forecaster of either design, and its file.

use std::time::Instant;

use interpass_learn::Random;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::forecast::cooling_start;
use crate::paper::{PaperModel, Row};
use crate::transfer::TransferModel;
use crate::{Error, Errors, Histories, Node, PAST, Paper, Proceed, Window};

/// The version of the model file that this release writes.
const FORMAT: u32 = 1;
/// The default model is tested on every fifth node, which it is not trained on.
const HELD_OUT_EVERY: usize = 5;
const MAX_SCORED_ROWS: usize = 400_000;

pub(crate) type Run<'a> = (&'a Histories, &'a Node);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Design {
    Transfer { batch: Option<usize>, epochs: Option<usize> },
    Paper(Paper),
}

impl Default for Design {
    fn default() -> Self {
        Self::Transfer { batch: None, epochs: None }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Networks {
    Transfer(Box<TransferModel>),
    Paper(PaperModel),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Model {
    /// The version of its file.
    interpass_surrogate: u32,
    pub step_s: f64,
    /// Of the data that it was trained on.
    pub range_c: [f32; 2],
    pub end_s: f32,
    pub longest_cooling_s: f64,
    pub(crate) networks: Networks,
}

#[derive(Debug, Clone)]
pub struct Trained {
    pub model: Model,
    pub rows: usize,
    pub training: Errors,
    pub test: Errors,
    pub rows_per_s: f64,
}

impl Model {
    pub fn train(all: &[&Histories], design: Design, seed: u64, proceed: Proceed) -> Result<Trained, Error> {
        let step_s = all.first().map_or(0.0, |first| first.step_s);
        if let Some(other) = all.iter().find(|other| (other.step_s / step_s - 1.0).abs() > 0.01) {
            return Err(Error::whole(format!(
                "some histories have a sample every {step_s} s and others every {} s; train on one rate",
                other.step_s
            )));
        }
        let is_paper = matches!(design, Design::Paper(_));
        let centre = |histories: &Histories| {
            histories.node_at(f32::midpoint, 0).filter(|_| is_paper && histories.nodes.len() > 2)
        };
        let of = |histories: &&'_ Histories| {
            (0..histories.nodes.len()).filter(|&node| histories.nodes[node].values_c.len() > PAST).collect::<Vec<_>>()
        };
        let runs: Vec<Run> = all
            .iter()
            .flat_map(|&histories| {
                let centre = centre(histories);
                of(&histories)
                    .into_iter()
                    .filter(move |node| Some(*node) != centre)
                    .map(move |node| (histories, &histories.nodes[node]))
            })
            .collect();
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
            Design::Transfer { batch, epochs } => {
                // Neighbouring samples are too alike to test on, so whole nodes are held out.
                let is_held_out =
                    |run: usize| runs.len() > 1 && run % HELD_OUT_EVERY == HELD_OUT_EVERY.min(runs.len()) / 2;
                if runs.len() > 1 {
                    (test, training) = training.into_iter().chain(test).partition(|row| is_held_out(row.0 as usize));
                }
                let known: Vec<Run> =
                    runs.iter().enumerate().filter(|run| !is_held_out(run.0)).map(|run| *run.1).collect();
                let sees = all.iter().all(|histories| !histories.torch.is_empty());
                let sizes = [batch.unwrap_or(TransferModel::BATCH), epochs.unwrap_or(TransferModel::EPOCHS)];
                TransferModel::train(&known, sees, sizes, seed, proceed)
                    .map(|(model, passed)| (Networks::Transfer(Box::new(model)), passed))?
            }
        };
        let rows_per_s = passed as f64 / start.elapsed().as_secs_f64();
        let coldest_c = runs.iter().flat_map(|run| &run.1.values_c).copied().fold(f32::MAX, f32::min);
        let coolings = runs.iter().step_by(runs.len() / 100 + 1).map(|run| &run.1.values_c).flat_map(|values| {
            std::iter::successors(Some([values.len(), cooling_start(values)]), |&[_, start]| {
                (start > 0).then(|| [start, cooling_start(&values[..start])])
            })
        });
        let longest_cooling_s = coolings.map(|[end, start]| end - start).max().unwrap_or(0) as f64 * step_s;
        let model = Self {
            interpass_surrogate: FORMAT,
            step_s,
            range_c: [coldest_c, hottest_c],
            end_s,
            longest_cooling_s,
            networks,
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

    /// The windows must share their stride, and either all or none have a path.
    pub fn predict(&self, windows: &[Window]) -> Vec<f32> {
        match &self.networks {
            Networks::Transfer(model) => model.predict(windows, self.step_s),
            Networks::Paper(model) => model.predict(windows),
        }
    }

    pub fn is_the_papers(&self) -> bool {
        matches!(self.networks, Networks::Paper(_))
    }

    /// The same model, made to go by temperatures alone.
    pub fn without_path(&self) -> Self {
        let mut blind = self.clone();
        if let Networks::Transfer(model) = &mut blind.networks {
            model.seeing = None;
        }
        blind
    }

    /// The ways in which some histories go beyond what it was trained on.
    pub fn extrapolations(&self, histories: &Histories) -> Vec<String> {
        let ([end_s, hottest_c], [low, high]) = (histories.maxima(), self.range_c);
        let coldest_c = histories.nodes.iter().flat_map(|node| &node.values_c).copied().fold(f32::MAX, f32::min);
        let margin = 0.05 * (high - low);
        let remarks = [
            (coldest_c < low - margin || hottest_c > high + margin).then(|| format!("the temperatures run from {coldest_c:.0} to {hottest_c:.0} °C, and the model was trained on {low:.0} to {high:.0}")),
            (self.is_the_papers() && end_s > 1.05 * self.end_s).then(|| format!("the times run to {end_s:.0} s, and the model was trained up to {:.0}", self.end_s)),
        ];
        remarks.into_iter().flatten().collect()
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a model is plain data") + "\n"
    }

    pub fn from_json(bytes: &[u8]) -> Result<Self, Error> {
        let model: Self = serde_json::from_slice(bytes)
            .map_err(|error| Error::whole(format!("this is no surrogate model, or a damaged one: {error}")))?;
        let is_sound = match &model.networks {
            Networks::Transfer(model) => model.is_sound(),
            Networks::Paper(model) => model.network.inputs() == PAST + 1,
        };
        if model.interpass_surrogate > FORMAT || !is_sound || model.step_s <= 0.0 {
            return Err(Error::whole("this model is damaged, or was written by a newer Interpass"));
        }
        Ok(model)
    }
}
