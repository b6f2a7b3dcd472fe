//! Modbus TCP, polled.

use std::time::{Duration, Instant};

use tokio::net::TcpStream;
use tokio_modbus::client::{Context, Reader, Writer, tcp};
use tokio_modbus::{ExceptionCode, Slave};

use crate::heartbeat::BEAT;
use crate::stated::host_and_port;
use crate::{Address, CONNECTING, Ended, Line, Link, News, NumberType, PATIENCE, Places, Refusal, within};

#[derive(Debug)]
pub struct Device {
    address: (String, u16),
    unit: u8,
    period: Duration,
    places: Places<Place>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Table {
    Holding,
    Input,
    Coils,
    Discrete,
}

#[derive(Debug, Clone, Copy)]
struct Place {
    table: Table,
    first: u16,
    number_type: NumberType,
    low_word_first: bool,
}

impl Place {
    fn words(&self) -> u16 {
        if matches!(self.number_type, NumberType::U16 | NumberType::I16) { 1 } else { 2 }
    }

    /// NaN for an answer of the wrong length.
    fn number(&self, words: &[u16]) -> f64 {
        let both = |first: u16, second: u16| {
            let [high, low] = if self.low_word_first { [second, first] } else { [first, second] };
            u32::from(high) << 16 | u32::from(low)
        };
        match (self.number_type, words) {
            (NumberType::U16, &[word]) => word.into(),
            (NumberType::I16, &[word]) => word.cast_signed().into(),
            (NumberType::U32, &[first, second]) => both(first, second).into(),
            (NumberType::I32, &[first, second]) => both(first, second).cast_signed().into(),
            (NumberType::F32, &[first, second]) => f32::from_bits(both(first, second)).into(),
            _ => f64::NAN,
        }
    }

    async fn read(&self, device: &mut Context) -> tokio_modbus::Result<f64> {
        let as_words = |bits: Vec<bool>| bits.into_iter().map(u16::from).collect();
        let words = match self.table {
            Table::Holding => device.read_holding_registers(self.first, self.words()).await?,
            Table::Input => device.read_input_registers(self.first, self.words()).await?,
            Table::Coils => device.read_coils(self.first, 1).await?.map(as_words),
            Table::Discrete => device.read_discrete_inputs(self.first, 1).await?.map(as_words),
        };
        Ok(words.map(|words| self.number(&words)))
    }
}

/// At the end of a connection, the library gives whatever error the system last had.
async fn ask<T>(request: impl Future<Output = tokio_modbus::Result<T>>) -> Result<Result<T, ExceptionCode>, String> {
    let worded = |error| match error {
        tokio_modbus::Error::Transport(_) => "the connection has ended".to_owned(),
        other => other.to_string(),
    };
    within(PATIENCE, async { request.await.map_err(worded) }).await
}

impl Device {
    pub fn of(address: &str, link: &Link) -> Result<Self, Refusal> {
        link.has_only(&["device", "every_s"])?;
        let (address, unit) = (host_and_port("modbus", address)?, link.device.unwrap_or(1));
        Ok(Self { address, unit, period: link.period()?, places: Places::default() })
    }

    pub fn add(&mut self, channel: Option<usize>, address: &Address) -> Result<(), Refusal> {
        let (table, first, keys): (_, _, &[&str]) = match *address {
            Address { register: Some(first), .. } => (Table::Holding, first, &["register", "type", "low_word_first"]),
            Address { input_register: Some(first), .. } => {
                (Table::Input, first, &["input_register", "type", "low_word_first"])
            }
            Address { coil: Some(first), .. } => (Table::Coils, first, &["coil"]),
            Address { discrete_input: Some(first), .. } => (Table::Discrete, first, &["discrete_input"]),
            _ => return Err(Refusal::new("", "needs a `register`, `input_register`, `coil` or `discrete_input`")),
        };
        address.reads_by(keys)?;
        let (number_type, low_word_first) =
            (address.number_type.unwrap_or_default(), address.low_word_first == Some(true));
        self.period = if channel.is_some() { self.period } else { self.period.min(BEAT) };
        self.places.add(channel, Place { table, first, number_type, low_word_first }, |own, other| {
            own.table == other.table && own.first.wrapping_sub(other.first) < other.words()
        })
    }

    pub async fn run(&self, line: &Line<'_>) -> Ended {
        let stream = within(CONNECTING, TcpStream::connect(&self.address)).await?;
        stream.set_nodelay(true).map_err(|error| error.to_string())?;
        let mut device = tcp::attach_slave(stream, Slave(self.unit));
        loop {
            let (asked, mut values) = (Instant::now(), Vec::new());
            for (channel, place) in &self.places.read {
                match ask(place.read(&mut device)).await? {
                    Ok(number) => values.push((*channel, number)),
                    Err(code) => line.tell(asked, News::Refused(format!("address {} is refused: {code}", place.first))),
                }
            }
            if let Some(Place { first, .. }) = self.places.written {
                let written = ask(device.write_single_register(first, line.heartbeat.next())).await?;
                written.map_err(|code| format!("register {first} cannot be written: {code}"))?;
            }
            line.tell(asked, News::Values(values));
            tokio::time::sleep_until((asked + self.period).into()).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn registers_hold_numbers_of_each_type() {
        let number = |number_type, low_word_first, words: &[u16]| {
            Place { table: Table::Holding, first: 0, number_type, low_word_first }.number(words)
        };
        assert_eq!(number(NumberType::I16, false, &[0xFFF6]), -10.0);
        assert_eq!(number(NumberType::U32, true, &[1, 2]), 131_073.0);
        assert_eq!(number(NumberType::I32, false, &[0xFFFF, 0xFFFE]), -2.0);
        assert_eq!(number(NumberType::F32, false, &[0x437A, 0x8000]), 250.5);
        assert!(number(NumberType::F32, false, &[0x437A]).is_nan());
    }
}
