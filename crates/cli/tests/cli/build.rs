use crate::desk::{Desk, number, warns};

/// A box as OBJ, with its corner at (10, 20, 5).
pub fn block(length: f64, width: f64, height: f64) -> Desk {
    let corner = |i: u32| {
        format!(
            "v {} {} {}\n",
            10.0 + length * f64::from(i & 1),
            20.0 + width * f64::from(i >> 1 & 1),
            5.0 + height * f64::from(i >> 2)
        )
    };
    let desk = Desk::new();
    desk.write(
        "part.obj",
        (0..8).map(corner).collect::<String>() + "f 1 3 4 2\nf 5 6 8 7\nf 1 2 6 5\nf 3 7 8 4\nf 1 5 7 3\nf 2 4 8 6\n",
    );
    desk
}

#[test]
fn a_build_meets_its_limit_when_its_program_is_simulated_again() {
    let desk = block(80.0, 6.0, 16.0);
    let built = desk.run("build part.obj --interpass 180 --out out");
    let again = desk.run("simulate out/job.toml --out again");
    assert!(
        (176.0..=182.0).contains(&number(&again["max_interpass_c"])) && built["build_time_s"] == again["build_time_s"],
        "{again}"
    );
    assert!(
        number(&built["bead_width_mm"]) == 6.4
            && built["layers"] == built["arc_starts"]
            && built["warnings"].as_array().unwrap().is_empty(),
        "{built}"
    );
    assert!(
        desk.columns("out/probes.csv").concat().iter().zip(desk.columns("again/probes.csv").concat()).all(|(a, b)| (a
            - b)
            .abs()
            < 0.5
            || a.is_nan() && b.is_nan())
    );
    assert!(desk.read("out/program.ngc").contains(" Y23.000 Z"));
}

#[test]
fn the_constant_dwell_is_as_safe_and_no_shorter_one_is() {
    let desk = block(80.0, 6.0, 16.0);
    let planned = desk.run("build part.obj --compare");
    let constant = &planned["constant_dwell"];
    let hottest = |dwell_s: f64| number(&desk.run(&format!("build part.obj --dwell {dwell_s}"))["max_interpass_c"]);
    assert!(
        hottest(number(&constant["dwell_s"])) <= 250.5 && hottest(0.95 * number(&constant["dwell_s"]) - 1.0) > 250.0,
        "{constant}"
    );
    assert!(number(&constant["build_time_s"]) > number(&planned["build_time_s"]));
}

#[test]
fn someones_path_keeps_its_beads_and_gets_new_waits() {
    let desk = Desk::new();
    let (before, built) = (
        desk.run("simulate @examples/cases/steel-wall/job.toml"),
        desk.run("build @examples/cases/steel-wall/job.toml --interpass 150 --out out"),
    );
    let after = desk.run("simulate out/job.toml");
    assert!(number(&before["max_interpass_c"]) > 200.0 && number(&after["max_interpass_c"]) <= 152.0);
    assert!(before["arc_time_s"] == built["arc_time_s"] && before["deposited_mm3"] == after["deposited_mm3"]);
}

#[test]
fn the_papers_block_takes_three_layers() {
    let built = Desk::new().run("build @examples/block.stl --width 11.4 --height 3.6 --no-thermal --idle-power 600");
    assert!(built["layers"] == 3 && (number(&built["bead_width_mm"]) - 11.4).abs() < 0.2, "{built}");
    let welder_wh = number(&built["power_w"]) / 0.85 * number(&built["arc_time_s"]) / 3600.0;
    assert!(
        (number(&built["energy_wh"]) - welder_wh - number(&built["build_time_s"]) / 6.0).abs() < 0.5
            && welder_wh > 618.0
    );
}

#[test]
fn steel_parameters_are_never_used_for_another_alloy() {
    let desk = block(80.0, 6.0, 6.0);
    assert_eq!(desk.run("build part.obj --material aa2319 --no-thermal")["wfs_m_min"], 9.0);
    desk.refuses("plan --width 6 --height 2 --material aa2319", "say nothing about aa2319");
    desk.write(
        "beads.csv",
        "wfs_m_min,ws_mm_s,width_mm,height_mm\n4,6,6,2.4\n4,9,5,2\n6,6,7.5,2.9\n6,9,6,2.4\n5,7,6.3,2.5\n",
    );
    desk.refuses("build part.obj --material aa2319 --beads beads.csv", "nothing gives the power for aa2319");
    assert_eq!(desk.run("build part.obj --material aa2319 --beads beads.csv --power 2500")["interpass_limit_c"], 120.0);
    assert_eq!(
        desk.run("build part.obj --material aa2319 --width 7 --height 2 --wfs 6 --ws 10 --power 2500 --no-thermal")["ws_mm_s"],
        10.0
    );
}

