//! A Gaussian process on a linear trend.
//!
//! y = trend + smooth part + noise. The smooth part has a Matérn 7/2 kernel with a length for each input. Its
//! size, the lengths and the noise maximise the marginal likelihood under weak priors, so nothing is left to tune.
//! A second fit gives less weight to rows that stand out from the first, as Student's t noise would.

use nalgebra::{DMatrix, DVector};

use serde::{Deserialize, Serialize};

use crate::minimise::minimise;
use crate::rows::{sample, select, squared_distance};
use crate::{Error, Rows, Scaler};

/// The likelihood costs n³, so it is taken on a sample of at most this many rows.
const MAX_LIKELIHOOD_ROWS: usize = 300;
/// The smooth part is a sum of kernels on at most this many rows (inducing points). All rows are still fitted.
const MAX_CENTRES: usize = 150;
/// The trend's prior variance, in standardised units: wide enough to leave it to the data.
const TREND_VARIANCE: f64 = 10.0;
/// The mean and deviation of the priors on the logarithms of the smooth part's size, the noise and each length.
const PRIORS: [(f64, f64); 3] = [(-1.0, 1.5), (-2.0, 2.0), (1.0, 0.7)];
const LEAST_NOISE_VARIANCE: f64 = 1e-8;
/// The noise is taken to follow Student's t distribution with this many degrees of freedom.
const DEGREES_OF_FREEDOM: f64 = 4.0;
/// The share of a normal noise's variance that is left under those weights: the mean of 5z²/(4 + z²).
const KEPT_VARIANCE: f64 = 0.786;

/// Gaussian process regression on a linear trend. It has no settings, and is robust to a few outliers.
#[derive(Debug, Clone, Copy, Default)]
pub struct GaussianProcess;

/// A fitted [`GaussianProcess`], which also says how uncertain each prediction is.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct GaussianModel {
    inputs: Vec<Scaler>,
    target: Scaler,
    lengths: Vec<f64>,
    smooth_variance: f64,
    noise_variance: f64,
    /// The factor on every deviation. It allows for hyperparameters that came from the same rows, and for the
    /// reweighting.
    #[serde(rename = "caution")]
    inflation: f64,
    /// The inducing points: standardised, then divided by the lengths.
    centres: Rows,
    /// One for each basis function: the kernel at each centre, then 1, then each input.
    weights: Vec<f64>,
    /// The inverse Cholesky factor of the centres' prior covariance, column by column.
    whitening: Vec<f64>,
    /// P, column by column, such that the weights' posterior covariance is PᵀP.
    posterior: Vec<f64>,
}

/// The kernel, and its derivative with respect to the logarithm of a length, per squared distance along it.
fn matern(squared: f64) -> (f64, f64) {
    let r = (7.0 * squared).sqrt();
    let decay = (-r).exp();
    ((1.0 + r + 0.4 * r * r + r * r * r / 15.0) * decay, 7.0 / 15.0 * (3.0 + 3.0 * r + r * r) * decay)
}

fn per_length(row: &[f64], lengths: &[f64]) -> Vec<f64> {
    row.iter().zip(lengths).map(|(value, length)| value / length).collect()
}

/// The inverse of the lower Cholesky factor.
fn inverse_cholesky(matrix: DMatrix<f64>) -> Option<DMatrix<f64>> {
    inverse_of_lower(matrix.cholesky()?.unpack())
}

/// By halves, so that nearly all of the work is in matrix products, which are many times as fast as substitution.
fn inverse_of_lower(mut lower: DMatrix<f64>) -> Option<DMatrix<f64>> {
    const SMALL: usize = 12;
    let size = lower.nrows();
    if size <= SMALL {
        return lower.solve_lower_triangular(&DMatrix::identity(size, size));
    }
    let (half, rest) = (size / 2, size - size / 2);
    let top = inverse_of_lower(lower.view((0, 0), (half, half)).into())?;
    let bottom = inverse_of_lower(lower.view((half, half), (rest, rest)).into())?;
    let corner = -(&bottom * (lower.view((half, 0), (rest, half)) * &top));
    for (start, block) in [((0, 0), top), ((half, 0), corner), ((half, half), bottom)] {
        lower.view_mut(start, block.shape()).copy_from(&block);
    }
    Some(lower)
}

