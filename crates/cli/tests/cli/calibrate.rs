use crate::desk::{Desk, number, warns};

const PATH: &str = "G0 X0 Y0 Z2\nM3\nG1 X40 F360\nM5\nG4 P20\nG0 Z4\nM3\nG1 X0\nM5\n";

fn job(path: &str, efficiency: f64, underside_w_m2k: f64) -> String {
    let probes =
        [("TC 1", 8), ("TC 2", 20)].map(|(name, y)| format!("[[probe]]\nname = '{name}'\nat_mm = [20, {y}, 0]\n"));
    format!(
        "[path]\nfile = '{path}'\npower_w = 3000\nbead_width_mm = 6\nbead_height_mm = 2\n[source]\nefficiency = {efficiency}\n\
         [cooling]\nunderside_w_m2k = {underside_w_m2k}\n[output]\nsample_s = 0.5\n{}",
        probes.concat()
    )
}

/// A build with other values, a late start and a longer pause than the job's, as a lab's logger saves it.
fn lab(pause_s: u32, has_arc: bool) -> Desk {
    let desk = Desk::new();
    let real = PATH.replace("M3\nG1 X40", "G4 P12.25\nM3\nG1 X40").replace("P20", &format!("P{pause_s}")) + "G4 P90\n";
    desk.write("real.ngc", real).write("real.toml", job("real.ngc", 0.66, 400.0)).run("simulate real.toml --out real");
    let columns = desk.columns("real/probes.csv");
    let mut log = format!("Rig 2\n\nTime;tc_1 (°C);tc_2 (°C);Room{}\n", if has_arc { ";Weld On" } else { "" });
    log += if has_arc { "10:00:00;0;0;0;0\n" } else { "10:00:00;0;0;0\n" };
    for (row, time_s) in columns[0].iter().enumerate() {
        let burns =
            [12.25, 18.94 + f64::from(pause_s)].iter().any(|start_s| (*start_s..start_s + 6.67).contains(time_s));
        let second = if row % 17 == 0 { "OPEN".to_owned() } else { columns[2][row].to_string() };
        let arc = if has_arc { format!(";{}", u8::from(burns)) } else { String::new() };
        log +=
            &format!("10:{:02}:{:04.1};{};{second};20{arc}\n", (time_s / 60.0).floor(), time_s % 60.0, columns[1][row])
                .replace('.', ",");
    }
    desk.write("log.csv", log).write("path.ngc", PATH).write("job.toml", job("path.ngc", 0.8, 100.0));
    desk
}

#[test]
fn a_log_with_the_arc_retimes_the_job_and_gives_its_values_to_a_build() {
    let desk = lab(35, true);
    ["convection,", "con"]
        .iter()
        .for_each(|own| desk.refuses(&format!("calibrate job.toml log.csv --fix {own}"), "cannot be fixed"));
    let fit = desk.run("calibrate job.toml log.csv --fix convection,emissivity --out fit");
    assert!(number(&fit["rmse_k"]) < 1.0 && fit["is_retimed"] == true && fit["unused_columns"][0] == "Room", "{fit}");
    assert!((number(&fit["fitted"]["efficiency"]) / 0.66 - 1.0).abs() < 0.04, "{fit}");

    let again = desk.run("simulate fit/job.toml --out again");
    assert!((number(&again["first_arc_s"]) - 12.25).abs() < 0.25);
    let (real, fitted) = (desk.columns("real/probes.csv"), desk.columns("again/probes.csv"));
    assert!(real[2].iter().zip(&fitted[2]).all(|(real, fitted)| (real - fitted).abs() < 5.0) && fitted[2].len() > 250);

    desk.run("build @examples/block.stl --no-thermal --calibration fit/job.toml --out built");
    assert!(desk.read("built/job.toml").contains(&format!("efficiency = {}", fit["fitted"]["efficiency"])));
}

#[test]
fn without_an_arc_signal_the_clock_is_fitted() {
    let fit = lab(20, false).run("calibrate job.toml log.csv --fix convection,emissivity");
    assert!((number(&fit["clock_offset_s"]) - 12.25).abs() < 0.1 && number(&fit["rmse_k"]) < 0.5, "{fit}");
    assert!((number(&fit["fitted"]["underside_w_m2k"]) / 400.0 - 1.0).abs() < 0.02, "{fit}");
}

#[test]
fn a_log_that_misses_the_first_weld_is_still_lined_up() {
    let desk = lab(20, true);
    let whole = desk.read("log.csv");
    desk.write("late.csv", whole.lines().take(3).chain(whole.lines().skip(60)).collect::<Vec<_>>().join("\n"));
    let fit = desk.run("calibrate job.toml late.csv --fix convection,emissivity");
    assert!(number(&fit["rmse_k"]) < 0.5 && warns(&fit, "starts late"), "{fit}");
}

