use crate::desk::{Desk, number, warns};

/// A parabolic bead along a plate, in metres.
fn cloud(width: f64, height: f64) -> String {
    let point = |index: u32| {
        let (x, y) = (f64::from(index % 160) / 4.0, f64::from(index / 160) / 5.0 - 12.0);
        format!("{} {} {}\n", x / 1e3, y / 1e3, (height * (1.0 - (2.0 * y / width).powi(2))).max(0.0) / 1e3)
    };
    (0..160 * 120).map(point).collect()
}

#[test]
fn a_folder_of_scans_and_a_sheet_become_a_bead_model() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("scans")).unwrap();
    let mut sheet = "Scan;WFS (m/min);Speed (mm/min)\nbare;3;900\nlost;3;800\n".to_owned();
    for (index, (wfs, ws)) in
        [(4.0, 5.0), (4.0, 8.0), (6.0, 5.0), (6.0, 8.0), (5.0, 6.0), (7.0, 7.0)].into_iter().enumerate()
    {
        let ratio: f64 = wfs / ws;
        desk.write(&format!("scans/={index}.xyz"), cloud(7.0 * ratio.powf(0.6), 2.7 * ratio.powf(0.4)));
        sheet += &format!("={index}.XYZ;{wfs};{}\n", 60.0 * ws);
    }
    desk.write("scans/bare.xyz", cloud(1.0, 0.0))
        .write("scans/cut.pcd", "FIELDS x y z\nPOINTS 9\nDATA binary\n")
        .write("scans/sheet.csv", sheet);
    let scanned = desk.run("scan scans --settings scans/sheet.csv --out out");
    assert!(
        scanned["points"] == 7 * 160 * 120
            && scanned["beads"][5]["profile"] == "parabola"
            && desk.read("out/beads.csv").contains("\n'=5.xyz,1,7.0000,7.0000,"),
        "{scanned}"
    );
    assert!(warns(&scanned, "cut.pcd") && warns(&scanned, "\"lost\"") && warns(&scanned, "metres"));
    let fitted = desk.run("beads fit out/beads.csv --out model.json");
    assert!(fitted["good_beads"] == 6 && fitted["failed_beads"] == 1, "{fitted}");
    assert!((number(&desk.run("beads predict --wfs 6 --ws 6 --beads model.json")["width_mm"]) - 7.0).abs() < 0.05);
    desk.refuses("scan scans/cut.pcd", "cut short");
}

#[test]
fn scans_of_one_name_in_two_folders_keep_their_own_beads_and_settings() {
    let desk = Desk::new();
    for (folder, width) in [("a", 6.0), ("b", 8.0)] {
        std::fs::create_dir(desk.path(folder)).unwrap();
        desk.write(&format!("{folder}/bead.xyz"), cloud(width, 2.5));
    }
    desk.write("sheet.csv", "file,wfs_m_min,ws_mm_s\nD:\\scans\\b\\bead,6,5\na/bead.xyz,4,5\nbead,9,9\n");
    let scanned = desk.run("scan a b a/bead.xyz --settings sheet.csv --out out");
    let table = desk.read("out/beads.csv");
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split(',').collect()).collect();
    let found: Vec<_> = rows.iter().map(|row| (row[0], row[2], row[4].parse::<f64>().unwrap().round())).collect();
    assert_eq!(found, [("a/bead.xyz", "4.0000", 6.0), ("b/bead.xyz", "6.0000", 8.0)]);
    assert!(warns(&scanned, "could be several scans"));
    let alone = desk.run("scan b --settings sheet.csv");
    assert!(alone["beads"][0]["file"] == "bead.xyz" && warns(&alone, "\"a/bead.xyz\", which was not measured"));
}

#[test]
fn a_sheets_only_row_goes_to_the_bead_that_it_numbers() {
    let point = |index: u32| {
        let (x, y) = (f64::from(index % 160) / 4.0, f64::from(index / 160) / 5.0);
        let (off, width) = if y < 22.0 { (y - 11.0, 6.0) } else { (y - 33.0, 8.0) };
        format!("{x} {y} {}\n", (2.5 * (1.0 - (2.0 * off / width).powi(2))).max(0.0))
    };
    let desk = Desk::new();
    desk.write("two.xyz", (0..160 * 220).map(point).collect::<String>());
    desk.write("sheet.csv", "file,bead,wfs_m_min,ws_mm_s\ntwo.xyz,2,6,5\n")
        .run("scan two.xyz --settings sheet.csv --out out");
    let columns = desk.columns("out/beads.csv");
    assert!(columns[2][0].is_nan() && columns[2][1] == 6.0 && columns[4][1].round() == 8.0, "{columns:?}");
}
