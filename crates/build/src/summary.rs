//! The figures of a build.

use glam::DVec3;
use interpass_fault::Diagnostic;
use interpass_statistics::range;
use interpass_toolpath::{Bead, Leg, Program, Weave, WeldingCell};
use serde::Serialize;

use crate::schedule::Schedule;
use crate::setup::Setup;
use crate::welding::wire_mm3_s;
use crate::{Choice, ConstantDwell, Layering, Measurement};
use interpass_heat::{Deviation, Heat, HeatSummary, StressSummary};

/// One setting that a build uses.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct SettingUse {
    /// Its number, if it is one of the cell's jobs.
    pub job: Option<u32>,
    /// Someone else's path does not state it.
    pub wfs_m_min: Option<f64>,
    /// The arc's.
    pub power_w: f64,
    /// The slowest and the fastest speed.
    pub ws_mm_s: [f64; 2],
    /// How much is welded with it.
    pub length_m: f64,
}

/// The figures of a build.
#[derive(Debug, Clone, Serialize)]
pub struct BuildSummary {
    /// The program moves with the arc off. The figures after `from_bead` are for welding the whole build all the same.
    pub dry_run: bool,
    /// The bead, from 1, at which the program starts, if it resumes a build.
    pub from_bead: Option<usize>,
    /// The measurement that the rest of the build is planned from.
    pub correction: Option<Measurement>,
    /// The kind of layers. A job's own path has none.
    pub layering: Option<Layering>,
    /// The number of layers.
    pub layers: usize,
    /// The number of ignitions.
    pub arc_starts: usize,
    /// The widest bead.
    pub bead_width_mm: f64,
    /// Of the main bead, alone on a plate.
    pub bead_height_mm: f64,
    /// The rise per layer.
    pub layer_height_mm: f64,
    /// The least and the greatest rise of any bead.
    pub rises_mm: [f64; 2],
    /// Between beads side by side. A job's own path has none.
    pub pitch_mm: Option<f64>,
    /// Someone else's path does not state it.
    pub wfs_m_min: Option<f64>,
    /// Of the main bead. Other widths have other speeds.
    pub ws_mm_s: f64,
    /// The arc's mean.
    pub power_w: f64,
    /// The most used first, up to 20.
    pub settings: Vec<SettingUse>,
    /// What the main setting was chosen from. A correction and a job's own path have no choice.
    pub choice: Option<Choice>,
    /// The trial that the settings are taken from, if they are only a start.
    pub start_from: Option<&'static str>,
    /// The arc's energy over the length welded, before its efficiency.
    pub arc_energy_kj_mm: f64,
    /// The same, after the efficiency.
    pub heat_input_kj_mm: f64,
    /// The metal that is laid while the arc burns.
    pub deposition_kg_h: Option<f64>,
    /// The volume of the mesh's solids.
    pub part_mm3: Option<f64>,
    /// Their mass.
    pub part_kg: Option<f64>,
    /// The metal that the beads cover. A correction has none.
    pub preform_mm3: Option<f64>,
    /// Its mass.
    pub preform_kg: Option<f64>,
    /// How far the metal of the worst patch is from what its rise needs.
    pub worst_rise_percent: Option<f64>,
    /// The wire's diameter.
    pub wire_mm: f64,
    /// The share of the wire that the plan counts on staying in the beads.
    pub deposition_percent: Option<f64>,
    /// From the path's first point to its end, waits included.
    pub build_time_s: f64,
    /// The time for which the arc burns.
    pub arc_time_s: f64,
    /// All waits together.
    pub dwell_s: f64,
    /// The wait before each layer.
    pub layer_dwells_s: Vec<f64>,
    /// For comparison with the planned waits.
    pub constant_dwell: Option<ConstantDwell>,
    /// The wire used, if the feed is known.
    pub wire_m: Option<f64>,
    /// Its mass.
    pub wire_kg: Option<f64>,
    /// The welder's while the arc burns, and the cell's idle draw throughout.
    pub energy_wh: f64,
    /// The idle cell's part of `energy_wh`.
    pub idle_energy_wh: f64,
    /// After this many layers, the stick-out could be out of its window.
    pub stick_out_layers: usize,
    /// The layers before which the program stops for the operator to measure.
    pub measure_before_layers: Vec<usize>,
    /// What the operator must do at the cell, such as how to mount the part.
    pub instructions: Vec<String>,
    /// The hottest metal that a pass may be laid on.
    pub interpass_limit_c: Option<f64>,
    /// The highest interpass temperature, by the job's rule.
    pub max_interpass_c: Option<f64>,
    /// `None` without the thermal run.
    #[serde(flatten)]
    pub heat: Option<HeatSummary>,
    /// If the request asked for stress.
    #[serde(flatten)]
    pub stress: Option<StressSummary>,
    /// The least stock that distortion leaves, where some was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stock_left_mm: Option<f64>,
    /// What the released part of a compensated build would have had without that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uncompensated_deviation: Option<Deviation>,
    /// What the user should know.
    #[serde(rename = "diagnostics")]
    pub warnings: Vec<Diagnostic>,
}

