//! When the operator stops to measure the height.

use interpass_fault::{Diagnostic, Kind};
use interpass_toolpath::{Layer, layer_count};

use crate::Design;
use crate::setup::Setup;

/// What a flat layer is laid on.
pub fn base_mm(layer: &Layer) -> f64 {
    layer.beads[0].start.z - layer.beads[0].legs[0].weld.height_mm
}

/// Whether, after `count` of our own layers, none that follows starts under the highest of them.
pub fn is_level_after(layers: &[Layer], count: usize) -> bool {
    // No block has more layers than this.
    const NEAR: usize = 10;
    let top_mm = layers[..count].iter().rev().take(NEAR).map(|layer| layer.beads[0].start.z).fold(f64::MIN, f64::max);
    layers[count..].iter().take(NEAR).all(|layer| base_mm(layer) > top_mm - 0.05)
}

/// Marks the layers before which the operator measures. Returns the number of layers that can be laid unmeasured.
pub fn plan(design: &mut Design, setup: &mut Setup) -> usize {
    let drift_mm = (design.height_uncertainty * design.layer_height_mm.abs()).max(1e-3);
    let safe_layers = (setup.stick_out_slack_mm() / drift_mm).max(1.0) as usize;
    let every = *setup.part.measure_every.get_or_insert(safe_layers);
    // A bead that climbs through several layers cannot stop for it, so the stop comes before the next.
    let (mut measured, mut longest) = (design.built + 1, 0);
    let (layers, is_ours) = (&mut design.program.layers, !design.sections.is_empty());
    // A part has one top to measure only where thin and thick layers are level.
    let stops: Vec<usize> =
        (design.built..layers.len()).filter(|&index| !is_ours || is_level_after(layers, index)).collect();
    let last = layers[layers.len() - 1].number;
    for (rank, &index) in stops.iter().enumerate().filter(|_| every > 0) {
        let (number, next) = (layers[index].number, stops.get(rank + 1).map_or(last, |&next| layers[next].number));
        layers[index].is_measured =
            number > measured && (number - measured >= every || is_ours && next - measured > every);
        if layers[index].is_measured {
            (longest, measured) = (longest.max(number - measured), number);
        }
    }
    let has_long_run = longest.max((layer_count(&design.program) + 1).saturating_sub(measured)) > safe_layers;
    // Thin and thick layers that stand side by side count as more layers than their height does.
    let drifts_too_far = || {
        let runs = design.program.layers[design.built..].chunk_by(|_, next| !next.is_measured);
        let rise_mm = |run: &[Layer]| run.iter().map(Layer::top_mm).fold(f64::MIN, f64::max) - base_mm(&run[0]);
        runs.map(rise_mm).any(|rise_mm| design.height_uncertainty * rise_mm > setup.stick_out_slack_mm())
    };
    if has_long_run && (!is_ours || drifts_too_far()) {
        let message = format!(
            "the stick-out could leave its window after {safe_layers} layers, and the program does not stop to measure \
             by then"
        );
        design.warnings.push(Diagnostic::new(Kind::StickOut, message).of_key("measure_every"));
    }
    safe_layers
}
