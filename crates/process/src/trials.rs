//! A table of trial beads, checked against itself.

use std::collections::BTreeMap;

use interpass_learn::Scaler;
use interpass_statistics::{SIGMA_PER_MAD, median_low, range};
use interpass_tables::{Column, Table};
use serde::{Deserialize, Serialize};

use crate::columns::*;
use crate::{Error, Feed, Size};

pub const MAX_TRIALS: usize = 100_000;
const MIN_TRIALS: usize = 5;
/// A row is suspect at this many robust standard deviations from the rest.
const SUSPECT: f64 = 6.0;

/// A sound bead, as it was welded and measured.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    /// Its setting.
    #[serde(flatten)]
    pub feed: Feed,
    /// One value for each of [`Trials::inputs`].
    pub inputs: Vec<f64>,
    /// Its measured width and height.
    #[serde(flatten)]
    pub size: Size,
    /// Its section: as stated, or from its width and height where none is stated or that one is implausible.
    pub area_mm2: f64,
}

/// A table of trial beads that has been checked against itself.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Trials {
    /// The names of further inputs, such as `voltage_v`.
    pub inputs: Vec<String>,
    /// The sound beads.
    pub good: Vec<Trial>,
    /// The settings whose beads humped or broke.
    pub failed: Vec<Feed>,
    /// The alloy, if the table names one.
    pub material: Option<String>,
    /// What was mended or left out.
    pub remarks: Vec<String>,
}

/// A good bead while its table is being checked.
struct Row {
    /// Such as "row 64 (line 65)".
    place: String,
    trial: Trial,
    stated_mm2: Option<f64>,
}

impl Trials {
    /// Reads a table of beads. Voltage and contact tip distance become inputs where they vary, and `further` names
    /// other columns that should.
    pub fn read(bytes: &[u8], further: &[String]) -> Result<Self, Error> {
        let table = Table::read(bytes, &[&WFS, &WS, &WIDTH, &HEIGHT])?;
        table.require(&[&WFS, &WS, &WIDTH, &HEIGHT])?;
        if table.lines().len() > MAX_TRIALS {
            return Err(Error::whole(format!("the table has over {MAX_TRIALS} beads")));
        }
        let [wfs, ws, widths, heights, areas] =
            [WFS, WS, WIDTH, HEIGHT, AREA].map(|column| table.numbers_or_empty(&column));
        let (wfs, ws, widths, heights, areas) = (wfs?, ws?, widths?, heights?, areas?);
        let (is_failed, mut inputs) = (failures(&table)?, further_inputs(&table, further)?);
        // A synergic welder sets these from the wire feed. Held at one value, they would describe welds that it never makes.
        inputs.retain(|input| !further.is_empty() || !follows(&input.1, &wfs));
        let mut trials = Self {
            inputs: inputs.iter().map(|input| input.0.clone()).collect(),
            good: Vec::new(),
            failed: Vec::new(),
            material: material(&table)?,
            remarks: Vec::new(),
        };
        let (mut rows, mut incomplete) = (Vec::new(), Vec::new());
        for (index, line) in table.lines().enumerate() {
            let feed = wfs[index].zip(ws[index]).map(|(wfs_m_min, ws_mm_s)| Feed { wfs_m_min, ws_mm_s });
            let measured = [widths[index], heights[index]].map(|value| value.filter(|value| *value > 0.0));
            let values: Option<Vec<f64>> = inputs.iter().map(|input| input.1[index]).collect();
            match (feed, measured, values) {
                (Some(feed), _, _) if is_failed[index].unwrap_or(measured == [None; 2]) => trials.failed.push(feed),
                (Some(feed), [Some(width_mm), Some(height_mm)], Some(inputs)) => {
                    let size = Size { width_mm, height_mm };
                    let stated_mm2 = areas[index].filter(|area| *area > 0.0);
                    rows.push(Row {
                        place: format!("row {} (line {line})", index + 1),
                        trial: Trial { feed, inputs, size, area_mm2: size.area_mm2() },
                        stated_mm2,
                    });
                }
                _ => incomplete.push(line.to_string()),
            }
        }
        if !incomplete.is_empty() {
            trials
                .remarks
                .push(format!("rows with an empty cell are left out, on line {:.200}", incomplete.join(", ")));
        }
        trials.take_consistent(rows);
        trials.check()?;
        Ok(trials)
    }

