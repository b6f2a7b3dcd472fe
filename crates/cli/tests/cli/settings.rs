//! Each bead's setting, and what programs say of it.

use serde_json::Value;

use crate::build::block;
use crate::desk::{Desk, number, warns};

fn cell(name: &str) -> String {
    std::fs::read_to_string(format!("{}/examples/cells/{name}.toml", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The arc's energy per length in each layer, and its power, from the moves of `path.csv`.
fn heat_by_layer(desk: &Desk) -> Vec<(f64, f64)> {
    let text = desk.read("out/path.csv");
    let rows: Vec<Vec<f64>> =
        text.lines().skip(1).map(|row| row.split(',').map(|cell| cell.parse().unwrap()).collect()).collect();
    let mut layers = vec![[0.0; 3]; rows[rows.len() - 1][8] as usize];
    for [before, row] in rows.array_windows().filter(|[_, row]| row[7] == 1.0 && row[11] > 0.0) {
        let (sums, seconds) = (&mut layers[row[8] as usize - 1], row[0] - before[0]);
        *sums = [sums[0] + row[14] * seconds, sums[1] + row[11] * seconds, sums[2] + seconds];
    }
    layers.iter().map(|[joules, length, seconds]| (joules / length, joules / seconds)).collect()
}

/// A wall that stands upright, and then leans out by 40°.
fn leaning_wall() -> Desk {
    let levels = [(0.0, 0.0), (0.0, 12.0), (10.0, 24.0)];
    let ring = |(y, z): (f64, f64)| {
        [(0.0, y), (80.0, y), (80.0, y + 7.0), (0.0, y + 7.0)].map(|(x, y)| format!("v {x} {y} {z}\n")).concat()
    };
    let side =
        |i: u32| format!("f {} {} {} {}\n", i + 1, i / 4 * 4 + (i + 1) % 4 + 1, i / 4 * 4 + (i + 1) % 4 + 5, i + 5);
    let desk = Desk::new();
    desk.write(
        "part.obj",
        levels.map(ring).concat() + &(0..8).map(side).collect::<String>() + "f 4 3 2 1\nf 9 10 11 12\n",
    );
    desk
}

#[test]
fn the_first_layer_gets_more_heat_and_an_overhang_less() {
    let desk = leaning_wall();
    desk.run("build part.obj --machine @examples/cells/linuxcnc.toml --no-thermal --out out");
    let heat = heat_by_layer(&desk);
    let (first, upright, leaning) = (heat[0], heat[2], heat[heat.len() - 3]);
    assert!(first.0 > 1.08 * upright.0 && first.1 > 0.999 * upright.1, "{heat:?}");
    assert!(leaning.0 < 0.96 * upright.0 && leaning.1 < 0.8 * upright.1, "{heat:?}");
}

#[test]
fn a_cell_that_sets_nothing_gets_one_feed() {
    let desk = leaning_wall();
    let built = desk.run("build part.obj --no-thermal --out out");
    let heat = heat_by_layer(&desk);
    assert!(built["settings"].as_array().unwrap().len() == 1 && heat[0].0 > 1.08 * heat[2].0, "{heat:?}");
    assert!(desk.read("out/program.ngc").contains("(Wire feed "));
}

#[test]
fn a_program_ramps_the_feed_at_the_start_and_the_crater() {
    let desk = block(60.0, 6.0, 2.0);
    desk.run("build part.obj --width 6.4 --height 2.6 --wfs 6 --ws 9 --power 3000 --machine @examples/cells/linuxcnc.toml --no-thermal --out out");
    let program = desk.read("out/program.ngc");
    let steps = program
        .lines()
        .filter_map(|line| line.strip_prefix("M68 E0 Q").or((line == "o<strike> call").then_some("strike")));
    assert_eq!(steps.collect::<Vec<_>>(), ["7.20", "strike", "6.80", "6.40", "6.00", "5.00", "4.00", "3.00"]);
    desk.write("cell.toml", cell("linuxcnc").replace("wire_feed = ", "# "))
        .refuses("build part.obj --machine cell.toml --no-thermal", "needs a program that sets the wire feed");
}

#[test]
fn only_qualified_jobs_are_used_and_only_within_their_speeds() {
    let desk = block(50.0, 30.0, 9.0);
    let built = desk.run("build part.obj --machine @examples/cells/abb-jobs.toml --no-thermal --out out");
    for setting in built["settings"].as_array().unwrap() {
        let [wfs, slowest, fastest] =
            [[4.0, 3.5, 12.0], [6.0, 4.0, 15.0], [7.0, 4.0, 15.0]][number(&setting["job"]) as usize - 11];
        assert!(
            setting["wfs_m_min"] == wfs
                && number(&setting["ws_mm_s"][0]) >= slowest
                && number(&setting["ws_mm_s"][1]) <= fastest
        );
    }
    let program = desk.read("out/program.mod");
    let (first, rest) = program.split_once("PROC ipLayer2").unwrap();
    assert!(first.contains("SetGO goJob, 13;") && !rest.contains("goJob, 13") && rest.contains("SetGO goJob, 1"));
    assert!(desk.read("out/program.ngc").starts_with("(ABORT"));
    let again = desk.run("build out/job.toml --machine @examples/cells/abb-jobs.toml --no-thermal");
    assert_eq!(again["settings"], built["settings"]);

    desk.write("cell.toml", cell("abb-jobs").replace("job = ", "# "));
    let by_hand = desk.run("build part.obj --machine cell.toml --no-thermal");
    assert!(
        by_hand["settings"].as_array().unwrap().len() == 1
            && by_hand["instructions"].to_string().contains("select job 1"),
        "{by_hand}"
    );
}

#[test]
fn a_job_for_contours_lays_only_those() {
    let desk = block(60.0, 40.0, 9.0);
    let uses = |text: String, job: u32, uses: &str| {
        text.replace(&format!("number = {job}"), &format!("number = {job}\nuses = [{uses}]"))
    };
    desk.write("cell.toml", uses(uses(cell("abb-jobs"), 11, "\"contour\", \"thin_wall\""), 12, "\"fill\""));
    let built = desk.run("build part.obj --machine cell.toml --no-thermal");
    let length_m = |job: u32| {
        built["settings"].as_array().unwrap().iter().find(|own| own["job"] == job).map(|own| number(&own["length_m"]))
    };
    let rounds = length_m(11).unwrap() / (number(&built["layers"]) - 1.0);
    assert!((0.16..0.19).contains(&rounds) && length_m(12) > length_m(11), "{built}");
}

#[test]
fn a_faulty_job_is_refused_at_its_line() {
    let (desk, text) = (block(60.0, 6.0, 6.0), cell("abb-jobs"));
    let line = text.lines().position(|line| line == "voltage_v = 19.5").unwrap() + 1;
    for (from, to, said) in [
        ("voltage_v = 19.5", "voltage_v = 195", format!("cell.toml:{line}")),
        ("number = 12", "number = 11", "an earlier job's too".to_owned()),
        ("rise_mm = [2.58, 1.63]", "rise_mm = [4.58, 3.63]", "of what its 1.2 mm wire brings".to_owned()),
        ("{job}", "12", "needs {job}".to_owned()),
    ] {
        desk.write("cell.toml", text.replace(from, to))
            .refuses("build part.obj --machine cell.toml --no-thermal", &said);
    }
    desk.refuses("build part.obj --machine @examples/cells/abb-jobs.toml --wfs 5 --ws 8", "uses no other setting");
}

#[test]
fn a_controller_that_weaves_takes_as_long_as_the_simulated_weave() {
    let desk = block(100.0, 7.0, 2.0);
    desk.write("cell.toml", cell("abb-arc").replace("# weave", "weave").replace("crater_", "# "));
    let built = desk.run("build part.obj --width 6 --height 2.8 --wfs 4.2 --ws 6.5 --power 2000 --machine cell.toml --no-thermal --out out");
    let program = desk.read("out/program.mod");
    let between = |line: &str, from: &str, to: char| -> f64 {
        line.split_once(from).unwrap().1.split(to).next().unwrap().parse().unwrap()
    };
    let moves: Vec<&str> = program.lines().filter(|line| line.trim().starts_with("ArcL")).collect();
    let seconds = |[from, to]: &[&str; 2]| {
        (between(to, "ipAt(", ',') - between(from, "ipAt(", ',')).abs() * 6e3 / between(to, "ipWeld", '_')
    };
    let arc_s: f64 = moves.array_windows().map(seconds).sum();
    assert!((arc_s / number(&built["arc_time_s"]) - 1.0).abs() < 0.002, "{arc_s} {built}");
    assert!(moves.iter().all(|line| line.contains("\\Weave:=ipWeave140_") && line.contains(",23.500,")), "{program}");
    assert!(program.contains(".weave_width := 1.4000;") && desk.read("out/program.ngc").contains(" Y24.200 "));
}

#[test]
fn any_alloy_builds_a_wall_with_one_bead_a_layer() {
    let desk = block(100.0, 7.0, 8.0);
    for alloy in ["steel", "316l", "aa2319", "ti6al4v", "in718"] {
        let built = desk.run(&format!("build part.obj --material {alloy} --no-compare"));
        assert!(built["layers"] == built["arc_starts"] && built["bead_width_mm"] == 7.4, "{built}");
        assert_eq!(warns(&built, "only a start"), alloy != "steel");
        assert!(!warns(&built, "does not fuse"));
        let kept_mm3 = number(&built["wire_m"]) * 1131.0 * number(&built["deposition_percent"]) / 100.0;
        for key in ["preform_mm3", "deposited_mm3"] {
            assert!((number(&built[key]) / kept_mm3 - 1.0).abs() < 0.02, "{key} of {built}");
        }
    }
}

#[test]
fn another_wire_brings_the_same_metal() {
    let desk = block(100.0, 7.0, 8.0);
    for options in ["--material steel", "--material 316l"] {
        let [usual, thin] =
            ["--wire 1.2", "--wire 1"].map(|wire| desk.run(&format!("build part.obj --no-thermal {options} {wire}")));
        let ratio = |key: &str| number(&thin[key]) / number(&usual[key]);
        assert!((ratio("wfs_m_min") - 1.44).abs() < 0.01 && (ratio("wire_kg") - 1.0).abs() < 0.01, "{thin}");
    }
    let stated = "build part.obj --no-thermal --width 7.4 --height 3 --wfs 4 --ws 8 --power 3000";
    assert!(warns(&desk.run(stated), "takes a wire of at least 1.6 mm"));
    let thick = desk.run(&format!("{stated} --wire 1.6"));
    assert!(!warns(&thick, "takes a wire") && (number(&thick["deposition_kg_h"]) - 3.75).abs() < 0.06, "{thick}");
    assert!((number(&thick["arc_energy_kj_mm"]) - 0.39).abs() < 0.01);
    desk.refuses(&format!("{stated} --wire 1"), "takes a wire of");
}

#[test]
fn the_first_stop_comes_before_a_welder_that_keeps_all_its_wire_runs_out_of_stick_out() {
    let desk = block(100.0, 7.0, 60.0);
    let drift_mm = |built: &Value| {
        let surplus = 100.0 / number(&built["deposition_percent"]) - 1.0;
        number(&built["stick_out_layers"]) * number(&built["layer_height_mm"]) * surplus
    };
    let built = desk.run("build part.obj --no-thermal");
    assert!((2.4..=3.0).contains(&drift_mm(&built)) && number(&built["stick_out_layers"]) <= 7.0, "{built}");
    assert!(number(&desk.run("build part.obj --no-thermal --layer-height 2.6")["stick_out_layers"]) > 50.0);
}
