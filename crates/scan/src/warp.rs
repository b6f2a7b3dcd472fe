//! The warp of a plate, fitted under its beads.

use glam::{Vec2, Vec3};
use nalgebra::{SMatrix, SVector};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::deviation;
use crate::plane::BAND_MM;

const WARP_DEGREE: usize = 5;
const TERMS: usize = (WARP_DEGREE + 1) * (WARP_DEGREE + 2) / 2;

/// A polynomial surface.
pub struct Warp {
    centre: Vec2,
    half: Vec2,
    weights: SVector<f64, TERMS>,
}

impl Warp {
    pub fn flat([low, high]: [Vec2; 2]) -> Self {
        Self { centre: low.midpoint(high), half: (high - low) / 2.0, weights: SVector::zeros() }
    }

    fn terms(&self, at: Vec2) -> SVector<f64, TERMS> {
        let at = ((at - self.centre) / self.half).as_dvec2();
        let mut terms = SVector::repeat(1.0);
        // Each degree's terms are those of the last times x, and its last one times y.
        for degree in 1..=WARP_DEGREE {
            let first = degree * (degree + 1) / 2;
            (0..degree).for_each(|term| terms[first + term] = terms[first - degree + term] * at.x);
            terms[first + degree] = terms[first - 1] * at.y;
        }
        terms
    }

    pub fn scale(&mut self, factor: f64) {
        self.weights *= factor;
    }

    pub fn at(&self, at: Vec2) -> f32 {
        self.terms(at).dot(&self.weights) as f32
    }

    /// A first guess by RANSAC: of quadrics through a few cells near the plane, the one that most cells lie on. Where
    /// the plate is much warped, the plane meets a bead's crest too, and least squares would follow both.
    fn start(&mut self, cells: &[Vec3]) {
        const TRIALS: usize = 60;
        let low_terms = |cell: &Vec3| (self.terms(cell.truncate()).fixed_rows::<6>(0).into_owned(), f64::from(cell.z));
        let rows: Vec<_> = cells.iter().step_by(cells.len() / 1000 + 1).map(low_terms).collect();
        let near: Vec<_> = rows.iter().filter(|row| row.1.abs() < f64::from(BAND_MM)).collect();
        let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
        let trial = |_| {
            let (mut normal, mut rhs) = (SMatrix::<f64, 6, 6>::identity() * 1e-7, SVector::<f64, 6>::zeros());
            for (terms, z) in near.sample(&mut random, 7) {
                (normal, rhs) = (normal + terms * terms.transpose(), rhs + terms * *z);
            }
            normal.cholesky().map(|factor| factor.solve(&rhs))
        };
        let score = |weights: &SVector<f64, 6>| -> f64 {
            rows.iter().map(|(terms, z)| (f64::from(BAND_MM) - (z - terms.dot(weights)).abs()).max(0.0)).sum()
        };
        let scored = (0..TRIALS).filter_map(trial).chain([SVector::zeros()]).map(|weights| (score(&weights), weights));
        let best = scored.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default().1;
        self.weights.fixed_rows_mut::<6>(0).copy_from(&best);
    }

    /// Fits the cells near it again and again, stiffly at first so that it does not climb a bead. Returns their scatter.
    pub fn fit(&mut self, cells: &[Vec3]) -> f32 {
        self.start(cells);
        let (mut band_mm, mut scatter_mm) = (BAND_MM, 0.0);
        for round in 0..10 {
            let near: Vec<&Vec3> =
                cells.iter().filter(|cell| (cell.z - self.at(cell.truncate())).abs() < band_mm).collect();
            let stiffness =
                |term: usize| near.len() as f64 * if term < 6 { 1e-9 } else { 1e-2 * 0.2f64.powi(round).max(1e-4) };
            let (mut normal, mut rhs) = (
                SMatrix::<f64, TERMS, TERMS>::from_diagonal(&SVector::from_fn(|term, _| stiffness(term))),
                SVector::zeros(),
            );
            for cell in &near {
                let terms = self.terms(cell.truncate());
                normal.syger(1.0, &terms, &terms, 1.0);
                rhs += terms * f64::from(cell.z);
            }
            self.weights = normal.cholesky().map_or(self.weights, |factor| factor.solve(&rhs));
            scatter_mm = deviation(near.iter().map(|cell| cell.z - self.at(cell.truncate())));
            band_mm = (4.0 * scatter_mm).max(BAND_MM * 0.8f32.powi(round));
        }
        scatter_mm
    }
}
