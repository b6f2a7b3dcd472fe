use std::path::PathBuf;

use interpass::surrogate::{
    BUNDLED, DatasetRequest, ForecastRequest, MOST_PARTS, Network, OnnxRequest, Pattern, PredictionRequest,
    PretrainRequest, StudyRequest, TestRequest, TrainRequest,
};
use interpass::{Accuracy, AnyRequest};

use super::choices::{accuracy, one_of};
use super::inputs;

const NETWORKS: [(&str, &str); 4] = [
    ("default", "Transfers, and forecasts many steps ahead"),
    ("paper", "The thermal paper's"),
    ("recurrent", "Reads a longer past, so it also suits noisy and slow logs"),
    ("physics", "A field round the torch, held to the heat equation; needs datasets"),
];
const PATTERNS: [(&str, &str); 5] = [
    ("raster", "Parallel beads that all run one way"),
    ("zigzag", "One bead that runs to and fro"),
    ("crossed", "A zigzag that turns from layer to layer"),
    ("inward", "A spiral from the edge"),
    ("outward", "A spiral from the middle"),
];

/// One number, or the first and the last of a run.
fn numbers(text: &str) -> Result<std::ops::RangeInclusive<u64>, String> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.trim().parse::<u64>(), last.trim().parse()) {
        (Ok(first), Ok(last)) if first <= last && last - first < MOST_PARTS => Ok(first..=last),
        _ => Err(format!("give a number, or a run of up to {MOST_PARTS} such as 1-40")),
    }
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Record node histories of jobs, of random parts, or of a sweep over the thermal paper's bar; run it again to resume
    Dataset(DatasetArgs),
    /// Train a forecaster
    Train {
        /// Datasets, folders of them, or tables shaped like probes.csv
        #[arg(required = true)]
        histories: Vec<PathBuf>,
        #[arg(long, value_name = "MODEL")]
        out: PathBuf,
        #[arg(long, value_parser = one_of::<Network>(&NETWORKS), default_value = "default")]
        model: Network,
        /// [default: 256, or 64 for the paper's model]
        #[arg(long, value_name = "N")]
        batch: Option<usize>,
        /// [default: 6, or 5 for the paper's model]
        #[arg(long, value_name = "N")]
        epochs: Option<usize>,
        /// Train the paper's model by plain gradient descent, not Adam
        #[arg(long)]
        sgd: bool,
    },
    /// Score a forecaster beside persistence and extrapolation
    Test {
        /// A model file, or `default` for the bundled model
        model: PathBuf,
        /// Datasets, folders of them, or tables shaped like probes.csv
        #[arg(required = true)]
        histories: Vec<PathBuf>,
        /// Go by temperatures alone, even where the data have the path
        #[arg(long)]
        no_path: bool,
        /// The folder for report.html
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
    /// Say when each point of a log will be below the interpass limit
    #[command(allow_missing_positional = true)]
    Forecast {
        /// A model file, or `default` for the bundled model
        #[arg(default_value = BUNDLED)]
        model: PathBuf,
        /// A time column and temperatures in °C, ending while they cool
        log: PathBuf,
        #[arg(long = "limit", value_name = "C", alias = "interpass")]
        limit_c: f64,
        /// Only these columns
        #[arg(long = "column", value_name = "NAME")]
        columns: Vec<String>,
        /// The job that is being built, on the log's clock; it makes the times far more exact
        #[arg(long, value_name = "JOB")]
        job: Option<PathBuf>,
        /// The folder for report.html
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
    /// Estimate each probe's whole history from the path alone, without the solver
    Predict {
        job: PathBuf,
        /// A model from `pretrain`, or `default` for the bundled one
        #[arg(long, value_name = "MODEL", default_value = BUNDLED)]
        surrogate: PathBuf,
        /// Go on though a bead touches no metal
        #[arg(long)]
        allow_unsupported: bool,
        /// The folder for probes.csv, intervals.csv and report.html
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
    /// Make random parts, and train a model like the bundled one on them; run it again to resume
    Pretrain {
        /// The folder for model.json and the datasets
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        /// [default: 500]
        #[arg(long, value_name = "N")]
        parts: Option<u64>,
    },
    /// Repeat the thermal paper's transfer study, with plates, powers and real shapes too; run it again to resume
    Study {
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        /// Train on the first, middle and last systems, with the paper's 20 and 25 seeds and its batch sweeps
        #[arg(long)]
        full: bool,
        /// This many seeds for everything
        #[arg(long, value_name = "N")]
        seeds: Option<u64>,
    },
    /// Write a forecaster as ONNX
    Onnx {
        /// A model file, or `default` for the bundled model
        #[arg(default_value = BUNDLED)]
        model: PathBuf,
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
}

#[derive(clap::Args)]
pub struct DatasetArgs {
    job: Vec<PathBuf>,
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The paper's 40 systems
    #[arg(long)]
    paper: bool,
    /// [default: 960, or 120 for a plate]
    #[arg(long = "length", value_name = "MM,..", value_delimiter = ',')]
    length_mm: Vec<f64>,
    /// [default: 4]
    #[arg(long, value_name = "N,..", value_delimiter = ',')]
    layers: Vec<u32>,
    /// [default: 15]
    #[arg(long = "speed", value_name = "MM_S,..", value_delimiter = ',')]
    speed_mm_s: Vec<f64>,
    /// [default: 5000]
    #[arg(long = "power", value_name = "W,..", value_delimiter = ',')]
    power_w: Vec<f64>,
    /// Build square plates with these patterns, in place of bars
    #[arg(long, value_name = "NAME,..", value_delimiter = ',', value_parser = one_of::<Pattern>(&PATTERNS))]
    pattern: Vec<Pattern>,
    /// The random parts with these numbers, such as 1-40
    #[arg(long, value_name = "N,..", value_delimiter = ',', value_parser = numbers)]
    parts: Vec<std::ops::RangeInclusive<u64>>,
    /// Between nodes along a bead [default: 5, or more for a long job]
    #[arg(long = "node-spacing", value_name = "MM")]
    node_spacing_mm: Option<f64>,
    /// [default: a job's own, or normal]
    #[arg(long, value_parser = accuracy())]
    accuracy: Option<Accuracy>,
    /// The edge of the finest cells
    #[arg(long, value_name = "MM")]
    cell_mm: Option<f64>,
    /// Also write each system as Parquet
    #[arg(long)]
    parquet: bool,
}

impl Command {
    pub fn request(self, seed: u64) -> AnyRequest {
        match self {
            Self::Dataset(args) => args.request().into(),
            Self::Train { histories, out, model, batch, epochs, sgd } => {
                TrainRequest { histories: inputs(histories), out, model, batch, epochs, sgd, seed }.into()
            }
            Self::Test { model, histories, no_path, out } => {
                TestRequest { surrogate: model.into(), histories: inputs(histories), out, no_path }.into()
            }
            Self::Forecast { model, log, limit_c, columns, job, out } => {
                let job = job.map(Into::into);
                ForecastRequest { surrogate: model.into(), log: log.into(), limit_c, out, columns, job }.into()
            }
            Self::Predict { job, surrogate, allow_unsupported, out } => {
                PredictionRequest { job: job.into(), out, surrogate: surrogate.into(), allow_unsupported }.into()
            }
            Self::Pretrain { out, parts } => PretrainRequest { out, parts, seed }.into(),
            Self::Study { out, full, seeds } => StudyRequest { out, full, seeds }.into(),
            Self::Onnx { model, out } => OnnxRequest { surrogate: model.into(), out }.into(),
        }
    }
}

impl DatasetArgs {
    fn request(self) -> DatasetRequest {
        DatasetRequest {
            out: self.out,
            jobs: inputs(self.job),
            paper: self.paper,
            length_mm: self.length_mm,
            layers: self.layers,
            speed_mm_s: self.speed_mm_s,
            power_w: self.power_w,
            pattern: self.pattern,
            parts: self.parts.into_iter().flatten().collect(),
            node_spacing_mm: self.node_spacing_mm,
            accuracy: self.accuracy,
            cell_mm: self.cell_mm,
            parquet: self.parquet,
        }
    }
}
