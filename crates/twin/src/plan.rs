//! The planned path, as beads and gaps on its own clock. A "place" is a time on that clock.

use glam::DVec3;
use interpass_thermal::Leg;
use interpass_toolpath::{Burn, Move, Toolpath, Weld};

/// Less time than this is rounding.
pub const INSTANT_S: f64 = 1e-4;

#[derive(Debug)]
pub struct Plan {
    path: Toolpath,
    pub beads: Vec<Burn>,
    /// From each bead's strike to the last one's end: the arc's time, and the gaps'.
    left_s: Vec<[f64; 2]>,
}

impl Plan {
    pub fn new(path: Toolpath) -> Self {
        let beads = path.burns();
        let mut left_s = vec![[0.0; 2]; beads.len() + 1];
        for (index, bead) in beads.iter().enumerate().rev() {
            let gap_s = beads.get(index + 1).map_or(0.0, |next| next.start_s - bead.end_s);
            left_s[index] = [left_s[index + 1][0] + bead.end_s - bead.start_s, left_s[index + 1][1] + gap_s];
        }
        Self { path, beads, left_s }
    }

    /// The last bead that has begun by a place.
    pub fn bead_at(&self, place_s: f64) -> usize {
        self.beads.partition_point(|bead| bead.start_s <= place_s).saturating_sub(1)
    }

    /// The bead of a burn that has come to a place. Two beads may meet at one time, where the path jumps.
    pub fn bead_until(&self, place_s: f64) -> usize {
        self.bead_at(place_s - 1e-9)
    }

    /// The gap after a bead. After the last, that is the rest of the path.
    pub fn gap_s(&self, bead: usize) -> f64 {
        self.beads.get(bead + 1).map_or(self.path.duration_s(), |next| next.start_s) - self.beads[bead].end_s
    }

    /// The arc's time and the gaps', from a place in a bead to the last bead's end.
    pub fn left_s(&self, bead: usize, place_s: f64) -> [f64; 2] {
        let [arc_s, gaps_s] = self.left_s[bead];
        [arc_s - (place_s - self.beads[bead].start_s), gaps_s]
    }

    fn moves(&self, [from_s, to_s]: [f64; 2]) -> impl Iterator<Item = &Move> {
        let first = self.path.moves().partition_point(|step| step.end_s() < from_s);
        self.path.moves()[first..].iter().take_while(move |step| step.start_s <= to_s)
    }

    pub fn welds(&self, span_s: [f64; 2]) -> impl Iterator<Item = (&Move, Weld)> {
        self.moves(span_s).filter_map(|step| Some((step, step.weld?)))
    }

    /// The move of a bead that is nearest in time to a place.
    pub fn move_at(&self, bead: usize, place_s: f64) -> &Move {
        let moves = &self.path.moves()[self.beads[bead].moves.clone()];
        &moves[moves.partition_point(|step| step.end_s() < place_s).min(moves.len() - 1)]
    }

    /// The point so far along a bead from a place, with its move, unless the bead ends first.
    pub fn along(&self, place_s: f64, along_mm: f64) -> Option<(DVec3, &Move)> {
        let moves = &self.path.moves()[self.beads[self.bead_until(place_s)].moves.clone()];
        let mut index = moves.partition_point(|step| step.end_s() < place_s).min(moves.len() - 1);
        let mut into_mm = moves[index].share_at(place_s) * moves[index].length_mm() + along_mm;
        while into_mm < 0.0 {
            index = index.checked_sub(1)?;
            into_mm += moves[index].length_mm();
        }
        while into_mm > moves.get(index)?.length_mm() {
            into_mm -= moves[index].length_mm();
            index += 1;
        }
        let step = &moves[index];
        Some((step.from + (step.to - step.from).normalize_or_zero() * into_mm, step))
    }

    /// The arc's energy and the length welded between two places.
    pub fn arc_j_and_mm(&self, span_s: [f64; 2]) -> [f64; 2] {
        self.welds(span_s).fold([0.0; 2], |[arc_j, length_mm], (step, weld)| {
            let share = step.share_at(span_s[1]) - step.share_at(span_s[0]);
            [arc_j + share * step.duration_s * weld.power_w, length_mm + share * step.length_mm()]
        })
    }

    /// The legs that take the torch from one place to another in a time, with the arc at a share of its planned power.
    pub fn legs(&self, [from_s, to_s]: [f64; 2], duration_s: f64, power: f64) -> Vec<Leg> {
        let (pace, mut legs) = ((to_s - from_s) / duration_s, Vec::new());
        for (index, bead) in self.beads.iter().enumerate().take(self.bead_until(to_s) + 1).skip(self.bead_at(from_s)) {
            let path_s = [bead.start_s.max(from_s), bead.end_s.min(to_s)];
            let duration_s = (path_s[1] - path_s[0]) / pace;
            legs.extend((duration_s > 0.0).then_some(Leg::Weld { bead: index as u32, path_s, duration_s, power }));
            legs.extend(self.pause([bead.end_s.max(from_s), (bead.end_s + self.gap_s(index)).min(to_s)], pace));
        }
        legs
    }

    /// The legs of a stretch of a gap, with its jet.
    pub fn pause(&self, span_s: [f64; 2], pace: f64) -> Vec<Leg> {
        let moves: Vec<_> = self.moves(span_s).collect();
        let spells = moves.chunk_by(|a, b| a.has_jet == b.has_jet).map(|spell| {
            let duration_s = (spell[spell.len() - 1].end_s().min(span_s[1]) - spell[0].start_s.max(span_s[0])) / pace;
            (duration_s > INSTANT_S).then_some(Leg::Cool { duration_s, has_jet: spell[0].has_jet })
        });
        spells.flatten().collect()
    }
}
