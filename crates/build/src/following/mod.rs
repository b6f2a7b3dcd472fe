//! A wall or a shell, in layers that follow it.

mod process;
pub mod turns;

use glam::{DVec3, Vec3};
use interpass_control::{Error, Result};
use interpass_fault::{Diagnostic, Kind, place};
use interpass_files::Input;
use interpass_job::Layers;
use interpass_slice::Part;
use interpass_slice::follow::{self, Pass, Process, Station, Torch, Wall};
use interpass_toolpath::{Bead, Layer, Leg, Program, WeldingCell};
use rayon::prelude::*;

use crate::checks;
use crate::layers::{MAX_LAYERS, MAX_PATH_MM};
use crate::scheme::ALLOWANCE_MM;
use crate::setup::Setup;
use crate::stack::{OVERHANG_DEG, to_micron};
use crate::welding::Chooser;
use crate::{Design, Layering, Planned};
use process::WallProcess;

/// The start moves round by this share of a ring in each layer, which never brings two starts together.
const GOLDEN: f64 = 0.381_966;
/// One move stands for several that stray from it by less than this.
const STRAY_MM: f64 = 0.02;

/// `part` is where it will be built. In a helix, each turn is a bead of its own until `turns` joins them.
pub fn design(part: &Part, file: &Input, setup: &mut Setup, kind: Layers) -> Result<Design> {
    let refusal = |problem: String| file.refusal(Diagnostic::new(Kind::Infeasible, problem));
    check_options(setup)?;
    let entry = setup.part.clone();
    let side_mm = entry.allowance_mm.unwrap_or(ALLOWANCE_MM);
    let top_mm = entry.top_allowance_mm.unwrap_or(if setup.has_stock() { side_mm } else { 0.0 });
    let wall = Wall::new(part, setup.stated.substrate.clone(), [side_mm, top_mm]).ok_or_else(|| {
        refusal("layers cannot follow a mesh with negative parts, or with both solids and open surfaces".into())
    })?;
    let mut warnings = Vec::new();
    let thickness_mm = wall.mean_thickness_mm().map(|mm| mm + 2.0 * side_mm);
    let process = WallProcess::new(&Chooser::new(setup)?, &entry, thickness_mm, kind == Layers::Helix, &mut warnings)?;
    let part_mm3 = crate::mesh::volume_mm3(part);
    if wall.area_mm2() / process.layer_mm > MAX_PATH_MM {
        return Err(file
            .refusal(Diagnostic::new(Kind::TooLarge, "the part is over the limit of 20 km of bead. Check `units=`")));
    }
    let beads = |thickness_mm, layer| process.beads(thickness_mm, layer);
    let mut layers = layers(&wall, setup, &beads, file)?;
    let reason = reason(&layers, kind);
    warnings.extend(overhang_warning(&layers));
    if kind == Layers::Helix {
        // One after another, the second would start on the plate with the operator's offset for the first.
        if layers[0].iter().any(|pass| pass.wall != layers[0][0].wall) {
            return Err(refusal("a helix climbs one wall, and the part has several; build each by itself".into()));
        }
        layers = follow::helix(&layers).ok_or_else(|| {
            refusal("a helix needs walls that are closed rings in every layer; use `layers=` follow or flat".into())
        })?;
    }
    let layer = |(index, passes): (usize, &Vec<Pass>)| {
        let beads = passes
            .iter()
            .enumerate()
            .map(|(rank, pass)| bead(pass, &process, (kind != Layers::Helix || pass.is_ring).then_some([index, rank])));
        Layer { number: index + 1, beads: beads.collect(), is_measured: false }
    };
    let program = Program { name: file.origin().name(), layers: layers.par_iter().enumerate().map(layer).collect() };
    let strokes = || program.beads().flat_map(Bead::strokes);
    let flow = |leg: &Leg| process.gain * process.welding.setting_of(leg.weld).flow_mm3_s;
    let preform_mm3 = strokes().map(|(from, leg)| flow(leg) * from.distance(leg.to) / leg.ws_mm_s).sum();
    let usual = layers[layers.len() / 2][0].beads;
    let WallProcess { welding, gain, height_uncertainty, .. } = process;
    warnings.extend(welding.warnings.iter().cloned());
    Ok(Design {
        top_mm: part.bounds_mm[1].z,
        program,
        built: 0,
        layering: Some(Layering::new(kind, reason)),
        sections: Vec::new(),
        ws_mm_s: (welding.settings[usual.setting].ws_mm_s(usual.width_mm) * 100.0).round() / 100.0,
        layer_height_mm: to_micron(usual.rises_mm[1]),
        bead_height_mm: welding.height_mm,
        pitch_mm: Some(usual.pitch_mm),
        draw_per_arc: welding.main().draw_w / welding.main().arc_w,
        wire_mm: welding.wire_mm,
        height_uncertainty,
        planned: Some(Planned { welding, courses: Vec::new(), gain, part_mm3, preform_mm3, worst_rise: None }),
        warnings,
    })
}