    /// Adds the settings of a table that lists only failed beads.
    pub fn add_failed(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let table = Table::read(bytes, &[&WFS, &WS])?;
        table.require(&[&WFS, &WS])?;
        let pairs = table.numbers_or_empty(&WFS)?.into_iter().zip(table.numbers_or_empty(&WS)?);
        self.failed.extend(pairs.filter_map(|(wfs, ws)| Some(Feed { wfs_m_min: wfs?, ws_mm_s: ws? })));
        Ok(())
    }

    /// A bead's area can be had three ways: as stated, from its width and height, and from the wire fed.
    /// Where one disagrees with the other two, by the standard of the rest of the table, it is not trusted.
    fn take_consistent(&mut self, rows: Vec<Row>) {
        let fullness = OutlierTest::of(rows.iter().filter_map(|row| Some(row.stated_mm2? / row.trial.area_mm2)), 1.1);
        let share = OutlierTest::of(rows.iter().map(|row| row.trial.area_mm2 / row.trial.feed.ratio()), 1.6);
        for Row { place, mut trial, stated_mm2 } in rows {
            let (segment_mm2, ratio) = (trial.area_mm2, trial.feed.ratio());
            let expected_mm2 = segment_mm2 * fullness.value;
            let odd_mm2 = stated_mm2.filter(|stated| fullness.rules_out(stated / segment_mm2));
            let off_the_wire = |area_mm2: f64| (area_mm2 / fullness.value / ratio / share.value).ln().abs();
            if share.rules_out(segment_mm2 / ratio)
                || odd_mm2.is_some_and(|stated| off_the_wire(stated) < off_the_wire(expected_mm2))
            {
                let fed_mm2 = ratio * share.value * fullness.value;
                self.remarks.push(format!("{place}: width and height give {expected_mm2:.2} mm², where the wire fed gives about {fed_mm2:.2}; the row is left out"));
                continue;
            }
            if let Some(stated) = odd_mm2 {
                self.remarks.push(format!("{place}: the area of {stated} mm² contradicts the width and height, which give {expected_mm2:.2}; that value is used"));
            }
            trial.area_mm2 = stated_mm2.filter(|_| odd_mm2.is_none()).unwrap_or(expected_mm2);
            self.good.push(trial);
        }
    }

    fn check(&mut self) -> Result<(), Error> {
        if self.good.len() < MIN_TRIALS {
            return Err(Error::whole(format!(
                "the table has {} good beads; a model takes at least {MIN_TRIALS}",
                self.good.len()
            )));
        }
        let usual =
            |value: fn(&Size) -> f64| median_low(self.good.iter().map(|trial| value(&trial.size))).unwrap_or(0.0);
        if usual(|size| size.width_mm) < 0.5 {
            return Err(Error::whole(
                "the beads are under 0.5 mm wide, which is implausible; check the unit of the width",
            ));
        }
        let tall = self.good.iter().filter(|trial| trial.size.height_mm > trial.size.width_mm).count();
        if tall > 0 {
            self.remarks.push(format!(
                "{tall} beads are taller than they are wide; check whether width and height are swapped"
            ));
        }
        Ok(())
    }

    /// Each further input's least and greatest value.
    pub fn input_ranges(&self) -> Vec<[f64; 2]> {
        (0..self.inputs.len()).map(|index| range(self.good.iter().map(|trial| trial.inputs[index]))).collect()
    }

    /// A value for each further input: the one given by name, or else the table's median.
    pub fn input_values(&self, given: &BTreeMap<String, f64>) -> Result<Vec<f64>, Error> {
        if let Some((name, _)) = given.iter().find(|(name, value)| !self.inputs.contains(name) || !value.is_finite()) {
            let known = if self.inputs.is_empty() { "none".to_owned() } else { self.inputs.join(", ") };
            return Err(Error::whole(format!(
                "`{name}` needs to be an input of the bead model, with a number; its further inputs are: {known}"
            )));
        }
        let value = |(index, name): (usize, &String)| {
            given
                .get(name)
                .copied()
                .or_else(|| median_low(self.good.iter().map(|trial| trial.inputs[index])))
                .unwrap_or(0.0)
        };
        Ok(self.inputs.iter().enumerate().map(value).collect())
    }