#[test]
fn what_cannot_be_built_says_why() {
    let desk = block(80.0, 6.0, 6.0);
    desk.refuses("build part.obj --interpass 15", "cannot be reached");
    desk.refuses("build part.obj --units m", "Check --units");
    desk.refuses("build part.obj --units um", "too small");
    desk.refuses("build part.obj --width nan", "width");
    desk.refuses("build part.obj --layer-height 0.3", "these beads' metal builds about");
    desk.refuses("build part.obj --width 7 --height 3 --wfs 2 --ws 20 --power 3000", "takes a wire of");
    desk.refuses("build part.obj --from-layer 9", "no layer 9");
    desk.write("cell.toml", "controller = \"krl\"\n[torch]\nclearance_mm = 10\ntravel_mm_s = 100\n[arc]\n")
        .refuses("build part.obj --machine cell.toml", "`frames.tool` is missing");
}

#[test]
fn a_thin_wall_gets_the_narrowest_bead_and_a_tall_one_stops_to_measure() {
    let desk = block(80.0, 1.5, 120.0);
    let built = desk.run("build part.obj --no-thermal --out out");
    assert!(warns(&built, "thinner than the narrowest bead") && number(&built["bead_width_mm"]) < 4.0);
    assert_eq!(number(&built["measure_before_layers"][0]), number(&built["stick_out_layers"]) + 1.0);
    assert_eq!(
        desk.read("out/program.ngc").matches("\nM0\n").count(),
        built["measure_before_layers"].as_array().unwrap().len()
    );
    assert!(warns(&desk.run("build part.obj --no-thermal --measure-every 0"), "does not stop to measure"));
}

#[test]
fn a_dry_run_strikes_no_arc_and_its_job_is_still_the_whole_build() {
    let desk = block(60.0, 6.0, 6.0);
    let built = desk.run("build part.obj --machine @examples/cells/abb-arc.toml --dry-run --from-layer 2 --out out");
    assert!(
        !desk.read("out/program.mod").contains("ArcL")
            && !desk.read("out/program.mod").contains("ipLayer1")
            && !desk.read("out/program.ngc").contains("M3")
    );
    assert_eq!(desk.run("simulate out/job.toml")["build_time_s"], built["build_time_s"]);
    let report = desk.read("out/report.html");
    assert!(report.contains("Dry run of part.obj") && report.contains("a dry run with no arc, from bead 2"));
}

#[test]
fn an_output_never_replaces_an_input() {
    let desk = block(60.0, 6.0, 6.0);
    desk.write("job.toml", "[part]\nfile = \"part.obj\"\n")
        .refuses("build job.toml --no-thermal --out .", "is an input");
    assert!(desk.read("job.toml").starts_with("[part]") && !desk.path("program.ngc").exists());
}

#[test]
fn what_init_writes_builds_and_is_never_overwritten() {
    let desk = Desk::new();
    desk.run("init start --controller kuka");
    let with_cell = desk.read("start/job.toml").replace("# machine", "machine");
    desk.write("start/cell.toml", desk.read("start/cell.toml").replace("interlocked = false", "interlocked = true"));
    desk.write("start/job.toml", with_cell).run("build start/job.toml --no-thermal --out out");
    assert!(desk.path("out/program.src").exists());
    desk.refuses("init start", "is there already");
    assert!(desk.run("completions zsh")["text"].as_str().unwrap().contains("--plate-material"));
}

#[test]
fn a_build_of_a_builds_job_stops_to_measure_where_it_did() {
    let desk = Desk::new();
    let first = desk.run("build @examples/housing.stl --no-thermal --measure-every 7 --out out");
    assert_eq!(desk.run("build out/job.toml --no-thermal")["measure_before_layers"], first["measure_before_layers"]);
}
