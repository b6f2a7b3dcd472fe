//! Temperatures at even steps. Windows on them are formed when they are needed, so a sample takes four bytes.

use interpass_learn::Random;
use interpass_statistics::{median, range};
use interpass_tables::log::Log;
use interpass_tables::log::readings::{Reading, Screened};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::{Error, MAX_SAMPLES, PAST, RECALL};

/// A log may miss this many samples in a row and still count as one run.
const LONGEST_DROPOUT: f64 = 5.0;

/// One point's unbroken run of samples.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Node {
    /// The log's column, or `node_1` and so on for a simulation.
    pub name: String,
    /// Where it is, if that is known.
    pub at_mm: Option<[f32; 3]>,
    /// The number of its first sample. Sample `n` is at `n` steps from time 0.
    pub first: usize,
    /// Its temperature at each sample from the first on.
    #[serde(skip)]
    pub values_c: Vec<f32>,
}

/// The temperatures of many points of one build, at even steps.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Histories {
    /// What they were made from, so that a sweep can tell whether they are up to date.
    pub recipe: String,
    /// The time from one sample to the next.
    pub step_s: f64,
    /// The metal's mean, while it is solid. Tables and older datasets have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub diffusivity_mm2_s: Option<f64>,
    /// The points. A channel of a log gives one for each run between long dropouts.
    pub nodes: Vec<Node>,
    /// X, Y, Z and the arc's power at every sample, if the path is known.
    #[serde(skip)]
    pub torch: Vec<[f32; 4]>,
}

/// What a model sees of one node, to forecast one sample.
#[derive(Debug, Clone, Copy)]
pub struct Window<'a> {
    /// The set that the node belongs to, which has the step and the torch.
    pub histories: &'a Histories,
    /// The point whose temperature is forecast.
    pub node: &'a Node,
    /// Its past temperatures, the oldest first.
    pub past_c: [f32; PAST],
    /// Those before them. The node's first stands for any that it lacks.
    pub earlier_c: [f32; RECALL - PAST],
    /// The number of the sample to forecast, counted from time 0.
    pub sample: usize,
    /// The steps between the past values, and on to the sample.
    pub stride: usize,
}

/// One node, with the histories that it belongs to.
pub(crate) type Run<'a> = (&'a Histories, &'a Node);

/// The samples of many runs, to draw from.
pub(crate) struct Samples<'a> {
    runs: &'a [Run<'a>],
    /// How many the runs up to each have together.
    ends: Vec<usize>,
}

impl<'a> Samples<'a> {
    pub fn new(runs: &'a [Run<'a>]) -> Self {
        let ends = runs.iter().scan(0, |total, run| {
            *total += run.1.values_c.len();
            Some(*total)
        });
        Self { runs, ends: ends.collect() }
    }

    pub fn count(&self) -> usize {
        self.ends.last().copied().unwrap_or(0)
    }

    /// The index of the run that holds the sample with this number, and the sample's index in that run.
    pub fn locate(&self, sample: usize) -> (usize, usize) {
        let run = self.ends.partition_point(|end| *end <= sample);
        (run, self.runs[run].1.values_c.len() - (self.ends[run] - sample))
    }

    pub fn draw(&self, random: &mut Random) -> (Run<'a>, usize) {
        let (run, index) = self.locate(random.random_range(0..self.count()));
        (self.runs[run], index)
    }
}

impl<'a> Window<'a> {
    /// As [`Histories::window`], with `values_c` in place of the node's own, which they may go on from.
    #[inline]
    pub(crate) fn over((histories, node): Run<'a>, values_c: &[f32], index: usize, stride: usize) -> Self {
        let past_c = std::array::from_fn(|lag| values_c[index - (PAST - lag) * stride]);
        let earlier_c = std::array::from_fn(|lag| values_c[index.saturating_sub((RECALL - lag) * stride)]);
        Self { histories, node, past_c, earlier_c, sample: node.first + index, stride }
    }

