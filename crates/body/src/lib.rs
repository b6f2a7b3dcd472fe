//! A solid of any shape, such as a pipe to build on, and where points and lines meet it.
//!
//! ```
//! use glam::DVec3;
//! use interpass_body::Body;
//!
//! let plate = Body::of_box([DVec3::new(0.0, 0.0, -10.0), DVec3::new(80.0, 40.0, 0.0)]);
//! let above = DVec3::new(20.0, 20.0, 3.0);
//! assert!(!plate.contains(above) && plate.contains(-above.z * DVec3::Z + 1.0));
//! assert_eq!(plate.nearest(above).normal, DVec3::Z);
//! assert_eq!(plate.cast(above, DVec3::NEG_Z, 100.0).map(|hit| hit.distance_mm.round()), Some(3.0));
//! ```
//!
//! A [`Body`] is a mesh in millimetres, indexed by parry. Its shells may overlap each other.

#![deny(missing_docs)]

use std::sync::Arc;

use glam::DVec3;
use parry3d_f64::math::Vector;
use parry3d_f64::query::{PointQueryWithLocation, Ray, RayCast};
use parry3d_f64::shape::TriMesh;

/// Lines are moved aside by this, so that none runs exactly through an edge and meets both its triangles.
const ASIDE_MM: DVec3 = DVec3::new(3.1e-7, 1.7e-7, 2.3e-7);

/// Triangles that face outwards. Clones share them.
#[derive(Clone)]
pub struct Body(Arc<TriMesh>);

/// A place on a body's surface.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Hit {
    /// The place.
    pub at: DVec3,
    /// Of its triangle, outwards.
    pub normal: DVec3,
    /// From the point that was asked about. Along a line it is negative behind that point.
    pub distance_mm: f64,
    /// An index into [`Body::triangles`].
    pub triangle: u32,
}

/// parry has its own release of glam.
#[inline]
pub fn to_parry(point: DVec3) -> Vector {
    Vector::from_array(point.to_array())
}

/// The reverse of [`to_parry`].
#[inline]
pub fn from_parry(point: Vector) -> DVec3 {
    DVec3::from_array(point.to_array())
}

impl Body {
    /// `None` without any triangle.
    pub fn new(points: &[DVec3], triangles: Vec<[u32; 3]>) -> Option<Self> {
        TriMesh::new(points.iter().copied().map(to_parry).collect(), triangles).ok().map(Arc::new).map(Self)
    }

    /// From its lowest corner to its highest.
    pub fn of_box([low, high]: [DVec3; 2]) -> Self {
        let (points, triangles) = parry3d_f64::bounding_volume::Aabb::new(to_parry(low), to_parry(high)).to_trimesh();
        Self(Arc::new(TriMesh::new(points, triangles).expect("a box has triangles")))
    }

    /// The same body with each point moved, which must not mirror it.
    pub fn moved(&self, to: impl Fn(DVec3) -> DVec3) -> Self {
        Self::new(&self.points().map(to).collect::<Vec<_>>(), self.triangles().to_vec()).expect("it has triangles")
    }

    /// For parry's other queries.
    pub fn mesh(&self) -> &TriMesh {
        &self.0
    }

    /// The vertices, which triangles share.
    pub fn points(&self) -> impl ExactSizeIterator<Item = DVec3> + Clone {
        self.0.vertices().iter().copied().map(from_parry)
    }

    /// Indices into the points, anticlockwise seen from outside.
    pub fn triangles(&self) -> &[[u32; 3]] {
        self.0.indices()
    }

    /// The corners of one of its triangles.
    pub fn corners(&self, triangle: [u32; 3]) -> [DVec3; 3] {
        triangle.map(|point| from_parry(self.0.vertices()[point as usize]))
    }

    /// Its lowest and its highest corner.
    pub fn bounds(&self) -> [DVec3; 2] {
        let bounds = self.0.local_aabb();
        [bounds.mins, bounds.maxs].map(from_parry)
    }

