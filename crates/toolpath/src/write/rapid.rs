//! ABB RAPID: a module with a routine for each layer or, for a large build, one that loads its parts in turn.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use glam::DVec3;

use super::arc_data::{self, ArcData};
use super::circles::motions;
use super::sequence::Step;
use super::{Lines, Listing, RETRY_PAUSE_S, put, rapid_poses};
use crate::WeldingCell;
use crate::cell::Id;
use crate::rounding::per_minute;
use crate::route::Target;

/// In hundredths of a mm/min, which is also part of its data's names.
pub fn speed_key(ws_mm_s: f64) -> u64 {
    (per_minute(ws_mm_s) * 100.0).round() as u64
}

fn target(at: DVec3) -> String {
    format!("ipAt({:.3},{:.3},{:.3})", at.x, at.y, at.z)
}

pub fn name(id: &Option<Id>) -> String {
    id.iter().map(Id::to_string).collect()
}

fn frames(cell: &WeldingCell) -> String {
    format!("{} \\WObj:={}", name(&cell.frames.tool), name(&cell.frames.work_object))
}

pub fn write(listing: &Listing) -> Lines {
    main_module(listing, |out| layer_calls(listing, out), |out| layers(listing, out))
}

/// Tells one program's parts from another's, which have the same file names.
pub fn stamp(whole: &Lines) -> String {
    format!("{:08x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(&whole.text) as u32)
}

/// `whole` has the steps of all the parts.
pub fn write_main(whole: &Listing, parts: &[Listing], stamp: &str) -> Lines {
    let calls = |out: &mut Lines| parts.iter().for_each(|part| put!(out, "ipRunPart \"{}\";", part.stem));
    let folder = whole.cell.program.folder.as_deref().unwrap_or("HOME:");
    main_module(whole, calls, |out| {
        out.routine("PROC ipRunPart(string part)", "ENDPROC", |out| {
            // A run that was broken off may have left it loaded.
            out.block("IF ModExist(part) THEN", "ENDIF", |out| put!(out, "EraseModule part;"));
            put!(out, "Load \\Dynamic, \"{folder}\" \\File:=part + \".mod\" \\CheckRef;");
            put!(out, "! A part of any other program has no routine of this name");
            put!(out, "%\"ip_{stamp}_\" + part%;");
            put!(out, "UnLoad \"{folder}\" \\File:=part + \".mod\";");
        });
    })
}

pub fn write_part(part: &Listing, stamp: &str) -> Lines {
    let mut out = Lines::default();
    out.block(&format!("MODULE {}", part.stem), "ENDMODULE", |out| {
        put!(out, "! {}. InterpassBuild loads this part", part.title());
        out.routine(&format!("PROC ip_{stamp}_{}()", part.stem), "ENDPROC", |out| layer_calls(part, out));
        layers(part, out);
    });
    out
}

/// Data and helpers are global, as the parts of a split program use them.
fn main_module(listing: &Listing, calls: impl FnOnce(&mut Lines), routines: impl FnOnce(&mut Lines)) -> Lines {
    let (cell, mut out) = (listing.cell, Lines::default());
    let legs = listing.steps.iter().flat_map(|step| match step {
        Step::Weld { legs, .. } => legs,
        Step::ArcStart { leg, .. } => std::slice::from_ref(&**leg),
        _ => &[],
    });
    let speeds: BTreeSet<u64> = legs.clone().map(|leg| speed_key(leg.ws_mm_s)).collect();
    let arc_data = (cell.uses_arc_option() && !listing.is_dry).then(|| ArcData::of(legs, cell));
    let stop_signals = cell.arc.output.as_ref().zip(cell.arc.shadow_output.as_ref()).filter(|_| !listing.is_dry);
    out.block("MODULE InterpassProgram", "ENDMODULE", |out| {
        put!(out, "! {}", listing.title());
        listing.notes().for_each(|note| put!(out, "! {note}"));
        out.put_commands("VAR num ipOffset := 0;\nVAR num ipBead := 0;");
        if listing.tilts() {
            put!(out, "VAR num ipShare := 1;");
        }
        listing.arc_signal().into_iter().for_each(|_| put!(out, "VAR intnum ipArcLost;"));
        put!(out, "CONST speeddata ipTravel := [{},30,1000,100];", cell.torch.travel_mm_s);
        if listing.tilts() {
            // A zone shrinks to its tightest part, and `z1` allows the torch and the table only a tenth of a degree.
            put!(out, "CONST zonedata ipZone := [FALSE,1,1,1,5,1,5];");
        }
        // The torch turns against the part as fast as the path needs. A lower limit would slow the weld.
        let turning = if listing.tilts() { "500,1000,1000" } else { "30,1000,100" };
        speeds
            .iter()
            .for_each(|key| put!(out, "CONST speeddata ipSpeed{key} := [{:.4},{turning}];", *key as f64 / 6e3));
        // The layout of these depends on the cell, and only a global persistent may go without an initial value.
        stop_signals.into_iter().for_each(|_| put!(out, "PERS restartdata ipRestart;"));
        arc_data.iter().for_each(|data| data.declare(out));
        out.routine("PROC InterpassBuild()", "ENDPROC", |out| {
            out.put_commands(if listing.tilts() { "ipOffset := 0;\nipShare := 1;" } else { "ipOffset := 0;" });
            listing.arc_signal().into_iter().for_each(|_| put!(out, "IDelete ipArcLost;"));
            out.put_start_off(cell);
            if let Some((output, shadow)) = stop_signals {
                put!(out, "TriggStopProc ipRestart \\DO1:={output}, {shadow};");
            }
            if cell.positioner.is_some() {
                put!(out, "ipCheckMounting;");
            }
            put!(out, "ipSetUp;");
            arc_data.iter().for_each(|data| data.assign(out));
            calls(out);
            out.put_commands("ConfL \\On;\nCirPathMode \\PathFrame;");
        });
        motion_routines(listing, out);
        if !cell.uses_arc_option() && !listing.is_dry {
            arc_routines(listing, out);
        }
        routines(out);
    });
    out
}

fn motion_routines(listing: &Listing, out: &mut Lines) {
    let (cell, has_joints) = (listing.cell, listing.route.is_some_and(|route| route.arm.is_some()));
    // Without planned joints, targets carry home's configuration, which holds only near home. Unchecked, the arm keeps
    // the one that it has.
    out.routine("PROC ipSetUp()", "ENDPROC", |out| {
        cell.positioner.iter().for_each(|own| put!(out, "ActUnit {};", name(&own.unit)));
        out.put_commands(if has_joints { "ConfJ \\On;\nConfL \\On;" } else { "ConfL \\Off;" });
        out.put_commands("SingArea \\Off;\nCirPathMode \\ObjectFrame;")
    });
    match listing.route {
        Some(route) => rapid_poses::target_function(route, cell, out),
        None => point_function(cell, out),
    }
    if let Some(route) = listing.route.filter(|_| cell.positioner.is_some()) {
        rapid_poses::mounting_check(route, cell, out);
    }
    // A part on a positioner may have any side up.
    let frames =
        if cell.positioner.is_some() { format!("{} \\WObj:=wobj0", name(&cell.frames.tool)) } else { frames(cell) };
    out.routine("PROC ipRise(num z)", "ENDPROC", |out| {
        put!(out, "VAR robtarget here;");
        put!(out, "WaitRob \\ZeroSpeed;");
        put!(out, "here := CRobT(\\Tool:={frames});");
        out.block("IF here.trans.z < z + ipOffset THEN", "ENDIF", |out| {
            put!(out, "here.trans.z := z + ipOffset;");
            put!(out, "MoveL here, ipTravel, fine, {frames};");
        });
    });
    out.routine("PROC ipMeasure(num top, num most)", "ENDPROC", |out| {
        let (what, planned, entry) = if listing.tilts() {
            ("along the wire to the part. The planned gap", "top + ipShare * ipOffset", "planned gap less the measured")
        } else {
            ("the last whole layer. Its planned height", "top", "measured height less the planned")
        };
        put!(out, "TPWrite \"Measure {what} in mm is \" \\Num:={planned};");
        put!(out, "TPReadNum ipOffset, \"Enter the {entry} one, in mm\";");
        out.block("WHILE Abs(ipOffset) > most DO", "ENDWHILE", |out| {
            put!(out, "TPReadNum ipOffset, \"That is too large. Enter the difference, in mm\";")
        });
    });
}

fn point_function(cell: &WeldingCell, out: &mut Lines) {
    let turn = cell.orientation().expect("a valid robot cell has its angles");
    let [x, y, z, w] = turn.to_array().map(|part| (part * 1e6).round() / 1e6 + 0.0);
    out.routine("FUNC robtarget ipAt(num x, num y, num z)", "ENDFUNC", |out| {
        put!(out, "VAR robtarget target;");
        put!(out, "target := {};", name(&cell.frames.home));
        put!(out, "target.trans := [x,y,z+ipOffset];");
        put!(out, "target.rot := [{w:.6},{x:.6},{y:.6},{z:.6}];");
        put!(out, "RETURN target;");
    });
}

/// What the Arc option would do by itself.
fn arc_routines(listing: &Listing, out: &mut Lines) {
    let cell = listing.cell;
    out.routine("PROC ipGiveUp(string why)", "ENDPROC", |out| {
        listing.arc_signal().into_iter().for_each(|_| put!(out, "IDelete ipArcLost;"));
        out.put_all_off(cell);
        out.put_commands("StopMove;\nClearPath;\nStopMoveReset;\nTPWrite why + \" in bead \" \\Num:=ipBead;\nEXIT;");
    });
    let Some(signal) = listing.arc_signal() else { return };
    out.routine("PROC ipStrike()", "ENDPROC", |out| {
        put!(out, "VAR bool isLate;");
        out.block(&format!("FOR attempt FROM 1 TO {} DO", cell.strike_attempts()), "ENDFOR", |out| {
            cell.arc.on.iter().for_each(|on| out.put_commands(on));
            put!(out, "WaitDI {signal}, 1 \\MaxTime:={} \\TimeFlag:=isLate;", cell.established_timeout_s());
            out.block("IF NOT isLate THEN", "ENDIF", |out| {
                // A safe interrupt is kept through a stop, so that Start cannot run the rest of the bead with no arc.
                put!(out, "CONNECT ipArcLost WITH ipOnArcLost;");
                put!(out, "ISignalDI \\SingleSafe, {signal}, 0, ipArcLost;");
                // An interrupt sees only a change.
                out.block(&format!("IF {signal} = 0 THEN"), "ENDIF", |out| put!(out, "ipGiveUp \"The arc was lost\";"));
                put!(out, "RETURN;");
            });
            cell.arc.off.iter().for_each(|off| out.put_commands(off));
            put!(out, "WaitTime {RETRY_PAUSE_S};");
        });
        put!(out, "ipGiveUp \"The arc did not strike\";");
        error_handler(out);
    });
    out.routine("TRAP ipOnArcLost", "ENDTRAP", |out| put!(out, "ipGiveUp \"The arc was lost\";"));
}

/// An error does not reach the caller's handler, so each routine that runs with the arc on has its own.
fn error_handler(out: &mut Lines) {
    out.indent -= 1;
    put!(out, "ERROR");
    out.indent += 1;
    put!(out, "ipGiveUp \"Error \" + NumToStr(ERRNO, 0);");
}

fn layer_calls(listing: &Listing, out: &mut Lines) {
    for step in &listing.steps {
        if let Step::Layer(number) = step {
            put!(out, "ipLayer{number};");
        }
    }
}

fn layers(listing: &Listing, out: &mut Lines) {
    for layer in listing.steps.chunk_by(|_, next| !matches!(next, Step::Layer(_))) {
        let Step::Layer(number) = layer[0] else { continue };
        out.mark(&layer[0]);
        out.routine(&format!("PROC ipLayer{number}()"), "ENDPROC", |out| {
            layer.iter().for_each(|step| statement(step, listing, out));
            if !listing.cell.uses_arc_option() && !listing.is_dry {
                error_handler(out);
            }
        });
    }
    out.mark_end();
}

fn statement(step: &Step, listing: &Listing, out: &mut Lines) {
    let (cell, frames) = (listing.cell, frames(listing.cell));
    let pose =
        |own: &Target| listing.route.map_or_else(|| target(own.at), |route| rapid_poses::target(own, route, cell));
    let corner = if listing.tilts() { "ipZone" } else { "z1" };
    out.mark(step);
    match *step {
        Step::Layer(_) => {}
        Step::Bead(number) => put!(out, "ipBead := {number};"),
        Step::Rise(z) => put!(out, "ipRise {z:.3};"),
        Step::Travel(to) => put!(out, "MoveL {}, ipTravel, fine, {frames};", target(to)),
        Step::Enter(ref to) => {
            let shape = if listing.route.is_some_and(|route| route.arm.is_some()) { 'J' } else { 'L' };
            put!(out, "Move{shape} {}, ipTravel, fine, {frames};", pose(to));
        }
        Step::Go(ref targets) => {
            for (count, to) in (1..).zip(targets) {
                let zone = if count == targets.len() { "fine" } else { corner };
                put!(out, "MoveL {}, ipTravel \\T:={}, {zone}, {frames};", pose(to), to.seconds);
            }
        }
        Step::Share(share) => put!(out, "ipShare := {share};"),
        Step::Wait(seconds) | Step::Hold(seconds, _) => put!(out, "WaitTime {seconds};"),
        Step::AwaitCool(input) => put!(out, "WaitDI {input}, 1;"),
        Step::Measure { top_mm, most_mm } => put!(out, "ipMeasure {top_mm}, {most_mm};"),
        Step::Clean(call) => out.put_commands(&format!("{}\nipSetUp;", call.trim())),
        Step::Commands(ref commands) => out.put_commands(commands),
        Step::Jet { command, .. } => out.put_commands(command),
        Step::Strike if listing.arc_signal().is_some() => put!(out, "ipStrike;"),
        Step::Strike => cell.arc.on.iter().for_each(|on| out.put_commands(on)),
        Step::ArcStart { at, target: ref own, ref leg, last } => {
            let start = own.as_ref().map_or_else(|| target(at), pose);
            arc_data::set_ramps([leg.weld, last], cell, out);
            put!(out, "ArcLStart {start}, ipTravel, {}, fine, {frames};", arc_data::arguments(leg, cell));
        }
        Step::Weld { from, ref legs, ref targets } => {
            for motion in motions(from, legs, targets, cell) {
                let (key, zone) = (speed_key(motion.leg.ws_mm_s), if motion.is_last { "fine" } else { corner });
                let (shape, via) = motion.via().map_or(('L', String::new()), |via| ('C', target(via) + ", "));
                let targets = via + &motion.targets.map_or_else(|| target(motion.leg.to), |[_, to]| pose(to));
                if cell.uses_arc_option() && !listing.is_dry {
                    let (end, data) = (if motion.is_last { "End" } else { "" }, arc_data::arguments(&motion.leg, cell));
                    put!(out, "Arc{shape}{end} {targets}, ipSpeed{key}, {data}, {zone}, {frames};");
                } else {
                    put!(out, "Move{shape} {targets}, ipSpeed{key}, {zone}, {frames};");
                }
            }
        }
        Step::PutOut => {
            listing.arc_signal().into_iter().for_each(|_| put!(out, "IDelete ipArcLost;"));
            cell.arc.off.iter().for_each(|off| out.put_commands(off));
        }
    }
}
