//! A run that its caller owns.

use std::sync::Arc;

use fearless_simd::Level;
use interpass_fault::require;
use interpass_toolpath::{Move, Toolpath};

use crate::error::Error;
use crate::fields::Fields;
use crate::grid::Grid;
use crate::job::{Cooling, Job, Settings};
use crate::material_model::MaterialModels;
use crate::observer::Observer;
use crate::observers::{Frames, LayerHeat, LayerLog, Monitor, ProbeLog, Progress};
use crate::outcome::{Energy, Outcome};
use crate::plan::Planner;
use crate::record::Recorder;
use crate::state::{CellState, State};
use crate::stepper::Stepper;
use crate::thresholds::Thresholds;
use crate::tuning::Tuning;
use crate::{pipeline, validate};

/// Runs a job to its end on the current rayon pool. The result is the same for any number of threads.
pub fn simulate(job: &Job, settings: &Settings, monitor: Monitor) -> Result<Outcome, Error> {
    let mut simulation = Simulation::new(job.clone(), settings)?;
    simulation.advance_to(f64::INFINITY, &mut Progress::new(monitor, job.path.duration_s()))?;
    Ok(simulation.finish())
}

/// A job, part of the way through. However it is stopped, cloned and resumed, it gives the numbers of an unbroken run.
///
/// A clone is cheap, as it shares the cells that are behind the torch until one of the two changes them.
#[derive(Clone)]
pub struct Simulation {
    planner: Planner,
    state: State,
    probes: ProbeLog,
    recorder: Recorder,
    layers: LayerLog,
    frames: Frames,
    /// A run that fails or is cancelled stops within a round, with the planner further on.
    is_broken: bool,
}

impl Simulation {
    /// At time 0. The job's path sets the size of the cells, and the current rayon pool the number of threads.
    pub fn new(job: Job, settings: &Settings) -> Result<Self, Error> {
        validate::job(&job, settings)?;
        let (simd, tuning) = (Level::new(), Tuning::from(settings.resolution.accuracy));
        let models = Arc::new(MaterialModels::new(&job, tuning.curve_tolerance));
        let grid = Arc::new(Grid::new(&job, &settings.resolution, &models)?);
        let (thresholds, preheat_c) = (Thresholds::new(&job, &models.part), job.preheat_c);
        let mut state = State::new(&job, grid.clone(), models.clone(), simd);
        let mut probes = ProbeLog::new(&job, settings, &grid);
        let mut recorder = Recorder::new(&job, settings, &state, thresholds);
        let (layers, frames) = (LayerLog::new(settings, thresholds), Frames::new(&job, settings));
        let mut planner = Planner::new(job, settings, grid, models, simd);

        let plate = planner.edit_at_start();
        state.apply(&plate);
        state.start_at(preheat_c);
        (&mut probes, &mut recorder).after_edit(&state, &plate);
        recorder.see_all(&state);
        planner.pin_probes();
        Stepper::new(&mut state, &mut (&mut probes, &mut recorder)).edit(&planner.edit_at_start());
        Ok(Self { planner, state, probes, recorder, layers, frames, is_broken: false })
    }

    /// Runs to the first moment at or after `time_s` at which all cells meet, or to the end of the path.
    ///
    /// That is within 4 s while the arc is on. In a wait it is within half a second, or 3 % of the wait so far. Time
    /// includes the planned waits. After an error, the run cannot go on.
    pub fn advance_to(&mut self, time_s: f64, observer: &mut dyn Observer) -> Result<(), Error> {
        if std::mem::replace(&mut self.is_broken, true) {
            return Err(Error::Cancelled);
        }
        let backlog = self.recorder.backlog();
        let (mut histories, mut figures) =
            ((&mut self.probes, &mut self.recorder), (&mut self.layers, &mut self.frames));
        let mut observers = (&mut (&mut histories, &mut figures), observer);
        let ran =
            pipeline::run(&mut self.planner, &mut Stepper::new(&mut self.state, &mut observers), &backlog, time_s);
        self.layers.too_hot.map_or(ran, |layer| Err(Error::TooHot { layer }))?;
        self.recorder.catch_up();
        self.is_broken = false;
        Ok(())
    }

    /// The job, with any path and values that it has been given since.
    pub fn job(&self) -> &Job {
        self.planner.job()
    }

    /// The present time, and every cell's temperature.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// What each of the job's probes reads now. `None` while it has no metal.
    pub fn probes_c(&self) -> Vec<Option<f64>> {
        self.probes.now_c(&self.state)
    }

