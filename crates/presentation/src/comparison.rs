//! The result of `beads compare`.

use interpass_beads::{Comparison, ComparisonSummary, ModelScores};
use interpass_fault::Diagnostic;
use interpass_files::Origin;
use interpass_process::Method;
use interpass_process::compare::{self, PaperRow, Validation};
use interpass_report::{Block, Chart, Page, Series, Style, Table};

use crate::{Answer, Fact, Summary, fact, page};

fn paper_name(row: &PaperRow) -> String {
    format!("Table {}: {}{}", row.table, row.name, row.population.map(|size| format!(", {size}")).unwrap_or_default())
}

impl Summary for ComparisonSummary {
    fn facts(&self) -> Vec<Fact> {
        let models = self.models.iter().map(|model| {
            let name = format!("{}{}", model.name.name(), if model.default { " (default)" } else { "" });
            fact(
                &name,
                format!(
                    "WFS/WS RMSE {:.2}; width {:.1} %, height {:.1} %",
                    model.ratio_rmse, model.width_mape, model.height_mape
                ),
            )
        });
        let paper = self.paper.iter().map(|row| {
            fact(
                &paper_name(row),
                format!("RMSE {:.2} on one split; published {:.2}", row.test.rmse, row.published_rmse),
            )
        });
        let method = fact(
            "Held out",
            format!("{} beads, {} × {} folds, tuned inside the folds", self.beads, self.repeats, self.folds),
        );
        std::iter::once(method).chain(models).chain(paper).collect()
    }

    fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

/// By width and height, which are what a plan needs.
fn verdict(comparison: &Comparison) -> Option<String> {
    let (summary, error) = (&comparison.summary, |own: &ModelScores| own.width_mape + own.height_mape);
    let best = summary.models.iter().min_by(|a, b| error(a).total_cmp(&error(b)))?;
    let usual = summary.models.iter().find(|own| own.default).unwrap_or(best);
    let validation = |own: &ModelScores| comparison.validations.iter().find(|found| found.method == own.name);
    let (advice, own) = match validation(best)?.clearly_beats(validation(usual)?, summary.beads) {
        true => ("It clearly beats the default", best),
        false => ("No other is clearly better", usual),
    };
    let (name, width, height) = (own.name.name(), own.width_mape, own.height_mape);
    Some(format!("Use {name}. {advice}. Expect widths {width:.1} % off, and heights {height:.1} %"))
}

impl Answer for Comparison {
    fn summary(&self) -> &dyn Summary {
        &self.summary
    }

    fn inputs(&self) -> Vec<Origin> {
        self.inputs.clone()
    }

    fn page(&self) -> Option<Page> {
        let row = |name: String, values: &[f64]| {
            std::iter::once(name).chain(values.iter().map(|value| format!("{value:.3}"))).collect()
        };
        let columns = [
            "Model",
            "WFS/WS RMSE",
            "MAE",
            "R²",
            "Width MAPE (%)",
            "Height MAPE (%)",
            "Widths in interval (%)",
            "Heights in interval (%)",
        ];
        let models = self.summary.models.iter().map(|model| {
            row(
                model.name.name().to_owned(),
                &[
                    model.ratio_rmse,
                    model.ratio_mae,
                    model.ratio_r2,
                    model.width_mape,
                    model.height_mape,
                    model.width_coverage_percent,
                    model.height_coverage_percent,
                ],
            )
        });
        let mut blocks = vec![Block::Table(Table::new("Errors on held-out beads", &columns, models))];
        if !self.summary.paper.is_empty() {
            let columns =
                ["Model", "Training RMSE", "MAE", "R²", "Test RMSE", "MAE", "R²", "Published test RMSE", "R²"];
            let rows = self.summary.paper.iter().map(|at| {
                row(
                    paper_name(at),
                    &[
                        at.training.rmse,
                        at.training.mae,
                        at.training.r2,
                        at.test.rmse,
                        at.test.mae,
                        at.test.r2,
                        at.published_rmse,
                        at.published_r2,
                    ],
                )
            });
            blocks.push(Block::Table(Table::new("The paper's tables, on one 80/20 split", &columns, rows)));
            blocks.push(Block::Note { text: "One split of a dozen beads says little: its figures change with the seed by more than the models differ.".to_owned() });
        }
        blocks.push(Block::Chart(crate::beads::trials_chart(&self.trials)));
        for (target, name) in ["WFS/WS", "width (mm)", "height (mm)"].into_iter().enumerate() {
            let first_repeat = |validation: &Validation| {
                validation.held_out[target][..self.summary.beads]
                    .iter()
                    .map(|(truth, guess)| (*truth, guess.value))
                    .collect::<Vec<_>>()
            };
            let chart = Chart::new(
                &format!("Predicted against measured: {name}"),
                &format!("Measured {name}"),
                &format!("Predicted {name}"),
            );
            let chart = self.validations.iter().fold(chart, |chart, validation| {
                chart.with(Series::new(validation.method.name(), Style::Points, first_repeat(validation)))
            });
            blocks.push(Block::Chart(chart.with_diagonal()));
        }
        let searches = self
            .validations
            .iter()
            .map(|validation| validation.method)
            .filter(|method| matches!(method, Method::PsoSvr | Method::GaSvr));
        let convergence = searches.fold(
            Chart::new("Convergence of the searches", "Iteration", "Least RMSE of WFS/WS"),
            |chart, method| {
                chart.with(Series::line(
                    method.name(),
                    (1..).map(f64::from).zip(compare::convergence(&self.trials, method, self.effort, self.seed)),
                ))
            },
        );
        blocks.extend((!convergence.is_empty()).then_some(Block::Chart(convergence)));
        Some(Page { verdict: verdict(self), ..page(self, "Bead models compared".to_owned(), blocks) })
    }
}
