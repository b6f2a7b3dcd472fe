//! `beads.csv`, which `beads fit` reads once it has the settings.

use std::path::Path;

use interpass_process::{Sheet, SheetRow};
use interpass_scan::{Bead, Kind};

use super::{ScanSummary, word};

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
    let words = [word(bead.kind), word(bead.profile), bead.width_seen.to_string(), word(bead.verdict)];
    sizes.into_iter().chain([bead.toe_angle_deg, bead.waviness_mm]).map(number).chain(words).collect()
}

/// With or without its folder, its extension and its letter case.
fn names(row: &SheetRow, file: &str) -> bool {
    let named = row.file.rsplit(['/', '\\']).next().unwrap_or_default();
    named.eq_ignore_ascii_case(file) || Path::new(file).file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(named))
}

/// Adds a warning for each scan and each row of the sheet that has no partner.
pub fn write(summary: &mut ScanSummary, sheet: Option<&Sheet>) -> String {
    let (columns, rows) = sheet.map_or((&[][..], &[][..]), |sheet| (&sheet.columns[..], &sheet.rows[..]));
    let mut out = csv::Writer::from_writer(Vec::new());
    let mut put = |cells: Vec<String>| out.write_record(cells).expect("a Vec accepts any bytes");
    put(["file", "bead"].iter().chain(columns).chain(&MEASURED).map(|&name| name.to_owned()).collect());
    for scanned in &summary.files {
        let file = &scanned.file;
        let beads: Vec<&Bead> =
            summary.beads.iter().filter(|bead| bead.file == *file).map(|bead| &bead.measured).collect();
        let own: Vec<&SheetRow> = rows.iter().filter(|row| names(row, file)).collect();
        let is_clear = !own.is_empty()
            && (own.len() == beads.len()
                || scanned.is_bare
                || own.iter().all(|row| row.bead.is_some_and(|number| number <= beads.len())));
        if sheet.is_some() && !is_clear {
            summary.warnings.push(format!("{file}: {} beads were found, and the sheet has {} rows for it, so they get no settings; a `bead` column says which is which", beads.len(), own.len()));
        }
        let failed = if scanned.is_bare { own.len() } else { 0 };
        for index in 0..beads.len() + failed {
            let row = own.iter().enumerate().find(|(rank, row)| {
                is_clear
                    && row.bead.filter(|_| own.len() != beads.len().min(1) && failed == 0).unwrap_or(rank + 1)
                        == index + 1
            });
            // Settings would make a wall or a block pass for one bead.
            let row = row.filter(|_| beads.get(index).is_none_or(|bead| bead.kind == Kind::Bead));
            let settings = (0..columns.len()).map(|column| number(row.and_then(|(_, row)| row.values[column])));
            let name =
                if file.starts_with(['=', '+', '-', '@', '\t', '\r']) { format!("'{file}") } else { file.clone() };
            put([name, (index + 1).to_string()]
                .into_iter()
                .chain(settings)
                .chain(cells(beads.get(index).copied()))
                .collect());
        }
    }
    let unscanned = rows.iter().filter(|row| !summary.files.iter().any(|scanned| names(row, &scanned.file)));
    summary.warnings.extend(
        unscanned.map(|row| format!("line {} of the sheet names {:.80?}, which was not measured", row.line, row.file)),
    );
    String::from_utf8_lossy(&out.into_inner().expect("a Vec accepts any bytes")).into_owned()
}
