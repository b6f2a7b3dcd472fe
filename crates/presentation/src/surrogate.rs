//! The results of the `surrogate` workflows that work from past temperatures.

use interpass_fault::Diagnostic;
use interpass_fault::duration;
use interpass_files::Origin;
use interpass_forecasting::{
    Channel, Dataset, DatasetSummary, ForecastSummary, Forecasts, OnnxSummary, State, Test, TestSummary, TrainSummary,
};
use interpass_report::{Block, Chart, Page, Series, Style};
use interpass_surrogate::Errors;
use interpass_tables::log::readings::with_gaps;

use crate::{Answer, Fact, Summary, fact, page, undrawn};

pub const MOST_DRAWN: usize = 24;
/// Errors within this factor of each other are a tie.
pub const TIE: f64 = 1.2;

impl Summary for DatasetSummary {
    fn facts(&self) -> Vec<Fact> {
        vec![
            fact("Systems", format!("{}, of which {} were there already", self.files.len(), self.reused)),
            fact("Histories", format!("{} nodes, {} samples", self.nodes, self.samples)),
        ]
    }

    fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

fn error_facts(errors: &Errors) -> [Fact; 2] {
    [
        fact(
            "One step ahead",
            format!(
                "{:.4} % MAPE; extrapolation {:.4} %, persistence {:.4} %",
                errors.mape, errors.extrapolation_mape, errors.persistence_mape
            ),
        ),
        fact("In kelvin", format!("{:.3} K on average, {:.2} K at peaks", errors.mae_k, errors.peak_mae_k)),
    ]
}

impl Summary for TrainSummary {
    fn facts(&self) -> Vec<Fact> {
        let rows = fact(
            "Training",
            format!("{} rows, {:.4} % MAPE, {:.1} million rows/s", self.rows, self.train_mape, self.rows_per_s / 1e6),
        );
        std::iter::once(rows).chain(error_facts(&self.test)).collect()
    }

    fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

impl Summary for TestSummary {
    fn facts(&self) -> Vec<Fact> {
        let ahead = [
            ("5 s ahead, cooling", self.five_seconds_ahead.cooling_k),
            ("5 s ahead, torch back", self.five_seconds_ahead.returning_k),
        ];
        let line = |[model, persistence, extrapolation]: [f64; 3]| {
            format!("{model:.2} K; extrapolation {extrapolation:.2} K, persistence {persistence:.2} K")
        };
        error_facts(&self.errors)
            .into_iter()
            .chain(ahead.into_iter().filter_map(|(label, errors)| Some(fact(label, line(errors?)))))
            .collect()
    }

    fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

impl Summary for OnnxSummary {
    fn facts(&self) -> Vec<Fact> {
        vec![
            fact("Input", format!("`inputs`: rows of {}", self.inputs)),
            fact("Output", format!("`temperature_c`, {} s later", self.step_s)),
        ]
    }

    fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

/// A node's history under its prediction, and the residual, from `(seconds, true °C, predicted °C)`.
pub fn history_charts(title: &str, rows: &[[f32; 3]]) -> [Block; 2] {
    let series = |name, value: fn(&[f32; 3]) -> f32| {
        Series::line(name, rows.iter().map(|row| (f64::from(row[0]), f64::from(value(row)))))
    };
    [
        Chart::new(title, "Time (s)", "Temperature (°C)")
            .with(series("True", |row| row[1]))
            .with(series("Predicted", |row| row[2])),
        Chart::new(&format!("{title}: residual"), "Time (s)", "Predicted less true (K)")
            .with(series("Residual", |row| row[2] - row[1])),
    ]
    .map(Block::Chart)
}

fn test_verdict(errors: &Errors) -> String {
    let (rule, mape) = match errors.extrapolation_mape < errors.persistence_mape {
        true => ("a straight line through the last two samples", errors.extrapolation_mape),
        false => ("repeating the last sample", errors.persistence_mape),
    };
    match errors.mape / mape {
        ratio if ratio < 1.0 / TIE => format!("One step ahead, it has {:.0} % of the error of {rule}", 100.0 * ratio),
        ratio if ratio > TIE => format!("One step ahead, it is worse than {rule}. Train it on histories like these"),
        _ => format!("One step ahead, it is no better than {rule}"),
    }
}

fn forecast_verdict(summary: &ForecastSummary) -> String {
    let wait_s = |own: &Channel| {
        let is_known = !matches!(own.state, State::Silent | State::CameOff | State::Rising);
        own.below_in_s.filter(|_| is_known)
    };
    if let Some(open) = summary.channels.iter().find(|own| wait_s(own).is_none()) {
        return format!("Do not weld by this forecast: it has no time for {}", open.name);
    }
    match summary.channels.iter().filter_map(wait_s).fold(0.0, f64::max) {
        0.0 => format!("Every channel is below {} °C", summary.limit_c),
        longest_s => {
            let latest_s = summary.channels.iter().filter_map(|own| Some(own.interval_s?[1])).reduce(f64::max);
            let latest = latest_s.map(|own_s| format!(", but it may take {}", duration(own_s))).unwrap_or_default();
            format!("Every channel should be below {} °C in {}{latest}", summary.limit_c, duration(longest_s))
        }
    }
}

impl Answer for Test {
    fn summary(&self) -> &dyn Summary {
        &self.summary
    }

