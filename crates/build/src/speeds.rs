//! The final speeds of a design's new layers: even, and then varied to level what a scan has found.

use glam::DVec3;
use interpass_control::{Control, Result};
use interpass_fault::{Diagnostic, Kind};
use interpass_statistics::range;
use interpass_toolpath::Layer;
use rayon::prelude::*;

use crate::correction::Correction;
use crate::rise::{self, Evenness};
use crate::setup::Setup;
use crate::stack::Course;
use crate::{Design, Planned};

/// A patch that is off by more than this share gets a warning.
pub const UNEVEN: f64 = 0.1;

pub fn set(design: &mut Design, setup: &Setup, correction: Option<&Correction>, control: &Control) -> Result<()> {
    set_in_place(design, setup, correction, control, |_, at| at)
}

/// For layers that are yet to be moved. `place` says where a point of the layer with that index will then lie.
pub fn set_in_place(
    design: &mut Design,
    setup: &Setup,
    correction: Option<&Correction>,
    control: &Control,
    place: impl Fn(usize, DVec3) -> DVec3,
) -> Result<()> {
    let Some(Planned { welding, courses, gain, preform_mm3, worst_rise: worst_share, .. }) = &mut design.planned else {
        return Ok(());
    };
    if courses.is_empty() {
        return Ok(());
    }
    let first = design.program.layers.len() - courses.len();
    let (layers, standing_s) = (&mut design.program.layers[first..], setup.cell.arc.standing_s());
    let even = |(layer, course): (&mut Layer, &Course)| {
        control.check()?;
        let (mut cut, evenness) = rise::even(&layer.beads, welding, course.own_rise_mm(), standing_s);
        correction.into_iter().for_each(|own| own.level(&mut cut.pieces, course, course.stretch / *gain));
        cut.apply(&mut layer.beads, welding.ws_mm_s, |weld, ws_mm_s| welding.setting_of(weld).allowed(ws_mm_s));
        Ok(evenness)
    };
    let evenness = layers.par_iter_mut().zip(&*courses).map(even).collect::<Result<Vec<Evenness>>>()?;
    *preform_mm3 = evenness.iter().zip(&*courses).map(|(own, course)| own.area_mm2 * course.height_mm()).sum();
    let worst =
        (0..evenness.len()).max_by(|&a, &b| evenness[a].worst.abs().total_cmp(&evenness[b].worst.abs())).unwrap_or(0);
    let worst_rise = worst_share.insert(evenness[worst].worst);
    let uneven: Vec<usize> =
        layers.iter().zip(&evenness).filter(|own| own.1.worst.abs() > UNEVEN).map(|own| own.0.number).collect();
    // An error in a layer or two is lost in the melt.
    if uneven.len() > 2 {
        let at = place(worst, evenness[worst].worst_at.extend(courses[worst].top_mm));
        let more = if *worst_rise > 0.0 { "more" } else { "less" };
        let is_standing = *worst_rise > 0.0 && standing_s != [0.0; 2];
        let cause = if is_standing { ". At a bead's end, the cell's `start_s` and `crater_s` add to that" } else { "" };
        let what = format!(
            "the range of speed cannot even out the rise; {} gets {:.0} % {more} metal than it needs{cause}",
            interpass_fault::place(at),
            100.0 * worst_rise.abs()
        );
        design.warnings.push(Diagnostic::of_layers(Kind::StickOut, uneven, what).at_place(at));
    }
    let [slowest, fastest] =
        range(layers.iter().flat_map(|layer| &layer.beads).flat_map(|bead| &bead.legs).map(|leg| leg.ws_mm_s));
    if let Some(stated) = setup.part.ws_mm_s.filter(|stated| slowest < 0.8 * stated || fastest > 1.2 * stated) {
        let message = format!(
            "to keep the rise even, the speed runs from {slowest:.1} to {fastest:.1} mm/s in places, round the {stated} \
             that you gave. A job in the cell file keeps it to your own range"
        );
        design.warnings.push(Diagnostic::new(Kind::Extrapolated, message).of_key("ws_mm_s"));
    }
    Ok(())
}
