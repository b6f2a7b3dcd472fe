//! A program in a controller's language. All of them spell out the one `sequence`.

mod krl;
mod linuxcnc;
mod rapid;
mod sequence;
mod timed;

use crate::cell::{Arc, Controller, Frames};
use crate::{Cell, Program, Weld};

pub use timed::write_timed;

/// How a program is to be run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Run {
    /// Every move is made, with no arc, gas or waits.
    pub is_dry: bool,
    /// Layers that are built already.
    pub skipped_layers: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct File {
    pub name: &'static str,
    pub text: String,
}

/// The cell must have passed [`Cell::validate`].
pub fn write(program: &Program, cell: &Cell, run: Run) -> File {
    let (steps, mut out) = (sequence::of(program, cell, run), Lines::default());
    let title =
        format!("Interpass {} for {}", if run.is_dry { "dry run" } else { "program" }, comment_text(&program.name));
    let name = match cell.controller {
        Controller::LinuxCnc => linuxcnc::write(&title, program, &steps, cell, &mut out),
        Controller::Rapid => rapid::write(&title, program, &steps, cell, &mut out),
        Controller::Krl => krl::write(&title, &steps, cell, &mut out),
    };
    File { name, text: out.text }
}

/// G-code with `M3` and `M5` and nothing of the cell's but its moves and their timing.
pub fn write_plain(program: &Program, cell: &Cell, run: Run) -> String {
    let Arc { preflow_s, postflow_s, crater_s, .. } = cell.arc;
    let arc = Arc { preflow_s, postflow_s, crater_s, ..Cell::default().arc };
    let plain =
        Cell { controller: Controller::LinuxCnc, frames: Frames::default(), arc, pyrometer: None, ..cell.clone() };
    write(program, &plain, run).text
}

/// The comment that gives the moves after it their power and bead.
fn weld_comment(weld: Weld) -> String {
    format!(
        "(interpass power_w={:.1} bead_width_mm={:.3} bead_height_mm={:.3})",
        weld.power_w, weld.width_mm, weld.height_mm
    )
}

#[derive(Default)]
struct Lines {
    text: String,
    indent: usize,
}

impl Lines {
    fn put(&mut self, line: std::fmt::Arguments) {
        self.text.extend(std::iter::repeat_n("  ", self.indent));
        std::fmt::write(&mut self.text, line).expect("a String accepts any text");
        self.text.push('\n');
    }

    fn put_commands(&mut self, commands: &str) {
        commands.trim().lines().for_each(|line| self.put(format_args!("{}", line.trim())));
    }

    /// What puts the arc and the gas out, whatever state they are in.
    fn put_all_off(&mut self, cell: &Cell) {
        [&cell.arc.off, &cell.arc.gas_off].into_iter().flatten().for_each(|commands| self.put_commands(commands));
    }
}

macro_rules! put {
    ($out:expr, $($text:tt)*) => { $out.put(format_args!($($text)*)) };
}
use put;

/// A user's text, made unable to end a comment or a line.
fn comment_text(text: &str) -> String {
    text.chars().take(60).map(|c| if c.is_ascii_alphanumeric() || " .-".contains(c) { c } else { '_' }).collect()
}
