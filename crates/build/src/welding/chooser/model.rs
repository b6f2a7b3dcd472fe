//! The main setting, and its rivals, from a bead model.

use interpass_beads::{Model, plan_warnings};
use interpass_control::{Error, Result};
use interpass_fault::{Diagnostic, Kind};
use interpass_job::SettingEntry;
use interpass_process::plan::{Goal, Planner, Request};
use interpass_process::{Feed, Power, Size};

use super::{Chooser, MODEL_UNCERTAINTY, gone, to_hundredths};
use crate::welding::room::{AS_ROOMY, Way, with_room};
use crate::welding::{Setting, Welding, sources, wire_mm3_s};

/// A bead model offers the wire feeds of its window at these steps.
const FEED_STEP_M_MIN: f64 = 0.5;

impl Chooser {
    pub(super) fn of_model(&self, model: &Model, settled: Option<SettingEntry>, width_mm: f64) -> Result<Welding> {
        let (part, process) = (&self.part, &model.process);
        // Another wire brings the same metal at another feed.
        let wire_mm = part.wire_mm.unwrap_or(process.wire_mm);
        let to_trials = (wire_mm / process.wire_mm).powi(2);
        let feed = self.feed().map(|feed| Feed { wfs_m_min: feed.wfs_m_min * to_trials, ..feed });
        let (inputs, mut warnings) = model.input_values(&part.inputs.clone().unwrap_or_default(), feed)?;
        let stated = part.power_w.map(Power::of_arc);
        // The choice of setting needs power that varies with it, even where the user then states the arc's.
        let power = match &stated {
            Some(stated) => model.power(&mut Vec::new()).unwrap_or(stated.clone()),
            None => model.power(&mut warnings)?,
        };
        let size =
            part.bead_width_mm.zip(part.bead_height_mm).map(|(width_mm, height_mm)| Size { width_mm, height_mm });
        let goal = size.map(Goal::Size).or(part.bead_height_mm.map(Goal::Height)).unwrap_or(Goal::Width(width_mm));
        let tolerance_percent = Some(Request::TOLERANCE_PERCENT);
        let request = Request { goal, length_mm: 1.0, idle_w: self.idle_w, inputs: inputs.clone(), tolerance_percent };
        let planner = Planner { process, power: &power, request };
        let power = stated.as_ref().unwrap_or(&power);
        let own_m_min = |wfs_m_min: f64| to_hundredths(wfs_m_min / to_trials);
        let mut ways = Vec::new();
        let best = match (feed, self.rise_wfs_m_min()) {
            (Some(feed), _) => planner.candidate(feed),
            (None, Some(wfs_m_min)) => planner.meeting_goal(wfs_m_min * to_trials).ok_or_else(|| {
                Error::of_option(
                    Kind::Conflict,
                    "rise",
                    format!("no trial bead has the rise model's {wfs_m_min} m/min"),
                )
            })?,
            (None, None) => {
                let mut plan = planner.least_energy().map_err(|error| Error::new(Kind::Infeasible, error))?;
                plan.is_nearest &= !self.is_free();
                warnings.extend(plan_warnings(&plan, power));
                if plan.is_nearest || part.bead_height_mm.is_some() {
                    plan.best
                } else {
                    ways = with_room(&planner, plan.best, FEED_STEP_M_MIN / 2.0);
                    let mut listed = ways.iter().map(|way| way.candidate).chain([plan.best]);
                    match settled {
                        // The cheapest feed lies between the steps, and moves with the idle draw.
                        Some(settled) => listed
                            .find(|own| own_m_min(own.feed.wfs_m_min) == to_hundredths(settled.wfs_m_min))
                            .or_else(|| planner.meeting_goal(settled.wfs_m_min * to_trials))
                            .ok_or_else(|| gone(settled))?,
                        None => ways.first().map_or(plan.best, |way| way.candidate),
                    }
                }
            }
        };
        let share = sources::kept_share(&best);
        let fed_mm3_s = wire_mm3_s(best.feed.wfs_m_min, process.wire_mm);
        let mut size = Size { width_mm: (best.size.width_mm * 20.0).round() / 20.0, ..best.size };
        let mut flow_mm3_s = share * fed_mm3_s;
        let is_measured = feed.is_some() && (part.bead_width_mm.is_some() || part.bead_height_mm.is_some());
        if let Some(feed) = self.feed().filter(|_| is_measured) {
            // The user has welded this setting, and knows its bead better than the model.
            size.width_mm = part.bead_width_mm.unwrap_or(size.width_mm);
            size.height_mm = part.bead_height_mm.unwrap_or(size.height_mm);
            let (own_mm3_s, doubt) = sources::stated_flow(feed, size, process.model.area_mm2(size), part.wire_mm)?;
            flow_mm3_s = own_mm3_s;
            warnings.extend(doubt);
        }
        let known = [[best.feed.ws_mm_s, size.width_mm]];
        let holds_best = |own: &Setting| {
            let [slowest, fastest] = own.speeds_mm_s();
            (0.98 * slowest..=1.02 * fastest).contains(&best.feed.ws_mm_s) && !is_measured
        };
        let main =
            sources::of_model(&planner, power, best.feed.wfs_m_min, share).filter(holds_best).unwrap_or_else(|| {
                let own = sources::of_beads(best.feed.wfs_m_min, power.arc_w(best.feed.wfs_m_min), flow_mm3_s, &known);
                Setting { draw_w: power.draw_w(best.feed.wfs_m_min), ..own }
            });
        let mut settings = vec![main];
        if self.sets_each_bead && self.is_free() && stated.is_none() {
            let feeds = planner.wire_feeds(FEED_STEP_M_MIN).filter(|wfs| (wfs - best.feed.wfs_m_min).abs() > 0.1);
            settings.extend(feeds.filter_map(|wfs_m_min| sources::of_model(&planner, power, wfs_m_min, share)));
            settings.dedup();
        }
        // A stated power would make the fastest feed seem to cost no more heat than the slowest.
        let most_lack = ways.first().filter(|_| stated.is_none()).map_or(f64::MIN, |way| way.lack + AS_ROOMY);
        let is_rival = |way: &Way| way.lack <= most_lack && way.candidate.feed != best.feed;
        let mut rivals: Vec<_> =
            ways.into_iter().filter(is_rival).map(|way| (way.setting, way.candidate.feed.ws_mm_s)).collect();
        if (to_trials - 1.0).abs() > 1e-6 {
            let all = settings.iter_mut().chain(rivals.iter_mut().map(|rival| &mut rival.0));
            all.for_each(|own| own.wfs_m_min = own_m_min(own.wfs_m_min));
            let message = format!(
                "the trials had {} mm wire. The feed is changed to bring as much metal, but the arc will differ",
                process.wire_mm
            );
            warnings.push(Diagnostic::new(Kind::Extrapolated, message).of_key("wire_mm"));
        }
        let height = process.model.estimates(best.feed, &inputs)[1];
        let uncertainty = ((height.high - height.low) / (2.0 * height.value)).max(MODEL_UNCERTAINTY);
        let Size { width_mm, height_mm } = size;
        let ws_mm_s = best.feed.ws_mm_s;
        Ok(Welding {
            rivals,
            width_mm,
            height_mm,
            ws_mm_s,
            wire_mm,
            warnings,
            ..self.welding(settings, width_mm, uncertainty)
        })
    }
}
