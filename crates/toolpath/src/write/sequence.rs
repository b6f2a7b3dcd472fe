//! What every controller does for a bead: retract, wait, approach, ignite, weld, fill the crater, put the arc out.
//!
//! Every number in a step is rounded as it will be written, so the programs and the simulated path cannot differ.

use std::ops::Range;

use glam::DVec3;

use super::pilot::{Course, Pilot};
use super::ramps::Stage;
use super::weave::seam_of;
use crate::cell::{Id, JOB_MARK, Jet, WFS_MARK};
use crate::rounding::{as_written, most_offset_mm, rounded, to_micron};
use crate::route::{Fault, Target};
use crate::{Bead, Leg, Program, Weld, WeldingCell};

/// The shortest time that a program states.
const SHORTEST_S: f64 = 0.001;
const CLEAN_EVERY_S: f64 = 600.0;

#[derive(Debug, Clone, PartialEq)]
pub enum Step<'a> {
    /// Counted from 1.
    Layer(usize),
    /// Counted from 1 through the whole build. The steps up to the next are this bead's.
    Bead(usize),
    /// Straight up to a safe height, from wherever the torch is. With a positioner, the height is in the world.
    Rise(f64),
    /// With the arc off, to a standstill.
    Travel(DVec3),
    /// From anywhere at that height to a route's target, by any way, while the positioner turns.
    Enter(Target),
    /// With the arc off, through a route's targets to a standstill.
    Go(Vec<Target>),
    /// The share of the operator's offset that the moves after it get.
    Share(f64),
    Wait(f64),
    /// Switches the cooling jet, with the cell's command for that.
    Jet {
        is_on: bool,
        command: &'a str,
    },
    AwaitCool(&'a Id),
    /// The operator measures the part, whose top should be at `top_mm`, and corrects Z by at most `most_mm`.
    /// In a tilted build, `top_mm` is the gap from the wire's tip to the part, along the wire and with no offset.
    Measure {
        top_mm: f64,
        most_mm: f64,
    },
    /// The cell's own routine, which may move the torch and change the controller's settings.
    Clean(&'a str),
    Commands(String),
    /// Strikes the arc. If the cell has an arc signal, it tries again when that stays off, and then watches it.
    Strike,
    /// Goes down to a bead's start and strikes, on a controller that does all of that in one instruction.
    ArcStart {
        at: DVec3,
        /// The start's pose, if there is a route.
        target: Option<Target>,
        /// The bead's first, whose setting the arc strikes with.
        leg: Box<Leg>,
        /// The bead's last, whose setting fills the crater.
        last: Weld,
    },
    /// Moves without a break, to a standstill. The arc is on unless the run is dry.
    Weld {
        from: DVec3,
        legs: Vec<Leg>,
        /// The poses at the start and at each leg's end, if there is a route.
        targets: Vec<Target>,
    },
    /// Stands with the arc on.
    Hold(f64, Weld),
    PutOut,
}

/// The start of a layer within a bead that climbs through several.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MidBead {
    /// How many of the bead's legs come before it.
    pub legs: usize,
    /// Counted from 1.
    pub layer: usize,
}

/// The share of a build that one program makes.
#[derive(Debug, Clone)]
pub struct Span {
    /// Counted from 0.
    pub beads: Range<usize>,
    /// Where its first bead has been cut.
    pub mid_bead: Option<MidBead>,
    /// Some of its first bead is built already.
    pub is_cut: bool,
    pub is_dry: bool,
    /// Without them, only the travel is worked out.
    pub has_welds: bool,
    /// A program that starts on a half-built part does not know the last correction of Z.
    pub measures_first: bool,
    /// For a later file of a split RAPID program: the run's first bead, and whether the operator measured before it.
    pub continues: Option<(usize, bool)>,
}

impl Span {
    pub const WHOLE: Self = Self {
        beads: 0..usize::MAX,
        mid_bead: None,
        is_cut: false,
        is_dry: false,
        has_welds: true,
        measures_first: false,
        continues: None,
    };
}

