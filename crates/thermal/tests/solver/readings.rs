//! Peaks, remelts, cooling times and the pool, against what probes show.

use glam::{DVec2, DVec3, dvec2, dvec3};
use interpass_thermal::{Cell, Job, Outcome, Settings};
use interpass_toolpath::Weld;

use crate::jobs::*;

fn cell_at(outcome: &Outcome, at: DVec3) -> Cell {
    outcome
        .fields
        .cells()
        .find(|cell| at.cmpge(cell.min_mm).all() && at.cmplt(cell.min_mm + cell.size_mm).all())
        .unwrap()
}

#[test]
fn a_cells_record_is_that_of_a_probe_in_it() {
    let job = Job { sample_s: 0.02, ..wall(6, 0.0, DVec2::ZERO) };
    let first = run(&job, &Settings::default());
    let cells = [dvec3(0.1, 0.1, -0.5), dvec3(0.1, 0.1, 4.5), dvec3(10.1, 0.1, 7.5)].map(|at| cell_at(&first, at));
    let job = Job { probes: probes(cells.map(|cell| cell.min_mm + cell.size_mm / 2.0)), ..job };
    let outcome = run(&job, &Settings::default());
    for (probe, cell) in cells.iter().enumerate() {
        let rows: Vec<(f64, f64)> = history(&job, &outcome, probe).filter(|row| !row.1.is_nan()).collect();
        let peak_c = rows.iter().map(|row| row.1).fold(0.0, f64::max);
        let falls =
            |mark: f64| rows.windows(2).filter(move |pair| pair[0].1 >= mark && pair[1].1 < mark).map(|pair| pair[1].0);
        let remelts = rows
            .windows(2)
            .filter(|pair| pair[0].1 < 1520.0 && pair[1].1 >= 1520.0 && pair[0].0 > rows[0].0 + 5.0)
            .count();
        let upper_s = falls(800.0).next_back().unwrap();
        let cooling_s = falls(500.0).find(|time_s| *time_s > upper_s).unwrap() - upper_s;
        assert!((f64::from(cell.peak_c) / peak_c - 1.0).abs() < 0.06, "{cell:?} against {peak_c}");
        assert!((f64::from(cell.cooling_s.unwrap()) / cooling_s - 1.0).abs() < 0.06, "{cell:?} against {cooling_s}");
        assert_eq!(cell.remelts as usize, remelts, "{cell:?}");
    }
}

#[test]
fn a_weak_arc_does_not_fuse_and_a_strong_one_digs_deeper() {
    let first_layer = |power_w| {
        run(
            &steel(stack(&[dvec2(-40.0, 0.0), dvec2(40.0, 0.0)], 1, Weld { power_w, ..BEAD }, |_| 0.0)),
            &Settings::default(),
        )
        .layers
        .remove(0)
    };
    let [weak, usual, strong] = [1200.0, 4000.0, 6000.0].map(first_layer);
    assert!(
        weak.unfused.is_some_and(|stretch| stretch.length_mm > 50.0) && usual.unfused.is_none(),
        "{weak:?} {usual:?}"
    );
    assert!(
        strong.pool_depth_mm > usual.pool_depth_mm
            && strong.pool_length_mm > usual.pool_length_mm
            && usual.pool_depth_mm > Some(2.0)
    );
}

#[test]
fn traces_keep_the_peaks_of_probes_in_a_tenth_of_their_rows() {
    let job = Job { sample_s: 0.05, ..wall(4, 20.0, DVec2::ZERO) };
    let traced_mm = job.probes.iter().map(|probe| probe.at_mm).collect();
    let outcome = run(&job, &Settings { traced_mm, ..Settings::default() });
    for (probe, trace) in outcome.traces.iter().enumerate() {
        let exact = |time_s: f32| outcome.probes_c[probe][((time_s / 0.05) as usize).max(1) - 1];
        let off = error(trace.iter().map(|&[time_s, value_c]| (exact(time_s).into(), value_c.into())));
        let peaks = [
            trace.iter().map(|row| row[1]).fold(0.0, f32::max),
            outcome.probes_c[probe].iter().copied().fold(0.0, f32::max),
        ];
        assert!(off < 0.12 && (peaks[0] / peaks[1] - 1.0).abs() < 0.15, "{probe}: {off}, {peaks:?}");
        assert!(10 * trace.len() < outcome.probes_c[probe].len());
    }
}
