//! The paper's beads: how well they are predicted, and what is planned from them.

use interpass_process::compare::{Validation, usual_folds};
use interpass_process::plan::{Goal, Planner, Request};
use interpass_process::{Bundled, Effort, Feed, Metered, Method, Process, Size, Verdict, suggest};

fn process() -> Process {
    Process::fit(Bundled::trials(), Method::default(), Some(Bundled::power()), Bundled::WIRE_MM, 0).unwrap()
}

fn planner(process: &Process, width_mm: f64, height_mm: f64, length_mm: f64) -> Planner<'_> {
    let goal = Goal::Size(Size { width_mm, height_mm });
    let request = Request {
        goal,
        length_mm,
        idle_w: 0.0,
        inputs: Vec::new(),
        tolerance_percent: Some(Request::TOLERANCE_PERCENT),
    };
    Planner { process, power: process.power.as_ref().unwrap(), request }
}

#[test]
fn the_misprinted_area_is_found_and_mended() {
    let trials = Bundled::trials();
    assert_eq!((trials.good.len(), trials.failed.len(), trials.remarks.len()), (64, 20, 1), "{:?}", trials.remarks);
    assert!(trials.remarks[0].starts_with("row 64 (line 65)") && (trials.good[63].area_mm2 - 7.80).abs() < 0.02);
}

#[test]
fn the_default_model_beats_the_paper_on_held_out_beads() {
    let trials = Bundled::trials();
    let validation =
        Validation::run(&trials, Method::default(), Effort::Quick, usual_folds(&trials), 0, &|| true).unwrap();
    let ([ratio, width, height], coverage) = (validation.scores(), validation.coverage_percent());
    assert!(ratio.rmse <= 0.90 && width.mape <= 3.7 && height.mape <= 2.6, "{ratio:?} {width:?} {height:?}");
    assert!(coverage.iter().all(|share| (85.0..=95.0).contains(share)), "{coverage:?}");
}

#[test]
fn the_window_holds_every_good_bead_and_no_failed_one() {
    let process = process();
    assert!(process.trials.good.iter().all(|trial| process.window.verdict(trial.feed) == Verdict::Inside));
    assert!(process.trials.failed.iter().all(|feed| process.window.verdict(*feed) != Verdict::Inside));
    assert_eq!(process.window.verdict(Feed { wfs_m_min: 4.0, ws_mm_s: 2.0 }), Verdict::Untested);
}

#[test]
fn the_draw_follows_the_metered_line() {
    let power = Bundled::power();
    assert!([3.0, 8.0].iter().all(|wfs| (power.draw_w(*wfs) - (756.0 * wfs - 220.0)).abs() < 10.0));
    assert!((power.arc_w(6.0) / power.draw_w(6.0) - 0.85).abs() < 1e-12);
}

#[test]
fn the_plan_for_the_papers_bead_is_near_its_measured_best() {
    let process = process();
    let (planner, wanted) = (planner(&process, 11.4, 3.6, 180.0), Size { width_mm: 11.4, height_mm: 3.6 });
    for plan in [planner.least_energy().unwrap(), planner.as_the_paper(wanted).unwrap()] {
        assert!((5.5..=7.5).contains(&plan.best.feed.wfs_m_min) && !plan.is_nearest, "{:?}", plan.best);
    }
    let best = planner.least_energy().unwrap().best;
    assert!(best.area_mm2 >= 0.98 * 29.43 && (best.energy_wh / 68.1638 - 1.0).abs() < 0.08, "{best:?}");
}

#[test]
fn metered_energies_give_the_papers_winners() {
    let (process, trials) = (process(), Metered::read(include_bytes!("../data/energy-trials.csv")).unwrap());
    for (width, height, length, wfs, saving) in [(11.4, 3.6, 180.0, 6.0, 10.57), (7.0, 3.0, 800.0, 5.0, 11.95)] {
        let mut planner = planner(&process, width, height, length);
        planner.request.tolerance_percent = None;
        let plan = planner.among(&trials).unwrap();
        assert!(plan.best.feed.wfs_m_min == wfs && (plan.saving_percent - saving).abs() < 0.005, "{plan:?}");
    }
}

#[test]
fn no_sound_setting_makes_a_planned_bead_for_less() {
    let process = process();
    for trial in process.trials.good.iter().step_by(5) {
        let size = process.model.size(trial.feed, &[]);
        let planner = planner(&process, size.width_mm, size.height_mm, 100.0);
        let best = planner.least_energy().unwrap().best;
        assert!(best.area_mm2 >= 0.98 * size.area_mm2() && process.window.verdict(best.feed) == Verdict::Inside);
        assert!(best.energy_wh <= planner.candidate(trial.feed).energy_wh * 1.004, "{best:?} for {trial:?}");
    }
}

#[test]
fn a_bead_that_cannot_be_made_gets_the_nearest() {
    let process = process();
    let plan = planner(&process, 25.0, 6.0, 100.0).least_energy().unwrap();
    assert!(plan.is_nearest && plan.best.feed == Feed { wfs_m_min: 8.0, ws_mm_s: 3.0 }, "{:?}", plan.best);
}

#[test]
fn the_first_suggestion_falls_where_trials_are_missing() {
    let mut trials = Bundled::trials();
    trials.failed.clear();
    trials.good.retain(|trial| {
        trial.feed.ws_mm_s > 8.0 || [(3.0, 3.0), (8.0, 3.0)].contains(&(trial.feed.wfs_m_min, trial.feed.ws_mm_s))
    });
    let process = Process::fit(trials, Method::default(), None, 1.2, 0).unwrap();
    let suggestions = suggest(&process, &[], 4, 0).unwrap();
    assert!(
        suggestions[0].feed.ws_mm_s < 8.0
            && suggestions.is_sorted_by(|a, b| a.variance_removed_percent < b.variance_removed_percent),
        "{suggestions:?}"
    );
}
