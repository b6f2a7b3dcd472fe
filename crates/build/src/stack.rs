//! The heights of a build's layers, and the tracks in each.
//!
//! Where thin walls and thick regions stand side by side, each class gets layers of its own. A *block* is the few
//! layers after which both are level again, such as three thin ones beside two thick ones.

use interpass_control::{Control, Result};
use interpass_slice::fill::{self, Filled, Scope};
use interpass_slice::{Margins, Region, Role, Section, Sliced, Stock, Track};
use interpass_statistics::{range, weighted_quantile};
use rayon::prelude::*;

use crate::scheme::{Class, Scheme};
use crate::welding::Footing;

/// From the vertical. Beyond it, a pool under an upright torch is apt to run off.
pub const OVERHANG_DEG: f64 = 30.0;
/// The thick and the thin layers that a block may have. With one of each, the classes share their layers.
const BLOCKS: [[usize; 2]; 6] = [[1, 1], [4, 5], [3, 4], [2, 3], [3, 5], [1, 2]];
/// A class with less bead than this many widths is not worth layers of its own.
const WORTH_LAYERS: f64 = 2.5;

/// Where the layers start.
#[derive(Debug, Clone, Copy)]
pub struct Footprint {
    pub base_mm: f64,
    /// The layers under that.
    pub built: usize,
    /// The true rise over the scheme's.
    pub gain: f64,
    /// If the layers are to end exactly at the top, the least and the greatest share of their rise that they can have.
    pub leeway: Option<[f64; 2]>,
}

/// One layer's place in the stack.
#[derive(Debug, Clone, Copy)]
pub struct Course {
    pub base_mm: f64,
    pub top_mm: f64,
    pub footing: Footing,
    /// Counts the layers of its class, which sets where beads start and which way they run.
    pub index: usize,
    /// Its height over the rise that its settings give at their own speeds.
    pub stretch: f64,
}

/// A layer with its tracks.
#[derive(Debug, Clone)]
pub struct Tier {
    pub course: Course,
    pub section: Section,
    pub filled: Filled,
}

pub struct Stack<'a> {
    pub part: &'a dyn Sliced,
    pub stock: Stock,
    pub scheme: &'a Scheme,
    pub control: &'a Control,
}

pub fn to_micron(mm: f64) -> f64 {
    interpass_statistics::rounded(mm, 1e3)
}

/// How many layers of about `layer_mm` make up a height, and the factor by which they must be higher to end on it.
pub fn landing(height_mm: f64, layer_mm: f64, [least, most]: [f64; 2]) -> (usize, f64) {
    let layers = height_mm / layer_mm;
    let option = |count: f64| {
        // Lower layers take narrower beads, which might leave a wall too thin, so higher ones have more room.
        let factor = (layers / count).clamp(least.clamp(0.85, 1.0), most.clamp(1.0, 1.3));
        let missed = count * factor - layers;
        // Too low is worse than too high, as nobody can machine metal on.
        (missed.max(-2.0 * missed) + 0.3 * factor.ln().abs() + 0.2 * (1.0 - factor).max(0.0), count as usize, factor)
    };
    let (_, count, factor) =
        std::cmp::min_by(option(layers.floor().max(1.0)), option(layers.ceil().max(1.0)), |a, b| a.0.total_cmp(&b.0));
    (count, factor)
}

impl Course {
    pub fn height_mm(&self) -> f64 {
        self.top_mm - self.base_mm
    }

    /// The rise that its settings are chosen and their speeds evened out for.
    pub fn own_rise_mm(&self) -> f64 {
        self.height_mm() / self.stretch
    }
}

