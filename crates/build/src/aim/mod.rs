//! Chooses the main setting by what the whole build takes, with its waits and the cell's idle draw.
//!
//! The first choice goes by arc time alone. Its plan gives an `estimate` for each rival, and only one that promises
//! clearly more is planned too. So most builds are planned once, and none more than twice.

mod estimate;

use interpass_control::{Error, Result};
use interpass_fault::{Diagnostic, Kind};
use interpass_job::{Aim, SettingEntry};
use serde::Serialize;

use crate::attempt::Attempt;
use crate::setup::Setup;
use crate::welding::Setting;

/// A rival must promise to save this share, to be worth a plan of its own.
const WORTH_TRYING: f64 = 0.02;

/// Where a candidate's figures come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    /// Its own plan and thermal run.
    Simulated,
    /// Its own plan, with fixed dwells and no thermal run.
    Planned,
    /// Another candidate's plan.
    Estimated,
}

/// A setting that could be the main one, and what the whole build takes with it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Candidate {
    /// Its number, if it is one of the cell's jobs.
    pub job: Option<u32>,
    /// The wire feed.
    pub wfs_m_min: f64,
    /// Of the main bead.
    pub ws_mm_s: f64,
    /// The arc's.
    pub power_w: f64,
    /// Waits included.
    pub build_time_s: f64,
    /// The welder's and the idle cell's.
    pub energy_wh: f64,
    /// Where those two come from.
    pub basis: Basis,
    /// The program has this setting.
    pub is_chosen: bool,
}

/// The settings that a build was chosen from.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Choice {
    /// What it was chosen for.
    pub aim: Aim,
    /// The candidate that takes the least energy.
    pub least_energy: Candidate,
    /// The one that takes the least time.
    pub least_time: Candidate,
    /// All that lay the main bead with room for their speed, by wire feed.
    pub candidates: Vec<Candidate>,
}

impl Candidate {
    fn new(attempt: &Attempt, setting: &Setting, ws_mm_s: f64, [time_s, energy_wh]: [f64; 2], basis: Basis) -> Self {
        let (wfs_m_min, power_w) = (setting.wfs_m_min, setting.arc_w);
        let job = attempt.setup.cell.jobs.iter().find(|job| (job.wfs_m_min, job.power_w()) == (wfs_m_min, power_w));
        let job = job.map(|job| job.number);
        Self { job, wfs_m_min, ws_mm_s, power_w, build_time_s: time_s, energy_wh, basis, is_chosen: false }
    }

    /// `None` for someone's own path.
    fn of(attempt: &Attempt) -> Option<Self> {
        let (welding, summary) = (attempt.welding()?, &attempt.summary);
        let basis = if summary.heat.is_some() { Basis::Simulated } else { Basis::Planned };
        Some(Self::new(attempt, welding.main(), welding.ws_mm_s, [summary.build_time_s, summary.energy_wh], basis))
    }

    fn entry(&self) -> SettingEntry {
        SettingEntry { wfs_m_min: self.wfs_m_min, power_w: self.power_w }
    }

    fn cost(&self, aim: Aim) -> f64 {
        match aim {
            Aim::Energy => self.energy_wh,
            Aim::Time => self.build_time_s,
        }
    }
}

/// Plans the build with the setting that serves its aim, and notes the choice in its summary.
pub fn best<'a>(setup: Setup<'a>, plan: impl Fn(Setup<'a>) -> Result<Attempt<'a>>) -> Result<Attempt<'a>> {
    let mut chosen = plan(setup.clone())?;
    // A correction goes on with the beads that were measured.
    let Some(first) = Candidate::of(&chosen).filter(|_| setup.request.after_layer.is_none()) else { return Ok(chosen) };
    let (aim, rivals) = (setup.part.aim.unwrap_or_default(), chosen.welding().map(|own| own.rivals.clone()));
    let estimates = |from: &Attempt| -> Vec<Candidate> {
        let estimated = |(setting, ws_mm_s): &(Setting, f64)| {
            let figures = estimate::time_and_energy(from, setting, *ws_mm_s)?;
            Some(Candidate::new(from, setting, *ws_mm_s, figures, Basis::Estimated))
        };
        rivals.iter().flatten().filter_map(estimated).collect()
    };
    let (mut planned, mut others) = (vec![first], estimates(&chosen));
    if let Some(rival) = least(&others, aim).filter(|own| own.cost(aim) < (1.0 - WORTH_TRYING) * first.cost(aim)) {
        let second = match setup.part.layer_height_mm {
            Some(_) => {
                Err(format!("a measured layer height holds for one setting only, here {} m/min", first.wfs_m_min))
            }
            None => second_attempt(plan(Setup { setting: Some(rival.entry()), ..setup }), &chosen)?,
        };
        match second.map(|second| (Candidate::of(&second), second)) {
            Ok((own, second)) => {
                planned.extend(own);
                if own.is_some_and(|own| own.cost(aim) < first.cost(aim)) {
                    (others, chosen) = (estimates(&second), second);
                }
            }
            Err(reason) => chosen.summary.warnings.push(passed_over(&rival, &first, aim, &reason)),
        }
    }
    others.retain(|other| planned.iter().all(|own| own.entry() != other.entry()));
    let main = chosen.welding().map(|own| own.main().entry());
    let all = planned.into_iter().chain(others);
    let mut candidates: Vec<_> = all.map(|own| Candidate { is_chosen: Some(own.entry()) == main, ..own }).collect();
    candidates.sort_by(|a, b| a.wfs_m_min.total_cmp(&b.wfs_m_min));
    let [least_energy, least_time] = [Aim::Energy, Aim::Time].map(|aim| least(&candidates, aim).unwrap_or(first));
    chosen.summary.choice = Some(Choice { aim, least_energy, least_time, candidates });
    Ok(chosen)
}

fn least(candidates: &[Candidate], aim: Aim) -> Option<Candidate> {
    candidates.iter().copied().min_by(|a, b| a.cost(aim).total_cmp(&b.cost(aim)))
}

/// A rival's plan, or the reason why it is no fit replacement for the first, whatever it saves.
fn second_attempt<'a>(
    second: Result<Attempt<'a>>,
    first: &Attempt,
) -> Result<std::result::Result<Attempt<'a>, String>> {
    let second = match second {
        Err(Error::Input(refusal)) => return Ok(Err(refusal.message)),
        other => other?,
    };
    let is_new = |own: &&Diagnostic| first.summary.warnings.iter().all(|other| other.kind != own.kind);
    Ok(match second.summary.warnings.iter().find(is_new) {
        Some(warning) => Err(format!("with it, {}", warning.message)),
        None if second.schedule.design.kind() != first.schedule.design.kind() => {
            Err("it needs other layers".to_owned())
        }
        None => Ok(second),
    })
}

fn passed_over(rival: &Candidate, first: &Candidate, aim: Aim, reason: &str) -> Diagnostic {
    let (percent, what) =
        (100.0 * (1.0 - rival.cost(aim) / first.cost(aim)), if aim == Aim::Time { "time" } else { "energy" });
    let message = format!(
        "{} m/min at {} mm/s might take {percent:.0} % less {what}, but is not used: {reason}",
        rival.wfs_m_min, rival.ws_mm_s
    );
    Diagnostic::new(Kind::LeftOut, message).of_key("aim")
}
