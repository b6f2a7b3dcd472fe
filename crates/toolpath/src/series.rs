//! Other simulators' paths: event series (Abaqus, adamantine) and segment lists (adamantine, 3DThesis).

use std::fmt::Write;

use glam::DVec3;
use interpass_fault::{Diagnostic, Kind};

use crate::{Dialect, Error, MAX_COORDINATE_MM, MAX_MOVES, ReadOptions, Reading, Toolpath, Weld, ranges};

/// A series whose values all stay under this gives shares of the power, and not the power.
const MAX_SHARE: f64 = 5.0;
/// No arc has this many watts, so larger values are milliwatts, as in Abaqus's millimetre units.
const MAX_WATTS: f64 = 1e5;
const MAX_HEADER_LINES: usize = 5;
/// Until adamantine has read this line, it waits for the file to grow.
const END_MARK: &str = "SCAN_PATH_END";
/// adamantine divides by the time of a path's first point, and by that of a jump.
const INSTANT_S: f64 = 1e-6;

type Row = (u32, Vec<f64>);

fn numbers(line: &str) -> Option<Vec<f64>> {
    let words = line.split([',', ' ', '\t', ';']).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok().filter(|value: &f64| value.is_finite())).collect()
}

/// Without comments, keyword lines and empty lines, and up to the end mark.
fn lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    let lines = (1..).zip(text.lines().map(str::trim)).take_while(|line| !line.1.starts_with(END_MARK));
    lines.filter(|line| !line.1.is_empty() && !line.1.starts_with(['*', '#']))
}

pub(crate) fn is_one(text: &str) -> bool {
    lines(text).take(MAX_HEADER_LINES).any(|line| numbers(line.1).is_some_and(|row| row.len() >= 5))
}

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Reading, Error> {
    let (mut rows, mut count): (Vec<Row>, _) = (Vec::new(), None);
    for (index, (number, line)) in lines(text).enumerate() {
        match numbers(line) {
            Some(row) if rows.is_empty() && row.len() == 1 => count = Some(row[0] as usize),
            Some(row) if rows.first().map_or((5..=6).contains(&row.len()), |first| first.1.len() == row.len()) => {
                rows.push((number, row))
            }
            None if rows.is_empty() && index < MAX_HEADER_LINES => {}
            _ => {
                return Err(Error::at(
                    number,
                    "a row needs five numbers (time, x, y, z, power) or six (mode, x, y, z, power, speed or time)",
                ));
            }
        }
        if rows.len() > MAX_MOVES {
            return Err(Error::at(number, format!("the path has more than {MAX_MOVES} moves")));
        }
    }
    let mut warnings = Vec::new();
    match count {
        Some(count) if count > rows.len() && !text.contains(END_MARK) => warnings.push(Diagnostic::new(
            Kind::Conflict,
            format!("the header claims {count} segments, but the file holds {}", rows.len()),
        )),
        Some(count) if count < rows.len() => {
            let message =
                format!("the header claims {count} segments, so the last {} are left out", rows.len() - count);
            warnings.push(Diagnostic::new(Kind::LeftOut, message));
            rows.truncate(count);
        }
        _ => {}
    }
    let path = match rows.first().map(|row| row.1.len()) {
        None => return Err(Error::whole("the file has no rows of numbers; check `dialect` in [path]")),
        Some(5) => events(&rows, options)?,
        // Only adamantine's header has a count.
        Some(_) => segments(
            &rows,
            options,
            options.dialect == Dialect::Adamantine || count.is_some() && options.dialect != Dialect::Thesis,
        )?,
    };
    Ok(Reading { path, warnings })
}

fn position((line, row): &Row, unit_mm: f64) -> Result<DVec3, Error> {
    let point = DVec3::from_slice(&row[1..]) * unit_mm;
    (point.abs().max_element() <= MAX_COORDINATE_MM)
        .then_some(point)
        .ok_or_else(|| Error::at(*line, "the torch is more than 100 m from the origin; check `units` in [path]"))
}

/// `watts` is what a value of 1 stands for, if the file itself says.
fn weld((line, row): &Row, watts: Option<f64>, options: &ReadOptions) -> Result<Option<Weld>, Error> {
    let given = |value: Option<f64>, key: &str| {
        value.ok_or_else(|| Error::at(*line, format!("the arc is on, but `{key}` is not set in [path]")))
    };
    match row[4] {
        0.0 => Ok(None),
        ..0.0 => Err(Error::at(*line, "the power cannot be negative")),
        value => Ok(Some(Weld {
            power_w: value * given(watts.or(options.power_w), "power_w")?,
            width_mm: given(options.bead_width_mm, "bead_width_mm")?,
            height_mm: given(options.bead_height_mm, "bead_height_mm")?,
            wfs_m_min: options.wfs_m_min,
        })),
    }
}

