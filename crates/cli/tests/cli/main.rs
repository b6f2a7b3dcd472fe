//! Drives the real program, as a user would.

mod aim;
mod beads;
mod build;
mod calibrate;
mod cooling;
mod correction;
mod desk;
mod diagnostics;
mod following;
mod log_faults;
mod operator;
mod outputs;
mod passes;
mod placing;
mod pool;
mod prediction;
mod refusals;
mod scan;
mod settings;
mod simulate;
mod stress;
mod surrogate;
