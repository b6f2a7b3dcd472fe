//! Carries an epoch out: steps each level at its own rate, and tells the observer.

use crate::epoch::{Cooled, Edit, Epoch, Tick};
use crate::error::Error;
use crate::grid::MAX_LEVELS;
use crate::observer::{Observer, Step};
use crate::state::State;

const UPDATES_PER_POLL: u64 = 2_000_000;

/// Surface loss is slow beside conduction and costs as much, so it is taken once for several steps, in their middle.
/// This is for how many steps a level's step of this index takes it, out of `steps` in the round.
fn surface_steps(index: u32, steps: u32, step_s: f64) -> u32 {
    const MOST_STEPS: u32 = 4;
    const LONGEST_S: f64 = 1.25;
    let group = if f64::from(MOST_STEPS) * step_s <= LONGEST_S { MOST_STEPS } else { 1 };
    let size = group.min(steps - (index - index % group));
    if index % group == size / 2 { size } else { 0 }
}

pub struct Stepper<'a, O> {
    state: &'a mut State,
    observer: &'a mut O,
    /// In cell updates.
    next_poll: u64,
}

/// An epoch's ticks that are still to come.
struct Ticks<'a> {
    left: std::slice::Iter<'a, Tick>,
    steps_to_next: u32,
}

impl<'a, O: Observer> Stepper<'a, O> {
    pub fn new(state: &'a mut State, observer: &'a mut O) -> Self {
        Self { state, observer, next_poll: 0 }
    }

    pub fn edit(&mut self, edit: &Edit) {
        self.observer.before_edit(self.state, edit);
        self.state.apply(edit);
        self.observer.after_edit(self.state, edit);
    }

    /// Answers if the epoch awaits cool metal, and that has come.
    pub fn run(&mut self, epoch: &Epoch) -> Result<Option<Cooled>, Error> {
        (self.state.is_welding, self.state.jet) = (epoch.torch.is_some(), epoch.jet);
        self.edit(&epoch.regrid);
        if epoch.rounds.start == 0 {
            self.observer.before_epoch(self.state, epoch);
        }
        let mut ticks = Ticks { left: epoch.ticks.iter(), steps_to_next: 0 };
        let is_cool = |state: &State| {
            epoch.awaited.as_ref().is_some_and(|own| state.potentials_at(&own.spots).all(|found| found <= own.limit))
        };
        let (mut has_cooled, mut rounds) = (epoch.rounds.is_empty() && is_cool(self.state), epoch.rounds.start);
        while rounds < epoch.rounds.end && !has_cooled {
            self.round(epoch, &mut ticks)?;
            rounds += 1;
            self.state.time_s = epoch.start_s + f64::from(rounds) * epoch.round_s;
            self.observer.after_round(self.state);
            has_cooled = is_cool(self.state);
        }
        self.state.heat(&[], &[]);
        if has_cooled || !epoch.has_more_rounds {
            self.observer.after_epoch(self.state, epoch);
        }
        epoch.strike.iter().for_each(|strike| self.observer.at_strike(self.state, strike));
        Ok(epoch.awaited.as_ref().filter(|_| has_cooled).map(|own| {
            let is_needed = own.safe.is_some_and(|safe| self.state.exceeds(safe));
            Cooled { rounds, state: is_needed.then(|| Box::new(self.state.clone())) }
        }))
    }

    fn round(&mut self, epoch: &Epoch, ticks: &mut Ticks) -> Result<(), Error> {
        let steps = epoch.steps.into_iter().max().unwrap_or(0);
        let levels = self.state.grid.finest..self.state.levels.len();
        let periods = epoch.steps.map(|own| steps.checked_div(own).unwrap_or(u32::MAX));
        let (mut countdowns, mut taken) = (periods, [0; MAX_LEVELS]);
        let (start_s, step_s) = (self.state.time_s, epoch.round_s / f64::from(steps));
        for step in 1..=steps {
            if ticks.steps_to_next == 0
                && let Some(tick) = ticks.left.next()
            {
                self.edit(&tick.edit);
                self.state.heat(&tick.heated, &tick.watts);
                ticks.steps_to_next = epoch.tick_steps;
            }
            ticks.steps_to_next = ticks.steps_to_next.saturating_sub(1);
            self.state.time_s = start_s + f64::from(step) * step_s;
            for level in levels.clone() {
                countdowns[level] -= 1;
                if countdowns[level] == 0 {
                    countdowns[level] = periods[level];
                    let own_s = step_s * f64::from(periods[level]);
                    let shares = surface_steps(taken[level], epoch.steps[level], own_s);
                    taken[level] += 1;
                    self.state.advance(level, own_s, own_s * f64::from(shares));
                    // The next epoch may have steps of any length.
                    let next_within_s = if step == steps && steps > 1 { f64::MAX } else { 2.0 * own_s };
                    self.observer.after_step(self.state, Step { level, next_within_s });
                }
            }
            self.state.clamps.conduct(step_s, self.state.models.part.cold_surface_loss());
            if self.state.cell_updates >= self.next_poll {
                self.next_poll = self.state.cell_updates + UPDATES_PER_POLL;
                self.observer.poll(epoch.path_s).continue_value().ok_or(Error::Cancelled)?;
            }
        }
        Ok(())
    }
}
