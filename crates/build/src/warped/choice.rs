//! Finds the warps that suit a part, by what it stands on.

use glam::{DAffine3, DVec3};
use interpass_body::Body;
use interpass_control::{Error, Result};
use interpass_fault::{Diagnostic, Kind, place};
use interpass_files::Input;
use interpass_job::Layers;
use interpass_job::PLATE_MARGIN_MM;
use interpass_slice::Part;
use interpass_slice::warp::{FoundPlate, Misfit, Site, Spine, TooTight, Warp, plate_in, sites};

use super::scheme_for;
use crate::setup::Setup;

/// A cell that brings the torch this far from Z can weld the far side of a plate.
const FLIP_DEG: f64 = 170.0;
/// A wedge layer's thinnest and thickest place over a usual layer, whatever the window. A faster bead would be too
/// narrow to meet its neighbours, and a slower one would spread in place of rising.
const WEDGE: [f64; 2] = [0.65, 2.0];
/// A wedge leaves the speed this much room, to even out ends and corners.
const ROOM: f64 = 1.08;

pub struct Choice<'a> {
    pub warps: Vec<Box<dyn Warp + 'a>>,
    pub reason: String,
    /// The corners of a plate that was found in the part.
    pub plate: Option<[DVec3; 2]>,
    pub remark: Option<Diagnostic>,
}

/// For a part as it stands on the default plate, and as it is drawn.
pub fn of<'a>(
    [standing, drawn]: [&'a Part; 2],
    kind: Layers,
    file: &Input,
    setup: &mut Setup,
) -> Result<Option<Choice<'a>>> {
    if let Some(substrate) = setup.stated.substrate.clone() {
        return on_substrate(drawn, &substrate, kind, file, setup);
    }
    if let Some((corners, remark)) = plate_of(drawn, setup) {
        let choice = on_substrate(drawn, &Body::of_box(corners), kind, file, setup)?;
        return Ok(choice.map(|choice| Choice { plate: Some(corners), remark, ..choice }));
    }
    if kind == Layers::Flat { Ok(None) } else { round_a_bend(standing, DAffine3::IDENTITY, file, setup) }
}

/// The plate of a part that has metal on both its faces, if the cell can flip it, and what to tell the user.
fn plate_of(part: &Part, setup: &Setup) -> Option<([DVec3; 2], Option<Diagnostic>)> {
    let (stated, [low, high]) = (&setup.stated.entries.plate, part.bounds_mm);
    if setup.cell.most_tilt_deg() < FLIP_DEG {
        return None;
    }
    if let Some((min_mm, max_mm)) = stated.min_mm.zip(stated.max_mm) {
        return (low.z < min_mm[2] && high.z > max_mm[2]).then(|| ([min_mm.into(), max_mm.into()], None));
    }
    let (corners, found) = match plate_in(part)? {
        FoundPlate::Slab(corners, true) => (corners, "the part has a slab with metal on both faces"),
        FoundPlate::Slab(corners, false) => {
            (corners, "the part has a slab with metal on both faces, whose outline and holes are left to you")
        }
        FoundPlate::Gap([bottom, top]) => (
            [(low - PLATE_MARGIN_MM).with_z(bottom), (high + PLATE_MARGIN_MM).with_z(top)],
            "the part has a gap with metal on both sides",
        ),
    };
    let size = corners[1] - corners[0];
    let message = format!(
        "{found}. It is taken as the plate and is not welded: {:.0} × {:.0} × {:.1} mm, from {} in the mesh's own frame. \
         `substrate=` gives another",
        size.x,
        size.y,
        size.z,
        place(corners[0])
    );
    Some((corners, Some(Diagnostic::new(Kind::Assumed, message).at_place(corners[0]))))
}

