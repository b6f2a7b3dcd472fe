//! What a build would take with another main setting, from a plan with this one.

use interpass_statistics::median;
use interpass_toolpath::Move;

use crate::attempt::Attempt;
use crate::welding::Setting;

/// The build's time in seconds and its energy in Wh, if `other` laid as much metal at `ws_mm_s`.
///
/// Layers are not rounded to a whole number. Or the setting would change with the part's height, to save no more than
/// the surplus on its top, and most builds would run the solver twice.
pub fn time_and_energy(attempt: &Attempt, other: &Setting, ws_mm_s: f64) -> Option<[f64; 2]> {
    let welding = attempt.welding()?;
    let areas_mm2 = [welding.main().flow_mm3_s / welding.ws_mm_s, other.flow_mm3_s / ws_mm_s];
    with_layers(attempt, other, ws_mm_s, areas_mm2[0] / areas_mm2[1])
}

/// The same, for `layers` times as many layers.
fn with_layers(attempt: &Attempt, other: &Setting, ws_mm_s: f64, layers: f64) -> Option<[f64; 2]> {
    let (welding, summary) = (attempt.welding()?, &attempt.summary);
    // Each layer's arc time and heat, over what they were.
    let arc = welding.ws_mm_s / ws_mm_s;
    let heat = arc * other.arc_w / welding.main().arc_w;
    let has_planned_waits = attempt.setup.part.dwell_s.is_none() && !attempt.setup.request.no_thermal;
    let waits_s: Vec<f64> = attempt.schedule.design.program.beads().map(|bead| bead.wait_s).collect();
    // A move with the arc off has the last bead's numbers, so each layer ends with the wait for its own heat.
    let cycle_s = |moves: &[Move]| {
        let all_s: f64 = moves.iter().map(|step| step.duration_s).sum();
        let welds = moves.iter().filter(|step| step.weld.is_some() && !step.is_dwell());
        let longer_s = (arc - 1.0) * welds.map(|step| step.duration_s).sum::<f64>();
        let ends = moves.array_windows().filter(|[weld, next]| weld.weld.is_some() && !next.continues(weld));
        let wait_s: f64 = ends.filter_map(|[weld, _]| waits_s.get(weld.bead as usize + 1)).sum();
        if !has_planned_waits || wait_s == 0.0 {
            return all_s + longer_s;
        }
        // Time goes with the heat. A slower arc also brings that heat later, by half of its added time on average.
        (heat * all_s + longer_s / 2.0).max(all_s - wait_s + longer_s)
    };
    let moves = attempt.schedule.timed.job.thermal.path.moves();
    let cycles_s: Vec<f64> = moves.chunk_by(|a, b| a.layer == b.layer).map(cycle_s).collect();
    // A layer more is a usual one. The last has no wait after it, and the first few have a cold plate.
    let usual_s = median(cycles_s.iter().copied().take(1.max(cycles_s.len() - 1)))?;
    let time_s = cycles_s.iter().sum::<f64>() + (layers - 1.0) * cycles_s.len() as f64 * usual_s;
    let welder_wh = (summary.energy_wh - summary.idle_energy_wh) * layers * arc * other.draw_w / welding.main().draw_w;
    Some([time_s, welder_wh + attempt.setup.idle_w() * time_s / 3600.0])
}

#[cfg(all(test, feature = "survey"))]
mod tests {
    use interpass_control::Control;
    use interpass_files::{Document, Input};

    use super::*;
    use crate::BuildRequest;
    use crate::setup::Setup;

    fn block(size_mm: [u32; 3]) -> Input {
        let corner =
            |i: u32| format!("v {} {} {}\n", size_mm[0] * (i & 1), size_mm[1] * (i >> 1 & 1), size_mm[2] * (i >> 2));
        let faces = "f 1 3 4 2\nf 5 6 8 7\nf 1 2 6 5\nf 3 7 8 4\nf 1 5 7 3\nf 2 4 8 6\n";
        Input::in_memory(format!("{size_mm:?}.obj"), ((0..8).map(corner).collect::<String>() + faces).into_bytes())
    }

    /// For each rival, the percent by which its time and its energy are missed, and the same if its layers were known.
    fn misses(request: &BuildRequest) -> Vec<[f64; 4]> {
        let (setup, control) = (Setup::new(request).unwrap(), Control::default());
        let first = Attempt::new(setup.clone(), None, &control).unwrap();
        let miss = |(setting, ws_mm_s): &(Setting, f64)| {
            let own = Attempt::new(Setup { setting: Some(setting.entry()), ..setup.clone() }, None, &control).unwrap();
            assert_eq!(own.welding().unwrap().main().entry(), setting.entry());
            let layers = own.summary.layers as f64 / first.summary.layers as f64;
            let both = [time_and_energy(&first, setting, *ws_mm_s), with_layers(&first, setting, *ws_mm_s, layers)];
            let real = [own.summary.build_time_s, own.summary.energy_wh];
            std::array::from_fn(|index| 100.0 * (both[index / 2].unwrap()[index % 2] / real[index % 2] - 1.0).abs())
        };
        first.welding().unwrap().rivals.iter().map(miss).collect()
    }

    #[test]
    fn estimates_are_near_each_rivals_own_run() {
        let parts = [[100, 6, 30], [100, 4, 20], [100, 9, 20], [500, 6, 16], [50, 30, 12], [60, 6, 120]].map(block);
        let jobs = Document::File("../../examples/cells/abb-jobs.toml".into());
        let worst =
            |misses: &[[f64; 4]]| [0, 1, 2, 3].map(|index| misses.iter().map(|own| own[index]).fold(0.0, f64::max));
        let mut all = Vec::new();
        println!("percent off in time and in energy, and in both with the true number of layers");
        for part in parts.into_iter().chain(["../../examples/housing.stl".into()]) {
            let request = BuildRequest { part: part.clone().into(), idle_power_w: Some(1500.0), ..Default::default() };
            let own = [misses(&request), misses(&BuildRequest { machine: Some(jobs.clone()), ..request })].concat();
            println!("{}, {} rivals: at worst {:.1?}", part.origin().name(), own.len(), worst(&own));
            all.extend(own);
        }
        let means = [0, 1, 2, 3].map(|index| all.iter().map(|own| own[index]).sum::<f64>() / all.len() as f64);
        println!("all {} rivals: on average {means:.1?}, at worst {:.1?}", all.len(), worst(&all));
        assert!(means.iter().all(|percent| *percent < 6.0));
    }
}