    /// All its past temperatures, the oldest first.
    pub fn recalled_c(&self) -> [f32; RECALL] {
        std::array::from_fn(|lag| self.earlier_c.get(lag).copied().unwrap_or_else(|| self.past_c[lag + PAST - RECALL]))
    }

    /// The temperature that the node really had. Panics beyond the node's last sample.
    pub fn truth_c(&self) -> f32 {
        self.node.values_c[self.sample - self.node.first]
    }

    /// The forecast of the straight line through the last two values.
    pub fn extrapolated_c(&self) -> f32 {
        2.0 * self.past_c[PAST - 1] - self.past_c[PAST - 2]
    }

    /// The window after this one, given its temperature.
    pub fn then(mut self, value_c: f32) -> Self {
        self.earlier_c.rotate_left(1);
        self.earlier_c[RECALL - PAST - 1] = self.past_c[0];
        self.past_c.rotate_left(1);
        self.past_c[PAST - 1] = value_c;
        Self { sample: self.sample + self.stride, ..self }
    }
}

impl Histories {
    /// The window that forecasts a node's sample. `index` counts the node's own samples, and must be at least [`PAST`]
    /// strides.
    #[inline]
    pub fn window<'a>(&'a self, node: &'a Node, index: usize, stride: usize) -> Window<'a> {
        Window::over((self, node), &node.values_c, index, stride)
    }

    /// The window of each of a node's samples that has a whole past, at a stride of 1.
    pub fn windows<'a>(&'a self, node: &'a Node) -> impl Iterator<Item = Window<'a>> + Clone {
        (PAST..node.values_c.len()).map(move |index| self.window(node, index, 1))
    }

    /// How many temperatures all nodes hold together.
    pub fn samples(&self) -> usize {
        self.nodes.iter().map(|node| node.values_c.len()).sum()
    }

    /// The last time, and the highest temperature.
    pub fn maxima(&self) -> [f32; 2] {
        let end = self.nodes.iter().map(|node| node.first + node.values_c.len()).max().unwrap_or(0);
        [
            end as f32 * self.step_s as f32,
            self.nodes.iter().flat_map(|node| &node.values_c).copied().fold(0.0, f32::max),
        ]
    }

    /// The node nearest to some X in a layer, counted from 0. `x_mm` gives that X from the least and the greatest.
    /// Nodes without places go by their order.
    pub fn node_at(&self, x_mm: impl Fn(f32, f32) -> f32, layer: usize) -> Option<usize> {
        let places: Vec<[f32; 3]> =
            (0..).zip(&self.nodes).map(|(rank, node)| node.at_mm.unwrap_or([rank as f32, 0.0, 0.0])).collect();
        let mut heights: Vec<f32> = places.iter().map(|at| at[2]).collect();
        heights.sort_by(f32::total_cmp);
        heights.dedup();
        let [least_mm, greatest_mm] = range(places.iter().map(|at| at[0]));
        let (z, wanted) = (*heights.get(layer)?, x_mm(least_mm, greatest_mm));
        (0..places.len())
            .filter(|&node| places[node][2] == z)
            .min_by(|&a, &b| (places[a][0] - wanted).abs().total_cmp(&(places[b][0] - wanted).abs()))
    }

    /// Reads a table shaped like `probes.csv`, or a log, at its own usual step or at a longer one. `only` names the
    /// columns to read, or is empty for all.
    pub fn from_table(bytes: &[u8], only: &[String], step_s: Option<f64>) -> Result<Self, Error> {
        Ok(Logged::with(bytes, only, step_s, |readings| readings)?.histories)
    }
}

/// A log's histories, with what is needed to tell whether a channel stopped before the log did.
#[derive(Debug, Clone)]
pub struct Logged {
    /// The channels that gave enough samples.
    pub histories: Histories,
    /// The time of the log's last row, on the histories' clock.
    pub end_s: f64,
    /// The name of every column that was read, even if it gave no node.
    pub names: Vec<String>,
}