    /// The layers so far, without their tops and the figures of their pools, which [`Simulation::finish`] adds.
    pub fn layers(&self) -> impl Iterator<Item = &LayerHeat> {
        self.layers.so_far()
    }

    /// Adds moves to the end of the path. The cells keep their size, so beads that are too small for them are refused.
    ///
    /// Where the run has reached the last move already, it has taken the arc to go out there, or the wait to end.
    pub fn append(&mut self, more: &Toolpath) -> Result<(), Error> {
        let mut path = self.job().path.clone();
        more.moves().iter().for_each(|step| path.copy(step));
        self.reroute(path)
    }

    /// How many of the path's moves can no longer change: those up to the one being welded, or to the end of a pause.
    pub fn moves_begun(&self) -> usize {
        self.planner.moves_begun()
    }

    /// Goes on along another path, which must start with the [`Simulation::moves_begun`]. So a bead can be ended early.
    /// The cells keep their size, as for [`Simulation::append`].
    pub fn reroute(&mut self, path: Toolpath) -> Result<(), Error> {
        let course = |step: &Move| (step.from, step.to, step.duration_s, step.weld, step.torch_axis);
        let begun = &self.job().path.moves()[..self.moves_begun()];
        let keeps_them = path.moves().iter().take(begun.len()).map(course).eq(begun.iter().map(course));
        require(keeps_them, "path", "must start with the moves that have begun")?;
        let job = Job { path, ..self.job().clone() };
        job.validate()?;
        self.state.grid.check(&job)?;
        self.planner.take_path(job);
        Ok(())
    }

    /// Gives every cell the temperature that `corrected_c` returns for it, in the order of [`State::cells`].
    ///
    /// It is held between ambient and boiling, and a cell for which it is not a finite number stays as it is. The heat
    /// that this adds is [`Energy::corrected_j`].
    pub fn correct(&mut self, corrected_c: impl FnMut(&CellState) -> f64) {
        self.state.correct(corrected_c);
        self.probes.read_again(&self.state);
    }

    /// From now on, this share of the arc's power enters the metal.
    pub fn set_efficiency(&mut self, efficiency: f64) -> Result<(), Error> {
        self.change(|job| job.source.efficiency = efficiency)
    }

    /// From now on, the part cools like this. The ambient temperature must stay, as all heat is counted from it.
    pub fn set_cooling(&mut self, cooling: Cooling) -> Result<(), Error> {
        require(cooling.ambient_c == self.job().cooling.ambient_c, "cooling.ambient_c", "cannot change in a run")?;
        self.change(|job| job.cooling = cooling)
    }

    /// From now on, the plate has this contact with the table.
    pub fn set_table_contact(&mut self, contact_w_m2k: f64) -> Result<(), Error> {
        require(self.job().table.is_some(), "table.contact_w_m2k", "needs a table")?;
        self.change(|job| job.table.iter_mut().for_each(|table| table.contact_w_m2k = contact_w_m2k))
    }

    fn change(&mut self, change: impl FnOnce(&mut Job)) -> Result<(), Error> {
        let mut job = self.job().clone();
        change(&mut job);
        validate::values(&job)?;
        Arc::make_mut(&mut self.state.models).set_cooling(&job.cooling);
        self.planner.take_values(job, self.state.models.clone());
        Ok(())
    }

    /// The results up to the present time.
    pub fn finish(mut self) -> Outcome {
        let (state, solid) = (&self.state, self.planner.solid());
        self.recorder.see_all(state);
        let recording = self.recorder.finish(state.time_s);
        Outcome {
            duration_s: state.time_s,
            deposited_mm3: solid.deposited_mm3(),
            min_temp_c: state.models.part.temperature_c(recording.lowest),
            cell_updates: state.cell_updates,
            finest_cell_mm: state.grid.scales[state.grid.finest].cell_mm,
            energy: Energy {
                input_j: state.input_j,
                corrected_j: state.corrected_j,
                stored_j: state.stored_j() - state.initial_j,
                lost_j: state.lost_j(),
            },
            probes_c: self.probes.finish(state),
            traces: recording.traces.into(),
            rule: self.planner.rule,
            layers: self.layers.finish(&self.planner.job().path),
            waits_s: self.planner.waits_s().to_vec(),
            fields: Fields::new(state, &recording.records, solid, self.frames.finish()),
        }
    }
}
