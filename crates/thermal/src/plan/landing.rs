//! The metal that a bead is laid on or against, and when its interpass temperature is read.
//!
//! It is read just before the arc's own heat runs ahead to it. Where the pass comes round to metal that it has heated
//! itself, as where a ring closes, it does not count.

use std::f64::consts::PI;

use glam::DVec3;
use interpass_toolpath::passes::{Segment, WEAVE_WIDTHS, pass_starts};
use interpass_toolpath::{Move, Weld};

use super::Planner;
use super::burn::{Line, heading};
use crate::epoch::Spot;
use crate::key::Key;
use crate::layout::axis_of;
use crate::tuning::{CLOSURE_WIDTHS, LEAD_WIDTHS, OWN_HEAT_SPREADS};

/// One place along a bead. They lie about a width apart.
#[derive(Clone, Copy)]
pub struct Landing {
    /// The middle of the bead's base.
    pub base: DVec3,
    axis: DVec3,
    /// From there to the bead's edge.
    side: DVec3,
    /// From there to the bead's round end, if it is one. Otherwise it is zero.
    tip: DVec3,
    weld: Weld,
    /// When it is read, when the arc's heat comes, and when the torch does. All count from the strike.
    pub read_s: f64,
    pub heated_s: f64,
    pub arrives_s: f64,
    /// The length of bead that it stands for.
    pub length_mm: f64,
    /// The arc's energy along that.
    arc_j: f64,
    /// Counted from 0 through the bead.
    pub pass: usize,
    pub has_own_heat: bool,
}

impl Planner {
    /// The landings of one bead's moves, in the order of their reading.
    pub(super) fn landings(&self, moves: &[Move]) -> Vec<Landing> {
        let segment = |step: &Move| {
            let width_mm = step.weld.map_or(0.0, |weld| weld.width_mm);
            Segment { from: step.from, to: step.to, width_mm, shortest_widths: WEAVE_WIDTHS }
        };
        let (starts, line) = (pass_starts(&moves.iter().map(segment).collect::<Vec<_>>()), Line::of(moves));
        let least_spacing_mm = 2.0 * self.grid.scales[self.grid.finest].cell_mm.x;
        let (mut landings, mut first, mut along_mm) = (Vec::<Landing>::new(), 0, 0.0);
        while let Some((index, arrives_s)) = line.at(along_mm)
            && let Some(weld) = moves[index].weld
        {
            let (step, length_mm) = (&moves[index], weld.width_mm.max(least_spacing_mm));
            let (axis, speed_mm_s) = (axis_of(step), step.speed_mm_s().max(0.5));
            let ahead = heading(step, axis).unwrap_or_default() * weld.width_mm / 2.0;
            let base = step.position_at(moves[0].start_s + arrives_s) - axis * weld.height_mm;
            // The arc's heat runs α/v ahead of it.
            let run_ahead_mm = 4.0 * self.models.part.mean_diffusivity / line.speed_before(along_mm, 3.0 * length_mm);
            let heated_mm = along_mm - self.source.reach_mm()[0] - weld.width_mm / 2.0 - run_ahead_mm;
            let [heated_s, read_s] = [0.0, LEAD_WIDTHS].map(|widths| line.time_s(heated_mm - widths * weld.width_mm));
            let pass = starts.partition_point(|start| start.segment <= index);
            if landings.get(first).is_some_and(|own| own.pass != pass) {
                first = landings.len();
            }
            let is_last = along_mm == line.length_mm();
            landings.push(Landing {
                base,
                axis,
                side: axis.cross(ahead),
                tip: ahead * (f64::from(is_last) - f64::from(along_mm == 0.0)),
                weld,
                read_s,
                heated_s,
                arrives_s,
                length_mm,
                arc_j: weld.power_w * length_mm / speed_mm_s,
                pass,
                has_own_heat: read_s > 0.0 && self.has_reached(&landings[first..], base, heated_s),
            });
            if is_last {
                break;
            }
            along_mm = line.length_mm().min(along_mm + length_mm);
        }
        landings.sort_by(|a, b| a.read_s.total_cmp(&b.read_s));
        landings
    }

