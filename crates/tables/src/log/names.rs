//! What a log's header says about each column.

use crate::units::words;
use crate::{Column, Quantity};

pub const TIME: Column = Column::plain(
    "time_s",
    "times time timems timemin timeh timed timedays t ts seconds timestamp elapsed elapsedtime datetime zeit xvalue",
);

/// A welder's own signal that the arc burns.
pub const ARC_ON: Column = Column::plain("arc_on", "arcon weldon arcstate arcsignal arcestablished torchon");

/// The arc's voltage, in volts.
pub const VOLTAGE: Column = Column {
    key: "voltage_v",
    meaning: "arc voltage",
    names: "voltage weldvoltage arcvoltage weldingvoltage u v spannung",
    quantity: Quantity::Volts,
    plausible: -5.0..=120.0,
};

/// The welding current, in amperes.
pub const CURRENT: Column = Column {
    key: "current_a",
    meaning: "arc current",
    names: "current weldcurrent arccurrent weldingcurrent i strom",
    quantity: Quantity::Amperes,
    plausible: -20.0..=2000.0,
};

const fn axis(key: &'static str, names: &'static str) -> Column<'static> {
    Column { key, meaning: "torch's position", names, quantity: Quantity::Millimetres, plausible: -1e5..=1e5 }
}

/// X, Y and Z of the wire's tip, in millimetres.
pub const POSITION: [Column; 3] = [
    axis("x_mm", "xposition positionx xpos posx tcpx torchx x"),
    axis("y_mm", "yposition positiony ypos posy tcpy torchy y"),
    axis("z_mm", "zposition positionz zpos posz tcpz torchz z"),
];

/// A header without its unit, and what turns its values into °C. A lone letter is a unit only in brackets, or
/// after a degree sign, which is the replacement character if it was not saved as UTF-8.
pub fn without_unit(header: &str) -> (Vec<String>, fn(f64) -> f64) {
    let (mut name, is_marked) = (words(header), header.contains(['(', '[', '°', '\u{fffd}', '/']));
    let convert: fn(f64) -> f64 = match (name.last().map_or("", String::as_str), is_marked && name.len() > 1) {
        ("c", true) | ("degc" | "celsius", _) => |c| c,
        ("k", true) | ("kelvin", _) => |k| k - 273.15,
        ("f", true) | ("degf" | "fahrenheit", _) => |f| (f - 32.0) / 1.8,
        _ => return (name, |c| c),
    };
    name.pop();
    name.pop_if(|word| word == "deg");
    (name, convert)
}
