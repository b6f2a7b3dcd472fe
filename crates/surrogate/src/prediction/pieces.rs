//! The path as short boxes of metal, and where each covers the ones before it.

use glam::{Vec3, Vec3A, vec3a};
use interpass_thermal::Job;
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};

/// A piece ends where the path turns further than this cosine.
const STRAIGHT: f32 = 0.8;
/// A square end of this many widths holds as much metal as a bead's round one.
const END_WIDTHS: f32 = std::f32::consts::FRAC_PI_8;
/// A face is covered if there is metal this far off it.
const SKIN_MM: f32 = 0.03;
const VOLUME_SAMPLES: usize = 6;
/// The axis, the side and the number of samples of each face: the top, the base, both flanks and both ends.
const FACES: [(usize, f32, usize); 6] =
    [(2, 1.0, 4), (2, -1.0, 2), (1, 1.0, 2), (1, -1.0, 2), (0, 1.0, 1), (0, -1.0, 1)];
/// Adding these again and again spreads points evenly through a cube.
const SCATTER: Vec3A = vec3a(0.819_172_5, 0.671_043_6, 0.549_700_5);

/// About a width's length of a bead.
#[derive(Debug, Clone, Copy)]
pub struct Piece {
    /// Where the wire's tip starts and ends.
    pub ends: [Vec3A; 2],
    pub times_s: [f64; 2],
    /// What enters the metal.
    pub heat_j: f32,
    pub centre: Vec3A,
    /// The level unit vector along it.
    pub along: Vec3A,
    /// Its length, width and height. The first and the last piece of a bead hold its round ends too.
    pub size_mm: Vec3A,
    /// Whether the arc burns on into the next piece.
    pub goes_on: bool,
}

impl Piece {
    /// A vector in its own axes: along, aside and up.
    pub fn local(&self, vector: Vec3A) -> Vec3A {
        vec3a(vector.dot(self.along), self.along.x * vector.y - self.along.y * vector.x, vector.z)
    }

    fn global(&self, local: Vec3A) -> Vec3A {
        self.along * local.x + vec3a(-self.along.y * local.y, self.along.x * local.y, local.z)
    }

    fn contains(&self, point: Vec3A) -> bool {
        self.local(point - self.centre).abs().cmple(0.5 * self.size_mm).all()
    }

    /// As its bead's true shape, which is round at each end, and so leaves no gap on a curve.
    fn covers(&self, point: Vec3A) -> bool {
        let [from, to] = self.ends.map(|end| self.local(point - end));
        let beyond_mm = from.x.min(0.0) + to.x.max(0.0);
        let half_mm = 0.5 * self.size_mm;
        (point.z - self.centre.z).abs() <= half_mm.z && beyond_mm * beyond_mm + from.y * from.y <= half_mm.y * half_mm.y
    }

    fn bounds(&self) -> [[f32; 3]; 2] {
        let ([from, to], reach) =
            (self.ends.map(|end| end.with_z(self.centre.z)), 0.5 * self.size_mm.with_x(self.size_mm.y) + SKIN_MM);
        [from.min(to) - reach, from.max(to) + reach].map(Vec3A::into)
    }

    pub fn duration_s(&self) -> f32 {
        (self.times_s[1] - self.times_s[0]) as f32
    }
}

/// The pieces of all beads, in the order of time. Places are measured from the middle of the plate's top.
pub fn cut(job: &Job, origin: glam::DVec3) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    for burn in job.path.burns() {
        let first = pieces.len();
        for (step, weld) in job.path.moves()[burn.moves].iter().filter_map(|step| Some((step, step.weld?))) {
            let count = (step.length_mm() / weld.width_mm.max(1.0)).ceil().max(1.0);
            let along = (step.to - step.from).as_vec3a().with_z(0.0).normalize_or_zero();
            for shares in (0..count as u32).map(|part| [part, part + 1].map(|end| f64::from(end) / count)) {
                let ends = shares.map(|share| (step.from.lerp(step.to, share) - origin).as_vec3a());
                let size_mm = vec3a(ends[0].distance(ends[1]), weld.width_mm as f32, weld.height_mm as f32);
                let times_s = shares.map(|share| step.start_s + share * step.duration_s);
                let heat_j = (job.source.efficiency * weld.power_w * step.duration_s / count) as f32;
                let takes = |last: &&mut Piece| {
                    last.size_mm.x + size_mm.x <= 1.2 * size_mm.y && last.along.dot(along) >= STRAIGHT
                        || last.size_mm.x.min(size_mm.x) < 0.05 * size_mm.y
                };
                match pieces[first..].last_mut().filter(takes) {
                    Some(last) => {
                        let length_mm = last.size_mm.x + size_mm.x;
                        last.size_mm = last.size_mm.lerp(size_mm, size_mm.x / length_mm.max(1e-6)).with_x(length_mm);
                        (last.ends[1], last.times_s[1], last.heat_j) = (ends[1], times_s[1], last.heat_j + heat_j);
                    }
                    None => {
                        pieces.push(Piece { ends, times_s, heat_j, centre: ends[0], along, size_mm, goes_on: true })
                    }
                }
            }
        }
        let last = pieces.len() - 1;
        for (index, piece) in pieces.iter_mut().enumerate().skip(first) {
            let [before, after] = [first, last].map(|end| f32::from(index == end) * END_WIDTHS * piece.size_mm.y);
            piece.along = (piece.ends[1] - piece.ends[0]).with_z(0.0).normalize_or(Vec3A::X);
            piece.centre = piece.ends[0].midpoint(piece.ends[1]) + piece.along * (after - before) / 2.0
                - Vec3A::Z * piece.size_mm.z / 2.0;
            (piece.size_mm.x, piece.goes_on) = (piece.size_mm.x + before + after, index < last);
        }
    }
    pieces
}

