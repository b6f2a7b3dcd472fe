//! A timed path: moves end to end.

use std::ops::Range;
use std::sync::Arc;

use glam::{DVec3, Vec3};
use interpass_statistics::weighted_quantile;

use crate::layering::Layering;
use crate::{Move, Weld};

/// The moves of one bead, from its ignition until the arc goes out.
#[derive(Debug, Clone, PartialEq)]
pub struct Burn {
    /// Indices into [`Toolpath::moves`].
    pub moves: Range<usize>,
    /// When the arc strikes.
    pub start_s: f64,
    /// When it goes out.
    pub end_s: f64,
}

/// Moves end to end in space and time, starting at time 0. Clones share their moves until one changes.
#[derive(Debug, Clone)]
pub struct Toolpath {
    end: DVec3,
    torch_axis: Vec3,
    has_jet: bool,
    beads: u32,
    moves: Arc<Vec<Move>>,
    layering: Arc<Layering>,
}

impl PartialEq for Toolpath {
    fn eq(&self, other: &Self) -> bool {
        self.end == other.end && self.moves == other.moves
    }
}

impl Toolpath {
    /// With no moves yet, and the torch upright.
    pub fn starting_at(start: DVec3) -> Self {
        let (moves, layering) = Default::default();
        Self { end: start, torch_axis: Vec3::Z, has_jet: false, beads: 0, moves, layering }
    }

    /// Gives the moves that follow a direction from the wire's tip to the torch.
    pub fn aim(&mut self, torch_axis: DVec3) {
        self.torch_axis = torch_axis.normalize_or(DVec3::Z).as_vec3();
    }

    /// Switches the cooling jet for the moves that follow.
    pub fn set_jet(&mut self, is_on: bool) {
        self.has_jet = is_on;
    }

    /// Adds a move from the current end. One that takes no time is a jump, and leaves no move.
    pub fn push(&mut self, to: DVec3, duration_s: f64, weld: Option<Weld>, line: u32) {
        let (from, start_s, torch_axis) = (std::mem::replace(&mut self.end, to), self.duration_s(), self.torch_axis);
        if duration_s > 0.0 {
            let has_jet = self.has_jet && weld.is_none();
            let step = Move { from, to, start_s, duration_s, weld, has_jet, torch_axis, bead: 0, layer: 0, line };
            let moves = Arc::make_mut(&mut self.moves);
            self.beads += u32::from(weld.is_some() && !moves.last().is_some_and(|last| step.continues(last)));
            moves.push(Move { bead: self.beads.saturating_sub(1), ..step });
            Arc::make_mut(&mut self.layering).number(moves);
        }
    }

    /// Opens a layer at the next weld, unless the path has reached this one, counted from 1, by itself.
    /// Only an upright bead that climbs on top of it ends such a layer before the next is opened.
    pub fn start_layer(&mut self, number: usize) {
        Arc::make_mut(&mut self.layering).stated = Some(number.saturating_sub(1) as u32);
    }

    /// Adds another path's move, with a jump to its start if need be. It gets this path's clock and numbers.
    pub fn copy(&mut self, step: &Move) {
        (self.end, self.torch_axis, self.has_jet) = (step.from, step.torch_axis, step.has_jet);
        if self.beads > 0 && step.weld.is_some() && step.layer == self.moves[self.moves.len() - 1].layer + 1 {
            self.start_layer(step.layer as usize + 1);
        }
        // A copy of a path from its start keeps its layers, which its author may have named.
        let is_in_step = self.moves.last().is_some_and(|last| {
            let bead = if step.continues(last) { last.bead } else { self.beads };
            (step.layer, step.bead) == (last.layer, bead)
        });
        Arc::make_mut(&mut self.layering).keeps_layer = is_in_step && step.torch_axis != Vec3::Z;
        self.push(step.to, step.duration_s, step.weld, step.line);
    }

    /// Adds a move that takes as long as its speed says.
    pub fn move_to(&mut self, to: DVec3, speed_mm_s: f64, weld: Option<Weld>) {
        self.push(to, self.end.distance(to) / speed_mm_s, weld, 0);
    }

    /// Adds a wait with the arc off.
    pub fn dwell(&mut self, duration_s: f64) {
        self.push(self.end, duration_s, None, 0);
    }

    /// Where the next move will start.
    pub fn end(&self) -> DVec3 {
        self.end
    }

    /// In the order of time.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves with the arc on.
    pub fn welds(&self) -> impl Iterator<Item = (&Move, Weld)> + Clone {
        self.moves.iter().filter_map(|step| Some((step, step.weld?)))
    }

