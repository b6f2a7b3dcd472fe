//! The interpass limit on every pass, and the order of passes.

use crate::build::block;
use crate::desk::{Desk, number};

/// The first and the last point of each bead, by layer.
fn beads(desk: &Desk, folder: &str) -> Vec<Vec<[[f64; 2]; 2]>> {
    let table = desk.read(&format!("{folder}/path.csv"));
    let header: Vec<&str> = table.lines().next().unwrap().split(',').collect();
    let row = |line: &str| {
        let cells: Vec<&str> = line.split(',').collect();
        ["x_mm", "y_mm", "arc", "layer"]
            .map(|name| cells[header.iter().position(|own| *own == name).unwrap()].parse().unwrap())
    };
    let (rows, mut layers) = (table.lines().skip(1).map(row).collect::<Vec<[f64; 4]>>(), Vec::<Vec<_>>::new());
    for &[before, [x, y, arc, layer]] in rows.array_windows().filter(|[_, row]| row[2] == 1.0) {
        layers.resize(layer as usize, Vec::new());
        let own = layers.last_mut().unwrap();
        if before[2] != arc {
            own.push([[before[0], before[1]]; 2]);
        }
        own.last_mut().unwrap()[1] = [x, y];
    }
    layers
}

#[test]
fn a_fill_is_broken_to_keep_the_limit_unless_the_rule_is_by_layer() {
    let desk = block(50.0, 50.0, 7.0);
    let (by_pass, by_layer) =
        (desk.run("build part.obj --out pass"), desk.run("build part.obj --interpass-rule layer --out layer"));
    assert!(by_pass["interpass_rule"] == "pass" && number(&by_pass["max_run_onto_c"]) < 253.0, "{by_pass}");
    assert!(by_pass["warnings"] == by_layer["warnings"] && by_layer["warnings"].as_array().unwrap().is_empty());
    assert!(by_layer["arc_starts"] == by_layer["layers"] && number(&by_layer["max_interpass_c"]) <= 250.0);
    assert!(by_layer["interpass_rule"] == "layer" && number(&by_layer["max_run_onto_c"]) > 500.0, "{by_layer}");
    // A contour and eight strokes.
    assert!(beads(&desk, "pass").iter().all(|layer| layer.len() == 9));

    // The rule goes with the job, and by the other one the unbroken fill is too hot.
    assert!(
        (number(&desk.run("simulate layer/job.toml")["max_interpass_c"]) - number(&by_layer["max_interpass_c"])).abs()
            < 0.1
    );
    desk.write("layer/strict.toml", desk.read("layer/job.toml").replace("\"layer\"", "\"Pass\""));
    let strict = desk.run("simulate layer/strict.toml");
    assert!(number(&strict["max_interpass_c"]) > 500.0 && strict["warnings"].to_string().contains("runs onto"));
    let rebuilt = desk.run("build layer/strict.toml");
    assert!(number(&rebuilt["max_interpass_c"]) < 253.0 && rebuilt["arc_starts"] == by_pass["arc_starts"], "{rebuilt}");
}

#[test]
fn a_wall_starts_at_its_cooler_end_and_as_often_at_each() {
    let desk = block(300.0, 6.0, 34.0);
    let built = desk.run("build part.obj --accuracy draft --out out");
    let ways: Vec<i32> = beads(&desk, "out").iter().map(|layer| if layer[0][0][0] < 70.0 { 1 } else { -1 }).collect();
    assert!((1..=ways.len()).all(|count| ways[..count].iter().sum::<i32>().abs() <= 2), "{ways:?}");
    assert!(3 * ways.array_windows().filter(|[below, above]| below != above).count() < ways.len(), "{ways:?}");
    let alternating = desk.run("build part.obj --accuracy draft --interpass-rule layer");
    assert!(number(&built["build_time_s"]) < 0.98 * number(&alternating["build_time_s"]));
}

#[test]
fn laps_stay_joined_while_they_are_cool_enough() {
    let desk = Desk::new();
    let corner = |half_mm: f64, step: usize| {
        [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]][step % 4].map(|sign| sign * half_mm)
    };
    let lap = |half_mm: f64| (0..5).map(move |step| corner(half_mm, step)).map(|[x, y]| format!("G1 X{x} Y{y} F480\n"));
    let layer = |z: u32| format!("G0 X50 Y50 Z{}\nM3\n{}M5\n", 2 * z, lap(50.0).chain(lap(45.5)).collect::<String>());
    desk.write("laps.ngc", (1..=3).map(layer).collect::<String>());
    desk.write("job.toml", "[path]\nfile = \"laps.ngc\"\npower_w = 3300\nbead_width_mm = 6\nbead_height_mm = 2\n");
    let starts = |limit_c: f64| {
        let built = desk.run(&format!("build job.toml --accuracy draft --interpass {limit_c}"));
        assert!(number(&built["max_interpass_c"]) < 1.02 * limit_c, "{built}");
        number(&built["arc_starts"])
    };
    assert!(starts(800.0) == 3.0 && (4.0..6.0).contains(&starts(220.0)) && starts(90.0) == 6.0);
}

/// 50 × 12 × 50 mm with a round top, and a level hole of 20 mm.
fn lug() -> String {
    const STEPS: usize = 64;
    let corners = |step: usize| {
        let (sin, cos) = (std::f64::consts::TAU * step as f64 / STEPS as f64).sin_cos();
        let rim_mm = if sin > 0.0 { 25.0 } else { 25.0 / cos.abs().max(-sin) };
        let section = [(10.0, -6), (rim_mm, -6), (rim_mm, 6), (10.0, 6)];
        section.map(|(radius_mm, y)| format!("v {:.4} {y} {:.4}\n", radius_mm * cos, 25.0 + radius_mm * sin)).concat()
    };
    let face = |index: usize| {
        let vertex = |step: usize, side: usize| (index / 4 + step) % STEPS * 4 + (index + side) % 4 + 1;
        format!("f {} {} {} {}\n", vertex(0, 0), vertex(0, 1), vertex(1, 1), vertex(1, 0))
    };
    (0..STEPS).map(corners).chain((0..4 * STEPS).map(face)).collect()
}

#[test]
fn a_lug_keeps_the_limit_in_the_small_rings_beside_its_hole() {
    let built = Desk::new().write("lug.obj", lug()).run("build lug.obj");
    assert!(number(&built["max_interpass_c"]) < 255.0, "{built}");
}
