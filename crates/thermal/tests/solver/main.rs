//! The solver against exact solutions, against its own invariants, and as a planner of waits.

mod clamps;
mod conservation;
mod ensemble;
mod exact;
mod forced;
mod jobs;
mod pool;
mod readings;
mod stepping;
mod tilted;
mod waits;