impl Logged {
    /// As [`Histories::from_table`], but without spikes and frozen values.
    pub fn read(bytes: &[u8], only: &[String], step_s: f64) -> Result<Self, Error> {
        Self::with(bytes, only, Some(step_s), |readings| {
            let Screened { mut readings, spikes_s, .. } = Screened::of(readings);
            // A spike is no break in a run, so the line between its neighbours stands in for it.
            let patch = |&time_s: &f64| {
                let next = readings.partition_point(|reading| reading.0 < time_s);
                let (before, after) = (readings.get(next.checked_sub(1)?)?, readings.get(next)?);
                Some((time_s, before.1 + (after.1 - before.1) * (time_s - before.0) / (after.0 - before.0)))
            };
            let patches: Vec<Reading> = spikes_s.iter().filter_map(patch).collect();
            readings.extend(patches);
            readings.sort_by(|a, b| a.0.total_cmp(&b.0));
            readings
        })
    }

    fn with(
        bytes: &[u8],
        only: &[String],
        step_s: Option<f64>,
        screen: fn(Vec<Reading>) -> Vec<Reading>,
    ) -> Result<Self, Error> {
        let log = Log::read(bytes)?;
        let times = &log.times_s;
        let steps = times.array_windows().map(|&[before, after]| after - before).filter(|step| *step > 0.0);
        let own_s = median(steps)
            .map(|step| (step * 1e6).round().max(1.0) / 1e6)
            .ok_or_else(|| Error::whole("the table needs rows at several times"))?;
        let step_s = step_s.unwrap_or(own_s).max(own_s);
        // Times keep their zero where they fall on steps from it.
        let zero_s = times[0] - step_s * (times[0] / step_s).round().clamp(0.0, 1e7);
        if (times[times.len() - 1] - times[0]) / step_s * log.names().len() as f64 > MAX_SAMPLES {
            return Err(Error::whole(format!("the table would give over {MAX_SAMPLES} samples")));
        }
        let column = |name: &String| log.column(name)?.ok_or_else(|| log.lacks(&format!("{name:?}")));
        let columns = if only.is_empty() {
            log.temperature_columns()
        } else {
            only.iter().map(column).collect::<Result<_, _>>()?
        };
        let mut nodes = Vec::new();
        for (index, name) in columns.iter().map(|&index| (index, &log.names()[index])) {
            let known = times.iter().zip(log.temperatures_c(index)?);
            let mut known = screen(known.filter_map(|(time_s, value)| Some((*time_s, value?))).collect());
            known.iter_mut().for_each(|(time, _)| *time = (*time - zero_s) / step_s);
            for run in known.chunk_by(|a, b| b.0 - a.0 <= LONGEST_DROPOUT) {
                let (first, last) = ((run[0].0 - 1e-4).ceil() as usize, (run[run.len() - 1].0 + 1e-4) as usize);
                let at = |sample: usize| {
                    let next = run.partition_point(|row| row.0 < sample as f64 - 1e-4).min(run.len() - 1);
                    let (before, after) = (run[next.saturating_sub(1)], run[next]);
                    (after.1
                        - (after.1 - before.1)
                            * ((after.0 - sample as f64) / (after.0 - before.0).max(1e-4)).clamp(0.0, 1.0))
                        as f32
                };
                nodes.extend((last >= first + PAST).then(|| Node {
                    name: name.clone(),
                    at_mm: None,
                    first,
                    values_c: (first..=last).map(at).collect(),
                }));
            }
        }
        if nodes.is_empty() {
            return Err(Error::whole(format!("no column has {} temperatures in a row", PAST + 1)));
        }
        Ok(Self {
            histories: Histories { recipe: String::new(), step_s, diffusivity_mm2_s: None, nodes, torch: Vec::new() },
            end_s: times[times.len() - 1] - zero_s,
            names: columns.iter().map(|&index| log.names()[index].clone()).collect(),
        })
    }
}
