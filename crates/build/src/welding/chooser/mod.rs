//! Chooses the main setting for a width, within what the user has fixed.

mod model;

use interpass_control::{Error, Result};
use interpass_fault::{Diagnostic, Kind};
use interpass_job::{PartEntry, SettingEntry};
use interpass_process::{Bundled, Feed, Power, RiseModel, Size, Start};
use interpass_statistics::range;
use interpass_toolpath::cell::Use;

use super::room::{AS_ROOMY, ROOM};
use super::sources::{self, Source};
use super::{Setting, Welding, wire_mm3_s};
use crate::setup::Setup;

/// The least share by which a layer's height may be off, if it comes from single beads or from other walls.
const MODEL_UNCERTAINTY: f64 = 0.05;
/// The same, if it comes from a bead that the user has stated.
const STATED_UNCERTAINTY: f64 = 0.1;
/// The same, if it comes from someone else's welder and alloy.
const START_UNCERTAINTY: f64 = 0.25;

pub struct Chooser {
    part: PartEntry,
    idle_w: f64,
    sets_each_bead: bool,
    source: Source,
    rise: Option<RiseModel>,
    settled: Option<SettingEntry>,
}

fn to_hundredths(value: f64) -> f64 {
    interpass_statistics::rounded(value, 100.0)
}

fn gone(SettingEntry { wfs_m_min, power_w }: SettingEntry) -> Error {
    let problem = format!(
        "the build so far was welded at {wfs_m_min} m/min and {power_w} W, which the cell's jobs or the trial beads no \
         longer offer; give those that it was planned with"
    );
    Error::of_option(Kind::Conflict, "after_layer", problem)
}

impl Chooser {
    pub fn new(setup: &mut Setup) -> Result<Self> {
        let (source, rise) = (Source::of(setup)?, setup.rise_model()?);
        Ok(Self {
            part: setup.part.clone(),
            idle_w: setup.idle_w(),
            sets_each_bead: setup.cell.sets_each_bead(),
            source,
            rise,
            settled: setup.setting,
        })
    }

    /// Whether the user has left the bead's width to us.
    pub fn is_free(&self) -> bool {
        [self.part.bead_width_mm, self.part.bead_height_mm, self.part.wfs_m_min] == [None; 3]
    }

    /// The narrowest and the widest bead that is known to weld.
    pub fn tested_widths_mm(&self) -> [f64; 2] {
        match &self.source {
            Source::Stated => [self.part.bead_width_mm.unwrap_or_default(); 2],
            Source::Jobs(settings) => range(settings.iter().flat_map(Setting::widths_mm)),
            Source::Model(model) => range(model.process.trials.good.iter().map(|trial| trial.size.width_mm)),
            Source::Start(start) => sources::of_start(start, start.wfs_m_min, start.wire_mm).widths_mm(),
        }
    }

    /// `width_mm` is used for `purpose`, unless the user has fixed the bead.
    pub fn choose(&self, purpose: Use, width_mm: f64) -> Result<Welding> {
        self.with_main(self.settled, purpose, width_mm)
    }

    /// The choice by arc time alone, whichever setting is settled.
    pub fn first_choice(&self, purpose: Use, width_mm: f64) -> Result<Welding> {
        self.with_main(None, purpose, width_mm)
    }

    /// Whether a choice has the main setting that is settled, if one is.
    pub fn accepts(&self, welding: &Welding) -> bool {
        self.settled.is_none_or(|settled| settled == welding.main().entry())
    }

    fn with_main(&self, settled: Option<SettingEntry>, purpose: Use, width_mm: f64) -> Result<Welding> {
        let width_mm = self.part.bead_width_mm.unwrap_or(width_mm);
        let mut welding = match &self.source {
            Source::Stated => self.of_stated()?,
            Source::Jobs(settings) => self.of_jobs(settings, settled, purpose, width_mm)?,
            Source::Model(model) => self.of_model(model, settled, width_mm)?,
            Source::Start(start) => self.of_start(start, width_mm)?,
        };
        // Walls that were measured at one wire feed say nothing of another.
        if !self.sets_each_bead || self.rise.is_some() {
            welding.settings.truncate(1);
            welding.settings[0].uses.clear();
        }
        match &self.rise {
            Some(rise) => self.adopt(rise, &mut welding)?,
            None => {
                // Trials that kept less than all their wire may have been measured short, or welded with spatter.
                let kept = welding.main().flow_mm3_s / wire_mm3_s(welding.main().wfs_m_min, welding.wire_mm);
                let is_measured = matches!(self.source, Source::Jobs(_));
                welding.height_uncertainty =
                    welding.height_uncertainty.max(if is_measured { 0.0 } else { 1.0 / kept - 1.0 });
            }
        }
        if self.part.wfs_m_min.is_none() {
            welding.least_mm = (welding.widths_mm(Use::ThinWall)[0] * 20.0).ceil() / 20.0;
        }
        welding.least_mm = welding.least_mm.min(welding.width_mm);
        Ok(welding)
    }

