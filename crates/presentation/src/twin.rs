//! A build that `twin` follows: as it stands, and as it was built.

use interpass_calibration::three_figures;
use interpass_control::Result;
use interpass_fault::{Diagnostic, duration};
use interpass_files::{Origin, Outputs};
use interpass_monitoring::{
    Alarm, AsBuilt, BeadRow, Figures, Health, Learnt, Status, ThermometerRow, TwinSummary, headline,
};
use interpass_report::{Block, Chart, Page, Series, Style, Table};

use crate::{Answer, Fact, Summary, fact, page};

/// A live page lists only the latest beads.
const LIVE_BEADS: usize = 30;

/// Its label, its unit and its place among the conditions.
fn described(learnt: &Learnt) -> (&'static str, &'static str, usize) {
    match learnt.name {
        "efficiency" => ("Arc efficiency", "", 0),
        "convection_w_m2k" => ("Convection", " W/m²K", 1),
        "emissivity" => ("Emissivity", "", 2),
        "underside_w_m2k" => ("Underside", " W/m²K", 3),
        "contact_w_m2k" => ("Table contact", " W/m²K", 3),
        _ => ("Jet", " W/m²K", 4),
    }
}

fn health(row: &ThermometerRow) -> &'static str {
    // The model can be pulled to any thermometer in the end, so its last reading alone does not tell.
    const FAR_OFF_K: f64 = 50.0;
    match row.health {
        _ if !row.is_used => "ignored",
        Health::Sound if row.rmse_k > Some(FAR_OFF_K) => "far off; check its place and its unit",
        Health::Sound => "sound",
        Health::Hot => "too high",
        Health::Cold => "too low",
        Health::Frozen => "frozen",
    }
}

impl Summary for TwinSummary {
    fn facts(&self) -> Vec<Fact> {
        let planned = duration(self.planned_time_s);
        let mut facts = vec![
            fact("Beads", format!("{} welded, of {} in the plan", self.beads.len(), self.planned_beads)),
            fact("Build time", format!("{}; the plan has {planned}", duration(self.build_time_s))),
        ];
        let hottest =
            self.beads.iter().find(|bead| bead.interpass_c.is_some() && bead.interpass_c == self.max_interpass_c);
        facts.extend(hottest.map(|BeadRow { bead, interpass_c, interpass_within_k, .. }| {
            let limit = self.interpass_limit_c.map_or_default(|limit_c| format!(" (limit {limit_c} °C)"));
            let [own_c, within_k] = [interpass_c, interpass_within_k].map(|own| own.unwrap_or_default());
            fact("Highest interpass", format!("{own_c:.0} ± {within_k:.0} °C{limit}, in bead {bead}"))
        }));
        let [least, most] = interpass_statistics::range(self.beads.iter().map(|bead| bead.heat_input_kj_mm));
        let source = if self.is_power_measured { "measured" } else { "planned" };
        facts.extend(
            (least <= most)
                .then(|| fact("Heat input", format!("{least:.2} to {most:.2} kJ/mm, from the {source} power"))),
        );
        for learnt in &self.learnt {
            let (label, unit, _) = described(learnt);
            let [value, stated] = [learnt.estimate.value, learnt.stated].map(three_figures);
            let within = 100.0 * learnt.estimate.within / learnt.estimate.value;
            facts.push(fact(label, format!("{value}{unit} ± {within:.0} %; the job has {stated}")));
        }
        facts.push(fact("Alarms", self.alarms.len()));
        facts.extend(self.thermometers.iter().map(|own| {
            let error = own.rmse_k.map_or("never compared with the model".to_owned(), |own_k| {
                format!("{own_k:.1} K RMSE from the model")
            });
            fact(&own.name, format!("{error}; {}", health(own)))
        }));
        facts
    }

    fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

fn bead_table<'a>(title: &str, beads: impl Iterator<Item = &'a BeadRow>) -> Block {
    let columns = [
        "Bead",
        "Layer",
        "Within limits",
        "Interpass (°C)",
        "± (K)",
        "Heat input (kJ/mm)",
        "Its limits (kJ/mm)",
        "Start (s)",
        "Arc (s)",
        "Strikes",
    ];
    let row = |bead: &BeadRow| {
        let verdict = match (bead.keeps_interpass, bead.keeps_heat_input) {
            (true, true) => "yes",
            (false, true) => "no: interpass",
            (true, false) => "no: heat input",
            (false, false) => "no: both",
        };
        let [own_c, within_k] =
            [bead.interpass_c, bead.interpass_within_k].map(|own| own.map_or_default(|own| format!("{own:.0}")));
        vec![
            bead.bead.to_string(),
            bead.layer.to_string(),
            verdict.to_owned(),
            own_c,
            within_k,
            format!("{:.2}", bead.heat_input_kj_mm),
            format!("{:.2} to {:.2}", bead.least_kj_mm, bead.most_kj_mm),
            format!("{:.0}", bead.start_s),
            format!("{:.1}", bead.arc_s),
            bead.strikes.to_string(),
        ]
    };
    Block::Table(Table::new(title, &columns, beads.map(row)))
}