/// Along the part's walls or, where those leave some of it out, as rings round its axis.
fn layers(wall: &Wall, setup: &Setup, beads: Process, file: &Input) -> Result<Vec<Vec<Pass>>> {
    let along_walls = follow::layers(wall, &torch(&setup.cell), beads, MAX_LAYERS as usize);
    let Some(refusal) = fault(wall, &along_walls, setup) else { return Ok(along_walls) };
    let rings = (setup.cell.most_tilt_deg() >= 90.0).then(|| follow::rings(wall, beads)).flatten();
    rings.filter(|rings| fault(wall, rings, setup).is_none()).ok_or_else(|| file.refusal(refusal))
}

/// Why some layers do not make the part, if they do not.
fn fault(wall: &Wall, layers: &[Vec<Pass>], setup: &Setup) -> Option<Diagnostic> {
    let Some(first) = layers.first() else {
        let ground = if setup.stated.substrate.is_some() { "substrate" } else { "plate" };
        return Some(Diagnostic::new(Kind::Infeasible, format!("the part has no wall that stands on the {ground}")));
    };
    let (at, problem) = match follow::first_doubled(first) {
        Some(at) => (at, "cannot make walls that join".to_owned()),
        None => {
            let (at, share) = follow::first_uncovered(wall, layers)?;
            (at, format!("leave out {:.1} % of the part", 100.0 * share))
        }
    };
    Some(
        Diagnostic::new(Kind::Infeasible, format!("layers along its walls {problem}, as at {}", place(at)))
            .at_place(at),
    )
}

fn check_options(setup: &Setup) -> Result<()> {
    let unmet = [("weave", setup.part.weave == Some(true)), ("fill_holes_mm", setup.part.fill_holes_mm.is_some())];
    match unmet.into_iter().find(|option| option.1) {
        Some((key, _)) => Err(Error::of_option(Kind::Conflict, key, format!("`{key}=` needs flat layers"))),
        None => Ok(()),
    }
}

fn torch(cell: &WeldingCell) -> Torch {
    let nozzle = [
        cell.torch.nozzle_gap_mm.unwrap_or(checks::NOZZLE_MM[1]),
        cell.torch.nozzle_mm.unwrap_or(checks::NOZZLE_MM[0]) / 2.0,
    ];
    Torch { most_tilt_deg: cell.most_tilt_deg(), cylinders_mm: vec![nozzle] }
}

fn overhang_warning(layers: &[Vec<Pass>]) -> Option<Diagnostic> {
    let leaning = |passes: &Vec<Pass>| {
        passes.iter().find(|pass| pass.overhang_deg > OVERHANG_DEG + 0.5).map(|pass| pass.stations[0].at)
    };
    let (numbers, places): (Vec<usize>, Vec<DVec3>) =
        (1..).zip(layers).filter_map(|(number, passes)| Some((number, leaning(passes)?))).unzip();
    let what =
        format!("the wall leans over {OVERHANG_DEG}° further than the cell can tilt; the pool may run off there");
    places.first().map(|at| Diagnostic::of_layers(Kind::Overhang, numbers, what).at_place(*at))
}

fn reason(layers: &[Vec<Pass>], kind: Layers) -> &'static str {
    let passes = || layers.iter().flatten();
    let is_wedge = |pass: &&Pass| pass.stations.iter().any(|station| (station.stretch - 1.0).abs() > 0.1);
    match kind {
        Layers::Helix => "a helix",
        _ if 3 * passes().filter(is_wedge).count() > passes().count() => "wedges that follow the wall",
        _ if 2 * passes().filter(|pass| pass.is_ring).count() > passes().count() => "rings that follow the wall",
        _ => "even steps along the wall",
    }
}

/// A pass as a bead. `place` is its layer and its rank there, which stagger its start and its direction.
fn bead(pass: &Pass, process: &WallProcess, place: Option<[usize; 2]>) -> Bead {
    let mut stations = pass.stations.clone();
    if let Some([layer, rank]) = place {
        if pass.is_ring {
            let share = (GOLDEN * layer as f64 + 0.1 * rank as f64).fract();
            stations.rotate_left((share * pass.stations.len() as f64) as usize);
            stations.push(stations[0]);
        }
        if (layer * pass.beads.count + rank) % 2 == 1 {
            stations.reverse();
        }
    }
    let leg = |[from, to]: &[Station; 2]| {
        let (weld, ws_mm_s) = process.weld(pass.beads, from.lerp(*to, 0.5));
        let is_upright = to.axis.distance(DVec3::Z) < 1e-3;
        Leg { torch_axis: if is_upright { Vec3::Z } else { to.axis.as_vec3() }, ..Leg::new(to.at, ws_mm_s, weld) }
    };
    let mut bead = Bead { wait_s: 0.0, start: stations[0].at, legs: Vec::new() };
    let (mut from, mut heading) = (bead.start, DVec3::ZERO);
    for leg in stations.array_windows().map(leg) {
        let is_in_line = (leg.to - from).reject_from_normalized(heading).length() < STRAY_MM;
        match bead.legs.last_mut() {
            Some(last) if is_in_line && last.weld == leg.weld && last.torch_axis.distance(leg.torch_axis) < 2e-3 => {
                last.to = leg.to;
            }
            _ => {
                from = bead.end();
                heading = (leg.to - from).normalize_or_zero();
                bead.legs.push(leg);
            }
        }
    }
    bead
}
