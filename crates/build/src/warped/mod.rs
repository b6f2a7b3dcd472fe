//! Solids whose layers are not level: on both sides of a plate, on a substrate, or round a bend.
//!
//! Each [`Warp`] makes its layers level. The flat planner fills them and evens out their speeds, and `placing` takes
//! the beads back to the part's frame. `choice` finds the warps that suit a part.

mod choice;
mod placing;

use glam::{DVec2, DVec3};
use interpass_control::{Control, Result};
use interpass_fault::{Diagnostic, Kind, place};
use interpass_files::Input;
use interpass_job::Layers;
use interpass_slice::warp::Warp;
use interpass_slice::{Part, Sliced, Stock, Track};
use interpass_toolpath::support::survey;
use interpass_toolpath::{Layer, Program, path_of};
use rayon::prelude::*;

use crate::scheme::{self, Scheme};
use crate::setup::Setup;
use crate::stack::{Footprint, OVERHANG_DEG, Stack, Tier};
use crate::welding::Chooser;
use crate::{Design, Layering, layers, speeds, support};

/// Curved layers are made lower or higher by up to this share, so that the last one ends on the part's top.
const LANDING: f64 = 0.15;
/// Twice a part's volume over its area, which is a wall's thickness.
const BULKY_MM: f64 = 7.0;

/// A finished design with layers of a `kind`: flat ones on the flat faces of a substrate or a plate, or ones that follow.
/// `None` if those do not suit the part, which stands on z = 0 as it was read.
pub fn design(part: &Part, file: &Input, setup: &mut Setup, kind: Layers, control: &Control) -> Result<Option<Design>> {
    let drawn = part.clone().as_drawn();
    let Some(choice) = choice::of([part, &drawn], kind, file, setup)? else { return Ok(None) };
    let warps: Vec<&dyn Warp> = choice.warps.iter().map(Box::as_ref).collect();
    let mut design = planned(&warps, part, file, setup, control)?;
    let kind = if warps.iter().all(|warp| warp.is_flat()) { Layers::Flat } else { Layers::Follow };
    design.layering = Some(Layering::new(kind, choice.reason));
    design.warnings.splice(..0, choice.remark);
    if let Some([low, high]) = choice.plate {
        let plate = &mut setup.stated.entries.plate;
        (plate.min_mm, plate.max_mm, plate.thickness_mm) = (Some(low.to_array()), Some(high.to_array()), None);
    }
    Ok(Some(design))
}

/// Whether a part is on the whole thicker than a wall of a pass or two.
pub fn is_bulky(part: &Part) -> bool {
    2.0 * part.volume_mm3() > BULKY_MM * part.area_mm2()
}

fn scheme_for(warps: &[&dyn Warp], setup: &mut Setup) -> Result<Scheme> {
    let sliced: Vec<&dyn Sliced> = warps.iter().map(|warp| *warp as &dyn Sliced).collect();
    scheme::choose(&sliced, &Chooser::new(setup)?, &setup.part)
}

fn planned(warps: &[&dyn Warp], part: &Part, file: &Input, setup: &mut Setup, control: &Control) -> Result<Design> {
    let (scheme, mut warnings) = (scheme_for(warps, setup)?, Vec::new());
    let is_measured =
        scheme::check_height(scheme.gain, scheme.layer_mm, &mut warnings)? && setup.part.layer_height_mm.is_some();
    warnings.extend(scheme.welding.warnings.iter().cloned());
    // A part that merely stands on a flat face gets the beads that it would get on a plate.
    let covers_slopes = !matches!(warps, [warp] if warp.is_flat() && !warp.is_repair());
    let stock = Stock { covers_slopes, ..layers::stock(setup) };
    let stacks = warps.iter().map(|warp| tiers_of(*warp, &scheme, stock, part, file, control));
    let (sides, tiers): (Vec<usize>, Vec<Tier>) = in_turns(stacks.collect::<Result<_>>()?).into_iter().unzip();
    if tiers.is_empty() {
        let problem = format!("what is to be built is too small for beads of {:.1} mm", scheme.welding.width_mm);
        return Err(file.refusal(Diagnostic::new(Kind::Scale, problem)));
    }
    // Their places are those of the level layers, and not the part's.
    let of_walls = layers::wall_warnings(&scheme, &tiers, |index| index + 1).into_iter();
    warnings.extend(of_walls.map(|own| Diagnostic { place_mm: None, ..own }));
    warnings.extend((0..warps.len()).find_map(|side| overhang_warning(warps[side], side, &sides, &tiers)));
    let mut laid: Vec<Layer> =
        tiers.par_iter().enumerate().map(|(index, tier)| layers::layer(&scheme, tier, index + 1)).collect();
    for side in (0..warps.len()).filter(|side| warps[*side].is_stacked()) {
        let own = laid.iter_mut().zip(&sides).filter(|own| *own.1 == side).map(|own| own.0);
        keep_off_the_air(own.collect(), setup);
    }

    let courses: Vec<_> = tiers.iter().map(|tier| tier.course).collect();
    let (program, gain) = (Program { name: file.origin().name(), layers: laid }, scheme.gain);
    // Only layers that are level in the part's frame have sections to show.
    let rise = |warp: &dyn Warp| warp.place(DVec2::ZERO, 1.0, 1.0).z - warp.place(DVec2::ZERO, 0.0, 0.0).z;
    let is_level = matches!(warps, [warp] if warp.is_flat() && rise(*warp) > 1.0 - 1e-12);
    let sections = tiers.into_iter().filter(|_| is_level).map(|tier| tier.section).collect();
    let part_mm3 = crate::mesh::volume_mm3(part);
    let mut design =
        Design { warnings, sections, ..layers::of_scheme(program, scheme, courses, (gain, is_measured), part_mm3) };
    let warp_of = |index: usize| warps[sides[index]];
    let placed = |index: usize, at: DVec3| warp_of(index).place(at.truncate(), at.z, at.z);
    speeds::set_in_place(&mut design, setup, None, control, placed)?;
    placing::place(&mut design, &warp_of, setup).map_err(|refusal| file.refusal(*refusal))?;
    Ok(design)
}

