//! Cuts a bead where it comes back beside itself.

use std::f64::consts::TAU;

use glam::DVec3;
use interpass_job::Job;
use interpass_toolpath::passes::{PassStart, Segment, WEAVE_WIDTHS, long_returns, pass_starts};
use interpass_toolpath::{Bead, Leg};

/// Strokes that turn back within this many widths of bead share one pool, so they are not worth an ignition each.
const SHORTEST_WIDTHS: f64 = 4.0;
/// In a solid, one side of a long contour heats the other from this far.
const SOLID_REACH_WIDTHS: f64 = 6.0;
const LINK_WIDTHS: f64 = 0.85;
/// A lap is tried unbroken if even on a cold solid it would leave no more than this share of the allowed rise.
const LAP_RISE: f64 = 0.25;
/// A lap that proves too hot costs a second run, so laps are joined only to save this share of a layer's ignitions.
const LEAST_SAVING: f64 = 0.05;

/// Which laps stay joined to the one before. A stroke that turns back never does, as it starts beside the pool.
#[derive(Clone, Copy)]
pub struct Laps {
    /// A line of heat Q′ on a solid leaves a rise of Q′ / 2πkt. This is the least t for each J/mm of the arc.
    seconds_per_j_mm: f64,
}

impl Laps {
    const APART: Self = Self { seconds_per_j_mm: f64::INFINITY };

    pub fn of(job: &Job, may_join: bool) -> Self {
        let thermal = &job.thermal;
        let seconds_per_j_mm = job.interpass_limit_c.filter(|_| may_join).map(|limit_c| {
            let allowed_w_mm = LAP_RISE * 1e-3 * thermal.material.potential_w_m(thermal.cooling.ambient_c, limit_c);
            thermal.source.efficiency / (TAU * allowed_w_mm.max(0.0))
        });
        seconds_per_j_mm.map_or(Self::APART, |seconds_per_j_mm| Self { seconds_per_j_mm })
    }

    fn has_cooled(self, lap: &Bead) -> bool {
        let last = &lap.legs[lap.legs.len() - 1];
        lap.arc_time_s() > self.seconds_per_j_mm * last.weld.power_w / last.ws_mm_s
    }
}

pub struct Passes {
    /// End to end.
    pub beads: Vec<Bead>,
    /// How many laps go on from the one before.
    pub joined: usize,
}

/// The passes of each of a layer's beads. If they may change (`is_free`), strokes lose their links. And a narrow loop starts
/// at one of its ends, which saves an ignition in its side.
pub fn of_layer(beads: &[Bead], laps: Laps, is_free: bool) -> Vec<Passes> {
    let touches: Vec<_> = beads.iter().map(starts_of).collect();
    let is_solid = touches.iter().any(|own| !own.is_empty());
    let broken = |(bead, touches): (&Bead, Vec<PassStart>)| {
        let starts = breaks(bead, touches, is_solid);
        match starts.first().filter(|first| is_free && first.turns_back && bead.start == bead.end()) {
            Some(first) => {
                let bead = bead.clone().restarted(first.segment);
                (breaks(&bead, starts_of(&bead), is_solid), bead)
            }
            None => (starts, bead.clone()),
        }
    };
    let broken: Vec<_> = beads.iter().zip(touches).map(broken).collect();
    let cut = |laps| broken.iter().map(|(starts, bead)| passes(bead, starts, laps, is_free)).collect::<Vec<_>>();
    let tried = cut(laps);
    let joined: usize = tried.iter().map(|own| own.joined).sum();
    let ignitions: usize = tried.iter().map(|own| own.beads.len()).sum();
    if joined == 0 || joined as f64 >= LEAST_SAVING * ignitions as f64 { tried } else { cut(Laps::APART) }
}

/// Cuts beads only where the solver counts a new pass, and moves nothing. Each piece is then a bead to it, so those
/// are looked at again.
pub fn as_the_solver_would(beads: &[Bead], laps: Laps) -> Passes {
    let mut all = Passes { beads: Vec::new(), joined: 0 };
    for bead in beads {
        let segments = segments(bead).into_iter().map(|own| Segment { shortest_widths: WEAVE_WIDTHS, ..own });
        let own = passes(bead, &pass_starts(&segments.collect::<Vec<_>>()), laps, false);
        let own = if own.beads.len() > 1 { as_the_solver_would(&own.beads, laps) } else { own };
        all.beads.extend(own.beads);
        all.joined += own.joined;
    }
    all
}

fn passes(bead: &Bead, starts: &[PassStart], laps: Laps, is_free: bool) -> Passes {
    let piece = |first: usize, end: usize| {
        let start = first.checked_sub(1).map_or(bead.start, |before| bead.legs[before].to);
        Bead { wait_s: 0.0, start, legs: bead.legs[first..end].to_vec() }
    };
    let (mut passes, mut first, mut last) = (Passes { beads: Vec::new(), joined: 0 }, 0, 0);
    // A bead that climbs through layers is someone's helix, whose layers a cut would misnumber.
    let climbs = bead.legs.iter().any(|leg| leg.opens_layer.is_some());
    for &PassStart { segment, turns_back } in starts.iter().filter(|_| !climbs) {
        if !turns_back && laps.has_cooled(&piece(last, segment)) {
            passes.joined += 1;
        } else {
            let mut pass = piece(std::mem::replace(&mut first, segment), segment);
            // The link across a narrow loop's end is the end of its wall.
            if turns_back && is_free && bead.start != bead.end() && ends_in_link(&pass) {
                pass.legs.pop();
            }
            passes.beads.push(pass);
        }
        last = segment;
    }
    passes.beads.push(piece(first, bead.legs.len()));
    passes
}

/// Whether it is one stroke and a square link of about a pitch. That covers nothing that the strokes' round ends and the contour do not.
fn ends_in_link(pass: &Bead) -> bool {
    let [(from, before), (_, link)] = pass.strokes().collect::<Vec<_>>()[..] else { return false };
    let (stroke, across) = (before.to - from, link.to - before.to);
    let is_square = stroke.normalize_or_zero().dot(across.normalize_or_zero()).abs() < 0.5;
    is_square && across.length() < LINK_WIDTHS * link.weld.width_mm && link.weave.is_none()
}

/// Where it touches itself.
pub fn starts_of(bead: &Bead) -> Vec<PassStart> {
    pass_starts(&segments(bead))
}

/// Those `starts`, and in a solid the long returns between them.
fn breaks(bead: &Bead, mut starts: Vec<PassStart>, is_solid: bool) -> Vec<PassStart> {
    let segments = segments(bead);
    let ends: Vec<usize> =
        [0].into_iter().chain(starts.iter().map(|own| own.segment)).chain([segments.len()]).collect();
    for &[first, end] in ends.array_windows().filter(|_| is_solid) {
        let returns = long_returns(&segments[first..end], SOLID_REACH_WIDTHS);
        starts.extend(returns.into_iter().map(|own| PassStart { segment: first + own.segment, ..own }));
    }
    starts.sort_by_key(|own| own.segment);
    starts
}

fn segments(bead: &Bead) -> Vec<Segment> {
    let segment = |(from, leg): (DVec3, &Leg)| {
        let shortest_widths = if leg.weave.is_some() { WEAVE_WIDTHS } else { SHORTEST_WIDTHS };
        Segment { from, to: leg.to, width_mm: leg.weld.width_mm, shortest_widths }
    };
    bead.strokes().map(segment).collect()
}
