//! The result of `plan`.

use interpass_beads::{Plan, PlanSummary};
use interpass_fault::Diagnostic;
use interpass_fault::duration;
use interpass_files::Origin;
use interpass_process::plan::{Candidate, Planner};
use interpass_report::{Block, Chart, Page, Series, Style, Table};

use crate::beads::{section_chart, setting, window_chart};
use crate::{Answer, Fact, Summary, fact, page};

const INDICATORS: &str = "Time and energy are for the bead's whole length. EDR is the share of the wire that ends in \
    the bead. EDRP is EDR over the power that the welder draws, and EDVP is EDRP times the bead's volume. They leave \
    out how long the arc burns, so the choice goes by energy.";

impl Summary for PlanSummary {
    fn facts(&self) -> Vec<Fact> {
        let best = &self.best;
        let mut facts = vec![
            fact("Setting", setting(best.feed)),
            fact(
                "Bead",
                format!(
                    "{:.2} × {:.2} mm, {:.2} mm² ({:.2} wanted)",
                    best.size.width_mm, best.size.height_mm, best.area_mm2, self.area_mm2
                ),
            ),
            fact(
                "Energy",
                format!(
                    "{:.1} Wh in {}, {:.2} % less than the costliest candidate",
                    best.energy_wh,
                    duration(best.time_s),
                    self.saving_percent
                ),
            ),
            fact(
                "Power",
                format!("{:.0} W drawn, {:.0} W in the arc, {:.0} J/mm", best.draw_w, best.arc_w, best.heat_input_j_mm),
            ),
        ];
        let others = self.candidates.iter().filter(|other| *other != best);
        facts.extend(others.map(|other| {
            fact(
                "Alternative",
                format!(
                    "{}: {:.1} Wh in {}, EDVP {:.1}",
                    setting(other.feed),
                    other.energy_wh,
                    duration(other.time_s),
                    other.edvp
                ),
            )
        }));
        facts.extend((!self.dropped.is_empty()).then(|| {
            fact("Not suitable", format!("{} more settings; the report and the JSON say why", self.dropped.len()))
        }));
        facts
    }

    fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

impl Answer for Plan {
    fn summary(&self) -> &dyn Summary {
        &self.summary
    }

    fn inputs(&self) -> Vec<Origin> {
        self.inputs.clone()
    }

    fn page(&self) -> Option<Page> {
        let PlanSummary { best, candidates, dropped, .. } = &self.summary;
        let planner = Planner { process: &self.process, power: &self.power, request: self.search.clone() };
        let point = |candidate: &Candidate| (candidate.feed.ws_mm_s, candidate.feed.wfs_m_min);
        let window = window_chart(&self.process, "Energy (Wh)", |feed| planner.candidate(feed).energy_wh)
            .with(Series::new("Candidates", Style::LinePoints, candidates.iter().map(point)))
            .with(Series::new("Choice", Style::Star, [point(best)]));
        let energy = |candidate: &Candidate| (candidate.feed.wfs_m_min, candidate.energy_wh);
        let energies = Chart::new("Energy of the candidates", "Wire feed (m/min)", "Energy (Wh)")
            .with(Series::new("Candidates", Style::LinePoints, candidates.iter().map(energy)))
            .with(Series::new("Choice", Style::Star, [energy(best)]));
        let columns = [
            "Setting",
            "Energy (Wh)",
            "Width (mm)",
            "Height (mm)",
            "Time (s)",
            "Heat input (J/mm)",
            "EDR (%)",
            "EDRP (%/kW)",
            "EDVP (mm³/W)",
        ];
        let row = |at: &Candidate| {
            let values = [
                at.energy_wh,
                at.size.width_mm,
                at.size.height_mm,
                at.time_s,
                at.heat_input_j_mm,
                at.edr,
                1e3 * at.edrp,
                at.edvp,
            ];
            std::iter::once(setting(at.feed)).chain(values.map(|value| format!("{value:.2}"))).collect()
        };
        let mut blocks = vec![
            Block::Chart(window),
            Block::Chart(section_chart(&[
                ("Predicted", Style::Line, best.size),
                ("Wanted", Style::Dashed, self.wanted),
            ])),
            Block::Chart(energies),
            Block::Table(Table {
                chosen: candidates.iter().position(|own| own == best),
                ..Table::new("Candidates", &columns, candidates.iter().map(row))
            }),
            Block::Note { text: INDICATORS.to_owned() },
        ];
        let reasons = dropped.iter().map(|dropped| vec![setting(dropped.candidate.feed), dropped.reason.clone()]);
        blocks.extend((!dropped.is_empty()).then(|| Block::Table(Table::new("Dropped", &["Setting", "Why"], reasons))));
        let title = format!(
            "A bead of {} × {} mm, {} mm long",
            self.wanted.width_mm, self.wanted.height_mm, self.search.length_mm
        );
        let mut page = page(self, title, blocks);
        page.facts.truncate(4);
        Some(page)
    }
}
