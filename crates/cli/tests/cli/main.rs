//! Drives the real program, as a user would.

mod beads;
mod build;
mod desk;
mod scan;
mod simulate;
mod surrogate;
