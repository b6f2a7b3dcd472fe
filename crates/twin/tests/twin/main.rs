//! The twin on a simulated cell.

mod cell;
mod closed_loop;
mod faults;