#[test]
fn a_value_on_its_bound_is_flagged_and_a_strange_log_is_refused() {
    let desk = lab(20, true);
    desk.write("weak.toml", job("path.ngc", 0.8, 100.0).replace("3000", "1500"));
    assert!(warns(
        &desk.run("calibrate weak.toml log.csv --accuracy draft --out weak"),
        "`efficiency` ends on its bound"
    ));
    assert!(warns(
        &desk.run("build @examples/block.stl --no-thermal --calibration weak/job.toml"),
        "ends on its bound"
    ));
    desk.write("other.csv", "time_s,a\n0,20\n1,21\n").refuses("calibrate job.toml other.csv", "TC 1, TC 2");
    desk.refuses("calibrate job.toml log.csv --fix density", "cannot be fixed");
    desk.write("path.ngc", PATH.replace("F360", "F120")).refuses("calibrate job.toml log.csv", "--offset");
}

#[test]
fn a_value_that_the_log_does_not_set_stays_and_the_rest_are_fitted_round_it() {
    let desk = lab(20, true);
    // 0.66 of 3000 W is 0.44 of 4500, which is beyond the bound.
    desk.write("strong.toml", job("path.ngc", 0.7, 100.0).replace("3000", "4500"));
    let fit = desk.run("calibrate strong.toml log.csv --fix convection,emissivity --accuracy draft --out fit");
    let fixed = desk.run("calibrate strong.toml log.csv --fix efficiency,convection,emissivity --accuracy draft");
    assert!(fit["fitted"]["efficiency"] == 0.7 && fit["parameters"][0]["is_held"] == true, "{fit}");
    assert!((number(&fit["rmse_k"]) / number(&fixed["rmse_k"]) - 1.0).abs() < 0.02, "{fit}\n{fixed}");
    assert!(warns(&fit, "holding values raises the error"), "{fit}");
    desk.run("build @examples/block.stl --no-thermal --calibration fit/job.toml --out built");
    assert!(desk.read("built/job.toml").contains("efficiency = 0.7\n"));

    // Twelve seconds of heat say nothing of the air's cooling.
    let whole = desk.read("log.csv");
    let noisy = whole.lines().take(52).enumerate().map(|(row, line)| {
        let mut cells: Vec<String> = line.split(';').map(str::to_owned).collect();
        if let Some(Ok(value_c)) = cells.get(1).filter(|_| row > 3).map(|cell| cell.replace(',', ".").parse::<f64>()) {
            cells[1] = format!("{:.2}", value_c + 1.5 * (row as f64 / 3.0).sin()).replace('.', ",");
        }
        cells.join(";") + "\n"
    });
    let fit = desk.write("short.csv", noisy.collect::<String>()).run("calibrate job.toml short.csv --offset 12.25");
    assert!(fit["fitted"]["convection_w_m2k"] == 15.0 && warns(&fit, "`convection_w_m2k`"), "{fit}");
    assert!((number(&fit["fitted"]["efficiency"]) / 0.66 - 1.0).abs() < 0.04, "{fit}");
}

#[test]
fn a_fit_of_release_0_1_opens_and_keeps_no_value_on_a_bound() {
    let desk = lab(20, true);
    let older = |warnings: &str| {
        let job = job("path.ngc", 0.52, 400.0).replace("[cooling]", "[cooling]\nconvection_w_m2k = 2.0");
        desk.write("older.toml", format!("format = 1\n{job}[calibration]\nrmse_k = 6.3\nwarnings = [{warnings}]\n"));
        desk.run("simulate older.toml --accuracy draft");
        let built = desk.run("build @examples/block.stl --no-thermal --calibration older.toml --out built");
        (built, desk.read("built/job.toml"))
    };
    assert!(older("").1.contains("efficiency = 0.52"));

    let (built, job) =
        older("'`convection_w_m2k` ends on its bound of 2.00, so it may stand in for something that the job lacks'");
    assert!(warns(&built, "Calibrate again"), "{built}");
    for kept in ["efficiency = 0.8", "convection_w_m2k = 15.0", "underside_w_m2k = 400.0"] {
        assert!(job.contains(kept), "{job}");
    }
    let again = desk.run("calibrate older.toml log.csv --accuracy draft");
    assert!(again["parameters"][0]["start"] == 0.8 && again["parameters"][1]["start"] == 15.0, "{again}");
}

#[test]
fn every_value_of_every_alloy_has_a_source() {
    let desk = Desk::new();
    let all = desk.run("materials");
    assert_eq!(all["materials"].as_array().unwrap().len(), 5);
    for name in ["steel", "316L", "AA2319", "Ti-6Al-4V", "Inconel-718"] {
        let shown = String::from_utf8(desk.command(&format!("materials {name}")).output().unwrap().stdout).unwrap();
        assert_eq!(shown.matches("  source").count(), 14, "{shown}");
    }
}
