//! Triangles as a file has them.

use glam::DVec3;
use rustc_hash::FxHashMap;

/// Triangles as a file has them, in its own unit and before any mending.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Mesh {
    /// The vertices, which triangles share.
    pub points: Vec<DVec3>,
    /// Indices into the points, anticlockwise seen from outside.
    pub triangles: Vec<[u32; 3]>,
    /// The length of the file's unit, where it states one.
    pub unit_mm: Option<f64>,
    /// Further objects, which have negative parts.
    pub carved: Vec<Carved>,
    /// What the reader left out.
    pub remarks: Vec<String>,
}

/// An object that is its metal less its cutters.
#[derive(Debug, Clone, PartialEq)]
pub struct Carved {
    /// The solid before it is cut.
    pub metal: Mesh,
    /// The negative parts, which cut this object and no other.
    pub cutters: Mesh,
}

impl Mesh {
    /// Corners at exactly the same place become one point, and triangles that so collapse are dropped.
    pub fn from_corners(triangles: impl Iterator<Item = [DVec3; 3]>) -> Self {
        let expected = triangles.size_hint().0;
        let mut mesh = Self { triangles: Vec::with_capacity(expected), ..Self::default() };
        let mut numbers: FxHashMap<[u32; 3], u32> =
            FxHashMap::with_capacity_and_hasher(expected / 2, Default::default());
        for corners in triangles {
            let [a, b, c] = corners.map(|corner| {
                // Adding 0 makes −0 and +0 alike.
                *numbers.entry((corner.as_vec3() + 0.0).to_array().map(f32::to_bits)).or_insert_with(|| {
                    mesh.points.push(corner);
                    mesh.points.len() as u32 - 1
                })
            });
            if a != b && b != c && c != a {
                mesh.triangles.push([a, b, c]);
            }
        }
        mesh
    }

    /// The three points of one of its triangles.
    pub fn corners(&self, triangle: [u32; 3]) -> [DVec3; 3] {
        triangle.map(|point| self.points[point as usize])
    }

    /// The lowest and highest corner of its metal, before anything is cut out.
    pub fn bounds(&self) -> [DVec3; 2] {
        let metals = std::iter::once(self).chain(self.carved.iter().map(|carved| &carved.metal));
        bounds(metals.flat_map(|mesh| mesh.triangles.iter().flat_map(|triangle| mesh.corners(*triangle))))
    }

    /// Itself, and the metal and the cutters of each carved object.
    pub(crate) fn all(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(self.carved.iter().flat_map(|carved| [&carved.metal, &carved.cutters]))
    }

    /// What its triangles enclose, which is negative if they face inwards.
    pub(crate) fn signed_volume(&self) -> f64 {
        let origin = self.points.first().copied().unwrap_or_default();
        let volume = |triangle: &[u32; 3]| {
            let [a, b, c] = self.corners(*triangle).map(|corner| corner - origin);
            a.dot(b.cross(c))
        };
        self.triangles.iter().map(volume).sum::<f64>() / 6.0
    }

    /// Turns all its triangles over, if they face inwards.
    pub(crate) fn face_outwards(&mut self) {
        if self.signed_volume() < 0.0 {
            self.triangles.iter_mut().for_each(|triangle| triangle.swap(1, 2));
        }
    }

    pub(crate) fn move_points(&mut self, moved: impl Fn(DVec3) -> DVec3) {
        let carved = self.carved.iter_mut().flat_map(|carved| [&mut carved.metal.points, &mut carved.cutters.points]);
        carved.chain([&mut self.points]).for_each(|points| points.iter_mut().for_each(|point| *point = moved(*point)));
    }
}

pub fn bounds(points: impl Iterator<Item = DVec3>) -> [DVec3; 2] {
    points.fold([DVec3::MAX, DVec3::MIN], |[low, high], point| [low.min(point), high.max(point)])
}