    /// The nearest place on its surface, from outside or inside.
    pub fn nearest(&self, point: DVec3) -> Hit {
        let (projection, (triangle, _)) = self.0.project_local_point_and_get_location(to_parry(point), false);
        let at = from_parry(projection.point);
        Hit { at, normal: self.normal(triangle), distance_mm: at.distance(point), triangle }
    }

    /// The first face that a ray meets within `most_mm`, from either side. `along` is a unit vector.
    pub fn cast(&self, from: DVec3, along: DVec3, most_mm: f64) -> Option<Hit> {
        let ray = Ray::new(to_parry(from + ASIDE_MM), to_parry(along));
        let to_triangle = |triangle: u32, most_mm: f64| self.0.triangle(triangle).cast_local_ray(&ray, most_mm, false);
        let (triangle, distance_mm) = self.0.bvh().cast_ray(&ray, most_mm, to_triangle)?;
        Some(Hit { at: from + along * distance_mm, normal: self.normal(triangle), distance_mm, triangle })
    }

    /// Where a whole line enters the metal and where it leaves it, in order. `along` is a unit vector.
    pub fn spans(&self, through: DVec3, along: DVec3) -> Vec<[Hit; 2]> {
        let [low, high] = self.bounds();
        let back_mm = (through - low.midpoint(high)).dot(along) + low.distance(high);
        let ray = Ray::new(to_parry(through + ASIDE_MM - along * back_mm), to_parry(along));
        let hit = |triangle: u32| {
            let distance_mm = self.0.triangle(triangle).cast_local_ray(&ray, f64::MAX, false)? - back_mm;
            Some(Hit { at: through + along * distance_mm, normal: self.normal(triangle), distance_mm, triangle })
        };
        let near = self.0.bvh().leaves(|node| node.cast_ray(&ray, f64::MAX) < f64::MAX);
        let mut hits: Vec<Hit> = near.filter_map(hit).collect();
        // Where two shells touch, the line enters the second before it leaves the first.
        let order = |hit: &Hit| hit.distance_mm + 1e-6 * hit.normal.dot(along).signum();
        hits.sort_by(|a, b| order(a).total_cmp(&order(b)));
        let (mut spans, mut depth, mut entry) = (Vec::new(), 0, None);
        for hit in hits {
            depth += if hit.normal.dot(along) < 0.0 { 1 } else { -1 };
            if depth > 0 {
                entry.get_or_insert(hit);
            } else {
                spans.extend(entry.take().map(|entry| [entry, hit]));
            }
        }
        spans
    }

    /// A corner of each triangle, and its area as a vector along its normal.
    pub fn facets(&self) -> impl Iterator<Item = (DVec3, DVec3)> + Clone {
        let facet = |[a, b, c]: [DVec3; 3]| (a, (b - a).cross(c - a) / 2.0);
        self.triangles().iter().map(move |&triangle| facet(self.corners(triangle)))
    }

    /// Of its surface.
    pub fn area_mm2(&self) -> f64 {
        self.facets().map(|(_, area)| area.length()).sum()
    }

    /// Where shells overlap, each counts.
    pub fn volume_mm3(&self) -> f64 {
        self.facets().map(|(corner, area)| corner.dot(area) / 3.0).sum()
    }

    /// Whether a point is in the metal.
    pub fn contains(&self, point: DVec3) -> bool {
        self.spans(point, DVec3::Z).iter().any(|[entry, exit]| entry.distance_mm <= 0.0 && exit.distance_mm >= 0.0)
    }

    fn normal(&self, triangle: u32) -> DVec3 {
        from_parry(self.0.triangle(triangle).scaled_normal()).normalize_or(DVec3::Z)
    }
}

impl PartialEq for Body {
    fn eq(&self, other: &Self) -> bool {
        self.0.vertices() == other.0.vertices() && self.triangles() == other.triangles()
    }
}

impl std::fmt::Debug for Body {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Body of {} triangles within {:?}", self.triangles().len(), self.bounds())
    }
}
