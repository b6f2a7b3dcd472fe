//! What the operator is told, and restarts that could weld in the wrong place.

use crate::build::block;
use crate::desk::{Desk, number, repository, warns};

const BEAD: &str = "[path]\nfile = 'path.ngc'\npower_w = 3000\nbead_width_mm = 6\nbead_height_mm = 2\nwfs_m_min = 8\n";

fn path(gcode: &str) -> Desk {
    let desk = Desk::new();
    desk.write("path.ngc", gcode).write("job.toml", BEAD);
    desk
}

#[test]
fn a_routine_step_at_the_cell_is_an_instruction_and_no_warning() {
    let desk = block(60.0, 7.0, 6.0);
    for (options, instruction) in
        [("", "m/min at the welder"), ("--machine @examples/cells/abb-positioner.toml", "from the faceplate's centre")]
    {
        let built = desk.run(&format!("build part.obj --preheat 100 --out out {options}"));
        assert!(built["instructions"].to_string().contains(instruction) && built["warnings"] == serde_json::json!([]));
    }
    let notes = "! Wire 1.2 mm, steel\n  ! Plate 10 mm thick\n  ! Preheat 100 C\n  ! Interpass limit 250 C\n";
    assert!(desk.read("out/program.mod").contains(notes) && !desk.read("out/program.mod").contains("RESTART"));
    desk.run("build part.obj --from-bead 2 --out out");
    assert!(desk.read("out/program.ngc").contains("(RESTART from bead 2,"));
}

#[test]
fn a_new_cell_file_claims_no_interlock() {
    let desk = Desk::new();
    assert!(desk.run("init start --controller kuka")["warnings"] == serde_json::json!([]));
    let line = "build start/job.toml --machine start/cell.toml --no-thermal";
    desk.run(&format!("{line} --dry-run"));
    desk.refuses(line, "state `interlocked = true`");
}

#[test]
fn a_restart_at_a_beads_end_is_refused() {
    let desk = path("G0 X0 Y0 Z2\nM3\nG1 X30 F480\nM5\nG0 X60\nM3\nG2 X60 Y0 I15 J0\nM5\n");
    let line = "build job.toml --no-thermal --machine @examples/cells/abb-arc.toml --from-bead";
    desk.refuses(&format!("{line} 1 --from-xy 30,0"), "the end of bead 1");
    desk.refuses(&format!("{line} 2 --from-xy 60,0"), "the end of bead 2");
    desk.run(&format!("{line} 1 --from-xy 28,0 --out out"));
    let program = desk.read("out/program.mod");
    assert_eq!(program.matches("ArcLStart").count(), program.matches("End ipAt").count(), "{program}");
}

#[test]
fn a_restart_from_a_job_never_gives_a_number_to_another_bead() {
    let desk = block(40.0, 30.0, 4.0);
    let unbroken = desk.run("build part.obj --no-thermal --out out");
    desk.refuses("build out/job.toml --from-bead 2", "could mean either of two");
    let again = desk.run("build out/job.toml --from-bead 2 --no-thermal");
    assert!(["arc_starts", "stick_out_layers"].iter().all(|key| again[key] == unbroken[key]), "{again}");
}

#[test]
fn the_arc_option_fills_the_crater_with_the_last_feed() {
    let desk = path("G0 X0 Y0 Z2\nM3\nG1 X30 F480\n(interpass wfs_m_min=4)\nG1 X60\nM5\n");
    desk.run("build job.toml --no-thermal --machine @examples/cells/abb-arc.toml --out out");
    assert!(desk.read("out/program.mod").contains("fill_arc.wirefeed := 2.67;"));
}

#[test]
fn a_plate_that_cannot_take_the_bead_gets_a_warning() {
    let desk = block(60.0, 7.0, 4.0);
    for (plate_mm, burns) in [(0.5, true), (2.0, true), (6.0, false)] {
        assert_eq!(
            warns(&desk.run(&format!("build part.obj --plate {plate_mm}")), "burn through"),
            burns,
            "{plate_mm}"
        );
    }
    for (wire, is_brittle) in [("ti6al4v", true), ("aa2319", true), ("in718", false)] {
        let built = desk.run(&format!("build part.obj --no-thermal --material {wire} --plate-material steel"));
        assert_eq!(warns(&built, "brittle"), is_brittle, "{wire}");
    }
}

#[test]
fn a_correction_places_its_own_probes_and_keeps_the_users() {
    let desk = block(60.0, 7.0, 22.0);
    let first = desk.run("build part.obj --no-thermal --out out");
    let line =
        format!("build out/job.toml --after-layer 4 --touch {} --out rest", 4.8 * number(&first["layer_height_mm"]));
    let rest = desk.run(&line);
    assert!(rest["layers"] != first["layers"] && !warns(&rest, "never in metal"), "{rest}");
    desk.write("out/job.toml", desk.read("out/job.toml").replace("name = \"plate\"", "name = \"mine\"")).run(&line);
    assert!(desk.read("rest/probes.csv").starts_with("time_s,mine,"));
}

#[test]
fn a_program_in_place_of_its_job_is_named_as_such() {
    let desk = path(&std::fs::read_to_string(repository("examples/twin/path.gcode")).unwrap());
    desk.refuses("simulate path.ngc", "a job file is needed");
}