    fn inputs(&self) -> Vec<Origin> {
        self.inputs.clone()
    }

    fn page(&self) -> Option<Page> {
        let node = &self.first.nodes[self.first.node_at(f32::midpoint, 0).unwrap_or(0)];
        let windows: Vec<_> = self.first.windows(node).collect();
        let rows: Vec<[f32; 3]> = windows
            .iter()
            .zip(self.model.predict(&windows))
            .map(|(window, guess)| [(window.sample as f64 * self.first.step_s) as f32, window.truth_c(), guess])
            .collect();
        let page = page(self, "A surrogate's errors".to_owned(), history_charts(&node.name, &rows).into());
        Some(Page { verdict: Some(test_verdict(&self.summary.errors)), ..page })
    }
}

impl Summary for ForecastSummary {
    fn facts(&self) -> Vec<Fact> {
        let limit_c = self.limit_c;
        let words = |Channel { state, last_c, age_s, below_in_s, interval_s, .. }: &Channel| match (state, below_in_s) {
            (State::Silent, _) => format!("unknown; it last read {last_c:.1} °C, {} ago", duration(*age_s)),
            (State::CameOff, _) => format!("unknown; it reads {last_c:.1} °C, but seems to have come off"),
            (State::Rising, _) => format!("{last_c:.1} °C now, and still rising"),
            (_, Some(0.0)) => format!("{last_c:.1} °C now; below {limit_c} °C already"),
            (_, Some(seconds)) => {
                let interval =
                    interval_s.map(|[low_s, high_s]| format!(" ({} to {})", duration(low_s), duration(high_s)));
                format!(
                    "{last_c:.1} °C now; below {limit_c} °C in {}{}",
                    duration(*seconds),
                    interval.unwrap_or_default()
                )
            }
            (_, None) => format!("{last_c:.1} °C now; below {limit_c} °C at no forecast time"),
        };
        self.channels.iter().map(|channel| fact(&channel.name, words(channel))).collect()
    }

    fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

impl Answer for Forecasts {
    fn summary(&self) -> &dyn Summary {
        &self.summary
    }

    fn inputs(&self) -> Vec<Origin> {
        self.inputs.clone()
    }

    fn page(&self) -> Option<Page> {
        let chart = |channel: &Channel| {
            let [logged, forecast] =
                channel.curves.each_ref().map(|rows| rows.iter().map(|row| (row[0], row[1])).collect::<Vec<_>>());
            let limit = [logged[0].0, forecast[forecast.len() - 1].0].map(|time_s| (time_s, self.summary.limit_c));
            let chart = Chart::new(&channel.name, "Time (s)", "Temperature (°C)")
                .with(Series::line("Logged", with_gaps(&logged)));
            Block::Chart(chart.with(Series::line("Forecast", forecast)).with(Series::new(
                "Limit",
                Style::Dashed,
                limit,
            )))
        };
        let channels = &self.summary.channels;
        let note = undrawn("channels", channels.len(), MOST_DRAWN, "The figures above are for all.");
        let blocks = note.into_iter().chain(channels.iter().take(MOST_DRAWN).map(chart)).collect();
        Some(Page {
            verdict: Some(forecast_verdict(&self.summary)),
            ..page(self, "Cooling forecast".to_owned(), blocks)
        })
    }
}

impl Answer for Dataset {
    fn summary(&self) -> &dyn Summary {
        &self.summary
    }

    fn inputs(&self) -> Vec<Origin> {
        self.inputs.clone()
    }
}
