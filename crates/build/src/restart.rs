//! Where a program starts, if not with the first bead.

use glam::DVec2;
use interpass_control::{Error, Result};
use interpass_fault::Kind;
use interpass_statistics::range;
use interpass_toolpath::{Bead, Program, Run, layer_count};

use crate::BuildRequest;
use crate::setup::Setup;

/// How exactly an operator can read a place off the pendant.
const PENDANT_MM: f64 = 1.0;

/// The program of an earlier build, if that build's job is now to start from one of its beads.
pub fn numbered_beads(setup: &Setup) -> Result<Option<Program>> {
    let is_rebuilt =
        setup.mesh.is_none() && setup.stated.entries.built.is_some() && setup.request.after_layer.is_none();
    setup.request.from_bead.filter(|_| is_rebuilt).map(|_| setup.clone().earlier_program()).transpose()
}

/// New waits may break beads. A number would then mean another bead than it did, and finished metal be welded again.
pub fn check_numbers(earlier: &Program, program: &Program, request: &BuildRequest) -> Result<()> {
    let start = |own: &Program| own.beads().nth(request.from_bead?.checked_sub(1)?).map(|bead| bead.start);
    if start(earlier).zip(start(program)).is_none_or(|(before, now)| before.distance(now) < PENDANT_MM) {
        return Ok(());
    }
    let problem = format!(
        "this plan breaks the job's {} beads into {}, so `from_bead=` could mean either of two. Add it to the command \
         that wrote the program, or use the job.toml beside that program with the same options",
        earlier.beads().count(),
        program.beads().count()
    );
    Err(Error::of_option(Kind::Conflict, "from_bead", problem))
}

/// Where the program starts, which is after the `built` beads unless the request says otherwise.
pub fn run_of(program: &Program, request: &BuildRequest, built: usize) -> Result<Run> {
    let index = |what: &str, number: usize, count: usize| match number.checked_sub(1) {
        Some(index) if index < count => Ok(index),
        _ => Err(Error::of_option(
            Kind::BadValue,
            &format!("from_{what}"),
            format!("there is no {what} {number} to start from; the build has {count}"),
        )),
    };
    let skipped_beads = match (request.from_layer, request.from_bead) {
        (Some(_), Some(_)) => {
            return Err(Error::of_option(Kind::Conflict, "from_bead", "give `from_layer=` or `from_bead=`, not both"));
        }
        (_, None) if request.from_xy_mm.is_some() => {
            return Err(Error::of_option(Kind::Missing, "from_bead", "`from_xy_mm=` needs `from_bead=`"));
        }
        _ if request.from_z_mm.is_some() && request.from_xy_mm.is_none() => {
            return Err(Error::of_option(Kind::Missing, "from_xy_mm", "`from_z_mm=` needs `from_xy_mm=`"));
        }
        (Some(layer), _) => {
            let run = Run::from_layer(program, index("layer", layer, layer_count(program))? + 1);
            let run = run.ok_or_else(|| {
                Error::of_option(Kind::Infeasible, "from_layer", format!("layer {layer} has no move to start from"))
            })?;
            let is_measured = built > 0 && run.skipped_beads == built && run.mid_bead.is_none();
            return Ok(Run { is_dry: request.dry_run, is_measured, ..run });
        }
        (_, Some(bead)) => index("bead", bead, program.beads().count())?,
        _ => built,
    };
    if skipped_beads < built {
        let problem = format!("`from_bead=` must come after `after_layer=`, which ends with bead {built}");
        return Err(Error::of_option(Kind::Conflict, "from_bead", problem));
    }
    let resumes_at = request.from_xy_mm.map(DVec2::from);
    if let Some((place, bead)) = resumes_at.zip(program.beads().nth(skipped_beads)) {
        check_place(bead, skipped_beads + 1, place, request.from_z_mm)?;
    }
    let is_measured = built > 0 && skipped_beads == built && resumes_at.is_none();
    Ok(Run {
        is_dry: request.dry_run,
        skipped_beads,
        mid_bead: None,
        resumes_at,
        resumes_z_mm: request.from_z_mm,
        is_measured,
    })
}

/// Refuses a place to resume at that is off its bead or at its end, or that the bead passes at more than one height.
fn check_place(bead: &Bead, number: usize, place: DVec2, z_mm: Option<f64>) -> Result<()> {
    let weld = bead.legs[0].weld;
    let off_mm = bead.feet(place, z_mm).map(|foot| foot.1).fold(f64::NAN, f64::min);
    if off_mm.is_nan() || off_mm > weld.width_mm {
        let problem = format!(
            "`from_xy_mm=` must lie on the bead that `from_bead=` names, and is {off_mm:.1} mm from bead {number}, \
             which starts at {}",
            interpass_fault::place(bead.start)
        );
        return Err(Error::of_option(Kind::BadValue, "from_xy_mm", problem));
    }
    let heights = bead.feet(place, z_mm).filter(|foot| foot.1 <= off_mm + PENDANT_MM).map(|foot| foot.0.z);
    let [low, high] = range(heights);
    if z_mm.is_none() && high - low > 0.75 * weld.height_mm.max(1.0) {
        let problem = format!("bead {number} passes that place from Z{low:.1} to Z{high:.1}, so give `from_z_mm=` too");
        return Err(Error::of_option(Kind::Missing, "from_z_mm", problem));
    }
    // A ring starts there too, so the place cannot tell a whole ring from one that is not begun.
    if bead.rest_from(place, z_mm).start.distance(bead.end()) < PENDANT_MM {
        let problem = format!(
            "that place is the end of bead {number}, so leave out `from_xy_mm=`. If the bead is whole, start from the \
             next one"
        );
        return Err(Error::of_option(Kind::BadValue, "from_xy_mm", problem));
    }
    Ok(())
}
