//! The result of `calibrate`.

use interpass_calibration::{Calibration, CalibrationSummary, ChannelFit, Parameter, three_figures};
use interpass_control::Result;
use interpass_fault::Diagnostic;
use interpass_files::Origin;
use interpass_files::Outputs;
use interpass_report::{Block, Chart, Page, Series, Style, Table};
use interpass_tables::log::readings::with_gaps;

use crate::{Answer, Fact, Summary, fact, page, undrawn};

const MAX_CHARTED: usize = 24;

/// A column of a channel's curve against time, broken where readings are missing.
fn line(name: &str, curve: &[[f64; 3]], value: impl Fn(&[f64; 3]) -> f64) -> Series {
    Series::line(name, with_gaps(&curve.iter().map(|row| (row[0], value(row))).collect::<Vec<_>>()))
}

impl Summary for CalibrationSummary {
    fn facts(&self) -> Vec<Fact> {
        let unseen = self.left_out_rmse_k.map(|rmse_k| format!("; {rmse_k:.1} K on a channel that is left out"));
        let error =
            format!("{:.1} K RMSE on {} channels{}", self.rmse_k, self.channels.len(), unseen.unwrap_or_default());
        let mut facts = vec![fact("Error", error)];
        for Parameter { value, interval, is_held, is_on_bound, is_determined, label, unit, .. } in &self.parameters {
            let remark = match (is_held, is_on_bound, is_determined) {
                (true, true, _) => ", held: the fit ends on its bound",
                (true, false, _) => ", held: hardly set by this log",
                (false, true, _) => ", on its bound",
                (false, false, false) => ", hardly set by this log",
                (false, false, true) => "",
            };
            facts.push(fact(
                label,
                format!(
                    "{}{unit} (95 %: {} to {}){remark}",
                    three_figures(*value),
                    three_figures(interval[0]),
                    three_figures(interval[1])
                ),
            ));
        }
        let pairs: Vec<_> = self.inseparable.iter().map(|(a, b, _)| format!("{a} from {b}")).collect();
        facts.extend((!pairs.is_empty()).then(|| fact("Cannot tell apart", pairs.join("; "))));
        let source = if self.is_retimed { "the log's arc" } else { "the path" };
        facts.push(fact(
            "Timing",
            format!(
                "from {source}; the first weld starts at {:.1} s of the log",
                self.first_arc_s + self.clock_offset_s
            ),
        ));
        facts.extend((!self.unused_columns.is_empty()).then(|| fact("No probe for", self.unused_columns.join(", "))));
        for channel in &self.channels {
            let left_out = channel.left_out_rmse_k.map(|rmse_k| format!("; left out, {rmse_k:.1} K"));
            facts.push(fact(&channel.name, format!("{:.1} K RMSE{}", channel.rmse_k, left_out.unwrap_or_default())));
        }
        facts
    }

    fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

impl Answer for Calibration {
    fn summary(&self) -> &dyn Summary {
        &self.summary
    }

    fn inputs(&self) -> Vec<Origin> {
        self.inputs.clone()
    }

    fn page(&self) -> Option<Page> {
        let (summary, channels) = (&self.summary, || self.summary.channels.iter().zip(&self.curves).take(MAX_CHARTED));
        let row = |channel: &ChannelFit| {
            let figures = [Some(channel.rmse_k), Some(channel.bias_k), channel.left_out_rmse_k];
            let figures = figures.map(|figure| figure.map(|figure| format!("{figure:.1}")).unwrap_or_default());
            [&[channel.name.clone(), channel.readings.to_string()], &figures[..]].concat()
        };
        let columns = ["Channel", "Readings", "RMSE (K)", "Bias (K)", "RMSE when left out (K)"];
        let residuals = channels()
            .fold(Chart::new("Residuals", "Time (s)", "Predicted less measured (K)"), |chart, (channel, curve)| {
                chart.with(line(&channel.name, curve, |row| row[2] - row[1]))
            });
        let parity = channels().fold(
            Chart::new("Predicted against measured", "Measured (°C)", "Predicted (°C)"),
            |chart, (channel, curve)| {
                chart.with(Series::new(
                    &channel.name,
                    Style::Points,
                    curve.iter().step_by(curve.len() / 150 + 1).map(|row| (row[1], row[2])),
                ))
            },
        );
        let mut blocks = vec![Block::Table(Table::new("Channels", &columns, summary.channels.iter().map(row)))];
        blocks.extend(undrawn("channels", summary.channels.len(), MAX_CHARTED, "residuals.csv has them all."));
        blocks.extend(channels().map(|(channel, curve)| {
            let series = |name, column: usize| line(name, curve, |row| row[column]);
            Block::Chart(
                Chart::new(&channel.name, "Time (s)", "Temperature (°C)")
                    .with(series("Measured", 1))
                    .with(series("Predicted", 2)),
            )
        }));
        blocks.extend([residuals, parity.with_diagonal()].map(Block::Chart));
        let title = format!("Calibration to {}", self.inputs[self.inputs.len() - 1].name());
        let mut page = page(self, title, blocks);
        page.facts.truncate(page.facts.len() - summary.channels.len());
        Some(page)
    }

    fn write_files(&self, outputs: &mut Outputs) -> Result<()> {
        self.write(outputs)
    }
}
