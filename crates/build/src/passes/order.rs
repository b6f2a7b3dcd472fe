//! Orders a level layer's passes, and turns them, so that each is laid where the metal has cooled longest.
//!
//! The passes of a fill keep their order, so that each lies against the one before. A long fill is worked on two or
//! three such fronts in turn.

use std::collections::VecDeque;

use glam::{DVec3, IVec2};
use interpass_toolpath::order::Precedence;
use interpass_toolpath::{Bead, Leg, Program};
use rustc_hash::FxHashMap;

use super::cut::starts_of;

/// A front has at least this many passes. Each further one ends in a groove between two beads, so there are few.
const FRONT_PASSES: usize = 6;
const MOST_FRONTS: usize = 3;
/// A pass heats the squares round it, which are this many widths across.
const SQUARE_WIDTHS: f64 = 1.5;
/// Of the passes whose metal has cooled for this share of the longest time, the nearest is taken.
const AS_COOL: f64 = 0.97;
/// Only this many of the nearest passes are weighed, which bounds the time for a layer of thousands.
const MOST_WEIGHED: usize = 64;
/// A bead's start grows high and its end low. So a wall may have this many more starts at one end than at the other.
const MOST_SURPLUS_STARTS: i32 = 2;
/// A ring is tried from this many places. Its start keeps this many widths from those of so many layers below.
const RING_STARTS: usize = 16;
const SEAM_WIDTHS: f64 = 2.0;
const SEAM_LAYERS: usize = 3;

/// When the arc was last near each place. Its clock counts only arc time, as a wait helps all places alike.
pub struct Cooling {
    square_mm: f64,
    heated_s: FxHashMap<IVec2, f64>,
    /// The starts of open beads in or next to each square, less their ends.
    surplus_starts: FxHashMap<IVec2, i32>,
    /// Where the rings of the last few layers closed.
    seams: VecDeque<Vec<DVec3>>,
    clock_s: f64,
    torch: DVec3,
}

/// A pass from one start and in one direction, with the squares that it crosses and when.
struct Way {
    bead: Bead,
    squares: Vec<(IVec2, f64)>,
}

fn around(square: IVec2) -> impl Iterator<Item = IVec2> {
    (0..9).map(move |index| square + IVec2::new(index % 3 - 1, index / 3 - 1))
}

impl Cooling {
    pub fn new(program: &Program) -> Self {
        let square_mm = SQUARE_WIDTHS * program.legs().map(|leg| leg.weld.width_mm).fold(1.0, f64::max);
        let torch = program.beads().next().map_or(DVec3::ZERO, |bead| bead.start);
        let (heated_s, surplus_starts, seams) = Default::default();
        Self { square_mm, heated_s, surplus_starts, seams, clock_s: 0.0, torch }
    }

    /// Each of the `chains` is the passes of one bead.
    pub fn order(&mut self, chains: &[Vec<Bead>]) -> Vec<Bead> {
        let (mut ways, mut earlier) = (Vec::<Vec<Way>>::new(), Vec::new());
        for chain in chains {
            let (first, fronts) = (ways.len(), (chain.len() / FRONT_PASSES).clamp(1, MOST_FRONTS));
            for (rank, pass) in chain.iter().enumerate() {
                // Passes that meet end to end keep their direction, or two would strike on one spot.
                let is_linked = chain.get(rank + 1).is_some_and(|next| next.start == pass.end())
                    || rank > 0 && chain[rank - 1].end() == pass.start;
                ways.push(if is_linked { vec![self.way(pass.clone())] } else { self.ways(pass) });
                let opens_front = rank % chain.len().div_ceil(fronts) == 0;
                earlier.push(rank.checked_sub(1).map(|before| first + if opens_front { 0 } else { before }));
            }
        }
        let mut beads = Vec::new();
        Precedence::new(earlier.into_iter().map(Vec::from_iter).collect()).order(|ready, _| {
            let (position, way) = self.coolest(ready.iter().map(|&pass| &ways[pass][..]));
            self.weld(way);
            beads.push(way.bead.clone());
            position
        });
        self.seams.truncate(SEAM_LAYERS - 1);
        self.seams.push_front(beads.iter().filter(|bead| bead.start == bead.end()).map(Bead::end).collect());
        beads
    }

    fn square(&self, at: DVec3) -> IVec2 {
        (at.truncate() / self.square_mm).floor().as_ivec2()
    }

    /// The ways to lay a pass that are worth weighing, as the layers below have left the part.
    fn ways(&self, pass: &Bead) -> Vec<Way> {
        // An unbroken fill goes from its contour inwards.
        let reversed = Some(pass.reversed()).filter(|own| starts_of(own).is_empty() && starts_of(pass).is_empty());
        let directions = reversed.into_iter().chain([pass.clone()]).rev();
        if pass.start == pass.end() {
            return directions.map(|ring| self.best_start(ring)).collect();
        }
        let surplus = |at: DVec3| self.surplus_starts.get(&self.square(at)).copied().unwrap_or(0);
        let is_level = |own: &Bead| surplus(own.start) - surplus(own.end()) < 2 * MOST_SURPLUS_STARTS;
        // Both ends of a stub are in the same squares, so it keeps the turn of direction that it came with.
        let is_stub = (self.square(pass.start) - self.square(pass.end())).abs().max_element() <= 1;
        let level: Vec<Way> = directions.filter(|own| !is_stub && is_level(own)).map(|bead| self.way(bead)).collect();
        if level.is_empty() { vec![self.way(pass.clone())] } else { level }
    }

