//! The figures of a run for stress.

use glam::{DVec3, UVec2};
use interpass_statistics::range;
use interpass_stress::{Deformation, Element, Reading, RigidMotion};
use interpass_thermal::Job;
use serde::Serialize;

use super::Stresses;
use crate::Heat;

/// Steps along each side of the plate, at which it is read.
const PLATE_STEPS: u32 = 32;

/// How far the deposit's surface lies from where it was meant to, once the whole part is aligned to fit best.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct Deviation {
    /// The furthest that it stands out.
    pub outward_mm: f64,
    /// The furthest that a side falls short, which takes from its stock.
    pub side_inward_mm: f64,
    /// The same for the top.
    pub top_inward_mm: f64,
    /// Where the side and the top fall shortest.
    #[serde(skip)]
    pub inward_at_mm: [DVec3; 2],
}

/// The cold part, clamped or released.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct StateSummary {
    /// From the lowest to the highest place of the plate's underside, off its best plane. A substrate has none.
    pub bow_mm: Option<f64>,
    /// `None` where no metal is added.
    pub deviation: Option<Deviation>,
    /// The highest von Mises stress of any brick.
    pub max_stress_mpa: f64,
    /// Where that is.
    pub max_stress_at_mm: [f64; 3],
}

/// The figures of a run for stress.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct StressSummary {
    /// The furthest that any place has moved once released, less the plate's rigid motion.
    pub distortion_mm: f64,
    /// While it is still held.
    pub clamped: StateSummary,
    /// Once it is free.
    pub released: StateSummary,
    /// What the cold plate pulls each clamp with, along X, Y and Z.
    pub clamp_forces_kn: Vec<[f64; 3]>,
    /// The hardness that the typical t8/5 implies, and that of the shortest. Only steel has them.
    pub hardness_hv: Option<[f64; 2]>,
    /// The number of elements.
    pub stress_bricks: usize,
    /// The number of load steps.
    pub stress_steps: usize,
}

impl Deviation {
    /// Each item is a place on the surface, its normal, and how far it has moved.
    pub fn of(points: &[[DVec3; 3]]) -> Option<Self> {
        let motion = RigidMotion::fit(points.iter().map(|&[at, _, moved]| (at, moved, 1.0)));
        let mut found = Self::default();
        for &[at, normal, moved] in points {
            let outward_mm = normal.dot(moved - motion.at(at));
            let is_top = normal.z > 0.0;
            let inward_mm = if is_top { &mut found.top_inward_mm } else { &mut found.side_inward_mm };
            if -outward_mm > *inward_mm {
                (*inward_mm, found.inward_at_mm[usize::from(is_top)]) = (-outward_mm, at);
            }
            found.outward_mm = found.outward_mm.max(outward_mm);
        }
        (!points.is_empty()).then_some(found)
    }

    /// Either way.
    pub fn largest_mm(&self) -> f64 {
        self.outward_mm.max(self.side_inward_mm).max(self.top_inward_mm)
    }
}

/// Even places all over a box plate with their state, at a share of its thickness from the underside.
pub fn plate_readings(job: &Job, state: &Deformation, height: f64) -> impl Iterator<Item = (DVec3, Reading)> {
    (0..(PLATE_STEPS + 1).pow(2)).filter_map(move |index| {
        let share =
            UVec2::new(index % (PLATE_STEPS + 1), index / (PLATE_STEPS + 1)).as_dvec2() / f64::from(PLATE_STEPS);
        let at = job.plate.min_mm + share.extend(height) * job.plate.size_mm();
        Some((at, state.at(at)?))
    })
}

fn bow_mm(job: &Job, state: &Deformation) -> Option<f64> {
    let places: Vec<_> = plate_readings(job, state, 0.0).map(|(at, own)| (at, own.displacement_mm, 1.0)).collect();
    let motion = RigidMotion::fit(places.iter().copied());
    let [low, high] = range(places.iter().map(|&(at, moved, _)| (moved - motion.at(at)).z));
    job.substrate.is_none().then_some(high - low)
}

impl StateSummary {
    fn of(job: &Job, state: &Deformation) -> Self {
        let moved =
            |own: interpass_stress::SurfacePoint| Some([own.at_mm, own.normal, state.at(own.at_mm)?.displacement_mm]);
        let elements = state.elements.iter().filter(|own| own.is_solid());
        let stresses = elements.map(|own| (own.stress.von_mises_mpa(), own.min_mm + own.size_mm / 2.0));
        let (max_stress_mpa, at_mm) = stresses.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        Self {
            bow_mm: bow_mm(job, state),
            deviation: Deviation::of(&state.surface().into_iter().filter_map(moved).collect::<Vec<_>>()),
            max_stress_mpa,
            max_stress_at_mm: at_mm.to_array(),
        }
    }
}

impl Stresses {
    /// `cooling_s` is that of the job's thermal run.
    pub fn summary(&self, heat: Heat, cooling_s: Option<crate::Spread>) -> StressSummary {
        let (job, outcome) = (&heat.job.thermal, &self.outcome);
        let solid = outcome.released.elements.iter().filter(|own| own.is_solid());
        let corners = solid.flat_map(Element::corners_mm);
        let moved_mm = corners.filter_map(|at| Some(outcome.released.at(at)?.displacement_mm.length()));
        StressSummary {
            distortion_mm: moved_mm.fold(0.0, f64::max),
            clamped: StateSummary::of(job, &outcome.clamped),
            released: StateSummary::of(job, &outcome.released),
            clamp_forces_kn: outcome.clamped.clamp_forces_n.iter().map(|force| (*force / 1e3).to_array()).collect(),
            hardness_hv: cooling_s.and_then(|own| Some([heat.hardness_hv(own.median)?, heat.hardness_hv(own.min)?])),
            stress_bricks: outcome.released.elements.len(),
            stress_steps: outcome.steps,
        }
    }
}
