//! Runs a request: refuses an output folder that will not do, does the work, and saves the answer.

use std::path::Path;

use interpass_beads::{
    self as beads, CompareRequest, FitRequest, PlanRequest, PredictRequest, RiseRequest, ScanRequest, SuggestRequest,
};
use interpass_build::{Build, BuildRequest, build};
use interpass_calibration::{CalibrateRequest, Calibration, calibrate};
use interpass_control::{Control, Error, Result};
use interpass_files::{Origin, check_folder, origins};
use interpass_forecasting::{
    self as surrogate, DatasetRequest, ForecastRequest, OnnxRequest, PredictionRequest, PretrainRequest, StudyRequest,
    TestRequest, TrainRequest,
};
use interpass_heat::{SimulateRequest, Simulation, simulate};
use interpass_monitoring::{AsBuilt, TwinRequest, Watcher, follow};
use interpass_presentation::Answer;
use serde::{Deserialize, Deserializer};

use crate::export::export;
use crate::init::init;
use crate::materials::materials;
use crate::{Export, ExportRequest, InitRequest, Materials, MaterialsRequest, Started};

/// What is asked of a workflow. Flags, keywords and forms are views of it.
pub trait Request {
    /// What it gives.
    type Answer: Answer;

    /// Does the work on the current rayon pool, and saves the answer if the request has an `out`.
    fn run(self, control: &Control) -> Result<Self::Answer>;
}

/// Lists each workflow once: its name, its request, its answer and how it runs.
macro_rules! workflows {
    ($($name:ident: $request:ty => $answer:ty = $run:expr;)*) => {
        /// The request of any workflow, for front ends.
        ///
        /// In serde's formats it is a map of one key, such as `{"beads_fit": {"table": "trials.csv"}}`.
        #[derive(Debug, Clone, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum AnyRequest {
            $(#[doc = concat!("A [`", stringify!($request), "`].")] $name(Box<$request>),)*
        }

        impl AnyRequest {
            /// As [`Request::run`].
            pub fn run(self, control: &Control) -> Result<Box<dyn Answer>> {
                match self {
                    $(Self::$name(request) => Ok(Box::new(request.run(control)?)),)*
                }
            }
        }

        $(
            impl From<$request> for AnyRequest {
                fn from(request: $request) -> Self {
                    Self::$name(Box::new(request))
                }
            }

            impl Request for $request {
                type Answer = $answer;

                fn run(self, control: &Control) -> Result<$answer> {
                    let run: fn(Self, &Control) -> Result<$answer> = $run;
                    run(self, control)
                }
            }
        )*
    };
}

