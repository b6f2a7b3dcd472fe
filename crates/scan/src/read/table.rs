//! Text: a point a row, a profile a row, or a matrix of heights.

use glam::Vec3;
use interpass_tables::Stream;

use super::{ReadOptions, is_marker};
use crate::{Error, MAX_POINTS, median};

/// A row with more numbers than a point with its colour and normal is a profile.
const MAX_POINT_COLUMNS: usize = 15;
/// A scanner that lifts off at the end of its pass moves the whole profile by more than this.
const RAMP_MM: f32 = 0.3;

/// `unit_mm` is set from the header if that states it, and to 1 once profiles have been scaled.
pub fn read(
    bytes: &[u8],
    options: &ReadOptions,
    unit_mm: &mut Option<f64>,
    remarks: &mut Vec<String>,
) -> Result<Vec<Vec3>, Error> {
    let stream = Stream::new(bytes);
    let column = |axis: &str| {
        stream
            .header
            .iter()
            .position(|name| name.iter().any(|word| word == axis) && !name.iter().any(|word| word.starts_with("norm")))
    };
    let [x, y, z] = ["x", "y", "z"].map(column);
    let stated = [x, y, z].map(|column| stream.unit_mm(column?));
    // Axes may differ in their unit, as where heights are in µm.
    let scales = stated.map(|own| own.zip(stated[2]).map_or(1.0, |(own, of_z)| own / of_z));
    *unit_mm = unit_mm.or(stated[2]);
    let first: Vec<&str> =
        stream.cells(stream.rows().next().ok_or_else(|| Error::whole("the file has no rows of numbers"))?.1).collect();
    let lists = x.zip(z).filter(|(_, z)| first.get(*z).is_some_and(|cell| cell.contains(' ')));
    if lists.is_some() || z.is_none() && first.len() > MAX_POINT_COLUMNS {
        return profiles(&stream, lists, options, unit_mm, remarks);
    }
    let columns = match [x, y, z] {
        [Some(x), Some(y), Some(z)] => [x, y, z],
        [None, None, None] => [0, 1, 2],
        _ => return Err(Error::whole("the header needs columns named x, y and z")),
    };
    let mut points = Vec::new();
    for (line, row) in stream.rows().filter(|row| !is_comment(row.1)) {
        let mut point = [None; 3];
        for (index, cell) in stream.cells(row).enumerate().take(1 + columns[0].max(columns[1]).max(columns[2])) {
            if let Some(axis) = columns.iter().position(|column| *column == index) {
                let value = Stream::number(cell).ok_or_else(|| Error::at(line, format!("{cell:.40?} is no number")))?;
                point[axis] = Some((value * scales[axis]) as f32);
            }
        }
        let [Some(x), Some(y), Some(z)] = point else { return Err(Error::at(line, "a point needs x, y and z")) };
        if points.len() == MAX_POINTS {
            return Err(Error::at(line, format!("a cloud may have {MAX_POINTS} points")));
        }
        points.push(Vec3::new(x, y, z));
    }
    Ok(points)
}

/// A spreadsheet's error, such as `#DIV/0!`, is none.
fn is_comment(row: &str) -> bool {
    row.starts_with('#') && !["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!"].iter().any(|error| row.starts_with(error))
}

/// `lists` has the columns whose cells list a profile's X and Z. Without it, each cell is one height.
fn profiles(
    stream: &Stream,
    lists: Option<(usize, usize)>,
    options: &ReadOptions,
    unit_mm: &mut Option<f64>,
    remarks: &mut Vec<String>,
) -> Result<Vec<Vec3>, Error> {
    let (Some(profile_step), Some(point_step)) =
        (options.profile_step_mm, options.point_step_mm.or(lists.map(|_| 0.0)))
    else {
        let advice = if lists.is_some() {
            "a profile a row; give the millimetres between profiles with --spacing ALONG"
        } else {
            "a matrix of heights; give the millimetres between rows and between columns with --spacing ALONG,ACROSS"
        };
        return Err(Error::whole(format!("this table has {advice}")));
    };
    let mut rows: Vec<Vec<Vec3>> = Vec::new();
    for (line, row) in stream.rows() {
        let numbers = |cells: &mut dyn Iterator<Item = &str>| {
            cells
                .map(Stream::number)
                .collect::<Option<Vec<f64>>>()
                .ok_or_else(|| Error::at(line, "a height is no number"))
        };
        let list =
            |column: usize| numbers(&mut stream.cells(row).nth(column).unwrap_or_default().split_ascii_whitespace());
        let (xs, zs) = match lists {
            Some((x, z)) => (list(x)?, list(z)?),
            // A row may start with its time.
            None => numbers(&mut stream.cells(row).skip_while(|cell| Stream::number(cell).is_none()))
                .map(|zs| ((0..zs.len()).map(|index| index as f64 * point_step).collect(), zs))?,
        };
        if xs.len() != zs.len() {
            return Err(Error::at(line, format!("the profile has {} values of X but {} of Z", xs.len(), zs.len())));
        }
        let y = (rows.len() as f64 * profile_step) as f32;
        rows.push(
            xs.into_iter()
                .zip(zs)
                .map(|(x, z)| Vec3::new(x as f32, y, if is_marker(z as f32) { f32::NAN } else { z as f32 }))
                .collect(),
        );
    }
    let level = |row: &Vec<Vec3>| median(row.iter().map(|point| point.z).filter(|z| z.is_finite() && *z != 0.0));
    let [low, high] = crate::range(rows[rows.len() / 2].iter().map(|point| point.x));
    let scale = unit_mm.replace(1.0).unwrap_or(if lists.is_some() && high - low < 1.0 { 1e3 } else { 1.0 }) as f32;
    let levels: Vec<f32> = rows.iter().map(|row| scale * level(row)).collect();
    let is_steady = |pair: &[f32]| (pair[0] - pair[1]).abs() < RAMP_MM;
    let steady = levels.windows(2).position(is_steady).unwrap_or(0)
        ..levels.windows(2).rposition(is_steady).map_or(rows.len(), |last| last + 2);
    if steady.len() < rows.len() {
        remarks.push(format!(
            "{} profiles at the ends, where the sensor's height changes, are left out",
            rows.len() - steady.len()
        ));
    }
    // Where heights are distances from the sensor, 0 means that it saw nothing.
    let zero_is_marker = median(levels.iter().copied().filter(|level| level.is_finite())).abs() > 10.0;
    let scales = Vec3::new(if lists.is_some() { scale } else { 1.0 }, 1.0, scale);
    Ok(rows
        .drain(steady)
        .flatten()
        .map(|point| if zero_is_marker && point.z == 0.0 { Vec3::NAN } else { point * scales })
        .collect())
}
