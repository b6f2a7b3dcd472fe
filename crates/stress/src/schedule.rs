//! When the stresses are brought up to date.
//!
//! A step heats a *segment* of bead at once. Its length matters most on the plate, which the arc bends as it passes.
//! So segments grow with their height, and in a very large part one may hold several beads.

use std::f64::consts::GOLDEN_RATIO;

use interpass_thermal::Job;
use interpass_toolpath::Move;

use crate::grid::width_mm;
use crate::tuning::{FIRST_COOLING_S, KEPT_STEPS, LAST_COOLING_S, MOST_SEGMENT_GROWTH, Tuning, allowed};

/// A bead's end is a step's end once this share of a segment has been welded.
const LEAST_SEGMENT: f64 = 0.5;
/// The cuts of different beads lie up to this share of a segment apart.
const STAGGER: f64 = 0.8;
/// A shorter wait has no step of its own.
const LEAST_WAIT_S: f64 = 1.5;

pub struct Schedule {
    /// When each step ends.
    pub times_s: Vec<f64>,
    /// The length of a segment on the plate, in widths of the bead.
    pub segment_widths: f64,
}

impl Schedule {
    pub fn new(job: &Job, tuning: &Tuning) -> Self {
        let (plate, moves) = (job.plate_body(), job.path.moves());
        // Each move's length, in segments that are one width long on the plate.
        let length = |step: &Move| {
            step.weld.map_or(0.0, |weld| {
                let base = step.from.midpoint(step.to) - step.torch_axis.as_dvec3() * weld.height_mm;
                let width_mm = width_mm(job, weld);
                let growth = (1.0 + plate.nearest(base).distance_mm / width_mm).min(MOST_SEGMENT_GROWTH);
                // An arc that stands still also needs its steps.
                step.length_mm().max(step.duration_s) / (width_mm * growth)
            })
        };
        let lengths: Vec<f64> = moves.iter().map(length).collect();
        let with = |segment_widths: f64| Self { times_s: times_s(job, &lengths, segment_widths), segment_widths };
        let mut schedule = with(tuning.segment_widths);
        let most = allowed(tuning.usual_steps, KEPT_STEPS * schedule.times_s.len() as f64);
        while schedule.times_s.len() > most {
            schedule = with(1.1 * schedule.segment_widths);
        }
        schedule
    }
}

fn times_s(job: &Job, lengths: &[f64], segment: f64) -> Vec<f64> {
    let (burns, mut times_s, mut pending) = (job.path.burns(), Vec::new(), 0.0);
    for (index, burn) in burns.iter().enumerate() {
        let whole: f64 = lengths[burn.moves.clone()].iter().sum();
        // Each bead is cut at other places. Or the cuts' errors would add up, as stripes down a wall.
        let stagger = STAGGER * ((GOLDEN_RATIO * index as f64 + 0.5).fract() - 0.5);
        let (count, mut done, mut cut) = ((whole / segment).round().max(1.0), 0.0, 1.0 + stagger);
        for (step, length) in job.path.moves()[burn.moves.clone()].iter().zip(&lengths[burn.moves.clone()]) {
            done += length;
            while cut < count - 0.5 && done >= whole * cut / count {
                times_s.push(step.end_s() - step.duration_s * (done - whole * cut / count) / length);
                cut += 1.0;
            }
        }
        pending += whole / segment;
        let Some(next) = burns.get(index + 1) else {
            times_s.extend([0.0].iter().chain(&LAST_COOLING_S).map(|after_s| burn.end_s + after_s));
            break;
        };
        if pending >= LEAST_SEGMENT {
            let wait_s = next.start_s - burn.end_s;
            times_s.push(burn.end_s);
            times_s.extend((count > 1.0 && wait_s > 3.0 * FIRST_COOLING_S).then_some(burn.end_s + FIRST_COOLING_S));
            times_s.extend((wait_s > LEAST_WAIT_S).then_some(next.start_s));
            pending = 0.0;
        }
    }
    times_s
}