/// The steps, and the first move of them that the cell cannot make.
pub fn of<'a>(
    program: &Program,
    cell: &'a WeldingCell,
    course: Option<Course>,
    span: &Span,
) -> (Vec<Step<'a>>, Option<Fault>) {
    let pilot = course.map(|course| Pilot::new(course, cell));
    let mut sequence = Sequence { cell, span, pilot, steps: Vec::new(), safe_mm: 0.0, setting: None };
    let (mut top_mm, mut number, mut uncleaned_s) = (None::<f64>, 0, 0.0);
    let (mut opened, tilts) = (None, course.is_some_and(|course| course.route.rig.tilts));
    for layer in &program.layers {
        let built_mm = top_mm.map(|mm| rounded(mm, 100.0));
        let layer_top_mm = *top_mm.insert(top_mm.unwrap_or(f64::MIN).max(layer.top_mm()));
        // The operator's offset lowers every move, but not the clamps.
        let clamps_mm = cell.fixture_top_mm().map(|mm| mm + built_mm.map_or(0.0, most_offset_mm));
        sequence.safe_mm = rounded(layer_top_mm.max(clamps_mm.unwrap_or(f64::MIN)) + cell.torch.clearance_mm, 1e3);
        for (rank, bead) in layer.beads.iter().enumerate() {
            let is_due = |every_s: Option<f64>| number > 0 && uncleaned_s >= every_s.unwrap_or(CLEAN_EVERY_S);
            let cleaning = cell.cleaning.as_ref().filter(|cleaning| is_due(cleaning.every_s));
            if cell.cleaning.is_some() {
                uncleaned_s = if cleaning.is_some() { 0.0 } else { uncleaned_s } + bead.arc_time_s();
            }
            let (is_inside, is_first) = (span.beads.contains(&number), number == span.beads.start);
            number += 1;
            if let Some(((first, was_measured), pilot)) = span.continues.zip(sequence.pilot.as_mut())
                && (first..span.beads.start).contains(&(number - 1))
            {
                let is_due = number - 1 == first && was_measured || rank == 0 && layer.is_measured && !span.is_dry;
                pilot.pass(number - 1, is_due && built_mm.is_some());
            }
            if !is_inside {
                continue;
            }
            let (is_planned, is_restart) = (rank == 0 && layer.is_measured, is_first && span.measures_first);
            let mid_bead = span.mid_bead.filter(|_| is_first);
            // A bead that climbs may have been cut on top of its own earlier turns.
            let has_climbed = is_first && span.is_cut && (tilts || bead.end().z > bead.start.z);
            let built_mm = (mid_bead.is_some() || has_climbed).then(|| rounded(bead.start.z, 100.0)).or(built_mm);
            // Until a restart has been measured, the part may stand higher than planned by any offset.
            let doubt_mm = built_mm.filter(|_| is_restart).map_or(0.0, most_offset_mm);
            let height_mm = rounded(sequence.safe_mm + doubt_mm, 1e3);
            if is_first || rank == 0 {
                let number = mid_bead.map_or(layer.number, |built| built.layer);
                sequence.steps.extend((opened.replace(number) != Some(number)).then_some(Step::Layer(number)));
                sequence.steps.extend(course.is_none().then_some(Step::Rise(height_mm)));
            }
            if let Some(pilot) = &mut sequence.pilot {
                sequence.steps.extend(pilot.open(number - 1, bead, is_first, doubt_mm > 0.0));
            }
            sequence.steps.push(Step::Bead(number));
            let pause = Pause {
                height_mm,
                wait_s: bead.wait_s,
                cleaning: cleaning.map(|cleaning| cleaning.call.as_str()),
                parks: built_mm.is_some() && (is_planned || is_restart),
                measured_mm: built_mm.filter(|_| is_restart || is_planned && !span.is_dry),
                bead,
            };
            sequence.pause(pause);
            sequence.bead(bead, number > 1);
        }
    }
    if span.beads.end >= number {
        sequence.park(sequence.safe_mm);
    }
    (sequence.steps, sequence.pilot.and_then(|pilot| pilot.fault))
}

/// What happens before a bead, with the torch lifted.
struct Pause<'a, 'b> {
    height_mm: f64,
    wait_s: f64,
    cleaning: Option<&'a str>,
    /// A dry run goes where it would be measured, though it does not stop there.
    parks: bool,
    measured_mm: Option<f64>,
    bead: &'b Bead,
}

