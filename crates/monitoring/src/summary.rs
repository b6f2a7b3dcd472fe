//! The as-built figures.

use std::io::{self, Write};

use interpass_fault::{Diagnostic, Kind, duration};
use interpass_job::Job;
use interpass_statistics::rounded;
use interpass_twin::{Alarm, BuiltBead, Estimate, Health, Phase, SLACK_K, Status, Twin};
use serde::Serialize;

/// Without limits of its own, a bead's heat input may be this share off the plan's.
const HEAT_INPUT_SHARE: f64 = 0.25;
/// More alarms than this are only counted among the warnings.
const MOST_WARNED: usize = 20;
const BEAD_COLUMNS: &str = "bead,layer,start_s,arc_s,strikes,length_mm,interpass_c,interpass_within_k,keeps_interpass,\
                            arc_energy_kj_mm,heat_input_kj_mm,least_kj_mm,most_kj_mm,keeps_heat_input";

/// One bead as it was built.
#[derive(Debug, Clone, Serialize)]
pub struct BeadRow {
    /// From 1, as in the program. One that was welded again has another row.
    pub bead: usize,
    /// From 1.
    pub layer: usize,
    /// On the log's clock.
    pub start_s: f64,
    /// How long its arc burned.
    pub arc_s: f64,
    /// More than 1 if the arc was lost.
    pub strikes: u32,
    /// How far it was welded.
    pub length_mm: f64,
    /// By the job's rule.
    pub interpass_c: Option<f64>,
    /// Half of its 90 % interval.
    pub interpass_within_k: Option<f64>,
    /// Whether that is between the job's minimum and its limit.
    pub keeps_interpass: bool,
    /// Volts times amperes, over the speed.
    pub arc_energy_kj_mm: f64,
    /// That times the job's efficiency.
    pub heat_input_kj_mm: f64,
    /// The lowest that it may have.
    pub least_kj_mm: f64,
    /// The highest.
    pub most_kj_mm: f64,
    /// Whether it may be between the two, as the arc's time is known only to within a reading.
    pub keeps_heat_input: bool,
}

/// One thermometer against the model.
#[derive(Debug, Clone, Serialize)]
pub struct ThermometerRow {
    /// Its own, or its probe's.
    pub name: String,
    /// False if it was only compared.
    pub is_used: bool,
    /// At the last reading.
    pub health: Health,
    /// That reading.
    pub reading_c: f64,
    /// Of the model just before each correction, with no allowance for the sensor's bias.
    pub rmse_k: Option<f64>,
}

/// One of the job's values, as the readings show it.
#[derive(Debug, Clone, Serialize)]
pub struct Learnt {
    /// As `calibrate` names it.
    pub name: &'static str,
    /// The job's own.
    pub stated: f64,
    /// The twin's.
    #[serde(flatten)]
    pub estimate: Estimate,
}

/// The figures of a build that is being followed, or has been.
#[derive(Debug, Clone, Serialize)]
pub struct TwinSummary {
    /// At the last reading.
    pub status: Status,
    /// On the log's clock.
    pub first_arc_s: Option<f64>,
    /// From then to the last arc's end, or to now.
    pub build_time_s: f64,
    /// The same in the plan, for the whole build.
    pub planned_time_s: f64,
    /// The number of beads in the plan.
    pub planned_beads: usize,
    /// The hottest metal that a pass may be laid on.
    pub interpass_limit_c: Option<f64>,
    /// The coldest.
    pub interpass_min_c: Option<f64>,
    /// The highest of any bead.
    pub max_interpass_c: Option<f64>,
    /// Without that, heat inputs have the planned power at the real speed.
    pub is_power_measured: bool,
    /// The efficiency and the cooling.
    pub learnt: Vec<Learnt>,
    /// The thermometers that gave readings.
    pub thermometers: Vec<ThermometerRow>,
    /// In the order in which they were welded.
    pub beads: Vec<BeadRow>,
    /// The last 500.
    pub alarms: Vec<Alarm>,
    /// What the user should know.
    #[serde(rename = "diagnostics")]
    pub warnings: Vec<Diagnostic>,
}

impl BeadRow {
    fn new(bead: &BuiltBead, job: &Job, limits_kj_mm: Option<[f64; 2]>, step_s: f64) -> Self {
        let doubt = f64::from(bead.strikes) * step_s / bead.arc_s.max(1e-3);
        let (efficiency, kj_mm) = (job.thermal.source.efficiency, |own_j: f64| own_j / 1e3 / bead.length_mm.max(1.0));
        let [heat_input, planned] = [bead.arc_j, bead.planned_j].map(|own_j| efficiency * kj_mm(own_j));
        let [least, most] = limits_kj_mm.unwrap_or([-1.0, 1.0].map(|sign| planned * (1.0 + sign * HEAT_INPUT_SHARE)));
        let limits_c =
            job.interpass_min_c.unwrap_or(f64::MIN) - SLACK_K..=job.interpass_limit_c.unwrap_or(f64::MAX) + SLACK_K;
        Self {
            bead: bead.bead + 1,
            layer: bead.layer + 1,
            start_s: rounded(bead.start_s, 1e2),
            arc_s: rounded(bead.arc_s, 1e2),
            strikes: bead.strikes,
            length_mm: rounded(bead.length_mm, 1e1),
            interpass_c: bead.interpass_c.map(|own| rounded(own.value, 1e1)),
            interpass_within_k: bead.interpass_c.map(|own| rounded(own.within, 1e1)),
            keeps_interpass: bead.interpass_c.is_none_or(|own| limits_c.contains(&own.value)),
            arc_energy_kj_mm: rounded(kj_mm(bead.arc_j), 1e3),
            heat_input_kj_mm: rounded(heat_input, 1e3),
            least_kj_mm: rounded(least, 1e3),
            most_kj_mm: rounded(most, 1e3),
            keeps_heat_input: heat_input * (1.0 + doubt) >= least && heat_input * (1.0 - doubt) <= most,
        }
    }
}