/// The metal that a piece lies against.
#[derive(Debug, Clone, Copy)]
pub enum Beside {
    Piece(u32),
    /// The plate, at this place.
    Plate(Vec3),
}

/// What a piece adds to the part.
#[derive(Debug, Clone, Default)]
pub struct Addition {
    /// Without what was metal already.
    pub volume_mm3: f32,
    /// Of that volume.
    pub centroid: Vec3,
    /// When it is new. Its leading end counts too, until the next piece covers it.
    pub exposed_mm2: f32,
    /// The bare metal that it covers, with that area as a vector along its normal.
    pub covers: Vec<(Beside, Vec3)>,
}

/// Samples each piece's volume and faces. The samples differ from piece to piece, so their errors cancel.
pub fn additions(pieces: &[Piece]) -> Vec<Addition> {
    let boxed = |(index, piece): (usize, &Piece)| {
        let [low, high] = piece.bounds();
        GeomWithData::new(Rectangle::from_corners(low, high), index)
    };
    let tree = RTree::bulk_load(pieces.iter().enumerate().map(boxed).collect());
    let (mut all, mut near, mut scatter) = (vec![Addition::default(); pieces.len()], Vec::new(), Vec3A::ZERO);
    let mut sample = || {
        scatter = (scatter + SCATTER).fract_gl();
        scatter - 0.5
    };
    for (index, piece) in pieces.iter().enumerate() {
        let ([low, high], follows) = (piece.bounds(), index > 0 && pieces[index - 1].goes_on);
        // On a curve, what a piece shares with the next on the inside makes up for the gap on the outside.
        let is_joined =
            |other: usize| other == index || follows && other + 1 == index || piece.goes_on && other == index + 1;
        near.clear();
        near.extend(tree.locate_in_envelope_intersecting(AABB::from_corners(low, high)).map(|own| own.data));
        near.retain(|other| !is_joined(*other));
        near.sort_unstable();
        let earlier = near.partition_point(|other| *other < index);

        let (mut new, mut sum) = (0.0, Vec3A::ZERO);
        for stratum in 0..VOLUME_SAMPLES {
            let share = sample();
            let local = share.with_z((stratum as f32 + 0.5 + share.z) / VOLUME_SAMPLES as f32 - 0.5) * piece.size_mm;
            let at = piece.centre + piece.global(local);
            if at.z > 0.0 && !near[..earlier].iter().any(|other| pieces[*other].contains(at)) {
                (new, sum) = (new + 1.0, sum + local.with_x(0.0));
            }
        }
        let share = new / VOLUME_SAMPLES as f32;
        all[index].volume_mm3 = share.max(0.02) * piece.size_mm.element_product();
        all[index].centroid = (piece.centre + piece.global(sum * vec3a(0.0, 1.0 - share, 1.0) / new.max(1.0))).into();
        if follows {
            let section_mm2 = share.max(0.02) * piece.size_mm.y * piece.size_mm.z;
            all[index].covers.push((Beside::Piece(index as u32 - 1), (piece.along * section_mm2).into()));
            all[index - 1].exposed_mm2 += section_mm2;
        }
        for (axis, side, count) in FACES {
            if axis == 0 && if side > 0.0 { piece.goes_on } else { follows } {
                continue;
            }
            let area_mm2 = piece.size_mm.element_product() / piece.size_mm[axis] / count as f32;
            let normal = piece.global(side * Vec3A::AXES[axis]);
            for stratum in 0..count {
                let (mut local, across) = (sample(), if axis == 1 { 2 } else { 1 });
                (local[across], local[axis]) =
                    ((stratum as f32 + 0.5 + local[across]) / count as f32 - 0.5, side / 2.0);
                let on_face = piece.centre + piece.global(local * piece.size_mm);
                let [inside, at] = [-SKIN_MM, SKIN_MM].map(|off_mm| on_face + normal * off_mm);
                // Where two beads overlap, their tops or flanks lie in one plane, and only the first one's count.
                if near[..earlier].iter().any(|other| pieces[*other].covers(inside) || pieces[*other].covers(at)) {
                    continue;
                }
                match near[earlier..].iter().copied().find(|other| pieces[*other].covers(at)) {
                    _ if at.z < 0.0 && axis < 2 => {}
                    _ if at.z < 0.0 => all[index].covers.push((Beside::Plate(at.into()), Vec3::Z * area_mm2)),
                    later => {
                        all[index].exposed_mm2 += area_mm2;
                        let cover = (Beside::Piece(index as u32), Vec3::from(normal * area_mm2));
                        later.into_iter().for_each(|other| all[other].covers.push(cover));
                    }
                }
            }
        }
    }
    all
}
