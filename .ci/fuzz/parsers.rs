//! Feeds the parser that `PARSER` names. ARCHITECTURE.md has the command.
#![no_main]

use std::io::{Cursor, Write};
use std::sync::LazyLock;

use interpass_process::{Metered, Power, Process, RiseModel, Sheet, Trials};
use interpass_slice::{Format, Part, Up};
use interpass_surrogate::{Histories, Model};
use interpass_tables::log::{Log, Tail};
use interpass_toolpath::{ArcLog, Dialect, ReadOptions};

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("PARSER").expect("PARSER names a parser"));

fn path(text: &[u8], dialect: Dialect) {
    let [power_w, bead_width_mm, bead_height_mm] = [2000.0, 6.0, 2.0].map(Some);
    let options = ReadOptions { dialect, power_w, bead_width_mm, bead_height_mm, ..ReadOptions::default() };
    if let Ok(reading) = interpass_toolpath::read(&String::from_utf8_lossy(text), &options) {
        assert!(reading.path.duration_s().is_finite() && !reading.path.layers().is_empty());
        assert!(reading.path.moves().iter().all(|step| step.to.is_finite() && step.duration_s > 0.0));
        interpass_toolpath::Program::of_path("", &reading.path);
    }
}

fn mesh(bytes: &[u8], format: Format) {
    if let Ok(part) = interpass_slice::read(bytes, format).and_then(|mesh| Part::new(mesh, 1.0, Up::default())) {
        part.sections(&[0.5, 2.0]);
    }
}

/// A checksum would stop every mutation, so the bytes become the archive's content.
fn zipped(name: &str, bytes: &[u8]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    archive.start_file(name, stored).unwrap();
    archive.write_all(bytes).unwrap();
    archive.finish().unwrap().into_inner()
}

fn cloud(bytes: &[u8]) {
    let options = interpass_scan::ReadOptions { profile_step_mm: Some(1.0), point_step_mm: Some(1.0), unit_mm: None };
    if let Ok(cloud) = interpass_scan::read(bytes, &options) {
        assert!(cloud.points_mm.iter().all(|point| point.is_finite()));
    }
}

fn log(bytes: &[u8]) {
    let mut tail = Tail::default();
    for line in bytes.split_inclusive(|byte| *byte == b'\n') {
        assert!(tail.push(line, |_| Ok(())).into_iter().flatten().all(|(_, time_s)| time_s.is_finite()));
    }
    let Ok(log) = Log::read(bytes) else { return };
    assert!(log.times_s.iter().all(|time_s| time_s.is_finite()));
    if let Ok(Some(is_on)) = log.arc() {
        drop((log.mean_power_w(&is_on), ArcLog::new(&log.times_s, &is_on, log.span_s(), log.step_s())));
    }
    drop(Histories::from_table(bytes, &[], None));
}

/// A model that opens must also work.
fn saved(bytes: &[u8]) {
    drop((Histories::from_saved(bytes), Process::from_json(bytes), RiseModel::from_json(bytes)));
    let Ok(model) = Model::from_json(bytes) else { return };
    let cooling_c: Vec<f32> = (0..40).map(|sample| 400.0 - sample as f32).collect();
    model.cooling.iter().for_each(|own| drop(own.forecast(&cooling_c, 0.1, 150.0, None)));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match PARSER.as_str() {
    "gcode" => path(bytes, [Dialect::LinuxCnc, Dialect::Wolf, Dialect::Duet, Dialect::Extrusion][bytes.len() % 4]),
    "series" => path(bytes, [Dialect::Abaqus, Dialect::Adamantine, Dialect::Thesis][bytes.len() % 3]),
    "stl" => mesh(bytes, Format::Stl),
    "step" => mesh(bytes, Format::Step),
    "3mf" => mesh(&zipped("3D/3dmodel.model", bytes), Format::ThreeMf),
    // The content picks the reader, so these differ in their seeds.
    "pcd" | "ply" | "points" => cloud(bytes),
    "table" => drop((Trials::read(bytes, &[]), Power::read(bytes), Metered::read(bytes), Sheet::read(bytes))),
    "log" => log(bytes),
    "matrix" => drop(interpass_tables::read_matrix(bytes)),
    "saved" => saved(bytes),
    other => panic!("there is no parser {other}"),
});