fn on_substrate<'a>(
    part: &'a Part,
    substrate: &Body,
    kind: Layers,
    file: &Input,
    setup: &mut Setup,
) -> Result<Option<Choice<'a>>> {
    let sites = sites(part, substrate, setup.cell.most_tilt_deg().to_radians()).map_err(|own| refusal(own, file))?;
    if let [site] = &sites[..]
        && let Some(foot) = site.flat_face()
        && kind == Layers::Follow
        && let Some(choice) = round_a_bend(part, foot, file, setup)?
    {
        return Ok(Some(choice));
    }
    let are_flat = sites.iter().all(Site::is_flat);
    if !are_flat && setup.part.layers == Some(Layers::Flat) {
        let message = "the part does not stand on flat faces of the substrate, so leave out `layers=`";
        return Err(Error::of_option(Kind::Conflict, "layers", message));
    }
    if are_flat != (kind == Layers::Flat) && setup.part.layers.is_none() {
        return Ok(None);
    }
    let reason = match &sites[..] {
        [site] => site.shape().to_owned(),
        [one, other] if are_opposite(one, other) => "flat layers on both sides of the plate, in turns".to_owned(),
        all => format!("layers on {} faces of the substrate, in turns", all.len()),
    };
    let warps = sites.into_iter().map(|site| Box::new(site) as Box<dyn Warp>).collect();
    Ok(Some(Choice { warps, reason, plate: None, remark: None }))
}

fn are_opposite(one: &Site, other: &Site) -> bool {
    one.flat_face().zip(other.flat_face()).is_some_and(|(a, b)| a.matrix3.z_axis.dot(b.matrix3.z_axis) < -0.999)
}

fn refusal(misfit: Misfit, file: &Input) -> Error {
    file.refusal(match misfit {
        Misfit::NothingMissing(within_mm) => Diagnostic::new(
            Kind::Infeasible,
            format!("the part stands out of the substrate nowhere by more than {within_mm} mm, so there is nothing to build"),
        ),
        Misfit::Apart(at, gap_mm) => {
            let message = format!(
                "the part does not touch the substrate; the least gap is {gap_mm:.1} mm, at {}. Export both in one frame \
                 and one unit",
                place(at)
            );
            Diagnostic::new(Kind::Unsupported, message).at_place(at)
        }
        Misfit::OutOfReach(at) => {
            let message = format!(
                "layers that start on the substrate cannot reach the metal at {}. Build the part in stages, with each \
                 as the next one's substrate",
                place(at)
            );
            Diagnostic::new(Kind::Unsupported, message).at_place(at)
        }
    })
}

fn round_a_bend<'a>(part: &'a Part, foot: DAffine3, file: &Input, setup: &mut Setup) -> Result<Option<Choice<'a>>> {
    let most_tilt = setup.cell.most_tilt_deg().to_radians();
    if most_tilt == 0.0 {
        return Ok(None);
    }
    let follow = |stretches: [f64; 2]| {
        Spine::of(part, foot, stretches, most_tilt).map_err(|TooTight { at, least_radius_mm }| {
            let message = format!(
                "the bend at {} is too tight: the range of speed gives layers of {:.2} to {:.2} times the usual height, \
                 which follow a radius of {least_radius_mm:.0} mm or more along the part's middle",
                place(at),
                stretches[0],
                stretches[1]
            );
            file.refusal(Diagnostic::new(Kind::Infeasible, message).at_place(at))
        })
    };
    // The beads depend on the sections, and the wedges on the beads' window.
    let Some(first) = follow(WEDGE)? else { return Ok(None) };
    let welding = scheme_for(&[&first], setup)?.welding;
    let [most, least] = welding.main().speeds_mm_s().map(|ws_mm_s| welding.ws_mm_s / ws_mm_s);
    let stretches = [(least * ROOM).clamp(WEDGE[0], 0.99), (most / ROOM).clamp(1.01, WEDGE[1])];
    let spine = if stretches == WEDGE { Some(first) } else { follow(stretches)? };
    Ok(spine.map(|spine| Choice {
        reason: spine.shape().to_owned(),
        warps: vec![Box::new(spine)],
        plate: None,
        remark: None,
    }))
}
