//! From a design's beads to a program with its speeds, stops, joints and waits.

use interpass_control::{Control, Result};
use interpass_job::Layers;
use interpass_toolpath::Plan;

use crate::correction::Correction;
use crate::setup::Setup;
use crate::waits::{Timed, TooHot};
use crate::{Design, checks, following, joints, measuring, passes, speeds, waits};

pub struct Schedule {
    /// With the waits in its program.
    pub design: Design,
    /// The beads that were welded before a correction.
    pub built_beads: usize,
    /// How many layers can be laid without measuring.
    pub safe_layers: usize,
    pub plan: Plan,
    pub timed: Timed,
}

/// Laps are left joined for as many layers as they keep to the interpass limit.
pub fn of(beads: Design, setup: &mut Setup, correction: Option<&Correction>, control: &Control) -> Result<Schedule> {
    let mut first_too_hot = None;
    loop {
        let mut design = beads.clone();
        let goes_by_heat = passes::go_by_heat(&design, setup);
        let mut has_laps = goes_by_heat && passes::arrange(&mut design, setup, first_too_hot)?;
        speeds::set(&mut design, setup, correction, control)?;
        if goes_by_heat && setup.part.dwell_s.is_none() {
            has_laps |= passes::break_again(&mut design, setup, first_too_hot)?;
        }
        if design.kind() == Some(Layers::Helix) {
            following::turns::join(&mut design, setup, control)?;
        }
        let safe_layers = measuring::plan(&mut design, setup);
        setup.compensation.iter().try_for_each(|own| own.apply(&mut design))?;
        let plan = joints::plan(&design.program, setup)?;
        match waits::plan(&mut design, has_laps && first_too_hot.is_none(), setup, control)? {
            Err(TooHot(layer)) => first_too_hot = Some(layer),
            Ok(timed) => {
                // The travel may have changed since the beads were checked.
                if !setup.request.no_thermal || design.kind() == Some(Layers::Helix) {
                    checks::clearance(&timed.job, &design, setup)?;
                }
                let built_beads = design.program.layers[..design.built].iter().map(|layer| layer.beads.len()).sum();
                return Ok(Schedule { design, built_beads, safe_layers, plan, timed });
            }
        }
    }
}