fn charts(Figures { summary, curves }: &Figures) -> impl Iterator<Item = Block> {
    let mut temperatures = Chart::new("Temperatures", "Time (s)", "Temperature (°C)").wide();
    for (name, curve) in &curves.thermometers {
        let points = curve.points().step_by(curve.points().count() / 400 + 1);
        temperatures = temperatures.with(Series::new(&format!("{name}, as read"), Style::Faint, points));
    }
    for (name, curve) in &curves.probes {
        temperatures = temperatures.with(Series::line(name, curve.points()));
    }
    let ahead = (0..curves.probes.len()).flat_map(|probe| {
        let rows =
            curves.forecast.iter().map(move |(time_s, own)| (*time_s, own[probe].map_or(f64::NAN, |own| own.value)));
        rows.chain([(f64::NAN, f64::NAN)])
    });
    let by_bead = |name, style, value: &dyn Fn(&BeadRow) -> Option<f64>| {
        Series::new(name, style, summary.beads.iter().map(|own| (own.bead as f64, value(own).unwrap_or(f64::NAN))))
    };
    let interpass = Chart::new("Interpass temperature", "Bead", "Temperature (°C)")
        .with(by_bead("As built", Style::LinePoints, &|own| own.interpass_c))
        .with(by_bead("Top of the 90 % interval", Style::FaintLine, &|own| {
            Some(own.interpass_c? + own.interpass_within_k?)
        }))
        .with(by_bead("Limit", Style::Dashed, &|_| summary.interpass_limit_c))
        .with(by_bead("Minimum", Style::Dashed, &|_| summary.interpass_min_c));
    let heat_input = Chart::new("Heat input", "Bead", "Heat input (kJ/mm)")
        .with(by_bead("As built", Style::LinePoints, &|own| Some(own.heat_input_kj_mm)))
        .with(by_bead("Highest", Style::Dashed, &|own| Some(own.most_kj_mm)))
        .with(by_bead("Lowest", Style::Dashed, &|own| Some(own.least_kj_mm)));
    let learnt = summary.learnt.iter().filter(|own| own.stated > 0.0).fold(
        Chart::new("What the twin has learnt", "Time (s)", "Share of the job's value (%)").wide(),
        |chart, own| {
            let (label, _, index) = described(own);
            chart.with(Series::line(
                label,
                curves.conditions[index].points().map(|(time_s, value)| (time_s, 100.0 * value / own.stated)),
            ))
        },
    );
    let all = [temperatures.with(Series::new("Forecast", Style::Dashed, ahead)), interpass, heat_input, learnt];
    all.into_iter().filter(|chart| !chart.is_empty()).map(Block::Chart)
}

fn tables(summary: &TwinSummary) -> impl Iterator<Item = Block> {
    let alarm = |own: &Alarm| {
        vec![
            format!("{:.0}", own.from_s),
            own.until_s.map_or_default(|until_s| format!("{until_s:.0}")),
            own.message.clone(),
        ]
    };
    let thermometer = |own: &ThermometerRow| {
        let error = own.rmse_k.map_or_default(|own_k| format!("{own_k:.1}"));
        vec![own.name.clone(), format!("{:.1}", own.reading_c), error, health(own).to_owned()]
    };
    let columns = ["Thermometer", "Last reading (°C)", "RMSE from the model (K)", "State"];
    let all = [
        Table::new("Alarms", &["From (s)", "Until (s)", "What"], summary.alarms.iter().map(alarm)),
        Table::new("Thermometers", &columns, summary.thermometers.iter().map(thermometer)),
    ];
    all.into_iter().filter(|table| !table.rows.is_empty()).map(Block::Table)
}

/// A build that is under way. Its warnings are the alarms that last.
pub fn live_page(figures: &Figures) -> Page {
    let summary = &figures.summary;
    let Status { layer, wait_s, left_s, .. } = summary.status;
    let mut facts = vec![fact("Layer", layer), fact("Time left", duration(left_s))];
    facts.extend(wait_s.map(|wait_s| fact("Next bead in", duration(wait_s))));
    facts.extend(summary.facts().into_iter().rev().skip(summary.thermometers.len()).rev());
    let latest =
        (!summary.beads.is_empty()).then(|| bead_table("Latest beads", summary.beads.iter().rev().take(LIVE_BEADS)));
    Page {
        verdict: Some(headline(&summary.status)),
        facts,
        warnings: summary.alarms.iter().filter(|own| own.until_s.is_none()).map(|own| own.message.clone()).collect(),
        blocks: charts(figures).chain(tables(summary)).chain(latest).collect(),
        ..Page::default()
    }
}

impl Answer for AsBuilt {
    fn summary(&self) -> &dyn Summary {
        &self.figures.summary
    }

    fn inputs(&self) -> Vec<Origin> {
        self.inputs.clone()
    }

    fn page(&self) -> Option<Page> {
        let summary = &self.figures.summary;
        let text = "Interpass temperatures are the twin's estimates, not measurements. The ± is half of a 90 % interval. \
                    Heat input is the arc's energy times the job's efficiency.";
        let blocks = charts(&self.figures).chain([bead_table("Beads", summary.beads.iter())]).chain(tables(summary));
        let blocks = blocks.chain([Block::Note { text: text.to_owned() }]).collect();
        let verdict = match summary.beads.iter().filter(|bead| !(bead.keeps_interpass && bead.keeps_heat_input)).count()
        {
            _ if summary.beads.is_empty() => "No bead was welded".to_owned(),
            0 => "Every bead kept its limits of interpass temperature and heat input".to_owned(),
            out => format!("{out} of {} beads did not keep their limits", summary.beads.len()),
        };
        let mut page = page(self, format!("{} as built", self.inputs[0].name()), blocks);
        page.facts.truncate(page.facts.len() - summary.thermometers.len());
        Some(Page { verdict: Some(verdict), ..page })
    }

    fn write_files(&self, outputs: &mut Outputs) -> Result<()> {
        self.write(outputs)
    }
}
