//! Which way up a mesh is, and where it stands on the plate.

use glam::{DMat3, DVec2, DVec3};

use crate::Mesh;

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
