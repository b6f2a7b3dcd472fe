//! An ABB RAPID module, with a routine for each layer.

use glam::DVec3;

use super::sequence::Step;
use super::{Lines, put};
use crate::cell::{Id, WireFeedUnit};
use crate::{Cell, Leg, Program};

/// In hundredths of a mm/s, which is also part of its data's names.
fn speed(leg: &Leg) -> u32 {
    (leg.ws_mm_s * 100.0).round() as u32
}

fn target(at: DVec3) -> String {
    format!("ipAt({:.3},{:.3},{:.3})", at.x, at.y, at.z)
}

fn name(id: &Option<Id>) -> String {
    id.iter().map(Id::to_string).collect()
}

pub fn write(title: &str, program: &Program, steps: &[Step], cell: &Cell, out: &mut Lines) -> &'static str {
    let mut speeds: Vec<u32> = program.legs().map(speed).collect();
    speeds.sort_unstable();
    speeds.dedup();
    let has_seams = steps.iter().any(|step| matches!(step, Step::Strike(_)));
    put!(out, "MODULE InterpassProgram");
    out.indent = 1;
    put!(out, "! {title}");
    program.wfs_m_min.into_iter().for_each(|wfs| put!(out, "! Wire feed {wfs:.2} m/min"));
    put!(out, "LOCAL VAR num ipOffset := 0;");
    put!(out, "LOCAL VAR bool ipLate := FALSE;");
    put!(out, "LOCAL CONST speeddata ipTravel := [{},100,1000,100];", cell.torch.travel_mm_s);
    speeds.iter().for_each(|speed| {
        put!(out, "LOCAL CONST speeddata ipSpeed{speed} := [{},100,1000,100];", f64::from(*speed) / 100.0)
    });
    if has_seams {
        // The Arc instructions take only persistents. Their layout depends on the cell, so they get no initial value.
        put!(out, "TASK PERS seamdata ipSeam;");
        speeds.iter().for_each(|speed| put!(out, "TASK PERS welddata ipWeld{speed};"));
    }
    routine(out, "PROC InterpassBuild()", "ENDPROC", |out| {
        put!(out, "ipOffset := 0;");
        out.put_all_off(cell);
        if has_seams {
            arc_data(program, &speeds, cell, out);
        }
        steps.iter().for_each(|step| {
            if let Step::Layer(number) = step {
                put!(out, "ipLayer{number};")
            }
        });
    });
    helpers(cell, out);
    for layer in steps.chunk_by(|_, next| !matches!(next, Step::Layer(_))) {
        let Step::Layer(number) = layer[0] else { continue };
        routine(out, &format!("PROC ipLayer{number}()"), "ENDPROC", |out| {
            layer.iter().for_each(|step| statement(step, cell, out));
            // Without the Arc option, nothing else would put the arc out after an error.
            if !cell.uses_arc_option() {
                out.indent -= 1;
                put!(out, "ERROR");
                out.indent += 1;
                out.put_all_off(cell);
                put!(out, "EXIT;");
            }
        });
    }
    out.indent = 0;
    put!(out, "ENDMODULE");
    "program.mod"
}

fn routine(out: &mut Lines, head: &str, foot: &str, body: impl FnOnce(&mut Lines)) {
    out.text.push('\n');
    block(out, head, foot, body);
}

fn block(out: &mut Lines, head: &str, foot: &str, body: impl FnOnce(&mut Lines)) {
    put!(out, "{head}");
    out.indent += 1;
    body(out);
    out.indent -= 1;
    put!(out, "{foot}");
}

/// Copies of the cell's own data, changed by member name.
fn arc_data(program: &Program, speeds: &[u32], cell: &Cell, out: &mut Lines) {
    let (arc, unit) = (&cell.arc, cell.arc.wire_feed_unit.expect("a valid cell states the unit"));
    put!(out, "ipSeam := {};", name(&arc.seam));
    for (member, seconds) in
        [("preflow_time", arc.preflow_s), ("postflow_time", arc.postflow_s), ("fill_time", arc.crater_s)]
    {
        // Left at 0, the cell's own value stays.
        if seconds > 0.0 {
            put!(out, "ipSeam.{member} := {seconds:.2};");
        }
    }
    for speed in speeds {
        // One controller setting gives both units: with inches per minute for the wire, travel has them too.
        let travel = f64::from(*speed) / 100.0 * if unit == WireFeedUnit::Ipm { 60.0 / 25.4 } else { 1.0 };
        put!(out, "ipWeld{speed} := {};", name(&arc.weld));
        put!(out, "ipWeld{speed}.weld_speed := {travel:.3};");
        program
            .wfs_m_min
            .into_iter()
            .for_each(|wfs| put!(out, "ipWeld{speed}.main_arc.wirefeed := {:.2};", wfs * unit.per_m_min()));
    }
}