/// The negative log posterior of the logarithms `[size, noise, lengths..]`, and its gradient. `noise_scales` multiplies
/// each row's noise variance.
fn objective(logs: &[f64], inputs: &Rows, targets: &DVector<f64>, noise_scales: &[f64]) -> (f64, Vec<f64>) {
    let values: Vec<f64> = logs.iter().map(|log| log.clamp(-12.0, 8.0).exp()).collect();
    let (smooth, noise) = (values[0].powi(2), values[1].powi(2));
    let scaled = Rows::new(inputs.width(), inputs.iter().map(|row| per_length(row, &values[2..])));
    let pairs = || (0..inputs.len()).flat_map(|b| (b..inputs.len()).map(move |a| (a, b)));
    let mut kernels = Vec::with_capacity(inputs.len() * (inputs.len() + 1) / 2);
    let mut covariance = DMatrix::from_diagonal(
        &DVector::from_column_slice(noise_scales).map(|noise_scale| noise_scale * noise + LEAST_NOISE_VARIANCE),
    );
    pairs().for_each(|(a, b)| {
        let kernel = matern(squared_distance(scaled.row(a), scaled.row(b)));
        let trend = 1.0 + inputs.row(a).iter().zip(inputs.row(b)).map(|(a, b)| a * b).sum::<f64>();
        covariance[(a, b)] += smooth * kernel.0 + TREND_VARIANCE * trend;
        kernels.push(kernel);
    });
    let (mut value, mut gradient) = (0.0, vec![0.0; logs.len()]);
    for (index, log) in logs.iter().enumerate() {
        let (mean, deviation) = PRIORS[index.min(2)];
        value += 0.5 * ((log - mean) / deviation).powi(2);
        gradient[index] = (log - mean) / (deviation * deviation);
    }
    let Some(inverse_cholesky) = inverse_cholesky(covariance) else { return (1e12 + value, gradient) };
    let inverse = inverse_cholesky.transpose() * &inverse_cholesky;
    let solved = &inverse * targets;
    value += 0.5 * solved.dot(targets) - inverse_cholesky.diagonal().iter().map(|entry| entry.ln()).sum::<f64>();
    for ((a, b), kernel) in pairs().zip(&kernels) {
        let weight = (inverse[(a, b)] - solved[a] * solved[b]) * if a == b { 0.5 } else { 1.0 };
        gradient[0] += weight * 2.0 * smooth * kernel.0;
        gradient[1] += if a == b { weight * 2.0 * noise * noise_scales[a] } else { 0.0 };
        for (derivative, (a, b)) in gradient[2..].iter_mut().zip(scaled.row(a).iter().zip(scaled.row(b))) {
            *derivative += weight * smooth * kernel.1 * (a - b) * (a - b);
        }
    }
    (value, gradient)
}

/// Farthest-point sampling: each next row is the farthest from those before it. Repeats are left out.
fn farthest_points(rows: &Rows) -> Vec<usize> {
    let (mut chosen, mut next) = (Vec::new(), 0);
    let mut nearest = vec![f64::MAX; rows.len()];
    while chosen.len() < MAX_CENTRES && nearest[next] > 1e-6 {
        chosen.push(next);
        for (distance, row) in nearest.iter_mut().zip(rows.iter()) {
            *distance = distance.min(squared_distance(row, rows.row(next)));
        }
        next = (0..rows.len()).max_by(|&a, &b| nearest[a].total_cmp(&nearest[b])).unwrap_or(0);
    }
    chosen
}

