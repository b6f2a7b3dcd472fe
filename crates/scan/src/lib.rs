//! From a laser scan to the sizes of the beads on it, with no threshold to set: each follows from the scan's own
//! spacing and noise.
//!
//! ```
//! use interpass_scan::{Options, Profile, ReadOptions, read, survey};
//!
//! // A plate with a parabolic bead along X, 8 mm wide and 2 mm high.
//! let mut xyz = String::new();
//! for (x, y) in (0..300).flat_map(|i| (-60..60).map(move |j| (0.2 * i as f32, 0.2 * j as f32))) {
//!     xyz += &format!("{x} {y} {}\n", (2.0 - y * y / 8.0).max(0.0));
//! }
//! let cloud = read(xyz.as_bytes(), &ReadOptions::default())?;
//! let bead = &survey(cloud, &Options::default()).beads[0];
//! assert_eq!(bead.profile, Some(Profile::Parabola));
//! assert!((bead.width_mm - 8.0).abs() < 0.05 && (bead.height_mm - 2.0).abs() < 0.05);
//! # Ok::<(), interpass_scan::Error>(())
//! ```
//!
//! [`read()`] gives a [`Cloud`], and [`survey()`] a [`Survey`] of it. In the order that data flows:
//!
//! - `plane` finds the plate by RANSAC, and tells a fillet weld from a bead on a plate.
//! - `height_field` bins the points on it, takes out its warp, and finds which way is up.
//! - `trace` follows each deposit along its middle, once `fork` has parted the arms of one that branches.
//! - `section` cuts across it and takes out outliers, and `profile` fits the four curves.
//! - `bead` sums the sections up and gives the verdict. `block` measures a deposit of several passes.

#![deny(missing_docs)]

mod bead;
mod block;
mod fork;
mod height_field;
mod plane;
mod profile;
mod read;
mod section;
mod survey;
mod trace;
mod warp;

use interpass_statistics::{SIGMA_PER_MAD, range};
pub use interpass_tables::Error;

pub use bead::{Bead, Kind, Verdict};
pub use height_field::HeightMap;
pub use profile::{Curve, Profile};
pub use read::{Cloud, Guess, ReadOptions, read};
pub use section::Section;
pub use survey::{Options, Survey, measure, survey};

/// The most points that a cloud may have.
pub const MAX_POINTS: usize = 200_000_000;

/// NaN if there are no values, as that marks an empty cell of a height map.
fn quantile(values: impl Iterator<Item = f32>, share: f32) -> f32 {
    interpass_statistics::quantile(values, share).unwrap_or(f32::NAN)
}

fn median(values: impl Iterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// The standard deviation of errors about zero, from their median size, so that outliers do not count.
fn deviation(errors: impl Iterator<Item = f32>) -> f32 {
    SIGMA_PER_MAD as f32 * median(errors.map(f32::abs))
}
