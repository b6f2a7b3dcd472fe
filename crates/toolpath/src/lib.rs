//! The timed path that every stage shares, with its readers and writers.
//!
//! - [`Toolpath`] is a sequence of straight [`Move`]s, each with its duration and, if the arc is on, its [`Weld`].
//! - [`gcode::read`] makes one from anyone's G-code.
//! - [`Program`] is a planned build, as layers of beads. [`gcode::write`] turns it into LinuxCNC G-code.

pub mod gcode;
mod path;
mod program;

pub use path::{Burn, Move, Toolpath, Weld};
pub use program::{Bead, Layer, Program, Setting};

/// The most moves that a path may have.
pub const MAX_MOVES: usize = 20_000_000;

/// Why a path was refused. The caller knows the file's name and adds it.
#[derive(Debug, thiserror::Error, PartialEq)]
#[error("{message}")]
pub struct Error {
    /// From 1, where the fault has a line.
    pub line: Option<u32>,
    pub message: String,
}

impl Error {
    pub(crate) fn whole(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into() }
    }

    pub(crate) fn at(line: u32, message: impl Into<String>) -> Self {
        Self { line: Some(line), message: message.into() }
    }
}
