//! A KUKA KRL program with its positions inline, so that it needs no data file.

use glam::DVec3;

use super::circles::motions;
use super::krl_routines::{arc_routines, measuring_routine, motion_routines};
use super::sequence::Step;
use super::{Lines, Listing, krl_poses, put};
use crate::WeldingCell;
use crate::cell::Id;
use crate::route::TURN_DEG_S;
use crate::route::Target;

/// These come before 3, the controller's own answer to a stop, which waits for the operator.
const ON_STOP: u32 = 1;
const ON_ARC_LOST: u32 = 2;
/// Of the axes' top speed and acceleration, for the move to `home`.
pub const PTP_PERCENT: u32 = 10;

struct Writer<'a> {
    listing: &'a Listing<'a>,
    out: Lines,
    bead: usize,
    /// What `$VEL.CP` is known to be.
    speed_mm_s: Option<f64>,
    /// The share of the offset that is in force.
    share: f64,
    /// The last of a route's targets.
    here: Option<Target>,
}

pub fn frames(cell: &WeldingCell) -> [&Id; 3] {
    let frames = &cell.frames;
    [&frames.tool, &frames.work_object, &frames.home].map(|id| id.as_ref().expect("a valid robot cell has its frames"))
}

pub fn write(listing: &Listing) -> Lines {
    let (cell, mut writer) =
        (listing.cell, Writer { listing, out: Lines::default(), bead: 0, speed_mm_s: None, share: 1.0, here: None });
    let out = &mut writer.out;
    put!(out, "&ACCESS RVP\nDEF {}()", listing.stem);
    out.indent = 1;
    put!(out, "; {}", listing.title());
    listing.notes().for_each(|note| put!(out, "; {note}"));
    out.put_commands("DECL REAL ipOffset\nGLOBAL INTERRUPT DECL 3 WHEN $STOPMESS==TRUE DO IR_STOPM()\nINTERRUPT ON 3");
    out.put_start_off(cell);
    if cell.positioner.is_some() {
        put!(out, "ipCheckMounting()");
    }
    // The first move must be a PTP. This one goes nowhere, so that the torch can rise before it leaves the part.
    out.put_commands("ipOffset = 0.0\nipSetUp(ipOffset)\nPTP $AXIS_ACT");
    let first_rise = listing.steps.iter().find(|step| matches!(step, Step::Rise(_)));
    first_rise.into_iter().for_each(|step| writer.step(step));
    writer.slow_external_axes();
    put!(writer.out, "PTP {}", frames(cell)[2]);
    listing.steps.iter().for_each(|step| writer.step(step));
    let mut out = writer.out;
    out.mark_end();
    if let Some(next) = &listing.next {
        put!(out, "WAIT SEC 0");
        put!(out, "MsgNotify(\"The build goes on in {next}. Load it in place of this program\", \"Interpass\")");
    }
    out.indent = 0;
    put!(out, "END");
    motion_routines(listing.route, cell, &mut out);
    if listing.measures() {
        measuring_routine(listing.tilts(), &mut out);
    }
    if !listing.is_dry {
        arc_routines(listing, &mut out);
    }
    out
}

/// In m/s.
pub fn speed_line(mm_s: f64) -> String {
    format!("$VEL.CP = {:.7}", mm_s / 1e3)
}

