//! Breaks fills into passes that can each wait, and orders them so that one place cools while another is welded.

mod cut;
mod order;

use interpass_control::Result;
use interpass_job::{InterpassRule, Job, Layers};
use interpass_toolpath::order::off_the_air;
use interpass_toolpath::{Bead, Layer, Program};
use rayon::prelude::*;

use crate::setup::Setup;
use crate::{Design, support};
use cut::{Laps, Passes};
use order::Cooling;

/// Whether a design's passes are arranged by their heat.
pub fn go_by_heat(design: &Design, setup: &Setup) -> bool {
    let rule = setup.stated.entries.interpass.rule.unwrap_or_default();
    rule == InterpassRule::Pass && !setup.request.no_thermal && design.kind() != Some(Layers::Helix)
}

/// Long laps stay joined under the layer that is `first_too_hot` for them. Returns whether any do.
///
/// Only level layers of our own are put in another order. A layer that would then lack support keeps its order, or
/// is laid from its supported side, or else stays as it was.
pub fn arrange(design: &mut Design, setup: &Setup, first_too_hot: Option<usize>) -> Result<bool> {
    let (whole, job) = (design.program.clone(), setup.job(&design.program)?);
    let is_free = design.planned.as_ref().is_some_and(|own| !own.courses.is_empty());
    let (mut cooling, mut in_order, mut has_laps) = (Cooling::new(&whole), whole.clone(), false);
    for (index, layer) in whole.layers.iter().enumerate().skip(design.built) {
        let laps = Laps::of(&job, first_too_hot.is_none_or(|first| index < first));
        // A fixed dwell comes only between layers, so a break would gain nothing.
        let passes = match setup.part.dwell_s {
            Some(_) => layer.beads.iter().map(|bead| Passes { beads: vec![bead.clone()], joined: 0 }).collect(),
            None => cut::of_layer(&layer.beads, laps, is_free),
        };
        has_laps |= passes.iter().any(|own| own.joined > 0);
        let chains: Vec<Vec<Bead>> = passes.into_iter().map(|own| own.beads).collect();
        in_order.layers[index].beads = chains.concat();
        design.program.layers[index].beads = if is_free { cooling.order(&chains) } else { chains.concat() };
    }
    if design.program == whole {
        return Ok(has_laps);
    }
    let kept = |index: usize| in_order.layers[index].beads.clone();
    let turned = |index: usize| {
        let below = support::below(&whole.layers, index);
        is_free.then(|| off_the_air(&kept(index), &below, index)).flatten().unwrap_or_else(|| kept(index))
    };
    let unbroken = |index: usize| whole.layers[index].beads.clone();
    // The user has allowed these, in any order.
    let allowed = if setup.allows_unsupported() { layers_over_air(&whole, &job) } else { Vec::new() };
    for fallback in [&kept as &dyn Fn(usize) -> Vec<Bead>, &turned, &unbroken] {
        let mut layers = layers_over_air(&design.program, &setup.job(&design.program)?);
        layers.retain(|index| !allowed.contains(index));
        if layers.is_empty() {
            break;
        }
        layers.into_iter().for_each(|index| design.program.layers[index].beads = fallback(index));
    }
    allowed.into_iter().for_each(|index| design.program.layers[index].beads = kept(index));
    Ok(has_laps)
}

/// Once reordered and given its speeds, a bead may come back beside itself where it did not before. This breaks it
/// wherever the solver will find a new pass, if the arc can strike there. Returns whether any laps stay joined.
pub fn break_again(design: &mut Design, setup: &Setup, first_too_hot: Option<usize>) -> Result<bool> {
    let job = setup.job(&design.program)?;
    let of_layer = |(index, layer): (usize, &Layer)| {
        let laps = Laps::of(&job, first_too_hot.is_none_or(|first| index < first));
        let Passes { beads, joined } = cut::as_the_solver_would(&layer.beads, laps);
        (joined > 0, (beads.len() > layer.beads.len()).then_some((index, beads)))
    };
    let layers = design.program.layers.par_iter().enumerate().skip(design.built);
    let (has_laps, broken): (Vec<bool>, Vec<_>) = layers.map(of_layer).unzip();
    let mut broken: Vec<(usize, Vec<Bead>)> = broken.into_iter().flatten().collect();
    if !broken.is_empty() {
        let swap = |program: &mut Program, (index, beads): &mut (usize, Vec<Bead>)| {
            std::mem::swap(&mut program.layers[*index].beads, beads);
        };
        let before = layers_over_air(&design.program, &job);
        broken.iter_mut().for_each(|layer| swap(&mut design.program, layer));
        let after = layers_over_air(&design.program, &setup.job(&design.program)?);
        let unsupported = broken.iter_mut().filter(|(index, _)| after.contains(index) && !before.contains(index));
        unsupported.for_each(|layer| swap(&mut design.program, layer));
    }
    Ok(has_laps.contains(&true))
}

fn layers_over_air(program: &Program, job: &Job) -> Vec<usize> {
    support::layers_of(program, &job.over_air().beads)
}
