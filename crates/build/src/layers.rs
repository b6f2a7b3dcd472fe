//! From a mesh to layers of beads.

use glam::DVec2;
use interpass_control::{Control, Error, Result};
use interpass_fault::{Diagnostic, Kind, place};
use interpass_files::Input;
use interpass_job::Layers;
use interpass_slice::fill::Scope;
use interpass_slice::{Part, Section, Stock, Track};
use interpass_toolpath::order::{Precedence, nearest_first};
use interpass_toolpath::{Bead, Layer, Leg, Program, Weave, Weld};
use rayon::prelude::*;

use crate::correction::Correction;
use crate::scheme::{self, Scheme};
use crate::setup::Setup;
use crate::stack::{Course, Footprint, OVERHANG_DEG, Stack, Tier, to_micron};
use crate::welding::{Chooser, MEASURED_UNCERTAINTY};
use crate::{Design, Layering, Planned};

pub const MAX_LAYERS: f64 = 20_000.0;
pub const MAX_PATH_MM: f64 = 2e7;

/// The speeds are each bead's own, until `speeds` evens them out.
pub fn design(
    part: &Part,
    file: &Input,
    setup: &mut Setup,
    correction: Option<&Correction>,
    control: &Control,
) -> Result<Design> {
    let mut warnings = Vec::new();
    let part_mm3 = crate::mesh::volume_mm3(part);
    if correction.is_some_and(|own| own.part_mm3 != Some(part_mm3)) {
        return Err(file.refusal(Diagnostic::new(Kind::Conflict, "the mesh has changed since the build was planned")));
    }
    let scheme = scheme::choose(&[part], &Chooser::new(setup)?, &setup.part)?;
    check_size(file, part, &scheme, setup, &mut warnings)?;
    let is_measured =
        scheme::check_height(scheme.gain, scheme.layer_mm, &mut warnings)? && setup.part.layer_height_mm.is_some();
    let stack = Stack { part, stock: stock(setup), scheme: &scheme, control };
    let gain = scheme.gain * correction.map_or(1.0, |own| own.learnt.gain);
    let from = match correction {
        Some(own) => {
            let leeway = Some(own.leeway(scheme.welding.ws_mm_s, scheme.welding.main().speeds_mm_s()));
            Footprint { base_mm: own.learnt.height_mm, built: own.kept.len(), gain, leeway }
        }
        None => Footprint { base_mm: 0.0, built: 0, gain, leeway: None },
    };
    let mut tiers = main_tiers(&stack, from, part, file)?;
    check_joined(&tiers, part, file)?;
    warnings.extend(scheme.welding.warnings.iter().cloned());
    let leanings = leanings(&tiers);
    tiers = stack.with_own_layers(tiers)?;
    if let Some(correction) = correction {
        tiers.splice(..0, correction.patches(&stack, &tiers)?);
    }
    let number = |index: usize| from.built + index + 1;
    warnings
        .extend(overhang_warning(&tiers, &leanings, number).into_iter().chain(wall_warnings(&scheme, &tiers, number)));
    let layers = tiers.par_iter().enumerate().map(|(index, tier)| layer(&scheme, tier, number(index)));
    let layers = [correction.map_or(Vec::new(), |own| own.kept.clone()), layers.collect()].concat();
    let (courses, sections): (Vec<Course>, Vec<Section>) =
        tiers.into_iter().map(|tier| (tier.course, tier.section)).unzip();
    let (program, top_mm) = (Program { name: file.origin().name(), layers }, stack.stock.top_mm(part));
    Ok(Design {
        built: correction.map_or(0, |own| own.learnt.after_layer),
        sections: [vec![Section::default(); from.built], sections].concat(),
        top_mm,
        warnings,
        ..of_scheme(program, scheme, courses, (gain, is_measured), part_mm3)
    })
}

