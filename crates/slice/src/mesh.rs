//! Triangles as a file has them.

use glam::{DMat3, DVec2, DVec3};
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

    /// Turns all its triangles over, if they enclose less than nothing.
    pub(crate) fn face_outwards(&mut self) {
        let origin = self.points.first().copied().unwrap_or_default();
        let volume = |triangle: &[u32; 3]| {
            let [a, b, c] = self.corners(*triangle).map(|corner| corner - origin);
            a.dot(b.cross(c))
        };
        if self.triangles.iter().map(volume).sum::<f64>() < 0.0 {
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

/// How a mesh stands on the plate.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Placement {
    /// Its axis that points up.
    pub up: Up,
    /// How far it is then turned about Z, anticlockwise.
    pub turn_deg: f64,
    /// Where the middle of its box then goes. By default, that stays where it was before the turn.
    pub middle_mm: Option<DVec2>,
}

impl Placement {
    pub(crate) fn apply(self, mesh: &mut Mesh, unit_mm: f64) {
        let upright = self.up.rotation() * unit_mm;
        mesh.move_points(|point| upright * point);
        if self.turn_deg == 0.0 && self.middle_mm.is_none() {
            return;
        }
        let middle = |mesh: &Mesh| mesh.bounds().into_iter().sum::<DVec3>().truncate() / 2.0;
        let (target, turn) =
            (self.middle_mm.unwrap_or(middle(mesh)), DMat3::from_rotation_z(self.turn_deg.to_radians()));
        mesh.move_points(|point| turn * point);
        let shift = (target - middle(mesh)).extend(0.0);
        mesh.move_points(|point| point + shift);
    }
}

/// The axis of a mesh that points away from the plate.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Up {
    /// +X is up.
    X,
    /// +Y is up, as in many CAD programs.
    Y,
    /// +Z is up, so the mesh is not turned.
    #[default]
    Z,
    /// −X is up.
    MinusX,
    /// −Y is up.
    MinusY,
    /// −Z is up, so the mesh is turned over.
    MinusZ,
}

impl Up {
    /// A quarter or half turn about X or Y, so that the part is never mirrored.
    pub(crate) fn rotation(self) -> DMat3 {
        let [x, y, z] = DVec3::AXES;
        let [x, y, z] = match self {
            Self::X => [z, y, -x],
            Self::Y => [x, z, -y],
            Self::Z => [x, y, z],
            Self::MinusX => [-z, y, x],
            Self::MinusY => [x, -z, y],
            Self::MinusZ => [x, -y, -z],
        };
        DMat3::from_cols(x, y, z)
    }
}

impl std::str::FromStr for Up {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let axes = [
            ("x", Self::X),
            ("y", Self::Y),
            ("z", Self::Z),
            ("-x", Self::MinusX),
            ("-y", Self::MinusY),
            ("-z", Self::MinusZ),
        ];
        let found = axes.into_iter().find(|axis| axis.0.eq_ignore_ascii_case(name.trim_start_matches('+')));
        found.map(|axis| axis.1).ok_or_else(|| format!("up is x, y, z, -x, -y or -z, not {name:.20?}"))
    }
}
