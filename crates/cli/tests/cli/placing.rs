//! Parts' places on the plate, and the job's keys for stress.

use crate::desk::{Desk, number, repository, warns};

/// The example block is 100 × 60 × 8 mm.
fn desk(job: &str) -> Desk {
    let desk = Desk::new();
    desk.write("block.stl", std::fs::read(repository("examples/block.stl")).unwrap());
    desk.write("job.toml", format!("[part]\nfile = 'block.stl'\n{job}"));
    desk
}

/// The least and the greatest X and Y of the welds in `out`.
fn welded_mm(desk: &Desk) -> [f64; 4] {
    let table = desk.read("out/path.csv");
    let rows = table.lines().map(|row| row.split(',').collect::<Vec<_>>());
    rows.filter(|row| row[7] == "1").fold([f64::MAX, f64::MAX, f64::MIN, f64::MIN], |[left, near, right, far], row| {
        let [x, y] = [1, 2].map(|column| row[column].parse::<f64>().unwrap());
        [left.min(x), near.min(y), right.max(x), far.max(y)]
    })
}

#[track_caller]
fn assert_within_half_a_bead(found: [f64; 4], outline: [f64; 4]) {
    assert!(found.iter().zip(outline).all(|(found, mm)| (found - mm).abs() < 4.5), "{found:?}");
}

#[test]
fn parts_are_turned_and_put_where_the_job_says() {
    let one = desk("turn_deg = 90\nat_mm = [200, -50]");
    let alone = one.run("build job.toml --no-thermal --out out");
    assert_within_half_a_bead(welded_mm(&one), [170.0, -100.0, 230.0, 0.0]);

    let two = desk("at_mm = [0, 0]\n[[part.other]]\nfile = 'block.stl'\nup = '-z'\nat_mm = [0, 100]");
    let both = two.run("build job.toml --no-thermal --out out");
    assert_within_half_a_bead(welded_mm(&two), [-50.0, -30.0, 50.0, 130.0]);
    assert_eq!((number(&both["part_mm3"]), &both["layers"]), (2.0 * number(&alone["part_mm3"]), &alone["layers"]));
    assert!(!warns(&both, "overlap"));

    // A correction finds all the parts again, from another folder.
    let top_mm = number(&both["layer_height_mm"]) + 0.3;
    two.run(&format!("build out/job.toml --after-layer 1 --touch {top_mm} --no-thermal --out rest"));
    two.write("out/path.csv", two.read("rest/path.csv"));
    assert_within_half_a_bead(welded_mm(&two), [-50.0, -30.0, 50.0, 130.0]);
}

#[test]
fn parts_that_overlap_are_one_body_with_a_warning() {
    let summary =
        desk("at_mm = [0, 0]\n[[part.other]]\nfile = 'block.stl'\nat_mm = [50, 0]").run("build job.toml --no-thermal");
    assert!(warns(&summary, "parts 1 and 2 overlap"));
    assert_eq!(number(&summary["part_mm3"]), 150.0 * 60.0 * 8.0);
}

#[test]
fn a_bad_place_is_refused_at_its_line() {
    let other = "[[part.other]]\nfile = 'block.stl'\n";
    let plate = "[plate]\nmin_mm = [-60, -40, -10]\nmax_mm = [60, 40, 0]";
    for (job, said) in [
        ("turn_deg = nan".to_owned(), "job.toml:3: `turn_deg`"),
        (format!("{other}at_mm = [0, 1e9]"), "job.toml:5: `at_mm`"),
        (format!("{other}units = 'm'"), "as part 2, the part is 100.0 m long"),
        (format!("{other}{other}up = 'top'"), "job.toml:7: up is"),
        (format!("at_mm = [0, 0]\n{other}at_mm = [0, 70]\n{plate}"), "beside the plate"),
    ] {
        desk(&job).refuses("build job.toml --no-thermal", said);
    }
}

#[test]
fn a_job_asks_for_stress_and_compensation_as_the_flags_do() {
    let rib = |keys: &str| {
        let desk = Desk::new();
        let corners = (0..8).map(|at| format!("v {} {} {}\n", at % 2 * 30, at / 2 % 2 * 6, at / 4 * 4));
        let faces = "f 1 3 4 2\nf 5 6 8 7\nf 1 2 6 5\nf 3 7 8 4\nf 1 5 7 3\nf 2 4 8 6";
        desk.write("rib.obj", corners.collect::<String>() + faces);
        desk.write("job.toml", format!("accuracy = 'draft'\n[part]\nfile = 'rib.obj'\n{keys}"));
        desk
    };
    let (plain, stress, compensated) = (rib(""), rib("[output]\nstress = true"), rib("compensate = true"));
    assert_eq!(stress.run("build job.toml --out out"), plain.run("build job.toml --stress"));
    assert!(number(&stress.run("simulate out/job.toml")["distortion_mm"]) > 0.0);
    assert!(stress.run("build job.toml --no-thermal")["distortion_mm"].is_null());
    assert_eq!(compensated.run("build job.toml"), plain.run("build job.toml --compensate"));
    compensated.refuses("build job.toml --no-thermal", "needs the thermal run");
}

#[test]
fn a_substrate_is_turned_and_its_fitted_job_still_finds_it() {
    let desk = desk("");
    desk.write("path.ngc", "G0 X20 Y-4 Z62\nM3\nG1 X50 F480\nM5\nG4 P20\n").write(
        "job.toml",
        "accuracy = 'draft'
        path = { file = 'path.ngc', power_w = 3000, bead_width_mm = 6, bead_height_mm = 2 }
        plate = { file = 'block.stl', up = 'y' }
        probe = [{ name = 'under', at_mm = [35, -4, 50] }]",
    );
    desk.run("simulate job.toml --out real");
    desk.run("calibrate job.toml real/probes.csv --out fit");
    assert!(number(&desk.run("simulate fit/job.toml")["deposited_mm3"]) > 300.0);
}
