//! The result of `build`.

use interpass_build::{Build, BuildSummary, Measurement, SettingUse};
use interpass_control::Result;
use interpass_fault::Diagnostic;
use interpass_fault::duration;
use interpass_files::Origin;
use interpass_files::Outputs;
use interpass_report::Page;
use interpass_scene as scene;

use crate::{Answer, Fact, Summary, choice, fact, heat, page, stress};

impl Summary for BuildSummary {
    fn facts(&self) -> Vec<Fact> {
        let feed = self.wfs_m_min.map(|wfs| format!("{wfs:.2} m/min at ")).unwrap_or_default();
        let idle = if self.idle_energy_wh > 0.0 {
            format!("of which the idle cell takes {:.2}", self.idle_energy_wh / 1e3)
        } else {
            "at the welder".to_owned()
        };
        let start = if self.start_from.is_some() { "; only a start, from a published trial" } else { "" };
        // Thin and thick layers stand side by side, so no one height times the count gives the part's.
        let [least_mm, most_mm] = self.rises_mm;
        let rise = if most_mm > 1.3 * least_mm {
            format!("{least_mm:.2} to {most_mm:.2}")
        } else {
            format!("{:.2}", self.layer_height_mm)
        };
        let longest_s = self.layer_dwells_s.iter().copied().skip(1).reduce(f64::max);
        let between_layers = longest_s.map_or_default(|own_s| format!(", at most {} between layers", duration(own_s)));
        let plural = |count: usize| if count == 1 { "" } else { "s" };
        let stops = match self.measure_before_layers.len() {
            0 => String::new(),
            count => format!("; stops to measure: {count}"),
        };
        let program = match (self.dry_run, self.from_bead) {
            (true, Some(bead)) => Some(format!("a dry run with no arc, from bead {bead}")),
            (true, None) => Some("a dry run with no arc".to_owned()),
            (false, bead) => bead.map(|bead| format!("a restart from bead {bead}")),
        };
        let facts = [
            program.map(|what| fact("Program", format!("{what}; the figures are for welding the whole build"))),
            self.correction.map(|measured| correction(measured, self.layers)),
            self.layering.as_ref().map(|layering| fact("Layers", layering.reason.clone())),
            Some(fact("Setting", format!("{feed}{:.2} mm/s, {:.0} W in the arc{start}", self.ws_mm_s, self.power_w))),
            Some(fact("Speeds", self.settings.iter().take(6).map(setting).collect::<Vec<_>>().join("; "))),
            Some(fact(
                "Heat input",
                format!(
                    "{:.2} kJ/mm on average, from an arc energy of {:.2}",
                    self.heat_input_kj_mm, self.arc_energy_kj_mm
                ),
            )),
            Some(fact(
                "Beads",
                format!(
                    "up to {:.1} mm wide, {} layer{} of {rise} mm, {} arc start{}",
                    self.bead_width_mm,
                    self.layers,
                    plural(self.layers),
                    self.arc_starts,
                    plural(self.arc_starts)
                ),
            )),
            Some(fact(
                "Build time",
                format!("{}, arc on for {}", duration(self.build_time_s), duration(self.arc_time_s)),
            )),
            Some(fact("Waits", format!("{} in all{between_layers}", duration(self.dwell_s)))),
            self.constant_dwell.map(|constant| {
                fact(
                    "With a constant dwell",
                    format!("{}, at {} between layers", duration(constant.build_time_s), duration(constant.dwell_s)),
                )
            }),
            Some(fact("Energy", format!("{:.2} kWh {idle}", self.energy_wh / 1e3))),
            self.wire_m.zip(self.wire_kg).zip(self.deposition_kg_h).map(|((length, mass), rate)| {
                let kept = self
                    .deposition_percent
                    .map_or(String::new(), |percent| format!(", of which {percent:.0} % ends up in the beads"));
                fact(
                    "Wire",
                    format!(
                        "{length:.1} m of {} mm, {mass:.2} kg{kept}; {rate:.1} kg/h while the arc burns",
                        self.wire_mm
                    ),
                )
            }),
            self.preform_kg.zip(self.part_kg).map(|(preform, part)| {
                // An open surface has no volume.
                let against = (part > 0.0).then(|| format!(", {:.2} times the part's {part:.2} kg", preform / part));
                fact("Preform", format!("{preform:.2} kg{}", against.unwrap_or_default()))
            }),
            Some(fact("Stick-out", format!("could leave its window after {} layers{stops}", self.stick_out_layers))),
        ];
        facts
            .into_iter()
            .flatten()
            .chain(self.choice.iter().flat_map(choice::facts))
            .chain(self.heat.iter().flat_map(|own| heat::facts(own, self.interpass_limit_c)))
            .chain(self.stress.iter().flat_map(stress::facts))
            .chain(self.uncompensated_deviation.map(|own| {
                fact("Compensated", format!("the released part would otherwise deviate by {:.2} mm", own.largest_mm()))
            }))
            .chain(self.stock_left_mm.map(|mm| match mm {
                ..0.0 => fact("Stock", format!("once released, the part is {:.2} mm short of cleaning up", -mm)),
                _ => fact("Stock", format!("once released, the part cleans up with {mm:.2} mm to spare")),
            }))
            .chain(self.instructions.iter().map(|instruction| fact("At the cell", instruction)))
            .collect()
    }

    fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

fn setting(own: &SettingUse) -> String {
    let (job, [slowest, fastest]) = (own.job.map(|number| format!("job {number}")), own.ws_mm_s);
    let name = job.or(own.wfs_m_min.map(|wfs| format!("{wfs:.2} m/min"))).unwrap_or(format!("{:.0} W", own.power_w));
    format!("{name} at {slowest:.1} to {fastest:.1} mm/s")
}

fn correction(measured: Measurement, layers: usize) -> Fact {
    let Measurement { after_layer, planned_mm, measured_mm, unevenness_mm, rise_percent, layers_before } = measured;
    let uneven = if unevenness_mm < 0.005 { String::new() } else { format!(" ± {unevenness_mm:.2}") };
    let before = if layers == layers_before { "as before".to_owned() } else { format!("in place of {layers_before}") };
    let text = format!(
        "layer {after_layer} is at Z{measured_mm:.2}{uneven}, for a planned Z{planned_mm:.2}; the rise is \
         {rise_percent:.0} % of the first plan's, so there are {layers} layers, {before}"
    );
    fact("Measured", text)
}

impl Answer for Build {
    fn summary(&self) -> &dyn Summary {
        &self.summary
    }

    fn inputs(&self) -> Vec<Origin> {
        self.inputs.clone()
    }

    fn page(&self) -> Option<Page> {
        let run = self.heat().zip(self.summary.heat.as_ref());
        let mut scene = run.map_or_else(|| scene::of(&self.job.thermal), |(run, summary)| heat::scene(run, summary));
        scene::add_outlines(&mut scene, &self.sections);
        scene::add_torch(&mut scene, &self.torch);
        let mut blocks = run.map(|(run, summary)| heat::charts(run, summary)).unwrap_or_default();
        blocks.extend(self.summary.choice.as_ref().and_then(choice::table));
        if let Some((heat, stresses)) = self.heat().zip(self.stresses.as_ref()) {
            stress::add_to(&mut scene, heat, stresses);
            blocks.extend(stress::clamp_table(heat, stresses));
        }
        let kind = if self.summary.dry_run {
            "Dry run"
        } else if self.summary.from_bead.is_some() {
            "Restart"
        } else {
            "Build"
        };
        let title = format!("{kind} of {}", self.program.name);
        Some(Page { scene: Some(scene), ..page(self, title, blocks) })
    }

    fn write_files(&self, outputs: &mut Outputs) -> Result<()> {
        self.write(outputs)
    }
}
