use std::time::{Duration, Instant};

use crate::desk::{Desk, number, repository, warns};

const JOB: &str = "[path]\nfile = \"bead.ngc\"\npower_w = 3500\nbead_width_mm = 6\nbead_height_mm = 2\n";
const BEADS: &str = "G0 X0 Y0 Z2\nM3\nG1 X40 F360\nM5\nG4 P5\nG0 Z4\nM3\nG1 X0\nM5\nG4 P5\n";

fn desk(more: &str) -> Desk {
    let desk = Desk::new();
    desk.write("job.toml", format!("{JOB}{more}")).write("bead.ngc", BEADS);
    desk
}

#[test]
fn the_verification_cases_follow_their_references() {
    for (case, solidus_c, in_plate) in
        [("plate-pass", 1450.0, 4), ("steel-wall", 1450.0, 3), ("aluminium-wall", 543.0, 2)]
    {
        let desk = Desk::new();
        desk.run(&format!("simulate @examples/cases/{case}/job.toml --out out"));
        let (got, wanted) = (
            desk.columns("out/probes.csv"),
            desk.columns(repository(&format!("examples/cases/{case}/reference.csv")).to_str().unwrap()),
        );
        for probe in 1..wanted.len() {
            let pairs =
                got[probe].iter().zip(&wanted[probe]).filter(|(got, wanted)| **wanted < solidus_c && !got.is_nan());
            let error = pairs.clone().map(|(got, wanted)| (got - wanted).abs()).sum::<f64>()
                / pairs.map(|(_, wanted)| wanted - 20.0).sum::<f64>();
            assert!(error < if probe <= in_plate { 0.02 } else { 0.04 }, "{case}, probe {probe}: {error}");
        }
    }
}

#[test]
fn a_bare_path_gets_a_plate_probes_and_a_report() {
    let desk = desk("");
    let summary = desk.run("simulate job.toml --out out --check");
    assert!(
        (number(&summary["energy"]["input_j"]) - 0.8 * 3500.0 * 80.0 / 6.0).abs() < 1.0
            && warns(&summary, "over the interpass limit")
    );
    assert!(
        summary["check"]["probes"]
            .as_array()
            .unwrap()
            .iter()
            .all(|probe| (1e-3..4.0).contains(&number(&probe["mean_percent"])))
    );
    assert_eq!(summary, serde_json::from_str::<serde_json::Value>(&desk.read("out/summary.json")).unwrap());
    assert!(
        desk.read("out/probes.csv").starts_with("time_s,plate,layer_1,layer_2\n0.1,20.000,,\n")
            && desk.read("out/report.html").contains("layer_2")
    );
}

#[test]
fn a_preheat_is_where_the_plate_starts_and_a_minimum_is_checked() {
    let summary = |preheat_c: u32| {
        desk(&format!("[plate]\npreheat_c = {preheat_c}\n[interpass]\nmin_c = 100\n")).run("simulate job.toml")
    };
    assert!(warns(&summary(60), "under the minimum of 100") && !warns(&summary(150), "under the minimum"));
    assert!((number(&summary(150)["per_layer"][0]["interpass_c"]) - 150.0).abs() < 0.01);
}

#[test]
fn a_wrong_job_is_refused_at_its_line_and_earlier_outputs_stay() {
    let mistakes = [
        ("[cooling]\nambiant_c = 20", "job.toml:7: unknown key `ambiant_c`; the nearest known key is `ambient_c`"),
        ("[cooling]\nemissivity = nan", "job.toml:7: `cooling.emissivity` is NaN"),
        ("[source]\nefficiency = 80", "job.toml:7: `source.efficiency` is 80"),
        ("dialect = \"duet\"", "set `dialect = \"linuxcnc\"`"),
        ("feed_unit = \"mm_s\"", "`feed_unit = \"mm_min\"`"),
        ("[plate]\nmin_mm = [0, 0, -20]\nmax_mm = [50, 50, -5]", "bead.ngc:3: layer 1 hangs"),
        ("[[probe]]\nname = \"=1+1\"\nat_mm = [0, 0, 0]", "formula"),
    ];
    let desk = desk("");
    desk.run("simulate job.toml --out out");
    let before = desk.read("out/probes.csv");
    for (more, cause) in mistakes {
        desk.write("job.toml", format!("{JOB}{more}")).refuses("simulate job.toml --out out", cause);
    }
    assert_eq!(desk.read("out/probes.csv"), before);
}

#[test]
fn an_exported_path_simulates_as_the_job_did() {
    let desk = desk("");
    desk.run("simulate job.toml --out first");
    for format in ["abaqus-events", "adamantine-events", "adamantine-segments"] {
        let file = desk.run(&format!("export job.toml --format {format} --out ."))["file"].as_str().unwrap().to_owned();
        desk.write("again.toml", JOB.replace("bead.ngc", &file)).run("simulate again.toml --out again");
        let (first, again) = (&desk.columns("first/probes.csv")[1], &desk.columns("again/probes.csv")[1]);
        assert!(first.len() == again.len() && first.iter().zip(again).all(|(a, b)| (a - b).abs() < 0.5), "{format}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_at_once_and_leaves_nothing() {
    let desk = Desk::new();
    let mut child =
        desk.command("simulate @examples/cases/steel-tube/job.toml --uniform --cell-mm 1.5 --out out").spawn().unwrap();
    std::thread::sleep(Duration::from_millis(700));
    assert!(
        std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success()
    );
    let sent = Instant::now();
    assert!(!child.wait().unwrap().success() && !desk.path("out").exists());
    // The run itself takes minutes.
    assert!(sent.elapsed() < Duration::from_secs(10));
}

#[test]
fn a_job_of_format_1_still_runs() {
    let summary = Desk::new().run("simulate @crates/cli/tests/fixtures/job-1/job.toml");
    assert_eq!((number(&summary["layers"]), number(&summary["interpass_limit_c"])), (3.0, 250.0));
    assert!((number(&summary["max_interpass_c"]) - 250.0).abs() < 10.0);
}