    fn feed(&self) -> Option<Feed> {
        self.part.wfs_m_min.zip(self.part.ws_mm_s).map(|(wfs_m_min, ws_mm_s)| Feed { wfs_m_min, ws_mm_s })
    }

    fn wire_mm(&self) -> f64 {
        self.part.wire_mm.unwrap_or(Bundled::WIRE_MM)
    }

    /// With the first of `settings` at the nearest width that it has.
    fn welding(&self, settings: Vec<Setting>, width_mm: f64, height_uncertainty: f64) -> Welding {
        let ([least_mm, most_mm], main) = (settings[0].widths_mm(), &settings[0]);
        let width_mm = self
            .part
            .bead_width_mm
            .unwrap_or(f64::INFINITY)
            .min((width_mm * 20.0).round() / 20.0)
            .clamp(least_mm, most_mm);
        let ws_mm_s = self.part.ws_mm_s.unwrap_or(to_hundredths(main.ws_mm_s(width_mm)));
        // A parabola's height.
        let height_mm = self.part.bead_height_mm.unwrap_or(1.5 * main.rise_mm(width_mm));
        let (wire_mm, warnings) = (self.wire_mm(), Vec::new());
        Welding {
            settings,
            rivals: Vec::new(),
            width_mm,
            ws_mm_s,
            height_mm,
            least_mm: width_mm,
            wire_mm,
            height_uncertainty,
            start: None,
            warnings,
        }
    }

    fn of_stated(&self) -> Result<Welding> {
        let part = &self.part;
        let (Some(feed), Some(width_mm), Some(height_mm), Some(arc_w)) =
            (self.feed(), part.bead_width_mm, part.bead_height_mm, part.power_w)
        else {
            unreachable!("a stated bead has all of these")
        };
        let size = Size { width_mm, height_mm };
        let (flow_mm3_s, doubt) = sources::stated_flow(feed, size, size.area_mm2(), part.wire_mm)?;
        let setting = sources::of_beads(feed.wfs_m_min, arc_w, flow_mm3_s, &[[feed.ws_mm_s, width_mm]]);
        let warnings = doubt.into_iter().collect();
        Ok(Welding { width_mm, warnings, ..self.welding(vec![setting], width_mm, STATED_UNCERTAINTY) })
    }

    /// The job that takes the least energy, of those that lay the width with room to vary their speed.
    fn of_jobs(
        &self,
        settings: &[Setting],
        settled: Option<SettingEntry>,
        purpose: Use,
        width_mm: f64,
    ) -> Result<Welding> {
        let is_measured =
            |setting: &Setting| self.rise_wfs_m_min().is_none_or(|wfs| (setting.wfs_m_min / wfs - 1.0).abs() < 0.03);
        let lack = |setting: &Setting| 5.0 * setting.strain(setting.ws_mm_s(width_mm));
        let cost = |setting: &Setting| ((setting.draw_w + self.idle_w) / setting.flow_mm3_s).ln() + lack(setting);
        let fitting =
            (0..settings.len()).filter(|&index| settings[index].serves(purpose) && is_measured(&settings[index]));
        let best = fitting.clone().min_by(|&a, &b| cost(&settings[a]).total_cmp(&cost(&settings[b])));
        let best =
            best.ok_or_else(|| Error::of_option(Kind::Conflict, "rise", "no job has the rise model's wire feed"))?;
        let best = match settled {
            Some(settled) => {
                fitting.clone().find(|&index| settings[index].entry() == settled).ok_or_else(|| gone(settled))?
            }
            None => best,
        };
        let others = fitting.filter(|&index| index != best).map(|index| &settings[index]);
        let roomy = others.filter(|own| lack(own) <= lack(&settings[best]) + AS_ROOMY);
        let rivals = roomy.map(|own| (own.clone(), to_hundredths(own.allowed(own.ws_mm_s(width_mm))))).collect();
        let mut settings = settings.to_vec();
        settings.swap(0, best);
        // A fill must be able to go faster and slower, so it takes its job's middle bead unless the user has fixed one.
        let [slowest, fastest] = settings[0].speeds_mm_s();
        let is_strained =
            purpose == Use::Fill && self.is_free() && settings[0].strain(settings[0].ws_mm_s(width_mm)) > 0.0;
        let width_mm = if is_strained { settings[0].width_mm((slowest * fastest).sqrt()) } else { width_mm };
        let mut welding = Welding { rivals, ..self.welding(settings, width_mm, MODEL_UNCERTAINTY) };
        welding.warnings.extend(self.missed_width(&welding));
        Ok(welding)
    }

