//! What a job's path says of a point's cooling. It knows the part's shape and where its heat lies, which no single
//! thermometer shows. The log then need only say how the real part differs.

use interpass_thermal::Job;

use super::REACH_S;
use super::past::Past;
use crate::inputs::signed_log;
use crate::prediction::estimate;
use crate::trend::cooling_start;
use crate::{Error, PAST};

pub const INPUTS: usize = 12;
/// The rises of a log and of its job may differ by this factor.
const MOST_MISMATCH: f32 = 2.0;
/// Their last peaks may be this many seconds apart, plus this share of the time since.
const PEAK_SLACK: [f64; 2] = [4.0, 0.06];

/// One probe's physical estimate, up to the end of a log and then with the arc off.
#[derive(Debug, Clone)]
pub struct Guide {
    pub(super) values_c: Vec<f32>,
    /// How many of them lie within the log.
    pub(super) known: usize,
    pub(super) step_s: f64,
    pub(super) ambient_c: f32,
}

impl Guide {
    /// One for each of a job's probes, if the arc goes out for good at `end_s`. A probe without metal by then has none.
    pub fn of(job: &Job, end_s: f64, step_s: f64) -> Result<Vec<Option<Self>>, Error> {
        let mut job = Job { path: job.path.lasting(end_s), sample_s: step_s, ..job.clone() };
        if job.path.welds().next().is_none() {
            return Err(Error::whole("the log ends before the job's first bead"));
        }
        job.path.dwell(1.2 * REACH_S);
        let (rows, ambient_c) = ((end_s / step_s).round() as usize, job.cooling.ambient_c as f32);
        let guide = |mut values_c: Vec<f32>| {
            let unborn = values_c.iter().take_while(|own_c| own_c.is_nan()).count();
            values_c.drain(..unborn);
            (rows > unborn + PAST).then(|| Self { values_c, known: rows - unborn, step_s, ambient_c })
        };
        Ok(estimate(&job)?.into_iter().map(|own| guide(own.values_c)).collect())
    }

    /// The same for a log that goes on for so many more steps.
    pub(crate) fn later(self, steps: usize) -> Self {
        Self { known: self.known + steps, ..self }
    }

    /// The estimate at the log's end.
    pub fn now_c(&self) -> f32 {
        self.values_c[self.known - 1]
    }

    /// Whether a reading at the log's end can be of this probe in this build.
    pub fn fits(&self, reading_c: f32) -> bool {
        let [own_k, read_k] = [self.now_c(), reading_c].map(|value_c| (value_c - self.ambient_c).max(0.0) + 10.0);
        own_k.max(read_k) < MOST_MISMATCH * own_k.min(read_k)
    }

    /// Whether a log last peaked when the job says.
    pub fn is_in_step(&self, values_c: &[f32]) -> bool {
        let [own_s, read_s] = [&self.values_c[..self.known], values_c]
            .map(|values_c| (values_c.len() - 1 - cooling_start(values_c)) as f64 * self.step_s);
        (own_s - read_s).abs() < PEAK_SLACK[0] + self.step_s + PEAK_SLACK[1] * read_s
    }

    /// The inputs that compare it with a log, but for the last, which depends on the limit.
    pub(super) fn compared(&self, log: &Past) -> [f32; INPUTS - 1] {
        let own = Past::of(&self.values_c[..self.known], self.step_s, self.ambient_c);
        let level = |value_c: f32| (value_c - self.ambient_c).max(1.0).ln();
        let [mean, recent, last] = [0, 1, 2].map(|rate| (log.inputs[rate] - own.inputs[rate]).clamp(-2.0, 2.0));
        let cooled = ((log.cooled_s + 1.0) / (own.cooled_s + 1.0)).ln() as f32;
        let (apart_s, off) = ((log.cooled_s - own.cooled_s) as f32, level(log.now_c) - level(self.now_c()));
        // Sizes without their signs tell how far the job can be trusted.
        let [rates, peaks, levels] =
            [mean.abs() + recent.abs(), apart_s.abs() / 100.0, off.abs()].map(|size| (size + 0.01).ln());
        let (earlier, ambient) = ((log.unlike(&own) + 0.003).ln(), 0.1 * (log.ambient_c - self.ambient_c));
        [mean, recent, last, cooled, signed_log(apart_s), off, ambient, rates, peaks, levels, earlier]
    }

    /// How long its rise takes to fall by so many e-foldings. Past its end it keeps its last pace.
    pub(super) fn time_s(&self, foldings: f32) -> f32 {
        let (future_c, rise_k) = (&self.values_c[self.known - 1..], |value_c: f32| (value_c - self.ambient_c).max(0.1));
        let fallen = |row: usize| (rise_k(future_c[0]) / rise_k(future_c[row])).ln();
        let wanted_c = self.ambient_c + rise_k(future_c[0]) * (-foldings).exp();
        let last = future_c.len() - 1;
        let [before, after] = match future_c[1..].iter().position(|own_c| *own_c <= wanted_c) {
            Some(before) => [before, before + 1],
            None => [last * 9 / 10, last],
        };
        let rows = before as f32
            + (after - before) as f32 * (foldings - fallen(before)) / (fallen(after) - fallen(before)).max(1e-6);
        (rows * self.step_s as f32).clamp(0.05, 10.0 * REACH_S as f32)
    }
}
