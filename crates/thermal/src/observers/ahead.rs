//! The temperature of the metal that the torch is about to reach.

use crate::epoch::{Ahead, Epoch};
use crate::state::State;

/// Each place is read between its two readings at the ends of an epoch.
#[derive(Clone, Default)]
pub struct AheadReader {
    before_c: Vec<Option<[f64; 2]>>,
}

impl AheadReader {
    pub fn begin(&mut self, state: &State, epoch: &Epoch) {
        self.before_c =
            epoch.torch.iter().flat_map(|torch| &torch.ahead).map(|own| state.range_c(&own.spots)).collect();
    }

    /// Each of the epoch's places, with its coldest and its hottest metal.
    pub fn end<'a>(
        &mut self,
        state: &'a State,
        epoch: &'a Epoch,
    ) -> impl Iterator<Item = (&'a Ahead, [f64; 2])> + use<'a> {
        let places = epoch.torch.iter().flat_map(|torch| &torch.ahead);
        places.zip(std::mem::take(&mut self.before_c)).filter_map(|(ahead, before_c)| {
            let (before_c, after_c) = before_c.zip(state.range_c(&ahead.spots))?;
            let most_k = if ahead.is_heated { 0.0 } else { f64::MAX };
            Some((ahead, [0, 1].map(|end| before_c[end] + ahead.share * (after_c[end] - before_c[end]).min(most_k))))
        })
    }
}
