//! LinuxCNC G-code, in absolute millimetres.

use super::sequence::Step;
use super::{Lines, put, weld_comment};
use crate::{Cell, Program};

pub fn write(title: &str, program: &Program, steps: &[Step], cell: &Cell, out: &mut Lines) -> &'static str {
    put!(out, "({title})");
    program.wfs_m_min.into_iter().for_each(|wfs| put!(out, "(Wire feed {wfs:.2} m/min)"));
    put!(out, "G21 G90 G94 G17 G40\nG64 P0.2");
    cell.frames.work_object.iter().for_each(|frame| put!(out, "{frame}"));
    cell.frames.tool.iter().for_each(|tool| put!(out, "G43 H{tool}"));
    let clear_offset = |out: &mut Lines| cell.frames.offset_input.iter().for_each(|_| put!(out, "G52 Z0"));
    clear_offset(out);
    out.put_all_off(cell);
    // Where all beads are alike, the job file alone states them, so that they can be changed there.
    let first = program.legs().next().map(|leg| leg.weld);
    let mut stated = first.filter(|first| program.legs().all(|leg| leg.weld == *first));
    let (mut feed, mut label) = (None, 100..);
    let mut on_failure = |out: &mut Lines, test: &str, body: &dyn Fn(&mut Lines)| {
        let label = label.next().unwrap_or_default();
        put!(out, "o{label} if [{test}]");
        body(out);
        put!(out, "o{label} endif");
    };
    for step in steps {
        match step {
            Step::Layer(number) => put!(out, "(Layer {number} of {})", program.layers.len()),
            Step::Rise(z) => put!(out, "G0 Z{z:.3}"),
            Step::Travel(to) => {
                put!(out, "G0 X{:.3} Y{:.3} Z{:.3}", to.x, to.y, to.z);
                feed = None;
            }
            Step::Wait(seconds) => put!(out, "G4 P{seconds:.2}"),
            Step::AwaitCool(input) => {
                put!(out, "M66 P{input} L3 Q86400");
                on_failure(out, "#5399 LT 0", &|out| put!(out, "(MSG, The pyrometer gave no signal)\nM2"));
            }
            Step::Measure(top_mm) => match cell.frames.offset_input {
                Some(input) => {
                    put!(
                        out,
                        "(MSG, Measure the part. Set the offset to its height less {top_mm:.2} mm and resume)\nM0\nM66 E{input} L0"
                    );
                    put!(out, "G52 Z#5399");
                }
                None => put!(
                    out,
                    "(MSG, Measure the part. If its top is not at Z{top_mm:.2} stop - touch off Z there and run from the next line)\nM0"
                ),
            },
            Step::Commands(commands) => out.put_commands(commands),
            Step::AwaitArc(input) => {
                put!(out, "M66 P{input} L3 Q{:.2}", cell.established_timeout_s());
                on_failure(out, "#5399 LT 0", &|out| {
                    out.put_all_off(cell);
                    put!(out, "(MSG, The arc did not strike)\nM2");
                });
            }
            Step::Weld { leg, .. } | Step::Trace { leg, .. } => {
                let (to, weld, per_minute) = (leg.to, leg.weld, (leg.ws_mm_s * 6000.0).round() / 100.0);
                if stated.replace(weld) != Some(weld) {
                    put!(out, "{}", weld_comment(weld));
                }
                if feed.replace(per_minute) == Some(per_minute) {
                    put!(out, "G1 X{:.3} Y{:.3} Z{:.3}", to.x, to.y, to.z);
                } else {
                    put!(out, "G1 X{:.3} Y{:.3} Z{:.3} F{per_minute}", to.x, to.y, to.z);
                }
            }
            Step::Strike(_) => unreachable!("only RAPID has the Arc option"),
        }
    }
    clear_offset(out);
    put!(out, "M2");
    "program.ngc"
}