pub fn write_beads(rows: &[BeadRow], out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{BEAD_COLUMNS}")?;
    let mut table = csv::WriterBuilder::new().has_headers(false).from_writer(out);
    rows.iter().try_for_each(|row| table.serialize(row))?;
    table.flush()
}

fn learnt(job: &Job, twin: &Twin) -> Vec<Learnt> {
    let thermal = &job.thermal;
    let underside = if thermal.table.is_some() { "contact_w_m2k" } else { "underside_w_m2k" };
    let names = ["efficiency", "convection_w_m2k", "emissivity", underside, "jet_w_m2k"].into_iter();
    let counts = [true, true, true, thermal.underside().is_some(), thermal.blown_jet().is_some()];
    let values = <[f64; 5]>::from(interpass_thermal::Conditions::of(thermal)).into_iter().zip(twin.conditions());
    let all = names.zip(values).map(|(name, (stated, estimate))| Learnt { name, stated, estimate });
    all.zip(counts).filter_map(|(own, counts)| counts.then_some(own)).collect()
}

impl TwinSummary {
    /// `last_arc_s` is when the arc last burned.
    pub(crate) fn new(
        job: &Job,
        twin: &Twin,
        status: Status,
        limits_kj_mm: Option<[f64; 2]>,
        last_arc_s: f64,
        is_power_measured: bool,
    ) -> Self {
        let burns = job.thermal.path.burns();
        let beads: Vec<_> =
            twin.beads().iter().map(|bead| BeadRow::new(bead, job, limits_kj_mm, twin.step_s())).collect();
        let rows = twin.thermometers().iter().zip(twin.agreements()).filter_map(|(own, agreement)| {
            let (name, is_used, health, rmse_k) = (own.name.clone(), own.is_used, agreement.health, agreement.rmse_k);
            Some(ThermometerRow { name, is_used, health, reading_c: agreement.reading_c?, rmse_k })
        });
        let first_arc_s = twin.first_arc_s();
        let end_s = if status.phase == Phase::Finished { last_arc_s } else { status.time_s };
        let mut summary = Self {
            status,
            first_arc_s,
            build_time_s: first_arc_s.map_or(0.0, |first_s| end_s - first_s),
            planned_time_s: burns[burns.len() - 1].end_s - burns[0].start_s,
            planned_beads: burns.len(),
            interpass_limit_c: job.interpass_limit_c,
            interpass_min_c: job.interpass_min_c,
            max_interpass_c: beads.iter().filter_map(|bead| bead.interpass_c).reduce(f64::max),
            is_power_measured,
            learnt: learnt(job, twin),
            thermometers: rows.collect(),
            beads,
            alarms: twin.alarms().to_vec(),
            warnings: job.warnings.clone(),
        };
        summary.warn();
        summary
    }

    fn warn(&mut self) {
        let mut of_beads = |kind, what: &str, is_out: &dyn Fn(&BeadRow) -> bool| {
            let out: Vec<_> = self.beads.iter().filter(|bead| is_out(bead)).collect();
            let mut layers: Vec<usize> = out.iter().map(|bead| bead.layer).collect();
            layers.sort_unstable();
            layers.dedup();
            let beads = if out.len() == 1 { "a bead".to_owned() } else { format!("{} beads", out.len()) };
            self.warnings
                .extend((!out.is_empty()).then(|| Diagnostic::of_layers(kind, layers, format!("{beads} {what}"))));
        };
        let is_hot = |bead: &BeadRow| self.interpass_limit_c.is_some_and(|limit_c| bead.interpass_c > Some(limit_c));
        of_beads(Kind::TooHot, "met metal over the interpass limit", &|bead| !bead.keeps_interpass && is_hot(bead));
        of_beads(Kind::TooCold, "met metal under the least interpass temperature", &|bead| {
            !bead.keeps_interpass && !is_hot(bead)
        });
        of_beads(Kind::Alarm, "had a heat input outside its limits", &|bead| !bead.keeps_heat_input);
        for Alarm { from_s, until_s, message, .. } in self.alarms.iter().take(MOST_WARNED) {
            let lasted = until_s.map_or_default(|until_s| format!(" for {}", duration(until_s - from_s)));
            self.warnings.push(Diagnostic::new(Kind::Alarm, format!("from {from_s:.0} s{lasted}, {message}")));
        }
        let more = self.alarms.len().checked_sub(MOST_WARNED).filter(|more| *more > 0);
        self.warnings
            .extend(more.map(|more| Diagnostic::new(Kind::Alarm, format!("{more} more alarms are in the report"))));
    }
}