impl Stack<'_> {
    /// The layers of the main class.
    pub fn courses(&self, from: Footprint) -> Vec<Course> {
        let (scheme, top_mm) = (self.scheme, self.stock.top_mm(self.part));
        let layer_mm = from.gain * scheme.layer_mm;
        let overhangs = self.overhangs(layer_mm);
        // A last layer that would be nearly all surplus is left out, unless it is stock.
        let spare_mm = if self.stock.above_and_below_mm.is_some() { 0.02 } else { 0.05 * layer_mm };
        let mut courses: Vec<Course> = Vec::new();
        let mut base_mm = from.base_mm;
        while base_mm == 0.0 || base_mm < top_mm - spare_mm {
            let (index, is_over) = (from.built + courses.len(), overhangs.get((base_mm / layer_mm + 0.5) as usize));
            let footing = match is_over {
                _ if index == 0 => Footing::Plate,
                Some(true) => Footing::Overhang,
                _ => Footing::Part,
            };
            let rise_mm = (scheme.rise_share(footing) * scheme.layer_mm * 100.0).round() / 100.0;
            let top_mm = to_micron(base_mm + from.gain * rise_mm);
            courses.push(Course { base_mm, top_mm, footing, index, stretch: from.gain });
            base_mm = top_mm;
        }
        if let Some(leeway) = from.leeway.filter(|_| !courses.is_empty()) {
            let mean_mm = (base_mm - from.base_mm) / courses.len() as f64;
            let (count, factor) = landing(top_mm - from.base_mm, mean_mm, leeway);
            courses.truncate(count);
            for course in &mut courses {
                let [base_mm, top_mm] =
                    [course.base_mm, course.top_mm].map(|z| to_micron(from.base_mm + factor * (z - from.base_mm)));
                *course = Course { base_mm, top_mm, stretch: factor * course.stretch, ..*course };
            }
        }
        courses
    }

    /// Whether each of some even layers overhangs. It matters only where there is another setting to give it.
    fn overhangs(&self, layer_mm: f64) -> Vec<bool> {
        if self.scheme.welding.settings.len() == 1 {
            return Vec::new();
        }
        let count = (self.stock.top_mm(self.part) / layer_mm).ceil() as u32;
        let layers: Vec<[f64; 2]> =
            (0..count).map(|index| [index, index + 1].map(|own| f64::from(own) * layer_mm)).collect();
        let (sections, reach_mm) =
            (self.stock.sections(self.part, &layers), layer_mm * OVERHANG_DEG.to_radians().tan());
        let leans = sections.par_windows(2).map(|pair| pair[1].overhang(&pair[0], reach_mm).is_some());
        [vec![false], leans.collect()].concat()
    }

    pub fn sections(&self, courses: &[Course]) -> Vec<Section> {
        self.stock
            .sections(self.part, &courses.iter().map(|course| [course.base_mm, course.top_mm]).collect::<Vec<_>>())
    }

    pub fn filled(&self, courses: &[Course], sections: Vec<Section>, scope: Scope) -> Result<Vec<Tier>> {
        let (scheme, beads) = (self.scheme, &self.scheme.beads);
        let margins = Margins {
            allowance_mm: beads.allowance_mm,
            is_stock: beads.is_stock,
            overlap_mm: beads.width_mm - beads.pitch_mm,
        };
        let tier = |(&course, section): (&Course, Section)| {
            self.control.check()?;
            let setting = |role: Role| scheme.setting(role, course.footing, course.own_rise_mm());
            let group = |role: Role| 2 * setting(role) + usize::from(scheme.class(role) == Class::Thin);
            let laid_out = self.part.laid_out(&section, [course.base_mm, course.top_mm], margins);
            let filled = fill::fill(laid_out.as_ref().unwrap_or(&section), beads, course.index, &group, scope);
            Ok(Tier { course, filled, section })
        };
        courses.par_iter().zip(sections).map(tier).collect()
    }

    /// Gives the other class layers of its own, wherever it stands steadily beside the main one.
    pub fn with_own_layers(&self, mut tiers: Vec<Tier>) -> Result<Vec<Tier>> {
        let (main, mut own, mut split, mut first) = (self.scheme.main, Vec::<Course>::new(), Vec::new(), 0);
        while first < tiers.len() {
            let follows = own.last().is_some_and(|last| last.top_mm == tiers[first].course.base_mm);
            let Some((count, courses)) = self.block(&tiers[first..], follows) else {
                first += 1;
                continue;
            };
            let index = own.last().map_or(tiers[first].course.index, |last| last.index + 1);
            own.extend((index..).zip(courses).map(|(index, course)| Course { index, ..course }));
            split.extend(first..first + count);
            first += count;
        }
        // On a slope, each layer covers the part at the middle of every layer beside it, so no height has a void.
        let own_cuts: Vec<(Course, Section)> = own.iter().copied().zip(self.sections(&own)).collect();
        let main_cuts: Vec<_> =
            split.iter().map(|&index| (tiers[index].course, tiers[index].section.clone())).collect();
        let scope = if main == Class::Thick { Scope::Walls } else { Scope::Whole };
        let mut others = self.filled(&own, own_cuts.par_iter().map(|cut| widened(cut, &main_cuts)).collect(), scope)?;
        others.iter_mut().for_each(|tier| self.keep(tier, |class| class != main));
        let mut all: Vec<&mut Tier> =
            tiers.iter_mut().enumerate().filter(|own| split.binary_search(&own.0).is_ok()).map(|own| own.1).collect();
        all.par_iter_mut().zip(&main_cuts).try_for_each(|(tier, cut)| {
            let section = widened(cut, &own_cuts);
            if section != tier.section {
                **tier = self.filled(&[tier.course], vec![section], Scope::Whole)?.remove(0);
            }
            self.keep(tier, |class| class == main);
            Result::Ok(())
        })?;
        tiers.extend(others);
        tiers.retain(|tier| !tier.filled.tracks.is_empty());
        tiers.sort_by(|a, b| {
            a.course.top_mm.total_cmp(&b.course.top_mm).then(a.course.base_mm.total_cmp(&b.course.base_mm))
        });
        Ok(tiers)
    }

    /// How many of the first `tiers` make a block, and the other class's layers in it. It may follow another.
    fn block(&self, tiers: &[Tier], follows: bool) -> Option<(usize, Vec<Course>)> {
        let (scheme, first) = (self.scheme, tiers[0].course);
        let other_mm = self.other_rise_mm(&tiers[0])?;
        let by_class =
            |[thick, thin]: [usize; 2]| if scheme.main == Class::Thick { [thick, thin] } else { [thin, thick] };
        let off = |&[main, other]: &[usize; 2]| (main as f64 * scheme.layer_mm / other as f64 / other_mm).ln().abs();
        let [wanted, others] = BLOCKS.map(by_class).into_iter().min_by(|a, b| off(a).total_cmp(&off(b)))?;
        let block = &tiers[..wanted.min(tiers.len())];
        // Where a wall changes class, the two sets of layers would leave a gap between them, or overlap.
        let changes = |[below, above]: &[Tier; 2]| {
            let [thick, thin] =
                [Class::Thick, Class::Thin].map(|class| self.area_mm2(above, class) - self.area_mm2(below, class));
            thick * thin < 0.0 && thick.abs().min(thin.abs()) > scheme.beads.width_mm.powi(2)
        };
        let is_whole = block.len() == wanted;
        let ahead = &tiers[..tiers.len().min(wanted + 1)];
        // A wall that comes and goes within a few layers has no time to fall behind.
        let other = if scheme.main == Class::Thick { Class::Thin } else { Class::Thick };
        let is_steady = |class: Class, share: f64| {
            let [least_mm2, most_mm2] = range(ahead.iter().map(|tier| self.area_mm2(tier, class)));
            least_mm2 >= share * most_mm2
        };
        let lasts = follows || tiers.len() > 2 && is_steady(other, 0.6) && is_steady(scheme.main, 0.8);
        if wanted == others || ahead.array_windows().any(changes) || !lasts {
            return None;
        }
        // At the top they need not end level.
        let top_mm = block[block.len() - 1].course.top_mm;
        let rise_mm = if is_whole { (top_mm - first.base_mm) / others as f64 } else { other_mm * first.stretch };
        let end_mm = top_mm.min(self.stock.top_mm(self.part)) - 0.02;
        let height = |step: usize| to_micron(first.base_mm + rise_mm * step as f64);
        let course = |step: usize| {
            let under =
                block.iter().rfind(|tier| tier.course.base_mm <= height(step)).map_or(first, |tier| tier.course);
            let footing = if step > 0 && under.footing == Footing::Plate { Footing::Part } else { under.footing };
            Course { base_mm: height(step), top_mm: height(step + 1), footing, ..first }
        };
        Some((block.len(), (0..).take_while(|step| height(*step) < end_mm).map(course).collect()))
    }

    /// What the other class would rise by in a layer, if there is enough of it.
    fn other_rise_mm(&self, tier: &Tier) -> Option<f64> {
        let scheme = self.scheme;
        let rise = |track: &Track| match track.role {
            Role::Wall { thickness_mm } if scheme.main == Class::Thick => {
                (scheme.wall_rise_mm(thickness_mm), track.length_mm())
            }
            _ => (scheme.thick_mm, track.length_mm()),
        };
        let others = tier.filled.tracks.iter().filter(|track| scheme.class(track.role) != scheme.main).map(rise);
        weighted_quantile(others.filter(|own| own.1 > WORTH_LAYERS * scheme.beads.width_mm), 0.5)
    }

    /// About what a class covers in a layer.
    fn area_mm2(&self, tier: &Tier, class: Class) -> f64 {
        let swath_mm = |track: &Track| match track.role {
            Role::Wall { .. } => track.widths_mm[0],
            _ => self.scheme.beads.pitch_mm,
        };
        let own = tier.filled.tracks.iter().filter(|track| self.scheme.class(track.role) == class);
        own.map(|track| track.length_mm() * swath_mm(track)).sum()
    }

    /// Leaves a layer one class. A thin wall draws back from the thick beads, which bring their own metal.
    fn keep(&self, tier: &mut Tier, is_kept: impl Fn(Class) -> bool) {
        let class = |track: &Track| self.scheme.class(track.role);
        let gone: Vec<Track> = tier.filled.tracks.extract_if(.., |track| !is_kept(class(track))).collect();
        if is_kept(Class::Thin) {
            tier.filled.tracks.iter_mut().for_each(|track| track.keep_clear_of(&gone));
        } else {
            tier.filled.walls.clear();
        }
        // The other class's share of the section is no gap in this layer.
        let middles: Vec<_> = tier
            .filled
            .tracks
            .iter()
            .flat_map(|track| track.points.array_windows())
            .map(|[from, to]| from.midpoint(*to))
            .collect();
        let left = tier.section.solid.uncovered_by(gone.iter().flat_map(Track::stretches)).islands();
        let own: Vec<Region> =
            left.filter(|island| island.area() > 2.0 && middles.iter().any(|at| island.contains(*at))).collect();
        tier.section.solid = Region::union(own.iter());
    }
}

/// A layer's section, joined with those of the `others` whose middles it passes.
fn widened((course, section): &(Course, Section), others: &[(Course, Section)]) -> Section {
    let passed = |top_mm: f64| others.partition_point(|(other, _)| other.base_mm.midpoint(other.top_mm) <= top_mm);
    let solids = others[passed(course.base_mm)..passed(course.top_mm)].iter().map(|other| &other.1.solid);
    let solid = Region::union(solids.chain([&section.solid]));
    if solid.area() < section.solid.area() + 1.0 {
        section.clone()
    } else {
        Section { solid: solid.thinned(), ..section.clone() }
    }
}
