//! The result of `surrogate study`.

use interpass_control::Result;
use interpass_fault::Diagnostic;
use interpass_files::Origin;
use interpass_files::Outputs;
use interpass_forecasting::{Study, StudySummary, Transfer};
use interpass_report::{Block, Chart, Page, Series, Style, Table};
use interpass_surrogate::study::{Group, NODE_NAMES, Outcome, groups};
use std::collections::BTreeMap;

use crate::surrogate::{TIE, history_charts};
use crate::{Answer, Fact, Summary, fact, page};

fn blocks(summary: &StudySummary, outcomes: &[Outcome], groups: &[Group]) -> Vec<Block> {
    let row = |name: String, values: &[f64]| {
        std::iter::once(name)
            .chain(values.iter().map(|value| if value.is_nan() { "–".to_owned() } else { format!("{value:.3}") }))
            .collect::<Vec<_>>()
    };
    let columns = [
        "",
        "Same system",
        "Transfer",
        "SD",
        "Worst seed",
        "Published, batch 64",
        "Extrapolation",
        "Persistence",
        "Error (K)",
        "At peaks (K)",
    ];
    let rows = summary.transfers.iter().map(|at| {
        row(
            name_of(at),
            &[
                at.same_system_mape,
                at.mape,
                at.mape_sd,
                at.worst_mape,
                at.published_mape.unwrap_or(f64::NAN),
                at.extrapolation_mape,
                at.persistence_mape,
                at.mae_k,
                if at.peak_mae_k > 0.0 { at.peak_mae_k } else { f64::NAN },
            ],
        )
    });
    let mut blocks = vec![Block::Table(Table::new("The hardest transfers: MAPE one step ahead (%)", &columns, rows))];
    let ahead = summary.transfers.iter().filter_map(|at| {
        Some(row(
            name_of(at),
            &[at.five_seconds_ahead?.cooling_k?, at.five_seconds_ahead?.returning_k.unwrap_or([f64::NAN; 3])].concat(),
        ))
    });
    blocks.push(Block::Table(Table::new(
        "Five seconds ahead (K)",
        &["", "Cooling", "Persistence", "Extrapolation", "Torch back", "Persistence", "Extrapolation"],
        ahead,
    )));
    for (group, system) in outcomes
        .iter()
        .map(|outcome| (outcome.trial.group, outcome.trial.system))
        .collect::<std::collections::BTreeSet<_>>()
    {
        let x = |system: usize| groups[group].members[system].0;
        let own = outcomes.iter().filter(|outcome| (outcome.trial.group, outcome.trial.system) == (group, system));
        let (swept, own): (Vec<_>, Vec<_>) = own.partition(|outcome| outcome.trial.kind.is_swept());
        let by_batch = swept
            .iter()
            .filter_map(|outcome| Some((outcome.trial.kind.batch()? as f64, outcome.tests.last()?.errors.mape)));
        let sweep = Chart::new(
            &format!("{}: the paper's model by batch", groups[group].title),
            "Batch (rows)",
            "MAPE on the last system (%)",
        );
        blocks.extend(
            (!swept.is_empty()).then(|| Block::Chart(sweep.with(Series::new("Each seed", Style::Points, by_batch)))),
        );
        let mut curves: BTreeMap<String, Vec<(f64, f64)>> = BTreeMap::new();
        for (trial, test) in own.into_iter().flat_map(|outcome| outcome.tests.iter().map(|test| (outcome.trial, test)))
        {
            curves.entry(test.label(&trial)).or_default().push((x(test.system), test.errors.mape));
            if trial.seed == 0 && test.model == "default" {
                curves
                    .entry("extrapolation".to_owned())
                    .or_default()
                    .push((x(test.system), test.errors.extrapolation_mape));
                curves
                    .entry("persistence".to_owned())
                    .or_default()
                    .push((x(test.system), test.errors.persistence_mape));
            }
        }
        let chart = Chart::new(
            &format!("{}, trained on {}: each seed", groups[group].title, groups[group].members[system].1),
            groups[group].varied,
            "MAPE (%)",
        )
        .on_a_log_scale();
        let style =
            |name: &str| if ["extrapolation", "persistence"].contains(&name) { Style::Line } else { Style::Points };
        blocks.push(Block::Chart(
            curves
                .into_iter()
                .fold(chart, |chart, (name, points)| chart.with(Series::new(&name, style(&name), points))),
        ));
    }
    let details = || {
        outcomes.iter().flat_map(|outcome| {
            outcome
                .details
                .iter()
                .map(|detail| (format!("{}, {}", groups[outcome.trial.group].title, detail.model), detail))
        })
    };
    blocks.push(Block::Table(Table::new(
        "Single nodes: MAPE (%)",
        &[&[""], &NODE_NAMES[..]].concat(),
        details().map(|(name, detail)| row(name, &detail.node_mapes)),
    )));
    let fractions = Chart::new("How much of a system need be tested", "Share of the rows (%)", "MAPE (%)");
    blocks.push(Block::Chart(details().fold(fractions, |chart, (name, detail)| {
        chart.with(Series::new(&name, Style::LinePoints, detail.fraction_mapes.clone()))
    })));
    blocks.extend(
        details()
            .filter(|(_, detail)| ["default", "paper"].contains(&detail.model.as_str()))
            .flat_map(|(name, detail)| history_charts(&format!("Node B. {name}"), &detail.node_b)),
    );
    blocks
}

fn name_of(transfer: &Transfer) -> String {
    format!("{}, {}", groups()[transfer.group - 1].title, transfer.model)
}

fn transfer_fact(at: &Transfer) -> Fact {
    let errors = format!(
        "{:.3} % MAPE, at worst {:.3}; extrapolation {:.3}, persistence {:.3}",
        at.mape, at.worst_mape, at.extrapolation_mape, at.persistence_mape
    );
    fact(&name_of(at), errors)
}

impl Summary for StudySummary {
    fn facts(&self) -> Vec<Fact> {
        self.transfers.iter().map(transfer_fact).collect()
    }

    fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

impl Answer for Study {
    fn summary(&self) -> &dyn Summary {
        &self.summary
    }

    fn inputs(&self) -> Vec<Origin> {
        Vec::new()
    }

    fn page(&self) -> Option<Page> {
        let blocks = blocks(&self.summary, &self.outcomes, &groups());
        let usual = || self.summary.transfers.iter().filter(|at| at.model == "default");
        let wins = usual().filter(|at| TIE * at.mape < at.extrapolation_mape.min(at.persistence_mape)).count();
        let verdict = format!(
            "The default model clearly beats extrapolation and persistence in {wins} of the {} hardest transfers",
            usual().count()
        );
        let page = page(self, "Transfer of thermal surrogates".to_owned(), blocks);
        Some(Page { verdict: Some(verdict), facts: usual().map(transfer_fact).collect(), ..page })
    }

    fn write_files(&self, outputs: &mut Outputs) -> Result<()> {
        self.write(outputs)
    }
}
