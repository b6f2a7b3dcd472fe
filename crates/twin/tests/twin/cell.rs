//! A simulated cell, whose true efficiency and cooling the twin does not know.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3, dvec2};
use interpass_job::{JobFile, JobInput, MaterialEntry};
use interpass_thermal::{Accuracy, Conditions, Ensemble, Job, Leg, Probe, Resolution, Settings, Sight};
use interpass_toolpath::{Move, Toolpath, Weld};
use interpass_twin::{Aim, Estimate, Options, Reading, Thermometer, Twin};
use rand::{RngExt, SeedableRng};
use rand_distr::StandardNormal;
use rand_xoshiro::Xoshiro256PlusPlus;

/// The time between two readings.
pub const STEP_S: f64 = 0.5;
const LAYER_MM: f64 = 2.0;

/// The beads of one layer.
pub fn wall(length_mm: f64) -> Vec<Vec<DVec2>> {
    vec![vec![DVec2::ZERO, dvec2(length_mm, 0.0)]]
}

pub fn ring(radius_mm: f64, corners: u32) -> Vec<Vec<DVec2>> {
    vec![
        (0..=corners)
            .map(|corner| radius_mm * DVec2::from_angle(TAU * f64::from(corner) / f64::from(corners)))
            .collect(),
    ]
}

pub fn block(length_mm: f64, beads: u32) -> Vec<Vec<DVec2>> {
    (0..beads).map(|bead| [0.0, length_mm].map(|x| dvec2(x, 4.5 * f64::from(bead))).into()).collect()
}

/// Layers go back and forth. Its probes are: two on the plate, a third there, and one in each third of the height.
pub fn job(alloy: &str, mut beads: Vec<Vec<DVec2>>, layers: u32, power_w: f64, wait_s: f64) -> (Job, Settings) {
    let (first, weld) = (beads[0].clone(), Weld { power_w, width_mm: 6.0, height_mm: LAYER_MM, wfs_m_min: None });
    let mut path = Toolpath::starting_at(first[0].extend(LAYER_MM));
    for top_mm in (1..=layers).map(|layer| f64::from(layer) * LAYER_MM) {
        for bead in &mut beads {
            path.dwell(if path.moves().is_empty() { 0.0 } else { wait_s });
            path.move_to(bead[0].extend(top_mm), 50.0, None);
            bead[1..].iter().for_each(|point| path.move_to(point.extend(top_mm), 8.0, Some(weld)));
            bead.reverse();
        }
    }
    let entries = JobFile { material: Some(MaterialEntry::Named(alloy.into())), ..JobFile::default() };
    let job = interpass_job::Job::new(JobInput::with_path(entries, path)).unwrap();
    let (middle, aside) = (first[0].midpoint(first[1]), -(first[1] - first[0]).normalize().perp());
    let on_plate = [(12.0, 0.0), (22.0, 0.0), (16.0, -5.0)].map(|(aside_mm, z)| (middle + aside * aside_mm).extend(z));
    let in_wall = [0.2, 0.5, 0.8].map(|share| middle.extend(((share * f64::from(layers)).floor() + 0.5) * LAYER_MM));
    let probes =
        (0..).zip(on_plate.into_iter().chain(in_wall)).map(|(rank, at_mm)| Probe { name: format!("p{rank}"), at_mm });
    let settings = Settings { interpass_limit_c: job.interpass_limit_c, ..Settings::default() };
    (Job { probes: probes.collect(), sample_s: STEP_S, ..job.thermal }, settings)
}

pub fn at(accuracy: Accuracy, settings: &Settings) -> Settings {
    Settings { resolution: Resolution { accuracy, ..Resolution::default() }, ..settings.clone() }
}

pub fn pyrometer(aim: Aim, range_c: [f64; 2]) -> Thermometer {
    Thermometer { name: "pyrometer".to_owned(), aim, range_c: Some(range_c), is_used: true }
}

pub struct Cell {
    pub job: Job,
    pub truth: Ensemble,
    pub twin: Twin,
    /// What has been welded, with its real timing.
    pub built: Toolpath,
    /// The twin's probes at each reading, if they are wanted.
    pub estimates: Option<Vec<Vec<Option<Estimate>>>>,
    pub has_position: bool,
    /// Spoils a reading on its way.
    pub fault: Box<dyn FnMut(&mut Reading) + Send>,
    random: Xoshiro256PlusPlus,
    readings: u32,
}

impl Cell {
    /// `settings` are the twin's and the truth's.
    pub fn new(
        job: Job,
        settings: [Settings; 2],
        truth: Conditions,
        thermometers: Vec<Thermometer>,
        options: Options,
    ) -> Self {
        let [settings, finer] = settings;
        let mut cell = Self {
            truth: Ensemble::new(truth.applied_to(&job), &finer, vec![truth]).unwrap(),
            twin: Twin::new(job.clone(), settings, thermometers, options).unwrap(),
            built: Toolpath::starting_at(job.path.moves()[0].from),
            job,
            estimates: None,
            has_position: false,
            fault: Box::new(|_| ()),
            random: Xoshiro256PlusPlus::seed_from_u64(options.seed + 1000),
            readings: 0,
        };
        cell.wait(6.2);
        cell
    }