fn helpers(cell: &Cell, out: &mut Lines) {
    let (tool, frame) = (name(&cell.frames.tool), name(&cell.frames.work_object));
    let [x, y, z, w] = cell
        .orientation()
        .expect("a valid robot cell has its angles")
        .to_array()
        .map(|part| (part * 1e6).round() / 1e6 + 0.0);
    routine(out, "FUNC robtarget ipAt(num x, num y, num z)", "ENDFUNC", |out| {
        put!(out, "VAR robtarget target;");
        put!(out, "target := {};", name(&cell.frames.home));
        put!(out, "target.trans := [x,y,z+ipOffset];");
        put!(out, "target.rot := [{w:.6},{x:.6},{y:.6},{z:.6}];");
        put!(out, "RETURN target;");
    });
    routine(out, "PROC ipRise(num z)", "ENDPROC", |out| {
        put!(out, "VAR robtarget here;");
        put!(out, "here := CRobT(\\Tool:={tool} \\WObj:={frame});");
        block(out, "IF here.trans.z < z + ipOffset THEN", "ENDIF", |out| {
            put!(out, "here.trans.z := z + ipOffset;");
            put!(out, "MoveL here, ipTravel, fine, {tool} \\WObj:={frame};");
        });
    });
    routine(out, "PROC ipMeasure(num top)", "ENDPROC", |out| {
        put!(out, "TPWrite \"Measure the part. Its planned height in mm is \" \\Num:=top;");
        put!(out, "TPReadNum ipOffset, \"Enter the measured height less the planned one, in mm\";");
        // A height typed in place of an offset would drive the torch far off.
        block(out, "WHILE Abs(ipOffset) > 5 + top / 4 DO", "ENDWHILE", |out| {
            put!(out, "TPReadNum ipOffset, \"That is too large. Enter the difference, in mm\";")
        });
    });
}

fn statement(step: &Step, cell: &Cell, out: &mut Lines) {
    let frames = format!("{} \\WObj:={}", name(&cell.frames.tool), name(&cell.frames.work_object));
    let zone = |leg: &Leg, is_last: bool| if is_last || leg.hold_s > 0.0 { "fine" } else { "z1" };
    match step {
        Step::Layer(_) => {}
        Step::Rise(z) => put!(out, "ipRise {z:.3};"),
        Step::Travel(to) => put!(out, "MoveL {}, ipTravel, fine, {frames};", target(*to)),
        Step::Wait(seconds) => put!(out, "WaitTime {seconds:.2};"),
        Step::AwaitCool(input) => put!(out, "WaitDI {input}, 1;"),
        Step::Measure(top_mm) => put!(out, "ipMeasure {top_mm:.2};"),
        Step::Commands(commands) => out.put_commands(commands),
        Step::Strike(bead) => put!(
            out,
            "ArcLStart {}, ipTravel, ipSeam, ipWeld{}, fine, {frames};",
            target(bead.start),
            speed(&bead.legs[0])
        ),
        Step::AwaitArc(input) => {
            put!(out, "WaitDI {input}, 1 \\MaxTime:={:.2} \\TimeFlag:=ipLate;", cell.established_timeout_s());
            block(out, "IF ipLate THEN", "ENDIF", |out| {
                out.put_all_off(cell);
                put!(out, "TPWrite \"The arc did not strike\";");
                put!(out, "EXIT;");
            });
        }
        &Step::Weld { leg, is_last } if cell.uses_arc_option() => {
            let (instruction, speed) = (if is_last { "ArcLEnd" } else { "ArcL" }, speed(leg));
            put!(
                out,
                "{instruction} {}, ipSpeed{speed}, ipSeam, ipWeld{speed}, {}, {frames};",
                target(leg.to),
                zone(leg, is_last)
            );
        }
        &Step::Weld { leg, is_last } | &Step::Trace { leg, is_last } => {
            put!(out, "MoveL {}, ipSpeed{}, {}, {frames};", target(leg.to), speed(leg), zone(leg, is_last))
        }
    }
}
