//! Written programs, for random builds and each example cell.

use glam::{DVec3, dvec3};
use interpass_toolpath::cell::Controller;
use interpass_toolpath::{
    Bead, Cell, Dialect, Layer, Leg, Program, ReadOptions, Run, Toolpath, Weld, read, series, write, write_plain,
};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

const CELLS: [&str; 4] = [
    include_str!("../../../examples/cells/linuxcnc.toml"),
    include_str!("../../../examples/cells/abb-arc.toml"),
    include_str!("../../../examples/cells/abb-signals.toml"),
    include_str!("../../../examples/cells/kuka.toml"),
];
const OPTIONS: ReadOptions = ReadOptions {
    dialect: Dialect::LinuxCnc,
    feed_unit: interpass_toolpath::FeedUnit::MmMin,
    unit_mm: None,
    travel_mm_s: None,
    arc_output: None,
    power_w: Some(3000.0),
    bead_width_mm: Some(6.0),
    bead_height_mm: Some(2.0),
};

fn cells() -> impl Iterator<Item = Cell> {
    CELLS
        .into_iter()
        .map(|text| toml::from_str(text).unwrap())
        .chain([Cell::default()])
        .inspect(|cell: &Cell| cell.validate(3.0).unwrap())
}

fn programs(widths_mm: &[f64]) -> Vec<Program> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut bead = |z: f64| {
        let place = |rng: &mut Xoshiro256PlusPlus| {
            dvec3(f64::from(rng.random_range(-9000..9000)) / 100.0, f64::from(rng.random_range(0..9000)) / 100.0, z)
        };
        let (wait_s, start, count) = (f64::from(rng.random_range(0..3)) * 7.5, place(&mut rng), rng.random_range(1..5));
        let leg = |_| {
            let weld =
                Weld { power_w: 3000.0, width_mm: widths_mm[rng.random_range(0..widths_mm.len())], height_mm: 2.0 };
            Leg { to: place(&mut rng), ws_mm_s: f64::from(rng.random_range(225..1600)) / 100.0, weld, hold_s: 0.0 }
        };
        Bead { wait_s, start, legs: (0..count).map(leg).collect() }
    };
    let mut layer = |number: u32| Layer {
        beads: (0..3).map(|_| bead(2.0 * f64::from(number))).collect(),
        is_measured: number == 3,
    };
    (0..30)
        .map(|_| Program {
            name: "x)\nM3 (\"; ArcLStart".to_owned(),
            wfs_m_min: Some(6.0),
            layers: (1..5).map(&mut layer).collect(),
        })
        .collect()
}

fn path_of(program: &Program, cell: &Cell) -> Toolpath {
    read(&write_plain(program, cell, Run::default()), &OPTIONS).unwrap().path
}

#[test]
fn a_written_program_reads_back_the_same() {
    for mut program in programs(&[6.0, 4.5]) {
        let back = Program::of_path(&program.name, &path_of(&program, &Cell::default()), program.wfs_m_min);
        program.beads_mut().for_each(|bead| bead.wait_s = 0.0);
        assert_eq!(back.layers.iter().map(|layer| layer.beads.len()).collect::<Vec<_>>(), [3; 4]);
        assert!(back.beads().flat_map(Bead::points).eq(program.beads().flat_map(Bead::points)));
        assert!(
            back.legs()
                .zip(program.legs())
                .all(|(got, wanted)| got.weld == wanted.weld && (got.ws_mm_s - wanted.ws_mm_s).abs() < 1e-9)
        );
    }
}

#[test]
fn travel_is_straight_up_or_down_unless_it_clears_all_metal() {
    for (program, cell) in programs(&[6.0]).iter().zip(cells().collect::<Vec<_>>().iter().cycle()) {
        let mut top_mm = cell.torch.fixture_top_mm.unwrap_or(0.0);
        for step in path_of(program, cell).moves() {
            match step.weld {
                Some(_) => top_mm = top_mm.max(step.to.z),
                None => assert!(
                    step.from.truncate() == step.to.truncate()
                        || step.from.z.min(step.to.z) >= top_mm + cell.torch.clearance_mm,
                    "{step:?}"
                ),
            }
        }
    }
}

#[test]
fn every_arc_is_put_out_before_the_torch_travels() {
    for (program, cell) in programs(&[6.0]).iter().zip(cells().collect::<Vec<_>>().iter().cycle()) {
        let (on, off) = (cell.arc.on.as_deref().unwrap_or("ArcLStart "), cell.arc.off.as_deref().unwrap_or("ArcLEnd "));
        for (run, strikes) in [
            (Run::default(), 12),
            (Run { skipped_layers: 2, ..Run::default() }, 6),
            (Run { is_dry: true, ..Run::default() }, 0),
        ] {
            let (text, mut is_on, mut is_failing, mut count) = (write(program, cell, run).text, false, false, 0);
            for line in text.lines().map(str::trim) {
                // The branch for an arc that does not strike must put it out too.
                if line.contains(" if [") || line.starts_with("IF ") {
                    is_failing = is_on;
                } else if line.ends_with("endif") || line == "ENDIF" {
                    assert!(!is_on, "{text}");
                    is_on = std::mem::take(&mut is_failing);
                }
                let travels = line.starts_with("G0 ")
                    || line.starts_with("MoveL") && line.contains("ipTravel")
                    || line == "$VEL.CP = 0.15000";
                assert!(!(is_on && (travels || line.starts_with(on))), "{line} in {text}");
                count += usize::from(line.starts_with(on));
                is_on = line.starts_with(on) || is_on && !line.starts_with(off);
            }
            assert!(!is_on && count == strikes, "{count} strikes in {text}");
        }
    }
}

