//! What every controller does for a bead: retract, wait, approach, ignite, weld, fill the crater, put the arc out.

use glam::DVec3;

use super::Run;
use crate::cell::{Id, WFS_MARK};
use crate::{Bead, Cell, Leg, Program};

#[derive(Debug, Clone, PartialEq)]
pub enum Step<'a> {
    /// Counted from 1.
    Layer(usize),
    /// Straight up to a safe height, from wherever the torch is. Every layer starts with this.
    Rise(f64),
    /// With the arc off, to a standstill.
    Travel(DVec3),
    Wait(f64),
    AwaitCool(&'a Id),
    /// The operator measures the part, whose top should be at this height, and corrects Z.
    Measure(f64),
    Commands(String),
    /// Goes down to a bead's start and strikes, on a controller that does all of that in one instruction.
    Strike(&'a Bead),
    /// Puts everything out and stops, unless the arc burns in time.
    AwaitArc(&'a Id),
    Weld {
        leg: &'a Leg,
        is_last: bool,
    },
    /// A leg with the arc off.
    Trace {
        leg: &'a Leg,
        is_last: bool,
    },
}

pub fn of<'a>(program: &'a Program, cell: &'a Cell, run: Run) -> Vec<Step<'a>> {
    let mut steps = Vec::new();
    let mut top_mm = f64::MIN;
    for (index, layer) in program.layers.iter().enumerate() {
        let built_mm = top_mm;
        top_mm = top_mm.max(layer.top_mm());
        if index < run.skipped_layers {
            continue;
        }
        let safe_mm = cell.torch.fixture_top_mm.map_or(top_mm, |fixture| fixture.max(top_mm)) + cell.torch.clearance_mm;
        let is_first = index == run.skipped_layers;
        steps.extend([Step::Layer(index + 1), Step::Rise(safe_mm)]);
        if is_first && !run.is_dry {
            let value = program
                .wfs_m_min
                .zip(cell.arc.wire_feed_unit)
                .map(|(wfs, unit)| format!("{:.2}", wfs * unit.per_m_min()));
            steps.extend(
                cell.arc
                    .wire_feed
                    .as_ref()
                    .zip(value)
                    .map(|(command, value)| Step::Commands(command.replace(WFS_MARK, &value))),
            );
        }
        for (number, bead) in layer.beads.iter().enumerate() {
            if !(run.is_dry || is_first && index > 0 && number == 0) {
                steps.extend(wait(bead.wait_s));
            }
            // A restart has lost any earlier correction.
            if number == 0 && index > 0 && (is_first || layer.is_measured && !run.is_dry) {
                steps.push(Step::Measure(built_mm));
            }
            steps.push(Step::Travel(bead.start.with_z(safe_mm)));
            if run.is_dry {
                steps.push(Step::Travel(bead.start));
                steps.extend(legs(bead).map(|(leg, is_last)| Step::Trace { leg, is_last }));
            } else {
                steps.extend(
                    cell.pyrometer
                        .as_ref()
                        .filter(|_| index + number > 0)
                        .map(|pyrometer| Step::AwaitCool(&pyrometer.input)),
                );
                weld(bead, cell, &mut steps);
            }
            steps.push(Step::Travel(bead.end().with_z(safe_mm)));
        }
    }
    steps
}

fn legs(bead: &Bead) -> impl Iterator<Item = (&Leg, bool)> {
    (1..).zip(&bead.legs).map(|(count, leg)| (leg, count == bead.legs.len()))
}

fn wait<'a>(seconds: f64) -> Option<Step<'a>> {
    (seconds >= 0.005).then_some(Step::Wait(seconds))
}

fn weld<'a>(bead: &'a Bead, cell: &'a Cell, steps: &mut Vec<Step<'a>>) {
    let (arc, commands) = (&cell.arc, |commands: &Option<String>| commands.clone().map(Step::Commands));
    if cell.uses_arc_option() {
        steps.push(Step::Strike(bead));
        return steps.extend(legs(bead).map(|(leg, is_last)| Step::Weld { leg, is_last }));
    }
    let ignition = [
        Some(Step::Travel(bead.start)),
        commands(&arc.gas_on),
        wait(arc.preflow_s),
        commands(&arc.on),
        arc.established.as_ref().map(Step::AwaitArc),
    ];
    steps.extend(ignition.into_iter().flatten());
    for (leg, is_last) in legs(bead) {
        steps.push(Step::Weld { leg, is_last });
        steps.extend(wait(leg.hold_s + if is_last { arc.crater_s } else { 0.0 }));
    }
    steps.extend([commands(&arc.off), wait(arc.postflow_s), commands(&arc.gas_off)].into_iter().flatten());
}
