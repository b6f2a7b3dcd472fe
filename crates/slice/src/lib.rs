//! Meshes to layers of weld beads.
//!
//! ```
//! use interpass_slice::fill::{Beads, Scope, fill};
//! use interpass_slice::{Format, Part, Up, read};
//!
//! let pyramid = "v 0 0 0\nv 40 0 0\nv 40 40 0\nv 0 40 0\nv 20 20 20
//!                f 4 3 2 1\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5";
//! let part = Part::new(read(pyramid.as_bytes(), Format::Obj)?, 1.0, Up::Z)?;
//! let section = &part.sections(&[5.0])[0];
//! assert_eq!(section.solid.area().round(), 30.0 * 30.0);
//!
//! let tracks = fill(section, &Beads::of_width(6.0), 0, &|_| 0, Scope::Whole).tracks;
//! let gaps = section.solid.uncovered_by(tracks.iter().flat_map(|track| track.stretches()));
//! assert!(gaps.area() < 0.01 * section.solid.area());
//! # Ok::<(), interpass_slice::Error>(())
//! ```
//!
//! - [`read()`] takes STL, 3MF, OBJ or STEP to a [`Mesh`], which is mended and stood on the plate as a [`Part`].
//! - [`Part::sections`] cuts it. A [`Section`] is a [`Region`] of solid, and lines where the mesh is an open surface.
//! - [`Stock`] gives the sections that leave metal to machine, and [`preform`] the mesh of what is welded.
//! - [`warp`] cuts it in curved or tilted layers, and lays each out flat. [`follow`] lays passes along a thin wall.
//! - [`fill`] covers a section with [`Track`]s: contours, zigzag and the centrelines of thin walls.
//!
//! Lengths are in millimetres once a mesh is a part. This crate knows beads only by their width and pitch.

#![deny(missing_docs)]

mod cut;
pub mod fill;
mod floating;
pub mod follow;
mod line;
mod mend;
mod mesh;
mod part;
mod placement;
pub mod preform;
mod read;
mod region;
mod section;
mod sliced;
mod stock;
mod triangles;
pub mod warp;

pub use fill::{Role, Track};
pub use interpass_fault::Error;
pub use mend::Repairs;
pub use mesh::{Carved, Mesh};
pub use part::Part;
pub use placement::{Placement, Up};
pub use read::{Format, read};
pub use region::Region;
pub use section::Section;
pub use sliced::{Margins, Sliced};
pub use stock::Stock;

/// The most triangles that a mesh may have.
pub const MAX_TRIANGLES: usize = 20_000_000;

fn too_many_triangles() -> Error {
    Error::whole(format!("the mesh has over {MAX_TRIANGLES} triangles; export it more coarsely"))
}