#[test]
fn rapid_has_its_arguments_in_order_and_its_names_in_bounds() {
    let (program, cell) = (&programs(&[6.0])[0], cells().nth(1).unwrap());
    let text = write(program, &cell, Run::default()).text;
    let arcs: Vec<&str> = text.lines().map(str::trim).filter(|line| line.starts_with("ArcL")).collect();
    assert_eq!(arcs.len(), 12 + program.legs().count());
    for line in arcs {
        let [_, speed, "ipSeam", weld, zone, "tWeldGun \\WObj:=wobjPlate;"] = line.split(", ").collect::<Vec<_>>()[..]
        else {
            panic!("{line}")
        };
        assert!(
            text.contains(&format!("speeddata {speed} :=")) && text.contains(&format!("PERS welddata {weld};")),
            "{line}"
        );
        assert_eq!(zone == "fine", !line.starts_with("ArcL "), "{line}");
    }
    assert!(text.split(|c: char| !c.is_alphanumeric() && c != '_').all(|word| word.len() <= 32));
    assert!(text.lines().flat_map(|line| line.split('"').skip(1).step_by(2)).all(|string| string.len() <= 80));
    assert!(
        text.contains("target.rot := [0.000000,1.000000,0.000000,0.000000];") && text.contains("wirefeed := 6.00;")
    );
}

#[test]
fn units_follow_the_controller() {
    let (mut program, mut abb) = (programs(&[6.0]).remove(0), cells().nth(1).unwrap());
    program.layers[0].beads[0].legs[0].ws_mm_s = 2.25;
    abb.arc.wire_feed_unit = Some(interpass_toolpath::cell::WireFeedUnit::Ipm);
    let text = write(&program, &abb, Run::default()).text;
    assert!(text.contains("ipWeld225.weld_speed := 5.315;") && text.contains("wirefeed := 236.22;"));
    let kuka = cells().find(|cell| cell.controller == Controller::Krl).unwrap();
    assert!(write(&program, &kuka, Run::default()).text.contains("$VEL.CP = 0.00225"));
}

#[test]
fn a_cell_value_that_could_mislead_a_robot_is_asked_for() {
    let changes = [
        (1, "tool = \"tWeldGun\"", "", "frames.tool"),
        (1, "tWeldGun", "t; MoveL p", "frames.tool"),
        (1, "angles_deg = [0, 0, 180]", "", "torch.angles_deg"),
        (1, "[0, 0, 180]", "[0, 0, 0]", "torch.angles_deg"),
        (1, "[0, 0, 180]", "[0, 44, 180]", "torch.nozzle_gap_mm"),
        (1, "wire_feed_unit = \"m_min\"", "", "arc.wire_feed_unit"),
        (0, "M65 P0", "M63 P0", "arc.off"),
        (3, "off = \"$OUT[1] = FALSE\"", "", "arc.off"),
        (3, "work_object = 1", "work_object = \"base\"", "frames.work_object"),
    ];
    for (cell, old, new, key) in changes {
        assert_eq!(
            toml::from_str::<Cell>(&CELLS[cell].replace(old, new)).unwrap().validate(3.0).unwrap_err().key,
            key,
            "{new}"
        );
    }
}

#[test]
fn other_simulators_paths_read_back_the_same() {
    let welds = |path: &Toolpath| {
        path.welds()
            .map(|(step, weld)| [step.from, step.to, DVec3::new(step.start_s, step.end_s(), weld.power_w)])
            .collect::<Vec<_>>()
    };
    for path in programs(&[6.0]).iter().map(|program| path_of(program, &Cell::default())) {
        for text in [
            series::write_events(&path, 1.0),
            series::write_events(&path, 1e-3),
            series::write_events(&path, 3000.0),
            series::write_segments(&path, 3000.0),
        ] {
            let (got, wanted) = (welds(&read(&text, &OPTIONS).unwrap().path), welds(&path));
            assert!(
                got.len() == wanted.len()
                    && got.concat().iter().zip(wanted.concat()).all(|(got, wanted)| got.abs_diff_eq(wanted, 1e-3)),
                "{text}"
            );
        }
    }
}

#[test]
fn series_in_millimetres_are_told_from_metres() {
    for text in [
        "** t, x, y, z, W\n0, 0, 0, 2, 3000\n10, 60, 0, 2, 0\n",
        "0 0 0 .002 1\n10 .06 0 .002 0",
        "Mode X Y Z Pmod Time\n1 0 0 2 0 0\n0 60 0 2 1 0.006\n",
    ] {
        let path = read(text, &OPTIONS).unwrap().path;
        assert!(
            path.moves()[0].to.abs_diff_eq(dvec3(60.0, 0.0, 2.0), 1e-9)
                && (path.arc_energy_j() - 30_000.0).abs() < 1e-6,
            "{text}"
        );
    }
    assert_eq!(read("0,0,0,2,1\n5,9,0,2,1\n4,0,0,2,0\n", &OPTIONS).unwrap_err().line, Some(3));
}
