//! Mesh files to parts, mended and in their places on the plate, and to a substrate.

use glam::DVec2;
use interpass_control::{Error, Result};
use interpass_fault::{Diagnostic, Kind, place};
use interpass_files::{Input, TomlFile};
use interpass_job::{OtherPartEntry, PartEntry, PlateEntry, StatedJob, read_mesh, read_substrate, unit_mm};
use interpass_slice::{Part, Placement, Repairs, Up};

const MAX_PARTS: usize = 200;
const MAX_PLACE_MM: f64 = 20_000.0;

/// All the parts as one, with warnings of what was left out or mended.
pub fn read(file: &Input, entry: &PartEntry) -> Result<(Part, Vec<Diagnostic>)> {
    let (parts, warnings) = read_each(file, entry)?;
    Ok((parts.into_iter().reduce(Part::beside).expect("there is a first part"), warnings))
}

/// The part in `file`, and then the entry's others.
pub fn read_each(file: &Input, entry: &PartEntry) -> Result<(Vec<Part>, Vec<Diagnostic>)> {
    let (first, mut warnings) = read_one(file, &first_of(entry))?;
    let mut parts = vec![first];
    for (index, other) in entry.other.iter().enumerate() {
        let (part, own) = read_one(&other.file.clone().into(), other).map_err(|error| of_other(index, error))?;
        warnings.extend(own.into_iter().map(|warning| warning.in_file(interpass_files::name_of(&other.file))));
        if let Some((rank, at)) = parts.iter().enumerate().find_map(|(rank, own)| Some((rank, own.overlap(&part)?))) {
            let (earlier, later) = (rank + 1, parts.len() + 1);
            let message = format!("parts {earlier} and {later} overlap at {}, so they are built as one", place(at));
            warnings.push(Diagnostic::new(Kind::Conflict, message).at_place(at));
        }
        parts.push(part);
    }
    Ok((parts, warnings))
}

/// Refuses a part's place, or a further part's unit or up side, at its key in the job.
pub fn check_places(entry: &PartEntry, job: &TomlFile) -> Result<()> {
    if entry.other.len() >= MAX_PARTS {
        return Err(job.error_at(Kind::TooLarge, "part.other", format!("the limit is {MAX_PARTS} parts on a plate")));
    }
    let first = OtherPartEntry { units: None, up: None, ..first_of(entry) };
    let others = entry.other.iter().enumerate().map(|(index, own)| (format!("part.other.{index}"), own));
    for (table, own) in [("part".to_owned(), &first)].into_iter().chain(others) {
        let refusal = |key: &str, problem: String| job.error_at(Kind::BadValue, &format!("{table}.{key}"), problem);
        unit_mm("units", own.units.as_deref()).map_err(|error| refusal("units", error.to_string()))?;
        own.up.as_deref().map(str::parse::<Up>).transpose().map_err(|error| refusal("up", error))?;
        if !own.turn_deg.is_none_or(|deg| deg.abs() <= 360.0) {
            return Err(refusal("turn_deg", "`turn_deg` must be from -360 to 360".to_owned()));
        }
        if !own.at_mm.iter().flatten().all(|mm| mm.abs() <= MAX_PLACE_MM) {
            return Err(refusal("at_mm", format!("`at_mm` must be within {MAX_PLACE_MM} mm of the origin")));
        }
    }
    Ok(())
}

/// Parts may share a file, and the request's `units=` is not this one's.
fn of_other(index: usize, error: Error) -> Error {
    let Error::Input(refusal) = error else { return error };
    let key = if refusal.message.contains("`units=`") { "units" } else { "file" };
    let message = format!("as part {}, {}", index + 2, refusal.message.replace("`units=`", "its `units`"));
    Diagnostic { message, ..*refusal }.of_key(&format!("part.other.{index}.{key}")).into()
}

fn first_of(entry: &PartEntry) -> OtherPartEntry {
    let PartEntry { units, up, turn_deg, at_mm, .. } = entry.clone();
    OtherPartEntry { units, up, turn_deg, at_mm, ..OtherPartEntry::default() }
}

fn read_one(file: &Input, entry: &OtherPartEntry) -> Result<(Part, Vec<Diagnostic>)> {
    let mut mesh = read_mesh(file)?;
    let mut warnings: Vec<_> = mesh.remarks.drain(..).map(|remark| Diagnostic::new(Kind::LeftOut, remark)).collect();
    let unit_mm = unit_mm("units=", entry.units.as_deref())?.or(mesh.unit_mm).unwrap_or(1.0);
    let placement = Placement {
        up: up(entry.up.as_deref())?,
        turn_deg: entry.turn_deg.unwrap_or(0.0),
        middle_mm: entry.at_mm.map(DVec2::from),
    };
    let part = Part::placed(mesh, unit_mm, placement).map_err(|error| file.refusal(error))?;

    let Repairs { joined_points, flipped_faces, filled_holes, open_surfaces } = part.repairs;
    let repairs = [
        (filled_holes, "small holes filled"),
        (flipped_faces, "flipped faces turned"),
        (joined_points, "points joined across cracks"),
    ];
    let repairs: Vec<String> =
        repairs.iter().filter(|repair| repair.0 > 0).map(|(count, what)| format!("{what}: {count}")).collect();
    if !repairs.is_empty() {
        warnings.push(Diagnostic::new(Kind::Mended, format!("the mesh was mended ({})", repairs.join(", "))));
    }
    if open_surfaces > 0 {
        let message = format!("the mesh has open surfaces ({open_surfaces}), which are built as walls of one bead");
        warnings.push(Diagnostic::new(Kind::Assumed, message));
    }
    Ok((part, warnings))
}

/// Puts a mesh in place of the job's plate. It is drawn in the part's frame, so it has the part's unit and up side.
pub fn adopt_substrate(file: &Input, entry: &PartEntry, stated: &mut StatedJob) -> Result<()> {
    stated.substrate =
        Some(read_substrate(file, unit_mm("units=", entry.units.as_deref())?, up(entry.up.as_deref())?)?);
    let PlateEntry { preheat_c, material, .. } = std::mem::take(&mut stated.entries.plate);
    stated.entries.plate = PlateEntry { preheat_c, material, ..PlateEntry::default() };
    Ok(())
}

fn up(name: Option<&str>) -> Result<Up> {
    let up = name.map_or(Ok(Up::default()), str::parse);
    up.map_err(|error| Error::of_option(Kind::BadValue, "up", error))
}

/// The part's volume as a job records it, by which a correction knows that the mesh is the same.
pub fn volume_mm3(part: &Part) -> f64 {
    interpass_statistics::rounded(part.volume_mm3(), 10.0)
}