    /// The beads' usual area over that of a circular segment of their width and height.
    pub fn fullness(&self) -> f64 {
        let fullness = median_low(self.good.iter().map(|trial| trial.area_mm2 / trial.size.area_mm2())).unwrap_or(1.0);
        // Nearer to 1 than this is rounding in the table.
        if (fullness - 1.0).abs() < 0.01 { 1.0 } else { fullness }
    }
}

/// The usual value of a positive quantity, and the factor beyond which one is suspect.
struct OutlierTest {
    value: f64,
    factor: f64,
}

impl OutlierTest {
    fn of(values: impl Iterator<Item = f64> + Clone, least_factor: f64) -> Self {
        let value = median_low(values.clone()).unwrap_or(1.0);
        let deviation = SIGMA_PER_MAD * median_low(values.map(|other| (other / value).ln().abs())).unwrap_or(0.0);
        Self { value, factor: (SUSPECT * deviation).exp().max(least_factor) }
    }

    fn rules_out(&self, value: f64) -> bool {
        value > self.value * self.factor || value < self.value / self.factor
    }
}

/// For each row, whether it says that its bead failed.
fn failures(table: &Table) -> Result<Vec<Option<bool>>, Error> {
    let (verdicts, flags) = (table.texts(&VERDICT)?, table.texts(&FAILED)?);
    let cells = verdicts.iter().chain(&flags).next().cloned().unwrap_or_else(|| vec![""; table.lines().len()]);
    let failure = |(cell, line): (&str, u32)| match cell.to_lowercase().as_str() {
        "" => Ok(None),
        "good" | "ok" | "pass" | "passed" | "sound" | "stable" | "success" | "none" => Ok(Some(false)),
        "humped" | "humping" | "broken" | "failed" | "fail" | "bad" | "nok" | "discontinuous" | "unstable"
        | "collapsed" => Ok(Some(true)),
        "1" | "true" | "yes" | "x" => Ok(Some(verdicts.is_none())),
        "0" | "false" | "no" => Ok(Some(verdicts.is_some())),
        _ => Err(Error::at(line, format!("the verdict {cell:.40?} is unknown; write good, humped, broken or failed"))),
    };
    cells.into_iter().zip(table.lines()).map(failure).collect()
}

type Input = (String, Vec<Option<f64>>);

fn further_inputs(table: &Table, further: &[String]) -> Result<Vec<Input>, Error> {
    let mut inputs = Vec::new();
    for column in [VOLTAGE, CTWD] {
        let values = table.numbers_or_empty(&column)?;
        let [low, high] = range(values.iter().flatten().copied());
        if low < high && 2 * values.iter().flatten().count() > values.len() {
            inputs.push((column.key.to_owned(), values));
        }
    }
    for name in further {
        let column = Column::plain(name, "");
        table.require(&[&column])?;
        let values = table.numbers_or_empty(&column)?;
        if !inputs.iter().any(|input| input.1 == values) {
            inputs.push((name.clone(), values));
        }
    }
    Ok(inputs)
}

/// Whether a straight line in one column explains nine tenths of another's variance.
fn follows(values: &[Option<f64>], leaders: &[Option<f64>]) -> bool {
    let pairs: Vec<(f64, f64)> = values.iter().zip(leaders).filter_map(|(value, leader)| value.zip(*leader)).collect();
    let (own, lead) = (Scaler::of(pairs.iter().map(|pair| pair.0)), Scaler::of(pairs.iter().map(|pair| pair.1)));
    (pairs.iter().map(|pair| own.apply(pair.0) * lead.apply(pair.1)).sum::<f64>() / pairs.len() as f64).powi(2) > 0.9
}

fn material(table: &Table) -> Result<Option<String>, Error> {
    let names = table.texts(&MATERIAL)?.unwrap_or_default();
    let mut named = names.iter().zip(table.lines()).filter(|(name, _)| !name.is_empty());
    let Some((first, _)) = named.next() else { return Ok(None) };
    match named.find(|(name, _)| !name.eq_ignore_ascii_case(first)) {
        Some((other, line)) => Err(Error::at(
            line,
            format!("the table mixes {first:.40?} and {other:.40?}; keep one table for each alloy"),
        )),
        None => Ok(Some((*first).to_owned())),
    }
}