/// Each row's power holds until the next row.
fn events(rows: &[Row], options: &ReadOptions) -> Result<Toolpath, Error> {
    let largest = rows.iter().map(|row| row.1[4]).fold(0.0, f64::max);
    let watts = (largest > MAX_SHARE && options.dialect != Dialect::Adamantine).then_some(if largest > MAX_WATTS {
        1e-3
    } else {
        1.0
    });
    let in_unit = |unit_mm: f64| {
        let mut path = Toolpath::starting_at(position(&rows[0], unit_mm)?);
        path.dwell(rows[0].1[0]);
        for (from, to) in rows.iter().zip(&rows[1..]) {
            if to.1[0] < from.1[0] {
                return Err(Error::at(to.0, "time runs backwards here"));
            }
            path.push(position(to, unit_mm)?, to.1[0] - from.1[0], weld(from, watts, options)?, to.0);
        }
        Ok(path)
    };
    if let Some(unit_mm) = options.unit_mm.or((options.dialect == Dialect::Adamantine).then_some(1e3)) {
        return in_unit(unit_mm);
    }
    // Welding speeds span less than the factor between metres and millimetres, and no build is under 3 mm long.
    let path = in_unit(1.0)?;
    let extent = (0..3)
        .map(|axis| rows.iter().map(|row| (row.1[1 + axis] - rows[0].1[1 + axis]).abs()).fold(0.0, f64::max))
        .fold(0.0, f64::max);
    match path.typical_weld_speed_mm_s() {
        Some(speed) if extent < 3.0 || ranges::WS_MM_S.contains(&(1e3 * speed)) => in_unit(1e3),
        Some(speed) if ranges::WS_MM_S.contains(&speed) => Ok(path),
        None if path.welds().next().is_none() => Ok(path),
        _ => Err(Error::whole(
            "the speeds fit neither metres nor millimetres; set `units = \"m\"` or `\"mm\"` in [path]",
        )),
    }
}

/// Each row is a line at a speed in m/s (mode 0), or a jump and then a time on the spot (mode 1).
fn segments(rows: &[Row], options: &ReadOptions, is_in_metres: bool) -> Result<Toolpath, Error> {
    let (mut path, mut at) = (Toolpath::starting_at(DVec3::ZERO), DVec3::ZERO);
    for row in rows {
        let to = position(row, options.unit_mm.unwrap_or(if is_in_metres { 1e3 } else { 1.0 }))?;
        let duration_s = match (row.1[0], row.1[5]) {
            (0.0, speed) if speed > 0.0 => at.distance(to) / (1e3 * speed),
            (1.0, time_s) if time_s >= 0.0 => {
                path.push(to, 0.0, None, row.0);
                time_s
            }
            _ => return Err(Error::at(row.0, "a segment has mode 0 and a speed above 0, or mode 1 and a time")),
        };
        path.push(to, duration_s, weld(row, None, options)?, row.0);
        at = to;
    }
    Ok(path)
}

/// An event series in metres, with each power divided by `watts`.
pub fn write_events(path: &Toolpath, watts: f64) -> String {
    event_rows(path, watts, 0.0)
}

/// The same series as adamantine needs it.
pub fn write_adamantine_events(path: &Toolpath, watts: f64) -> String {
    format!("{}{END_MARK}\n", event_rows(path, watts, INSTANT_S))
}

fn event_rows(path: &Toolpath, watts: f64, earliest_s: f64) -> String {
    let mut text = String::new();
    let mut row = |time_s: f64, at: DVec3, weld: Option<Weld>| {
        let (DVec3 { x, y, z }, value) = (at / 1e3, weld.map_or(0.0, |weld| weld.power_w / watts));
        let time_s = time_s.max(earliest_s);
        writeln!(text, "{time_s:.6}, {x:.7}, {y:.7}, {z:.7}, {value:.6}").expect("a String accepts any text");
    };
    for (index, step) in path.moves().iter().enumerate() {
        row(step.start_s, step.from, step.weld);
        if path.moves().get(index + 1).is_none_or(|next| next.from != step.to) {
            row(step.end_s(), step.to, None);
        }
    }
    text
}

/// adamantine's segment list, with each power divided by `watts`.
pub fn write_segments(path: &Toolpath, watts: f64) -> String {
    let row = |mode: u8, at: DVec3, weld: Option<Weld>, value: f64| {
        let (DVec3 { x, y, z }, share) = (at / 1e3, weld.map_or(0.0, |weld| weld.power_w / watts));
        format!("{mode} {x:.7} {y:.7} {z:.7} {share:.6} {value:.9}\n")
    };
    let (mut rows, mut at) = (Vec::new(), None);
    for step in path.moves() {
        if at.replace(step.to) != Some(step.from) {
            rows.push(row(1, step.from, None, INSTANT_S));
        }
        rows.push(if step.is_dwell() {
            row(1, step.to, step.weld, step.duration_s)
        } else {
            row(0, step.to, step.weld, step.speed_mm_s() / 1e3)
        });
    }
    // adamantine reads only as many lines as the count says, so the mark must be one of them.
    format!("Number of path segments\n{}\nMode x y z pmod param\n{}{END_MARK}\n", rows.len() + 1, rows.concat())
}
