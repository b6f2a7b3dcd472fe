//! Order statistics: medians, quantiles and ranges of `f32` or `f64`, and the rounding of figures.
//!
//! Nothing is interpolated, so each answer is one of the values given, or `None` if there are none.
//!
//! ```
//! use interpass_statistics::{median, range};
//!
//! let widths_mm = [6.1, 5.9, 60.0, 6.0, 6.2];
//! assert_eq!(median(widths_mm), Some(6.1));
//! assert_eq!(range(widths_mm), [5.9, 60.0]);
//! ```

#![deny(missing_docs)]

use std::cmp::Ordering;

/// The standard deviation of a normal distribution over its median absolute deviation (MAD).
pub const SIGMA_PER_MAD: f64 = 1.4826;

/// `f32` or `f64`.
pub trait Float: Copy {
    /// The [`range`] of no values: the greatest finite number, then the least.
    const EMPTY_RANGE: [Self; 2];
    /// IEEE 754's total order, in which a NaN sorts beyond the infinity of its sign.
    fn total_cmp(&self, other: &Self) -> Ordering;
    /// The least range that holds both `range` and this value. A NaN leaves it as it is.
    fn widen(self, range: [Self; 2]) -> [Self; 2];
}

macro_rules! float {
    ($type:ty) => {
        impl Float for $type {
            const EMPTY_RANGE: [Self; 2] = [Self::MAX, Self::MIN];

            #[inline]
            fn total_cmp(&self, other: &Self) -> Ordering {
                <$type>::total_cmp(self, other)
            }

            #[inline]
            fn widen(self, [low, high]: [Self; 2]) -> [Self; 2] {
                [low.min(self), high.max(self)]
            }
        }
    };
}
float!(f32);
float!(f64);

/// To the nearest of `per_unit` steps in each unit, such as 100 for two decimals.
#[inline]
pub fn rounded(value: f64, per_unit: f64) -> f64 {
    // Adding 0 turns −0 into 0.
    (value * per_unit).round() / per_unit + 0.0
}

/// The value whose place in sorted order is `rank(last)`, where places run from 0 to `last`.
fn select<T: Float>(values: impl IntoIterator<Item = T>, rank: impl FnOnce(usize) -> usize) -> Option<T> {
    let mut values: Vec<T> = values.into_iter().collect();
    let last = values.len().checked_sub(1)?;
    Some(*values.select_nth_unstable_by(rank(last).min(last), T::total_cmp).1)
}

/// The middle value, or the greater of the two middle ones.
pub fn median<T: Float>(values: impl IntoIterator<Item = T>) -> Option<T> {
    select(values, |last| last.div_ceil(2))
}

/// The middle value, or the lesser of the two middle ones.
pub fn median_low<T: Float>(values: impl IntoIterator<Item = T>) -> Option<T> {
    select(values, |last| last / 2)
}

/// The value nearest to `share` (0 to 1) of the way from the least to the greatest, by rank.
pub fn quantile<T: Float>(values: impl IntoIterator<Item = T>, share: f32) -> Option<T> {
    select(values, |last| (share * last as f32).round() as usize)
}

/// Among `(value, weight)` pairs, the least value that has `share` (0 to 1) of the weight at or below it.
pub fn weighted_quantile(pairs: impl IntoIterator<Item = (f64, f64)>, share: f64) -> Option<f64> {
    let mut pairs: Vec<_> = pairs.into_iter().collect();
    pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut left = share * pairs.iter().map(|pair| pair.1).sum::<f64>();
    let found = pairs.iter().find(|(_, weight)| {
        left -= weight;
        left <= 0.0
    });
    // Rounding can leave a little weight over.
    found.or(pairs.last()).map(|pair| pair.0)
}

/// The least value and the greatest, leaving out NaNs. Of no values, the first is greater than the second.
pub fn range<T: Float>(values: impl IntoIterator<Item = T>) -> [T; 2] {
    values.into_iter().fold(T::EMPTY_RANGE, |range, value| value.widen(range))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_even_count_has_two_medians() {
        let values = [4.0, 1.0, 3.0, 2.0];
        assert_eq!([median_low(values), median(values), quantile(values, 0.5)], [Some(2.0), Some(3.0), Some(3.0)]);
        assert_eq!([median_low([3.0, 1.0, 2.0]), median([3.0, 1.0, 2.0])], [Some(2.0); 2]);
    }

    #[test]
    fn quantiles_go_by_rank_or_by_weight() {
        let values = || (0..=10).rev().map(f64::from);
        assert_eq!([0.0, 0.26, 1.0].map(|share| quantile(values(), share)), [0.0, 3.0, 10.0].map(Some));
        let pairs = [(9.0, 6.0), (1.0, 1.0), (2.0, 3.0)];
        assert_eq!([0.1, 0.4, 0.5].map(|share| weighted_quantile(pairs, share)), [1.0, 2.0, 9.0].map(Some));
    }

    #[test]
    fn no_values_give_no_answer() {
        assert_eq!([median([]), median_low([]), quantile([], 0.5), weighted_quantile([], 0.5)], [None; 4]);
        assert_eq!(range([f32::NAN]), [f32::MAX, f32::MIN]);
    }
}