struct Sequence<'a, 'b> {
    cell: &'a WeldingCell,
    span: &'b Span,
    /// It makes the moves between beads, where there is a route.
    pilot: Option<Pilot<'b>>,
    steps: Vec<Step<'a>>,
    safe_mm: f64,
    /// The command that last set the welder.
    setting: Option<String>,
}

impl<'a> Sequence<'a, '_> {
    fn pause(&mut self, pause: Pause<'a, '_>) {
        let is_timed_by_input = self.cell.pyrometer.as_ref().is_some_and(|own| own.replaces_waits);
        let wait_s = if self.span.is_dry || is_timed_by_input { 0.0 } else { rounded(pause.wait_s, 1e3) };
        // The jet may ride on the torch, so it blows before the torch leaves the part.
        let jet = self.cell.jet.as_ref().filter(|_| wait_s > 0.0);
        if let Some(Jet { on, off }) = jet {
            let [on, off] = [(true, on), (false, off)].map(|(is_on, command)| Step::Jet { is_on, command });
            self.steps.extend([on, Step::Wait(wait_s), off]);
        }
        if let Some(call) = pause.cleaning {
            let height_mm = self.park(pause.height_mm);
            self.steps.push(Step::Clean(call));
            self.regain(height_mm);
        }
        // A tilted build is measured from the wire's tip, so the torch stays over it.
        let tilts = self.pilot.as_ref().is_some_and(Pilot::tilts);
        let height_mm = if pause.parks && !tilts { self.park(pause.height_mm) } else { pause.height_mm };
        if jet.is_none() {
            self.wait(wait_s);
        }
        if let Some(pilot) = self.pilot.as_mut().filter(|_| tilts) {
            self.steps.extend(pilot.measure(pause.measured_mm.is_some(), pause.bead));
        } else if let Some(top_mm) = pause.measured_mm {
            self.steps.push(Step::Measure { top_mm, most_mm: most_offset_mm(top_mm) });
            // The operator may have jogged the torch down onto the part.
            self.regain(height_mm);
        }
        // Cutting the wire feeds some first, perhaps at another speed.
        self.setting.take_if(|_| pause.cleaning.is_some());
        if !self.span.is_dry {
            self.set(ramped(
                pause.bead.legs[0].weld,
                self.cell.arc.start_stages().first().map_or(1.0, |stage| stage.share),
            ));
        }
    }

    /// From wherever the torch has been left.
    fn regain(&mut self, height_mm: f64) {
        self.steps.extend(self.pilot.as_mut().map_or_else(|| vec![Step::Rise(height_mm)], Pilot::regain));
    }

    /// Makes one of a route's moves or, without one, goes straight to a point.
    fn travel(&mut self, to: DVec3, piloted: impl FnOnce(&mut Pilot) -> Option<Step<'static>>) {
        self.steps.extend(self.pilot.as_mut().map_or(Some(Step::Travel(to)), piloted));
    }

    /// Selects a weld's job or else sets its wire feed, where the cell has a command for that.
    fn set(&mut self, weld: Weld) {
        let arc = &self.cell.arc;
        let job = || Some(arc.job.as_ref()?.replace(JOB_MARK, &self.cell.job_of(weld)?.number.to_string()));
        let wire_feed = || {
            let value = weld.wfs_m_min? * arc.wire_feed_unit?.per_m_min();
            Some(arc.wire_feed.as_ref()?.replace(WFS_MARK, &format!("{value:.2}")))
        };
        let command = job().or_else(wire_feed);
        if command != self.setting {
            self.commands(&command);
            self.setting = command;
        }
    }

    fn stand(&mut self, stages: Vec<Stage>, weld: Weld) {
        for Stage { share, seconds } in stages {
            self.set(ramped(weld, share));
            self.steps.push(Step::Hold(rounded(seconds, 1e3).max(SHORTEST_S), ramped(weld, share)));
        }
    }

    /// Never lower than `least_mm`. Returns the height that it is then at.
    fn park(&mut self, least_mm: f64) -> f64 {
        let Some(park) = self.cell.frames.park_mm.map(|mm| to_micron(mm.into())) else { return least_mm };
        let height_mm = park.z.max(least_mm);
        self.travel(park.with_z(height_mm), |pilot| pilot.park(park));
        height_mm
    }

    fn wait(&mut self, seconds: f64) {
        self.steps.extend(Some(rounded(seconds, 1e3)).filter(|seconds| *seconds > 0.0).map(Step::Wait));
    }

    fn commands(&mut self, commands: &Option<String>) {
        self.steps.extend(commands.clone().map(Step::Commands));
    }

    fn bead(&mut self, bead: &Bead, follows_another: bool) {
        let (cell, arc) = (self.cell, &self.cell.arc);
        // A dry run has no Arc instructions to weave for it, so it makes the strokes itself.
        let is_woven_by_controller = arc.weave.is_some() && !self.span.is_dry && self.pilot.is_none();
        let seam = is_woven_by_controller.then(|| seam_of(bead)).flatten();
        let (bead, keeps_weave) = (seam.as_ref().unwrap_or(bead), seam.is_some());
        let (start, weld_of) = (to_micron(bead.start), |index: usize| as_written(&bead.legs[index], false).weld);
        self.travel(start.with_z(self.safe_mm), |pilot| pilot.over_start());
        let pyrometer = cell.pyrometer.as_ref().filter(|_| follows_another && !self.span.is_dry);
        self.steps.extend(pyrometer.map(|pyrometer| Step::AwaitCool(&pyrometer.input)));
        let target = self.pilot.as_mut().map(Pilot::approach);
        let approach = target.map_or(Step::Travel(start), |target| Step::Go(vec![target]));
        let targets = self.pilot.as_ref().map_or(&[][..], |pilot| &pilot.targets);
        let welding = if self.span.has_welds { welding(bead, keeps_weave, targets) } else { Vec::new() };
        if self.span.is_dry {
            self.steps.push(approach);
            self.steps.extend(welding.into_iter().filter(|step| !matches!(step, Step::Hold(..))));
        } else if cell.uses_arc_option() {
            let (leg, last) = (Box::new(as_written(&bead.legs[0], keeps_weave)), weld_of(bead.legs.len() - 1));
            self.steps.push(Step::ArcStart { at: start, target, leg, last });
            self.steps.extend(welding);
        } else {
            self.steps.push(approach);
            self.commands(&arc.gas_on);
            self.wait(arc.preflow_s);
            self.steps.push(Step::Strike);
            self.stand(arc.start_stages(), weld_of(0));
            self.set(weld_of(0));
            self.steps.extend(welding);
            self.stand(arc.crater_stages(), weld_of(bead.legs.len() - 1));
            self.steps.push(Step::PutOut);
            self.wait(arc.postflow_s);
            self.commands(&arc.gas_off);
        }
        self.travel(to_micron(bead.end()).with_z(self.safe_mm), |pilot| pilot.retract());
    }
}