/// One warp's layers that have beads, from the lowest.
fn tiers_of(
    warp: &dyn Warp,
    scheme: &Scheme,
    stated: Stock,
    part: &Part,
    file: &Input,
    control: &Control,
) -> Result<Vec<Tier>> {
    let above_and_below_mm = stated.above_and_below_mm.map(|both| both.map(|mm| mm / warp.least_stretch()));
    let stock = Stock { above_and_below_mm, ..stated };
    let stack = Stack { part: warp, stock, scheme, control };
    let mut from = Footprint { base_mm: 0.0, built: 0, gain: scheme.gain, leeway: None };
    if !warp.is_stacked() {
        from.gain *= landing(&stack, from);
    }
    let mut tiers = layers::main_tiers(&stack, from, part, file)?;
    tiers.retain(|tier| !tier.filled.tracks.is_empty());
    stack.with_own_layers(tiers)
}

/// The factor on the layers' heights that ends them on the top, or 1. A cladding's last layer would otherwise be
/// mostly waste, or fall to pieces where it only grazes the mesh's facets.
fn landing(stack: &Stack, from: Footprint) -> f64 {
    let (top_mm, layer_mm) = (stack.stock.top_mm(stack.part), from.gain * stack.scheme.layer_mm);
    let first_mm = layer_mm * stack.scheme.rise_share(crate::welding::Footing::Plate);
    let further = ((top_mm - first_mm) / layer_mm).max(0.0);
    let factors = [further.floor(), further.ceil()].map(|count| top_mm / (first_mm + count * layer_mm));
    let best = std::cmp::min_by(factors[0], factors[1], |a, b| a.ln().abs().total_cmp(&b.ln().abs()));
    if (best - 1.0).abs() <= LANDING { best } else { 1.0 }
}

/// The layers of several sides, each with its side's index. The side that is furthest behind with its metal comes
/// next, so that their shrinkage stays in balance, and each cools while another is welded.
fn in_turns(stacks: Vec<Vec<Tier>>) -> Vec<(usize, Tier)> {
    let metal = |tier: &Tier| tier.course.height_mm() * tier.filled.tracks.iter().map(Track::length_mm).sum::<f64>();
    let mut all = Vec::new();
    for (side, tiers) in stacks.into_iter().enumerate() {
        let (total, mut done) = (tiers.iter().map(metal).sum::<f64>(), 0.0);
        for tier in tiers {
            let own = metal(&tier) / total.max(1e-9);
            // Rounded, so that sides which are alike take strict turns.
            all.push((((done + own / 2.0) * 200.0) as u32, side, tier));
            done += own;
        }
    }
    all.sort_by_key(|own| own.0);
    all.into_iter().map(|(_, side, tier)| (side, tier)).collect()
}

fn overhang_warning(warp: &dyn Warp, side: usize, sides: &[usize], tiers: &[Tier]) -> Option<Diagnostic> {
    let (at, height_mm) = warp.overhang(OVERHANG_DEG.to_radians())?;
    let index = (0..tiers.len()).find(|&index| sides[index] == side && tiers[index].course.top_mm >= height_mm)?;
    let what =
        format!("the part overhangs by more than {OVERHANG_DEG}°, first at {}; the pool may run off there", place(at));
    Some(Diagnostic::of_layers(Kind::Overhang, vec![index + 1], what).at_place(at))
}

/// Lays the supported beads first, as the flat planner does, while the layers are still level.
fn keep_off_the_air(layers: Vec<&mut Layer>, setup: &Setup) {
    const FAR_MM: f64 = 1e6;
    let renumbered = |(layer, number): (&&mut Layer, usize)| Layer { number, ..(**layer).clone() };
    let mut program = Program { name: String::new(), layers: layers.iter().zip(1..).map(renumbered).collect() };
    if program.layers.is_empty() {
        return;
    }
    let plate = [DVec3::splat(-FAR_MM), DVec3::splat(FAR_MM).with_z(0.0)];
    let unsupported = survey(&path_of(&program, &setup.cell), plate);
    support::reorder(&mut program, &unsupported, 0);
    layers.into_iter().zip(program.layers).for_each(|(layer, own)| layer.beads = own.beads);
}
