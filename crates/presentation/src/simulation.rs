//! The result of `simulate`.

use interpass_control::Result;
use interpass_fault::Diagnostic;
use interpass_fault::duration;
use interpass_files::Origin;
use interpass_files::Outputs;
use interpass_heat::{ProbeShift, Simulation, SimulationSummary};
use interpass_report::{Block, Page, Table};

use crate::{Answer, Fact, Summary, fact, heat, page, stress};

impl Summary for SimulationSummary {
    fn facts(&self) -> Vec<Fact> {
        let speed = self.ws_mm_s.map(|ws| format!("{ws:.2} mm/s, ")).unwrap_or_default();
        let mut facts = vec![
            fact("Setting", format!("{speed}{:.0} W in the arc", self.power_w)),
            fact("Energy", format!("{:.3} kWh in the arc", self.power_w * self.arc_time_s / 3.6e6)),
            fact("Build time", format!("{}, arc on for {}", duration(self.build_time_s), duration(self.arc_time_s))),
            fact("Layers", format!("{}, with {} arc starts", self.layers, self.arc_starts)),
        ];
        facts.extend(heat::facts(&self.heat, self.interpass_limit_c));
        facts.extend(self.stress.iter().flat_map(stress::facts));
        for probe in self.check.iter().flat_map(|check| &check.probes) {
            let shift = format!("moves {:.2} % on finer cells; its peak {:+.1} K", probe.mean_percent, probe.peak_k);
            facts.push(fact(&format!("Check: {}", probe.name), shift));
        }
        facts
    }

    fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

impl Answer for Simulation {
    fn summary(&self) -> &dyn Summary {
        &self.summary
    }

    fn inputs(&self) -> Vec<Origin> {
        self.job.origins()
    }

    fn page(&self) -> Option<Page> {
        let job = &self.job;
        let mut blocks = heat::charts(self.heat(), &self.summary.heat);
        blocks.extend(self.summary.check.as_ref().map(|check| {
            let row = |probe: &ProbeShift| {
                vec![
                    probe.name.clone(),
                    format!("{:.2}", probe.mean_percent),
                    format!("{:.1}", probe.max_k),
                    format!("{:+.1}", probe.peak_k),
                ]
            };
            Block::Table(Table::new(
                "Change on finer cells",
                &["Probe", "Mean (%)", "Largest (K)", "Peak (K)"],
                check.probes.iter().map(row),
            ))
        }));
        blocks.extend(self.stresses.as_ref().and_then(|own| stress::clamp_table(self.heat(), own)));
        let mut scene = heat::scene(self.heat(), &self.summary.heat);
        self.stresses.iter().for_each(|stresses| stress::add_to(&mut scene, self.heat(), stresses));
        let page = page(self, format!("Thermal history of {}", job.path_origin.name()), blocks);
        Some(Page { scene: Some(scene), ..page })
    }

    fn write_files(&self, outputs: &mut Outputs) -> Result<()> {
        self.write(outputs)
    }
}