/// A synergic welder's power follows its wire feed.
fn ramped(weld: Weld, share: f64) -> Weld {
    let wfs_m_min = weld.wfs_m_min.map(|wfs| rounded(share * wfs, 1e3));
    Weld { power_w: rounded(share * weld.power_w, 10.0), wfs_m_min, ..weld }
}

/// A bead's moves and holds. However small it is, it keeps one of them, so every bead is one burn.
fn welding<'a>(bead: &Bead, keeps_weave: bool, route: &[Target]) -> Vec<Step<'a>> {
    let (mut steps, mut at) = (Vec::new(), to_micron(bead.start));
    for (count, leg) in (1..).zip(&bead.legs) {
        let moved = as_written(leg, keeps_weave);
        match steps.last_mut() {
            _ if moved.to == at => {}
            Some(Step::Weld { legs, targets, .. }) => {
                legs.push(moved);
                targets.extend(route.get(count));
            }
            _ => {
                let targets = route.get(count - 1..=count).unwrap_or_default().to_vec();
                steps.push(Step::Weld { from: at, legs: vec![moved], targets });
            }
        }
        at = moved.to;
        if leg.hold_s > 0.0 || count == bead.legs.len() && steps.is_empty() {
            steps.push(Step::Hold(rounded(leg.hold_s, 1e3).max(SHORTEST_S), moved.weld));
        }
    }
    steps
}
