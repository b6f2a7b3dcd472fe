//! Meshes to layers of weld beads.
//!
//! - [`read`] takes STL, 3MF or OBJ to a [`Mesh`], which is mended and stood on the plate as a [`Part`].
//! - [`Part::sections`] cuts it. A [`Section`] is a [`Region`] of solid, and lines where the mesh is an open surface.
//! - [`fill`] covers a section with [`Track`]s: contours, zigzag and the centrelines of thin walls.
//!
//! Lengths are in millimetres once a mesh is a part. This crate knows beads only by their width and pitch.

pub mod fill;
mod line;
mod mend;
mod mesh;
mod part;
mod read;
mod region;

pub use fill::Track;
pub use mend::Repairs;
pub use mesh::{Mesh, Up};
pub use part::{Part, Section};
pub use read::{Format, read};
pub use region::Region;

pub const MAX_TRIANGLES: usize = 20_000_000;

/// Why a mesh was refused. The caller knows the file's name and adds it.
#[derive(Debug, thiserror::Error, PartialEq)]
#[error("{message}")]
pub struct Error {
    pub line: Option<u32>,
    pub message: String,
}

impl Error {
    fn whole(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into() }
    }

    fn too_many_triangles() -> Self {
        Self::whole(format!("the mesh has over {MAX_TRIANGLES} triangles; export it more coarsely"))
    }
}
