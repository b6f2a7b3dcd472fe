//! The results of `surrogate predict` and `surrogate pretrain`.

use interpass_control::Result;
use interpass_fault::{Diagnostic, duration};
use interpass_files::{Origin, Outputs};
use interpass_forecasting::{PredictedProbe, Prediction, PredictionSummary, PretrainSummary, Pretrained};
use interpass_report::{Block, Chart, Page, Series, Style};
use interpass_surrogate::{Errors, Score};

use crate::surrogate::MOST_DRAWN;
use crate::{Answer, Fact, Summary, fact, page, undrawn};

impl Summary for PredictionSummary {
    fn facts(&self) -> Vec<Fact> {
        let of_probe = |PredictedProbe { name, peak_c, last_c, last_interval_c: [low_c, high_c] }: &PredictedProbe| {
            fact(name, format!("peaks at {peak_c:.0} °C, and ends at {last_c:.0} °C ({low_c:.0} to {high_c:.0})"))
        };
        let probes = self.points.iter().take(MOST_DRAWN).map(of_probe);
        std::iter::once(fact("Build time", duration(self.build_time_s))).chain(probes).collect()
    }

    fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

impl Answer for Prediction {
    fn summary(&self) -> &dyn Summary {
        &self.summary
    }

    fn inputs(&self) -> Vec<Origin> {
        self.inputs.clone()
    }

    fn page(&self) -> Option<Page> {
        let probes = self.job.thermal.probes.iter().zip(&self.histories).filter(|own| !own.1.corners.is_empty());
        let charts = probes.take(MOST_DRAWN).map(|(probe, history)| {
            let curve = |column: usize| history.corners.iter().map(move |corner| (corner[0], corner[column]));
            let chart = Chart::new(&probe.name, "Time (s)", "Temperature (°C)")
                .with(Series::new("Upper end", Style::FaintLine, curve(3)))
                .with(Series::new("Lower end", Style::FaintLine, curve(2)));
            Block::Chart(chart.with(Series::line("Predicted", curve(1))))
        });
        let note = undrawn("probes", self.summary.points.len(), MOST_DRAWN, "probes.csv has all.");
        let verdict = "These histories are a surrogate's estimate. Simulate the job before you weld by them";
        let page = page(self, "Predicted histories".to_owned(), note.into_iter().chain(charts).collect());
        Some(Page { verdict: Some(verdict.to_owned()), ..page })
    }

    fn write_files(&self, outputs: &mut Outputs) -> Result<()> {
        self.write(outputs)
    }
}

impl Summary for PretrainSummary {
    fn facts(&self) -> Vec<Fact> {
        let step =
            |errors: &Errors| format!("{:.4} % MAPE; extrapolation {:.4} %", errors.mape, errors.extrapolation_mape);
        let score = |score: &Score, good: &str| {
            let Score { cases, median_percent, nine_in_ten_percent, good_percent, held_percent } = score;
            format!(
                "{good_percent:.0} % of {cases} are {good}; half are within {median_percent:.1} %, and nine in ten \
                 within {nine_in_ten_percent:.1} %; intervals hold {held_percent:.0} %"
            )
        };
        let found = &self.assessment;
        vec![
            fact("Parts", format!("{}, of which {} were held out for these figures", self.parts, self.held_out)),
            fact("One step ahead", step(&found.step)),
            fact("The same with the path", step(&found.step_with_path)),
            fact("Times to the limit", score(&found.time, "within 15 %")),
            fact("The same with the job", score(&found.time_with_job, "within 15 %")),
            fact("Histories from the path", score(&found.history, "under 5 % MAPE")),
        ]
    }

    fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

impl Answer for Pretrained {
    fn summary(&self) -> &dyn Summary {
        &self.summary
    }

    fn inputs(&self) -> Vec<Origin> {
        Vec::new()
    }

    fn write_files(&self, outputs: &mut Outputs) -> Result<()> {
        self.write(outputs)
    }
}
