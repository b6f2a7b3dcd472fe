//! A numbered family of random parts in five alloys, each planned by `build`. A number always gives the same part.

mod setup;
mod shapes;

use std::ops::Range;
use std::path::Path;

use interpass_build::{Build, BuildRequest, build};
use interpass_control::{Control, Error, Result};
use interpass_files::{Input, Outputs, Retention};
use interpass_job::{InterpassRule, Job, Layers};
use interpass_learn::Random;
use interpass_materials::Alloy;
pub use interpass_surrogate::study::part_name as name;
use rand::{RngExt, SeedableRng};

/// `build` refuses some draws, such as a bead that cannot be had. The part is then drawn again.
const DRAWS: usize = 50;
/// The mean number of long breaks in a build. They show how a half-built part cools.
const BREAKS: f64 = 2.5;
const BREAK_S: Range<f64> = 200.0..900.0;
/// The share of the parts whose last cooling is recorded, and for how long.
const COOLED: f64 = 0.7;
const COOLING_S: f64 = 1000.0;
const WIRE_MM2: f64 = 1.131;

fn log_uniform(range: Range<f64>, random: &mut Random) -> f64 {
    random.random_range(range.start.ln()..range.end.ln()).exp()
}

/// Half of the parts leave the setting to `build`. The others state one, as a shop with its own procedure does.
fn request(number: u64, random: &mut Random) -> BuildRequest {
    let alloys = Alloy::all();
    let alloy = &alloys[number as usize % alloys.len()];
    let kind = (number + number / shapes::KINDS) % shapes::KINDS;
    let width_mm = log_uniform(4.0..11.0, random);
    let wall_mm = if random.random_bool(0.65) { width_mm - 0.4 } else { random.random_range(1.5..3.0) * width_mm };
    let mut request = BuildRequest {
        part: Input::in_memory(name(number) + ".stl", shapes::mesh(kind, wall_mm, random)).into(),
        material: Some(alloy.name.to_owned()),
        layers: (kind == 2 && random.random_bool(0.3)).then_some(Layers::Helix),
        interpass_c: random.random_bool(0.4).then(|| alloy.interpass_limit_c * log_uniform(0.6..2.0, random)),
        interpass_rule: random.random_bool(0.3).then_some(InterpassRule::Layer),
        dwell_s: random.random_bool(0.2).then(|| log_uniform(8.0..150.0, random).round()),
        measure_every: Some(0),
        ..BuildRequest::default()
    };
    if random.random() {
        let (height_mm, ws_mm_s) = (width_mm * random.random_range(0.22..0.4), log_uniform(4.0..18.0, random));
        let flow_mm3_s = 0.85 * width_mm * height_mm * ws_mm_s;
        let melting_j_mm3 = 1e-9 * alloy.material.enthalpy_j_m3(20.0, alloy.material.liquidus_c);
        (request.width_mm, request.height_mm, request.ws_mm_s) = (Some(width_mm), Some(height_mm), Some(ws_mm_s));
        request.wfs_m_min = Some(0.06 * flow_mm3_s / WIRE_MM2);
        request.power_w = Some((flow_mm3_s * melting_j_mm3 * log_uniform(2.2..6.0, random)).clamp(800.0, 9000.0));
    }
    request
}

/// The program, with an operator's breaks after some beads and perhaps a last cooling.
fn with_breaks(built: &Build, random: &mut Random) -> String {
    let chance = (BREAKS / built.job.thermal.path.burns().len() as f64).min(0.3);
    let (mut text, mut is_on) = (String::new(), false);
    for line in built.files[0].text.lines() {
        if line == "M2" && random.random_bool(COOLED) {
            text += &format!("G4 P{COOLING_S}\n");
        }
        text += &format!("{line}\n");
        if is_on && line == "M5" && random.random_bool(chance) {
            text += &format!("G4 P{:.0}\n", random.random_range(BREAK_S));
        }
        is_on = line.starts_with("M3") || is_on && line != "M5";
    }
    text
}

/// A part's job. It is planned and saved in `folder`, unless its job file is there already.
pub fn job(number: u64, folder: &Path, control: &Control) -> Result<Job> {
    let [file, program] = ["toml", "ngc"].map(|extension| format!("{}.{extension}", name(number)));
    if !folder.join(&file).exists() {
        let random = &mut Random::seed_from_u64(number);
        let attempts = std::iter::repeat_with(|| build(&request(number, random), control));
        let mut attempts = attempts.take(DRAWS).enumerate();
        let is_last = |(draw, own): &(usize, Result<Build>)| draw + 1 == DRAWS || !matches!(own, Err(Error::Input(_)));
        let built = attempts.find(is_last).expect("the last draw is taken").1?;
        let mut entries = built.job.explicit_entries();
        if random.random_bool(0.6) {
            setup::vary(&mut entries, &built.job, random);
        }
        entries.probe = setup::probes(&entries, &built.job, random);
        entries.path.iter_mut().for_each(|path| path.file = program.clone().into());
        (entries.part, entries.built, entries.output.sample_s) = (None, None, None);
        let mut outputs = Outputs::open(folder, &[], control)?;
        // LinuxCNC stops at this comment, so a random part cannot be welded by mistake.
        let text = "(ABORT, This random part is for simulation only)\n".to_owned() + &with_breaks(&built, random);
        outputs.write_text(&program, &text)?;
        outputs.write_text(&file, &entries.to_text("A random part, to train surrogates on."))?;
        outputs.commit(Retention::Lasting)?;
    }
    Job::new(folder.join(file))
}
