//! One simulation of an ensemble, and what is read from it.

use crate::epoch::{Edit, Epoch, Spot, Strike};
use crate::error::Error;
use crate::job::InterpassRule;
use crate::observer::Observer;
use crate::observers::{AheadReader, ProbeLog};
use crate::state::State;
use crate::stepper::Stepper;

/// `[seconds, °C]`, in the order of time. It is NaN where there is no metal to read.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct History(pub Vec<[f64; 2]>);

impl History {
    /// NaN outside it.
    pub fn at(&self, time_s: f64) -> f64 {
        const ROUNDING_S: f64 = 1e-6;
        let next = self.0.partition_point(|point| point[0] < time_s - ROUNDING_S);
        match (next.checked_sub(1).map(|before| self.0[before]), self.0.get(next)) {
            (_, Some(&[own_s, own_c])) if own_s <= time_s + ROUNDING_S => own_c,
            (Some([from_s, from_c]), Some([to_s, to_c])) => {
                from_c + (to_c - from_c) * (time_s - from_s) / (to_s - from_s)
            }
            _ => f64::NAN,
        }
    }
}

/// An epoch, with what each pyrometer sees at its end.
pub struct Planned {
    pub epoch: Epoch,
    pub spots: Vec<Option<Spot>>,
}

#[derive(Clone)]
pub struct Member {
    pub state: State,
    pub probes: ProbeLog,
    /// The histories of the probes, and then of the sights.
    pub histories: Vec<History>,
    /// The highest since it was last taken.
    pub interpass_c: Option<f64>,
    pub rule: InterpassRule,
}

pub fn temperature_c(state: &State, spot: Option<Spot>) -> f64 {
    state.range_c(spot.as_slice()).map_or(f64::NAN, |range_c| range_c[0])
}

impl Member {
    pub fn edit(&mut self, edit: &Edit) {
        Stepper::new(&mut self.state, &mut self.probes).edit(edit);
    }

    pub fn run(&mut self, Planned { epoch, spots }: &Planned) -> Result<(), Error> {
        let first_sight = self.histories.len() - spots.len();
        let mut reader = Reader {
            spots,
            sighted: &mut self.histories[first_sight..],
            ahead: AheadReader::default(),
            rule: self.rule,
            interpass_c: &mut self.interpass_c,
        };
        Stepper::new(&mut self.state, &mut (&mut self.probes, &mut reader)).run(epoch).map(drop)
    }

    /// Brings every history up to the present.
    pub fn read(&mut self, spots: &[Option<Spot>]) {
        let now_c = self.probes.now_c(&self.state);
        self.histories.resize_with(now_c.len() + spots.len(), History::default);
        self.histories
            .iter_mut()
            .zip(self.probes.take_rows(&self.state))
            .for_each(|(history, rows)| history.0.extend(rows));
        let sighted_c = spots.iter().map(|spot| temperature_c(&self.state, *spot));
        let all_c = now_c.into_iter().map(|own_c| own_c.unwrap_or(f64::NAN)).chain(sighted_c);
        self.histories.iter_mut().zip(all_c).for_each(|(history, own_c)| history.0.push([self.state.time_s, own_c]));
    }
}

struct Reader<'a> {
    spots: &'a [Option<Spot>],
    sighted: &'a mut [History],
    ahead: AheadReader,
    rule: InterpassRule,
    interpass_c: &'a mut Option<f64>,
}

impl Reader<'_> {
    fn look(&mut self, state: &State) {
        for (history, spot) in self.sighted.iter_mut().zip(self.spots) {
            history.0.push([state.time_s, temperature_c(state, *spot)]);
        }
    }

    fn note(&mut self, met_c: impl Iterator<Item = f64>) {
        *self.interpass_c = met_c.chain(*self.interpass_c).reduce(f64::max);
    }
}

impl Observer for Reader<'_> {
    fn before_epoch(&mut self, state: &State, epoch: &Epoch) {
        self.ahead.begin(state, epoch);
    }

    /// While the arc burns, the spots may have no cells until the epoch's end.
    fn after_round(&mut self, state: &State) {
        if !state.is_welding {
            self.look(state);
        }
    }

    fn after_epoch(&mut self, state: &State, epoch: &Epoch) {
        if state.is_welding {
            self.look(state);
        }
        if self.rule == InterpassRule::Pass {
            let met = self.ahead.end(state, epoch);
            self.note(met.map(|(_, [_, hottest_c])| hottest_c));
        }
    }

    fn at_strike(&mut self, state: &State, strike: &Strike) {
        self.note(state.range_c(&strike.under).map(|[_, hottest_c]| hottest_c).into_iter());
    }
}
