//! What must not be welded, and what must be welded just as it was planned.

use crate::desk::{Desk, number, warns};

/// Boxes as OBJ, each from its lowest corner to its highest.
pub fn boxes(boxes: &[[[u32; 3]; 2]]) -> Desk {
    let corner =
        |ends: &[[u32; 3]; 2], i: usize| format!("v {} {} {}\n", ends[i & 1][0], ends[i >> 1 & 1][1], ends[i >> 2][2]);
    let faces = "f -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -7 -3 -4\nf -6 -2 -1 -5\nf -8 -4 -2 -6\nf -7 -5 -1 -3\n";
    let desk = Desk::new();
    desk.write(
        "part.obj",
        boxes.iter().map(|ends| (0..8).map(|i| corner(ends, i)).collect::<String>() + faces).collect::<String>(),
    );
    desk
}

/// A job of four layers of a wall, with more G-code before and after it.
fn wall(before: &str, after: &str) -> Desk {
    let layers: String = (1..=4).map(|layer| format!("G0 X0 Y0 Z{}\nM3\nG1 X30 F480\nM5\n", 2 * layer)).collect();
    let desk = Desk::new();
    desk.write("wall.ngc", [before, &layers, after].concat())
        .write("wall.toml", "[path]\nfile = 'wall.ngc'\npower_w = 3000\nbead_width_mm = 6\nbead_height_mm = 2\n");
    desk
}

#[test]
fn a_bridge_or_a_hanging_tip_is_refused_with_its_place() {
    let (pier, deck) = ([[0, 0, 0], [8, 8, 21]], [[0, 0, 20], [70, 8, 28]]);
    let desk = boxes(&[pier, [[62, 0, 0], [70, 8, 21]], deck]);
    desk.refuses("build part.obj --out out", "in mid-air first at X");
    assert!(!desk.path("out").exists());
    assert!(warns(&desk.run("build part.obj --no-thermal --allow-unsupported --out out"), "lies over air"));
    assert!(warns(&desk.run("simulate out/job.toml --accuracy draft"), "lies over air"));
    let desk = boxes(&[pier, deck, [[62, 0, 10], [70, 8, 21]]]);
    desk.refuses("build part.obj", "the arc strikes in mid-air first at X63 Y2 Z1");
    desk.run("build part.obj --no-thermal --allow-unsupported --out out");
    assert!(warns(&desk.run("simulate out/job.toml --accuracy draft"), "the arc strikes in mid-air"));
}

#[test]
fn a_narrow_ledge_is_built_from_the_inside_out() {
    let desk = boxes(&[[[6, 6, 0], [54, 54, 11]], [[0, 0, 10], [60, 60, 16]]]);
    assert!(!warns(&desk.run("build part.obj --no-thermal --out out"), "over air"));
    assert!(!warns(&desk.run("simulate out/job.toml --accuracy draft"), "over air"));
}

#[test]
fn simulate_refuses_a_bead_that_touches_nothing_and_warns_of_a_stretch() {
    let desk = wall("", "G0 X0 Y25\nM3\nG1 X30\nM5\n");
    desk.refuses("simulate wall.toml", "wall.ngc:19: the bead from X0 Y25 Z8.0 touches neither");
    assert!(warns(&desk.run("simulate wall.toml --allow-unsupported"), "30 mm of bead lies over air"));
    let desk = wall("", "G0 X0 Y0 Z10\nM3\nG1 X60\nM5\n");
    let simulated = desk.run("simulate wall.toml");
    // Of 26.1 mm, found by samples 0.75 mm apart.
    assert!(
        [25, 26].iter().any(|mm| warns(&simulated, &format!("in layer 5 a length of {mm} mm of bead lies over air")))
    );
    desk.refuses("build wall.toml", "the torch runs in mid-air first at X35 Y0 Z10.0, in bead 5");
}

#[test]
fn a_path_into_the_metal_or_above_it_is_not_built() {
    for (after, cause) in [
        ("G0 X0 Y0 Z4\nM3\nG1 X30\nM5\n", "bead 5 would drive the torch into"),
        ("G0 X0 Y0 Z11.9\nM3\nG1 X30\nM5\n", "hangs 1.900 mm"),
        ("G0 X0 Y20 Z2\nM3\nG1 X50 Z29\nM5\n", "the torch runs in mid-air"),
    ] {
        wall("", after).refuses("build wall.toml --no-thermal", cause);
    }
    wall("", "G0 X0 Y20 Z2\nM3\nG1 X30\nM5\n").run("build wall.toml --no-thermal");
}

#[test]
fn a_spot_of_4_ms_keeps_its_place_and_shifts_no_wait() {
    let desk = wall("G0 X0 Y-12 Z2\nM3\nG4 P0.004\nM5\n", "");
    let (built, again) = (desk.run("build wall.toml --out out"), desk.run("simulate out/job.toml"));
    assert!(desk.read("out/program.ngc").contains("M3 S1\nG4 P0.004\nM5") && again["arc_starts"] == 5);
    assert!(number(&again["max_interpass_c"]) <= 252.0 && built["build_time_s"] == again["build_time_s"]);
}

#[test]
fn a_failed_setting_and_a_molten_limit_are_refused() {
    let desk = boxes(&[[[0, 0, 0], [80, 7, 6]]]);
    for setting in ["--wfs 3 --ws 11", "--wfs 3.1 --ws 11.4", "--wfs 8 --ws 7 --width 7"] {
        desk.refuses(&format!("build part.obj {setting}"), "the nearest trial failed");
    }
    desk.refuses("build part.obj --interpass 2500", "over the solidus of steel");
    desk.refuses("build part.obj --interpass 700 --plate-material aa2319", "over the solidus of aa2319");
}

#[test]
fn a_build_resumes_at_a_bead_or_within_one() {
    let desk = wall("", "");
    desk.run("build wall.toml --no-thermal --from-bead 3 --from-xy 12,0.5 --out out");
    let program = desk.read("out/program.ngc");
    assert!(program.contains("G0 X12.000 Y0.000 Z6.000\nM3") && program.matches("M3").count() == 2, "{program}");
    // It first clears the top, the 10 mm of travel, and the 6 mm by which the part may be too high.
    assert!(program.contains("\nG0 Z22.000\n"), "{program}");
    desk.refuses("build wall.toml --from-bead 5", "no bead 5");
    desk.refuses("build wall.toml --from-bead 3 --from-xy -12,40", "mm from bead 3");
    desk.refuses("build wall.toml --from-bead 3 --from-layer 3", "not both");
}

#[test]
fn cell_files_of_format_1_open_and_need_only_the_upgrade_step() {
    let desk = boxes(&[[[0, 0, 0], [80, 7, 6]]]);
    for name in ["abb-arc", "abb-signals", "kuka", "linuxcnc"] {
        let old =
            std::fs::read_to_string(crate::desk::repository(&format!("crates/cli/tests/fixtures/cell-1-{name}.toml")))
                .unwrap();
        let line = "build part.obj --no-thermal --machine cell.toml";
        desk.write("cell.toml", &old).run(&format!("{line} --dry-run"));
        if name != "abb-arc" {
            desk.refuses(line, "state `interlocked = true` in [arc]");
            desk.write("cell.toml", old.replace("[arc]\n", "[arc]\ninterlocked = true\n"));
        }
        desk.run(line);
    }
}
