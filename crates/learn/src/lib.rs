//! Regression, with no knowledge of welding.
//!
//! Settings implement [`Regressor`], and fit [`Rows`] of inputs into a [`Model`], which predicts and can be saved.
//!
//! - The regressors: [`Line`], [`GaussianProcess`], [`Svr`], [`BoostedTrees`] and [`network::Perceptron`].
//! - [`Tuned`] wraps a family of them in a [`Search`] by grid, particle swarm or genetic algorithm. It is a
//!   regressor too, so [`cross_validate`] on it is nested cross-validation.
//! - [`Scores`] holds the usual errors.
//! - [`least_squares`] fits the few parameters of a costly function, and says how well they are known.

mod gaussian;
pub mod least_squares;
mod line;
mod minimise;
mod model;
pub mod network;
mod rows;
mod search;
mod svr;
mod trees;
mod tuned;
mod validation;

pub use gaussian::{GaussianModel, GaussianProcess};
pub use line::Line;
pub use model::{Model, Regressor};
pub use rows::{Rows, Scaler};
pub use search::{Axis, Genetic, Search, Searched, Swarm};
pub use svr::Svr;
pub use trees::BoostedTrees;
pub use tuned::{Family, Tuned};
pub use validation::{Folds, Scores, cross_validate};

/// The one generator, named so that a seed gives the same numbers in every release.
pub type Random = rand_xoshiro::Xoshiro256PlusPlus;

#[derive(Debug, Clone, thiserror::Error, PartialEq)]
pub enum Error {
    #[error("{rows} rows are too few; it takes at least {needed}")]
    TooFewRows { rows: usize, needed: usize },
    #[error("there are {rows} rows of inputs but {targets} targets")]
    Mismatch { rows: usize, targets: usize },
    #[error("the data hold a value that is not a finite number")]
    NotFinite,
    #[error("the fit did not converge")]
    Diverged,
}
