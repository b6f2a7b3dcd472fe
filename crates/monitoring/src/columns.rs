//! Which of a log's columns is which signal: the one that the cell file names, or else the one with the usual name.

use interpass_tables::Error;
use interpass_tables::log::{CURRENT, Log, POSITION, VOLTAGE, held};
use interpass_twin::Thermometer;

use crate::channel::{Channel, Quantity};

/// Each signal that a log has, row by row.
pub struct Columns(Vec<(Quantity, Vec<Option<f64>>)>);

/// An empty cell is no reading, unless the logger writes nothing but changes.
fn arc_values(signal: Vec<Option<bool>>) -> Vec<Option<f64>> {
    let written: Vec<bool> = signal.iter().flatten().copied().collect();
    if written.len() > 2 && written.array_windows().all(|[a, b]| a != b) {
        return held(signal).into_iter().map(|is_on| Some(f64::from(is_on))).collect();
    }
    signal.into_iter().map(|is_on| is_on.map(f64::from)).collect()
}

impl Columns {
    /// It leaves out the quantities that come `elsewhere`.
    pub fn of(
        log: &Log,
        channels: &[Channel],
        elsewhere: &[Quantity],
        thermometers: &[Thermometer],
    ) -> Result<Self, Error> {
        let by_name = |quantity: Quantity| match quantity {
            Quantity::Arc => Ok(log.arc_signal()?.map(arc_values)),
            Quantity::Current => log.numbers(&CURRENT),
            Quantity::Voltage => log.numbers(&VOLTAGE),
            Quantity::Position(axis) => log.numbers(&POSITION[axis]),
            Quantity::Thermometer(index) => {
                log.column(&thermometers[index].name)?.map(|own| log.temperatures_c(own)).transpose()
            }
        };
        let quantities = Quantity::signals();
        let mut all = Vec::new();
        for quantity in
            quantities.chain((0..thermometers.len()).map(Quantity::Thermometer)).filter(|own| !elsewhere.contains(own))
        {
            let named = channels
                .iter()
                .filter(|own| own.quantity == quantity)
                .find_map(|own| Some((own, own.column.as_ref()?)));
            let column = named.map(|(_, name)| log.column(name)).transpose()?.flatten();
            let values = match named.zip(column) {
                Some(((channel, _), column)) => {
                    let numbers = log.raw_numbers(column, quantity == Quantity::Arc)?;
                    Some(numbers.into_iter().map(|number| channel.value(number?)).collect())
                }
                None => by_name(quantity)?,
            };
            all.extend(values.map(|values| (quantity, values)));
        }
        Ok(Self(all))
    }

    /// Refuses a log that lacks what a twin needs, unless that comes `elsewhere`.
    pub fn require(&self, log: &Log, elsewhere: &[Quantity], names: &[&str]) -> Result<(), Error> {
        let has = |wanted: fn(&Quantity) -> bool| self.0.iter().map(|own| &own.0).chain(elsewhere).any(wanted);
        if !has(|own| matches!(own, Quantity::Arc | Quantity::Current)) {
            return Err(log.lacks("for the arc's signal: name it `arc_on`, or give `current_a`"));
        }
        if !has(|own| matches!(own, Quantity::Thermometer(_))) {
            return Err(log.lacks(&format!("named after a probe or a thermometer ({:.200})", names.join(", "))));
        }
        Ok(())
    }

    pub fn row(&self, row: usize) -> impl Iterator<Item = (Quantity, f64)> {
        self.0.iter().filter_map(move |(quantity, values)| Some((*quantity, values[row]?)))
    }
}
