//! The timed path that every stage shares, with its readers and writers.
//!
//! ```
//! use interpass_toolpath::{Program, ReadOptions, Run, WeldingCell, read, write};
//!
//! let size = ReadOptions { bead_width_mm: Some(6.0), bead_height_mm: Some(2.0), ..ReadOptions::default() };
//! let helix = "G0 X20 Y0 Z2\nM3\nG3 X20 Y0 Z14 I-20 J0 P6 F480\nM5\n";
//! let path = read(helix, &ReadOptions { power_w: Some(3000.0), ..size })?.path;
//! assert_eq!((path.burns().len(), path.layers().len()), (1, 6));
//!
//! let files = write(&Program::of_path("helix", &path), &WeldingCell::default(), Run::default())?;
//! assert_eq!(files[0].name, "program.ngc");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - [`Toolpath`] is a sequence of straight [`Move`]s. Each knows its bead, its layer, its torch axis and its [`Weld`].
//! - [`read()`] makes one from anyone's G-code, or from another simulator's path. [`series`] also writes those.
//! - An [`ArcLog`] gives a path the timing that it really had.
//! - [`Program`] is a planned build, as layers of beads. [`write()`] turns it into a program for a [`WeldingCell`], and
//!   [`path_of`] into the path which that program follows.
//! - A [`Plan`] has the joints of the cell's arm and positioner for a program, or refuses it.
//! - [`support`] finds where a path welds on air, and [`order`] puts beads in an order that does not.
//! - [`passes`] finds where a fill turns back or laps itself.
//! - [`clearance`] finds where the torch touches the metal, the base or a fixture.

#![deny(missing_docs)]

pub mod cell;
pub mod clearance;
mod gcode;
mod layering;
mod moves;
pub mod order;
pub mod passes;
mod path;
mod program;
pub mod ranges;
mod read;
mod reading;
mod retime;
mod rounding;
mod route;
pub mod series;
pub mod support;
mod write;

pub use cell::WeldingCell;
pub use interpass_fault::Error;
pub use moves::{Move, Weld};
pub use path::{Burn, Toolpath};
pub use program::{Bead, Layer, Leg, Program, Weave};
pub use read::read;
pub use reading::{Dialect, FeedUnit, ReadOptions, Reading};
pub use retime::{ArcLog, Retimed};
pub use write::{File, MidBead, Plan, Run, layer_count, path_of, write, write_plain, write_table, write_timed};

/// The most moves that a path may have.
pub const MAX_MOVES: usize = 20_000_000;
/// The speed of a rapid move where the program gives none.
pub const RAPID_MM_S: f64 = 100.0;

const MAX_COORDINATE_MM: f64 = 1e5;