impl Writer<'_> {
    fn step(&mut self, step: &Step) {
        let (cell, signal) = (self.listing.cell, self.listing.arc_signal());
        let out = &mut self.out;
        out.mark(step);
        match *step {
            Step::Layer(number) => put!(out, "; Layer {number}"),
            Step::Bead(number) => {
                put!(out, "; Bead {number}");
                self.bead = number;
            }
            Step::Rise(z) => {
                put!(out, "ipRise({z:.3})");
                self.speed_mm_s = None;
                if cell.positioner.is_some() {
                    self.set_up();
                }
            }
            Step::Enter(ref to) if self.listing.route.is_some_and(|route| route.arm.is_some()) => {
                self.slow_external_axes();
                self.reach("PTP", to, false);
                self.set_up();
            }
            Step::Enter(ref to) => self.travel(to, cell.torch.travel_mm_s, Some(TURN_DEG_S), false),
            Step::Go(ref targets) => (1..).zip(targets).for_each(|(count, to)| self.timed(to, count < targets.len())),
            Step::Share(share) => {
                self.share = share;
                self.set_up();
            }
            Step::Travel(to) => self.go(None, to, cell.torch.travel_mm_s, false),
            Step::Wait(seconds) | Step::Hold(seconds, _) => put!(out, "WAIT SEC {seconds}"),
            Step::AwaitCool(input) => put!(out, "WAIT FOR $IN[{input}]"),
            Step::Measure { top_mm, most_mm } => {
                let offset =
                    if self.listing.tilts() { format!(" + {:.2} * ipOffset", self.share) } else { String::new() };
                put!(out, "ipMeasure({top_mm:.2}{offset}, {most_mm:.1}, ipOffset)");
                self.set_up();
            }
            // The program runs ahead of the arm, so `WAIT SEC 0` holds a command back until the arm is there.
            Step::Clean(call) => {
                out.put_commands(&format!("WAIT SEC 0\n{}", call.trim()));
                self.set_up();
            }
            Step::Commands(ref commands) => out.put_commands(&format!("WAIT SEC 0\n{}", commands.trim())),
            Step::Jet { command, .. } => out.put_commands(&format!("WAIT SEC 0\n{}", command.trim())),
            Step::Strike => {
                // An interrupt's routine sees no variable of this one, so it is declared anew with each bead's number.
                let bead = self.bead;
                put!(out, "WAIT SEC 0");
                put!(out, "INTERRUPT DECL {ON_STOP} WHEN $STOPMESS==TRUE DO ipStopped({bead})");
                put!(out, "INTERRUPT ON {ON_STOP}");
                let Some(signal) = signal else { return cell.arc.on.iter().for_each(|on| out.put_commands(on)) };
                put!(out, "INTERRUPT DECL {ON_ARC_LOST} WHEN $IN[{signal}]==FALSE DO ipArcLost({bead})");
                put!(out, "ipStrike({bead})");
                put!(out, "INTERRUPT ON {ON_ARC_LOST}");
                // An interrupt sees only a change.
                out.block(&format!("IF NOT $IN[{signal}] THEN"), "ENDIF", |out| put!(out, "ipGiveUp(2, {bead})"));
            }
            Step::Weld { from, ref legs, ref targets } => {
                if self.listing.tilts() {
                    out.put_commands("$VEL.ORI1 = $VEL_MA.ORI1\n$VEL.ORI2 = $VEL_MA.ORI2");
                }
                for motion in motions(from, legs, targets, cell) {
                    match motion.targets {
                        Some([_, to]) => self.travel(to, motion.leg.ws_mm_s, None, !motion.is_last),
                        None => self.go(motion.via(), motion.leg.to, motion.leg.ws_mm_s, !motion.is_last),
                    }
                }
            }
            Step::PutOut => {
                put!(out, "WAIT SEC 0");
                signal.into_iter().for_each(|_| put!(out, "INTERRUPT OFF {ON_ARC_LOST}"));
                cell.arc.off.iter().for_each(|off| out.put_commands(off));
                put!(out, "INTERRUPT OFF {ON_STOP}");
            }
            Step::ArcStart { .. } => unreachable!("only RAPID has the Arc option"),
        }
    }

    fn set_up(&mut self) {
        let share = if self.share == 1.0 { String::new() } else { format!("{:.2} * ", self.share) };
        put!(self.out, "ipSetUp({share}ipOffset)");
        self.speed_mm_s = None;
    }

    /// For a PTP, until the next `ipSetUp`.
    fn slow_external_axes(&mut self) {
        let axes = self.listing.cell.rotary_axes().into_iter().flatten();
        axes.for_each(|axis| put!(self.out, "$VEL_EXTAX[{axis}] = {PTP_PERCENT}"));
    }

    fn set_speed(&mut self, mm_s: f64) {
        if self.speed_mm_s.replace(mm_s) != Some(mm_s) {
            put!(self.out, "{}", speed_line(mm_s));
        }
    }

    /// KRL cannot state a move's time, so it gets the speeds that take so long.
    fn timed(&mut self, to: &Target, is_blended: bool) {
        let Some((from, route)) = self.here.zip(self.listing.route) else { return };
        let turn_deg = route.rig.tool(&from).turn.angle_between(route.rig.tool(to).turn).to_degrees();
        let mm_s = (from.at.distance(to.at) / to.seconds).max(0.1);
        self.travel(to, mm_s, (turn_deg > 0.01).then(|| (turn_deg / to.seconds).ceil()), is_blended);
    }

    fn travel(&mut self, to: &Target, mm_s: f64, turn_deg_s: Option<f64>, is_blended: bool) {
        self.set_speed(mm_s);
        turn_deg_s
            .into_iter()
            .for_each(|deg_s| self.out.put_commands(&format!("$VEL.ORI1 = {deg_s}\n$VEL.ORI2 = {deg_s}")));
        self.reach("LIN", to, is_blended);
    }

    fn reach(&mut self, motion: &str, to: &Target, is_blended: bool) {
        let Some(route) = self.listing.route else { return };
        let position = krl_poses::position(to, motion == "PTP", route, self.listing.cell);
        put!(self.out, "{motion} {position}{}", if is_blended { " C_DIS" } else { "" });
        self.here = Some(*to);
    }

    fn go(&mut self, via: Option<DVec3>, DVec3 { x, y, z }: DVec3, mm_s: f64, is_blended: bool) {
        self.set_speed(mm_s);
        let [a, b, c] = self.listing.cell.torch.angles_deg.expect("a valid robot cell has its angles");
        let head =
            via.map_or("LIN".to_owned(), |via| format!("CIRC {{X {:.3},Y {:.3},Z {:.3}}},", via.x, via.y, via.z));
        let blend = if is_blended { " C_DIS" } else { "" };
        put!(self.out, "{head} {{X {x:.3},Y {y:.3},Z {z:.3},A {a:.3},B {b:.3},C {c:.3}}}{blend}");
    }
}
