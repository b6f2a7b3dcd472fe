//! `beads.csv`, which `beads fit` reads once it has the settings.

use interpass_fault::{self as fault, Diagnostic};
use interpass_process::{Sheet, SheetRow};
use interpass_scan::{Bead, Kind};

use super::names::ScanPath;
use super::{ScanSummary, json_name};

const UNMEASURED: &str = "which was not measured";
const MEASURED: [&str; 13] = [
    "width_mm",
    "height_mm",
    "area_mm2",
    "length_mm",
    "width_sd_mm",
    "height_sd_mm",
    "area_sd_mm2",
    "toe_angle_deg",
    "waviness_mm",
    "kind",
    "profile",
    "width_seen",
    "verdict",
];

fn number(value: Option<f64>) -> String {
    value.map(|value| format!("{value:.4}")).unwrap_or_default()
}

/// A scan with no bead on it is a weld that failed.
fn cells(bead: Option<&Bead>) -> Vec<String> {
    let Some(bead) = bead else {
        return std::iter::repeat_n(String::new(), MEASURED.len() - 1).chain(["failed".to_owned()]).collect();
    };
    let sizes = [
        bead.width_mm,
        bead.height_mm,
        bead.area_mm2,
        bead.length_mm,
        bead.width_sd_mm,
        bead.height_sd_mm,
        bead.area_sd_mm2,
    ]
    .map(Some);
    let words = [json_name(bead.kind), json_name(bead.profile), bead.width_seen.to_string(), json_name(bead.verdict)];
    sizes.into_iter().chain([bead.toe_angle_deg, bead.waviness_mm]).map(number).chain(words).collect()
}

/// The name of the scan that each row is for, or why it is for none. Scans that could not be read count too, or their
/// rows would go to another scan of the same name.
fn matched_scans(rows: &[SheetRow], scans: &[ScanPath]) -> Vec<Result<String, &'static str>> {
    let matched_scan = |row: &SheetRow| {
        let best = scans.iter().filter_map(|scan| scan.fit(&row.file)).max().ok_or(UNMEASURED)?;
        let fitting: Vec<&ScanPath> = scans.iter().filter(|scan| scan.fit(&row.file) == Some(best)).collect();
        let [scan] = fitting[..] else { return Err("which could be several scans; add its folder or extension") };
        // `a/wall` is not for `b/wall.pcd` if the sheet has a `b/wall` too.
        let is_outdone = |other: &SheetRow| scan.fit(&other.file).is_some_and(|fit| fit.0 > best.0);
        let has_other_folder = row.file.split(['/', '\\']).filter(|part| !["", "."].contains(part)).count() > best.0;
        if has_other_folder && rows.iter().any(is_outdone) { Err(UNMEASURED) } else { Ok(scan.name_among(scans)) }
    };
    rows.iter().map(matched_scan).collect()
}

/// Adds a warning for each scan and each row of the sheet that has no match.
pub fn write(summary: &mut ScanSummary, sheet: Option<&Sheet>, scans: &[ScanPath]) -> String {
    let (columns, rows) = sheet.map_or((&[][..], &[][..]), |sheet| (&sheet.columns[..], &sheet.rows[..]));
    let matched_scans = matched_scans(rows, scans);
    let mut out = csv::Writer::from_writer(Vec::new());
    let mut put = |cells: Vec<String>| out.write_record(cells).expect("a Vec accepts any bytes");
    put(["file", "bead"].iter().chain(columns).chain(&MEASURED).map(|&name| name.to_owned()).collect());
    for scanned in &summary.files {
        let file = &scanned.file;
        let beads: Vec<&Bead> =
            summary.beads.iter().filter(|bead| bead.file == *file).map(|bead| &bead.measured).collect();
        let own: Vec<&SheetRow> = rows
            .iter()
            .zip(&matched_scans)
            .filter(|(_, matched_scan)| matched_scan.as_ref() == Ok(file))
            .map(|(row, _)| row)
            .collect();
        let is_clear = !own.is_empty()
            && (own.len() == beads.len()
                || scanned.is_bare
                || own.iter().all(|row| row.bead.is_some_and(|number| number <= beads.len())));
        if sheet.is_some() && !is_clear {
            let message = format!(
                "{} beads were found, and the sheet has {} rows for it, so they get no settings; a `bead` column says \
                 which is which",
                beads.len(),
                own.len()
            );
            summary.warnings.push(Diagnostic::new(fault::Kind::Conflict, message).in_file(file));
        }
        let failed = if scanned.is_bare { own.len() } else { 0 };
        for index in 0..beads.len() + failed {
            let row = own.iter().enumerate().find(|(rank, row)| {
                is_clear
                    && row.bead.filter(|_| (own.len(), beads.len()) != (1, 1) && failed == 0).unwrap_or(rank + 1)
                        == index + 1
            });
            // Settings would make a wall or a block pass for one bead.
            let row = row.filter(|_| beads.get(index).is_none_or(|bead| bead.kind == Kind::Bead));
            let settings = (0..columns.len()).map(|column| number(row.and_then(|(_, row)| row.values[column])));
            let name = if fault::starts_as_formula(file) { format!("'{file}") } else { file.clone() };
            put([name, (index + 1).to_string()]
                .into_iter()
                .chain(settings)
                .chain(cells(beads.get(index).copied()))
                .collect());
        }
    }
    for (row, matched_scan) in rows.iter().zip(matched_scans) {
        let why = match matched_scan {
            Ok(name) if summary.files.iter().any(|scanned| scanned.file == name) => continue,
            Ok(_) => UNMEASURED,
            Err(why) => why,
        };
        let message = format!("line {} of the sheet names {:.80?}, {why}", row.line, row.file);
        summary.warnings.push(Diagnostic::new(fault::Kind::LeftOut, message).of_key("settings"));
    }
    String::from_utf8_lossy(&out.into_inner().expect("a Vec accepts any bytes")).into_owned()
}