    fn noise(&mut self, deviation: f64) -> f64 {
        deviation * self.random.sample::<f64, _>(StandardNormal)
    }

    fn torch_mm(job: &Job, place_s: f64) -> DVec3 {
        let moves = job.path.moves();
        moves[moves.partition_point(|step| step.end_s() < place_s).min(moves.len() - 1)].position_at(place_s)
    }

    /// `weld` has the bead, the place in the plan and the pace.
    fn run(&mut self, duration_s: f64, weld: Option<(u32, f64, f64)>) {
        let start_s = self.truth.time_s();
        while self.truth.time_s() < start_s + duration_s - 1e-6 {
            let (from_s, due_s) = (self.truth.time_s(), f64::from(self.readings + 1) * STEP_S);
            let to_s = due_s.min(start_s + duration_s);
            let leg = weld.map_or(Leg::Cool { duration_s: to_s - from_s, has_jet: false }, |(bead, place_s, pace)| {
                let end_s = self.job.path.burn(bead).end_s;
                let place_at = |time_s: f64| {
                    Some(place_s + pace * (time_s - start_s)).filter(|own_s| *own_s < end_s - 1e-6).unwrap_or(end_s)
                };
                Leg::Weld { bead, path_s: [from_s, to_s].map(place_at), duration_s: to_s - from_s, power: 1.0 }
            });
            let (job, thermometers) = (&self.job, self.twin.thermometers().to_vec());
            let sight = |aim: Aim, place_s: Option<f64>| {
                let tip = match aim {
                    Aim::Probe(_) => return None,
                    Aim::Overhead(at_mm) => at_mm.extend(50.0),
                    Aim::Torch { ahead_mm, .. } => {
                        Self::torch_mm(job, (place_s? + ahead_mm / 8.0).min(job.path.burn(weld?.0).end_s))
                    }
                };
                Some(Sight { from_mm: tip + DVec3::Z * 5.0, to_mm: tip.with_z(-5.0) })
            };
            self.truth
                .follow(leg, &|place_s| thermometers.iter().map(|own| sight(own.aim, place_s)).collect())
                .unwrap();
            let histories = self.truth.take_histories().remove(0);
            if to_s < due_s - 1e-6 {
                break;
            }
            let mut temperatures_c = Vec::new();
            for (index, own) in thermometers.iter().enumerate() {
                let (history, noise_k) =
                    if let Aim::Probe(probe) = own.aim { (probe, 0.5) } else { (self.job.probes.len() + index, 2.0) };
                let [low_c, high_c] = own.range_c.unwrap_or([-90.0, 3000.0]);
                let read_c = histories[history].0.last().unwrap()[1] + self.noise(noise_k);
                // A pyrometer that sees no metal reads the foot of its range.
                temperatures_c.push(
                    Some(read_c.clamp(low_c, high_c)).filter(|own_c| !own_c.is_nan()).or(own.range_c.map(|_| low_c)),
                );
            }
            let tip = if let Leg::Weld { path_s, .. } = leg {
                Self::torch_mm(&self.job, path_s[1])
            } else {
                self.built.end()
            };
            let position_mm = tip + DVec3::new(self.noise(0.1), self.noise(0.1), self.noise(0.1) - 1.5);
            let position_mm = self.has_position.then_some(position_mm);
            let mut reading =
                Reading { time_s: due_s, arc: Some(weld.is_some()), position_mm, temperatures_c, ..Reading::default() };
            (self.fault)(&mut reading);
            self.twin.read(reading).unwrap();
            self.estimates.iter_mut().for_each(|own| own.push(self.twin.probes_at(due_s).unwrap()));
            self.readings += 1;
        }
    }

    pub fn wait(&mut self, duration_s: f64) {
        self.run(duration_s, None);
        self.built.dwell(duration_s);
    }

    /// Returns how long that took, or `None` after the longest time.
    pub fn await_leave(&mut self, longest_s: f64) -> Option<f64> {
        let start_s = self.truth.time_s();
        while self.twin.status().hold.is_some() || self.twin.status().time_s <= start_s - STEP_S {
            if self.truth.time_s() > start_s + longest_s {
                break;
            }
            self.run(f64::from(self.readings + 1) * STEP_S - self.truth.time_s(), None);
        }
        self.built.dwell(self.truth.time_s() - start_s);
        self.twin.status().hold.is_none().then(|| self.truth.time_s() - start_s)
    }

    /// From one share of a bead to another.
    pub fn weld(&mut self, bead: u32, shares: [f64; 2], pace: f64) {
        let burn = self.job.path.burn(bead);
        let [from_s, to_s] = shares.map(|share| burn.start_s + share * (burn.end_s - burn.start_s));
        self.run((to_s - from_s) / pace, Some((bead, from_s, pace)));
        for step in &self.job.path.moves()[burn.moves] {
            let duration_s = step.duration_s * (step.share_at(to_s) - step.share_at(from_s)) / pace;
            self.built.copy(&Move { from: step.position_at(from_s), to: step.position_at(to_s), duration_s, ..*step });
        }
    }
}
