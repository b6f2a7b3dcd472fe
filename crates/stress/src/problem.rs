//! What a thermal job lacks for stress, and why a run may fail.

use interpass_materials::Strength;

/// The mechanical side of a job.
#[derive(Debug, Clone, PartialEq)]
pub struct Mechanics {
    /// Of the deposit.
    pub wire: Strength,
    /// Of the plate.
    pub plate: Strength,
    /// Whether the whole plate lies on a table, which can only push.
    pub is_supported: bool,
}

/// Why there is no result.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The heat solver's reason.
    #[error(transparent)]
    Thermal(#[from] interpass_thermal::Error),
    /// A clamp holds nothing.
    #[error("clamp {} misses the plate: {problem}", .index + 1)]
    Clamp {
        /// Counted from 0.
        index: usize,
        /// What it would have to do.
        problem: &'static str,
    },
    /// The mesh would be too large.
    #[error("the stress mesh needs about {0} bricks; the limit is {limit}", limit = crate::tuning::BRICK_LIMIT)]
    TooLarge(usize),
    /// Even a step that was cut many times found no equilibrium.
    #[error("the stresses found no equilibrium at {time_s:.1} s, even in short steps. Check the mechanical data")]
    Diverged {
        /// On the path's clock.
        time_s: f64,
    },
}
