//! The thermal paper's experiments and its next steps: train on one system of a group, and test on all of them.

use serde::{Deserialize, Serialize};

use crate::{Ahead, Design, Error, Errors, Histories, Model, Paper, Pattern, Proceed, System};

/// The random parts of the last group: five shapes, each in another alloy.
pub const PARTS: [u64; 5] = [10, 11, 12, 13, 14];
/// The batch sizes that the full study also tries, in the first and the last group.
const SWEPT_BATCHES: [usize; 4] = [120, 240, 480, 960];
/// The paper's names for the nodes of [`Detail::node_mapes`]: both ends and the middle of the first three layers.
pub const NODE_NAMES: [&str; 9] = ["A", "B", "C", "D", "E", "F", "G", "H", "I"];
const USUAL_SEEDS: u64 = 5;
/// As in the paper, a fifth of a system is tested. The hardest is tested whole.
const TESTED_EVERY: usize = 5;

/// The recurrent and the physics-informed model are slow to run, so they are tested on about this many rows of a system.
const SLOW_ROWS: usize = 200_000;

/// Systems that differ in one way.
#[derive(Debug, Clone)]
pub struct Group {
    /// What its figures are called.
    pub title: &'static str,
    /// What differs, with its unit.
    pub varied: &'static str,
    /// That value of each system, and the name of its dataset.
    pub members: Vec<(f64, String)>,
    /// The group's systems that are bars or plates.
    pub systems: Vec<System>,
    /// The system that the hardest transfer starts from. It ends at the last.
    pub hardest_from: usize,
    /// The paper's mean MAPE on that transfer with batches of 64, if the group is the paper's.
    pub published_mape: Option<f64>,
}

/// The paper's four groups, then plates, powers and real shapes.
pub fn groups() -> Vec<Group> {
    let group =
        |title, varied, systems: Vec<System>, value: fn(usize, &System) -> f64, hardest_from, published_mape| {
            let members =
                systems.iter().enumerate().map(|(rank, system)| (value(rank, system), system.name())).collect();
            Group { title, varied, members, systems, hardest_from, published_mape }
        };
    let [short, long, high, fast] = System::groups();
    let plates = Pattern::ALL.map(System::plate).to_vec();
    let powers = (3..=7).map(|kw| System { power_w: 1e3 * f64::from(kw), ..System::default() }).collect();
    let parts = PARTS.iter().map(|number| (*number as f64, part_name(*number))).collect();
    vec![
        group("One-layer bars", "Length (mm)", short, |_, own| own.length_mm, 0, Some(2.95)),
        group("Four-layer bars", "Length (mm)", long, |_, own| own.length_mm, 0, Some(2.27)),
        group("More layers", "Layers", high, |_, own| own.layers.into(), 0, Some(0.66)),
        group("Faster speed", "Speed (mm/s)", fast, |_, own| own.speed_mm_s, 3, Some(2.88)),
        group("Plates", "Raster, zigzag, crossed, inward, outward", plates, |rank, _| (rank + 1) as f64, 0, None),
        group("More power", "Power (W)", powers, |_, own| own.power_w, 0, None),
        Group { members: parts, ..group("Real shapes", "Part", Vec::new(), |_, _| 0.0, 0, None) },
    ]
}

/// The stem of a random part's files.
pub fn part_name(number: u64) -> String {
    format!("part-{number}")
}

/// The network of a trial.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Kind {
    /// [`Design::Transfer`].
    Default,
    /// [`Design::Recurrent`].
    Recurrent,
    /// [`Design::Physics`].
    Physics,
    /// The paper's, with batches of this size.
    Paper(usize),
}

impl Kind {
    /// As the command's `model` option has it.
    fn name(self) -> &'static str {
        match self {
            Self::Default => "default",
            Self::Recurrent => "recurrent",
            Self::Physics => "physics",
            Self::Paper(_) => "paper",
        }
    }

    /// The batch size of the paper's network.
    pub fn batch(self) -> Option<usize> {
        if let Self::Paper(batch) = self { Some(batch) } else { None }
    }

    /// Whether it belongs to the sweep of the batch, which is tested on the last system alone.
    pub fn is_swept(self) -> bool {
        self.batch().is_some_and(|batch| SWEPT_BATCHES.contains(&batch))
    }
}

/// One model to train. Groups and systems count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    /// The index among [`groups`].
    pub group: usize,
    /// The system of that group to train on.
    pub system: usize,
    /// The network to train.
    pub kind: Kind,
    /// Seeds the weights and the order of the rows.
    pub seed: u64,
}

/// One model's errors on one system.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Test {
    /// `paper`, `default`, `recurrent` or `physics`, perhaps followed by ` without path`.
    pub model: String,
    /// The system of the group that it was tested on.
    pub system: usize,
    /// Its errors one step ahead.
    pub errors: Errors,
}

/// A closer look at one model on its group's last system.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Detail {
    /// The model, named as in [`Test::model`].
    pub model: String,
    /// Its errors five seconds ahead.
    pub ahead: Ahead,
    /// Its MAPE at each of [`NODE_NAMES`] that the system has.
    pub node_mapes: Vec<f64>,
    /// Node B's `(seconds, true °C, predicted °C)`.
    pub node_b: Vec<[f32; 3]>,
    /// `(percent of the rows, MAPE on them)`, from 100 % down to 10 %. Only the paper's model has it.
    pub fraction_mapes: Vec<(f64, f64)>,
}