impl GaussianProcess {
    pub(crate) fn train(&self, raw: &Rows, targets: &[f64], seed: u64) -> Result<GaussianModel, Error> {
        let (scalers, target) = (Scaler::of_columns(raw), Scaler::of(targets.iter().copied()));
        let inputs = Scaler::rows(&scalers, raw);
        let targets: Vec<f64> = targets.iter().map(|&value| target.apply(value)).collect();
        let sample = sample(raw.len(), MAX_LIKELIHOOD_ROWS, seed);
        let (sampled_inputs, sampled_targets) = (inputs.select(&sample), DVector::from_vec(select(&targets, &sample)));
        let mut logs: Vec<f64> = (0..raw.width() + 2).map(|index| PRIORS[index.min(2)].0).collect();
        let (rows, estimated) = (raw.len() as f64, (logs.len() + raw.width() + 1) as f64);
        let mut fit = |noise_scales: &[f64]| {
            let sampled_scales = select(noise_scales, &sample);
            logs = minimise(
                |logs| objective(logs, &sampled_inputs, &sampled_targets, &sampled_scales),
                logs.clone(),
                60,
                1e-2,
            );
            let lengths: Vec<f64> = logs[2..].iter().map(|log| log.exp()).collect();
            let scaled = Rows::new(raw.width(), inputs.iter().map(|row| per_length(row, &lengths)));
            let mut model = GaussianModel {
                inputs: scalers.clone(),
                target,
                lengths,
                smooth_variance: (2.0 * logs[0]).exp(),
                noise_variance: (2.0 * logs[1]).exp() + LEAST_NOISE_VARIANCE,
                inflation: (rows / (rows - estimated).max(rows / 4.0) / KEPT_VARIANCE).sqrt(),
                centres: scaled.select(&farthest_points(&scaled)),
                weights: Vec::new(),
                whitening: Vec::new(),
                posterior: Vec::new(),
            };
            model
                .condition(raw, &targets, noise_scales)
                .map(|squared_residuals| (model, squared_residuals))
                .ok_or(Error::Diverged)
        };
        let squared_residuals = fit(&vec![1.0; raw.len()])?.1;
        let noise_scales: Vec<f64> = squared_residuals
            .iter()
            .map(|squared| (DEGREES_OF_FREEDOM + squared) / (DEGREES_OF_FREEDOM + 1.0))
            .collect();
        Ok(fit(&noise_scales)?.0)
    }
}

impl GaussianModel {
    fn basis_size(&self) -> usize {
        self.centres.len() + 1 + self.inputs.len()
    }

    fn basis(&self, row: &[f64]) -> impl Iterator<Item = f64> {
        let standard = Scaler::row(&self.inputs, row);
        let scaled = per_length(&standard, &self.lengths);
        let smooth =
            self.centres.iter().map(move |centre| self.smooth_variance * matern(squared_distance(centre, &scaled)).0);
        smooth.chain([1.0]).chain(standard)
    }

    /// A column for each row.
    fn bases(&self, rows: &Rows) -> DMatrix<f64> {
        DMatrix::from_iterator(self.basis_size(), rows.len(), rows.iter().flat_map(|row| self.basis(row)))
    }

