//! The request's options, laid over those of the job.

use interpass_beads::ranges;
use interpass_control::{Error, Result};
use interpass_fault::{Kind, within};
use interpass_files::TomlFile;
use interpass_job::{BuiltEntry, OtherPartEntry, PartEntry, StatedJob, unit_mm};

use crate::{BuildRequest, mesh};

/// The build that a request corrects, if it has a measurement. That build's beads stay as they were.
pub fn earlier_build(request: &BuildRequest, stated: &StatedJob) -> Result<Option<BuiltEntry>> {
    let measurements = usize::from(request.scan.is_some()) + usize::from(!request.touched_mm.is_empty());
    let refusal = |kind, problem: &str| Err(Error::of_option(kind, "after_layer", problem));
    let sizes = [request.width_mm, request.height_mm, request.layer_height_mm, request.wfs_m_min, request.ws_mm_s];
    match (request.after_layer, measurements, &stated.entries.built) {
        (None, 0, _) => Ok(None),
        (None, ..) => refusal(Kind::Missing, "a measurement needs `after_layer=`, the last layer that is built"),
        (_, 0, _) => refusal(Kind::Missing, "`after_layer=` needs `scan=` or `touched_mm=`"),
        (_, 2, _) => refusal(Kind::Conflict, "give `scan=` or `touched_mm=`, not both"),
        (.., None) => refusal(Kind::Missing, "`after_layer=` needs the job.toml that `build` wrote for this part"),
        _ if request.from_layer.is_some() && request.from_layer <= request.after_layer => {
            refusal(Kind::Conflict, "`from_layer=` must come after `after_layer=`")
        }
        (.., Some(built)) => {
            let own = &built.part;
            let kept = [own.bead_width_mm, own.bead_height_mm, own.layer_height_mm, own.wfs_m_min, own.ws_mm_s];
            let has_new_aim = request.aim.is_some_and(|aim| aim != own.aim.unwrap_or_default());
            if has_new_aim || sizes.iter().zip(kept).any(|(given, kept)| given.is_some() && *given != kept) {
                return refusal(
                    Kind::Conflict,
                    "the measured rise holds only for the beads that were built, so they cannot change",
                );
            }
            Ok(Some(built.clone()))
        }
    }
}

/// The request's value or else the job's, checked under the name by which it was given.
pub fn part_values(request: &BuildRequest, own: PartEntry, file: &TomlFile) -> Result<PartEntry> {
    let chosen = |[option, key]: [&'static str; 2], given: Option<f64>, own: Option<f64>, range| match given {
        Some(_) => within(option, given, range).map(|()| given).map_err(Error::from),
        None => within(key, own, range).map(|()| own).map_err(|error| file.locate(error)),
    };
    let own_units = own.units.as_deref().filter(|_| request.units.is_none());
    unit_mm("part.units", own_units).map_err(|error| file.locate(error))?;
    mesh::check_places(&own, file)?;
    // Most values have one name in both places.
    macro_rules! chosen {
        ($name:ident, $range:expr) => {
            chosen!($name, $name, $range)
        };
        ($option:ident, $key:ident, $range:expr) => {{
            let names = [concat!(stringify!($option), "="), concat!("part.", stringify!($key))];
            chosen(names, request.$option, own.$key, $range)?
        }};
    }
    Ok(PartEntry {
        units: request.units.clone().or(own.units),
        up: request.up.clone().or(own.up),
        layers: request.layers.or(own.layers),
        bead_width_mm: chosen!(width_mm, bead_width_mm, ranges::WIDTH_MM),
        bead_height_mm: chosen!(height_mm, bead_height_mm, ranges::HEIGHT_MM),
        wfs_m_min: chosen!(wfs_m_min, ranges::WFS_M_MIN),
        ws_mm_s: chosen!(ws_mm_s, ranges::WS_MM_S),
        layer_height_mm: chosen!(layer_height_mm, ranges::HEIGHT_MM),
        overlap_percent: chosen!(overlap_percent, 0.0..=70.0),
        allowance_mm: chosen!(allowance_mm, 0.0..=50.0),
        top_allowance_mm: chosen!(top_allowance_mm, 0.0..=50.0),
        fill_holes_mm: chosen!(fill_holes_mm, 0.0..=200.0),
        wire_mm: chosen!(wire_mm, ranges::WIRE_MM),
        weave: request.weave.then_some(true).or(own.weave),
        power_w: chosen!(power_w, 50.0..=1e5),
        aim: request.aim.or(own.aim),
        dwell_s: chosen!(dwell_s, 0.0..=86_400.0),
        inputs: if request.inputs.is_empty() { own.inputs } else { Some(request.inputs.clone()) },
        measure_every: request.measure_every.or(own.measure_every),
        allow_unsupported: request.allow_unsupported.then_some(true).or(own.allow_unsupported),
        turn_deg: own.turn_deg,
        at_mm: own.at_mm,
        other: own.other.into_iter().map(|own| OtherPartEntry { file: file.beside(&own.file), ..own }).collect(),
        compensate: None,
        file: None,
        beads: None,
        rise: None,
        machine: None,
    })
}
