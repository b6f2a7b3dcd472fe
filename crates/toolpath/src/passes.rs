//! Where a bead comes back beside itself, and so begins a new pass.
//!
//! A pass is a bead, or one stroke or lap of a fill. A ring that only closes is one pass, and so is a weave.

use glam::DVec3;

/// Turning back within this many widths of bead is a weave.
pub const WEAVE_WIDTHS: f64 = 6.0;
/// A ring may run a little over its start. A further lap goes on beside it for at least this many widths.
const LAP_WIDTHS: f64 = 1.5;
/// Two sides that do not touch must face each other for this many, and for this many times the gap between them.
/// Otherwise they are those of a ring.
const FACING_WIDTHS: f64 = 5.0;
const FACING_GAPS: f64 = 2.5;
/// The cosine of the widest angle at which two beads still run side by side, and of the least turn that is a corner.
const SIDE_BY_SIDE: f64 = 0.8;
const CORNER: f64 = 0.9;
/// A pass that took in a sharper one would run back beside its own link.
const SHARP_CORNER: f64 = -0.5;

/// A straight piece of a bead.
#[derive(Debug, Clone, Copy)]
pub struct Segment {
    /// Where it starts.
    pub from: DVec3,
    /// Where it ends.
    pub to: DVec3,
    /// The bead's.
    pub width_mm: f64,
    /// A turn after fewer widths of bead than this begins no pass.
    pub shortest_widths: f64,
}

/// The start of any pass but a bead's first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PassStart {
    /// The index of its first segment.
    pub segment: usize,
    /// It runs back along the pass before, as in a zigzag. Otherwise it is a further lap.
    pub turns_back: bool,
}

#[derive(Clone, Copy)]
struct Point {
    at: DVec3,
    heading: DVec3,
    along_mm: f64,
    segment: usize,
}

/// Where the bead comes to touch itself, in order.
pub fn pass_starts(segments: &[Segment]) -> Vec<PassStart> {
    let mut beside_mm: Option<[f64; 2]> = None;
    let mut starts = starts_by(segments, 1.0, |point, other, segment| {
        let width_mm = segment.width_mm;
        // At a corner, a lap is beside nothing for a moment.
        let since_mm = beside_mm.filter(|own| point.along_mm < own[1] + width_mm).map_or(point.along_mm, |own| own[0]);
        let is_due = point.runs_against(other) || point.along_mm - since_mm >= LAP_WIDTHS * width_mm;
        beside_mm = (!is_due).then_some([since_mm, point.along_mm]);
        // A hairpin turns half way between its two sides. After a loop, the pass begins where it comes alongside.
        let apex_mm = other.along_mm.midpoint(point.along_mm);
        let is_hairpin = point.runs_against(other) && apex_mm > since_mm - (segment.shortest_widths + 1.0) * width_mm;
        is_due.then_some(if is_hairpin { apex_mm } else { since_mm - width_mm })
    });
    let opened = starts.iter().rev().nth(1).map_or(0, |before| before.segment);
    starts.pop_if(|last| only_closes(&segments[last.segment..], segments[opened].from));
    starts
}

/// Whether a bead's `rest` is just the end of a ring. One that starts at a sharp corner ends against its own start.
fn only_closes(rest: &[Segment], start: DVec3) -> bool {
    let (last, length_mm) = (rest[rest.len() - 1], rest.iter().map(|own| own.from.distance(own.to)).sum::<f64>());
    length_mm < LAP_WIDTHS * last.width_mm && last.to.distance(start) < last.width_mm / 2.0
}

/// Where one pass turns to run back for a long way, within so many widths of where it ran out.
pub fn long_returns(segments: &[Segment], reach_widths: f64) -> Vec<PassStart> {
    let mut facing: Option<[Point; 2]> = None;
    starts_by(segments, reach_widths, |point, other, segment| {
        let goes_on = |[_, last]: &[Point; 2]| point.along_mm < last.along_mm + segment.width_mm;
        let since = facing.filter(goes_on).map_or(*point, |own| own[0]);
        let least_mm = (FACING_WIDTHS * segment.width_mm).max(FACING_GAPS * other.at.distance(point.at));
        let is_due = point.runs_against(other) && since.at.distance(point.at) > least_mm;
        facing = (point.runs_against(other) && !is_due).then_some([since, *point]);
        is_due.then_some(other.along_mm.midpoint(point.along_mm))
    })
}

/// `turn_mm` is given each point that is beside an earlier one of its pass. It says if a pass has begun, and about where.
fn starts_by(
    segments: &[Segment],
    reach_widths: f64,
    mut turn_mm: impl FnMut(&Point, &Point, &Segment) -> Option<f64>,
) -> Vec<PassStart> {
    let spacing_mm = segments.iter().map(|own| own.width_mm).fold(0.0, f64::max) / 3.0;
    if segments.len() < 2 || spacing_mm == 0.0 {
        return Vec::new();
    }
    let (points, mut starts, mut first) = (points(segments, spacing_mm), Vec::new(), 0);
    for (index, point) in points.iter().enumerate() {
        let segment = &segments[point.segment];
        let old = index.saturating_sub((segment.shortest_widths * segment.width_mm / spacing_mm) as usize).max(first);
        if let Some(other) = beside(point, &points[first..old], reach_widths * segment.width_mm, spacing_mm)
            && let Some(turn_mm) = turn_mm(point, other, segment)
            && let start = corner_before(&points[first..=index], turn_mm, segment.width_mm)
            && start > points[first].segment
        {
            starts.push(PassStart { segment: start, turns_back: point.runs_against(other) });
            first = points.partition_point(|own| own.segment < start);
        }
    }
    starts
}