    /// Bayesian linear regression on the whitened basis, which is the exact posterior while every row is a centre.
    /// Gives each row's expected squared noise, in units of its variance.
    fn condition(&mut self, inputs: &Rows, targets: &[f64], noise_scales: &[f64]) -> Option<Vec<f64>> {
        let (centres, size) = (self.centres.len(), self.basis_size());
        let prior = |a: usize, b: usize| {
            matern(squared_distance(self.centres.row(a), self.centres.row(b))).0 + if a == b { 1e-9 } else { 0.0 }
        };
        let whitening = inverse_cholesky(DMatrix::from_fn(centres, centres, prior) * self.smooth_variance)?;
        let mut whole = DMatrix::identity(size, size) * TREND_VARIANCE.sqrt();
        whole.view_mut((0, 0), (centres, centres)).copy_from(&whitening);
        let (mut features, mut targets) = (&whole * self.bases(inputs), DVector::from_column_slice(targets));
        for ((mut column, target), noise_scale) in features.column_iter_mut().zip(&mut targets).zip(noise_scales) {
            let noise = (self.noise_variance * noise_scale).sqrt();
            column /= noise;
            *target /= noise;
        }
        let factor = inverse_cholesky(&features * features.transpose() + DMatrix::identity(size, size))?;
        let (posterior, projections) = (&factor * whole, factor * features);
        let solution = &projections * &targets;
        self.weights = posterior.tr_mul(&solution).data.into();
        (self.whitening, self.posterior) = (whitening.data.into(), posterior.data.into());
        let rows = projections.column_iter().zip(&targets);
        Some(
            rows.map(|(projection, target)| (target - projection.dot(&solution)).powi(2) + projection.norm_squared())
                .collect(),
        )
    }

    /// The posterior mean for one row of inputs.
    pub fn predict(&self, inputs: &[f64]) -> f64 {
        self.target.undo(self.basis(inputs).zip(&self.weights).map(|(basis, weight)| basis * weight).sum())
    }

    /// The variance of a new measurement about the true value.
    pub fn noise_variance(&self) -> f64 {
        self.noise_variance * self.target.spread.powi(2)
    }

    /// The standard deviation of a new measurement about the prediction.
    pub fn deviation(&self, inputs: &[f64]) -> f64 {
        (self.covariance(&Rows::new(inputs.len(), [inputs]))[0].max(0.0) + self.noise_variance()).sqrt()
            * self.inflation
    }

    /// The posterior covariance of the true values at each pair of rows, row by row.
    pub fn covariance(&self, rows: &Rows) -> Vec<f64> {
        let (centres, size, bases) = (self.centres.len(), self.basis_size(), self.bases(rows));
        let explained = nalgebra::DMatrixView::from_slice(&self.whitening, centres, centres) * bases.rows(0, centres);
        let uncertain = nalgebra::DMatrixView::from_slice(&self.posterior, size, size) * bases;
        let scaled =
            Rows::new(rows.width(), rows.iter().map(|row| per_length(&Scaler::row(&self.inputs, row), &self.lengths)));
        let prior = DMatrix::from_fn(rows.len(), rows.len(), |a, b| {
            self.smooth_variance * matern(squared_distance(scaled.row(a), scaled.row(b))).0
        });
        ((prior - explained.transpose() * &explained + uncertain.transpose() * &uncertain) * self.target.spread.powi(2))
            .data
            .into()
    }

    pub(crate) fn is_sound(&self, inputs: usize) -> bool {
        let (centres, size) = (self.centres.len(), self.basis_size());
        [self.inputs.len(), self.lengths.len(), self.centres.width()] == [inputs; 3]
            && [self.weights.len(), self.whitening.len(), self.posterior.len()]
                == [size, centres * centres, size * size]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gradient_matches_finite_differences() {
        let inputs = Rows::new(2, (0..20).map(f64::from).map(|i| [(i * 0.7).sin(), (i * 1.3).cos()]));
        let targets = DVector::from_iterator(20, inputs.iter().map(|row| (3.0 * row[0]).sin() + row[1]));
        let logs = [-0.4, -1.5, 0.2, 0.9];
        let noise_scales: Vec<f64> = (0..20).map(|i| 0.8 + f64::from(i % 3)).collect();
        let gradient = objective(&logs, &inputs, &targets, &noise_scales).1;
        for (index, derivative) in gradient.into_iter().enumerate() {
            let at = |step: f64| {
                objective(
                    &std::array::from_fn::<_, 4, _>(|i| logs[i] + if i == index { step } else { 0.0 }),
                    &inputs,
                    &targets,
                    &noise_scales,
                )
                .0
            };
            assert!(((at(1e-5) - at(-1e-5)) / 2e-5 - derivative).abs() < 1e-5, "logarithm {index}");
        }
    }
}
