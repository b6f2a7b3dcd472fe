//! A program as LinuxCNC G-code.

use std::fmt::{self, Write};

use crate::{Bead, Program};

/// Absolute millimetres, `G0`/`G1` and `M3`/`M5`. Every bead ends with `M5`.
pub fn write(program: &Program) -> String {
    let mut text = String::new();
    write_to(&mut text, program).expect("a String accepts any text");
    text
}

fn write_to(out: &mut String, program: &Program) -> fmt::Result {
    writeln!(out, "(Interpass program for {})", comment_text(&program.name))?;
    writeln!(out, "G21 G90 G94 G17 G40\nG64 P0.2\nM5")?;
    let first_weld = program.beads().next().map(|bead| bead.setting.weld);
    let varies = program.beads().any(|bead| Some(bead.setting.weld) != first_weld);
    let mut last_setting = None;
    for (number, layer) in (1..).zip(&program.layers) {
        writeln!(out, "(Layer {number} of {})", program.layers.len())?;
        let safe_z = layer.top_mm + program.clearance_mm;
        writeln!(out, "G0 Z{safe_z:.3}")?;
        for bead in &layer.beads {
            if last_setting.replace(bead.setting) != Some(bead.setting) {
                let (setting, weld) = (bead.setting, bead.setting.weld);
                writeln!(out, "(Wire feed {:.2} m/min, speed {:.2} mm/s)", setting.wfs_m_min, setting.ws_mm_s)?;
                if varies {
                    let (power, width, height) = (weld.power_w, weld.width_mm, weld.height_mm);
                    writeln!(
                        out,
                        "(interpass power_w={power:.1} bead_width_mm={width:.3} bead_height_mm={height:.3})"
                    )?;
                }
            }
            write_bead(out, bead, layer.top_mm)?;
            writeln!(out, "G0 Z{safe_z:.3}")?;
        }
    }
    writeln!(out, "M2")
}

fn write_bead(out: &mut String, bead: &Bead, top_mm: f64) -> fmt::Result {
    let Some((first, rest)) = bead.points.split_first() else { return Ok(()) };
    if bead.wait_s > 0.0 {
        writeln!(out, "G4 P{:.2}", bead.wait_s)?;
    }
    // LinuxCNC does not start a spindle whose speed is 0.
    writeln!(out, "G0 X{:.3} Y{:.3}\nG0 Z{top_mm:.3}\nM3 S1", first.x, first.y)?;
    for (index, point) in rest.iter().enumerate() {
        write!(out, "G1 X{:.3} Y{:.3}", point.x, point.y)?;
        if index == 0 {
            write!(out, " F{:.1}", bead.setting.ws_mm_s * 60.0)?;
        }
        writeln!(out)?;
    }
    writeln!(out, "M5")
}

/// A user's text, made unable to end a comment or a line.
fn comment_text(text: &str) -> String {
    text.chars().take(80).map(|c| if c.is_ascii_alphanumeric() || " .-".contains(c) { c } else { '_' }).collect()
}
