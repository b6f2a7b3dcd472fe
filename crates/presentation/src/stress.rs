//! Distortion and residual stress, whether of `simulate` or of `build`.

use interpass_heat::{Heat, StateSummary, StressSummary, Stresses};
use interpass_report::{Block, Scene, Table};

use crate::{Fact, fact};

pub fn facts(summary: &StressSummary) -> Vec<Fact> {
    let both = |unit: &str, value: &dyn Fn(&StateSummary) -> Option<String>| {
        let released = format!("{} {unit} once released", value(&summary.released)?);
        let is_held = !summary.clamp_forces_kn.is_empty();
        Some(if is_held { format!("{released}, {} while clamped", value(&summary.clamped)?) } else { released })
    };
    let strength_kn = |force: &[f64; 3]| force.iter().map(|own| own * own).sum::<f64>().sqrt();
    let hardest = (1..).zip(summary.clamp_forces_kn.iter().map(strength_kn)).max_by(|a, b| a.1.total_cmp(&b.1));
    let facts = [
        Some(("Distortion", format!("up to {:.2} mm once released", summary.distortion_mm))),
        both("mm", &|own| Some(format!("{:.2}", own.bow_mm?))).map(|text| ("Plate's bow", text)),
        both("mm", &|own| Some(format!("{:.2}", own.deviation?.largest_mm()))).map(|text| ("Part's deviation", text)),
        both("MPa", &|own| Some(format!("{:.0}", own.max_stress_mpa))).map(|text| ("Highest stress", text)),
        hardest.map(|(number, kn)| ("Greatest clamp force", format!("{kn:.1} kN on clamp {number}, once cold"))),
        summary
            .hardness_hv
            .map(|[usual, most]| ("Hardness", format!("about {usual:.0} HV by t8/5, at most {most:.0}"))),
        Some(("Stress model", format!("{} elements, {} steps", summary.stress_bricks, summary.stress_steps))),
    ];
    facts.into_iter().flatten().map(|(name, text)| fact(name, text)).collect()
}

pub fn clamp_table(heat: Heat, stresses: &Stresses) -> Option<Block> {
    let clamps = (1..).zip(&heat.job.thermal.clamps).zip(&stresses.outcome.clamped.clamp_forces_n);
    let rows = clamps.map(|((number, clamp), force_n): ((usize, _), _)| {
        let middle = clamp.block.min_mm.midpoint(clamp.block.max_mm);
        let named = [number.to_string(), format!("{:?}", clamp.kind), format!("X{:.0} Y{:.0}", middle.x, middle.y)];
        named
            .into_iter()
            .chain(force_n.to_array().map(|own| format!("{:.1}", (own / 100.0).round() / 10.0 + 0.0)))
            .collect()
    });
    let header = ["Clamp", "Kind", "At", "X (kN)", "Y (kN)", "Z (kN)"];
    let has_clamps = !heat.job.thermal.clamps.is_empty();
    has_clamps.then(|| Block::Table(Table::new("What the cold plate pulls each clamp with", &header, rows)))
}

pub fn add_to(scene: &mut Scene, heat: Heat, stresses: &Stresses) {
    if scene.histories.is_empty() {
        return;
    }
    interpass_scene::add_hardness(scene, heat.outcome, |cooling_s| heat.hardness_hv(cooling_s));
    for (name, state) in
        stresses.states().into_iter().rev().take(if heat.job.thermal.clamps.is_empty() { 1 } else { 2 })
    {
        interpass_scene::add_deformation(scene, name, state);
    }
}