workflows! {
    Build: BuildRequest => Build = |mut request, control| {
        request.solver.report |= request.out.is_some();
        let files = request.with_the_jobs_switches().as_ref().unwrap_or(&request).files();
        let inputs = [request.part.document.origin("part")];
        saved(request.out.as_deref(), &files, &inputs, control, || build(&request, control))
    };
    Simulate: SimulateRequest => Simulation = |mut request, control| {
        request.solver.report |= request.out.is_some();
        request.solver.stress |= request.job.keys("job").is_ok_and(|(_, job)| job.output.stress == Some(true));
        saved(request.out.as_deref(), &request.solver.files(), &[], control, || simulate(&request, control))
    };
    Calibrate: CalibrateRequest => Calibration = |request, control| {
        let inputs = [request.job.document.origin("job"), request.log.origin()];
        saved(request.out.as_deref(), &Calibration::FILES, &inputs, control, || calibrate(&request, control))
    };
    Twin: TwinRequest => AsBuilt = |request, control| follow_build(&request, control, &mut |_| ());
    Scan: ScanRequest => beads::Scan = |request, control| {
        let inputs = origins(request.clouds.iter().chain(&request.settings));
        saved(request.out.as_deref(), &["beads.csv"], &inputs, control, || beads::scan(&request, control))
    };
    Plan: PlanRequest => beads::Plan = |request, control| {
        saved(request.out.as_deref(), &[], &[], control, || beads::plan(&request))
    };
    BeadsCompare: CompareRequest => beads::Comparison = |request, control| {
        saved(request.out.as_deref(), &[], &[], control, || beads::compare(&request, control))
    };
    BeadsFit: FitRequest => beads::Fit = |request, control| beads::fit(&request, control);
    BeadsRise: RiseRequest => beads::Rise = |request, control| beads::fit_rise(&request, control);
    BeadsPredict: PredictRequest => beads::Predicted = |request, _| beads::predict(&request);
    BeadsSuggest: SuggestRequest => beads::Suggestions = |request, _| beads::suggest(&request);
    SurrogateDataset: DatasetRequest => surrogate::Dataset = |request, control| {
        let dataset = surrogate::dataset(&request, control)?;
        dataset.save(&request.out, control).map(|()| dataset)
    };
    SurrogateTrain: TrainRequest => surrogate::TrainSummary = |request, control| surrogate::train(&request, control);
    SurrogateTest: TestRequest => surrogate::Test = |request, control| {
        saved(request.out.as_deref(), &[], &[], control, || surrogate::test(&request))
    };
    SurrogateForecast: ForecastRequest => surrogate::Forecasts = |request, control| {
        saved(request.out.as_deref(), &[], &[], control, || surrogate::forecast(&request))
    };
    SurrogatePredict: PredictionRequest => surrogate::Prediction = |request, control| {
        let inputs = [request.job.document.origin("job"), request.surrogate.origin()];
        let files = surrogate::Prediction::FILES;
        saved(request.out.as_deref(), &files, &inputs, control, || surrogate::predict(&request, control))
    };
    SurrogatePretrain: PretrainRequest => surrogate::Pretrained = |request, control| {
        saved(Some(&request.out), &[surrogate::Pretrained::FILE], &[], control, || surrogate::pretrain(&request, control))
    };
    SurrogateStudy: StudyRequest => surrogate::Study = |request, control| {
        saved(Some(&request.out), &["results.csv"], &[], control, || surrogate::study(&request, control))
    };
    SurrogateOnnx: OnnxRequest => surrogate::OnnxSummary = |request, control| surrogate::onnx(&request, control);
    Export: ExportRequest => Export = |request, control| {
        request.out.iter().try_for_each(|out| check_folder(out, &[request.format.file(), "summary.json"], &[]))?;
        let export = export(&request)?;
        request.out.iter().try_for_each(|out| export.save(out, control)).map(|()| export)
    };
    Materials: MaterialsRequest => Materials = |request, _| materials(&request);
    Init: InitRequest => Started = |request, control| init(&request, control);
}

/// Runs a [`TwinRequest`], and shows `watcher` the build after each reading.
///
/// A live run that is cancelled still saves what it has seen, and [`Control::is_writing`] is true until it has.
pub fn follow_build(request: &TwinRequest, control: &Control, watcher: Watcher) -> Result<AsBuilt> {
    let inputs: Vec<_> = request.replay.iter().map(|log| log.origin()).collect();
    let mut run = |saving: &Control| {
        saved(request.out.as_deref(), &AsBuilt::FILES, &inputs, saving, || follow(request, control, watcher))
    };
    if request.replay.is_some() {
        return run(control);
    }
    control.set_writing(true);
    let built = run(&control.unstoppable());
    control.set_writing(false);
    built
}

/// Refuses a folder that could not take a report and `files` before `work` starts, and saves the answer there.
fn saved<A: Answer>(
    out: Option<&Path>,
    files: &[&str],
    inputs: &[Origin],
    control: &Control,
    work: impl FnOnce() -> Result<A>,
) -> Result<A> {
    let Some(out) = out else { return work() };
    check_folder(out, &[files, &["report.html", "summary.json"]].concat(), inputs)?;
    let answer = work()?;
    answer.save(out, control)?;
    Ok(answer)
}

impl AnyRequest {
    /// Reads one from any of serde's formats. Unlike plain deserialising, it names the option at fault.
    pub fn read<'de>(deserializer: impl Deserializer<'de>) -> Result<Self> {
        interpass_files::deserialize(deserializer, |error| (error.to_string(), None)).map_err(|mut refusal| {
            // The key comes as `workflow.option`, where a group of options may stand between the two.
            let path = refusal.key.take().unwrap_or_default();
            let mut names = path.split(['.', '[']).skip(1);
            refusal.key = names.find(|name| !["solver", "bead_model"].contains(name)).map(str::to_owned);
            if let Some(option) = &refusal.key {
                refusal.message = format!("`{option}=` is wrong: {}", refusal.message);
            }
            Error::Input(refusal)
        })
    }
}
