//! L-BFGS, behind one function.

use std::cell::RefCell;
use std::convert::Infallible;

use basin::{CostFunction, Executor, FirstOrderState, Gradient, Lbfgs};

struct Problem<F> {
    /// The function, with the best point that it has been asked about and its value there.
    state: RefCell<(F, Vec<f64>, f64)>,
}

impl<F: FnMut(&[f64]) -> (f64, Vec<f64>)> Problem<F> {
    fn at(&self, point: &[f64]) -> (f64, Vec<f64>) {
        let (function, best, least) = &mut *self.state.borrow_mut();
        let (value, gradient) = function(point);
        if value < *least {
            best.copy_from_slice(point);
            *least = value;
        }
        (value, gradient)
    }
}

impl<F: FnMut(&[f64]) -> (f64, Vec<f64>)> CostFunction for &Problem<F> {
    type Param = Vec<f64>;
    type Output = f64;
    type Error = Infallible;

    fn cost(&self, point: &Vec<f64>) -> Result<f64, Infallible> {
        Ok(self.at(point).0)
    }
}

impl<F: FnMut(&[f64]) -> (f64, Vec<f64>)> Gradient for &Problem<F> {
    type Gradient = Vec<f64>;

    fn gradient(&self, point: &Vec<f64>) -> Result<Vec<f64>, Infallible> {
        Ok(self.at(point).1)
    }

    fn cost_and_gradient(&self, point: &Vec<f64>) -> Result<(f64, Vec<f64>), Infallible> {
        Ok(self.at(point))
    }
}

/// The lowest point found of a function that gives its value and gradient.
pub fn minimise(
    function: impl FnMut(&[f64]) -> (f64, Vec<f64>),
    start: Vec<f64>,
    iterations: u64,
    tolerance: f64,
) -> Vec<f64> {
    let problem = Problem { state: RefCell::new((function, start.clone(), f64::INFINITY)) };
    let solver = Lbfgs::new().with_absolute_gradient_l2_tolerance(tolerance);
    let Ok(_) = Executor::new(&problem, solver, FirstOrderState::new(start)).max_iter(iterations).run();
    problem.state.into_inner().1
}
