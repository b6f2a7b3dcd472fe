//! A build's distortion: its clamps, its stress run, its compensation and its stock.

use std::sync::Arc;

use interpass_control::{Control, Error, Result};
use interpass_fault::{Diagnostic, Kind, place};
use interpass_heat::{Deviation, Heat, StressSummary, Stresses};

use crate::attempt::Attempt;
use crate::compensation::Compensation;
use crate::setup::Setup;
use crate::{BuildSummary, Design, checks, clamps};

/// Refuses options that stress or compensation cannot go with.
pub fn check(setup: &Setup) -> Result<()> {
    let (request, built) = (setup.request, setup.stated.entries.built.as_ref());
    let was_compensated = built.is_some_and(|built| built.compensated == Some(true));
    let (key, problem) = if request.finds_stress() && request.no_thermal {
        ("no_thermal", "stress needs the thermal run, so leave out `no_thermal=`")
    } else if request.after_layer.is_some() && (request.compensate || was_compensated) {
        ("after_layer", "a compensated build cannot be corrected, as its layers are meant not to be level")
    } else if request.compensate && was_compensated && setup.mesh.is_none() {
        ("compensate", "this job's path is compensated already, so leave out `compensate=`")
    } else {
        return Ok(());
    };
    Err(Error::of_option(Kind::Conflict, key, problem))
}

/// Refuses a design that cannot be compensated, before its waits are planned.
pub fn check_design(design: &Design, setup: &Setup) -> Result<()> {
    if setup.request.compensate && !checks::is_level(design, setup) {
        return Err(Error::of_option(Kind::Conflict, "compensate", "`compensate=` needs flat layers on a plate"));
    }
    Ok(())
}

/// Adds the figures to the attempt's summary. A compensated one takes its place if that was asked for.
pub fn find<'a>(mut attempt: Attempt<'a>, control: &Control) -> Result<(Attempt<'a>, Stresses)> {
    let (mut stresses, mut figures) = solve(&mut attempt, control)?;
    if attempt.setup.request.compensate {
        let (base_mm, before) = (attempt.schedule.timed.job.thermal.plate.max_mm.z, figures.released.deviation);
        let compensation = Arc::new(Compensation::new(stresses, base_mm, attempt.summary.bead_width_mm));
        attempt = compensated(attempt, compensation.clone(), control)?;
        (stresses, figures) = solve(&mut attempt, control)?;
        figures.clamped.deviation = compensation.deviation(&stresses.outcome.clamped);
        figures.released.deviation = compensation.deviation(&stresses.outcome.released);
        attempt.summary.uncompensated_deviation = before;
    }
    let Attempt { setup, schedule, summary } = &mut attempt;
    summary.warnings.extend(stresses.warnings(&schedule.timed.job, &figures));
    check_stock(setup, summary, figures.released.deviation);
    summary.stress = Some(figures);
    Ok((attempt, stresses))
}

fn solve(attempt: &mut Attempt, control: &Control) -> Result<(Stresses, StressSummary)> {
    let timed = &mut attempt.schedule.timed;
    clamps::place(&mut timed.job, &attempt.setup.cell);
    let stresses = Stresses::solve(&timed.job, &attempt.setup.request.solver, control)?;
    let heat = Heat { job: &timed.job, outcome: timed.outcome.as_ref().expect("stress needs the thermal run") };
    let figures = stresses.summary(heat, attempt.summary.heat.as_ref().and_then(|own| own.cooling_s));
    Ok((stresses, figures))
}

/// The same setting on the same plate, in the same clamps.
fn compensated<'a>(first: Attempt<'a>, compensation: Arc<Compensation>, control: &Control) -> Result<Attempt<'a>> {
    let (setting, settled) =
        (first.welding().map(|own| own.main().entry()), first.schedule.timed.job.explicit_entries());
    let mut setup = Setup { setting, compensation: Some(compensation), ..Setup::new(first.setup.request)? };
    (setup.stated.entries.plate, setup.stated.entries.clamp) = (settled.plate, settled.clamp);
    let mut second = Attempt::new(setup, None, control)?;
    second.summary.choice = first.summary.choice;
    second.summary.warnings.extend(first.summary.warnings.into_iter().filter(|own| own.key.as_deref() == Some("aim")));
    second.schedule.timed.job.stated.entries.built.iter_mut().for_each(|built| built.compensated = Some(true));
    Ok(second)
}

/// Where the user has asked for stock, distortion must not use it up.
fn check_stock(setup: &Setup, summary: &mut BuildSummary, deviation: Option<Deviation>) {
    let Some(deviation) = deviation.filter(|_| setup.has_stock()) else { return };
    let (side_mm, top_mm) = (setup.part.allowance_mm, setup.part.top_allowance_mm.or(setup.part.allowance_mm));
    let left = [side_mm.map(|mm| mm - deviation.side_inward_mm), top_mm.map(|mm| mm - deviation.top_inward_mm)];
    let places = left.into_iter().zip(deviation.inward_at_mm).filter_map(|(left_mm, at_mm)| Some((left_mm?, at_mm)));
    let least = places.min_by(|a, b| a.0.total_cmp(&b.0));
    summary.stock_left_mm = least.map(|own| own.0);
    summary.warnings.extend(least.filter(|own| own.0 < 0.0).map(|(left_mm, at_mm)| {
        let message = format!(
            "once released, the part falls {:.1} mm short of cleaning up at {}. Raise `allowance_mm=`, or use \
             `compensate=`",
            -left_mm,
            place(at_mm)
        );
        Diagnostic::new(Kind::Infeasible, message).of_key("allowance_mm").at_place(at_mm)
    }));
}
