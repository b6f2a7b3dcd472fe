//! Distortion and residual stress.

use serde_json::Value;

use crate::desk::{Desk, number, warns};

const PATH: &str = "G0 X0 Y0 Z2\nM3\nG1 X40 F480\nM5\nG4 P20\nG0 Z4\nM3\nG1 X0 F480\nM5\n";
const JOB: &str = "accuracy = 'draft'
path = { file = 'path.ngc', power_w = 3000, bead_width_mm = 6, bead_height_mm = 2 }
";
const PLATE: &str = "[plate]\nmin_mm = [-20, -15, -6]\nmax_mm = [60, 15, 0]\n";
const TOES: &str = "supported = true
[[clamp]]\nkind = 'toe'\nmin_mm = [-20, -15, 0]\nmax_mm = [-10, 15, 9]
[[clamp]]\nkind = 'toe'\nmin_mm = [50, -15, 0]\nmax_mm = [60, 15, 9]\n";

fn desk(job: &str) -> Desk {
    let desk = Desk::new();
    desk.write("path.ngc", PATH).write("job.toml", format!("{JOB}{job}"));
    desk
}

fn simulated(job: &str) -> Value {
    desk(job).run("simulate job.toml --stress")
}

fn bow_mm(summary: &Value, state: &str) -> f64 {
    number(&summary[state]["bow_mm"])
}

#[test]
fn toes_keep_the_plate_flat_and_it_springs_once_they_go() {
    let desk = desk(&format!("{PLATE}{TOES}"));
    let (held, free) = (desk.run("simulate job.toml --stress --out out"), simulated(PLATE));
    assert!(bow_mm(&held, "clamped") < 0.5 * bow_mm(&held, "released"));
    assert!(bow_mm(&held, "released") < bow_mm(&free, "released"));
    for force in held["clamp_forces_kn"].as_array().unwrap() {
        assert!(number(&force[2]) > 0.5 && number(&force[0]) == 0.0, "{force}");
    }
    assert!((150.0..350.0).contains(&number(&held["hardness_hv"][0])) && !warns(&held, "buckle"));
    assert_eq!(
        desk.listing("out"),
        ".interpass.json layers.csv probes.csv report.html stress.csv stress.vtu summary.json"
    );
    assert!(
        desk.read("out/stress.csv").starts_with("name,state,x_mm,y_mm,z_mm,ux_mm,uy_mm,uz_mm,sxx_mpa,syy_mpa,szz_mpa")
    );
}

#[test]
fn clamps_draw_heat_unless_the_job_states_its_own_model_and_a_log_gives_their_contact() {
    const PROBE: &str =
        "[[probe]]\nname = 'edge'\nat_mm = [55, 0, -3]\n[[probe]]\nname = 'middle'\nat_mm = [20, 10, -3]\n";
    let lost_j = |job: &str| number(&desk(job).run("simulate job.toml")["energy"]["lost_j"]);
    let with = |contact: &str| format!("{PLATE}{}", TOES.replace("kind", &format!("{contact}\nkind")));
    assert!(lost_j(&with("contact_w_m2k = 0")) == lost_j(PLATE) && lost_j(&with("")) != lost_j(PLATE));
    let stated = "[source]\nfront_mm = 4\n";
    assert_eq!(lost_j(&format!("{}{stated}", with(""))), lost_j(&format!("{PLATE}{stated}")));
    desk(&with("contact_w_m2k = -1")).refuses("simulate job.toml", "job.toml:8: clamp 1 needs a `contact_w_m2k`");

    let desk = desk(&(with("") + PROBE));
    desk.write("path.ngc", format!("{PATH}G4 P120\n"))
        .write("true.toml", format!("{JOB}{}{PROBE}", with("contact_w_m2k = 6000")));
    desk.run("simulate true.toml --out true");
    let fixed = "--fix convection --fix emissivity --fix underside --offset 0";
    let fit = desk.run(&format!("calibrate job.toml true/probes.csv {fixed} --out fit"));
    assert!((number(&fit["fitted"]["clamp_w_m2k"]) / 6000.0 - 1.0).abs() < 0.03, "{fit}");
    desk.run("build job.toml --calibration fit/job.toml --out built");
    let contacts = |file: &str| desk.read(file).lines().filter(|line| line.starts_with("contact")).collect::<String>();
    assert!(contacts("fit/job.toml").len() > 30 && contacts("built/job.toml") == contacts("fit/job.toml"));
}

