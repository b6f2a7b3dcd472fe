//! Point clouds and profile tables.

mod pcd;
mod ply;
mod record;
mod table;

use glam::Vec3;

use crate::{Error, quantile};

/// A plate with a bead is larger than this many millimetres, so a cloud that is smaller is in metres.
const LEAST_EXTENT_MM: f32 = 12.0;
/// In any unit, a coordinate beyond this is the end of a number's range.
const FARTHEST: f32 = 1e7;
const GREATEST_EXTENT_MM: f32 = 5000.0;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct ReadOptions {
    pub unit_mm: Option<f64>,
    /// From one profile of a table to the next.
    pub profile_step_mm: Option<f64>,
    /// From one column of a height matrix to the next.
    pub point_step_mm: Option<f64>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Cloud {
    pub points_mm: Vec<Vec3>,
    /// NaN, and what scanners write for a point that they did not see.
    pub dropped: usize,
    pub remarks: Vec<String>,
}

/// The content says which format it is.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Cloud, Error> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(2000)]).to_uppercase();
    let mut cloud = Cloud::default();
    let mut unit_mm = options.unit_mm;
    cloud.points_mm = if start.starts_with("PLY") {
        ply::read(bytes)?
    } else if start.lines().any(|line| line.starts_with("FIELDS ")) {
        pcd::read(bytes)?
    } else if start.contains('\0') && !bytes.starts_with(b"\xff\xfe") {
        return Err(Error::whole("this is no PCD, PLY, XYZ or CSV point cloud"));
    } else {
        table::read(bytes, options, &mut unit_mm, &mut cloud.remarks)?
    };
    let (count, points) = (cloud.points_mm.len(), &mut cloud.points_mm);
    // One point at the origin may be real, but not many.
    let origin_is_marker = points.iter().filter(|point| **point == Vec3::ZERO).nth(2).is_some();
    points.retain(|point| {
        point.abs().cmple(Vec3::splat(FARTHEST)).all()
            && !is_marker(point.z)
            && !(origin_is_marker && *point == Vec3::ZERO)
    });
    if points.is_empty() {
        return Err(Error::whole("the file has no valid point"));
    }
    cloud.dropped = count - points.len();
    let sample = |axis: usize| points.iter().step_by(points.len().div_ceil(5000)).map(move |point| point[axis]);
    let extent =
        Vec3::from_array([0, 1, 2].map(|axis| quantile(sample(axis), 0.98) - quantile(sample(axis), 0.02))).length();
    let unit_mm = match unit_mm {
        Some(unit_mm) => unit_mm as f32,
        None if extent > GREATEST_EXTENT_MM => {
            return Err(Error::whole(format!(
                "the cloud is {extent:.0} units across, which is too large for millimetres; give --units"
            )));
        }
        None if extent < LEAST_EXTENT_MM => {
            cloud.remarks.push(format!(
                "the cloud is {extent:.3} units across, so they are taken as metres; --units says otherwise"
            ));
            1e3
        }
        None => 1.0,
    };
    if unit_mm != 1.0 {
        points.iter_mut().for_each(|point| *point *= unit_mm);
    }
    Ok(cloud)
}

/// Scanners mark a missing height with all nines, or with the end of an integer's range.
fn is_marker(z: f32) -> bool {
    let nines = [99.999, 99.9999, 999.99, 999.999, 999.9999, 999.0, 9999.0, 9999.99, 99999.0, 32768.0];
    z < -99.0 && nines.contains(&-z) || [9999.0, 99999.0, 65535.0].contains(&z)
}

/// A header's lines in upper-case words, up to and with the first that starts with `last`, and what follows them.
fn header<'a>(bytes: &'a [u8], last: &str) -> Result<(Vec<Vec<String>>, &'a [u8]), Error> {
    let (mut lines, mut length) = (Vec::new(), 0);
    for line in bytes.split_inclusive(|&byte| byte == b'\n').take(10_000) {
        length += line.len();
        lines.push(
            String::from_utf8_lossy(&line[..line.len().min(1 << 16)])
                .split_whitespace()
                .map(str::to_uppercase)
                .collect::<Vec<_>>(),
        );
        if lines[lines.len() - 1].first().is_some_and(|word| word == last) {
            return Ok((lines, &bytes[length..]));
        }
    }
    Err(Error::whole(format!("the header has no {last} line")))
}