    /// Whether a jet blows in any move.
    pub fn has_jet(&self) -> bool {
        self.moves.iter().any(|step| step.has_jet)
    }

    /// When the last move ends.
    pub fn duration_s(&self) -> f64 {
        self.moves.last().map_or(0.0, Move::end_s)
    }

    /// How long the arc is on in all.
    pub fn arc_time_s(&self) -> f64 {
        self.welds().map(|(step, _)| step.duration_s).sum()
    }

    /// What the arc draws, before its efficiency.
    pub fn arc_energy_j(&self) -> f64 {
        self.welds().map(|(step, weld)| step.duration_s * weld.power_w).sum()
    }

    /// One for each bead.
    pub fn burns(&self) -> Vec<Burn> {
        (0..self.beads).map(|bead| self.burn(bead)).collect()
    }

    /// The burn whose moves have this [`Move::bead`].
    pub fn burn(&self, bead: u32) -> Burn {
        let moves = self.welds_numbered(bead, |step| step.bead);
        Burn { start_s: self.moves[moves.start].start_s, end_s: self.moves[moves.end - 1].end_s(), moves }
    }

    /// The moves of each layer, from its first weld to its last. A flat layer ends where welding goes on at another
    /// height. Any other, such as a turn of a helix, ends where the torch comes to weld on top of it.
    pub fn layers(&self) -> Vec<Range<usize>> {
        let count = self.moves.last().filter(|_| self.beads > 0).map_or(0, |last| last.layer + 1);
        (0..count).map(|layer| self.layer(layer)).collect()
    }

    /// The highest Z that each layer welds at.
    pub fn layer_tops_mm(&self) -> impl Iterator<Item = f64> {
        self.layers().into_iter().map(|layer| {
            let welds = self.moves[layer].iter().filter(|step| step.weld.is_some());
            welds.map(|step| step.from.z.max(step.to.z)).fold(f64::MIN, f64::max)
        })
    }

    /// The moves of a [`Move::layer`], from its first weld to its last.
    pub fn layer(&self, layer: u32) -> Range<usize> {
        self.welds_numbered(layer, |step| step.layer)
    }

    /// From the first weld to the last with a number, which never falls along the path.
    fn welds_numbered(&self, wanted: u32, number: fn(&Move) -> u32) -> Range<usize> {
        let [start, end] = [wanted, wanted + 1].map(|next| self.moves.partition_point(|step| number(step) < next));
        let welds = |index: &usize| self.moves[*index].weld.is_some();
        (start..end).find(welds).unwrap_or(start)..(start..end).rfind(welds).map_or(start, |last| last + 1)
    }

    /// The box around all metal that the path adds, and around the torch where it adds none.
    pub fn weld_bounds(&self) -> Option<[DVec3; 2]> {
        self.welds()
            .map(|(step, weld)| weld.bounds(step.from, step.to, step.torch_axis))
            .reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
    }

    /// The middle welding speed by length, which short fast or slow moves do not sway.
    pub fn typical_weld_speed_mm_s(&self) -> Option<f64> {
        self.quantile(0.5, |step, _| (!step.is_dwell()).then(|| step.speed_mm_s()))
    }

    /// The value that a share of the welded length stays under, among the moves that have one.
    pub fn quantile(&self, share: f64, value: impl Fn(&Move, Weld) -> Option<f64>) -> Option<f64> {
        weighted_quantile(self.welds().filter_map(|(step, weld)| Some((value(step, weld)?, step.length_mm()))), share)
    }

    /// The same path, cut short or with a last dwell.
    pub fn lasting(&self, duration_s: f64) -> Self {
        let mut path = Self::starting_at(self.moves.first().map_or(self.end, |step| step.from));
        for step in self.moves.iter().take_while(|step| step.start_s < duration_s) {
            let to = if step.end_s() <= duration_s { step.to } else { step.position_at(duration_s) };
            path.copy(&Move { to, duration_s: step.duration_s.min(duration_s - step.start_s), ..*step });
        }
        // A program's end stops its jet.
        path.set_jet(false);
        path.dwell(Some(duration_s - path.duration_s()).filter(|left_s| *left_s > 1e-6).unwrap_or(0.0));
        path
    }

    /// Moves the whole path, such as from torch heights to bead tops.
    pub fn translate(&mut self, offset: DVec3) {
        self.end += offset;
        Arc::make_mut(&mut self.layering).shift(offset.z);
        for step in Arc::make_mut(&mut self.moves) {
            step.from += offset;
            step.to += offset;
        }
    }
}