#[test]
fn a_build_keeps_its_torch_clear_of_the_jobs_toes() {
    let with =
        |from_x: &str| desk(&format!("{PLATE}{}", TOES.replace("[50,", from_x).replace("[60, 15, 9]", "[60, 15, 40]")));
    with("[45,").refuses("build job.toml --no-thermal", "the nozzle would hit clamp 2");
    let desk = with("[55,");
    desk.run("build job.toml --no-thermal --out out");
    assert!(desk.read("out/program.ngc").contains("Z50"), "{}", desk.read("out/program.ngc"));
}

#[test]
fn preheat_lowers_the_bow_and_a_thin_plate_may_buckle() {
    let bow_with = |preheat: &str| bow_mm(&simulated(&format!("{PLATE}{preheat}")), "released");
    assert!(bow_with("preheat_c = 300") < 0.9 * bow_with(""));
    assert!(warns(&simulated("[plate]\nmin_mm = [-60, -120, -1.5]\nmax_mm = [100, 120, 0]"), "may buckle"));
}

#[test]
fn every_alloy_has_its_data_and_only_steel_a_hardness() {
    for alloy in ["316l", "aa2319", "ti6al4v", "in718"] {
        let summary = simulated(&format!("material = '{alloy}'\n{PLATE}"));
        assert!(number(&summary["distortion_mm"]) > 0.02 && summary["hardness_hv"].is_null(), "{alloy}");
    }
}

#[test]
fn a_stray_clamp_and_missing_data_are_refused_by_name() {
    let refuses = |job: &str, cause| desk(job).refuses("simulate job.toml --stress", cause);
    refuses(
        &format!("{PLATE}{}", TOES.replace("[50, -15, 0]", "[50, -15, 5]")),
        "job.toml:13: clamp 2 misses the plate",
    );
    refuses(&format!("{PLATE}{}", TOES.replace("[50, -15, 0]", "[70, -15, 0]")), "clamp 2 needs a `min_mm`");
    let own = "[material]\ndensity_kg_m3 = 7850\nconductivity_w_mk = 30\nspecific_heat_j_kgk = 600\n";
    refuses(own, "`youngs_modulus_gpa` is missing");
    refuses("[material]\nbase = 'steel'\nyoungs_modulus_gpa = 210000", "`youngs_modulus_gpa`");
    refuses(&format!("{PLATE}material = {{ base = 'steel', poisson = 0.5 }}"), "`poisson`");
    Desk::new().refuses("build @examples/block.stl --stress --no-thermal", "needs the thermal run");
}

#[test]
fn a_build_places_clamps_and_its_job_gives_the_same_distortion() {
    let desk = desk("");
    desk.write("wall.obj", "v 0 0 0\nv 80 0 0\nv 0 5 0\nv 80 5 0\nv 0 0 8\nv 80 0 8\nv 0 5 8\nv 80 5 8\nf 1 3 4 2\nf 5 6 8 7\nf 1 2 6 5\nf 3 7 8 4\nf 1 5 7 3\nf 2 4 8 6\n");
    let build = "build wall.obj --accuracy draft --plate 5 --allowance 0.3";
    let plain = desk.run(&format!("{build} --stress --out plain"));
    assert!(plain["clamp_forces_kn"].as_array().unwrap().len() == 4 && warns(&plain, "short of cleaning up at X"));
    let again = desk.run("simulate plain/job.toml --stress");
    assert!((bow_mm(&again, "released") / bow_mm(&plain, "released") - 1.0).abs() < 1e-3);

    let compensated = desk.run(&format!("{build} --compensate --out bent"));
    assert_eq!(compensated["uncompensated_deviation"], plain["released"]["deviation"]);
    assert!(number(&compensated["stock_left_mm"]) > 0.0 && !warns(&compensated, "short of cleaning up"));
    assert_eq!(desk.run("simulate bent/job.toml")["layers"], plain["layers"]);
    desk.refuses("build bent/job.toml --after-layer 2 --touch 4", "cannot be corrected");
}
