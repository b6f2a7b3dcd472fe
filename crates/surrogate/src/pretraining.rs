//! Trains the general model, which forecasts steps, times to a limit and whole histories, from many simulated jobs.

use std::sync::Mutex;

use interpass_learn::Random;
use interpass_learn::network::Examples;
use interpass_thermal::Job;
use rand::SeedableRng;

use crate::cooling::{self, CoolingModel};
use crate::prediction::{Lesson, Predictor};
use crate::{Design, Error, Histories, Model, Proceed};

/// The recurrent network learns from one node in this many, which is all that memory allows.
const KEPT_NODES: usize = 6;
/// Its epochs, for each job.
const EPOCHS_PER_JOB: f64 = 0.16;

/// All that one job and its dataset teach.
pub struct Lessons {
    steps: Histories,
    cooling: [Examples; 2],
    /// `None` for a kind of job that histories are not predicted for.
    histories: Option<Lesson>,
}

impl Lessons {
    /// `histories` are those of the job's probes.
    pub fn of(job: &Job, mut histories: Histories, seed: u64) -> Self {
        let random = &mut Random::seed_from_u64(seed);
        let (lesson, cooling) = (Lesson::of(job, &histories, random).ok(), cooling::examples(job, &histories, random));
        histories.nodes = histories.nodes.into_iter().skip(seed as usize % KEPT_NODES).step_by(KEPT_NODES).collect();
        Self { steps: histories, cooling, histories: lesson }
    }
}

fn parted(all: Vec<Lessons>) -> (Vec<Histories>, [Examples; 2], Vec<Lesson>) {
    let (steps, (blind, (guided, lessons))): (Vec<_>, (Vec<_>, (Vec<_>, Vec<_>))) = all
        .into_iter()
        .map(|Lessons { steps, cooling: [blind, guided], histories }| (steps, (blind, (guided, histories))))
        .unzip();
    (steps, [blind, guided].map(Examples::from_iter), lessons.into_iter().flatten().collect())
}

impl Model {
    /// The jobs that are `held_out` only set the width of the intervals.
    pub fn pretrain(known: Vec<Lessons>, held_out: Vec<Lessons>, seed: u64, proceed: Proceed) -> Result<Self, Error> {
        let epochs = Some((EPOCHS_PER_JOB * known.len() as f64).ceil() as usize);
        let ((steps, cooling, lessons), (_, other_cooling, other_lessons)) = (parted(known), parted(held_out));
        let shares = Mutex::new([0.0; 3]);
        let of_stage = |stage: usize| {
            let shares = &shares;
            move |share: f64| {
                let mut shares = shares.lock().expect("no holder panics");
                shares[stage] = share;
                proceed(shares.iter().sum::<f64>() / 3.0)
            }
        };
        let (trained, (cooling, predictor)) = rayon::join(
            || {
                Self::train(
                    &steps.iter().collect::<Vec<_>>(),
                    Design::Recurrent { batch: None, epochs },
                    seed,
                    &of_stage(0),
                )
            },
            || {
                rayon::join(
                    || CoolingModel::train(cooling, other_cooling, seed, &of_stage(1)),
                    || Predictor::train(lessons, other_lessons, seed, &of_stage(2)),
                )
            },
        );
        Ok(Self { cooling: Some(cooling?), predictor: Some(predictor?), ..trained?.model })
    }
}