impl BuildSummary {
    pub(super) fn new(schedule @ Schedule { design, safe_layers, timed, .. }: &Schedule, setup: &Setup) -> Self {
        let job = &timed.job;
        let heat = timed.outcome.as_ref().map(|outcome| Heat { job, outcome });
        let (program, path) = (&design.program, &job.thermal.path);
        let wire_m =
            path.welds().map(|(step, weld)| Some(weld.wfs_m_min? * step.duration_s / 60.0)).sum::<Option<f64>>();
        let mut layer_dwells_s = vec![0.0; path.layers().len()];
        for layer in &program.layers {
            layer_dwells_s.get_mut(layer.number - 1).into_iter().for_each(|dwell_s| *dwell_s = layer.beads[0].wait_s);
        }
        let wire_m2 = std::f64::consts::FRAC_PI_4 * (design.wire_mm / 1e3).powi(2);
        let idle_energy_wh = setup.idle_w() * path.duration_s() / 3600.0;
        let (planned, kg_mm3) = (design.planned.as_ref(), job.thermal.material.density_kg_m3 * 1e-9);
        let kept = planned.map(|own| {
            own.gain * own.welding.main().flow_mm3_s / wire_mm3_s(own.welding.main().wfs_m_min, design.wire_mm)
        });
        let wire_kg = wire_m.map(|length_m| length_m * wire_m2 * job.thermal.material.density_kg_m3);
        let preform_mm3 = planned.filter(|_| design.built == 0).map(|own| own.preform_mm3.round());
        // A weave's heat input goes by the length of its seam.
        let seam_mm = |(from, leg): (DVec3, &Leg)| from.distance(leg.to) / leg.weave.map_or(1.0, Weave::sway);
        let welded_mm: f64 = program.beads().flat_map(Bead::strokes).map(seam_mm).sum();
        let wfs_m_min = path.quantile(0.5, |_, weld| weld.wfs_m_min);
        // An overhang's setting may be the one that is used most.
        let is_main = planned.is_none_or(|own| wfs_m_min == Some(own.welding.main().wfs_m_min));
        let usual_mm_s = || {
            path.quantile(0.5, |step, weld| {
                (weld.wfs_m_min == wfs_m_min && !step.is_dwell()).then(|| (100.0 * step.speed_mm_s()).round() / 100.0)
            })
        };
        let arc_energy_kj_mm = path.arc_energy_j() / 1e3 / welded_mm.max(1.0);
        Self {
            correction: None,
            choice: None,
            layering: design.layering.clone(),
            settings: settings(program, &setup.cell),
            start_from: planned.and_then(|own| own.welding.start),
            arc_energy_kj_mm,
            heat_input_kj_mm: job.thermal.source.efficiency * arc_energy_kj_mm,
            deposition_kg_h: wire_kg.map(|kg| kept.unwrap_or(1.0) * kg * 3600.0 / path.arc_time_s()),
            part_mm3: planned.map(|own| own.part_mm3),
            part_kg: planned.map(|own| own.part_mm3 * kg_mm3),
            preform_mm3,
            preform_kg: preform_mm3.map(|mm3| mm3 * kg_mm3),
            worst_rise_percent: planned.and_then(|own| own.worst_rise).map(|share| (1e3 * share).round() / 10.0),
            wire_mm: design.wire_mm,
            deposition_percent: kept.map(|share| (1e3 * share).round() / 10.0),
            dry_run: setup.request.dry_run,
            from_bead: None,
            stress: None,
            stock_left_mm: None,
            uncompensated_deviation: None,
            layers: layer_dwells_s.len(),
            arc_starts: program.beads().count(),
            bead_width_mm: program.legs().map(|leg| leg.weld.width_mm).fold(0.0, f64::max),
            bead_height_mm: design.bead_height_mm,
            layer_height_mm: design.layer_height_mm,
            rises_mm: range(program.legs().map(|leg| leg.weld.height_mm)),
            pitch_mm: design.pitch_mm,
            wfs_m_min,
            ws_mm_s: if is_main { design.ws_mm_s } else { usual_mm_s().unwrap_or(design.ws_mm_s) },
            power_w: (path.arc_energy_j() / path.arc_time_s()).round(),
            build_time_s: path.duration_s(),
            arc_time_s: path.arc_time_s(),
            dwell_s: program.beads().map(|bead| bead.wait_s).sum(),
            layer_dwells_s,
            constant_dwell: timed.constant,
            wire_m,
            wire_kg,
            energy_wh: design.draw_per_arc * path.arc_energy_j() / 3600.0 + idle_energy_wh,
            idle_energy_wh,
            stick_out_layers: *safe_layers,
            measure_before_layers: program
                .layers
                .iter()
                .filter(|layer| layer.is_measured)
                .map(|layer| layer.number)
                .collect(),
            instructions: crate::instructions::of(schedule, setup),
            interpass_limit_c: job.interpass_limit_c,
            max_interpass_c: heat.and_then(|heat| heat.outcome.max_interpass_c()),
            heat: heat.as_ref().map(Heat::summary),
            warnings: design
                .warnings
                .iter()
                .cloned()
                .chain(heat.map_or_else(|| job.warnings.clone(), |own| own.warnings()))
                .collect(),
        }
    }
}

fn settings(program: &Program, cell: &WeldingCell) -> Vec<SettingUse> {
    let key = |leg: &Leg| (leg.weld.wfs_m_min.map(f64::to_bits), leg.weld.power_w.to_bits());
    let mut strokes: Vec<_> =
        program.beads().flat_map(|bead| bead.strokes()).filter(|(from, leg)| *from != leg.to).collect();
    strokes.sort_by_key(|(_, leg)| key(leg));
    let uses = strokes.chunk_by(|a, b| key(a.1) == key(b.1)).map(|own| SettingUse {
        job: cell.job_of(own[0].1.weld).map(|job| job.number),
        wfs_m_min: own[0].1.weld.wfs_m_min,
        power_w: own[0].1.weld.power_w,
        ws_mm_s: range(own.iter().map(|(_, leg)| (leg.ws_mm_s * 100.0).round() / 100.0)),
        length_m: own.iter().map(|(from, leg)| from.distance(leg.to)).sum::<f64>().round() / 1e3,
    });
    let mut uses: Vec<SettingUse> = uses.collect();
    uses.sort_by(|a, b| b.length_m.total_cmp(&a.length_m));
    uses.truncate(20);
    uses
}
