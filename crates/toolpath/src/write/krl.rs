//! A KUKA KRL program with its positions inline, so that it needs no data file.

use glam::DVec3;

use super::sequence::Step;
use super::{Lines, put};
use crate::Cell;

/// The controller's timer that limits the wait for the arc.
const TIMER: u32 = 16;

pub fn write(title: &str, steps: &[Step], cell: &Cell, out: &mut Lines) -> &'static str {
    let frames = &cell.frames;
    let [tool, base, home] = [&frames.tool, &frames.work_object, &frames.home]
        .map(|id| id.as_ref().expect("a valid robot cell has its frames"));
    let [a, b, c] = cell.torch.angles_deg.expect("a valid robot cell has its angles");
    put!(out, "&ACCESS RVP\nDEF program()");
    out.indent = 1;
    put!(out, "; {title}");
    out.put_commands("DECL REAL ipOffset\nDECL E6POS ipHere\nipOffset = 0.0\nBAS(#INITMOV, 0)");
    out.put_all_off(cell);
    put!(out, "$TOOL = TOOL_DATA[{tool}]");
    put!(out, "$BASE = BASE_DATA[{base}]");
    out.put_commands("$APO.CDIS = 1.0\n$ADVANCE = 3");
    put!(out, "PTP {home}");
    let mut speed = None;
    let mut line = |out: &mut Lines, to: Option<DVec3>, mm_s: f64, is_blended: bool| {
        if speed.replace(mm_s) != Some(mm_s) {
            put!(out, "$VEL.CP = {:.5}", mm_s / 1e3);
        }
        match to {
            Some(DVec3 { x, y, z }) => put!(
                out,
                "LIN {{X {x:.3},Y {y:.3},Z {z:.3},A {a:.3},B {b:.3},C {c:.3}}}{}",
                if is_blended { " C_DIS" } else { "" }
            ),
            None => put!(out, "LIN ipHere"),
        }
    };
    for step in steps {
        match step {
            Step::Layer(number) => put!(out, "; Layer {number}"),
            Step::Rise(z) => {
                out.put_commands("WAIT SEC 0\nipHere = $POS_ACT");
                out.put_commands(&format!("IF ipHere.Z < {z:.3} THEN\nipHere.Z = {z:.3}\nENDIF"));
                line(out, None, cell.torch.travel_mm_s, false);
            }
            Step::Travel(to) => line(out, Some(*to), cell.torch.travel_mm_s, false),
            Step::Wait(seconds) => put!(out, "WAIT SEC {seconds:.2}"),
            Step::AwaitCool(input) => put!(out, "WAIT FOR $IN[{input}]"),
            Step::Measure(top_mm) => {
                put!(out, "; Measure the part, and set ipOffset to its height less {top_mm:.2} mm");
                // The offset runs along the base's own Z, however that is turned.
                out.put_commands(&format!("REPEAT\nHALT\nUNTIL ABS(ipOffset) <= {:.1}", 5.0 + top_mm / 4.0));
                out.put_commands("ipHere = {X 0,Y 0,Z 0,A 0,B 0,C 0}\nipHere.Z = ipOffset");
                put!(out, "$BASE = BASE_DATA[{base}]:ipHere");
            }
            // The program runs ahead of the arm, so a command of the user's has to wait for it.
            Step::Commands(commands) => out.put_commands(&format!("WAIT SEC 0\n{}", commands.trim())),
            Step::AwaitArc(input) => {
                out.put_commands(&format!("$TIMER[{TIMER}] = 0\n$TIMER_STOP[{TIMER}] = FALSE"));
                put!(out, "WAIT FOR $IN[{input}] OR ($TIMER[{TIMER}] > {:.0})", 1e3 * cell.established_timeout_s());
                put!(out, "IF NOT $IN[{input}] THEN");
                out.indent += 1;
                out.put_all_off(cell);
                out.put_commands("; The arc did not strike\nHALT\nRETURN");
                out.indent -= 1;
                put!(out, "ENDIF");
            }
            &Step::Weld { leg, is_last } | &Step::Trace { leg, is_last } => {
                line(out, Some(leg.to), leg.ws_mm_s, !is_last && leg.hold_s == 0.0)
            }
            Step::Strike(_) => unreachable!("only RAPID has the Arc option"),
        }
    }
    out.indent = 0;
    put!(out, "END");
    "program.src"
}