impl Point {
    fn runs_against(&self, other: &Self) -> bool {
        self.heading.dot(other.heading) < 0.0
    }
}

fn points(segments: &[Segment], spacing_mm: f64) -> Vec<Point> {
    let (mut points, mut start_mm) = (Vec::new(), 0.0);
    for (segment, &Segment { from, to, .. }) in segments.iter().enumerate() {
        let (heading, length_mm) = (to - from).normalize_and_length();
        while spacing_mm * (points.len() as f64) < start_mm + length_mm {
            let along_mm = spacing_mm * points.len() as f64;
            points.push(Point { at: from + heading * (along_mm - start_mm), heading, along_mm, segment });
        }
        start_mm += length_mm;
    }
    points
}

/// The last of the `earlier` points whose bead runs side by side with this one's.
fn beside<'a>(point: &Point, mut earlier: &'a [Point], reach_mm: f64, spacing_mm: f64) -> Option<&'a Point> {
    while let Some(other) = earlier.last() {
        let gap_mm = other.at.distance(point.at) - reach_mm;
        let is_abreast = (point.at - other.at).dot(other.heading).abs() < 0.6 * spacing_mm;
        if gap_mm < 0.0 && is_abreast && other.heading.dot(point.heading).abs() > SIDE_BY_SIDE {
            return Some(other);
        }
        // The bead cannot close a gap in fewer points than this.
        earlier = &earlier[..earlier.len().saturating_sub(((gap_mm / spacing_mm) as usize).max(1))];
    }
    None
}

/// The segment after the last corner that is near a turn, so that a square link between two passes goes with the first.
fn corner_before(points: &[Point], turn_mm: f64, width_mm: f64) -> usize {
    let [low, turn, high] =
        [-1.5, 0.0, 1.5].map(|widths| points.partition_point(|own| own.along_mm < turn_mm + widths * width_mm));
    let near = points[low.saturating_sub(1)..high].array_windows();
    let last_within = |cosine: f64| near.clone().rfind(|[before, after]| before.heading.dot(after.heading) < cosine);
    let corner = last_within(SHARP_CORNER).or_else(|| last_within(CORNER)).map(|[_, after]| after);
    corner.unwrap_or(&points[turn.min(points.len() - 1)]).segment
}

#[cfg(test)]
mod tests {
    use glam::{DVec2, dvec2};

    use super::*;

    fn segments(line: impl IntoIterator<Item = DVec2>) -> Vec<Segment> {
        let points: Vec<DVec3> = line.into_iter().map(|point| point.extend(0.0)).collect();
        let segment = |&[from, to]: &[DVec3; 2]| Segment { from, to, width_mm: 6.0, shortest_widths: WEAVE_WIDTHS };
        points.array_windows().map(segment).collect()
    }

    fn starts(line: impl IntoIterator<Item = DVec2>) -> Vec<(usize, bool)> {
        pass_starts(&segments(line)).iter().map(|start| (start.segment, start.turns_back)).collect()
    }

    fn zigzag(stroke_mm: f64) -> impl Iterator<Item = DVec2> {
        (0..8).map(move |index| dvec2(stroke_mm * f64::from((index + 1) / 2 % 2), 4.4 * f64::from(index / 2)))
    }

    fn ring(radius_mm: f64) -> impl Iterator<Item = DVec2> {
        (0..=60).map(move |step| DVec2::from_angle(f64::from(6 * step).to_radians()) * radius_mm)
    }

    #[test]
    fn each_stroke_of_a_zigzag_is_a_pass_and_a_weave_is_one() {
        assert_eq!(starts(zigzag(33.0)), [(2, true), (4, true), (6, true)]);
        assert_eq!(starts(zigzag(12.0)), []);
    }

    #[test]
    fn a_contour_stays_whole_where_its_fill_runs_back_along_its_start() {
        let fill = [[95.6, 85.0], [95.6, 15.0]];
        let line = [[100.0, 60.0], [100.0, 100.0], [0.0, 100.0], [0.0, 0.0], [80.0, 0.0], [80.0, 85.0]];
        assert_eq!(starts(line.into_iter().chain(fill).map(DVec2::from)), [(6, true)]);
    }

    #[test]
    fn only_a_long_and_narrow_contour_returns() {
        let contour =
            |size: DVec2| segments([DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y, DVec2::ZERO].map(|at| at * size));
        assert_eq!(long_returns(&contour(dvec2(300.0, 16.0)), 6.0), [PassStart { segment: 2, turns_back: true }]);
        assert!(
            [dvec2(33.0, 33.0), dvec2(300.0, 60.0)].iter().all(|size| long_returns(&contour(*size), 6.0).is_empty())
        );
    }

    #[test]
    fn a_ring_that_starts_at_a_spur_is_one_pass() {
        let line = [[-5.0, 1.0], [40.0, 0.0], [40.0, -40.0], [0.0, -40.0], [0.0, 0.0], [-5.0, 1.0]];
        assert_eq!(starts(line.map(DVec2::from)), []);
    }

    #[test]
    fn a_ring_is_one_pass_and_each_further_lap_another() {
        assert!([8.0, 20.0, 300.0].iter().all(|radius_mm| starts(ring(*radius_mm)).is_empty()));
        assert_eq!(starts(ring(40.0).chain(ring(35.6)).chain(ring(31.2))), [(61, false), (122, false)]);
    }
}
