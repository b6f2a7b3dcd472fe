use crate::desk::{Desk, number, warns};

/// Beads that follow power laws, with a seeded scatter of up to 2 %.
fn table(rows: u32) -> String {
    let row = |index: u32| {
        let spread = |step: f64| (f64::from(index + 1) * step).fract();
        let (wfs, ws, volts) = (3.0 + 6.0 * spread(0.7549), 4.0 + 8.0 * spread(0.5698), 18.0 + 6.0 * spread(0.4142));
        let (width, height) = (
            size(wfs, ws, volts).0 * (0.98 + 0.04 * spread(0.2236).powi(2)),
            size(wfs, ws, volts).1 * (0.98 + 0.04 * spread(0.2718)),
        );
        format!("{wfs:.2};{:.1};{volts:.1};{:.0};{width:.2};{height:.2}\n", 60.0 * ws, 25.0 * wfs).replace('.', ",")
    };
    "Trials\nWFS (m/min);Travel speed [mm/min];Voltage (V);Current (A);Bead width (mm);Bead height (mm)\n".to_owned()
        + &(0..rows).map(row).collect::<String>()
}

fn size(wfs: f64, ws: f64, volts: f64) -> (f64, f64) {
    (7.0 * (wfs / ws).powf(0.6) * volts / 20.0, 2.8 * (wfs / ws).powf(0.35) * 20.0 / volts)
}

#[test]
fn a_users_table_gives_a_model_with_its_voltage_and_its_power() {
    let desk = Desk::new();
    let fitted = desk.write("beads.csv", table(40)).run("beads fit beads.csv --out model.json");
    assert!(fitted["inputs"][0] == "voltage_v" && fitted["has_power"] == true);
    for source in ["model.json", "beads.csv"] {
        let bead = desk.run(&format!("beads predict --wfs 6 --ws 8 --beads {source} --set voltage_v=23"));
        let (width, interval) = (size(6.0, 8.0, 23.0).0, &bead["width_interval_mm"]);
        assert!(
            (number(&bead["width_mm"]) / width - 1.0).abs() < 0.02
                && number(&interval[0]) < width
                && width < number(&interval[1]),
            "{bead}"
        );
    }
    let best = &desk.run("plan --width 6.2 --height 2.4 --length 100 --beads model.json --set voltage_v=21")["best"];
    assert!((number(&best["arc_w"]) / (25.0 * 21.0 * number(&best["wfs_m_min"])) - 1.0).abs() < 0.05, "{best}");
    assert!(warns(
        &desk.run("beads predict --wfs 6 --ws 8 --beads model.json --set voltage_v=40"),
        "outside the tested"
    ));
}

#[test]
fn every_model_fits_and_the_default_is_best_on_a_table_it_was_not_made_for() {
    let desk = Desk::new();
    let compared = desk.write("beads.csv", table(30)).run("beads compare beads.csv --repeats 1 --out out");
    let models = compared["models"].as_array().unwrap();
    assert!(models.len() == 7 && models[0]["default"] == true && desk.read("out/report.html").contains("Convergence"));
    assert!(
        models[1..].iter().all(|model| number(&model["width_mape"]) > number(&models[0]["width_mape"])),
        "{compared}"
    );
    desk.run("beads fit beads.csv --model svr --out model.json");
    assert!(number(&desk.run("beads predict --width 6 --height 2.5 --beads model.json")["ratio"]) > 5.0);
}

#[test]
fn rows_that_contradict_themselves_or_failed_are_not_learnt_as_beads() {
    let desk = Desk::new();
    let fitted = desk
        .write("beads.csv", table(30) + "6;480;20;150;16;2,5\n6;450;20;150;;\n")
        .run("beads fit beads.csv --out model.json");
    assert!(fitted["good_beads"] == 30 && fitted["failed_beads"] == 1 && warns(&fitted, "row 31"), "{fitted}");
    assert_eq!(desk.run("beads predict --wfs 6 --ws 7.5 --beads model.json")["window"], "near_failure");
}

#[test]
fn nothing_is_extrapolated_silently() {
    let desk = Desk::new();
    assert!(warns(&desk.run("beads predict --wfs 12 --ws 5"), "outside the tested settings"));
    assert!(warns(&desk.run("beads predict --width 20 --height 2"), "extrapolated"));
    assert!(warns(&desk.run("plan --width 20 --height 2 --length 100"), "the nearest that can be made"));
    assert!(desk.run("beads predict --wfs 6 --ws 5")["warnings"].as_array().unwrap().is_empty());
}

#[test]
fn idle_power_makes_a_faster_setting_the_cheapest() {
    let wfs = |more: &str| {
        number(&Desk::new().run(&format!("plan --width 7 --height 2.75 --length 800{more}"))["best"]["wfs_m_min"])
    };
    assert!(wfs(" --idle-power 20000") > wfs(""));
}

#[test]
fn the_papers_winner_comes_from_its_metered_trials() {
    let plan = Desk::new()
        .run("plan --width 7 --height 3 --length 800 --among @crates/process/data/energy-trials.csv --no-shape-filter");
    assert!(plan["best"]["wfs_m_min"] == 5.0 && (number(&plan["saving_percent"]) - 11.95).abs() < 0.005);
}

#[test]
fn an_arc_log_gives_the_power_only_while_the_arc_is_on() {
    let desk = Desk::new();
    desk.write("log.csv", "time,ArcOn,WFS (m/min),I,U\n0,0,6,400,30\n1,1,6,140,20\n2,1,6,160,20\n3,0,6,400,30\n");
    let plan = desk.run("plan --width 7 --height 2.8 --length 100 --metered log.csv");
    assert!((number(&plan["best"]["arc_w"]) - 500.0 * number(&plan["best"]["wfs_m_min"])).abs() < 1e-6);
}

#[test]
fn a_model_of_format_1_still_predicts_the_same() {
    let bead = Desk::new().run("beads predict --wfs 6 --ws 5 --beads @crates/cli/tests/fixtures/bead-model-1.json");
    assert!((number(&bead["width_mm"]) - 8.10731).abs() < 1e-4, "{bead}");
}

#[test]
fn a_voltage_that_follows_the_wire_feed_changes_no_prediction() {
    let desk = Desk::new();
    let rows = (0..12).map(|rank| (f64::from(3 + rank / 3), f64::from(5 + 2 * (rank % 3))));
    let rows: String = rows
        .map(|(wfs, ws)| format!("{wfs},{ws},{},{},{}\n", 7.0 * (wfs / ws).sqrt(), 3.0 * (wfs / ws).sqrt(), 15.0 + wfs))
        .collect();
    let [with, without] = ["voltage_v", "other"].map(|last| {
        desk.write("beads.csv", format!("wfs_m_min,ws_mm_s,width_mm,height_mm,{last}\n{rows}"));
        desk.run("beads predict --wfs 6 --ws 7 --beads beads.csv")
    });
    assert!(with["width_mm"] == without["width_mm"] && with["warnings"] == without["warnings"]);
}