    fn best_start(&self, ring: Bead) -> Way {
        let (width_mm, own) = (ring.legs[0].weld.width_mm, self.way(ring));
        let is_clear = |at: DVec3| {
            self.seams.iter().flatten().all(|seam| (at - *seam).truncate().length() > SEAM_WIDTHS * width_mm)
        };
        if self.heated_s.is_empty() || own.bead.legs.iter().any(|leg| leg.weave.is_some()) {
            return own;
        }
        let others =
            starts_round(&own.bead, RING_STARTS).filter(|ring| is_clear(ring.start)).map(|ring| self.way(ring));
        let mut cooled: Vec<_> = others.map(|way| (self.cooled_s(&way), way)).collect();
        cooled.sort_by(|a, b| a.0.total_cmp(&b.0));
        // From another start, a ring may come back beside itself where it has no break.
        let best = cooled.into_iter().rfind(|(_, way)| starts_of(&way.bead).is_empty());
        best.filter(|best| best.0 < f64::MAX).map_or(own, |best| best.1)
    }

    fn way(&self, bead: Bead) -> Way {
        let (mut squares, mut time_s) = (Vec::new(), 0.0);
        for (from, leg) in bead.strokes() {
            let length_mm = from.distance(leg.to);
            let count = (2.0 * length_mm / self.square_mm).ceil().max(1.0);
            for share in (0..count as u32).map(|step| f64::from(step) / count) {
                squares.push((self.square(from.lerp(leg.to, share)), time_s + share * length_mm / leg.ws_mm_s));
            }
            time_s += length_mm / leg.ws_mm_s;
        }
        squares.dedup_by_key(|own| own.0);
        Way { bead, squares }
    }

    /// The least time for which any of its metal will have cooled when the torch gets there.
    fn cooled_s(&self, way: &Way) -> f64 {
        let cooled_s = |(square, time_s): &(IVec2, f64)| Some(self.clock_s + time_s - self.heated_s.get(square)?);
        way.squares.iter().filter_map(cooled_s).fold(f64::MAX, f64::min)
    }

    /// With the position of its pass.
    fn coolest<'a>(&self, passes: impl Iterator<Item = &'a [Way]>) -> (usize, &'a Way) {
        let mut ways: Vec<_> =
            passes.enumerate().flat_map(|(position, own)| own.iter().map(move |way| (position, way))).collect();
        let travel_mm = |way: &Way| way.bead.start.distance_squared(self.torch);
        ways.sort_by(|a, b| travel_mm(a.1).total_cmp(&travel_mm(b.1)));
        let cooled_s: Vec<f64> = ways.iter().take(MOST_WEIGHED).map(|own| self.cooled_s(own.1)).collect();
        let enough_s = AS_COOL * cooled_s.iter().copied().fold(0.0, f64::max);
        ways[cooled_s.iter().position(|own_s| *own_s >= enough_s).unwrap_or(0)]
    }

    fn weld(&mut self, way: &Way) {
        for &(square, time_s) in &way.squares {
            self.heated_s.extend(around(square).map(|square| (square, self.clock_s + time_s)));
        }
        for (at, count) in [(way.bead.start, 1), (way.bead.end(), -1)] {
            around(self.square(at)).for_each(|square| *self.surplus_starts.entry(square).or_default() += count);
        }
        (self.clock_s, self.torch) = (self.clock_s + way.bead.arc_time_s(), way.bead.end());
    }
}

/// A ring, struck at each of so many even places round it. A place near the end of a leg moves there, to leave no stub.
fn starts_round(ring: &Bead, count: usize) -> impl Iterator<Item = Bead> {
    let ends_mm = ring.strokes().scan(0.0, |sum_mm, (from, leg)| {
        *sum_mm += from.distance(leg.to);
        Some(*sum_mm)
    });
    let ends_mm: Vec<f64> = ends_mm.collect();
    (0..count).map(move |place| {
        let along_mm = ends_mm[ends_mm.len() - 1] * place as f64 / count as f64;
        let index = ends_mm.partition_point(|end_mm| *end_mm < along_mm);
        let (from, leg) = ring.strokes().nth(index).expect("the place is on the ring");
        let (left_mm, width_mm) = (ends_mm[index] - along_mm, leg.weld.width_mm);
        let mut ring = ring.clone();
        if left_mm > width_mm / 2.0 {
            if from.distance(leg.to) - left_mm < width_mm / 2.0 {
                return ring.restarted(index);
            }
            ring.legs.insert(index, Leg { to: leg.to.move_towards(from, left_mm), ..*leg });
        }
        ring.restarted(index + 1)
    })
}
