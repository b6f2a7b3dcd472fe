//! The routines that follow a KRL program's moves.

use super::krl::{PTP_PERCENT, frames, speed_line};
use super::{Lines, Listing, RETRY_PAUSE_S, krl_poses, put};
use crate::WeldingCell;
use crate::route::Route;
use crate::route::TURN_DEG_S;

/// The controller's timer that limits the wait for the arc.
const TIMER: u32 = 16;
/// A dialog takes no number, so its keys step the offset. The first key answers 7, and the seventh, "OK", 1.
const OFFSET_KEYS: [&str; 6] = ["-5.0", "-1.0", "-0.1", "+0.1", "+1.0", "+5.0"];

pub fn motion_routines(route: Option<&Route>, cell: &WeldingCell, out: &mut Lines) {
    let [tool, base, _] = frames(cell);
    // `BAS(#TOOL)` sets the load and the tool's number too. `BAS(#INITMOV)` sets every axis to full speed.
    out.routine("DEF ipSetUp(offset:IN)", "END", |out| {
        out.put_commands(&format!(
            "DECL REAL offset
            DECL FRAME shift
            BAS(#INITMOV, 0)
            BAS(#TOOL, {tool})
            BAS(#BASE, {base})
            BAS(#VEL_PTP, {PTP_PERCENT})
            BAS(#ACC_PTP, {PTP_PERCENT})
            $VEL.ORI1 = {TURN_DEG_S}
            $VEL.ORI2 = {TURN_DEG_S}
            $APO.CDIS = 1.0
            $ADVANCE = 3
            shift = $NULLFRAME"
        ));
        match route {
            Some(route) => krl_poses::set_up(route, cell, base, out),
            None => {
                put!(out, "; The offset runs along the base's own Z, however that is turned");
                out.put_commands("shift.Z = offset\n$BASE = $BASE:shift");
            }
        }
        put!(out, "{}", speed_line(cell.torch.travel_mm_s));
    });
    out.routine("DEF ipRise(height:IN)", "END", |out| {
        out.put_commands("DECL REAL height\nDECL E6POS here\nWAIT SEC 0");
        // A part on a positioner may have any side up. A move that goes nowhere puts the new base in force.
        if cell.positioner.is_some() {
            out.put_commands("$BASE = $WORLD\nPTP $AXIS_ACT\nWAIT SEC 0");
        }
        put!(out, "here = $POS_ACT");
        out.block("IF here.Z < height THEN", "ENDIF", |out| {
            out.put_commands(&format!("here.Z = height\n{}\nLIN here", speed_line(cell.torch.travel_mm_s)));
        });
    });
    if let Some(route) = route.filter(|_| cell.positioner.is_some()) {
        krl_poses::mounting_check(route, base, out);
    }
}

pub fn measuring_routine(tilts: bool, out: &mut Lines) {
    out.routine("DEF ipMeasure(top:IN, most:IN, offset:OUT)", "END", |out| {
        out.put_commands("DECL REAL top, most, offset\nDECL INT answer, cursor\nDECL BOOL isClear\nDECL CHAR text[26]\nDECL STATE_T outcome\nWAIT SEC 0");
        out.block("REPEAT", "UNTIL (answer == 1) AND (ABS(offset) <= most)", |out| {
            out.put_commands("cursor = 0\nisClear = StrClear(text[])");
            put!(out, "SWRITE(text[], outcome, cursor, \"%.2f mm, offset %.1f\", top, offset)");
            let keys = OFFSET_KEYS.map(|key| format!("\"{key}\"")).join(", ");
            let question = if tilts {
                "Offset = planned less measured gap along the wire. Planned gap %1 mm"
            } else {
                "Measure the last whole layer, and set the offset. Planned height %1 mm"
            };
            put!(out, "MsgDialog(answer, \"{question}\", \"Interpass\", text[], {keys}, \"OK\")");
            out.block("SWITCH answer", "ENDSWITCH", |out| {
                for (answer, key) in (2..=7).rev().zip(OFFSET_KEYS) {
                    put!(out, "CASE {answer}");
                    put!(out, "  offset = offset {} {}", &key[..1], &key[1..]);
                }
            });
            out.block("IF ABS(offset) > most THEN", "ENDIF", |out| {
                put!(out, "MsgNotify(\"That difference is too large to go on with\", \"Interpass\")");
            });
        });
    });
}

pub fn arc_routines(listing: &Listing, out: &mut Lines) {
    let cell = listing.cell;
    let on_interrupt = |out: &mut Lines, name: &str, why: u32| {
        out.routine(&format!("DEF {name}(bead:IN)"), "END", |out| {
            out.put_commands("DECL INT bead");
            out.put_all_off(cell);
            out.put_commands(&format!("BRAKE\nipGiveUp({why}, bead)"));
        });
    };
    on_interrupt(out, "ipStopped", 1);
    if let Some(signal) = listing.arc_signal() {
        on_interrupt(out, "ipArcLost", 2);
        out.routine("DEF ipStrike(bead:IN)", "END", |out| {
            put!(out, "DECL INT bead, attempt");
            out.block(&format!("FOR attempt = 1 TO {}", cell.strike_attempts()), "ENDFOR", |out| {
                cell.arc.on.iter().for_each(|on| out.put_commands(on));
                out.put_commands(&format!("$TIMER[{TIMER}] = 0\n$TIMER_STOP[{TIMER}] = FALSE"));
                put!(out, "WAIT FOR $IN[{signal}] OR ($TIMER[{TIMER}] > {:.0})", 1e3 * cell.established_timeout_s());
                put!(out, "$TIMER_STOP[{TIMER}] = TRUE");
                out.block(&format!("IF $IN[{signal}] THEN"), "ENDIF", |out| put!(out, "RETURN"));
                cell.arc.off.iter().for_each(|off| out.put_commands(off));
                put!(out, "WAIT SEC {RETRY_PAUSE_S}");
            });
            put!(out, "ipGiveUp(3, bead)");
        });
    }
    // It never returns, or the Start key would run the rest of the bead with no arc.
    out.routine("DEF ipGiveUp(why:IN, bead:IN)", "END", |out| {
        put!(out, "DECL INT why, bead");
        out.put_all_off(cell);
        out.block("LOOP", "ENDLOOP", |out| {
            out.block("SWITCH why", "ENDSWITCH", |out| {
                for (case, what) in (1..).zip(["The robot was stopped", "The arc was lost", "The arc did not strike"]) {
                    put!(out, "CASE {case}");
                    put!(out, "  MsgNotify(\"{what} in bead %1. Cancel this program\", \"Interpass\", bead)");
                }
            });
            put!(out, "HALT");
        });
    });
}
