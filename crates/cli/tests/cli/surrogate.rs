use crate::desk::{Desk, number, warns};

/// A point that cools towards 20 °C with a time constant of 40 s, logged every `step_s` for a minute.
fn cooling_log(start_c: f64, step_s: f64) -> String {
    let rows = (0..=(60.0 / step_s) as u32).map(|row| f64::from(row) * step_s);
    rows.fold("time_s,tc\n".to_owned(), |log, time_s| {
        format!("{log}{time_s:.1},{:.3}\n", 20.0 + start_c * (-time_s / 40.0).exp())
    })
}

#[test]
fn a_sweep_resumes_and_redoes_what_is_damaged() {
    let desk = Desk::new();
    let first = desk.run("surrogate dataset --length 60,80 --layers 1 --out data");
    let file = first["files"][1].as_str().unwrap();
    let whole = std::fs::read(desk.path(file)).unwrap();
    assert!((whole.len() as f64) < 4.0 * number(&first["samples"]));

    desk.write(file, &whole[..whole.len() - 8]);
    desk.refuses("surrogate train data --out model.json", "cut short");
    assert_eq!(desk.run("surrogate dataset --length 60,80,100 --layers 1 --threads 1 --out data")["reused"], 1);
    assert_eq!(std::fs::read(desk.path(file)).unwrap(), whole);
}

#[test]
fn the_default_model_beats_both_baselines_on_another_bar() {
    let desk = Desk::new();
    desk.run("surrogate dataset --length 200 --layers 3 --out short");
    desk.run("surrogate dataset --length 330 --layers 3 --out long");
    desk.run("surrogate train short --epochs 2 --out model.json");
    let test = desk.run("surrogate test model.json long --out out");

    assert!(number(&test["mape"]) < 0.5 * number(&test["extrapolation_mape"]), "{test}");
    let ahead = |rank: usize| number(&test["five_seconds_ahead"]["cooling_k"][rank]);
    assert!(ahead(0) < 0.5 * ahead(1).min(ahead(2)), "{test}");

    // 20 + 500·exp(−t/40) passes 110 °C at 68.6 s.
    for step_s in [0.1, 1.0] {
        let forecast =
            desk.write("log.csv", cooling_log(500.0, step_s)).run("surrogate forecast model.json log.csv --limit 110");
        assert!((number(&forecast["channels"][0]["below_in_s"]) / 8.6 - 1.0).abs() < 0.35, "{forecast}");
    }
    let hot = desk.write("log.csv", cooling_log(5000.0, 0.1)).run("surrogate forecast model.json log.csv --limit 900");
    assert!(warns(&hot, "the model was trained on"));
    desk.write("log.csv", cooling_log(500.0, 10.0));
    desk.refuses("surrogate forecast model.json log.csv --limit 110", "sampling rate");
}

#[test]
fn the_papers_model_learns_a_table_alike_on_any_threads() {
    let desk = Desk::new();
    desk.write("log.csv", cooling_log(500.0, 0.1));
    let train = |threads: u32| {
        let line = format!("surrogate train log.csv --model paper --epochs 200 --threads {threads} --out model.json");
        (desk.run(&line), desk.read("model.json"))
    };
    let (summary, model) = train(1);

    assert!(summary["rows"] == 596 && number(&summary["test_mape"]) < 2.0, "{summary}");
    assert_eq!(model, train(2).1);
    desk.write("slow.csv", cooling_log(500.0, 1.0)).refuses("surrogate test model.json slow.csv", "sampling rate");
}

#[test]
fn saved_surrogates_and_datasets_of_format_1_open() {
    let (desk, fixtures) = (Desk::new(), "@crates/cli/tests/fixtures");
    for (model, mape) in [("surrogate-1", 0.85725), ("paper-surrogate-1", 275.11)] {
        let test = desk.run(&format!("surrogate test {fixtures}/{model}.json {fixtures}/histories-1.iph"));
        assert!((number(&test["mape"]) / mape - 1.0).abs() < 1e-3, "{test}");
    }
}

#[test]
fn the_recurrent_and_the_physics_informed_model_beat_extrapolation_on_another_bar() {
    let desk = Desk::new();
    desk.run("surrogate dataset --length 200 --layers 3 --out short");
    desk.run("surrogate dataset --length 330 --layers 3 --node-spacing 20 --out long");
    for (model, epochs, share) in [("recurrent", 1, 0.5), ("physics", 6, 0.9)] {
        desk.run(&format!("surrogate train short --model {model} --epochs {epochs} --out model.json"));
        let test = desk.run("surrogate test model.json long");
        assert!(number(&test["mape"]) < share * number(&test["extrapolation_mape"]), "{model}: {test}");
    }
    desk.write("log.csv", cooling_log(500.0, 0.1));
    desk.refuses("surrogate test model.json log.csv", "has no path");
    desk.refuses("surrogate forecast model.json log.csv --limit 100", "has no path");
    desk.refuses("surrogate test model.json long --no-path", "needs the path");
    desk.refuses("surrogate train log.csv --model physics --out model.json", "needs the path and the metal");
}

#[test]
fn plates_are_swept_over_patterns_and_powers() {
    let desk = Desk::new();
    let made =
        desk.run("surrogate dataset --pattern raster,inward --length 30 --layers 1 --power 3000,5000 --out data");
    assert_eq!(made["files"].as_array().unwrap().len(), 4);
    assert!(desk.listing("data").contains("inward-30mm-1layers-15mms-3000w.iph"));
}
