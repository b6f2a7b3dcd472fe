//! One signal of a cell: what it is, and how a link's number becomes its value.

use interpass_links::{Address, Refusal};
use interpass_tables::log;
use interpass_twin::Reading;
use interpass_units::length_mm;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Quantity {
    Arc,
    Current,
    Voltage,
    /// X, Y or Z.
    Position(usize),
    /// By its index among the twin's.
    Thermometer(usize),
}

impl Quantity {
    /// All but the thermometers, in the order of a record's columns.
    pub fn signals() -> impl Iterator<Item = Self> {
        [Self::Arc, Self::Current, Self::Voltage].into_iter().chain((0..3).map(Self::Position))
    }
}

#[derive(Debug, Clone)]
pub struct Channel {
    /// For messages.
    pub name: String,
    pub quantity: Quantity,
    /// Its link's index.
    pub link: usize,
    pub column: Option<String>,
    bit: Option<u8>,
    scale: f64,
    offset: f64,
}

/// The factor and then the offset that turn a unit into ours.
fn of_unit(quantity: Quantity, unit: &str) -> Result<[f64; 2], &'static str> {
    match (quantity, unit.trim_start_matches('°').to_lowercase().as_str()) {
        (Quantity::Thermometer(_), "c") | (Quantity::Current, "a") | (Quantity::Voltage, "v") => Ok([1.0, 0.0]),
        (Quantity::Thermometer(_), "k") => Ok([1.0, -273.15]),
        (Quantity::Thermometer(_), "f") => Ok([1.0 / 1.8, -32.0 / 1.8]),
        (Quantity::Thermometer(_), _) => Err("must be \"C\", \"K\" or \"F\""),
        (Quantity::Position(_), name) => {
            length_mm(name).map(|own_mm| [own_mm, 0.0]).ok_or("must be a length, such as \"mm\", \"m\" or \"in\"")
        }
        (Quantity::Current, _) => Err("must be \"A\"; use `scale` for any other"),
        (Quantity::Voltage, _) => Err("must be \"V\"; use `scale` for any other"),
        (Quantity::Arc, _) => Err("has no meaning here"),
    }
}

impl Channel {
    pub fn new(name: &str, quantity: Quantity, link: usize, address: &Address) -> Result<Self, Refusal> {
        let unit = address.unit.as_deref().map_or(Ok([1.0, 0.0]), |unit| of_unit(quantity, unit));
        let [factor, shift] = unit.map_err(|problem| Refusal::new("unit", problem))?;
        let (scale, offset) = (factor * address.scale.unwrap_or(1.0), factor * address.offset.unwrap_or(0.0) + shift);
        match address.bit {
            Some(32..) => Err(Refusal::new("bit", "must be from 0 to 31")),
            _ if !scale.is_normal() || !offset.is_finite() => {
                Err(Refusal::new("scale", "and `offset` must be numbers, and the scale not 0"))
            }
            bit => {
                Ok(Self { name: name.to_owned(), quantity, link, column: address.column.clone(), bit, scale, offset })
            }
        }
    }

    /// `None` for a number that the signal cannot have.
    pub fn value(&self, number: f64) -> Option<f64> {
        let number = match self.bit {
            Some(bit) => (number.fract() == 0.0).then(|| (number as i64 >> bit & 1) as f64)?,
            None => number,
        };
        let value = number * self.scale + self.offset;
        let is_possible = match self.quantity {
            Quantity::Arc => value == 0.0 || value == 1.0,
            Quantity::Current => log::CURRENT.plausible.contains(&value),
            Quantity::Voltage => log::VOLTAGE.plausible.contains(&value),
            Quantity::Position(_) => value.abs() <= 1e5,
            Quantity::Thermometer(_) => Reading::POSSIBLE_C.contains(&value),
        };
        is_possible.then_some(value)
    }
}

/// A reading that is being put together.
#[derive(Debug, Clone)]
pub struct Row {
    pub reading: Reading,
    pub axes_mm: [Option<f64>; 3],
}

impl Row {
    pub fn new(time_s: f64, thermometers: usize) -> Self {
        Self {
            reading: Reading { time_s, temperatures_c: vec![None; thermometers], ..Reading::default() },
            axes_mm: [None; 3],
        }
    }

    pub fn set(&mut self, quantity: Quantity, value: f64) {
        match quantity {
            Quantity::Arc => self.reading.arc = Some(value > 0.5),
            Quantity::Current => self.reading.current_a = Some(value),
            Quantity::Voltage => self.reading.voltage_v = Some(value),
            Quantity::Position(axis) => self.axes_mm[axis] = Some(value),
            Quantity::Thermometer(index) => self.reading.temperatures_c[index] = Some(value),
        }
    }

    pub fn of(time_s: f64, thermometers: usize, values: impl IntoIterator<Item = (Quantity, f64)>) -> Reading {
        let mut row = Self::new(time_s, thermometers);
        values.into_iter().for_each(|(quantity, value)| row.set(quantity, value));
        row.finish()
    }

    pub fn finish(self) -> Reading {
        let [x, y, z] = self.axes_mm;
        Reading { position_mm: x.zip(y).zip(z).map(|((x, y), z)| [x, y, z].into()), ..self.reading }
    }
}