    /// Whether the heat of some metal has spread to a place by a time.
    fn has_reached(&self, mut laid: &[Landing], place: DVec3, time_s: f64) -> bool {
        let reach_mm = |own: &Landing| {
            let spread_mm = (self.models.part.warm_diffusivity * (time_s - own.arrives_s).max(0.0)).sqrt();
            own.weld.width_mm / 2.0 + OWN_HEAT_SPREADS * spread_mm
        };
        // The oldest reaches furthest, so those that are skipped cannot reach the place either.
        while let Some(own) = laid.first().filter(|own| own.arrives_s < time_s) {
            let gap_mm = own.base.distance(place) - reach_mm(own);
            if gap_mm < 0.0 {
                return true;
            }
            laid = &laid[((gap_mm / own.length_mm) as usize).clamp(1, laid.len())..];
        }
        false
    }

    /// What a pass on a solid adds to the potential at one of its own places, where it comes round towards its start.
    ///
    /// Each earlier place is a point source Q on the solid's edge, which gives 4αQ·exp(−r²/4αt) / (4παt)^1.5. A thin plate
    /// gives more, so a quarter is added. Where the pass closes, and on a wall of one bead, it counts as nothing.
    pub(super) fn own_potential(&self, landings: &[Landing], landing: &Landing) -> f32 {
        let Landing { base, axis, side, weld, .. } = *landing;
        if ![side, -side].iter().any(|side| self.is_metal(base + 1.9 * *side - axis * weld.height_mm / 2.0)) {
            return 0.0;
        }
        let (diffusivity, mut potential) = (self.models.part.warm_diffusivity, 0.0);
        let earlier = landings.iter().filter(|own| own.pass == landing.pass && own.arrives_s < landing.read_s);
        for own in earlier {
            let (spread_mm2, distance_mm) =
                (4.0 * diffusivity * (landing.arrives_s - own.arrives_s), own.base.distance(base));
            if distance_mm < CLOSURE_WIDTHS * weld.width_mm {
                return 0.0;
            }
            if distance_mm * distance_mm < 6.0 * spread_mm2 {
                let kernel = (-distance_mm * distance_mm / spread_mm2).exp() / (PI * spread_mm2).powf(1.5);
                potential += 5.0 * diffusivity * self.job.source.efficiency * own.arc_j * kernel;
            }
        }
        potential as f32
    }

    pub(super) fn is_metal(&self, point: DVec3) -> bool {
        let (key, lane) = Key::of_cell(self.grid.finest, self.grid.scales[self.grid.finest].cell_at(point));
        self.mesh.solid.cells(key).is_some_and(|cells| cells.fill[lane] > 0.6)
    }

    /// The points that have metal by now: just under the bead's middle and its edges, and beside its flanks and ends.
    pub(super) fn touched(&self, landing: &Landing) -> impl Iterator<Item = DVec3> {
        let (finest, Landing { base, axis, side, tip, weld, .. }) = (self.grid.finest, *landing);
        let under = base - axis * 0.25 * self.grid.scales[finest].cell_mm.z.min(weld.height_mm.max(0.1));
        let flanks = [side, -side, tip]
            .into_iter()
            .filter(|out| *out != DVec3::ZERO)
            .map(move |out| base + axis * weld.height_mm / 2.0 + 1.1 * out);
        [0.0, 2.0 / 3.0, -2.0 / 3.0]
            .map(|share| under + side * share)
            .into_iter()
            .chain(flanks.filter(|point| self.is_metal(*point)))
    }

    pub(super) fn spots<'a>(&self, landings: impl IntoIterator<Item = &'a Landing>) -> Vec<Spot> {
        landings.into_iter().flat_map(|own| self.touched(own)).filter_map(|point| self.mesh.spot_at(point)).collect()
    }
}