/// A design of flat layers from z = 0. `gain` is the true rise over the scheme's, which the user may have measured.
pub fn of_scheme(
    program: Program,
    Scheme { welding, beads, layer_mm, .. }: Scheme,
    courses: Vec<Course>,
    (gain, is_measured): (f64, bool),
    part_mm3: f64,
) -> Design {
    Design {
        program,
        built: 0,
        sections: Vec::new(),
        ws_mm_s: welding.ws_mm_s,
        layer_height_mm: to_micron(gain * layer_mm),
        bead_height_mm: welding.height_mm,
        pitch_mm: Some(beads.pitch_mm),
        draw_per_arc: welding.main().draw_w / welding.main().arc_w,
        wire_mm: welding.wire_mm,
        height_uncertainty: if is_measured { MEASURED_UNCERTAINTY } else { welding.height_uncertainty },
        top_mm: courses.last().map_or(0.0, |course| course.top_mm),
        layering: Some(Layering::new(Layers::Flat, "flat")),
        planned: Some(Planned { welding, courses, gain, part_mm3, preform_mm3: 0.0, worst_rise: None }),
        warnings: Vec::new(),
    }
}

pub fn layer(scheme: &Scheme, Tier { course, filled, .. }: &Tier, number: usize) -> Layer {
    let beads: Vec<_> = filled.tracks.iter().map(|track| bead(scheme, track, course)).collect();
    Layer { number, beads: nearest_first(&beads, &Precedence::free(beads.len()), course.index), is_measured: false }
}

pub fn stock(setup: &Setup) -> Stock {
    let entry = &setup.part;
    // A stated allowance is for machining, so it holds on every side.
    let above_and_below_mm = setup.has_stock().then(|| {
        let side_mm = entry.allowance_mm.unwrap_or(0.0);
        [entry.top_allowance_mm.unwrap_or(side_mm), side_mm]
    });
    Stock { above_and_below_mm, hole_mm: entry.fill_holes_mm.unwrap_or(0.0), covers_slopes: false }
}

fn refusal(part: &Part, kind: Kind, problem: &str) -> Diagnostic {
    let size = part.size_mm();
    let size = format!("{:.2} × {:.2} × {:.2} mm", size.x, size.y, size.z);
    Diagnostic::new(kind, format!("the part is {size}, {problem}. Check `units=` and `up=`"))
}

fn check_size(file: &Input, part: &Part, scheme: &Scheme, setup: &Setup, warnings: &mut Vec<Diagnostic>) -> Result<()> {
    let (size, layer_mm, width_mm) = (part.size_mm(), scheme.gain * scheme.layer_mm, scheme.welding.width_mm);
    if size.z < 0.5 * layer_mm || size.x.max(size.y) < 0.7 * scheme.beads.least_mm {
        return Err(file.refusal(refusal(
            part,
            Kind::Scale,
            &format!("too small for beads of {width_mm:.1} × {layer_mm:.1} mm"),
        )));
    }
    if let Some(at) = part.floating_mm.filter(|_| !setup.allows_unsupported()) {
        let problem = format!("and has a body at {} that stands on air", place(at));
        return Err(file.refusal(refusal(part, Kind::Unsupported, &problem).at_place(at)));
    }
    if size.max_element() < 3.0 * width_mm {
        let message = format!(
            "the part is only {:.1} mm across, and its beads are {width_mm:.1} mm wide; check `units=` and `width_mm=`",
            size.max_element()
        );
        warnings.push(Diagnostic::new(Kind::Scale, message));
    }
    Ok(())
}

/// Each layer of the main class, with the tracks of both.
pub fn main_tiers(stack: &Stack, from: Footprint, part: &Part, file: &Input) -> Result<Vec<Tier>> {
    let too_large = || -> Error {
        file.refusal(refusal(part, Kind::TooLarge, "which is over the limit of 20,000 layers or 20 km of bead"))
    };
    if stack.stock.top_mm(stack.part) / (from.gain * stack.scheme.layer_mm) > MAX_LAYERS {
        return Err(too_large());
    }
    let courses = stack.courses(from);
    let sections = stack.sections(&courses);
    if sections.iter().map(|section| section.solid.area()).sum::<f64>() / stack.scheme.beads.pitch_mm > MAX_PATH_MM {
        return Err(too_large());
    }
    let mut tiers = stack.filled(&courses, sections, Scope::Whole)?;
    tiers.truncate(tiers.iter().rposition(|tier| !tier.filled.tracks.is_empty()).map_or(1, |last| last + 1));
    Ok(tiers)
}