    fn of_start(&self, start: &Start, width_mm: f64) -> Result<Welding> {
        let (part, wire_mm) = (&self.part, self.wire_mm());
        let own_m_min = to_hundredths(start.wfs_m_min * (start.wire_mm / wire_mm).powi(2));
        let mut setting =
            sources::of_start(start, part.wfs_m_min.or(self.rise_wfs_m_min()).unwrap_or(own_m_min), wire_mm);
        let arc_w = part.power_w.unwrap_or(setting.arc_w);
        let mut width_mm = width_mm;
        if let Some(feed) = self.feed() {
            width_mm = part.bead_width_mm.unwrap_or(setting.width_mm(feed.ws_mm_s));
            setting = sources::of_beads(feed.wfs_m_min, arc_w, setting.flow_mm3_s, &[[feed.ws_mm_s, width_mm]]);
        } else if let Some(height_mm) = part.bead_height_mm {
            // The user knows the bead's shape, and the trial only its wire feed.
            let area_mm2 = |width_mm: f64| Size { width_mm, height_mm }.area_mm2();
            let ws_mm_s = setting.flow_mm3_s / area_mm2(width_mm);
            setting = sources::of_beads(setting.wfs_m_min, arc_w, setting.flow_mm3_s, &[[ws_mm_s, width_mm]]);
        }
        let setting = Setting { arc_w, draw_w: Power::of_arc(arc_w).draw_w(0.0), ..setting };
        let mut welding =
            Welding { start: Some(start.source), ..self.welding(vec![setting], width_mm, START_UNCERTAINTY) };
        let message = format!(
            "the settings are only a start, from {}. Weld a trial wall first, and give what you measure as `beads=`, as \
             `layer_height_mm=` or as the cell's jobs",
            start.source
        );
        let missed = self.missed_width(&welding);
        welding.warnings.extend([Diagnostic::new(Kind::Assumed, message).of_key("material")].into_iter().chain(missed));
        Ok(welding)
    }

    fn missed_width(&self, welding: &Welding) -> Option<Diagnostic> {
        let wanted_mm = self.part.bead_width_mm.filter(|wanted_mm| (wanted_mm - welding.width_mm).abs() > 0.1)?;
        let message = format!("no speed gives a bead of {wanted_mm} mm, so it is {:.1} mm wide", welding.width_mm);
        Some(Diagnostic::new(Kind::Infeasible, message).of_key("width_mm"))
    }

    fn rise_wfs_m_min(&self) -> Option<f64> {
        self.rise?.wfs_m_min
    }

    /// Gives the one setting the rise that the user's walls had.
    fn adopt(&self, rise: &RiseModel, welding: &mut Welding) -> Result<()> {
        let wfs_m_min = welding.main().wfs_m_min;
        if let Some(own) = rise.wfs_m_min.filter(|own| (wfs_m_min / own - 1.0).abs() > 0.03) {
            let problem = format!("the rise model is for {own} m/min, and says nothing about {wfs_m_min}");
            return Err(Error::of_option(Kind::Conflict, "rise", problem));
        }
        // The walls' own speeds are better evidence than a published trial's.
        let [low, high] = rise.ws_range_mm_s;
        let speeds_mm_s = (welding.start.is_some() && high > 2.0 * low).then_some(rise.ws_range_mm_s);
        let setting = welding.main().clone().rising_as(rise, welding.wire_mm, speeds_mm_s);
        let [slowest, fastest] = setting.speeds_mm_s();
        let middle = (slowest * fastest).sqrt();
        let ws_mm_s =
            setting.ws_mm_s(welding.width_mm).clamp(middle.min(slowest / ROOM[0]), middle.max(fastest / ROOM[1]));
        welding.ws_mm_s = self.part.ws_mm_s.unwrap_or(to_hundredths(ws_mm_s));
        welding.width_mm = (setting.width_mm(welding.ws_mm_s) * 20.0).round() / 20.0;
        welding.rivals.clear();
        (welding.settings, welding.height_uncertainty) = (vec![setting], MODEL_UNCERTAINTY);
        if !(0.9 * low..=1.1 * high).contains(&welding.ws_mm_s) {
            let message =
                format!("the walls were welded at {low:.1} to {high:.1} mm/s, and this build at {}", welding.ws_mm_s);
            welding.warnings.push(Diagnostic::new(Kind::Extrapolated, message).of_key("rise"));
            welding.height_uncertainty = STATED_UNCERTAINTY;
        }
        Ok(())
    }
}