/// All that one trial found.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Outcome {
    /// The trial that was run.
    pub trial: Trial,
    /// The MAPE on the rows of the same system that it was not trained on.
    pub held_out_mape: f64,
    /// The errors on the systems of its group.
    pub tests: Vec<Test>,
    /// Empty, except for the first seed of a headline trial.
    pub details: Vec<Detail>,
}

/// The trials of the headline comparison or, if `full`, of every experiment. `seeds` overrides how often each is
/// repeated.
pub fn trials(groups: &[Group], full: bool, seeds: Option<u64>) -> Vec<Trial> {
    let mut trials = Vec::new();
    for (group, own) in groups.iter().enumerate() {
        let mut add = |system, kind, count| {
            trials.extend((0..seeds.unwrap_or(count)).map(|seed| Trial { group, system, kind, seed }))
        };
        let (hardest, size) = (own.hardest_from, own.members.len());
        [Kind::Default, Kind::Recurrent, Kind::Physics].into_iter().for_each(|kind| add(hardest, kind, USUAL_SEEDS));
        [64, 640].into_iter().for_each(|batch| add(hardest, Kind::Paper(batch), if full { 20 } else { USUAL_SEEDS }));
        if full {
            let middle = if hardest > 0 { hardest } else { size / 2 };
            for system in [0, middle, size - 1].into_iter().filter(|system| *system != hardest) {
                [Kind::Paper(64), Kind::Default].into_iter().for_each(|kind| add(system, kind, USUAL_SEEDS));
            }
            let swept = SWEPT_BATCHES.into_iter().filter(|_| [0, 3].contains(&group));
            swept.for_each(|batch| add(hardest, Kind::Paper(batch), 25));
        }
    }
    trials
}

impl Test {
    /// Its model's name, with the batch if it is the paper's.
    pub fn label(&self, trial: &Trial) -> String {
        trial.kind.batch().map_or(self.model.clone(), |batch| format!("paper, batch {batch}"))
    }
}

impl Trial {
    /// A name that is unique in the study and safe for a file. It counts groups and systems from 1.
    pub fn name(&self) -> String {
        let batch = self.kind.batch().map(|batch| batch.to_string()).unwrap_or_default();
        format!("group{}-system{}-{}{batch}-seed{}", self.group + 1, self.system + 1, self.kind.name(), self.seed)
    }

    /// Trains on its system and tests on the group, whose histories are given in order.
    pub fn run(self, hardest_from: usize, group: &[&Histories], proceed: Proceed) -> Result<Outcome, Error> {
        let scales = group.iter().map(|histories| histories.maxima()).reduce(|a, b| [a[0].max(b[0]), a[1].max(b[1])]);
        let design = match self.kind {
            Kind::Default => Design::default(),
            Kind::Recurrent => Design::Recurrent { batch: None, epochs: None },
            Kind::Physics => Design::Physics { batch: None, epochs: None },
            // The paper trains longer on larger batches, but for its first group.
            Kind::Paper(batch) => {
                let epochs = if batch > 64 && self.group > 0 { 8 } else { 5 };
                Design::Paper(Paper { batch, epochs, scales, ..Paper::default() })
            }
        };
        let trained = Model::train(&[group[self.system]], design, self.seed, proceed)?;
        let blind = trained.model.without_path().filter(|_| self.kind == Kind::Default);
        let blind = blind.map(|model| (format!("{} without path", self.kind.name()), model));
        let models: Vec<_> = blind.into_iter().chain([(self.kind.name().to_owned(), trained.model)]).collect();
        let last = group.len() - 1;
        let every = |system: usize| match self.kind {
            Kind::Recurrent | Kind::Physics => (group[system].samples() / SLOW_ROWS) | 1,
            _ if system == last => 1,
            _ => TESTED_EVERY,
        };
        let tests = models.iter().flat_map(|(name, model)| {
            let test = move |system| Test {
                model: name.clone(),
                system,
                errors: Errors::on(model, group[system], every(system)),
            };
            (if self.kind.is_swept() { last } else { 0 }..=last).map(test)
        });
        let is_detailed =
            self.seed == 0 && self.system == hardest_from && self.kind.batch().is_none_or(|batch| batch == 64);
        let details =
            models.iter().filter(|_| is_detailed).map(|(name, model)| detail(name, model, group[last])).collect();
        Ok(Outcome { trial: self, held_out_mape: trained.test.mape, tests: tests.collect(), details })
    }
}

fn detail(name: &str, model: &Model, histories: &Histories) -> Detail {
    // 20 mm from the outermost nodes and in the middle, in the first three layers.
    let node = |index: usize| {
        histories
            .node_at(|first, last| [first + 20.0, first.midpoint(last), last - 20.0][index % 3], index / 3)
            .map(|node| &histories.nodes[node])
    };
    let windows: Vec<_> = node(1).into_iter().flat_map(|node| histories.windows(node)).collect();
    let seconds = |sample: usize| (sample as f64 * histories.step_s) as f32;
    Detail {
        model: name.to_owned(),
        ahead: Ahead::on(model, std::iter::once(histories)),
        node_mapes: (0..NODE_NAMES.len())
            .map_while(node)
            .map(|node| Errors::of(model, histories.windows(node)).mape)
            .collect(),
        node_b: windows
            .iter()
            .zip(model.predict(&windows))
            .map(|(window, predicted)| [seconds(window.sample), window.truth_c(), predicted])
            .collect(),
        fraction_mapes: [1, 2, 3, 4, 5, 10]
            .into_iter()
            .filter(|_| model.is_the_papers())
            .map(|every| (100.0 / every as f64, Errors::on(model, histories, every).mape))
            .collect(),
    }
}