fn check_joined(tiers: &[Tier], part: &Part, file: &Input) -> Result<()> {
    match tiers.iter().find(|tier| tier.filled.tracks.is_empty()) {
        Some(Tier { course, .. }) => {
            let problem = format!(
                "and has nothing to weld {:.1} mm above the plate, so what lies higher would stand on air",
                course.base_mm.midpoint(course.top_mm)
            );
            Err(file.refusal(refusal(part, Kind::Unsupported, &problem).in_layers([course.index + 1])))
        }
        None => Ok(()),
    }
}

fn bead(scheme: &Scheme, track: &Track, course: &Course) -> Bead {
    let setting = &scheme.welding.settings[scheme.setting(track.role, course.footing, course.own_rise_mm())];
    let weave =
        track.zigzag.map(|own| Weave { width_mm: own.width_mm, length_mm: own.length_mm, is_even: own.is_even });
    let leg = |(to, &width_mm): (&DVec2, &f64)| {
        let weld = Weld {
            power_w: setting.arc_w,
            width_mm: (width_mm * 100.0).round() / 100.0,
            height_mm: to_micron(course.height_mm()),
            wfs_m_min: Some(setting.wfs_m_min),
        };
        Leg {
            weave,
            ..Leg::new(to.extend(course.top_mm), setting.flow_mm3_s / (width_mm * course.own_rise_mm()), weld)
        }
    };
    let legs = track.points[1..].iter().zip(&track.widths_mm).map(leg).collect();
    Bead { wait_s: 0.0, start: track.points[0].extend(course.top_mm), legs }
}

pub fn wall_warnings(scheme: &Scheme, tiers: &[Tier], number: impl Fn(usize) -> usize) -> Vec<Diagnostic> {
    let least_mm = scheme.beads.wall_mm[0];
    // Shorter stretches are the tips of corners.
    let warning = |kind: Kind, what: &str, holds: &dyn Fn(f64, &Course) -> bool| {
        let place = |tier: &Tier| {
            let mut walls = tier.filled.walls.iter().filter(|wall| wall.length_mm > 2.0 * least_mm);
            Some(walls.find(|wall| holds(wall.thickness_mm, &tier.course))?.middle.extend(tier.course.top_mm))
        };
        let layers = (0..tiers.len()).filter(|&index| place(&tiers[index]).is_some()).map(&number);
        tiers.iter().find_map(place).map(|first| Diagnostic::of_layers(kind, layers.collect(), what).at_place(first))
    };
    let what = format!("walls are thinner than the narrowest bead, and are built {least_mm:.1} mm thick");
    let thin = warning(Kind::ThinWall, &what, &|thickness, _| thickness < least_mm - 0.3);
    let what =
        "thin walls get the metal to keep up, but may grow thicker in place of higher; watch the stick-out there";
    let lagging =
        warning(Kind::StickOut, what, &|thickness, course| scheme.wall_rise_mm(thickness) < 0.8 * course.own_rise_mm());
    thin.into_iter().chain(lagging.filter(|own| own.layers.len() > 4)).collect()
}

/// The top of each layer that overhangs, and a place where it does.
fn leanings(tiers: &[Tier]) -> Vec<(f64, DVec2)> {
    let leaning = |pair: &[Tier]| {
        let step_mm = pair[0].course.height_mm().midpoint(pair[1].course.height_mm());
        Some((
            pair[1].course.top_mm,
            pair[1].section.overhang(&pair[0].section, step_mm * OVERHANG_DEG.to_radians().tan())?,
        ))
    };
    tiers.par_windows(2).filter_map(leaning).collect()
}

fn overhang_warning(tiers: &[Tier], leanings: &[(f64, DVec2)], number: impl Fn(usize) -> usize) -> Option<Diagnostic> {
    let &(top_mm, first) = leanings.first()?;
    let what = format!(
        "the part overhangs by more than {OVERHANG_DEG}°, first at {}; the pool may run off there",
        place(first.extend(top_mm))
    );
    let layer =
        |own: &(f64, DVec2)| number(tiers.partition_point(|tier| tier.course.top_mm < own.0).min(tiers.len() - 1));
    Some(
        Diagnostic::of_layers(Kind::Overhang, leanings.iter().map(layer).collect(), what)
            .at_place(first.extend(top_mm)),
    )
}
